//! Long turns in O(log T).
//!
//! A contact whose two gears both turn can be in only eight positions, so one byte says at which
//! of them it grips, and a move rotates that byte. The AND of such bytes says when a whole stretch
//! grips, and it rotates in the same way. A tree of them, with the rotation left pending above a
//! subtree, finds the ends of a move and turns everything between.
//!
//! A node has 64 children and stores their bytes sideways, a word for each position. Finding the
//! nearest child that slips is then one bit scan, and five million gears need four levels.

use std::array;

use super::{PackedMove, align, unalign};
use crate::model::Gear;

const FAN_OUT: usize = 64;
/// Enough levels for any index that a [`PackedMove`] can hold.
const MAX_HEIGHT: usize = 6;

#[derive(Clone, Default)]
struct Node {
    /// Bit `child` of `grips[s]`: all contacts under that child grip once this node has gone `s`
    /// steps forward.
    grips: [u64; 8],
    /// How far each child is ahead of this node, modulo 8: a word for each binary digit.
    lead: [u64; 3],
}

impl Node {
    fn of(children: &[u8]) -> Self {
        let mut node = Self::default();
        for (child, &grips) in children.iter().enumerate() {
            node.set(child, grips);
        }
        node
    }

    fn lead(&self, child: usize) -> u32 {
        self.lead.iter().rev().fold(0, |lead, digit| (lead << 1) | (digit >> child) as u32 & 1)
    }

    fn slipping(&self, steps: u32) -> u64 {
        !self.grips[steps as usize % 8]
    }

    /// The positions at which every contact under this node grips.
    fn summary(&self) -> u8 {
        self.grips
            .iter()
            .rev()
            .fold(0, |summary, &word| (summary << 1) | u8::from(word == u64::MAX))
    }

    fn set(&mut self, child: usize, summary: u8) {
        let summary = u64::from(summary.rotate_right(self.lead(child)));
        for (steps, word) in self.grips.iter_mut().enumerate() {
            *word = *word & !(1 << child) | (((summary >> steps) & 1) << child);
        }
    }

    /// Turns the `children` by `steps`, which is 1 (forward) or 7 (back).
    fn turn(&mut self, children: u64, steps: u32) {
        let old = self.grips;
        self.grips =
            array::from_fn(|s| old[s] & !children | old[(s + steps as usize) % 8] & children);
        let borrowing = if steps == 1 { 0 } else { u64::MAX };
        let mut carry = children;
        for digit in &mut self.lead {
            (*digit, carry) = (*digit ^ carry, (*digit ^ borrowing) & carry);
        }
    }
}

pub struct Tree {
    /// Contact `i` has its own copies of gears `i - 1` and `i`, aligned. The first and the last
    /// stand for the ends of the train, and never grip.
    contacts: Vec<[u8; 2]>,
    /// From the leaves to the root.
    levels: Vec<Vec<Node>>,
    /// How far the root has gone forward.
    lead: u32,
    /// The values of `lead` at which the whole train is known to grip, a bit for each.
    locked: u8,
}

impl Tree {
    pub fn new(gears: &[Gear]) -> Self {
        let mut contacts = vec![[0; 2]; gears.len() + 1];
        for (index, &gear) in gears.iter().enumerate() {
            let aligned = align(gear, index);
            (contacts[index][1], contacts[index + 1][0]) = (aligned, aligned);
        }
        let mut tree = Self { contacts, levels: Vec::new(), lead: 0, locked: 0 };
        let mut summaries = vec![0; gears.len() + 1];
        for (contact, summary) in summaries.iter_mut().enumerate().take(gears.len()).skip(1) {
            *summary = tree.grips(contact);
        }
        while summaries.len() > 1 {
            let level: Vec<Node> = summaries.chunks(FAN_OUT).map(Node::of).collect();
            summaries = level.iter().map(Node::summary).collect();
            tree.levels.push(level);
        }
        tree
    }

