//! Writes a plan in C++14. Each record is filled in place, from a stream.

use super::code::{quoted, Code};
use super::names::Naming;
use super::plan::{Block, Choice, Field, Plan, Record, Repeat, Rows, Step, Term, Tests, Type};

pub const NAMING: Naming = Naming {
    is_camel_case: false,
    // The keywords are followed by the usual macros, and by the names in this file.
    reserved:
        "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t \
        char16_t char32_t class co_await co_return co_yield compl concept const const_cast \
        consteval constexpr constinit continue contract_assert decltype default delete do double \
        dynamic_cast else enum explicit export extern false float for friend goto if inline int \
        long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected \
        public register reinterpret_cast requires return short signed sizeof static static_assert \
        static_cast struct switch template this thread_local throw true try typedef typeid \
        typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq \
        errno i386 linux stderr stdin stdout unix \
        in input kind literal llround max min pow string vector ws",
};

/// The site that numbers its tests does not say which compiler it has.
const STANDARD_HEADERS: &str = "algorithm cmath iostream sstream stdexcept string vector";

const SOLVE: &str = "\
long long solve(const Input& input) {
    throw logic_error(\"solve is not written yet\");
}";

pub fn source(plan: &Plan) -> String {
    let mut items = vec![head(plan)];
    if plan.has_type(&Type::Big) {
        items.push(include_str!("../../template/reading/int128.cpp").into());
    }
    if plan.reads_lines {
        items.push(include_str!("../../template/reading/lines.cpp").into());
    }
    items.extend(plan.records.iter().map(definition));
    items.push(parse(plan));
    items.push(format!("{SOLVE}\n"));
    items.push(main(plan));
    items.join("\n")
}

fn head(plan: &Plan) -> String {
    let headers = if plan.numbers_answers { STANDARD_HEADERS } else { "bits/stdc++.h" };
    let includes: String = headers.split(' ').map(|name| format!("#include <{name}>\n")).collect();
    includes + "using namespace std;\n"
}

fn definition(record: &Record) -> String {
    let mut code = Code::default();
    code.open(&format!("struct {} {{", record.name));
    if !record.variants.is_empty() {
        code.line("string kind;");
    }
    for field in &record.fields {
        code.line(&declaration(field));
    }
    code.close("};");
    code.text
}

fn declaration(field: &Field) -> String {
    let is_number = matches!(field.kind, Type::Size | Type::Long | Type::Big | Type::Decimal);
    let start = if is_number || field.kind == Type::Letter { " = 0" } else { "" };
    format!("{} {}{start};", type_name(&field.kind), field.name)
}

fn type_name(kind: &Type) -> String {
    match kind {
        Type::Size => "int".into(),
        Type::Long => "long long".into(),
        Type::Big => "__int128".into(),
        Type::Decimal => "double".into(),
        Type::Letter => "char".into(),
        Type::Word | Type::GridRow | Type::Text => "string".into(),
        Type::Record(name) => name.clone(),
        Type::List { item, .. } => format!("vector<{}>", type_name(item)),
    }
}

fn parse(plan: &Plan) -> String {
    let mut printer = Printer { code: Code::default(), plan };
    let stream = if plan.reads_lines { "Lines" } else { "istream" };
    printer.code.open(&format!("Input parse({stream}& in) {{"));
    printer.code.line("Input input;");
    if has_literal(&plan.input) {
        printer.code.line("string literal;");
    }
    printer.steps(&plan.input);
    printer.code.line("return input;");
    printer.code.close("}");
    printer.code.text
}

fn has_literal(block: &Block) -> bool {
    block.steps.iter().any(|step| match step {
        Step::Repeat(repeat) => has_literal(&repeat.body),
        Step::Choose { choices, .. } => choices.iter().any(|choice| has_literal(&choice.body)),
        _ => matches!(step, Step::Skip),
    })
}

struct Printer<'a> {
    code: Code,
    plan: &'a Plan,
}

