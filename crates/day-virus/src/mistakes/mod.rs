//! The ways in which people get this puzzle wrong, the likeliest first. Each is a change to the
//! right [`Rulebook`], with a sentence that says where to look in a program.

mod rulebook;

use std::cell::OnceCell;

use common::Direction::{self, Down, Left, Right, Up};
use common::parse::grouped;
use common::{Point, Question, Suspect, Variants};

use crate::Node::{self, Clean, Flagged, Infected, Weakened};
use crate::{Map, Strain};
use rulebook::{Carrier, Counted, Edge, Order, Rulebook, Start};

type List = Variants<Rulebook>;

const STATES: [&str; 4] = ["clean", "weakened", "infected", "flagged"];

/// The words for 0 to 3 quarter turns to the right.
const TURNS: [&str; 4] = ["straight on", "right", "back", "left"];

pub fn suspects(map: &Map, question: Question) -> Vec<Suspect<'_>> {
    let (strain, bursts) = (Strain::of_part(question.part), question.last_step::<Map>());
    let mut list = Variants::of(Rulebook::right(strain, bursts));
    wrong_start(&mut list);
    wrong_bursts(&mut list, strain, bursts);
    wrong_count(&mut list, strain);
    if strain == Strain::Evolved {
        left_from_part_1(&mut list);
    }
    wrong_burst(&mut list, strain);
    wrong_plane(&mut list);
    let record = OnceCell::new();
    list.interpreted_by(move |rules, inquiry| rules.answer(map, &record, inquiry))
}

fn wrong_start(list: &mut List) {
    list.add("turns-swapped", |it| it.axes = [Left, Down]).says(
        "Left and right turns are swapped. With y growing down, the usual formulas change places.",
    );
    list.add("starts-facing-down", |it| it.axes = [Left, Up]).says(
        "The carrier starts facing down; it should face the map's first line, where y is smallest.",
    );
    list.add("map-upside-down", |it| it.axes = [Right, Up]).says(
        "The map's first line is its top. If your y grows upward, read the lines in reverse.",
    );
    list.add("rows-and-columns-swapped", |it| it.axes = [Down, Right]).says(
        "The map is read with x for y. Look for (row, column) in one place and (x, y) in another.",
    );
    list.add("starts-facing-right", |it| it.axes = [Up, Right]).says(
        "The carrier starts facing right; it should face up. Check which direction comes first.",
    );
    list.add("starts-facing-left", |it| it.axes = [Down, Left])
        .says("The carrier starts facing left; it should face up. Is your heading (x, y) or (row, column)?");
    list.add("starts-right-with-turns-swapped", |it| it.axes = [Up, Left])
        .says("The carrier starts facing right, and its turns are swapped. Look for x and y swapped in its moves.");
    list.add("starts-past-the-centre", |it| it.start = Start::OffBy(Point::new(1, 1)))
        .says("Counted from 0, the centre of 25 nodes is 12. Round half the side down, not up.");
    list.add("starts-before-the-centre", |it| it.start = Start::OffBy(Point::new(-1, -1)))
        .says("The carrier starts one node above and left of the centre. Counted from 1, the centre of 25 is 13.");
    list.add("moves-first", |it| it.start = Start::OffBy(Up.offset()))
        .says("The carrier starts one node above the centre, or moves at the start of a burst instead of the end.");
    for side in [Down, Right, Left] {
        list.add(format!("starts-one-node-{side}"), |it| it.start = Start::OffBy(Direction::offset(side)))
            .says(format!("The carrier starts one node {side} from the centre. Does a newline count in the map's size?"));
    }
    list.add("starts-in-the-corner", |it| it.start = Start::At(Point::ORIGIN))
        .says("The carrier starts on the map's top-left node; it should start on the centre.");
    list.add("starts-as-in-the-example", |it| it.start = Start::At(Point::new(1, 1))).says(
        "The carrier starts on 1,1, which is the centre only of the example. Use the map's size.",
    );
}

fn wrong_bursts(list: &mut List, strain: Strain, asked: u64) {
    list.add("one-burst-too-many", |it| it.bursts = asked.saturating_add(1))
        .says("The loop makes one burst more than is asked. Look for <= where < belongs.");
    list.add("one-burst-too-few", |it| it.bursts = asked.saturating_sub(1))
        .says("The loop makes one burst fewer than is asked. Look for a range that starts at 1.");
    // The statement's own counts, and a zero too many or too few.
    let powers = (2..=strain.bursts().ilog10() + 1).map(|zeros| 10_u64.pow(zeros));
    for bursts in [10_000, 10_000_000, 70, 7].into_iter().chain(powers) {
        let name = match (strain, bursts) {
            (Strain::Evolved, 10_000) => "bursts-of-part-1".into(),
            _ => format!("{bursts}-bursts"),
        };
        list.add(name, |it| it.bursts = bursts).says(format!(
            "The answer is the right one after {} bursts; the puzzle asks for {}.",
            grouped(bursts),
            grouped(asked)
        ));
    }
}

