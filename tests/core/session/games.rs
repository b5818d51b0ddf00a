//! `Table` and `Study`, with no window.

use std::collections::BTreeSet;

use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::play::{Action, SavedGame};
use kings_and_valleys::record::NodeId;
use kings_and_valleys::rules::{Outcome, Side, Turn};
use kings_and_valleys::session::achievements::Achievements;
use kings_and_valleys::session::study::Study;
use kings_and_valleys::session::table::TableStatus;
use kings_and_valleys::session::{OpenGame, Provenance, Step};
use proptest::prelude::*;

use crate::support::{Desk, seeded};

pub const TEN: &str = include_str!("../../games/ten.ron");
const TEN_TURNS: &str = "b1-b4 e5-e2 c1-a3 b5-d3 a3-c1 d5-e5 c1-b1 c5-b5 b4-c5 a5-a2";
const ANNOTATED: &str = include_str!("../../games/annotated.ron");

pub fn read(text: &str) -> SavedGame {
    match formats::read(text.as_bytes()) {
        Ok(Document::Game(game)) => game,
        other => panic!("{other:?} from {text}"),
    }
}

fn open(desk: &Desk, text: &str) -> OpenGame {
    OpenGame::open(&desk.documents, read(text), Provenance::New)
}

pub fn turn(text: &str) -> Turn {
    text.parse().unwrap()
}

fn way_to(game: &SavedGame, node: NodeId) -> String {
    let turns = game.record.path(node).into_iter().filter_map(|node| game.record.turn(node));
    turns.map(|turn| turn.to_string()).collect::<Vec<_>>().join(" ")
}

/// The played line and its result, as they would be read from the game's file.
fn facts(game: &OpenGame) -> (String, Option<Outcome>) {
    let saved = read(&game.document().to_text());
    (way_to(&saved, saved.played), saved.record.outcome(saved.played))
}

/// Every turn, comment and surrender in the tree.
fn contents(game: &OpenGame) -> BTreeSet<String> {
    let (saved, mut found, mut pending) = (game.saved(), BTreeSet::new(), vec![NodeId::ROOT]);
    while let Some(node) = pending.pop() {
        let way = way_to(saved, node);
        found.extend(saved.record.surrendered(node).map(|side| format!("{way}: {side} gave up")));
        found.extend(Some(saved.record.comment(node)).filter(|it| !it.is_empty()).map(|it| format!("{way}: {it}")));
        found.insert(way);
        pending.extend(saved.record.children(node));
    }
    found
}

fn step(study: &mut Study, step: Step) {
    study.view(study.game().after(step).unwrap());
}

#[test]
fn a_surrender_ends_the_game_where_it_stands_and_deletes_nothing() {
    let desk = Desk::new();
    let mut table = desk.table(open(&desk, TEN));
    let all = contents(table.game());
    table.view(NodeId::ROOT);
    table.choose(Action::Surrender);
    assert_eq!(facts(table.game()), (TEN_TURNS.to_owned(), Some(Outcome::Surrender { winner: Side::Black })));
    table.undo();
    assert_eq!(facts(table.game()), (TEN_TURNS.to_owned(), None));

    let mut table = desk.table(open(&desk, TEN));
    table.undo();
    table.undo();
    table.choose(Action::Surrender);
    assert_eq!(facts(table.game()).0, TEN_TURNS.strip_suffix(" b4-c5 a5-a2").unwrap());
    assert!(contents(table.game()).is_superset(&all) && table.game().saved().assisted);
}

#[test]
fn a_game_that_is_won_cannot_be_surrendered_or_played_over_by_looking_back() {
    let desk = Desk::new();
    let mut table = desk.table(open(&desk, ANNOTATED));
    table.submit(turn("b2-c3"), None);
    let won = (facts(table.game()), contents(table.game()));
    assert_eq!(won.0.1, Some(Outcome::KingInValley { winner: Side::White }));
    table.view(NodeId::ROOT);
    assert_eq!((table.status(), table.who_may(&Action::Surrender)), (TableStatus::LookingBack, None));
    table.choose(Action::Surrender);
    table.submit(turn("e1-b4"), None);
    assert_eq!((facts(table.game()), contents(table.game())), won);
}

