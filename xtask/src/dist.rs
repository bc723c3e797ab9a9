//! `dist`: one archive with every day's binary, the web page, the README and its pages.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::workspace::Workspace;
use crate::{files, signals, table, web};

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
    pages.retain(|page| workspace.root.join(page).exists());
    let docs = Path::new("docs");
    pages.extend(files::walk(&workspace.root.join(docs))?.iter().map(|page| docs.join(page)));
    for page in &pages {
        archive
            .append_path_with_name(workspace.root.join(page), top.join(page))
            .with_context(|| format!("cannot pack {}", page.display()))?;
    }
    match web::ensure_buildable(workspace) {
        Ok(()) => archive.append_path_with_name(web::build(workspace)?, top.join("index.html"))?,
        Err(lack) => writeln!(io::stderr(), "note: index.html is left out, because {lack}")?,
    }

    let bytes = archive.into_inner()?.finish()?;
    let folder = workspace.target.join("dist");
    let path = folder.join(format!("{name}.tar.gz"));
    fs::create_dir_all(folder)?;
    signals::deferred(|| Ok(fs::write(&path, bytes)?))?;
    Ok(writeln!(io::stdout(), "{}", table::printable(&path.to_string_lossy()))?)
}
