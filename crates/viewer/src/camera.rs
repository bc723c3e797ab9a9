//! Which cells a player shows, and how large.

use common::{Direction, Point, Rect, Simulation, Size};

use crate::Zoom;

/// Far enough out to see any run, and near enough that no coordinate overflows.
const MAX_CELLS_PER_PIXEL: usize = 1 << 18;

/// How a camera moves by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// It keeps the simulation's focus in sight.
    Follow,
    /// It keeps the whole world in sight.
    Fit,
    /// It does not.
    Still,
}

/// A window onto a simulation that pans and zooms.
#[derive(Clone, Debug)]
pub struct Camera {
    /// How large cells are.
    pub zoom: Zoom,
    /// How it moves by itself.
    pub mode: Mode,
    /// The pixels that it has to fill.
    pub stage: Size,
    centre: Point,
    /// The most pixels along a cell.
    nearest: usize,
}

impl Camera {
    /// A camera that follows the action from as near as it may come: `nearest` pixels a cell.
    pub fn new(simulation: &impl Simulation, stage: Size, nearest: usize) -> Self {
        let centre = simulation.bounds().centre();
        Self { zoom: Zoom::near(nearest), mode: Mode::Follow, stage, centre, nearest }
    }

    /// The cells that fit on the stage.
    pub fn window(&self) -> Rect {
        let along = |pixels: usize| pixels * self.zoom.cells / self.zoom.pixels;
        let size = Size::new(along(self.stage.width), along(self.stage.height));
        Rect::new(self.centre - Rect::new(Point::ORIGIN, size).centre(), size)
    }

    /// Moves as the mode asks, now that the simulation or the stage may have changed.
    pub fn track(&mut self, simulation: &impl Simulation) {
        let bounds = simulation.bounds();
        match self.mode {
            Mode::Still => {}
            Mode::Fit => self.fit(bounds),
            Mode::Follow => self.follow(simulation.focus(), bounds),
        }
    }

    /// Moves by a quarter of the window.
    pub fn pan(&mut self, direction: Direction, bounds: Rect) {
        let size = self.window().size;
        let Point { x, y } = Point::ORIGIN.step(direction);
        let stride = |cells: usize| (cells as i32 / 4).max(1);
        let moved = self.centre + Point::new(x * stride(size.width), y * stride(size.height));
        // The middle stays on the world, so the user cannot get lost.
        self.centre = nearest_in(bounds, moved);
        self.mode = Mode::Still;
    }

    /// Starts or stops following. From a fitted view that would show no change, so it also zooms in.
    pub fn toggle_follow(&mut self) {
        (self.mode, self.zoom) = match self.mode {
            Mode::Follow => (Mode::Still, self.zoom),
            Mode::Still => (Mode::Follow, self.zoom),
            Mode::Fit => (Mode::Follow, Zoom::near(self.nearest)),
        };
    }

    /// Makes cells twice as large.
    pub fn zoom_in(&mut self) {
        self.zoom_to(match self.zoom {
            Zoom { cells: 1, pixels } => Zoom::near(self.nearest.min(2 * pixels)),
            Zoom { cells, .. } => Zoom::far(cells / 2),
        });
    }

    /// Makes cells half as large.
    pub fn zoom_out(&mut self) {
        self.zoom_to(match self.zoom {
            Zoom { pixels: 1, cells } => Zoom::far(MAX_CELLS_PER_PIXEL.min(2 * cells)),
            Zoom { pixels, .. } => Zoom::near(pixels / 2),
        });
    }

    fn zoom_to(&mut self, zoom: Zoom) {
        self.zoom = zoom;
        if self.mode == Mode::Fit {
            self.mode = Mode::Follow;
        }
    }

    fn fit(&mut self, bounds: Rect) {
        let (world, stage) = (bounds.size, self.stage);
        let sides = [(world.width, stage.width), (world.height, stage.height)];
        let [across, down] = sides.map(|(cells, pixels)| Zoom {
            pixels: (pixels / cells.max(1)).clamp(1, self.nearest),
            cells: cells.div_ceil(pixels.max(1)).clamp(1, MAX_CELLS_PER_PIXEL),
        });
        self.centre = bounds.centre();
        self.zoom =
            Zoom { pixels: across.pixels.min(down.pixels), cells: across.cells.max(down.cells) };
    }

    /// Stays still until the focus nears the edge, so that the picture does not shake.
    fn follow(&mut self, focus: Point, bounds: Rect) {
        let window = self.window();
        let margin = window.size.width.min(window.size.height) as i32 / 8;
        if window.intersection(bounds) == bounds || window.grown(-margin).contains(focus) {
            return;
        }
        // Of the centres that waste no stage on the outside, take the nearest to the focus.
        let (world, seen) =
            (bounds.size, bounds.intersection(Rect::new(bounds.corner, window.size)).size);
        let first = Rect::new(bounds.corner, seen).centre();
        let slack = Size::new(world.width - seen.width + 1, world.height - seen.height + 1);
        self.centre = nearest_in(Rect::new(first, slack), focus);
    }
}

fn nearest_in(Rect { corner, size }: Rect, point: Point) -> Point {
    let along = |at: i32, first: i32, cells: usize| at.min(first + cells as i32 - 1).max(first);
    Point::new(along(point.x, corner.x, size.width), along(point.y, corner.y, size.height))
}
