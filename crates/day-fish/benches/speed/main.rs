//! The solver beside its baseline. `cargo xtask bench fish` runs this and prints the ratios.

mod baseline;

use common::{Generate, Progress, Puzzle, Size};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use day_fish::{MOVES, Tank, solver};
use itertools::Itertools;

type Scorer = fn(&Tank, u64) -> u64;

const SOLVER: (&str, Scorer) = ("solver", |tank, moves| {
    solver::census_after(tank, moves, &Progress::default()).unwrap().score
});
const BASELINE: (&str, Scorer) = ("baseline", baseline::score);

fn compare(
    c: &mut Criterion,
    work: &str,
    (side, seeds): (usize, u64),
    moves: u64,
    scorers: &[(&str, Scorer)],
) {
    let run = |score: Scorer, text: &str| score(&Tank::parse(text).unwrap(), moves);
    let tanks = (1..=seeds).map(|seed| Tank::sample(Size::square(side), seed).unwrap());
    let cases = tanks.map(|text| (run(SOLVER.1, &text), text)).collect_vec();

    let mut group = c.benchmark_group(work);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for &(name, score) in scorers {
        let mut cases = cases.iter().cycle();
        group.bench_function(name, |bencher| {
            bencher
                .iter(|| cases.next().map(|(answer, text)| assert_eq!(run(score, text), *answer)));
        });
    }
}

fn speed(c: &mut Criterion) {
    compare(c, "100x100, 60 moves", (100, 64), MOVES, &[BASELINE, SOLVER]);
    compare(c, "100x100, 1e18 moves", (100, 64), 10_u64.pow(18), &[SOLVER]);
    compare(c, "1024x1024, 1000 moves", (1024, 5), 1000, &[BASELINE, SOLVER]);
}

criterion_group!(benches, speed);
criterion_main!(benches);
