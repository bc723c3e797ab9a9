//! The last thing that the day's own code printed, as one line.
//!
//! `dbg!` and `{:#?}` spread a value over many lines: one that ends with an opening bracket, then
//! indented ones, and then one that starts with a closing bracket. Those are joined.

use std::io::{BufRead, BufReader, Read};

/// A line that ends with this byte clears what came before. It never occurs in UTF-8.
pub const FORGET: u8 = 0xff;

/// Further lines are not joined to a message of this many bytes, since no screen would show them.
const LONGEST_MESSAGE: usize = 1000;

/// Reads `output` to its end, and calls `report` with the latest message after each line.
pub fn follow(output: impl Read, mut report: impl FnMut(&str)) {
    let mut message = Message::default();
    for line in BufReader::new(output).split(b'\n').map_while(Result::ok) {
        if line.last() == Some(&FORGET) {
            message = Message::default();
        } else {
            message.read(&String::from_utf8_lossy(&line));
        }
        report(&message.text);
    }
}

#[derive(Default)]
struct Message {
    text: String,
    /// Whether its first line opened a bracket that has not been closed yet.
    is_open: bool,
}

impl Message {
    /// Joins `line` to this message, or replaces the message by it.
    fn read(&mut self, line: &str) {
        if line.trim().is_empty() {
            return;
        }
        if self.is_open && line.starts_with([' ', ']', '}', ')']) {
            if self.text.len() < LONGEST_MESSAGE {
                self.text.push(' ');
                self.text.push_str(line.trim());
            }
            self.is_open = line.starts_with(' ');
        } else {
            self.text = line.into();
            self.is_open = line.ends_with(['[', '{', '(']);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn last_of(output: &[u8]) -> String {
        let mut last = String::new();
        follow(output, |message| last = message.into());
        last
    }

    #[test]
    fn a_value_of_many_lines_is_one_message() {
        let output = format!("earlier\ncells = {:#?}\n\n", [Some(1), None]);
        assert_eq!(last_of(output.as_bytes()), "cells = [ Some( 1, ), None, ]");
    }

    #[test]
    fn other_lines_stand_alone_even_if_they_are_indented() {
        assert_eq!(last_of(b"[\n    1,\n]\n   9\n  10\n"), "  10");
    }

    #[test]
    fn what_is_forgotten_does_not_come_back() {
        assert_eq!(last_of(b"one\nunfinished\xff\n"), "");
        assert_eq!(last_of(b"one [\n\xff\n]\n"), "]");
    }
}
