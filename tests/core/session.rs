use std::sync::mpsc::channel;

use kings_and_valleys::engine::review::Score;
use kings_and_valleys::files::{self, Autosave, Document, Home, Pace, Progress, SavedGame, Settings, Theme};
use kings_and_valleys::record::NodeId;
use kings_and_valleys::session::outline::{Content, outline};
use kings_and_valleys::session::{DocumentSaver, Jobs, Task};

use crate::support::record_of;

const STANDARD: &str = "kings-valley sskss/5/5/5/SSKSS w first";

#[test]
fn dropping_a_job_stops_its_worker() {
    let (stopped, heard) = channel();
    let job = Jobs::new(|| ()).ask(Task::Thinking, move |stop| {
        while !stop.is_raised() {
            std::thread::yield_now();
        }
        stopped.send("stopped").unwrap();
    });
    drop(job);
    assert_eq!(heard.recv(), Ok("stopped"));
}

#[test]
fn a_turn_played_while_the_save_dialog_was_open_stays_autosaved() {
    let folder = tempfile::tempdir().unwrap();
    let (home, jobs) = (Home::at(folder.path()), Jobs::new(|| ()));
    let [asked, later] =
        ["e1-b4", "e1-b4 e5-b2"].map(|turns| Document::Game(SavedGame::from(record_of(STANDARD, turns))));
    let saver = DocumentSaver::new(&jobs, Autosave::new(&home), None);
    saver.changed(later.clone());
    saver.save(folder.path().join("game.ron"), asked);
    drop(saver);
    jobs.finish_writing();
    let kept = &files::autosaves(&home, usize::MAX).0[0];
    assert_eq!((&kept.document, kept.source.clone()), (&later, Some(folder.path().join("game.ron"))));
}

#[test]
fn a_variation_is_listed_under_the_turn_that_it_replaces() {
    let mut record = record_of(STANDARD, "e1-b4 e5-b2 d1-d4");
    let other = record.play(NodeId::ROOT, &"a1-a4".parse().unwrap()).unwrap();
    record.set_comment(other, "Slow");
    let describe = |content: &Content| match content {
        Content::Turns { number, nodes } => {
            let [white, black] = nodes
                .map(|node| node.and_then(|node| record.turn(node)).map_or("…".to_owned(), |turn| turn.to_string()));
            format!("{number}. {white} {black}")
        }
        Content::Comment(node) => record.comment(*node).to_owned(),
        Content::Rolls { .. } => panic!("King's Valley has no dice"),
    };
    let rows: Vec<String> =
        outline(&record).iter().map(|row| " ".repeat(row.depth) + &describe(&row.content)).collect();
    assert_eq!(rows, ["1. e1-b4 …", " 1. a1-a4 …", " Slow", "1. … e5-b2", "2. d1-d4 …"]);
}

#[test]
fn settings_and_progress_of_version_1_open_whole() {
    let settings: Settings = files::parse(include_bytes!("../fixtures/settings-1.ron")).unwrap();
    let expected = Settings {
        version: 1,
        theme: Theme::Dark,
        zoom: 1.25,
        pace: Pace::Fast,
        coach: true,
        archers_reach: false,
        level: 5.try_into().unwrap(),
        window: [1400.0, 900.0],
        recent: vec!["games/ambush.ron".into()],
    };
    assert_eq!(settings, expected);
    let mut progress: Progress = files::parse(include_bytes!("../fixtures/progress-1.ron")).unwrap();
    assert!(progress.lessons.contains("a-lesson") && progress.puzzles.len() == 1);
    progress.note_score("Cross beside level 8", Score { rounds: 5, pawns: 8 });
    assert_eq!(progress.bests["Cross beside level 8"], Score { rounds: 4, pawns: 7 });
}

#[test]
fn settings_typed_out_of_range_are_brought_within_it() {
    let settings = files::parse::<Settings>(b"(version: 1, zoom: NaN, window: (-5.0, 1e9))").unwrap().tamed();
    assert_eq!((settings.zoom, settings.window), (0.8, [800.0, 8000.0]));
}
