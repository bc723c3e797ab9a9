use std::fmt::{self, Write};

use crate::{Point, Rect, Simulation, Size};

/// A simulation's state as text, one line a row. Cells outside its world are spaces.
#[derive(Debug)]
pub struct Frame<'a, S> {
    simulation: &'a S,
    window: Rect,
}

impl<'a, S: Simulation> Frame<'a, S> {
    /// The whole of `simulation`.
    pub fn of(simulation: &'a S) -> Self {
        Self::within(simulation, simulation.bounds())
    }

    /// The part of `simulation` that `window` shows.
    pub fn within(simulation: &'a S, window: Rect) -> Self {
        Self { simulation, window }
    }

    fn is_marked(&self, point: Point) -> bool {
        self.simulation.look(point).is_some_and(|look| look.marker.is_some())
    }
}

impl<S: Simulation> fmt::Display for Frame<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rect { corner, size } = self.window;
        let row_starts = || Rect::new(corner, Size::new(1, size.height)).points();
        // A bracket in the first column would push its row out of line, so all rows make room.
        let indented = S::SPACED && row_starts().any(|point| self.is_marked(point));

        for start in row_starts() {
            let mut after_mark = false;
            for point in Rect::new(start, Size::new(size.width, 1)).points() {
                let look = self.simulation.look(point);
                let marked = S::SPACED && look.is_some_and(|look| look.marker.is_some());
                if marked {
                    f.write_char('[')?;
                } else if after_mark {
                    f.write_char(']')?;
                } else if S::SPACED && (indented || point != start) {
                    f.write_char(' ')?;
                }
                f.write_char(look.map_or(' ', |look| look.glyph))?;
                after_mark = marked;
            }
            f.write_str(if after_mark { "]\n" } else { "\n" })?;
        }
        Ok(())
    }
}
