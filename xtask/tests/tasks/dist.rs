//! What `dist` packs.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io::Read;

use flate2::read::GzDecoder;

use crate::scratch::Scratch;

#[test]
fn it_packs_the_binaries_and_the_pages_but_no_inputs_or_litter() {
    let scratch = Scratch::with_days(&["a"]);
    let pages = ["README.md", "crates/day-a/README.md", "docs/images/a.gif", "docs/usage.md"];
    let litter = ["docs/.DS_Store", "docs/images/Thumbs.db", "docs/usage.md~", "docs/.trash/a.md"];
    for path in pages.iter().chain(&litter) {
        scratch.write(path, "");
    }

    let ran = scratch.xtask(&["dist"]);
    let path = ran.stdout.trim();
    let open = || tar::Archive::new(GzDecoder::new(File::open(path).unwrap()));
    let mut packed = Vec::new();
    for entry in open().entries().unwrap() {
        let name = String::from_utf8(entry.unwrap().path_bytes().into()).unwrap();
        let (_top_folder, rest) = name.split_once('/').unwrap();
        packed.push(rest.to_owned());
    }
    assert_eq!(packed[0], format!("day-a{EXE_SUFFIX}"));
    assert_eq!(packed[1..], [&pages[..], &["NOTICES.txt"]].concat());

    let mode = open().entries().unwrap().next().unwrap().unwrap().header().mode().unwrap();
    assert_eq!(mode, if cfg!(unix) { 0o755 } else { 0o644 });

    let first = fs::read(path).unwrap();
    scratch.xtask(&["dist"]);
    assert!(fs::read(path).unwrap() == first, "the same files make the same archive");
}

#[test]
fn the_archive_has_its_dependencies_notices_but_not_the_builders_paths_or_flags() {
    let scratch = Scratch::with_days(&["a"]);
    scratch.write("docs/usage.md", "");
    scratch.write("crates/day-a/LICENSE", "our own licence");
    scratch.write("crates/day-a/src/main.rs", r#"fn main() { print!("{}", helper::FILE) }"#);
    scratch.extend_manifest("a", "[dependencies]\nhelper = '1'");

    // A vendored package stands in for a downloaded one. It refuses the user's own flags.
    let write = |file, text| scratch.write(&format!("home/vendor/helper-1.0.0/{file}"), text);
    write("Cargo.toml", "[package]\nname = 'helper'\nversion = '1.0.0'\nedition = '2024'");
    write(".cargo-checksum.json", r#"{"files":{}}"#);
    write("LICENSE-MIT", "Keep this notice.");
    write("src/lib.rs", "#[cfg(not(users_flag))] pub const FILE: &str = file!();");
    let config = "source.crates-io.replace-with = 'vendor'
        source.vendor.directory = 'home/vendor'
        build.rustflags = ['--cfg=users_flag']";
    scratch.write("home/config.toml", config);

    let mut dist = scratch.command(&["dist"]);
    dist.env("CARGO_HOME", scratch.path("home")).env("RUSTFLAGS", "--cfg=users_flag");
    let output = dist.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let mut bytes = Vec::new();
    let archive = File::open(String::from_utf8(output.stdout).unwrap().trim()).unwrap();
    GzDecoder::new(archive).read_to_end(&mut bytes).unwrap();
    let text = String::from_utf8_lossy(&bytes).replace('\\', "/");
    assert!(text.contains("cargo/vendor/helper-1.0.0/src/lib.rs"));
    assert!(!text.contains(scratch.path("").file_name().unwrap().to_str().unwrap()));
    assert!(text.contains("\nhelper-1.0.0\n") && text.contains("Keep this notice."));
    assert!(!text.contains("our own licence"));
    for of_std in ["The Rust Project Developers", "UNICODE LICENSE V3", "Unicode, Inc."] {
        assert!(text.contains(of_std), "{of_std}");
    }
}

#[test]
fn it_packs_nothing_while_a_day_is_broken() {
    let scratch = Scratch::with_days(&["a"]);
    scratch.write("crates/day-a/src/main.rs", "not rust");
    let ran = scratch.xtask(&["dist"]);
    assert!(!ran.succeeded && ran.stderr.ends_with("error: a does not compile\n"));
    assert!(!scratch.path("target/dist").exists());
}
