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

use crate::cargo::{self, Output};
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
    let page = build(workspace)?;
    Ok(writeln!(io::stdout(), "{}", table::path(&page))?)
}

/// Fails, and says what to install, if [`build`] lacks something that it needs.
pub fn ensure_buildable(workspace: &Workspace) -> Result<()> {
    ensure!(workspace.root.join("crates/web").is_dir(), "the workspace has no crates/web");
    let standard_library = cargo::ask_rustc(&["--print=target-libdir", "--target", TARGET])?;
    ensure!(
        standard_library.is_dir(),
        "the page needs Rust's WebAssembly target; install it with\n    rustup target add {TARGET}"
    );
    Ok(())
}

/// Builds the page, and returns its path. After a failed build it tries again without the days that
/// are to blame, so one day that does not compile for WebAssembly cannot block the others.
pub fn build(workspace: &Workspace) -> Result<PathBuf> {
    let bundle = workspace.target.join("web-build");
    let mut days = workspace.days.iter().collect_vec();
    let build = loop {
        write_manifest(&bundle, &workspace.root, &days)?;
        write_source(&bundle, &days)?;
        let build = compile(&bundle, &workspace.root)?;
        if build.succeeded {
            break build;
        }
        let tried = days.len();
        days.retain(|day| !is_to_blame(day, &build));
        let is_worth_a_retry = !days.is_empty() && days.len() < tried;
        ensure!(is_worth_a_retry, "the page does not compile");
    };

    let page = workspace.target.join("web").join("index.html");
    let mut pack = cargo::command();
    pack.current_dir(&workspace.root);
    pack.args(["run", "--package=pack", "--features=tool", "--"]);
    pack.arg(bundle.join(TARGET).join("release").join("days.wasm"));
    pack.arg(notices::write(&build, &bundle)?);
    pack.arg(&page);
    for day in &days {
        pack.arg(&day.name).arg(day.code.join("README.md"));
    }
    let status = signals::spawn_tied(&mut pack)?.wait()?;
    ensure!(status.success(), "the page could not be packed");

    for DayCrate { name, .. } in workspace.days.iter().filter(|day| !days.contains(day)) {
        writeln!(io::stderr(), "warning: {name} is left out: it does not compile for {TARGET}")?;
    }
    Ok(page)
}

fn write_manifest(bundle: &Path, root: &Path, days: &[&DayCrate]) -> Result<()> {
    let mut manifest = MANIFEST.to_owned();
    for day in days {
        manifest += &dependency(&day.package, &day.code);
    }
    for package in ["common", "web"] {
        manifest += &dependency(package, &root.join("crates").join(package));
    }
    files::write(&bundle.join("Cargo.toml"), manifest)?;
    // The page must use the same versions as the command line, and the packer's `wasm-bindgen`.
    let lock = files::read(&root.join("Cargo.lock"))?;
    files::write(&bundle.join("Cargo.lock"), lock)
}

/// The lines of the bundle's manifest for one of our crates. Without the second, a profile that turns
/// off overflow checks for "*", meaning all dependencies, would turn them off in the days too.
fn dependency(package: &str, folder: &Path) -> String {
    let path = folder.to_string_lossy().to_toml_value();
    format!(
        "dependencies.{package}.path = {path}\n\
         profile.release.package.{package}.overflow-checks = true\n"
    )
}

fn write_source(bundle: &Path, days: &[&DayCrate]) -> Result<()> {
    let source = bundle.join("src");
    let mut modules = String::new();
    let mut calls = String::new();
    for day in days {
        let module = module(day);
        // Each `main.rs` is copied, because `include!` refuses a file that opens with `//!`. If it
        // is missing, the module does not compile, and the day is left out.
        let mut code = files::read(&day.code.join("src").join("main.rs")).unwrap_or_default();
        code += "\nuse web as runner;\npub fn list() { let _ = main(); }\n";
        files::write(&source.join(format!("{module}.rs")), code)?;
        modules += &format!("mod {module};\n");
        calls += &format!("    {module}::list();\n");
    }
    files::write(&source.join("main.rs"), format!("{modules}\nfn main() {{\n{calls}}}\n"))
}

/// Prints the compiler's errors, but not its warnings, which would be about generated code.
fn compile(bundle: &Path, root: &Path) -> Result<Output> {
    let mut cargo = cargo::portable(root, bundle)?;
    cargo.current_dir(bundle);
    cargo.args(["rustc", "--release", "--keep-going", "--message-format=json", "--target", TARGET]);
    // Read as configuration, the workspace's manifest gives the bundle its `[profile]` tables. So a
    // package that opts out of overflow checks there does so on the page too.
    cargo.arg("--config").arg(root.join("Cargo.toml"));
    // This inlines the standard hasher, where a simulation on a `HashMap` spends its time.
    cargo.args(["--", "-Cllvm-args=--inlinehint-threshold=1000"]);

    let build = Output::of(&mut cargo)?;
    for error in &build.errors {
        write!(io::stderr(), "{}", error.rendered)?;
    }
    Ok(build)
}

/// Whether the day's library failed to compile, or an error points into the copy of its `main.rs`.
fn is_to_blame(day: &DayCrate, build: &Output) -> bool {
    let library = library(day);
    if !build.artifacts.iter().any(|artifact| artifact.target.name == library) {
        return true;
    }
    let main = format!("{}.rs", module(day));
    let mut spans = build.errors.iter().flat_map(|error| &error.spans);
    spans.any(|span| span.file_name.ends_with(&main))
}

fn library(day: &DayCrate) -> String {
    day.package.replace('-', "_")
}

fn module(day: &DayCrate) -> String {
    format!("main_of_{}", library(day))
}