fn wrong_count(list: &mut List, strain: Strain) {
    list.add("first-infected-counted", |it| it.counted = Counted::PlusMap)
        .says("Nodes that are infected from the start do not count. Begin the count at 0.");
    list.add("counted-at-the-end", |it| it.counted = Counted::AtTheEnd).says(
        "Count each burst that infects a node, not the nodes that are infected when all is over.",
    );
    list.add("reinfections-not-counted", |it| it.counted = Counted::Except { repeats: true, map: false })
        .says("Each node is counted once. Count every burst that infects it, with a counter and not a set.");
    for (name, repeats) in [("map-nodes-never-counted", false), ("new-nodes-counted-once", true)] {
        list.add(name, |it| it.counted = Counted::Except { repeats, map: true })
            .says("A node that starts infected is never counted. Count every burst that infects any node.");
    }
    let changes: &[_] = match strain {
        Strain::Original => &[("cleaning", Infected)],
        Strain::Evolved => &[("weakening", Clean), ("flagging", Infected), ("cleaning", Flagged)],
    };
    for &(change, node) in changes {
        list.add(format!("{change}-counted"), |it| it.counted = Counted::Finding(node))
            .says(format!("A burst is counted when it finds a node {}; it should be when it leaves one infected.", STATES[node as usize]));
    }
}

fn left_from_part_1(list: &mut List) {
    list.add("rules-of-part-1", |it| it.carrier = Carrier::right(Strain::Original))
        .says("In part 2 a node goes from clean to weakened, infected, flagged and clean again.");
    list.add("count-kept-from-part-1", |it| it.counted = Counted::PlusPart1)
        .says("The count goes on from part 1's answer. Reset it to 0 for part 2.");
    for (name, keeps, what) in [
        ("map", [true, false, false], "the nodes"),
        ("heading", [false, false, true], "the heading"),
        ("carrier", [false, true, true], "the position and heading"),
        ("all", [true; 3], "the nodes, position and heading"),
    ] {
        list.add(format!("{name}-kept-from-part-1"), |it| it.carrier.keeps = keeps).says(format!(
            "Part 2 starts with {what} that part 1 ended with; it should start afresh."
        ));
    }
    for node in [Weakened, Flagged] {
        let state = STATES[node as usize];
        list.add(format!("map-read-as-{state}"), |it| it.carrier.reads[1] = node).says(format!(
            "`#` is read as {state}; it should be infected. Check how the states are numbered."
        ));
    }
    // In part 1 this is the same as swapping the turns.
    list.add("turns-by-new-state", |it| it.carrier.turns.rotate_left(1))
        .says("The node is changed before the carrier turns; the turn should go by its old state.");
    list.add("no-turning-back", |it| it.carrier.turns[Flagged as usize] = 0)
        .says("On a flagged node the carrier goes straight on; it should go back the way it came.");
}

fn wrong_burst(list: &mut List, strain: Strain) {
    list.add("moves-before-turning", |it| it.carrier.order = Order::WriteMoveTurn)
        .says("The carrier moves on its old heading and then turns; it should turn first.");
    list.add("changes-node-after-moving", |it| it.carrier.order = Order::TurnMoveWrite).says(
        "The carrier changes the node that it moves to; it should change the one that it leaves.",
    );
    let nodes: &[Node] = match strain {
        Strain::Original => &[Clean, Infected],
        Strain::Evolved => &[Flagged, Weakened, Infected, Clean],
    };
    let right = Carrier::right(strain);
    for (&node, turn) in nodes.iter().flat_map(|node| (0..4).map(move |turn| (node, turn))) {
        let (state, does, should) =
            (STATES[node as usize], TURNS[turn], TURNS[right.turns[node as usize]]);
        list.add(format!("{state}-goes-{}", does.replace(' ', "-")), |it| {
            it.carrier.turns[node as usize] = turn
        })
        .says(format!(
            "On a node that is {state}, the carrier goes {does}; it should go {should}."
        ));
    }
    for (&node, &other) in
        nodes.iter().flat_map(|node| nodes.iter().map(move |other| (node, other)))
    {
        let [state, becomes, should] =
            [node, other, right.next[node as usize]].map(|it| STATES[it as usize]);
        let (node, like) = (node as usize, other as usize);
        list.add(format!("{state}-becomes-{becomes}"), |it| it.carrier.next[node] = other)
            .says(format!("A node that is {state} is left {becomes}; it should become {should}."));
        let copy = |it: &mut Rulebook| {
            (it.carrier.turns[node], it.carrier.next[node]) = (right.turns[like], right.next[like])
        };
        list.add(format!("{state}-acts-as-{becomes}"), copy)
            .says(format!("A node that is {state} is taken for {becomes}, both for the turn and for its next state."));
    }
}

fn wrong_plane(list: &mut List) {
    list.add("map-ignored", |it| it.carrier.reads = [Clean; 2]).says(
        "The carrier finds every node clean at first. Check that the map is stored where it looks.",
    );
    list.add("map-inverted", |it| it.carrier.reads = [Infected, Clean])
        .says("`.` is read as infected and `#` as clean; it should be the other way round.");
    for (name, edge, what) in [
        ("wraps-round-the-map", Edge::Wraps(None), "The carrier wraps round the edges of the map"),
        ("stops-at-the-edge", Edge::Stops, "The bursts stop when the carrier leaves the map"),
        ("blocked-at-the-edge", Edge::Blocks, "The carrier cannot step off the map"),
        ("outside-forgotten", Edge::Forgets, "Changes to nodes outside the map are lost"),
    ] {
        list.add(name, |it| it.carrier.edge = edge)
            .says(format!("{what}, but the plane has no edge."));
    }
    for side in [100, 200, 256] {
        list.add(format!("wraps-at-{side}"), |it| it.carrier.edge = Edge::Wraps(Some(side))).says(
            format!("Coordinates wrap round a grid {side} nodes wide, which the carrier outgrows."),
        );
    }
}
