//! Text in, program out: the learner's own, copies of it, and batches of versions under a harness.

mod batch;
mod plain_errors;
mod recipe;
mod unwrapped;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::host::{Build, Host, Program, Purpose, Recipe};
use super::languages::{Headers, Language, Profile, Variant};
use super::source::Source;
use super::syntax::Syntax;
use super::{CheckError, Result};
pub use plain_errors::has_plain_error;
pub use unwrapped::{SILENCED, Unwrapped};

/// `None` if the text does not compile.
pub type Compiled = Option<Arc<dyn Program>>;

/// It builds texts that are made from one source.
pub struct Builder {
    pub host: Arc<dyn Host>,
    pub source: Arc<Source>,
    pub is_confined: bool,
    headers: Headers,
    skips_shortcut: AtomicBool,
    /// The diagnosis and the repair ask for many of the same copies.
    copies: Mutex<HashMap<(Purpose, Variant), Compiled>>,
}

impl Builder {
    pub fn new(host: Arc<dyn Host>, source: Arc<Source>) -> Result<Self> {
        let is_confined = host.is_confined(source.language)?;
        let skips_shortcut = host.has_precompiled_headers().into();
        let headers = (source.language.commands.headers)(&source.syntax);
        Ok(Self { host, source, is_confined, headers, skips_shortcut, copies: Mutex::default() })
    }

    pub fn language(&self) -> &'static Language {
        self.source.language
    }

    /// Where runs are not confined, a line that could change a file or start a process. Such a text
    /// is never run with its logic edited, or under a harness.
    pub fn harmful_line(&self, syntax: &Syntax) -> Option<usize> {
        if self.is_confined { None } else { self.language().harms.first_line(syntax) }
    }

    /// As the judge would.
    pub fn build(&self, text: &str) -> Result<Build> {
        self.build_for(Purpose::Run, &Variant::of(text))
    }

    pub fn build_for(&self, purpose: Purpose, variant: &Variant) -> Result<Build> {
        self.host.build(&self.recipe(purpose, variant, &self.headers.opening))
    }

    /// For any text but the learner's own. It takes the language's shortcut, unless that fails.
    pub fn build_copy(&self, purpose: Purpose, variant: &Variant) -> Result<Compiled> {
        let key = (purpose, variant.clone());
        if let Some(program) = self.copies.lock().unwrap().get(&key) {
            return Ok(program.clone());
        }
        let had_shortcut = self.has_shortcut();
        let mut build = self.build_quickly(purpose, variant)?;
        if build.program.is_none() && had_shortcut {
            build = or_give_up(self.build_for(purpose, variant))?;
            self.skips_shortcut.fetch_or(build.program.is_some(), Relaxed);
        }
        self.copies.lock().unwrap().insert(key, build.program.clone());
        Ok(build.program)
    }

    pub fn has_shortcut(&self) -> bool {
        self.shortcut().is_some()
    }

    pub fn has_slow_headers(&self) -> bool {
        !self.headers.opening.is_empty()
    }

    /// It takes longer than a compile, and saves a third of each later one with this profile.
    pub fn precompile(&self, profile: Profile) -> Result<()> {
        let shortcut = self.shortcut().filter(|_| profile != Profile::Judges);
        let headers = shortcut.map_or(&self.headers.opening, |(headers, _)| headers);
        let empty = Variant::default().with_profile(profile);
        self.host.precompile(&self.recipe(Purpose::Run, &empty, headers))
    }

    fn build_quickly(&self, purpose: Purpose, variant: &Variant) -> Result<Build> {
        or_give_up(match self.shortcut() {
            Some((headers, shortcut)) => {
                self.host.build(&self.recipe(purpose, &variant.clone().beside(shortcut), headers))
            }
            None => self.build_for(purpose, variant),
        })
    }

    fn shortcut(&self) -> Option<&(String, Variant)> {
        self.headers.shortcut.as_ref().filter(|_| !self.skips_shortcut.load(Relaxed))
    }

    fn recipe(&self, purpose: Purpose, variant: &Variant, headers: &str) -> Recipe {
        let Source { language, extension, file_name, .. } = self.source.as_ref();
        let recipe = Recipe::new(language, extension, variant, purpose);
        Recipe { shown_name: file_name.clone(), headers: headers.into(), ..recipe }
    }
}

fn or_give_up(build: Result<Build>) -> Result<Build> {
    match build {
        Err(CheckError::CompilerGaveOut { .. }) => Ok(Build::default()),
        build => build,
    }
}
