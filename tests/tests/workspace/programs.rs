//! Small Rust programs that several tests use. The judge caches a build by its source, so tests
//! that share a program also share its build.

/// Prints its input. With this as the solution, a case's input is also the output to be judged.
pub const ECHO: &str = r#"
    fn main() {
        std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();
    }
"#;

/// Reads a number, and prints twice that.
pub const DOUBLE: &str = r#"
    fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        let number: i64 = input.trim().parse().unwrap();
        println!("{}", number * 2);
    }
"#;

/// Reads a count and that many numbers, and prints their sum.
pub const SUM: &str = r#"
    fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        let numbers = input.split_whitespace().skip(1).map(|word| word.parse::<i64>().unwrap());
        println!("{}", numbers.sum::<i64>());
    }
"#;

/// Always prints 0, which is the answer to ladder's first example, and not to its second.
pub const ZERO: &str = r#"
    fn main() {
        println!("0");
    }
"#;
