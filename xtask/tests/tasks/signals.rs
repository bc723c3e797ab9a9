//! A signal ends a task, and all that it started.

use std::fs;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};
use std::thread;

use rustix::process::{Pid, Signal, kill_process};

use crate::scratch::{Scratch, wait_until};

/// Signals the task alone, and none of its children.
fn send(task: &Child, signal: Signal) {
    kill_process(Pid::from_child(task), signal).unwrap();
}

/// Code that holds the pipe `alive` open until it is stopped, or the test has ended.
fn endless(scratch: &Scratch) -> String {
    let pipe = scratch.path("alive");
    format!(
        "fn main() {{
            let _alive = std::fs::File::create({pipe:?}).unwrap();
            while std::fs::exists({pipe:?}).unwrap() {{
                std::thread::sleep(std::time::Duration::from_millis(10));
            }}
        }}"
    )
}

#[test]
fn nothing_is_left_whether_a_day_cargo_or_a_benchmark_was_running() {
    for (task, file, signal) in [
        ("run-all --timeout=300", "src/main.rs", Signal::TERM),
        ("bench", "src/main.rs", Signal::KILL),
        ("bench", "benches/speed.rs", Signal::TERM),
        ("dist", "build.rs", Signal::TERM),
        ("run-all --timeout=300", "src/main.rs", Signal::HUP),
        ("watch", "src/main.rs", Signal::HUP),
        ("watch", "src/main.rs", Signal::TERM),
    ] {
        let scratch = Scratch::with_days(&["a"]);
        match file {
            "benches/speed.rs" => scratch.add_benchmark("a", &endless(&scratch)),
            _ => scratch.write(&format!("crates/day-a/{file}"), endless(&scratch)),
        }
        let pipe = scratch.path("alive");
        assert!(scratch.program("mkfifo").arg(&pipe).status().unwrap().success());
        fs::create_dir(scratch.path("tmp")).unwrap();

        let mut command = scratch.command(&task.split(' ').collect::<Vec<_>>());
        command.env("TMPDIR", scratch.path("tmp")).stdout(Stdio::null()).stderr(Stdio::null());
        let mut task = command.spawn().unwrap();
        let opening = thread::spawn(move || fs::File::open(pipe).unwrap());
        wait_until(|| opening.is_finished());

        send(&task, signal);
        assert_eq!(task.wait().unwrap().signal(), Some(signal.as_raw()));
        let closing = thread::spawn(move || opening.join().unwrap().read_to_end(&mut Vec::new()));
        wait_until(|| closing.is_finished());
        assert_eq!(scratch.list("tmp"), "");
        assert_eq!(scratch.list(""), "Cargo.lock Cargo.toml alive crates inputs target tmp");
    }
}

#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    let scratch = Scratch::with_days(&["a"]);
    let mut shell = scratch.program("sh");
    let script = r#"trap '' HUP INT TERM; exec "$0" run-all --timeout=300"#;
    shell.args(["-c", script, env!("CARGO_BIN_EXE_xtask")]);
    let mut task = scratch.start_until_solving(&mut shell);
    for signal in [Signal::HUP, Signal::INT, Signal::TERM] {
        send(&task, signal);
    }
    scratch.let_it_finish();
    assert!(task.wait().unwrap().success());
}
