//! What a running program and its descendants are using, on any platform.

use std::io;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Most runs are over by then, and a look costs as much as a short one.
pub const FIRST_LOOK: Duration = Duration::from_millis(150);
/// The least between two looks at a program.
pub const INTERVAL: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

/// Listing every process is slow, so all runs share one list.
#[derive(Default)]
pub struct ProcessList(Mutex<Option<(System, Instant)>>);

impl ProcessList {
    /// The usage of a process and its descendants, and their ids.
    pub fn usage_of_tree(&self, leader: u32) -> io::Result<(Usage, Vec<u32>)> {
        let mut shared = self.0.lock().unwrap();
        let (system, listed) = match shared.take() {
            Some((system, listed)) if listed.elapsed() < INTERVAL => (system, listed),
            stale => {
                let system = stale.map_or_else(System::new, |(system, _)| Ok(system));
                let mut system = system.map_err(|error| io::Error::other(error.to_string()))?;
                let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
                system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
                (system, Instant::now())
            }
        };
        let (system, _) = shared.insert((system, listed));

        let (mut usage, mut members) = (Usage::default(), vec![leader]);
        let mut unvisited: Vec<_> = system.process(Pid::from_u32(leader)).into_iter().collect();
        while let Some(parent) = unvisited.pop() {
            usage.cpu += Duration::from_millis(parent.accumulated_cpu_time());
            usage.memory += parent.memory();
            for (pid, process) in system.processes() {
                // Windows reuses ids, so an older process may name this one as its parent.
                let is_child = process.parent() == Some(parent.pid())
                    && process.start_time() >= parent.start_time();
                if is_child && !members.contains(&pid.as_u32()) {
                    members.push(pid.as_u32());
                    unvisited.push(process);
                }
            }
        }
        Ok((usage, members))
    }
}
