//! Holding a running program to its limits.

use std::io;
use std::time::{Duration, Instant};

use super::group::Group;
use super::{End, Limits, usage};

pub struct Meter {
    limits: Limits,
    started: Instant,
    last_look: Instant,
    /// The CPU time that is not charged. `None` until the first look has told it.
    earlier_cpu: Option<Duration>,
    last_cpu: Duration,
    asleep: Duration,
}

impl Meter {
    pub fn of_new_process(limits: Limits) -> Self {
        Self { earlier_cpu: Some(Duration::ZERO), ..Self::of_next_job(limits) }
    }

    /// For a process that has worked before.
    pub fn of_next_job(limits: Limits) -> Self {
        let (now, zero) = (Instant::now(), Duration::ZERO);
        Self {
            limits,
            started: now,
            last_look: now,
            earlier_cpu: None,
            last_cpu: zero,
            asleep: zero,
        }
    }

    /// The limit that has been broken. It looks only now and then, so it may be asked often.
    pub fn broken_limit(&mut self, group: &Group) -> io::Result<Option<End>> {
        if self.last_look.elapsed() < usage::INTERVAL || self.started.elapsed() < usage::FIRST_LOOK
        {
            return Ok(None);
        }
        let (mut usage, members) = usage::of_tree(group.leader())?;
        usage.cpu = usage.cpu.saturating_sub(*self.earlier_cpu.get_or_insert(usage.cpu));
        if !Group::is_any_runnable(&members).unwrap_or(usage.cpu > self.last_cpu) {
            // A long gap means that we were held up ourselves.
            self.asleep += self.last_look.elapsed().min(4 * usage::INTERVAL);
        }
        (self.last_look, self.last_cpu) = (Instant::now(), usage.cpu);

        let limits = self.limits;
        if let Some(end) = limits.broken_by(usage)
            && (end == End::OutOfMemory || !limits.is_heading_out_of_memory(usage))
        {
            return Ok(Some(end));
        }
        // For whatever neither uses its own CPU time nor sleeps, such as a loop of short-lived children.
        let backstop = limits.time * 10 + Duration::from_secs(30);
        let is_stalled = self.asleep > limits.patience() || self.started.elapsed() > backstop;
        Ok(is_stalled.then_some(End::Stalled))
    }
}
