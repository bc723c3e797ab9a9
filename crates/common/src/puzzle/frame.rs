use std::fmt::{self, Write};

use itertools::Itertools;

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

    fn write_row(&self, start: Point, is_indented: bool, f: &mut fmt::Formatter) -> fmt::Result {
        let row = Rect::new(start, Size::new(self.window.size.width, 1));
        let mut follows_mark = false;
        for point in row.points() {
            let look = self.simulation.look(point);
            let is_marked = S::SPACED && look.is_some_and(|look| look.marker.is_some());
            if is_marked {
                f.write_char('[')?;
            } else if follows_mark {
                f.write_char(']')?;
            } else if S::SPACED && (is_indented || point != start) {
                f.write_char(' ')?;
            }
            // A glyph may come from the user's input, and must not start an escape code.
            let glyph = look.map_or(' ', |look| look.glyph);
            f.write_char(if glyph.is_control() { '?' } else { glyph })?;
            follows_mark = is_marked;
        }
        f.write_str(if follows_mark { "]\n" } else { "\n" })
    }
}

impl<S: Simulation> fmt::Display for Frame<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rect { corner, size } = self.window;
        let row_starts = || Rect::new(corner, Size::new(1, size.height)).points();
        // A `[` before the first column would push its row out of line, so then indent every row.
        let is_indented = S::SPACED && row_starts().any(|point| self.is_marked(point));
        for start in row_starts() {
            self.write_row(start, is_indented, f)?;
        }
        Ok(())
    }
}

/// The frames at each of `steps` side by side, for a snapshot that shows a rule at work. They share
/// one window, and each is headed by its step and by the heading of any marker at its focus.
pub fn strip<S: Simulation>(start: &S, steps: impl IntoIterator<Item = u64>) -> String {
    let mut window = start.bounds();
    let mut states = Vec::new();
    for asked in steps {
        let mut state = start.clone();
        let step = state.advance(asked);
        window = window.union(state.bounds());
        states.push((step, state));
    }

    let mut blocks = Vec::new();
    for (step, state) in &states {
        let frame = Frame::within(state, window);
        let marker = state.look(state.focus()).and_then(|look| look.marker);
        blocks.push(match marker {
            Some(heading) => format!("step {step}, {heading}\n{frame}"),
            None => format!("step {step}\n{frame}"),
        });
    }
    side_by_side(blocks)
}

/// Joins blocks of lines from left to right, with a gap between them.
///
/// ```
/// assert_eq!(common::side_by_side(["a\nbb", "c\nd"]), "a    c\nbb   d");
/// ```
pub fn side_by_side(blocks: impl IntoIterator<Item = impl fmt::Display>) -> String {
    let texts = blocks.into_iter().map(|block| block.to_string()).collect_vec();
    let blocks = texts.iter().map(|text| text.lines().collect_vec()).collect_vec();
    let width = blocks.iter().flatten().map(|line| line.chars().count()).max().unwrap_or(0);
    let height = blocks.iter().map(Vec::len).max().unwrap_or(0);

    let mut rows = Vec::new();
    for y in 0..height {
        let mut row = String::new();
        for lines in &blocks {
            let line = lines.get(y).unwrap_or(&"");
            row += &format!("{line:width$}   ");
        }
        rows.push(row.trim_end().to_owned());
    }
    rows.join("\n")
}
