//! `cogwheel check`

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use indicatif::MultiProgress;

use super::{Stop, TROUBLE, args, note, output, progress};
use crate::check::report::{self, Report, Style, text};
use crate::check::{
    self, Cores, Finding, Options, Remark, Selection, Subject, Target, Tests, UserTest, Verdict,
};
use crate::messages::{Lang, say};
use crate::problem::Input;

const A_SOLUTION_FAILED: u8 = 1;
const INTERRUPTED: u8 = 130;
const REPAIR_TIME: Duration = Duration::from_secs(30);

pub fn run(args: &args::Check, lang: Lang) -> Result<ExitCode, Stop> {
    let style = Style { lang, is_verbose: args.verbose, hides_repair: args.no_spoiler };
    let Selection { targets, skipped } = select(args, lang)?;
    if targets.is_empty() {
        if args.json {
            print(&report::json::render(&Report { findings: &[], skipped: &skipped, style }))?;
        }
        let reasons = report::skipped(&skipped, lang).join(" ");
        return Err(Stop::Because(format!("{} {reasons}", say!(lang, "check-nothing-left"))));
    }
    let users = user_tests(args, &targets, lang)?;
    if let Some(path) = &args.report {
        let sources = targets.iter().filter_map(|target| match &target.subject {
            Subject::Source(path) => output::identity(path),
            Subject::Command(_) => None,
        });
        let named = args
            .command
            .iter()
            .map(Path::new)
            .chain(args.input.as_deref())
            .filter_map(output::identity);
        output::refuse_if_precious(path, sources.chain(named), lang)?;
    }
    let tests = Tests { users, extra: args.extra, seed: args.seed };
    let options = Options {
        time_limit: args.time_limit,
        memory_limit_mib: args.memory_limit,
        tests,
        input: asked_input(args, lang)?,
    };
    let cores = Cores::new(
        args.jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, Into::into)),
    );
    check::stop_on_signals().map_err(|error| Stop::Because(error.to_string()))?;

    let mut findings = check_all(&targets, &options, &cores, lang);
    if check::is_interrupted() {
        return Ok(INTERRUPTED.into());
    }
    let is_one_of_several = findings.len() > 1;
    let time = args.repair.unwrap_or(if is_one_of_several { Duration::ZERO } else { REPAIR_TIME });
    let mut printed = Ok(());
    let mut show = |text: String| {
        if !args.json && printed.is_ok() {
            printed = print(&text);
        }
    };
    let report = Report { findings: &findings, skipped: &skipped, style };
    show(if is_one_of_several { text::table(&report) } else { text::skipped(&report) });
    for finding in findings.iter_mut().filter(|finding| !is_one_of_several || finding.has_details())
    {
        let awaits_repair =
            !time.is_zero() && finding.can_be_repaired() && !check::is_interrupted();
        if is_one_of_several {
            show(text::rule());
        }
        show(text::opening(finding, awaits_repair, style));
        if awaits_repair {
            let bar = progress::repairing(time, lang);
            let searched = check::look_for_repair(finding, &options, time, &cores);
            bar.finish_and_clear();
            if let (Err(error), false) = (searched, check::is_interrupted()) {
                note(lang, &report::error_message(&error, lang));
            }
        }
        show(text::closing(finding, style));
    }

    let report = Report { findings: &findings, skipped: &skipped, style };
    if args.json {
        printed = print(&report::json::render(&report));
    }
    if let Some(path) = &args.report {
        output::save(path, &report::html::render(&report), lang)?;
    }
    if check::is_interrupted() {
        return Ok(INTERRUPTED.into());
    }
    printed.map(|()| findings.iter().map(exit_code).max().unwrap_or_default().into())
}

/// A reader that has left does not change the verdict.
fn print(text: &str) -> Result<(), Stop> {
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Stop::Stdout(error)),
        _ => Ok(()),
    }
}

fn exit_code(finding: &Finding) -> u8 {
    match finding.verdict() {
        Some(Verdict::Accepted) => 0,
        Some(_) => A_SOLUTION_FAILED,
        None => TROUBLE,
    }
}

fn check_all(targets: &[Target], options: &Options, cores: &Cores, lang: Lang) -> Vec<Finding> {
    let bars = MultiProgress::new();
    let numbered: Vec<(usize, &Target)> = (1..).zip(targets).collect();
    let check_one = |&(number, target): &(usize, &Target), _: check::Cancelled| {
        let place = if targets.len() > 1 {
            format!("({number}/{}) ", targets.len())
        } else {
            String::new()
        };
        let bar = progress::checking(&bars, &(place + &target.short_name()));
        let finding =
            check::check(target, options, cores, &|progress| progress::show(&bar, progress, lang));
        bar.finish_and_clear();
        finding
    };
    cores.map_until(&numbered, check_one, |_| check::is_interrupted())
}

fn select(args: &args::Check, lang: Lang) -> Result<Selection, Stop> {
    let mut selection = Selection::default();
    if !args.command.is_empty() {
        selection.targets.push(Target::command(&args.command, args.problem));
    }
    for path in &args.paths {
        let is_data = path
            .extension()
            .is_some_and(|own| ["txt", "in"].iter().any(|data| own.eq_ignore_ascii_case(data)));
        if is_data && args.paths.len() > 1 {
            return Err(Stop::Because(say!(lang, "check-input-as-source", path = path.display())));
        }
        let before = selection.targets.len() + selection.skipped.len();
        selection.add(path, args.problem, args.all);
        if selection.targets.len() + selection.skipped.len() == before {
            return Err(Stop::Because(say!(lang, "check-no-sources", path = path.display())));
        }
    }
    Ok(selection)
}

fn asked_input(args: &args::Check, lang: Lang) -> Result<Option<Input>, Stop> {
    let Some(path) = &args.input else { return Ok(None) };
    let file = args::InputFile { file: Some(path.clone()), problem: None };
    Input::read(file.open(lang)?, None).map(Some).map_err(|error| file.blame(lang, &error))
}

fn user_tests(args: &args::Check, targets: &[Target], lang: Lang) -> Result<Vec<UserTest>, Stop> {
    let Some(folder) = &args.tests else { return Ok(Vec::new()) };
    let tests = UserTest::load_all(folder)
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
