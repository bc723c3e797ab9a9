//! The `.toml` of recorded answers beside an input. It is the user's, so it is only added to.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::day::Reply;

#[derive(Clone, Debug, Deserialize, Serialize)]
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
    pub fn computed(part: u32, steps: Option<u64>, answer: &str) -> Self {
        Self { part, steps, answer: answer.into(), source: Some("computed".into()) }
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
    path: PathBuf,
    text: String,
    recorded: Vec<Recorded>,
}

impl Answers {
    /// A file that is not there holds no answers.
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().display();
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes.with_context(|| format!("cannot read {name}"))?,
        };
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        anyhow::ensure!(!is_malformed, "{name} is not UTF-8");
        let Document { answers } = toml::from_str(&text).map_err(|error| {
            let line = 1 + text[..error.span().map_or(0, |span| span.start)].matches('\n').count();
            anyhow!("{name}:{line}: {}", error.message())
        })?;
        Ok(Self { path: path.into(), text: text.into(), recorded: answers })
    }

    pub fn iter(&self) -> impl Iterator<Item = &Recorded> {
        self.recorded.iter()
    }

    /// Adds `new` under the text that is there, comments and all, or changes nothing.
    pub fn append(&self, new: &[Recorded]) -> Result<()> {
        let gap = match self.text.as_str() {
            "" => "",
            text if text.ends_with('\n') => "\n",
            _ => "\n\n",
        };
        let text =
            format!("{}{gap}{}", self.text, toml::to_string(&Document { answers: new.into() })?);
        toml::from_str::<Document>(&text).ok().context("its answers must be [[answers]] tables")?;

        // A link, to a private repository say, must stay a link.
        let path = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
        let folder = path.parent().context("it has no folder")?;
        let mut draft =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        if let Ok(old) = path.metadata() {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    }
}
