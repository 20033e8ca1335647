// The scanner from its sources, on whichever `lanes` the including file mounts.

#[path = "../../src/batch.rs"]
mod batch;
#[path = "../../src/bits.rs"]
mod bits;
#[path = "../../src/buffer.rs"]
mod buffer;
#[path = "../../src/error.rs"]
mod error;
#[path = "../../src/lookahead.rs"]
mod lookahead;
#[path = "../../src/numbers.rs"]
mod numbers;
#[path = "../../src/scanner.rs"]
mod scanner;
#[path = "../../src/single.rs"]
mod single;
#[path = "../../src/text.rs"]
mod text;
#[path = "../../src/values.rs"]
mod values;
#[path = "mod.rs"]
mod suite;

use self::buffer::PAD;
use self::error::{Error, Result};
use self::lookahead::LookaheadBuffer as Buffer;
use self::scanner::Scanner;
use self::values::Readable;
use shared_io::TOKEN_LIMIT;

mod avx2_integers {
    pub fn try_integers(_: &mut super::batch::Batch) -> Option<usize> {
        None
    }
}

mod avx2_decimals {
    pub fn try_decimals(_: &mut super::batch::Batch) -> Option<usize> {
        None
    }
}
