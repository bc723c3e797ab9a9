//! Paints the largest component once, for all the entries that reach it.
//!
//! In a real room one giant component lights about two thirds of the tiles, and every entry that
//! matters leads into it. Those entries differ only in the few tiles that they light on the way.
//!
//! ```text
//!   entry --\
//!   entry ---+--> GIANT --> all that it lights         painted once
//!   entry --/
//! ```
//!
//! An entry's bound becomes the giant's exact count plus the length of its own extra wires. That
//! is tight enough to rule out most entries, and all those that miss the giant.
//!
//! An odd room may have several giants. Entries are then grouped by which of them they reach.

use std::cmp::Reverse;

use common::Mask;
use itertools::Itertools;

use super::circuit::{Circuit, Link};
use super::contest::{Contender, Contest};
use super::{nested, stencil};

/// One bit for each giant.
type Giants = u8;

/// Settles the contenders that reach a giant, as far as `budget` allows.
pub fn settle(contest: &mut Contest, optics: &Mask, budget: &mut usize) {
    let (circuit, area) = (contest.circuit, contest.tiles.size().area());
    let giants = giants_of(circuit, area);
    let mut reached: Vec<Giants> = vec![0; circuit.lengths.len()];
    for (bit, &giant) in giants.iter().enumerate() {
        reached[giant] = 1 << bit;
    }
    for &Link { from, to } in &circuit.links {
        reached[from as usize] |= reached[to as usize];
    }

    for group in (1..1_usize << giants.len()).sorted_by_key(|group| Reverse(group.count_ones())) {
        let is_member = |it: &mut Contender| usize::from(reached[it.component as usize]) == group;
        let mut members = contest.contenders.extract_if(.., is_member).collect_vec();
        members.retain(|&member| contest.could_win(member));
        if members.is_empty() {
            continue;
        }
        let shared = (0..giants.len()).filter(|bit| group >> bit & 1 == 1).map(|bit| giants[bit]);
        settle_group(contest, optics, shared, members, budget);
        // Painting is several times quicker a tile than the floods that the budget counts.
        *budget = budget.saturating_sub(area / 4);
        if *budget == 0 {
            break;
        }
    }
}

/// The longest components, if they are worth a sweep of the room.
fn giants_of(circuit: &Circuit, area: usize) -> Vec<usize> {
    let longest = circuit.lengths.iter().copied().max().unwrap_or_default();
    let least = (longest / 4).max((area / 256) as u32);
    let giants = circuit.lengths.iter().positions(|&length| length > least);
    giants.k_largest_by_key(Giants::BITS as usize, |&giant| circuit.lengths[giant]).collect()
}

fn settle_group(
    contest: &mut Contest,
    optics: &Mask,
    giants: impl Iterator<Item = usize>,
    mut members: Vec<Contender>,
    budget: &mut usize,
) {
    // Every component has some length, so zero can mean "lit already".
    let circuit = contest.circuit;
    let mut extra_lengths = circuit.lengths.clone();
    giants.for_each(|giant| extra_lengths[giant] = 0);
    for &Link { from, to } in circuit.links.iter().rev() {
        extra_lengths[to as usize] *= u32::from(extra_lengths[from as usize] > 0);
    }

    let is_lit = |&component: &u32| (component != 0) & (extra_lengths[component as usize] == 0);
    let canvas =
        stencil::paint(contest.tiles, optics, &circuit.pieces.iter().map(is_lit).collect_vec());

    let extra_bounds = circuit.bounds(extra_lengths.clone());
    for member in &mut members {
        let extra = extra_bounds[member.component as usize];
        member.bound = member.bound.min(extra.saturating_add(canvas.lit() as u32));
    }
    drop(extra_bounds);
    nested::settle(contest, canvas, extra_lengths, members, budget);
}
