//! A proof that the carrier will repeat its last 104 bursts for ever.
//!
//! The original strain is Langton's ant. After a spell of chaos it builds a *highway*: the same
//! 104 bursts again and again, each time two nodes further along a diagonal. Seeing it repeat
//! proves nothing, as it may yet run into old nodes. So run one period, note what each node held
//! when it was first read, and look ahead.
//!
//! ```text
//!   p        p+d      p+2d     p+3d           d: how far the period moved the carrier
//!   read --> ahead -> ahead -> ahead ...      must all hold now what p held then
//!   read --> read                             stop: later periods find what this one left here
//! ```
//!
//! The next period reads p+d where this one read p, and so on. Each of those nodes is either
//! still untouched when its turn comes, or was last changed by an earlier period at a node that
//! this period read too. If all of them hold the right value, and the heading has come back, then
//! by induction every period does what this one did.

use std::collections::HashMap;

use anyhow::Result;
use common::Point;

use super::plane::Plane;
use crate::Node;

pub const PERIOD: u64 = 104;

/// Makes [`PERIOD`] bursts. If they must repeat for ever, returns how many of them infect.
pub fn prove(plane: &mut Plane) -> Result<Option<u64>> {
    let (start, infections) = (plane.carrier(), plane.infections());
    let mut first_read = HashMap::new();
    for _ in 0..PERIOD {
        let at = plane.carrier().at;
        first_read.entry(at).or_insert_with(|| plane.node(at));
        plane.run(1)?;
    }

    let end = plane.carrier();
    let shift = end.at - start.at;
    let is_clear_ahead = |(&(mut point), &wanted): (&Point, &Node)| loop {
        point += shift;
        if plane.node(point) != wanted {
            return false;
        }
        // A line that leaves the extent never comes back, and finds only clean nodes like this.
        if first_read.contains_key(&point) || !plane.extent().contains(point) {
            return true;
        }
    };
    // Only diagonal lines are followed: they soon leave even the longest map, so a look is cheap.
    let may_repeat = end.heading == start.heading && shift.x.abs() == 2 && shift.y.abs() == 2;
    let repeats = may_repeat && first_read.iter().all(is_clear_ahead);
    Ok(repeats.then(|| plane.infections() - infections))
}
