//! `new`, on stand-in templates.

use crate::scratch::Scratch;

#[test]
fn it_fills_in_the_name_and_keeps_the_users_files() {
    let scratch = Scratch::with_days(&["taken"]).with_templates();
    scratch.write("inputs/2024-06/example.txt", "my example");
    scratch.write("inputs/2024-06/input.txt", "my input");
    let ran = scratch.xtask(&["new", "2024-06"]);
    assert!(ran.succeeded);
    let expected = "Kept your inputs/2024-06/example.txt.\ncargo run -p day-2024-06";
    assert!(ran.stdout.starts_with(expected), "{}", ran.stdout);
    assert_eq!(scratch.read("crates/day-2024-06/src/main.rs"), "fn main() {} // day_2024_06");
    assert_eq!(scratch.read("inputs/2024-06/example.txt"), "my example");
    assert_eq!(scratch.read("inputs/2024-06/input.txt"), "my input");
}

#[test]
fn only_a_name_that_is_an_advent_date_gets_the_sites_commands() {
    let scratch = Scratch::with_days(&["taken"]).with_templates();
    for name in ["2024-06", "2024-6-guard"] {
        let printed = scratch.xtask(&["new", name]).stdout;
        assert!(printed.contains(&format!("cargo xtask new {name} --download\n")), "{printed}");
        assert!(printed.contains(&format!("cargo xtask submit {name}\n")), "{printed}");
    }
    for name in ["guard", "2024", "2024-26", "24-06", "x-2024-06"] {
        assert_eq!(scratch.xtask(&["new", name]).stdout, format!("cargo run -p day-{name}"));
    }
}

#[test]
fn it_changes_nothing_when_it_refuses_or_fails() {
    let scratch = Scratch::with_days(&["taken"]).with_templates();
    scratch.write("inputs/blocked", "a file where the folder would go");
    for name in ["taken", "blocked", "", "../up", "Caps", "a b", "a_b", "a--b"] {
        assert!(!scratch.xtask(&["new", name]).succeeded, "{name}");
    }
    assert_eq!(scratch.list(""), "Cargo.toml crates inputs xtask");
    assert_eq!(scratch.list("crates"), "day-taken");
    assert_eq!(scratch.list("inputs"), "blocked taken");
}

#[test]
fn a_refused_name_is_taken_once_it_is_changed_as_advised() {
    let scratch = Scratch::with_days(&["taken"]).with_templates();
    for (refused, advice, changed) in [
        ("Red_Fox2", "use lowercase letters and digits, in words joined by -", "red-fox2"),
        ("day-x", "leave out `day-`", "x"),
        (&"x".repeat(27), "use at most 26 characters", &"x".repeat(26)),
    ] {
        let ran = scratch.xtask(&["new", refused]);
        assert!(!ran.succeeded && ran.stderr.contains(advice), "{}", ran.stderr);
        assert!(scratch.xtask(&["new", changed]).succeeded);
    }
}

#[test]
fn litter_in_a_template_is_not_copied() {
    let scratch = Scratch::with_days(&["taken"]).with_templates();
    for path in ["crate/.DS_Store", "crate/src/._main.rs", "crate/src/main.rs~", "inputs/Thumbs.db"]
    {
        scratch.write(&format!("xtask/template/plain/{path}"), b"\xff\0");
    }
    assert!(scratch.xtask(&["new", "a"]).succeeded);
    assert_eq!(scratch.list("crates/day-a"), "Cargo.toml src");
    assert_eq!(scratch.list("crates/day-a/src"), "main.rs");
    assert_eq!(scratch.list("inputs/a"), "example.txt");
}
