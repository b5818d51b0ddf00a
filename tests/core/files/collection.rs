use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use jiff::civil::date;
use kings_and_valleys::engine::{Level, Stop};
use kings_and_valleys::formats::{self, Document, shipped};
use kings_and_valleys::play::{Earnings, GameResult, Mode, SavedGame, Seat, Terms};
use kings_and_valleys::rules::{BySide, GameId, Side};
use kings_and_valleys::store::collection::{Collection, DateFilter, GameSearch, ListedPlayer, ReadingMonitor, Sources};
use kings_and_valleys::store::{Autosave, Home};

use super::{ANNOTATED, BATTLEFIELD, GAME, GAME_2, game};
use crate::support::{Desk, position, random_game, record_of};

const STANDARD: &str = "kings-valley sskss/5/5/5/SSKSS w first";

/// With how many files had to be read.
fn collect(home: &Home) -> (Collection, usize) {
    let read = AtomicUsize::new(0);
    let on_progress = &|_, _| _ = read.fetch_add(1, Ordering::Relaxed);
    (Collection::of_home(home, &ReadingMonitor { stop: &Stop::default(), on_progress }), read.into_inner())
}

fn names(collection: &Collection, query: GameSearch) -> String {
    let name = |index: usize| collection.games[index].path.file_stem().unwrap().to_str().unwrap();
    let mut names: Vec<&str> = collection.find(&query).into_iter().map(name).collect();
    names.sort_unstable();
    names.join(" ")
}

fn club(desk: &Desk) -> std::path::PathBuf {
    let folder = desk.folder.path().join("club");
    fs::create_dir_all(folder.join("old")).unwrap();
    let posted = format!("{STANDARD}\n1. e1-b4 a5-a2 {{A quiet ANSWER}}");
    for (name, text) in [
        ("final", ANNOTATED),
        ("old/lost", GAME_2),
        ("won", GAME),
        ("posted", &posted),
        ("field", BATTLEFIELD),
        ("broken", "Game("),
    ] {
        fs::write(folder.join(name).with_extension("ron"), text).unwrap();
    }
    Sources::change(&desk.home, |sources| sources.add_folder(&folder)).unwrap();
    folder
}

#[test]
fn games_are_found_by_player_result_start_date_length_words_and_position() {
    let desk = Desk::new();
    club(&desk);
    let (collection, any) = (collect(&desk.home).0, GameSearch::default);
    assert!(matches!(&collection.problems[..], [only] if only.path().unwrap().ends_with("broken.ron")));
    let reached = record_of(STANDARD, "e1-b4");
    let reached = *reached.position(reached.end());
    for (query, found) in [
        (any(), "final lost posted won"),
        (GameSearch { game: Some(GameId::Valleys), ..any() }, "won"),
        (
            GameSearch {
                player: Some(ListedPlayer::You),
                result: Some(Some(GameResult::Lost)),
                side: Some(Side::White),
                ..any()
            },
            "lost",
        ),
        (GameSearch { player: Some(ListedPlayer::You), side: Some(Side::Black), ..any() }, ""),
        (
            GameSearch { player: Some(ListedPlayer::Named("bo".into())), result: Some(Some(GameResult::Won)), ..any() },
            "final",
        ),
        (
            GameSearch {
                player: Some(ListedPlayer::Computer(Level::ALL[2])),
                result: Some(Some(GameResult::Won)),
                ..any()
            },
            "lost",
        ),
        (GameSearch { set_up: Some("standard".into()), ..any() }, "lost posted"),
        (
            GameSearch {
                dates: Some(DateFilter::Between { since: date(2026, 11, 3), until: date(2026, 11, 3) }),
                ..any()
            },
            "final",
        ),
        (GameSearch { shortest: Some(2), ..any() }, "won"),
        (GameSearch { words: "answer Quiet".into(), ..any() }, "posted"),
        (GameSearch { position: Some(reached), ..any() }, "lost posted"),
    ] {
        assert_eq!(names(&collection, query.clone()), found, "{query:?}");
    }
    let tally = |position| {
        collection.precedents(&position).iter().map(|it| (it.turn.to_string(), it.games)).collect::<Vec<_>>()
    };
    assert_eq!(tally(position(STANDARD)), [("e1-b4".to_owned(), [0, 0, 1, 1])]);
    assert_eq!(tally(reached).len(), 2);
}

