//! Designing a scenario: regions, terms, reports over its versions, and having it made fair.

use egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;
use kings_and_valleys::engine::Level;
use kings_and_valleys::engine::improve::BattleKind;
use kings_and_valleys::formats::{Document, shipped};
use kings_and_valleys::play::{Battlefield, Seat};
use kings_and_valleys::rules::{Position, Side};
use kings_and_valleys::session::design::invented_names;
use kings_and_valleys::ui::Command;

use crate::driver::Driver;

impl Driver {
    fn design(&self) -> Battlefield {
        let Some(Document::Battlefield(design)) = self.app().screen().document() else { panic!("no design") };
        design
    }

    /// Presses controls that may be scrolled out of sight.
    pub fn press_all(&mut self, names: &[&str]) {
        for name in names {
            self.control(name).click_accesskit();
            self.step();
        }
    }

    fn test_the_balance(&mut self) {
        self.press_all(&["Tab: Fairness", "Games: 100", "Test it for fairness"]);
        self.expect("the figures");
        if self.sees("Show all the figures") {
            self.press_all(&["Show all the figures"]);
        }
        self.expect("Games to look at");
    }
}

fn designer(rows: &str) -> Driver {
    let mut app = Driver::new();
    app.open_text("small.ron", &format!(r#"Battlefield(version: 1, name: "Small", rows: [{rows}])"#));
    app.click("Edit this battlefield");
    app
}

#[test]
fn a_scenario_is_painted_tested_made_fair_sent_and_played_on_its_own_terms() {
    let mut app = designer(r#""....", "....", "....", "....", "....""#);
    app.click("White swordsman");
    app.drag("a1", "c1");
    app.press_all(&["Symmetry: Off", "Black swordsman"]);
    app.squares("d5 d4");
    for (paint, square) in [("Forest", "a3"), ("White's flag", "a5"), ("Black's flag", "a1")] {
        app.click(paint);
        app.squares(square);
    }
    app.click("Tool: Select");
    app.squares("a3 a3");
    app.drag("a3", "d3");
    app.press_all(&[
        "Tab: Aims",
        "Who starts: Black",
        "Choose the Houses for this battlefield",
        "White's House: Toffin",
    ]);
    let painted = app.design();
    let fields = "valleys ssss/3s/4/4/SSS1 b captain miracle - 0 land=4/4/3f/4/4 white=hold:a5 black=hold:a1";
    assert_eq!(painted.own_start().unwrap().to_string(), fields);

    app.test_the_balance();
    assert!(app.sees("has the advantage") && app.sees("How games end"), "{:#?}", app.names());
    app.press_all(&["Make it fair", "Search"]);
    app.expect("Apply: ");
    app.press_all(&["Apply: ", "Back to the report"]);
    let repaired = app.design();
    assert!(repaired != painted && app.sees("Looks fair") && !app.sees("out of date"));
    app.run(Command::Undo);
    assert_eq!(app.design(), painted);
    app.run(Command::Redo);
    app.run(Command::SaveAs);
    app.choose(&app.path("sent"));

    let mut friend = Driver::new();
    friend.open_text("sent.ron", &std::fs::read_to_string(app.path("sent.ron")).unwrap());
    friend.click("Play");
    friend.click("Start game");
    let game = friend.game();
    assert_eq!(*game.record.start(), repaired.own_start().unwrap());
    assert_eq!(game.houses.unwrap()[Side::White].name, "Toffin");
}

#[test]
fn reports_stay_with_a_design_and_two_versions_are_compared() {
    let mut app = designer(r#""sss", "sss", "...", "...", "S..""#);
    app.test_the_balance();
    let first = app.design();
    app.press_all(&["Tab: Paint", "Symmetry: Off", "White swordsman"]);
    app.squares("b1");
    app.test_the_balance();
    app.click("Tab: Paint");
    app.squares("c1");

    let mut app = app.restart();
    app.click("Continue Small");
    app.click("Tab: Fairness");
    app.expect("out of date");
    app.reach("Show all the figures");
    app.reach("Compare versions…");
    assert!(app.sees("Test 1 of 2") && app.sees("Test 2 of 2"));
    app.click("Left: Go back to this version");
    assert!(app.design() == first && !app.sees("out of date"));
    app.reach("Map of: White");
    assert!(app.sees("a1, white swordsman"), "the armies stay in view under a map");
}

#[test]
fn a_search_leaves_alone_what_is_locked_and_can_be_stopped() {
    let mut app = designer(r#""sss", "s..", "...", "...", "S..""#);
    app.press_all(&["Tab: Fairness", "Make it fair", "White's army", "Black's army", "The aims, the deadline"]);
    for file in ["a", "b", "c"] {
        app.drag(&format!("{file}1"), &format!("{file}5"));
    }
    assert!(app.sees("b3, empty, locked"));
    app.press_all(&["Search"]);
    app.expect("Keep searching");
    assert!(!app.sees("Apply: "), "{:#?}", app.names());

    app.run(Command::Home);
    app.press_all(&["Design a battlefield", "Surprise me", "Stop searching"]);
    app.settle();
    assert!(app.sees("The search was stopped."));
}

#[test]
fn a_region_goes_from_one_design_to_another_by_keyboard() {
    let mut app = designer(r##""...", "...", "#A.""##);
    app.press_all(&["Symmetry: Off", "Tool: Select"]);
    for key in [Key::B, Key::Space, Key::ArrowRight, Key::Space] {
        app.key(key);
    }
    assert!(app.sees("b1, white archer, selected"));
    for key in [Key::Space, Key::ArrowUp, Key::Space] {
        app.key(key);
    }
    assert_eq!(app.design().diagram.to_string(), "3/#A1/3");
    let copied = app.copied_by(|app| app.harness.input_mut().events.push(Event::Cut));
    assert_eq!(app.design().diagram.to_string(), "3/3/3");

    app.press(Modifiers::COMMAND, Key::N);
    app.press_all(&["Design a battlefield", "New battlefield"]);
    app.send(Event::Paste(copied));
    app.press_all(&["Flip left to right"]);
    app.key(Key::B);
    app.key(Key::Space);
    assert_eq!(app.design().diagram.to_string(), "a#7/9/9/9/9/9/9/9/9/A#7");
    app.run(Command::Undo);
    assert!(!app.app().offers(Command::Undo));
}

#[test]
fn a_surprise_has_been_tested_and_opens_in_the_designer() {
    let mut app = Driver::new();
    app.press_all(&["Design a battlefield", "Surprise me"]);
    app.expect("Open: ");
    app.press_all(&["Open: ", "Tab: Fairness"]);
    assert!(app.design().own_start().is_ok() && app.sees("Looks fair"));
    assert!(invented_names(BattleKind::Pitched, 0).contains(&app.design().name));
}

#[test]
fn set_up_gives_each_battles_length_and_starts_a_newcomer_on_a_short_one() {
    let mut app = Driver::newcomer();
    app.click("Set up Valleys");
    assert!(shipped::battlefields().iter().all(|field| app.sees(&format!("{} · About ", field.name))));
    app.click("Start game");
    assert_eq!(app.game().battlefield, Some(shipped::battlefield_for_newcomers()));
}

#[test]
fn a_deadline_is_set_by_a_click_on_the_chart_of_the_games_already_played() {
    let mut app = designer(r#"".l.", "...", "...", "...", "SLS""#);
    let mut field = app.design();
    field.diagram = "valleys 1l1/3/3/3/SLS w - - - 0 black=outlast:60".parse::<Position>().unwrap().diagram();
    app.run(Command::Home);
    app.open_text("timed.ron", &Document::Battlefield(field).to_text());
    app.click("Edit this battlefield");
    app.press_all(&["Tab: Fairness", "Games: 100", "Test it for fairness"]);
    app.expect("Show all the figures");
    assert!(app.sees("How often White wins with each deadline") && !app.sees("How games end"));
    app.harness.get_by_label("Chart of wins against the deadline").scroll_to_me();
    app.step();
    app.step();
    let middle = app.harness.get_by_label("Chart of wins against the deadline").rect().center();
    app.click_at(middle, PointerButton::Primary);
    let turns = app.design().diagram.aims(Side::Black).turns_left().unwrap();
    assert!((20..40).contains(&turns), "{turns}");
    assert!(app.sees("How often White wins with each deadline"), "the same games still speak of the new deadline");
}

#[test]
fn a_battlefield_suggests_its_side_and_opponent_when_a_game_is_set_up() {
    let mut app = Driver::new();
    app.open_text(
        "meant.ron",
        r#"Battlefield(version: 3, name: "Meant", rows: ["sss", "...", "...", "...", "SSS"], side: Black, level: 6)"#,
    );
    app.click("Play");
    app.click("Start game");
    let seats = app.game().seats.unwrap();
    assert_eq!((seats[Side::Black], seats[Side::White]), (Seat::Person, Seat::Computer(Level::ALL[5])));
}
