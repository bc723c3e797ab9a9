//! The rules: known answers from both the simulation and the solver, and a snapshot of each rule.

use common::{Frame, Point, Progress, Puzzle, Rect, Simulation, Size, strip};
use day_virus::simulation::Outbreak;
use day_virus::{Map, Strain, solver};
use insta::assert_snapshot;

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
    common::assert_examples::<Map>();
    for example in Map::EXAMPLES {
        let outbreak = Outbreak::run(&example.load().unwrap(), example.question).unwrap();
        assert_eq!(example.stated, Some(&*outbreak.answer().to_string()), "the simulation");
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
fn a_clean_node_turns_it_left_and_an_infected_one_right() {
    assert_snapshot!(strip(&after(EXAMPLE, 1, 0), 0..=2));
}

#[test]
fn four_left_turns_bring_it_back_to_clean_its_own_node() {
    assert_snapshot!(strip(&after(EXAMPLE, 1, 0), 2..=7));
}

#[test]
fn the_infection_spreads_beyond_the_map() {
    assert_snapshot!(strip(&after(EXAMPLE, 1, 0), [0, 35, 70]));
}

#[test]
fn evolved_it_weakens_a_clean_node_and_flags_an_infected_one() {
    assert_snapshot!(strip(&after(EXAMPLE, 2, 0), 0..=2));
}

#[test]
fn evolved_it_turns_back_at_a_flagged_node_and_crosses_a_weakened_one() {
    assert_snapshot!(strip(&after(EXAMPLE, 2, 0), 5..=7));
}

#[test]
fn a_carrier_at_the_windows_edge_keeps_the_columns_in_line() {
    let outbreak = after(EXAMPLE, 1, 1);
    let frame =
        |x| Frame::within(&outbreak, Rect::new(Point::new(x, 0), Size::square(2))).to_string();
    assert_eq!(frame(0), " . .\n[#]#\n");
    assert_eq!(frame(-1), ". .\n.[#]\n");
}
