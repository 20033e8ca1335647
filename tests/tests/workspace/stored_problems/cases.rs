//! Each way to name and to encode a case. The solution prints its input.

use super::stored_with;

#[test]
fn every_kind_of_name_is_paired_in_any_letter_case_and_any_subfolder() {
    // Each pair holds a number of its own, so a file that got the wrong partner would fail.
    let files = [
        ("cases/a.in", "1"),
        ("cases/a.out", "1"),
        ("cases/b.in", "2"),
        ("cases/b.ans", "2"),
        ("cases/c.in.txt", "3"),
        ("cases/c.out.txt", "3"),
        ("cases/d.in.txt", "4"),
        ("cases/d.ans.txt", "4"),
        ("cases/e.in", "5"),
        ("cases/e.out.txt", "5"),
        ("cases/F.IN", "6"),
        ("cases/f.Out", "6"),
        ("cases/input1.txt", "7"),
        ("cases/output1.txt", "7"),
        ("cases/input/input00.txt", "8"),
        ("cases/output/output00.txt", "8"),
        ("cases/secret/group/a.in", "9"),
        ("cases/secret/group/a.ans", "9"),
    ];
    let ran = stored_with("", &files).judge("verify old");
    ran.expect_table(0, "old | local | 9/9 committed | AC | 2 s, 512 MB").expect_no("not used");
}

#[test]
fn a_case_may_be_in_any_encoding_and_may_have_a_byte_order_mark_and_crlf() {
    let sandbox = stored_with("", &[]);
    let files: [(&str, &[u8]); 8] = [
        ("utf-8.in", b"\xEF\xBB\xBFa\r\nb\r\n"),
        ("utf-8.out", b"a\nb\n"),
        ("utf-16-le.in", b"\xFF\xFE\xE9\x00\r\x00\n\x00"),
        ("utf-16-le.out", "é\n".as_bytes()),
        ("utf-16-be.in", "é\n".as_bytes()),
        ("utf-16-be.out", b"\xFE\xFF\x00\xE9\x00\n"),
        ("euc-kr.in", b"\xB0\xA1\n"),
        ("euc-kr.out", b"\xB0\xA1\n"),
    ];
    for (file, bytes) in files {
        sandbox.write(&format!("old/cases/{file}"), bytes);
    }
    sandbox.judge("verify old").expect_table(0, "old | local | 4/4 committed | AC | 2 s, 512 MB");
}
