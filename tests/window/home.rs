//! The home screen, and what a newcomer is given.

use std::fs;

use egui_kittest::kittest::{NodeT, Queryable};
use kings_and_valleys::engine::Level;
use kings_and_valleys::play::Seat;
use kings_and_valleys::rules::{GameId, Side};
use kings_and_valleys::session::{agenda, surroundings};
use kings_and_valleys::store::{self, Choices};
use kings_and_valleys::ui::Command;

use crate::driver::{Driver, is_control};
use crate::play::STANDARD;

/// Starts a game with one click, and gives its title.
fn title_after(app: &mut Driver, control: &str) -> String {
    app.click(control);
    let title = app.title();
    app.run(Command::Home);
    app.settle();
    title
}

fn leave_unfinished_games(app: &mut Driver, turns: &[&str]) {
    for turn in turns {
        app.play_from(STANDARD, [Seat::Person; 2]);
        app.squares(turn);
        app.run(Command::Home);
        app.settle();
    }
}

fn count_of(app: &Driver, start: &str) -> usize {
    app.names().iter().filter(|name| name.starts_with(start)).count()
}

#[test]
fn a_newcomer_has_the_coach_and_the_best_first_games_and_keeps_them() {
    let mut app = Driver::newcomer();
    for _ in 0..2 {
        assert!(app.app().shell.settings.coach);
        assert_eq!(title_after(&mut app, "Play King's Valley"), "King's Valley · Retrieve the King");
        assert_eq!(title_after(&mut app, "Play King's Cross"), "King's Cross · Two pawns");
        assert_eq!(title_after(&mut app, "Play Valleys"), "Valleys · Tourney Green");
        app = app.restart();
    }
}

#[test]
fn the_published_starts_are_one_click_away_and_leave_play_as_it_is() {
    let mut app = Driver::newcomer();
    assert_eq!(title_after(&mut app, "Or play the shorter game"), "King's Valley · Standard");
    assert_eq!(title_after(&mut app, "Or play with all eight pawns"), "King's Cross · Cross");
    assert_eq!(title_after(&mut app, "Or play the traditional battle"), "Valleys · Bainbridge Valley");
    assert_eq!(app.app().shell.settings.choices, Choices::for_newcomer());
}

#[test]
fn someone_who_plays_the_published_starts_is_offered_the_newcomers() {
    let mut app = Driver::new();
    assert_eq!(title_after(&mut app, "Or play a longer game"), "King's Valley · Retrieve the King");
    assert_eq!(title_after(&mut app, "Or play with only two pawns"), "King's Cross · Two pawns");
    assert_eq!(title_after(&mut app, "Or play a short battle"), "Valleys · Tourney Green");
}

#[test]
fn someone_who_has_used_the_app_keeps_the_starts_and_no_coach() {
    let traces = [
        ("settings.ron", "(version: 2, coach: false)"),
        ("settings.ron", "(version: 1)"),
        ("settings.ron.unread-1", "(version: 2, zoom: 1.1)"),
        ("progress.ron", include_str!("../fixtures/progress-1.ron")),
        ("autosave/0123456789abcdef.ron", include_str!("../games/ten.ron")),
    ];
    for (name, text) in traces {
        let folder = tempfile::tempdir().unwrap();
        store::write_atomically(&folder.path().join("home").join(name), text.as_bytes()).unwrap();
        let app = Driver::beside(folder.path());
        let settings = &app.app().shell.settings;
        assert!(!settings.coach, "{name}");
        assert_eq!(settings.choices, Choices::default(), "{name}");
    }
}

#[test]
fn a_newcomer_who_turns_the_coach_off_keeps_it_off() {
    let mut app = Driver::newcomer();
    app.click("Set up King's Valley");
    app.click("Let the coach");
    let app = app.restart();
    assert!(!app.app().shell.settings.coach);
}

#[test]
fn a_card_names_the_opponent_that_play_gives() {
    let mut app = Driver::new();
    assert!(app.sees("Set up Valleys: Against the Hare") && app.sees("Set up King's Cross: With the Dragon"));
    for name in ["Set up King's Valley", "Strength: The Fox", "You play: Black", "Back"] {
        app.click(name);
    }
    assert!(app.sees("Set up King's Valley: Against the Fox · Standard"));
    app.click("Play King's Valley");
    assert_eq!(app.game().seats.unwrap()[Side::White], Seat::Computer(Level::ALL[4]));
}

#[test]
fn a_cards_puzzles_and_friend_are_of_its_game() {
    let mut app = Driver::new();
    for game in GameId::ALL {
        app.open_puzzles(game);
        assert_eq!(app.position().game(), game);
        app.run(Command::Home);
        app.click(&format!("More ways to play {game}"));
        app.click("Play with a friend");
        assert_eq!(app.app().screen().game(), Some(game));
        app.run(Command::Home);
    }
}

#[test]
fn todays_puzzle_names_its_game_and_opens() {
    let mut app = Driver::new();
    let puzzle = agenda::daily_puzzle(surroundings::today());
    app.click(&format!("Today's puzzle: {}", puzzle.game()));
    assert_eq!(app.position(), puzzle.position());
}

#[test]
fn continue_comes_first_and_the_page_fits_and_fills_the_window() {
    let mut app = Driver::new();
    leave_unfinished_games(&mut app, &["a1 a4", "b1 b4", "d1 d4"]);
    for [width, height] in [[800.0, 600.0], [1180.0, 780.0], [1920.0, 1080.0]] {
        app.resize([width, height]);
        let window = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(width, height));
        for control in app.harness.query_all_by(is_control) {
            assert!(window.contains_rect(control.rect()), "{:?} at {width}", control.accesskit_node().label());
        }
        let play = app.control("Play Valleys").rect();
        assert!(app.control("Continue King's Valley").rect().bottom() < play.top());
        assert!(app.control("Today's puzzle").rect().bottom() < play.top());
        let last = app.control("More ways to play Valleys").rect();
        assert!(last.right() > 0.9 * width && last.bottom() > 0.9 * height, "{last:?} at {width}");
    }
}

#[test]
fn older_work_is_shown_on_request_and_can_be_deleted() {
    let mut app = Driver::new();
    leave_unfinished_games(&mut app, &["a1 a4", "b1 b4", "d1 d4"]);
    assert_eq!(count_of(&app, "Continue King's Valley"), 2);
    app.click("Show more");
    app.settle();
    assert_eq!(count_of(&app, "Continue King's Valley"), 3);
    assert!(!app.sees("Show more"));
    app.click("Delete this");
    app.click("Delete");
    app.settle();
    assert_eq!(count_of(&app, "Continue King's Valley"), 2);
}

#[test]
fn a_recent_file_opens_from_home() {
    let mut app = Driver::new();
    fs::write(app.path("ten.ron"), include_str!("../games/ten.ron")).unwrap();
    let path = app.path("ten.ron");
    app.app_mut().shell.settings.remember(&path);
    app.step();
    app.click("Recent files");
    app.click("Open ten.ron");
    app.expect("Resume");
}

#[test]
fn the_rated_page_explains_a_first_rating() {
    let mut app = Driver::new();
    app.open_rated();
    assert!(app.sees("Your rating starts at 900") && !app.sees("900?"));
}
