//! The solver beside its baseline. `cargo xtask bench fish` runs this and prints the ratios.

mod baseline;

use common::{Generate, Progress, Puzzle, Size};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use day_fish::{MOVES, Tank, solver};

type Score = fn(&Tank, u64) -> u64;

fn score(tank: &Tank, moves: u64) -> u64 {
    solver::census_after(tank, moves, &Progress::default()).unwrap().score
}

/// Times the solver, and the `baseline` if there is one, on each of `tanks` in turn.
fn time(c: &mut Criterion, work: &str, tanks: &[String], moves: u64, baseline: Option<Score>) {
    let run = |score: Score, text: &str| score(&Tank::parse(text).unwrap(), moves);
    // The baseline can take seconds, so it is checked against these while it is timed.
    let answers: Vec<_> = tanks.iter().map(|text| run(score, text)).collect();
    let mut group = c.benchmark_group(work);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);

    let mut add = |name: &str, score: Score| {
        let mut cases = tanks.iter().zip(&answers).cycle();
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let (text, &answer) = cases.next().unwrap();
                assert_eq!(run(score, text), answer);
            });
        });
    };
    if let Some(baseline) = baseline {
        add("baseline", baseline);
    }
    add("solver", score);
}

fn tanks(side: usize, count: u64) -> Vec<String> {
    (1..=count).map(|seed| Tank::sample(Size::square(side), seed).unwrap()).collect()
}

fn speed(c: &mut Criterion) {
    let real = tanks(100, 64);
    time(c, "100x100, 60 moves", &real, MOVES, Some(baseline::score));
    time(c, "100x100, 1e18 moves", &real, 10_u64.pow(18), None);
    time(c, "1024x1024, 1000 moves", &tanks(1024, 5), 1000, Some(baseline::score));
}

criterion_group!(benches, speed);
criterion_main!(benches);
