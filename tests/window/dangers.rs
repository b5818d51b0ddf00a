//! Every threat shows on the board before one commits, and the main button does what is meant.

use egui::{Event, Key};
use kings_and_valleys::engine::Level;
use kings_and_valleys::play::Seat;
use kings_and_valleys::ui::Command;
use kings_and_valleys::words::{self, Viewpoint};

use crate::battle::battle;
use crate::driver::Driver;

#[test]
fn a_destination_beside_an_enemy_swordsman_is_not_safe_and_pointing_says_by_whom() {
    let mut app = battle("s3/4/1S2/3A w - - - 0");
    app.squares("b2");
    assert_eq!(app.square_name("b3"), "b3, empty, destination, not safe");
    assert_eq!(app.square_name("c3"), "c3, empty, destination");
    app.says("A square with a red cross is not safe.");
    app.point_at("b3");
    app.says("The enemy swordsman on a4 could step onto your swordsman and slay it.");
    app.says("a4, black swordsman, would slay on b3");
}

#[test]
fn the_legend_names_the_mark_that_a_pair_gets() {
    let mut app = battle("s3/4/1SS1/3A w - - - 0");
    app.squares("b2 c2");
    app.says("A move with a red diamond is not safe.");
}

#[test]
fn a_flank_that_needs_a_move_is_a_danger_too() {
    // The hill keeps swordsmen from stepping onto the piece, so only the flank is left.
    let mut app = battle("4s/1s3/2S2/5/S4 w - - - 0 land=5/2h2/5/5/5");
    app.squares("c3");
    app.point_at("c4");
    app.says("The enemy swordsmen on b4 and e5 could slay your swordsman between them.");
}

#[test]
fn a_pair_is_warned_of_the_steps_that_are_not_safe() {
    let mut app = battle("s3/4/1SS1/4 w - - - 0");
    app.squares("b2 c2");
    assert_eq!(app.square_name("b3"), "b3, empty, both step north, not safe");
    assert_eq!(app.square_name("b1"), "b1, empty, both step south");
}

#[test]
fn a_move_that_slays_its_only_attacker_is_safe() {
    let mut app = battle("4s/5/Ss3/2S2 w - - - 0");
    app.squares("c1");
    assert_eq!(app.square_name("c2"), "c2, empty, destination");
    assert_eq!(app.square_name("b1"), "b1, empty, destination, not safe");
}

#[test]
fn a_piece_in_danger_says_so_and_by_whom() {
    let mut app = battle("a3/4/S3/3S w - - - 0");
    assert_eq!(app.square_name("a2"), "a2, white swordsman, in danger");
    assert_eq!(app.square_name("d1"), "d1, white swordsman");
    app.point_at("a2");
    app.says("The enemy archer on a4 could shoot your swordsman.");
}

#[test]
fn a_click_on_an_enemy_shows_what_it_can_do_and_is_no_error() {
    let mut app = battle("s4/1S3/5/5/4S w - - - 0");
    app.squares("a5");
    app.point_at("e3");
    app.says("The small red rings show where this enemy swordsman can move. It could slay your piece on b4.");
    assert_eq!(app.square_name("a4"), "a4, empty, the enemy can move here");
    app.says("Click one of your pieces");
    app.squares("e1");
    assert_eq!(app.square_name("a4"), "a4, empty");
}

#[test]
fn a_picked_piece_in_danger_says_why_while_it_is_pointed_at() {
    let mut app = battle("s4/1S3/5/5/4S w - - - 0");
    app.squares("b4");
    app.point_at("b4");
    app.says("The enemy swordsman on a5 could step onto your swordsman and slay it.");
    app.point_at("e3");
    app.says("A square with a red cross is not safe.");
}

#[test]
fn an_enemy_is_told_in_two_sentences_at_most() {
    let mut app = battle("s4/1S3/5/5/4S w - - - 0 land=f4/5/5/5/5");
    app.point_at("a5");
    app.says("This enemy is in a forest, so it cannot be shot. It could slay your piece on b4.");
}

#[test]
fn an_enemy_that_is_about_to_be_slain_does_not_show_its_moves() {
    let mut app = battle("4s/5/s4/5/A3S w - - - 0");
    app.squares("a3");
    app.point_at("e3");
    app.point_at("a3");
    app.says("Click the enemy again to slay it");
    assert!(!app.sees("The small red rings show"));
    assert_eq!(app.square_name("a4"), "a4, empty");
}

