//! `kav pack` and `--item`.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::{EXAMPLE, PACK_1, START, TWO_GAMES, changed, document, game, pack};

/// Runs the real program with a file that holds `text` as the command's first argument.
fn kav(command: &str, text: &str, more: &[&str]) -> (bool, String, String) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("sent"), text).unwrap();
    let mut kav = Command::new(env!("CARGO_BIN_EXE_kav"));
    kav.current_dir(&folder).env("KAV_HOME", folder.path().join("home")).env("KAV_LOCAL", "1");
    let output = kav.args([command, "sent"]).args(more).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[track_caller]
fn output(command: &str, text: &str, more: &[&str]) -> String {
    let (has_succeeded, out, errors) = kav(command, text, more);
    assert!(has_succeeded, "{errors}");
    out
}

#[test]
fn a_pack_is_listed_by_number_kind_name_and_start() {
    let field = pack(EXAMPLE).items[0].start().unwrap();
    let lines = [
        format!("1\tbattle\tThe narrow ford\t{field}\n"),
        "2\tpuzzle\tA backstop\tkings-valley ssks1/1S3/5/1s3/SSKS1 w -\n".to_owned(),
        format!("3\tgame\tThe shortest game\t{START}\n"),
    ];
    assert_eq!(output("pack", EXAMPLE, &[]), lines.concat());
    assert_eq!(output("pack", &document(EXAMPLE).to_line(), &[]), lines.concat());
    assert_eq!(output("pack", EXAMPLE, &["--item", "2"]), lines[1]);
}

#[test]
fn the_games_of_a_text_are_listed_even_if_there_is_only_one() {
    let listed = output("pack", TWO_GAMES, &[]);
    assert!(matches!(listed.lines().collect::<Vec<_>>()[..], [one, two] if one.contains("Ann") && two.contains("Cy")));
    assert!(output("pack", START, &[]).starts_with("1\tgame\t"));
}

#[test]
fn a_name_cannot_add_a_column_or_a_line_or_steer_the_terminal() {
    let listed = output("pack", &changed(EXAMPLE, "A backstop", "A\\tback\\nstop\\u{1b}[2J"), &[]);
    assert!(listed.lines().map(|line| line.split('\t').count()).eq([4; 3]) && !listed.contains('\u{1b}'), "{listed}");
}

#[test]
fn a_broken_item_is_named_beside_the_list_and_keeps_its_number() {
    let (has_succeeded, out, errors) = kav("pack", &changed(PACK_1, "c1-c3", "c1-c2"), &[]);
    let listed: Vec<String> = out.lines().map(|line| line.split('\t').take(2).collect()).collect();
    assert_eq!(listed, ["1battle", "3game", "4lesson", "5challenge"]);
    assert!(!has_succeeded && errors.contains("item 2 (\"Walk in\")") && errors.contains("c1-c2"), "{errors}");
}

#[test]
fn an_item_is_picked_wherever_a_command_takes_a_file() {
    let items = &pack(PACK_1).items;
    for number in [1, 2, 4, 5] {
        let start = items[number - 1].start().unwrap();
        assert_eq!(output("position", PACK_1, &["--item", &number.to_string()]), format!("{start}\n"));
    }
    assert!(output("turns", PACK_1, &["--item", "2"]).contains("c1-c3\n"));
    assert_eq!(output("play", PACK_1, &["--item", "2", "c1-c3"]), "kings-valley ss1ss/2k2/2K2/5/SS1SS b -\n");
    assert_eq!(game(&output("export", PACK_1, &["--item", "3"])), items[2].as_study().unwrap());
    assert!(output("export", TWO_GAMES, &["--item", "2"]).contains("[White \"Cy\"]"));
    assert!(output("review", TWO_GAMES, &["--item", "2"]).contains("a1-a4"));
    assert!(output("position", EXAMPLE, &["--item", "1", "--white", "Toffin"]).contains("captain"));
}

#[test]
fn a_battle_is_exported_as_its_position_and_its_text() {
    let exported = game(&output("export", EXAMPLE, &["--item", "1"]));
    assert_eq!(Some(*exported.record.start()), pack(EXAMPLE).items[0].start());
}

#[test]
fn an_item_that_is_not_chosen_not_there_or_broken_is_refused() {
    for (text, more, cause) in [
        (EXAMPLE, &[][..], "choose one with --item"),
        (EXAMPLE, &["--item", "4"], "there is no item 4"),
        (EXAMPLE, &["--item", "0"], "--item"),
        (PACK_1, &["--item", "6"], "It has no start."),
        (START, &["--item", "2"], "only item 1"),
    ] {
        let (has_succeeded, out, errors) = kav("position", text, more);
        assert!(!has_succeeded && out.is_empty() && errors.contains(cause), "{more:?}: {errors}");
    }
}

#[test]
fn a_game_is_exported_with_its_reviews_marks() {
    let reviewed = include_str!("../../fixtures/game-2-annotated.ron");
    let unmarked = changed(reviewed, "(after: 1, mark: \"??\"),", "");
    assert!(output("export", &unmarked, &[]).contains("e1-e4?"));
}
