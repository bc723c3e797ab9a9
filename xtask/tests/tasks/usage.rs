//! The command line itself.

use crate::scratch::Scratch;

#[cfg(unix)]
#[test]
fn every_example_in_the_help_works() {
    let scratch = Scratch::with_days(&["2024-06"]).with_templates().with_aoc();
    scratch.set_reply(crate::aoc::RIGHT);
    scratch.write("inputs/2024-06/input.txt", "both parts");
    scratch.write("docs/usage.md", "");
    // The examples make a day and then run it, so this template gives one that runs.
    let day = include_str!("../fixtures/day.rs");
    scratch.write("xtask/template/simulation/crate/src/main.rs", day);
    let examples = scratch.read("crates/day-2024-06/examples.jsonl");
    scratch.write("xtask/template/simulation/crate/examples.jsonl", examples);

    let help = scratch.xtask(&["--help"]).stdout;
    let examples: Vec<_> =
        help.lines().filter_map(|line| line.strip_prefix("  cargo xtask ")).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let mut arguments: Vec<_> = example.split(' ').collect();
        match arguments[0] {
            "watch" => {
                crate::watch::Watch::start(&scratch, &arguments).next_round();
                continue;
            }
            // Nobody is there to confirm.
            "submit" => arguments.push("--yes"),
            _ => {}
        }
        let ran = scratch.xtask(&arguments);
        assert!(ran.succeeded, "{example}: {}", ran.stderr);
    }
}

#[test]
fn errors_spell_out_the_control_characters_in_an_argument() {
    let scratch = Scratch::with_days(&["a"]);
    let (word, flag) = ("\x1b]0;x\x07\u{9b}", "--\x1b]0;x\x07\u{9b}");
    let cases: [&[&str]; 5] = [
        &[word],
        &["new", word],
        &["dist", flag],
        &["run-all", "--timeout", word],
        &["bench", word],
    ];
    for arguments in cases {
        // Without a terminal or this, clap would strip the codes itself.
        let output = scratch.command(arguments).env("CLICOLOR_FORCE", "1").output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.contains(r"\u{1b}]0;x\u{7}\u{9b}"), "{said:?}");
        assert!(!said.contains("\x1b]") && !said.contains(['\x07', '\u{9b}']), "{said:?}");
    }
}