#[test]
fn an_archers_range_shows_only_while_it_bears_on_the_choice() {
    let mut app = battle("a4a/6/6/S5/6/5S w - - - 0 land=5r/1f4/6/6/6/6");
    let is_striped = |app: &Driver, square| app.square_name(square).contains("in range of an enemy archer");
    assert!(!is_striped(&app, "a5"));
    app.squares("f1");
    assert!(!is_striped(&app, "a5"), "that piece cannot come near");
    app.squares("a3");
    assert!(is_striped(&app, "a5") && !is_striped(&app, "b5"), "a forest shelters");
    assert!(!is_striped(&app, "f5"), "an archer in a river shoots nothing");
    app.says("The striped squares are in range of enemy archers.");
    app.point_at("a4");
    app.says("a4, empty, destination, an archer will aim here");
    app.says("If you move here, an archer will aim at you. It can shoot after your next move.");
    assert_eq!(app.square_name("a2"), "a2, empty, destination");
    app.squares("a3");
    app.point_at("a6");
    assert!(is_striped(&app, "a5"));
}

#[test]
fn the_main_button_and_enter_slay() {
    let mut app = battle("4s/5/Sa3/2S2 w - - - 0");
    app.squares("c1 c2");
    let (slay, end) = (app.control("Slay the archer on b2").rect(), app.control("End turn").rect());
    assert!((slay.top(), slay.left()) < (end.top(), end.left()));
    app.key(Key::Enter);
    assert_eq!(app.main_line(), "c1-c2xb2");
}

#[test]
fn kings_valley_warns_that_the_other_king_can_reach_the_valley() {
    let mut app = Driver::new();
    app.play_from("kings-valley ss1ss/5/k2S1/5/S1KSS w -", [Seat::Person, Seat::Computer(Level::LOWEST)]);
    app.says("You win by making your King stop on the gold square. That square is the valley.");
    app.says("The enemy King can reach the valley next turn.");
    app.says("a3, black King, arrow to c3");
    app.squares("d3");
    assert_eq!(app.square_name("b3"), "b3, empty, destination");
    app.squares("a1");
    app.point_at("a2");
    app.says("a2, empty, destination, not safe");
    app.says("This move can lose the game.");
}

#[test]
fn kings_cross_shows_the_kings_reach_and_the_pawns_at_risk() {
    let mut app = Driver::new();
    app.play_from("kings-cross r6n/1p6/3p4/8/3K4/8/8/n6r p1", [Seat::Person; 2]);
    assert_eq!(app.square_name("d5"), "d5, empty");
    assert_eq!(app.square_name("d6"), "d6, pawn, in danger");
    assert_eq!(app.square_name("b7"), "b7, pawn", "the next roll cannot reach it");
    app.point_at("d4");
    assert_eq!(app.square_name("d5"), "d5, empty, the King can walk here");
    app.point_at("b7");
    app.says("The King could eat the pawn on b7. The chance is");
    app.squares("h1");
    assert_eq!(app.square_name("d5"), "d5, empty", "the King's reach is no danger to a rook");
    app.squares("h2");
    assert!(app.square_name("d6").ends_with("in danger"), "the board stays quiet until a pawn is picked");
    app.squares("d6");
    assert!(app.square_name("d3").ends_with("the King can walk here"));
    app.says("Each number is the chance that the King eats the pawn there.");
    assert!(app.square_name("d5").contains("not safe") && !app.square_name("c6").contains("not safe"));
    assert!(app.square_name("c6").contains("%, the risk of being eaten"));
    app.point_at("d5");
    app.says("The King could eat the pawn on d5. The chance is");
}

#[test]
fn the_kings_last_walk_and_meal_stay_on_show_while_both_players_move() {
    let mut app = Driver::new();
    app.send(Event::Paste("kings-cross r6n/1p6/3p4/8/3K4/8/8/n6r k3".to_owned()));
    app.expect("d4, King");
    for turn in ["N3", "h1-h2"] {
        app.send(Event::Paste(turn.to_owned()));
        assert!(app.square_name("d6").contains("came from d4, a pawn was eaten here"), "{}", app.square_name("d6"));
    }
    app.squares("h2 h3");
    assert!(app.square_name("d6").contains("pawn was eaten here"));
}

