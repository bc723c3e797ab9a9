//! The solver against the simulation, on seeded tanks.

use common::{Direction, Generate, Grid, Progress, Puzzle, Rng, Simulation, Size};
use day_fish::simulation::School;
use day_fish::{Tank, Tile, solver};

/// The solver cuts tanks at multiples of 60 across and 16 down.
const SIDES: [usize; 18] = [1, 2, 3, 5, 9, 15, 16, 17, 33, 59, 60, 61, 63, 64, 65, 121, 128, 129];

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

/// Every count up to 300, and so both sides of wherever the cycle is found.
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
fn a_tank_past_the_work_limit_is_refused_with_a_count_that_works() {
    let tank = Tank::parse(&Tank::sample(Tank::REAL_SIZE, 1).unwrap()).unwrap();
    let solve = |moves| solver::census_within(&tank, moves, 500, &Progress::default());
    let error = solve(1_000_000).unwrap_err().to_string();
    let offer = error.rsplit(' ').find_map(|word| word.parse().ok()).unwrap();
    assert!(solve(offer).is_ok() && solve(offer + 1).is_err(), "{error}");
}

#[test]
#[ignore = "takes minutes"]
fn at_length() {
    (1000..21_000).for_each(check_any_shape);
    (1000..6000).for_each(check_every_count);
}
