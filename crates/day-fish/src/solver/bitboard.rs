//! One move for a patch of the tank, as operations on bitboards.
//!
//! Between moves a cell never holds two fish of one heading: a survivor is alone, and newborns
//! come from different sides. So the fish are four bitboards, one per heading, and swimming
//! is a shift. Bit *n* of a row is the *n*th cell from the left, so `<< 1` moves right.
//!
//! ```text
//! right          . > . . > .     0 1 0 0 1 0
//! right << 1     . . > . . >     0 0 1 0 0 1
//! obstacles      . . # . . .     0 0 1 0 0 0
//! hit                            0 0 1 0 0 0    the rows above and below each gain a fish
//! ```
//!
//! In one move a fish can affect cells at most two away. So a patch can be moved on its own,
//! given a margin of two cells from its neighbours.
//!
//! The loops treat all rows alike, so the compiler vectorises them, four rows at a time. To do that
//! it must know that a function's arguments do not overlap. It loses that knowledge when it inlines
//! the function, which is why the three stages are `#[inline(never)]`.

use std::ops::Range;

use common::Direction;

use super::strips::{FishBits, LANES, MARGIN, OWN, Patch, Row, Strips};

/// The index of a bitboard's first row. The loops read one row above that, so it cannot be 0, and a
/// multiple of [`LANES`] keeps vector loads aligned.
const FIRST: usize = LANES;

const UP: usize = Direction::Up as usize;
const RIGHT: usize = Direction::Right as usize;
const DOWN: usize = Direction::Down as usize;
const LEFT: usize = Direction::Left as usize;

/// One bit for each cell of a patch and its margin, from row [`FIRST`] on.
type Bitboard = [Row; FIRST + Patch::MAX_HEIGHT + 2 * MARGIN + LANES];

/// The cells of a patch that differ from two moves ago.
pub struct Changes<'a> {
    pub rows: &'a [Row],
    /// The bitwise or of all `rows`.
    pub columns: Row,
}

/// Working memory for a move. It is reused, because clearing it would cost as much as the move.
#[repr(align(16))]
pub struct Scratch {
    /// The fish of each heading after swimming, indexed by `Direction`.
    swum: [Bitboard; 4],
    /// The obstacles and walls that send a fish up, and those that send one down.
    sends_up: Bitboard,
    sends_down: Bitboard,
    /// The obstacles that were hit from left and right, and those hit from above and below.
    twice_across: Bitboard,
    twice_upright: Bitboard,
    collisions: Bitboard,
    changes: Bitboard,
}

impl Scratch {
    pub fn new() -> Self {
        let empty = [0; size_of::<Bitboard>() / size_of::<Row>()];
        Self {
            swum: [empty; 4],
            sends_up: empty,
            sends_down: empty,
            twice_across: empty,
            twice_upright: empty,
            collisions: empty,
            changes: empty,
        }
    }

