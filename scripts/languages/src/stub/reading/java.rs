//! Writes a plan in Java 8. Each record is filled in place, and a list is an array unless it grows.

use super::code::{quoted, Code};
use super::names::Naming;
use super::plan::{Block, Choice, Count, Field, Plan, Record, Repeat, Rows, Step, Term};
use super::plan::{Tests, Type};

pub const NAMING: Naming = Naming {
    is_camel_case: true,
    reserved: "abstract assert boolean break byte case catch char class const continue default do \
        double else enum extends false final finally float for goto if implements import \
        instanceof int interface long native new null package private protected public return \
        short static strictfp super switch synchronized this throw throws transient true try void \
        volatile while yield in input kind",
};

const SOLVE: &str = "\
static long solve(Input input) {
    throw new UnsupportedOperationException(\"solve is not written yet\");
}";

pub fn source(plan: &Plan) -> String {
    let mut code = Code::default();
    code.line("import java.io.*;");
    if plan.has_type(&Type::Big) {
        code.line("import java.math.BigInteger;");
    }
    code.open("import java.util.*;\n\npublic class Main {");
    let mut members: Vec<String> = plan.records.iter().map(definition).collect();
    members.push(parse(plan));
    members.push(format!("{SOLVE}\n"));
    members.push(main(plan));
    members.push(if plan.reads_lines {
        include_str!("../../template/reading/Lines.java").into()
    } else {
        include_str!("../../template/reading/Words.java").into()
    });
    code.line(&members.join("\n"));
    code.close("}");
    code.text
}

fn reader_class(plan: &Plan) -> &'static str {
    if plan.reads_lines {
        "Lines"
    } else {
        "Words"
    }
}

fn definition(record: &Record) -> String {
    let mut code = Code::default();
    code.open(&format!("static class {} {{", record.name));
    if !record.variants.is_empty() {
        code.line("String kind;");
    }
    for field in &record.fields {
        code.line(&format!("{} {};", type_name(&field.kind), field.name));
    }
    code.close("}");
    code.text
}

fn type_name(kind: &Type) -> String {
    match kind {
        Type::Size => "int".into(),
        Type::Long => "long".into(),
        Type::Big => "BigInteger".into(),
        Type::Decimal => "double".into(),
        Type::Letter => "char".into(),
        Type::Word | Type::GridRow | Type::Text => "String".into(),
        Type::Record(name) => name.clone(),
        Type::List { item, grows: false } => format!("{}[]", type_name(item)),
        Type::List { item, grows: true } => format!("List<{}>", boxed_name(item)),
    }
}

fn boxed_name(kind: &Type) -> String {
    match kind {
        Type::Size => "Integer".into(),
        Type::Long => "Long".into(),
        Type::Decimal => "Double".into(),
        Type::Letter => "Character".into(),
        _ => type_name(kind),
    }
}

fn parse(plan: &Plan) -> String {
    let mut code = Code::default();
    code.open(&format!("static Input parse({} in) throws IOException {{", reader_class(plan)));
    block(&mut code, &plan.input);
    code.line("return input;");
    code.close("}");
    code.text
}

/// A field that has no owner is declared here too.
fn assign(code: &mut Code, field: &Field, value: &str) {
    match field.owner {
        Some(_) => code.line(&format!("{} = {value};", field.path())),
        None => code.line(&format!("{} {} = {value};", type_name(&field.kind), field.name)),
    }
}

fn create(code: &mut Code, record: &Field) {
    assign(code, record, &format!("new {}()", type_name(&record.kind)));
}

fn read(kind: &Type) -> &'static str {
    match kind {
        Type::Size => "Integer.parseInt(in.next())",
        Type::Long => "Long.parseLong(in.next())",
        Type::Big => "new BigInteger(in.next())",
        Type::Decimal => "Double.parseDouble(in.next())",
        Type::Letter => "in.next().charAt(0)",
        Type::Text => "in.restOfLine()",
        _ => "in.next()",
    }
}

fn block(code: &mut Code, block: &Block) {
    if let Some(record) = &block.record {
        create(code, record);
    }
    for step in &block.steps {
        match step {
            Step::Read(field) => assign(code, field, read(&field.kind)),
            Step::Skip => code.line("in.next();"),
            Step::EndLine => code.line("in.endLine();"),
            Step::StopIf(values) => {
                let tests: Vec<_> =
                    values.iter().map(|(it, value)| format!("{} == {value}", it.path())).collect();
                code.line(&format!("if ({}) break;", tests.join(" && ")));
            }
            Step::CountRow { counter, list } => {
                code.line(&format!("int {counter} = {}.size() + 1;", list.path()));
            }
            Step::Repeat(it) => repeat(code, it),
            Step::Choose { field, choices } => choose(code, field, choices),
        }
    }
}

