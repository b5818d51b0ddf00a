//! A battle can be read: land, aims, blows and boons, as the window tells them.

use std::collections::HashMap;

use egui::{Event, ViewportId};
use kings_and_valleys::play::Seat;
use kings_and_valleys::rules::{Outcome, Side};
use kings_and_valleys::ui::Command;
use kings_and_valleys::words::{self, Viewpoint};

use crate::driver::Driver;

pub fn battle(position: &str) -> Driver {
    let mut app = Driver::new();
    app.play_from(&format!("valleys {position}"), [Seat::Person; 2]);
    app
}

impl Driver {
    pub fn point_at(&mut self, square: &str) {
        self.send(Event::PointerMoved(self.centre(square)));
    }

    #[track_caller]
    pub fn says(&self, text: &str) {
        assert!(self.sees(text), "{text:?} is not among {:#?}", self.names());
    }

    /// The whole of what a square says.
    pub fn square_name(&self, square: &str) -> String {
        self.names().into_iter().find(|name| name.starts_with(&format!("{square}, "))).unwrap()
    }
}

#[test]
fn the_plain_game_states_how_it_is_won() {
    let mut app = Driver::new();
    app.click("Play Valleys");
    app.says("You win by slaying every enemy piece.");
}

#[test]
fn a_square_is_held_after_a_warning() {
    let mut app = battle("4s/5/5/1S3 w - - - 0 land=5/5/1h3/5 white=hold:b2");
    app.says("White wins by reaching the flag at b2 and surviving one turn there.");
    app.says("Black wins by slaying all of White's pieces.");
    assert_eq!(app.square_name("b2"), "b2, empty, hill, White's flag");
    assert!(!app.sees("stands on the flag"));
    app.squares("b1 b2");
    app.says("White's piece stands on the flag. Black loses unless it slays that piece now.");
    app.squares("e4 d4");
    assert_eq!(app.outcome(), Some(Outcome::Held { winner: Side::White }));
    assert!(app.sees("White won") && !app.sees("stands on the flag"));
}

#[test]
fn a_leader_escapes_after_a_warning() {
    let mut app = battle("4s/5/5/L4 w - - - 0 white=escape:a3");
    app.says("White wins by getting its leader to the gate at a3.");
    app.says("a3, empty, White's gate");
    app.squares("a1 a2");
    app.says("White's leader can reach a gate next turn.");
    app.squares("e4 d4 a2 a3");
    assert_eq!(app.outcome(), Some(Outcome::Escaped { winner: Side::White }));
}

#[test]
fn a_leader_is_slain_after_a_warning() {
    let mut app = battle("l3s/5/S4/5 w - - - 0 white=leader");
    app.says("White wins by slaying Black's leader.");
    app.squares("a2 a3");
    app.says("Black's leader can be slain next turn, and then Black loses.");
    app.squares("e4 d4 a3 a4");
    assert_eq!(app.outcome(), Some(Outcome::LeaderSlain { winner: Side::White }));
}

#[test]
fn the_attackers_moves_are_counted_down() {
    let mut app = battle("4s/5/5/S4 w - - - 0 black=outlast:3");
    app.says("White has 2 moves left to win. After that, Black wins.");
    app.squares("a1 a2 e4 e3");
    app.says("White has 1 move left to win.");
    app.says("This is White's last move.");
    app.squares("a2 a3");
    assert_eq!(app.outcome(), Some(Outcome::Outlasted { winner: Side::Black }));
}

#[test]
fn pointing_at_land_says_what_it_does_and_a_refusal_names_it() {
    let mut app = battle("s1s1s/S3S/#1A2 w - - - 0 land=h1f2/4r/l4");
    app.run(Command::ShowDangers);
    for (square, note) in
        [("a3", "This is a hill."), ("c3", "This is a forest."), ("e2", "This is a river."), ("a1", "This is a lake.")]
    {
        assert!(!app.sees(note));
        app.point_at(square);
        app.says(note);
    }
    assert_eq!(app.square_name("a1"), "a1, lake");
    for (clicks, reason) in [
        ("a2 a3", "is on a hill"),
        ("c1 c3", "c3 is in a forest"),
        ("e2 e3", "is in a river"),
        ("a2 a1", "There is a lake on a1"),
    ] {
        app.squares(clicks);
        app.says(reason);
    }
    assert_eq!(app.main_line(), "");
}

#[test]
fn a_shot_after_a_move_is_traced_to_the_archer_and_not_to_the_mover() {
    let mut app = battle("s3s/5/A4/4S w - - - 0");
    app.squares("e1 d1");
    app.point_at("a4");
    app.says("a2, white archer, would slay on a4");
    app.squares("a4");
    app.says("White's archer on a2 shot Black's swordsman on a4.");
    assert!(!app.sees("White moved the swordsman"), "the move had no part in the shot");
    app.says("White also moved a piece to d1.");
    let told = words::narration(&app.game().record, app.game().played, &Viewpoint::of(&app.game())).unwrap();
    assert_eq!(told, "White moved the swordsman from e1 to d1. White's archer on a2 shot Black's swordsman on a4.");
    app.says("a2, white archer, shot at a4");
    app.says("a4, empty, black swordsman was slain here");
    assert_eq!(app.square_name("d1"), "d1, white swordsman, came from e1");
}

