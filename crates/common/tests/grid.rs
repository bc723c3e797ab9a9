//! The grid parser: files as people save them, and bad files.

use common::{Grid, MAX_CELLS, ParseError, Point, Size, Tile, parse};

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
    text.parse().map_err(located)
}

fn located(error: anyhow::Error) -> ParseError {
    error.downcast().unwrap()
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
fn a_large_grid_is_read_whole_and_checked_throughout() {
    let rows: String =
        (0..400).map(|y| format!("{}#{}\n", ".".repeat(y), ".".repeat(399 - y))).collect();
    assert_eq!(parse(&rows).unwrap().to_string(), rows);
    check_refused(&rows.replacen('#', "x", 1), 1, 1, "'x'");
    check_refused(&rows.replace("#\n", "x\n"), 400, 400, "'x'");
}

#[test]
fn a_long_line_is_clipped_round_the_caret() {
    let error = parse(&format!("{0}x{0}", ".".repeat(500))).unwrap_err().to_string();
    let lines: Vec<_> = error.lines().collect();
    assert!(lines[1].chars().count() <= 80);
    assert_eq!(lines[1].chars().position(|c| c == 'x'), lines[2].find('^'));
}

fn reprinted(text: &str) -> Result<String, ParseError> {
    Ok(text.parse::<Grid<char>>().map_err(located)?.to_string())
}

#[test]
fn a_grid_of_characters_prints_back_the_same() {
    for text in ["ab\ncd\n", "a b\nc d\n", " a\nbc\n", "ab\nc \n", "   \n a \n   \n", "┌┐\n└┘\n"]
    {
        assert_eq!(reprinted(text).unwrap(), text);
    }
}

#[test]
fn trimmed_rows_are_filled_where_spaces_are_cells() {
    for text in [" +-\n\n |", "\n \n +-\r\n   \r\n\u{a0}|\r\n\n \n"] {
        assert_eq!(reprinted(text).unwrap(), " +-\n   \n | \n", "{text:?}");
    }
    assert_eq!(reprinted("a b\n\tb").unwrap_err().line, 2);
}

#[test]
fn stray_blanks_neither_become_cells_nor_hide_a_short_row() {
    for text in [" \nab \ncd\t\n \n", "    ab\n    cd\n", "\tab\n\tcd"] {
        assert_eq!(reprinted(text).unwrap(), "ab\ncd\n", "{text:?}");
    }
    for text in ["abc\nde\nfgh", "  abc\n  de", "abc \nde\nfgh\n \n", "abc\n\nfgh"] {
        assert_eq!(reprinted(text).unwrap_err().line, 2, "{text:?}");
    }
}

#[test]
fn a_space_can_be_a_tile() {
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Track(bool);

    impl Tile for Track {
        const GLYPHS: &[(char, Self)] = &[(' ', Self(false)), ('#', Self(true))];
    }

    assert_eq!("#\n# #".parse::<Grid<Track>>().unwrap().to_string(), "#  \n# #\n");
    let error = located(" #\n#x".parse::<Grid<Track>>().unwrap_err());
    assert_eq!((error.line, error.column), (2, 2));
    assert!(error.cause.ends_with("only spaces #"), "{error}");
}

#[test]
fn filling_rows_cannot_pass_the_cell_limit() {
    let error = reprinted(&format!(" {}{}", "#".repeat(99_999), "\n#".repeat(99_999))).unwrap_err();
    assert!(error.line == 168 && error.cause.contains("limit"), "{error}");
}

#[test]
fn a_closure_that_refuses_spaces_has_them_as_layout() {
    let digits = parse::grid("  1 2\n  3 4\n", |c| c.to_digit(10)).unwrap();
    assert_eq!((digits.size(), digits[Point::new(0, 1)]), (Size::square(2), 3));
}
