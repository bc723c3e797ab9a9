//! Time limits and signals.

use std::fs;

use rustix::process::{Pid, Signal, test_kill_process};

use super::{check, with_filter, with_program};
use crate::process::{Process, eventually};
use crate::{Folder, Ran};

/// Runs `check` with a temporary folder of its own, signals it once `is_due`, and sees that it
/// leaves nothing there.
fn signalled(folder: &Folder, flags: &str, signal: Signal, is_due: impl Fn() -> bool) -> Ran {
    fs::create_dir_all(folder.path("tmp")).unwrap();
    let temporary_files = || folder.path("tmp").read_dir().unwrap().count();
    let mut command = folder.command(&format!("check {flags} -- sh mine"));
    let mut process = Process::start(command.env("TMPDIR", folder.path("tmp")));
    eventually(|| (temporary_files() > 0 && is_due()).then_some(()));
    process.signal(signal);
    let code = process.end().code();
    assert_eq!(temporary_files(), 0);
    let stdout = std::io::read_to_string(process.0.stdout.take().unwrap()).unwrap();
    let stderr = std::io::read_to_string(process.0.stderr.take().unwrap()).unwrap();
    Ran { code, stdout, stderr }
}

#[test]
fn a_solver_that_never_returns_is_abandoned() {
    let folder = with_filter("part 1").with("trap.txt", "!\n");
    signalled(&folder, "trap.txt", Signal::TERM, || true).refused(130, "stopped: interrupted");
    check(&folder, "trap.txt --budget 0.2").says(1, "use --budget 60");
}

#[test]
fn a_first_run_that_builds_gets_longer() {
    let build = "[ -e built ] || { mkdir a b c d e; sleep 2; touch built; }";
    check(&with_filter(&format!("{build}; part 1")), "--timeout 0.5").says(0, "agrees");
}

/// Where nothing reaps orphans, a dead one keeps its number.
fn has_ended(pid: i32) -> bool {
    let status = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    test_kill_process(Pid::from_raw(pid).unwrap()).is_err() || status.contains(") Z")
}

#[test]
fn an_interrupt_ends_all_that_the_program_started() {
    let folder = with_program("sleep 600 & echo $! > child; wait");
    let child = || fs::read_to_string(folder.path("child")).ok()?.trim().parse().ok();
    signalled(&folder, "--in-place", Signal::TERM, || child().is_some())
        .refused(130, "interrupted");
    eventually(|| has_ended(child().unwrap()).then_some(()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_process_in_another_group_is_ended_too() {
    let start = "rm -f up; timeout 600 sh -c 'echo $$ >> children; touch up; exec sleep 600' &";
    let folder = with_filter(&format!("{start} until [ -e up ]; do sleep 0.01; done; part 1"));
    check(&folder, "--in-place").says(0, "agrees");
    for pid in fs::read_to_string(folder.path("children")).unwrap().lines() {
        assert!(has_ended(pid.parse().unwrap()));
    }
}

#[test]
fn a_read_only_folder_is_removed_with_the_copy() {
    let folder = with_filter("mkdir -p cache/deep; chmod -R a-w cache; part 1").with("tmp/old", "");
    let mut command = folder.command("check --grids 4 -- sh mine");
    Ran::of(command.env("TMPDIR", folder.path("tmp")).output().unwrap()).says(0, "agrees");
    assert_eq!(folder.path("tmp").read_dir().unwrap().count(), 1);
}

#[test]
fn an_interrupt_while_shrinking_gives_the_best_grid_so_far() {
    let body = "[ $(rows) = 1 ] && touch due && sleep 600; echo Part 1: $((100 - $(part 1)))";
    let folder = with_filter(body);
    signalled(&folder, "input.txt --in-place", Signal::TERM, || folder.path("due").exists())
        .says(1, "in the same way is 2x2")
        .says(1, "The search for the cause was interrupted");
}

#[test]
fn an_interrupt_while_the_other_part_is_judged_keeps_the_failure() {
    let answers = "echo Part 1: 1$(part 1); echo Part 2: $(part 2)";
    let folder = with_filter(&format!("[ $(rows) = 2 ] && touch due && sleep 600; {answers}"));
    signalled(&folder, "input.txt --in-place", Signal::TERM, || folder.path("due").exists())
        .says(1, "Part 1 fails on input.txt");
}

#[test]
fn a_run_that_is_only_much_slower_than_the_others_is_no_hang() {
    let folder = with_filter("case $grid in *.*) ;; *) sleep 2;; esac; part 1");
    check(&folder, "").says(0, "agrees");
}

#[test]
fn a_slow_program_is_not_accused_and_the_advice_gives_it_time() {
    let folder = with_filter("[ -e quick ] || sleep 600; part 1");
    let budget = check(&folder, "--budget 0.2").says(1, "time ran out").flag_after("use ");
    let timeout =
        check(&folder, "--timeout 0.1").says(1, "not answer in time").flag_after("more with ");
    assert_eq!([&budget, &timeout], ["--budget 60", "--timeout 60"]);
    check(&folder.with("quick", ""), &format!("{budget} {timeout}")).says(0, "agrees");
}

#[test]
fn a_program_that_is_quick_on_other_grids_has_hung() {
    let folder = with_filter("case $grid in *.*) part 1;; *) sleep 600;; esac");
    check(&folder, "--timeout 1.5").says(1, "Part 1 fails").says(1, "in the same way is 1x1");
}
