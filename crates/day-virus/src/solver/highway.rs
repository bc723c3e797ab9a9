//! A proof that the carrier will repeat its last 104 bursts for ever.
//!
//! The original strain is Langton's ant. After a spell of chaos it builds a *highway*: the same
//! 104 bursts again and again, each time two nodes further along a diagonal. Seeing it repeat
//! proves nothing, because it may yet run into infected nodes. So run one period, note what each
//! node held when it was first read, and look ahead.
//!
//! ```text
//!   p        p+d      p+2d     p+3d           d: how far the period moved the carrier
//!   read --> ahead -> ahead -> ahead ...      must all hold now what p held then
//!   read --> read                             stop: later periods find what this one left here
//! ```
//!
//! Where this period read p, the next reads p+d, and so on. When its turn comes, each of those
//! nodes is either untouched, or was last changed by an earlier period, at a position that this
//! period read too. If they all hold the right value, and the period ends with the heading that it
//! began with, then by induction every later period does what this one did.

use std::collections::BTreeMap;

use anyhow::Result;
use common::{Point, Rect};

use super::plane::Plane;
use crate::Node;

/// The bursts in one period of the highway.
pub const PERIOD: u64 = 104;

/// Makes [`PERIOD`] bursts. If they must repeat for ever, returns how many of them infect.
pub fn prove<const BITS: usize>(plane: &mut Plane<BITS>) -> Result<Option<u64>> {
    let start = plane.carrier;
    let mut first_read = BTreeMap::new();
    for _ in 0..PERIOD {
        let at = plane.carrier.at;
        first_read.entry(at).or_insert_with(|| plane.node(at));
        plane.run(1)?;
    }

    let end = plane.carrier;
    let shift = end.at - start.at;
    let read_area = Rect::enclosing(first_read.keys());
    let is_clear_ahead = |(&(mut point), &wanted): (&Point, &Node)| loop {
        point += shift;
        if plane.node(point) != wanted {
            return false;
        }
        let was_read = read_area.contains(point) && first_read.contains_key(&point);
        // Beyond the extent every node is clean, so the first one there stands for all the rest.
        if was_read || !plane.extent.contains(point) {
            return true;
        }
    };
    // Only a diagonal shift is accepted. A diagonal soon leaves even a very long, thin map, which
    // keeps `is_clear_ahead` cheap.
    let may_repeat = end.heading == start.heading && shift.x.abs() == 2 && shift.y.abs() == 2;
    let repeats = may_repeat && first_read.iter().all(is_clear_ahead);
    Ok(repeats.then_some(end.infections - start.infections))
}
