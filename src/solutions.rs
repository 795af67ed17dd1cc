//! The starter and the taught solutions, put together from the parts in `solutions/`.
//!
//! As in noweb, a line `<<name>>=` begins a part, and a line `<<name>>` stands for it. A part is
//! looked for in the program's own file, then in the problem's, and then in the shared one.

use crate::check::Step;
use crate::messages::Lang;
use crate::problem::Problem;

#[derive(Clone, Copy)]
pub enum WrittenIn {
    Python,
    Java,
    Cpp,
}

impl WrittenIn {
    pub const ALL: [Self; 3] = [Self::Python, Self::Java, Self::Cpp];

    pub const fn id(self) -> &'static str {
        ["python", "java", "cpp"][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["Python", "Java", "C++"][self as usize]
    }
}

/// A file of parts, in each language.
#[derive(Clone, Copy)]
pub struct Parts {
    pub name: &'static str,
    texts: [&'static str; 3],
}

macro_rules! parts {
    ($name:literal) => {
        Parts {
            name: $name,
            texts: [
                include_str!(concat!("../solutions/python/", $name, ".nw")),
                include_str!(concat!("../solutions/java/", $name, ".nw")),
                include_str!(concat!("../solutions/cpp/", $name, ".nw")),
            ],
        }
    };
}

pub const STARTER: Parts = parts!("starter");
/// The starter with its four steps written.
const PLAIN: Parts = parts!("plain");
pub const PROGRAMS: [Parts; 7] = [
    STARTER,
    PLAIN,
    parts!("list"),
    parts!("ring"),
    parts!("recursive"),
    parts!("bfs"),
    parts!("sweep"),
];

/// An English comment, a tab, and the same in Korean, on each line.
const KOREAN_COMMENTS: &str = include_str!("../solutions/comments.ko.tsv");

/// One of [`PROGRAMS`] as a whole file, with its comments in `lang`.
pub fn program(method: Parts, problem: Problem, written_in: WrittenIn, lang: Lang) -> String {
    compose("program", method, problem, written_in, lang)
}

/// The function that does one step of the plain solution. It fits the starter.
pub fn step(step: Step, problem: Problem, written_in: WrittenIn, lang: Lang) -> String {
    compose(step.id(), PLAIN, problem, written_in, lang)
}

fn compose(
    name: &str,
    method: Parts,
    problem: Problem,
    written_in: WrittenIn,
    lang: Lang,
) -> String {
    let of_problem = match problem {
        Problem::Boj14891 => parts!("boj-14891"),
        Problem::Boj15662 => parts!("boj-15662"),
        Problem::Swea4013 => parts!("swea-4013"),
    };
    let files =
        [method, of_problem, parts!("shared")].map(|parts| parts.texts[written_in as usize]);
    let mut text = expand(name, &files.join("\n")).join("\n") + "\n";
    if lang == Lang::Ko {
        for (english, korean) in KOREAN_COMMENTS.lines().filter_map(|line| line.split_once('\t')) {
            text = text.replace(english, korean);
        }
    }
    text
}

/// The lines of the first part that has this name, with the parts that it names filled in.
fn expand(name: &str, parts: &str) -> Vec<String> {
    let (_, rest) = parts.split_once(&format!("<<{name}>>=")).expect("every part is defined");
    let mut lines = Vec::new();
    for line in rest.lines().skip(1).take_while(|line| !line.ends_with(">>=")) {
        if let Some((indent, inner)) =
            line.strip_suffix(">>").and_then(|rest| rest.split_once("<<"))
        {
            let indented = |line| format!("{indent}{line}").trim_end().to_owned();
            lines.extend(expand(inner, parts).into_iter().map(indented));
        } else {
            lines.push(line.to_owned());
        }
    }
    while lines.pop_if(|line| line.is_empty()).is_some() {}
    lines
}
