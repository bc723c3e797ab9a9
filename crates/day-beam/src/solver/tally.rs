//! Reference counting: what is lit, kept up to date as entries come on and go off.
//!
//! A component counts the lit components that lead to it, and is lit while that is above zero.
//! Likewise a tile counts the beams that cover it. Reference counts go wrong only in loops, and
//! the circuit has none.
//!
//! ```text
//!   a --> c --> e                        a  b  c  d  e
//!               ^       a comes on       1  0  1  0  1
//!   b --> d ----'       b comes on       1  1  1  1  2      e was lit: its tiles are untouched
//!                       a goes off       0  1  0  1  1      e stays lit, and all beyond it
//! ```
//!
//! So going from one entry to the next costs only the difference between what they light. A
//! component is flooded the first time that it comes on, and that flood is replayed ever after.

use std::collections::VecDeque;
use std::ops::Range;

use itertools::Itertools;

use super::canvas::{Canvas, Place};
use super::circuit::{Circuit, ComponentId};

/// What the tally knows of a component.
#[derive(Default)]
struct State {
    references: i32,
    /// The first of the circuit's links from it, if it has any.
    first_link: u32,
    /// Its share of the tally's places, which is empty until it is first lit.
    footprint: Range<u32>,
}

pub struct Tally<'a> {
    pub circuit: &'a Circuit,
    pub canvas: Canvas,
    states: Vec<State>,
    /// What all the floods so far have covered.
    places: Vec<Place>,
    queue: VecDeque<ComponentId>,
    unflooded: Vec<ComponentId>,
}

/// What came on or went off with an entry.
pub struct Change {
    pub work: u64,
    /// The component farthest from the entry.
    pub farthest: ComponentId,
}

/// The work of switching a component on and off again, and each of its tiles.
const COMPONENT_WORK: u64 = 32;
const TILE_WORK: u64 = 4;

impl<'a> Tally<'a> {
    /// The components that are lit on `canvas` get a reference that is never taken away.
    pub fn on(canvas: Canvas, circuit: &'a Circuit, is_lit: &[bool]) -> Self {
        let state = |&is_lit: &bool| State { references: is_lit.into(), ..State::default() };
        let mut states = is_lit.iter().map(state).collect_vec();
        for (index, link) in circuit.links.iter().enumerate().rev() {
            states[link.from as usize].first_link = index as u32;
        }
        Self { circuit, canvas, states, places: vec![], queue: VecDeque::new(), unflooded: vec![] }
    }

    /// Switches `entry` on, or off again.
    #[inline]
    pub fn switch(&mut self, entry: ComponentId, on: bool) -> Change {
        let step = if on { 1 } else { -1 };
        let mut change = Change { work: 0, farthest: entry };
        self.queue.push_back(entry);
        while let Some(id) = self.queue.pop_front() {
            let State { references, first_link, footprint } = &mut self.states[id as usize];
            *references += step;
            // A component switches only when its count rises to 1 or falls to 0.
            if *references != i32::from(on) {
                continue;
            }
            let places = &self.places[footprint.start as usize..footprint.end as usize];
            if places.is_empty() {
                self.unflooded.push(id);
            }
            self.canvas.replay(places, step as i8);
            let links = self.circuit.links[*first_link as usize..].iter();
            links.take_while(|link| link.from == id).for_each(|link| self.queue.push_back(link.to));
            change.work += COMPONENT_WORK + TILE_WORK * places.len() as u64;
            change.farthest = id;
        }

        // In Tarjan's order all that a component lights is lit before it, so that its flood covers
        // only its own wires.
        self.unflooded.sort_unstable();
        for id in self.unflooded.drain(..) {
            let start = self.places.len() as u32;
            self.canvas.record(self.circuit.source(id), &mut self.places);
            self.states[id as usize].footprint = start..self.places.len() as u32;
        }
        change
    }
}
