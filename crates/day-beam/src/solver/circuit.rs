//! Merges wires that light each other into *components*.
//!
//! These are the strongly connected components of the wires, found by Tarjan's algorithm. They form
//! an acyclic graph, and the algorithm numbers each component after all those that it lights. So
//! any question about what lights what takes one pass over the links, forward or backward.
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

/// Component `from` lights component `to`, which has a lower id.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub from: ComponentId,
    pub to: ComponentId,
}

/// The graph of the components that at least one entry lights.
pub struct Circuit {
    /// The total length of each component's wires.
    pub lengths: Vec<u32>,
    /// Sorted by `from`.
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
            states: vec![State::UNSEEN; count],
            stack: Vec::with_capacity(count),
            path: Vec::with_capacity(count),
            circuit: Self {
                lengths: Vec::with_capacity(count),
                links: Vec::with_capacity(count),
                of_wire: Vec::new(),
                sources: Vec::with_capacity(count),
                width,
            },
        };
        for start in chain([OUTSIDE], entries) {
            if search.states[start as usize] == State::UNSEEN {
                search.explore(start);
            }
        }
        let of_wire = search.states.into_iter().map(State::component).collect();
        Self { of_wire, ..search.circuit }
    }

    /// How many components there are.
    pub fn len(&self) -> usize {
        self.lengths.len()
    }

    /// A beam that lights `component`. It is an entry, if no other component lights `component`.
    pub fn source(&self, component: ComponentId) -> Beam {
        self.sources[component as usize].beam(self.width)
    }

    /// Merges into each component's value the values of all the components downstream of it.
    pub fn gather<T: Copy>(&self, values: &mut [T], merge: impl Fn(T, T) -> T) {
        for &Link { from, to } in &self.links {
            values[from as usize] = merge(values[from as usize], values[to as usize]);
        }
    }

    /// Merges into each component's value the values of all the components upstream of it.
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

/// How far the search has got with a wire, in one number. While the wire is on the stack, this is
/// its height there. Afterwards it is the wire's component with all bits flipped, which is above
/// every height, so a finished wire never lowers a lowlink.
#[derive(Clone, Copy, PartialEq, Eq)]
struct State(u32);

impl State {
    /// Above every height, and below every flipped component.
    const UNSEEN: Self = Self(1 << 31);

    /// The wire's component, or [`NOWHERE`] if it has none yet.
    fn component(self) -> ComponentId {
        if self.0 > Self::UNSEEN.0 { !self.0 } else { NOWHERE }
    }
}

/// A wire that is being explored.
struct Visit {
    wire: WireId,
    /// The lowest height on the stack of any wire that this one is known to light.
    lowlink: u32,
}

struct Search {
    wires: Vec<Wire>,
    states: Vec<State>,
    /// The wires that are seen, but not yet in a component.
    stack: Vec<WireId>,
    /// The depth-first search's own call stack. Recursion could be millions of calls deep.
    path: Vec<Visit>,
    circuit: Circuit,
}

impl Search {
    fn explore(&mut self, start: WireId) {
        let mut visit = self.enter(start);
        loop {
            let ends = self.wires[visit.wire as usize].ends;
            let [first, second] = ends.map(|end| self.states[end as usize]);
            if (first == State::UNSEEN) | (second == State::UNSEEN) {
                self.path.push(visit);
                visit = self.enter(ends[usize::from(first != State::UNSEEN)]);
                continue;
            }
            let lowlink = visit.lowlink.min(first.0).min(second.0);
            // A wire that lights nothing below itself on the stack is the root of a component.
            if lowlink == self.states[visit.wire as usize].0 {
                self.pop_component(lowlink as usize);
            }
            let Some(caller) = self.path.pop() else { return };
            visit = Visit { lowlink: caller.lowlink.min(lowlink), ..caller };
        }
    }

    fn enter(&mut self, wire: WireId) -> Visit {
        let height = self.stack.len() as u32;
        self.stack.push(wire);
        self.states[wire as usize] = State(height);
        Visit { wire, lowlink: height }
    }

    /// Makes one component of the wires on the stack from `height` up.
    fn pop_component(&mut self, height: usize) {
        let Circuit { lengths, sources, links, .. } = &mut self.circuit;
        let from = lengths.len() as ComponentId;
        let mut length = 0;
        sources.push(self.wires[self.stack[height] as usize].source);
        for id in self.stack.drain(height..) {
            let wire = &self.wires[id as usize];
            length += wire.length;
            self.states[id as usize] = State(!from);
            for to in wire.ends.map(|end| self.states[end as usize].component()) {
                if to != NOWHERE && to != from {
                    links.push(Link { from, to });
                }
            }
        }
        lengths.push(length);
    }
}
