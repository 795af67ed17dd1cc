//! Finding a language's tool on this machine.

use std::env;
use std::ffi::OsString;
use std::path::{self, PathBuf};
use std::process::{Command, Stdio};

use super::process::Supervisor;
use crate::check::host::End;
use crate::check::languages::Tool;

/// A program, and any arguments that came with it, as in `CC="ccache gcc"`.
#[derive(Clone)]
pub struct Found {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// The programs and the places of installation that it needs.
    pub paths: Vec<PathBuf>,
}

/// What it is called, for a message.
pub fn name(tool: &Tool) -> String {
    chosen(tool).unwrap_or_else(|| tool.names[0].into())
}

/// Everything that could be it, best first.
pub fn candidates(tool: &Tool, supervisor: &Supervisor) -> impl Iterator<Item = Found> {
    installed(tool).into_iter().map(|mut found| {
        let told = paths_told(tool, &found, supervisor).unwrap_or_default();
        // A shim is passed over for the program that it stands for.
        let name = found.program.file_name().unwrap_or_default();
        let real = told.iter().flat_map(|path| [path.clone(), path.join("bin").join(name)]);
        found.program = real.into_iter().find(|path| path.is_file()).unwrap_or(found.program);
        let wrapped =
            found.arguments.iter().filter_map(|word| on_path(&word.to_string_lossy()).next());
        // Other compilers link by way of `cc`.
        found.paths = told.into_iter().chain(wrapped).chain(on_path("cc").next()).collect();
        found.paths.push(found.program.clone());
        found
    })
}

fn installed(tool: &Tool) -> Vec<Found> {
    let alone = |program| Found { program, arguments: Vec::new(), paths: Vec::new() };
    let Some(chosen) = chosen(tool) else {
        return tool.names.iter().flat_map(|name| on_path(name)).map(alone).collect();
    };
    let with_arguments = || {
        let mut words = chosen.split_whitespace();
        let program = on_path(words.next()?).next()?;
        Some(Found { arguments: words.map(OsString::from).collect(), ..alone(program) })
    };
    on_path(&chosen).next().map(alone).or_else(with_arguments).into_iter().collect()
}

/// It is asked from the user's folder, since a shim chooses by that.
fn paths_told(tool: &Tool, found: &Found, supervisor: &Supervisor) -> Option<Vec<PathBuf>> {
    tool.ask_paths.first()?;
    let mut command = Command::new(&found.program);
    command.args(tool.ask_paths).env("PYTHONUTF8", "1").stdin(Stdio::null());
    let run = supervisor.run(command, None, supervisor.tool_limits, &|| false).ok()?;
    let java_home = run.stderr.lines().filter_map(|line| line.trim().strip_prefix("java.home = "));
    let paths = run.stdout.lines().chain(java_home).map(PathBuf::from);
    (run.end == End::Finished).then(|| paths.filter(|path| path.is_absolute()).collect())
}

fn chosen(tool: &Tool) -> Option<String> {
    env::var(tool.variable?).ok().filter(|value| !value.trim().is_empty())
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

fn on_path(name: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let found = which::which_all(name.to_owned()).into_iter().flatten();
    found.filter_map(|found| path::absolute(found).ok())
}
