// Follows a solution in the WebAssembly build. JavaScript writes the arguments to one buffer as
// JSON, and reads the result, or what went wrong, from the same buffer.
#[allow(unsafe_code)]
mod judge_exports {
    use shared_io::{Function, Scanner};
    use std::cell::RefCell;

    thread_local!(static TEXT: RefCell<Vec<u8>> = RefCell::new(Vec::new()));

    fn reply(message: String) {
        TEXT.with(|text| text.replace(message.into_bytes()));
    }

    #[no_mangle]
    pub extern "C" fn judge_text(length: usize) -> *mut u8 {
        TEXT.with(|text| {
            let mut text = text.borrow_mut();
            text.resize(length, 0);
            text.as_mut_ptr()
        })
    }

    #[no_mangle]
    pub extern "C" fn judge_length() -> usize {
        TEXT.with(|text| text.borrow().len())
    }

    /// Returns whether the buffer now holds a result.
    #[no_mangle]
    pub extern "C" fn judge_call() -> bool {
        std::panic::set_hook(Box::new(|panic| reply(panic.to_string())));
        let arguments = TEXT.with(RefCell::take);
        let answer = Function::answer(super::FUNCTION, &mut Scanner::new(&arguments[..]));
        let is_answered = answer.is_ok();
        reply(answer.unwrap_or_else(|_| "the arguments do not fit the signature".into()));
        is_answered
    }
}
