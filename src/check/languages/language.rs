//! What is known of a language.

use std::path::Path;
use std::time::Duration;

use regex::Regex;

use super::{Batching, Harms, Idioms, LANGUAGES, Profile, Variant};
use crate::check::host::Limits;
use crate::check::syntax::{Grammar, Node, Role, Splice, Syntax};
use crate::problem::Problem;
use crate::solutions::WrittenIn;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// What else a note's fence or a notebook's kernel may call it.
    pub labels: &'static [&'static str],
    /// That of the taught solutions which is nearest to it.
    pub taught_in: WrittenIn,
    pub grammar: Grammar,
    pub entry: fn(&Syntax) -> Entry,
    pub commands: Commands,
    pub judge: JudgesRules,
    pub errors: Errors,
    pub io: Io,
    pub harms: Harms,
    /// The copy of a text that logs what it does.
    pub recorded: Option<fn(&Syntax) -> Variant>,
    /// `None` where there is no harness, and no repair is looked for.
    pub repair: Option<(Idioms, Batching)>,
}

/// A compiler runs in the folder of the copy, `{source}`, and makes `{binary}` there. These are bare
/// names, as some MinGW builds cannot open a path with Korean in it.
///
/// A program runs elsewhere. In its command, `{folder}` and `{path}` are the whole paths of that
/// folder and the copy, `{start}` is the entry's `start_with`, and `{memory}` the limit in MiB.
pub struct Commands {
    pub tool: Tool,
    /// The tool's arguments to build the program, or to check its syntax.
    pub compile: &'static [&'static str],
    pub start: Start,
    /// More arguments to `compile`, for the profiles other than the judge's.
    pub profiles: &'static [(Profile, &'static str)],
    pub headers: fn(&Syntax) -> Headers,
    /// Code that works on the judge's Linux alone, and what has the same effect elsewhere.
    pub off_linux: &'static [(&'static str, &'static str)],
    /// A program that does nothing, which any toolchain that works can build and run.
    pub idle_program: &'static str,
}

impl Commands {
    pub fn flags_of(&self, profile: Profile) -> Option<&'static str> {
        self.profiles.iter().find(|(known, _)| *known == profile).map(|(_, flags)| *flags)
    }
}

/// Reading them takes most of a C++ compile.
#[derive(Default)]
pub struct Headers {
    /// The includes that a text opens with, each on its own line's number.
    pub opening: String,
    /// Fewer of them, and what makes a copy read only those. It may then not compile at all.
    pub shortcut: Option<(String, Variant)>,
}

/// A program on PATH, by the first of its names that works, unless a variable names another.
pub struct Tool {
    pub variable: Option<&'static str>,
    pub names: &'static [&'static str],
    /// Arguments that make a launcher or a shim print the real program, or where it is installed.
    pub ask_paths: &'static [&'static str],
    /// Arguments that make some makes or versions of it take what the judge's does. It is given
    /// the first that it does not refuse, or else none.
    pub like_the_judges: &'static [&'static str],
}

impl Tool {
    pub const fn named(names: &'static [&'static str]) -> Self {
        Self { variable: None, names, ask_paths: &[], like_the_judges: &[] }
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

pub struct JudgesRules {
    /// The limit in seconds is multiplied by the first number, and the second is added.
    pub time: [u64; 2],
    /// The same in MiB.
    pub memory: [u64; 2],
    /// Names that work here, but not on any judge, or not on SWEA.
    pub refused: &'static [&'static str],
    pub refused_by_swea: &'static [&'static str],
    /// An error of another compiler's, for code that the judge's compiles.
    pub allows: Option<&'static str>,
    /// Whether the tool is held to a version of the language that is older than its own.
    pub has_older_version: bool,
}

impl JudgesRules {
    pub const PLAIN: Self = Self {
        time: [1, 0],
        memory: [1, 0],
        refused: &[],
        refused_by_swea: &[],
        allows: None,
        has_older_version: false,
    };

