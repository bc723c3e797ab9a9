//! Merges wires that light each other into *components*.
//!
//! These are the strongly connected components of the wires, found by Tarjan's algorithm. What is
//! left has no loops, and Tarjan's order puts each component after all that it lights. So any
//! question about what lights what is one pass over the links, forward or backward.
//!
//! ```text
//!   a -> b <-> c -> d        becomes        3 -> 2 -> 1
//! ```

use itertools::chain;

use super::ray::Ray;
use super::wires::{OUTSIDE, Wire, WireId, Wiring};
use crate::Beam;

pub type ComponentId = u32;

/// The component of the outside, and of the wires that no entry lights. It has no tiles or links.
pub const NOWHERE: ComponentId = 0;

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
    /// In order of `from`.
    pub links: Vec<Link>,
    /// Each wire's component.
    pub of_wire: Vec<ComponentId>,
    sources: Vec<Ray>,
    width: usize,
}

impl Circuit {
    pub fn of(Wiring { wires, entries }: Wiring, width: usize) -> Self {
        let count = wires.len();
        let mut search = Search {
            wires,
            heights: vec![UNSEEN; count],
            stack: Vec::with_capacity(count),
            path: Vec::with_capacity(count),
            circuit: Self {
                lengths: Vec::with_capacity(count),
                links: Vec::with_capacity(count),
                of_wire: vec![NOWHERE; count],
                sources: Vec::with_capacity(count),
                width,
            },
        };
        for start in chain([OUTSIDE], entries) {
            if search.heights[start as usize] == UNSEEN {
                search.explore(start);
            }
        }
        search.circuit
    }

    /// How many components there are.
    pub fn len(&self) -> usize {
        self.lengths.len()
    }

    /// A beam that lights `component`. It is an entry, if no other component lights this one.
    pub fn source(&self, component: ComponentId) -> Beam {
        self.sources[component as usize].beam(self.width)
    }

    /// Gives each component the `merge` of its own value and those of all that it lights.
    pub fn gather<T: Copy>(&self, values: &mut [T], merge: impl Fn(T, T) -> T) {
        for &Link { from, to } in &self.links {
            values[from as usize] = merge(values[from as usize], values[to as usize]);
        }
    }

    /// Gives each component the `merge` of its own value and those of all that light it.
    pub fn spread<T: Copy>(&self, values: &mut [T], merge: impl Fn(T, T) -> T) {
        for &Link { from, to } in self.links.iter().rev() {
            values[to as usize] = merge(values[to as usize], values[from as usize]);
        }
    }

    /// Whether each component lights `target`.
    pub fn reaching(&self, target: ComponentId) -> Vec<bool> {
        let mut reaches = vec![false; self.len()];
        reaches[target as usize] = true;
        self.gather(&mut reaches, |a, b| a | b);
        reaches
    }
}

/// A wire's height before it goes on the stack, where heights count from 1.
const UNSEEN: u32 = 0;
/// Its height once it has left the stack, which lowers no lowlink.
const DONE: u32 = u32::MAX;

/// A wire that is being explored.
struct Visit {
    wire: WireId,
    /// The lowest height on the stack that it is known to light.
    lowlink: u32,
}

struct Search {
    wires: Vec<Wire>,
    heights: Vec<u32>,
    /// The wires that are seen, but not yet in a component.
    stack: Vec<WireId>,
    /// In place of recursion, which could be millions of calls deep.
    path: Vec<Visit>,
    circuit: Circuit,
}

impl Search {
    fn explore(&mut self, start: WireId) {
        let mut visit = self.enter(start);
        loop {
            let ends = self.wires[visit.wire as usize].ends;
            let [first, second] = ends.map(|end| self.heights[end as usize]);
            if first.min(second) == UNSEEN {
                self.path.push(visit);
                visit = self.enter(ends[usize::from(first != UNSEEN)]);
                continue;
            }
            let lowlink = visit.lowlink.min(first).min(second);
            // A wire that lights nothing below itself is the first of a component.
            if lowlink == self.heights[visit.wire as usize] {
                self.pop_component(visit.wire);
            }
            let Some(caller) = self.path.pop() else { return };
            visit = Visit { lowlink: caller.lowlink.min(lowlink), ..caller };
        }
    }

    fn enter(&mut self, wire: WireId) -> Visit {
        self.stack.push(wire);
        let height = self.stack.len() as u32;
        self.heights[wire as usize] = height;
        Visit { wire, lowlink: height }
    }

    /// The wires on the stack from `first` up are one component.
    fn pop_component(&mut self, first: WireId) {
        let Circuit { lengths, sources, links, of_wire, .. } = &mut self.circuit;
        let (from, mut length) = (lengths.len() as ComponentId, 0);
        while let Some(id) = self.stack.pop() {
            let wire = &self.wires[id as usize];
            length += wire.length;
            (self.heights[id as usize], of_wire[id as usize]) = (DONE, from);
            for to in wire.ends.map(|end| of_wire[end as usize]) {
                // As in a flood, pushing always and keeping sometimes spares a branch.
                let kept = links.len() + usize::from((NOWHERE + 1..from).contains(&to));
                links.push(Link { from, to });
                links.truncate(kept);
            }
            if id == first {
                break;
            }
        }
        lengths.push(length);
        sources.push(self.wires[first as usize].source);
    }
}
