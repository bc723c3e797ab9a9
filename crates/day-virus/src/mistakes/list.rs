//! The mistakes, the likeliest first. Each is a change to the right [`Rulebook`], with a hint that
//! says where to look in a program.

use common::Direction::{Down, Left, Right, Up};
use common::parse::grouped;
use common::{Point, Variants};

use super::rulebook::{AtTheEdge, Axes, BurstRules, Counted, KeptFromPart1, Rulebook, Turn};
use crate::Node::{self, Clean, Flagged, Infected, Weakened};
use crate::{Map, Strain};

type List = Variants<Rulebook>;

pub fn all(map: &Map, strain: Strain, bursts: u64) -> List {
    let mut list = Variants::of(Rulebook::right(strain, bursts));
    wrong_axes(&mut list);
    wrong_start(&mut list, map);
    wrong_number_of_bursts(&mut list, strain, bursts);
    wrong_count(&mut list);
    if strain == Strain::Evolved {
        left_over_from_part_1(&mut list);
        wrong_new_states(&mut list);
    }
    wrong_order(&mut list);
    for &state in states_of(strain) {
        wrong_turn(&mut list, strain, state);
        wrong_next_state(&mut list, strain, state);
    }
    wrong_nodes(&mut list, strain);
    plane_with_an_edge(&mut list);
    list
}

fn wrong_axes(list: &mut List) {
    let hint = "Left and right turns are swapped. The usual formulas swap when y grows downward.";
    list.add("turns-swapped", hint).axes = Axes { x: Left, y: Down };

    let hint = "The map is upside down. If your y grows upward, read the lines in reverse.";
    list.add("map-upside-down", hint).axes = Axes { x: Right, y: Up };

    let hint = "The map is read with x for y. Look for (row, column) mixed with (x, y).";
    list.add("rows-and-columns-swapped", hint).axes = Axes { x: Down, y: Right };

    for facing in [Down, Right, Left] {
        let turns_to_face_up = -(facing as i32);
        let axes = Axes { x: Right.turned(turns_to_face_up), y: Down.turned(turns_to_face_up) };
        let hint = format!("The carrier starts facing {facing}; it should face the first line.");
        list.add(format!("starts-facing-{facing}"), hint).axes = axes;
    }

    let hint = "The map is read with x for y, and the carrier starts facing the other way too.";
    list.add("swapped-and-facing-down", hint).axes = Axes { x: Up, y: Left };
}

fn wrong_start(list: &mut List, map: &Map) {
    let start = if map.chosen_start.is_some() { "the chosen node" } else { "the centre" };

    let hint = format!("The carrier starts one node below and right of {start}. Do you round up?");
    list.add("starts-past-the-centre", hint).start_error = Point::new(1, 1);

    let hint =
        format!("The carrier starts one node above and left of {start}. Do you count from 1?");
    list.add("starts-before-the-centre", hint).start_error = Point::new(-1, -1);

    let hint =
        format!("The carrier starts one node above {start}, or a burst begins with its move.");
    list.add("moves-first", hint).start_error = Up.offset();

    for side in [Down, Right, Left] {
        let hint = format!("The carrier starts one node {side} from {start}.");
        list.add(format!("starts-one-node-{side}"), hint).start_error = side.offset();
    }

    let hint =
        format!("The carrier starts on the map's top-left node; it should start on {start}.");
    list.add("starts-in-the-corner", hint).start = Some(Point::ORIGIN);

    let hint = "The carrier starts on 1,1, which is the centre only of the example.";
    list.add("starts-as-in-the-example", hint).start = Some(Point::new(1, 1));
}

