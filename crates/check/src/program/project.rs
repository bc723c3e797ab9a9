//! Decides which of the user's folders and files make up the program's project.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};

use itertools::{Itertools, chain};

/// A folder that holds one of these is the top of a repository.
pub const VERSION_CONTROL: [&str; 4] = [".git", ".hg", ".jj", ".svn"];

/// The full paths to copy: the project's folders, and each file in them that the command or its
/// script names, which is thus copied even from a folder that is otherwise left out.
///
/// `input` is the file that the program may open, spelled as the user gave it.
pub fn find(here: &Path, command: &[OsString], input: Option<&Path>) -> Vec<PathBuf> {
    let mut named = command.iter().map(PathBuf::from).filter(|path| path.exists()).collect_vec();
    named.extend(command.iter().flat_map(|word| files_in(&word.to_string_lossy())));
    named.retain(|path| Some(real(path)) != input.map(real));

    // Without a repository, a path such as `../inputs/16.txt` shows how far up the project goes.
    let paths = chain(named.iter().map(PathBuf::as_path), input);
    let climb = |path: &Path| path.iter().take_while(|name| *name == "..").count();
    let climb = paths.filter(|path| repository(&real(path)).is_none()).map(climb).max();
    let above = here.ancestors().take(1 + climb.unwrap_or(0)).take_while(|it| !is_shared(it));
    let mut roots = Vec::from_iter(repository(here).or(above.last()).map(Path::to_owned));

    for path in named.iter().map(|path| located(path)) {
        if !holds(&roots, &path) && !is_installed(&path) {
            // A script elsewhere brings its own project, but a folder such as /etc is none.
            let folder = path.ancestors().find(|it| it.is_dir()).filter(|it| it.iter().count() > 2);
            let own = folder.filter(|it| !is_shared(it)).or(path.is_file().then_some(&path));
            roots.extend(repository(&path).or(own).map(Path::to_owned));
        }
        let in_script = files_in(&small_text(&path).unwrap_or_default());
        let paths = chain([path], in_script.iter().map(|path| located(path)));
        roots.extend(paths.filter(|path| holds(&roots, path)).collect_vec());
    }
    roots
}

pub fn holds(roots: &[PathBuf], path: &Path) -> bool {
    roots.iter().any(|root| path.starts_with(root))
}

/// The text of a file that could be a script or a file of settings.
pub fn small_text(path: &Path) -> Option<String> {
    path.metadata().ok().filter(|file| file.is_file() && file.len() <= 64 << 10)?;
    fs::read_to_string(path).ok().filter(|text| !text.contains('\0'))
}

/// The existing files that a script or a shell command names.
fn files_in(text: &str) -> Vec<PathBuf> {
    let words = text.split(|c: char| c.is_whitespace() || "'\"`=:;,()[]<>|&".contains(c));
    words.unique().map(PathBuf::from).filter(|path| path.is_file()).collect()
}

/// The full path with every link resolved. The file need not exist.
pub fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| located(path))
}

/// Like [`real`], but if the path itself is a link, this is where the link is.
pub fn located(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_default();
    let in_folder = path.parent().zip(path.file_name()).map(|(it, name)| real(it).join(name));
    in_folder.or_else(|| path.canonicalize().ok()).unwrap_or(path)
}

fn repository(path: &Path) -> Option<&Path> {
    let mut folders = path.ancestors().take_while(|it| !it.is_dir() || !is_shared(it));
    folders.find(|folder| VERSION_CONTROL.iter().any(|name| folder.join(name).exists()))
}

/// Whether `folder` holds more than a project: a home, a hidden folder of one such as `~/.ssh`,
/// the temporary folder, or a folder above any of those.
pub fn is_shared(folder: &Path) -> bool {
    let Some((parent, name)) = folder.parent().zip(folder.file_name()) else { return true };
    let home = real(&env::home_dir().unwrap_or_default());
    let known = [&home, &env::temp_dir(), Path::new("/tmp"), Path::new("/home")];
    known.iter().any(|known| real(known).starts_with(folder))
        || [Path::new("/home"), Path::new("/Users")].contains(&parent)
        || (parent == home && name.as_encoded_bytes().starts_with(b"."))
}

/// Whether `path` is a device, a compiled program or a script in a `bin` folder. Outside the
/// project, these are used where they are, because a copy of an interpreter would not work.
pub fn is_installed(path: &Path) -> bool {
    let mut magic = [0; 4];
    let _ = path.is_file().then(|| File::open(path)?.read(&mut magic));
    // These bytes open ELF, Windows and the two Mach-O formats.
    matches!(&magic, b"\x7fELF" | [b'M', b'Z', ..] | b"\xcf\xfa\xed\xfe" | b"\xca\xfe\xba\xbe")
        || path.parent().is_some_and(|folder| folder.ends_with("bin"))
        || ["/dev", "/proc"].iter().any(|devices| path.starts_with(devices))
}
