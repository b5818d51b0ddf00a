//! What a newcomer is shown in a first game of each kind, and the help that they can ask for.

use egui::{Event, Key};
use kings_and_valleys::engine::Level;
use kings_and_valleys::play::Seat;
use kings_and_valleys::record::NodeId;
use kings_and_valleys::ui::Command;
use kings_and_valleys::words::{self, Viewpoint};

use crate::battle::battle;
use crate::driver::Driver;

const BESIDE_THE_MOUSE: [Seat; 2] = [Seat::Person, Seat::Computer(Level::LOWEST)];

/// Whether a label begins so. What was last spoken stays in the name of the screen, and does not count.
fn shows(app: &Driver, opening: &str) -> bool {
    app.names().iter().any(|name| name.starts_with(opening))
}

#[test]
fn kings_cross_waits_at_its_start_until_the_newcomer_rolls() {
    for by_keyboard in [false, true] {
        let mut app = Driver::newcomer();
        app.click("Play King's Cross");
        app.pass_time(5);
        assert_eq!(app.game().played, NodeId::ROOT);
        app.says("The King goes first");
        app.says("The King's dice, up to 3 rolls each turn");
        app.says("You and your partner share the black pieces.");
        assert!(app.square_name("d4").ends_with("Example of a win"));
        if by_keyboard {
            app.key(Key::Enter);
        } else {
            app.click("Roll the dice");
        }
        assert_ne!(app.game().played, NodeId::ROOT, "by keyboard: {by_keyboard}");
        app.wait_until("the remark to go", |app| !shows(app, "share the black pieces"));
    }
}

#[test]
fn without_the_coach_the_dice_roll_at_once_and_nothing_is_labelled() {
    let mut app = Driver::new();
    app.click("Play King's Cross");
    assert_ne!(app.game().played, NodeId::ROOT);
    app.click("Back");
    app.click("Play King's Valley");
    assert!(!app.sees("Win here"));
}

#[test]
fn kings_valley_points_out_the_newcomers_king_until_they_move() {
    let mut app = Driver::newcomer();
    app.click("Play King's Valley");
    assert_eq!(app.square_name("c5"), "c5, white King, Your King");
    assert_eq!(app.square_name("c3"), "c3, empty, the valley, Win here");
    app.squares("a1 a4");
    app.wait_until("the labels to go", |app| !app.sees("Win here") && !app.square_name("c5").contains("Your King"));
}

#[test]
fn valleys_points_out_the_newcomers_flags_and_says_where_they_are() {
    let mut app = Driver::newcomer();
    app.click("Play Valleys");
    assert!(app.square_name("b8").ends_with("Win here") && !app.square_name("b1").contains("Win here"));
    assert!(app.square_name("d8").contains("Win here"), "the enemy leader stands on that flag, and both win");
    app.says("You win by reaching a flag at the enemy's end and surviving one turn there.");
    app.says("Swordsmen and leaders slay by stepping onto an enemy. Archers shoot up to two squares away.");
}

#[test]
fn a_flag_under_a_piece_that_need_not_be_slain_has_no_label() {
    let mut app = Driver::newcomer();
    app.play_from("valleys l4/5/5/4S w - - - 0 white=hold:a4,e4", BESIDE_THE_MOUSE);
    assert!(app.square_name("e4").contains("Win here") && !app.square_name("a4").contains("Win here"));
}

#[test]
fn the_remark_on_how_pieces_fight_stays_for_three_moves() {
    let mut app = Driver::newcomer();
    app.play_from("valleys s4/5/5/5/5/5/5/5/5/5/5/A3S w - - - 0", BESIDE_THE_MOUSE);
    for (made, clicks) in ["e1 e2", "e2 e1", "e1 e2"].into_iter().enumerate() {
        assert!(shows(&app, "Swordsmen slay by stepping"), "{made}");
        app.squares(clicks);
        app.wait_until("the answer", |app| app.game().record.ply(app.game().played) == 2 * made + 2);
    }
    app.expect("Your turn");
    assert!(!shows(&app, "Swordsmen slay by stepping"));
}

#[test]
fn a_piece_next_to_its_flag_is_told_that_it_must_survive_there() {
    let mut app = battle("4s/S4/5/4S w - - - 0 white=hold:a4");
    let condition = "You can move onto the flag. The enemy then gets one turn to slay your piece.";
    app.squares("e1");
    assert!(!app.sees(condition));
    app.squares("a3");
    app.says(condition);
}

#[test]
fn other_flags_are_named_by_their_colour() {
    battle("4s/5/5/S4 w - - - 0 black=hold:c1,d1")
        .says("Black wins by reaching any black flag and surviving one turn there.");
}

