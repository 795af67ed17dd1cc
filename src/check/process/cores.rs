//! Work on several threads, with the result that one thread would give.
//!
//! Maps nest, and all draw on one stock of cores. So when a folder is down to its last solution,
//! the cores that the others have left join in on that one's runs.

use std::sync::Mutex;
use std::sync::atomic::{AtomicIsize, AtomicUsize, Ordering::SeqCst};
use std::thread::{self, Scope};

/// Tells a piece of work that its result is no longer wanted.
pub type Cancelled<'a> = &'a (dyn Fn() -> bool + Sync);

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

    pub fn map<T: Sync, R: Send>(&self, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        self.map_until(items, |item, _| work(item), |_| false)
    }

    /// The results in order, up to and including the first that `is_last`. Threads may run ahead
    /// of that one; their work is cancelled and thrown away.
    pub fn map_until<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T, Cancelled) -> R + Sync,
        is_last: impl Fn(&R) -> bool + Sync,
    ) -> Vec<R> {
        let end = AtomicUsize::new(items.len());
        let results = Mutex::new(Vec::new());
        let work_on = |place: usize| {
            let result = work(&items[place], &|| place >= end.load(SeqCst));
            if is_last(&result) {
                end.fetch_min(place + 1, SeqCst);
            }
            results.lock().unwrap().push((place, result));
        };
        let queue = Queue { cores: self, next: AtomicUsize::new(0), end: &end, work_on: &work_on };
        thread::scope(|scope| queue.drain(scope));
        self.idle.fetch_sub(1, SeqCst);

        let mut results = results.into_inner().unwrap();
        results.sort_by_key(|(place, _)| *place);
        results.truncate(end.into_inner());
        results.into_iter().map(|(_, result)| result).collect()
    }

    /// Does both, side by side if a core is idle.
    pub fn join<A, B: Send>(
        &self,
        first: impl FnOnce() -> A,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        if !self.take_idle() {
            return (first(), second());
        }
        thread::scope(|scope| {
            let beside = scope.spawn(|| {
                let result = second();
                self.idle.fetch_add(1, SeqCst);
                result
            });
            (first(), beside.join().expect("no panic"))
        })
    }

    fn take_idle(&self) -> bool {
        self.idle.fetch_update(SeqCst, SeqCst, |idle| (idle > 0).then(|| idle - 1)).is_ok()
    }
}

struct Queue<'a> {
    cores: &'a Cores,
    next: AtomicUsize,
    end: &'a AtomicUsize,
    work_on: &'a (dyn Fn(usize) + Sync),
}

impl Queue<'_> {
    /// Works until nothing is left, and then gives up this thread's core.
    fn drain<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        loop {
            let (place, end) = (self.next.fetch_add(1, SeqCst), self.end.load(SeqCst));
            if place >= end {
                break;
            }
            if place + 1 < end && self.cores.take_idle() {
                scope.spawn(|| self.drain(scope));
            }
            (self.work_on)(place);
        }
        self.cores.idle.fetch_add(1, SeqCst);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_core_that_runs_out_of_outer_work_joins_the_inner_work_that_is_left() {
        let cores = Cores::new(2);
        let threads = Mutex::new(HashSet::new());
        let step = |(): &(), _: Cancelled| {
            thread::sleep(Duration::from_millis(1));
            let mut threads = threads.lock().unwrap();
            threads.insert(thread::current().id());
            threads.len()
        };
        let inner = |&steps: &usize| cores.map_until(&vec![(); steps], step, |&seen| seen == 2);
        let results = cores.map(&[10_000, 0], inner);
        assert_eq!((results[0].last(), cores.idle.load(SeqCst)), (Some(&2), 1));
    }
}
