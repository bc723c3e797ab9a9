//! What happens on a map under the right rules, from which `check` works out where a bug is.
//!
//! Every rule of a burst runs on every map, so those tell nothing. Maps differ in how far they send
//! the carrier, and in whether it matters how they are read.

use common::parse::grouped;
use common::{Event, Grid, Hazard, Point, Question, Rect, Symptom};

use crate::mistakes::{Opening, Rulebook, Walk};
use crate::{Map, Node, Strain};

/// A run with more bursts, or a map with more nodes, would take too long, and so has no events.
const MOST_BURSTS: u64 = Strain::Evolved.bursts();
const MOST_NODES: usize = 1_000_000;

/// The distances that the carrier's furthest is compared with: half the side of likely arrays.
const DISTANCES: [u32; 14] = [25, 50, 75, 100, 125, 150, 175, 200, 250, 300, 350, 400, 500, 1_000];

const PLANE_TOO_SMALL: Hazard = Hazard {
    name: "plane-too-small",
    look_for: "The plane has no edge, and the carrier can go hundreds of nodes in any direction. \
               Keep the nodes in a hash map, or in a much larger array with the map in its middle.",
    symptoms: &[Symptom::OutOfBounds],
};

pub fn of(map: &Map, question: Question) -> Vec<Event> {
    let rules = Rulebook::right(Strain::of_part(question.part), question.last_step::<Map>());
    if rules.bursts > MOST_BURSTS || map.nodes.size().area() > MOST_NODES {
        return Vec::new();
    }
    let Some(opening) = Opening::of(map, &rules) else { return Vec::new() };
    let mut events = of_the_walk(&opening, &rules);
    events.extend(of_the_map(&map.nodes, opening.carrier.at));
    events
}

fn of_the_walk(opening: &Opening, rules: &Rulebook) -> Vec<Event> {
    let start = opening.carrier.at;
    let mut walk = Walk::new(opening, rules);
    let mut least = start;
    let mut most = start;
    let mut did_last_burst_infect = false;
    walk.run(rules.bursts, |at, found| {
        least = Point::new(least.x.min(at.x), least.y.min(at.y));
        most = Point::new(most.x.max(at.x), most.y.max(at.y));
        did_last_burst_infect = rules.burst.counts[found as usize];
    });
    // Between them, these points are as far out in each direction as the carrier has been.
    let extremes = [least, most, walk.carrier.at];

    let mut events = Vec::new();
    if extremes.iter().any(|&at| !opening.nodes.bounds().contains(at)) {
        events.push(Event::new("the carrier leaves the map").with_hazard(PLANE_TOO_SMALL));
    }
    for distance in DISTANCES {
        let square = Rect::cell(start).grown(distance as i32);
        if extremes.iter().any(|&at| !square.contains(at)) {
            let distance = grouped(distance.into());
            let description =
                format!("the carrier goes over {distance} rows or columns from its start");
            events.push(Event::new(description).with_hazard(PLANE_TOO_SMALL));
        }
    }
    if did_last_burst_infect {
        events.push(Event::new("the last burst infects a node"));
    }
    events
}

fn of_the_map(nodes: &Grid<Node>, start: Point) -> Vec<Event> {
    let size = nodes.size();
    let last = Point::new(size.width as i32 - 1, size.height as i32 - 1);
    let mut events = Vec::new();
    let mut add_if_any_infected = |description: &str, fits: &dyn Fn(Point) -> bool| {
        if let Some(at) = nodes.find_all(Node::Infected).find(|&at| fits(at)) {
            events.push(Event::new(description).at(at));
        }
    };
    add_if_any_infected("a node starts infected", &|_| true);
    add_if_any_infected("the carrier starts on an infected node", &|at| at == start);
    add_if_any_infected("a node of the first row starts infected", &|at| at.y == 0);
    add_if_any_infected("a node of the last row starts infected", &|at| at.y == last.y);
    add_if_any_infected("a node of the first column starts infected", &|at| at.x == 0);
    add_if_any_infected("a node of the last column starts infected", &|at| at.x == last.x);
    events
}
