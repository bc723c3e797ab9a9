//! What `dist` packs.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};

use flate2::read::GzDecoder;
use itertools::Itertools;

use crate::scratch::Scratch;

#[test]
fn it_packs_the_binaries_and_the_pages_but_no_inputs_or_litter() {
    let scratch = Scratch::with_days(&["a"]);
    let pages = ["README.md", "crates/day-a/README.md", "docs/images/a.gif", "docs/usage.md"];
    let litter = ["docs/.DS_Store", "docs/images/Thumbs.db", "docs/usage.md~", "docs/.trash/a.md"];
    pages.iter().chain(&litter).for_each(|path| scratch.write(path, ""));

    let ran = scratch.xtask(&["dist"]);
    let path = ran.stdout.trim();
    let open = || tar::Archive::new(GzDecoder::new(File::open(path).unwrap()));
    let names = (open().entries().unwrap())
        .map(|entry| String::from_utf8(entry.unwrap().path_bytes().into()).unwrap())
        .collect_vec();
    let packed = names.iter().map(|name| name.split_once('/').unwrap().1).collect_vec();
    assert_eq!(packed[0], format!("day-a{EXE_SUFFIX}"));
    assert_eq!(packed[1..], pages);

    let mode = open().entries().unwrap().next().unwrap().unwrap().header().mode().unwrap();
    assert_eq!(mode, if cfg!(unix) { 0o755 } else { 0o644 });

    let first = fs::read(path).unwrap();
    scratch.xtask(&["dist"]);
    assert!(fs::read(path).unwrap() == first, "the same files make the same archive");
}

#[test]
fn it_packs_nothing_while_a_day_is_broken() {
    let scratch = Scratch::with_days(&["a"]);
    scratch.write("crates/day-a/src/main.rs", "not rust");
    let ran = scratch.xtask(&["dist"]);
    assert!(!ran.succeeded && ran.stderr.ends_with("error: a does not compile\n"));
    assert!(!scratch.path("target/dist").exists());
}
