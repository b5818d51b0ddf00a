//! Reading lines and annotating.

use egui::{Event, Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use kings_and_valleys::play::{Headline, Seat};
use kings_and_valleys::record::NodeId;
use kings_and_valleys::record::notes::Glyph;
use kings_and_valleys::rules::GameId;
use kings_and_valleys::ui::{Command, MenuScreen};

use crate::analysis::MISSED_WIN;
use crate::driver::Driver;
use crate::play::STANDARD;

impl Driver {
    fn drawings(&self) -> String {
        let game = self.game();
        game.record.notes(game.viewed).drawings.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn best_lines(&self) -> Vec<String> {
        self.names().into_iter().filter(|name| name.starts_with("Best move ")).collect()
    }
}

#[test]
fn a_line_is_glimpsed_stepped_through_and_added_in_one_step() {
    let mut app = Driver::new();
    app.analyse(STANDARD);
    app.expect("White in 5");
    app.settle();
    let lines = app.best_lines();
    assert!(
        lines[0].starts_with("Best move 1: a1-d4") && !lines.iter().any(|line| line.contains("e1-b4")),
        "{lines:?}"
    );
    app.harness.hover_at(app.control("Best move 1").rect().left_center() + vec2(150.0, 0.0));
    app.step();
    assert!(app.sees("d4, white soldier") && app.main_line().is_empty());

    app.click("See what follows Best move 1");
    app.key(Key::End);
    assert!(app.sees("Step 9: ") && app.sees("c3, white King"), "a proven line runs to its end");
    app.click("Keep these moves");
    assert!(app.ply() == 9 && app.sees("White won"));
    app.run(Command::Undo);
    assert_eq!((app.main_line(), app.best_lines()), (String::new(), lines));
    app.click("Tab: Choices");
    assert!(app.sees("Choice 2 of ") && app.sees("e1-b4, White in 5"));
}

#[test]
fn what_is_proven_stays_so_a_turn_later_and_a_near_proof_is_no_count_of_pieces() {
    let mut app = Driver::new();
    app.analyse("kings-valley ssKss/5/5/5/SSkSS w first\nb1-b4");
    app.expect("White can win in 29 moves");
    assert!(app.best_lines().iter().all(|line| line.contains("White")), "{:?}", app.best_lines());
    app.control("Best move 2").click_accesskit();
    app.step();
    app.wait_until("a verdict", |app| app.sees("White is winning") || app.sees("White can win in"));
    app.click("Get perfect advice…");
    assert!(app.sees("Solve now"));

    let mut app = Driver::new();
    app.analyse(include_str!("../games/near-proof.ron"));
    app.wait_until("a verdict", |app| app.sees("is winning") || app.sees(" can win in"));
    assert!(!app.sees("Chance to win") && !app.sees("+99"));
}

#[test]
fn the_tabs_neither_move_nor_lose_a_click_when_the_engine_answers() {
    for game in GameId::ALL {
        let mut app = Driver::new();
        app.analyse_start(game);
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
            app.expect("Best move 1: ");
            assert_eq!(place(&app), before, "{game} after {turn}");
        }
    }
}

#[test]
fn kings_cross_shows_the_kings_landings_and_both_halves_of_the_plan() {
    let mut app = Driver::new();
    app.analyse("kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r p1");
    app.expect("The arrows show a move for each player.");
    assert!(app.sees("the chance to trap the King next round is ") && app.sees("d7, empty, the King may land here"));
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
    app.click("Mark this move");
    app.click("Good !");
    let long = "A comment far too long for one row of the list. ".repeat(6);
    app.fill("Comment", &long);
    app.click("Fold the variation e1-d1");
    assert!(!app.sees("Move 2: ") && app.ply() == 1);
    app.click("Tab: Details");
    app.fill("Title", "The final");
    app.click("Tab: Moves");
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
    app.click("Tab: Moves");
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
    assert!(app.sees("\"d1-d3\", is not allowed") && app.main_line() == "e1-b4");
    app.send(Event::Paste("> 1... e5-b2 2. d1-d4".to_owned()));
    assert!(app.main_line() == "e1-b4 e5-b2 d1-d4" && app.sees("Black to move") && app.game().assisted);
}

#[test]
fn analysis_starts_from_any_battlefield_and_names_it() {
    let mut app = Driver::new();
    app.run(Command::Visit(MenuScreen::Study(GameId::Valleys)));
    app.control("Eagle Pass").click_accesskit();
    app.step();
    app.click("Analyse");
    assert_eq!(app.title(), "Valleys · Eagle Pass · Analysis");
}

#[test]
fn the_menu_marks_a_turn_with_the_names_that_a_review_uses() {
    let mut app = Driver::new();
    app.analyse(MISSED_WIN);
    app.click("Mark this move");
    for name in ["Brilliant !!", "Good !", "Interesting !?", "Inaccuracy ?!", "Mistake ?", "Blunder ??"] {
        app.control(name);
    }
    app.click("Blunder ??");
    assert_eq!(app.game().record.notes(app.game().viewed).glyph, Some(Glyph::Terrible));
}

#[test]
fn perfect_advice_is_offered_only_on_the_small_board_of_kings_valley() {
    let mut app = Driver::new();
    app.analyse(STANDARD);
    assert!(app.sees("Get perfect advice…"));
    for start in [
        "kings-valley sssksss/7/1#3#1/7/1#3#1/7/SSSKSSS w first",
        "kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r p1",
        "valleys a3s/2s2/5/2S2/5/A3S w - - - 0",
    ] {
        let mut app = Driver::new();
        app.analyse(start);
        assert!(!app.sees("perfect advice"), "{start}");
    }
}
