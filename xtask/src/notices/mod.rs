//! The licence notices that must go with a copy of our dependencies' code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::cargo::Output;
use crate::files::{self, name_of};

pub const FILE: &str = "NOTICES.txt";

const INTRODUCTION: &str =
    "This software is built with the code below, whose licences and notices follow their names.\n";

/// From `share/doc/rust` in a toolchain. It is kept here because not every toolchain has that folder.
const STD_NOTICES: &str = include_str!("std.txt");

/// A file in a package's top folder is a notice if its name contains one of these.
const NOTICE_NAMES: [&str; 5] = ["license", "licence", "copying", "copyright", "notice"];

/// Writes [`FILE`] in `folder`, with the notices of the standard library and of every downloaded
/// package that `build` used, and returns its path. A text that several packages share, such as the
/// Apache licence, is given once.
pub fn write(build: &Output, folder: &Path) -> Result<PathBuf> {
    let mut packages_by_text = BTreeMap::<String, BTreeSet<String>>::new();
    for package in downloaded_packages(build)? {
        for text in notices_in(package)? {
            packages_by_text.entry(text).or_default().insert(name_of(package));
        }
    }

    let mut notices = INTRODUCTION.to_owned();
    notices += &section("Rust's standard library", STD_NOTICES.trim_end());
    for (text, packages) in packages_by_text.iter().sorted_by_key(|&(_, packages)| packages) {
        notices += &section(&packages.iter().join("\n"), text);
    }
    let path = folder.join(FILE);
    files::write(&path, notices)?;
    Ok(path)
}

fn section(heading: &str, text: &str) -> String {
    let rule = "=".repeat(80);
    format!("\n{rule}\n{heading}\n{rule}\n{text}\n")
}

/// The folder of each package in `build` that is not one of ours.
fn downloaded_packages(build: &Output) -> Result<BTreeSet<&Path>> {
    let mut folders = BTreeSet::new();
    for artifact in &build.artifacts {
        let is_local = artifact.package_id.starts_with("path+");
        if !is_local {
            folders.insert(artifact.manifest_path.parent().context("a package has no folder")?);
        }
    }
    Ok(folders)
}

/// A package that has no notice file is described by the `license` line of its manifest.
fn notices_in(package: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for path in files::list(package)? {
        if is_notice(&path) {
            let bytes = fs::read(path)?;
            // With one kind of line ending, copies of the same text compare equal.
            texts.push(String::from_utf8_lossy(&bytes).trim_end().lines().join("\n"));
        }
    }
    if texts.is_empty() {
        let manifest = files::read(&package.join("Cargo.toml"))?;
        texts.push(manifest.lines().filter(|line| line.starts_with("license")).join("\n"));
    }
    Ok(texts)
}

fn is_notice(path: &Path) -> bool {
    let name = name_of(path).to_lowercase();
    path.is_file() && NOTICE_NAMES.iter().any(|word| name.contains(word))
}
