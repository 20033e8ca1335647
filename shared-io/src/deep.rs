//! Room for deep recursion.

use std::{panic, thread};

/// Calls `work` on a stack of 1 GiB, which holds 10^6 calls of 1 KiB each. Only the part that is
/// used counts as memory. Where the address space is limited, the stack is as large as fits.
///
/// ```
/// fn depth(n: u64) -> u64 {
///     if n == 0 { 0 } else { 1 + depth(n - 1) }
/// }
/// assert_eq!(shared_io::deep(|| depth(1_000_000)), 1_000_000);
/// ```
pub fn deep<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    // WebAssembly has no threads. There, the JavaScript around the module provides the stack.
    if cfg!(target_arch = "wasm32") {
        return work();
    }
    let with_stack = |bytes: usize| thread::Builder::new().stack_size(bytes);
    // The sizes go from 1 GiB down to 8 MiB.
    for power in (23..=30).rev() {
        let bytes = 1 << power;
        // A failed spawn would lose `work`, so each size is first tried with nothing to do.
        if let Ok(idle) = with_stack(bytes).spawn(|| ()) {
            let _ = idle.join();
            let worker = with_stack(bytes).spawn(work).expect("a thread of this size has just run");
            return worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        }
    }
    work()
}
