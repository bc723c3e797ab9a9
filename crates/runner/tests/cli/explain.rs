use crate::{BANNER, Folder};

#[test]
fn an_answer_is_placed_and_its_mistakes_named() {
    insta::assert_snapshot!(Folder::new().with("a.txt", "#...\n").transcript(&[
        "explain a.txt --answer 75",
        "explain a.txt --answer 25 --part 1",
        "explain a.txt --answer 75.0",
        "explain a.txt --answer 76",
        "explain a.txt --answer 75.5 --part 1",
        "explain a.txt --answer lots --part 1",
        "explain a.txt --answer lots --part 1 --json",
        "explain a.txt --answer 750,000,000 --part 1",
        "explain a.txt --answer 2 --part 1 --steps 3 --start 1,0",
        "explain a.txt --answer 25 --part 1 --json",
        "explain --example --answer 2",
        "explain a.txt --answer 1 --part 3",
    ]));
}

#[test]
fn a_verdict_for_another_question_says_so_and_gives_the_way_back() {
    insta::assert_snapshot!(Folder::new().with("a.txt", "#...\n").transcript(&[
        "explain a.txt --answer 75 --steps 8",
        "explain a.txt --answer 75 --part 1 --steps 8 --json",
        "explain a.txt --answer 75 --part 1 --steps 100",
        "explain a.txt --answer 6 --steps 8",
        "explain a.txt --answer 70 --start 1,0",
        "explain a.txt --answer 25 --part 1 --start 1,0 --json",
        "explain --example --answer 1",
        "explain --example --answer 4 --part 1 --steps 6",
    ]));
}

#[test]
fn a_day_needs_no_mistakes_numbers_or_second_part() {
    let said = Folder::for_day(BANNER).run("explain --example --answer hello").succeeded();
    assert_eq!(said.lines().next(), Some("hello is wrong for part 1 of the example."));
}

/// The toy's examples differ in grid, start and step count. On part 1's example, part 2 would count
/// hundreds of millions, and 3 would be too low for it.
#[test]
fn each_part_is_judged_on_its_own_example() {
    let said = Folder::new().run("explain --example --answer 3 --json").succeeded();
    let judged = |line| {
        let json: serde_json::Value = serde_json::from_str(line).unwrap();
        format!("part {} after {}: {}", json["part"], json["steps"], json["verdict"])
    };
    let judged: Vec<_> = said.lines().map(judged).collect();
    assert_eq!(judged, [r#"part 1 after 4: "too high""#, r#"part 2 after 3: "too high""#]);

    // `stones-counted` gives 1 for part 2 only on that part's own grid, `#.`, from its own start.
    let said = Folder::new().run("explain --example --answer 1").succeeded();
    assert!(
        said.contains("3 steps. This mistake would give it on the example:\n  stones"),
        "{said}"
    );
}
