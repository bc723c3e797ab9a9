//! `show` and `trace`.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};

use insta::assert_snapshot;

use crate::{BANNER, Folder, Ran, run};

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

#[test]
fn what_a_step_prints_comes_just_before_its_line_in_a_trace() {
    let folder = Folder::new().with("a.txt", "#");
    let mut trace = folder.command("trace a.txt --steps 3000");
    let steps = |of: fn(u64) -> String| "0 0\n".to_owned() + &String::from_iter((1..=3000).map(of));
    let apart = Ran::of(trace.env("TOY_PRINTS", "1").output().unwrap()).succeeded();
    assert_eq!(apart, steps(|step| format!("out {step}\n{step} 0\n")));

    let log = File::create(folder.path("log")).unwrap();
    assert!(trace.stdout(log.try_clone().unwrap()).stderr(log).status().unwrap().success());
    let together = fs::read_to_string(folder.path("log")).unwrap();
    assert_eq!(together, steps(|step| format!("err {step}\nout {step}\n{step} 0\n")));
}

#[test]
fn a_panic_names_its_step_and_a_trace_keeps_the_steps_before() {
    let folder = Folder::new().with("a.txt", "#");
    for (command, printed) in [("show", ""), ("render -o a.gif", ""), ("trace", "0 0\n1 0\n2 0\n")]
    {
        let mut command = folder.command(&format!("{command} a.txt"));
        let ran = Ran::of(command.env("TOY_PANICS_AT", "3").output().unwrap());
        assert!(
            ran.stderr.contains("the blade broke") && ran.stderr.contains("at step 3"),
            "{ran}"
        );
        assert_eq!((ran.code, &*ran.stdout), (Some(101), printed));
    }
}

#[test]
fn a_command_that_the_day_lacks_names_the_call_to_add() {
    let folder = Folder::for_day(BANNER);
    folder.run("show").refused(2, ".with_rules()");
    folder.run("--part 2 render a.txt -o a.gif").refused(2, ".with_rules()");
    folder.run("check a.txt -- python3 mine.py").refused(2, ".with_check()");
    assert!(!folder.run("--help").succeeded().contains("show"));
}
