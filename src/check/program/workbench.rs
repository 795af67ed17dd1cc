//! A source with the means to build variants of it, and with what is not the puzzle set aside.
//!
//! The path of an opened file, or a debug print, is set aside by putting a stand-in in its place.
//! Every line keeps its number, so whatever is learnt of the unwrapped text holds of the learner's.

use std::sync::{Arc, OnceLock};

use super::harnessed::Harness;
use super::hasty::Headers;
use super::syntax::{Splice, Syntax};
use super::{Harnessed, Language, Program, Source, Toolchain, Variant};
use crate::check::error::Result;
use crate::check::process::Cancelled;

/// Every stand-in has this in it.
const STAND_IN: &str = "cogwheel-";

/// That of a print starts so.
pub const SILENCED: &str = "cogwheel-print-";

#[derive(Clone)]
pub struct Workbench {
    pub source: Arc<Source>,
    pub toolchain: Arc<Toolchain>,
    unwrapped: Arc<Syntax>,
    /// Each with the text that it stands for.
    stand_ins: Vec<(String, String)>,
    kept: Arc<Kept>,
    pub(super) shared: Arc<Shared>,
}

/// What serves every text that is made from the source.
#[derive(Default)]
pub(super) struct Shared {
    /// In a language whose harness loads any batch, and so need warm up only once.
    harness: OnceLock<Arc<Harness>>,
    pub headers: Headers,
}

/// What is worked out once for an unwrapped text.
#[derive(Default)]
struct Kept {
    harmful_line: OnceLock<Option<usize>>,
    harnessed: OnceLock<Option<Harnessed>>,
}

impl Workbench {
    pub fn new(source: Arc<Source>, toolchain: Toolchain) -> Self {
        let unwrapped = Arc::new(source.language.parse(source.text()));
        Self {
            source,
            toolchain: Arc::new(toolchain),
            unwrapped,
            stand_ins: Vec::new(),
            shared: Arc::default(),
            kept: Arc::default(),
        }
    }

    pub fn language(&self) -> &'static Language {
        self.source.language
    }

    /// The text that variants are made from.
    pub fn unwrapped(&self) -> &Syntax {
        &self.unwrapped
    }

    /// The same with these stand-ins in the unwrapped text.
    pub fn setting_aside(&self, mut splices: Vec<Splice>) -> Self {
        splices.sort_by_key(|splice| splice.range.start);
        let mut stand_ins = self.stand_ins.clone();
        for splice in &mut splices {
            let original = &self.unwrapped.text()[splice.range.clone()];
            splice.text += &"\n".repeat(original.matches('\n').count());
            stand_ins.push((splice.text.clone(), original.to_owned()));
        }
        let unwrapped = Arc::new(self.language().parse(self.unwrapped.spliced(&splices)));
        Self { unwrapped, stand_ins, kept: Arc::default(), ..self.clone() }
    }

    /// An edited unwrapped text in the learner's terms, unless the edit lost or copied a stand-in.
    pub fn wrapped_again(&self, edited: &str) -> Option<String> {
        let count = |text: &str| text.matches(STAND_IN).count();
        if count(edited) != count(self.unwrapped.text()) {
            return None;
        }
        let mut text = edited.to_owned();
        for (stand_in, original) in &self.stand_ins {
            let start = text.find(stand_in)?;
            text.replace_range(start..start + stand_in.len(), original);
        }
        Some(text)
    }

    /// What a copy said, with any line that it quotes as the learner wrote it.
    pub fn in_learners_words(&self, said: &str) -> String {
        let mut text = said.to_owned();
        for (stand_in, original) in &self.stand_ins {
            text = text.replace(stand_in.trim_end(), original);
        }
        text
    }

    pub fn has_silenced_prints(&self) -> bool {
        self.unwrapped.text().contains(SILENCED)
    }

    /// `None` if the compiler refuses it.
    pub fn build(&self, variant: &Variant, cancelled: Cancelled) -> Result<Option<Program>> {
        Ok(self.toolchain.build(variant, cancelled)?.program)
    }

    pub(super) fn harness_for(&self, batch: &Program, fuel: usize) -> Arc<Harness> {
        let its_own = || Arc::new(Harness::new(batch.clone(), fuel));
        if self.language().starts_slowly() {
            Arc::clone(self.shared.harness.get_or_init(its_own))
        } else {
            its_own()
        }
    }

    /// Ends the idle processes, for the sake of their memory. They start again when needed.
    pub fn rest(&self) {
        let unwrapped = self.kept.harnessed.get().and_then(Option::as_ref).map(|own| &own.harness);
        for harness in self.shared.harness.get().into_iter().chain(unwrapped) {
            harness.stop();
        }
    }

    /// The unwrapped text with these splices.
    pub fn build_spliced(&self, splices: &[Splice]) -> Result<Option<Program>> {
        self.build(&Variant::spliced(&self.unwrapped, splices), &|| false)
    }

    /// A line that could change a file or start a process. Such a program is never run with edits.
    pub fn harmful_line(&self) -> Option<usize> {
        *self.kept.harmful_line.get_or_init(|| self.language().harms.first_line(&self.unwrapped))
    }

    /// The unwrapped text under a harness, unless it could do harm or does not compile there.
    pub fn harnessed(&self) -> Result<Option<Harnessed>> {
        if self.kept.harnessed.get().is_none() && self.harmful_line().is_none() {
            let built = self.build_harnessed(&Variant::of(self.unwrapped.text()))?;
            return Ok(self.kept.harnessed.get_or_init(|| built).clone());
        }
        Ok(self.kept.harnessed.get().cloned().flatten())
    }
}
