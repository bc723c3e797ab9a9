//! Which input is used, and files as people save them.

use crate::{EXAMPLE, Folder, run};

#[test]
fn a_pipe_comes_before_the_users_file_and_that_before_the_example() {
    assert!(run("").succeeded().starts_with("virus, on the built-in example\npart 1: 5587 "));

    let folder = Folder::new().with("inputs/virus/input.txt", "#").with("deep/down/file", "");
    let from_below = folder.run_in("deep/down", "--part 1", "");
    assert!(from_below.stderr.contains("input.txt"));
    assert_eq!(from_below.succeeded(), "5359\n");
    assert!(
        folder
            .run_in("", "", EXAMPLE)
            .succeeded()
            .starts_with("virus, on standard input\npart 1: 5587 ")
    );
    assert_eq!(folder.run_in("", "--example --part 1", "#").succeeded(), "5587\n");
}

#[test]
fn a_file_as_people_save_it_gives_the_same_answer() {
    let crlf = EXAMPLE.replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{crlf}").encode_utf16().flat_map(bytes).collect()
    };
    let files: [Vec<u8>; 8] = [
        crlf.clone().into(),
        EXAMPLE.replace('\n', "\r").into(),
        EXAMPLE.trim_end().into(),
        format!("\u{feff}{EXAMPLE}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        "\n \n  ..# \t\n  #..\n  ...\n\n".into(),
        ". . #\n# . .\n. . .\n".into(),
    ];
    for file in files {
        assert_eq!(
            Folder::new().with("a.txt", &file).run("a.txt --part 1").succeeded(),
            "5587\n",
            "{file:?}"
        );
    }
}

#[test]
fn a_bad_file_is_refused_with_its_place_and_cause() {
    let cases: [(&[u8], &str); 7] = [
        (b"", "a.txt:1:1: the input is empty"),
        (
            b"Day 22\n..#\n",
            "a.txt:1:1: unknown character 'D'; the grid may hold only . #\n    Day 22\n    ^",
        ),
        (b"..#\r\n#.\r\n...\r\n", "a.txt:2:3: this row is 2 wide"),
        (b"...\n\n...\n", "a.txt:2:1: a blank line"),
        (b"\x89PNG\r\n\x1a\n\0", "a.txt:1:1: bytes that are not text"),
        (b".\x1b[2J", "a.txt:1:2: unknown character '\\u{1b}'"),
        (b"..#\n#..\n", "--start X,Y"),
    ];
    for (file, words) in cases {
        Folder::new().with("a.txt", file).run("a.txt").refused(1, words);
    }
    run("missing.txt").refused(1, "cannot read missing.txt");
    run(".").refused(1, "cannot read .");
    run("-").refused(1, "standard input:1:1: the input is empty");
}

#[test]
#[cfg(unix)]
fn an_endless_input_is_refused() {
    run("/dev/zero").refused(1, "limit of 64 MiB");
}

#[test]
#[cfg(unix)]
fn a_file_name_cannot_drive_the_terminal() {
    let said = Folder::new().with("\x1b[2J", EXAMPLE).run("\x1b[2J").succeeded();
    assert!(said.starts_with("virus, on \\u{1b}[2J\n"));
}
