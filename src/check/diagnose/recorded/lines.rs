//! The lines to suspect for a wrong turn, the likeliest first.
//!
//! Every turn has a slice: the lines that it depends on. Of those that could have done the harm,
//! the likeliest are in the slices of the turns that go wrong alike, and not of those that go right.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Context;
use super::gear_moves::{GearMove, Outcome};
use crate::check::diagnose::ochiai;
use crate::check::record::{Line, Link, Turn};

const MOST_LINES: usize = 4;

pub struct Slices<'a> {
    context: &'a Context<'a>,
    /// Each gear that turned, with the slice of its first turn.
    all: Vec<(GearMove<'a>, Vec<Link>)>,
    /// The lines that change a gear's teeth.
    turning: BTreeSet<usize>,
}

impl<'a> Slices<'a> {
    pub fn new(context: &'a Context<'a>, gear_moves: &[GearMove<'a>]) -> Self {
        // Of a long run, the moves that go right would only repeat the single ones.
        let wanted = gear_moves.iter().filter(|gear| gear.move_index == 0 || !gear.is_right());
        let all = wanted.filter_map(|gear| Some((*gear, slice(context, gear)?))).collect();
        let turning =
            gear_moves.iter().flat_map(GearMove::turns).map(|turn| turn.lines[0]).collect();
        Self { context, all, turning }
    }

    pub fn of_wrong_turn(&self, fault: &GearMove) -> Vec<usize> {
        let is_failed = |other: &GearMove| other.is_like(fault) && other.side() == fault.side();
        // Tests decide whether a gear turns, and the other lines which way.
        let rank = |number| {
            let (line, reads_contact) = (self.line(number), self.reads_contact(number));
            match fault.expected {
                None => (
                    line.is_test && !self.serves_driven_gear(number) || reads_contact,
                    reads_contact,
                ),
                Some(_) => {
                    (!line.has_bound() && !reads_contact, line.has_minus && !fault.is_driven())
                }
            }
        };
        let links = slice(self.context, fault).unwrap_or_default();
        let ranked = self.ranked(&links, is_failed, GearMove::is_right, rank);
        let first = self.stale_contact(fault).or_else(|| self.choice_of_turn(fault, &links));
        distinct(first.into_iter().chain(ranked))
    }

    /// For a driven gear whose line turns other gears rightly: the last test that chose that line.
    fn choice_of_turn(&self, fault: &GearMove, links: &[Link]) -> Option<usize> {
        let line = links.first().filter(|_| fault.is_driven())?.line;
        let mut right = self.all.iter().filter(|(gear, _)| gear.is_right());
        right.find(|(_, slice)| slice.first().is_some_and(|link| link.line == line))?;
        let is_choice =
            |link: &&Link| self.line(link.line).is_test && !self.line(link.line).is_loop;
        let last = links.iter().filter(is_choice).max_by_key(|link| link.step)?;
        (!self.reads_contact(last.line)).then_some(last.line)
    }

    /// For a spread that does not stop: first any `continue` that takes the place of its `break`.
    pub fn of_turn_past_still_gear(&self, fault: &GearMove) -> Vec<usize> {
        let suspects = self.of_wrong_turn(fault);
        let goes_on = |&line: &usize| {
            self.line(line).has_continue && self.nearest_test(line) == suspects.first().copied()
        };
        distinct(fault.lines_run().find(goes_on).into_iter().chain(suspects))
    }

    /// For a spread that passes the end of the row: first the bound that should have stopped it.
    pub fn of_turn_round_the_end(&self, fault: &GearMove) -> Vec<usize> {
        let suspects = self.of_wrong_turn(fault);
        let mut lines = suspects.iter().copied().chain(fault.lines_run().rev());
        let contact = lines.find(|&line| self.reads_contact(line) && self.line(line).compares);
        let mut tests =
            contact.iter().flat_map(|line| [line].into_iter().chain(&self.line(*line).guards));
        let move_loop = self.context.gears.move_loop();
        let bound = tests
            .find(|&&line| self.line(line).has_bound())
            .copied()
            .filter(|&line| Some(line) != move_loop);
        distinct(bound.into_iter().chain(suspects))
    }

    /// A turn that is missing has no slice, so those of the turns most like it are taken.
    pub fn of_missing_turn(&self, fault: &GearMove) -> Vec<usize> {
        let likenesses: [&dyn Fn(&GearMove) -> bool; 5] = [
            &|other| other.gear == fault.gear && other.driven().index == fault.driven().index,
            &|other| other.gear == fault.gear && other.side() == fault.side(),
            &|other| other.side() == fault.side(),
            &|other| !other.is_driven(),
            &|_| true,
        ];
        let has_any =
            |is_like: &dyn Fn(&GearMove) -> bool| self.all.iter().any(|(other, _)| is_like(other));
        let executed: BTreeSet<usize> = fault.lines_run().collect();
        let Some(is_like) = likenesses.into_iter().find(|is_like| has_any(is_like)) else {
            return Vec::new();
        };
        let slices = self.all.iter().filter(|(other, _)| is_like(other));
        let (links, unreached): (Vec<Link>, Vec<Link>) =
            slices.flat_map(|(_, slice)| slice).partition(|link| executed.contains(&link.line));
        // The tests at which this move left the way that those turns went.
        let barriers: Vec<usize> = unreached
            .iter()
            .filter_map(|link| self.line(link.line).guards.first().copied())
            .collect();
        let is_ever_pulled = has_any(likenesses[0]);
        let rank = |line| {
            let is_barrier = barriers.contains(&line);
            (self.could_stop(fault, line, is_barrier, is_ever_pulled), is_barrier)
        };
        let ranked = self.ranked(&links, is_like, |other| other.side() != fault.side(), rank);
        let ranked = ranked.into_iter().filter(|&line| !self.is_preamble(line));
        // An `else if` is not even tested once the test before it has held.
        let is_passed_over = |&line: &usize| {
            self.line(line).is_else_if
                && self.nearest_test(line).is_some_and(|test| executed.contains(&test))
        };
        let passed_over = unreached.iter().map(|link| link.line).find(is_passed_over);
        let never_tested = if is_ever_pulled && !fault.is_driven() {
            passed_over
        } else {
            let dead = self.tests_never_passed().find(|test| executed.contains(test));
            dead.or_else(|| self.end_of_own_branch(fault))
        };
        distinct(self.stale_contact(fault).into_iter().chain(never_tested).chain(ranked))
    }

    /// The line that, before this move, took from the teeth what this move tests in their place.
    fn stale_contact(&self, fault: &GearMove) -> Option<usize> {
        let (recording, steps) = (&fault.followed.run.recording, &fault.made().steps);
        let line_of = |step: usize| recording.steps[step].line;
        let tests =
            steps.clone().filter(|&step| fault.move_index > 0 && self.line(line_of(step)).is_test);
        let gears = self.context.gears.names();
        let mut writes = tests.flat_map(|test| {
            let names = self.line(line_of(test)).names.iter();
            let others = names.filter(|name| !gears.contains(&name.as_str()));
            others.filter_map(move |name| Some(recording.history(name, test).first()?.0))
        });
        let is_stale = |&write: &usize| {
            let line = line_of(write);
            write < steps.start && self.reads_contact(line) && self.line(line).mentions(&gears)
        };
        writes.find(is_stale).map(line_of)
    }

    /// Whether this line could be what keeps the gear still.
    fn could_stop(
        &self,
        fault: &GearMove,
        line: usize,
        is_barrier: bool,
        is_ever_pulled: bool,
    ) -> bool {
        let is_pulled_wrongly = |(other, _): &(GearMove, _)| {
            other.side() == fault.side()
                && matches!(other.outcome, Outcome::Wrong(_))
                && other.expected.is_none()
        };
        if fault.is_driven() {
            is_barrier
        } else if !is_ever_pulled {
            self.line(line).has_bound() && (is_barrier || !self.serves_driven_gear(line))
        } else if self.all.iter().any(is_pulled_wrongly) {
            // A wrong test of the teeth also lets a gear turn that should stay.
            self.reads_contact(line)
        } else {
            is_barrier
        }
    }

    /// As the loop that shifts the teeth does, which stops no spread.
    fn serves_driven_gear(&self, line: usize) -> bool {
        let mut slices = self.all.iter().filter(|(gear, _)| gear.is_driven());
        slices.all(|(_, slice)| slice.iter().any(|link| link.line == line))
    }

    /// Where each gear has a branch of its own: the last line of it that this move comes to.
    fn end_of_own_branch(&self, fault: &GearMove) -> Option<usize> {
        let others =
            self.all.iter().filter(|(gear, _)| gear.driven().index != fault.driven().index);
        let shared: BTreeSet<usize> = others.flat_map(|(gear, _)| gear.lines_run()).collect();
        fault.lines_run().rfind(|line| !shared.is_empty() && !shared.contains(line))
    }

    /// Those that guard a statement which no recorded run comes to.
    fn tests_never_passed(&self) -> impl Iterator<Item = usize> {
        let Context { gears, flow, .. } = self.context;
        let steps = gears.runs.iter().flat_map(|run| &run.recording.steps);
        let ever: BTreeSet<usize> = steps.map(|step| step.line).collect();
        let is_dead = move |&line: &usize| {
            let code = flow.line(line);
            !code.names.is_empty() && !code.only_declares && !ever.contains(&line)
        };
        flow.numbers().filter(is_dead).filter_map(|line| self.nearest_test(line))
    }

    /// For turns like these: the line that turns the inner neighbour, and the one that compares it afterwards.
    pub fn of_late_comparison(&self, is_peer: impl Fn(&GearMove) -> bool) -> Option<Vec<usize>> {
        self.all.iter().filter(|(other, _)| is_peer(other)).find_map(|(other, slice)| {
            let earlier = other.inner_turn()?;
            let comparison = slice
                .iter()
                .find(|link| link.step > earlier.step && self.reads_contact(link.line))?;
            let mut bodies = self.context.flow.bodies.iter();
            let function =
                bodies.rfind(|body| !body.is_loop && body.lines.contains(&comparison.line));
            let remoteness = |line: &&usize| {
                let is_outside = function.is_some_and(|body| !body.lines.contains(line));
                (is_outside, **line > comparison.line, line.abs_diff(comparison.line))
            };
            let turning = *earlier.lines.iter().min_by_key(remoteness)?;
            Some(
                [turning, comparison.line]
                    .into_iter()
                    .chain(earlier.lines.iter().copied())
                    .collect(),
            )
        })
    }

    /// What led to the second turn and not to the first, from the outermost call.
    pub fn of_second_turn(&self, fault: &GearMove) -> Vec<usize> {
        let turns: Vec<&Turn> = fault.turns().collect();
        let last_change = fault.made().changes[fault.gear].last().copied().unwrap_or_default();
        let second = fault
            .followed
            .run
            .recording
            .lines_to(turns.get(1).map_or(last_change, |turn| turn.step));
        let is_new = |line: &&usize| turns.first().is_some_and(|first| !first.lines.contains(line));
        let lines = second.iter().rev().filter(is_new).chain(&second);
        distinct(lines.flat_map(|&line| [Some(line), self.nearest_test(line)]).flatten())
    }

    /// The lines that changed the gear, the loops round them, and what those depend on.
    pub fn of_damage(&self, fault: &GearMove) -> Vec<usize> {
        let (steps, made) = (&fault.followed.run.recording.steps, fault.made());
        let (mut lines, mut feeding) = (Vec::new(), Vec::new());
        for &step in &made.changes[fault.gear] {
            // What a call returns is made on its last line.
            lines.extend(steps[step].is_resumed.then(|| steps[step - 1].line));
            lines.push(steps[step].line);
            lines.extend(
                self.nearest_test(steps[step].line).filter(|&test| self.line(test).is_loop),
            );
            let slice = slice_at(self.context, fault, step).into_iter();
            feeding.extend(slice.map(|link| link.line).filter(|&line| !self.line(line).is_test));
        }
        let right = self.all.iter().filter(|(gear, _)| gear.is_right());
        let innocent: BTreeSet<usize> =
            right.flat_map(|(_, slice)| slice).map(|link| link.line).collect();
        lines.sort_by_key(|line| innocent.contains(line));
        distinct(lines.into_iter().chain(feeding))
    }

    /// Where the move is read and handed on, which is furthest from the turn.
    pub fn of_wrong_gear(&self, fault: &GearMove) -> Vec<usize> {
        let mut links = slice(self.context, fault).unwrap_or_default();
        links.retain(|link| {
            let line = self.line(link.line);
            link.step > fault.made().steps.start && !line.is_test && !line.only_declares
        });
        links.sort_by_key(|link| link.step);
        distinct(links.into_iter().map(|link| link.line))
    }

    /// `rank` says whether a line could do the harm, and whether it wins a tie. The nearest wins next.
    fn ranked(
        &self,
        links: &[Link],
        is_failed: impl Fn(&GearMove) -> bool,
        is_passed: impl Fn(&GearMove<'a>) -> bool,
        rank: impl Fn(usize) -> (bool, bool),
    ) -> Vec<usize> {
        let mut links = links.to_vec();
        links.retain(|link| Some(link.line) != self.context.gears.move_loop());
        links.sort_by_cached_key(|link| {
            let has_line = |(_, slice): &(GearMove, Vec<Link>)| {
                slice.iter().any(|other| other.line == link.line)
            };
            let failed = self.all.iter().filter(|(gear, _)| is_failed(gear)).map(has_line);
            let passed = self.all.iter().filter(|(gear, _)| is_passed(gear)).map(has_line);
            let (could_do_it, wins_a_tie) = rank(link.line);
            let likelihood = (could_do_it, ochiai(failed, passed), wins_a_tie);
            (self.is_preamble(link.line), Reverse(likelihood), link.distance)
        });
        distinct(links.into_iter().map(|link| link.line))
    }

    fn line(&self, number: usize) -> &'a Line {
        self.context.flow.line(number)
    }

    /// Every turn depends on the lines that read its move or make its variables, and they are seldom at fault.
    fn is_preamble(&self, number: usize) -> bool {
        let line = self.line(number);
        let only_makes = matches!(&line.names[..], [only] if line.sets.contains(only))
            && !(line.has_step || line.has_minus || line.has_six);
        line.only_declares
            || !line.is_test && (only_makes || line.mentions(self.context.source.language.io.reads))
    }

    /// A line that turns a gear names the gears too, and may compare only its direction.
    fn reads_contact(&self, number: usize) -> bool {
        let line = self.line(number);
        let compares_gears = line.compares && line.mentions(&self.context.gears.names());
        line.has_six || compares_gears && !self.turning.contains(&number)
    }

    /// Short of the loop over the moves, which every line of a move is under.
    fn nearest_test(&self, line: usize) -> Option<usize> {
        let test = self.line(line).guards.first().copied();
        test.filter(|&test| Some(test) != self.context.gears.move_loop())
    }
}

fn slice(context: &Context, of: &GearMove) -> Option<Vec<Link>> {
    Some(slice_at(context, of, of.turns().next()?.step))
}

fn slice_at(Context { gears, flow, .. }: &Context, of: &GearMove, step: usize) -> Vec<Link> {
    gears.slice(&of.followed.run.recording, flow, of.made().steps.start, step, of.gear)
}

pub fn distinct(lines: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut seen = BTreeSet::new();
    lines.into_iter().filter(|&line| seen.insert(line)).take(MOST_LINES).collect()
}
