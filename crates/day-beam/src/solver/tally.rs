//! Reference counting: keeps the canvas up to date as entries are switched on and off.
//!
//! Each component counts the lit components that link to it, and is lit while that is above zero.
//! Likewise each tile counts the beams that cover it. Reference counting fails only on cycles, and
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
//! component is flooded the first time that it comes on, and later that flood is only replayed.

use std::collections::VecDeque;
use std::ops::Range;

use itertools::Itertools;

use super::canvas::{Canvas, CellIndex};
use super::circuit::{Circuit, ComponentId};

/// What the tally knows of a component.
#[derive(Default)]
struct State {
    references: i32,
    /// The index in the circuit's links of the first link from this component, if it has any.
    first_link: u32,
    /// The component's range of [`Tally::footprints`], which is empty until it is first lit.
    footprint: Range<u32>,
}

pub struct Tally<'a> {
    pub circuit: &'a Circuit,
    pub canvas: Canvas,
    states: Vec<State>,
    /// The cells that each flood so far has covered, one flood after another.
    footprints: Vec<CellIndex>,
    /// Buffers for `switch`, kept to save allocating them each time.
    queue: VecDeque<ComponentId>,
    unflooded: Vec<ComponentId>,
}

/// What switching an entry changed.
pub struct Change {
    /// An estimate of the time taken, in the units of `Contest::pass`.
    pub work: u64,
    /// Of the components that were switched, the farthest from the entry.
    pub farthest: ComponentId,
}

/// The work of switching on and off again a component, and each of its tiles.
const COMPONENT_WORK: u64 = 32;
const TILE_WORK: u64 = 4;

impl<'a> Tally<'a> {
    /// Starts from a `canvas` on which the components in `is_lit` are painted. They never go off.
    pub fn on(canvas: Canvas, circuit: &'a Circuit, is_lit: &[bool]) -> Self {
        let state = |&is_lit: &bool| State { references: is_lit.into(), ..State::default() };
        let mut states = is_lit.iter().map(state).collect_vec();
        for (index, link) in circuit.links.iter().enumerate().rev() {
            states[link.from as usize].first_link = index as u32;
        }
        Self {
            circuit,
            canvas,
            states,
            footprints: vec![],
            queue: VecDeque::new(),
            unflooded: vec![],
        }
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
            let cells = &self.footprints[footprint.start as usize..footprint.end as usize];
            if cells.is_empty() {
                self.unflooded.push(id);
            }
            self.canvas.replay(cells, step as i8);
            let links = self.circuit.links[*first_link as usize..].iter();
            for link in links.take_while(|link| link.from == id) {
                self.queue.push_back(link.to);
            }
            change.work += COMPONENT_WORK + TILE_WORK * cells.len() as u64;
            change.farthest = id;
        }

        // Flood in order of id. Then all that a component lights is lit already, so its flood stops
        // there, and covers only its own wires.
        self.unflooded.sort_unstable();
        for id in self.unflooded.drain(..) {
            let start = self.footprints.len() as u32;
            self.canvas.record(self.circuit.source(id), &mut self.footprints);
            self.states[id as usize].footprint = start..self.footprints.len() as u32;
        }
        change
    }
}
