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
    let build =
        workspace::build(cargo::portable(root, &folder)?, &days.iter().collect_vec(), true)?;

    let name = format!("grid-puzzles-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    let mut add = |file: &Path, packed_as: &Path| {
        (archive.append_path_with_name(file, Path::new(&name).join(packed_as)))
            .with_context(|| format!("cannot pack {}", file.display()))
    };

    let mut documents = vec![PathBuf::from("README.md")];
    for day in days {
        let binary = build.binary(&day.package).map_err(|error| anyhow!("{} {error}", day.name))?;
        add(binary, files::name_of(binary).as_ref())?;
        documents.push(["crates", &day.package, "README.md"].iter().collect());
    }
    documents.extend(files::walk(&root.join("docs"))?.iter().map(|it| Path::new("docs").join(it)));
    for document in documents.iter().filter(|document| root.join(document).exists()) {
        add(&root.join(document), document)?;
    }
    add(&notices::write(&build, &folder)?, notices::FILE.as_ref())?;
    match web::ensure_buildable(workspace) {
        Ok(()) => add(&web::build(workspace)?, "index.html".as_ref())?,
        Err(reason) => writeln!(io::stderr(), "note: index.html is left out, because {reason}")?,
    }

    let bytes = archive.into_inner()?.finish()?;
    let path = target.join("dist").join(format!("{name}.tar.gz"));
    signals::ignore_until_exit()?;
    files::write(&path, bytes)?;
    Ok(writeln!(io::stdout(), "{}", table::path(&path))?)
}
