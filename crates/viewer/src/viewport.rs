//! Which cells a player shows, and how large: panning, zooming, fitting and following.

use common::{Point, Rect, Size};
use engine::AnySimulation;

use crate::{Framing, Zoom, sprite};

/// A cell's width is rounded to whole pixels from this size up, so that its shape stays sharp.
const SNAPPED: f64 = (sprite::SMALLEST - 1) as f64;

/// How a viewport moves by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// It keeps the simulation's focus in sight.
    Follow,
    /// It keeps the whole world in sight.
    Fit,
    /// It moves only when the user pans or zooms.
    Still,
}

/// What a viewport is drawn on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medium {
    /// A character counts as two square pixels, one above the other. Nothing can be resampled, so
    /// a cell is one or two pixels wide, or a pixel is a whole number of cells wide.
    Terminal,
    /// A browser's canvas, where `density` is the device pixel ratio.
    #[expect(missing_docs, reason = "the variant explains it")]
    Screen { density: f64 },
}

/// A window onto a simulation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// How it moves by itself.
    pub mode: Mode,
    /// The width and height of the stage, which is the area that it is drawn in, in pixels.
    pub stage: [f64; 2],
    /// What it is drawn on.
    pub medium: Medium,
    /// The position in the middle of the stage. Cell `x` spans from `x` to `x + 1`.
    pub centre: [f64; 2],
    /// A cell's width in CSS pixels or terminal pixels. It is not rounded, so small zooms add up.
    pub scale: f64,
}

/// The lengths that suit a [`Medium`], in the unit of [`Viewport::scale`].
struct Lengths {
    largest_cell: f64,
    largest_fitted_cell: f64,
    followed_cell: f64,
    margin: f64,
}

impl Medium {
    fn density(self) -> f64 {
        if let Self::Screen { density } = self { density } else { 1.0 }
    }

    fn lengths(self) -> Lengths {
        match self {
            Self::Terminal => Lengths {
                largest_cell: 2.0,
                largest_fitted_cell: 2.0,
                followed_cell: 2.0,
                margin: 0.0,
            },
            Self::Screen { .. } => Lengths {
                largest_cell: 96.0,
                largest_fitted_cell: 64.0,
                followed_cell: 18.0,
                margin: 18.0,
            },
        }
    }
}

impl Viewport {
    /// A viewport in [`Mode::Fit`]. It looks at the origin until the first [`Self::track`].
    pub fn new(stage: Size, medium: Medium) -> Self {
        Self { mode: Mode::Fit, stage: sides(stage), medium, centre: [0.0; 2], scale: 1.0 }
    }

    /// Changes the stage's size.
    pub fn resize(&mut self, stage: Size) {
        self.stage = sides(stage);
    }

    /// Changes the mode. [`Mode::Follow`] also zooms in, since from afar it would have no effect.
    pub fn set_mode(&mut self, mode: Mode, simulation: &dyn AnySimulation) {
        self.mode = mode;
        if mode == Mode::Follow {
            self.scale = self.scale.max(self.medium.lengths().followed_cell);
            self.centre = middle_of(Rect::cell(simulation.focus()));
        }
    }

    /// Drags the picture right and down by `pixels`.
    pub fn pan(&mut self, pixels: [f64; 2]) {
        self.centre = each(|axis| self.centre[axis] - pixels[axis] / self.cell());
        self.mode = Mode::Still;
    }

    /// Makes cells `factor` times as large, and keeps in place what is under the pixel `anchor`.
    pub fn zoom(&mut self, factor: f64, anchor: [f64; 2], bounds: Rect) {
        let before = self.cell();
        let smallest = self.fitted(bounds) / 2.0;
        let largest = self.medium.lengths().largest_cell;
        self.scale = (self.scale * factor).max(smallest).min(largest);
        let shift = 1.0 / before - 1.0 / self.cell();
        self.centre =
            each(|axis| self.centre[axis] + (anchor[axis] - self.stage[axis] / 2.0) * shift);
        if self.mode == Mode::Fit {
            self.mode = Mode::Still;
        }
    }