    pub fn limits(&self, problem: Problem) -> Limits {
        let (seconds, mib) = problem.judge_resources();
        let time = Duration::from_secs(seconds * self.time[0] + self.time[1]);
        Limits::new(time, mib * self.memory[0] + self.memory[1])
    }
}

/// How to read what the compiler and the runtime say.
pub struct Errors {
    /// A pattern whose groups are the error.
    pub pattern: &'static str,
    /// A pattern whose group is a module, a header or a class that is not found.
    pub missing_module: &'static str,
    /// Whether a traceback ends, rather than starts, with the line that failed.
    pub has_innermost_frame_last: bool,
    pub out_of_memory: &'static str,
    pub stack_overflow: &'static str,
    /// The call that allows deeper recursion, where the default is too shallow for 1,000 gears.
    pub deeper_recursion: Option<&'static str>,
    /// For the errors whose own words tell a beginner little: the advice's name, and a pattern.
    pub hints: &'static [(&'static str, &'static str)],
}

impl Errors {
    pub fn hints_for(&self, said: &str) -> impl Iterator<Item = &'static str> {
        let fits = |pattern| Regex::new(pattern).expect("a valid pattern").is_match(said);
        self.hints.iter().filter(move |(_, pattern)| fits(pattern)).map(|(hint, _)| *hint)
    }
}

/// How a program reads and prints, and how a copy is made to do otherwise.
pub struct Io {
    /// A statement with one of these words in it reads the input.
    pub reads: &'static [&'static str],
    pub prints: &'static [&'static str],
    /// What opens a file for reading, and for writing, by the name that it is called by.
    pub file_readers: &'static [&'static str],
    pub file_writers: &'static [&'static str],
    /// A statement, less its `;`, that prints a quoted text to the stream that this one prints to.
    pub print_like: fn(Node, &str) -> String,
    /// What stands round several statements for them to count as one.
    pub group: [&'static str; 2],
    /// A statement that holds a quoted `{text}`, and does nothing.
    pub idle_statement: &'static str,
    /// An expression for all of a `{file}`, or of standard input if that is 0, as a text.
    pub read_all: Option<&'static str>,
    /// False and true.
    pub booleans: [&'static str; 2],
}

/// Where a program begins, and what its file must be called.
pub struct Entry {
    pub has_main: bool,
    pub file_stem: String,
    /// The class to start, and its line.
    pub class: Option<(String, usize)>,
    /// The line that puts the class in a package.
    pub package_line: Option<usize>,
    /// An argument for the runtime.
    pub start_with: String,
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
        let functions = syntax.all(Role::Function).into_iter();
        let names = functions
            .filter_map(|function| function.name().or_else(|| function.parent()?.field("name")));
        let names: Vec<&str> = names.map(Node::text).collect();
        let is_outside = |call: &Node| call.enclosing(Role::Function).is_none();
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
            package_line: None,
            start_with: String::new(),
            splices: Vec::new(),
            extra: None,
        }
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
        let name = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        LANGUAGES
            .into_iter()
            .find(|language| language.extensions.contains(&name) || language.labels.contains(&name))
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

    /// Whether a start costs so much more than a run that a harness saves time.
    pub const fn starts_slowly(&self) -> bool {
        !matches!(self.commands.start, Start::Binary)
    }

    pub fn parse(&self, text: impl Into<String>) -> Syntax {
        Syntax::parse(&self.grammar, text.into())
    }

    /// The text that behaves away from Linux as this one would on the judge.
    pub fn off_linux(&self, text: &str) -> String {
        let (syntax, mut splices) = (self.parse(text), Vec::new());
        for node in syntax.root().walk().into_iter().filter(|node| node.text().len() < 40) {
            let code = node.text().replace(['\'', '`'], "\"").replace(' ', "");
            let mut known = self.commands.off_linux.iter();
            let known = known.find(|(old, _)| old.eq_ignore_ascii_case(&code));
            splices.extend(known.map(|&(_, new)| node.replaced_by(new)));
        }
        syntax.spliced(&splices)
    }
}
