//! The settings in a problem's manifest may be written in any way that TOML allows.

use crate::programs::ECHO;
use crate::sandbox::{replaced, unindented, Sandbox};

fn with_manifest(manifest: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.problem("it", "", &[("Cargo.toml", manifest), ("src/main.rs", ECHO)]);
    sandbox.case("it", "a", "1\n", "1\n");
    sandbox
}

#[test]
fn a_manifest_may_have_comments_uneven_spaces_and_crlf() {
    let manifest = r#"
        [package]
        name = "it"
        edition = "2021"

        [package.metadata.judge]
        time-limit-seconds =1.5 # slow
        memory-limit-mb = 64
    "#;
    let sandbox = with_manifest(&replaced(&unindented(manifest), "\n", "\r\n"));
    sandbox.judge("verify it").expect_table(0, "it | local | 1/1 committed | AC | 1.5 s, 64 MB");
}

#[test]
fn the_settings_may_be_an_inline_table() {
    let manifest = r#"
        [package]
        name = "it"
        edition = "2021"

        [package.metadata]
        judge = { time-limit-seconds = 7 }
    "#;
    let row = "it | local | 1/1 committed | AC | 7 s, 512 MB";
    with_manifest(manifest).judge("verify it").expect_table(0, row);
}

#[test]
fn a_setting_may_be_a_dotted_key() {
    let manifest = r#"
        [package]
        name = "it"
        edition = "2021"
        metadata.judge.time-limit-seconds = 7
    "#;
    let row = "it | local | 1/1 committed | AC | 7 s, 512 MB";
    with_manifest(manifest).judge("verify it").expect_table(0, row);
}

#[test]
fn a_value_of_the_wrong_type_is_named_with_its_key() {
    let sandbox = Sandbox::empty();
    sandbox.problem("it", r#"memory-limit-mb = "lots""#, &[]);
    let message = r#"memory-limit-mb takes a number from 0.001 to 1000000, not "lots""#;
    sandbox.judge("verify it").expect(2, &["Cargo.toml", message]);
}

#[test]
fn a_misspelt_key_gets_a_suggestion() {
    let sandbox = Sandbox::empty();
    sandbox.problem("it", "time-limit-second = 2", &[]);
    let message = r#"unknown key "time-limit-second"; did you mean "time-limit-seconds"?"#;
    sandbox.judge("verify it").expect(2, &["Cargo.toml", message]);
}
