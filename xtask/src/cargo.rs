//! Runs cargo and rustc, and reads what they print.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, path};

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::signals;

/// The cargo that started this task. Spawn it with [`signals::spawn_tied`].
pub fn command() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.stdin(Stdio::null());
    cargo
}

/// A cargo command whose output, in `target`, is fit to run on other people's machines.
///
/// Its flags replace the user's own, from the environment and from cargo's configuration alike,
/// because one such as `target-cpu=native` would tie the result to this processor. They also remove
/// this machine's folders from the source paths that panic messages hold.
pub fn portable(root: &Path, target: &Path) -> Result<Command> {
    let home = match env::var_os("CARGO_HOME") {
        Some(home) => path::absolute(home)?,
        None => env::home_dir().unwrap_or_default().join(".cargo"),
    };
    let sysroot = ask_rustc(&["--print=sysroot"])?;

    let mut flags = Vec::new();
    // Where one folder is inside another, rustc uses the last that matches.
    for (folder, name) in [(root, ""), (&home, "cargo"), (&sysroot, "rust"), (target, "target")] {
        flags.push(format!("--remap-path-prefix={}={name}", dunce::simplified(folder).display()));
    }
    let mut cargo = command();
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    cargo.env("CARGO_TARGET_DIR", target);
    Ok(cargo)
}

/// The folder that rustc prints when it is given `arguments`.
pub fn ask_rustc(arguments: &[&str]) -> Result<PathBuf> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let output = rustc.args(arguments).output().context("cannot start rustc")?;
    Ok(String::from_utf8(output.stdout)?.trim().into())
}

/// Runs `cargo` and keeps its standard output. Its progress and errors go to the user.
pub fn capture(cargo: &mut Command) -> Result<std::process::Output> {
    let child = signals::spawn_tied(cargo.stdout(Stdio::piped()))?;
    Ok(child.wait_with_output()?)
}

/// What one build reported in JSON.
#[derive(Default)]
pub struct Output {
    /// Each library, binary and build script that was built or was up to date.
    pub artifacts: Vec<Artifact>,
    /// The compiler's errors, if the command had `--message-format=json`.
    pub errors: Vec<Diagnostic>,
    pub succeeded: bool,
}

#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum Message {
    CompilerArtifact(Artifact),
    CompilerMessage { message: Diagnostic },
}

#[derive(Deserialize)]
pub struct Artifact {
    pub package_id: String,
    pub manifest_path: PathBuf,
    pub target: Target,
    executable: Option<PathBuf>,
}

/// A package's library, or one of its binaries, tests or benchmarks.
#[derive(Deserialize)]
pub struct Target {
    pub name: String,
    pub kind: Vec<String>,
    #[serde(default, rename = "required-features")]
    pub required_features: Vec<String>,
}

#[derive(Deserialize)]
pub struct Diagnostic {
    level: String,
    /// As rustc would print it.
    pub rendered: String,
    pub spans: Vec<Span>,
}

#[derive(Deserialize)]
pub struct Span {
    pub file_name: PathBuf,
}

impl Output {
    pub fn of(cargo: &mut Command) -> Result<Self> {
        let captured = capture(cargo)?;
        let mut output = Self { succeeded: captured.status.success(), ..Self::default() };
        for line in captured.stdout.split(|&byte| byte == b'\n') {
            match serde_json::from_slice(line) {
                Ok(Message::CompilerArtifact(artifact)) => output.artifacts.push(artifact),
                Ok(Message::CompilerMessage { message }) if message.level == "error" => {
                    output.errors.push(message);
                }
                // A warning, another kind of message, or a macro's own print.
                _ => {}
            }
        }
        Ok(output)
    }

    /// The path of the binary called `name`.
    pub fn binary(&self, name: &str) -> Result<&Path> {
        let mut named = self.artifacts.iter().filter(|artifact| artifact.target.name == name);
        named.find_map(|artifact| artifact.executable.as_deref()).context("does not compile")
    }
}
