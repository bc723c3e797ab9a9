//! `check` quotes events as facts about a map, so each must hold exactly when it is listed.

use common::{Generate, Puzzle, Question, Simulation, Size};
use day_virus::Map;
use day_virus::simulation::Outbreak;

fn descriptions(map: &Map, question: Question) -> Vec<String> {
    map.events(question).into_iter().map(|event| event.description).collect()
}

#[test]
fn a_short_run_has_only_what_happens_in_it() {
    let map = Map::parse("...\n.#.\n..#").unwrap();
    let of_the_map = [
        "a node starts infected",
        "the carrier starts on an infected node",
        "a node of the last row starts infected",
        "a node of the last column starts infected",
    ];
    assert_eq!(descriptions(&map, Question::part(1).after(1)), of_the_map);

    let empty = Map::parse(".").unwrap();
    let of_the_walk = ["the carrier leaves the map", "the last burst infects a node"];
    assert_eq!(descriptions(&empty, Question::part(1).after(1)), of_the_walk);
}

#[test]
fn the_ladder_of_distances_agrees_with_the_simulation() {
    for seed in 0..20 {
        let map = Map::parse(&Map::sample(Size::square(5), seed).unwrap()).unwrap();
        let question = Question::part(1 + seed as usize % 2).after(30_000);
        let mut outbreak = Outbreak::start(&map, question.part).unwrap();
        let start = outbreak.focus();
        let mut furthest = 0;
        for _ in 0..30_000 {
            outbreak.step();
            let offset = outbreak.focus() - start;
            furthest = furthest.max(offset.x.abs()).max(offset.y.abs());
        }

        let events = map.events(question);
        for distance in [25, 50, 100, 250, 500] {
            let description =
                format!("the carrier goes over {distance} rows or columns from its start");
            let event = events.iter().find(|event| event.description == description);
            let hazard = event.and_then(|event| event.hazard).map(|hazard| hazard.name);
            assert_eq!(hazard, (furthest > distance).then_some("plane-too-small"), "seed {seed}");
        }
    }
}

#[test]
fn a_run_that_is_too_long_to_follow_has_no_events() {
    assert_eq!(Map::parse("#").unwrap().events(Question::part(1).after(u64::MAX)), []);
}
