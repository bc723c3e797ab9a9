//! The solver beside its baseline. `cargo xtask bench beam` runs this and prints the ratios.

mod baseline;
#[path = "../../tests/shapes/mod.rs"]
mod shapes;

use common::{Generate, Progress, Puzzle, Rng, Size};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use day_beam::{Room, solver};

type Solve = fn(&Room) -> [usize; 2];

fn both_parts(room: &Room) -> [usize; 2] {
    let first = solver::energized(room);
    let best = solver::best_entry(room, &Progress::default());
    [first.tiles, best.tiles]
}

/// Times the solver, and the `baseline` if there is one, on each of `rooms` in turn.
fn time(c: &mut Criterion, work: &str, rooms: &[String], baseline: Option<Solve>) {
    let tiles = Room::parse(&rooms[0]).unwrap().tiles.size().area();
    let mut group = c.benchmark_group(work);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(tiles as u64));

    let mut add = |name: &str, solve: Solve| {
        let mut rooms = rooms.iter().cycle();
        group.bench_function(name, |bencher| {
            bencher.iter(|| solve(&Room::parse(rooms.next().unwrap()).unwrap()));
        });
    };
    if let Some(baseline) = baseline {
        add("baseline", baseline);
    }
    add("solver", both_parts);
}

fn real_rooms(side: usize, count: u64) -> Vec<String> {
    (1..=count).map(|seed| Room::sample(Size::square(side), seed).unwrap()).collect()
}

fn speed(c: &mut Criterion) {
    let rooms = real_rooms(110, 64);
    for text in &rooms {
        let room = Room::parse(text).unwrap();
        assert_eq!(baseline::both_parts(&room), both_parts(&room));
    }
    time(c, "real 110x110", &rooms, Some(baseline::both_parts));
    time(c, "real 1100x1100", &real_rooms(1100, 10), None);
    time(c, "real 4096x4096", &real_rooms(4096, 5), None);

    for (name, shape) in shapes::AWKWARD {
        for size in [Size::square(1100), Size::new(10, 121_000)] {
            let rooms = [1, 2, 3].map(|seed| shape(size, &mut Rng::new(seed)).to_string());
            time(c, &format!("{name} {size}"), &rooms, None);
        }
    }
}

criterion_group!(benches, speed);
criterion_main!(benches);