    pub fn apply(&mut self, moves: &[PackedMove]) {
        for driven in moves {
            let ends = (0, self.contacts.len() - 1);
            let (left, right) = if (self.locked >> self.lead) & 1 == 1 {
                ends
            } else {
                let (gear, leads) = (driven.index(), self.leads(driven.index()));
                (self.nearest_slip::<false>(gear, &leads), self.nearest_slip::<true>(gear, &leads))
            };
            self.locked = if (left, right) == ends { self.locked | (1 << self.lead) } else { 0 };
            let steps = driven.steps();
            self.turn_all_right_of(left, steps);
            self.turn_all_right_of(right, 8 - steps);
        }
    }

    pub fn gears(&self) -> Vec<Gear> {
        let mut gears = Vec::with_capacity(self.contacts.len());
        for (leaf, contacts) in self.levels[0].iter().zip(self.contacts.chunks(FAN_OUT)) {
            let lead = self.leads(gears.len())[0];
            for (child, [_, right]) in contacts.iter().enumerate() {
                gears.push(unalign(right.rotate_right(lead + leaf.lead(child)), gears.len()));
            }
        }
        gears.pop(); // The last contact has no gear to its right.
        gears
    }

    /// The positions at which a contact between two gears grips.
    fn grips(&self, contact: usize) -> u8 {
        let [left, right] = self.contacts[contact];
        (left ^ right).rotate_right(if contact % 2 == 1 { 0 } else { 4 })
    }

    /// How far each node above a contact has gone forward in all, by level.
    fn leads(&self, contact: usize) -> [u32; MAX_HEIGHT] {
        let mut leads = [self.lead; MAX_HEIGHT];
        for level in (1..self.levels.len()).rev() {
            let entry = contact >> (FAN_OUT.ilog2() as usize * level);
            let node = &self.levels[level][entry / FAN_OUT];
            leads[level - 1] = leads[level] + node.lead(entry % FAN_OUT);
        }
        leads
    }

    /// The first contact to one side of `gear` that does not grip: up the tree until a node has
    /// a child that slips, then down into that child.
    fn nearest_slip<const RIGHT: bool>(&self, gear: usize, leads: &[u32; MAX_HEIGHT]) -> usize {
        let (mut level, mut entry) = (0, gear);
        let mut slipping = loop {
            let after = !1 << (entry % FAN_OUT);
            // Contact `gear` lies to the gear's left; higher up, its subtree has been searched.
            let side = if RIGHT { after } else { !after >> u32::from(level > 0) };
            let slipping = self.levels[level][entry / FAN_OUT].slipping(leads[level]) & side;
            if slipping != 0 {
                break slipping;
            }
            (level, entry) = (level + 1, entry / FAN_OUT);
        };
        let (mut node, mut lead) = (entry / FAN_OUT, leads[level]);
        loop {
            let child = if RIGHT { slipping.trailing_zeros() } else { slipping.ilog2() } as usize;
            if level == 0 {
                return node * FAN_OUT + child;
            }
            lead += self.levels[level][node].lead(child);
            (level, node) = (level - 1, node * FAN_OUT + child);
            slipping = self.levels[level][node].slipping(lead);
        }
    }

    fn turn_all_right_of(&mut self, contact: usize, steps: u32) {
        if contact == 0 {
            self.lead = (self.lead + steps) % 8;
        } else if contact < self.contacts.len() - 1 {
            self.contacts[contact][1] = self.contacts[contact][1].rotate_right(steps);
            let (mut entry, mut summary) = (contact, self.grips(contact));
            for level in &mut self.levels {
                let (node, child) = (&mut level[entry / FAN_OUT], entry % FAN_OUT);
                node.turn(!1 << child, steps);
                node.set(child, summary);
                (entry, summary) = (entry / FAN_OUT, node.summary());
            }
        }
    }
}
