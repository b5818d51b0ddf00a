//! Settings, progress and balance reports, in each of their versions.

use std::fs;

use kings_and_valleys::engine::Level;
use kings_and_valleys::engine::balance::ResultTally;
use kings_and_valleys::engine::review::CrossScore;
use kings_and_valleys::formats::{self, Stored};
use kings_and_valleys::play::Seat;
use kings_and_valleys::rules::kings_cross::Layout;
use kings_and_valleys::rules::{GameId, Side};
use kings_and_valleys::session::new_game::Lineup;
use kings_and_valleys::store::{self, Category, Choices, Openings, Pace, Progress, Reports, Settings, Theme, Volume};

fn written(value: &impl Stored) -> String {
    let folder = tempfile::tempdir().unwrap();
    store::write_value(&folder.path().join("file"), value).unwrap();
    // On Windows they are written with its line endings.
    fs::read_to_string(folder.path().join("file")).unwrap().replace("\r\n", "\n")
}

#[test]
fn settings_of_version_1_open_whole() {
    const FIRST: &str = include_str!("../../fixtures/settings-1.ron");
    let settings: Settings = formats::parse(FIRST.as_bytes()).unwrap();
    let expected = Settings {
        language: None,
        version: Settings::NEWEST,
        theme: Theme::Dark,
        set: Default::default(),
        zoom: 1.25,
        pace: Pace::Fast,
        volume: Volume::default(),
        muted: false,
        coach: true,
        shows_dangers: false,
        review: Default::default(),
        level: 5.try_into().unwrap(),
        window: [1400.0, 900.0],
        recent: vec!["games/ambush.ron".into()],
        choices: Choices::default(),
        friendly: Default::default(),
    };
    assert_eq!(settings, expected);
    assert_eq!(written(&settings), FIRST.replace("version: 1", "version: 3").replace("archers_reach", "shows_dangers"));
    assert_eq!(
        Lineup::remembered(GameId::Valleys, &settings).seats(Side::White)[Side::Black],
        Seat::Computer(expected.level)
    );
}

#[test]
fn settings_of_version_2_open_whole() {
    const SECOND: &str = include_str!("../../fixtures/settings-2.ron");
    let settings: Settings = formats::parse(SECOND.as_bytes()).unwrap();
    assert_eq!(
        Lineup::remembered(GameId::Valleys, &settings).seats(Side::Black)[Side::White],
        Seat::Computer(Level::ALL[4])
    );
    assert_eq!((settings.volume, settings.muted), (Volume(40), true));
    assert_eq!(
        written(&settings),
        SECOND.replace("version: 2", "version: 3").replace("archers_reach", "shows_dangers")
    );
}

#[test]
fn settings_typed_out_of_range_are_brought_within_it() {
    let settings = formats::parse::<Settings>(b"(version: 1, zoom: NaN, window: (-5.0, 1e9), volume: 900)").unwrap();
    assert_eq!((settings.zoom, settings.window, settings.volume), (0.8, [800.0, 8000.0], Volume::FULL));
}

#[test]
fn personal_bests_move_from_their_phrases_to_keys() {
    let mut progress: Progress = formats::parse(include_bytes!("../../fixtures/progress-1.ron")).unwrap();
    assert!(progress.lessons.contains("a-lesson") && progress.puzzles.len() == 1);
    let category = Category { layout: Layout::Cross, partner: Seat::Computer(Level::TOP) };
    progress.note_score(category, CrossScore { rounds: 5, pawns: 8 });
    assert_eq!(progress.best(category), Some(CrossScore { rounds: 4, pawns: 7 }));
    const SECOND: &str = include_str!("../../fixtures/progress-2.ron");
    let newest = SECOND.replace("version: 2", "version: 3");
    assert_eq!(written(&progress), newest);
    assert_eq!(written(&formats::parse::<Progress>(SECOND.as_bytes()).unwrap()), newest);

    let odd =
        br#"(version: 1, bests: {"Corners with no computer": (rounds: 9, pawns: 2), "Mine": (rounds: 1, pawns: 1)})"#;
    let odd: Progress = formats::parse(odd).unwrap();
    assert!(odd.best(Category { layout: Layout::Corners, partner: Seat::Person }).is_some());
    assert!(written(&odd).contains("Mine"));
}

#[test]
fn balance_reports_of_version_1_open_whole() {
    let text = fs::read_to_string("tests/fixtures/reports-1.ron").unwrap();
    let mut reports: Reports = formats::parse(text.as_bytes()).unwrap();
    assert_eq!(written(&reports), text);
    let [report] = reports.all() else { panic!("{} reports", reports.all().len()) };
    let ResultTally { wins, draws, losses } = report.white;
    assert_eq!((wins + draws + losses, report.trial.seed, report.trial.first), (6, 1, Some(Side::Black)));
    assert!(report.is_complete() && !report.samples.is_empty());
    let design = report.trial.starts[Side::Black].diagram();
    assert!(!reports.note_state(&design), "the design is still known by its checksum");
}

#[test]
fn the_computers_games_open_and_one_that_is_played_twice_counts_once() {
    const START: &str = "kings-valley k1sss/3s1/5/3S1/KSS1S w -";
    let start = crate::support::position(START);
    let tally = |openings: &Openings| {
        openings.index().precedents(&start).iter().map(|it| (it.turn.to_string(), it.games)).collect::<Vec<_>>()
    };
    let first: Openings = formats::parse(include_bytes!("../../fixtures/openings-1.ron")).unwrap();
    assert_eq!(tally(&first), [("e1-e4".to_owned(), [0, 0, 1, 0])]);

    let folder = tempfile::tempdir().unwrap();
    let home = store::Home::at(folder.path());
    let game = |turns| store::ComputerGame::of(&crate::support::record_of(START, turns));
    Openings::add(&home, &start, vec![game("a1-c3"), game("e1-e4 a5-c3")]).unwrap();
    Openings::add(&home, &start, vec![game("a1-c3")]).unwrap();
    assert_eq!(
        tally(&Openings::load(&home, &start)),
        [("a1-c3".to_owned(), [1, 0, 0, 0]), ("e1-e4".to_owned(), [0, 0, 1, 0])]
    );
}
