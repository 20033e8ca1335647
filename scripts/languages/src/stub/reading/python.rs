//! Writes a plan in Python 3.7, with a dataclass for each record.

use super::code::{quoted, Code};
use super::names::Naming;
use super::plan::{Block, Choice, Count, Field, Plan, Record, Repeat, Rows, Step, Term};
use super::plan::{Tests, Type};
use crate::site::Site;

pub const NAMING: Naming = Naming {
    is_camel_case: false,
    reserved:
        "and as assert async await break class continue def del elif else except finally for \
        from global if import in is lambda nonlocal not or pass raise return try while with yield \
        field float int kind len lines list max min pow range self str words",
};

const SOLVE: &str = "def solve(data: Input) -> int:\n    raise NotImplementedError\n";

pub fn source(plan: &Plan, site: &Site) -> String {
    let may_use_sys = !site.refused_modules.contains(&"sys");
    let mut items = vec![imports(plan, may_use_sys)];
    items.extend(plan.records.iter().map(definition));
    items.push(parse(plan));
    items.push(SOLVE.into());
    items.push(main(plan, if may_use_sys { "sys.stdin.read()" } else { "read_all()" }));
    if plan.reads_lines {
        items.push(include_str!("../../template/reading/lines.py").into());
    }
    if !may_use_sys {
        items.push(include_str!("../../template/reading/read_all.py").into());
    }
    items.push("main()\n".into());
    items.join("\n\n")
}

fn imports(plan: &Plan, may_use_sys: bool) -> String {
    let mut code = Code::default();
    code.line("from __future__ import annotations");
    code.line("");
    if may_use_sys {
        code.line("import sys");
    }
    code.line("from collections import deque");
    let mut choices = plan.records.iter().filter(|record| !record.variants.is_empty());
    let is_list = |field: &Field| matches!(field.kind, Type::List { .. });
    if choices.any(|record| record.fields.iter().any(is_list)) {
        code.line("from dataclasses import dataclass, field");
    } else {
        code.line("from dataclasses import dataclass");
    }
    code.text
}

fn definition(record: &Record) -> String {
    let is_choice = !record.variants.is_empty();
    let mut code = Code::default();
    code.open(&format!("@dataclass\nclass {}:", record.name));
    if is_choice {
        code.line("kind: str");
    }
    for field in &record.fields {
        let default = if is_choice { default_of(&field.kind) } else { "" };
        code.line(&format!("{}: {}{default}", field.name, type_name(&field.kind)));
    }
    code.text
}

/// A field of a `one of` has this value in the variants that lack it.
fn default_of(kind: &Type) -> &'static str {
    match kind {
        Type::Size | Type::Long | Type::Big => " = 0",
        Type::Decimal => " = 0.0",
        Type::List { .. } => " = field(default_factory=list)",
        _ => " = \"\"",
    }
}

fn type_name(kind: &Type) -> String {
    match kind {
        Type::Size | Type::Long | Type::Big => "int".into(),
        Type::Decimal => "float".into(),
        Type::Letter | Type::Word | Type::GridRow | Type::Text => "str".into(),
        Type::Record(name) => name.clone(),
        Type::List { item, .. } => format!("list[{}]", type_name(item)),
    }
}

fn parse(plan: &Plan) -> String {
    let mut printer = Printer { code: Code::default(), plan };
    let parameter = if plan.reads_lines { "lines: Lines" } else { "words: deque[str]" };
    printer.code.open(&format!("def parse({parameter}) -> Input:"));
    printer.steps(&plan.input);
    printer.code.bracketed("return Input(", &plan.input.field_names(), ")");
    printer.code.text
}

fn read(plan: &Plan, kind: &Type) -> String {
    let word = if plan.reads_lines { "lines.word()" } else { "words.popleft()" };
    match kind {
        Type::Size | Type::Long | Type::Big => format!("int({word})"),
        Type::Decimal => format!("float({word})"),
        Type::Text => "lines.rest_of_line()".into(),
        _ => word.into(),
    }
}

struct Printer<'a> {
    code: Code,
    plan: &'a Plan,
}

