//! The same program as `cargo judge`. It is built again here, because Cargo tells a test where a
//! binary is only if the binary belongs to the test's own package.

fn main() -> std::process::ExitCode {
    judge::main()
}
