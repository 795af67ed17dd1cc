//! Running somebody's program under limits, and leaving nothing of it behind.

mod cancel;
mod capture;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod group;
mod meter;
mod resident;
mod usage;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{env, fs, io, thread};

use tempfile::TempDir;

use crate::check::host::{End, Limits, Run};
use crate::check::{CheckError, Result};
pub use cancel::Cancel;
use capture::Capture;
use group::{Children, Group};
use meter::Meter;
pub use resident::Resident;
use usage::{ProcessList, Usage};

/// Of longer output, the two ends are kept.
const KEPT_STDOUT: usize = 8 << 20;
const KEPT_STDERR: usize = 64 << 10;
/// How a flood ends depends on when it was stopped, so only this much of its start is told.
const KEPT_FLOOD: usize = 1000;

/// It starts every process, and owns the folder that they all work under.
pub struct Supervisor {
    pub cancel: Arc<Cancel>,
    /// For compilers.
    pub tool_limits: Limits,
    children: Arc<Children>,
    processes: ProcessList,
    root: Mutex<Option<TempDir>>,
}

impl Supervisor {
    pub fn new(least_tool_time: Duration) -> Self {
        let time = least_tool_time.max(Duration::from_mins(1));
        Self {
            cancel: Arc::default(),
            tool_limits: Limits { output_mib: 8, written_mib: 1024, ..Limits::new(time, 4096) },
            children: Arc::new(Children::adopting_orphans()),
            processes: ProcessList::default(),
            root: Mutex::default(),
        }
    }

    /// By its real path, which is the one that runtimes print.
    pub fn root(&self) -> Result<PathBuf> {
        let mut root = self.root.lock().unwrap();
        if !root.as_ref().is_some_and(|root| root.path().exists()) {
            let parent = env::temp_dir();
            let real = if cfg!(unix) { parent.canonicalize() } else { Ok(parent.clone()) };
            let made = real.and_then(|real| TempDir::with_prefix_in("cogwheel-", real));
            *root =
                Some(made.map_err(|cause| CheckError::TemporaryFolder { path: parent, cause })?);
        }
        Ok(root.as_ref().expect("just made").path().into())
    }

    pub fn new_folder(&self) -> Result<TempDir> {
        let root = self.root()?;
        TempDir::with_prefix_in("in-", &root).map_err(folder_error(&root))
    }

    /// What is in its own `folder` counts as written.
    pub fn run(
        &self,
        mut command: Command,
        folder: Option<&Path>,
        limits: Limits,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Run> {
        let program = PathBuf::from(command.get_program());
        let failure = |cause| CheckError::CannotRun { program: program.clone(), cause };
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let largest_file = folder.map(|_| limits.written_mib << 20);
        let (mut group, stdout, stderr) =
            Group::spawn(command, largest_file, &self.children).map_err(failure)?;
        let stdout = Capture::start(stdout, KEPT_STDOUT);
        let stderr = Capture::start(stderr, KEPT_STDERR);
        let has_flooded = || stdout.bytes_read() > limits.output_mib << 20;
        let has_written_too_much =
            || stderr.bytes_read() + folder.map_or(0, size_of_folder) >= limits.written_mib << 20;

        let mut meter = Meter::of_new_process(limits);
        let mut pause = Duration::from_micros(50);
        let end = loop {
            if let Some((end, usage)) = group.try_wait().map_err(failure)? {
                break meter.broken_by(usage).unwrap_or(end);
            }
            self.cancel.proceed()?;
            if is_unwanted() {
                return Err(CheckError::Interrupted);
            } else if has_flooded() || meter.is_due() && has_written_too_much() {
                break End::Flooded;
            } else if let Some(end) =
                meter.broken_limit(&group, &self.processes).map_err(failure)?
            {
                break end;
            }
            // A program's end closes its pipe, which wakes us at once. It is reaped a moment later.
            if stdout.wait(usage::INTERVAL) {
                thread::sleep(pause);
                pause = (pause * 2).min(usage::INTERVAL);
            }
        };
        drop(group); // Leftover children would hold the pipes open.

        let (stdout, stderr) = (stdout.finish(), stderr.finish());
        let mut run = Run { end, stdout, stderr, ..Run::default() };
        if has_flooded() {
            run.stdout = format!("{}…", &run.stdout[..run.stdout.floor_char_boundary(KEPT_FLOOD)]);
            run.end = End::Flooded;
        } else if has_written_too_much() {
            run.end = End::WroteTooMuch;
        }
        Ok(run)
    }
}

pub fn folder_error(path: &Path) -> impl Fn(io::Error) -> CheckError {
    move |cause| CheckError::TemporaryFolder { path: path.into(), cause }
}

/// Even an empty file takes a block, so that a flood of them counts too.
fn size_of_folder(folder: &Path) -> u64 {
    const BLOCK: u64 = 4096;
    let size = |entry: fs::DirEntry| match entry.metadata() {
        Ok(found) if found.is_dir() => BLOCK + size_of_folder(&entry.path()),
        found => found.map_or(0, |file| file.len().max(BLOCK)),
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(size).sum()
}
