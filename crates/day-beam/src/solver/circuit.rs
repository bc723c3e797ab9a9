//! Merges wires that light each other into *components*.
//!
//! These are the strongly connected components of the wires, found by Tarjan's algorithm with a
//! stack of its own, since a path may be millions of wires long. What is left has no loops, and
//! Tarjan's order puts each component after all that it lights. So any question about what lights
//! what is one pass over the links, forward or backward.
//!
//! ```text
//!   a -> b <-> c -> d        becomes        3 -> 2 -> 1
//! ```

use common::Mask;

use super::ray::Ray;
use super::wires::{OUTSIDE, Wire, WireId, Wiring};

/// A component's index. Component 0 is empty, and stands for none.
pub type ComponentId = u32;

/// Component `from` lights component `to`, which is an earlier one.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub from: ComponentId,
    pub to: ComponentId,
}

/// The components that some entry lights.
pub struct Circuit {
    /// The summed length of each one's wires.
    pub lengths: Vec<u32>,
    /// A ray that lights each one: an entry, if it has one.
    pub sources: Vec<Ray>,
    /// In order of `from`.
    pub links: Vec<Link>,
    /// Each piece's component.
    pub pieces: Vec<ComponentId>,
}

impl Circuit {
    pub fn of(Wiring { wires, pieces }: Wiring) -> Self {
        let count = wires.len();
        let mut circuit = Self {
            lengths: Vec::with_capacity(count),
            sources: Vec::with_capacity(count),
            links: Vec::with_capacity(count),
            pieces,
        };
        circuit.lengths.push(0);
        circuit.sources.push(Ray::NONE);
        let mut search = Search {
            wires: &wires,
            marks: vec![UNSEEN; count],
            unplaced: Vec::with_capacity(count),
            path: Vec::with_capacity(count),
            circuit,
        };
        search.marks[OUTSIDE as usize] = PLACED;
        for id in Mask::of(&wires, |wire| wire.source.is_entry()).ones_in(0, count) {
            if search.marks[id] == UNSEEN {
                search.explore(id as WireId);
            }
        }
        for piece in &mut search.circuit.pieces {
            *piece = search.marks[*piece as usize] & !PLACED;
        }
        search.circuit
    }

    /// For each component, at least as many tiles as it lights, if each counts for its `lengths`.
    /// Tiles where wires cross, and components that are reached twice, are counted twice.
    pub fn bounds(&self, mut lengths: Vec<u32>) -> Vec<u32> {
        for &Link { from, to } in &self.links {
            lengths[from as usize] = lengths[from as usize].saturating_add(lengths[to as usize]);
        }
        lengths
    }
}

/// A wire's mark is this, then its height on the stack of unplaced wires, from 1.
const UNSEEN: u32 = 0;
/// At last it is this plus its component, and so higher than any height.
const PLACED: u32 = 1 << 31;

/// A wire on the path that is being explored.
struct Step {
    wire: WireId,
    /// The lowest unplaced wire that it is known to light.
    lowest: u32,
}

struct Search<'a> {
    wires: &'a [Wire],
    marks: Vec<u32>,
    unplaced: Vec<WireId>,
    path: Vec<Step>,
    circuit: Circuit,
}

impl Search<'_> {
    fn explore(&mut self, start: WireId) {
        let mut step = self.enter(start);
        loop {
            let ends = self.wires[step.wire as usize].ends;
            let marks = ends.map(|end| self.marks[end as usize]);
            if marks[0].min(marks[1]) == UNSEEN {
                self.path.push(step);
                step = self.enter(ends[usize::from(marks[0] != UNSEEN)]);
                continue;
            }
            let lowest = step.lowest.min(marks[0]).min(marks[1]);
            if lowest == self.marks[step.wire as usize] {
                self.place_from(lowest);
            }
            let Some(previous) = self.path.pop() else { return };
            step = Step { lowest: previous.lowest.min(lowest), ..previous };
        }
    }

    fn enter(&mut self, wire: WireId) -> Step {
        self.unplaced.push(wire);
        let height = self.unplaced.len() as u32;
        self.marks[wire as usize] = height;
        Step { wire, lowest: height }
    }

    /// The unplaced wires from `height` up are one component.
    fn place_from(&mut self, height: u32) {
        let from = self.circuit.lengths.len() as ComponentId;
        let (mut length, mut source) = (0, Ray::NONE);
        for id in self.unplaced.drain(height as usize - 1..) {
            let wire = &self.wires[id as usize];
            length += wire.length;
            source = source.max(wire.source);
            self.marks[id as usize] = PLACED + from;
            for mark in wire.ends.map(|end| self.marks[end as usize]) {
                if (PLACED + 1..PLACED + from).contains(&mark) {
                    self.circuit.links.push(Link { from, to: mark - PLACED });
                }
            }
        }
        self.circuit.lengths.push(length);
        self.circuit.sources.push(source);
    }
}
