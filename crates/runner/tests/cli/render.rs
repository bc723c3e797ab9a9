//! `render`: its limits, and what it does to files. What pictures show is tested in `viewer`.

use std::fs;

use insta::assert_snapshot;

use crate::Folder;

fn is_png(bytes: Vec<u8>) -> bool {
    bytes.starts_with(b"\x89PNG")
}

#[test]
fn it_says_what_it_wrote() {
    let folder = Folder::new();
    assert_snapshot!(folder.transcript(&[
        "render --example -o x.png --scale 4",
        "render --example -o x.GIF --scale 2 --every 3 --window=-1,0,9,1",
    ]));
    assert!(is_png(fs::read(folder.path("x.png")).unwrap()));
    assert!(fs::read(folder.path("x.GIF")).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn a_refusal_advises_what_works() {
    let folder = Folder::new();
    let long = "render --example --steps 1e5 --scale 1 -o x.gif";
    let refusal = folder.run(&format!("{long} --every 1")).refused(2, "frames pass the limit");
    folder.run(&format!("{long} {}", refusal.advice(" or more"))).succeeded();

    let wide = "render --example --window=0,0,99999,9 -o x.png";
    folder.run(&format!("{wide} --scale 9")).refused(2, "leave out --scale");
    folder.run(wide).succeeded();
}

#[test]
fn a_refused_render_leaves_the_folder_as_it_was() {
    let folder = Folder::new().with("x.gif", "old").with("map.png", "..#");
    fs::hard_link(folder.path("map.png"), folder.path("twin.png")).unwrap();
    let mut permissions = folder.path("x.gif").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("x.gif"), permissions).unwrap();

    folder.run("render -o x.gif").refused(1, "read-only");
    folder.run("render -o x.png --every 5").refused(2, "cannot apply");
    folder.run("render -o x.jpg").refused(2, ".png or .gif");
    folder.run("render -o missing/x.png").refused(1, "cannot write");
    folder.run("render map.png -o ./map.png").refused(2, "is the input");
    folder.run("render map.png -o twin.png").refused(2, "is the input");
    let input = fs::File::open(folder.path("map.png")).unwrap();
    assert!(!folder.command("render -o map.png").stdin(input).output().unwrap().status.success());

    assert_eq!(fs::read_to_string(folder.path("x.gif")).unwrap(), "old");
    assert_eq!(fs::read_to_string(folder.path("map.png")).unwrap(), "..#");
    assert_eq!(folder.names(), "map.png twin.png x.gif");
}

#[test]
#[cfg(unix)]
fn only_a_files_contents_change() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new().with("private", "old").with("twin", "old");
    fs::set_permissions(folder.path("private"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("private", folder.path("link.png")).unwrap();
    symlink("new", folder.path("dangling.png")).unwrap();
    fs::hard_link(folder.path("twin"), folder.path("twin.png")).unwrap();

    for (name, target) in [("link.png", "private"), ("dangling.png", "new"), ("twin.png", "twin")] {
        folder.run(&format!("render -o {name}")).succeeded();
        assert!(is_png(fs::read(folder.path(target)).unwrap()), "{name}");
    }
    assert!(folder.path("link.png").is_symlink() && folder.path("dangling.png").is_symlink());
    assert_eq!(folder.path("private").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(folder.names(), "dangling.png link.png new private twin twin.png");
}

#[test]
#[cfg(unix)]
fn a_named_pipe_is_written_to() {
    let folder = Folder::new();
    let pipe = folder.path("x.png");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn(|| fs::read(pipe).unwrap());
    folder.run("render -o x.png").succeeded();
    assert!(!folder.path("x.png").is_file() && is_png(reader.join().unwrap()));
}
