//! A program that opens a file where the judge uses standard input and output.
//!
//! The syntax tree only says where a file may be opened. In a copy, the path there is replaced by
//! that of a file which holds the input, and the opening is blamed if the copy then follows that
//! file. So one that is commented out, compiled out, or never reached is not.

use super::{Hint, HintKind, probes};
use crate::check::process::{End, Limits, Run};
use crate::check::program::syntax::{Node, Role, Splice, Syntax};
use crate::check::program::{
    Fed, Feed, INPUT_FILE, Language, OUTPUT_FILE, Program, Source, Toolchain,
};
use crate::check::search::Trial;
use crate::check::trouble::Result;

/// Each costs a build.
const MOST_READERS_TRIED: usize = 4;

/// Which of a source's openings are redirected, by their order in it.
#[derive(Clone, Default)]
pub struct Redirection(Vec<usize>);

impl Redirection {
    /// For the source, or for a version of it with the same openings.
    pub fn splices(&self, language: &Language, syntax: &Syntax) -> Vec<Splice> {
        if self.0.is_empty() {
            return Vec::new();
        }
        let openings = openings(language, syntax);
        let splice = |opening: &Opening| {
            let file = if opening.is_for_writing { OUTPUT_FILE } else { INPUT_FILE };
            opening.path.replaced_by(format!("\"{file}\""))
        };
        self.0.iter().filter_map(|&place| openings.get(place)).map(splice).collect()
    }

    pub fn applied_to(&self, language: &Language, syntax: &Syntax) -> String {
        syntax.spliced(&self.splices(language, syntax))
    }
}

pub struct Unwrapped {
    pub program: Program,
    pub redirection: Redirection,
    pub hints: Vec<Hint>,
}

/// The program with its files redirected, if that changes what it does, and the runs that it took.
pub fn unwrap(
    source: &Source,
    toolchain: &Toolchain,
    original: &Program,
    failure: &Trial,
    limits: Limits,
) -> Result<(Option<Unwrapped>, usize)> {
    let openings = openings(source.language, &source.syntax);
    let places = |is_for_writing| {
        let openings = &openings;
        (0..openings.len()).filter(move |&place| openings[place].is_for_writing == is_for_writing)
    };
    // What it writes and then reads is a scratch file.
    let is_scratch = |&place: &usize| {
        let Opening { path, is_for_writing } = openings[place];
        openings
            .iter()
            .any(|other| other.is_for_writing != is_for_writing && other.path.text() == path.text())
    };
    let is_silent = failure.run.stdout.trim().is_empty();
    let writers: Vec<usize> =
        places(true).filter(|place| is_silent && !is_scratch(place)).collect();
    let readers: Vec<usize> =
        places(false).filter(|place| !is_scratch(place)).take(MOST_READERS_TRIED).collect();
    if writers.is_empty() && readers.is_empty() {
        return Ok((None, 0));
    }

    let driven = probes::each_move().next().expect("a move");
    let input =
        probes::input(failure.input.problem(), probes::steady([true; 4], driven)).to_string();
    let mut runs = 0;
    let mut run = |program: &Program, feed| {
        runs += 1;
        program.run_fed(&input, feed, limits, &|| false)
    };
    let build = |redirection: Redirection| -> Result<Option<Unwrapped>> {
        let build = toolchain.build(
            &redirection.applied_to(source.language, &source.syntax),
            "",
            &|| false,
        )?;
        Ok(build.program.map(|program| Unwrapped { program, redirection, hints: Vec::new() }))
    };

    let mut unwrapped =
        if writers.is_empty() { None } else { build(Redirection(writers.clone()))? };
    let mut behaviour =
        run(unwrapped.as_ref().map_or(original, |copy| &copy.program), Feed::StdinAndFile)?;
    for reader in readers {
        let Some(mut copy) = build(Redirection([&writers[..], &[reader]].concat()))? else {
            continue;
        };
        let with_both = run(&copy.program, Feed::StdinAndFile)?;
        if !is_alike(&with_both, &behaviour)
            && is_alike(&with_both, &run(&copy.program, Feed::FileAlone)?)
        {
            copy.hints.push(HintKind::ReadsFile.at(Some(openings[reader].path.line())));
            (unwrapped, behaviour) = (Some(copy), with_both);
            break;
        }
    }
    if let (Some(copy), Some(&writer)) = (&mut unwrapped, writers.last())
        && behaviour.has_written
    {
        copy.hints.push(HintKind::WritesFile.at(Some(openings[writer].path.line())));
    }
    Ok((unwrapped.filter(|copy| !copy.hints.is_empty()), runs))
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
