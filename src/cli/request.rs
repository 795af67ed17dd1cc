//! From the arguments of `check` to what is checked, and how.

use std::path::Path;

use super::{Stop, args, note, output};
use crate::check::judge::{Remark, Tests, UserTest};
use crate::check::{Options, report};
use crate::messages::{Lang, say};
use crate::native::{Computer, Place, Policy, Selection, Target, files};
use crate::problem::Input;

pub fn selection(args: &args::Check, computer: &Computer, lang: Lang) -> Result<Selection, Stop> {
    let mut selection = Selection::default();
    if !args.command.is_empty() {
        selection.targets.push(Target::command(&args.command, args.problem));
    }
    for path in &args.paths {
        let is_data = path.extension().is_some_and(|extension| {
            ["txt", "in"].iter().any(|data| extension.eq_ignore_ascii_case(data))
        });
        if is_data && args.paths.len() > 1 {
            return Err(Stop::Because(say!(lang, "check-input-as-source", path = path.display())));
        }
        let before = selection.targets.len() + selection.skipped.len();
        let can_confine = path.is_dir() && computer.can_confine();
        selection.add(path, args.problem, Policy { takes_all: args.all, can_confine });
        if selection.targets.len() + selection.skipped.len() == before {
            return Err(Stop::Because(say!(lang, "check-no-sources", path = path.display())));
        }
    }
    Ok(selection)
}

pub fn options(args: &args::Check, targets: &[Target], lang: Lang) -> Result<Options, Stop> {
    Ok(Options {
        time_limit: args.time_limit,
        memory_limit_mib: args.memory_limit,
        tests: Tests {
            users: user_tests(args, targets, lang)?,
            extra: args.extra,
            seed: args.seed,
        },
        input: asked_input(args, lang)?,
        retry: None,
    })
}

pub fn refuse_precious_report(
    args: &args::Check,
    targets: &[Target],
    lang: Lang,
) -> Result<(), Stop> {
    let mut inputs: Vec<&Path> = args.command.iter().map(Path::new).collect();
    inputs.extend(args.input.as_deref());
    for target in targets {
        if let Place::File { path: source, .. } = &target.place {
            inputs.push(source);
        }
    }
    args.report.iter().try_for_each(|path| {
        output::refuse_if_precious(
            path,
            inputs.iter().copied().filter_map(output::identity),
            lang,
        )?;
        output::refuse_unless_ours(path, lang)
    })
}

fn asked_input(args: &args::Check, lang: Lang) -> Result<Option<Input>, Stop> {
    let Some(path) = &args.input else { return Ok(None) };
    let file = args::InputFile { file: Some(path.clone()), problem: None };
    Input::read(file.open(lang)?, None).map(Some).map_err(|error| file.blame(lang, &error))
}

fn user_tests(args: &args::Check, targets: &[Target], lang: Lang) -> Result<Vec<UserTest>, Stop> {
    let Some(folder) = &args.tests else { return Ok(Vec::new()) };
    if folder.is_file() {
        return Err(Stop::Because(say!(lang, "check-tests-is-a-file", path = folder.display())));
    }
    let tests = files::load_tests(folder)
        .map_err(|error| Stop::Because(report::error_message(&error, lang)))?;
    let remark = |test: &UserTest| {
        let path = &test.name;
        if !targets.iter().any(|target| test.suits(target.problem)) {
            return Some(say!(lang, "check-test-skipped", path = path));
        }
        Some(match test.remark? {
            Remark::Tidied => say!(lang, "check-test-tidied", path = path),
            Remark::BeyondJudgesLimits => say!(lang, "check-test-beyond-limits", path = path),
            Remark::DisagreesWithRule => say!(lang, "check-test-disagrees", path = path),
        })
    };
    let mut remarks: Vec<String> = tests.iter().filter_map(remark).collect();
    remarks.dedup();
    for remark in remarks {
        note(lang, &remark);
    }
    Ok(tests)
}
