//! What kind of place a path leads to.

use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};

/// A folder that holds one of these is the top of a repository.
pub const VERSION_CONTROL: [&str; 4] = [".git", ".hg", ".jj", ".svn"];

/// The bytes that open a compiled program: ELF, Windows, and the two Mach-O formats.
const EXECUTABLE_MARKS: [&[u8]; 4] = [b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// A larger file is no script or file of settings.
const MAX_SCRIPT_BYTES: u64 = 64 << 10;

/// The full path with every link resolved. The file need not exist.
pub fn resolved(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| located(path))
}

/// Like [`resolved`], but if the path itself is a link, this is where the link is.
pub fn located(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_default();
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) => resolved(folder).join(name),
        _ => dunce::canonicalize(&path).unwrap_or(path),
    }
}

/// The top of the repository that holds `path`.
pub fn repository(path: &Path) -> Option<&Path> {
    for folder in path.ancestors().filter(|it| it.is_dir()) {
        if is_shared(folder) {
            return None;
        }
        if VERSION_CONTROL.iter().any(|name| folder.join(name).exists()) {
            return Some(folder);
        }
    }
    None
}

/// Whether `folder` holds more than a project: a home, a hidden folder of one such as `~/.ssh`,
/// the temporary folder, or a folder above any of those.
pub fn is_shared(folder: &Path) -> bool {
    let (Some(parent), Some(name)) = (folder.parent(), folder.file_name()) else { return true };
    let home = resolved(&env::home_dir().unwrap_or_default());

    let landmarks = [&home, &env::temp_dir(), Path::new("/tmp"), Path::new("/home")];
    let holds_a_landmark = landmarks.iter().any(|it| resolved(it).starts_with(folder));
    let is_a_home = parent == Path::new("/home") || parent == Path::new("/Users");
    let is_hidden_in_home = parent == home && name.as_encoded_bytes().starts_with(b".");
    holds_a_landmark || is_a_home || is_hidden_in_home
}

/// Whether `path` is a device or a compiled program. Outside the project these are used where they
/// are, because a copy of an interpreter would not work.
pub fn is_device_or_compiled(path: &Path) -> bool {
    if path.starts_with("/dev") || path.starts_with("/proc") {
        return true;
    }
    if !path.is_file() {
        return false;
    }
    let mut start = [0; 4];
    let was_read = File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    was_read && EXECUTABLE_MARKS.iter().any(|mark| start.starts_with(mark))
}

pub fn is_in_bin(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder.ends_with("bin"))
}

/// Whether `path` is in one of the folders in which commands are looked for.
pub fn is_on_the_path(path: &Path) -> bool {
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).any(|folder| Some(&*resolved(&folder)) == path.parent())
}

/// The bytes of a file that could be a script or a file of settings, in any 8-bit encoding.
pub fn script(path: &Path) -> Option<Vec<u8>> {
    let metadata = path.metadata().ok()?;
    if !metadata.is_file() || metadata.len() > MAX_SCRIPT_BYTES {
        return None;
    }
    fs::read(path).ok().filter(|bytes| !bytes.contains(&0))
}

/// The pieces of a script, a shell command or an error message that could be paths.
pub fn words(text: &str) -> Vec<&str> {
    let is_break = |c: char| c.is_whitespace() || "'\"`=:;,()[]<>|&".contains(c);
    text.split(is_break).filter(|word| !word.is_empty()).collect()
}
