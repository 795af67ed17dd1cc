//! A program and all that it starts, on Windows: a job object, ended when it is dropped.

use std::io;
use std::process::{ChildStderr, ChildStdout, Command};
use std::sync::Arc;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use win32job::{ExtendedLimitInfo, Job};

use super::Usage;
use crate::check::host::{End, Exit};

pub fn on_signals(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    // Being killed cannot be handled. But the system then closes this job, and ends all in it.
    let mut limits = ExtendedLimitInfo::new();
    if let Ok(job) = Job::create_with_limit_info(limits.limit_kill_on_job_close())
        && job.assign_current_process().is_ok()
    {
        std::mem::forget(job);
    }
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

/// A job object keeps track of its own.
pub struct Children;

impl Children {
    pub const fn adopting_orphans() -> Self {
        Self
    }
}

pub struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub fn spawn(
        command: Command,
        _largest_file: Option<u64>,
        _: &Arc<Children>,
    ) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        let mut child = CommandWrap::from(command).wrap(JobObject).spawn()?;
        let pipes = child.stdout().take().zip(child.stderr().take()).expect("piped by the caller");
        Ok((Self(child), pipes.0, pipes.1))
    }

    pub fn leader(&self) -> u32 {
        self.0.id()
    }

    /// No totals come with the status here, so the limits rest on the looks during the run.
    pub fn try_wait(&mut self) -> io::Result<Option<(End, Usage)>> {
        let code = self.0.inner_mut().try_wait()?.map(|status| status.code().unwrap_or(1));
        let end = |code| if code == 0 { End::Finished } else { End::Failed(Exit::Code(code)) };
        Ok(code.map(|code| (end(code), Usage::default())))
    }

    pub fn is_any_runnable(_processes: &[u32]) -> Option<bool> {
        None
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // It fails only if the job has already gone.
        let _ = self.0.start_kill().and_then(|()| self.0.inner_mut().wait());
    }
}
