// The scanner from its sources, on whichever `lanes` the including file mounts.

#[path = "../../src/batch.rs"]
mod batch;
#[path = "../../src/bits.rs"]
mod bits;
#[path = "../../src/decimal.rs"]
mod decimal;
#[path = "../../src/error.rs"]
mod error;
#[path = "../../src/lookahead.rs"]
mod lookahead;
#[path = "../../src/scanner.rs"]
mod scanner;
#[path = "../../src/text.rs"]
mod text;
#[path = "../../src/values.rs"]
mod values;
#[path = "mod.rs"]
mod suite;

use self::error::{Error, Result};
use self::scanner::Scanner;
use self::values::Readable;

mod avx2 {
    pub fn try_decode(_: &[u8], _: usize, _: &mut [u16], _: &mut [i64]) -> Option<(usize, usize)> {
        None
    }
}
