//! `web`: every day in one HTML file.
//!
//! A day's `main.rs` is the only place that says what the day implements. So this makes a crate
//! out of all of them, in which `runner` stands for `web`, and compiles that to WebAssembly.

use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{CompilerMessage, Message};
use itertools::Itertools;

use crate::workspace::{DayCrate, Workspace, cargo};
use crate::{signals, table};

const TARGET: &str = "wasm32-unknown-unknown";

const MANIFEST: &str = r#"
[package]
name = "days"
edition = "2024"

[workspace]

[profile.release]
codegen-units = 1
lto = true
panic = "abort"

[dependencies]
anyhow = "*"
"#;

pub fn run(workspace: &Workspace) -> Result<()> {
    ensure_buildable(workspace)?;
    let page = build(workspace)?;
    Ok(writeln!(io::stdout(), "{}", table::printable(&page.to_string_lossy()))?)
}

/// Fails with what to install, if [`build`] would lack it.
pub fn ensure_buildable(workspace: &Workspace) -> Result<()> {
    ensure!(workspace.root.join("crates/web").is_dir(), "the workspace has no crates/web");
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let folder = rustc.args(["--print=target-libdir", "--target", TARGET]).output();
    let folder = String::from_utf8(folder.context("cannot start rustc")?.stdout)?;
    ensure!(
        Path::new(folder.trim()).is_dir(),
        "the page needs Rust's WebAssembly target; install it with\n    rustup target add {TARGET}"
    );
    Ok(())
}

/// Builds the page, and returns its path.
pub fn build(workspace: &Workspace) -> Result<PathBuf> {
    let bundle = Bundle { workspace, folder: workspace.target.join("web-build") };
    let (mut days, mut left_out) = (workspace.days(&[])?, Vec::new());
    while let Some(broken) = bundle.compile(&days)? {
        days.retain(|day| !broken.contains(&day.name));
        ensure!(!broken.is_empty() && !days.is_empty(), "the page does not compile");
        left_out.extend(broken);
    }

    let folder = workspace.target.join("web");
    fs::create_dir_all(&folder)?;
    let page = folder.join("index.html");
    let mut pack = cargo();
    pack.current_dir(&workspace.root).args(["run", "--package=pack", "--features=tool", "--"]);
    pack.arg(bundle.folder.join(TARGET).join("release/days.wasm")).arg(&page);
    for day in &days {
        pack.arg(&day.name).arg(bundle.crate_folder(&day.package).join("README.md"));
    }
    ensure!(signals::spawn_tied(&mut pack)?.wait()?.success(), "the page could not be packed");

    for name in left_out {
        writeln!(io::stderr(), "warning: {name} is left out: it does not compile for {TARGET}")?;
    }
    Ok(page)
}

/// The crate that holds the days.
struct Bundle<'a> {
    workspace: &'a Workspace,
    folder: PathBuf,
}

impl Bundle<'_> {
    /// Gives `None` if it compiles, or else the names of the days that are to blame.
    fn compile(&self, days: &[DayCrate]) -> Result<Option<Vec<String>>> {
        self.write_crate(days)?;
        let mut command = cargo();
        command.current_dir(&self.folder).stdout(Stdio::piped());
        command.args(["rustc", "--release", "--keep-going", "--message-format=json"]);
        command.args(["--target", TARGET, "--target-dir=."]);
        // Enough to inline the standard hasher, where a simulation on a `HashMap` spends its time.
        command.args(["--", "-Cllvm-args=--inlinehint-threshold=1000"]);
        let mut build = signals::spawn_tied(&mut command).context("cannot start cargo")?;

        let (mut libraries, mut faulty_files) = (Vec::new(), Vec::new());
        let messages = BufReader::new(build.stdout.take().context("cannot hear cargo")?);
        for message in Message::parse_stream(messages) {
            match message? {
                Message::CompilerArtifact(built) => libraries.push(built.target.name),
                Message::CompilerMessage(CompilerMessage { message, .. })
                    if message.level == DiagnosticLevel::Error =>
                {
                    write!(io::stderr(), "{message}")?;
                    faulty_files.extend(message.spans.into_iter().map(|span| span.file_name));
                }
                _ => {}
            }
        }
        let is_broken = |day: &&DayCrate| {
            let main = format!("{}.rs", module(day));
            !libraries.contains(&library(day)) || faulty_files.iter().any(|it| it.ends_with(&main))
        };
        let broken = days.iter().filter(is_broken).map(|day| day.name.clone()).collect();
        Ok((!build.wait()?.success()).then_some(broken))
    }

    fn write_crate(&self, days: &[DayCrate]) -> Result<()> {
        let mut manifest = MANIFEST.to_owned();
        for package in days.iter().map(|day| &*day.package).chain(["common", "web"]) {
            let path = serde_json::to_string(&self.crate_folder(package))?;
            manifest += &format!("{package}.path = {path}\n");
        }
        self.write("Cargo.toml", &manifest)?;
        // The same versions as the command line's, and as the packer's `wasm-bindgen`.
        self.write("Cargo.lock", &fs::read_to_string(self.workspace.root.join("Cargo.lock"))?)?;

        // A copy, since `include!` would refuse a file that opens with `//!`.
        for day in days {
            let main = fs::read_to_string(self.crate_folder(&day.package).join("src/main.rs"));
            let addition = "use web as runner;\npub fn list() { let _ = main(); }";
            let code = format!("{}\n{addition}\n", main.unwrap_or_default());
            self.write(&format!("src/{}.rs", module(day)), &code)?;
        }
        let modules = days.iter().map(|day| format!("mod {};\n", module(day))).join("");
        let calls = days.iter().map(|day| format!("    {}::list();\n", module(day))).join("");
        self.write("src/main.rs", &format!("{modules}\nfn main() {{\n{calls}}}\n"))
    }

    fn crate_folder(&self, package: &str) -> PathBuf {
        self.workspace.root.join("crates").join(package)
    }

    /// Leaves an unchanged file alone, since cargo goes by its time.
    fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.folder.join(name);
        if fs::read_to_string(&path).is_ok_and(|old| old == text) {
            return Ok(());
        }
        fs::create_dir_all(self.folder.join("src"))?;
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
    }
}

fn library(day: &DayCrate) -> String {
    day.package.replace('-', "_")
}

fn module(day: &DayCrate) -> String {
    format!("main_of_{}", library(day))
}
