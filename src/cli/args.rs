//! The command line. Doc comments here are the English text of `--help`.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::cases::Shape;
use crate::check::Step;
use crate::check::source::is_note;
use crate::explain::Format;
use crate::messages::Lang;
use crate::problem::{LONGEST_TRAIN, Problem};
use crate::solutions::{PROGRAMS, Parts, WrittenIn};
use crate::solve::Method;

/// Solve, explain and check the magnetic gear puzzle (Baekjoon 14891 and 15662, SWEA 4013)
#[derive(Parser)]
#[command(
    version,
    bin_name = "cogwheel",
    after_help = "\
Examples:
  cogwheel code starter > mine.py
  cogwheel check mine.py
  cogwheel explain input.txt -o replay.html

Exit codes: 0 done, 1 a solution failed, 2 the job could not be done"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Language of explanations and messages [default: from the locale]
    #[arg(long, global = true, display_order = 100, value_parser = one_of([("ko", Lang::Ko), ("en", Lang::En)]))]
    pub lang: Option<Lang>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the answer that the judge expects
    #[command(
        after_help = "Examples:\n  cogwheel solve input.txt\n  cogwheel solve --strict --method bfs < input.txt"
    )]
    Solve(Solve),
    /// Show every move: as text, JSON, a picture, or a page that replays it
    #[command(after_help = "\
Examples:
  cogwheel explain input.txt --method bfs
  cogwheel explain input.txt --case 2 -o replay.html")]
    Explain(Explain),
    /// Find the input that breaks a program, the step that is wrong, and the line
    #[command(after_help = "\
Examples:
  cogwheel check mine.py
  cogwheel check mine.py --watch
  cogwheel check mine.py --input my.txt
  cogwheel check study/ --report report.html
  cogwheel check --problem boj-15662 -- ./mine.exe

On Linux and macOS, a source is kept away from your files and the network where the system allows it.
On Windows, and after --, the program runs with your rights.")]
    Check(Check),
    /// Print a file to start from, or a solution that is ready to submit
    #[command(after_help = "\
Examples:
  cogwheel code starter > mine.py
  cogwheel code --step turning
  cogwheel code bfs --in java --problem swea-4013")]
    Code(Code),
    /// Export the test suite, or print one input made from a seed
    #[command(after_help = "\
Examples:
  cogwheel gen --out cases --problem swea-4013
  cogwheel gen --seed 7 --gears 100000 --moves 100000 --shape locked")]
    Gen(Gen),
    /// Print a tab-completion script for a shell
    #[command(after_help = "Example:\n  source <(cogwheel completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args, Default, PartialEq, Eq)]
pub struct InputFile {
    /// The input; standard input if absent or -
    pub file: Option<PathBuf>,
    /// The input's format [default: told from its shape]
    #[arg(long, value_parser = problem())]
    pub problem: Option<Problem>,
}

