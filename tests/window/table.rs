//! What the one table gives every game: clocks, a score, a random side, drawings, premoves, and prices that are said first.

use std::collections::BTreeSet;
use std::fs;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton};
use kings_and_valleys::engine::Level;
use kings_and_valleys::formats::Document;
use kings_and_valleys::play::{GameResult, Mode, SavedGame, Seat};
use kings_and_valleys::rules::{GameId, Outcome, Side};
use kings_and_valleys::session::rating::{self, Rating};
use kings_and_valleys::store::{self, Progress};
use kings_and_valleys::ui::Command;

use crate::driver::Driver;
use crate::play::{NOVICE, STANDARD};

const BAINBRIDGE: &str = "valleys aalaa/sssss/5/5/5/5/5/5/SSSSS/AALAA w - - - 0";
const DRAGON: Seat = Seat::Computer(Level::TOP);

fn click_all(app: &mut Driver, names: &[&str]) {
    for name in names {
        app.click(name);
        app.settle();
    }
}

pub fn make_any_turn(app: &mut Driver) {
    app.expect("Your turn");
    app.enter(&app.position().turns()[0]);
    app.expect("Your turn");
}

fn rated_results(app: &Driver) -> Vec<GameResult> {
    app.app().shell.progress().rated.of(GameId::Valleys).iter().map(|(_, bout)| bout.result).collect()
}

/// A rated game in which the player has made one turn.
fn in_a_rated_game() -> Driver {
    let mut app = Driver::new();
    app.open_rated();
    click_all(&mut app, &["Play a rated game of Valleys"]);
    make_any_turn(&mut app);
    app
}

pub fn in_a_battle() -> Driver {
    let mut app = Driver::new();
    click_all(&mut app, &["Campaign", "Start the battle"]);
    make_any_turn(&mut app);
    app
}

/// The top level thinks until it is hurried, so the test decides when its turn comes.
fn against_a_slow_computer() -> Driver {
    let mut app = Driver::new();
    app.app_mut().shell.engines.longest_thought = Duration::from_secs(3600);
    app.play_from(BAINBRIDGE, [Seat::Person, DRAGON]);
    app.squares("c2 c3");
    app
}

#[test]
fn a_game_against_the_computer_can_have_a_clock_and_keeps_a_score() {
    let mut app = Driver::new();
    click_all(&mut app, &["Set up Valleys", "Clock: 3+2", "Start game"]);
    make_any_turn(&mut app);
    app.pass_time(182);
    assert_eq!(app.outcome(), Some(Outcome::OutOfTime { winner: Side::Black }));
    app.click("Play again");
    app.expect("Your turn");
    assert!(app.sees("You: 0 wins · The Hare: 1 win") && app.sees("3:00 left"), "{:?}", app.names());
}

#[test]
fn a_surrender_leaves_the_clock_as_it_stood() {
    let mut app = Driver::new();
    click_all(&mut app, &["Set up Valleys", "Clock: 3+2", "Start game"]);
    make_any_turn(&mut app);
    app.pass_time(64);
    app.click("Surrender");
    assert!(app.outcome().is_some() && app.sees(" · 1:5"), "{:?}", app.names());
}

#[test]
fn a_rated_game_tells_its_stakes_and_that_leaving_keeps_it() {
    let mut app = in_a_rated_game();
    app.click("Back");
    app.settle();
    assert!(app.sees("Your rated game is kept") && app.sees("A win adds") && app.sees("A loss takes away"));
}

#[test]
fn the_computer_moves_within_its_clock_however_long_it_might_think() {
    let mut app = Driver::new();
    app.app_mut().shell.engines.longest_thought = Duration::from_secs(3600);
    let game = format!(
        r#"Game(version: 3, start: "{BAINBRIDGE}", players: (white: Person, black: Computer(8)),
        match: (clock: (seconds: 6, increment: 0)), turns: ["a2-a3", "a9-a8", "b2-b3"])"#
    );
    app.send(Event::Paste(game));
    app.expect("An unfinished game");
    app.click("Resume");
    // The test's frames stand still meanwhile, so the computer's own limit is all that can end its thinking.
    while !app.app().shell.jobs.are_idle() {
        std::thread::sleep(Duration::from_millis(5));
    }
    app.expect("Your turn");
    assert_eq!(app.outcome(), None);
}

