//! The `.toml` of recorded answers beside an input. It is the user's, so it is only added to.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use itertools::Itertools;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::binary::Reply;
use crate::files::name_of;
use crate::inputs::answers_path;
use crate::signals;

#[derive(PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Recorded {
    pub part: u32,
    /// `None` for the part's own count.
    pub steps: Option<u64>,
    #[serde(deserialize_with = "text_or_integer")]
    pub answer: String,
    /// `statement`, `computed`, or whatever the user likes.
    source: Option<String>,
}

impl Recorded {
    fn computed(reply: &Reply) -> Option<Self> {
        let (answer, source) = (reply.answer.clone()?, Some("computed".into()));
        Some(Self { part: reply.part, steps: reply.steps, answer, source })
    }

    /// Whether this is the answer to a `reply` that was given at the part's own step count.
    pub fn is_for(&self, reply: &Reply) -> bool {
        self.part == reply.part && (self.steps.is_none() || self.steps == reply.steps)
    }
}

fn text_or_integer<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    match toml::Value::deserialize(deserializer)? {
        toml::Value::String(text) => Ok(text),
        toml::Value::Integer(number) => Ok(number.to_string()),
        _ => Err(D::Error::custom("an answer is a string or a whole number")),
    }
}

/// Unknown keys are refused, because a misspelt one would leave an answer silently unchecked.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Document {
    #[serde(default)]
    answers: Vec<Recorded>,
}

pub struct Answers {
    pub path: PathBuf,
    pub recorded: Vec<Recorded>,
    text: String,
    encoding: &'static Encoding,
}

impl Answers {
    /// The answers for `input`. A file that is not there holds none.
    pub fn of(input: &Path) -> Result<Self> {
        let path = answers_path(input);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes.with_context(|| format!("cannot read {}", name_of(&path)))?,
        };
        Self::parse(&path, &bytes)
    }

    fn parse(path: &Path, bytes: &[u8]) -> Result<Self> {
        let name = name_of(path);
        let (text, encoding, is_malformed) = UTF_8.decode(bytes);
        ensure!(!is_malformed, "{name} is not Unicode; save it as UTF-8");
        let Document { answers } = toml::from_str(&text).map_err(|error| {
            let line = 1 + text[..error.span().map_or(0, |span| span.start)].matches('\n').count();
            anyhow!("{name}:{line}: {}", error.message())
        })?;
        Ok(Self { path: path.into(), recorded: answers, text: text.into(), encoding })
    }

    /// Adds the answers in `replies` to the end of the file, and returns how many it added.
    ///
    /// The file is appended to and never rewritten, so its bytes, links and mode all stay.
    pub fn record(&self, replies: &[&Reply]) -> Result<usize> {
        if replies.iter().all(|reply| reply.answer.is_none()) {
            return Ok(0);
        }
        let is_read_only = self.path.metadata().is_ok_and(|file| file.permissions().readonly());
        ensure!(!is_read_only, "it is read-only");
        signals::deferred(|| {
            // The user may have edited it while the day was solving.
            let mut file = File::options().read(true).append(true).create(true).open(&self.path)?;
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            let now = Self::parse(&self.path, &bytes)?;
            let edits = now.recorded.iter().filter(|entry| !self.recorded.contains(entry));
            let new = (replies.iter())
                .filter(|reply| !edits.clone().any(|edit| edit.is_for(reply)))
                .filter_map(|reply| Recorded::computed(reply))
                .collect_vec();

            let count = new.len();
            if count > 0 {
                // A full disk must not leave half an entry.
                file.write_all(&now.continuation(new)?).inspect_err(|_| {
                    let _ = file.set_len(bytes.len() as u64);
                })?;
            }
            Ok(count)
        })
    }

    /// The bytes that add `answers` to this file, in its own encoding and line endings.
    fn continuation(&self, answers: Vec<Recorded>) -> Result<Vec<u8>> {
        let gap = match self.text.as_str() {
            "" => "",
            text if text.ends_with('\n') => "\n",
            _ => "\n\n",
        };
        let mut added = format!("{gap}{}", toml::to_string(&Document { answers })?);
        if self.text.contains("\r\n") {
            added = added.replace('\n', "\r\n");
        }
        ensure!(
            toml::from_str::<Document>(&format!("{}{added}", self.text)).is_ok(),
            "write its answers as [[answers]] tables, and not as `answers = [...]`"
        );
        Ok(if self.encoding == UTF_16LE {
            added.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            added.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            added.into_bytes()
        })
    }
}
