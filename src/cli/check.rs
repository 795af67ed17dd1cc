//! `cogwheel check`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;
use std::{env, thread};

use console::Term;
use indicatif::{MultiProgress, ProgressBar};

use super::{Stop, TROUBLE, args, note, output, progress, request, watch};
use crate::check::judge::Verdict;
use crate::check::report::{self, Report, Style, text};
use crate::check::source::{Source, is_note};
use crate::check::{self, Finding, Options, Subject};
use crate::messages::terminal::{FAINT, paint, printable};
use crate::messages::{Lang, say};
use crate::native::{Computer, Place, Selection, Target, files};

const A_SOLUTION_FAILED: u8 = 1;
const INTERRUPTED: u8 = 130;
const REPAIR_TIME: Duration = Duration::from_secs(30);

pub fn run(args: &args::Check, lang: Lang) -> Result<ExitCode, Stop> {
    let all_cores = || thread::available_parallelism().map_or(1, Into::into);
    let computer = &Computer::new(args.jobs.unwrap_or_else(all_cores), args.time_limit);
    if args.watch {
        return watch(args, computer, lang);
    }
    let (selection, options) = prepare(args, computer, lang)?;
    request::refuse_precious_report(args, &selection.targets, lang)?;
    computer.cancel().on_signals().map_err(|error| Stop::Because(error.to_string()))?;
    let findings = check_and_report(args, computer, &selection, &options, None, lang)?;
    if computer.cancel().is_interrupted() {
        return Ok(INTERRUPTED.into());
    }
    Ok(findings.iter().map(exit_code).max().unwrap_or_default().into())
}

fn watch(args: &args::Check, computer: &Arc<Computer>, lang: Lang) -> Result<ExitCode, Stop> {
    let files: Vec<PathBuf> = args.paths.iter().chain(&args.input).cloned().collect();
    if args.paths.len() > 1 || !files.iter().all(|file| file.is_file()) {
        return Err(Stop::Because(say!(lang, "watch-one-file")));
    }
    request::refuse_precious_report(
        args,
        &request::selection(args, computer, lang)?.targets,
        lang,
    )?;
    let folder = env::current_dir().unwrap_or_default();
    watch::follow(
        files.iter().map(|file| folder.join(file)).collect(),
        Arc::clone(computer.cancel()),
    );
    computer.cancel().on_signals().map_err(|error| Stop::Because(error.to_string()))?;
    let mut earlier: Option<Finding> = None;
    while !computer.cancel().is_signalled() {
        // `git switch` may have removed the folder that we stand in, and made another of its name.
        let _ = env::set_current_dir(&folder);
        if !args.json {
            let screen = Term::stdout();
            if screen.is_term() {
                screen.clear_screen().map_err(Stop::Stdout)?;
            }
            let heading = printable(say!(lang, "watch-heading", path = args.paths[0].display()));
            writeln!(anstream::stdout(), "{}", paint(FAINT, heading)).map_err(Stop::Stdout)?;
        }
        let judged = prepare(args, computer, lang).and_then(|(selection, mut options)| {
            options.retry = earlier.as_ref().and_then(Finding::failing_input).cloned();
            check_and_report(args, computer, &selection, &options, earlier.as_ref(), lang)
        });
        match judged {
            Ok(mut findings) => earlier = findings.pop().or(earlier),
            // The next save may mend the `--input`.
            Err(Stop::Because(message)) => super::complain(lang, &message),
            Err(stop) => return Err(stop),
        }
        let source = earlier.as_ref().and_then(|found| found.judged()?.source.as_ref());
        // Nothing of the learner's is run, and a failure only leaves the next check slower.
        let prepare =
            |source| drop(check::prepare_for(computer.host(true, drop), Arc::clone(source)));
        // While the learner types, or after a save that cuts it short.
        source.into_iter().for_each(prepare);
        watch::wait(computer.cancel());
        source.into_iter().for_each(prepare);
    }
    Ok(INTERRUPTED.into())
}

