//! Values as function-style problems show them: numbers, booleans, strings and nested lists.

use super::{Result, Scanner};
use std::fmt::Write;
use std::io::Read;
use std::str::FromStr;

/// A type that [`Scanner::read_json`] reads: every integer type, `f64`, `bool`, `String`, and
/// `Vec`s of them to any depth. `&str`, `&[T]` and `&Vec<T>` work too, and are never freed.
pub trait FromJson: Sized {
    /// Reads one value. Fails where the text is no such value.
    fn from_json<R: Read>(scanner: &mut Scanner<R>) -> Result<Self>;
}

/// A type that a function may return: as for [`FromJson`].
pub trait ToJson {
    /// Appends the value to `text`.
    fn to_json(&self, text: &mut String);
}

macro_rules! json_scalars {
    ($($name:ident)*) => {$(
        impl FromJson for $name {
            fn from_json<R: Read>(scanner: &mut Scanner<R>) -> Result<Self> {
                scanner.json_scalar(concat!("a value of type ", stringify!($name)))
            }
        }
        impl ToJson for $name {
            fn to_json(&self, text: &mut String) {
                let _ = write!(text, "{self}");
            }
        }
    )*};
}

json_scalars!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f64 bool);

impl FromJson for String {
    fn from_json<R: Read>(scanner: &mut Scanner<R>) -> Result<Self> {
        scanner.open(b'"', "a string")?;
        let mut bytes = Vec::new();
        loop {
            match scanner.json_byte()? {
                b'"' => break,
                b'\\' => bytes.extend(scanner.json_escape()?.encode_utf8(&mut [0; 4]).bytes()),
                byte => bytes.push(byte),
            }
        }
        String::from_utf8(bytes).map_err(|_| scanner.reject("a string in UTF-8"))
    }
}

impl<T: FromJson> FromJson for Vec<T> {
    fn from_json<R: Read>(scanner: &mut Scanner<R>) -> Result<Self> {
        scanner.open(b'[', "a list")?;
        let (mut items, mut has_item) = (Vec::new(), scanner.peek()? != Some(b']'));
        while has_item {
            items.push(T::from_json(scanner)?);
            has_item = scanner.has_item(b']', 0, 1)?;
        }
        scanner.advance(1);
        Ok(items)
    }
}

impl FromJson for &str {
    fn from_json<R: Read>(scanner: &mut Scanner<R>) -> Result<Self> {
        Ok(Box::leak(String::from_json(scanner)?.into_boxed_str()))
    }
}

impl<T: FromJson> FromJson for &[T] {
    fn from_json<R: Read>(scanner: &mut Scanner<R>) -> Result<Self> {
        Ok(Vec::from_json(scanner)?.leak())
    }
}

impl<T: FromJson> FromJson for &Vec<T> {
    fn from_json<R: Read>(scanner: &mut Scanner<R>) -> Result<Self> {
        Ok(Box::leak(Box::new(Vec::from_json(scanner)?)))
    }
}

impl ToJson for &str {
    fn to_json(&self, text: &mut String) {
        text.push('"');
        for letter in self.chars() {
            let _ = match letter {
                '"' | '\\' | '\0'..='\x1F' => write!(text, "\\u{:04x}", letter as u32),
                _ => text.write_char(letter),
            };
        }
        text.push('"');
    }
}

impl ToJson for String {
    fn to_json(&self, text: &mut String) {
        self.as_str().to_json(text);
    }
}

impl<T: ToJson> ToJson for Vec<T> {
    fn to_json(&self, text: &mut String) {
        text.push('[');
        for (index, item) in self.iter().enumerate() {
            text.push_str(if index > 0 { "," } else { "" });
            item.to_json(text);
        }
        text.push(']');
    }
}

impl<R: Read> Scanner<R> {
    /// Reads one JSON value.
    ///
    /// ```
    /// let mut scanner = shared_io::Scanner::new(&b"[[1, -2], []]"[..]);
    /// assert_eq!(scanner.read_json::<Vec<Vec<i32>>>()?, [vec![1, -2], vec![]]);
    /// # Ok::<(), shared_io::Error>(())
    /// ```
    pub fn read_json<T: FromJson>(&mut self) -> Result<T> {
        T::from_json(self)
    }

    fn json_scalar<T: FromStr>(&mut self, expected: &str) -> Result<T> {
        const LONGEST: usize = 400;
        self.peek()?;
        let is_inside = |byte: &&u8| **byte > b' ' && **byte != b',' && **byte != b']';
        let length = |text: &[u8]| text.iter().take(LONGEST).take_while(is_inside).count();
        while length(self.buffered()) == self.buffered().len() && self.refill()? {}
        let text = &self.buffered()[..length(self.buffered())];
        let (value, taken) =
            (std::str::from_utf8(text).ok().and_then(|text| text.parse().ok()), text.len());
        let value = value.ok_or_else(|| self.unexpected(expected))?;
        self.advance(taken);
        Ok(value)
    }

    fn json_byte(&mut self) -> Result<u8> {
        let byte =
            self.skip_while(|_| false)?.ok_or_else(|| self.unexpected("'\"' to end the string"))?;
        self.advance(1);
        Ok(byte)
    }

    /// The character that follows a backslash.
    fn json_escape(&mut self) -> Result<char> {
        let byte = self.json_byte()?;
        let letter = match b"\"\\/bfnrt".iter().position(|&known| known == byte) {
            Some(index) => Some(b"\"\\/\x08\x0C\n\r\t"[index] as char),
            None if byte == b'u' => {
                let mut units = vec![self.json_unit()?];
                if (0xD800..0xDC00).contains(&units[0]) && self.eat(b'\\')? && self.eat(b'u')? {
                    units.push(self.json_unit()?);
                }
                std::char::decode_utf16(units).next().and_then(|letter| letter.ok())
            }
            None => None,
        };
        letter.ok_or_else(|| self.unexpected("a valid escape before this"))
    }

    fn json_unit(&mut self) -> Result<u16> {
        (0..4).try_fold(0, |unit, _| match (self.json_byte()? as char).to_digit(16) {
            Some(digit) => Ok(unit << 4 | digit as u16),
            None => Err(self.unexpected("four hexadecimal digits before this")),
        })
    }
}
