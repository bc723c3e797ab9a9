//! The solver against the simulation, on seeded tanks.

use common::{Direction, Generate, Grid, Progress, Puzzle, Rng, Simulation, Size};
use day_fish::simulation::School;
use day_fish::{Census, Tank, Tile, solver};

/// The solver cuts tanks at multiples of 28 across and 128 down, and moves four rows at a time.
const SIDES: [usize; 18] = [1, 2, 3, 4, 5, 6, 9, 27, 28, 29, 30, 31, 56, 57, 127, 128, 129, 131];

fn random_tank(rng: &mut Rng, size: Size) -> Tank {
    let (obstacles, fish) = (rng.pick(&[0, 2, 9, 9, 35, 80]), rng.pick(&[0, 0, 1, 30, 100]));
    let mut tiles = Grid::from_fn(size, |_| match () {
        () if rng.percent(obstacles) => Tile::Obstacle,
        () if rng.percent(fish) => Tile::Fish(rng.pick(&Direction::ALL)),
        () => Tile::Water,
    });
    let somewhere = tiles.bounds().points().nth(rng.within(0..=size.area() - 1)).unwrap();
    tiles[somewhere] = Tile::Fish(rng.pick(&Direction::ALL));
    Tank { tiles }
}

#[track_caller]
fn check(tank: &Tank, moves: impl IntoIterator<Item = u64>) {
    let (mut school, mut done) = (School::start(tank, 1).unwrap(), 0);
    for moves in moves {
        done += school.advance(moves - done);
        let solved = solver::census_after(tank, moves, &Progress::default()).unwrap();
        assert_eq!(solved, school.census(), "after {moves} moves of\n{}", tank.tiles);
    }
}

fn check_any_shape(seed: u64) {
    let rng = &mut Rng::new(seed);
    let size = Size::new(rng.pick(&SIDES), rng.pick(&SIDES));
    check(&random_tank(rng, size), [0, 1, 2, 3, 4 + rng.below(60), 64 + rng.below(150)]);
}

/// Checks every count up to 300, which covers the moves just before and after the cycle is found.
fn check_every_count(seed: u64) {
    let rng = &mut Rng::new(seed);
    let size = Size::new(rng.within(1..=20), rng.within(1..=20));
    check(&random_tank(rng, size), (0..300).chain([3000 + rng.below(1000)]));
}

#[test]
fn on_tanks_of_any_shape() {
    (0..100).for_each(check_any_shape);
}

#[test]
fn at_every_count_around_the_cycle() {
    (0..60).for_each(check_every_count);
}

#[test]
fn on_a_real_tank_long_after_it_fills() {
    check(&Tank::parse(&Tank::sample(Tank::REAL_SIZE, 1).unwrap()).unwrap(), [60, 150, 1000, 1001]);
}

#[test]
fn on_a_tank_of_several_bands() {
    check(&Tank::parse(&Tank::sample(Size::new(70, 400), 1).unwrap()).unwrap(), [200, 900]);
}

/// One fish bounces up and down, while another swims the whole length and dies. For long
/// afterwards, the tank differs from the saved state only in a distant, sleeping patch, which the
/// search for a cycle must find without reading the whole tank.
#[test]
fn a_corridor_takes_work_in_proportion_to_its_length() {
    for length in [500, 200_000] {
        let text = format!("...v.>{}#\n{}#", ".".repeat(length - 7), ".".repeat(length - 1));
        let tank = Tank::parse(&text).unwrap();
        let (moves, limit) = (10_u64.pow(18) - 3, 200 * length as u64);
        let census = solver::census_within(&tank, moves, limit, &Progress::default());
        assert_eq!(census.unwrap(), Census { score: 3, fish: 1 });
    }
}

/// Some of these limits are reached while looking for the cycle, and some in the moves after that.
#[test]
fn each_refusal_advises_a_count_that_works() {
    let tank = Tank::parse(&Tank::sample(Size::square(30), 1).unwrap()).unwrap();
    let mut refusals = 0;
    for limit in (0..40_000).step_by(97) {
        let solve = |moves| solver::census_within(&tank, moves, limit, &Progress::default());
        let Err(error) = solve(999_999).map_err(|error| error.to_string()) else { continue };
        let offer = error.rsplit(' ').find_map(|word| common::parse::count(word).ok()).unwrap();
        for moves in [offer / 2, offer] {
            let unlimited = solver::census_after(&tank, moves, &Progress::default());
            assert_eq!(solve(moves).unwrap(), unlimited.unwrap(), "{error}");
        }
        refusals += 1;
    }
    assert!((10..400).contains(&refusals), "{refusals} limits were too low");
}

#[test]
#[ignore = "takes minutes"]
fn at_length() {
    (1000..21_000).for_each(check_any_shape);
    (1000..6000).for_each(check_every_count);
}
