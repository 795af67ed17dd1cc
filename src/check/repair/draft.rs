//! The learner's text after some edits.

use std::ops::Range;

use super::edits::Edit;
use super::marks::Mark;
use crate::check::build::Compiled;
use crate::check::syntax::Splice;

#[derive(Clone, Default)]
pub struct Draft {
    pub text: String,
    pub steps: Vec<Step>,
    /// Where the lines of the causes now start, the likeliest first.
    pub suspects: Vec<usize>,
    /// Once it has been screened: its program, and a mark for each probe.
    pub harnessed: Compiled,
    pub marks: Vec<Mark>,
}

/// An edit that has been made, or one of its places.
#[derive(Clone)]
pub struct Step {
    /// The id of its edit's kind.
    pub kind: &'static str,
    cost: u32,
    /// It is the edit of the step before it, made in one more place.
    pub is_repeat: bool,
    /// What takes it out of the draft's text again, unless a later edit has changed the same code.
    undo: Option<Vec<Splice>>,
}

impl Draft {
    pub fn after(&self, edit: &Edit) -> Self {
        let (mut draft, undo) = self.spliced(&edit.splices);
        // Any one of its places may prove needless.
        for (place, undo) in undo.chunks(undo.len().div_ceil(edit.places)).enumerate() {
            let (kind, cost) = (edit.kind, edit.cost);
            draft.steps.push(Step { kind, cost, is_repeat: place > 0, undo: Some(undo.into()) });
        }
        draft
    }

    /// As if that step had never been taken.
    pub fn without(&self, step: usize) -> Option<Self> {
        let (mut draft, _) = self.spliced(self.steps[step].undo.as_ref()?);
        if !draft.steps.remove(step).is_repeat
            && let Some(next) = draft.steps.get_mut(step)
        {
            next.is_repeat = false;
        }
        Some(draft)
    }

    /// The steps of each edit.
    pub fn edits(&self) -> Vec<Range<usize>> {
        let mut end = 0;
        let edits = self.steps.chunk_by(|_, next| next.is_repeat).map(|steps| {
            end += steps.len();
            end - steps.len()..end
        });
        edits.collect()
    }

    pub fn without_all(&self, steps: impl DoubleEndedIterator<Item = usize>) -> Option<Self> {
        steps.rev().try_fold(self.clone(), |draft, step| draft.without(step))
    }

    /// Whether an edit has changed the code of an earlier one, which makes for a contortion.
    pub fn has_second_thoughts(&self) -> bool {
        self.steps.iter().any(|step| step.undo.is_none())
    }

    pub fn cost(&self) -> u32 {
        self.steps.iter().filter(|step| !step.is_repeat).map(|step| step.cost).sum()
    }

    /// With the splices that would undo these. Of two that overlap, the first stands.
    fn spliced(&self, splices: &[Splice]) -> (Self, Vec<Splice>) {
        let mut in_order: Vec<&Splice> = splices.iter().collect();
        in_order.sort_by_key(|splice| (splice.range.start, !splice.range.is_empty()));
        in_order.dedup_by(|later, earlier| later.range.start < earlier.range.end);
        let (mut text, mut undo, mut done) = (String::new(), Vec::new(), 0);
        for Splice { range, text: new } in &in_order {
            text += &self.text[done..range.start];
            undo.push(Splice::new(text.len()..text.len() + new.len(), &self.text[range.clone()]));
            text += new;
            done = range.end;
        }
        text += &self.text[done..];

        let shifted = |at: usize| match in_order.iter().rposition(|made| made.range.end <= at) {
            Some(last) => undo[last].range.end + (at - in_order[last].range.end),
            None => at,
        };
        let carried = |Splice { range, text }: &Splice| {
            let touches =
                |made: &&Splice| made.range.start < range.end && range.start < made.range.end;
            let start = shifted(range.start);
            (!in_order.iter().any(touches)).then(|| Splice::new(start..start + range.len(), text))
        };
        let mut steps = self.steps.clone();
        for step in &mut steps {
            step.undo = step.undo.take().and_then(|undo| undo.iter().map(carried).collect());
        }
        let suspects = self.suspects.iter().map(|&at| shifted(at)).collect();
        (Self { text, steps, suspects, ..Self::default() }, undo)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_can_be_taken_out_from_under_later_ones_unless_they_changed_its_code() {
        let edit = |range, text| Edit::one(1, Splice::new(range, text));
        let draft = Draft { text: "a b c".into(), suspects: vec![4], ..Draft::default() };
        let draft = draft.after(&edit(2..3, "two")).after(&edit(0..1, "one"));
        assert_eq!((draft.text.as_str(), &draft.suspects[..]), ("one two c", &[8][..]));
        assert_eq!(draft.without(0).unwrap().text, "one b c");
        assert!(draft.after(&edit(5..6, "o")).without(0).is_none());
    }
}