#[test]
fn a_shot_after_a_move_has_a_line_of_its_own_in_the_list() {
    let height_after = |turn: &str| {
        let mut app = battle("s3s/5/A4/4S w - - - 0");
        app.send(Event::Paste(turn.to_owned()));
        app.settle();
        app.control(&format!("Move 1: {turn}")).rect().height()
    };
    assert!(height_after("e1-d1xa4") > height_after("xa4") + 15.0);
}

#[test]
fn a_hint_finishes_half_a_turn_and_moves_no_button() {
    let mut app = Driver::new();
    app.play_from("kings-cross r6n/8/3p4/8/3K4/8/8/n6r p1", BESIDE_THE_MOUSE);
    app.squares("h1 h2");
    let button = app.control("End turn").rect();
    app.click("Hint");
    app.expect("The board shows a good way to finish your turn.");
    assert!(app.square_name("h2").starts_with("h2, rook") && !app.square_name("h1").contains("arrow"));
    assert!(app.square_name("d6").contains("arrow to"));
    assert_eq!(app.control("End turn").rect(), button);
    app.run(Command::TakeBack);
    assert!(!app.sees("finish your turn") && !app.square_name("d6").contains("arrow to"));
}

#[test]
fn a_move_across_the_edge_is_told_as_one() {
    let mut app = Driver::new();
    app.play_from("kings-cross r6n/1p6/8/8/3K4/8/8/n6r p1", [Seat::Person; 2]);
    app.squares("a1 h7");
    app.click("End turn");
    app.says("moved the knight to h7.");
    assert!(!app.sees("from a1 to h7"), "a reader would try to trace the squares");
    let told = words::narration(&app.game().record, app.game().played, &Viewpoint::of(&app.game())).unwrap();
    assert!(told.ends_with("moved the knight from a1 to h7, across the edge of the board."), "{told}");
}

#[test]
fn a_hint_goes_once_another_move_is_begun() {
    let mut app = Driver::new();
    app.play_from("kings-cross 3r4/1p6/8/8/2nKn3/3r4/8/8 p1", BESIDE_THE_MOUSE);
    app.click("Hint");
    app.expect("arrow to d5");
    app.squares("d3 h3");
    assert!(!app.sees("arrow to d5"));
    app.run(Command::TakeBack);
    assert!(app.sees("arrow to d5"));
}

#[test]
fn a_hint_after_a_move_in_valleys_shows_the_shot() {
    let mut app = Driver::new();
    app.play_from("valleys s4/5/A4/4S w - - - 0", BESIDE_THE_MOUSE);
    app.squares("e1 d1");
    app.click("Hint");
    app.expect("The board shows a good way to finish your turn.");
    app.says("a2, white archer, would slay on a4");
}

#[test]
fn the_price_of_help_is_told_beforehand_and_only_where_there_is_a_best() {
    let price = "Only a game without help can count as your best.";
    let mut app = Driver::new();
    app.click("Play King's Cross");
    app.expect(price);
    app.await_turn();
    app.click("Hint");
    assert!(!app.sees(price));
    app.play_out();
    app.says("You used help, so this game cannot count as your best.");

    let mut app = Driver::new();
    app.play_from("kings-cross 3r4/1p6/8/8/2nKn3/3r4/8/8 p1", BESIDE_THE_MOUSE);
    assert!(!app.sees(price));
    app.click("Hint");
    app.squares("d8 d5");
    app.expect("You trapped the King");
    assert!(!app.sees("You used help"));
}

#[test]
fn a_hint_in_a_challenge_takes_back_half_a_turn() {
    let mut app = Driver::new();
    app.click("Challenges");
    app.click("Start the challenge");
    app.await_turn();
    let turn = app.position().turns().into_iter().find(|turn| turn.legs().len() == 2).unwrap();
    let leg = turn.legs()[0];
    app.squares(&format!("{} {}", leg.from, leg.to));
    app.click("Hint");
    app.click("Take the hint");
    app.says("In a challenge, a hint shows a whole turn.");
    assert!(app.square_name(&leg.to.to_string()).contains("empty"));
}

#[test]
fn a_rook_goes_over_the_edge_only_if_the_plain_way_is_blocked() {
    for (last_rows, goes_round) in [("n7/r7", false), ("8/r2n4", true)] {
        let mut app = Driver::new();
        let start = format!("kings-cross r6n/1p6/8/8/3K4/8/{last_rows} p1");
        app.play_from(&start, [Seat::Person; 2]);
        app.squares("a1 g1");
        app.click("End turn");
        app.says(if goes_round { "moved the rook to g1." } else { "moved the rook from a1 to g1." });
        let told = words::narration(&app.game().record, app.game().played, &Viewpoint::of(&app.game())).unwrap();
        assert_eq!(told.ends_with("from a1 to g1, across the edge of the board."), goes_round, "{told}");
    }
}
