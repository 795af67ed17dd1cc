//! Which of a folder's sources are this puzzle. The others are never run.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use ignore::{DirEntry, WalkBuilder};

use super::files::load_source;
use super::target::{Target, glance, whole};
use crate::check::CheckError;
use crate::check::languages::{Language, is_other_language};
use crate::check::recognise::{Clues, Reason};
use crate::check::source::{is_note, is_notebook, reads_input};
use crate::check::syntax::Role;
use crate::problem::Problem;

#[derive(Default)]
pub struct Selection {
    pub targets: Vec<Target>,
    pub skipped: Vec<(String, Reason)>,
}

#[derive(Clone, Copy)]
pub struct Policy {
    /// Whether or not a source looks like this puzzle.
    pub takes_all: bool,
    /// Then no source is held back for what it could do.
    pub can_confine: bool,
}

impl Selection {
    /// Adds a file, or a folder's solutions. What cannot be judged stays in, to be reported in turn.
    pub fn add(&mut self, given: &Path, stated: Option<Problem>, policy: Policy) {
        if !given.is_dir() || given.read_dir().is_err() {
            let text = glance(given).ok().flatten().unwrap_or_else(|| Clues::of(""));
            return self.targets.push(Target::file(given.into(), true, &text, stated));
        }
        let folder = Folder::new(given);
        for path in files_under(given, false) {
            let name = path.display().to_string();
            match folder.decide(&path, policy) {
                Decision::Judge(text) => {
                    self.targets.push(Target::file(path, false, &text, stated));
                }
                Decision::Skip(reason) => self.skipped.push((name, reason)),
                Decision::PassOver => {}
            }
        }
    }
}

enum Decision {
    /// With what its text says.
    Judge(Clues),
    Skip(Reason),
    /// It is no solution to anything.
    PassOver,
}

/// For a source that only its text links to the puzzle, which may be a script about the solutions.
fn objection_to_running(path: &Path, text: &Clues, can_confine: bool) -> Option<Reason> {
    let source = match load_source(path) {
        Ok(source) => source,
        Err(CheckError::CannotRead { .. } | CheckError::BlockInOtherLanguage(_)) => return None,
        Err(_) => {
            return (!text.names_puzzle() && !text.may_read_input()).then_some(Reason::NotGears);
        }
    };
    if !reads_input(&source.syntax.blanked(&[Role::Comment])) {
        return Some(Reason::NotGears);
    }
    let could_do_harm = !can_confine && source.language.harms.first_line(&source.syntax).is_some();
    could_do_harm.then_some(Reason::CouldDoHarm)
}

struct Folder<'a> {
    given: &'a Path,
    /// Its own name, even if it was given as `.`.
    name: PathBuf,
    not_ignored: HashSet<PathBuf>,
}

impl<'a> Folder<'a> {
    fn new(given: &'a Path) -> Self {
        let name = whole(given).file_name().unwrap_or_default().into();
        Self { given, name, not_ignored: files_under(given, true).into_iter().collect() }
    }

    fn decide(&self, path: &Path, Policy { takes_all, can_confine }: Policy) -> Decision {
        let is_source = Language::of_path(path).is_some();
        let may_hold_program = is_note(path) || is_notebook(path);
        let is_foreign = is_other_language(&path.extension().unwrap_or_default().to_string_lossy());
        if !(is_source || may_hold_program || is_foreign) {
            return Decision::PassOver;
        }
        if !takes_all && let Some(reason) = self.excludes(path) {
            return if is_source { Decision::Skip(reason) } else { Decision::PassOver };
        }
        if self.leads_outside(path) {
            return Decision::Skip(Reason::LinkToOutside);
        }
        let glanced = glance(path);
        let is_unreadable = glanced.is_err();
        let text = glanced.ok().flatten().unwrap_or_else(|| Clues::of(""));
        let own_path = self.own_path(path);
        let is_named = own_path.names_puzzle() || text.names_puzzle();
        if may_hold_program && matches!(load_source(path), Err(CheckError::NoProgram)) {
            let is_readme =
                path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"));
            if is_readme || !own_path.names_puzzle() {
                return Decision::PassOver;
            } else if is_note(path) {
                return Decision::Skip(Reason::NoProgram);
            }
        }
        let objection = if takes_all || own_path.names_puzzle() {
            None
        } else if !is_named && self.own_name(path).has_other_problems_number(&own_path) {
            Some(Reason::OtherProblem)
        } else if is_named || text.looks_like_gears() || is_unreadable {
            objection_to_running(path, &text, can_confine)
        } else {
            Some(Reason::NotGears)
        };
        match objection {
            None => Decision::Judge(text),
            Some(_) if is_foreign => Decision::PassOver,
            Some(reason) => Decision::Skip(reason),
        }
    }

    /// A report quotes sources, so a member's link must not bring a private file into it.
    fn leads_outside(&self, path: &Path) -> bool {
        let both = path.canonicalize().ok().zip(self.given.canonicalize().ok());
        both.is_some_and(|(file, folder)| !file.starts_with(folder))
    }

    fn excludes(&self, path: &Path) -> Option<Reason> {
        let is_environment = |folder: &Path| {
            folder.ends_with("site-packages")
                || ["pyvenv.cfg", "conda-meta"].iter().any(|mark| folder.join(mark).exists())
        };
        let mut folders = path.ancestors().skip(1).take_while(|&folder| folder != self.given);
        if folders.any(is_environment) {
            Some(Reason::VirtualEnvironment)
        } else {
            (!self.not_ignored.contains(path)).then_some(Reason::IgnoredByGit)
        }
    }

    /// As it was typed, or from this folder down. What lies further up says nothing of each file.
    fn own_path(&self, path: &Path) -> Clues {
        let below = path.strip_prefix(self.given).unwrap_or(path);
        let is_typed = self.given.is_relative() && self.given.file_name().is_some();
        let folder = if is_typed { self.given } else { &self.name };
        Clues::of(&folder.join(below).to_string_lossy())
    }

    /// The file's name and its folder's. The folder that was asked for is no sign of another problem.
    fn own_name(&self, path: &Path) -> Clues {
        let below = path.strip_prefix(self.given).unwrap_or(path);
        let folder = below.parent().and_then(Path::file_name).unwrap_or_default();
        Clues::of(&Path::new(folder).join(path.file_name().unwrap_or_default()).to_string_lossy())
    }
}

fn files_under(folder: &Path, obeys_git: bool) -> Vec<PathBuf> {
    let is_clutter = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        name.starts_with('.') || name == "node_modules"
    };
    let mut walk = WalkBuilder::new(folder);
    walk.standard_filters(obeys_git)
        .ignore(false)
        .hidden(false)
        .filter_entry(move |entry| !is_clutter(entry));
    let is_file = |entry: &DirEntry| match entry.file_type() {
        // A broken link stays in, to be reported.
        Some(kind) if kind.is_symlink() => entry.path().is_file() || !entry.path().exists(),
        kind => kind.is_some_and(|kind| kind.is_file()),
    };
    let mut paths: Vec<PathBuf> =
        walk.build().flatten().filter(is_file).map(DirEntry::into_path).collect();
    paths.sort();
    paths
}
