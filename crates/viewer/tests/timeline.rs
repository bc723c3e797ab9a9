//! Stepping forward and back.

mod ant;

use engine::View;
use viewer::Timeline;

fn state(view: &View) -> (u64, String) {
    (view.step(), view.simulation().text(view.simulation().bounds()))
}

#[test]
fn any_step_is_reached_from_any_other() {
    let mut timeline = Timeline::new(ant::after(0));
    for step in [5000, 4999, 0, 17, 16, 2500, 9000, 1] {
        timeline.head_for(step);
        timeline.travel(|| true);
        assert_eq!(state(timeline.now()), state(&ant::after(step)));
    }
}

#[test]
fn checkpoints_make_stepping_back_short() {
    let mut timeline = Timeline::new(ant::after(0));
    timeline.head_for(200_000);
    timeline.travel(|| true);
    timeline.head_for(199_999);
    timeline.travel(|| false);
    assert!(timeline.now().step() > 190_000);
}
