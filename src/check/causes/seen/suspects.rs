//! The lines to blame for a wrong turn, the likeliest first.
//!
//! Every turn has a trail of the lines that it depends on. A line is suspect if it is on the
//! trails of the turns that go wrong in one way, and not on those of the turns that go right.

use std::collections::BTreeSet;

use super::View;
use super::sightings::{Outcome, Sighting};
use crate::check::causes::Slip;
use crate::check::inside::{Line, Link, Turn};

const MOST_LINES: usize = 4;

pub struct Suspects<'a> {
    view: &'a View<'a>,
    /// Each gear that turned, with the trail of its first turn.
    trails: Vec<(Sighting<'a>, Vec<Link>)>,
    sightings: &'a [Sighting<'a>],
}

impl<'a> Suspects<'a> {
    pub fn new(view: &'a View<'a>, sightings: &'a [Sighting<'a>]) -> Self {
        let mut suspects = Self { view, trails: Vec::new(), sightings };
        // Of a long run, the moves that go right would only repeat the probes.
        let is_wanted =
            |sighting: &&Sighting| sighting.move_index == 0 || sighting.outcome != Outcome::Right;
        for sighting in sightings.iter().filter(is_wanted) {
            if let Some(turn) = sighting.turns().next() {
                suspects.trails.push((*sighting, suspects.trail(sighting, turn.step)));
            }
        }
        suspects
    }

    fn trail(&self, sighting: &Sighting, step: usize) -> Vec<Link> {
        let View { inside, flow, .. } = self.view;
        inside.trail(
            &sighting.seen.run.recording,
            flow,
            sighting.made().steps.start,
            step,
            sighting.gear,
        )
    }

    fn line(&self, number: usize) -> &Line {
        self.view.flow.line(number)
    }

    fn reads_contact(&self, number: usize) -> bool {
        let line = self.line(number);
        line.has_six || line.compares && line.mentions(&self.view.inside.names())
    }

    /// Of the turns that are `wanted`, the share whose trail has this line.
    fn share(&self, line: usize, wanted: impl Fn(&Sighting) -> bool) -> f32 {
        let (mut with_line, mut all) = (0.0, 0.0);
        for (_, trail) in self.trails.iter().filter(|(sighting, _)| wanted(sighting)) {
            with_line += f32::from(trail.iter().any(|link| link.line == line));
            all += 1.0;
        }
        with_line / f32::max(all, 1.0)
    }

    pub fn of_wrong_turn(&self, fault: &Sighting, slip: Slip) -> Vec<usize> {
        let Some(turn) = fault.turns().next() else {
            // A gear that is changed and ends as it began is the fault of those changes.
            let is_untouched = fault.made().changes[fault.gear].is_empty();
            return if is_untouched { self.of_missing_turn(fault) } else { self.of_damage(fault) };
        };
        let picks_way = |link: &Link| {
            let line = self.line(link.line);
            link.distance <= 2 && !line.has_bound && !self.reads_contact(link.line)
        };
        let weight = |link: &Link| {
            let in_wrong =
                self.share(link.line, |other| other.is_like(fault) && other.side() == fault.side());
            let in_right = self.share(link.line, |other| other.outcome == Outcome::Right);
            let line = self.line(link.line);
            let fits = match fault.expected {
                None if slip == Slip::RoundTheEnd && line.has_bound => 1.2,
                None if self.reads_contact(link.line) => 1.0,
                None if line.is_test => 0.75,
                Some(_) if line.has_minus && fault.side() != 0 => 1.0,
                Some(_) if !line.is_test || fault.side() == 0 || picks_way(link) => 0.8,
                _ => 0.45,
            };
            (0.5 + in_wrong) * (1.2 - in_right) * fits
        };
        self.likeliest(&self.trail(fault, turn.step), weight)
    }

    /// A turn that is missing has no trail, so those of the turns most like it are taken.
    fn of_missing_turn(&self, fault: &Sighting) -> Vec<usize> {
        let likenesses: [&dyn Fn(&Sighting) -> bool; 5] = [
            &|other| other.gear == fault.gear && other.driven().index == fault.driven().index,
            &|other| other.gear == fault.gear && other.side() == fault.side(),
            &|other| other.side() == fault.side(),
            &|other| other.side() != 0,
            &|_| true,
        ];
        let executed = executed(fault);
        let Some(is_like) = likenesses
            .into_iter()
            .find(|is_like| self.trails.iter().any(|(other, _)| is_like(other)))
        else {
            // Nothing ever turns: the lines of this move that name the gears are all that there is.
            let names = self.view.inside.names();
            return executed
                .into_iter()
                .rev()
                .filter(|&line| self.line(line).mentions(&names))
                .take(MOST_LINES)
                .collect();
        };
        let trails = self.trails.iter().filter(|(other, _)| is_like(other));
        let (links, unreached): (Vec<Link>, Vec<Link>) =
            trails.flat_map(|(_, trail)| trail).partition(|link| executed.contains(&link.line));
        // The tests at which this move left the way that those turns went.
        let barriers: Vec<usize> = unreached
            .iter()
            .filter_map(|link| self.line(link.line).guards.first().copied())
            .collect();
        // A gear that turns on other inputs was stopped by its teeth, and one that never does by a bound.
        let has_turned = self.trails.iter().any(|(other, _)| other.gear == fault.gear);
        let is_ever_turned = self.trails.iter().any(|(other, _)| likenesses[1](other));
        let weight = |link: &Link| {
            let elsewhere = if has_turned {
                self.share(link.line, |other| other.side() != fault.side())
            } else {
                0.0
            };
            let line = self.line(link.line);
            let fits = match (line.is_test, self.reads_contact(link.line)) {
                (_, true) if is_ever_turned => 1.0,
                (true, _) if line.is_loop && !is_ever_turned => 1.2,
                (true, _) if line.has_bound && !is_ever_turned => 1.1,
                (true, _) | (_, true) => 0.8,
                _ => 0.45,
            };
            let barrier = if barriers.contains(&link.line) { 1.3 } else { 1.0 };
            (0.5 + self.share(link.line, is_like)) * (1.2 - elsewhere) * fits * barrier
        };
        let mut blamed = self.likeliest(&links, weight);
        // An `elif` that should be an `if` is never reached once the test before it holds.
        let is_cut_off = |link: &&Link| {
            let line = self.line(link.line);
            line.is_test && line.guards.first().is_some_and(|test| blamed.contains(test))
        };
        if let Some(cut_off) = unreached.iter().find(is_cut_off) {
            blamed.insert(blamed.len().min(2), cut_off.line);
        }
        // The other branch of such a test may be a turn that does nothing.
        let is_idle_turn = |&line: &usize| {
            let own = self.line(line);
            own.guards.first() == blamed.first()
                && !own.is_test
                && own.mentions(&self.view.inside.names())
        };
        let idle_turn = executed.into_iter().find(is_idle_turn);
        distinct(idle_turn.into_iter().chain(blamed))
    }

    /// A test of this move that no watched run gets past, and the lines behind it.
    pub fn of_dead_branch(&self, fault: &Sighting) -> Option<Vec<usize>> {
        let is_driven_alike = |other: &Sighting| other.driven().index == fault.driven().index;
        let has_turned_so =
            self.trails.iter().any(|(other, _)| other.gear == fault.gear && is_driven_alike(other));
        // Its moves may fall into another gear's branch, which turns something.
        let driven =
            self.sightings.iter().filter(|other| other.side() == 0 && is_driven_alike(other));
        let is_driven_amiss = driven.filter(|other| other.outcome != Outcome::Right).count() > 3;
        if fault.outcome != Outcome::Wrong(None) || has_turned_so && !is_driven_amiss {
            return None;
        }
        let all_runs = self.view.all.iter().map(|seen| seen.run).chain(&self.view.inside.runs);
        let ever: BTreeSet<usize> =
            all_runs.flat_map(|run| &run.recording.steps).map(|step| step.line).collect();
        let is_dead = |&line: &usize| {
            self.line(line).is_statement
                && !ever.contains(&line)
                && !self.line(line).names.is_empty()
        };
        let dead: Vec<usize> = self.view.flow.numbers().filter(is_dead).collect();
        let executed = executed(fault);
        let test_of = |line: usize| {
            self.line(line)
                .guards
                .iter()
                .copied()
                .find(|guard| ever.contains(guard) && *guard < line)
        };
        let test = dead
            .iter()
            .filter_map(|&line| test_of(line))
            .find(|test| executed.contains(test) && Some(*test) != self.view.inside.move_loop())?;
        let behind = dead
            .into_iter()
            .filter(|&line| test_of(line) == Some(test) && !self.line(line).is_test);
        Some([test].into_iter().chain(behind).take(MOST_LINES).collect())
    }

    /// The inner neighbour, and the lines that turn it and that compare it afterwards.
    pub fn of_late_comparison(&self, fault: &Sighting) -> Option<(usize, Vec<usize>)> {
        let inner = fault.inner()?;
        let is_next_to_driven = |other: &Sighting| other.inner() == Some(other.driven().index);
        let is_peer = |other: &Sighting| {
            other.side() == fault.side() && is_next_to_driven(other) == is_next_to_driven(fault)
        };
        if follows_moved_teeth(fault) != Some(true)
            || fault.expected.is_some() == fault.turns().next().is_some()
        {
            return None;
        }
        // Half of all wrong turns would fit by chance.
        let fits: Vec<bool> = self
            .sightings
            .iter()
            .filter(|other| is_peer(other))
            .filter_map(follows_moved_teeth)
            .collect();
        if fits.iter().filter(|&&fits| fits).count() * 5 < fits.len() * 4 {
            return None;
        }
        // A line that turns a gear names the gears too, and may compare only its direction.
        let turns = self.sightings.iter().flat_map(Sighting::turns);
        let turning_lines: BTreeSet<usize> = turns.map(|turn| turn.lines[0]).collect();
        let is_comparison = |line: usize| {
            self.line(line).has_six || self.reads_contact(line) && !turning_lines.contains(&line)
        };
        self.trails.iter().filter(|(other, _)| is_peer(other)).find_map(|(other, trail)| {
            let earlier = other.inner_turn()?;
            let comparison =
                trail.iter().find(|link| link.step > earlier.step && is_comparison(link.line))?;
            let turning =
                *earlier.lines.iter().min_by_key(|line| line.abs_diff(comparison.line))?;
            let others = earlier
                .lines
                .iter()
                .copied()
                .filter(|&line| line != turning && line != comparison.line);
            Some((
                inner,
                [turning, comparison.line].into_iter().chain(others).take(MOST_LINES).collect(),
            ))
        })
    }

    /// What led to the second turn and not to the first.
    pub fn of_second_turn(&self, fault: &Sighting) -> Vec<usize> {
        let recording = &fault.seen.run.recording;
        let turns: Vec<&Turn> = fault.turns().collect();
        let changes = &fault.made().changes[fault.gear];
        let second =
            recording.lines_to(turns.get(1).map_or(changes[changes.len() - 1], |turn| turn.step));
        let is_new = |line: &usize| turns.first().is_some_and(|first| !first.lines.contains(line));
        let mut lines = Vec::new();
        for line in second.iter().copied().filter(is_new).chain(second.iter().copied()) {
            lines.push(line);
            lines.extend(self.view.nearest_test(line));
        }
        distinct(lines)
    }

    /// The lines of the trail that give a direction.
    pub fn of_same_way(&self, fault: &Sighting, turn: &Turn) -> Vec<usize> {
        let weight = |link: &Link| {
            let is_shared = self.share(link.line, |other| other.side() != fault.side());
            f32::from(!self.line(link.line).is_test && link.distance > 0) * (1.2 - is_shared)
        };
        self.likeliest(&self.trail(fault, turn.step), weight)
    }

    /// The lines that changed the gear, and the loops and the lines that feed them.
    pub fn of_damage(&self, fault: &Sighting) -> Vec<usize> {
        let (recording, made) = (&fault.seen.run.recording, fault.made());
        let gear_names = self.view.inside.names();
        let loop_round =
            |line: usize| self.view.nearest_test(line).filter(|&test| self.line(test).is_loop);
        let (mut lines, mut feeding) = (Vec::new(), Vec::new());
        for &step in &made.changes[fault.gear] {
            let number = recording.steps[step].line;
            lines.push(number);
            // What a call returns is made on its last line.
            lines.extend(recording.steps[step].is_resumed.then(|| recording.steps[step - 1].line));
            lines.extend(loop_round(number));
            for name in
                self.line(number).names.iter().filter(|name| !gear_names.contains(&name.as_str()))
            {
                let history = recording.history(name, step);
                // A list may be cleared without changing, so every use of one counts.
                let is_list = history.first().is_some_and(|(_, value)| value.is_array());
                for earlier in (made.steps.start..step).rev() {
                    let line = recording.steps[earlier].line;
                    if history.iter().any(|&(write, _)| write == earlier)
                        || is_list && self.line(line).mentions(&[name])
                    {
                        feeding.push(line);
                        feeding.extend(loop_round(line));
                    }
                }
            }
        }
        distinct(lines.into_iter().chain(feeding))
    }

    /// Where the move is read and handed on, which is furthest from the turn.
    pub fn of_wrong_gear(&self, fault: &Sighting) -> Vec<usize> {
        let mut trail = self.trail(fault, fault.turns().next().map_or(0, |turn| turn.step));
        trail.retain(|link| link.step > fault.made().steps.start && !self.line(link.line).is_test);
        trail.sort_by_key(|link| link.step);
        distinct(trail.into_iter().map(|link| link.line))
    }

    fn likeliest(&self, links: &[Link], weight: impl Fn(&Link) -> f32) -> Vec<usize> {
        let own = links.iter().filter(|link| Some(link.line) != self.view.inside.move_loop());
        let mut weighed: Vec<(f32, usize)> = own
            .map(|link| (weight(link) * 0.97_f32.powi(link.distance.into()), link.line))
            .collect();
        weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
        distinct(weighed.into_iter().map(|(_, line)| line))
    }
}

fn executed(fault: &Sighting) -> BTreeSet<usize> {
    fault.seen.run.recording.steps[fault.made().steps.clone()]
        .iter()
        .map(|step| step.line)
        .collect()
}

/// Whether a gear turned, or did not, as it would if its inner neighbour were compared after turning.
fn follows_moved_teeth(sighting: &Sighting) -> Option<bool> {
    let turn = sighting.inner_turn()?;
    let before = sighting.seen.story.gears_before(sighting.move_index)?;
    let (moved, own) = (before[turn.gear].turned(turn.direction), before[sighting.gear]);
    let grips = if sighting.side() > 0 { moved.grips(own) } else { own.grips(moved) };
    Some(grips != sighting.made().changes[sighting.gear].is_empty())
}

pub fn distinct(lines: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut seen = BTreeSet::new();
    lines.into_iter().filter(|&line| seen.insert(line)).take(MOST_LINES).collect()
}
