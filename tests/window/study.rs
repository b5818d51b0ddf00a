//! Reviewing, reading lines and annotating.

use egui::{Event, Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use kings_and_valleys::play::{Headline, Seat};
use kings_and_valleys::record::NodeId;
use kings_and_valleys::record::notes::Glyph;
use kings_and_valleys::ui::Command;

use crate::analysis::MISSED_WIN;
use crate::driver::Driver;
use crate::play::STANDARD;

impl Driver {
    fn drawings(&self) -> String {
        let game = self.game();
        game.record.notes(game.viewed).drawings.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    fn best_lines(&self) -> Vec<String> {
        self.names().into_iter().filter(|name| name.starts_with("Line ")).collect()
    }
}

#[test]
fn a_loss_is_reviewed_learned_from_and_still_reviewed_the_next_day() {
    let mut app = Driver::new();
    app.play_from("kings-valley k1sss/3s1/5/3S1/KSS1S w -", [Seat::Person; 2]);
    app.squares("e1 e4 a5 c3");
    app.click("Review");
    app.expect("Close the review");
    assert_eq!(app.ply(), 0, "it opens before the first mistake");
    assert!(
        app.sees("the fault went to e4") && app.sees("a1, white King, arrow to c3") && app.sees("e1-e4, soldier ??")
    );
    app.click("Show what follows");
    app.click("Next turn");
    assert!(app.sees("c3, black King") && app.ply() == 0);
    app.key(Key::Escape);

    app.click("Learn from my mistakes");
    assert!(app.sees("White played e1-e4. Find a better turn."));
    app.squares("e1 d1");
    app.expect("This misses a forced win.");
    app.click("Try again");
    app.squares("a1 c3");
    assert!(app.sees("That is the best turn.") && app.sees("You put 1 of 1 mistake right"));
    app.click("Back to the review");
    assert_eq!(app.game().record.places().count(), 3, "practice adds nothing to the game");

    let mut app = app.restart();
    app.click("My games");
    app.expect("1 game");
    app.click("Open White – Black: Black won");
    app.expect("Threw the win away");
}

#[test]
fn a_mistake_whose_answer_was_shown_does_not_count_as_found() {
    let mut app = Driver::new();
    app.play_from("kings-valley k1sss/3s1/5/3S1/KSS1S w -", [Seat::Person; 2]);
    app.squares("e1 e4 a5 c3");
    app.click("Review");
    app.expect("Close the review");
    app.click("Learn from my mistakes");
    app.click("Hint");
    assert!(app.sees("this one") && !app.sees("arrow to c3"));
    app.click("Show the answer");
    assert!(app.sees("a1, white King, arrow to c3") && app.sees("Better was a1-c3."));
    app.squares("a1 c3");
    assert!(app.sees("You put 0 of 1 mistake right"));
}

#[test]
fn any_turn_that_is_as_good_is_accepted() {
    let mut app = Driver::new();
    app.analyse("valleys 4a/5/5/2L2/A4 w - - - 0 white=escape:b3,d3 black=outlast:2\na1-a2");
    app.click("Review");
    app.expect("Close the review");
    let other = if app.sees("Better was c2-b3") { "c2 d3" } else { "c2 b3" };
    app.click("Learn from my mistakes");
    app.squares(other);
    app.expect("is about as good as");
}

#[test]
fn a_line_is_glimpsed_stepped_through_and_added_in_one_step() {
    let mut app = Driver::new();
    app.analyse(STANDARD);
    app.expect("White in 5");
    app.settle();
    let lines = app.best_lines();
    assert!(lines[0].starts_with("Line 1: a1-d4") && !lines.iter().any(|line| line.contains("e1-b4")), "{lines:?}");
    app.harness.hover_at(app.control("Line 1").rect().left_center() + vec2(150.0, 0.0));
    app.step();
    assert!(app.sees("d4, white soldier") && app.main_line().is_empty());

    app.click("Step through Line 1");
    app.key(Key::End);
    assert!(app.sees("Step 9: ") && app.sees("c3, white King"), "a proven line runs to its end");
    app.click("Add as a variation");
    assert!(app.ply() == 9 && app.sees("White wins"));
    app.run(Command::Undo);
    assert_eq!((app.main_line(), app.best_lines()), (String::new(), lines));
    app.click("Tab: All turns");
    assert!(app.sees("Turn 2 of ") && app.sees("e1-b4, White in 5"));
}

#[test]
fn what_is_proven_stays_so_a_turn_later_and_a_near_proof_is_no_count_of_pieces() {
    let mut app = Driver::new();
    app.analyse("kings-valley ssKss/5/5/5/SSkSS w first\nb1-b4");
    app.expect("White wins in 29 moves");
    assert!(app.best_lines().iter().all(|line| line.contains("White")), "{:?}", app.best_lines());
    app.control("Line 2").click_accesskit();
    app.step();
    app.wait_until("a verdict", |app| app.sees("White is winning") || app.sees("White wins in"));
    app.click("Make every value exact…");
    assert!(app.sees("Solve now"));

    let mut app = Driver::new();
    app.analyse(include_str!("../games/near-proof.ron"));
    app.wait_until("a verdict", |app| app.sees("is winning") || app.sees(" wins in"));
    assert!(!app.sees("leads by") && !app.sees("+99"));
}

#[test]
fn the_tabs_neither_move_nor_lose_a_click_when_the_engine_answers() {
    for game in ["King's Valley", "King's Cross", "Valleys"] {
        let mut app = Driver::new();
        app.click("Analyse");
        app.click(&format!("Analyse {game} from the start"));
        app.resize([800.0, 600.0]);
        for _ in 0..2 {
            // The frame that takes the turn has only just asked the engine.
            let turn = app.position().turns()[0];
            app.app_mut().shell.requests.paste(turn.to_string());
            app.harness.step();
            let place = |app: &Driver| {
                let tab = app.control("Tab: Details");
                (tab.rect(), tab.accesskit_node().id())
            };
            let before = place(&app);
            app.expect("Line 1: ");
            assert_eq!(place(&app), before, "{game} after {turn}");
        }
    }
}

#[test]
fn kings_cross_shows_the_kings_landings_and_both_halves_of_the_plan() {
    let mut app = Driver::new();
    app.analyse("kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r p1");
    app.expect(", then player two ");
    assert!(app.sees("The chance of the trap next round: ") && app.sees("d7, empty, the King may land here"));
}

#[test]
fn a_game_is_annotated_and_each_note_can_be_undone() {
    let mut app = Driver::new();
    app.analyse(MISSED_WIN);
    app.key(Key::Home);
    let (from, to) = (app.centre("a1"), app.centre("c3"));
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Secondary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    for event in [
        Event::PointerMoved(from),
        button(from, true),
        Event::PointerMoved(from.lerp(to, 0.5)),
        Event::PointerMoved(to),
        button(to, false),
    ] {
        app.send(event);
    }
    for square in ["c3", "e5", "e5"] {
        app.click_at(app.centre(square), PointerButton::Secondary);
    }
    for key in [Key::D, Key::ArrowUp, Key::D, Key::Escape] {
        app.key(key);
    }
    assert_eq!(app.drawings(), "a1-c3 c3 a1-a2");

    app.send(Event::Paste("1. e1d1 e5e1 {tried} 2. a1c3".to_owned()));
    assert_eq!((app.main_line().as_str(), app.ply()), ("e1-e4 a5-c3", 3));
    app.click("Mark this turn");
    app.click("Good !");
    let long = "A comment far too long for one row of the list. ".repeat(6);
    app.fill("Comment", &long);
    app.click("Fold the variation e1-d1");
    assert!(!app.sees("Move 2: ") && app.ply() == 1);
    app.click("Tab: Details");
    app.fill("Title", "The final");
    app.click("Tab: Game");
    let game = app.game();
    assert!(app.title().starts_with("The final") && game.record.notes(game.viewed).is_folded);

    let mut app = app.restart();
    app.click("Continue The final");
    assert_eq!(app.game(), game);
    app.click("Unfold the variation e1-d1");
    app.click("Move 2: a1-c3, King !");
    assert_eq!(app.game().record.notes(app.game().viewed).glyph, Some(Glyph::Good));
    let shown =
        app.harness.query_all_by(|node| node.role() == egui::Role::Label && node.value().as_ref() == Some(&long));
    assert!(shown.map(|comment| comment.rect().height()).any(|height| height > 60.0));

    app.click("Tab: Details");
    app.fill("Event", "Club night");
    app.click("Tab: Game");
    app.run(Command::Draw);
    app.run(Command::Draw);
    (0..3).for_each(|_| app.run(Command::Undo));
    assert!(app.game().record == game.record && app.game().heading[Headline::Event].is_empty());
    assert_eq!(game.record.notes(NodeId::ROOT).drawings.len(), 3);
}

#[test]
fn pasted_turns_go_on_from_the_game_in_play_and_a_bad_one_changes_nothing() {
    let mut app = Driver::new();
    app.play_from(STANDARD, [Seat::Person; 2]);
    app.send(Event::Paste("e1b4".to_owned()));
    assert!(app.main_line() == "e1-b4" && !app.game().assisted);
    app.send(Event::Paste("e5-b2 2. d1-d3".to_owned()));
    assert!(app.sees("\"d1-d3\", is illegal") && app.main_line() == "e1-b4");
    app.send(Event::Paste("> 1... e5-b2 2. d1-d4".to_owned()));
    assert!(app.main_line() == "e1-b4 e5-b2 d1-d4" && app.sees("Black to move") && app.game().assisted);
}

#[test]
fn analysis_starts_from_any_battlefield_and_names_it() {
    let mut app = Driver::new();
    app.click("Analyse");
    app.click("Choose a start of Valleys");
    app.control("Eagle Pass").click_accesskit();
    app.step();
    app.click("Analyse");
    assert_eq!(app.title(), "Valleys · Eagle Pass · Analysis");
}