#[test]
fn tried_turns_are_variations_until_their_line_is_made_the_played_one() {
    let desk = Desk::new();
    for is_surrendered in [true, false] {
        let mut table = desk.table(open(&desk, TEN));
        if is_surrendered {
            table.choose(Action::Surrender);
        }
        let before = facts(table.game());
        let mut study = Study::new(table.into_game());
        study.play(&turn("c5-e3"));
        assert_eq!((facts(study.game()), study.game().saved().assisted), (before.clone(), !is_surrendered));
        study.promote();
        assert_eq!((facts(study.game()), study.game().saved().assisted), ((format!("{TEN_TURNS} c5-e3"), None), true));
        study.undo();
        assert_eq!(facts(desk.table(study.into_game()).game()), before);
    }
}

#[test]
fn played_turns_cannot_be_deleted_and_a_deletion_is_undone_from_play() {
    let desk = Desk::new();
    let mut study = Study::new(open(&desk, ANNOTATED));
    let all = contents(study.game());
    step(&mut study, Step::First);
    step(&mut study, Step::Next);
    study.delete();
    assert_eq!(contents(study.game()), all);
    step(&mut study, Step::LaterVariation);
    study.delete();
    assert!(!contents(study.game()).contains("b1-b4"));
    let mut table = desk.table(study.into_game());
    table.undo();
    assert_eq!(contents(table.game()), all);
}

#[test]
fn the_history_outlasts_the_documents_closing() {
    let desk = Desk::new();
    let mut study = Study::new(open(&desk, ANNOTATED));
    let all = contents(study.game());
    study.view(study.game().record().children(NodeId::ROOT)[1]);
    study.delete();
    drop(study);
    let work = desk.autosaves().remove(0);
    let Document::Game(saved) = work.document.clone() else { panic!("not a game") };
    let mut study = Study::new(OpenGame::open(&desk.documents, saved, Provenance::Autosave(work.into())));
    study.undo();
    assert_eq!(contents(study.game()), all);
}

#[test]
fn undo_goes_back_through_a_game_however_often_it_has_been_taken_back() {
    let desk = Desk::new();
    let mut table = desk.table(open(&desk, TEN));
    for tried in ["c5-e3", "b1-c1"] {
        table.submit(turn(tried), None);
        table.undo();
    }
    table.undo();
    assert_eq!(facts(table.game()).0, TEN_TURNS.strip_suffix(" a5-a2").unwrap());
    table.redo();
    table.redo();
    assert_eq!(facts(table.game()).0, format!("{TEN_TURNS} b1-c1"));
}

#[test]
fn typing_is_one_step_and_erasing_is_another() {
    let desk = Desk::new();
    let mut study = Study::new(open(&desk, TEN));
    for text in ["G", "Go", "Good", "Goo", "", "Bad"] {
        study.set_comment(text.to_owned());
    }
    for expected in ["", "Good", ""] {
        study.undo();
        assert_eq!(study.game().record().comment(study.game().viewed()), expected);
    }
    assert_eq!(study.game().next_undo(), None);
}

#[test]
fn stepping_keeps_to_the_line_that_one_was_on() {
    let desk = Desk::new();
    let mut study = Study::new(open(&desk, include_str!("../../games/branch-forgotten.ron")));
    for steps in [[Step::Previous, Step::Next], [Step::First, Step::Last]] {
        steps.into_iter().for_each(|it| step(&mut study, it));
        assert_eq!(way_to(study.game().saved(), study.game().viewed()), "e1-b4 a5-a2");
    }
}