fn repeat(code: &mut Code, repeat: &Repeat) {
    if let Some(list) = &repeat.list {
        assign(code, list, &new_list(list, &repeat.rows));
    }
    code.open(&loop_start(repeat));
    let item = match repeat.as_plain_list() {
        Some((_, item)) => Some(read(&item.kind)),
        None => {
            block(code, &repeat.body);
            repeat.body.value().map(|item| item.name.as_str())
        }
    };
    if let (Some(list), Some(item)) = (&repeat.list, item) {
        if list.kind.grows() {
            code.line(&format!("{}.add({item});", list.path()));
        } else {
            let offset = if repeat.has_counter { " - 1" } else { "" };
            code.line(&format!("{}[{}{offset}] = {item};", list.path(), repeat.index));
        }
    }
    code.close("}");
}

fn new_list(list: &Field, rows: &Rows) -> String {
    match rows {
        Rows::Counted(rows) if !list.kind.grows() => {
            let length = format!("[{}]", count(rows));
            format!("new {}", type_name(&list.kind).replacen("[]", &length, 1))
        }
        _ => "new ArrayList<>()".into(),
    }
}

fn loop_start(repeat: &Repeat) -> String {
    let index = &repeat.index;
    match &repeat.rows {
        Rows::Counted(rows) if repeat.has_counter => {
            format!("for (int {index} = 1; {index} <= {}; {index}++) {{", count(rows))
        }
        Rows::Counted(rows) => {
            format!("for (int {index} = 0; {index} < {}; {index}++) {{", count(rows))
        }
        Rows::UntilEnd => "while (in.hasNext()) {".into(),
        Rows::UntilLine(line) => format!("while (!in.eatClosingLine({})) {{", quoted(line)),
        Rows::UntilStop => "while (true) {".into(),
    }
}

fn choose(code: &mut Code, field: &Field, choices: &[Choice]) {
    create(code, field);
    let kind = format!("{}.kind", field.path());
    code.line(&format!("{kind} = in.next();"));
    code.open(&format!("switch ({kind}) {{"));
    for choice in choices {
        code.open(&format!("case {}:", quoted(&choice.literal)));
        block(code, &choice.body);
        code.line("break;");
        code.dedent();
    }
    code.line(&format!("default:\n    throw new IOException(\"unknown kind: \" + {kind});"));
    code.close("}");
}

fn count(count: &Count) -> String {
    if count.is_wide {
        format!("Math.toIntExact({})", term(&count.term, true))
    } else {
        term(&count.term, false)
    }
}

fn term(value: &Term, is_wide: bool) -> String {
    let of = |inner: &Term| term(inner, is_wide);
    let widening = if is_wide { "(long) " } else { "" };
    match value {
        Term::Number(number) if is_wide => format!("{number}L"),
        Term::Number(number) => number.to_string(),
        Term::Value(field) if field.kind == Type::Size => format!("{widening}{}", field.path()),
        Term::Value(field) => field.path(),
        Term::Length(field) => format!("{widening}{}.length()", field.path()),
        Term::Parenthesized(inner) => format!("({})", of(inner)),
        Term::Infix(sign, left, right) => format!("{} {sign} {}", of(left), of(right)),
        Term::Call(name, left, right) => format!("Math.{name}({}, {})", of(left), of(right)),
        Term::Power(base, exponent) => {
            let integer = if is_wide { "long" } else { "int" };
            format!("({integer}) Math.pow({}, {})", of(base), of(exponent))
        }
    }
}

fn main(plan: &Plan) -> String {
    let reader = reader_class(plan);
    let mut code = Code::default();
    code.open("public static void main(String[] args) throws IOException {");
    code.line(&format!("{reader} in = new {reader}();"));
    if let Some(tests) = plan.tests {
        solve_each(&mut code, plan, tests);
    } else {
        code.line("System.out.println(solve(parse(in)));");
    }
    code.close("}");
    code.text
}

fn solve_each(code: &mut Code, plan: &Plan, tests: Tests) {
    code.line("StringBuilder out = new StringBuilder();");
    match tests {
        Tests::Fixed(count) => code.line(&format!("int testCount = {count};")),
        Tests::Stated => {
            code.line("int testCount = Integer.parseInt(in.next());");
            if plan.reads_lines {
                code.line("in.endLine();");
            }
        }
    }
    code.open("for (int test = 1; test <= testCount; test++) {");
    if plan.numbers_answers {
        code.line("out.append('#').append(test).append(' ');");
    }
    code.line("out.append(solve(parse(in))).append('\\n');");
    code.close("}");
    code.line("System.out.print(out);");
}
