//! Follows the light depth first, as a recursive program does.

use common::{Directions, Grid, Point};

use crate::simulation::exits;
use crate::{Beam, Tile};

/// All the light from some entries.
pub struct Flood<'a> {
    pub tiles: &'a Grid<Tile>,
    pub marks: Grid<Marks>,
    /// Each tile and heading that the light reaches, once, in the order of the search.
    pub beams: Vec<Beam>,
    pub energized: usize,
    /// The greatest depth of the search, in tiles.
    pub longest_path: usize,
    /// A tile at which a beam comes back onto its own path.
    pub ring: Option<Point>,
}

/// What the search has noted on one tile.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    /// The headings on which beams have come onto it.
    pub arrivals: Directions,
    /// Those on which more than one has.
    pub repeats: Directions,
    /// For each heading, whether that beam is on the path that is being followed.
    is_on_path: [bool; 4],
}

/// A beam that is still to be followed.
struct Branch {
    beam: Beam,
    /// The length of the path that leads to it.
    depth: usize,
}

impl<'a> Flood<'a> {
    pub fn from(tiles: &'a Grid<Tile>, entries: &[Beam]) -> Self {
        let marks = Grid::filled(tiles.size(), Marks::default());
        let mut flood =
            Self { tiles, marks, beams: Vec::new(), energized: 0, longest_path: 0, ring: None };
        let mut branches: Vec<Branch> =
            entries.iter().rev().map(|&beam| Branch { beam, depth: 0 }).collect();
        let mut path: Vec<Beam> = Vec::new();

        while let Some(Branch { beam, depth }) = branches.pop() {
            for finished in path.drain(depth..) {
                flood.marks[finished.at].is_on_path[finished.heading as usize] = false;
            }
            if !flood.arrive(beam) {
                continue;
            }
            path.push(beam);
            flood.longest_path = flood.longest_path.max(path.len());
            for heading in exits(tiles[beam.at], beam.heading) {
                let onward = Beam { at: beam.at.step(heading), heading };
                branches.push(Branch { beam: onward, depth: path.len() });
            }
        }
        flood
    }

    /// Marks the tile that `beam` comes onto, and returns whether the beam is to be followed.
    fn arrive(&mut self, beam: Beam) -> bool {
        let Some(marks) = self.marks.get_mut(beam.at) else { return false };
        if marks.arrivals.contains(beam.heading) {
            marks.repeats.insert(beam.heading);
            if marks.is_on_path[beam.heading as usize] {
                self.ring.get_or_insert(beam.at);
            }
            return false;
        }
        self.energized += usize::from(marks.arrivals.is_empty());
        marks.arrivals.insert(beam.heading);
        marks.is_on_path[beam.heading as usize] = true;
        self.beams.push(beam);
        true
    }
}
