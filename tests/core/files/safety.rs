use std::fs;
use std::path::Path;

use kings_and_valleys::store::{self, Autosave, Home, OwnFile, Settings, autosaves};
use tempfile::tempdir;

use super::{BATTLEFIELD, GAME, HOUSE, document};

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

const UNFINISHED: &str = include_str!("../../games/ten.ron");

#[test]
fn saving_replaces_the_file_and_leaves_nothing_else() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("new/game.ron");
    for text in [HOUSE, GAME] {
        store::save(&path, &document(text)).unwrap();
        assert_eq!(store::open(&path), Ok(document(text)));
    }
    assert_eq!(names_in(path.parent().unwrap()), ["game.ron"]);
    assert_eq!(store::save(folder.path(), &document(GAME)).unwrap_err().cause(), "It is a folder, not a file.");
}

#[test]
fn a_file_that_is_open_elsewhere_is_replaced() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.ron");
    fs::write(&path, HOUSE).unwrap();
    let reader = fs::File::open(&path).unwrap();
    store::save(&path, &document(GAME)).unwrap();
    assert_eq!(std::io::read_to_string(reader).unwrap(), HOUSE);
    assert_eq!((store::open(&path), names_in(folder.path())), (Ok(document(GAME)), vec!["game.ron".to_owned()]));
}

#[test]
fn a_read_only_file_is_left_whole() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("kept.ron");
    fs::write(&path, HOUSE).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(store::save(&path, &document(GAME)).unwrap_err().cause().contains("read-only"));
    assert_eq!(fs::read_to_string(&path).unwrap(), HOUSE);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::*;

    #[test]
    fn saving_follows_a_link_and_keeps_permissions() {
        let folder = tempdir().unwrap();
        let (real, link) = (folder.path().join("real.ron"), folder.path().join("link.ron"));
        fs::write(&real, HOUSE).unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();
        store::save(&link, &document(GAME)).unwrap();
        assert!(link.is_symlink());
        assert_eq!(store::open(&real), Ok(document(GAME)));
        assert_eq!(fs::metadata(&real).unwrap().mode() & 0o777, 0o640);
    }

    #[test]
    #[ignore = "run by the tests below, in a process that cannot write"]
    fn on_request_save_where_told() {
        if let Some(path) = std::env::var_os("SAVE_TO") {
            println!("{}", store::write_atomically(path.as_ref(), &[b'x'; 100_000]).unwrap_err());
        }
    }

    /// What another process, set up by `hamper`, is told when it saves over a file.
    fn failed_save(hamper: impl FnOnce(&Path) -> Command) -> String {
        let folder = tempdir().unwrap();
        let path = folder.path().join("old.ron");
        fs::write(&path, HOUSE).unwrap();
        let mut saver = hamper(folder.path());
        let output =
            saver.args(["save_where_told", "--ignored", "--nocapture"]).env("SAVE_TO", &path).output().unwrap();
        fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), HOUSE);
        assert_eq!(names_in(folder.path()), ["old.ron"]);
        String::from_utf8(output.stdout).unwrap()
    }

    /// A limit on file size fails a write half-way, as a full disk does.
    #[test]
    fn a_write_that_runs_out_of_room_leaves_the_old_file_whole() {
        let message = failed_save(|_| {
            let mut shell = Command::new("sh");
            shell.args(["-c", "trap '' XFSZ; ulimit -f 8; exec \"$0\" \"$@\""]).arg(std::env::current_exe().unwrap());
            shell
        });
        assert!(message.contains("old.ron. The disk has no room"), "{message}");
    }

    #[test]
    fn a_read_only_folder_leaves_the_old_file_whole() {
        const NOBODY: u32 = 65534;
        let program = std::env::current_exe().unwrap();
        // Root may write anywhere, so it hands the job to nobody, who needs a copy within reach.
        let reachable = tempdir().unwrap();
        let message = failed_save(|folder| {
            fs::set_permissions(folder, fs::Permissions::from_mode(0o555)).unwrap();
            if fs::metadata(folder).unwrap().uid() != 0 {
                return Command::new(program);
            }
            let copy = reachable.path().join("tests");
            assert!(Command::new("cp").arg(program).arg(&copy).status().unwrap().success());
            fs::set_permissions(reachable.path(), fs::Permissions::from_mode(0o755)).unwrap();
            let mut command = Command::new(copy);
            command.uid(NOBODY);
            command
        });
        assert!(message.contains("old.ron. The file or its folder is read-only"), "{message}");
    }
}

#[test]
fn work_is_offered_once_its_window_has_gone() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let elsewhere = tempdir().unwrap();
    let name = if cfg!(windows) { "my game.ron" } else { "my \"game\".ron" };
    let source = OwnFile::create(&elsewhere.path().join(name), &document(HOUSE)).unwrap();
    let (mut first, mut second) = (Autosave::new(&home), Autosave::new(&home));
    assert!(names_in(folder.path()).is_empty());
    first.write(&document(GAME), Some(&source)).unwrap();
    second.write(&document(BATTLEFIELD), None).unwrap();
    assert!(autosaves(&home, usize::MAX).0.is_empty());

    drop(first);
    let (found, problems) = autosaves(&home, usize::MAX);
    assert_eq!((found.len(), problems), (1, vec![]));
    assert_eq!((&found[0].document, found[0].source.as_ref()), (&document(GAME), Some(&source)));

    let mut resumed = found[0].resume();
    assert!(autosaves(&home, usize::MAX).0.is_empty());
    resumed.discard();
    second.discard();
    assert!(names_in(&home.autosave_folder()).is_empty());
}