impl Printer<'_> {
    fn steps(&mut self, block: &Block) {
        for step in &block.steps {
            match step {
                Step::Read(field) if field.kind == Type::Text => {
                    self.code.line(&format!("{} = in.rest_of_line();", field.path()));
                }
                Step::Read(field) => self.extract(&field.path()),
                Step::Skip => self.extract("literal"),
                Step::EndLine => self.code.line("in.end_line();"),
                Step::StopIf(values) => {
                    let tests: Vec<_> = values
                        .iter()
                        .map(|(it, value)| format!("{} == {value}", it.path()))
                        .collect();
                    self.code.line(&format!("if ({}) break;", tests.join(" && ")));
                }
                Step::CountRow { counter, list } => {
                    self.code.line(&format!("int {counter} = {}.size() + 1;", list.path()));
                }
                Step::Repeat(repeat) => self.repeat(repeat),
                Step::Choose { field, choices } => self.choose(field, choices),
            }
        }
    }

    /// Reads into `place`, in the last statement if that is an extraction with room for it.
    fn extract(&mut self, place: &str) {
        let last_line = self.code.text.lines().next_back().unwrap_or_default().trim_start();
        if last_line.starts_with("in >> ") && self.code.fits(&format!("{last_line} >> {place}")) {
            self.code.text.truncate(self.code.text.len() - ";\n".len());
            self.code.text += &format!(" >> {place};\n");
        } else {
            self.code.line(&format!("in >> {place};"));
        }
    }

    fn repeat(&mut self, repeat: &Repeat) {
        let list_and_item = repeat.list.as_ref().zip(repeat.body.value());
        if let (Some((list, item)), Rows::Counted(count)) = (list_and_item, &repeat.rows) {
            if !repeat.has_counter {
                let list = list.path();
                self.code.line(&format!("{list}.resize({});", term(&count.term, count.is_wide)));
                self.code.open(&format!("for (auto& {} : {list}) {{", item.name));
                self.steps(&repeat.body);
                return self.code.close("}");
            }
        }
        self.code.open(&self.loop_start(repeat));
        if let Some((_, item)) = list_and_item {
            self.code.line(&declaration(item));
        }
        self.steps(&repeat.body);
        if let Some((list, item)) = list_and_item {
            self.code.line(&format!("{}.push_back({});", list.path(), item.name));
        }
        self.code.close("}");
    }

    fn loop_start(&self, repeat: &Repeat) -> String {
        let index = &repeat.index;
        match &repeat.rows {
            Rows::Counted(count) => {
                let last = term(&count.term, count.is_wide);
                format!("for (int {index} = 1; {index} <= {last}; {index}++) {{")
            }
            Rows::UntilEnd if self.plan.reads_lines => "while (in.has_line()) {".into(),
            Rows::UntilEnd => "while ((in >> ws).good()) {".into(),
            Rows::UntilLine(line) => format!("while (!in.eat_closing_line({})) {{", quoted(line)),
            Rows::UntilStop => "while (in) {".into(),
        }
    }

    fn choose(&mut self, field: &Field, choices: &[Choice]) {
        let kind = format!("{}.kind", field.path());
        self.extract(&kind);
        let mut start = "if";
        for choice in choices.iter().filter(|choice| !choice.body.steps.is_empty()) {
            self.code.open(&format!("{start} ({kind} == {}) {{", quoted(&choice.literal)));
            self.steps(&choice.body);
            self.code.dedent();
            start = "} else if";
        }
        if start != "if" {
            self.code.line("}");
        }
    }
}

fn term(value: &Term, is_wide: bool) -> String {
    let of = |inner: &Term| term(inner, is_wide);
    let integer = if is_wide { "long long" } else { "int" };
    match value {
        Term::Number(number) => number.to_string(),
        Term::Value(field) if is_wide && field.kind == Type::Size => {
            format!("(long long) {}", field.path())
        }
        Term::Value(field) => field.path(),
        Term::Length(field) => format!("({integer}) {}.size()", field.path()),
        Term::Parenthesized(inner) => format!("({})", of(inner)),
        Term::Infix(sign, left, right) => format!("{} {sign} {}", of(left), of(right)),
        Term::Call(name, left, right) => format!("{name}<{integer}>({}, {})", of(left), of(right)),
        Term::Power(base, exponent) => format!("llround(pow({}, {}))", of(base), of(exponent)),
    }
}

fn main(plan: &Plan) -> String {
    let mut code = Code::default();
    code.open("int main() {");
    code.line("ios::sync_with_stdio(false);\ncin.tie(nullptr);");
    let mut stream = "cin";
    if plan.reads_lines {
        code.line("Lines in(cin);");
        stream = "in";
    }
    if let Some(tests) = plan.tests {
        solve_each(&mut code, plan, tests, stream);
    } else {
        code.line(&format!("cout << solve(parse({stream})) << '\\n';"));
    }
    code.close("}");
    code.text
}

fn solve_each(code: &mut Code, plan: &Plan, tests: Tests, stream: &str) {
    match tests {
        Tests::Fixed(count) => code.line(&format!("int test_count = {count};")),
        Tests::Stated => {
            code.line(&format!("int test_count = 0;\n{stream} >> test_count;"));
            if plan.reads_lines {
                code.line("in.end_line();");
            }
        }
    }
    let label = if plan.numbers_answers { "'#' << test << ' ' << " } else { "" };
    code.open("for (int test = 1; test <= test_count; test++) {");
    code.line(&format!("cout << {label}solve(parse({stream})) << '\\n';"));
    code.close("}");
}