#[test]
fn a_random_side_gives_each_side_in_time_and_is_remembered() {
    let mut app = Driver::new();
    click_all(&mut app, &["Set up King's Valley", "You play: Random", "Back"]);
    let mut sides = BTreeSet::new();
    for _ in 0..60 {
        app.click("Play King's Valley");
        sides.insert(app.game().lone_person().unwrap());
        app.click("Back");
        if sides.len() == 2 {
            return;
        }
    }
    panic!("only {sides:?} in 60 games");
}

#[test]
fn arrows_and_rings_are_drawn_during_play_and_go_with_the_next_turn() {
    let mut app = Driver::new();
    app.play_from(STANDARD, [Seat::Person, NOVICE]);
    let plain = app.share(&[], "plain.png");
    app.click_at(app.centre("c3"), PointerButton::Secondary);
    assert!(app.sees("ringed"));
    assert!(app.share(&[], "marked.png") != plain, "a picture shows what is drawn");
    make_any_turn(&mut app);
    assert!(!app.sees("ringed") && !Document::Game(app.game()).to_text().contains("drawings"));
}

#[test]
fn a_premove_is_played_when_the_turn_comes_unless_it_is_cancelled() {
    for is_cancelled in [false, true] {
        let mut app = against_a_slow_computer();
        app.squares("a2 a3");
        assert!(app.sees("You have chosen your next move") && app.main_line() == "c2-c3");
        if is_cancelled {
            app.key(Key::Escape);
        }
        app.key(Key::M);
        app.wait_until("the computer's turn", |app| app.main_line() != "c2-c3");
        assert_eq!(app.main_line().ends_with(" a2-a3"), !is_cancelled, "{}", app.main_line());
    }
}

#[test]
fn a_rated_game_is_called_off_for_free_before_ones_first_turn() {
    let mut app = Driver::new();
    app.open_rated();
    click_all(&mut app, &["Clock: 5+5", "Play a rated game of Valleys"]);
    assert!(app.sees("5:00 left") && !app.app().offers(Command::Surrender));
    click_all(&mut app, &["Cancel the game", "Back"]);
    assert!(rated_results(&app).is_empty() && !app.sees("Continue"));
}

#[test]
fn a_rated_game_that_is_left_is_resumed_and_cannot_be_wound_back_from_a_copy() {
    let mut app = in_a_rated_game();
    app.press(Modifiers::COMMAND, Key::S);
    app.choose(&app.path("copy"));
    make_any_turn(&mut app);
    let line = app.main_line();
    let mut app = app.restart();
    let copy = app.path("copy.ron");
    app.app_mut().shell.open(copy);
    app.expect("An unfinished game");
    app.click("Resume");
    assert_eq!(app.game().mode, Mode::Casual);

    app.run(Command::Home);
    app.open_rated();
    assert!(!app.sees("Play a rated game of Valleys"));
    app.click("Finish your rated game of Valleys");
    assert_eq!((app.game().mode, app.main_line()), (Mode::Rated, line));
    assert!(!app.app().offers(Command::Abort) && rated_results(&app).is_empty());
}

#[test]
fn deleting_a_rated_game_is_a_loss_and_says_so_first() {
    let mut app = in_a_rated_game();
    app.run(Command::Home);
    app.settle();
    app.click("Delete this");
    assert!(app.sees("counts as a loss. Your rating will fall by"));
    click_all(&mut app, &["Delete"]);
    assert_eq!(rated_results(&app), [GameResult::Lost]);
}

#[test]
fn deleting_a_rated_game_from_my_games_costs_the_same() {
    let mut app = in_a_rated_game();
    app.run(Command::Home);
    app.settle();
    click_all(&mut app, &["My games", "Delete"]);
    assert!(app.sees("counts as a loss. Your rating will fall by"));
    click_all(&mut app, &["Delete"]);
    assert_eq!(rated_results(&app), [GameResult::Lost]);
}

#[test]
fn a_rated_game_whose_file_is_removed_is_a_loss_but_one_that_cannot_be_read_is_not() {
    let app = in_a_rated_game().restart();
    let slot = fs::read_dir(app.path("home/autosave")).unwrap().next().unwrap().unwrap().path();
    let text = fs::read_to_string(&slot).unwrap();
    fs::write(&slot, text.replace("version: 3", "version: 99")).unwrap();
    let app = app.restart();
    assert_eq!(rated_results(&app), []);
    fs::remove_file(&slot).unwrap();
    assert_eq!(rated_results(&app.restart().restart()), [GameResult::Lost]);
}

