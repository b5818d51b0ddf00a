//! Each custom is seen, heard and told: before it acts, as it acts, and from the other side of the board.

use kings_and_valleys::engine::review::{Trouble, Victims, Warning};
use kings_and_valleys::play::Seat;
use kings_and_valleys::rules::valleys::Custom;
use kings_and_valleys::rules::{Kind, Position, Side, SquareSet};
use kings_and_valleys::store::Volume;
use kings_and_valleys::ui::sound::{Cue, Sound, mix};
use kings_and_valleys::ui::{Command, custom_picture};
use kings_and_valleys::words::{self, PlayerName};

use crate::battle::battle;
use crate::occasion::{listening, sounds};

#[test]
fn a_march_has_its_far_squares_marked_and_told() {
    let mut app = battle("4s/5/5/5/S4 w - - - 0 customs=march,-");
    app.squares("a1");
    assert_eq!(app.square_name("a2"), "a2, empty, destination");
    assert_eq!(app.square_name("a3"), "a3, empty, destination, reached only with Forced march");
    app.says("A purple badge marks a square that you reach only with Forced march.");
    app.squares("a3");
    app.says("White's custom is Forced march, so the swordsman went two squares.");
    assert_eq!(app.square_name("a3"), "a3, white swordsman, came from a1, used Forced march");
}

#[test]
fn longbows_mark_just_four_squares_for_their_owner_and_for_the_enemy() {
    let far = |app: &crate::driver::Driver| -> Vec<String> {
        let names = app.names().into_iter().filter(|name| name.contains(", reached only with Longbows"));
        let mut squares: Vec<String> = names.map(|name| name[..2].to_owned()).collect();
        squares.sort();
        squares
    };
    let mut app = battle("3s3/7/7/3A3/7/7/7 w - - - 0 customs=longbows,-");
    assert!(far(&app).is_empty());
    app.squares("d4");
    assert_eq!(far(&app), ["a1", "a7", "g1", "g7"]);

    let mut app = battle("3S3/7/7/3a3/7/7/7 w - - - 0 customs=-,longbows");
    app.point_at("d4");
    assert_eq!(far(&app), ["a1", "a7", "g1", "g7"]);
}

#[test]
fn only_an_enemy_that_needs_the_custom_carries_its_badge() {
    let mut app = battle("4l/2s2/5/2S2/s1A2 w - - - 0 customs=stragglers,-");
    app.squares("c2 c3");
    app.says("c4, black swordsman, can be slain by a flank, only with Stragglers");
    assert_eq!(app.square_name("a1"), "a1, black swordsman, can be slain by an arrow");
    app.squares("c4");
    app.says("White's swordsman on c3 slew Black's swordsman on c4. White's custom is Stragglers");
    assert!(!app.sees("between"));
}

#[test]
fn after_a_step_onto_an_enemy_a_straggler_needs_the_custom_though_an_archer_reaches_it() {
    let mut app = battle("4l/1ss2/A2S1/5 w - - - 0 customs=stragglers,-");
    app.squares("d2 c3");
    app.says("b3, black swordsman, can be slain by a flank, only with Stragglers");
    app.says("Your custom lets you slay an enemy in a red ring.");
}

#[test]
fn the_help_about_ones_own_pieces_is_true_with_customs() {
    let mut app = battle("4s/5/5/5/5/AS3 w - - - 0 customs=longbows,odds");
    app.point_at("a1");
    app.says("Its arrows reach two squares, or three along a diagonal.");
    app.squares("b1 b2");
    app.says("Your swordsmen cannot move in pairs.");
}

#[test]
fn a_leader_against_the_odds_is_told_as_a_leader() {
    let mut app = battle("5/1s1s1/5/2L2/5 w - - - 0 customs=odds,-");
    app.squares("c2 c3 b4");
    app.says("White's leader on c3 slew Black's swordsman on b4.");
}

