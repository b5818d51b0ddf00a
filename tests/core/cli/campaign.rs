use kings_and_valleys::formats::{Document, shipped};
use kings_and_valleys::play::PackId;
use kings_and_valleys::rules::Side;
use kings_and_valleys::store;

use super::{assert_refused, output};
use crate::support::position;

/// The columns for one battle, over a few short games.
fn checked(battle: &str, options: &[&str]) -> Vec<String> {
    let table = output(&[&["campaign", battle, "--check", "--games", "4", "--nodes", "2000"], options].concat());
    table.lines().nth(1).unwrap().split('\t').map(str::to_owned).collect()
}

#[test]
fn the_list_has_each_battles_name_start_side_and_level() {
    let list = output(&["campaign"]);
    assert_eq!(list.lines().count(), shipped::battles().len());
    for (line, battle) in list.lines().zip(shipped::battles()) {
        let columns: Vec<&str> = line.split('\t').collect();
        let side = if battle.side() == Side::White { "white" } else { "black" };
        assert_eq!((columns[0], position(columns[1]), columns[2]), (battle.name(), battle.start(), side));
        assert_eq!(columns[3].parse(), Ok(battle.level()));
    }
    assert_refused(&["campaign", "missing.ron"], "missing.ron");
    assert_refused(&["campaign", "--games", "5"], "--check");
}

#[test]
fn the_check_is_the_same_for_a_file_and_on_any_number_of_threads() {
    let row = checked("arthright-valley", &["--jobs", "1"]);
    assert_eq!([&row[0], &row[1], &row[4]], ["arthright-valley", "1", "4"]);
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut pack = shipped::campaign().copied_as(PackId::Made("copy".to_owned()));
    pack.items.truncate(1);
    std::fs::write(&file, Document::Pack(pack.into()).to_text()).unwrap();
    assert_eq!(checked(file.path().to_str().unwrap(), &["--jobs", "2"]), row);
}

#[test]
fn the_check_can_take_the_boon_away() {
    // The only way to the gate leads past an archer that cannot be reached, and that has time for one shot.
    let gauntlet = r####"Battle(name: "Gauntlet", side: White, level: 3, houses: (white: "Malaya", black: "No House"),
        battlefield: Battlefield(name: "Lane", rows: [".##", ".#a", ".##", "L##"],
            aims: (white: [Escape(["a4"])], black: [Outlast(10)]), land: ["...", "...", "...", "f.."]))"####;
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, gauntlet).unwrap();
    let wins = |options: &[&str]| checked(file.path().to_str().unwrap(), options).swap_remove(4);
    assert_eq!([wins(&[]), wins(&["--no-boon"])], ["4", "0"]);
}

#[test]
fn the_check_can_take_the_custom_away() {
    let [with, without] = [&[][..], &["--no-custom"]].map(|options| checked("the-reaper", options));
    assert!(with[4].parse::<u32>().unwrap() > without[4].parse().unwrap());
    assert_eq!(with[11], "100%");
}

#[test]
fn the_check_ends_with_the_lazy_players_and_the_ways_of_winning() {
    let table = output(&["campaign", "inigo-alone", "--check", "--games", "4", "--nodes", "2000"]);
    let ends: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').skip(9).collect()).collect();
    assert_eq!(ends, [["marcher", "fighter", "idea", "by aim"], ["0", "0", "100%", "100%"]]);
}

#[test]
fn the_check_records_a_game_that_meets_the_feat() {
    let (folder, battle) = (tempfile::tempdir().unwrap(), shipped::battles()[0]);
    checked(battle.id(), &["--record", folder.path().to_str().unwrap()]);
    let Document::Game(game) = store::open(&folder.path().join("arthright-valley.ron")).unwrap() else {
        panic!("not a game")
    };
    assert!(battle.feat().unwrap().is_met(&game.record, game.played, battle.side()));
}
