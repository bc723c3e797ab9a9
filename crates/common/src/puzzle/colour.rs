/// The colours that a puzzle may use, on a dark background.
///
/// The seven named hues are Okabe and Ito's, which colour-blind viewers can tell apart. The variants
/// are in order of prominence: where several cells share a pixel, a later one tends to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "colours name themselves")]
pub enum Colour {
    /// Beyond the puzzle's world.
    Void,
    /// An empty cell.
    Ground,
    /// A dim grey, for the glyph of an empty cell.
    Shade,
    /// A dark grey that fills a cell under a path. Its level is below [`Colour::SERIES`].
    Dim(u8),
    /// Made by [`Colour::ramp`].
    Ramp(u8),
    /// Made by [`Colour::distinct`].
    Distinct(u8),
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

impl Colour {
    /// How many colours the ramp has, and how many distinct ones there are.
    pub const SERIES: u8 = 32;

    /// For a quantity: from deep blue at 0 or less, through green, to yellow at `most` or more.
    ///
    /// ```
    /// use common::Colour;
    ///
    /// assert!(Colour::ramp(7, 9) < Colour::ramp(8, 9));
    /// assert_eq!(Colour::ramp(10, 9), Colour::ramp(9, 9));
    /// ```
    pub fn ramp<N: TryInto<u128>>(value: N, most: N) -> Self {
        let value = value.try_into().unwrap_or(0) as f64;
        let most = most.try_into().unwrap_or(0) as f64;
        let share = (value / most.max(1.0)).min(1.0);
        Self::Ramp((share * f64::from(Self::SERIES - 1)).round() as u8)
    }

    /// For a region or a letter. Any 32 numbers or characters in a row get different colours, but
    /// negative numbers all get that of 0.
    ///
    /// ```
    /// use common::Colour;
    ///
    /// assert_ne!(Colour::distinct('A'), Colour::distinct('Z'));
    /// assert_ne!(Colour::distinct(0), Colour::distinct(31));
    /// ```
    pub fn distinct(label: impl TryInto<u128>) -> Self {
        Self::Distinct((label.try_into().unwrap_or(0) % u128::from(Self::SERIES)) as u8)
    }
}
