//! The languages, a row each, with the settings and allowances that Baekjoon gives them.

use std::path::Path;

/// In commands, `{source}` is the copied file, `{binary}` the executable, `{class}` Java's main
/// class, and `{memory}` the memory limit in MiB.
pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// Builds the program, or checks its syntax.
    pub compile: (Tool, &'static str),
    /// `None` where the binary runs by itself.
    pub run: Option<(Tool, &'static str)>,
    /// Extra arguments to `compile` that build the program with sanitizers.
    pub sanitize: Option<&'static str>,
    pub line_comment: &'static str,
    /// In seconds.
    pub time: Allowance,
    /// In MiB.
    pub memory: Allowance,
}

/// A program on PATH, by the first of its names that is there, unless a variable names another.
#[derive(Clone, Copy)]
pub struct Tool {
    pub variable: Option<&'static str>,
    pub names: &'static [&'static str],
}

/// The judge's limit is multiplied by the first number, and the second is added.
#[derive(Clone, Copy)]
pub struct Allowance(pub u64, pub u64);

impl Allowance {
    pub const NONE: Self = Self(1, 0);

    pub const fn on(self, limit: u64) -> u64 {
        limit * self.0 + self.1
    }
}

const fn tool(names: &'static [&'static str]) -> Tool {
    Tool { variable: None, names }
}

/// On Windows, `python3` is usually a stub that opens the Store.
const PYTHON: Tool =
    tool(if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] });
const NODE: Tool = tool(&["node", "nodejs"]);

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    compile: (
        Tool { variable: Some("CC"), names: &["gcc", "cc", "clang"] },
        "-O2 -Wall -std=gnu99 -DONLINE_JUDGE -DBOJ {source} -o {binary} -lm",
    ),
    run: None,
    sanitize: Some("-O0 -g -w -fsanitize=address,undefined -fno-sanitize-recover=all"),
    line_comment: "//",
    time: Allowance::NONE,
    memory: Allowance::NONE,
};

pub const LANGUAGES: &[Language] = &[
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        compile: (
            Tool { variable: Some("CXX"), names: &["g++", "c++", "clang++"] },
            "-O2 -Wall -std=gnu++17 -DONLINE_JUDGE -DBOJ {source} -o {binary} -lm",
        ),
        ..C
    },
    Language {
        name: "Java",
        extensions: &["java"],
        compile: (tool(&["javac"]), "-encoding UTF-8 -J-Dfile.encoding=UTF-8 -d . {source}"),
        run: Some((
            tool(&["java"]),
            "-Xss512m -Xmx{memory}m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 \
             -DONLINE_JUDGE=1 -cp . {class}",
        )),
        sanitize: None,
        line_comment: "//",
        time: Allowance(2, 1),
        memory: Allowance(2, 16),
    },
    Language {
        name: "Python",
        extensions: &["py"],
        compile: (PYTHON, "-W ignore -m py_compile {source}"),
        run: Some((PYTHON, "-W ignore {source}")),
        sanitize: None,
        line_comment: "#",
        time: Allowance(3, 2),
        memory: Allowance(2, 32),
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        compile: (NODE, "--check {source}"),
        run: Some((NODE, "--stack-size=65536 {source}")),
        sanitize: None,
        line_comment: "//",
        time: Allowance(3, 2),
        memory: Allowance(2, 0),
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        compile: (tool(&["rustc"]), "-O --edition 2021 {source} -o {binary}"),
        run: None,
        sanitize: None,
        line_comment: "//",
        time: Allowance::NONE,
        memory: Allowance::NONE,
    },
];

/// The language of a file, and its extension as that language's tools want it.
pub fn of_path(path: &Path) -> Option<(&'static Language, &'static str)> {
    let extension = path.extension()?;
    LANGUAGES.iter().find_map(|language| {
        let known =
            language.extensions.iter().find(|&&known| extension.eq_ignore_ascii_case(known));
        Some((language, *known?))
    })
}