impl Printer<'_> {
    fn steps(&mut self, block: &Block) {
        for step in &block.steps {
            match step {
                Step::Read(Field { name, kind, .. }) => {
                    self.code.line(&format!("{name} = {}", read(self.plan, kind)));
                }
                Step::Skip => self.code.line(&read(self.plan, &Type::Word)),
                Step::EndLine => self.code.line("lines.end_line()"),
                Step::StopIf(values) => {
                    let tests: Vec<_> = values
                        .iter()
                        .map(|(it, value)| format!("{} == {value}", it.name))
                        .collect();
                    self.code.line(&format!("if {}:\n    break", tests.join(" and ")));
                }
                Step::CountRow { counter, list } => {
                    self.code.line(&format!("{counter} = len({}) + 1", list.name));
                }
                Step::Repeat(repeat) => self.repeat(repeat),
                Step::Choose { field, choices } => self.choose(field, choices),
            }
        }
    }

    fn repeat(&mut self, repeat: &Repeat) {
        if let (Some(list), Some((rows, item))) = (&repeat.list, repeat.as_plain_list()) {
            let item = read(self.plan, &item.kind);
            let line = format!("{} = [{item} for _ in range({})]", list.name, count(rows));
            return self.code.line(&line);
        }
        if let Some(list) = &repeat.list {
            self.code.line(&format!("{}: {} = []", list.name, type_name(&list.kind)));
        }
        self.code.open(&self.loop_start(repeat));
        self.steps(&repeat.body);
        match (&repeat.list, repeat.body.value()) {
            (Some(list), Some(item)) if repeat.body.record.is_some() => {
                let start = format!("{}.append({}(", list.name, type_name(&item.kind));
                self.code.bracketed(&start, &repeat.body.field_names(), "))");
            }
            (Some(list), Some(item)) => {
                self.code.line(&format!("{}.append({})", list.name, item.name));
            }
            _ => {}
        }
        self.code.dedent();
    }

    fn loop_start(&self, repeat: &Repeat) -> String {
        match &repeat.rows {
            Rows::Counted(rows) if repeat.has_counter => {
                format!("for {} in range(1, {} + 1):", repeat.index, count(rows))
            }
            Rows::Counted(rows) => format!("for _ in range({}):", count(rows)),
            Rows::UntilEnd if self.plan.reads_lines => "while lines.has_line():".into(),
            Rows::UntilEnd => "while words:".into(),
            Rows::UntilLine(line) => format!("while not lines.eat_closing_line({}):", quoted(line)),
            Rows::UntilStop => "while True:".into(),
        }
    }

    fn choose(&mut self, field: &Field, choices: &[Choice]) {
        self.code.line(&format!("kind = {}", read(self.plan, &Type::Word)));
        for (position, choice) in choices.iter().enumerate() {
            let keyword = if position == 0 { "if" } else { "elif" };
            self.code.open(&format!("{keyword} kind == {}:", quoted(&choice.literal)));
            self.steps(&choice.body);
            let mut arguments = vec!["kind".to_string()];
            arguments.extend(choice.body.fields.iter().map(|it| format!("{0}={0}", it.name)));
            let start = format!("{} = {}(", field.name, type_name(&field.kind));
            self.code.bracketed(&start, &arguments, ")");
            self.code.dedent();
        }
        self.code.line("else:\n    raise ValueError(f\"unknown kind: {kind}\")");
    }
}

fn count(count: &Count) -> String {
    term(&count.term, count.is_wide)
}

fn term(value: &Term, is_wide: bool) -> String {
    let of = |inner: &Term| term(inner, is_wide);
    match value {
        Term::Number(number) => number.to_string(),
        Term::Value(field) => field.name.clone(),
        Term::Length(field) => format!("len({})", field.name),
        Term::Parenthesized(inner) => format!("({})", of(inner)),
        // A wide term may be negative, and `//` would round that down.
        Term::Infix('/', left, right) if is_wide => format!("int({} / {})", of(left), of(right)),
        Term::Infix('/', left, right) => format!("{} // {}", of(left), of(right)),
        Term::Infix(sign, left, right) => format!("{} {sign} {}", of(left), of(right)),
        Term::Call(name, left, right) => format!("{name}({}, {})", of(left), of(right)),
        Term::Power(base, exponent) => format!("pow({}, {})", of(base), of(exponent)),
    }
}

/// `text` is the expression for the whole input.
fn main(plan: &Plan, text: &str) -> String {
    let mut code = Code::default();
    code.open("def main() -> None:");
    let answer = if plan.reads_lines {
        code.line(&format!("lines = Lines({text})"));
        "solve(parse(lines))"
    } else {
        code.line(&format!("words = deque({text}.split())"));
        "solve(parse(words))"
    };
    if let Some(tests) = plan.tests {
        solve_each(&mut code, plan, tests, answer);
    } else {
        code.line(&format!("print({answer})"));
    }
    code.text
}

fn solve_each(code: &mut Code, plan: &Plan, tests: Tests, answer: &str) {
    match tests {
        Tests::Fixed(count) => code.line(&format!("test_count = {count}")),
        Tests::Stated => {
            code.line(&format!("test_count = {}", read(plan, &Type::Size)));
            if plan.reads_lines {
                code.line("lines.end_line()");
            }
        }
    }
    if plan.numbers_answers {
        code.open("for test in range(1, test_count + 1):");
        code.line(&format!("print(f\"#{{test}} {{{answer}}}\")"));
    } else {
        code.open("for _ in range(test_count):");
        code.line(&format!("print({answer})"));
    }
}
