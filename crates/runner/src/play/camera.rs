//! Which cells the player shows, and how large.

use common::{Direction, Point, Rect, Simulation, Size};

/// Far enough out to see any run, and near enough that no coordinate overflows.
const MAX_CELLS_PER_DOT: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// Each cell is its glyph, two columns wide so that it looks square.
    Glyphs,
    /// Each half of a character is a dot, with this many cells along its side.
    Dots(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Follow,
    Fit,
    Still,
}

pub struct Camera {
    pub zoom: Zoom,
    pub mode: Mode,
    /// The columns and rows that the grid may take.
    pub stage: Size,
    centre: Point,
}

impl Camera {
    pub fn new(simulation: &impl Simulation, stage: Size) -> Self {
        Self { zoom: Zoom::Glyphs, mode: Mode::Follow, stage, centre: simulation.bounds().centre() }
    }

    pub fn window(&self) -> Rect {
        let Size { width, height } = self.stage;
        let size = match self.zoom {
            Zoom::Glyphs => Size::new(width / 2, height),
            Zoom::Dots(cells) => Size::new(width * cells, 2 * height * cells),
        };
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

    pub fn pan(&mut self, direction: Direction, bounds: Rect) {
        let size = self.window().size;
        let Point { x, y } = Point::ORIGIN.step(direction);
        let stride = |cells: usize| (cells as i32 / 4).max(1);
        let moved = self.centre + Point::new(x * stride(size.width), y * stride(size.height));
        // The middle stays on the world, so the user cannot get lost.
        self.centre = nearest_in(bounds, moved);
        self.mode = Mode::Still;
    }

    /// Following from a fitted view would show no change, so that also goes in close.
    pub fn toggle_follow(&mut self) {
        (self.mode, self.zoom) = match self.mode {
            Mode::Follow => (Mode::Still, self.zoom),
            Mode::Still => (Mode::Follow, self.zoom),
            Mode::Fit => (Mode::Follow, Zoom::Glyphs),
        };
    }

    pub fn zoom_in(&mut self) {
        self.zoom_to(match self.zoom {
            Zoom::Glyphs | Zoom::Dots(1) => Zoom::Glyphs,
            Zoom::Dots(cells) => Zoom::Dots(cells / 2),
        });
    }

    pub fn zoom_out(&mut self) {
        self.zoom_to(match self.zoom {
            Zoom::Glyphs => Zoom::Dots(1),
            Zoom::Dots(cells) => Zoom::Dots(MAX_CELLS_PER_DOT.min(2 * cells)),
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
        self.centre = bounds.centre();
        self.zoom = if 2 * world.width <= stage.width && world.height <= stage.height {
            Zoom::Glyphs
        } else {
            let across = world.width.div_ceil(stage.width.max(1));
            let down = world.height.div_ceil(2 * stage.height.max(1));
            Zoom::Dots(across.max(down).min(MAX_CELLS_PER_DOT))
        };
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
