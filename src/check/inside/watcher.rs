//! The watched copy, and its runs.

use std::time::Duration;

use super::Recording;
use super::instrument::{Dialect, instrumented};
use crate::check::error::{CheckError, Result};
use crate::check::judge::{Trial, Trials, probes};
use crate::check::process::{End, Limits};
use crate::check::program::{Feed, Harnessed, Program, Variant, Workbench};
use crate::problem::{Input, Problem};

/// Of a list, this many items are logged, or as many as the train needs.
const LEAST_WIDTH: usize = 12;
const MOST_LOG_BYTES: usize = 4 << 20;
const MOST_STEPS: usize = 60_000;
const LONGEST_SOURCE: usize = 40_000;

pub struct Watcher<'a> {
    copy: WatchedCopy,
    /// Those of the copy that is not watched.
    plain: Trials<'a>,
}

enum WatchedCopy {
    Alone(Program),
    Harnessed(Harnessed),
}

/// How long a run is watched.
#[derive(Clone, Copy)]
pub enum Budget {
    /// It is ended after this many steps.
    Steps(usize),
    /// As long as can be afforded, and then it is ended.
    Longest,
    /// The same, but it goes on to its answer.
    ToTheEnd,
}

pub struct Watched {
    pub trial: Trial,
    pub recording: Recording,
    /// The score that it printed for each case, if it ended by itself and printed them all.
    pub scores: Option<Vec<i64>>,
}

impl<'a> Watcher<'a> {
    /// `None` if the language has no watcher, or the copy does not compile. With it comes its run
    /// of [`probes::plain_to_see`], if that is whole and faithful.
    pub fn build(
        bench: &Workbench,
        mut plain: Trials<'a>,
        problem: Problem,
    ) -> Result<Option<(Self, Option<Watched>)>> {
        let Some(variant) = watched_variant(bench) else { return Ok(None) };
        let input = probes::plain_to_see(problem);
        // Python's tracer goes by the lines of the text, which a harness moves.
        let is_worth_it = bench.language().starts_slowly() && bench.language().name != "Python";
        if is_worth_it
            && bench.harmful_line().is_none()
            && let Some(harnessed) = bench.build_harnessed(&variant)?
        {
            let watcher = Self { copy: WatchedCopy::Harnessed(harnessed), plain };
            let first = watcher.watch(&input, Budget::Longest)?;
            if first.recording.is_cut {
                return Ok(Some((watcher, None)));
            } else if !first.recording.steps.is_empty() && watcher.is_faithful(&first)? {
                return Ok(Some((watcher, Some(first))));
            }
            plain = watcher.plain;
        }
        let Some(watcher) = Self::alone(bench, &variant, plain)? else { return Ok(None) };
        let first = watcher.watch(&input, Budget::Longest)?;
        let is_sound = !first.recording.is_cut && watcher.is_faithful(&first)?;
        Ok(Some((watcher, is_sound.then_some(first))))
    }

    fn alone(bench: &Workbench, variant: &Variant, plain: Trials<'a>) -> Result<Option<Self>> {
        match bench.build(variant, &|| false) {
            Err(CheckError::CompilerGaveOut { .. }) => Ok(None),
            built => Ok(built?.map(|program| Self { copy: WatchedCopy::Alone(program), plain })),
        }
    }

    pub fn watch(&self, input: &Input, budget: Budget) -> Result<Watched> {
        let gears = input.cases().iter().map(|case| case.gears.len()).max().unwrap_or(0);
        let width = LEAST_WIDTH.max(gears + 2);
        let affordable = MOST_STEPS * LEAST_WIDTH / width;
        let (steps, is_ended) = match budget {
            Budget::Steps(steps) => (steps.min(affordable), true),
            Budget::Longest => (affordable, true),
            Budget::ToTheEnd => (affordable, false),
        };
        let settings = format!("{width} {steps} {MOST_LOG_BYTES} {}", u8::from(is_ended));
        let usual = self.plain.limits();
        let limits = Limits {
            time: usual.time + Duration::from_secs(3),
            memory_mib: usual.memory_mib + 1024,
            ..usual
        };
        let fed = match &self.copy {
            WatchedCopy::Alone(program) => {
                program.run_fed(&input.to_string(), Feed::Watched(&settings), limits, &|| false)?
            }
            WatchedCopy::Harnessed(harnessed) => harnessed.watch(input, &settings, limits)?,
        };

        let recording = Recording::parse(&fed.log, width);
        let trial = Trial::new(input.clone(), &fed.run);
        let reader = self.plain.reader();
        let has_answers = reader.finds_answers(&trial) && !(recording.is_cut && is_ended);
        let score = |number: Option<&str>| number?.split('.').next()?.parse().ok();
        let scores = if has_answers { reader.numbers(&trial).map(score).collect() } else { None };
        Ok(Watched { trial, recording, scores })
    }

    pub fn watch_all(&self, inputs: &[Input], budget: Budget) -> Result<Vec<Watched>> {
        self.plain.cores().map(inputs, |input| self.watch(input, budget)).into_iter().collect()
    }

    /// Whether the plain copy ends and prints as the watched one did. If not, nothing may be said.
    pub fn is_faithful(&self, watched: &Watched) -> Result<bool> {
        Ok(watched.is_like(&self.plain.repeat(&watched.trial.input)?))
    }

    /// The same C or C++ program, built with more flags.
    pub fn rebuilt(&self, bench: &Workbench, flags: &str) -> Result<Option<Self>> {
        let (WatchedCopy::Alone(program), Some(variant)) = (&self.copy, watched_variant(bench))
        else {
            return Ok(None);
        };
        Self::alone(bench, &variant.with_flags(flags), self.plain.for_another(program.clone()))
    }
}

fn watched_variant(bench: &Workbench) -> Option<Variant> {
    let syntax = bench.unwrapped();
    if syntax.text().len() > LONGEST_SOURCE {
        return None;
    }
    let with_watch_h = |dialect| {
        Variant::of(instrumented(syntax, dialect))
            .with_file("watch.h", include_str!("watchers/watch.h"))
            .with_file("watch.c", include_str!("watchers/watch.c"))
            .with_flags("-O0 -w -include watch.h watch.c")
    };
    Some(match bench.language().name {
        "C" => with_watch_h(Dialect::C),
        "C++" => with_watch_h(Dialect::Cpp),
        "Java" => Variant::of(instrumented(syntax, Dialect::Java))
            .with_file("Watch.java", include_str!("watchers/Watch.java"))
            .with_flags("-nowarn -XDstringConcat=inline Watch.java"),
        "JavaScript" => Variant::of(instrumented(syntax, Dialect::JavaScript))
            .with_file("watch.cjs", include_str!("watchers/watch.cjs")),
        "Python" => Variant::of(format!("__import__('cogwheel_watch').start()\n{}", syntax.text()))
            .with_file("cogwheel_watch.py", include_str!("watchers/watch.py")),
        _ => return None,
    })
}

impl Watched {
    pub fn is_like(&self, plain: &Trial) -> bool {
        let (own, plain) = (&self.trial.run, &plain.run);
        match (own.end, plain.end) {
            (End::Finished, End::Finished) => own.stdout == plain.stdout,
            (End::Failed(_), End::Failed(_)) => true,
            _ => false,
        }
    }
}
