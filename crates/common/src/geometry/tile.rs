/// A kind of cell that is written as one character, its glyph.
///
/// Integers are tiles that are written as one digit, and `bool` is a tile that is `#` or `.`.
///
/// ```
/// use common::{Grid, Tile};
///
/// #[derive(Clone, Copy, PartialEq)]
/// enum Maze {
///     Floor,
///     Wall,
/// }
///
/// impl Tile for Maze {
///     const GLYPHS: &[(char, Self)] = &[('.', Self::Floor), ('#', Self::Wall)];
/// }
///
/// assert_eq!("..#\n#..".parse::<Grid<Maze>>()?.find_all(Maze::Wall).count(), 2);
/// assert_eq!("19\n28".parse::<Grid<u32>>()?.map(|&n| n > 5).to_string(), ".#\n.#\n");
/// # anyhow::Ok(())
/// ```
pub trait Tile: Copy + PartialEq + 'static {
    /// Each ASCII character with its meaning. The first is the blank tile. A tile that has two
    /// characters is read from either, and written as the first.
    const GLYPHS: &[(char, Self)];

    /// The tile of an empty cell.
    const BLANK: Self = Self::GLYPHS[0].1;

    /// The character that stands for this tile, or `?` if [`Self::GLYPHS`] lacks it.
    fn glyph(self) -> char {
        Self::GLYPHS.iter().find(|(_, tile)| *tile == self).map_or('?', |&(glyph, _)| glyph)
    }
}

impl Tile for bool {
    const GLYPHS: &[(char, Self)] = &[('.', false), ('#', true)];
}

macro_rules! digits_are_tiles {
    ($($integer:ty),*) => {$(
        impl Tile for $integer {
            const GLYPHS: &[(char, Self)] = &[
                ('0', 0), ('1', 1), ('2', 2), ('3', 3), ('4', 4),
                ('5', 5), ('6', 6), ('7', 7), ('8', 8), ('9', 9),
            ];
        }
    )*};
}

digits_are_tiles!(u8, u16, u32, u64, usize, i8, i16, i32, i64);
