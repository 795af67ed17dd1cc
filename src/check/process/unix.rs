//! A program and all that it starts, on Unix: a process group, killed when it is dropped.
//!
//! A child can leave the group. On Linux it still cannot leave us: orphans are handed to the
//! program while it lives and to us afterwards, and we kill any child that we did not start.
#![expect(unsafe_code, reason = "system calls that the standard library does not wrap")]

use std::fs;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use nix::libc::{self, pid_t};

use super::Usage;

/// Judges allow deep recursion, and Node's `--stack-size` needs a real stack at least as large.
const STACK_BYTES: libc::rlim_t = 128 << 20;

/// Children that are not leftovers: running programs, and any that a shell left us before `exec`.
static SPARED: LazyLock<Mutex<Vec<pid_t>>> = LazyLock::new(|| {
    adopt_orphans();
    Mutex::new(our_children())
});

pub struct Group {
    leader: pid_t,
    reaped: bool,
}

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        command.process_group(0);
        // SAFETY: `prepare_child` only makes system calls, which is allowed between fork and exec.
        unsafe {
            command.pre_exec(|| {
                prepare_child();
                Ok(())
            })
        };
        let mut spared = SPARED.lock().unwrap();
        let mut child = command.spawn()?;
        let leader = child.id().cast_signed();
        spared.push(leader);
        let pipes = child.stdout.take().zip(child.stderr.take()).expect("piped by the caller");
        Ok((Self { leader, reaped: false }, pipes.0, pipes.1))
    }

    pub fn leader(&self) -> u32 {
        self.leader.cast_unsigned()
    }

    /// How the program ended, and its exact totals, which a run between two looks would hide.
    pub fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        let mut status = 0;
        // SAFETY: `rusage` is plain numbers, for which zero is valid.
        let [mut theirs, mut ours] = [unsafe { std::mem::zeroed::<libc::rusage>() }; 2];
        // SAFETY: both pointers are to live values of the right types.
        match unsafe { libc::wait4(self.leader, &raw mut status, libc::WNOHANG, &raw mut theirs) } {
            0 => return Ok(None),
            -1 => return Err(io::Error::last_os_error()),
            _ => self.reaped = true,
        }
        // SAFETY: as above.
        unsafe { libc::getrusage(libc::RUSAGE_SELF, &raw mut ours) };
        // The peak includes the child's time as a fork of us, so only a higher one is its own.
        let peak = if theirs.ru_maxrss > ours.ru_maxrss { theirs.ru_maxrss } else { 0 };
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        let cpu = duration(theirs.ru_utime) + duration(theirs.ru_stime);
        Ok(Some((
            ExitStatus::from_raw(status),
            Usage { cpu, memory: u64::try_from(peak).unwrap_or(0) * unit },
        )))
    }

    /// Whether any of these processes' threads is running or waiting for a processor, where the
    /// system tells.
    pub fn is_any_runnable(processes: &[u32]) -> Option<bool> {
        let mut states = processes.iter().flat_map(|pid| each_thread(&pid.to_string(), "stat"));
        let is_runnable =
            |stat: String| stat.rsplit_once(") ").is_some_and(|(_, state)| state.starts_with('R'));
        cfg!(target_os = "linux").then(|| states.any(is_runnable))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // SAFETY: it takes no pointers, and the group is the one that we made.
        unsafe { libc::killpg(self.leader, libc::SIGKILL) };
        if !self.reaped {
            kill_and_reap(self.leader);
        }
        let mut spared = SPARED.lock().unwrap();
        spared.retain(|&pid| pid != self.leader);
        kill_leftovers(&spared);
    }
}

/// Each leftover's own children become ours as it dies, so this goes on until none is found.
fn kill_leftovers(spared: &[pid_t]) {
    loop {
        let leftovers = our_children().into_iter().filter(|pid| !spared.contains(pid));
        if leftovers.filter(|&pid| kill_and_reap(pid)).count() == 0 {
            return;
        }
    }
}

fn kill_and_reap(child: pid_t) -> bool {
    // SAFETY: a null status is allowed, and an unreaped child's id cannot have been reused.
    unsafe {
        libc::kill(child, libc::SIGKILL) == 0
            && libc::waitpid(child, std::ptr::null_mut(), 0) == child
    }
}

fn prepare_child() {
    adopt_orphans();
    let mut stack = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    let no_core_dump = stack;
    // SAFETY: the pointers are to live values. If a call fails, the defaults stay.
    unsafe {
        libc::setrlimit(libc::RLIMIT_CORE, &raw const no_core_dump);
        libc::getrlimit(libc::RLIMIT_STACK, &raw mut stack);
        stack.rlim_cur = STACK_BYTES.min(stack.rlim_max);
        libc::setrlimit(libc::RLIMIT_STACK, &raw const stack);
        #[cfg(target_os = "linux")]
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
    }
}

fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    // SAFETY: this option takes no pointers.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
    }
}

fn our_children() -> Vec<pid_t> {
    let lists: String = each_thread("self", "children").collect();
    lists.split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}

/// One `/proc` file of each of a process's threads; nothing where there is no `/proc`.
fn each_thread(process: &str, file: &'static str) -> impl Iterator<Item = String> + use<> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    threads.filter_map(move |thread| fs::read_to_string(thread.path().join(file)).ok())
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec.try_into().unwrap_or(0))
        + Duration::from_micros(time.tv_usec.try_into().unwrap_or(0))
}
