//! The shared command line, end to end.

mod check;
mod render;

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_day-virus");
const EXAMPLE: &str = "..#\n#..\n...\n";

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
        self.run_in("", arguments, "")
    }

    fn run_in(&self, subfolder: &str, arguments: &str, stdin: impl Into<Vec<u8>>) -> Run {
        let mut command = Command::new(BINARY);
        command.current_dir(self.path(subfolder)).args(arguments.split_whitespace());
        let output = command.write_stdin(stdin).output().unwrap();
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
    fn refused(self, code: i32, words: &str) {
        assert!(
            self.code == code && self.stdout.is_empty() && self.stderr.contains(words),
            "{self:?}"
        );
    }
}

fn run(arguments: &str) -> Run {
    Folder::new().run(arguments)
}
