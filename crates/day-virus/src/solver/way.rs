//! A *way* into a block: a heading, and the row or column along which the carrier arrives.
//!
//! ```text
//!          Down0 Down1
//!              v v
//!   Right0 >  [. W]  < Left0       The eight ways into a block of the evolved strain.
//!   Right1 >  [# F]  < Left1       The way out of one block is the way into the next.
//!              ^ ^
//!            Up0 Up1
//! ```

use common::Direction;

/// A block is two rows high, and at most four columns wide.
// As an enum, a way can index a table without a bounds check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up0,
    Right0,
    Down0,
    Left0,
    Up1,
    Right1,
    Down1,
    Left1,
    Up2,
    Down2,
    Up3,
    Down3,
}

impl Way {
    pub const ALL: [Self; 12] = {
        use Way::*;
        [Up0, Right0, Down0, Left0, Up1, Right1, Down1, Left1, Up2, Down2, Up3, Down3]
    };

    /// The way along `heading` in the row or column `line`.
    pub const fn new(heading: Direction, line: i32) -> Self {
        match (heading, line) {
            (Direction::Right, 0) => Self::Right0,
            (Direction::Right, _) => Self::Right1,
            (Direction::Left, 0) => Self::Left0,
            (Direction::Left, _) => Self::Left1,
            (Direction::Up, _) => [Self::Up0, Self::Up1, Self::Up2, Self::Up3][line as usize],
            (Direction::Down, _) => {
                [Self::Down0, Self::Down1, Self::Down2, Self::Down3][line as usize]
            }
        }
    }

    pub const fn heading(self) -> Direction {
        match self {
            Self::Up0 | Self::Up1 | Self::Up2 | Self::Up3 => Direction::Up,
            Self::Down0 | Self::Down1 | Self::Down2 | Self::Down3 => Direction::Down,
            Self::Right0 | Self::Right1 => Direction::Right,
            Self::Left0 | Self::Left1 => Direction::Left,
        }
    }

    /// The row or column.
    pub const fn line(self) -> i32 {
        match self {
            Self::Up0 | Self::Right0 | Self::Down0 | Self::Left0 => 0,
            Self::Up1 | Self::Right1 | Self::Down1 | Self::Left1 => 1,
            Self::Up2 | Self::Down2 => 2,
            Self::Up3 | Self::Down3 => 3,
        }
    }
}
