//! Text in, program out. Each text is built in a folder of its own.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use regex::Regex;

use super::language::{Entry, Start};
use super::run_folder::temporary_folder;
use super::runnable::{Home, Program};
use super::tools::{Found, TOOL_LIMITS};
use super::{Language, Source, Variant};
use crate::check::error::{CheckError, Result};
use crate::check::process::{Cancelled, End, Limits, Run};

/// For each language, the tool that has been seen to work.
static WORKING: Mutex<BTreeMap<&str, Found>> = Mutex::new(BTreeMap::new());

pub struct Toolchain {
    language: &'static Language,
    tool: Found,
    limits: Limits,
    extension: &'static str,
    /// What the compiler's and the runtime's messages should call the source.
    shown_name: String,
}

pub struct Build {
    /// `None` if the compiler refused the text.
    pub program: Option<Program>,
    pub compiler_output: String,
}

impl Toolchain {
    /// Builds the source with the first of its language's tools that works. No tool gets less time
    /// than a run does, as a long `time_limit` tells of a slow machine.
    pub fn first_to_build(source: &Source, time_limit: Duration) -> Result<(Self, Build)> {
        let language = source.language;
        let limits = Limits { time: TOOL_LIMITS.time.max(time_limit), ..TOOL_LIMITS };
        let mut error = None;
        let known = WORKING.lock().unwrap().get(language.name).cloned();
        let unknown = known.is_none().then(|| language.tool.candidates()).into_iter().flatten();
        for tool in known.into_iter().chain(unknown) {
            let is_plain = tool.like_the_judges.is_empty();
            let (extension, shown_name) = (source.extension, source.file_name.clone());
            let toolchain = Self { language, tool, limits, extension, shown_name };
            match toolchain.build_or_blame_tool(source.text()) {
                Ok(build) => {
                    WORKING.lock().unwrap().insert(language.name, toolchain.tool.clone());
                    return Ok((toolchain, build));
                }
                Err(stub @ (CheckError::BrokenToolchain { .. } | CheckError::CannotRun { .. })) => {
                    error = error.or(is_plain.then_some(stub));
                }
                Err(other) => return Err(other),
            }
        }
        let tool = language.tool.name();
        Err(error.unwrap_or(CheckError::NoToolchain { language: language.name, tool }))
    }

    /// Whether the tool builds this text when it is not held to the judge's version.
    pub fn builds_by_its_own_rules(&self, text: &str) -> Result<bool> {
        if self.tool.like_the_judges.is_empty() {
            return Ok(false);
        }
        let tool = Found { like_the_judges: "", ..self.tool.clone() };
        let unheld = Self { tool, shown_name: self.shown_name.clone(), ..*self };
        Ok(unheld.build(&Variant::of(text), &|| false)?.program.is_some())
    }

    /// The same compiler, which takes each text for a C++ header, and its program for the result.
    pub(super) fn for_headers(&self) -> Self {
        Self { extension: "hpp", tool: self.tool.clone(), shown_name: String::new(), ..*self }
    }

    /// A refusal is the learner's fault only if the same tool can build something else.
    fn build_or_blame_tool(&self, text: &str) -> Result<Build> {
        let build = self.build(&Variant::of(text), &|| false)?;
        if build.program.is_none() {
            let idle = self.build(&Variant::of(self.language.idle_program), &|| false)?;
            if idle.program.is_none() {
                let (language, tool) =
                    (self.language.name, self.tool.program.display().to_string());
                return Err(CheckError::BrokenToolchain {
                    language,
                    tool,
                    said: idle.compiler_output,
                });
            }
        }
        Ok(build)
    }

