//! Reads of several tokens, and of JSON, are checked like any other.

use shared_io::{FromJson, Index, Readable, Scanner, ToJson};

fn complaint<T: Readable>(text: &str) -> String {
    Scanner::new(text.as_bytes()).read_vec::<T>(usize::MAX).err().unwrap().to_string()
}

#[test]
fn each_part_is_checked_at_its_place() {
    assert_eq!(
        complaint::<(u8, f64)>("1 2.5\n2 x"),
        "line 2, column 3: expected a number (f64), found \"x\""
    );
    assert_eq!(
        complaint::<[u8; 2]>("1 2 3"),
        "line 1, column 6: expected an integer (u8), found the end of the input"
    );
    assert_eq!(
        complaint::<Index>("1 2 0 4"),
        "line 1, column 5: expected an index from 1, found \"0\""
    );
}

#[test]
fn words_and_the_rest_of_the_input_are_read() {
    let mut scanner = Scanner::new(&b"\xB0\xA1 \xEA\xB0\x80x 1 2\r\n3 4 \r\n"[..]);
    assert_eq!(
        scanner.read::<(Vec<u8>, Vec<char>)>().unwrap(),
        (vec![0xB0, 0xA1], vec!['가', 'x'])
    );
    assert_eq!(scanner.read_rest::<(Index, i8)>().unwrap(), [(Index(0), 2), (Index(2), 4)]);
    let mut scanner = Scanner::new(&b"a "[..]);
    assert!(
        scanner.has_token().unwrap() && scanner.token().is_ok() && !scanner.has_token().unwrap()
    );
}

fn again<T: FromJson + ToJson>(text: &str) -> Result<String, String> {
    let mut written = String::new();
    Scanner::with_limit(text.as_bytes(), 64)
        .read_json::<T>()
        .map_err(|error| error.to_string())?
        .to_json(&mut written);
    Ok(written)
}

#[test]
fn json_is_read_and_written() {
    let long = format!("[{}]", ["-123456789"; 500].join(","));
    assert_eq!(again::<Vec<i32>>(&long).unwrap(), long);
    assert_eq!(again::<Vec<Vec<bool>>>(" [ [true ,false], [ ] ]").unwrap(), "[[true,false],[]]");
    assert_eq!(again::<String>(r#""가 \ud83d\ude00\n\"""#).unwrap(), r#""가 😀\u000a\u0022""#);
    assert_eq!(
        again::<Vec<u8>>("[1,256]").unwrap_err(),
        "line 1, column 4: expected a value of type u8, found \"256]\""
    );
    for bad in ["[1 2]", "[1", "1", "[,]"] {
        assert!(again::<Vec<u8>>(bad).is_err(), "{bad}");
    }
    assert!(again::<String>("\"\\ud83d\"").is_err() && again::<String>("\"open").is_err());
}
