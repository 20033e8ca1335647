//! Buffered output of integers and bytes.

use super::{Error, Result};
use std::io::{self, Write};

const CAPACITY: usize = 1 << 16;
/// Room for any integer, and for the eight-byte store that writes its last digits.
const SPARE: usize = 64;

/// An integer type that a [`Writer`] can print.
pub trait Integer: Copy {
    /// Whether the value is negative, and its magnitude.
    fn sign_and_magnitude(self) -> (bool, u128);
}

macro_rules! integers {
    ($($signed:ident $unsigned:ident)*) => {$(
        impl Integer for $signed {
            #[inline]
            fn sign_and_magnitude(self) -> (bool, u128) {
                (self < 0, self.unsigned_abs() as u128)
            }
        }
        impl Integer for $unsigned {
            #[inline]
            fn sign_and_magnitude(self) -> (bool, u128) {
                (false, self as u128)
            }
        }
    )*};
}

integers!(i8 u8 i16 u16 i32 u32 i64 u64 i128 u128 isize usize);

/// Collects output in a 64 KiB buffer. Dropping it flushes, but only [`flush`](Self::flush)
/// reports a failure. Every method fails with [`Error::Write`] if the sink does. It is an
/// [`io::Write`] too, so `writeln!` works on it.
///
/// ```
/// let mut text = Vec::new();
/// let mut writer = shared_io::Writer::new(&mut text);
/// writer.int(-12)?.byte(b' ')?.bytes(b"ok\n")?.flush()?;
/// drop(writer);
/// assert_eq!(text, b"-12 ok\n");
/// # Ok::<(), shared_io::Error>(())
/// ```
pub struct Writer<W: Write> {
    sink: W,
    buffer: Vec<u8>,
    used: usize,
}

impl<W: Write> Writer<W> {
    /// A writer that sends its output to `sink`.
    pub fn new(sink: W) -> Self {
        Writer { sink, buffer: vec![0; CAPACITY + SPARE], used: 0 }
    }

    /// Writes `value` in decimal.
    #[inline(always)]
    pub fn int(&mut self, value: impl Integer) -> Result<&mut Self> {
        const EIGHT: u64 = 100_000_000;
        let (negative, magnitude) = value.sign_and_magnitude();
        let room = &mut self.buffer[self.used..][..SPARE];
        // The first digit overwrites the minus if the value has none.
        room[0] = b'-';
        let mut at = negative as usize;
        let small = magnitude as u64;
        // This writes eight digits, or fewer for the first part, which has no leading zeros.
        let mut put = |part: u64, is_first: bool| {
            let digits = eight_digits(part);
            let zeros = if is_first { (digits | 1 << 56).trailing_zeros() / 8 } else { 0 };
            let text = (digits | u64::from_le_bytes([b'0'; 8])) >> (8 * zeros);
            room[at..at + 8].copy_from_slice(&text.to_le_bytes());
            at += 8 - zeros as usize;
        };
        if magnitude > u64::MAX as u128 {
            self.used += negative as usize;
            return self.bytes(magnitude.to_string().as_bytes());
        } else if small < EIGHT {
            put(small, true);
        } else if small < EIGHT * EIGHT {
            put(small / EIGHT, true);
            put(small % EIGHT, false);
        } else {
            put(small / EIGHT / EIGHT, true);
            put(small / EIGHT % EIGHT, false);
            put(small % EIGHT, false);
        }
        self.wrote(at)
    }

    /// Writes one byte.
    #[inline]
    pub fn byte(&mut self, byte: u8) -> Result<&mut Self> {
        self.buffer[self.used] = byte;
        self.wrote(1)
    }

    /// Writes `bytes`, however many.
    pub fn bytes(&mut self, bytes: &[u8]) -> Result<&mut Self> {
        self.write_all(bytes)?;
        Ok(self)
    }

    /// Sends everything written so far. An interactive solution calls it after each query.
    pub fn flush(&mut self) -> Result<()> {
        self.send().map_err(Error::Write)
    }

    /// Writes the last `count` digits of `value`, with zeros in front. `count` is from 1 to 8.
    #[inline]
    pub(super) fn last_digits(&mut self, value: u64, count: usize) -> Result<&mut Self> {
        let text = (eight_digits(value) | u64::from_le_bytes([b'0'; 8])) >> (64 - 8 * count);
        self.buffer[self.used..][..8].copy_from_slice(&text.to_le_bytes());
        self.wrote(count)
    }

    fn send(&mut self) -> io::Result<()> {
        let used = std::mem::take(&mut self.used);
        self.sink.write_all(&self.buffer[..used])?;
        self.sink.flush()
    }

    /// Sends exactly `CAPACITY` bytes, because a file takes whole pages faster.
    #[cold]
    fn spill(&mut self) -> io::Result<()> {
        let used = std::mem::replace(&mut self.used, CAPACITY);
        self.send()?;
        self.buffer.copy_within(CAPACITY..used, 0);
        self.used = used - CAPACITY;
        Ok(())
    }

    /// Counts `count` more bytes of the buffer as used, and sends the buffer if it is full.
    #[inline]
    fn wrote(&mut self, count: usize) -> Result<&mut Self> {
        self.used += count;
        if self.used >= CAPACITY {
            self.spill().map_err(Error::Write)?;
        }
        Ok(self)
    }
}

impl<W: Write> Write for Writer<W> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = bytes.len().min(self.buffer.len() - self.used);
        self.buffer[self.used..][..count].copy_from_slice(&bytes[..count]);
        self.used += count;
        if self.used >= CAPACITY {
            self.spill()?;
        }
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send()
    }
}

impl<W: Write> Drop for Writer<W> {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}

/// The digits of `value`, which is below 10^8, one in each byte and the first lowest.
#[inline]
fn eight_digits(value: u64) -> u64 {
    let high = value as u32 / 10_000;
    let low = value as u32 % 10_000;
    FOUR_DIGITS[high as usize] as u64 | (FOUR_DIGITS[low as usize] as u64) << 32
}

/// The four digits of each value below 10^4, in the same form. Looking them up is quicker than
/// dividing.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut value = 1;
    while value < 10_000 {
        table[value] = table[value / 10] >> 8 | (value as u32 % 10) << 24;
        value += 1;
    }
    table
};
