// Follows game-map's main.rs in the WebAssembly build. JavaScript makes a draft of a map, adds its
// cells one row at a time, and asks for the answer.

pub struct Draft {
    finished_rows: Vec<Vec<u8>>,
    /// The row that JavaScript is filling in.
    row: Vec<u8>,
}

#[no_mangle]
pub extern "C" fn new_draft(cols: usize) -> Box<Draft> {
    Box::new(Draft { finished_rows: Vec::new(), row: vec![0; cols] })
}

#[no_mangle]
pub extern "C" fn row_address(draft: &mut Draft) -> *mut u8 {
    draft.row.as_mut_ptr()
}

#[no_mangle]
pub extern "C" fn add_row(draft: &mut Draft) {
    draft.finished_rows.push(draft.row.clone());
}

/// Frees the draft.
#[no_mangle]
pub extern "C" fn solve_draft(draft: Box<Draft>) -> i32 {
    solution(draft.finished_rows)
}
