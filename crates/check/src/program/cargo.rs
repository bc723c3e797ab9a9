//! Keeps Cargo from building the copy into a folder that the user's real project builds into.
//!
//! Cargo can be set to build every project in one folder. The copy would then replace the user's
//! binary there, perhaps with a grid of ours compiled in. A build folder inside the copy is left
//! alone, because scripts look for their binary in it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::listing::Listing;
use super::scratch::Scratch;

/// Each build folder's key in `cargo metadata`, and the variable that moves it.
const BUILD_FOLDERS: [(&str, &str); 2] =
    [("target_directory", "CARGO_TARGET_DIR"), ("build_directory", "CARGO_BUILD_BUILD_DIR")];

/// The Cargo manifest that is nearest above `here`, or else any in the project.
pub fn manifest(listing: &Listing, here: &Path) -> Option<PathBuf> {
    let manifests =
        listing.iter().map(|(path, _)| path).filter(|path| path.ends_with("Cargo.toml"));
    let depth_if_above = |manifest: &&PathBuf| {
        let folder = manifest.parent()?;
        here.starts_with(folder).then(|| folder.iter().count())
    };
    manifests.max_by_key(depth_if_above).cloned()
}

/// The variables that move Cargo's build folders into the copy, for those that lie outside it.
/// `cargo` is the command, with the environment that the program will have.
pub fn variables(
    mut cargo: Command,
    manifest: &Path,
    scratch: &Scratch,
) -> Vec<(&'static str, PathBuf)> {
    let mut variables = Vec::new();
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version", "1"]);
    cargo.current_dir(scratch.path_of(manifest).with_file_name(""));
    // The program may not be in Rust at all, so this must not download a toolchain.
    cargo.env("RUSTUP_AUTO_INSTALL", "0");
    let Ok(output) = cargo.stdin(Stdio::null()).output() else { return variables };
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap_or_default();

    for (key, variable) in BUILD_FOLDERS {
        let Some(folder) = metadata[key].as_str().map(Path::new) else { continue };
        if !folder.starts_with(scratch.base()) {
            variables.push((variable, scratch.path_of(folder)));
        }
    }
    variables
}
