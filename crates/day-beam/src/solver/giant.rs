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

use common::Mask;
use itertools::Itertools;

use super::circuit::Link;
use super::contest::Contest;
use super::{nested, stencil};

/// Settles the contenders that reach the giant, as far as `budget` allows.
pub fn settle(contest: &mut Contest, optics: &Mask, budget: &mut usize) {
    let circuit = contest.circuit;
    let giant = circuit.lengths.iter().position_max().unwrap_or_default();

    let mut reaches_giant = vec![false; circuit.lengths.len()];
    reaches_giant[giant] = true;
    for &Link { from, to } in &circuit.links {
        reaches_giant[from as usize] |= reaches_giant[to as usize];
    }

    // Every component has some length, so zero can mean "lit already".
    let mut extra_lengths = circuit.lengths.clone();
    extra_lengths[giant] = 0;
    for &Link { from, to } in circuit.links.iter().rev() {
        extra_lengths[to as usize] *= u32::from(extra_lengths[from as usize] > 0);
    }

    let is_lit = |&component: &u32| (component != 0) & (extra_lengths[component as usize] == 0);
    let canvas =
        stencil::paint(contest.tiles, optics, &circuit.pieces.iter().map(is_lit).collect_vec());

    let extra_bounds = circuit.bounds(extra_lengths.clone());
    let mut reaching = (contest.contenders)
        .extract_if(.., |contender| reaches_giant[contender.component as usize])
        .collect_vec();
    for contender in &mut reaching {
        let extra = extra_bounds[contender.component as usize];
        contender.bound = contender.bound.min(extra.saturating_add(canvas.lit() as u32));
    }
    nested::settle(contest, canvas, extra_lengths, reaching, budget);
}
