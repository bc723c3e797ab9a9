//! What makes programs crash: the carrier walks off a plane of fixed size.

use common::{Hazard, Question, Simulation};

use crate::simulation::Outbreak;
use crate::{Map, Strain};

/// How languages report an index that is out of bounds.
const SIGNS: &[&str] = &[
    "index",
    "bounds",
    "range",
    "keyerror",
    "undefined",
    "nil",
    "sigsegv",
    "sigbus",
    "segmentation",
];

pub fn of(map: &Map, question: Question) -> Vec<Hazard> {
    let Ok(mut outbreak) = Outbreak::start(map, question.part) else { return Vec::new() };
    // A longer run than the puzzle's own would take too long to follow one burst at a time.
    let bursts = question.last_step::<Map>().min(Strain::Evolved.bursts());
    let (start, mut reach) = (outbreak.focus(), 0);
    for _ in 0..bursts {
        outbreak.step();
        let offset = outbreak.focus() - start;
        reach = reach.max(offset.x.unsigned_abs()).max(offset.y.unsigned_abs());
    }
    let look_for = format!(
        "On this map the carrier goes {reach} nodes from its start, and on others it goes further. \
         The plane has no edge, so keep the nodes in a hash map, or in a much larger array."
    );
    vec![Hazard { name: "plane-too-small", look_for, signs: SIGNS, demand: Some(reach.into()) }]
}
