//! What each known mistake makes of the example and the sample. A change here changes who is told
//! that they made it.

use common::Puzzle;
use day_virus::Map;

#[test]
fn each_mistake_has_its_answers() {
    let sample = include_bytes!("../../../inputs/virus/sample.txt");
    insta::assert_snapshot!(common::mistake_table::<Map>(&[Map::EXAMPLE, sample]));
}
