//! What in an input makes programs crash or hang. None is listed yet.

use common::{Hazard, Question};

use crate::Map;

pub fn of(_: &Map, _: Question) -> Vec<Hazard> {
    Vec::new()
}
