//! The languages.
//!
//! A command is a line of words. `{name}` stands for the words that the build has under that name:
//! `tool`, `flags` (the site's, the dialect's and those for debugging), `sources`, `entry` (the
//! file to run), `beside` (the user's folder), `build` (ours), and whatever a row's steps add.

use super::build::{Recipe, Step};
use super::{dotnet, jvm, native, rust, scripts};
use crate::support::suggest::unknown;
use crate::support::Result;
use std::path::Path;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The first of these that is installed is used. `advice` says how to get one.
    pub tools: &'static [&'static str],
    pub advice: &'static str,
    /// Asks the tool what it is. It is empty if that takes long.
    pub version: &'static [&'static str],
    /// What our copy of the source is called.
    pub file: &'static str,
    pub compile: &'static str,
    pub run: &'static str,
    /// Starts a server for warm runs, if there is one.
    pub warm: &'static str,
    pub debug: &'static str,
    /// Tried in order, until one compiles.
    pub dialects: &'static [Dialect],
    pub comment: &'static str,
    /// Text that shows that a source reads its input itself.
    pub reads_input: &'static [&'static str],
    /// Whether such a program is taken where a function is asked for. It reads the arguments.
    pub may_read_arguments: bool,
    /// Adds the driver, which calls a function on stdin and writes its result to `OUTPUT_PATH`.
    pub drive: Step,
    /// Follows `drive`. It deals with people's habits, and adds what the commands need.
    pub prepare: Step,
}

pub struct Dialect {
    pub flags: &'static str,
    /// What the user is told if it is the one that works.
    pub note: &'static str,
    /// Whether its complaint is the one to show, if none works and the compiler knows it.
    pub is_telling: bool,
}

const PLAIN: Dialect = Dialect { flags: "", note: "", is_telling: true };

fn nothing(_: &mut Recipe) -> Result<()> {
    Ok(())
}

const C: Language = Language {
    name: "c",
    extensions: &["c"],
    tools: &["cc", "gcc"],
    advice: "install one (`apt install gcc`, `xcode-select --install`)",
    version: &["--version"],
    file: "solution.c",
    compile: "{tool} -O2 {flags} -idirafter {beside} -MD -MF depends.d -o Main {sources} -lm",
    run: "{build}/Main{exe}",
    warm: "",
    debug: "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
    dialects: &[PLAIN],
    comment: "//",
    reads_input: &["scanf", "getchar", "stdin", "gets", "read(0"],
    may_read_arguments: true,
    drive: native::drive_c,
    prepare: native::prepare,
};

const PYTHON: Language = Language {
    name: "python",
    extensions: &["py"],
    tools: &["python3", "python"],
    advice: "install Python 3 (`apt install python3`, `brew install python`)",
    // A version manager's shim can take longer to start than a solution takes to run.
    version: &["-c", "import sys; print(sys.executable); print(sys.version)"],
    file: "solution.py",
    compile: "{tool} -I check.py {path}",
    run: "{tool} {flags} {build}/{entry}",
    warm: "{tool} {flags} {build}/judge_warm.py {build}/{entry}",
    debug: "",
    comment: "#",
    reads_input: &["input(", "stdin", "open(0", "read(0", ", input", "fileinput"],
    may_read_arguments: false,
    drive: scripts::drive_python,
    prepare: scripts::prepare_python,
    ..C
};

const JAVASCRIPT: Language = Language {
    name: "javascript",
    extensions: &["js", "cjs"],
    tools: &["node"],
    advice: "install Node.js (`apt install nodejs`, `brew install node`, `winget install OpenJS.NodeJS`)",
    version: &["--version"],
    file: "solution.cjs",
    compile: "{tool} --check {entry}",
    warm: "{tool} {flags} {build}/judge_warm.cjs {build}/{entry}",
    comment: "//",
    reads_input: &["stdin", "readFileSync", "readline"],
    drive: scripts::drive_javascript,
    prepare: scripts::prepare_javascript,
    ..PYTHON
};

const JAVA: Language = Language {
    name: "java",
    extensions: &["java"],
    tools: &["javac"],
    advice: "install a JDK (`apt install default-jdk`, `brew install openjdk`)",
    version: &["-version"],
    file: "Main.java",
    compile: "{tool} -encoding UTF-8 -d . {flags} {sources}",
    run: "{java} {flags} -cp {support}{separator}{build} {main}",
    warm: "{java} {flags} -cp {support} JudgeWarm {build} {main}",
    dialects: &[
        Dialect { flags: "-sourcepath .", ..PLAIN },
        Dialect {
            flags: "-sourcepath {root}",
            note:
                "uses classes from the files beside it, which the site will not have; copy them in",
            is_telling: false,
        },
    ],
    reads_input: &["System.in", "FileDescriptor.in"],
    drive: nothing,
    prepare: jvm::prepare_java,
    ..JAVASCRIPT
};

