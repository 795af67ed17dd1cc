//! `cogwheel check`

use std::io::{self, Write};
use std::process::ExitCode;
use std::thread;

use super::{Stop, TROUBLE, args, note, output};
use crate::check::{self, Finding, Options, Target, UserTest, Verdict, report};
use crate::messages::{Lang, say};

const A_SOLUTION_FAILED: u8 = 1;
const INTERRUPTED: u8 = 130;

pub fn run(args: &args::Check, lang: Lang) -> Result<ExitCode, Stop> {
    let targets = targets(args, lang)?;
    if let Some(path) = &args.report {
        let sources = targets.iter().filter_map(|target| output::identity(target.name.as_ref()));
        output::refuse_if_precious(path, sources, lang)?;
    }
    let options = Options {
        lang,
        time_limit: args.time_limit,
        memory_limit_mib: args.memory_limit,
        extra: args.extra,
        seed: args.seed,
        user_tests: user_tests(args, &targets, lang)?,
    };
    let jobs = args.jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, Into::into));
    // Programs run in groups of their own, which the terminal's Ctrl-C does not reach.
    ctrlc::set_handler(check::interrupt).map_err(|error| Stop::Because(error.to_string()))?;
    let findings = check::check_all(&targets, &options, jobs);
    if check::is_interrupted() {
        return Ok(INTERRUPTED.into());
    }

    let text = if args.json {
        report::json::render(&findings)
    } else {
        report::text::render(&findings, lang)
    };
    let printed = anstream::stdout().write_all(text.as_bytes());
    if let Some(path) = &args.report {
        output::save(path, &report::html::render(&findings, lang), lang)?;
    }
    match printed {
        // A reader that has left does not change the verdict.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Stop::Stdout(error)),
        _ => Ok(findings.iter().map(exit_code).max().unwrap_or_default().into()),
    }
}

fn exit_code(finding: &Finding) -> u8 {
    match finding.verdict() {
        Some(Verdict::Accepted) => 0,
        Some(_) => A_SOLUTION_FAILED,
        None => TROUBLE,
    }
}

fn targets(args: &args::Check, lang: Lang) -> Result<Vec<Target>, Stop> {
    if !args.command.is_empty() {
        return Ok(vec![Target::command(&args.command, args.problem)]);
    }
    let mut targets = Vec::new();
    for path in &args.paths {
        let found = Target::under(path, args.problem);
        if found.is_empty() {
            return Err(Stop::Because(say!(lang, "check-no-sources", path = path.display())));
        }
        targets.extend(found);
    }
    Ok(targets)
}

fn user_tests(args: &args::Check, targets: &[Target], lang: Lang) -> Result<Vec<UserTest>, Stop> {
    let Some(folder) = &args.tests else { return Ok(Vec::new()) };
    let tests =
        UserTest::load_all(folder, lang).map_err(|error| Stop::Because(error.to_string()))?;
    for test in &tests {
        if !targets.iter().any(|target| test.suits(target.problem)) {
            note(lang, &say!(lang, "check-test-skipped", path = test.name));
        } else if !test.agrees_with_the_rule() {
            note(lang, &say!(lang, "check-test-disagrees", path = test.name));
        }
    }
    Ok(tests)
}
