//! `show`, `trace`, and `play` without a terminal.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::{BINARY, run};

#[test]
fn show_prints_a_heading_and_the_frame() {
    let shown = run("show --steps 1 --window -1,0,4,2").succeeded();
    assert_eq!(shown, "step 1  answer 1  window -1,0,4,2\n. . . #\n.[#]# .\n");
    assert!(run("show").succeeded().starts_with("step 10000  answer 5587 "));
}

#[test]
fn trace_starts_at_step_0_and_ends_at_the_last() {
    assert_eq!(run("trace --steps 3").succeeded(), "0 0\n1 1\n2 1\n3 2\n");
    assert_eq!(run("trace --steps 7 --every 5").succeeded(), "0 0\n5 4\n7 5\n");
    assert_eq!(
        run("trace --steps 1 --grids --window=-1,1,4,1").succeeded(),
        "0 0\n. #[.].\n1 1\n.[#]# .\n"
    );
}

#[test]
fn a_closed_pipe_ends_a_trace_quietly() {
    let mut command = Command::new(BINARY);
    command.args(["trace", "--example", "--part=2"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    assert_eq!(
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(),
        "0 0"
    );
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn requests_past_a_limit_are_refused() {
    run("show --steps 1e9").refused(2, "100,000,000 steps");
    run("show --window=0,0,100000,100000").refused(2, "limit");
    run("trace --every 0").refused(2, "the least is 1");
    run("trace --window=0,0,3,3").refused(2, "--grids");
}

#[test]
fn play_without_a_terminal_points_to_show() {
    run("play").refused(2, "`show`");
}
