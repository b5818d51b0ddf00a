//! A streak of puzzles: the ways in, the miss that ends it, and the best that is kept.

use egui::{Event, Key};
use kings_and_valleys::rules::GameId;
use kings_and_valleys::session::surroundings;

use crate::driver::Driver;
use crate::puzzles::{puzzle_on_show, solve_puzzle};

fn small_window() -> Driver {
    let mut app = Driver::new();
    surroundings::fix(28, surroundings::today());
    app.resize([800.0, 600.0]);
    app
}

fn solve_and_go_on(app: &mut Driver) {
    let puzzle = puzzle_on_show(app);
    solve_puzzle(app, puzzle);
    app.click("Next puzzle");
}

#[test]
fn a_streak_goes_on_until_a_wrong_move_and_its_best_is_remembered() {
    let mut app = small_window();
    app.menu("Learn", "Puzzle streak");
    assert!(app.sees("Streak: puzzle 1") && app.sees("A wrong move or a hint ends your streak."));
    let first = puzzle_on_show(&app);
    solve_and_go_on(&mut app);
    let second = puzzle_on_show(&app);
    for barred in ["Skip", "Previous", "New streak"] {
        app.click(barred);
        assert!(puzzle_on_show(&app) == second && app.sees("Streak: puzzle 2"), "{barred}");
    }
    assert!(!app.sees("Tab: Valleys"));
    solve_and_go_on(&mut app);

    let third = puzzle_on_show(&app);
    assert!(third.rating() > first.rating());
    app.enter(&app.position().turns().into_iter().find(|&turn| turn != third.solution()).unwrap());
    app.expect("Your streak is over. You solved 2 puzzles in a row. That is your best streak yet!");
    app.click("New streak");
    assert!(app.sees("Streak: puzzle 1") && app.sees("Solved in a row: 0 · Best: 2"));

    let mut app = app.restart();
    app.click("More ways to play King's Valley");
    assert!(app.sees("Best: 2"));
    app.click("Puzzle streak");
    app.key(Key::H);
    app.click("Take the hint");
    assert!(app.sees("Your streak is over. Your best streak is 2."));
}

#[test]
fn a_streak_works_by_keyboard_and_a_hint_ends_it_only_once_that_is_agreed() {
    let mut app = small_window();
    app.menu("Learn", "Puzzle streak");
    app.key(Key::H);
    assert!(app.sees("This ends your streak. This costs"));
    app.key(Key::Escape);
    let puzzle = puzzle_on_show(&app);
    solve_puzzle(&mut app, puzzle);
    app.key(Key::Enter);
    assert!(app.sees("Streak: puzzle 2"));

    let puzzle = puzzle_on_show(&app);
    app.key(Key::H);
    app.control("Take the hint").focus();
    app.step();
    app.key(Key::Enter);
    assert!(app.sees("This one") && app.sees("Your streak is over. You solved 1 puzzle."));
    solve_puzzle(&mut app, puzzle);
    assert!(app.sees("Solved in a row: 1 · Best: 1") && !app.sees("Next puzzle"));
    app.key(Key::Enter);
    assert!(app.sees("Streak: puzzle 1"));

    app.send(Event::Paste(puzzle_on_show(&app).solution().to_string()));
    app.expect("That is right.");
}

#[test]
fn each_card_and_the_chooser_begin_a_streak_in_their_game() {
    let mut app = small_window();
    for game in GameId::ALL {
        app.click(&format!("More ways to play {game}"));
        app.click("Puzzle streak");
        assert_eq!(app.title(), format!("{game} · Puzzle streak"));
        app.click("Leave streak");
        assert_eq!(app.title(), format!("{game} · Puzzles"));
        app.click("Streak");
        assert_eq!((app.title(), app.position().game()), (format!("{game} · Puzzle streak"), game));
        app.click("Back");
    }
    app.menu("Learn", "Puzzle streak");
    app.click("Tab: Valleys");
    assert_eq!((app.title().as_str(), app.position().game()), ("Valleys · Puzzle streak", GameId::Valleys));
}
