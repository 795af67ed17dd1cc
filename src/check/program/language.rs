//! What is known of a language. The languages themselves are in `languages/`.

use std::path::Path;
use std::time::Duration;

use super::syntax::{Grammar, Node, Role, Splice, Syntax};
use super::{Batching, Harms, Idioms, LANGUAGES};
use crate::check::process::Limits;
use crate::problem::Problem;

/// A compiler runs in the folder of the copy, `{source}`, and makes `{binary}` there. These are bare
/// names, as some MinGW builds cannot open a path with Korean in it.
///
/// A program runs elsewhere. In its command, `{folder}` and `{path}` are the whole paths of that
/// folder and the copy, `{start}` is the class to start, `{shortcut}` the entry's, and `{memory}`
/// the memory limit in MiB.
pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub grammar: Grammar,

    pub tool: Tool,
    /// The tool's arguments to build the program, or to check its syntax.
    pub compile: &'static [&'static str],
    pub start: Start,
    /// More arguments to `compile`, for a build that reports undefined behaviour.
    pub sanitize: Option<&'static str>,
    /// Code that works on the judge's Linux alone, and what has the same effect elsewhere.
    pub off_linux: &'static [(&'static str, &'static str)],
    pub entry: fn(&Syntax) -> Entry,
    /// A program that does nothing, which any toolchain that works can build.
    pub idle_program: &'static str,
    /// In seconds.
    pub time: Allowance,
    /// In MiB.
    pub memory: Allowance,

    /// A pattern whose groups are the error, in all that the compiler or the runtime says.
    pub error: &'static str,
    /// Whether a traceback ends, rather than starts, with the line that failed.
    pub has_innermost_frame_last: bool,
    /// The call that allows deeper recursion, where the default is too shallow for 1,000 gears.
    pub deeper_recursion: Option<&'static str>,
    /// What opens a file for reading, and for writing, by the name that it is called by.
    pub file_readers: &'static [&'static str],
    pub file_writers: &'static [&'static str],
    pub harms: Harms,
    pub prints: &'static [&'static str],
    /// A statement, less its `;`, that prints a quoted text to the stream that this one prints to.
    pub print_like: fn(Node, &str) -> String,
    /// What stands round several statements for them to count as one.
    pub group: [&'static str; 2],
    /// A statement that holds a quoted `{text}`, and does nothing.
    pub idle_statement: &'static str,
    /// An expression for the whole input as a text, read from its file.
    pub whole_input: Option<&'static str>,
    /// Names that work here, but not on any judge, or not on SWEA.
    pub refused_by_judges: &'static [&'static str],
    pub refused_by_swea: &'static [&'static str],

    /// `None` where no repair is looked for.
    pub repair: Option<(Idioms, Batching)>,
}

/// A program on PATH, by the first of its names that works, unless a variable names another.
pub struct Tool {
    pub variable: Option<&'static str>,
    pub names: &'static [&'static str],
    /// Arguments that make a launcher or a shim print the path of the real program.
    pub ask_real_path: Option<[&'static str; 2]>,
    /// Arguments that make some makes or versions of it take what the judge's does. It is given
    /// the first that it does not refuse, or else none.
    pub like_the_judges: &'static [&'static str],
}

impl Tool {
    pub const fn named(names: &'static [&'static str]) -> Self {
        Self { variable: None, names, ask_real_path: None, like_the_judges: &[] }
    }
}

