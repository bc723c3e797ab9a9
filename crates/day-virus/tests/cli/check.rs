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

    let check = |flags, mistake| {
        folder.run(&format!("check --grids 40 {flags} -- ./faulty_virus {{}} {mistake}"))
    };
    assert!(check("", "none").succeeded().contains("agrees"));
    check("even.txt", "none").refused(1, "--start X,Y");
    check("even.txt --start 2,2", "none").succeeded();
    for (input, mistake, cause) in [
        ("", "small-plane", "plane-too-small"),
        ("", "swapped-axes", "rows-and-columns-swapped"),
        ("sample.txt", "swapped-axes", "rows-and-columns-swapped"),
    ] {
        let run = check(input, mistake);
        let rows: Vec<_> = run.stdout.lines().filter(|line| line.starts_with(['.', '#'])).collect();
        let is_odd_square = rows.len() % 2 == 1 && rows.iter().all(|row| row.len() == rows.len());
        assert!(run.code == 1 && run.stdout.contains(cause), "{run:?}");
        assert!(is_odd_square && rows.len() <= 5, "{run:?}");
    }
}
