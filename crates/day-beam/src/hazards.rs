//! What in an input makes programs crash or hang. None is listed yet.

use common::{Hazard, Question};

use crate::Room;

pub fn of(_: &Room, _: Question) -> Vec<Hazard> {
    Vec::new()
}
