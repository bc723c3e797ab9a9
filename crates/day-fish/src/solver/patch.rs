//! One move for a patch of the tank, a row of cells at a time.
//!
//! Between moves a cell never holds two fish of one heading: a survivor is alone, and newborns
//! come from different sides. So the fish are four planes of bits, one per heading, and swimming
//! is a shift. Bit *n* of a word is the *n*th cell from the left, so `<< 1` moves right.
//!
//! ```text
//! right          . > . . > .     0 1 0 0 1 0
//! right << 1     . . > . . >     0 0 1 0 0 1
//! obstacles      . . # . . .     0 0 1 0 0 0
//! hit                            0 0 1 0 0 0    the rows above and below each gain a fish
//! ```
//!
//! In one move a fish can affect cells at most two away. A patch therefore comes with a margin of
//! two cells from its neighbours, and needs nothing else.

/// How far one move reaches.
pub const MARGIN: usize = 2;
/// A patch's own columns: a word, less the margins.
pub const WIDTH: usize = 64 - 2 * MARGIN;
/// A patch's own rows.
pub const HEIGHT: usize = 16;
/// The bits of a word that are a patch's own columns.
pub const OWN: u64 = ((1 << WIDTH) - 1) << MARGIN;

const ROWS: usize = HEIGHT + 2 * MARGIN;

/// One bit for each cell of a patch and its margin.
pub type Plane = [u64; ROWS];

/// Room to work out a move in. It is reused, as clearing it would cost as much as the move.
#[derive(Default)]
pub struct Scratch {
    /// The fish of each heading, indexed by `Direction`.
    pub fish: [Plane; 4],
    hit_across: Plane,
    twice_across: Plane,
    swum: [Plane; 4],
    collisions: Plane,
}

impl Scratch {
    /// Moves the fish. Afterwards only the patch's own rows mean anything.
    // Inlined, it loses the promise that its arguments do not overlap, and with it the vectors.
    #[inline(never)]
    pub fn make_move(&mut self, water: &Plane, obstacles: &Plane) {
        self.swim(water, obstacles);
        self.collide(water);
    }

    #[inline]
    fn swim(&mut self, water: &Plane, obstacles: &Plane) {
        let Self { fish: [up, right, down, left], hit_across, twice_across, swum, collisions } =
            self;
        let wall = |y: usize| !(water[y] | obstacles[y]);

        // An obstacle hit from both sides gives birth twice on each flank, which is a collision.
        for y in 0..ROWS {
            hit_across[y] = (right[y] << 1 | left[y] >> 1) & obstacles[y];
            twice_across[y] = right[y] << 1 & left[y] >> 1 & obstacles[y];
        }

        for y in 1..ROWS - 1 {
            let (above, below) = (y - 1, y + 1);
            let hit_upright = (up[below] | down[above]) & obstacles[y];
            let twice_upright = up[below] & down[above] & obstacles[y];

            // Behind a fish is the water it swam from, the obstacle that bore it, or the wall.
            let u = up[below] | hit_across[below] | down[y] & wall(below);
            let d = down[above] | hit_across[above] | up[y] & wall(above);
            let r = (right[y] | hit_upright) << 1 | left[y] & wall(y) << 1;
            let l = (left[y] | hit_upright) >> 1 | right[y] & wall(y) >> 1;

            let twins =
                twice_across[above] | twice_across[below] | twice_upright << 1 | twice_upright >> 1;
            let several = u & d | r & l | (u | d) & (r | l);
            collisions[y] = (twins | several) & water[y];
            [swum[0][y], swum[1][y], swum[2][y], swum[3][y]] = [u, r, d, l];
        }
    }

    #[inline]
    fn collide(&mut self, water: &Plane) {
        let Self { fish, swum, collisions, .. } = self;
        for y in MARGIN..MARGIN + HEIGHT {
            let born =
                [collisions[y + 1], collisions[y] << 1, collisions[y - 1], collisions[y] >> 1];
            let spared = !(collisions[y] | born[0] | born[1] | born[2] | born[3]);
            for heading in 0..4 {
                fish[heading][y] = (swum[heading][y] & spared | born[heading]) & water[y] & OWN;
            }
        }
    }
}
