//! `check` on this puzzle's own mistakes. `runner` tests the rest of it.

use std::process::Command;

use crate::Folder;

#[test]
fn mistakes_are_caught_on_odd_squares_and_a_right_solver_passes() {
    let folder = Folder::new()
        .with("sample.txt", include_str!("../../../../inputs/virus/sample.txt"))
        .with("even.txt", "..#.\n#...\n....\n.#..\n");
    let mut rustc = Command::new("rustc");
    rustc
        .args(["--edition=2024", "-O", "examples/faulty_virus.rs", "--out-dir"])
        .arg(folder.path(""));
    assert!(rustc.status().unwrap().success());

    assert!(folder.run("check -- ./faulty_virus {} none").succeeded().contains("agrees"));
    folder.run("check even.txt -- ./faulty_virus {} none").refused(1, "--start X,Y");
    folder.run("check even.txt --start 2,2 -- ./faulty_virus {} none").succeeded();
    for (input, mistake, failure) in [
        ("", "small-plane", "a crash"),
        ("", "swapped-axes", "rows-and-columns-swapped"),
        ("sample.txt", "swapped-axes", "rows-and-columns-swapped"),
    ] {
        let run = folder.run(&format!("check {input} -- ./faulty_virus {{}} {mistake}"));
        let (_, shrunk) = run.stdout.split_once("The smallest grid").unwrap();
        let rows: Vec<_> = shrunk.lines().filter(|line| line.starts_with(['.', '#'])).collect();
        let is_odd_square = rows.len() % 2 == 1 && rows.iter().all(|row| row.len() == rows.len());
        assert!(
            run.code == 1 && shrunk.contains(failure) && is_odd_square && rows.len() <= 5,
            "{run:?}"
        );
    }
}