#[test]
fn the_coach_looks_on_a_worker_and_the_turn_waits_for_it() {
    let desk = Desk::new();
    let mut table = desk.table(open(&desk, TEN));
    table.submit(turn("c5-e3"), Some(&desk.engines()));
    assert_eq!((table.help().proposed(), facts(table.game()).0.as_str()), (Some(turn("c5-e3")), TEN_TURNS));
    let engines = desk.engines();
    let mut achievements = Achievements::load(&desk.jobs, &desk.home);
    while table.help().proposed().is_some() && table.help().warning().is_none() {
        table.update(std::time::Duration::ZERO, &engines, &mut achievements);
        std::thread::yield_now();
    }
    assert_eq!(facts(table.game()).0.ends_with("c5-e3"), table.help().warning().is_none());
}

/// Does one thing in play or in analysis, chosen by two numbers. Says whether it may change the played line.
fn meddle(desk: &Desk, game: OpenGame, action: u8, choice: usize) -> (OpenGame, bool) {
    let steps = [Step::First, Step::Previous, Step::Next, Step::Last, Step::LaterVariation];
    let (step, mut turns) = (game.after(steps[choice % steps.len()]), game.position().turns());
    // Few turns, so that the same ones are played, deleted and played again.
    turns.sort();
    let chosen = turns.get(choice % 2).copied();
    if action < 6 {
        let mut table = desk.table(game);
        match (action, chosen, step) {
            (0 | 1, Some(turn), _) => table.submit(turn, None),
            (2, ..) => table.choose(Action::Surrender),
            (3, _, Some(node)) => {
                table.view(node);
                table.play_from_viewed();
            }
            _ => table.undo(),
        }
        return (table.into_game(), true);
    }
    let mut study = Study::new(game);
    match (action, chosen, step) {
        (6 | 7, Some(turn), _) => study.play(&turn),
        (8 | 9, _, Some(node)) => study.view(node),
        (10, ..) => study.delete(),
        (11, ..) => study.set_comment(["x", "y", ""][choice % 3].to_owned()),
        (12, ..) => study.promote(),
        (13, ..) => study.undo(),
        (14, ..) => study.redo(),
        _ => {}
    }
    (study.into_game(), action >= 12)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn whatever_a_game_has_held_is_reached_by_undo(actions in prop::collection::vec((0..15_u8, 0..30_usize), 1..80)) {
        let desk = Desk::new();
        let mut game = open(&desk, r#"Game(version: 1, start: "kings-valley sskss/5/5/5/SSKSS w first",
            players: (white: Person, black: Person), turns: ["b1-b4"])"#);
        let mut held = contents(&game);
        for (action, choice) in actions {
            let (before, may_change);
            before = facts(&game);
            (game, may_change) = meddle(&desk, game, action, choice);
            prop_assert!(may_change || facts(&game) == before);
            prop_assert_eq!(&read(&game.document().to_text()), game.saved());
            held.extend(contents(&game));
        }
        let (mut study, mut reached) = (Study::new(game), BTreeSet::new());
        while study.game().next_redo().is_some() {
            reached.extend(contents(study.game()));
            study.redo();
        }
        while study.game().next_undo().is_some() {
            reached.extend(contents(study.game()));
            study.undo();
        }
        reached.extend(contents(study.game()));
        prop_assert_eq!(held, reached);
    }
}

#[test]
fn a_premove_that_has_become_illegal_is_dropped() {
    let desk = Desk::new();
    let mut achievements = Achievements::load(&desk.jobs, &desk.home);
    // Black's only turn is to step onto the swordsman that the premove would move.
    let text =
        r#"Game(version: 3, start: "valleys s#3/S#3/1#S2 b - - - 0", players: (white: Person, black: Computer(1)))"#;
    let mut table = desk.table(open(&desk, text));
    table.submit(turn("a2-a1"), None);
    assert_eq!(table.premove(), Some(turn("a2-a1")));
    while table.premove().is_some() {
        table.update(std::time::Duration::ZERO, &desk.engines(), &mut achievements);
        table.show_next(true);
    }
    assert_eq!((facts(table.game()).0.as_str(), table.status()), ("a3-a2", TableStatus::Own(Side::White)));
}
