//! The solver against the simulation, on seeded rooms, from every entry and by every strategy.

mod shapes;

use common::Direction::{Down, Left, Right, Up};
use common::{Grid, Point, Progress, Rng, Simulation, Size};
use day_beam::simulation::Light;
use day_beam::solver::{self, Strategy};
use day_beam::{Beam, Room, Tile};
use itertools::chain;

const STRATEGIES: [Strategy; 3] = [Strategy::Adaptive, Strategy::Tour, Strategy::Lanes];

fn random_room(rng: &mut Rng, size: Size) -> Room {
    if rng.percent(30) {
        return Room::new(rng.pick(&shapes::AWKWARD).1(size, rng));
    }
    let (optics, splitters) = (rng.pick(&[0, 2, 10, 10, 40, 100]), rng.pick(&[3, 50, 50, 100]));
    Room::new(Grid::from_fn(size, |_| match (rng.percent(optics), rng.percent(splitters)) {
        (false, _) => Tile::Floor,
        (true, false) => rng.pick(&[Tile::RisingMirror, Tile::FallingMirror]),
        (true, true) => rng.pick(&[Tile::UprightSplitter, Tile::FlatSplitter]),
    }))
}

fn entries(size: Size) -> impl Iterator<Item = Beam> {
    let (right, bottom) = (size.width as i32 - 1, size.height as i32 - 1);
    let across = (0..=bottom).flat_map(move |y| [(0, y, Right), (right, y, Left)]);
    let upright = (0..=right).flat_map(move |x| [(x, 0, Down), (x, bottom, Up)]);
    chain(across, upright).map(|(x, y, heading)| Beam { at: Point::new(x, y), heading })
}

fn simulated(room: &Room, entry: Beam) -> usize {
    let mut light = Light::entering(room, entry);
    light.advance(u64::MAX);
    light.answer() as usize
}

fn check(mut room: Room) {
    let mut most = 0;
    for entry in entries(room.tiles.size()) {
        room.enter_at(entry).unwrap();
        let tiles = simulated(&room, entry);
        assert_eq!(solver::energized(&room).tiles, tiles, "from {entry} in\n{}", room.tiles);
        most = most.max(tiles);
    }
    for strategy in STRATEGIES {
        let best = solver::best_entry_by(strategy, &room, &Progress::default());
        room.enter_at(best.entry).unwrap();
        let found = (best.tiles, simulated(&room, best.entry));
        assert_eq!(found, (most, most), "by {strategy:?} in\n{}", room.tiles);
    }
}

fn check_small(seed: u64) {
    let rng = &mut Rng::new(seed);
    let size = Size::new(rng.within(1..=14), rng.within(1..=14));
    check(random_room(rng, size));
}

fn check_around_word_sizes(seed: u64) {
    let rng = &mut Rng::new(seed);
    let (long, other) = (rng.pick(&[63, 64, 65, 127, 128, 129]), rng.pick(&[1, 2, 7, 33, 64]));
    let size = rng.pick(&[Size::new(long, other), Size::new(other, long)]);
    check(random_room(rng, size));
}

#[test]
fn on_small_rooms() {
    (0..5000).for_each(check_small);
}

#[test]
fn on_sides_around_64_and_128() {
    (0..100).for_each(check_around_word_sizes);
}

#[test]
fn with_more_entries_than_lanes() {
    for (_, shape) in shapes::AWKWARD {
        check(Room::new(shape(Size::new(6, 900), &mut Rng::new(1))));
        check(Room::new(shape(Size::new(1200, 6), &mut Rng::new(1))));
    }
}

/// These rooms are large enough for a tour to give way to lanes partway through. They are too large
/// to simulate from every entry, so the strategies are compared with each other.
#[test]
fn strategies_agree_on_large_rooms() {
    for (name, shape) in shapes::AWKWARD {
        for size in [Size::square(300), Size::new(5, 6000)] {
            let room = Room::new(shape(size, &mut Rng::new(2)));
            let counts =
                STRATEGIES.map(|way| solver::best_entry_by(way, &room, &Progress::default()).tiles);
            assert_eq!(counts, [counts[0]; 3], "{name} {size}");
        }
    }
}

#[test]
fn a_chain_of_a_hundred_thousand_splitters_needs_no_deep_stack() {
    let stairs = shapes::AWKWARD[3].1;
    let room = Room::new(stairs(Size::new(3, 300_000), &mut Rng::new(1)));
    let best = solver::best_entry(&room, &Progress::default());
    assert!(best.tiles > 400_000);
    assert_eq!(best.tiles, simulated(&room, best.entry));
}

#[test]
#[ignore = "takes minutes"]
fn at_length() {
    (10_000..1_010_000).for_each(check_small);
    (1000..6000).for_each(check_around_word_sizes);
}
