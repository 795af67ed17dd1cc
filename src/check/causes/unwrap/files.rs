//! A program that opens a file where the judge uses standard input and output.
//!
//! The syntax tree only says where a file may be opened. In a copy, the path there is replaced by
//! that of a file which holds the input, and the opening is blamed if the copy then follows that
//! file. So one that is commented out, compiled out, or never reached is not.

use super::Unwrapping;
use crate::check::causes::{Kind, stops};
use crate::check::error::Result;
use crate::check::judge::{Trial, probes};
use crate::check::process::{End, Run};
use crate::check::program::syntax::{Node, Role, Splice, Syntax};
use crate::check::program::{Fed, Feed, INPUT_FILE, Language, OUTPUT_FILE};

/// Each costs a build.
const MOST_READERS_TRIED: usize = 4;

pub fn redirect(unwrapping: &mut Unwrapping, failure: &Trial) -> Result<()> {
    let bench = unwrapping.bench.clone();
    let openings = openings(bench.language(), bench.unwrapped());
    let (mut writers, mut readers): (Vec<Opening>, Vec<Opening>) = openings
        .iter()
        .filter(|&&opening| !is_scratch(opening, &openings))
        .partition(|opening| opening.is_for_writing);
    readers.truncate(MOST_READERS_TRIED);
    if !failure.run.stdout.trim().is_empty() {
        writers.clear();
    }
    if writers.is_empty() && readers.is_empty() {
        return Ok(());
    }

    let input = probes::input(failure.input.problem(), probes::with_tops(0b1111));
    let redirected = |openings: &[Opening]| openings.iter().map(Opening::redirection).collect();

    // A program that writes its answer to a file shows nothing until that is redirected.
    let mut copy =
        if writers.is_empty() { None } else { unwrapping.copy_with(redirected(&writers))? };
    let program = copy.as_ref().map_or(&unwrapping.program, |(_, program)| program);
    let mut behaviour = unwrapping.run_fed(program, &input, Feed::StdinAndFile)?;
    let mut lines = Vec::new();
    for reader in readers {
        let with_reader = redirected(&[&writers[..], &[reader]].concat());
        let Some((copy_bench, program)) = unwrapping.copy_with(with_reader)? else { continue };
        let given_both = unwrapping.run_fed(&program, &input, Feed::StdinAndFile)?;
        if !is_alike(&given_both, &behaviour)
            && is_alike(&given_both, &unwrapping.run_fed(&program, &input, Feed::FileAlone)?)
        {
            let error = stops::error_of(&failure.run, Some(&bench.source)).error;
            unwrapping.blame(Kind::ReadsFile(error), [reader.path.line()]);
            lines.push(reader.path.line());
            (copy, behaviour) = (Some((copy_bench, program)), given_both);
            break;
        }
    }
    if let Some(writer) = writers.last()
        && behaviour.has_written
    {
        unwrapping.blame(Kind::WritesFile, [writer.path.line()]);
        lines.push(writer.path.line());
    }
    if let Some((bench, program)) = copy
        && !lines.is_empty()
    {
        unwrapping.adopt(bench, program, &lines);
    }
    Ok(())
}

/// It is both written and read.
fn is_scratch(opening: Opening, all: &[Opening]) -> bool {
    all.iter().any(|other| {
        other.is_for_writing != opening.is_for_writing && other.path.text() == opening.path.text()
    })
}

/// Ids and addresses in an error differ from run to run.
fn is_alike(Fed { run: a, .. }: &Fed, Fed { run: b, .. }: &Fed) -> bool {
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

fn openings<'a>(language: &Language, syntax: &'a Syntax) -> Vec<Opening<'a>> {
    let opens = |arguments: Node| {
        arguments.is_given_to(language.file_readers) || arguments.is_given_to(language.file_writers)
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
                .any(|outer| outer.is(Role::Arguments) && outer.is_given_to(language.file_writers))
            || arguments.callee().ends_with("out.open");
        openings.push(Opening { path, is_for_writing });
    }
    openings
}
