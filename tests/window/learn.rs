use egui::Key;
use kings_and_valleys::engine::Stop;
use kings_and_valleys::files::lessons::{course, rules_page};
use kings_and_valleys::rules::{GameId, Turn};
use kings_and_valleys::session::lesson::{Practice, Stage};
use kings_and_valleys::session::puzzle::{Attempt, Hint, Phase, Puzzle};

use crate::driver::Driver;

#[test]
fn every_lesson_is_played_through_by_mouse_and_remembered() {
    let mut app = Driver::new();
    for game in GameId::ALL {
        app.click(&format!("Learn {game}"));
        for (number, lesson) in (1..).zip(course(game)) {
            let mut twin = Practice::new(lesson);
            while twin.stage() != Stage::Done {
                if twin.play_scripted().is_none() {
                    app.expect(twin.message());
                    let turn = twin.solutions()[0];
                    app.enter_from(twin.position(), &turn);
                    twin.attempt(&turn).unwrap();
                }
            }
            app.expect(&lesson.success);
            assert!(app.sees(&format!("Lesson {number}: {}, done", lesson.title)));
            app.click(if number < course(game).len() { "Next lesson" } else { "Play a game" });
        }
        assert_eq!(app.game().record.start().game(), game);
        app.click("Back");
    }
    let mut app = app.restart();
    app.click("Learn Valleys");
    assert_eq!(app.names().iter().filter(|name| name.ends_with(", done")).count(), course(GameId::Valleys).len());
}

#[test]
fn a_wrong_try_in_a_lesson_gets_a_word_and_a_hint() {
    let mut app = Driver::new();
    app.click("Learn Valleys");
    let twin = Practice::new(&course(GameId::Valleys)[0]);
    let wrong = twin.position().turns().into_iter().find(|turn| !twin.solutions().contains(turn)).unwrap();
    app.enter_from(twin.position(), &wrong);
    assert!(app.sees(&twin.lesson().tasks[0].wrong));
    app.click("Try again");
    app.click("Hint");
    assert!(app.sees(&twin.lesson().tasks[0].hint));
}

#[test]
fn each_game_has_its_rules_page() {
    let mut app = Driver::new();
    app.key(Key::F1);
    for game in GameId::ALL {
        app.click(&format!("Rules: {game}"));
        assert!(rules_page(game).iter().all(|section| app.sees(&section.heading)) && app.sees("Our own reading"));
    }
    app.click("Learn by playing");
    assert_eq!(app.title(), "Valleys · Lessons");
}

fn answer(attempt: &mut Attempt) -> Turn {
    attempt.ask_for_hint();
    let Some(Hint::Turn(turn)) = attempt.ask_for_hint() else { panic!("the second hint is the turn") };
    turn
}

#[test]
fn a_puzzle_refutes_hints_is_solved_and_is_remembered() {
    let mut app = Driver::new();
    app.click("Puzzles");
    let mut twin = Attempt::new(Puzzle::all()[0]);
    let right = answer(&mut twin);
    app.enter(&app.position().turns().into_iter().find(|&turn| turn != right).unwrap());
    app.expect("Try again");
    app.click("Try again");
    app.click("Hint");
    assert!(app.sees("this one"));
    while *twin.phase() != Phase::Solved {
        app.expect("Pick a piece");
        let turn = answer(&mut twin);
        app.enter(&turn);
        twin.accept(twin.propose(&turn).unwrap().judge(&Stop::default()).unwrap());
    }
    app.expect("Solved.");
    let mut app = app.restart();
    app.click("Puzzles");
    assert!(app.sees("Puzzle 2 of") && app.sees("Easy: 1 of"));
}
