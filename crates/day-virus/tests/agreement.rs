//! The solver against the simulation, on seeded maps.

use common::{Grid, Point, Progress, Puzzle, Rng, Simulation, Size};
use day_virus::simulation::Outbreak;
use day_virus::solver::{self, Tuning};
use day_virus::{Map, Node, Strain};

fn map_of(nodes: &Grid<Node>) -> Map {
    Map::parse(&nodes.to_string()).unwrap()
}

fn random_map(rng: &mut Rng, sides: &[usize]) -> Map {
    let (size, infected) =
        (Size::new(rng.pick(sides), rng.pick(sides)), rng.pick(&[0, 1, 50, 50, 100]));
    let mut map = map_of(&Grid::from_fn(size, |_| {
        if rng.percent(infected) { Node::Infected } else { Node::Clean }
    }));
    let start =
        Point::new(rng.below(size.width as u64) as i32, rng.below(size.height as u64) as i32);
    map.start_at(start).unwrap();
    map
}

fn solve(map: &Map, part: usize, bursts: u64, tuning: Tuning) -> anyhow::Result<u64> {
    solver::infections_with(map, Strain::of_part(part), bursts, tuning, &Progress::default())
}

#[track_caller]
fn check(map: &Map, part: usize, tuning: Tuning, counts: impl IntoIterator<Item = u64>) {
    let (mut outbreak, mut done) = (Outbreak::start(map, part).unwrap(), 0);
    for bursts in counts {
        done += outbreak.advance(bursts - done);
        let context = || format!("part {part}, {bursts} bursts, {tuning:?}, {map:?}");
        assert_eq!(solve(map, part, bursts, tuning).unwrap(), outbreak.answer(), "{}", context());
    }
}

/// Checks every small count, and every number of bursts that can be left over after whole visits.
/// The sides straddle a page's, which is 500 or 250 nodes wide, by strain, and 508 high.
fn check_any_shape(seed: u64) {
    let rng = &mut Rng::new(seed);
    let map = random_map(rng, &[1, 2, 3, 25, 64, 65, 249, 250, 251, 501, 509]);
    let long = 100 + rng.below(40_000);
    for part in [1, 2] {
        check(&map, part, Tuning::default(), (0..28).chain(long..long + 25));
    }
}

/// Looks for the highway early and at random times, when the carrier is often on a stretch that
/// only seems to repeat.
fn check_highway(seed: u64) {
    let rng = &mut Rng::new(seed);
    let map = random_map(rng, &[1, 3, 9, 25]);
    let tuning = Tuning { first_look: 1 + rng.below(3000), ..Tuning::default() };
    check(&map, 1, tuning, (0..40).map(|i| i * 1500 + rng.below(1500)));
}

#[test]
fn on_maps_of_any_shape() {
    (0..60).for_each(check_any_shape);
}

#[test]
fn wherever_the_highway_is_looked_for() {
    (0..150).for_each(check_highway);
}

#[test]
fn at_every_count_around_the_first_proof() {
    let first_look = Tuning::default().first_look;
    check(&Map::parse(".").unwrap(), 1, Tuning::default(), first_look - 20..first_look + 450);
}

#[test]
fn when_the_highway_runs_into_a_distant_node() {
    let clean = Grid::filled(Size::square(801), Node::Clean);
    let mut undisturbed = Outbreak::start(&map_of(&clean), 1).unwrap();
    undisturbed.advance(25_000);
    for _ in 0..8 {
        undisturbed.advance(211);
        let mut nodes = clean.clone();
        nodes[undisturbed.focus()] = Node::Infected;
        check(&map_of(&nodes), 1, Tuning::default(), [20_000, 30_000, 200_000]);
    }
}

#[test]
fn when_the_plane_grows_by_many_pages() {
    let map = random_map(&mut Rng::new(3), &[601]);
    check(&map, 2, Tuning::default(), [3_000_000]);
    let mut corner = map;
    corner.start_at(Point::ORIGIN).unwrap();
    check(&corner, 2, Tuning::default(), [20_000_000]);
}

/// The carrier runs along a line of infected nodes, over page after page.
#[test]
fn along_a_thin_map_in_little_memory() {
    let tuning = Tuning { memory_limit: 4 << 20, ..Tuning::default() };
    for size in [Size::new(20_001, 1), Size::new(1, 20_001)] {
        let map = map_of(&Grid::filled(size, Node::Infected));
        for part in [1, 2] {
            check(&map, part, tuning, [1000, 300_000]);
        }
    }
}

#[test]
fn each_refusal_advises_the_largest_count_that_works() {
    let map = Map::parse(".").unwrap();
    let few_bursts = Tuning { burst_limit: 5000, ..Tuning::default() };
    let one_page = Tuning { memory_limit: 50_000, first_look: 1 << 20, ..Tuning::default() };
    for (part, tuning, cause) in [
        (1, few_bursts, "found no highway"),
        (2, few_bursts, "no known shortcut"),
        (1, one_page, "outgrows the limit"),
        (2, one_page, "outgrows the limit"),
    ] {
        let error = solve(&map, part, 1_000_000_000, tuning).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        let offer = error.rsplit(' ').find_map(|word| common::parse::count(word).ok()).unwrap();
        check(&map, part, tuning, [offer]);
        assert!(solve(&map, part, offer + 1, tuning).is_err(), "{error}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn at_length() {
    (1000..6000).for_each(check_any_shape);
    (1000..21_000).for_each(check_highway);
}
