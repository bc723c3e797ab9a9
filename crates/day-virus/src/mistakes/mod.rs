//! The ways in which people get this puzzle wrong, the likeliest first. Each is a change to the
//! right [`Rulebook`], with a hint that says where to look in a program.

mod rulebook;

use common::Direction::{Down, Left, Right, Up};
use common::parse::grouped;
use common::{Point, Question, Suspect, Variants};

use crate::Node::{self, Clean, Flagged, Infected, Weakened};
use crate::{Map, Strain};
use rulebook::{AtTheEdge, BurstRules, Counted, Rulebook, SharedWalk};

type List = Variants<Rulebook>;

/// The word for each state of a [`Node`].
const STATES: [&str; 4] = ["clean", "weakened", "infected", "flagged"];

/// The words for 0 to 3 quarter turns to the right.
const TURNS: [&str; 4] = ["straight", "right", "back", "left"];

pub fn suspects(map: &Map, question: Question) -> Vec<Suspect<'_>> {
    let (strain, bursts) = (Strain::of_part(question.part), question.last_step::<Map>());
    let mut list = Variants::of(Rulebook::right(strain, bursts));
    wrong_start(&mut list);
    wrong_bursts(&mut list, strain, bursts);
    wrong_count(&mut list);
    if strain == Strain::Evolved {
        only_in_part_2(&mut list);
    }
    wrong_burst(&mut list, strain);
    wrong_plane(&mut list);
    let shared = SharedWalk::new();
    list.interpreted_by(move |rules, inquiry| rules.answer(map, &shared, inquiry))
}

fn wrong_start(list: &mut List) {
    let hint = "Left and right turns are swapped. The usual formulas swap when y grows downward.";
    list.add("turns-swapped", hint).axes = [Left, Down];
    let hint = "The map is upside down. If your y grows upward, read the lines in reverse.";
    list.add("map-upside-down", hint).axes = [Right, Up];
    let hint = "The map is read with x for y. Look for (row, column) mixed with (x, y).";
    list.add("rows-and-columns-swapped", hint).axes = [Down, Right];
    for (facing, axes) in [(Down, [Left, Up]), (Right, [Up, Right]), (Left, [Down, Left])] {
        let hint = format!("The carrier starts facing {facing}; it should face the first line.");
        list.add(format!("starts-facing-{facing}"), hint).axes = axes;
    }
    let hint = "The map is read with x for y, and the carrier starts facing the other way too.";
    list.add("swapped-and-facing-down", hint).axes = [Up, Left];
    let hint = "The carrier starts one node below and right of the centre. Half of 25 is 12.";
    list.add("starts-past-the-centre", hint).start_error = Point::new(1, 1);
    let hint = "The carrier starts one node above and left of the centre. Do you count from 1?";
    list.add("starts-before-the-centre", hint).start_error = Point::new(-1, -1);
    let hint = "The carrier starts one node above the centre, or a burst begins with its move.";
    list.add("moves-first", hint).start_error = Up.offset();
    for side in [Down, Right, Left] {
        let hint = format!("The carrier starts one node {side} from the centre of the map.");
        list.add(format!("starts-one-node-{side}"), hint).start_error = side.offset();
    }
    let hint = "The carrier starts on the map's top-left node; it should start on the centre.";
    list.add("starts-in-the-corner", hint).start = Some(Point::ORIGIN);
    let hint = "The carrier starts on 1,1, which is the centre only of the example.";
    list.add("starts-as-in-the-example", hint).start = Some(Point::new(1, 1));
}

fn wrong_bursts(list: &mut List, strain: Strain, asked: u64) {
    let hint = "The loop makes one burst more than is asked. Look for <= where < belongs.";
    list.add("one-burst-too-many", hint).bursts = asked.saturating_add(1);
    let hint = "The loop makes one burst fewer than is asked. Look for a range that starts at 1.";
    list.add("one-burst-too-few", hint).bursts = asked.saturating_sub(1);
    let hint = "No burst is ever counted. Check that a node can become infected, and counts then.";
    list.add("nothing-counted", hint).bursts = 0;
    // The statement's own counts, and then a zero too many or too few.
    let powers = (2..=strain.bursts().ilog10() + 1).map(|zeros| 10_u64.pow(zeros));
    for bursts in [10_000, 10_000_000, 70, 7].into_iter().chain(powers) {
        let is_of_part_1 = (strain, bursts) == (Strain::Evolved, 10_000);
        let name = if is_of_part_1 { "bursts-of-part-1" } else { &format!("{bursts}-bursts") };
        let [made, asked] = [bursts, asked].map(grouped);
        let hint = format!("That is the answer after {made} bursts, and not after {asked}.");
        list.add(name, hint).bursts = bursts;
    }
}

