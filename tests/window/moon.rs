//! Moon Labyrinth in the window: setting it up, moving pillars, the tokens, the editor and a friend.

use egui::{Event, Key, PointerButton};
use kings_and_valleys::play::Seat;
use kings_and_valleys::rules::GameId;
use kings_and_valleys::ui::Command;

use crate::driver::Driver;

pub const START: &str = "kings-valley sssksss/1#3#1/7/7/7/1#3#1/SSSKSSS w first moon=3,3";

fn between_people(position: &str) -> Driver {
    let mut app = Driver::new();
    app.play_from(position, [Seat::Person; 2]);
    app
}

#[test]
fn moon_labyrinth_is_chosen_in_set_up_and_remembered() {
    let mut app = Driver::new();
    app.click("Set up King's Valley");
    app.click("Moon Labyrinth, Kings swapped");
    let mut app = app.restart();
    app.click("Set up King's Valley");
    app.click("Start game");
    assert_eq!(app.position().to_string(), "kings-valley sssKsss/1#3#1/7/7/7/1#3#1/SSSkSSS w first moon=3,3");
    assert!(app.sees("3 moon tokens") && app.sees("b2, pillar") && app.sees("or a pillar"));
}

#[test]
fn a_pillar_is_moved_by_click_by_drag_and_by_keyboard() {
    let mut app = between_people(START);
    app.squares("b2");
    assert!(app.sees("b2, pillar, picked") && app.sees("costs one moon token"));
    app.squares("b3");
    assert!(app.sees("White · 2 moon tokens") && app.sees("Black · 3 moon tokens"));
    assert!(app.sees("White spent a moon token, and moved the pillar from b2 to b3."));
    app.drag("f6", "e6");
    // The cursor is on the square that was last clicked.
    app.control("b3, ").focus();
    app.step();
    for key in [Key::Enter, Key::ArrowRight, Key::Enter] {
        app.key(key);
    }
    assert_eq!(app.main_line(), "b2-b3 f6-e6 b3-c3");
    assert!(app.sees("b3-c3, Pillar"));
    app.run(Command::Undo);
    assert!(app.sees("White · 2 moon tokens") && app.sees("b3, pillar"));
}

#[test]
fn a_pillar_that_cannot_be_moved_says_why() {
    let mut app = between_people(&START.replace("first moon=3,3", "- moon=1,1"));
    app.squares("b2 b3 b3 b2");
    app.expect("You cannot move it straight back");
    app.squares("b3 c3 f2");
    app.expect("You have no moon tokens left");
    assert_eq!(app.main_line(), "b2-b3 b3-c3");
}

#[test]
fn the_editor_places_pillars_and_sets_tokens_and_the_last_step_for_analysis() {
    let mut app = Driver::new();
    app.click("Set up King's Valley");
    app.click("Moon Labyrinth");
    app.click("Back");
    app.edit_start(GameId::KingsValley);
    app.drag("b2", "c3");
    app.click_at(app.centre("f6"), PointerButton::Secondary);
    app.expect("The board has 3 pillars.");
    app.click("Pillar");
    app.squares("e5");
    app.click("White's moon tokens: 1");
    app.fill("Pillar moved in the last turn", "e6-e5");
    let edited = "kings-valley sssksss/1#5/4#2/7/2#4/5#1/SSSKSSS w - moon=1,3 stepped=e6-e5";
    assert_eq!(app.position().to_string(), edited);
    app.click("Analyse");
    app.expect("White has 1 moon token.");
    app.squares("c3 d3");
    assert!(app.sees("White has no moon tokens.") && app.sees("Black has 3 moon tokens."));
}

#[test]
fn a_pillars_step_reaches_a_friend_by_message() {
    let (mut ann, mut bob) = (Driver::new(), Driver::new());
    ann.open_friend();
    ann.fill("Your name", "Ann");
    for choice in ["Moon Labyrinth", "Your friend plays: By message", "Start game"] {
        ann.click(choice);
    }
    ann.squares("b2 b3");
    bob.send(Event::Paste(ann.copied_by(|app| app.control("Copy my move").click())));
    bob.expect("Ann invites you");
    bob.fill("Your name", "Bob");
    bob.click("Accept");
    assert_eq!(bob.position(), ann.position());
    assert!(bob.position().to_string().ends_with("moon=2,3 stepped=b2-b3"));
}
