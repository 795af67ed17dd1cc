//! Keeping a build or a run to its own folder.
//!
//! It can read the system's and its toolchain's files, and write only in that folder. It cannot open
//! a socket, signal another process, or make a link that would lead us out of the folder.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "macos.rs")]
mod system;

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::process::Supervisor;
use crate::check::host::End;
pub use system::command;

/// Of the place where something is installed. Its `share` and its own files may be the user's.
const INSTALLED: [&str; 9] =
    ["bin", "lib", "lib32", "lib64", "libexec", "include", "conf", "jre", "pyvenv.cfg"];
/// Lists of folders that a tool is told to look in.
const SEARCH_PATHS: [&str; 6] = [
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "COMPILER_PATH",
];

/// What must be readable for these programs, and these places of installation, to work.
pub fn readable_for(toolchain: &[PathBuf]) -> Vec<PathBuf> {
    let holds_users_files = |folder: &Path| {
        let places = [env::home_dir(), env::current_dir().ok(), Some(env::temp_dir())];
        let mut places = places.into_iter().flatten().filter_map(|place| place.canonicalize().ok());
        folder.canonicalize().is_ok_and(|folder| places.any(|place| place.starts_with(&folder)))
    };
    let real = toolchain.iter().filter_map(|path| path.canonicalize().ok());
    let mut readable = Vec::new();
    for path in toolchain.iter().cloned().chain(real) {
        let is_program = path.is_file();
        let prefix = path.ancestors().nth(if is_program { 2 } else { 0 });
        if let Some(prefix) = prefix.filter(|prefix| !holds_users_files(prefix)) {
            // Conda's compilers keep their headers under their target's name.
            let is_wanted = |name: &str| INSTALLED.contains(&name) || name.contains("-conda-");
            let mut parts: Vec<_> = fs::read_dir(prefix).into_iter().flatten().flatten().collect();
            parts.retain(|part| is_wanted(&part.file_name().to_string_lossy()));
            readable.extend(parts.iter().map(fs::DirEntry::path));
        }
        // Python does not start without this, even where the user works inside the environment.
        readable
            .extend(prefix.map(|prefix| prefix.join("pyvenv.cfg")).filter(|file| file.is_file()));
        readable.extend(is_program.then_some(path));
    }
    for list in SEARCH_PATHS.into_iter().filter_map(env::var_os) {
        readable.extend(env::split_paths(&list).filter(|folder| folder.is_absolute()));
    }
    readable.retain(|path| !holds_users_files(path));
    readable.extend(system::readable());
    readable.sort();
    readable.dedup();
    readable
}

/// The proof that confinement works here: a shell can write in its own folder, and not in another.
pub fn stops_a_write(supervisor: &Supervisor) -> bool {
    let attempt = || {
        let [allowed, other] = [supervisor.new_folder().ok()?, supervisor.new_folder().ok()?];
        let [inside, outside] = [&allowed, &other].map(|folder| folder.path().join("proof"));
        let mut shell = command("/bin/sh".as_ref(), &system::readable(), allowed.path())?;
        shell.args(["-c", r#"echo >"$0"; echo >"$1""#]).args([&inside, &outside]);
        let run = supervisor.run(shell, None, supervisor.tool_limits, &|| false).ok()?;
        Some(run.end != End::Finished && inside.exists() && !outside.exists())
    };
    attempt() == Some(true)
}
