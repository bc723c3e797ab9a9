//! A drawing that was pasted as a map.

use common::{Point, Puzzle};
use day_virus::Map;

#[test]
fn the_advice_for_a_drawn_carrier_works() {
    let drawing = "\n . . # .\n # .[#].\n";
    let error = Map::parse(drawing).unwrap_err().to_string();
    assert!(error.starts_with("3:5: this is a drawing") && error.contains("--start 2,1\n"));

    let mut map = Map::parse(&drawing.replace(['[', ']'], " ")).unwrap();
    map.set("start", "2,1").unwrap();
    assert_eq!(map.start().unwrap(), Point::new(2, 1));
}

#[test]
fn a_script_with_an_index_is_no_drawing() {
    let error = Map::parse("print(rows[0])").unwrap_err().to_string();
    assert!(error.starts_with("1:1: unknown character 'p'"), "{error}");
}