#[test]
fn a_raised_swordsman_is_foretold_listed_and_taken_back() {
    let mut app = battle("4l/5/2s2/2S2/5 w - - - 0 customs=raising,-");
    app.squares("c2");
    assert!(app.square_name("c2").contains("a new swordsman would rise here"));
    app.squares("c3");
    assert_eq!(app.square_name("c2"), "c2, white swordsman, has just risen");
    app.says("so a new swordsman rose on c2.");
    app.says("Swordsman · Swordsman slain · Swordsman raised");
    app.run(Command::Undo);
    assert_eq!(app.square_name("c2"), "c2, white swordsman, in danger");
    assert_eq!(app.square_name("c3"), "c3, black swordsman");
}

#[test]
fn a_danger_names_the_custom_only_where_it_needs_it() {
    for (board, custom, piece, warning) in [
        ("2s2/5/2S2/5/5", "march", "c3", "step onto your swordsman and slay it. Forced march: "),
        ("2s2/5/2S2/5/5", "stragglers", "c3", "on c5 could slay your swordsman. Stragglers: "),
        ("1ss2/5/2S2/5/5", "lockstep", "c3", "could slay your swordsman. Lockstep: "),
        ("2l2/5/1SS2/5/5", "odds", "c3", "leader on c5 could slay your swordsman. Against the odds: "),
        ("a4/5/5/3S1/5", "longbows", "d2", "could shoot your swordsman. Longbows: "),
    ] {
        let mut app = battle(&format!("{board} w - - - 0 customs=-,{custom}"));
        app.point_at(piece);
        app.says(warning);
    }
    let mut app = battle("5/2s2/2S2/5/5 w - - - 0 customs=-,march");
    app.point_at("c3");
    assert!(app.sees("could step onto your swordsman") && !app.sees("Forced march: "));
}

#[test]
fn the_enemys_custom_is_on_its_card_and_its_pieces_even_without_dangers() {
    let mut app = battle("4s/5/5/5/S4 w - - - 0 customs=odds,march");
    app.app_mut().shell.settings.shows_dangers = false;
    app.says("White · 1 piece · Custom: Against the odds");
    app.says("Black · 1 piece · Custom: Forced march");
    app.point_at("e5");
    app.says("Forced march: enemy swordsmen can go two squares straight.");
    app.point_at("a1");
    assert!(!app.sees("Forced march: "));
}

#[test]
fn analysis_and_the_spoken_position_name_the_customs() {
    let start = "4s/5/5/5/S4 w - - - 0 customs=raising,raising";
    let mut app = battle(start);
    app.run(Command::Analyse);
    assert!(app.names().contains(&"Black's army has the custom “Raising the dead”.".to_owned()));
    let position: Position = format!("valleys {start}").parse().unwrap();
    let said = words::position::described(&position);
    assert!(said.contains("White's army has the custom “Raising the dead”. Both armies have it, so nobody rises."));
}

#[test]
fn the_coach_does_not_speak_of_swordsmen_where_one_piece_slays() {
    let victims = Victims::ByCustom { square: "c3".parse().unwrap(), kind: Kind::Archer, custom: Custom::Odds };
    let danger = Trouble::Slaying { enemy: Side::Black, victims, wins: false };
    let warning = Warning { danger, threat: None, endangered: SquareSet::EMPTY };
    let said = words::coach::warning(&warning, &PlayerName::Side(Side::Black));
    assert_eq!(said, "Black can then use the custom Against the odds to slay your archer on c3.");
}

#[test]
fn each_custom_acts_in_its_picture_with_a_sound_and_a_sentence_of_its_own() {
    let mut waves = Vec::new();
    for &custom in Custom::ALL {
        let (position, turn) = custom_picture::example(custom);
        let (mut app, heard) = listening(&position.to_string(), [Seat::Person; 2]);
        app.enter(&turn);
        assert_eq!(sounds(&heard).iter().filter(|&&sound| sound == Sound::Custom(custom)).count(), 1, "{custom:?}");
        app.says(&format!("White's custom is {}, so", words::custom_name(custom)));
        let wave = mix(&[Cue { sound: Sound::Custom(custom), delay: 0.0 }], Volume::default());
        assert!(wave.iter().any(|sample| sample.abs() > 0.01) && !waves.contains(&wave), "{custom:?}");
        waves.push(wave);
    }
}