/// How a built program is started.
pub enum Start {
    Binary,
    /// By the tool, with these arguments.
    Tool(&'static [&'static str]),
    /// By the program of this name that was installed with the tool.
    BesideTool(&'static str, &'static [&'static str]),
}

/// Where a program begins, and what its file must be called.
pub struct Entry {
    pub has_main: bool,
    pub file_stem: String,
    /// The class to start, and its line.
    pub class: Option<(String, usize)>,
    /// The package that the class is in, and its line.
    pub package: Option<(String, usize)>,
    /// An argument that starts this program sooner, and that it cannot notice.
    pub shortcut: Option<&'static str>,
    /// What the copy needs in order to do as it would on the judge.
    pub splices: Vec<Splice>,
    /// A file to put beside the copy, and its text.
    pub extra: Option<(&'static str, &'static str)>,
}

impl Entry {
    /// For a language that starts at a function called `main`.
    pub fn of_main_function(syntax: &Syntax) -> Self {
        // A macro, or text that does not parse, can hide the definition but not the name.
        Self::plain(syntax.root().mentions(&["main"]))
    }

    /// For a language that starts at the top: it has no entry if it only defines functions.
    pub fn of_script(syntax: &Syntax) -> Self {
        let functions = syntax.all(Role::Function);
        let is_outside = |call: &Node| call.enclosing(Role::Function).is_none();
        let name_of = |function: &Node<'_>| {
            let named = function.name().or_else(|| function.parent()?.field("name"));
            named.map(|name| name.text().to_owned())
        };
        let names: Vec<String> = functions.iter().filter_map(name_of).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let mut calls = syntax.all(Role::Call).into_iter().filter(is_outside);
        let is_started =
            calls.any(|call| call.mentions(&names) || !call.all(Role::Function).is_empty());
        Self::plain(names.is_empty() || is_started)
    }

    pub fn plain(has_main: bool) -> Self {
        Self {
            has_main,
            file_stem: "main".into(),
            class: None,
            package: None,
            shortcut: None,
            splices: Vec::new(),
            extra: None,
        }
    }
}

/// The judge's limit is multiplied by the first number, and the second is added.
#[derive(Clone, Copy)]
pub struct Allowance(pub u64, pub u64);

impl Allowance {
    pub const NONE: Self = Self(1, 0);

    const fn on(self, limit: u64) -> u64 {
        limit * self.0 + self.1
    }
}

/// What the judge gives a run. A command has no language, and so no allowance.
pub fn judges_limits(problem: Problem, language: Option<&Language>) -> Limits {
    let (seconds, mib) = problem.judge_resources();
    let (time, memory) = language
        .map_or((Allowance::NONE, Allowance::NONE), |language| (language.time, language.memory));
    Limits {
        time: Duration::from_secs(time.on(seconds)),
        memory_mib: memory.on(mib),
        output_mib: 1,
    }
}

/// Whether this extension or label is of a language that learners use, and that we cannot build.
pub fn is_other_language(name: &str) -> bool {
    let known = "kt kotlin swift go golang cs csharp c# ts typescript rb ruby scala dart php lua \
        pl perl hs haskell ml ocaml fs r jl julia pas nim zig exs erl clj groovy vb f90";
    known.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}

impl Language {
    /// As a fence or a kernel calls it, with or without a version.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.to_ascii_lowercase();
        let extension = match name.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
            "python" | "ipython" | "pypy" => "py",
            "javascript" | "jsx" | "node" => "js",
            "rust" => "rs",
            other => other,
        };
        LANGUAGES.into_iter().find(|language| language.extensions.contains(&extension))
    }

    /// The language of a file, and its extension as that language's tools want it.
    pub fn of_path(path: &Path) -> Option<(&'static Self, &'static str)> {
        let extension = path.extension()?;
        LANGUAGES.iter().find_map(|&language| {
            let known =
                language.extensions.iter().find(|&&known| extension.eq_ignore_ascii_case(known));
            Some((language, *known?))
        })
    }

    /// Whether a start costs so much that a harness is worth building for one version.
    pub const fn starts_slowly(&self) -> bool {
        !matches!(self.start, Start::Binary)
    }

    pub fn parse(&self, text: impl Into<String>) -> Syntax {
        Syntax::parse(&self.grammar, text.into())
    }

    /// What makes a text behave away from Linux as it would on the judge.
    pub fn splices_off_linux(&self, syntax: &Syntax) -> Vec<Splice> {
        let mut splices = Vec::new();
        for node in syntax.root().walk().into_iter().filter(|node| node.text().len() < 40) {
            let code = node.text().replace(['\'', '`'], "\"").replace(' ', "");
            let known = self.off_linux.iter().find(|(old, _)| old.eq_ignore_ascii_case(&code));
            splices.extend(known.map(|&(_, new)| node.replaced_by(new)));
        }
        splices
    }
}
