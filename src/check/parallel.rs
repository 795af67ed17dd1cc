//! Work on several threads, with the result that one thread would give.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;

/// Tells a piece of work that its result is no longer wanted.
pub type Cancelled<'a> = &'a dyn Fn() -> bool;

/// The results in order, up to and including the first that `is_last`. Threads may run ahead of
/// that one; their work is cancelled and thrown away.
pub fn map_until<T, R: Send>(
    jobs: usize,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T, Cancelled) -> R + Sync,
    is_last: impl Fn(&R) -> bool + Sync,
) -> Vec<R> {
    let threads = jobs.min(items.size_hint().1.unwrap_or(jobs));
    let items = Mutex::new(items.enumerate());
    let results = Mutex::new(Vec::new());
    let last = AtomicUsize::new(usize::MAX);
    let next = || items.lock().unwrap().next().filter(|(place, _)| *place < last.load(SeqCst));
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some((place, item)) = next() {
                    let result = work(item, &|| place > last.load(SeqCst));
                    if is_last(&result) {
                        last.fetch_min(place, SeqCst);
                    }
                    results.lock().unwrap().push((place, result));
                }
            });
        }
    });
    let mut results = results.into_inner().unwrap();
    results.retain(|(place, _)| *place <= last.load(SeqCst));
    results.sort_by_key(|(place, _)| *place);
    results.into_iter().map(|(_, result)| result).collect()
}