const CSHARP: Language = Language {
    name: "csharp",
    extensions: &["cs"],
    tools: &["dotnet"],
    advice: "install the .NET SDK (`brew install dotnet`, `winget install Microsoft.DotNet.SDK.10`) or Mono (`apt install mono-mcs`)",
    version: &["--list-sdks"],
    file: "solution.cs",
    compile: "{tool} {csc} -nologo -optimize -unsafe -out:Main.dll {references} {main} {sources}",
    run: "{tool} {build}/Main.dll",
    warm: "",
    reads_input: &["Console.Read", "Console.In", "OpenStandardInput"],
    drive: dotnet::drive,
    prepare: dotnet::prepare,
    ..JAVASCRIPT
};

pub static RUST: &Language = &LANGUAGES[0];

/// Of the rows for an extension, the first that is installed is the default.
pub static LANGUAGES: [Language; 12] = [
    Language {
        name: "rust",
        extensions: &["rs"],
        tools: &["rustc"],
        advice: "give the path of a Rust compiler with --rustc",
        file: "Main.rs",
        compile: "{tool} --edition {edition} -O {flags} Main.rs",
        debug: "-C debug-assertions=on -C overflow-checks=on",
        // What is cut from a library is found by name. If that ever cuts too much, nothing is cut.
        dialects: &[Dialect { is_telling: false, ..PLAIN }, PLAIN],
        reads_input: &["stdin", "shared_io::run", "from_raw_fd"],
        drive: rust::drive,
        prepare: rust::prepare,
        ..C
    },
    Language {
        name: "cpp",
        extensions: &["cpp", "cc", "cxx"],
        tools: &["g++", "clang++"],
        advice: "install one (`apt install g++`, `xcode-select --install`)",
        file: "solution.cpp",
        dialects: &[
            Dialect { flags: "-std=gnu++26", ..PLAIN },
            Dialect { flags: "-std=gnu++2b", ..PLAIN },
            Dialect {
                flags: "-std=gnu++2a",
                note: "compiles as C++20, and not as anything newer here",
                ..PLAIN
            },
            Dialect {
                flags: "-std=gnu++17",
                note: "compiles only as C++17 or older; choose that on the site",
                ..PLAIN
            },
            Dialect {
                flags: "-std=gnu++14",
                note: "compiles only as C++14 or older; choose that on the site",
                ..PLAIN
            },
        ],
        reads_input: &["cin", "scanf", "getchar", "stdin", "read(0"],
        may_read_arguments: false,
        drive: native::drive_cpp,
        ..C
    },
    C,
    JAVA,
    Language {
        name: "kotlin",
        extensions: &["kt"],
        tools: &["kotlinc"],
        advice: "install Kotlin (`brew install kotlin`, `snap install kotlin --classic`) and a JDK",
        version: &[],
        file: "Solution.kt",
        compile: "{tool} -nowarn -include-runtime -d Main.jar {sources}",
        run: "{java} {flags} -cp {support}{separator}{build}/Main.jar {main}",
        warm: "{java} {flags} -cp {support} JudgeWarm {build}/Main.jar {main}",
        dialects: &[PLAIN],
        reads_input: &["readLine", "readln", "System.`in`"],
        prepare: jvm::prepare_kotlin,
        ..JAVA
    },
    PYTHON,
    Language {
        name: "pypy",
        tools: &["pypy3", "pypy"],
        advice: "install PyPy (`apt install pypy3`, `brew install pypy3`)",
        ..PYTHON
    },
    JAVASCRIPT,
    Language { name: "mjs", extensions: &["mjs"], file: "solution.mjs", warm: "", ..JAVASCRIPT },
    Language {
        name: "go",
        extensions: &["go"],
        tools: &["go"],
        advice: "install Go (`apt install golang-go`, `brew install go`)",
        version: &["version"],
        file: "solution.go",
        compile: "{tool} build -o Main{exe} {sources}",
        debug: "",
        reads_input: &["os.Stdin", "fmt.Scan"],
        may_read_arguments: false,
        drive: native::drive_go,
        prepare: nothing,
        ..C
    },
    CSHARP,
    Language {
        name: "mono",
        tools: &["mcs"],
        version: &["--version"],
        compile: "{tool} -optimize -unsafe -r:System.Numerics -out:Main.exe {main} {sources}",
        run: "mono {build}/Main.exe",
        prepare: nothing,
        ..CSHARP
    },
];

impl Language {
    pub fn named(name: &str) -> Result<&'static Language> {
        let name = name.to_lowercase().replace('+', "p").replace('#', "sharp");
        let is_it = |language: &&Language| {
            language.name == name || language.extensions.contains(&name.as_str())
        };
        LANGUAGES
            .iter()
            .find(is_it)
            .ok_or_else(|| unknown("language", &name, LANGUAGES.iter().map(|it| it.name)))
    }

    /// The rows that take this file.
    pub fn of_file(path: &Path) -> impl Iterator<Item = &'static Language> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        LANGUAGES.iter().filter(move |language| language.extensions.contains(&extension.as_str()))
    }

    pub fn is_source(path: &Path) -> bool {
        Language::of_file(path).next().is_some()
    }

    /// Every extension, as ".rs, .cpp".
    pub fn all_extensions() -> String {
        let mut all: Vec<_> =
            LANGUAGES.iter().flat_map(|language| language.extensions).copied().collect();
        all.dedup();
        format!(".{}", all.join(", ."))
    }
}