#[derive(Args, Default, PartialEq, Eq)]
pub struct Solve {
    #[command(flatten)]
    pub input: InputFile,
    /// The fastest way (auto), or one of the ways the puzzle is taught
    #[arg(long, default_value = "auto", value_parser = method())]
    pub method: Method,
    /// Accept only the exact bytes and sizes that the judge could send
    #[arg(long)]
    pub strict: bool,
}

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    pub input: InputFile,
    /// Add this method's own working to the text
    #[arg(long, default_value = "auto", value_parser = method())]
    pub method: Method,
    /// Only this case, counted from 1 [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub case: Option<u64>,
    /// Only moves A to B, counted from 1 [default: all]
    #[arg(long, value_name = "A-B", value_parser = move_range)]
    pub moves: Option<RangeInclusive<u64>>,
    /// What to make [default: told from the extension of -o, or else text]
    #[arg(long, value_parser = one_of(Format::ALL.map(|format| (format.name(), format))))]
    pub format: Option<Format>,
    /// Write to this file; an existing one is replaced only if cogwheel wrote it
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Check {
    /// Sources (C, C++, Java, Python, JavaScript, Rust), .md notes, notebooks, and folders of them
    #[arg(value_name = "PATH", required_unless_present = "command", conflicts_with = "command")]
    pub paths: Vec<PathBuf>,
    /// Any other program, with its arguments, run in the current folder
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// The problem solved [default: the last 14891, 15662 or 4013 in the path, or else a guess]
    #[arg(long, value_parser = problem())]
    pub problem: Option<Problem>,
    /// CPU time for a run [default: the judge's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Memory for a run [default: the judge's, with the language's allowance]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    pub memory_limit: Option<u64>,
    /// Also run this many random inputs
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub extra: u64,
    /// The seed of the --extra inputs
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Also run the NAME.in and NAME.out pairs in this folder
    #[arg(long, value_name = "DIR")]
    pub tests: Option<PathBuf>,
    /// Judge on this input alone, and show where the gears go wrong; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["tests", "extra"])]
    pub input: Option<PathBuf>,
    /// Time to look for a repair [default: 30 for one source; 0, off, for several]
    #[arg(long, value_name = "SECONDS", value_parser = seconds_or_zero)]
    pub repair: Option<Duration>,
    /// In a folder, judge every source, whether or not it looks like this puzzle
    #[arg(long)]
    pub all: bool,
    /// Run a folder's sources even where they cannot be confined
    #[arg(long)]
    pub trust: bool,
    /// Programs to run at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1024))]
    pub jobs: Option<usize>,
    /// Show everything: every cause, the traceback, your prints and the right moves
    #[arg(short, long)]
    pub verbose: bool,
    /// Give the causes and their lines, but not the change that mends them
    #[arg(long)]
    pub no_spoiler: bool,
    /// Judge one source again on every save
    #[arg(short, long, conflicts_with = "command")]
    pub watch: bool,
    /// Print the findings as JSON
    #[arg(long)]
    pub json: bool,
    /// Also write a page (FILE.html) or a table (FILE.md); give it twice for both
    #[arg(long, value_name = "FILE", value_parser = page_name)]
    pub report: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Code {
    /// The starter, or one of the ways the puzzle is taught; without one, they are listed
    #[arg(value_parser = one_of(PROGRAMS.map(|program| (program.name, program))))]
    pub method: Option<Parts>,
    /// Print only this step of the plain solution, which fits the starter
    #[arg(long, conflicts_with = "method", value_parser = one_of(Step::ALL.map(|step| (step.id(), step))))]
    pub step: Option<Step>,
    /// The problem whose input and output it is written for
    #[arg(long, default_value = "boj-14891", value_parser = problem())]
    pub problem: Problem,
    /// The programming language
    #[arg(long = "in", value_name = "LANGUAGE", default_value = "python", value_parser = written_in())]
    pub written_in: WrittenIn,
}

const SEEDED: [&str; 4] = ["seed", "gears", "moves", "shape"];

#[derive(Args)]
pub struct Gen {
    /// Write the suite that `check` runs into this folder, as NAME.in and NAME.out
    #[arg(long, value_name = "DIR", required_unless_present = "seed", conflicts_with_all = SEEDED)]
    pub out: Option<PathBuf>,
    /// Print one input; a seed always gives the same bytes
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The format [default: boj-14891, or boj-15662 if --gears is not 4]
    #[arg(long, value_parser = problem())]
    pub problem: Option<Problem>,
    /// The number of gears [default: the judge's most]
    #[arg(long, value_name = "T", value_parser = RangedU64ValueParser::<usize>::new().range(1..=LONGEST_TRAIN))]
    pub gears: Option<usize>,
    /// The number of moves [default: the judge's most]
    #[arg(long, value_name = "K")]
    pub moves: Option<u64>,
    /// locked: every move turns every gear; drift: one gear goes far one way, then back
    #[arg(long, default_value = "random", value_parser = shape())]
    pub shape: Shape,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 3600")
}

fn move_range(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (first, last) = text.split_once(['-', '~', '～', '–']).unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("give the first and the last move, as in 3-7"),
    }
}

fn seconds_or_zero(text: &str) -> Result<Duration, &'static str> {
    if text.parse() == Ok(0.0) { Ok(Duration::ZERO) } else { seconds(text) }
}

/// In `--report a.py b.py`, the first source must not be taken for the page and overwritten.
fn page_name(name: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(name);
    let is_known = Format::of_path(&path) == Some(Format::Html) || is_note(&path);
    is_known.then_some(path).ok_or("the report's name must end in .html or .md")
}

fn problem() -> impl TypedValueParser<Value = Problem> {
    let ids = Problem::ALL.map(|problem| PossibleValue::new(problem.id()).alias(problem.number()));
    PossibleValuesParser::new(ids.into_iter().chain(["codetree".into()]))
        .try_map(|name| Problem::of_number(&name).map_or_else(|| name.parse(), Ok))
}

fn shape() -> impl TypedValueParser<Value = Shape> {
    one_of([("random", Shape::Random), ("locked", Shape::Locked), ("drift", Shape::Drift)])
}

fn method() -> impl TypedValueParser<Value = Method> {
    one_of([
        ("auto", Method::Auto),
        ("bfs", Method::Bfs),
        ("recursive", Method::Recursive),
        ("list", Method::List),
        ("ring", Method::Ring),
        ("sweep", Method::Sweep),
    ])
}

fn written_in() -> impl TypedValueParser<Value = WrittenIn> {
    one_of(WrittenIn::ALL.map(|language| (language.id(), language)))
}

/// Names for the values of a type, which can then stay free of the command line.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<_> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).map(move |chosen| {
        choices.iter().find(|(name, _)| *name == chosen).expect("a possible value").1
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_solve_is_parsed_as_the_default_that_stands_in_for_it() {
        let parsed = Cli::parse_from(["cogwheel", "solve"]).command;
        assert!(matches!(parsed, Some(Command::Solve(solve)) if solve == Solve::default()));
    }
}