#[test]
fn the_dice_say_that_the_turn_was_cut_short_only_if_the_king_walked_into_a_piece() {
    for (rank, rolls, is_cut_short) in [("3K1r2", 1, true), ("3Kr3", 3, false)] {
        let mut app = Driver::new();
        let (start, turns) = (format!("kings-cross r6n/pp6/8/8/{rank}/8/8/n7 k1"), vec!["E3"; rolls]);
        let players = "(white: Person, black: Person)";
        app.send(Event::Paste(format!("Game(version: 3, start: {start:?}, players: {players}, turns: {turns:?})")));
        app.expect("An unfinished game");
        app.click("Resume");
        app.expect("The King's dice, up to 3 rolls each turn");
        assert_eq!(app.sees("The King bumped into a piece. Its turn is over."), is_cut_short);
    }
}

#[test]
fn an_enemy_in_a_forest_says_that_it_cannot_be_shot() {
    let mut app = battle("s3a/5/5/A4 w - - - 0 land=f3f/5/5/5");
    app.point_at("a4");
    app.says("This enemy is in a forest, so it cannot be shot.");
    app.point_at("e4");
    app.says("This archer is in a forest, so it cannot shoot or be shot.");
}

#[test]
fn one_setting_turns_all_the_help_off() {
    let mut app = battle("l3s/S4/5/S4 w - - - 0 black=hold:e4");
    app.squares("a3");
    // The title keeps what was last spoken, so the warning is looked for as a label of its own.
    let help = |app: &Driver| {
        let is_warned = app.names().iter().any(|name| name.starts_with("Black's piece stands on the flag"));
        [app.sees("in danger"), app.sees("not safe"), is_warned]
    };
    assert_eq!(help(&app), [true; 3]);
    app.run(Command::ShowDangers);
    assert_eq!(help(&app), [false; 3]);
    app.point_at("e4");
    assert!(!app.sees("the enemy can move here"));
}

#[test]
fn aims_speak_to_the_player_and_put_their_own_first() {
    let mut app = Driver::new();
    let hare = Seat::Computer(Level::ALL[1]);
    app.play_from("valleys l4/5/5/5/4L b - - - 0 white=outlast:14 black=leader", [hare, Seat::Person]);
    let names = app.names();
    let place = |text: &str| names.iter().position(|name| name == text).unwrap_or_else(|| panic!("{text}: {names:#?}"));
    assert!(
        place("You win by slaying the enemy leader.")
            < place("You have 7 moves left to win. After that, the Hare wins.")
    );
    assert!(app.centre("a1").y > app.centre("a5").y, "a battlefield lies one way for both sides");
    app.squares("a5 a4");
    app.expect("You have 6 moves left to win.");
}

#[test]
fn an_archer_says_when_a_forest_hides_its_enemy() {
    let mut app = battle("4s/5/1s3/A3S w - - - 0 land=5/5/1f3/5");
    app.squares("a1");
    app.says("Archers cannot shoot into a forest or out of it.");
}

#[test]
fn an_archer_that_can_walk_into_range_says_that_it_cannot_shoot_as_it_moves() {
    let mut app = battle("s6/7/7/A5A w - - - 0");
    app.squares("g1");
    app.says("This archer has nobody to shoot yet.");
    app.squares("a1");
    app.says("An archer cannot move and shoot in the same turn.");
}

#[test]
fn an_archers_prompts_count_the_far_corners_of_longbows() {
    for (start, prompt) in [
        ("3s1/5/5/A4 w - - - 0 land=3f1/5/5/5", "Archers cannot shoot into a forest or out of it."),
        ("4s/5/5/5/A4 w - - - 0", "An archer cannot move and shoot in the same turn."),
    ] {
        let mut app = battle(&format!("{start} customs=longbows,-"));
        app.squares("a1");
        assert!(app.sees(prompt), "{start}");
        let mut app = battle(start);
        app.squares("a1");
        assert!(!app.sees(prompt), "{start}");
    }
}

