//! The one token that stops all work.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::check::{CheckError, Result};

#[derive(Default)]
pub struct Cancel {
    is_signalled: AtomicBool,
    is_outdated: AtomicBool,
    deadline: Mutex<Option<Instant>>,
}

impl Cancel {
    /// Makes Ctrl-C stop all work, now and later.
    pub fn on_signals(self: &Arc<Self>) -> io::Result<()> {
        let cancel = Arc::clone(self);
        super::group::on_signals(move || cancel.is_signalled.store(true, SeqCst))
    }

    /// While the source that is being checked is outdated, work stops as it does on Ctrl-C.
    pub fn set_outdated(&self, is_outdated: bool) {
        self.is_outdated.store(is_outdated, SeqCst);
    }

    pub fn set_deadline(&self, time: Option<Duration>) {
        *self.deadline.lock().unwrap() = time.and_then(|time| Instant::now().checked_add(time));
    }

    pub fn is_signalled(&self) -> bool {
        self.is_signalled.load(SeqCst)
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_signalled() || self.is_outdated.load(SeqCst)
    }

    pub fn proceed(&self) -> Result<()> {
        if self.is_interrupted() {
            Err(CheckError::Interrupted)
        } else if self.deadline.lock().unwrap().is_some_and(|deadline| Instant::now() > deadline) {
            Err(CheckError::PastDeadline)
        } else {
            Ok(())
        }
    }
}