    pub fn build(&self, variant: &Variant, cancelled: Cancelled) -> Result<Build> {
        let (copy, entry, start) = self.copy_of(&variant.text);
        let folder = temporary_folder()?;
        let copy_name = format!("{}.{}", entry.file_stem, self.extension);
        let others = variant.files.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        let files = others.chain(entry.extra);
        for (name, text) in files.chain([(copy_name.as_str(), copy.as_str())]) {
            let path = folder.path().join(name);
            let written = fs::create_dir_all(path.parent().expect("a file in the folder"));
            written.and_then(|()| fs::write(path, text)).map_err(CheckError::TemporaryFolder)?;
        }
        for (name, original) in &variant.links {
            // A compiler does without one that is missing.
            let _ = fs::hard_link(original, folder.path().join(name));
        }

        let binary_name = format!("main{EXE_SUFFIX}");
        let binary = folder.path().join(&binary_name);
        let home = Arc::new(Home::new(folder, copy_name, self.shown_name.clone()));
        let words = |program: &Path, first: &[OsString], templates: &[&str]| {
            let words = templates.iter().flat_map(|template| template.split_whitespace());
            let words = words
                .filter_map(|word| if word == "{shortcut}" { entry.shortcut } else { Some(word) });
            let filled = words.map(|word| match word {
                "{folder}" => home.folder.path().into(),
                "{path}" => home.folder.path().join(&home.copy_name).into(),
                "{source}" => home.copy_name.clone().into(),
                "{binary}" => binary_name.clone().into(),
                "{start}" => start.clone().into(),
                word => OsString::from(word),
            });
            Program::new(
                program.into(),
                first.iter().cloned().chain(filled).collect(),
                Arc::clone(&home),
            )
        };
        let Found { program: tool, arguments, like_the_judges } = &self.tool;
        let options = [&[*like_the_judges], self.language.compile, &[&variant.flags]].concat();
        let run = if variant.needs_no_compiler {
            Run { end: End::Finished, stdout: String::new(), stderr: String::new() }
        } else {
            words(tool, arguments, &options).compile(self.runtime(), self.limits, cancelled)?
        };
        let program = match (run.end, &self.language.start) {
            (End::Failed(_), _) => None,
            (End::Finished, Start::Binary) => binary.exists().then(|| words(&binary, &[], &[])),
            (End::Finished, Start::Tool(templates)) => Some(words(tool, arguments, templates)),
            (End::Finished, Start::BesideTool(name, templates)) => {
                Some(words(&self.sibling(name)?, &[], templates))
            }
            _ => return Err(CheckError::CompilerGaveOut { tool: tool.display().to_string() }),
        };
        Ok(Build { program, compiler_output: run.stdout + &run.stderr })
    }

    /// The text as it will be compiled, its entry, and the full name of the class to start.
    fn copy_of(&self, text: &str) -> (String, Entry, String) {
        let syntax = self.language.parse(text);
        let mut entry = (self.language.entry)(&syntax);
        let mut start = entry.class.clone().map_or_else(|| "Main".into(), |(class, _)| class);
        if let Some((package, _)) = &entry.package
            && !package.contains(char::REPLACEMENT_CHARACTER)
        {
            start = format!("{package}.{start}");
        }
        if !cfg!(target_os = "linux") {
            entry.splices.extend(self.language.splices_off_linux(&syntax));
        }
        (undamaged(&syntax.spliced(&entry.splices)), entry, start)
    }

    /// The one that the compiler itself runs on.
    fn runtime(&self) -> Option<PathBuf> {
        let Start::BesideTool(name, _) = self.language.start else { return None };
        self.tool.beside(name)
    }

    fn sibling(&self, name: &str) -> Result<PathBuf> {
        let missing =
            || CheckError::NoToolchain { language: self.language.name, tool: name.into() };
        self.tool.sibling(name).ok_or_else(missing)
    }
}

/// A question mark is harmless in a comment, whatever encoding the file declares, and is an error
/// in a name, where two different names would otherwise become the same.
pub fn undamaged(text: &str) -> String {
    // The letters beside a lost one are its word's other bytes, which were UTF-8 by chance.
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[^[:ascii:]]*\u{FFFD}[^[:ascii:]]*").expect("a valid pattern")
    });
    WORD.replace_all(text, "?").into()
}
