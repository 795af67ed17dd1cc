//! A program and all that it starts, on Unix: a process group, killed when its leader ends.
//!
//! A child can leave the group. On Linux it still cannot leave us: orphans are handed to the
//! program while it lives and to us afterwards, and we kill any child that we did not start.
#![expect(unsafe_code, reason = "`pre_exec`, and calls that nix lacks on some or all systems")]

use std::fs;
use std::io;
use std::mem::zeroed;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use nix::errno::Errno;
use nix::libc;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{SigHandler, Signal, kill, killpg, signal};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;

use super::Usage;
use crate::check::host::{End, Exit};

/// Judges allow deep recursion, and Node's `--stack-size` needs a real stack at least as large.
const STACK_BYTES: libc::rlim_t = 128 << 20;

/// Those that are not leftovers: running programs, and any that a shell left us before `exec`.
pub struct Children(Mutex<Vec<Pid>>);

impl Children {
    /// A process may have only one, since each takes the others' children for leftovers.
    pub fn adopting_orphans() -> Self {
        adopt_orphans();
        Self(Mutex::new(our_children()))
    }
}

/// Programs run in groups of their own, which the terminal's signals do not reach.
pub fn on_signals(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    // SAFETY: ignoring a signal installs no handler.
    let ignore_hangup = || unsafe { signal(Signal::SIGHUP, SigHandler::SigIgn) };
    let is_under_nohup = matches!(ignore_hangup()?, SigHandler::SigIgn);
    ctrlc::set_handler(handler).map_err(io::Error::other)?;
    if is_under_nohup {
        ignore_hangup()?;
    }
    Ok(())
}

pub struct Group {
    leader: Pid,
    is_reaped: bool,
    children: Arc<Children>,
}

impl Group {
    pub fn spawn(
        mut command: Command,
        largest_file: Option<u64>,
        children: &Arc<Children>,
    ) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        command.process_group(0);
        // SAFETY: `prepare_child` only makes system calls, which is allowed between fork and exec.
        unsafe { command.pre_exec(move || prepare_child(largest_file)) };
        let mut spared = children.0.lock().unwrap();
        let mut child = command.spawn()?;
        let leader = Pid::from_raw(child.id().cast_signed());
        spared.push(leader);
        let pipes = child.stdout.take().zip(child.stderr.take()).expect("piped by the caller");
        Ok((Self { leader, is_reaped: false, children: Arc::clone(children) }, pipes.0, pipes.1))
    }

    pub fn leader(&self) -> u32 {
        self.leader.as_raw().cast_unsigned()
    }

    /// How the program ended, and its exact totals, which a run between two looks would hide.
    pub fn try_wait(&mut self) -> io::Result<Option<(End, Usage)>> {
        if self.has_leader_ended()? { self.kill_and_reap().map(Some) } else { Ok(None) }
    }

    /// Whether any of these processes' threads is running or waiting for a processor, where the
    /// system tells.
    pub fn is_any_runnable(processes: &[u32]) -> Option<bool> {
        let mut states = processes.iter().flat_map(|pid| each_thread(&pid.to_string(), "stat"));
        let is_runnable =
            |stat: String| stat.rsplit_once(") ").is_some_and(|(_, state)| state.starts_with('R'));
        cfg!(target_os = "linux").then(|| states.any(is_runnable))
    }

    /// It is left unreaped: until it is reaped, no other group can be given its id.
    fn has_leader_ended(&self) -> io::Result<bool> {
        let without_reaping = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: `siginfo_t` is plain data, for which zero is valid, and the pointer is to it.
        unsafe {
            let mut info = zeroed::<libc::siginfo_t>();
            Errno::result(libc::waitid(
                libc::P_PID,
                self.leader(),
                &raw mut info,
                without_reaping,
            ))?;
            Ok(info.si_pid() != 0)
        }
    }

    fn kill_and_reap(&mut self) -> io::Result<(End, Usage)> {
        // Either fails only if there is nothing left to kill. The leader may have left its group.
        let _ = killpg(self.leader, Signal::SIGKILL);
        let _ = kill(self.leader, Signal::SIGKILL);
        self.is_reaped = true;
        let mut status = 0;
        // SAFETY: `rusage` is plain numbers, for which zero is valid, and both pointers are live.
        let used = unsafe {
            let mut used = zeroed::<libc::rusage>();
            Errno::result(libc::wait4(self.leader.as_raw(), &raw mut status, 0, &raw mut used))?;
            used
        };
        // The peak includes the child's time as a fork of us, so only a higher one is its own.
        let our_peak = getrusage(UsageWho::RUSAGE_SELF)?.max_rss();
        let peak = if used.ru_maxrss > our_peak { used.ru_maxrss } else { 0 };
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        let cpu = duration(used.ru_utime) + duration(used.ru_stime);
        let memory = u64::try_from(peak).unwrap_or(0) * unit;
        Ok((end_of(ExitStatus::from_raw(status)), Usage { cpu, memory }))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.kill_and_reap();
        }
        let mut spared = self.children.0.lock().unwrap();
        spared.retain(|&pid| pid != self.leader);
        kill_leftovers(&spared);
    }
}

fn end_of(status: ExitStatus) -> End {
    let name = |number| Signal::try_from(number).map_or("SIG", Signal::as_str);
    match status.code() {
        Some(0) => End::Finished,
        Some(code) => End::Failed(Exit::Code(code)),
        None => End::Failed(Exit::Signal(name(status.signal().unwrap_or_default()))),
    }
}

/// Each leftover's own children become ours as it dies, so this goes on until none is found.
fn kill_leftovers(spared: &[Pid]) {
    let is_killed =
        |&child: &Pid| kill(child, Signal::SIGKILL).and_then(|()| waitpid(child, None)).is_ok();
    loop {
        let leftovers = our_children().into_iter().filter(|pid| !spared.contains(pid));
        if leftovers.filter(is_killed).count() == 0 {
            return;
        }
    }
}

/// Where a setting is refused, the default stays.
fn prepare_child(largest_file: Option<u64>) -> io::Result<()> {
    adopt_orphans();
    let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
    if let Some(bytes) = largest_file {
        let _ = setrlimit(Resource::RLIMIT_FSIZE, bytes, bytes);
    }
    let (_, largest_stack) = getrlimit(Resource::RLIMIT_STACK)?;
    let _ = setrlimit(Resource::RLIMIT_STACK, STACK_BYTES.min(largest_stack), largest_stack);
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_pdeathsig(Signal::SIGKILL);
    Ok(())
}

fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

fn our_children() -> Vec<Pid> {
    let lists: String = each_thread("self", "children").collect();
    lists.split_whitespace().filter_map(|pid| pid.parse().ok()).map(Pid::from_raw).collect()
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
