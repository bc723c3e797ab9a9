//! Finds the folders that Cargo builds a project in.
//!
//! Cargo can be set to build every project in one folder. The copy would then replace the user's
//! binary there, perhaps with a grid of ours compiled in, so such a folder is moved into the copy.
//! One inside the project is left alone, because scripts look for their binary in it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::listing::Listing;

/// Each build folder's key in `cargo metadata`, and the variable that moves it.
const KEYS_AND_VARIABLES: [(&str, &str); 2] =
    [("target_directory", "CARGO_TARGET_DIR"), ("build_directory", "CARGO_BUILD_BUILD_DIR")];

pub struct BuildFolder {
    pub path: PathBuf,
    /// The environment variable that moves it.
    pub variable: &'static str,
}

/// The build folders of the listed project, if it has a manifest that Cargo can read.
pub fn build_folders(listing: &Listing, here: &Path) -> Vec<BuildFolder> {
    let mut folders = Vec::new();
    let Some(manifest) = manifest(listing, here) else { return folders };

    let mut cargo = Command::new("cargo");
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version", "1"]);
    cargo.current_dir(manifest.with_file_name(""));
    // The program may not be in Rust at all, so this must not download a toolchain.
    cargo.env("RUSTUP_AUTO_INSTALL", "0");
    let Ok(output) = cargo.stdin(Stdio::null()).output() else { return folders };
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap_or_default();

    for (key, variable) in KEYS_AND_VARIABLES {
        if let Some(path) = metadata[key].as_str() {
            folders.push(BuildFolder { path: path.into(), variable });
        }
    }
    folders
}

/// The manifest that is nearest above `here`, or else any in the project.
fn manifest<'a>(listing: &'a Listing, here: &Path) -> Option<&'a PathBuf> {
    let paths = listing.iter().map(|(path, _)| path);
    let manifests = paths.filter(|path| path.ends_with("Cargo.toml"));
    let depth_if_above = |manifest: &&PathBuf| {
        let folder = manifest.parent()?;
        here.starts_with(folder).then(|| folder.iter().count())
    };
    manifests.max_by_key(depth_if_above)
}