fn wrong_count(list: &mut List) {
    let hint = "The nodes that start infected are counted too. Begin the count at 0.";
    list.add("first-infected-counted", hint).counted = Counted::PlusMap;
    let hint = "The infected nodes are counted at the end. Count each burst that infects one.";
    list.add("counted-at-the-end", hint).counted = Counted::AtTheEnd;
    let hint = "Each node is counted once, as by a set. Count every burst that infects it.";
    list.add("reinfections-not-counted", hint).counted = Counted::AtMost([1, 1]);
    for (name, limit) in [("map-nodes-never-counted", u32::MAX), ("new-nodes-counted-once", 1)] {
        let hint = "A node that starts infected is never counted. Count every burst that infects.";
        list.add(name, hint).counted = Counted::AtMost([limit, 0]);
    }
    let hint = "A burst is counted if it finds the node infected, not if it leaves it infected.";
    list.add("infected-visits-counted", hint).counted = Counted::Finding(Infected);
}

fn only_in_part_2(list: &mut List) {
    for (change, node) in [("weakening", Clean), ("cleaning", Flagged)] {
        let state = STATES[node as usize];
        let hint =
            format!("A burst is counted if it finds the node {state}; it should be weakened.");
        list.add(format!("{change}-counted"), hint).counted = Counted::Finding(node);
    }
    let hint = "Nodes have only part 1's two states; they should be weakened and flagged as well.";
    list.add("rules-of-part-1", hint).carrier = BurstRules::right(Strain::Original);
    let hint = "The count goes on from part 1's answer. Reset it to 0 for part 2.";
    list.add("count-kept-from-part-1", hint).counted = Counted::PlusPart1;
    for (name, keeps, what) in [
        ("map", [true, false, false], "the nodes"),
        ("heading", [false, false, true], "the heading"),
        ("carrier", [false, true, true], "the position and heading"),
        ("all", [true; 3], "the nodes, position and heading"),
    ] {
        let hint = format!("Part 2 starts with {what} that part 1 left; it should start afresh.");
        list.add(format!("{name}-kept-from-part-1"), hint).keeps = keeps;
    }
    let hint = "`#` is read as weakened; it should be infected. Check how states are numbered.";
    list.add("map-read-as-weakened", hint).reads[1] = Weakened;
    // In part 1 this is the same as swapping the turns.
    let hint = "The node is changed before the carrier turns; the turn goes by its old state.";
    list.add("turns-by-new-state", hint).carrier.turns.rotate_left(1);
    let hint = "On a flagged node the carrier goes straight on; it should go back.";
    list.add("no-turning-back", hint).carrier.turns[Flagged as usize] = 0;
    let hint = "A flagged node is taken for clean, or an infected one becomes clean at once.";
    list.add("flagged-acts-as-clean", hint).carrier.next[Infected as usize] = Clean;
}

fn wrong_burst(list: &mut List, strain: Strain) {
    let hint = "The carrier moves on its old heading and then turns; it should turn first.";
    list.add("moves-before-turning", hint).carrier.moves_early = true;
    let hint = "The carrier changes the node that it moves to, and not the one that it leaves.";
    list.add("moves-before-writing", hint).carrier.writes_late = true;
    let right = BurstRules::right(strain);
    let nodes: &[Node] = match strain {
        Strain::Original => &[Clean, Infected],
        Strain::Evolved => &[Flagged, Weakened, Infected, Clean],
    };
    for node in nodes.iter().map(|&node| node as usize) {
        let (state, should) = (STATES[node], TURNS[right.turns[node]]);
        for (turn, way) in TURNS.into_iter().enumerate() {
            let hint = format!("On {state} nodes the carrier goes {way}; it should go {should}.");
            list.add(format!("{state}-goes-{way}"), hint).carrier.turns[node] = turn;
        }
        // Any other state after clean keeps every node from being infected: `nothing-counted`.
        for &other in nodes.iter().filter(|&&it| node != Clean as usize || it == Infected) {
            let [becomes, should] = [other, right.next[node]].map(|it| STATES[it as usize]);
            let hint = format!("A burst leaves {state} nodes {becomes}; they should be {should}.");
            let carrier = &mut list.add(format!("{state}-becomes-{becomes}"), hint).carrier;
            carrier.next[node] = other;
            carrier.counts[node] |= other == Infected;
        }
    }
}

fn wrong_plane(list: &mut List) {
    let hint = "The carrier finds every node clean at first. Is the map stored where it looks?";
    list.add("map-ignored", hint).reads = [Clean; 2];
    let hint = "`.` is read as infected and `#` as clean; it should be the other way round.";
    list.add("map-inverted", hint).reads = [Infected, Clean];
    for (name, edge, what) in [
        ("wraps-round-the-map", AtTheEdge::Wraps, "The carrier wraps round the map"),
        ("stops-at-the-edge", AtTheEdge::Stops, "The bursts stop when the carrier leaves the map"),
        ("blocked-at-the-edge", AtTheEdge::Blocks, "The carrier cannot step off the map"),
        ("outside-forgotten", AtTheEdge::Forgets, "Changes to nodes outside the map are lost"),
    ] {
        list.add(name, format!("{what}, but the plane has no edge.")).carrier.edge = Some(edge);
    }
}
