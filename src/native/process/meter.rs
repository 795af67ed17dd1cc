//! Holding a running program to its limits of time and memory.

use std::io;
use std::time::{Duration, Instant};

use super::group::Group;
use super::usage::{FIRST_LOOK, INTERVAL, ProcessList, Usage};
use crate::check::host::{End, Limits};

/// What a program that is filling its memory gets, beyond its time.
const OVERTIME: Duration = Duration::from_secs(3);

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

    /// Whether it is time for the next look.
    pub fn is_due(&self) -> bool {
        self.last_look.elapsed() >= self.interval() && self.started.elapsed() >= FIRST_LOOK
    }

    /// A look lists every process, so a compiler, which has a long time, gets few.
    fn interval(&self) -> Duration {
        (self.limits.time / 200).clamp(INTERVAL, 10 * INTERVAL)
    }

    /// It looks only when that is due, so it may be asked often.
    pub fn broken_limit(&mut self, group: &Group, all: &ProcessList) -> io::Result<Option<End>> {
        if !self.is_due() {
            return Ok(None);
        }
        let (mut usage, members) = all.usage_of_tree(group.leader())?;
        usage.cpu = usage.cpu.saturating_sub(*self.earlier_cpu.get_or_insert(usage.cpu));
        if !Group::is_any_runnable(&members).unwrap_or(usage.cpu > self.last_cpu) {
            // A long gap means that we were held up ourselves.
            self.asleep += self.last_look.elapsed().min(4 * self.interval());
        }
        (self.last_look, self.last_cpu) = (Instant::now(), usage.cpu);

        if let Some(end) = self.broken_by(usage)
            && (end == End::OutOfMemory || !self.is_heading_out_of_memory(usage))
        {
            return Ok(Some(end));
        }
        // For whatever neither uses its own CPU time nor sleeps, such as a loop of short-lived children.
        let backstop = self.limits.time * 10 + Duration::from_secs(30);
        let is_stalled = self.asleep > self.limits.patience || self.started.elapsed() > backstop;
        Ok(is_stalled.then_some(End::Stalled))
    }

    pub fn broken_by(&self, usage: Usage) -> Option<End> {
        if usage.memory > self.limits.memory_mib << 20 {
            Some(End::OutOfMemory)
        } else {
            (usage.cpu > self.limits.time).then_some(End::OutOfTime)
        }
    }

    /// Filling memory takes time, so a hog may run out of that first. If its pace so far would
    /// soon break the memory limit too, it is let run, since that verdict names the real fault.
    fn is_heading_out_of_memory(&self, usage: Usage) -> bool {
        let Limits { time, memory_mib, .. } = self.limits;
        let share = (usage.memory >> 20).min(memory_mib) as u32;
        (time + OVERTIME) * share > usage.cpu * memory_mib as u32
    }
}
