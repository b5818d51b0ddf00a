//! What the panel beside a game tells a newcomer: who plays, what there is to win, and what to do next.

use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use kings_and_valleys::engine::Level;
use kings_and_valleys::engine::kings_cross::rounds_played;
use kings_and_valleys::formats::{Document, shipped};
use kings_and_valleys::play::{Feat, SavedGame, Seat};
use kings_and_valleys::rules::{BySide, GameId, Outcome, Position, Turn};
use kings_and_valleys::ui::Command;

use crate::driver::Driver;
use crate::play::STANDARD;
use crate::table::{in_a_battle, make_any_turn};

const PEOPLE: [Seat; 2] = [Seat::Person; 2];
const AGAINST_THE_HARE: [Seat; 2] = [Seat::Person, Seat::Computer(Level::ALL[1])];

pub fn resume(app: &mut Driver, game: SavedGame) {
    app.send(Event::Paste(Document::Game(game).to_text()));
    app.expect("An unfinished game");
    app.click("Resume");
}

#[test]
fn a_card_names_its_side_and_a_boon_is_explained_at_the_start() {
    let mut app = Driver::new();
    app.play_from("valleys ss1ss/5/5/5/5/5/S1L1S w unmatched - - 0", AGAINST_THE_HARE);
    assert!(app.sees("White: You · 3 pieces · Boon: Unmatched") && app.sees("Black: The Hare · 4 pieces"));
    assert!(app.sees("Your leader has a special power, the boon Unmatched."));
    make_any_turn(&mut app);
    assert!(!app.sees("has a special power"));
    app.harness.hover_at(app.harness.get_by_label_contains("White: You").rect().center());
    app.step();
    app.pass_time(4);
    assert!(app.sees("has a special power"));
}

#[test]
fn a_crown_is_shown_as_lost_once_help_is_taken() {
    let mut app = in_a_battle();
    assert!(app.sees("For a crown: Win without Hint, Undo or Analyse") && !app.sees("Crown lost"));
    app.click("Undo");
    app.click("Undo it");
    assert!(app.sees("Crown lost: Win without Hint, Undo or Analyse"));
}

#[test]
fn a_crown_for_a_quick_win_counts_down_in_moves() {
    let battle = shipped::battles().into_iter().find(|battle| battle.feat() == Some(Feat::WinWithin(7))).unwrap();
    let mut app = Driver::new();
    resume(&mut app, SavedGame::of_battle(battle, 3));
    app.expect("For a crown: Win within 7 moves · 7 moves left");
    make_any_turn(&mut app);
    app.expect("For a crown: Win within 7 moves · 6 moves left");
}

#[test]
fn a_hint_names_no_turn_and_takes_the_place_of_an_old_refusal() {
    let mut app = Driver::new();
    app.play_from("kings-valley sk1ss/2s2/5/5/SSKSS w -", AGAINST_THE_HARE);
    app.squares("a1 a2");
    app.click("Hint");
    app.expect("Try the move in green. This move slides the King into the valley");
    assert!(!app.sees("c1-c3"));
}

#[test]
fn the_coach_names_the_opponent() {
    let mut app = Driver::new();
    app.app_mut().shell.settings.coach = true;
    app.play_from("kings-valley sskss/5/5/2S2/S1KSS w -", AGAINST_THE_HARE);
    app.squares("a1 a4");
    app.expect("The Hare's King can then slide into the valley, and you lose.");
}

#[test]
fn a_draw_at_one_computer_is_asked_about_first() {
    let mut app = Driver::new();
    app.play_from(STANDARD, PEOPLE);
    app.click("Offer a draw");
    assert!(app.sees("Do you both want to end the game now?") && app.outcome().is_none());
    app.key(Key::Escape);
    assert_eq!(app.outcome(), None);
    app.click("Offer a draw");
    app.click("Agree to a draw");
    assert_eq!(app.outcome(), Some(Outcome::Agreed));
}

#[test]
fn the_target_in_kings_cross_is_never_short_and_goes_once_it_is_out_of_reach() {
    let mut app = Driver::new();
    let seats = Some(BySide::new(Seat::Person, Seat::Person));
    resume(&mut app, SavedGame { seats, seed: 7, ..SavedGame::new(Position::start(GameId::KingsCross)) });
    app.expect("This is round 1. For a good score");
    let target = app.app().screen().table().unwrap().target().unwrap();
    assert!(target >= 6);
    assert!(["north", "south", "east", "west"].iter().any(|way| app.sees(&format!("Round 1: {way} "))));
    while rounds_played(&app.game().record, app.game().played) <= target {
        assert!(app.sees("For a good score"));
        app.enter(&app.position().turns()[0]);
        app.wait_until("the next turn", |app| app.app().offers(Command::TypeTurn));
    }
    assert!(app.outcome().is_none() && !app.sees("For a good score"));
}

#[test]
fn a_long_turn_takes_more_lines_in_the_list() {
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    app.play_from("valleys s4/1ss2/5/1SS2/S4/5/5/5/5/5/5/5 w - - - 0", PEOPLE);
    let long: Turn = app.position().turns().into_iter().max_by_key(|turn| turn.to_string().len()).unwrap();
    app.send(Event::Paste(long.to_string()));
    app.settle();
    assert!(app.control("Move 1: ").rect().height() > 30.0, "{long}");
}

#[test]
fn every_battle_fits_a_small_window() {
    for battle in shipped::battles() {
        let mut app = Driver::new();
        app.resize([800.0, 600.0]);
        resume(&mut app, SavedGame::of_battle(battle, 3));
        make_any_turn(&mut app);
        let foot = app.control(Command::Flip.label()).rect().top();
        // The crowns come after the aims, the status and the last turn's story.
        for crown in app.harness.get_all_by_label_contains("crown") {
            assert!(crown.rect().bottom() <= foot, "{}: {:#?}", battle.id(), app.names());
        }
    }
}
