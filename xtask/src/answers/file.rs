//! A text file that belongs to the user, and so keeps its encoding, links and permissions.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::files::name_of;

pub struct TextFile {
    pub path: PathBuf,
    /// Without any byte order mark.
    pub text: String,
    /// The bytes as they were read.
    original: Vec<u8>,
}

impl TextFile {
    /// A file that does not exist counts as an empty one.
    pub fn read(path: &Path) -> Result<Self> {
        let name = name_of(path);
        let original = match fs::read(path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            Err(error) => return Err(error).context(format!("cannot read {name}")),
        };
        // This follows a byte order mark, so it reads UTF-16 too.
        let (text, _, is_malformed) = UTF_8.decode(&original);
        ensure!(!is_malformed, "{name} is not Unicode; save it as UTF-8");
        Ok(Self { path: path.to_owned(), text: text.into_owned(), original })
    }

    /// `text` with this file's line endings.
    pub fn with_own_endings(&self, text: &str) -> String {
        if self.text.contains("\r\n") { text.replace('\n', "\r\n") } else { text.to_owned() }
    }

    /// Fails if [`Self::save`] would not be allowed to write. It changes nothing.
    pub fn ensure_writable(&self) -> Result<()> {
        if let Ok(metadata) = self.path.metadata() {
            ensure!(!metadata.permissions().readonly(), "it is read-only");
            File::options().write(true).open(&self.path)?;
        } else {
            tempfile::tempfile_in(self.path.parent().context("it has no folder")?)?;
        }
        Ok(())
    }

    pub fn save(&self) -> Result<()> {
        self.ensure_writable()?;
        let written = overwrite(&self.path, &self.encoded());
        if written.is_err() {
            // Even on a full disk, the old bytes fit where they were.
            let _ = overwrite(&self.path, &self.original);
        }
        Ok(written?)
    }

    fn encoded(&self) -> Vec<u8> {
        let (encoding, mark_length) = Encoding::for_bom(&self.original).unwrap_or((UTF_8, 0));
        let mut bytes = self.original[..mark_length].to_vec();
        if encoding == UTF_16LE {
            bytes.extend(self.text.encode_utf16().flat_map(u16::to_le_bytes));
        } else if encoding == UTF_16BE {
            bytes.extend(self.text.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            bytes.extend(self.text.bytes());
        }
        bytes
    }
}

/// Writes in place, since renaming a new file over the old would break its links. The file is cut
/// to length only afterwards, so it is never empty.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)
}
