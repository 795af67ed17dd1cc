//! A program that stays, and answers one request after another, so that it starts and warms up once.
//!
//! A request is a line. An answer is any text, a line end, and a line of [`STATUS`] and a status.

use std::io::{self, BufRead, BufReader, PipeWriter, Read, Write};
use std::path::PathBuf;
use std::process::{ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::{Capture, Group, Meter, Supervisor, size_of_folder, usage};
use crate::check::host::{End, Limits, Run};
use crate::check::{CheckError, Result};

const STATUS: &str = "\u{1e}cogwheel ";
/// A longer line is read in pieces, so that a flood is noticed.
const LONGEST_LINE: u64 = 64 << 10;
const LINES_READ_AHEAD: usize = 256;

pub struct Resident {
    group: Group,
    requests: PipeWriter,
    lines: Receiver<Vec<u8>>,
    program: PathBuf,
    folder: PathBuf,
    supervisor: Arc<Supervisor>,
}

impl Resident {
    /// The command's folder is its own.
    pub fn start(
        mut command: Command,
        limits: Limits,
        supervisor: &Arc<Supervisor>,
    ) -> Result<Self> {
        let program = PathBuf::from(command.get_program());
        let folder = command.get_current_dir().expect("a folder of its own").into();
        let failure = |cause| CheckError::CannotRun { program: program.clone(), cause };
        let (stdin, requests) = io::pipe().map_err(failure)?;
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (tell_start, start) = mpsc::channel();
        let (tell_line, lines) = mpsc::sync_channel(LINES_READ_AHEAD);
        let children = Arc::clone(&supervisor.children);
        // On Linux a child dies with the thread that started it, so that is the one that listens.
        thread::spawn(move || {
            match Group::spawn(command, Some(limits.written_mib << 20), &children) {
                Ok((group, stdout, stderr)) => {
                    let _ = tell_start.send(Ok(group));
                    let _drained = Capture::start(stderr, 0);
                    pass_on_lines(stdout, &tell_line);
                }
                Err(error) => drop(tell_start.send(Err(error))),
            }
        });
        let group = start.recv().expect("the thread tells how the start went").map_err(failure)?;
        Ok(Self { group, requests, lines, program, folder, supervisor: Arc::clone(supervisor) })
    }

    /// The answer as a run, and its status. The `limits` are for this request alone. Without a
    /// status, the run tells how the program itself ended, and it is of no more use.
    pub fn ask(&mut self, request: &str, limits: Limits) -> Result<(Run, Option<String>)> {
        // This fails if the program has ended, and the wait then finds out how.
        let _ = self.requests.write_all(format!("{request}\n").as_bytes());
        let failure = |cause| CheckError::CannotRun { program: self.program.clone(), cause };
        let mut meter = Meter::of_next_job(limits);
        let (mut text, mut status) = (Vec::new(), None);
        let end = loop {
            self.supervisor.cancel.proceed()?;
            match self.lines.recv_timeout(usage::INTERVAL) {
                Ok(line) if line.starts_with(STATUS.as_bytes()) => {
                    text.pop();
                    status = Some(String::from_utf8_lossy(&line[STATUS.len()..]).trim_end().into());
                    break End::Finished;
                }
                Ok(line) => text.extend(line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    match self.group.try_wait().map_err(failure)? {
                        Some((end, _)) => break end,
                        None => thread::sleep(Duration::from_millis(1)),
                    }
                }
            }
            if text.len() as u64 > limits.output_mib << 20 {
                break End::Flooded;
            } else if meter.is_due() && size_of_folder(&self.folder) >= limits.written_mib << 20 {
                break End::WroteTooMuch;
            } else if let Some(end) =
                meter.broken_limit(&self.group, &self.supervisor.processes).map_err(failure)?
            {
                break end;
            }
        };
        let stdout = String::from_utf8_lossy(&text).into();
        Ok((Run { end, stdout, ..Run::default() }, status))
    }
}

fn pass_on_lines(stdout: ChildStdout, listener: &SyncSender<Vec<u8>>) {
    let mut stdout = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        let read = stdout.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
        if !matches!(read, Ok(1..)) || listener.send(line).is_err() {
            return;
        }
    }
}
