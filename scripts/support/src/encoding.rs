//! Undoes what editors and shells add to a text file: a byte-order mark, CRLF, and UTF-16.

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Converts UTF-16 with a byte-order mark, which Windows PowerShell's `>` writes, to UTF-8. Any
/// other bytes stay as they are.
pub fn from_utf16(bytes: Vec<u8>) -> Vec<u8> {
    let read_unit = match bytes[..] {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return bytes,
    };
    let pairs = bytes[2..].chunks_exact(2);
    let units: Vec<u16> = pairs.map(|pair| read_unit([pair[0], pair[1]])).collect();
    String::from_utf16_lossy(&units).into_bytes()
}

/// Converts UTF-16, drops a byte-order mark, and ends each line with LF. Every other byte stays, so
/// a file in a legacy encoding is not harmed.
pub fn tidy(bytes: Vec<u8>) -> Vec<u8> {
    let mut bytes = from_utf16(bytes);
    while bytes.starts_with(BYTE_ORDER_MARK) {
        bytes.drain(..BYTE_ORDER_MARK.len());
    }
    if !bytes.contains(&b'\r') {
        return bytes;
    }
    if bytes.contains(&b'\n') {
        drop_carriage_returns(&mut bytes);
    } else {
        // A file with no LF at all ends its lines with CR alone.
        for byte in bytes.iter_mut().filter(|byte| **byte == b'\r') {
            *byte = b'\n';
        }
    }
    bytes
}

/// Drops each CR that an LF follows. It works in place, because a case may be as large as 1 GB.
fn drop_carriage_returns(bytes: &mut Vec<u8>) {
    let mut kept = 0;
    for at in 0..bytes.len() {
        if !bytes[at..].starts_with(b"\r\n") {
            bytes[kept] = bytes[at];
            kept += 1;
        }
    }
    bytes.truncate(kept);
}

/// The tidied bytes as text. Bytes that are not UTF-8 are lost, so this is only for a file that is
/// parsed or shown, and never for one that is passed on to a program.
pub fn text(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&tidy(bytes)).into()
}

#[cfg(test)]
mod tests {
    use super::tidy;

    #[test]
    fn a_mark_and_crlf_are_dropped_and_every_other_byte_stays() {
        let saved = b"\xEF\xBB\xBF\xB0\xA1\r\n\r\n\nx\ry\r\n";
        assert_eq!(tidy(saved.into()), b"\xB0\xA1\n\n\nx\ry\n");
    }

    #[test]
    fn a_lone_cr_ends_a_line_in_a_file_without_lf() {
        assert_eq!(tidy(b"1\r2\r".into()), b"1\n2\n");
    }

    #[test]
    fn utf16_of_either_byte_order_becomes_utf8() {
        assert_eq!(tidy(b"\xFF\xFE\x00\xAC\r\0\n\0".into()), "가\n".as_bytes());
        assert_eq!(tidy(b"\xFE\xFF\xAC\x00\0\r\0\n".into()), "가\n".as_bytes());
    }
}
