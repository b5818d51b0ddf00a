use egui::Key;
use kings_and_valleys::files::lessons::{Course, course, rules_page};
use kings_and_valleys::rules::GameId;
use kings_and_valleys::session::lesson::{Practice, Stage};
use kings_and_valleys::words;

use crate::driver::Driver;
use crate::returning::{puzzle_on_show, solve};

/// Plays a course that is open at its first lesson, up to the end of its last.
fn take(app: &mut Driver, subject: Course) {
    for (number, lesson) in (1..).zip(course(subject)) {
        if number > 1 {
            app.click("Next lesson");
        }
        let mut twin = Practice::new(lesson);
        while twin.stage() != Stage::Done {
            if twin.play_scripted().is_none() {
                app.expect(twin.message().unwrap());
                let marked = app.names().into_iter().filter(|name| name.contains(", the piece to move")).count();
                assert!(marked > 0 && marked == twin.pieces_to_use().len(), "{}", lesson.id);
                let turn = twin.solutions()[0];
                app.enter_from(twin.position(), &turn);
                twin.attempt(&turn).unwrap();
            }
        }
        app.expect(&lesson.success);
        assert!(app.sees(&format!("Lesson {number}: {}, done", lesson.title)));
    }
}

#[test]
fn every_lesson_is_played_through_by_mouse_and_remembered() {
    let mut app = Driver::new();
    for game in GameId::ALL {
        app.click(&format!("Learn {game}"));
        for subject in Course::of_game(game) {
            take(&mut app, subject);
            app.click(if subject.next().is_some() { "Next course: " } else { "Play a game" });
        }
        assert_eq!(app.game().record.start().game(), game);
        app.click("Back");
    }
    let mut app = app.restart();
    app.click("Learn Valleys");
    let lessons: usize = Course::of_game(GameId::Valleys).map(|subject| course(subject).len()).sum();
    assert_eq!(app.names().iter().filter(|name| name.ends_with(", done")).count(), lessons);
}

#[test]
fn in_a_small_window_the_list_of_lessons_opens_and_leads_to_land_and_aims() {
    let mut app = Driver::new();
    app.resize([800.0, 640.0]);
    app.click("Learn Valleys");
    let first = &course(Course::LandAndAims)[0];
    assert!(!app.sees(&first.title));
    app.click("All lessons");
    app.click(&format!("Lesson 1: {}", first.title));
    assert!(app.sees(&first.text));
    app.click("Read the rules");
    assert_eq!(app.title(), "Land and aims · Rules");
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
fn each_course_has_its_rules_page() {
    let mut app = Driver::new();
    app.key(Key::F1);
    assert!(app.sees("Our own reading"));
    for subject in Course::ALL {
        app.click(&format!("Rules: {}", words::lessons::course(subject)));
        assert!(rules_page(subject).iter().all(|section| app.sees(&section.heading)));
    }
    app.click("Learn by playing");
    assert_eq!(app.title(), "Land and aims · Lessons");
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
    assert!(app.sees("this one"));
    solve(&mut app, puzzle);
    let mut app = app.restart();
    app.click("Puzzles");
    assert!(puzzle_on_show(&app) != puzzle && app.sees("1 of 360 solved"));
}
