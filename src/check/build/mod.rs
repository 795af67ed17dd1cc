//! Text in, program out: the learner's own, copies of it, and batches of versions under a harness.

mod batch;
mod plain_errors;
mod recipe;
mod unwrapped;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::host::{Build, Host, Program, Purpose, Recipe};
use super::languages::{Language, Variant};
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
    skips_shortcut: AtomicBool,
    /// The diagnosis and the repair ask for many of the same copies.
    copies: Mutex<HashMap<(Purpose, Variant), Compiled>>,
}

impl Builder {
    pub fn new(host: Arc<dyn Host>, source: Arc<Source>) -> Result<Self> {
        let is_confined = host.is_confined(source.language)?;
        let skips_shortcut = host.has_precompiled_headers().into();
        Ok(Self { host, source, is_confined, skips_shortcut, copies: Mutex::default() })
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
        let Source { language, extension, file_name, .. } = self.source.as_ref();
        let recipe = Recipe::new(language, extension, variant, purpose);
        self.host.build(&Recipe { shown_name: file_name.clone(), ..recipe })
    }

    /// For any text but the learner's own. It takes the language's shortcut, unless that fails.
    pub fn build_copy(&self, purpose: Purpose, variant: &Variant) -> Result<Compiled> {
        let key = (purpose, variant.clone());
        if let Some(program) = self.copies.lock().unwrap().get(&key) {
            return Ok(program.clone());
        }
        let mut build = self.build_quickly(purpose, variant)?;
        if build.program.is_none() && self.shortcut().is_some() {
            build = self.build_or_give_up(purpose, variant)?;
            self.skips_shortcut.fetch_or(build.program.is_some(), Relaxed);
        }
        self.copies.lock().unwrap().insert(key, build.program.clone());
        Ok(build.program)
    }

    fn build_quickly(&self, purpose: Purpose, variant: &Variant) -> Result<Build> {
        let shortcut = self.shortcut().unwrap_or_default();
        self.build_or_give_up(purpose, &variant.clone().beside(&shortcut))
    }

    fn shortcut(&self) -> Option<Variant> {
        let shortcut = (self.language().commands.shortcut)(self.source.text());
        shortcut.filter(|_| !self.skips_shortcut.load(Relaxed))
    }

    fn build_or_give_up(&self, purpose: Purpose, variant: &Variant) -> Result<Build> {
        match self.build_for(purpose, variant) {
            Err(CheckError::CompilerGaveOut { .. }) => Ok(Build::default()),
            build => build,
        }
    }
}
