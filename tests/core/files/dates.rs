//! A game's date is read as what it is, and an unknown date is never today's.

use std::fs;

use jiff::civil::date;
use kings_and_valleys::engine::Stop;
use kings_and_valleys::store::collection::{Collection, DateFilter, GameDate, GameSearch, ReadingMonitor};
use kings_and_valleys::words;

use crate::support::Desk;

const START: &str = "kings-valley sskss/5/5/5/SSKSS w first";

fn collect(desk: &Desk, files: &[(&str, Vec<u8>)]) -> Collection {
    let folder = desk.folder.path().join("club");
    fs::create_dir_all(&folder).unwrap();
    for (name, bytes) in files {
        fs::write(folder.join(name), bytes).unwrap();
    }
    Collection::of_folder(&desk.home, &folder, &ReadingMonitor { stop: &Stop::default(), on_progress: &|_, _| {} })
}

fn dated(date: &str) -> Vec<u8> {
    format!("{START}\n[Date \"{date}\"]\n1. e1-b4").into()
}

#[test]
fn a_date_is_read_as_far_as_it_is_known() {
    for (expected, writings) in [
        ("2019-05-17", &["2019-05-17", "2019.05.17", "2019/5/17", "17.05.2019", "17/05/2019", "5/17/2019"][..]),
        ("2019-05-17", &["May 17, 2019", "17 may 2019", "Friday, 17th of May 2019", "2019-05-17T20:15:00"]),
        ("2019-04-03", &["03.04.2019", "3 Apr 2019"]),
        ("2019-03-03", &["03/03/2019"]),
        ("2019-05", &["2019.05.??", "May 2019", "2019-05", "05/2019"]),
        ("2019", &["2019", "2019.??.??", "??.??.2019", "2019.??.17"]),
        ("03/04/2019 (unclear)", &["03/04/2019", "3-4-2019"]),
        ("No date", &["", "????.??.??", "last spring", "2019-02-30", "17/05/19", "31/31/2019"]),
    ] {
        for writing in writings {
            assert_eq!(words::collection::date(GameDate::read(writing)), expected, "{writing}");
        }
    }
}

#[test]
fn a_game_is_found_only_between_days_that_surely_hold_it() {
    let desk = Desk::new();
    let files = [
        ("day.ron", dated("May 17, 2019")),
        ("year.ron", dated("2019.??.??")),
        ("either.ron", dated("03/04/2019")),
        ("none.ron", START.into()),
        ("2020-01-02 named.ron", START.into()),
        ("2020-01-02 unknown.ron", dated("????.??.??")),
    ];
    let collection = collect(&desk, &files);
    let found = |dates| {
        let indices = collection.find(&GameSearch { dates, ..GameSearch::default() });
        let name = |index: usize| collection.games[index].path.file_stem().unwrap().to_str().unwrap();
        indices.into_iter().map(name).collect::<Vec<_>>()
    };
    let between = |since, until| Some(DateFilter::Between { since, until });
    assert_eq!(found(None)[..3], ["day", "either", "year"]);
    assert_eq!(found(between(date(2019, 1, 1), date(2019, 12, 31))), ["day", "either", "year"]);
    assert_eq!(found(between(date(2019, 4, 1), date(9999, 1, 1))), ["day"]);
    assert_eq!(found(Some(DateFilter::Ambiguous)), ["either"]);
    assert_eq!(found(Some(DateFilter::Unknown)).len(), 3);
}

#[test]
fn games_in_text_files_are_listed_and_other_text_files_are_passed_over() {
    let desk = Desk::new();
    let wide: Vec<u8> = format!("\u{feff}{START}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [
        ("export.txt", dated("2019")),
        ("WIDE.TXT", wide),
        ("saved.txt", format!("Game(version: 1, start: \"{START}\")").into()),
        ("mistyped.txt", format!("{START}\n1. e1-e2").into()),
        ("shopping.txt", "Game (a pheasant), valleys and/or hills".into()),
        ("latin.txt", b"Zo\xeb".into()),
        ("empty.txt", Vec::new()),
    ];
    let collection = collect(&desk, &files);
    assert_eq!(collection.games.len(), 3);
    let complaints: Vec<_> = collection.problems.iter().map(|it| it.path().unwrap().file_name().unwrap()).collect();
    assert_eq!(complaints, ["mistyped.txt"]);
}
