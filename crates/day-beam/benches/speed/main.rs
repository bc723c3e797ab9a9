//! The solver beside its baseline. `cargo xtask bench beam` runs this and prints the ratios.

mod baseline;
#[path = "../../tests/shapes/mod.rs"]
mod shapes;

use common::{Generate, Progress, Puzzle, Rng, Size};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use day_beam::{Room, solver};
use itertools::Itertools;

type Solver = fn(&Room) -> [usize; 2];

const SOLVER: (&str, Solver) = ("solver", |room| {
    [solver::energized(room), solver::best_entry(room, &Progress::default())].map(|lit| lit.tiles)
});
const BASELINE: (&str, Solver) = ("baseline", baseline::both_parts);

fn compare(c: &mut Criterion, work: &str, rooms: &[String], solvers: &[(&str, Solver)]) {
    let mut group = c.benchmark_group(work);
    let tiles = Room::parse(&rooms[0]).unwrap().tiles.size().area();
    group.throughput(Throughput::Elements(tiles as u64)).sample_size(10);
    for &(name, solve) in solvers {
        let mut rooms = rooms.iter().cycle();
        group.sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
            bencher.iter(|| rooms.next().map(|text| solve(&Room::parse(text).unwrap())));
        });
    }
}

fn real_rooms(side: usize, count: u64) -> Vec<String> {
    (1..=count).map(|seed| Room::sample(Size::square(side), seed).unwrap()).collect()
}

fn speed(c: &mut Criterion) {
    let rooms = real_rooms(110, 64);
    for room in rooms.iter().map(|text| Room::parse(text).unwrap()) {
        assert_eq!(BASELINE.1(&room), SOLVER.1(&room));
    }
    compare(c, "real 110x110", &rooms, &[BASELINE, SOLVER]);
    compare(c, "real 1100x1100", &real_rooms(1100, 10), &[SOLVER]);
    compare(c, "real 4096x4096", &real_rooms(4096, 5), &[SOLVER]);

    for (name, shape) in shapes::AWKWARD {
        for size in [Size::square(1100), Size::new(10, 121_000)] {
            let rooms = (1..=3).map(|seed| shape(size, &mut Rng::new(seed)).to_string());
            compare(c, &format!("{name} {size}"), &rooms.collect_vec(), &[SOLVER]);
        }
    }
}

criterion_group!(benches, speed);
criterion_main!(benches);
