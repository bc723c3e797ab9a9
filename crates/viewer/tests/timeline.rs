//! Going to and fro in time.

mod ant;

use ant::Ant;
use viewer::{Run, Timeline};

#[test]
fn any_step_is_reached_from_any_other() {
    let mut timeline = Timeline::new(Run::new(Ant::after(0)));
    for step in [5000, 4999, 0, 17, 16, 2500, 9000, 1] {
        timeline.head_for(step);
        timeline.travel(|| true);
        assert_eq!((timeline.now().step, &timeline.now().simulation), (step, &Ant::after(step)));
    }
}

#[test]
fn checkpoints_make_stepping_back_short() {
    let mut timeline = Timeline::new(Run::new(Ant::after(0)));
    timeline.head_for(200_000);
    timeline.travel(|| true);
    timeline.head_for(199_999);
    timeline.travel(|| false);
    assert!(timeline.now().step > 190_000);
}
