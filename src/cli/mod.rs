//! Arguments and wiring. Results go to stdout, and everything else to stderr.

mod args;
mod check;
mod code;
mod explain;
mod generate;
mod korean;
mod output;
mod progress;
mod request;
mod solve;
mod watch;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::process::{self, ExitCode};

use anstyle::Style;
use clap::{CommandFactory, Parser};

use crate::messages::terminal::{BAD, NOTABLE, paint, printable};
use crate::messages::{Lang, say};
use crate::problem::InputError;
use args::{Cli, Command, InputFile};

/// The job could not be done.
const TROUBLE: u8 = 2;

/// Why a command stopped early.
enum Stop {
    /// Already in the user's language.
    Because(String),
    Stdout(io::Error),
}

impl Stop {
    fn cannot_write(lang: Lang, path: &Path, cause: &io::Error) -> Self {
        let cause = lang.io_error(cause);
        Self::Because(say!(lang, "cannot-write", path = path.display(), cause = cause))
    }
}

/// Runs the command that the process's arguments ask for.
pub fn main() -> ExitCode {
    // Windows shells leave `*.py` to the program.
    let mut words: Vec<OsString> = wild::args_os().collect();
    // The `help` that clap makes takes no options.
    let is_lang = |word: &OsString| word.to_string_lossy().starts_with("--lang");
    if words.get(1).is_some_and(|word| word == "help") && words.iter().any(is_lang) {
        words.remove(1);
        words.push("--help".into());
    }
    // With no option to read, making the parser would take longer than solving.
    let cli = if words.get(1..).is_some_and(|rest| rest == ["solve"]) {
        Cli { command: Some(Command::Solve(args::Solve::default())), lang: None }
    } else {
        Cli::try_parse_from(&words).unwrap_or_else(|error| exit_with_help(&error, &words))
    };
    let lang = cli.lang.unwrap_or_else(Lang::of_locale);
    let done = |()| ExitCode::SUCCESS;
    let outcome = match cli.command {
        None if io::stdin().is_terminal() => {
            let mut command = if lang == Lang::Ko { korean::command() } else { Cli::command() };
            command.print_help().map(done).map_err(Stop::Stdout)
        }
        None => solve::run(&args::Solve::default(), lang).map(done),
        Some(Command::Solve(args)) => solve::run(&args, lang).map(done),
        Some(Command::Explain(args)) => explain::run(&args, lang).map(done),
        Some(Command::Check(args)) => check::run(&args, lang),
        Some(Command::Code(args)) => code::run(&args, lang).map(done),
        Some(Command::Gen(args)) => generate::run(&args, lang).map(done),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "cogwheel", &mut script);
            io::stdout().write_all(&script).map(done).map_err(Stop::Stdout)
        }
    };
    let message = match outcome {
        Ok(code) => return code,
        Err(Stop::Stdout(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Stop::Stdout(error)) => {
            say!(lang, "cannot-write", path = "stdout", cause = lang.io_error(&error))
        }
        Err(Stop::Because(message)) => message,
    };
    complain(lang, &message);
    ExitCode::from(TROUBLE)
}

/// For `--help`, `--version` and usage errors. Only they pay for the Korean help.
fn exit_with_help(error: &clap::Error, words: &[OsString]) -> ! {
    let options: Vec<_> =
        words.iter().take_while(|&word| word != "--").map(|word| word.to_string_lossy()).collect();
    let asks_for = |code: &str| {
        format!("{} ", options.join(" "))
            .replace("--lang=", "--lang ")
            .contains(&format!(" --lang {code} "))
    };
    if asks_for("en") || !asks_for("ko") && Lang::of_locale() == Lang::En {
        error.exit();
    }
    if let Some(message) = korean::usage_error(error) {
        complain(Lang::Ko, &message);
        process::exit(TROUBLE.into());
    }
    match korean::command().try_get_matches_from(words) {
        Err(translated) => translated.exit(),
        Ok(_) => error.exit(),
    }
}

fn complain(lang: Lang, message: &str) {
    tell(BAD, &say!(lang, "error"), message);
}

fn note(lang: Lang, message: &str) {
    tell(NOTABLE, &say!(lang, "note"), message);
}

fn tell(style: Style, label: &str, message: &str) {
    // If stderr is gone too, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{}: {}", paint(style, label), printable(message));
}

impl InputFile {
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != "-")
    }

    fn open(&self, lang: Lang) -> Result<Box<dyn Read>, Stop> {
        if let Some(path) = self.path() {
            let unreadable = |error| Stop::Because(lang.cannot_read(path, &error));
            return Ok(Box::new(File::open(path).map_err(unreadable)?));
        }
        if io::stdin().is_terminal() {
            let key = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
            note(lang, &say!(lang, "end-of-input", key = key));
        }
        Ok(Box::new(io::stdin().lock()))
    }

    fn blame(&self, lang: Lang, error: &InputError) -> Stop {
        let file = self.path().map(|path| format!("{}: ", path.display())).unwrap_or_default();
        Stop::Because(file + &lang.input_error(error))
    }
}