fn wrong_number_of_bursts(list: &mut List, strain: Strain, asked: u64) {
    let hint = "The loop makes one burst more than is asked. Look for <= where < belongs.";
    list.add("one-burst-too-many", hint).bursts = asked.saturating_add(1);

    let hint = "The loop makes one burst fewer than is asked. Look for a range that starts at 1.";
    list.add("one-burst-too-few", hint).bursts = asked.saturating_sub(1);

    let hint = "No burst is ever counted. Check that a node can become infected, and counts then.";
    list.add("nothing-counted", hint).bursts = 0;

    // The statement's own counts, and then too few zeros, or one too many.
    let mut counts = vec![10_000, 10_000_000, 70, 7];
    for zeros in 2..=strain.bursts().ilog10() + 1 {
        counts.push(10_u64.pow(zeros));
    }
    for bursts in counts {
        let is_of_part_1 = strain == Strain::Evolved && bursts == Strain::Original.bursts();
        let name = if is_of_part_1 { "bursts-of-part-1" } else { &format!("{bursts}-bursts") };
        let made = grouped(bursts);
        let asked = grouped(asked);
        let hint = format!("That is the answer after {made} bursts, and not after {asked}.");
        list.add(name, hint).bursts = bursts;
    }
}

fn wrong_count(list: &mut List) {
    let hint = "The nodes that start infected are counted too. Begin the count at 0.";
    list.add("first-infected-counted", hint).counted = Counted::InfectionsAndMap;

    let hint = "The infected nodes are counted at the end. Count each burst that infects one.";
    list.add("counted-at-the-end", hint).counted = Counted::NodesAtTheEnd;

    let hint = "Each node is counted once, as by a set. Count every burst that infects it.";
    list.add("reinfections-not-counted", hint).counted = Counted::Nodes;

    let hint = "A node that starts infected is never counted. Count every burst that infects.";
    list.add("map-nodes-never-counted", hint).counted = Counted::InfectionsOfNewNodes;
    list.add("new-nodes-counted-once", hint).counted = Counted::NewNodes;

    let hint = "A burst is counted if it finds the node infected, not if it leaves it infected.";
    list.add("infected-visits-counted", hint).counted = Counted::BurstsFinding(Infected);
}

fn left_over_from_part_1(list: &mut List) {
    let hint = "A burst is counted if it finds the node clean; it should be weakened.";
    list.add("weakening-counted", hint).counted = Counted::BurstsFinding(Clean);

    let hint = "A burst is counted if it finds the node flagged; it should be weakened.";
    list.add("cleaning-counted", hint).counted = Counted::BurstsFinding(Flagged);

    let hint = "Nodes have only part 1's two states; they should be weakened and flagged as well.";
    list.add("rules-of-part-1", hint).burst = BurstRules::right(Strain::Original);

    let hint = "The count goes on from part 1's answer. Reset it to 0 for part 2.";
    list.add("count-kept-from-part-1", hint).counted = Counted::InfectionsOfBothParts;

    let hint =
        |what| format!("Part 2 starts with {what} that part 1 left; it should start afresh.");
    list.add("map-kept-from-part-1", hint("the nodes")).kept.nodes = true;
    list.add("heading-kept-from-part-1", hint("the heading")).kept.heading = true;
    list.add("carrier-kept-from-part-1", hint("the position and heading")).kept =
        KeptFromPart1 { nodes: false, position: true, heading: true };
    list.add("all-kept-from-part-1", hint("the nodes, position and heading")).kept =
        KeptFromPart1 { nodes: true, position: true, heading: true };
}

fn wrong_new_states(list: &mut List) {
    let hint = "`#` is read as weakened; it should be infected. Check how states are numbered.";
    list.add("map-read-as-weakened", hint).hash_means = Weakened;

    // In part 1 this is the same as swapping the turns.
    let hint = "The node is changed before the carrier turns; the turn goes by its old state.";
    list.add("turns-by-new-state", hint).burst.turns.rotate_left(1);

    let hint = "On a flagged node the carrier goes straight on; it should go back.";
    list.add("no-turning-back", hint).burst.turns[Flagged as usize] = Turn::Straight;

    let hint = "A flagged node is taken for clean, or an infected one becomes clean at once.";
    list.add("flagged-acts-as-clean", hint).burst.next[Infected as usize] = Clean;
}

