//! The host in a browser. Programs are built and run by other workers, which can be ended.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::door::call;
use super::doubt::{self, Doubt};
use crate::check::host::{Build, End, Exit, Host, Job, Program, Progress, Purpose, Recipe, Run};
use crate::check::judge::Verdict;
use crate::check::languages::{Language, Profile, apply_status};
use crate::check::{CheckError, Result};
use crate::messages::{Lang, say};

/// On a longer input, a sound program may reach a limit that is only the browser's.
const LONG_INPUT_BYTES: usize = 2000;

pub struct Browser {
    state: Arc<Mutex<State>>,
    lang: Lang,
}

#[derive(Default)]
struct State {
    /// Whether the verdict rests on the runs that are being made.
    is_judging: bool,
    is_finished: bool,
    /// Why the check was given up, or else why its verdict may not be the command's.
    doubt: Option<Doubt>,
    /// A warning that makes a failure, though not a pass, depend on the machine.
    warning: Option<Doubt>,
    runs: usize,
    all_runs: usize,
}

impl State {
    /// A repair's candidates may do anything, and merely fail by it.
    fn give_up(&mut self, doubt: Option<Doubt>) -> Result<()> {
        if doubt.is_none() || self.is_finished {
            return Ok(());
        }
        self.doubt = doubt;
        Err(CheckError::Interrupted)
    }
}

/// `runner.js` has the same types as these two.
#[derive(Deserialize)]
struct Built {
    program: Option<u32>,
    said: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Ran {
    end: String,
    code: i32,
    stdout: String,
    stderr: String,
    log: String,
    has_read: bool,
    has_written: bool,
    /// A harness's.
    status: Option<String>,
    /// What it needed, and the browser lacks.
    lacks: Option<String>,
    /// The first thing that it did whose effect depends on the machine.
    undefined: Option<String>,
}

fn ask<T: DeserializeOwned>(state: &Mutex<State>, name: &str, argument: &Value) -> Result<T> {
    call::<std::result::Result<T, String>>(name, argument).map_err(|why| match why.as_str() {
        "stopped" => {
            state.lock().unwrap().doubt = None;
            CheckError::Interrupted
        }
        "late" => CheckError::PastDeadline,
        _ => {
            state.lock().unwrap().doubt = Some(Doubt::Broken(why));
            CheckError::Interrupted
        }
    })
}

impl Browser {
    pub fn new(has_own_input: bool, lang: Lang) -> Self {
        Self {
            state: Arc::new(State { is_judging: has_own_input, ..State::default() }.into()),
            lang,
        }
    }

    /// Ends the check, and tells why its verdict must not be given.
    pub fn finish(&self, verdict: Option<Verdict>) -> Option<Doubt> {
        let mut state = self.state.lock().unwrap();
        (state.is_judging, state.is_finished) = (false, true);
        let has_run_and_failed =
            !matches!(verdict, None | Some(Verdict::Accepted | Verdict::CompileError));
        state.doubt.take().or(state.warning.take().filter(|_| has_run_and_failed))
    }
}

impl Host for Browser {
    fn build(&self, recipe: &Recipe) -> Result<Build> {
        let Recipe { language, purpose, profile, files, flags, shown_name, .. } = recipe;
        let commands = &language.commands;
        let like_the_judges = commands.tool.like_the_judges.first().unwrap_or(&"");
        let is_harness = *purpose == Purpose::Harness;
        // Every plain build here has checks in place of the sanitizers, and starts at once.
        let flags = match profile {
            Profile::Sanitized if is_harness => return Ok(Build::default()),
            Profile::Sanitized => String::new(),
            _ => format!("{}{flags}", commands.flags_of(*profile).unwrap_or_default()),
        };
        let (flags, is_strict) = (flags.trim(), *profile == Profile::Sanitized);
        let is_plain = *purpose == Purpose::Run && !is_strict;
        let request = json!({
            "language": language.name, "files": files, "name": shown_name, "isHarness": is_harness,
            "options": format!("{like_the_judges} {}", commands.compile.join(" ")), "flags": flags,
        });
        let Built { program, said } = ask(&self.state, "build", &request)?;
        let mut state = self.state.lock().unwrap();
        if is_plain && flags.is_empty() {
            state.give_up(doubt::of_refusal(&said).filter(|_| program.is_none()))?;
            state.warning = state.warning.take().or_else(|| doubt::of_warnings(&said));
        }
        let program = program.map(|id| -> Arc<dyn Program> {
            Arc::new(Remote { id, is_plain, is_strict, state: Arc::clone(&self.state) })
        });
        Ok(Build { program, compiler_output: said, was_blocked: false })
    }

