//! The `.toml` of recorded answers beside an input. The file is the user's, so we only append to it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::{Encoding, UTF_8};
use itertools::{Itertools, chain};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_writer::ToTomlValue;

use crate::binary::Reply;
use crate::files::name_of;
use crate::inputs::answers_path;
use crate::table;

/// One `[[answers]]` table. Its `source` is only a note for people.
pub struct Recorded {
    part: u64,
    /// `None` for the part's own count.
    steps: Option<u64>,
    pub answer: String,
}

impl Recorded {
    /// Whether this is the answer to a `reply` that was given at the part's own step count.
    pub fn is_for(&self, reply: &Reply) -> bool {
        Some(self.part) == reply.part && (self.steps.is_none() || self.steps == reply.steps)
    }

    /// The flags that ask a day for this answer.
    pub fn flags(&self) -> Vec<String> {
        let steps = self.steps.map(|steps| format!("--steps={steps}"));
        chain([format!("--part={}", self.part)], steps).collect()
    }
}

pub struct Answers {
    pub recorded: Vec<Recorded>,
    text: String,
    encoding: &'static Encoding,
}

impl Answers {
    /// The answers for `input`. If its `.toml` does not exist, there are none.
    pub fn of(input: &Path) -> Result<Self> {
        let path = answers_path(input);
        let name = name_of(&path);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes.with_context(|| format!("cannot read {name}"))?,
        };
        // This follows a byte order mark, so it reads UTF-16 too.
        let (text, encoding, is_malformed) = UTF_8.decode(&bytes);
        ensure!(!is_malformed, "{name} is not Unicode; save it as UTF-8");
        let recorded = parse(&text).map_err(|fault| {
            anyhow!("{name}:{}: {fault}", 1 + text[..fault.span().start].matches('\n').count())
        })?;
        Ok(Self { recorded, text: text.into(), encoding })
    }

    /// The bytes that add `entries` to this file, in its own encoding and line endings.
    fn continuation(&self, entries: &[String]) -> Result<Vec<u8>> {
        // A blank line goes before the entries, unless the file is empty.
        let gap = match self.text.as_str() {
            "" => "",
            text if text.ends_with('\n') => "\n",
            _ => "\n\n",
        };
        let ending = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let added = format!("{gap}{}", entries.join("\n")).replace('\n', ending);
        let is_valid = parse(&format!("{}{added}", self.text)).is_ok();
        ensure!(is_valid, "write its answers as [[answers]] tables, and not as `answers = [...]`");
        Ok(match self.encoding.name() {
            "UTF-16LE" => added.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "UTF-16BE" => added.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => added.into_bytes(),
        })
    }
}

/// Appends the unchecked answers among `replies` to the `.toml` of `input`.
///
/// The file is never rewritten, so its bytes, links and mode all stay. The new entries go in one
/// write, so Ctrl-C cannot leave half of one.
pub fn record(input: &Path, replies: &[Reply]) -> Result<()> {
    // Read the file again, because the user may have edited it while the day was solving.
    let (path, now) = (answers_path(input), Answers::of(input)?);
    let is_new = |reply: &&Reply| !now.recorded.iter().any(|one| one.is_for(reply));
    let unchecked = replies.iter().filter(|reply| reply.expected.is_none());
    let entries = unchecked.filter(is_new).filter_map(entry_for).collect_vec();
    if entries.is_empty() {
        return Ok(());
    }
    ensure!(!path.metadata().is_ok_and(|file| file.permissions().readonly()), "it is read-only");

    let mut file = File::options().append(true).create(true).open(&path)?;
    let length = file.metadata()?.len();
    // On a full disk, remove whatever part was written.
    file.write_all(&now.continuation(&entries)?).inspect_err(|_| drop(file.set_len(length)))?;
    Ok(writeln!(io::stderr(), "recorded {} in {}", entries.len(), table::path(&path))?)
}

/// An `[[answers]]` table, if `reply` has an answer.
fn entry_for(reply: &Reply) -> Option<String> {
    let (part, answer) = (reply.part?, reply.answer.as_ref()?.to_toml_value());
    let steps = reply.steps.map(|steps| format!("steps = {steps}\n")).unwrap_or_default();
    Some(format!("[[answers]]\npart = {part}\n{steps}answer = {answer}\nsource = \"computed\"\n"))
}

type Item<'a> = Spanned<DeValue<'a>>;

/// A message, and the place in the file that it is about.
type Fault = Spanned<String>;

fn parse(text: &str) -> Result<Vec<Recorded>, Fault> {
    let document = DeTable::parse(text)
        .map_err(|error| Fault::new(error.span().unwrap_or_default(), error.message().into()))?;
    let [Some(list)] = fields(document.get_ref(), ["answers"])? else { return Ok(Vec::new()) };
    let entries = require(list.get_ref().as_array(), list, "write each entry under [[answers]]")?;
    entries.iter().map(parse_entry).collect()
}

fn parse_entry(entry: &Item) -> Result<Recorded, Fault> {
    let table = require(entry.get_ref().as_table(), entry, "write each entry under [[answers]]")?;
    let [part, steps, answer, _] = fields(table, ["part", "steps", "answer", "source"])?;
    let (part, answer) = require(part.zip(answer), entry, "an entry needs `part` and `answer`")?;
    let count = |item| {
        require(integer(item).and_then(|n| n.try_into().ok()), item, "expected a whole number")
    };
    let text = answer.get_ref().as_str().map(String::from);
    let text = text.or(integer(answer).map(|number| number.to_string()));
    let answer = require(text, answer, "an answer is a string or a whole number")?;
    Ok(Recorded { part: count(part)?, steps: steps.map(count).transpose()?, answer })
}

/// The values of `keys`. Any other key is refused: a misspelt one would leave an answer unchecked.
fn fields<'a, const N: usize>(
    table: &'a DeTable<'a>,
    keys: [&str; N],
) -> Result<[Option<&'a Item<'a>>; N], Fault> {
    if let Some(key) = table.keys().find(|key| !keys.contains(&&**key.get_ref())) {
        let message = format!("unknown field `{key}`, expected `{}`", keys.iter().join("`, `"));
        return Err(Fault::new(key.span(), message));
    }
    Ok(keys.map(|key| table.get(key)))
}

fn integer(item: &Item) -> Option<i128> {
    let digits = item.get_ref().as_integer()?;
    i128::from_str_radix(digits.as_str(), digits.radix()).ok()
}

/// Unwraps `value`, or else fails with `message` at the place of `item`.
fn require<T>(value: Option<T>, item: &Item, message: &str) -> Result<T, Fault> {
    value.ok_or_else(|| Fault::new(item.span(), message.into()))
}
