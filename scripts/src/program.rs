//! Makes a runnable program of a source file in one of several languages, or of a command.

use crate::compile::{executable, Rustc, Tool};
use crate::problems::Function;
use crate::workspace::Workspace;
use crate::{bundle, files, Error, Result};
use std::ffi::OsString;
use std::path::Path;

#[derive(Clone)]
pub struct Program {
    /// The executable and its arguments, or for a shell command its one line.
    pub words: Vec<OsString>,
    pub is_shell_line: bool,
    /// Whether it is a driver around a function. Then its answer goes to the file `OUTPUT_PATH`
    /// alone, and stdout is free for debugging.
    pub is_driven: bool,
}

impl Program {
    pub fn new(words: impl IntoIterator<Item = impl Into<OsString>>) -> Program {
        Program {
            words: words.into_iter().map(Into::into).collect(),
            is_shell_line: false,
            is_driven: false,
        }
    }

    pub fn shell(line: &str) -> Program {
        Program { is_shell_line: true, ..Program::new([line]) }
    }

    /// The program with one more argument, which must need no quoting.
    pub fn with_argument(&self, argument: &str) -> Program {
        let mut program = self.clone();
        if self.is_shell_line {
            program.words[0].push(format!(" {argument}"));
        } else {
            program.words.push(argument.into());
        }
        program
    }
}

pub const EXTENSIONS: [&str; 8] = ["rs", "py", "js", "java", "cpp", "cc", "cxx", "c"];

/// Builds the source file `name`. With a `function`, it is wrapped in that judge's driver, if the
/// judge takes its language.
pub fn from_file(
    workspace: &Workspace,
    rustc: &Rustc,
    name: &str,
    function: Option<&Function>,
) -> Result<Program> {
    let extension =
        Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !EXTENSIONS.contains(&extension.as_str()) {
        let known = EXTENSIONS.join(", .");
        return Err(Error::Usage(format!(
            "{name} does not end in .{known}; give any other program as a command"
        )));
    }
    let bytes = files::read_named(name)?;
    let source = files::tidy(&files::decode(&bytes));
    let build = Build { workspace, source: &source, name, function };
    match extension.as_str() {
        "rs" if bundle::needs_library(&source) => {
            rustc.compile(workspace, &workspace.bundle(&source)?, name)
        }
        "rs" => rustc.compile(workspace, &source, name),
        "c" => Build { function: None, ..build }.c(),
        "py" => build.python(),
        "js" => build.javascript(),
        "java" => build.java(),
        _ => build.cpp(),
    }
}

pub struct Build<'a> {
    pub workspace: &'a Workspace,
    pub source: &'a str,
    pub name: &'a str,
    pub function: Option<&'a Function>,
}

