//! What only this day's binary does. The shared commands are tested in `runner`.

mod check;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_day-virus");

/// An empty folder to run in.
struct Folder(TempDir);

#[derive(Debug)]
struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    fn run(&self, arguments: &str) -> Run {
        let mut command = Command::new(BINARY);
        let output =
            command.current_dir(self.path("")).args(arguments.split_whitespace()).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: output.status.code().unwrap(), stdout, stderr }
    }
}

impl Run {
    #[track_caller]
    fn succeeded(self) -> String {
        assert_eq!(self.code, 0, "{self:?}");
        self.stdout
    }

    #[track_caller]
    fn refused(self, code: i32, words: &str) -> String {
        assert!(
            self.code == code && self.stdout.is_empty() && self.stderr.contains(words),
            "{self:?}"
        );
        self.stderr
    }
}

fn run(arguments: &str) -> Run {
    Folder::new().run(arguments)
}

#[test]
fn part_1_takes_the_largest_count_and_part_2_says_its_limit() {
    assert_eq!(run("--example --part 1 --steps 1e18").succeeded(), "557692307692307704\n");
    run("--example --part 2 --steps 1e18").refused(1, "at most 100,000,000,000 steps");
}

#[test]
fn start_gives_an_even_map_its_centre_in_every_command() {
    let folder = Folder::new().with("a.txt", "..#\n#..\n");
    for command in ["", "show", "trace", "render -o a.png"] {
        folder.run(&format!("{command} a.txt")).refused(1, "--start X,Y");
        folder.run(&format!("{command} a.txt --start 1,1")).succeeded();
    }
    assert_eq!(folder.run("a.txt --part 1 --start 1,1").succeeded(), "5587\n");
    folder.run("a.txt --start 1,2").refused(2, "not on this 3x2 map");
}

#[test]
fn the_sample_is_what_generate_prints() {
    assert_eq!(run("generate").succeeded(), include_str!("../../../../inputs/virus/sample.txt"));
    run("generate --size 4").refused(2, "both sides must be odd");
}

#[test]
fn the_advised_stride_allows_for_a_world_that_grows() {
    let render = "render --example --steps 1e5 -o v.gif --every";
    let refusal = run(&format!("{render} 1")).refused(2, "frames pass the limit");
    let stride = refusal.split("--every ").nth(1).unwrap().split(' ').next().unwrap();
    // Drawing that many frames would take long, so this tries the next stride down.
    run(&format!("{render} {}", stride.parse::<u64>().unwrap() - 1))
        .refused(2, &format!("--every {stride} "));
}

#[test]
fn the_longest_real_run_is_small_enough_to_share() {
    let folder = Folder::new();
    folder.run("render --example --part 2 -o x.gif").succeeded();
    assert!(fs::metadata(folder.path("x.gif")).unwrap().len() < 5 << 20);
}
