//! A temporary workspace, and ways to run a task in it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::TempDir;

const MANIFEST: &str = "[workspace]\nresolver = '3'\nmembers = ['crates/day-*']\n";

/// Compiling the stand-in days is most of these tests' time, so make the compiler do the least.
const QUICK_PROFILES: &str = "
profile.dev = { debug = false, incremental = false, codegen-units = 1, strip = true }
profile.release = { opt-level = 0, codegen-units = 1, strip = true }
";

pub struct Scratch(TempDir);

pub struct Ran {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Scratch {
    /// Each day is `fixtures/day.rs`, with an `input.txt` and one example that it gets right.
    pub fn with_days(names: &[&str]) -> Self {
        let scratch = Self(tempfile::tempdir().unwrap());
        scratch.write("Cargo.toml", format!("{QUICK_PROFILES}{MANIFEST}"));
        for name in names {
            let manifest = format!("[package]\nname = 'day-{name}'\nedition = '2024'\n");
            scratch.write(&format!("crates/day-{name}/Cargo.toml"), manifest);
            let main = include_str!("../fixtures/day.rs");
            scratch.write(&format!("crates/day-{name}/src/main.rs"), main);
            scratch.state_examples(name, &[json!({ "expected": "15" })]);
            scratch.write(&format!("inputs/{name}/input.txt"), "");
        }
        scratch
    }

    /// Sets what `examples --json` prints. Each object holds only what differs from the usual.
    pub fn state_examples(&self, day: &str, examples: &[Value]) {
        let mut lines = Vec::new();
        let mut has_failed = false;
        for (number, differences) in (1..).zip(examples) {
            let mut line = json!({
                "example": number, "text": "example\n", "options": {}, "part": 1, "steps": 15,
                "answer": "15", "expected": null, "error": null, "seconds": 0.25, "parts": 2,
            });
            line.as_object_mut().unwrap().extend(differences.as_object().unwrap().clone());
            let is_compared = line["expected"].is_string() && line["answer"].is_string();
            let is_wrong = is_compared && line["expected"] != line["answer"];
            has_failed |= is_wrong || line["error"].is_string();
            lines.push(line);
        }
        let text = format!("{}\nexit {}", lines.iter().join("\n"), u8::from(has_failed));
        self.write(&format!("crates/day-{day}/examples.jsonl"), text);
    }

    pub fn extend_manifest(&self, day: &str, lines: &str) {
        let manifest = format!("crates/day-{day}/Cargo.toml");
        self.write(&manifest, self.read(&manifest) + lines + "\n");
    }

    pub fn add_benchmark(&self, day: &str, code: &str) {
        self.extend_manifest(day, "[[bench]]\nname = 'speed'\nharness = false");
        self.write(&format!("crates/day-{day}/benches/speed.rs"), code);
    }

    /// Copies the `[profile]` tables, which end the real workspace's manifest.
    pub fn with_real_profiles(self) -> Self {
        let real = include_str!("../../../Cargo.toml");
        let profiles = &real[real.find("\n[profile").unwrap()..];
        self.write("Cargo.toml", format!("{MANIFEST}{profiles}"));
        self
    }

    /// Adds stand-in templates. `.ci/templates` checks the real ones.
    pub fn with_templates(self) -> Self {
        for kind in ["plain", "simulation"] {
            let write = |path, text| self.write(&format!("xtask/template/{kind}/{path}"), text);
            write("crate/Cargo.toml.in", "[package]\nname = 'day-__NAME__'\nedition = '2024'");
            write("crate/src/main.rs", "fn main() {} // day_NAME");
            write("inputs/example.txt", "template");
            write("next-steps.txt", "cargo run -p day-__NAME__");
        }
        self
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn list(&self, path: &str) -> String {
        let entries = self.path(path).read_dir().unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).sorted().join(" ")
    }

    /// The program runs in a subfolder, because tasks must work from any folder of the workspace.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("inputs"));
        command.env("CARGO_TARGET_DIR", self.path("target"));
        command.env("PATH", self.search_path());
        command
    }

    /// A `PATH` on which the only `aoc` is a stand-in in `bin`, so that no test can reach the site.
    fn search_path(&self) -> OsString {
        // A real `aoc` is usually beside rustup's `rustc`, so add the toolchain's own folder.
        let toolchain = Path::new(env!("CARGO")).parent().unwrap();
        let mut folders = vec![toolchain.to_owned()];
        folders.extend(env::split_paths(&env::var_os("PATH").unwrap()));
        folders.retain(|folder| which::which_in("aoc", Some(folder), "/").is_err());
        folders.insert(0, self.path("bin"));
        env::join_paths(folders).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_xtask"));
        command.args(arguments);
        command
    }

    pub fn xtask(&self, arguments: &[&str]) -> Ran {
        let output = self.command(arguments).output().unwrap();
        Ran {
            succeeded: output.status.success(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The rows of `run-all --json`.
    pub fn rows(&self, arguments: &[&str]) -> Vec<Value> {
        let json = self.xtask(&[&["run-all", "--json"], arguments].concat()).stdout;
        json.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The statuses that `run-all` gives to the file called `input`.
    pub fn statuses(&self, input: &str) -> String {
        let rows = self.rows(&[]).into_iter().filter(|row| row["input"] == input);
        rows.map(|row| row["status"].as_str().unwrap().to_owned()).join(" ")
    }

    /// Starts `command`, and returns once day `a` waits for [`Self::let_it_finish`].
    pub fn start_until_solving(&self, command: &mut Command) -> Child {
        self.write("inputs/a/input.txt", "wait");
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| self.path("inputs/a/waiting").exists());
        child
    }

    pub fn let_it_finish(&self) {
        self.write("inputs/a/go", "");
    }
}

/// The limit only keeps a broken test from hanging.
#[track_caller]
pub fn wait_until(mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < Duration::from_secs(300), "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

/// An answers file of one entry, at the part's own count.
pub fn entry(part: u32, answer: u32) -> String {
    format!("[[answers]]\npart = {part}\nanswer = {answer}\n")
}
