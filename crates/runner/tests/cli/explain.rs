use crate::{BANNER, Folder};

#[test]
fn an_answer_is_placed_and_its_mistakes_named() {
    insta::assert_snapshot!(Folder::new().with("a.txt", "#...\n").transcript(&[
        "explain a.txt --answer 75",
        "explain a.txt --answer 25 --part 1",
        "explain a.txt --answer 76",
        "explain a.txt --answer 750,000,000 --part 1",
        "explain a.txt --answer 2 --part 1 --steps 3 --start 1,0",
        "explain a.txt --answer 25 --part 1 --json",
        "explain --example --answer 2",
        "explain a.txt --answer 1 --part 3",
    ]));
}

#[test]
fn a_day_needs_no_mistakes_numbers_or_second_part() {
    let said = Folder::for_day(BANNER).run("explain --example --answer hello").succeeded();
    assert_eq!(said, "hello is wrong for part 1.\n");
}
