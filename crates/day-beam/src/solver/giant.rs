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
use super::wires::{Plan, WireId};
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
    let is_wire_lit = |&wire: &WireId| is_lit[circuit.of_wire[wire as usize] as usize];
    let lit_pieces = plan.wire_of.iter().map(is_wire_lit).collect_vec();
    let canvas = stencil::paint(tiles, plan, &lit_pieces);

    // The total length of the wires that each component lights and the giant does not.
    let mut extras = circuit.lengths.clone();
    for (extra, &is_lit) in zip(&mut extras, &is_lit) {
        *extra = if is_lit { 0 } else { *extra };
    }
    circuit.gather(&mut extras, u32::saturating_add);
    for (bound, extra) in zip(&mut contest.bounds, extras) {
        *bound = extra.saturating_add(canvas.lit() as u32).min(*bound);
    }
    let reaches_giant = circuit.reaching(giant as ComponentId);
    let tally = Tally::on(canvas, circuit, &is_lit);
    tour::settle(contest, tally, |entry| reaches_giant[entry as usize], true);
}
