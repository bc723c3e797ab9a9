//! The solver beside its baseline. `cargo xtask bench virus` runs this and prints the ratios.

mod baseline;

use common::{Generate, Progress, Puzzle};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use day_virus::Strain::{self, Evolved, Original};
use day_virus::{Map, solver};

type Counter = fn(&Map, Strain, u64) -> u64;

const SOLVER: (&str, Counter) = ("solver", |map, strain, bursts| {
    solver::infections(map, strain, bursts, &Progress::default()).unwrap()
});
const BASELINE: (&str, Counter) = ("baseline", baseline::infections);

fn compare(
    c: &mut Criterion,
    work: &str,
    strain: Strain,
    bursts: u64,
    counters: &[(&str, Counter)],
) {
    let maps: Vec<_> = (1..=32).map(|seed| Map::sample(Map::REAL_SIZE, seed).unwrap()).collect();
    let run = |count: Counter, text: &str| count(&Map::parse(text).unwrap(), strain, bursts);
    if let [(_, first), (_, second)] = *counters {
        maps.iter().for_each(|text| assert_eq!(run(first, text), run(second, text)));
    }

    let mut group = c.benchmark_group(work);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    if strain == Evolved {
        group.throughput(Throughput::Elements(bursts));
    }
    for &(name, count) in counters {
        let mut maps = maps.iter().cycle();
        group.bench_function(name, |bencher| {
            bencher.iter(|| maps.next().map(|text| run(count, text)))
        });
    }
}

fn speed(c: &mut Criterion) {
    compare(c, "part 1, 1e4 bursts", Original, Original.bursts(), &[BASELINE, SOLVER]);
    compare(c, "part 1, 1e18 bursts", Original, 10_u64.pow(18), &[SOLVER]);
    compare(c, "part 2, 1e7 bursts", Evolved, Evolved.bursts(), &[BASELINE, SOLVER]);
    compare(c, "part 2, 1e9 bursts", Evolved, 10_u64.pow(9), &[SOLVER]);
}

criterion_group!(benches, speed);
criterion_main!(benches);
