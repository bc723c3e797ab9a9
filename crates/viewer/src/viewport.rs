//! Which cells a screen of pixels shows. Where a [`Camera`](crate::Camera) moves by whole cells,
//! this moves by any amount, as a mouse or a finger does.

use common::{Point, Rect, Simulation, Size};

use crate::{Framing, Mode, Zoom, sprite};

// These are in points, of which a dense screen draws each as several pixels.
const LARGEST_CELL: f64 = 96.0;
const LARGEST_FITTED_CELL: f64 = 64.0;
const FOLLOWED_CELL: f64 = 18.0;
const MARGIN: f64 = 18.0;

/// From this many pixels, a cell is a whole number of them, so that its shape stays sharp.
const SNAPPED: f64 = (sprite::SMALLEST - 1) as f64;

/// A window onto a simulation that pans and zooms smoothly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// How it moves by itself.
    pub mode: Mode,
    /// The pixels that it has to fill.
    pub stage: [f64; 2],
    /// The pixels along a point.
    pub density: f64,
    /// The place in the middle of the stage. A cell spans from its coordinates to the next's.
    pub centre: [f64; 2],
    /// The points along a cell, before snapping, so that many small zooms add up.
    pub scale: f64,
}

impl Viewport {
    /// One that fits the world to `stage`, once it has [tracked](Self::track) it.
    pub fn new(stage: Size, density: f64) -> Self {
        Self { mode: Mode::Fit, stage: sides(stage), density, centre: [0.0; 2], scale: 1.0 }
    }

    /// Changes the mode. To follow from far away would show no change, so following zooms in.
    pub fn set_mode(&mut self, mode: Mode, simulation: &impl Simulation) {
        self.mode = mode;
        if mode == Mode::Follow {
            self.scale = self.scale.max(FOLLOWED_CELL);
            self.centre = middle_of(Rect::cell(simulation.focus()));
        }
    }

    /// Drags the picture by so many pixels.
    pub fn pan(&mut self, pixels: [f64; 2]) {
        self.centre = each(|axis| self.centre[axis] - pixels[axis] / self.cell());
        self.mode = Mode::Still;
    }

    /// Makes cells `factor` times as large, and keeps in place what is under the pixel `anchor`.
    pub fn zoom(&mut self, factor: f64, anchor: [f64; 2], bounds: Rect) {
        let before = self.cell();
        self.scale = (self.scale * factor).max(self.fitted(bounds) / 2.0).min(LARGEST_CELL);
        let shift = 1.0 / before - 1.0 / self.cell();
        self.centre =
            each(|axis| self.centre[axis] + (anchor[axis] - self.stage[axis] / 2.0) * shift);
        if self.mode == Mode::Fit {
            self.mode = Mode::Still;
        }
    }

    /// Moves as the mode asks, now that the simulation or the stage may have changed.
    pub fn track(&mut self, simulation: &impl Simulation) {
        let bounds = simulation.bounds();
        match self.mode {
            Mode::Still => {}
            Mode::Fit => (self.centre, self.scale) = (middle_of(bounds), self.fitted(bounds)),
            // The focus may roam the middle of the stage, so that the picture does not shake.
            Mode::Follow => self.keep_near(
                Rect::cell(simulation.focus()),
                self.stage.map(|pixels| 0.3 * pixels / self.cell()),
            ),
        }
        // The middle stays on the world, so the user cannot get lost.
        self.keep_near(bounds, sides(bounds.size).map(|cells| cells / 2.0));
    }

    /// The pixels along a cell.
    pub fn cell(&self) -> f64 {
        let pixels = self.scale * self.density;
        if pixels < SNAPPED { pixels } else { pixels.floor() }
    }

    /// The pixel at the top left of the cell 0,0.
    pub fn origin(&self) -> [f64; 2] {
        each(|axis| (self.stage[axis] / 2.0 - self.centre[axis] * self.cell()).round())
    }

    /// The picture that covers what shows of `simulation`. It has at least the detail of the
    /// stage, so it is shown as it is or shrunk by less than half.
    pub fn framing(&self, simulation: &impl Simulation) -> Framing {
        let (cell, origin) = (self.cell(), self.origin());
        let zoom = Zoom { pixels: cell.ceil() as usize, cells: (1.0 / cell).max(1.0) as usize };
        let cell_at = |pixel: [f64; 2]| {
            let [x, y] = each(|axis| ((pixel[axis] - origin[axis]) / cell).floor());
            Rect::cell(Point::new(x as i32, y as i32))
        };
        let mut window = cell_at([0.0; 2]).union(cell_at(self.stage));
        // Beyond the bounds there are at most the rules between cells, which need room to show.
        if zoom.pixels < sprite::SMALLEST {
            window = window.intersection(simulation.bounds());
        }
        // Cells that share a pixel must be the same ones after a pan, or the picture would shimmer.
        let align = |at: i32| at - at.rem_euclid(zoom.cells as i32);
        let corner = Point::new(align(window.corner.x), align(window.corner.y));
        Framing { window: window.union(Rect::cell(corner)), zoom }
    }

    fn fitted(&self, bounds: Rect) -> f64 {
        let room = |points: f64| (points - 2.0 * MARGIN).max(points / 2.0);
        let [across, down] =
            each(|axis| room(self.stage[axis] / self.density) / sides(bounds.size)[axis]);
        across.min(down).min(LARGEST_FITTED_CELL)
    }

    fn keep_near(&mut self, rect: Rect, reach: [f64; 2]) {
        let middle = middle_of(rect);
        self.centre = each(|axis| {
            self.centre[axis].clamp(middle[axis] - reach[axis], middle[axis] + reach[axis])
        });
    }
}

fn each(along: impl Fn(usize) -> f64) -> [f64; 2] {
    [0, 1].map(along)
}

fn sides(size: Size) -> [f64; 2] {
    [size.width, size.height].map(|side| side.max(1) as f64)
}

fn middle_of(Rect { corner, size }: Rect) -> [f64; 2] {
    each(|axis| f64::from([corner.x, corner.y][axis]) + sides(size)[axis] / 2.0)
}
