//! A program that stays, and answers one request after another, so that it starts and warms up once.
//!
//! A request is a line. An answer is any text, a line end, and a line of [`STATUS`] and a status.

use std::io::{self, BufRead, BufReader, PipeWriter, Read, Write};
use std::process::{ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::group::Group;
use super::meter::Meter;
use super::{Cancelled, Capture, End, Limits, is_interrupted, usage};

const STATUS: &str = "\u{1e}cogwheel ";
/// A longer line is read in pieces, so that a flood is noticed.
const LONGEST_LINE: u64 = 64 << 10;
const LINES_READ_AHEAD: usize = 256;

pub struct Resident {
    group: Group,
    requests: PipeWriter,
    lines: Receiver<Vec<u8>>,
}

pub struct Answer {
    pub text: String,
    /// Or how the program ended without giving one. It is then of no more use, as after an error.
    pub status: Result<String, End>,
}

impl Resident {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let (stdin, requests) = io::pipe()?;
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (tell_start, start) = mpsc::channel();
        let (tell_line, lines) = mpsc::sync_channel(LINES_READ_AHEAD);
        // On Linux a child dies with the thread that started it, so that is the one that listens.
        thread::spawn(move || match Group::spawn(command) {
            Ok((group, stdout, stderr)) => {
                let _ = tell_start.send(Ok(group));
                let _drained = Capture::start(stderr, 0);
                pass_on_lines(stdout, &tell_line);
            }
            Err(error) => drop(tell_start.send(Err(error))),
        });
        let group = start.recv().expect("the thread tells how the start went")?;
        Ok(Self { group, requests, lines })
    }

    /// The `limits` are for this request alone.
    pub fn ask(
        &mut self,
        request: &str,
        limits: Limits,
        cancelled: Cancelled,
    ) -> io::Result<Answer> {
        // This fails if the program has ended, and the wait then finds out how.
        let _ = self.requests.write_all(format!("{request}\n").as_bytes());
        let mut meter = Meter::of_next_job(limits);
        let mut text = Vec::new();
        let status = loop {
            if is_interrupted() || cancelled() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            match self.lines.recv_timeout(usage::INTERVAL) {
                Ok(line) if line.starts_with(STATUS.as_bytes()) => {
                    text.pop();
                    break Ok(String::from_utf8_lossy(&line[STATUS.len()..]).trim_end().into());
                }
                Ok(line) => text.extend(line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => match self.group.try_wait()? {
                    Some((status, _)) => break Err(End::of(status)),
                    None => thread::sleep(Duration::from_millis(1)),
                },
            }
            if text.len() > limits.output_mib << 20 {
                break Err(End::Flooded);
            } else if let Some(end) = meter.broken_limit(&self.group)? {
                break Err(end);
            }
        };
        Ok(Answer { text: String::from_utf8_lossy(&text).into(), status })
    }
}

fn pass_on_lines(stdout: ChildStdout, listener: &SyncSender<Vec<u8>>) {
    let mut stdout = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        let read = stdout.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
        if !matches!(read, Ok(1..)) || listener.send(line).is_err() {
            return;
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const LIMITS: Limits =
        Limits { time: Duration::from_millis(200), memory_mib: 256, output_mib: 1 };

    /// It runs each request, and counts them in its status.
    fn shell() -> Resident {
        let script =
            r#"while read -r job; do eval "$job"; printf '\n\036cogwheel %d\n' $((n += 1)); done"#;
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        Resident::start(command).unwrap()
    }

    fn ask(resident: &mut Resident, request: &str) -> (String, Result<String, End>) {
        let Answer { text, status } = resident.ask(request, LIMITS, &|| false).unwrap();
        (text, status)
    }

    #[test]
    fn one_process_answers_every_request_and_outlives_the_thread_that_started_it() {
        let mut resident = thread::spawn(shell).join().unwrap();
        assert_eq!(ask(&mut resident, "echo a; echo b >&2"), ("a\n".into(), Ok("1".into())));
        assert_eq!(ask(&mut resident, r"printf '\036'"), ("\u{1e}".into(), Ok("2".into())));
        assert_eq!(ask(&mut resident, "printf c; exit"), ("c".into(), Err(End::Finished)));
    }

    #[test]
    fn a_request_is_held_to_the_limits() {
        assert_eq!(ask(&mut shell(), "while :; do :; done").1, Err(End::OutOfTime));
        assert_eq!(ask(&mut shell(), "cat /dev/zero").1, Err(End::Flooded));
    }
}
