//! `show` and `trace`.

use std::io::{BufRead, BufReader};

use insta::assert_snapshot;

use crate::{Folder, run};

#[test]
fn show_prints_a_heading_and_the_frame() {
    assert_snapshot!(Folder::new().transcript(&[
        "show",
        "show --example --steps 1 --bare",
        "show --example --start 1,0 --steps 0 --window 1,0,2,1"
    ]));
}

#[test]
fn trace_starts_at_step_0_and_ends_at_the_last() {
    assert_snapshot!(Folder::new().transcript(&[
        "trace --example",
        "trace --example --steps 7 --every 5",
        "trace --example --steps 1 --grids"
    ]));
}

#[test]
fn a_closed_pipe_ends_a_trace_quietly() {
    let folder = Folder::new();
    let mut child = folder.command("trace --example --steps 1e8").spawn().unwrap();
    assert_eq!(
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(),
        "0 0"
    );
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_refusal_advises_a_flag_that_works() {
    let folder = Folder::new().with("a.txt", "..#");
    for (command, excess, cause) in [
        ("show a.txt --part 2", "", "limit of 100,000,000 steps"),
        ("trace a.txt", "--steps 1e9", "limit of 100,000,000 steps"),
        ("render a.txt --part 2 -o x.gif", "", "limit of 100,000,000 steps"),
        ("show a.txt", "--window=0,0,100000,100000", "limit of 33,554,432 cells"),
        ("trace a.txt --bare", "", "nothing is drawn"),
    ] {
        let refusal = folder.run(&format!("{command} {excess}")).refused(2, cause);
        folder.run(&format!("{command} {}", refusal.advice("\n"))).succeeded();
    }
    run("trace --every 0").refused(2, "the least is 1");
    run("trace --window=0,0,3,3").refused(2, "--grids");
}