#[test]
fn an_occupation_names_both_and_leaves_the_survivor_uncrossed() {
    let mut app = battle("a3s/S4 w - - - 0");
    app.squares("a1 a2");
    app.says("White's swordsman from a1 stepped onto Black's archer on a2 and slew it.");
    assert_eq!(app.square_name("a2"), "a2, white swordsman, came from a1, black archer was slain here");
}

#[test]
fn a_click_on_one_of_the_caught_slays_all_and_a_button_slays_one() {
    let mut app = battle("4s/5/Ss1sS/2S2 w - - - 0");
    app.squares("c1 c2 b2");
    assert_eq!(app.main_line(), "c1-c2xb2xd2");
    app.says("Black's swordsman on b2 was slain between White's swordsmen on a2 and c2. Black's swordsman on d2");
    app.says("slew on b2, slew on d2");
    app.click("Undo");
    app.squares("c1 c2");
    app.click("Slay the swordsman on d2");
    assert_eq!(app.main_line(), "c1-c2xd2");
    app.says("Black's swordsman on d2 was slain between White's swordsmen on c2 and e2.");
}

#[test]
fn a_pair_is_sent_by_arrows_and_an_archer_shoots_by_click_or_drag() {
    let mut app = battle("s2s/4/A3/4/1SS1 w - - - 0");
    app.squares("b1 c1");
    app.says("b2, empty, both step north");
    app.says("d2, empty, both step north-east");
    assert!(!app.sees("destination"));
    app.squares("b1 c1 a3 a5");
    assert_eq!(app.main_line(), "xa5");
    app.click("Undo");
    app.drag("a3", "a5");
    assert!(app.position().to_string().starts_with("valleys 3s/"));
}

#[test]
fn each_boon_is_seen_and_told_when_it_acts() {
    for (position, clicks, square, word, told) in [
        ("l1s/3/A2 w - miracle - 0", "a1 a3", "a3", "Miracle", "The boon Miracle saved the leader"),
        ("s1s/s2/L2 w reaping - - 0", "a1 a2", "a2", "Reaping", "also slew the swordsman on a3"),
        ("2s/3/3/LS1 w captain - - 0", "a1 b1 a2", "a2", "Captain", "counted as a swordsman"),
        ("Sl1/2S w - unmatched - 0", "c1 c2", "b2", "Unmatched", "a flank or a line cannot slay it"),
    ] {
        let mut app = battle(position);
        app.squares(clicks);
        assert!(app.square_name(square).contains(word), "{}", app.square_name(square));
        app.says(told);
    }
}

#[test]
fn a_leader_whom_a_miracle_will_save_is_not_said_to_be_slain() {
    let app = battle("l/1/A w - miracle - 0");
    assert_eq!(app.square_name("a3"), "a3, black leader, can be shot at, but the boon Miracle saves it");
}

#[test]
fn pointing_at_a_roll_that_eats_says_that_the_pawn_would_be_eaten() {
    let mut app = Driver::new();
    app.send(Event::Paste("kings-cross r6n/8/8/3p4/3K4/8/1p6/n6r k1".to_owned()));
    app.settle();
    app.send(Event::PointerMoved(app.control("Roll north 1").rect().center()));
    let name = app.square_name("d5");
    assert!(
        name.contains("the risk of being eaten") && name.contains("would be eaten") && !name.contains("slain"),
        "{name}"
    );
}

#[test]
fn houses_are_cards_that_fit_the_smallest_window() {
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    app.click("Set up Valleys");
    for house in ["Tinden", "Malaya", "Toffin", "Reaper", "No House"] {
        let card = app.control(&format!("White's House: {house}")).rect();
        assert!(card.left() >= 500.0 && card.right() <= 800.0 && card.bottom() < 540.0, "{house}: {card:?}");
    }
    app.click("White's House: Toffin");
    app.says("counts as a swordsman");
    app.click("Start game");
    assert!(app.game().record.start().to_string().ends_with("w captain miracle - 0"));
}

#[test]
fn a_battlefield_lies_upright_in_any_window_until_it_is_turned() {
    // Sideways it would be larger.
    let mut app = battle("s4/5/5/5/5/5/5/5/5/S4 w - - - 0");
    let is_sideways = |app: &Driver| app.centre("a1").y == app.centre("a2").y;
    assert!(!is_sideways(&app));
    app.run(Command::TurnSideways);
    app.resize([880.0, 1000.0]);
    assert!(is_sideways(&app));
}

#[test]
fn resizing_the_window_over_a_landscape_keeps_textures_within_bounds() {
    const BOUND: usize = 40 << 20;
    let mut app = battle("sal/3/SAL w - - - 0 land=3/rfh/3");
    app.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(2.0);
    let mut ever = HashMap::new();
    for height in (560..700).step_by(5) {
        app.resize([1280.0, height as f32]);
        let textures = app.harness.ctx.tex_manager();
        let kept: HashMap<_, _> = textures.read().allocated().map(|(&id, it)| (id, it.bytes_used())).collect();
        assert!(kept.values().sum::<usize>() < BOUND, "at a height of {height}");
        ever.extend(kept);
    }
    assert!(ever.values().sum::<usize>() > BOUND, "too little was drawn for this to show anything");
}