    /// Moves as the mode requires. Call it whenever the simulation or the stage has changed.
    pub fn track(&mut self, simulation: &dyn AnySimulation) {
        let bounds = simulation.bounds();
        let half_world = sides(bounds.size).map(|cells| cells / 2.0);
        match self.mode {
            // Keep the centre within the world, so that the user cannot pan it out of sight.
            Mode::Still => self.keep_near(bounds, half_world),
            Mode::Fit => {
                self.centre = middle_of(bounds);
                self.scale = self.fitted(bounds);
            }
            Mode::Follow => {
                // Move only when the focus leaves the middle 60%, so that the picture does not shake.
                let half_stage = self.room().map(|pixels| pixels / 2.0 / self.cell());
                self.keep_near(Rect::cell(simulation.focus()), half_stage.map(|it| 0.6 * it));
                // Show nothing beyond the world's edge while some of the world is out of sight.
                self.keep_near(bounds, each(|axis| (half_world[axis] - half_stage[axis]).max(0.0)));
            }
        }
    }

    /// A cell's width in real pixels, after rounding.
    pub fn cell(&self) -> f64 {
        let pixels = self.scale * self.medium.density();
        match self.medium {
            Medium::Terminal if pixels < 1.0 => 1.0 / (1.0 / pixels).ceil(),
            Medium::Screen { .. } if pixels < SNAPPED => pixels,
            _ => pixels.floor(),
        }
    }

    /// The scale to draw at: the nearest whole ratio that has at least as much detail as the stage.
    pub fn picture_zoom(&self) -> Zoom {
        // The small addition keeps a rounding error from turning 49 cells a pixel into 48.
        let cells = (1.0 / self.cell() + 1e-9).max(1.0);
        Zoom { pixels: self.cell().ceil() as usize, cells: cells as usize }
    }

    /// The cell under `pixel`.
    pub fn cell_at(&self, pixel: [f64; 2]) -> Point {
        let [x, y] = each(|axis| ((pixel[axis] - self.origin()[axis]) / self.cell()).floor());
        Point::new(x as i32, y as i32)
    }

    /// The pixel at the top left of the cell 0,0.
    pub fn origin(&self) -> [f64; 2] {
        each(|axis| (self.stage[axis] / 2.0 - self.centre[axis] * self.cell()).round())
    }

    /// What to draw to cover the visible part of `simulation`. The page may have to shrink that
    /// picture to match [`Self::cell`], but by less than half.
    pub fn framing(&self, simulation: &dyn AnySimulation) -> Framing {
        let zoom = self.picture_zoom();
        let mut window = Rect::enclosing([self.cell_at([0.0; 2]), self.cell_at(self.stage)]);
        // Outside the bounds there are only grid lines, and small cells are drawn without those.
        if zoom.pixels < sprite::SMALLEST {
            window = window.intersection(simulation.bounds());
        }
        // Cells that share a pixel must be the same ones after a pan, or the picture would shimmer.
        let align = |at: i32| at - at.rem_euclid(zoom.cells as i32);
        let corner = Point::new(align(window.corner.x), align(window.corner.y));
        Framing::straight(window.union(Rect::cell(corner)), zoom)
    }

    /// The scale at which all of `bounds` is in sight.
    fn fitted(&self, bounds: Rect) -> f64 {
        let [across, down] = each(|axis| self.room()[axis] / sides(bounds.size)[axis]);
        (across.min(down) / self.medium.density()).min(self.medium.lengths().largest_fitted_cell)
    }

    /// The stage without its margins, in pixels.
    fn room(&self) -> [f64; 2] {
        let margins = 2.0 * self.medium.lengths().margin * self.medium.density();
        self.stage.map(|pixels| (pixels - margins).max(pixels / 2.0))
    }

    /// Moves the centre to within `reach` cells of the middle of `rect`.
    fn keep_near(&mut self, rect: Rect, reach: [f64; 2]) {
        let middle = middle_of(rect);
        self.centre = each(|axis| {
            self.centre[axis].clamp(middle[axis] - reach[axis], middle[axis] + reach[axis])
        });
    }
}

/// `[along(0), along(1)]`: a value for the x axis, and one for the y axis.
fn each(along: impl Fn(usize) -> f64) -> [f64; 2] {
    [0, 1].map(along)
}

fn sides(size: Size) -> [f64; 2] {
    [size.width, size.height].map(|side| side.max(1) as f64)
}

fn middle_of(Rect { corner, size }: Rect) -> [f64; 2] {
    let [width, height] = sides(size);
    [f64::from(corner.x) + width / 2.0, f64::from(corner.y) + height / 2.0]
}
