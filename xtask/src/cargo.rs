//! Runs cargo and rustc, and reads what they print.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, path};

use anyhow::{Context, Result};
use serde_json::Value;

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
    let default_home = env::home_dir().unwrap_or_default().join(".cargo");
    let home = path::absolute(env::var_os("CARGO_HOME").map_or(default_home, PathBuf::from))?;
    let sysroot = ask_rustc(&["--print=sysroot"])?;
    // Where one folder is inside another, rustc uses the last that matches.
    let flags = [(root, ""), (&home, "cargo"), (&sysroot, "rust"), (target, "target")]
        .map(|(folder, name)| format!("--remap-path-prefix={}={name}", folder.display()));
    let mut cargo = command();
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).env("CARGO_TARGET_DIR", target);
    Ok(cargo)
}

/// The folder that rustc prints when it is given `arguments`.
pub fn ask_rustc(arguments: &[&str]) -> Result<PathBuf> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let output = rustc.args(arguments).output().context("cannot start rustc")?;
    Ok(String::from_utf8(output.stdout)?.trim().into())
}

/// The JSON lines that one cargo command printed.
#[derive(Default)]
pub struct Output {
    pub messages: Vec<Value>,
    pub succeeded: bool,
}

impl Output {
    /// Runs `cargo`, whose progress and errors go to the user.
    pub fn of(cargo: &mut Command) -> Result<Self> {
        let output = signals::spawn_tied(cargo.stdout(Stdio::piped()))?.wait_with_output()?;
        let messages = output.stdout.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice);
        Ok(Self { messages: messages.collect(), succeeded: output.status.success() })
    }

    /// One message for each library, binary and build script that was built or was up to date.
    pub fn artifacts(&self) -> impl Iterator<Item = &Value> {
        self.messages.iter().filter(|message| message["reason"] == "compiler-artifact")
    }

    /// The compiler's errors, if the command had `--message-format=json`.
    pub fn errors(&self) -> impl Iterator<Item = &Value> {
        self.messages.iter().map(|line| &line["message"]).filter(|it| it["level"] == "error")
    }

    /// The path of the binary called `name`.
    pub fn binary(&self, name: &str) -> Result<&Path> {
        let mut named = self.artifacts().filter(|built| built["target"]["name"] == name);
        let path = named.find_map(|built| built["executable"].as_str());
        path.map(Path::new).context("does not compile")
    }
}

/// The items of a JSON array; or none, if `value` is anything else.
pub fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