/// What to check and how, unless that can be refused before any program is run.
fn prepare(
    args: &args::Check,
    computer: &Computer,
    lang: Lang,
) -> Result<(Selection, Options), Stop> {
    let selection = request::selection(args, computer, lang)?;
    let Selection { targets, skipped } = &selection;
    if targets.is_empty() {
        if args.json {
            let style = style(args, lang);
            print(&report::json::render(&Report { findings: &[], skipped, style }))?;
        }
        let reasons = report::skipped(skipped, lang).join(" ");
        return Err(Stop::Because(format!("{} {reasons}", say!(lang, "check-nothing-left"))));
    }
    let options = request::options(args, targets, lang)?;
    Ok((selection, options))
}

/// Checks, repairs and reports. There are no findings if the check itself was interrupted.
fn check_and_report(
    args: &args::Check,
    computer: &Arc<Computer>,
    Selection { targets, skipped }: &Selection,
    options: &Options,
    earlier: Option<&Finding>,
    lang: Lang,
) -> Result<Vec<Finding>, Stop> {
    let style = style(args, lang);
    let has_several = targets.len() > 1;
    let time = args.repair.unwrap_or(if has_several { Duration::ZERO } else { REPAIR_TIME });
    let bars = MultiProgress::new();
    let mut findings = computer.map(targets.len(), |index| {
        let number =
            if has_several { format!("({}/{}) ", index + 1, targets.len()) } else { String::new() };
        let bar = progress::checking(&bars, &(number + &targets[index].short_name()));
        let mut finding = check_one(&targets[index], args, computer, options, &bar, lang);
        if time.is_zero() {
            finding.forgo_repair();
        }
        bar.finish_and_clear();
        finding
    });
    if computer.cancel().is_interrupted() {
        for path in args.report.iter().filter(|_| !args.watch) {
            note(lang, &say!(lang, "report-not-written", path = path.display()));
        }
        return Ok(Vec::new());
    }

    let tells_each = !has_several || args.verbose || args.input.is_some() || !time.is_zero();
    let mut printed = Ok(());
    let mut show = |text: String| {
        if !args.json && printed.is_ok() {
            printed = print(&text);
        }
    };
    let report = Report { findings: &findings, skipped, style };
    show(if has_several { text::table(&report, tells_each) } else { text::skipped(&report) });
    for finding in &mut findings {
        if has_several && !(tells_each && finding.has_details()) {
            continue;
        }
        if has_several {
            show(text::rule());
        }
        show(text::opening(finding, earlier, style));
        if !time.is_zero() && finding.can_be_repaired() {
            let bar = progress::repairing(time, lang);
            let searched = check::look_for_repair(finding, options, time);
            finding.forgo_repair();
            bar.finish_and_clear();
            if let Err(error) = searched {
                note(lang, &report::error_message(&error, lang));
            }
        }
        if computer.cancel().is_interrupted() && !computer.cancel().is_signalled() {
            return Ok(findings);
        }
        show(text::closing(finding, style));
    }

    let report = Report { findings: &findings, skipped, style };
    if args.json {
        printed = print(&report::json::render(&report));
    }
    for path in &args.report {
        let render = if is_note(path) { report::markdown::render } else { report::html::render };
        output::save(path, &render(&report), lang)?;
        if computer.cancel().is_signalled() {
            note(lang, &say!(lang, "report-written-anyway", path = path.display()));
        }
    }
    printed.map(|()| findings)
}

const fn style(args: &args::Check, lang: Lang) -> Style {
    Style { lang, is_verbose: args.verbose, hides_repair: args.no_spoiler }
}

/// A closed pipe, as with `| head`, does not change the exit code.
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

fn check_one(
    target: &Target,
    args: &args::Check,
    computer: &Arc<Computer>,
    options: &Options,
    bar: &ProgressBar,
    lang: Lang,
) -> Finding {
    let (subject, is_trusted) = match &target.place {
        Place::Command(words) => (Ok(Subject::Command(computer.command(words))), true),
        Place::File { path, is_named } => {
            let beside = |source| Source { other_files: files::names_beside(path), ..source };
            let source = files::load_source(path).map(beside);
            (source.map(|source| Subject::Source(source.into())), *is_named || args.trust)
        }
    };
    let bar = bar.clone();
    let host = computer.host(is_trusted, move |progress| progress::show(&bar, progress, lang));
    let problem = (target.problem, target.chosen_by);
    let finding = check::check(host.clone(), target.name.clone(), subject, problem, options);
    if args.paths.len() > 1 || matches!(target.place, Place::File { is_named: false, .. }) {
        host.rest();
    }
    finding
}