    fn is_confined(&self, _: &'static Language) -> Result<bool> {
        Ok(true)
    }

    fn has_precompiled_headers(&self) -> bool {
        true
    }

    fn set_deadline(&self, time: Option<Duration>) {
        call::<()>("deadline", &json!(time.map(|time| time.as_secs_f64())));
    }

    fn proceed(&self) -> Result<()> {
        ask(&self.state, "proceed", &Value::Null)
    }

    fn show_progress(&self, progress: Progress) {
        let (mut state, lang) = (self.state.lock().unwrap(), self.lang);
        let text = match progress {
            _ if state.is_finished => return,
            Progress::Building => say!(lang, "progress-compiling"),
            Progress::Testing(count) => {
                // A diagnosis tests copies too.
                state.is_judging |= state.all_runs == 0;
                (state.runs, state.all_runs) = (0, count);
                return;
            }
            Progress::Ran => {
                state.runs += 1;
                if !state.is_judging || state.runs % 64 != 1 {
                    return;
                }
                say!(
                    lang,
                    "web-testing",
                    percent = 100 * state.runs / state.all_runs.max(state.runs)
                )
            }
            Progress::Diagnosing => {
                state.is_judging = false;
                say!(lang, "progress-diagnosing")
            }
        };
        call::<()>("progress", &json!(text));
    }
}

/// A program that another worker runs.
struct Remote {
    id: u32,
    /// It runs as on the judge, with no harness.
    is_plain: bool,
    /// The first thing that it does whose effect depends on the machine ends it.
    is_strict: bool,
    state: Arc<Mutex<State>>,
}

impl Program for Remote {
    fn run(&self, job: &Job) -> Result<Run> {
        let Job { input, limits, has_stdin, recorder_settings, version, fuel, .. } = job;
        let request = json!({
            "program": self.id, "input": input, "hasStdin": has_stdin, "settings": recorder_settings,
            "version": version, "fuel": fuel, "isStrict": self.is_strict,
            "seconds": limits.time.as_secs_f64(), "memoryMib": limits.memory_mib,
            "outputMib": limits.output_mib, "writtenMib": limits.written_mib,
        });
        let ran: Ran = ask(&self.state, "run", &request)?;
        let end = match ran.end.as_str() {
            "exit" if ran.code == 0 => End::Finished,
            "exit" => End::Failed(Exit::Code(ran.code)),
            "time" => End::OutOfTime,
            "memory" => End::OutOfMemory,
            "flood" => End::Flooded,
            "files" => End::WroteTooMuch,
            "stack" | "access" => End::Failed(Exit::Signal("SIGSEGV")),
            "division" => End::Failed(Exit::Signal("SIGFPE")),
            _ => End::Failed(Exit::Signal("SIGABRT")),
        };
        let mut state = self.state.lock().unwrap();
        if self.is_plain {
            state.give_up(ran.lacks.map(Doubt::Lacks))?;
        }
        if self.is_plain && state.is_judging {
            let is_at_limit = matches!(ran.end.as_str(), "time" | "stack");
            state
                .give_up((is_at_limit && input.len() > LONG_INPUT_BYTES).then_some(Doubt::Limit))?;
            state.doubt = state.doubt.take().or(ran.undefined.map(Doubt::Undefined));
        }
        let Ran { stdout, stderr, log, has_read, has_written, .. } = ran;
        let mut run = Run { end, stdout, stderr, has_read, has_written, log, ..Run::default() };
        if let Some(status) = ran.status {
            apply_status(&status, &mut run);
        }
        Ok(run)
    }
}