    /// Moves the `fish` in `span`, and writes the result over `old`. The span's length is first
    /// rounded up to a multiple of [`LANES`].
    pub fn make_move(
        &mut self,
        strips: &Strips,
        span: Range<usize>,
        fish: &FishBits,
        old: &mut FishBits,
    ) -> Changes<'_> {
        let top = span.start;
        let height = span.len().next_multiple_of(LANES);
        self.swim(strips, fish, top - MARGIN, height + 2 * MARGIN);
        self.find_collisions(&strips.water[top - MARGIN..top + height + MARGIN]);
        let [up, right, down, left] = old.each_mut().map(|bits| &mut bits[top..]);
        let columns = self.collide(&strips.water[top..][..height], up, right, down, left);
        Changes { rows: &self.changes[..height], columns }
    }

    /// Moves every fish one cell ahead. An obstacle or wall that is hit sends fish out again. Those
    /// sent sideways are placed here, and those sent up or down in [`Self::find_collisions`].
    #[inline(never)]
    fn swim(&mut self, strips: &Strips, fish: &FishBits, top: usize, height: usize) {
        let height = whole_lanes(height);
        let water = &strips.water[top..][..height];
        let obstacles = &strips.obstacles[top..][..height];
        let up_from_below = strips.cut(&fish[UP], top + 1, height);
        let down_from_above = strips.cut(&fish[DOWN], top - 1, height);
        let right_before = strips.cut(&fish[RIGHT], top, height);
        let left_before = strips.cut(&fish[LEFT], top, height);

        for row in 0..height {
            let y = FIRST + row;
            let obstacles = obstacles[row];
            let wall = !(obstacles | water[row]);

            // The fish of each heading that come into this row's cells.
            let up = up_from_below(row);
            let right = right_before(row) << 1;
            let down = down_from_above(row);
            let left = left_before(row) >> 1;

            let hit_across = (right | left) & obstacles;
            let hit_upright = (up | down) & obstacles;
            self.twice_across[y] = right & left & obstacles;
            self.twice_upright[y] = up & down & obstacles;

            self.sends_up[y] = hit_across | down & wall;
            self.sends_down[y] = hit_across | up & wall;
            let sends_right = hit_upright | left & wall;
            let sends_left = hit_upright | right & wall;

            self.swum[UP][y] = up;
            self.swum[RIGHT][y] = right | sends_right << 1;
            self.swum[DOWN][y] = down;
            self.swum[LEFT][y] = left | sends_left >> 1;
        }
    }

    /// Places the fish that were sent up or down, and marks the cells that now hold several fish.
    #[inline(never)]
    fn find_collisions(&mut self, water: &[Row]) {
        let Self { swum, sends_up, sends_down, twice_across, twice_upright, collisions, .. } = self;
        let water = &water[..whole_lanes(water.len())];
        for y in FIRST..FIRST + water.len() {
            swum[UP][y] |= sends_up[y + 1];
            swum[DOWN][y] |= sends_down[y - 1];
            let up = swum[UP][y];
            let right = swum[RIGHT][y];
            let down = swum[DOWN][y];
            let left = swum[LEFT][y];
            let several = up & down | right & left | (up | down) & (right | left);
            // An obstacle that is hit from opposite sides puts two fish of the same heading on each
            // flank. A single bit cannot show that, so those cells are marked separately.
            let twins_beside = twice_upright[y] << 1 | twice_upright[y] >> 1;
            let twins = twice_across[y - 1] | twice_across[y + 1] | twins_beside;
            collisions[y] = (several | twins) & water[y - FIRST];
        }
    }

    /// Writes the survivors and the newborn over the old fish. Returns the columns that changed.
    #[inline(never)]
    fn collide(
        &mut self,
        water: &[Row],
        up: &mut [Row],
        right: &mut [Row],
        down: &mut [Row],
        left: &mut [Row],
    ) -> Row {
        let Self { swum, collisions, changes, .. } = self;
        let height = whole_lanes(water.len());
        let water = &water[..height];
        let mut columns = 0;
        let old = [up, right, down, left].map(|rows| &mut rows[..height]);
        for row in 0..height {
            let y = FIRST + MARGIN + row;
            let born =
                [collisions[y + 1], collisions[y] << 1, collisions[y - 1], collisions[y] >> 1];
            let spared = !(collisions[y] | born[0] | born[1] | born[2] | born[3]);
            let room = water[row] & OWN;
            let mut changed = 0;
            for heading in 0..4 {
                let new = (swum[heading][y] & spared | born[heading]) & room;
                changed |= new ^ old[heading][row];
                old[heading][row] = new;
            }
            changes[row] = changed;
            columns |= changed;
        }
        columns
    }
}

/// Returns `height` unchanged, in a form that proves to the compiler that it fits a bitboard and is
/// a multiple of [`LANES`]. The loops then need no bounds checks and no scalar tail.
fn whole_lanes(height: usize) -> usize {
    height.min(Patch::MAX_HEIGHT + 2 * MARGIN) / LANES * LANES
}