fn wrong_order(list: &mut List) {
    let hint = "The carrier moves on its old heading and then turns; it should turn first.";
    list.add("moves-before-turning", hint).burst.moves_before_turning = true;

    let hint = "The carrier changes the node that it moves to, and not the one that it leaves.";
    list.add("moves-before-writing", hint).burst.moves_before_writing = true;
}

fn wrong_turn(list: &mut List, strain: Strain, node: Node) {
    let state = state_name(node);
    let should = turn_name(BurstRules::right(strain).turns[node as usize]);
    for turn in [Turn::Straight, Turn::Right, Turn::Back, Turn::Left] {
        let way = turn_name(turn);
        let hint = format!("On {state} nodes the carrier goes {way}; it should go {should}.");
        list.add(format!("{state}-goes-{way}"), hint).burst.turns[node as usize] = turn;
    }
}

fn wrong_next_state(list: &mut List, strain: Strain, node: Node) {
    let state = state_name(node);
    let should = state_name(BurstRules::right(strain).next[node as usize]);
    for &next in states_of(strain) {
        // Then no clean node is ever infected, which `nothing-counted` stands for.
        if node == Clean && next != Infected {
            continue;
        }
        let becomes = state_name(next);
        let hint = format!("A burst leaves {state} nodes {becomes}; they should be {should}.");
        let burst = &mut list.add(format!("{state}-becomes-{becomes}"), hint).burst;
        burst.next[node as usize] = next;
        if next == Infected {
            burst.counts[node as usize] = true;
        }
    }
}

fn wrong_nodes(list: &mut List, strain: Strain) {
    let hint = "The carrier finds every node clean at first. Is the map stored where it looks?";
    list.add("map-ignored", hint).hash_means = Clean;

    let hint = "`.` is read as infected and `#` as clean; it should be the other way round.";
    let rules = list.add("map-inverted", hint);
    rules.dot_means = Infected;
    rules.hash_means = Clean;

    for &node in states_of(strain) {
        let state = state_name(node);
        let hint = format!(
            "Nodes beyond the map act as if they started {state}; they should start clean. Check \
             the default for a node that is not stored, and which branch it falls into."
        );
        list.add(format!("outside-starts-{state}"), hint).outside = node;
    }
}

fn plane_with_an_edge(list: &mut List) {
    let hint = "The carrier wraps round the map, but the plane has no edge.";
    list.add("wraps-round-the-map", hint).burst.edge = Some(AtTheEdge::Wraps);

    let hint = "The bursts stop when the carrier leaves the map, but the plane has no edge.";
    list.add("stops-at-the-edge", hint).burst.edge = Some(AtTheEdge::Stops);

    let hint = "The carrier cannot step off the map, but the plane has no edge.";
    list.add("blocked-at-the-edge", hint).burst.edge = Some(AtTheEdge::Blocks);

    let hint = "Changes to nodes outside the map are lost, but the plane has no edge.";
    list.add("outside-forgotten", hint).burst.edge = Some(AtTheEdge::Forgets);
}

/// The states that a node can have, beginning with those that programs most often get wrong.
fn states_of(strain: Strain) -> &'static [Node] {
    match strain {
        Strain::Original => &[Clean, Infected],
        Strain::Evolved => &[Flagged, Weakened, Infected, Clean],
    }
}

fn state_name(node: Node) -> &'static str {
    match node {
        Clean => "clean",
        Weakened => "weakened",
        Infected => "infected",
        Flagged => "flagged",
    }
}

fn turn_name(turn: Turn) -> &'static str {
    match turn {
        Turn::Straight => "straight",
        Turn::Right => "right",
        Turn::Back => "back",
        Turn::Left => "left",
    }
}
