use crate::{Direction, Directions};

/// The colours that a puzzle may use, on a dark ground.
///
/// The seven hues are Okabe and Ito's, which colour-blind viewers can tell apart. Where several
/// cells share a pixel, later variants tend to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "colours name themselves")]
pub enum Colour {
    /// Beyond the puzzle's world.
    Void,
    /// An empty cell.
    Ground,
    Shade,
    Grey,
    Blue,
    Green,
    Purple,
    Vermilion,
    Sky,
    Orange,
    Yellow,
    White,
}

/// How one cell is drawn.
///
/// Pictures take their shapes from the glyph: `/ \ | -` are strokes, `^ > v <` are arrowheads,
/// a digit is that many pips, `.` is empty and anything else is a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    /// The cell's character in a text frame.
    pub glyph: char,
    /// The glyph's colour.
    pub ink: Colour,
    /// A path through the cell. Pictures draw it under a stroke, and in place of any other shape.
    pub trail: Option<Trail>,
    /// The heading of whatever is acting on this cell.
    pub marker: Option<Direction>,
}

/// Lines from the middle of a cell to some of its sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trail {
    /// The sides that it touches.
    pub sides: Directions,
    /// The colour of the lines.
    pub colour: Colour,
}

impl Look {
    /// An empty cell.
    pub const BLANK: Self = Self::new('.', Colour::Shade);

    /// `glyph` in `ink`, with no trail or marker.
    pub const fn new(glyph: char, ink: Colour) -> Self {
        Self { glyph, ink, trail: None, marker: None }
    }

    /// The one colour that stands for the cell when it is too small for a shape.
    #[inline]
    pub fn colour(self) -> Colour {
        match self {
            Self { marker: Some(_), .. } => Colour::White,
            Self { trail: Some(trail), .. } => trail.colour,
            Self { glyph: '.', .. } => Colour::Ground,
            Self { ink, .. } => ink,
        }
    }
}