#[test]
fn an_archer_says_why_it_must_wait_and_a_pair_that_slays_is_told_as_a_pair() {
    let mut app = battle("4s/ss3/5/5/A3S b - - - 0");
    app.squares("a4 b4 a3 a1");
    app.says("An enemy with an hourglass cannot be shot yet. Point at it to see why.");
    app.point_at("c1");
    app.point_at("a3");
    app.says("This enemy has just come into range. It gets one turn to escape.");
    assert!(app.square_name("a3").contains("can be shot next turn"));
    assert!(!app.sees("the enemy can move here"), "nothing would explain the rings");
    app.squares("e1");
    assert!(!app.sees("can be shot next turn"));

    let mut app = battle("4s/ss3/S4/5/4S b - - - 0");
    app.squares("a4 b4 a3");
    let told = words::narration(&app.game().record, app.game().played, &Viewpoint::of(&app.game())).unwrap();
    assert!(
        told.starts_with("Black moved two swordsmen together, to a3 and b3. Black's swordsman from a4 stepped onto")
    );
}

#[test]
fn a_move_that_boxes_in_ones_own_king_is_blamed_on_no_enemy_move() {
    let mut app = Driver::new();
    app.app_mut().shell.settings.coach = true;
    app.play_from("kings-valley ssk2/2SSS/5/ss3/K3S w -", [Seat::Person, Seat::Computer(Level::ALL[0])]);
    app.squares("e1");
    app.point_at("b1");
    app.says("This move blocks your own King on every side.");
    let arrows = |app: &Driver| app.names().iter().filter(|name| name.contains("arrow to")).count();
    let while_pointing = arrows(&app);
    app.point_at("e3");
    assert_eq!(while_pointing, arrows(&app), "pointing adds no arrow");
    app.squares("b1");
    app.expect("Are you sure?");
    app.says("This move blocks your own King on every side.");
    assert_eq!(arrows(&app), 0);
}

#[test]
fn the_slaying_that_the_main_button_offers_is_traced_to_its_slayer() {
    let mut app = battle("s3s/5/A4/4S w - - - 0");
    app.squares("e1 d1");
    app.says("Slay the swordsman on a4");
    app.says("a2, white archer, would slay on a4");
}

#[test]
fn the_coach_draws_a_shot_without_the_move_that_would_go_with_it() {
    let mut app = Driver::new();
    app.app_mut().shell.settings.coach = true;
    app.play_from("valleys a5/6/S5/5s/6/2S2A w - - - 0", [Seat::Person, Seat::Computer(Level::ALL[0])]);
    // The swordsman on f3 must run as the archer shoots, or it would be shot in return.
    app.squares("c1 c2");
    app.click("End turn");
    app.expect("can then shoot your swordsman on a4");
    app.says("a6, black archer, would slay on a4");
    assert!(!app.sees("arrow to"));
}

#[test]
fn a_hint_in_kings_cross_draws_its_move_and_no_ring() {
    let mut app = Driver::new();
    app.play_from("kings-cross 8/p7/8/3r4/2nKn3/8/8/3r4 p1", [Seat::Person; 2]);
    app.run(Command::Hint);
    app.expect("Try the move in green.");
    assert!(app.sees("arrow to d3") && !app.sees("lit up"), "{:#?}", app.names());
}

#[test]
fn a_hint_in_kings_valley_draws_no_ring_round_a_king() {
    let mut app = Driver::new();
    app.play_from("kings-valley 1s2s/2s2/1s2k/5/SSKSS w -", [Seat::Person; 2]);
    app.run(Command::Hint);
    app.expect("Try the move in green.");
    assert!(app.square_name("c4").contains("lit up") && !app.square_name("c1").contains("lit up"));
}

#[test]
fn a_hint_that_moves_a_pawn_too_speaks_of_arrows() {
    let mut app = Driver::new();
    app.play_from("kings-cross r6n/8/3p4/8/3K4/8/8/n6r p2", [Seat::Person; 2]);
    app.run(Command::Hint);
    app.expect("Follow the green arrows.");
    assert!(!app.sees("a trap"), "the rooks and knights are still in their corners");
    assert_eq!(app.names().iter().filter(|name| name.contains(", arrow to ")).count(), 2);
}

#[test]
fn a_hint_does_not_call_a_move_good_that_loses_at_once() {
    let mut app = Driver::new();
    app.play_from("kings-valley 1sK1s/Sk3/1S1s1/3s1/1S2S w -", [Seat::Person; 2]);
    app.run(Command::Hint);
    app.expect("Try the move in green. This move is the best defence.");
    assert!(!app.sees("a good move"));
}
