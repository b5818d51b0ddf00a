//! Lessons and the rules pages.

use egui::{Event, Key};
use kings_and_valleys::formats::lessons::{RulesPage, course, rules_page};
use kings_and_valleys::play::Lesson;
use kings_and_valleys::rules::{GameId, Position, Turn};
use kings_and_valleys::session::exercise::Exercise;
use kings_and_valleys::ui::Command;
use kings_and_valleys::words;

use crate::clicks::{Click, clicks};
use crate::driver::Driver;
use crate::puzzles::solve;

/// Enters a turn by mouse. A button that the task names in quotation marks must be there, and finish the turn.
fn enter_as_told(app: &mut Driver, task: &str, position: &Position, turn: &Turn) {
    let Some(button) = task.split(['“', '”']).nth(1) else { return app.enter_from(position, turn) };
    for click in clicks(position, &Turn::moving(turn.legs())) {
        if let Click::Square(square) = click {
            app.square(square);
        }
    }
    app.click(button);
}

/// Plays a course that is open at its first lesson, up to the end of its last.
fn take(app: &mut Driver, game: GameId) {
    for (number, lesson) in (1..).zip(course(game)) {
        if number > 1 {
            app.click("Next lesson");
        }
        let mut twin = Exercise::of_lesson(lesson.clone());
        for task in 0..lesson.tasks.len() {
            while twin.play_due_turn().is_some() {}
            app.expect(lesson.ask(task));
            let marked = app.names().into_iter().filter(|name| name.contains(", the piece to move")).count();
            assert!(marked > 0 && marked == twin.pieces_to_use().len(), "{}", lesson.id.key());
            twin.show_answer();
            let turn = twin.shown_answer().unwrap();
            enter_as_told(app, lesson.ask(task), twin.position(), &turn);
            twin.submit(&turn).unwrap();
        }
        app.expect(lesson.success());
        assert!(app.sees(&format!("Lesson {number}: {}, done", lesson.title())));
    }
}

#[test]
fn every_lesson_is_played_through_by_mouse_and_remembered() {
    let mut app = Driver::new();
    for game in GameId::ALL {
        app.open_lessons(game);
        take(&mut app, game);
        app.click("Play a game");
        assert_eq!(app.game().record.start().game(), game);
        app.click("Back");
    }
    let mut app = app.restart();
    app.open_lessons(GameId::Valleys);
    let lessons = course(GameId::Valleys).len();
    assert_eq!(app.names().iter().filter(|name| name.ends_with(", done")).count(), lessons);
}

#[test]
fn in_a_small_window_the_list_of_lessons_opens_and_leads_to_a_lesson() {
    let mut app = Driver::new();
    app.resize([800.0, 640.0]);
    app.open_lessons(GameId::Valleys);
    let third = &course(GameId::Valleys)[2];
    assert!(!app.sees(third.title()));
    app.click("All lessons");
    app.click(&format!("Lesson 3: {}", third.title()));
    assert!(third.text().lines().filter(|line| !line.is_empty()).all(|paragraph| app.sees(paragraph)));
    app.click("Read the rules");
    assert_eq!(app.title(), "Valleys · Rules");
}

/// A legal turn that the first task of a lesson does not accept.
fn wrong_turn(lesson: &Lesson) -> Turn {
    let is_wrong = |turn: &Turn| {
        let mut twin = Exercise::of_lesson(lesson.clone().into());
        twin.submit(turn).unwrap();
        !twin.is_flawless()
    };
    lesson.position.turns().into_iter().find(is_wrong).unwrap()
}

#[test]
fn a_wrong_try_in_a_lesson_is_called_wrong_and_gets_a_hint() {
    let mut app = Driver::new();
    app.open_lessons(GameId::Valleys);
    let lesson = &course(GameId::Valleys)[0];
    app.enter(&wrong_turn(lesson));
    assert!(app.sees("Wrong move") && app.sees(lesson.wrong(0)));
    app.click("Try again");
    app.click("Hint");
    assert!(app.sees(lesson.hint(0)) && !app.sees("Wrong move"));
}

#[test]
fn enter_tries_again_and_goes_on_without_ending_a_turn() {
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    app.click("Learn King's Valley");
    let lesson = &course(GameId::KingsValley)[0];
    app.send(Event::Paste(wrong_turn(lesson).to_string()));
    assert!(app.app().offers(Command::TryAgain) && !app.app().offers(Command::EndTurn));
    app.key(Key::Enter);
    assert_eq!(app.position(), lesson.position);

    solve(&mut app, Exercise::of_lesson((*lesson).clone()));
    assert!(app.app().offers(Command::NextExercise) && !app.app().offers(Command::EndTurn));
    app.key(Key::Enter);
    assert!(app.sees("Lesson 2 of"));
}

#[test]
fn help_in_a_lesson_is_free_and_a_skipped_lesson_is_not_done() {
    let mut app = Driver::new();
    app.click("Learn King's Valley");
    app.click("Show the answer");
    assert!(app.sees("The answer is on the board") && app.sees("arrow to"));
    app.click("Skip");
    assert!(app.sees("Lesson 2 of"));
    app.click("Previous");
    assert!(app.sees("Lesson 1 of") && app.app().shell.progress().lessons.is_empty());
    app.click("Analyse");
    assert_eq!(*app.game().record.start(), course(GameId::KingsValley)[0].position);
}

#[test]
fn each_rules_page_is_whole_and_leads_to_its_games_lessons() {
    let mut app = Driver::new();
    app.key(Key::F1);
    assert!(app.sees("A rule that we chose"));
    for page in RulesPage::ALL {
        app.click(&format!("Rules: {}", words::lessons::page_name(page)));
        assert!(rules_page(page).iter().all(|section| app.sees(section.heading())));
    }
    app.click("Learn by playing");
    assert_eq!(app.title(), "Valleys · Lessons");
}

#[test]
fn the_learner_is_you_even_where_the_enemy_moves_first() {
    let mut app = Driver::new();
    app.open_lessons(GameId::Valleys);
    app.click("Lesson 5: Escape an arrow");
    app.expect("The archer could shoot your swordsman");
    assert!(app.sees("Black moved the archer"));
    app.squares("c3 c2");
    app.expect("Well done!");
    assert!(app.sees("You moved the swordsman"));
}

#[test]
fn the_last_lesson_on_valleys_leads_to_the_campaign() {
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    app.open_lessons(GameId::Valleys);
    app.click("All lessons");
    app.click("Lesson 5: Escape an arrow");
    app.expect("The archer could shoot your swordsman");
    assert!(!app.sees("Open the campaign"));
    app.squares("c3 c2");
    app.expect("Open the campaign");
    app.reach("Open the campaign");
    assert!(app.title().contains("Campaign"), "{}", app.title());
}
