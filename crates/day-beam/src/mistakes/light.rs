//! Follows the beams from one entry by a [`Rulebook`], even when that is wrong.

use std::collections::VecDeque;

use common::{Directions, Grid, Inquiry, Size};

use super::rulebook::{Counted, Exits, KeptBetweenEntries, Rulebook};
use crate::{Beam, Tile};

/// The work of following a beam across one tile.
const WORK_PER_STEP: u64 = 4;

/// What a program has marked and counted so far.
#[derive(Clone)]
pub struct Light {
    seen: Grid<Directions>,
    lit: Grid<bool>,
    pub count: u64,
}

impl Light {
    pub fn dark(size: Size) -> Self {
        let seen = Grid::filled(size, Directions::default());
        Self { seen, lit: Grid::filled(size, false), count: 0 }
    }

    /// Clears all that a program does not keep for its next entry.
    pub fn reset(&mut self, kept: KeptBetweenEntries) {
        let size = self.lit.size();
        if !kept.seen_beams {
            self.seen = Grid::filled(size, Directions::default());
        }
        if !kept.lit_tiles {
            self.lit = Grid::filled(size, false);
        }
        if !kept.count {
            self.count = 0;
        }
    }

    /// Adds the light from `entry`. It returns `None` if the inquiry cannot pay for that.
    pub fn shine(
        &mut self,
        entry: Beam,
        tiles: &Grid<Tile>,
        rules: &Rulebook,
        inquiry: &Inquiry,
    ) -> Option<()> {
        let mut waiting = VecDeque::new();
        let mut next = Some(entry);
        let mut steps = 0;
        while let Some(beam) = next {
            if self.remember(beam, rules) {
                let is_skipped = rules.skips_first_tile && steps == 0;
                let is_erased = rules.erases_first_tile && beam.at == entry.at;
                let tile = if is_skipped || is_erased { Tile::Floor } else { tiles[beam.at] };
                self.energize(beam, tile, beam == entry, rules.counted);
                steps += 1;

                // Most tiles are floor, and it is quicker not to put the beam down there.
                let exits = rules.optics[tile][beam.heading as usize];
                if !rules.is_breadth_first && exits == Exits::of([beam.heading]) {
                    next = Some(Beam { at: beam.at.step(beam.heading), ..beam });
                    continue;
                }
                for heading in exits.iter() {
                    waiting.push_back(Beam { at: beam.at.step(heading), heading });
                }
            }
            next = if rules.is_breadth_first { waiting.pop_front() } else { waiting.pop_back() };
        }
        inquiry.spend(WORK_PER_STEP * steps)
    }

    /// Adds `beam` to the seen set, and returns whether it is in the room and was not there yet.
    fn remember(&mut self, beam: Beam, rules: &Rulebook) -> bool {
        let Some(seen) = self.seen.get_mut(beam.at) else { return false };
        seen.insert(rules.seen_key.of(beam.heading))
    }

    fn energize(&mut self, beam: Beam, tile: Tile, is_entry: bool, counted: Counted) {
        let is_marked = match counted {
            Counted::Tiles | Counted::Headings => true,
            Counted::TilesExcept(left_out) => !left_out.contains(&tile),
            Counted::Destinations => !is_entry,
        };
        if is_marked {
            let is_lit = &mut self.lit[beam.at];
            self.count += u64::from(!*is_lit || counted == Counted::Headings);
            *is_lit = true;
        }
    }
}