#[test]
fn the_index_spares_reading_and_never_outvotes_the_files() {
    let desk = Desk::new();
    let (folder, look) = (club(&desk), || collect(&desk.home));
    assert_eq!([look().1, look().1], [6, 1], "only the broken file is read again");
    fs::write(folder.join("won.ron"), GAME_2).unwrap();
    fs::remove_file(folder.join("final.ron")).unwrap();
    let standard = || names(&look().0, GameSearch { set_up: Some("Standard".into()), ..GameSearch::default() });
    assert_eq!((standard().as_str(), look().0.games.len()), ("lost posted won", 3));
    for index in fs::read_dir(desk.home.index_folder()).unwrap() {
        let (path, damaged) =
            (index.unwrap().path(), |bytes: Vec<u8>| bytes.into_iter().map(|it| it.max(b'a')).collect::<Vec<_>>());
        fs::write(&path, damaged(fs::read(&path).unwrap())).unwrap();
    }
    assert_eq!(standard(), "lost posted won");
    fs::remove_dir_all(desk.home.index_folder()).unwrap();
    assert_eq!(standard(), "lost posted won");
}

#[test]
fn a_finished_game_moves_from_continue_to_the_collection_and_back_if_it_is_reopened() {
    let desk = Desk::new();
    let counts = || (desk.autosaves().len(), collect(&desk.home).0.games.len());
    fs::create_dir_all(desk.home.autosave_folder()).unwrap();
    fs::write(desk.home.autosave_folder().join("1fa45f128d93a5fc.ron"), GAME).unwrap();
    assert_eq!(counts(), (0, 1));
    let moved = collect(&desk.home).0.games.remove(0).path;
    assert_eq!(
        (moved.parent(), fs::read_to_string(&moved).unwrap().as_str()),
        (Some(&*desk.home.games_folder()), GAME)
    );

    let (mut slot, mut saved) = (Autosave::new(&desk.home), game(GAME_2));
    slot.write(&Document::Game(saved.clone()), None).unwrap();
    assert_eq!(fs::read_dir(desk.home.autosave_folder()).unwrap().count(), 0);
    saved.record.set_surrendered(saved.played, None);
    slot.write(&Document::Game(saved), None).unwrap();
    drop(slot);
    assert_eq!(counts(), (1, 2));
}

#[test]
fn a_play_test_has_casual_terms_earns_nothing_and_is_not_collected() {
    let casual = SavedGame { mode: Mode::Casual, ..game(GAME_2) };
    let trial = SavedGame { mode: Mode::Trial, ..casual.clone() };
    assert_eq!(game(&Document::Game(trial.clone()).to_text()), trial);
    assert_eq!(Terms::of(&trial), Terms::of(&casual));
    assert!(Earnings::of(&casual).is_some() && Earnings::of(&trial).is_none());
    let desk = Desk::new();
    for saved in [casual, trial] {
        Autosave::new(&desk.home).write(&Document::Game(saved), None).unwrap();
    }
    assert_eq!(collect(&desk.home).0.games.len(), 1);
}

#[test]
fn version_1_of_the_collections_sources_opens() {
    let sources: Sources = formats::parse(include_bytes!("../../fixtures/collection-1.ron")).unwrap();
    assert!(sources.folders.contains(Path::new("/club/games")) && sources.files.contains(Path::new("/club/final.ron")));
}

#[test]
#[ignore = "writes the files for a benchmark"]
fn on_request_write_ten_thousand_games() {
    let (folder, fields) = (Path::new(env!("CARGO_TARGET_TMPDIR")).join("games"), shipped::battlefields());
    fs::create_dir_all(&folder).unwrap();
    for (seed, field) in (0..10_000).zip(fields.iter().cycle()) {
        let seats = Some(BySide::new(Seat::Person, Seat::Computer(Level::ALL[seed as usize % 8])));
        let saved = SavedGame {
            seats,
            battlefield: Some(field.clone()),
            ..random_game(field.own_start().unwrap(), seed, 100).into()
        };
        fs::write(folder.join(format!("{seed}.ron")), Document::Game(saved).to_text()).unwrap();
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), 10_000);
}
