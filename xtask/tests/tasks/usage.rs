//! The command line itself.

use itertools::Itertools;

use crate::scratch::Scratch;

#[test]
fn every_example_in_the_help_works() {
    let scratch = Scratch::with_days(&["2024-01", "beam", "virus"]).with_templates();
    scratch.write("docs/usage.md", "");
    let help = scratch.xtask(&["--help"]).stdout;
    let examples = help.lines().filter_map(|line| line.strip_prefix("  cargo xtask "));
    let examples = examples.map(|example| example.split(' ').collect_vec()).collect_vec();
    assert!(!examples.is_empty());
    for example in &examples {
        let ran = scratch.xtask(example);
        assert!(ran.succeeded, "{example:?}: {}", ran.stderr);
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
