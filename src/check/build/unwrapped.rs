//! The learner's text with what is not the puzzle set aside.
//!
//! The path of an opened file, or a debug print, is set aside by putting a stand-in in its place.
//! Every line keeps its number, so whatever is learnt of the unwrapped text holds of the learner's.

use std::sync::Arc;

use crate::check::languages::Language;
use crate::check::source::Source;
use crate::check::syntax::{Splice, Syntax};

/// Every stand-in has this in it.
const STAND_IN: &str = "cogwheel-";
/// The stand-in for a print starts so.
pub const SILENCED: &str = "cogwheel-print-";

#[derive(Clone)]
pub struct Unwrapped {
    pub syntax: Arc<Syntax>,
    /// The learner's lines that it has otherwise, in order.
    pub altered_lines: Vec<usize>,
    /// Each with the text that it stands for.
    stand_ins: Vec<(String, String)>,
    language: &'static Language,
}

impl Unwrapped {
    /// With nothing set aside yet.
    pub fn of(source: &Source) -> Self {
        let (language, syntax) = (source.language, source.language.parse(source.text()).into());
        Self { syntax, altered_lines: Vec::new(), stand_ins: Vec::new(), language }
    }

    pub fn text(&self) -> &str {
        self.syntax.text()
    }

    pub fn setting_aside(&self, mut splices: Vec<Splice>) -> Self {
        splices.sort_by_key(|splice| splice.range.start);
        let mut next = self.clone();
        for splice in &mut splices {
            let original = &self.text()[splice.range.clone()];
            splice.text += &"\n".repeat(original.matches('\n').count());
            next.stand_ins.push((splice.text.clone(), original.to_owned()));
            next.altered_lines.push(self.text()[..splice.range.start].matches('\n').count() + 1);
        }
        next.altered_lines.sort_unstable();
        next.altered_lines.dedup();
        Self { syntax: self.language.parse(self.syntax.spliced(&splices)).into(), ..next }
    }

    /// An edited unwrapped text in the learner's terms, unless the edit lost or copied a stand-in.
    pub fn wrapped_again(&self, edited: &str) -> Option<String> {
        let count = |text: &str| text.matches(STAND_IN).count();
        if count(edited) != count(self.text()) {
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
        let restore =
            |text: String, (new, old): &(String, String)| text.replace(new.trim_end(), old);
        self.stand_ins.iter().fold(said.into(), restore)
    }

    pub fn has_silenced_prints(&self) -> bool {
        self.text().contains(SILENCED)
    }
}
