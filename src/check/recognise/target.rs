//! One thing to check, and the problem that it is taken to solve.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use super::clues::Clues;
use crate::check::program::{is_note, is_notebook, read_start};
use crate::problem::Problem;

/// A glance at a file. A solution is a tenth as long.
const GLANCE_BYTES: usize = 32 << 10;
/// How far to look for that much text among pictures.
const PICTURE_BYTES: usize = 16 << 20;

pub struct Target {
    pub name: String,
    pub problem: Problem,
    pub chosen_by: Choice,
    pub subject: Subject,
}

pub enum Subject {
    Source(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// How the problem was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Stated,
    /// From a title, or from a number in the text.
    Guess,
    /// Nothing said which it is.
    Default,
    /// The program answers this one's inputs, and not those of the guess.
    Trial,
}

impl Choice {
    pub fn gives_way(self) -> bool {
        matches!(self, Self::Guess | Self::Default)
    }
}

impl Target {
    pub fn command(words: &[OsString], stated: Option<Problem>) -> Self {
        let name = words.join(" ".as_ref()).to_string_lossy().into_owned();
        let (problem, chosen_by) = choose(stated, &Clues::of(&name), &Clues::of(""));
        Self { name, problem, chosen_by, subject: Subject::Command(words.into()) }
    }

    pub(super) fn source(path: PathBuf, text: &Clues, stated: Option<Problem>) -> Self {
        let (problem, chosen_by) =
            choose(stated, &Clues::of(&whole(&path).to_string_lossy()), text);
        Self {
            name: path.display().to_string(),
            problem,
            chosen_by,
            subject: Subject::Source(path),
        }
    }

    /// The name without its folders.
    pub fn short_name(&self) -> String {
        let path = match &self.subject {
            Subject::Source(path) => path,
            Subject::Command(words) => Path::new(&words[0]),
        };
        path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

fn choose(stated: Option<Problem>, path: &Clues, text: &Clues) -> (Problem, Choice) {
    let guess = || {
        text.problem_by_number()
            .or_else(|| path.problem_by_title())
            .or_else(|| text.problem_by_title())
    };
    match stated.or_else(|| path.problem_by_number()) {
        Some(problem) => (problem, Choice::Stated),
        None => {
            guess().map_or((Problem::Boj14891, Choice::Default), |guess| (guess, Choice::Guess))
        }
    }
}

/// From the root down, with no `..` left in it.
pub(super) fn whole(path: &Path) -> PathBuf {
    let mut whole = PathBuf::new();
    for part in path::absolute(path).as_deref().unwrap_or(path).components() {
        if part == path::Component::ParentDir {
            whole.pop();
        } else {
            whole.push(part);
        }
    }
    whole
}

/// The start of a file, or `None` if it is binary or no regular file.
pub(super) fn glance(path: &Path) -> std::io::Result<Option<Clues>> {
    if !path.metadata()?.is_file() {
        return Ok(None);
    }
    let has_pictures = is_note(path) || is_notebook(path);
    let bytes = if has_pictures { PICTURE_BYTES } else { GLANCE_BYTES };
    let text = read_start(path, bytes as u64)?.decoded();
    // Base64 holds any number and any short word by chance.
    let is_gap = |letter: char| !letter.is_ascii_alphanumeric() && !matches!(letter, '+' | '/');
    let words = text.split_inclusive(is_gap).filter(|word| word.len() < 60);
    let text: String = words.flat_map(str::chars).take(GLANCE_BYTES).collect();
    Ok((!text.contains('\0')).then(|| Clues::of(&text)))
}
