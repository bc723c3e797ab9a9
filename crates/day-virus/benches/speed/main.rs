//! The solver beside its baseline. `cargo xtask bench virus` runs this and prints the ratios.

mod baseline;

use common::{Generate, Progress, Puzzle};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use day_virus::Strain::{self, Evolved, Original};
use day_virus::{Map, solver};

type Count = fn(&Map, Strain, u64) -> u64;

fn infections(map: &Map, strain: Strain, bursts: u64) -> u64 {
    solver::infections(map, strain, bursts, &Progress::default()).unwrap()
}

/// Times the solver, and the `baseline` if there is one, on each of 32 maps in turn.
fn time(c: &mut Criterion, work: &str, strain: Strain, bursts: u64, baseline: Option<Count>) {
    let maps: Vec<_> = (1..=32).map(|seed| Map::sample(Map::REAL_SIZE, seed).unwrap()).collect();
    let run = |count: Count, text: &str| count(&Map::parse(text).unwrap(), strain, bursts);
    let mut group = c.benchmark_group(work);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    if strain == Evolved {
        group.throughput(Throughput::Elements(bursts));
    }

    let mut add = |name: &str, count: Count| {
        let mut maps = maps.iter().cycle();
        group.bench_function(name, |bencher| bencher.iter(|| run(count, maps.next().unwrap())));
    };
    if let Some(baseline) = baseline {
        for text in &maps {
            assert_eq!(run(baseline, text), run(infections, text));
        }
        add("baseline", baseline);
    }
    add("solver", infections);
}

fn speed(c: &mut Criterion) {
    time(c, "part 1, 1e4 bursts", Original, Original.bursts(), Some(baseline::infections));
    time(c, "part 1, 1e18 bursts", Original, 10_u64.pow(18), None);
    time(c, "part 2, 1e7 bursts", Evolved, Evolved.bursts(), Some(baseline::infections));
    time(c, "part 2, 1e9 bursts", Evolved, 10_u64.pow(9), None);
}

criterion_group!(benches, speed);
criterion_main!(benches);
