//! Trying out a design or a position: its deadline is in moves, and its games count for nothing.

use egui::Key;
use kings_and_valleys::engine::Orders;
use kings_and_valleys::formats::Document;
use kings_and_valleys::play::{Battlefield, Mode};
use kings_and_valleys::rules::{Position, Side};
use kings_and_valleys::store;
use kings_and_valleys::ui::Command;

use crate::driver::Driver;

const DEADLINE: &str = "Moves allowed for White";

/// The designer, on a battlefield whose file is `field.ron`.
fn designer(position: &str, first: Option<Side>) -> Driver {
    let diagram = position.parse::<Position>().unwrap().diagram();
    let battlefield = Battlefield { first, ..Battlefield::new("Trial", diagram) };
    let mut app = Driver::new();
    app.open_text("field.ron", &Document::Battlefield(battlefield).to_text());
    app.click("Edit this battlefield");
    app
}

fn turns_left(document: Option<Document>) -> Option<u32> {
    let Some(Document::Battlefield(battlefield)) = document else { panic!("not a battlefield") };
    battlefield.diagram.aims(Side::Black).turns_left()
}

#[test]
fn a_deadline_typed_as_15_gives_the_attacker_15_moves_whoever_starts() {
    let mut app = designer("valleys 2s/3/3/3/S2 w - - - 0", None);
    app.click("Tab: Aims");
    app.click("Black: Survive until a deadline");
    app.fill(DEADLINE, "15");
    app.key(Key::Enter);
    assert_eq!(turns_left(app.app().screen().document()), Some(30));
    for starter in ["Who starts: Black", "Who starts: White"] {
        app.control(starter).click_accesskit();
        app.step();
        assert!(app.sees("White has 15 moves to win."), "{starter}");
    }
    app.click("Play it");
    app.click("Start game");
    assert!(app.sees("15 moves"), "{:#?}", app.names());
}

#[test]
fn looking_at_a_deadline_and_saving_leaves_it_as_the_file_had_it() {
    for (turns, first, moves) in [(15, Side::White, 8), (15, Side::Black, 7), (999, Side::White, 500)] {
        let mut app = designer(&format!("valleys 2s/3/3/3/S2 w - - - 0 black=outlast:{turns}"), Some(first));
        app.click("Tab: Aims");
        assert!(app.sees(&format!("White has {moves} moves to win.")), "{:#?}", app.names());
        app.click(DEADLINE);
        app.key(Key::Enter);
        app.run(Command::SaveAs);
        app.choose(&app.path("again.ron"));
        assert_eq!(turns_left(store::open(&app.path("again.ron")).ok()), Some(turns));
    }
}

#[test]
fn the_editor_counts_a_deadline_from_whoever_is_to_move() {
    let mut app = designer("valleys 2s/3/3/3/S2 w - - - 0 black=outlast:15", None);
    app.run(Command::EditPosition);
    assert!(app.sees("White has 8 moves to win."));
    app.control("Whose turn: Black").click_accesskit();
    app.step();
    assert!(app.sees("White has 7 moves to win."));
}

#[test]
fn a_game_from_the_designer_or_the_editor_is_a_play_test() {
    let mut app = designer("valleys 3/3/3/s2/S2 w - - - 0", None);
    app.click("Play it");
    app.click("Start game");
    app.squares("a1 a2");
    app.settle();
    assert!(app.position().outcome().is_some());
    assert_eq!(app.game().mode, Mode::Trial);

    app.run(Command::Back);
    app.run(Command::EditPosition);
    app.click("Play from here");
    app.click("Start game");
    assert_eq!(app.game().mode, Mode::Trial);
}

#[test]
fn the_designer_and_the_house_screen_share_through_the_one_dialog() {
    for way_in in [&["New battlefield"][..], &["Library: Houses", "New House"]] {
        let mut app = Driver::new();
        app.click("Design a battlefield");
        for name in way_in {
            app.click(name);
        }
        app.click("Share…");
        app.click("Share as: File");
        app.click("Save it to share");
        app.choose(&app.path("shared.ron"));
        assert_eq!(store::open(&app.path("shared.ron")).ok(), app.app().screen().document());
    }
}

#[test]
fn orders_are_given_in_the_designer_and_can_be_undone() {
    let orders = |app: &mut Driver| {
        let Some(Document::Battlefield(battlefield)) = app.app().screen().document() else { panic!("no battlefield") };
        battlefield.orders[Side::Black]
    };
    let mut app = designer("valleys 2s/3/3/3/L2 w - - - 0", None);
    app.click("Tab: Aims");
    app.reach("Orders for Black");
    app.click("Hunt the enemy leader");
    assert_eq!(orders(&mut app), Some(Orders::HuntLeader));
    app.run(Command::Undo);
    assert_eq!(orders(&mut app), None);
}
