//! `cargo judge` again: Cargo tells a test the path of a binary only within its own package.

fn main() -> std::process::ExitCode {
    judge::main()
}
