//! What goes wrong around a build: a kill, a full disk, permissions, pipes and links.

use std::fs::{self, File, Permissions};
use std::io::Read;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::{Command, Output, Stdio};

use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::support::{CLUSTER, Site, assert_has};

const BINARY: &str = env!("CARGO_BIN_EXE_cluster-docs");
const STAGING: &str = ".cluster-docs-staging";

fn write_edition(site: &Site, word: &str) {
    for page in 0..40 {
        site.write(&format!("content/{}/{page}.md", page % 4), word.repeat(2000));
    }
    site.write(&format!("content/only-{}.md", word.trim()), "x");
}

/// A site whose every page has changed since it was built, and what it should come to.
fn outdated() -> (Site, Site) {
    let (site, fresh) = (Site::new(), Site::new());
    write_edition(&site, "old ");
    let site = site.built();
    site.remove("content/only-old.md");
    write_edition(&site, "new ");
    write_edition(&fresh, "new ");
    (site, fresh.built())
}

fn in_shell(site: &Site, script: &str) -> Output {
    Command::new("sh").args(["-c", script, BINARY]).current_dir(site.path("")).output().unwrap()
}

fn complaint(output: &Output) -> String {
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// Root may read and write anything, so root builds as nobody.
fn build_without_privilege(site: &Site) -> Output {
    assert!(in_shell(site, "cp \"$0\" program && chmod 777 .").status.success());
    let mut command = Command::new(site.path("program"));
    if fs::metadata(site.path("")).unwrap().uid() == 0 {
        command.uid(65534).gid(65534);
    }
    command.arg("build").current_dir(site.path("")).output().unwrap()
}

fn set_mode(site: &Site, path: &str, mode: u32) {
    fs::set_permissions(site.path(path), Permissions::from_mode(mode)).unwrap();
}

#[test]
fn a_build_killed_within_a_file_changes_no_page_and_the_next_repairs_it() {
    let (site, fresh) = outdated();
    let before = site.output();
    // The system kills a process at the byte that passes this size.
    assert_eq!(in_shell(&site, "ulimit -c 0; ulimit -f 4; exec \"$0\" build").status.code(), None);
    let mut after = site.output();
    assert!(after.keys().any(|path| path.starts_with(STAGING)));
    after.retain(|path, _| !path.starts_with(STAGING));
    assert!(after == before);
    site.ok("build");
    assert!(site.output() == fresh.output());
}

#[test]
fn a_build_killed_while_it_moves_files_in_leaves_each_one_whole() {
    let (site, fresh) = outdated();
    let (old, new) = (site.output(), fresh.output());
    let mut build = site.command("build").stdout(Stdio::null()).spawn().unwrap();
    while site.has("public/en/only-old") && build.try_wait().unwrap().is_none() {}
    build.kill().unwrap();
    build.wait().unwrap();
    for (path, bytes) in site.output().iter().filter(|(path, _)| !path.starts_with('.')) {
        assert!([old.get(path), new.get(path)].contains(&Some(bytes)), "{path}");
    }
    site.ok("build");
    assert!(site.output() == new);
}

#[test]
fn a_disk_that_fills_leaves_the_last_site() {
    let (site, _) = outdated();
    let before = site.output();
    let run = in_shell(&site, "trap '' XFSZ; ulimit -f 4; exec \"$0\" build");
    assert_has(&complaint(&run), "write-failed");
    assert!(site.output() == before);
}

#[test]
fn a_read_only_output_is_left_as_it_was() {
    let (site, _) = outdated();
    let before = site.output();
    assert!(in_shell(&site, "chmod -R a+rwX public").status.success());
    for folder in ["public", "public/en/2/22"] {
        set_mode(&site, folder, 0o555);
        let run = build_without_privilege(&site);
        set_mode(&site, folder, 0o777);
        assert_has(&complaint(&run), "write-failed");
        assert!(site.output() == before, "{folder}");
    }
}

#[test]
fn every_unreadable_file_is_named() {
    let paths = ["content/a.md", "content/a.png", "content/folder", CLUSTER];
    let site = ["content/a.md", "content/a.png", "content/folder/b.md"]
        .iter()
        .fold(Site::of("name: X"), |site, path| site.with(path, "x"));
    paths.iter().for_each(|path| set_mode(&site, path, 0));
    let run = build_without_privilege(&site);
    paths.iter().for_each(|path| set_mode(&site, path, 0o755));
    paths.iter().for_each(|path| assert_has(&complaint(&run), &format!("cannot read {path}")));
    assert!(!site.has("public"));
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let site = Site::of("name: X").with("content/a.md", "[x](gone.md)");
    let commands = [
        "build",
        "check",
        "check --format json",
        "export",
        "schema",
        "translations",
        "completions bash",
        "--help",
    ];
    for words in commands {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = site.command(words);
        let status = command.stdout(closed.try_clone().unwrap()).stderr(closed).status().unwrap();
        assert_eq!(status.code(), Some(0), "{words}");
    }
    assert!(site.has("public/en/a/index.html"));
}

#[test]
fn links_that_leave_the_site_are_neither_read_nor_written_through() {
    let away = Site::empty().with("secret.md", "SECRET").with("folder/a.md", "SECRET");
    let site = Site::new().with("content/sub/a.md", "x").built();
    let theirs = crate::support::files_in(&away.path(""));
    symlink(away.path("secret.md"), site.path("content/b.md")).unwrap();
    symlink(away.path("folder"), site.path("content/c")).unwrap();
    symlink("itself", site.path("content/itself")).unwrap();
    assert_eq!(site.run("build").err.matches("skipped-symlink").count(), 3);
    assert!(site.output().values().all(|bytes| !String::from_utf8_lossy(bytes).contains("SECRET")));

    site.remove("public/en/index.html");
    symlink(away.path("secret.md"), site.path("public/en/index.html")).unwrap();
    site.ok("build");
    fs::remove_dir_all(site.path("public/en/sub")).unwrap();
    symlink(away.path("folder"), site.path("public/en/sub")).unwrap();
    assert_has(&site.run("build").err, "unsafe-output");
    assert!(crate::support::files_in(&away.path("")) == theirs);
}

#[test]
fn a_template_that_recurses_is_an_error() {
    let templates = [
        r#"{% include "guide.html" %}"#,
        r#"{% extends "guide.html" %}"#,
        "{% component again() %}{{ <again/> }}{% endcomponent again %}{{ <again/> }}",
    ];
    for template in templates {
        let site = Site::new().with("content/a.md", "x").with("templates/guide.html", template);
        let run = site.run("build");
        assert_eq!(run.exit, 1, "{template}");
        assert_has(&run.err, "error[template]");
    }
}

#[test]
fn a_long_build_shows_progress_on_a_terminal_and_none_in_a_log() {
    let site = Site::of("name: X").built();
    // Both builds last for as long as this is held.
    let lock = File::open(site.path("public")).unwrap();
    lock.lock().unwrap();
    let terminal = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&terminal).and_then(|()| unlockpt(&terminal)).unwrap();
    let name = ptsname(&terminal, vec![]).unwrap().into_string().unwrap();
    let start = |errors: Stdio| {
        site.command("build")
            .env("TERM", "xterm")
            .stdout(Stdio::null())
            .stderr(errors)
            .spawn()
            .unwrap()
    };
    let logged = start(Stdio::piped());
    let mut watched = start(File::options().write(true).open(name).unwrap().into());
    let (mut terminal, mut seen) = (File::from(terminal), [0; 200]);
    terminal.read_exact(&mut seen).unwrap();
    assert_has(&String::from_utf8_lossy(&seen), "Waiting for another build");
    lock.unlock().unwrap();
    assert!(watched.wait().unwrap().success());
    assert_eq!(logged.wait_with_output().unwrap().stderr, b"");
}
