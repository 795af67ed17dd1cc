//! `cogwheel check --watch`: waiting for saves.

use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, SystemTime};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::check;

/// An editor saves in several steps, and the file may be empty or absent between them.
const SETTLING: Duration = Duration::from_millis(80);

pub struct Saves {
    waker: Sender<()>,
    calls: Receiver<()>,
    _watcher: RecommendedWatcher,
}

impl Saves {
    /// From now on, a save of one of these files outdates the check that is running.
    pub fn of(files: Vec<PathBuf>) -> notify::Result<Self> {
        // An editor that saves by renaming makes a new file, so it is the folder that is watched.
        let mut folders = Vec::new();
        for file in &files {
            for name in [path::absolute(file)?, file.canonicalize()?] {
                folders.extend(name.parent().map(Path::to_owned));
            }
        }
        let (waker, calls) = mpsc::channel();
        let (on_save, mut last) = (waker.clone(), versions(&files));
        let mut watcher = notify::recommended_watcher(move |_: notify::Result<Event>| {
            let now = versions(&files);
            if now != last {
                last = now;
                check::set_outdated(true);
                let _ = on_save.send(());
            }
        })?;
        for folder in folders {
            watcher.watch(&folder, RecursiveMode::NonRecursive)?;
        }
        Ok(Self { waker, calls, _watcher: watcher })
    }

    /// Ends a [`wait`](Self::wait), as a save does.
    pub fn waker(&self) -> impl Fn() + Send + 'static {
        let waker = self.waker.clone();
        move || _ = waker.send(())
    }

    pub fn wait(&self) {
        let _ = self.calls.recv();
        thread::sleep(SETTLING);
        while self.calls.try_recv().is_ok() {}
        check::set_outdated(false);
    }
}

fn versions(files: &[PathBuf]) -> Vec<Option<(SystemTime, u64)>> {
    let version = |file: &PathBuf| {
        let metadata = file.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    };
    files.iter().map(version).collect()
}
