use crate::{Colour, Direction, Directions};

/// How one cell is drawn.
///
/// Pictures take their shapes from the glyph: `/ \ | - +` are strokes, `^ > v <` are arrowheads,
/// `#` is a block, `.` is empty, a space is empty and darker, and the rest of ASCII comes from a
/// font. An ink from [`Colour::ramp`] or [`Colour::distinct`] fills the whole cell instead, and the
/// glyph is drawn on top in a contrasting colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    /// The cell's character in a text frame.
    pub glyph: char,
    /// The glyph's colour.
    pub ink: Colour,
    /// A path through the cell. Pictures draw it under a stroke, and in place of any other shape.
    pub trail: Option<Trail>,
    /// Marks the cell where an actor is, such as virus's carrier, and gives its heading.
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

    /// `glyph` in a colour that suits it: digits on a ramp, and a colour for each letter and arrow.
    ///
    /// ```
    /// use common::{Colour, Look};
    ///
    /// assert_eq!(Look::of('7'), Look::new('7', Colour::ramp(7, 9)));
    /// assert_eq!(Look::of('.'), Look::BLANK);
    /// assert_ne!(Look::of('>').colour(), Look::of('v').colour());
    /// assert_ne!(Look::of(' ').colour(), Look::of('.').colour());
    /// ```
    pub fn of(glyph: char) -> Self {
        let ink = match glyph {
            '.' | ' ' => Colour::Shade,
            '#' => Colour::Blue,
            '/' | '\\' | '|' | '-' | '+' => Colour::Grey,
            '^' | '@' => Colour::White,
            '>' => Colour::Yellow,
            'v' => Colour::Sky,
            '<' => Colour::Green,
            '0'..='9' => Colour::ramp(glyph as u8 - b'0', 9),
            'A'..='Z' | 'a'..='z' => Colour::distinct(glyph),
            _ => Colour::Orange,
        };
        Self::new(glyph, ink)
    }

    /// Whether the cell is empty: `.` or a space.
    pub const fn is_blank(self) -> bool {
        matches!(self.glyph, '.' | ' ')
    }

    /// Whether the ink fills the cell.
    pub const fn is_filled(self) -> bool {
        matches!(self.ink, Colour::Dim(_) | Colour::Ramp(_) | Colour::Distinct(_))
    }

    /// The colour behind the glyph.
    pub const fn paper(self) -> Colour {
        match self.glyph {
            _ if self.is_filled() => self.ink,
            ' ' => Colour::Void,
            _ => Colour::Ground,
        }
    }

    /// The one colour that stands for the cell when it is too small for a shape.
    #[inline]
    pub fn colour(self) -> Colour {
        match self {
            Self { marker: Some(_), .. } => Colour::White,
            Self { trail: Some(trail), .. } => trail.colour,
            _ if self.is_blank() => self.paper(),
            Self { ink, .. } => ink,
        }
    }
}
