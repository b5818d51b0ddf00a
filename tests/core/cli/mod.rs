mod campaign;
mod conquest;
mod houses;
#[cfg(feature = "online")]
mod online;
mod puzzles;
mod ugi;

use std::process::{Command, Stdio};

use assert_cmd::assert::OutputAssertExt;
use kings_and_valleys::engine::Value;

use crate::support::{PERFT, PLAY, TURNS, position, rows};

const VALLEY: &str = "kings-valley sskss/5/5/5/SSKSS w first";
const CROSS: &str = "kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r k1";
const VALLEYS: &str = "valleys aalaa/sssss/5/5/5/5/5/5/SSSSS/AALAA w unmatched miracle - 0";
const WIN_IN_ONE: &str = "kings-valley ss1ss/2k2/5/5/SSKSS w -";
const WON: &str = "kings-valley ss1ss/2k2/2K2/5/SS1SS b -";

/// The real program, with a home that holds nothing.
fn kav(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kav"));
    command.args(arguments).env("KAV_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/empty-home"));
    command.env("KAV_LOCAL", "1").current_dir(env!("CARGO_MANIFEST_DIR"));
    command
}

#[track_caller]
fn output(arguments: &[&str]) -> String {
    String::from_utf8(kav(arguments).assert().success().stderr("").get_output().stdout.clone()).unwrap()
}

#[track_caller]
fn assert_refused(arguments: &[&str], cause: &str) {
    let output = kav(arguments).assert().failure().stdout("").get_output().clone();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains(cause) && !message.contains("panicked"), "{arguments:?}: {message}");
}

#[test]
fn the_commands_print_what_the_vectors_hold() {
    for [start, turns] in rows(TURNS).step_by(40) {
        assert_eq!(output(&["position", start]), format!("{start}\n"));
        assert!(output(&["turns", start]).lines().eq(turns.split_whitespace()), "{start}");
    }
    for [start, turn, next] in rows(PLAY).step_by(100) {
        assert_eq!(output(&["play", start, turn]), format!("{next}\n"));
    }
    for [start, counts] in rows(PERFT) {
        assert_eq!(output(&["perft", start, "2"]).trim_end(), counts.split(' ').nth(1).unwrap());
    }
}

#[test]
fn a_finished_game_has_no_turns_and_no_analysis() {
    assert_eq!(output(&["play", WIN_IN_ONE, "c1-c3"]).trim_end(), WON);
    assert_eq!(output(&["turns", WON]) + &output(&["analyse", WON]), "");
    assert_eq!([output(&["perft", WON, "0"]), output(&["perft", WON, "64"])], ["1\n", "0\n"]);
}

#[test]
fn a_chance_is_one_number_for_white_or_for_the_players() {
    assert_eq!([output(&["chance", WON]), output(&["chance", WIN_IN_ONE])], ["1.0000\n"; 2]);
    assert_eq!(output(&["chance", "valleys s2/3/3/2S w - - - 0", "--threads", "3"]), "0.5000\n");
    let players: f32 = output(&["chance", "kings-cross r6n/8/8/3p4/3K4/8/8/n6r k1"]).trim_end().parse().unwrap();
    assert!(players > 0.0 && players < 0.99, "{players}");
    assert_refused(&["chance", "valleys"], "quotes");
}

