//! Writes a plan in Rust, as rustfmt would lay it out.
//!
//! The records and their fields are public, so that the compiler does not warn of one that a
//! solution has no use for.

use super::code::{Code, WIDTH};
use super::names::Naming;
use super::plan::{Block, Choice, Count, Field, Plan, Record, Repeat, Rows, Step, Term};
use super::plan::{Tests, Type};

pub const NAMING: Naming = Naming {
    is_camel_case: false,
    // Clippy refuses the last three.
    reserved: "abstract as async await become box break const continue crate do dyn else enum \
        extern false final fn for gen if impl in let loop macro match mod move mut override priv \
        pub ref return self static struct super trait true try type typeof unsafe unsized use \
        virtual where while yield scanner foo baz quux",
};

const SOLVE: &str = "\
// This function's first draft does not use its input.
#[allow(unused_variables)]
fn solve(input: Input) -> i64 {
    todo!()
}";

pub fn source(plan: &Plan, problem: &str) -> String {
    let mut items = vec![head(plan, problem)];
    items.extend(plan.records.iter().map(definition));
    items.push(parse(plan));
    items.push(format!("{SOLVE}\n"));
    items.push(main(plan));
    if plan.reads_lines {
        items.push(include_str!("../../template/reading/lines.rs").into());
    }
    items.join("\n")
}

fn head(plan: &Plan, problem: &str) -> String {
    let mut from_shared_io = vec!["Result", "Scanner"];
    if plan.reads_lines {
        from_shared_io.splice(..0, ["Error", "Readable"]);
    }
    let mut from_std = "Read";
    if plan.tests.is_some() {
        from_shared_io.push("Writer");
        from_std = "{Read, Write}";
    }
    let mut code = Code::default();
    code.line(&format!("//! {problem}: say here what the idea is, and why it is right."));
    code.line("");
    code.line(&format!("use shared_io::{{{}}};", from_shared_io.join(", ")));
    code.line(&format!("use std::io::{from_std};"));
    code.text
}

fn definition(record: &Record) -> String {
    let mut code = Code::default();
    code.line("#[derive(Clone, Debug)]");
    if record.variants.is_empty() {
        let start = format!("pub struct {} {{", record.name);
        code.one_to_a_line(&start, &declarations(record, "pub "), "}");
    } else {
        code.open(&format!("pub enum {} {{", record.name));
        variants(&mut code, &record.variants);
        code.close("}");
    }
    code.text
}

fn variants(code: &mut Code, variants: &[Record]) {
    let on_one_line = |variant: &Record| {
        format!("{} {{ {} }},", variant.name, declarations(variant, "").join(", "))
    };
    // If rustfmt breaks one variant, it breaks them all.
    let all_fit = variants.iter().all(|variant| code.fits(&on_one_line(variant)));
    for variant in variants {
        if variant.fields.is_empty() {
            code.line(&format!("{},", variant.name));
        } else if all_fit {
            code.line(&on_one_line(variant));
        } else {
            code.one_to_a_line(&format!("{} {{", variant.name), &declarations(variant, ""), "},");
        }
    }
}

fn declarations(record: &Record, visibility: &str) -> Vec<String> {
    let declare = |field: &Field| format!("{visibility}{}: {}", field.name, type_name(&field.kind));
    record.fields.iter().map(declare).collect()
}

fn type_name(kind: &Type) -> String {
    match kind {
        Type::Size => "usize".into(),
        Type::Long => "i64".into(),
        Type::Big => "i128".into(),
        Type::Decimal => "f64".into(),
        Type::Letter => "char".into(),
        Type::Word | Type::Text => "String".into(),
        Type::GridRow => "Vec<u8>".into(),
        Type::Record(name) => name.clone(),
        Type::List { item, .. } => format!("Vec<{}>", type_name(item)),
    }
}

fn parse(plan: &Plan) -> String {
    let mut code = Code::default();
    code.open(if plan.reads_lines {
        "fn parse(scanner: &mut Lines) -> Result<Input> {"
    } else {
        "fn parse<R: Read>(scanner: &mut Scanner<R>) -> Result<Input> {"
    });
    steps(&mut code, &plan.input);
    code.bracketed("Ok(Input { ", &plan.input.field_names(), " })");
    code.close("}");

    let mut attributes = String::new();
    // Clippy would have `(n + 1) / 2` use a method that is newer than some sites' compilers.
    if code.text.contains(") / ") {
        attributes += "#[allow(clippy::manual_div_ceil)]\n";
    }
    // Only a very long count makes such a line, and rustfmt has many ways to break one.
    if code.text.lines().any(|line| line.len() > WIDTH) {
        attributes += "#[rustfmt::skip]\n";
    }
    attributes + &code.text
}

fn steps(code: &mut Code, block: &Block) {
    for step in &block.steps {
        match step {
            Step::Read(Field { name, kind: Type::Text, .. }) => {
                code.line(&format!("let {name} = scanner.rest_of_line();"));
            }
            Step::Read(Field { name, kind, .. }) => {
                code.line(&format!("let {name}: {} = scanner.read()?;", type_name(kind)));
            }
            Step::Skip => code.line("scanner.token()?;"),
            Step::EndLine => code.line("scanner.end_line();"),
            Step::StopIf(values) => {
                let tests: Vec<_> = values
                    .iter()
                    .map(|(field, value)| format!("{} == {value}", field.name))
                    .collect();
                code.line(&format!("if {} {{\n    break;\n}}", tests.join(" && ")));
            }
            Step::CountRow { counter, list } => {
                code.line(&format!("let {counter} = {}.len() + 1;", list.name));
            }
            Step::Repeat(it) => repeat(code, it),
            Step::Choose { field, choices } => choose(code, field, choices),
        }
    }
}

