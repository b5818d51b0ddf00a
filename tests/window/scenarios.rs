//! Land, aims and a battlefield's own Houses, on the screens round the battle.

use kings_and_valleys::engine::Orders;
use kings_and_valleys::formats::Document;
use kings_and_valleys::play::Seat;
use kings_and_valleys::rules::Side;
use kings_and_valleys::ui::Command;

use crate::driver::Driver;

const FORD: &str = include_str!("../examples/ford.ron");
const FORDS_FIELDS: &str = "land=5/5/5/rr1rr/5/5/5 white=hold:c7 black=leader+outlast:40";

fn with_houses() -> String {
    let houses =
        r#"houses: (white: House(name: "Irvine", boons: [Captain]), black: House(name: "Ulfrin", boons: [Reaping])),"#;
    FORD.replace("first: Black,", &format!("first: Black, {houses}"))
}

#[test]
fn a_scenario_is_played_with_its_own_houses_and_starter_unless_others_are_chosen() {
    let mut app = Driver::new();
    app.click("Set up Valleys");
    app.click("White's House: Reaper");
    app.open_text("ford.ron", &with_houses());
    app.expect("White's House: Irvine · Black's House: Ulfrin · Black starts");
    app.click("Save to library");
    app.click("Play");
    app.click("Start game");
    assert!(app.position().to_string().ends_with(&format!("b captain reaping - 0 {FORDS_FIELDS}")));
    assert_eq!(app.game().seats.unwrap()[Side::Black], Seat::Person);

    for (changes, fields) in [
        (&["The Ford"][..], " b captain reaping "),
        (&["Who starts: White", "Black's House: Malaya"], " w captain miracle "),
    ] {
        app.run(Command::Home);
        app.click("Set up Valleys");
        for name in changes {
            app.control(name).click_accesskit();
            app.step();
        }
        assert!(app.sees("c7"), "set-up says how each side wins");
        app.click("Start game");
        assert!(app.game().record.start().to_string().contains(fields), "{:?}", app.game().record.start());
    }
}

#[test]
fn the_editor_lays_land_and_sets_aims_and_analysis_takes_them() {
    let mut app = Driver::new();
    app.analyse("valleys 2l/3/3/1L1/S2 w - - - 0");
    app.click("Edit the position");
    for (tool, squares) in [
        ("Forest", "a2 b2"),
        ("Plain square", "a2"),
        ("Lake", "c2 a1"),
        ("Hill", "a1"),
        ("River", "a4"),
        ("White's flag", "a5 c2"),
        ("Black's gate", "c1 c3"),
        ("Crags", "c3"),
    ] {
        app.click(tool);
        app.squares(squares);
    }
    for name in ["White: Survive until", "Black: Survive until", "White: Slay Black's leader"] {
        app.control(name).click_accesskit();
        app.step();
    }
    app.click("Analyse");
    let edited = "valleys 2l/3/2#/1L#/3 w - - - 0 land=3/r2/3/1fl/h2 white=leader+hold:a5 black=escape:c1+outlast:40";
    assert_eq!(app.position().to_string(), edited);
    app.says("Black wins by getting its leader to the gate at c1.");
    app.says("White has 20 moves left to win. After that, Black wins.");
}

#[test]
fn the_designer_keeps_a_scenarios_land_and_aims_under_its_tools() {
    let mut app = Driver::new();
    app.open_text("ford.ron", &with_houses());
    for name in ["Edit this battlefield", "Add a row at the bottom", "Place two armies", "Symmetry: Off"] {
        app.click(name);
    }
    app.squares("a5");
    let Some(Document::Battlefield(design)) = app.app().screen().document() else { panic!("no design") };
    let fields = "b captain reaping - 0 land=5/5/5/1r1rr/5/5/5/5 white=hold:c8 black=leader+outlast:40";
    assert!(design.own_start().unwrap().to_string().ends_with(fields));
    app.click("Play it");
    app.click("Start game");
    assert!(app.position().to_string().ends_with(fields));
}

#[test]
fn the_computers_orders_are_told_beside_the_board() {
    let mut app = Driver::new();
    app.open_text("ford.ron", &FORD.replace("first: Black,", "first: White, orders: (black: Defend),"));
    app.click("Play");
    app.click("Start game");
    app.expect("has orders to guard the flag.");
    assert_eq!(app.game().orders(Side::Black), Some(Orders::Defend));
}

#[test]
fn set_up_says_how_the_opponent_plays_valleys() {
    let mut app = Driver::new();
    app.click("Set up Valleys");
    app.reach("Strength: The Hedgehog");
    assert!(app.sees("The Hedgehog makes some mistakes. It keeps its army together and lets you come."));
}
