//! Turns full paths into the project into paths into its copy.
//!
//! Scripts, commands and tools such as Python's `venv` record full paths. Replacing them lets such a
//! program work in the copy. Safety does not rest on this: `Program` also watches the real project.

use std::cmp::Reverse;
use std::env;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use memchr::memmem;

use super::paths::resolved;
use super::project::{HOME_SPELLINGS, Project};
use super::scratch::Scratch;

/// Longer spellings come first, so that each path is replaced by the rule that fits it best.
pub struct Redirects(Vec<Redirect>);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Redirect {
    spelling: PathBuf,
    copy: PathBuf,
}

impl Redirects {
    pub fn new(project: &Project, scratch: &Scratch) -> Self {
        let mut redirects = Vec::new();
        let mut add = |spelling: PathBuf, real: &Path| {
            redirects.push(Redirect { spelling, copy: scratch.path_of(real) });
        };
        for root in project.places() {
            add(root.clone(), root);
        }

        // A folder that the user has typed may be a link to the project, into it, or above it.
        let typed_folders = project.typed().iter().flat_map(|path| path.ancestors()).unique();
        for typed in typed_folders {
            let real = resolved(typed);
            if typed.is_symlink() && project.holds(&real) {
                add(typed.to_owned(), &real);
            }
            for root in project.places() {
                if let Ok(below) = root.strip_prefix(&real) {
                    add(typed.join(below).components().collect(), root);
                }
            }
        }

        redirects.extend(from_home(&redirects));
        redirects.sort_by_key(|redirect| Reverse(redirect.spelling.as_os_str().len()));
        Self(redirects.into_iter().unique().collect())
    }

    /// `text`, with each full path into the project leading into the copy.
    pub fn apply(&self, mut text: Vec<u8>) -> Vec<u8> {
        for redirect in &self.0 {
            text = redirect.apply(text);
        }
        text
    }

    pub fn apply_to_str(&self, text: &str) -> String {
        String::from_utf8_lossy(&self.apply(text.into())).into_owned()
    }
}

impl Redirect {
    fn apply(&self, mut text: Vec<u8>) -> Vec<u8> {
        let spelling = self.spelling.as_os_str().as_encoded_bytes();
        let copy = self.copy.as_os_str().as_encoded_bytes();
        let starts = memmem::rfind_iter(&text, spelling).collect_vec();
        for start in starts {
            let end = start + spelling.len();
            // With the project in /app, neither /usr/app nor /apple is meant.
            let is_in_a_longer_name = is_in_name(text[..start].last()) || is_in_name(text.get(end));
            if !is_in_a_longer_name {
                text.splice(start..end, copy.iter().copied());
            }
        }
        text
    }
}

fn is_in_name(byte: Option<&u8>) -> bool {
    byte.is_some_and(|byte| {
        byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"._-".contains(byte)
    })
}

/// The same redirects for paths that are spelled from the home, such as `~/aoc`.
fn from_home(redirects: &[Redirect]) -> Vec<Redirect> {
    let mut found = Vec::new();
    let Some(home) = env::home_dir() else { return found };
    for redirect in redirects {
        let Ok(below) = redirect.spelling.strip_prefix(&home) else { continue };
        for home_spelling in HOME_SPELLINGS {
            let spelling = Path::new(home_spelling).join(below);
            found.push(Redirect { spelling, copy: redirect.copy.clone() });
        }
    }
    found
}
