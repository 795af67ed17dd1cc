//! A program that opens a file where the judge uses standard input and output.
//!
//! The syntax tree only says where a file may be opened. In a copy, the path there is replaced by
//! that of a file which holds the input, and the opening is blamed if the copy then follows that
//! file. So one that is commented out, compiled out, or never reached is not.

use std::sync::Arc;

use super::Built;
use crate::check::Result;
use crate::check::build::Builder;
use crate::check::diagnose::{Cause, Kind, stops};
use crate::check::host::{End, INPUT_FILE, Job, Limits, OUTPUT_FILE, Program, Purpose, Run};
use crate::check::judge::{Trial, probes};
use crate::check::languages::{Io, Variant};
use crate::check::syntax::{Node, Role, Splice, Syntax};

/// Each costs a build.
const MOST_READERS_TRIED: usize = 4;

pub fn redirect(
    builder: &Builder,
    built: &mut Built,
    failure: &Trial,
    limits: Limits,
) -> Result<Vec<Cause>> {
    let syntax = Arc::clone(&built.text.syntax);
    let (mut writers, readers): (Vec<Opening>, Vec<Opening>) =
        openings(&builder.language().io, &syntax)
            .into_iter()
            .partition(|opening| opening.is_for_writing);
    if !failure.run.stdout.trim().is_empty() {
        writers.clear();
    }
    if writers.is_empty() && readers.is_empty() {
        return Ok(Vec::new());
    }
    let input = probes::input(failure.input.problem(), probes::with_tops(0b1111)).to_string();
    let run =
        |copy: &Built, has_stdin| copy.program.run(&Job { has_stdin, ..Job::new(&input, limits) });
    let redirected = |openings: &[Opening]| {
        built.setting_aside(builder, openings.iter().map(Opening::redirection).collect())
    };

    // A program that writes its answer to a file shows nothing until that is redirected.
    let mut copy = if writers.is_empty() { None } else { redirected(&writers)? };
    let mut behaviour = run(copy.as_ref().unwrap_or(built), true)?;
    let mut causes = Vec::new();
    for &reader in readers.iter().take(MOST_READERS_TRIED) {
        let Some(reading) = redirected(&[&writers[..], &[reader]].concat())? else { continue };
        let given_both = run(&reading, true)?;
        if !is_alike(&given_both, &behaviour) && is_alike(&given_both, &run(&reading, false)?) {
            let error = stops::error_of(&failure.run, Some(&builder.source)).error;
            causes.push(Kind::ReadsFile.at([reader.path.line()]).with_error(error));
            (copy, behaviour) = (Some(reading), given_both);
            break;
        }
    }
    let writer = writers.last().filter(|_| behaviour.has_written);
    causes.extend(writer.map(|writer| Kind::WritesFile.at([writer.path.line()])));
    if let Some(copy) = copy.filter(|_| !causes.is_empty()) {
        *built = copy;
    }
    Ok(causes)
}

/// A copy in which every file that may be read holds the input, if the source opens any.
pub fn reading_no_file(builder: &Builder) -> Result<Option<Arc<dyn Program>>> {
    let syntax = &builder.source.syntax;
    let splices: Vec<Splice> =
        openings(&builder.language().io, syntax).iter().map(Opening::redirection).collect();
    if splices.is_empty() {
        return Ok(None);
    }
    builder.build_copy(Purpose::Run, &Variant::of(syntax.spliced(&splices)))
}

/// Ids and addresses in an error differ from run to run.
fn is_alike(a: &Run, b: &Run) -> bool {
    let words = |run: &Run| run.stderr.replace(|letter: char| letter.is_ascii_digit(), "");
    a.end == b.end && a.stdout == b.stdout && (a.end == End::Finished || words(a) == words(b))
}

#[derive(Clone, Copy)]
struct Opening<'a> {
    path: Node<'a>,
    is_for_writing: bool,
}

impl Opening<'_> {
    fn redirection(&self) -> Splice {
        let file = if self.is_for_writing { OUTPUT_FILE } else { INPUT_FILE };
        self.path.replaced_by(format!("\"{file}\""))
    }
}

/// Less those of a scratch file, which is both written and read.
fn openings<'a>(io: &Io, syntax: &'a Syntax) -> Vec<Opening<'a>> {
    let opens = |arguments: Node| {
        arguments.is_given_to(io.file_readers) || arguments.is_given_to(io.file_writers)
    };
    let mut openings = Vec::new();
    for arguments in syntax.all(Role::Arguments).into_iter().filter(|&arguments| opens(arguments)) {
        let parts = arguments.parts();
        let Some((&path, modes)) = parts.split_first() else { continue };
        let is_stream = ["0", "1"].contains(&path.text())
            || ["/dev/std", "System."].iter().any(|name| path.text().contains(name));
        // In `new FileReader(new File("a"))`, the inner call has the path.
        if is_stream
            || path.all(Role::Arguments).into_iter().any(opens)
            || path.text().starts_with("new ")
        {
            continue;
        }
        let is_write_mode = |mode: &Node| {
            mode.text().ends_with("::out")
                || mode.all(Role::Text).iter().any(|text| {
                    text.text().starts_with(['"', '\'']) && text.text()[1..].starts_with(['w', 'a'])
                })
        };
        let is_for_writing = modes.iter().any(is_write_mode)
            || [arguments]
                .into_iter()
                .chain(arguments.ancestors())
                .any(|outer| outer.is(Role::Arguments) && outer.is_given_to(io.file_writers))
            || arguments.callee().ends_with("out.open");
        openings.push(Opening { path, is_for_writing });
    }
    let is_scratch = |opening: &Opening| {
        openings.iter().any(|other| {
            other.is_for_writing != opening.is_for_writing
                && other.path.text() == opening.path.text()
        })
    };
    openings.iter().copied().filter(|opening| !is_scratch(opening)).collect()
}
