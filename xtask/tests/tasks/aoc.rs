//! Sets up the stand-in for aoc-cli, `fixtures/aoc.sh`.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::scratch::Scratch;

// Each has the phrase that tells the site's replies apart, among words of our own.
pub const RIGHT: &str = "That's the right answer! Have a star.";
pub const WRONG: &str = "That's not the right answer. Wait a minute.";
pub const TOO_HIGH: &str = "That's not the right answer; your answer is too high. Wait a minute.";
pub const TOO_LOW: &str = "That's not the right answer; your answer is too low. Wait a minute.";
pub const TOO_SOON: &str = "You gave an answer too recently; 41s remain.";
pub const WRONG_LEVEL: &str = "You don't seem to be solving the right level. Is it done?";

impl Scratch {
    /// Until it is given a reply, it fails as the real one does without a cookie.
    pub fn with_aoc(self) -> Self {
        self.write("bin/aoc", include_str!("../fixtures/aoc.sh"));
        fs::set_permissions(self.path("bin/aoc"), Permissions::from_mode(0o755)).unwrap();
        self.write("bin/calls", "");
        self.wrap_replies_at(80);
        self
    }

    /// What the site says to an answer, or gives as the input.
    pub fn set_reply(&self, reply: &str) {
        self.write("bin/reply", reply);
    }

    pub fn wrap_replies_at(&self, width: usize) {
        self.write("bin/width", width.to_string());
    }

    /// Every request so far, such as `submit 2024/6 1 60`.
    pub fn calls(&self) -> Vec<String> {
        self.read("bin/calls").lines().map(String::from).collect()
    }
}
