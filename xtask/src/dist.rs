//! `dist`: one archive with every day's binary, the README and the pages that it links to.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::workspace::Workspace;

pub fn run(workspace: &Workspace) -> Result<()> {
    let days = workspace.days(&[])?;
    let binaries = workspace.build(&days)?;
    let name = format!("grid-puzzles-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let top = Path::new(&name);

    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    let mut pages = vec![Path::new("README.md").to_owned()];
    for day in &days {
        let binary =
            binaries.get(&day.package).with_context(|| format!("{} does not compile", day.name))?;
        archive.append_path_with_name(binary, top.join(binary.file_name().unwrap_or_default()))?;
        pages.push(Path::new("crates").join(&day.package).join("README.md"));
    }
    for page in pages.iter().filter(|page| workspace.root.join(page).exists()) {
        archive.append_path_with_name(workspace.root.join(page), top.join(page))?;
    }
    archive
        .append_dir_all(top.join("docs"), workspace.root.join("docs"))
        .context("cannot pack docs")?;

    let folder = workspace.target.join("dist");
    let path = folder.join(format!("{name}.tar.gz"));
    fs::create_dir_all(folder)?;
    fs::write(&path, archive.into_inner()?.finish()?)?;
    Ok(writeln!(io::stdout(), "{}", path.display())?)
}
