//! The licence notices that must go with a copy of our dependencies' code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;

use crate::cargo::Output;
use crate::files::{self, name_of};

pub const FILE: &str = "NOTICES.txt";

const INTRODUCTION: &str = "This software is built with Rust's standard library (MIT OR Apache-2.0)
and with the packages below, whose licences and notices follow their names.\n";

/// A file in a package's top folder is a notice if its name contains one of these.
const NOTICE_NAMES: [&str; 5] = ["license", "licence", "copying", "copyright", "notice"];

/// Writes [`FILE`] in `folder`, with the notices of every downloaded package that `build` used, and
/// returns its path. A text that several packages share, such as the Apache licence, is given once.
pub fn write(build: &Output, folder: &Path) -> Result<PathBuf> {
    let is_local = |id: &str| id.starts_with("path+");
    let packages = (build.artifacts())
        .filter(|built| !built["package_id"].as_str().is_some_and(is_local))
        .filter_map(|built| Path::new(built["manifest_path"].as_str()?).parent());

    let mut packages_by_text = BTreeMap::<_, BTreeSet<_>>::new();
    for package in packages.unique() {
        for text in notices_in(package)? {
            packages_by_text.entry(text).or_default().insert(name_of(package));
        }
    }
    let rule = "=".repeat(80);
    let sections = (packages_by_text.iter().sorted_by_key(|&(_, names)| names))
        .map(|(text, names)| format!("\n{rule}\n{}\n{rule}\n{text}\n", names.iter().join("\n")));
    files::write(&folder.join(FILE), INTRODUCTION.to_owned() + &sections.collect::<String>())?;
    Ok(folder.join(FILE))
}

/// A package that has no notice file is described by the `license` line of its manifest.
fn notices_in(package: &Path) -> Result<Vec<String>> {
    let is_notice = |name: String| NOTICE_NAMES.iter().any(|word| name.contains(word));
    let mut texts = Vec::new();
    for path in files::list(package)? {
        if path.is_file() && is_notice(name_of(&path).to_lowercase()) {
            texts.push(String::from_utf8_lossy(&fs::read(path)?).trim_end().lines().join("\n"));
        }
    }
    if texts.is_empty() {
        let manifest = files::read(&package.join("Cargo.toml"))?;
        texts.push(manifest.lines().filter(|line| line.starts_with("license")).join("\n"));
    }
    Ok(texts)
}
