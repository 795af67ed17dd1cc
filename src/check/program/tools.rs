//! Finding a language's tool on this machine.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, path};

use super::language::Tool;
use crate::check::process::{self, End, Limits};

pub const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_mins(1), memory_mib: 4096, output_mib: 8 };

/// A program, and any arguments that came with it, as in `CC="ccache gcc"`.
#[derive(Clone, PartialEq, Eq)]
pub struct Found {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// One of [`Tool::like_the_judges`], or nothing.
    pub like_the_judges: &'static str,
}

impl Tool {
    /// What it is called, for a message.
    pub fn name(&self) -> String {
        self.chosen().unwrap_or_else(|| self.names[0].into())
    }

    /// Everything that could be it, best first. Some may be stubs that only offer to install it.
    pub fn candidates(&self) -> impl Iterator<Item = Found> {
        self.installed().into_iter().flat_map(|found| {
            let found = self.see_through(found);
            let choices = self.like_the_judges.iter().chain(&[""]);
            choices.map(move |&like_the_judges| Found { like_the_judges, ..found.clone() })
        })
    }

    fn installed(&self) -> Vec<Found> {
        let alone = |program| Found { program, arguments: Vec::new(), like_the_judges: "" };
        let Some(chosen) = self.chosen() else {
            return self.names.iter().flat_map(|name| on_path(name)).map(alone).collect();
        };
        let with_arguments = || {
            let mut words = chosen.split_whitespace();
            let program = on_path(words.next()?).next()?;
            Some(Found { arguments: words.map(OsString::from).collect(), ..alone(program) })
        };
        on_path(&chosen).next().map(alone).or_else(with_arguments).into_iter().collect()
    }

    /// The program behind a launcher or a shim, as seen from the user's folder.
    fn see_through(&self, found: Found) -> Found {
        let ask = |question| {
            let mut command = Command::new(&found.program);
            command.args(question).env("PYTHONUTF8", "1").stdin(Stdio::null());
            let run = process::run(command, TOOL_LIMITS, &|| false).ok()?;
            let program = PathBuf::from(run.stdout.trim());
            (run.end == End::Finished && program.is_file()).then_some(program)
        };
        match self.ask_real_path.and_then(ask) {
            Some(program) => Found { program, ..found },
            None => found,
        }
    }

    fn chosen(&self) -> Option<String> {
        env::var(self.variable?).ok().filter(|value| !value.trim().is_empty())
    }
}

impl Found {
    /// The program of this name from the same installation, or else from PATH.
    pub fn sibling(&self, name: &str) -> Option<PathBuf> {
        self.beside(name).or_else(|| on_path(name).next())
    }

    pub fn beside(&self, name: &str) -> Option<PathBuf> {
        let is_link = self.program.is_symlink();
        let real = if is_link { self.program.canonicalize().ok()? } else { self.program.clone() };
        let beside = real.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX));
        beside.is_file().then_some(beside)
    }
}

fn on_path(name: &str) -> impl Iterator<Item = PathBuf> {
    which::which_all(name).into_iter().flatten().filter_map(|found| path::absolute(found).ok())
}
