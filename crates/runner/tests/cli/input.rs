//! Which input is used, and files as people save them.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use insta::assert_snapshot;
use itertools::Itertools;

use crate::{BANNER, Folder, Ran, run};

const LAWN: &str = "..#\n##.\n";

#[test]
fn a_pipe_comes_before_the_users_file_and_that_before_the_example() {
    assert!(run("").succeeded().starts_with("toy, on the built-in example (3x2)\n"));

    let folder = Folder::new().with("inputs/toy/input.txt", ".").with("deep/down/file", "");
    let mut from_below = folder.command("--part 1");
    let from_below = Ran::of(from_below.current_dir(folder.path("deep/down")).output().unwrap());
    assert!(from_below.stderr.contains("input.txt"));
    assert_eq!(from_below.succeeded(), "100\n");
    assert!(
        folder.pipe(LAWN, "").succeeded().starts_with("toy, on standard input (3x2)\npart 1: 50 ")
    );
    assert_eq!(folder.pipe(LAWN, "--example --part 1").succeeded(), "2\n");
}

#[test]
fn only_the_report_that_names_its_input_passes_over_an_empty_pipe() {
    let folder = Folder::new().with("empty", "").with("inputs/toy/input.txt", LAWN);
    for command in ["--part 1", "--json", "show", "trace", "render -o x.png"] {
        let refusal = folder.pipe("", command).refused(1, "standard input is empty");
        folder.pipe("", &format!("{command} {}", refusal.advice("\n"))).succeeded();
        folder.pipe("", &format!("{command} inputs/toy/input.txt")).succeeded();

        let empty = File::open(folder.path("empty")).unwrap();
        Ran::of(folder.command(command).stdin(empty).output().unwrap()).refused(1, "is empty");
    }
    assert!(folder.pipe("", "").succeeded().contains("input.txt (3x2)\n"));
}

#[test]
fn a_silent_pipe_is_explained_and_still_read() {
    let folder = Folder::new();
    let mut child = folder.command("--part 1").stdin(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
    let said = lines.next().unwrap().unwrap();
    assert!(said.starts_with("waiting") && said.ends_with("add --example"), "{said}");
    child.stdin.take().unwrap().write_all(LAWN.as_bytes()).unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"50\n");

    let (silent, _writer) = std::io::pipe().unwrap();
    let advised = folder.command("--part 1 --example").stdin(silent).output().unwrap();
    assert_eq!(advised.stdout, b"2\n");
}

#[test]
fn a_file_as_people_save_it_gives_the_same_answer() {
    let crlf = LAWN.replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{crlf}").encode_utf16().flat_map(bytes).collect()
    };
    let files: [Vec<u8>; 6] = [
        crlf.clone().into(),
        LAWN.replace('\n', "\r").into(),
        LAWN.trim_end().into(),
        format!("\u{feff}{LAWN}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for file in files {
        assert_eq!(
            Folder::new().with("a.txt", &file).run("a.txt --part 1").succeeded(),
            "50\n",
            "{file:?}"
        );
    }
}

#[test]
fn a_bad_file_is_refused_with_its_place_and_cause() {
    let files: [&[u8]; 5] =
        [b"", b"Day 22\n..#\n", b"..#\r\n#.\r\n", b"\x89PNG\r\n\x1a\n\0", b".\x1b[2J"];
    assert_snapshot!(
        files.map(|file| Folder::new().with("a.txt", file).run("a.txt")).iter().join("\n")
    );
    run("missing.txt").refused(1, "cannot read missing.txt");
    run(".").refused(1, "cannot read .");
    run("-").refused(1, "standard input:1:1: the input is empty");
    Folder::for_day(BANNER).with("a.txt", " \n").run("a.txt").refused(1, "the input is empty");
}

#[test]
#[cfg(unix)]
fn an_endless_input_is_refused() {
    run("/dev/zero").refused(1, "limit of 64 MiB");
}

#[test]
#[cfg(unix)]
fn the_users_words_cannot_drive_the_terminal() {
    let folder = Folder::new().with("\x1b[2J", LAWN);
    assert!(folder.run("\x1b[2J").succeeded().starts_with("toy, on \\u{1b}[2J "));
    for arguments in
        ["a \x1b[2J", "--\x1b[2J", "--part \x07\x1b[2J", "--start \u{9b}2J", "show a \x1b]0;x\x07"]
    {
        let refusal =
            Ran::of(folder.command(arguments).env("CLICOLOR_FORCE", "1").output().unwrap());
        let said = refusal.refused(2, "error: ").stderr;
        assert!(!said.contains(|c: char| c.is_control() && c != '\n'), "{said:?}");
    }
}
