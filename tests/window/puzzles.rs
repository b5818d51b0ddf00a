//! Puzzles: solving them, the rating, the price of help, and those made of one's own mistakes.

use egui::Key;
use kings_and_valleys::engine::review::ReviewBudget;
use kings_and_valleys::engine::{Engine, Level, Stop};
use kings_and_valleys::formats::shipped;
use kings_and_valleys::play::Puzzle;
use kings_and_valleys::play::Seat;
use kings_and_valleys::rules::GameId;
use kings_and_valleys::session::exercise::Exercise;
use kings_and_valleys::session::rating::Rating;
use kings_and_valleys::session::{agenda, surroundings};
use kings_and_valleys::ui::Command;

use crate::driver::Driver;

/// Solves the exercise that is on show. The answers come from `twin`, which is the same exercise.
pub fn solve(app: &mut Driver, mut twin: Exercise) {
    while !twin.is_solved() {
        while twin.play_due_turn().is_some() {}
        twin.show_answer();
        let turn = twin.shown_answer().unwrap();
        app.wait_until("the next turn to be asked for", |app| app.app().offers(Command::TypeTurn));
        app.enter(&turn);
        if let Some(pending) = twin.submit(&turn).unwrap() {
            twin.accept(pending.judge(&mut Engine::default(), ReviewBudget::USUAL, &Stop::default()).unwrap());
        }
    }
    app.wait_until("the solution", |app| app.app().offers(Command::NextExercise));
}

pub fn solve_puzzle(app: &mut Driver, puzzle: &Puzzle) {
    solve(app, Exercise::of_puzzle(puzzle.clone().into()));
    assert!(app.sees("Solved!") || app.sees("Solved on the first try!"));
}

pub fn puzzle_on_show(app: &Driver) -> &'static Puzzle {
    shipped::puzzles(app.position().game()).find(|puzzle| puzzle.position() == app.position()).unwrap()
}

fn rating(app: &Driver) -> i32 {
    Rating::of(&app.app().shell.progress().puzzle_tries, GameId::KingsValley).points()
}

#[test]
fn a_puzzle_refutes_hints_is_solved_and_is_remembered() {
    let mut app = Driver::new();
    app.click("Puzzles");
    let puzzle = puzzle_on_show(&app);
    app.enter(&app.position().turns().into_iter().find(|&turn| turn != puzzle.solution()).unwrap());
    app.expect("Try again");
    app.click("Try again");
    app.click("Hint");
    assert!(app.sees("This one"));
    solve_puzzle(&mut app, puzzle);
    let mut app = app.restart();
    app.click("Puzzles");
    assert!(puzzle_on_show(&app) != puzzle && app.sees("1 of 360 solved"));
}

#[test]
fn puzzles_of_every_game_move_their_own_ratings() {
    let mut app = Driver::new();
    app.click("Puzzles");
    for game in GameId::ALL {
        app.click(&format!("Tab: {game}"));
        let puzzle = puzzle_on_show(&app);
        assert!(puzzle.game() == game && app.sees("Your rating: about 900"));
        solve_puzzle(&mut app, puzzle);
        assert!(app.sees("Solved on the first try") && app.sees("went up from 900"));
    }
    app.click("Which puzzles");
    app.click("Endings");
    let puzzle = puzzle_on_show(&app);
    app.key(Key::H);
    app.click("Take the hint");
    solve_puzzle(&mut app, puzzle);
    assert!(app.sees("· Endings") && app.sees("went down from"));
    app.click("Back");
    assert!(app.sees("Puzzles of King's Valley · 1 solved") && app.app().shell.progress().puzzles.len() == 4);
    app.click("Today's puzzle");
    let daily = agenda::daily_puzzle(surroundings::today());
    solve_puzzle(&mut app, daily);
    app.click("Back");
    assert!(app.sees("Try this: Battle"));
}

#[test]
fn a_reviewed_mistake_comes_back_until_it_is_solved_at_the_first_try() {
    let mut app = Driver::new();
    app.play_from("kings-valley sk1ss/2s2/5/5/SSKSS w -", [Seat::Person, Seat::Computer(Level::ALL[3])]);
    app.squares("c1 e3");
    app.settle();
    app.run(Command::Review);
    app.settle();
    for is_hinted in [true, false] {
        app = app.restart();
        app.click("Try this: Fix a mistake");
        assert!(app.sees("the mistake went to e3") && app.sees("will not change your rating"));
        if is_hinted {
            app.click("Hint");
        }
        app.squares("c1 c3");
        app.expect("Solved");
    }
    assert!(!app.restart().sees("Fix a mistake"));
}

#[test]
fn every_kind_of_help_names_its_price_and_costs_nothing_until_it_is_agreed() {
    // Each command, the button that agrees to it, and what is then seen.
    let kinds = [
        (Command::Hint, "Take the hint", "This one"),
        (Command::ShowAnswer, "See the answer", "The answer is on the board"),
        (Command::Analyse, "Analyse it", "Tab: Choices"),
        (Command::PlayFromHere, "Play from here", "Start game"),
        (Command::CopyPosition, "Copy it", "The position is copied"),
        (Command::Share, "Share it", "Share as: Picture"),
    ];
    for (command, agreement, result) in kinds {
        let mut app = Driver::new();
        app.click("Puzzles");
        assert!(!app.app().offers(Command::EditPosition));
        app.run(command);
        let price = app.names().into_iter().find(|name| name.starts_with("This costs")).expect(agreement);
        app.click("Keep trying");
        assert!(rating(&app) == 900 && !app.sees(result) && !app.sees("This costs"), "{command:?}");

        app.run(command);
        app.click(agreement);
        app.expect(result);
        let after = rating(&app);
        let expected = format!("This costs {} points. Your puzzle rating will fall from 900 to {after}.", 900 - after);
        assert_eq!(price, expected);
    }
}

#[test]
fn a_refused_price_leaves_the_puzzle_to_be_won_and_help_after_that_is_free() {
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    app.click("Puzzles");
    let puzzle = puzzle_on_show(&app);
    app.key(Key::H);
    assert!(app.sees("This costs"));
    app.key(Key::Escape);
    solve_puzzle(&mut app, puzzle);
    let won = rating(&app);
    assert!(won > 900);

    app.click("Next puzzle");
    app.click("Previous");
    app.click("Hint");
    assert!(
        app.sees("Solved before")
            && app.sees("will not change your rating")
            && app.sees("This one")
            && !app.sees("This costs")
    );
    assert_eq!(rating(&app), won);
}

#[test]
fn a_puzzle_says_beforehand_that_it_counts_and_calls_a_wrong_move_wrong() {
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    app.click("Puzzles");
    let puzzle = puzzle_on_show(&app);
    assert!(app.sees("This puzzle counts for your rating") && app.sees(&format!("You play {}.", puzzle.side())));

    app.enter(&app.position().turns().into_iter().find(|&turn| turn != puzzle.solution()).unwrap());
    app.expect("Try again");
    assert!(app.sees("Wrong move") && app.sees(&format!("went down from 900 to {}", rating(&app))));
    app.click("Try again");
    assert!(!app.names().iter().any(|name| name == "Wrong move" || name.starts_with("This puzzle counts")));

    solve_puzzle(&mut app, puzzle);
    assert_eq!(app.names().iter().filter(|name| name.starts_with("Solved")).count(), 1);
}

#[test]
fn each_games_card_opens_that_games_puzzles() {
    let mut app = Driver::new();
    for game in GameId::ALL {
        app.open_puzzles(game);
        assert_eq!(app.position().game(), game);
        app.click("Back");
    }
}
