//! Work on several threads.
//!
//! Work nests, and all of it draws on one stock of cores. So when a folder is down to its last
//! solution, the cores that the others have left join in on that one's runs.

use std::sync::atomic::{AtomicIsize, AtomicUsize, Ordering::SeqCst};
use std::thread::{self, Scope};

pub struct Cores {
    count: usize,
    /// Below zero for a moment when a thread that has waited takes its core back.
    idle: AtomicIsize,
}

impl Cores {
    /// The calling thread has one of them.
    pub const fn new(count: usize) -> Self {
        Self { count, idle: AtomicIsize::new(count.cast_signed() - 1) }
    }

    pub const fn count(&self) -> usize {
        self.count
    }

    pub fn side_by_side(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        let queue = Queue { idle: &self.idle, next: AtomicUsize::new(0), count, work };
        thread::scope(|scope| queue.drain(scope));
        self.idle.fetch_sub(1, SeqCst);
    }
}

struct Queue<'a> {
    idle: &'a AtomicIsize,
    next: AtomicUsize,
    count: usize,
    work: &'a (dyn Fn(usize) + Sync),
}

impl Queue<'_> {
    /// Works until nothing is left, and then gives up this thread's core.
    fn drain<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let take_one = |idle| (idle > 0).then(|| idle - 1);
        loop {
            let place = self.next.fetch_add(1, SeqCst);
            if place >= self.count {
                break;
            }
            if place + 1 < self.count && self.idle.fetch_update(SeqCst, SeqCst, take_one).is_ok() {
                scope.spawn(|| self.drain(scope));
            }
            (self.work)(place);
        }
        self.idle.fetch_add(1, SeqCst);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::Mutex;
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_core_that_runs_out_of_outer_work_joins_the_inner_work_that_is_left() {
        let (cores, threads) = (Cores::new(2), Mutex::new(HashSet::new()));
        let step = |_| {
            threads.lock().unwrap().insert(thread::current().id());
            if threads.lock().unwrap().len() < 2 {
                thread::sleep(Duration::from_millis(1));
            }
        };
        cores.side_by_side(2, &|outer| cores.side_by_side([10_000, 0][outer], &step));
        assert_eq!((threads.lock().unwrap().len(), cores.idle.load(SeqCst)), (2, 1));
    }
}
