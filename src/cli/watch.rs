//! `cogwheel check --watch`: waiting for saves.
//!
//! The files are read again and again. Events stop when a folder is made anew, some file systems
//! raise none, and two saves can have the same size and time.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, SystemTime};

use crate::native::Cancel;

const INTERVAL: Duration = Duration::from_millis(50);
/// An editor saves in several steps, and the file may be empty or absent between them.
const SETTLING: Duration = Duration::from_millis(120);
/// Only an `--input` can be longer, and its time speaks for the rest of it.
const COMPARED_BYTES: u64 = 16 << 20;

/// From now on, a save of one of these files outdates the check that is running.
pub fn follow(files: Vec<PathBuf>, cancel: Arc<Cancel>) {
    let versions = move || files.iter().map(version).collect::<Vec<_>>();
    let mut last = versions();
    thread::spawn(move || {
        loop {
            thread::sleep(INTERVAL);
            let now = versions();
            if now != last {
                last = now;
                cancel.set_outdated(true);
            }
        }
    });
}

/// Until a save has settled, or Ctrl-C.
pub fn wait(cancel: &Cancel) {
    while !cancel.is_interrupted() {
        thread::sleep(INTERVAL);
    }
    while cancel.is_interrupted() && !cancel.is_signalled() {
        cancel.set_outdated(false);
        thread::sleep(SETTLING);
    }
}

fn version(file: &PathBuf) -> Option<(Option<SystemTime>, Vec<u8>)> {
    let time = file.metadata().ok()?.modified().ok();
    let mut bytes = Vec::new();
    File::open(file).ok()?.take(COMPARED_BYTES).read_to_end(&mut bytes).ok()?;
    Some((time, bytes))
}