fn repeat(code: &mut Code, repeat: &Repeat) {
    if let (Some(list), Some((rows, _))) = (&repeat.list, repeat.as_plain_list()) {
        return code.line(&format!("let {} = scanner.read_vec({})?;", list.name, count(rows)));
    }
    if let Some(list) = &repeat.list {
        code.line(&format!("let mut {} = Vec::new();", list.name));
    }
    code.open(&match &repeat.rows {
        Rows::Counted(rows) if repeat.has_counter => {
            format!("for {} in 1..={} {{", repeat.index, count(rows))
        }
        Rows::Counted(rows) => format!("for _ in 0..{} {{", count(rows)),
        Rows::UntilEnd => "while scanner.has_token()? {".into(),
        Rows::UntilLine(line) => format!("while !scanner.eat_closing_line({line:?}) {{"),
        Rows::UntilStop => "loop {".into(),
    });
    steps(code, &repeat.body);
    if let (Some(list), Some(item)) = (&repeat.list, repeat.body.value()) {
        if repeat.body.record.is_some() {
            let start = format!("{}.push({} {{ ", list.name, type_name(&item.kind));
            code.bracketed(&start, &repeat.body.field_names(), " });");
        } else {
            code.line(&format!("{}.push({});", list.name, item.name));
        }
    }
    code.close("}");
}

fn choose(code: &mut Code, field: &Field, choices: &[Choice]) {
    code.open(&format!("let {} = match scanner.token()? {{", field.name));
    for Choice { literal, variant, body } in choices {
        let pattern = format!("b\"{}\"", literal.as_bytes().escape_ascii());
        let variant = format!("{}::{variant}", type_name(&field.kind));
        if body.steps.is_empty() {
            code.line(&format!("{pattern} => {variant},"));
            continue;
        }
        code.open(&format!("{pattern} => {{"));
        steps(code, body);
        if body.fields.is_empty() {
            code.line(&variant);
        } else {
            code.bracketed(&format!("{variant} {{ "), &body.field_names(), " }");
        }
        code.close("}");
    }
    code.line("_ => return Err(scanner.reject(\"a kind of query\")),");
    code.close("};");
}

fn count(count: &Count) -> String {
    if count.is_wide {
        cast(&count.term, "i64", "usize")
    } else {
        term(&count.term, "usize")
    }
}

/// The term is worked out in the type `integer`, and then converted.
fn cast(value: &Term, integer: &str, wanted: &str) -> String {
    match value {
        Term::Number(number) => number.to_string(),
        Term::Infix(..) => format!("({}) as {wanted}", term(value, integer)),
        _ => format!("{} as {wanted}", term(value, integer)),
    }
}

fn term(value: &Term, integer: &str) -> String {
    let of = |inner: &Term| term(inner, integer);
    let conversion = if integer == "usize" { "" } else { " as i64" };
    match value {
        Term::Number(number) => number.to_string(),
        Term::Value(Field { name, kind: Type::Size, .. }) => format!("{name}{conversion}"),
        Term::Value(field) => field.name.clone(),
        Term::Length(field) => format!("{}.len(){conversion}", field.name),
        Term::Parenthesized(inner) => format!("({})", of(inner)),
        Term::Infix(sign, left, right) => format!("{} {sign} {}", of(left), of(right)),
        Term::Call(name, left, right) => format!("{integer}::{name}({}, {})", of(left), of(right)),
        Term::Power(base, exponent) => {
            format!("{integer}::pow({}, {})", of(base), cast(exponent, integer, "u32"))
        }
    }
}

fn main(plan: &Plan) -> String {
    let mut code = Code::default();
    code.open("fn main() {");
    code.open("shared_io::run(|scanner| {");
    if plan.reads_lines {
        code.line("let scanner = &mut Lines::new(scanner)?;");
    }
    if let Some(tests) = plan.tests {
        code.line(&solve_each(plan, tests));
    } else {
        code.line("let input = parse(scanner)?;");
        code.line("scanner.finish()?;");
        code.line("shared_io::print_line(solve(input))");
    }
    code.close("});");
    code.close("}");
    code.text
}

fn solve_each(plan: &Plan, tests: Tests) -> String {
    let mut read_count = match tests {
        Tests::Fixed(count) => format!("let test_count = {count};"),
        Tests::Stated => "let test_count: usize = scanner.read()?;".into(),
    };
    if matches!(tests, Tests::Stated) && plan.reads_lines {
        read_count += "\nscanner.end_line();";
    }
    let text =
        include_str!("../../template/reading/each_test.txt").replace("{read_count}", &read_count);
    if plan.numbers_answers {
        text.replace("{loop}", "test in 1..=test_count").replace("{label}", "#{test} ")
    } else {
        text.replace("{loop}", "_ in 0..test_count").replace("{label}", "")
    }
}