impl Build<'_> {
    /// Runs `tool` on the source, saved as `file`, and on the driver if there is one.
    fn run(
        &self,
        tool: &Tool,
        file: &str,
        driver: Option<(&str, &str)>,
        flags: &[&str],
    ) -> Result<std::path::PathBuf> {
        if self.function.is_some() && !self.source.contains("solution") {
            return Err(Error::Compile(format!(
                "{} defines no function `solution`, which this judge calls; \
                 for a program that reads stdin, use --command or another --for",
                self.name
            )));
        }
        let sources: Vec<_> = [(file, self.source)].into_iter().chain(driver).collect();
        tool.build(self.workspace, &sources, flags, self.name)
    }

    fn finish(&self, program: Program) -> Program {
        Program { is_driven: self.function.is_some(), ..program }
    }

    fn script(
        &self,
        tool: Tool,
        file: &str,
        driver: Option<(&str, &str)>,
        check: &[&str],
    ) -> Result<Program> {
        let folder = self.run(&tool, file, driver, check)?;
        Ok(self
            .finish(Program::new([tool.path, folder.join(driver.map_or(file, |driver| driver.0))])))
    }

    fn python(&self) -> Result<Program> {
        let mut python = Tool::find(
            &["python3", "python"],
            "--version",
            "install Python 3 (`apt install python3`, `brew install python`)",
        )?;
        // A version manager's shim can take longer to start than a solution takes to run.
        let real = std::process::Command::new(&python.path)
            .args(["-c", "import sys; print(sys.executable)"])
            .output();
        let real = real.map(|output| String::from_utf8_lossy(&output.stdout).trim().to_string());
        python.path =
            real.ok().filter(|path| Path::new(path).is_file()).map_or(python.path, Into::into);
        let driver = self.function.map(|function| ("driver.py", function.python));
        self.script(python, "solution.py", driver, &["-m", "py_compile", "solution.py"])
    }

    pub fn javascript(&self) -> Result<Program> {
        let advice = "install Node.js (`apt install nodejs`, `brew install node`, `winget install OpenJS.NodeJS`)";
        let node = Tool::find(&["node"], "--version", advice)?;
        let driver = self.function.map(|function| ("driver.cjs", function.javascript));
        self.script(node, "solution.cjs", driver, &["--check", "solution.cjs"])
    }

    fn java(&self) -> Result<Program> {
        let advice = "install a JDK (`apt install default-jdk`, `brew install openjdk`)";
        let (javac, java) = (
            Tool::find(&["javac"], "-version", advice)?,
            Tool::find(&["java"], "-version", advice)?,
        );
        let class = if self.function.is_some() { "Solution" } else { java_main_class(self.source) };
        let file = format!("{class}.java");
        let driver = self.function.map(|function| ("Driver.java", function.java));
        let mut flags = vec!["-encoding", "UTF-8", &file];
        flags.extend(driver.map(|driver| driver.0));
        let folder = self.run(&javac, &file, driver, &flags)?;
        // A heap that starts small grows only with need, so peak memory means something.
        let mut program = Program::new([
            java.path.as_os_str(),
            "-XX:+UseSerialGC".as_ref(),
            "-Xms16m".as_ref(),
            "-XX:-UsePerfData".as_ref(),
            "-cp".as_ref(),
        ]);
        program
            .words
            .extend([folder.into(), if driver.is_some() { "Driver" } else { class }.into()]);
        Ok(self.finish(program))
    }

    fn cpp(&self) -> Result<Program> {
        let compiler = Tool::find(
            &["g++", "clang++"],
            "--version",
            "install one (`apt install g++`, `xcode-select --install`)",
        )?;
        let driver = self.function.map(|function| ("driver.cpp", function.cpp));
        let flags =
            ["-O2", "-std=c++17", "-o", "Main", driver.map_or("solution.cpp", |driver| driver.0)];
        Ok(self.finish(executable(&self.run(&compiler, "solution.cpp", driver, &flags)?)))
    }

    fn c(&self) -> Result<Program> {
        let compiler = Tool::find(
            &["cc", "gcc"],
            "--version",
            "install one (`apt install gcc`, `xcode-select --install`)",
        )?;
        Ok(self.finish(executable(&self.run(
            &compiler,
            "solution.c",
            None,
            &["-O2", "-o", "Main", "solution.c", "-lm"],
        )?)))
    }
}

/// The class to run, which also names the file: the one that judges ask for, or else the public
/// one, or else the last before `main`.
fn java_main_class(source: &str) -> &str {
    let code = source.lines().flat_map(|line| line.split("//").next());
    let words: Vec<_> = code
        .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .filter(|word| !word.is_empty())
        .collect();
    let main = words.windows(2).position(|pair| pair == ["void", "main"]).unwrap_or(words.len());
    let public = words.windows(3).find(|three| matches!(three, ["public", "class", _]));
    let judges_name = words.windows(2).find(|pair| matches!(pair, ["class", "Main" | "Solution"]));
    let last = words[..main].windows(2).rfind(|pair| pair[0] == "class");
    judges_name.or(public).or(last).and_then(|words| words.last().copied()).unwrap_or("Main")
}
