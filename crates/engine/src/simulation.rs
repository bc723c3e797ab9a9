//! A simulation without its type. Like `adapter`, this is compiled again for each day.

use common::{Colour, Frame, Grid, Look, Point, Rect, Simulation, Size};

use crate::panic;

/// What front ends need of a [`Simulation`], in a form that allows `dyn`. The loops over steps and
/// cells are behind these methods, so that a frame costs only a few dynamic calls.
pub trait AnySimulation {
    /// A copy of the state.
    fn boxed_clone(&self) -> Box<dyn AnySimulation>;

    /// Steps from step `from` to step `to`, or until the run is over, and returns the step reached.
    /// If there is a rectangle to `cover`, it grows to hold the bounds of every step.
    fn advance(&mut self, from: u64, to: u64, cover: Option<&mut Rect>) -> u64;

    /// The answer if the run ended here.
    fn answer(&self) -> String;

    /// The rectangle that holds everything worth seeing.
    fn bounds(&self) -> Rect;

    /// Where the action is.
    fn focus(&self) -> Point;

    /// Whether the run has come to its own end.
    fn is_over(&self) -> bool;

    /// The most steps that it can be run for.
    fn step_limit(&self) -> u64;

    /// How to draw `point`, or `None` if it is outside the puzzle's world.
    fn look(&self, point: Point) -> Option<Look>;

    /// What is at `point`, in a word or two.
    fn label(&self, point: Point) -> Option<&'static str>;

    /// The points within the bounds that may not be blank.
    fn occupied(&self) -> Box<dyn Iterator<Item = Point> + '_>;

    /// The cells of `window` as text, one line a row.
    fn text(&self, window: Rect) -> String;

    /// One colour for each square of `side`×`side` cells in `window`.
    ///
    /// A square shows its marked cell, if it has one. Otherwise it shows its top-left cell, so that
    /// a crowded region keeps its texture. If that cell is empty, it shows the greatest [`Colour`]
    /// of the others, so that a thin line stays visible from any distance.
    fn colours(&self, window: Rect, side: usize) -> Grid<Colour>;
}

/// A blanket `impl` would give every simulation two methods of each name, so this wraps it.
pub struct Erased<S>(pub S);

impl<S: Simulation> Erased<S> {
    /// Visits each cell of `window` that may not be blank, with its offset from the window's corner.
    fn for_each_look(&self, window: Rect, mut visit: impl FnMut(Point, Look)) {
        // `occupied` is nested loops, which `for_each` runs far more quickly than `for` does.
        self.0.occupied(window).for_each(|point| {
            if let Some(look) = self.0.look(point) {
                visit(point - window.corner, look);
            }
        });
    }
}

impl<S: Simulation> AnySimulation for Erased<S> {
    fn boxed_clone(&self) -> Box<dyn AnySimulation> {
        Box::new(Self(self.0.clone()))
    }

    fn advance(&mut self, from: u64, to: u64, mut cover: Option<&mut Rect>) -> u64 {
        let mut step = from;
        while step < to && !self.0.is_over() {
            step += 1;
            panic::note_step(step);
            self.0.step();
            if let Some(cover) = &mut cover {
                **cover = cover.union(self.0.bounds());
            }
        }
        step
    }

    fn answer(&self) -> String {
        self.0.answer().to_string()
    }

    fn bounds(&self) -> Rect {
        self.0.bounds()
    }

    fn focus(&self) -> Point {
        self.0.focus()
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    fn step_limit(&self) -> u64 {
        self.0.step_limit()
    }

    fn look(&self, point: Point) -> Option<Look> {
        self.0.look(point)
    }

    fn label(&self, point: Point) -> Option<&'static str> {
        self.0.label(point)
    }

    fn occupied(&self) -> Box<dyn Iterator<Item = Point> + '_> {
        Box::new(self.0.occupied(self.0.bounds()))
    }

    fn text(&self, window: Rect) -> String {
        Frame::within(&self.0, window).to_string()
    }

    fn colours(&self, window: Rect, side: usize) -> Grid<Colour> {
        let size = Size::new(window.size.width.div_ceil(side), window.size.height.div_ceil(side));
        let is_endless = self.0.look(self.0.bounds().grown(1).corner).is_some();
        let backdrop = if is_endless { Colour::Ground } else { Colour::Void };
        let mut colours = Grid::filled(size, backdrop);
        if side == 1 {
            self.for_each_look(window, |offset, look| colours[offset] = look.colour());
            return colours;
        }

        let mut claims = Grid::filled(size, Claim::Other);
        let side = side as i32;
        self.for_each_look(window, |offset, look| {
            let colour = look.colour();
            let claim = if look.marker.is_some() {
                Claim::Marked
            } else if offset.x % side == 0 && offset.y % side == 0 && colour > Colour::Ground {
                Claim::TopLeft
            } else {
                Claim::Other
            };
            let square = Point::new(offset.x / side, offset.y / side);
            if (claim, colour) > (claims[square], colours[square]) {
                claims[square] = claim;
                colours[square] = colour;
            }
        });
        colours
    }
}

/// Why a cell should give its colour to its square, from the weakest reason to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Other,
    TopLeft,
    Marked,
}
