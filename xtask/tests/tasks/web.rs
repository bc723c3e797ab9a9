//! What `web` and `dist` say without the WebAssembly target. `.ci/web` builds the real page.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::scratch::Scratch;

#[test]
fn a_missing_target_stops_web_but_not_dist_and_both_say_what_to_install() {
    let scratch = Scratch::with_days(&["a"]);
    scratch.write("docs/usage.md", "");
    scratch.write("crates/web/README.md", "");
    let rustc_without_wasm = r#"#!/bin/sh
        case $* in
        *wasm32*) echo /none ;;
        *) exec rustc "$@" ;;
        esac"#;
    scratch.write("rustc", rustc_without_wasm);
    fs::set_permissions(scratch.path("rustc"), Permissions::from_mode(0o755)).unwrap();

    for (task, succeeds) in [("web", false), ("dist", true)] {
        let output = scratch.command(&[task]).env("RUSTC", scratch.path("rustc")).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.success(), succeeds, "{said}");
        assert!(said.ends_with("\n    rustup target add wasm32-unknown-unknown\n"), "{said}");
    }
}