#[test]
fn the_computer_cannot_be_hurried_in_a_rated_game() {
    let mut app = Driver::new();
    app.app_mut().shell.engines.longest_thought = Duration::from_secs(3600);
    let start = SavedGame::new(BAINBRIDGE.replace(" w ", " b ").parse().unwrap());
    let seats = Some(kings_and_valleys::rules::BySide::new(Seat::Person, DRAGON));
    app.send(Event::Paste(Document::Game(SavedGame { seats, mode: Mode::Rated, ..start }).to_text()));
    app.expect("An unfinished game");
    app.click("Resume");
    assert!(app.sees("The Dragon is thinking") && !app.sees("Stop thinking") && !app.app().offers(Command::MoveNow));
}

#[test]
fn another_game_of_the_same_kind_costs_a_rated_game_or_a_battle_nothing_and_can_be_analysed() {
    for mut app in [in_a_rated_game(), in_a_battle()] {
        let first = app.game();
        app.play_from(BAINBRIDGE, [Seat::Person; 2]);
        app.squares("c2 c3");
        app.click("Analyse");
        assert!(app.title().ends_with("Analysis"));
        app.click("Back");
        assert_eq!(app.main_line(), "c2-c3");
        app.click("Back");
        assert_eq!(app.game(), first);
    }
}

#[test]
fn surrender_in_a_rated_game_says_its_price_first() {
    let mut app = in_a_rated_game();
    let price = rating::points_lost(
        app.app().shell.progress(),
        GameId::Valleys,
        app.game().computer().unwrap(),
        GameResult::Lost,
    );
    app.click("Surrender");
    assert!(app.sees(&format!("Your rating will fall by {price} points")));
    app.click("Keep playing");
    assert_eq!(app.outcome(), None);
    click_all(&mut app, &["Surrender", "Yes, surrender"]);
    assert_eq!(Rating::of(&app.app().shell.progress().rated, GameId::Valleys).points(), 900 - price as i32);
}

#[test]
fn each_kind_of_help_in_a_battle_says_that_it_costs_a_crown_once() {
    for (command, answer) in
        [(Command::Hint, "Take the hint"), (Command::Undo, "Undo it"), (Command::Analyse, "Analyse it")]
    {
        let mut app = in_a_battle();
        assert!(!app.app().offers(Command::EditPosition) && !app.app().offers(Command::PlayFromHere));
        app.run(command);
        assert!(app.sees("you cannot win that crown"));
        app.key(Key::Escape);
        assert!(!app.game().assisted);
        app.run(command);
        app.click(answer);
        assert!(app.game().assisted, "{command:?}");
        app.run(Command::Hint);
        assert!(!app.sees("you cannot win that crown"));
    }
}

#[test]
fn the_coach_and_a_pasted_position_cost_no_crown_in_silence() {
    let mut app = Driver::new();
    app.app_mut().shell.settings.coach = true;
    click_all(&mut app, &["Campaign", "Start the battle"]);
    for _ in 0..3 {
        make_any_turn(&mut app);
    }
    app.send(Event::Paste(app.position().to_string()));
    app.expect("To study it, press Analyse in that game");
    assert!(!app.game().assisted);
}

#[test]
fn a_result_after_the_clock_was_set_back_is_the_latest_of_the_rating() {
    let later = r#"(version: 2, rated: {"valleys": {"17": (at: "2999-01-01T00:00:00Z", against: 982, fate: Won)}})"#;
    let app = Driver::new();
    store::write_atomically(&app.path("home/progress.ron"), later.as_bytes()).unwrap();
    let mut app = app.restart();
    app.open_rated();
    click_all(&mut app, &["Play a rated game of Valleys"]);
    make_any_turn(&mut app);
    click_all(&mut app, &["Surrender", "Yes, surrender"]);
    let progress: &Progress = app.app().shell.progress();
    assert!(app.sees(&format!(", to {}.", Rating::of(&progress.rated, GameId::Valleys).points())));
    assert_eq!(rated_results(&app), [GameResult::Won, GameResult::Lost]);
}
