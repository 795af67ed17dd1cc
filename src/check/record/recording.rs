//! A recorded run's log, as steps.
//!
//! Each line of the log is one event:
//!
//! | event | meaning |
//! | --- | --- |
//! | `12` | a statement on line 12 begins; `-12` if that may be a round of a loop |
//! | `=1 name JSON` | that variable, of the call at depth 1, has this value now |
//! | `>`, `<` | a function is called, and returns |
//! | `x` | the system has refused the last statement something |
//! | `!` | the budget has run out |
//!
//! `COGWHEEL_RECORD` gives a recorder four numbers: how many items of a list to log, how many steps,
//! how many bytes, and 1 if it is to end the program after that.

use std::collections::HashMap;
use std::iter::successors;
use std::sync::Arc;

use serde_json::Value;

#[derive(Default)]
pub struct Recording {
    pub steps: Vec<Step>,
    pub is_cut: bool,
    /// The first that was refused something.
    pub refused_line: Option<usize>,
    /// A list of this length may have had more items.
    pub width: usize,
    /// How its language writes false and true.
    pub booleans: [&'static str; 2],
}

/// A statement, up to the next statement, call or return.
#[derive(Clone, Default)]
pub struct Step {
    pub line: usize,
    pub may_begin_round: bool,
    /// It is the rest of a statement, after a call has returned.
    pub is_resumed: bool,
    pub depth: usize,
    /// The step that called the function which this one is in.
    pub caller: Option<usize>,
    pub changes: Vec<(Variable, Arc<Value>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Variable {
    /// Of the call that owns it. Globals have 0.
    pub depth: usize,
    pub name: String,
}

impl Recording {
    pub fn parse(log: &str, width: usize, booleans: [&'static str; 2]) -> Self {
        let mut steps = vec![Step::default()];
        let mut callers: Vec<usize> = Vec::new();
        let mut values: HashMap<&str, Arc<Value>> = HashMap::new();
        let (mut is_cut, mut refused_line) = (false, None);
        for event in log.lines() {
            let last = steps.len() - 1;
            if let Ok(line) = event.parse::<isize>() {
                let (depth, caller) = (callers.len(), callers.last().copied());
                steps.push(Step {
                    line: line.unsigned_abs(),
                    may_begin_round: line < 0,
                    depth,
                    caller,
                    ..Step::default()
                });
            } else if event == ">" {
                callers.push(last);
            } else if event == "<" {
                let Some(call) = callers.pop() else { continue };
                steps.push(Step {
                    may_begin_round: false,
                    is_resumed: true,
                    changes: Vec::new(),
                    ..steps[call]
                });
            } else if event == "x" {
                refused_line = refused_line
                    .or(steps.iter().rfind(|step| !step.is_resumed).map(|step| step.line));
            } else if let Some((variable, json)) = change(event) {
                let parse = || Arc::new(serde_json::from_str(json).unwrap_or_default());
                steps[last]
                    .changes
                    .push((variable, Arc::clone(values.entry(json).or_insert_with(parse))));
            } else {
                is_cut |= event == "!";
            }
        }
        Self { steps, is_cut, refused_line, width, booleans }
    }

    /// A step's line, and then those of the calls that led to it.
    pub fn lines_to(&self, step: usize) -> Vec<usize> {
        self.calls_to(step).map(|step| self.steps[step].line).filter(|&line| line > 0).collect()
    }

    pub fn calls_to(&self, step: usize) -> impl Iterator<Item = usize> {
        successors(Some(step), |&step| self.steps[step].caller)
    }

    /// Each change, with its step.
    pub fn changes(&self) -> impl DoubleEndedIterator<Item = (usize, &Variable, &Value)> {
        let steps = self.steps.iter().enumerate();
        steps.flat_map(|(place, step)| {
            step.changes.iter().map(move |(variable, value)| (place, variable, &**value))
        })
    }

    /// The last value that each variable had while it lived.
    pub fn last_values(&self) -> HashMap<&Variable, &Value> {
        self.changes()
            .filter(|(.., value)| !value.is_null())
            .map(|(_, variable, value)| (variable, value))
            .collect()
    }

    /// The values that a name has had for a step, latest first, each with the step that gave it.
    pub fn history(&self, name: &str, step: usize) -> Vec<(usize, &Value)> {
        let Step { depth, caller, .. } = self.steps[step];
        // A variable of its own call, or else a global one, or else one of the outermost function.
        for (depth, since) in [(depth, caller.unwrap_or(0)), (0, 0), (1, 0)] {
            let mut history = Vec::new();
            for place in (since..step).rev() {
                let changes = self.steps[place].changes.iter().rev();
                let of_name = changes
                    .filter(|(variable, _)| variable.depth == depth && variable.name == name);
                history.extend(of_name.map(|(_, value)| (place, &**value)));
            }
            if !history.is_empty() {
                return history;
            }
        }
        Vec::new()
    }
}

fn change(event: &str) -> Option<(Variable, &str)> {
    let (depth, rest) = event.strip_prefix('=')?.split_once(' ')?;
    let (name, json) = rest.split_once(' ')?;
    Some((Variable { depth: depth.parse().ok()?, name: name.into() }, json))
}
