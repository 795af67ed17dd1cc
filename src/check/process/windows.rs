//! A program and all that it starts, on Windows: a job object, ended when it is dropped.

use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use win32job::{ExtendedLimitInfo, Job};

use super::Usage;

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

pub struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub fn spawn(command: Command) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        let mut child = CommandWrap::from(command).wrap(JobObject).spawn()?;
        let pipes = child.stdout().take().zip(child.stderr().take()).expect("piped by the caller");
        Ok((Self(child), pipes.0, pipes.1))
    }

    pub fn leader(&self) -> u32 {
        self.0.id()
    }

    /// No totals come with the status here, so the limits rest on the looks during the run.
    pub fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        Ok(self.0.inner_mut().try_wait()?.map(|status| (status, Usage::default())))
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
