//! Paints the giant component once, for all the entries that reach it.
//!
//! In a real room one component lights about two thirds of the tiles, and every entry that
//! matters leads into it. Those entries differ only in the few tiles that they light on the way.
//!
//! ```text
//!   entry --\
//!   entry ---+--> GIANT --> all that it lights         painted once
//!   entry --/
//! ```
//!
//! An entry's bound becomes the giant's exact count plus the length of the entry's other wires.
//! That is tight enough to rule out nearly all entries.

use std::iter::zip;

use common::Grid;
use itertools::Itertools;

use super::circuit::{Circuit, ComponentId};
use super::contest::Contest;
use super::tally::Tally;
use super::wires::Plan;
use super::{stencil, tour};
use crate::Tile;

/// If the room has a giant, counts the entries that reach it.
pub fn settle(contest: &mut Contest, tiles: &Grid<Tile>, plan: Plan, circuit: &Circuit) {
    let giant = circuit.lengths.iter().position_max().unwrap_or_default();
    // Painting scans the whole room, so a small component is quicker to flood during the tour.
    if (circuit.lengths[giant] as usize) < tiles.size().area() / 32 {
        return;
    }
    let mut is_lit = vec![false; circuit.len()];
    is_lit[giant] = true;
    circuit.spread(&mut is_lit, |a, b| a | b);
    let lit_pieces =
        plan.wire_of.iter().map(|&id| is_lit[circuit.of_wire[id as usize] as usize]).collect_vec();
    let canvas = stencil::paint(tiles, plan, &lit_pieces);

    let extra = |(length, &is_lit): (&u32, &bool)| length * u32::from(!is_lit);
    let mut extras = zip(&circuit.lengths, &is_lit).map(extra).collect_vec();
    circuit.gather(&mut extras, u32::saturating_add);
    for (bound, extra) in zip(&mut contest.bounds, extras) {
        *bound = extra.saturating_add(canvas.lit() as u32).min(*bound);
    }
    let reaches_giant = circuit.reaching(giant as ComponentId);
    let tally = Tally::on(canvas, circuit, &is_lit);
    tour::settle(contest, tally, |entry| reaches_giant[entry as usize], true);
}
