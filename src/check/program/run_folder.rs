//! The folder that a program runs in: the input that is put there, and what the run leaves.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::TempDir;

use super::read_start;
use crate::check::error::{CheckError, Result};
use crate::check::process::Run;

/// This file holds the input.
pub const INPUT_FILE: &str = "cogwheel-input.txt";
/// What a run writes to this file counts as printed.
pub const OUTPUT_FILE: &str = "cogwheel-output.txt";
/// A watcher logs to this one.
const WATCH_FILE: &str = "cogwheel-watch.txt";

pub struct RunFolder(TempDir);

/// A run, with what it has left in its folder.
pub struct Fed {
    pub run: Run,
    /// Whether its output came through [`OUTPUT_FILE`].
    pub has_written: bool,
    /// Whether it was seen to read anything from standard input.
    pub has_read: bool,
    /// What a watcher logged.
    pub log: String,
}

impl RunFolder {
    pub fn new() -> Result<Self> {
        temporary_folder().map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Writes [`INPUT_FILE`], and opens it for reading.
    pub fn put(&self, input: &str) -> Result<File> {
        let path = self.path().join(INPUT_FILE);
        write_over(&path, input)
            .and_then(|()| File::open(&path))
            .map_err(CheckError::TemporaryFolder)
    }

    /// Takes what the run has left, so that the folder can serve another.
    pub fn collect(&self, mut run: Run) -> Fed {
        let take = |name, most_bytes| {
            let file = read_start(&self.path().join(name), most_bytes).ok()?;
            // Windows keeps one that is still open, until the next run writes it anew.
            let _ = fs::remove_file(self.path().join(name));
            Some(file)
        };
        let log = take(WATCH_FILE, 16 << 20).map(|log| log.decoded()).unwrap_or_default();
        let is_silent = run.stdout.is_empty();
        if let (Some(written), true) = (take(OUTPUT_FILE, 1 << 20), is_silent) {
            run.stdout = written.text();
        }
        Fed { has_written: is_silent && !run.stdout.is_empty(), has_read: false, log, run }
    }
}

/// Emptying a file first would make some file systems write it to the disk.
fn write_over(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)
}

/// By its real path, which is the one that runtimes print.
pub fn temporary_folder() -> Result<TempDir> {
    let parent = if cfg!(unix) { env::temp_dir().canonicalize() } else { Ok(env::temp_dir()) };
    let folder =
        parent.and_then(|parent| tempfile::Builder::new().prefix("cogwheel-").tempdir_in(parent));
    folder.map_err(CheckError::TemporaryFolder)
}
