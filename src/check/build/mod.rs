//! Text in, program out: the learner's own, copies of it, and batches of versions under a harness.

mod batch;
mod plain_errors;
mod recipe;
mod unwrapped;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::host::{Build, Host, Program, Purpose, Recipe};
use super::languages::{Language, Variant};
use super::source::Source;
use super::syntax::Syntax;
use super::{CheckError, Result};
pub use plain_errors::has_plain_error;
pub use unwrapped::{SILENCED, Unwrapped};

/// It builds texts that are made from one source.
pub struct Builder {
    pub host: Arc<dyn Host>,
    pub source: Arc<Source>,
    pub is_confined: bool,
    has_shortcut_failed: AtomicBool,
}

impl Builder {
    pub fn new(host: Arc<dyn Host>, source: Arc<Source>) -> Result<Self> {
        let is_confined = host.is_confined(source.language)?;
        Ok(Self { host, source, is_confined, has_shortcut_failed: AtomicBool::new(false) })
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

    /// For a copy on which no verdict rests. `None` if the compiler refuses it, or gives out.
    pub fn build_copy(
        &self,
        purpose: Purpose,
        variant: &Variant,
    ) -> Result<Option<Arc<dyn Program>>> {
        Ok(self.build_quickly(purpose, variant, true)?.program)
    }

    /// By the language's shortcut. If it `should_compile` and does not, that may be the shortcut's fault.
    fn build_quickly(
        &self,
        purpose: Purpose,
        variant: &Variant,
        should_compile: bool,
    ) -> Result<Build> {
        let build = |variant: &Variant| match self.build_for(purpose, variant) {
            Err(CheckError::CompilerGaveOut { .. }) => Ok(Build::default()),
            build => build,
        };
        let shortcut = (self.language().commands.shortcut)(self.source.text());
        let Some(shortcut) = shortcut.filter(|_| !self.has_shortcut_failed.load(Relaxed)) else {
            return build(variant);
        };
        let quick = build(&variant.clone().beside(&shortcut))?;
        if quick.program.is_some() || !should_compile {
            return Ok(quick);
        }
        let plain = build(variant)?;
        self.has_shortcut_failed.fetch_or(plain.program.is_some(), Relaxed);
        Ok(plain)
    }
}
