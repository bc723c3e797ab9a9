//! The rules: known answers from both the simulation and the solver, and a snapshot of each rule.

use common::{Frame, Point, Progress, Puzzle, Rect, Simulation, Size};
use day_virus::simulation::Outbreak;
use day_virus::{Map, Strain, solver};

const EXAMPLE: &str = include_str!("../../../inputs/virus/example.txt");

fn after(text: &str, part: usize, bursts: u64) -> Outbreak {
    let mut outbreak = Outbreak::start(&Map::parse(text).unwrap(), part).unwrap();
    outbreak.advance(bursts);
    outbreak
}

fn solved(text: &str, part: usize, bursts: u64) -> u64 {
    let map = Map::parse(text).unwrap();
    solver::infections(&map, Strain::of_part(part), bursts, &Progress::default()).unwrap()
}

#[test]
fn the_example_gives_the_statements_answers() {
    for (part, bursts, infections) in
        [(1, 7, 5), (1, 70, 41), (1, 10_000, 5587), (2, 100, 26), (2, 10_000_000, 2_511_944)]
    {
        assert_eq!(after(EXAMPLE, part, bursts).answer(), infections, "the simulation");
        assert_eq!(solved(EXAMPLE, part, bursts), infections, "the solver");
    }
}

#[test]
fn odd_maps_give_their_known_answers() {
    for (text, answers) in [
        ("#", [5359, 2_511_596]),
        (".#.\n###\n.##", [5563, 2_512_530]),
        ("####.\n.##.#\n..#.#", [5576, 2_511_383]),
    ] {
        assert_eq!([solved(text, 1, 10_000), solved(text, 2, 10_000_000)], answers, "{text}");
    }
}

#[test]
fn the_highway_reaches_the_largest_count() {
    assert_eq!(solved(EXAMPLE, 1, 10_u64.pow(18)), 557_692_307_692_307_704);
}

#[test]
fn the_example_frame_by_frame() {
    let window = Rect::new(Point::new(-3, -3), Size::new(9, 8));
    for (part, bursts, rule) in [
        (1, 0, "the_carrier_starts_in_the_centre"),
        (1, 1, "a_clean_node_turns_it_left_and_is_infected"),
        (1, 2, "an_infected_node_turns_it_right_and_is_cleaned"),
        (1, 6, "four_clean_nodes_bring_it_back"),
        (1, 7, "it_cleans_a_node_that_it_infected"),
        (1, 70, "the_infection_spreads_beyond_the_map"),
        (2, 0, "the_carrier_starts_in_the_centre"),
        (2, 1, "a_clean_node_turns_it_left_and_is_weakened"),
        (2, 2, "an_infected_node_turns_it_right_and_is_flagged"),
        (2, 5, "three_clean_nodes_bring_it_back"),
        (2, 6, "a_flagged_node_turns_it_back_and_is_cleaned"),
        (2, 7, "a_weakened_node_lets_it_pass_and_is_infected"),
    ] {
        let outbreak = after(EXAMPLE, part, bursts);
        let name = format!("part_{part}_step_{bursts:02}_{rule}");
        insta::assert_snapshot!(name, Frame::within(&outbreak, window));
    }
}

#[test]
fn a_carrier_at_the_windows_edge_keeps_the_columns_in_line() {
    let outbreak = after(EXAMPLE, 1, 1);
    let frame =
        |x| Frame::within(&outbreak, Rect::new(Point::new(x, 0), Size::square(2))).to_string();
    assert_eq!(frame(0), " . .\n[#]#\n");
    assert_eq!(frame(-1), ". .\n.[#]\n");
}
