//! What `bench` times. The stand-ins report fixed times.

use std::fs;

use serde_json::json;

use crate::scratch::Scratch;

#[test]
fn it_times_each_binary_on_its_inputs_or_else_its_examples_and_then_its_benchmarks() {
    let scratch = Scratch::with_days(&["2024-1", "2024-2", "2024-3", "other"]);
    scratch.add_benchmark("2024-1", include_str!("../fixtures/bench.rs"));
    scratch.extend_manifest("2024-1", "required-features = ['extra']\n[features]\nextra = []");
    fs::remove_file(scratch.path("inputs/2024-3/input.txt")).unwrap();
    scratch.state_examples("2024-3", &[json!({ "expected": "another answer" })]);
    let table = "
day     work                         baseline    solver  ratio  ns a tile or step
2024-1  binary on input.txt, part 1         -   500.0ms      -                  -
2024-1  binary on input.txt, part 2         -  unsolved      -                  -
2024-1  10x10                           9.0µs     2.0µs   4.5x              20.00
2024-2  binary on input.txt, part 1         -   500.0ms      -                  -
2024-2  binary on input.txt, part 2         -  unsolved      -                  -
2024-3  binary on example 1, part 1         -   250.0ms      -                  -
";
    assert_eq!(scratch.xtask(&["bench", "2024"]).stdout, table[1..]);

    // The figures of the first run must not come back.
    let rows = scratch.xtask(&["bench", "2024", "--only", "txt, part 1"]).stdout;
    assert!(rows.lines().count() == 3 && !rows.contains("10x10"), "{rows}");
    let ran = scratch.xtask(&["bench", "2024", "--only", "nothing"]);
    assert!(!ran.succeeded && ran.stderr.ends_with("no benchmark matches\n"));
}

#[test]
fn it_goes_on_past_a_day_that_fails() {
    let scratch = Scratch::with_days(&["a", "b", "c", "d"]);
    scratch.write("crates/day-a/src/main.rs", "not rust");
    scratch.write("inputs/b/input.txt", "panic");
    scratch.add_benchmark("c", "fn main() {}");
    let ran = scratch.xtask(&["bench"]);
    assert!(
        !ran.succeeded && ran.stdout.contains("d    binary on input.txt, part 1"),
        "{}",
        ran.stdout
    );
    for fault in ["a: does not compile", "b: input.txt: panicked", "c: it has no benchmark called"]
    {
        assert!(ran.stderr.contains(fault), "{}", ran.stderr);
    }
}
