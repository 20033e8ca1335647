//! The suite on the crate as it is built here: AVX2 if this processor has it.

use shared_io::{Error, Readable, Scanner};

mod suite;
