use std::num::NonZeroUsize;

use egui::{Event, Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::Queryable;
use kings_and_valleys::engine::chance::ChanceBudget;
use kings_and_valleys::engine::{Engine, Limits, Stop};
use kings_and_valleys::play::Seat;
use kings_and_valleys::record::NodeId;
use kings_and_valleys::rules::{GameId, Side};

use crate::driver::Driver;
use crate::play::STANDARD;

impl Driver {
    pub fn analyse(&mut self, pasted: &str) {
        self.send(Event::Paste(pasted.to_owned()));
        self.wait_until("the analysis board", |app| app.title().ends_with("Analysis"));
    }

    pub fn ply(&self) -> usize {
        self.game().record.ply(self.game().viewed)
    }
}

/// White can win at once by a1-c3, but plays on and loses to the same trick.
pub const MISSED_WIN: &str =
    r#"Game(version: 1, start: "kings-valley k1sss/3s1/5/3S1/KSS1S w -", turns: ["e1-e4", "a5-c3"])"#;

#[test]
fn save_reopen_branch_and_review() {
    let mut app = Driver::new();
    app.play_from("kings-valley k1sss/3s1/5/3S1/KSS1S w -", [Seat::Person; 2]);
    app.squares("e1 e4 a5 c3");
    app.press(Modifiers::COMMAND, Key::S);
    app.choose(&app.path("lost"));

    let mut app = app.restart();
    assert!(!app.sees("Continue King's Valley"), "what is saved needs no autosave");
    app.click("Recent files");
    app.click("Open lost.ron");
    app.expect("Black won");
    assert_eq!(app.main_line(), "e1-e4 a5-c3");

    app.click("To the start");
    app.expect("White can win in 1 move");
    app.squares("a1");
    app.expect("c3, empty, the valley, destination, White in 1");
    app.squares("c3");
    app.fill("Comment", "The \"obvious\" one");
    assert_eq!(app.game().record.children(NodeId::ROOT).len(), 2);

    app.review();
    app.click("See all the moves");
    app.click("Move 1: e1-e4");
    app.expect("Blunder. A better move would slide the King into the valley");
    app.click("Try this move again");
    assert_eq!(app.game().seats.unwrap()[Side::White], Seat::Person);
    app.squares("a1 c3");
    assert!(app.sees("You won"));

    app.click("Back");
    app.press(Modifiers::COMMAND, Key::S);
    app.expect("Saved ");
    assert!(std::fs::read_to_string(app.path("lost.ron")).unwrap().contains(r#"The \"obvious\" one"#));
}

#[test]
fn a_game_is_stepped_by_keys_wheel_list_and_graph() {
    let mut app = Driver::new();
    app.analyse(MISSED_WIN);
    app.key(Key::ArrowLeft);
    assert_eq!(app.ply(), 1);
    app.key(Key::Home);
    app.harness.hover_at(app.centre("c3"));
    let (unit, phase, source) = (egui::MouseWheelUnit::Line, egui::TouchPhase::Move, egui::MouseWheelSource::Wheel);
    app.send(Event::MouseWheel { unit, delta: vec2(0.0, -2.0), phase, source, modifiers: Modifiers::NONE });
    assert_eq!(app.ply(), 2);
    app.click("Move 1: e1-e4");
    assert_eq!(app.ply(), 1);
    app.key(Key::R);
    app.expect("accuracy");
    app.click_at(app.control("Review graph").rect().right_center() - vec2(10.0, 0.0), PointerButton::Primary);
    assert_eq!(app.ply(), 2);
}

#[test]
fn variations_are_promoted_and_deleted_and_both_can_be_undone() {
    let mut app = Driver::new();
    app.analyse(MISSED_WIN);
    app.key(Key::Home);
    app.expect("Best move 1: a1-c3");
    app.click("Best move 1: a1-c3");
    app.click("Make these the game's moves");
    assert_eq!(app.main_line(), "a1-c3");
    app.key(Key::Delete);
    assert_eq!(app.main_line(), "e1-e4 a5-c3");
    for expected in ["a1-c3", "e1-e4 a5-c3"] {
        app.press(Modifiers::COMMAND, Key::Z);
        assert_eq!(app.main_line(), expected);
    }
    app.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(app.main_line(), "a1-c3");
}

#[test]
fn analysis_leads_with_the_chances_that_the_engine_settles_on_and_then_rests() {
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    let budget = ChanceBudget::new(60_000);
    let engines = &mut app.app_mut().shell.engines;
    (engines.chance_budget, engines.fixed_limits) = (budget, Some(Limits::nodes(2_000)));
    app.analyse("valleys 1sa2/5/5/5/5/5/1SAS1 w - - - 0");
    app.settle();
    let chance =
        Engine::default().chance(&app.position().into(), budget, NonZeroUsize::MIN, &Stop::default(), &mut |_| {});
    let white = (chance.unwrap().score() * 100.0).round();
    let heading = format!("Chance to win: White {white}%, Black {}%", 100.0 - white);
    assert!(white > 50.0 && app.sees(&heading), "{heading} in {:?}", app.names());
    let place = app.harness.get_by_label(&heading).rect();
    assert!(place.right() <= 800.0 && place.height() < 24.0, "it takes one row: {place:?}");
    app.harness.hover_at(place.center());
    app.expect(" quick games against itself from here.");
    app.send(Event::PointerGone);

    app.send(Event::Paste("b1-b2".to_owned()));
    app.settle();
    assert_eq!(app.ply(), 1);
    app.app().shell.jobs.set_paused(true);
    app.key(Key::Home);
    assert!(app.sees(&heading) && app.app().shell.jobs.are_idle(), "a settled chance is not worked out again");
    app.key(Key::L);
    assert!(app.sees("advice is off") && !app.sees("Chance to win"));
}

#[test]
fn in_kings_cross_the_user_picks_the_roll_and_sees_each_pawns_risk() {
    let mut app = Driver::new();
    app.analyse_start(GameId::KingsCross);
    assert!(app.sees("Choose the King's roll.") && !app.sees("N3"));
    app.click("Tab: Choices");
    app.expect(" of 24: ");
    assert!(!app.sees("N3"), "a roll must not read like a square");
    app.click("Roll north 3");
    assert_eq!(app.main_line(), "N3");
    // The pointer now rests on a line of the engine's, which the board would show.
    app.send(Event::PointerGone);
    app.expect("% chance to win, in about ");
    // From d7 the King meets b7 by five rolls westward and g7 by four eastward.
    assert!(app.sees("b7, pawn, 2") && !app.sees("c3, pawn, 0%"), "{:?}", app.names());
}

#[test]
fn the_editor_lists_faults_and_leads_to_analysis_and_play() {
    let mut app = Driver::new();
    app.analyse(STANDARD);
    app.click("Edit the position");
    app.drag("a1", "c3");
    assert!(app.sees("A soldier is in the valley on c3") && app.sees("c3, white soldier, the valley, has a problem"));
    app.squares("c3 b2");
    app.click("Black King");
    app.squares("e3");
    assert!(app.sees("Black has 2 Kings, but can have only 1."));
    app.click("Undo");
    app.click("Whose turn: Black");
    app.click("Analyse");
    let edited = "kings-valley sskss/5/5/1S3/1SKSS b -";
    assert_eq!(app.position().to_string(), edited);
    app.click("Back");
    app.click("Play from here");
    app.click("Start game");
    assert_eq!(app.game().record.start().to_string(), edited);
    app.click("Back");
    app.click("Back");
    assert_eq!(app.position().to_string(), STANDARD, "the editor works on a copy");
    app.click("Edit the position");
    assert_eq!(app.position().to_string(), edited, "and keeps its draft");
}

#[test]
fn a_surrendered_position_is_analysed_as_it_stands() {
    let mut app = Driver::new();
    app.play_from("kings-valley k1sss/3s1/5/3S1/KSS1S w -", [Seat::Person; 2]);
    app.click("Surrender");
    app.click("Analyse");
    app.expect("White can win in 1 move");
    assert!(app.sees("White surrendered."));
}

#[test]
fn the_editor_opens_at_its_tools_however_far_the_turns_were_scrolled() {
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    app.analyse(include_str!("../games/missed-mistakes.ron"));
    app.key(Key::End);
    app.click("Edit the position");
    app.settle();
    assert!(app.control("Forest").rect().top() > 40.0, "it is under the menu");
}

#[test]
fn the_editor_sets_every_field_of_valleys() {
    let mut app = Driver::new();
    app.edit_start(GameId::Valleys);
    app.click("Black: Reaping");
    app.fill("Last move", "c8-c9");
    assert!(app.position().to_string().ends_with("w unmatched miracle+reaping c8-c9 0"));
    app.fill("The position as text", "valleys s1/1A b captain - - 99");
    assert!(app.sees("b1, white archer") && app.position().to_string().ends_with("b captain - - 99"));
}

#[test]
fn labels_survive_a_window_with_no_room_for_the_board() {
    let mut app = Driver::new();
    app.analyse("kings-cross r6n/1p4p1/3p1p2/8/3K4/2p2p2/1p4p1/n6r k1");
    app.resize([150.0, 100.0]);
    app.step();
    assert!(app.names().iter().any(|name| name.starts_with("d6, pawn") && name.contains('%')), "{:?}", app.names());
}
