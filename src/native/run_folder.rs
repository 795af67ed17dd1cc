//! The folder that a program runs in: the input that is put there, and what the run leaves.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use tempfile::TempDir;

use super::files::read_start;
use super::process::{Supervisor, folder_error};
use crate::check::Result;
use crate::check::host::{INPUT_FILE, OUTPUT_FILE, Run};

/// A recorder logs to this file.
const LOG_FILE: &str = "cogwheel-log.txt";

pub struct RunFolder(TempDir);

impl RunFolder {
    pub fn new(supervisor: &Supervisor) -> Result<Self> {
        supervisor.new_folder().map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Writes [`INPUT_FILE`], and opens it for reading.
    pub fn put(&self, input: &str) -> Result<File> {
        let path = self.path().join(INPUT_FILE);
        let write = || {
            // Emptying it first would make some file systems write it to the disk.
            let mut file = File::options().write(true).create(true).truncate(false).open(&path)?;
            file.write_all(input.as_bytes())?;
            file.set_len(input.len() as u64)?;
            File::open(&path)
        };
        write().map_err(folder_error(self.path()))
    }

    /// Takes what the run has left, so that the folder can serve another.
    pub fn collect(&self, mut run: Run) -> Run {
        let take = |name, most_bytes| {
            let Ok(bytes) = read_start(&self.path().join(name), most_bytes) else {
                return String::new();
            };
            // Windows keeps one that is still open, until the next run writes it anew.
            let _ = fs::remove_file(self.path().join(name));
            String::from_utf8_lossy(&bytes.0).into_owned()
        };
        run.log = take(LOG_FILE, 16 << 20);
        let written = take(OUTPUT_FILE, 1 << 20);
        if run.stdout.is_empty() && !written.is_empty() {
            (run.stdout, run.has_written) = (written, true);
        }
        run
    }
}
