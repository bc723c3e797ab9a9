//! `dist`: one archive with every day's binary, the web page, the docs and the licence notices.

use std::env::consts::{ARCH, OS};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use flate2::Compression;
use flate2::write::GzEncoder;
use itertools::Itertools;

use crate::workspace::{self, Workspace};
use crate::{cargo, files, notices, signals, table, web};

pub fn run(workspace: &Workspace) -> Result<()> {
    let Workspace { root, target, days } = workspace;
    // These flags differ from the user's, so sharing `target/release` would rebuild it each time.
    let folder = target.join("dist-build");
    let cargo = cargo::portable(root, &folder)?;
    let build = workspace::build(cargo, &days.iter().collect_vec(), true)?;

    let name = format!("grid-puzzles-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let mut archive = Archive::new(&name);
    for day in days {
        let binary = build.binary(&day.package).map_err(|error| anyhow!("{} {error}", day.name))?;
        archive.add(binary, files::name_of(binary))?;
    }
    for document in documents(workspace)? {
        archive.add(&root.join(&document), &document)?;
    }
    archive.add(&notices::write(&build, &folder)?, notices::FILE)?;
    match web::ensure_buildable(workspace) {
        Ok(()) => archive.add(&web::build(workspace)?, "index.html")?,
        Err(reason) => writeln!(io::stderr(), "note: index.html is left out, because {reason}")?,
    }
    let bytes = archive.finish()?;

    let path = target.join("dist").join(format!("{name}.tar.gz"));
    signals::ignore_until_exit()?;
    files::write(&path, bytes)?;
    Ok(writeln!(io::stdout(), "{}", table::path(&path))?)
}

/// The READMEs and all of `docs`, as paths from the workspace's root.
fn documents(workspace: &Workspace) -> Result<Vec<PathBuf>> {
    let mut documents = vec![PathBuf::from("README.md")];
    for day in &workspace.days {
        documents.push(Path::new("crates").join(&day.package).join("README.md"));
    }
    for file in files::walk(&workspace.root.join("docs"))? {
        documents.push(Path::new("docs").join(file));
    }
    documents.retain(|document| workspace.root.join(document).exists());
    Ok(documents)
}

/// A `.tar.gz` in memory, with all its files in one folder. The same files give the same bytes.
struct Archive {
    folder: PathBuf,
    builder: tar::Builder<GzEncoder<Vec<u8>>>,
}

impl Archive {
    fn new(folder: &str) -> Self {
        let mut builder = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
        builder.mode(tar::HeaderMode::Deterministic);
        Self { folder: folder.into(), builder }
    }

    fn add(&mut self, file: &Path, packed_as: impl AsRef<Path>) -> Result<()> {
        let added = self.builder.append_path_with_name(file, self.folder.join(packed_as));
        added.with_context(|| format!("cannot pack {}", file.display()))
    }

    fn finish(self) -> io::Result<Vec<u8>> {
        self.builder.into_inner()?.finish()
    }
}
