//! Draining a pipe in bounded memory.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// How long to wait for a pipe that some process out of our reach still holds open.
const LINGER: Duration = Duration::from_secs(2);

pub struct Capture {
    kept: Arc<Mutex<Kept>>,
    /// Disconnects when the pipe has ended.
    ended: Receiver<()>,
}

#[derive(Default)]
struct Kept {
    bytes: Vec<u8>,
    bytes_read: u64,
}

impl Capture {
    /// Keeps up to `limit` bytes. Beyond that the middle goes, since errors come first or last.
    pub fn start(mut pipe: impl Read + Send + 'static, limit: usize) -> Self {
        let kept = Arc::<Mutex<Kept>>::default();
        let (reader, ended) = mpsc::channel();
        let shared = Arc::clone(&kept);
        thread::spawn(move || {
            let _reading = reader;
            let mut block = [0; 16 << 10];
            loop {
                let count = match pipe.read(&mut block) {
                    Ok(count @ 1..) => count,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    _ => break,
                };
                let kept = &mut *shared.lock().unwrap();
                kept.bytes.extend_from_slice(&block[..count]);
                kept.bytes_read += count as u64;
                if kept.bytes.len() > limit {
                    kept.bytes.drain(limit / 4..kept.bytes.len() - limit / 4);
                }
            }
        });
        Self { kept, ended }
    }

    /// Waits for up to `longest`, and says whether the pipe has ended.
    pub fn wait(&self, longest: Duration) -> bool {
        self.ended.recv_timeout(longest) == Err(RecvTimeoutError::Disconnected)
    }

    pub fn bytes_read(&self) -> u64 {
        self.kept.lock().unwrap().bytes_read
    }

    pub fn finish(&self) -> String {
        self.wait(LINGER);
        String::from_utf8_lossy(&self.kept.lock().unwrap().bytes).into_owned()
    }
}
