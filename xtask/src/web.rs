//! `web`: every day in one HTML file.
//!
//! A day's `main.rs` is the only place that says which traits the day implements. So this task
//! generates a crate, the bundle, that has each `main.rs` as a module. In those modules the name
//! `runner` is an alias of the `web` crate. The bundle is compiled to WebAssembly, and
//! `crates/web/pack` puts the result into the page.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;
use toml_writer::ToTomlValue;

use crate::cargo::{self, Output, items};
use crate::workspace::{DayCrate, Workspace};
use crate::{files, notices, signals, table};

const TARGET: &str = "wasm32-unknown-unknown";

const MANIFEST: &str = r#"
package = { name = "days", edition = "2024" }
workspace = {}
dependencies.anyhow = "*"
profile.release.codegen-units = 1
profile.release.lto = true
profile.release.overflow-checks = true
profile.release.panic = "abort"
"#;

pub fn run(workspace: &Workspace) -> Result<()> {
    ensure_buildable(workspace)?;
    Ok(writeln!(io::stdout(), "{}", table::path(&build(workspace)?))?)
}

/// Fails, and says what to install, if [`build`] lacks something that it needs.
pub fn ensure_buildable(workspace: &Workspace) -> Result<()> {
    ensure!(workspace.root.join("crates/web").is_dir(), "the workspace has no crates/web");
    ensure!(
        cargo::ask_rustc(&["--print=target-libdir", "--target", TARGET])?.is_dir(),
        "the page needs Rust's WebAssembly target; install it with\n    rustup target add {TARGET}"
    );
    Ok(())
}

/// Builds the page, and returns its path. After a failed build it tries again without the days that
/// are to blame, so one day that does not compile for WebAssembly cannot block the others.
pub fn build(Workspace { root, target, days: all }: &Workspace) -> Result<PathBuf> {
    let bundle = target.join("web-build");
    let mut days = all.iter().collect_vec();
    let build = loop {
        write_bundle(&bundle, root, &days)?;
        let build = compile(&bundle, root)?;
        if build.succeeded {
            break build;
        }
        let tried = days.len();
        days.retain(|day| !is_to_blame(day, &build));
        ensure!((1..tried).contains(&days.len()), "the page does not compile");
    };

    let page = target.join("web").join("index.html");
    let mut pack = cargo::command();
    pack.current_dir(root).args(["run", "--package=pack", "--features=tool", "--"]);
    pack.arg(bundle.join(TARGET).join("release/days.wasm"));
    pack.arg(notices::write(&build, &bundle)?).arg(&page);
    for day in &days {
        pack.arg(&day.name).arg(root.join("crates").join(&day.package).join("README.md"));
    }
    ensure!(signals::spawn_tied(&mut pack)?.wait()?.success(), "the page could not be packed");

    for DayCrate { name, .. } in all.iter().filter(|day| !days.contains(day)) {
        writeln!(io::stderr(), "warning: {name} is left out: it does not compile for {TARGET}")?;
    }
    Ok(page)
}

fn write_bundle(bundle: &Path, root: &Path, days: &[&DayCrate]) -> Result<()> {
    let crates = root.join("crates");
    let mut manifest = MANIFEST.to_owned();
    for package in days.iter().map(|day| &*day.package).chain(["common", "web"]) {
        let path = crates.join(package).to_string_lossy().to_toml_value();
        manifest += &format!("dependencies.{package}.path = {path}\n");
        // Our crates are the bundle's dependencies. Without this line, a profile that turns off
        // overflow checks for "*", meaning all dependencies, would turn them off in the days too.
        manifest += &format!("profile.release.package.{package}.overflow-checks = true\n");
    }
    files::write(&bundle.join("Cargo.toml"), manifest)?;
    // The page must use the same versions as the command line, and the packer's `wasm-bindgen`.
    files::write(&bundle.join("Cargo.lock"), files::read(&root.join("Cargo.lock"))?)?;

    // Each `main.rs` is copied, because `include!` refuses a file that opens with `//!`.
    for day in days {
        let main = files::read(&crates.join(&day.package).join("src/main.rs")).unwrap_or_default();
        let code = main + "\nuse web as runner;\npub fn list() { let _ = main(); }\n";
        files::write(&bundle.join(format!("src/{}.rs", module(day))), code)?;
    }
    let modules = days.iter().map(|day| format!("mod {};\n", module(day))).join("");
    let calls = days.iter().map(|day| format!("    {}::list();\n", module(day))).join("");
    files::write(&bundle.join("src/main.rs"), format!("{modules}\nfn main() {{\n{calls}}}\n"))
}

/// Prints the compiler's errors, but not its warnings, which would be about generated code.
fn compile(bundle: &Path, root: &Path) -> Result<Output> {
    let mut cargo = cargo::portable(root, bundle)?;
    cargo.current_dir(bundle).args(["rustc", "--release", "--keep-going", "--target", TARGET]);
    // Read as configuration, the workspace's manifest gives the bundle its `[profile]` tables. So a
    // package that opts out of overflow checks there does so on the page too.
    cargo.arg("--message-format=json").arg("--config").arg(root.join("Cargo.toml"));
    // This inlines the standard hasher, where a simulation on a `HashMap` spends its time.
    let build = Output::of(cargo.args(["--", "-Cllvm-args=--inlinehint-threshold=1000"]))?;
    for error in build.errors() {
        write!(io::stderr(), "{}", error["rendered"].as_str().unwrap_or_default())?;
    }
    Ok(build)
}

/// Whether the day's library failed to compile, or an error points into the copy of its `main.rs`.
fn is_to_blame(day: &DayCrate, build: &Output) -> bool {
    let main = format!("{}.rs", module(day));
    let mut spans = build.errors().flat_map(|error| items(&error["spans"]));
    !build.artifacts().any(|built| built["target"]["name"] == day.package.replace('-', "_"))
        || spans.any(|span| span["file_name"].as_str().is_some_and(|file| file.ends_with(&main)))
}

fn module(day: &DayCrate) -> String {
    format!("main_of_{}", day.package.replace('-', "_"))
}
