//! The grid parser: files as people save them, bad files, and any bytes at all.

use common::{Grid, MAX_CELLS, ParseError, Rng, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cell {
    Floor,
    Wall,
    Slope,
}

impl Tile for Cell {
    const GLYPHS: &[(char, Self)] =
        &[('.', Self::Floor), ('#', Self::Wall), ('\\', Self::Slope), ('X', Self::Wall)];
}

fn parse(text: &str) -> Result<Grid<Cell>, ParseError> {
    text.parse()
}

#[track_caller]
fn check_refused(text: &str, line: usize, column: usize, cause: &str) {
    let error = parse(text).unwrap_err();
    assert_eq!((error.line, error.column), (line, column), "{error}");
    assert!(error.cause.contains(cause), "{error}");
}

#[test]
fn every_way_of_saving_gives_the_same_grid() {
    for text in [
        "..#\n#..",
        "..#\r\n#..\r\n",
        "..#\r#..\r",
        "\n \n..#\n#..\n\n\t\n ",
        "    ..#\n\t#..\n",
        "..#\n\u{a0}\u{a0}#..\n",
        "..# \t\n#..  ",
        ". . #\n# . . \n",
        ".\t.\t#\n#\t.\t.\n",
        "..X\nX..\n",
    ] {
        assert_eq!(parse(text).unwrap().to_string(), "..#\n#..\n", "{text:?}");
    }
}

#[test]
fn an_unknown_character_is_named_with_those_allowed() {
    let error = parse("...\n.x.\n").unwrap_err().to_string();
    assert_eq!(error, "2:2: unknown character 'x'; the grid may hold only . # \\\n    .x.\n     ^");
    check_refused("Day 22\n..", 1, 1, "'D'");
    check_refused("....\n#…", 2, 2, "U+2026");
    check_refused("..\r\n..\r. x", 3, 3, "'x'");
    check_refused(".\0.\0", 1, 2, "not text");
}

#[test]
fn a_row_of_another_width_is_refused_where_it_differs() {
    check_refused("...\n.#\n...", 2, 3, "2 wide, but the first row is 3");
    check_refused(". .\n. . #", 2, 5, "3 wide");
}

#[test]
fn only_doubled_backslashes_earn_the_hint() {
    check_refused("...\n.\\\\.", 2, 4, "string literal");
    check_refused(".\\\\.\n...", 2, 4, "string literal");
    assert!(!parse("...\n.\\..").unwrap_err().cause.contains("literal"));
}

#[test]
fn a_gap_that_may_be_a_lost_cell_is_refused() {
    check_refused(".. #\n.. #", 1, 3, "uneven");
    check_refused("#  #\n#  #", 1, 2, "uneven");
    check_refused(". ##", 1, 4, "uneven");
    check_refused("..\n \n..", 2, 1, "blank line");
}

#[test]
fn an_input_without_cells_is_empty() {
    check_refused("", 1, 1, "empty");
    check_refused(" \r\n\n", 1, 1, "empty");
}

#[test]
fn the_cell_limit_holds_in_any_aspect() {
    let row = ".".repeat(MAX_CELLS);
    assert_eq!(parse(&row).unwrap().size(), Size::new(MAX_CELLS, 1));
    check_refused(&(row + "."), 1, 1, "limit");
    check_refused(&(".".repeat(4096) + "\n").repeat(4097), 4097, 1, "limit");
}

#[test]
fn a_long_line_is_clipped_round_the_caret() {
    let error = parse(&format!("{0}x{0}", ".".repeat(500))).unwrap_err().to_string();
    let lines: Vec<_> = error.lines().collect();
    assert!(lines[1].chars().count() <= 80);
    assert_eq!(lines[1].chars().position(|c| c == 'x'), lines[2].find('^'));
}

#[test]
fn any_bytes_parse_or_give_a_located_printable_error() {
    let mut rng = Rng::new(1);
    let mut parsed = 0;
    for _ in 0..50_000 {
        let noise = rng.pick(&[0, 5, 100]);
        let bytes: Vec<u8> =
            (0..rng.below(14))
                .map(|_| {
                    if rng.percent(noise) {
                        rng.below(256) as u8
                    } else {
                        rng.pick(b"..#\\ \t\n\r")
                    }
                })
                .collect();
        let text = String::from_utf8_lossy(&bytes);
        match parse(&text) {
            Ok(grid) => {
                let cells = text.chars().filter(|c| !c.is_whitespace()).count();
                assert_eq!(grid.size().area(), cells, "{text:?}");
                parsed += 1;
            }
            Err(error) => {
                let unix = text.replace("\r\n", "\n");
                let line = unix.split(['\n', '\r']).nth(error.line - 1).unwrap();
                assert!((1..=line.chars().count() + 1).contains(&error.column), "{text:?}");
                assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
            }
        }
    }
    assert!(parsed > 1000);
}