#[test]
fn a_file_stands_for_its_position() {
    let played = output(&["play", VALLEY, "e1-b4", "e5-b2", "d1-d4"]);
    assert_eq!(output(&["position", "tests/examples/game.ron"]), played);
    assert_eq!(output(&["position", "tests/fixtures/game-2.ron"]), output(&["play", VALLEY, "e1-b4", "e5-b2"]));
    assert_eq!(output(&["review", "tests/fixtures/game-2.ron"]).lines().count(), 2);
    assert_eq!(
        output(&["position", "tests/examples/battlefield.ron"]),
        "valleys #aalaa#/1sssss1/7/#5#/##3##/##3##/#5#/7/1SSSSS1/#AALAA# w - - - 0\n"
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    assert_refused(&["position", ""], "empty");
    assert_refused(&["position", "kings-valley"], "quotes");
    assert_refused(&["position", "kings-valley sskss/5/5/5/SSKS1 w -"], "White has 3 soldiers");
    assert_refused(&["turns", "missing.ron"], "no file \"missing.ron\"");
    assert_refused(&["turns", "tests"], "folder");
    assert_refused(&["turns", "tests/examples/house.ron"], "a House");
    assert_refused(&["play", VALLEY, "e1-b4", "a5-a4"], "turn 2");
    assert_refused(&["play", VALLEY, "a1-a2"], "cannot stop short");
    assert_refused(&["play", CROSS, "N7"], "not a roll");
    assert_refused(&["perft", VALLEY, "1000000"], "64");
    assert_refused(&["perft", VALLEY, "-1"], "64");
    assert_refused(&["analyse", VALLEY, "--threads", "0"], "--threads");
    assert_refused(&["cross-check", VALLEY], "King's Cross");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for arguments in [&["turns", VALLEYS][..], &["analyse", VALLEYS, "--nodes", "100"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        kav(arguments).stdout(writer).stderr(Stdio::piped()).assert().success().stderr("");
    }
}

fn analysis(start: &str, nodes: &str) -> Vec<(String, String)> {
    let first_two = |line: &str| {
        let columns: Vec<&str> = line.split('\t').collect();
        (columns[0].to_owned(), columns[1].to_owned())
    };
    output(&["analyse", start, "--nodes", nodes]).lines().map(first_two).collect()
}

#[test]
fn analysis_lists_each_turn_best_first_however_little_work_it_may_do() {
    assert_eq!(analysis(WIN_IN_ONE, "2000")[0], ("c1-c3".to_owned(), Value::Win(1).to_string()));
    for (start, nodes) in [(VALLEYS, "0"), (VALLEYS, "5000"), (CROSS, "0"), (CROSS, "5000")] {
        let (mut turns, values): (Vec<_>, Vec<_>) = analysis(start, nodes).into_iter().unzip();
        let estimates = values.iter().map(|value| value.strip_prefix("about ").unwrap().parse::<f32>().unwrap());
        assert!(estimates.rev().is_sorted(), "{values:?}");
        let mut legal: Vec<String> = position(start).turns().iter().map(ToString::to_string).collect();
        turns.sort();
        legal.sort();
        assert_eq!(turns, legal);
    }
}

#[test]
fn a_review_names_each_fault_and_the_better_turn() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let game = r#"Game(version: 1, start: "kings-valley 1s2s/2s2/1s2k/5/SSKSS w -", turns: ["a1-a5", "e3-c3"])"#;
    std::fs::write(&file, game).unwrap();
    assert_eq!(
        output(&["review", file.path().to_str().unwrap()]),
        "1\ta1-a5\tloss 2\tThrew the win away\tc1-c3\twin 1\tA better move would slide the King into the valley, with a backstop on c4 to stop it there.\n2\te3-c3\twin 1\tFine\n"
    );
    assert_refused(&["review", "tests/examples/battlefield.ron"], "not a saved game");
}

#[test]
fn a_damaged_table_is_reported_and_done_without() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(kings_and_valleys::store::Home::at(home.path()).table_path(), "not a table").unwrap();
    let output = kav(&["analyse", WIN_IN_ONE, "--nodes", "500"]).env("KAV_HOME", home.path()).output().unwrap();
    assert!(output.status.success() && output.stdout.starts_with(b"c1-c3\twin 1"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("without the solved table"));
}

#[test]
fn a_position_may_come_from_a_word_processor() {
    let typed = VALLEYS.replace('-', "–").replace(' ', "\u{a0}");
    assert_eq!(output(&["position", &typed]).trim_end(), VALLEYS);
}

#[cfg(unix)]
#[test]
fn names_and_paths_stay_text() {
    const ODD: &str = "a\u{1b}[2J\n\u{202e}b";
    let folder = tempfile::tempdir().unwrap();
    let [broken, house, field, absent] =
        ["1", "2", "3", "4"].map(|end| format!("{}/{ODD}{end}", folder.path().display()));
    std::fs::write(&broken, "Game(").unwrap();
    std::fs::write(&house, format!("House(version: 1, name: {ODD:?})")).unwrap();
    std::fs::write(&field, format!("Battlefield(version: 1, name: {ODD:?}, rows: [\"S.s\"])")).unwrap();
    let long = format!("{ODD}{}", "x".repeat(100_000));
    for arguments in [
        &["position", &broken][..],
        &["position", &house],
        &["position", &absent],
        &["position", &long],
        &["review", &house],
        &["play", VALLEY, &long],
        &["balance", &absent],
        &["balance", &field, "--games", "1", "--nodes", "1", "--white", &house],
        &["perft", VALLEY, ODD],
        &[ODD],
    ] {
        let output = kav(arguments).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(text.contains("[2J\\n\\u{202e}b"), "{text}");
        assert!(!text.contains(['\u{1b}', '\u{202e}']) && !text.contains("[2J\n") && text.len() < 4000, "{text}");
    }
}

#[test]
fn a_scenario_brings_its_land_aims_starter_and_houses() {
    assert_eq!(
        output(&["position", "tests/examples/ford.ron"]).trim_end(),
        "valleys 1ala1/1sss1/5/5/5/SSSSS/AALAA b - - - 0 land=5/5/5/rr1rr/5/5/5 white=hold:c7 black=leader+outlast:40"
    );
    let balance = |flags: &[&str]| {
        output(&[&["balance", "tests/fixtures/battlefield-2.ron", "--games", "6", "--nodes", "50"], flags].concat())
    };
    let (own, changed) = (balance(&[]), balance(&["--black", "none", "--first", "both"]));
    assert!(own.contains("Tinden against Warwick") && own.contains("Black started every game.\n"), "{own}");
    assert!(changed.contains("Tinden against No House") && !changed.contains("started every game"), "{changed}");
}

#[test]
fn a_game_is_exported_as_text_that_opens_and_is_found_in_its_folder() {
    let folder = tempfile::TempDir::new().unwrap();
    let (path, name) = (folder.path().join("final.ron"), folder.path().to_str().unwrap());
    std::fs::write(&path, output(&["export", "tests/fixtures/game-2-annotated.ron"])).unwrap();
    let end = output(&["position", path.to_str().unwrap()]);
    assert_eq!(end, output(&["position", "tests/fixtures/game-2-annotated.ron"]));
    let listed = format!("{}\tAnn – Bo\tBlack won\tKing's Valley\t2026-11-03\t1 move\t", path.display());
    assert!(
        output(&["games", name, "--position", end.trim_end(), "--player", "Ann", "--result", "lost"])
            .starts_with(&listed)
    );
    assert_eq!(output(&["games", name, "--position", VALLEY]), "");
    std::fs::write(folder.path().join("broken.ron"), "Game(").unwrap();
    let mixed = kav(&["games", name]).assert().success().get_output().clone();
    assert!(
        mixed.stdout.starts_with(listed.as_bytes())
            && String::from_utf8(mixed.stderr).unwrap().contains("broken.ron. The problem is at line 1")
    );
    assert_refused(&["games", "no-such-folder"], "there is no folder");
    assert_refused(&["games", name, "--since", "soon"], "write a date");
    assert_refused(&["export", "tests/examples/house.ron"], "not a saved game");
}

#[test]
fn games_calls_a_date_ambiguous_and_takes_a_year_as_a_bound() {
    let folder = tempfile::TempDir::new().unwrap();
    let name = folder.path().to_str().unwrap();
    std::fs::write(folder.path().join("either.txt"), format!("{VALLEY}\n[Date \"03/04/2019\"]")).unwrap();
    let listed = output(&["games", name, "--since", "2019", "--until", "2019"]);
    assert_eq!(listed.split('\t').nth(4), Some("03/04/2019 (ambiguous)"));
    let unsure = kav(&["games", name, "--since", "1.4.2019"]).assert().success().get_output().clone();
    assert!(unsure.stdout.is_empty());
    assert!(String::from_utf8(unsure.stderr).unwrap().contains("either.txt is left out. The date is ambiguous"));
    assert_refused(&["games", name, "--until", "03/04/2019"], "3 April 2019 or 4 March 2019");
}

#[test]
fn the_help_lists_the_maintainers_tools_apart() {
    let help = output(&["--help"]);
    let (players, tools) = help.split_once("Tools for maintainers:").unwrap();
    let lists = |part: &str, name: &str| part.lines().any(|line| line.starts_with(&format!("  {name} ")));
    assert!(["analyse", "balance", "join", "puzzles"].iter().all(|name| lists(players, name) && !lists(tools, name)));
    for name in ["perft", "match", "fit", "make-puzzles", "cross-table", "review-check"] {
        assert!(lists(tools, name) && !lists(players, name) && output(&["help", name]).contains("Usage"), "{name}");
    }
}