#[test]
fn lists_that_are_made_at_once_hide_no_work_from_each_other() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    Autosave::new(&home).write(&document(UNFINISHED), None).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..200).for_each(|_| assert_eq!(autosaves(&home, usize::MAX).0.len(), 1)));
        }
    });
}

#[test]
fn the_newest_work_comes_first() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    fs::create_dir(home.autosave_folder()).unwrap();
    for (name, text, day) in [("a", HOUSE, 2), ("b", UNFINISHED, 3), ("c", BATTLEFIELD, 1)] {
        let path = home.autosave_folder().join(format!("{name}.ron"));
        fs::write(&path, text).unwrap();
        let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(day * 86_400);
        fs::File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
    }
    let found: Vec<_> = autosaves(&home, usize::MAX).0.into_iter().map(|work| work.document).collect();
    assert_eq!(found, [UNFINISHED, HOUSE, BATTLEFIELD].map(document));
}

#[test]
fn two_windows_that_continue_the_same_work_both_keep_theirs() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    Autosave::new(&home).write(&document(UNFINISHED), None).unwrap();
    let listed = autosaves(&home, usize::MAX).0.remove(0);
    let (mut first, mut second) = (listed.resume(), listed.resume());
    first.write(&document(HOUSE), None).unwrap();
    second.write(&document(BATTLEFIELD), None).unwrap();
    drop((first, second));
    // A third window's list is out of date by now, and must not delete what it has not seen.
    listed.discard();
    let mut kinds: Vec<_> = autosaves(&home, usize::MAX).0.iter().map(|work| work.document.kind()).collect();
    kinds.sort_unstable();
    assert_eq!(kinds, ["a House", "a battlefield"]);
}

#[test]
fn a_damaged_autosave_stays_in_place_and_hides_no_other() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    Autosave::new(&home).write(&document(UNFINISHED), None).unwrap();
    fs::write(home.autosave_folder().join("torn.ron"), &GAME[..99]).unwrap();
    let (found, problems) = autosaves(&home, usize::MAX);
    assert_eq!((found.len(), problems.len()), (1, 1));
    assert_eq!(fs::read_to_string(home.autosave_folder().join("torn.ron")).unwrap(), GAME[..99]);
}

#[test]
fn what_a_crash_leaves_is_swept_up_and_what_is_in_use_is_not() {
    let folder = tempdir().unwrap();
    let (home, slots) = (Home::at(folder.path()), Home::at(folder.path()).autosave_folder());
    Autosave::new(&home).write(&document(UNFINISHED), None).unwrap();
    assert_eq!(names_in(&slots).len(), 1, "a slot that nobody holds has no lock file");
    let mut held = Autosave::new(&home);
    held.write(&document(HOUSE), None).unwrap();
    fs::write(slots.join(".saving-living"), "half").unwrap();
    let living = fs::File::open(slots.join(".saving-living")).unwrap();
    living.lock().unwrap();
    fs::write(slots.join(".saving-my notes"), "not ours").unwrap();
    let before = (names_in(&slots), names_in(folder.path()));

    for litter in
        [slots.join(".saving-aB3xYz"), slots.join("0123456789abcdef.lock"), folder.path().join(".saving-000000")]
    {
        fs::write(litter, "half").unwrap();
    }
    store::sweep(&home);
    assert_eq!((names_in(&slots), names_in(folder.path())), before);
    assert_eq!(autosaves(&home, usize::MAX).0.len(), 1, "the held slot is still held");
}

#[test]
fn a_stored_value_that_cannot_be_read_is_never_overwritten() {
    for (text, cause) in [("(zoom: ", "line 1"), ("(version: 99, zoom: 3.0)", "version 99")] {
        let folder = tempdir().unwrap();
        let path = Home::at(folder.path()).settings_path();
        fs::write(&path, text).unwrap();
        let name = "It's “mine”";
        let written =
            store::update_value(&path, |settings: &mut Settings| name.clone_into(&mut settings.friendly.name));
        let problem = written.unwrap().problem.unwrap();
        assert!(problem.to_string().contains(cause), "{problem}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);

        fs::write(&path, "(version: 1, zoom: 1.5)").unwrap();
        let settings = store::update_value(&path, |_: &mut Settings| {}).unwrap().value;
        assert_eq!((settings.zoom, settings.friendly.name.as_str()), (1.5, name));
        assert_eq!(names_in(folder.path()), ["settings.lock", "settings.ron"]);
    }
}

#[test]
fn each_window_adds_its_own_recent_files() {
    let with_recent =
        |names: &[&str]| Settings { recent: names.iter().map(Into::into).collect(), ..Settings::default() };
    let mut stored = with_recent(&["theirs", "a", "b"]);
    store::Mergeable::add_changes(&mut stored, &with_recent(&["a", "b"]), &with_recent(&["ours", "b", "a"]));
    assert_eq!(stored, with_recent(&["ours", "b", "theirs", "a"]));
}

#[test]
fn a_file_that_a_crash_left_set_aside_gets_its_name_back() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let houses = home.houses_folder();
    fs::create_dir_all(&houses).unwrap();
    for (name, text) in [
        ("cut.ron.replaced-00c0ffee", "only"),
        ("done.ron", "new"),
        ("done.ron.replaced-12345678", "old"),
        ("mine.ron.replaced-by-me", "not ours"),
    ] {
        fs::write(houses.join(name), text).unwrap();
    }
    store::sweep(&home);
    assert_eq!(names_in(&houses), ["cut.ron", "done.ron", "mine.ron.replaced-by-me"]);
    assert_eq!(fs::read_to_string(houses.join("cut.ron")).unwrap(), "only");
    assert_eq!(fs::read_to_string(houses.join("done.ron")).unwrap(), "new");
}
