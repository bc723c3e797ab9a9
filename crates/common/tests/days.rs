//! What a day draws and generates.

use common::prelude::*;
use common::{Still, glyphs_of};

struct Pipes(Grid<char>);

impl Puzzle for Pipes {
    const NAME: &str = "pipes";
    const EXAMPLE: &[u8] = b"S-7#\nF.LJ\n";

    fn parse(text: &str) -> Result<Self> {
        Ok(Self(text.parse()?))
    }
}

impl Draw for Pipes {
    fn draw(&self, part: usize) -> Result<Drawing> {
        let marked = Drawing::of(&self.0).mark([Point::new(3, 1)], Colour::Green);
        if part == 1 {
            return Ok(marked);
        }
        Ok(marked.path((0..3).map(|x| Point::new(x, 0))))
    }
}

/// A grid that is wider than 2 has a character that is not listed.
impl Generate for Pipes {
    type Tile = char;
    const GLYPHS: &str = ".|";
    const REAL_SIZE: Size = Size::square(2);

    fn generate(size: Size, _: &mut Rng) -> Result<Grid<char>> {
        Ok(Grid::from_fn(size, |at| ['|', '.', '-'][at.x as usize % 3]))
    }
}

#[test]
fn a_path_dims_all_but_itself_its_lettered_ends_and_the_marks() {
    use Colour::{Blue, Dim, Distinct, Green, Grey, Ground, Orange, Ramp, Shade};

    let pipes = Pipes::from_bytes(Pipes::EXAMPLE).unwrap();
    let colours = |part| {
        let still = Still::start(&pipes, part).unwrap();
        pipes.0.points().map(|at| still.look(at).unwrap().colour()).collect_vec()
    };
    let start = Colour::distinct('S');
    assert_eq!(colours(1), [start, Grey, Ramp(24), Blue, Distinct(6), Ground, Distinct(12), Green]);
    assert_eq!(colours(2), [start, Orange, Orange, Shade, Dim(6), Ground, Dim(12), Green]);
}

#[test]
fn a_grid_of_characters_is_generated_from_the_listed_glyphs() {
    assert_eq!(glyphs_of::<Pipes>(), ['.', '|']);
    assert_eq!(Pipes::sample(Size::new(2, 1), 1).unwrap(), "|.\n");
    let error = Pipes::sample(Size::new(3, 1), 1).unwrap_err();
    assert_eq!(error.to_string(), "the day generated a cell '-', which its GLYPHS lack");
}
