//! Running somebody's program under limits, and leaving nothing of it behind.
//!
//! This guards against accidents. It is no sandbox: the program has the user's rights.

mod capture;
mod cores;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod group;
mod meter;
mod resident;
mod usage;

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use capture::Capture;
pub use capture::clip;
pub use cores::{Cancelled, Cores};
use group::Group;
use meter::Meter;
pub use resident::{Answer, Resident};
use usage::Usage;

const OVERTIME: Duration = Duration::from_secs(3);
/// Of longer output, the two ends are kept.
const KEPT_STDOUT: usize = 8 << 20;
const KEPT_STDERR: usize = 64 << 10;
/// How a flood ends depends on when it was stopped, so only this much of its start is told.
const KEPT_FLOOD: usize = 1000;

static SIGNALLED: AtomicBool = AtomicBool::new(false);
static OUTDATED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C end every run, now and later, with an error.
pub fn stop_on_signals() -> io::Result<()> {
    group::on_signals(|| SIGNALLED.store(true, Ordering::SeqCst))
}

/// While the source that is being checked is outdated, every run ends as it does on Ctrl-C.
pub fn set_outdated(is_outdated: bool) {
    OUTDATED.store(is_outdated, Ordering::SeqCst);
}

pub fn is_signalled() -> bool {
    SIGNALLED.load(Ordering::SeqCst)
}

pub fn is_interrupted() -> bool {
    is_signalled() || OUTDATED.load(Ordering::SeqCst)
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Resident memory.
    pub memory_mib: u64,
    pub output_mib: usize,
}

impl Limits {
    /// How long a program may sleep or wait. Waiting for a busy processor is not counted.
    pub fn patience(self) -> Duration {
        self.time + Duration::from_millis(2500)
    }

    fn broken_by(self, usage: Usage) -> Option<End> {
        if usage.memory > self.memory_mib << 20 {
            Some(End::OutOfMemory)
        } else {
            (usage.cpu > self.time).then_some(End::OutOfTime)
        }
    }

    /// Filling memory takes time, so a hog may run out of that first. If its pace so far would
    /// soon break the memory limit too, it is let run, since that verdict names the real fault.
    fn is_heading_out_of_memory(self, usage: Usage) -> bool {
        let share = (usage.memory >> 20).min(self.memory_mib) as u32;
        (self.time + OVERTIME) * share > usage.cpu * self.memory_mib as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Finished,
    Failed(ExitStatus),
    OutOfTime,
    Stalled,
    OutOfMemory,
    Flooded,
}

impl End {
    fn of(status: ExitStatus) -> Self {
        if status.success() { Self::Finished } else { Self::Failed(status) }
    }
}

#[derive(Clone)]
pub struct Run {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(mut command: Command, limits: Limits, cancelled: Cancelled) -> io::Result<Run> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut group, stdout, stderr) = Group::spawn(command)?;
    let stdout = Capture::start(stdout, KEPT_STDOUT);
    let stderr = Capture::start(stderr, KEPT_STDERR);
    let end = watch(&mut group, &stdout, limits, cancelled)?;
    drop(group); // Leftover children would hold the pipes open.
    let ((stdout, bytes_read), (stderr, _)) = (stdout.finish(), stderr.finish());
    if bytes_read > limits.output_mib << 20 {
        let stdout = format!("{}…", &stdout[..stdout.floor_char_boundary(KEPT_FLOOD)]);
        return Ok(Run { end: End::Flooded, stdout, stderr });
    }
    Ok(Run { end, stdout, stderr })
}

fn watch(
    group: &mut Group,
    stdout: &Capture,
    limits: Limits,
    cancelled: Cancelled,
) -> io::Result<End> {
    let mut meter = Meter::of_new_process(limits);
    let mut pause = Duration::from_micros(50);
    loop {
        if let Some((status, usage)) = group.try_wait()? {
            return Ok(limits.broken_by(usage).unwrap_or(End::of(status)));
        } else if is_interrupted() || cancelled() {
            return Err(io::ErrorKind::Interrupted.into());
        } else if stdout.bytes_read() > limits.output_mib << 20 {
            return Ok(End::Flooded);
        } else if let Some(end) = meter.broken_limit(group)? {
            return Ok(end);
        }
        // A program's end closes its pipe, which wakes us at once. It is reaped a moment later.
        if stdout.wait(usage::INTERVAL) {
            thread::sleep(pause);
            pause = (pause * 2).min(usage::INTERVAL);
        }
    }
}
