//! What players are told of an illegal turn or an invalid position.

use kings_and_valleys::catalogue;
use kings_and_valleys::rules::Position;

use crate::support::position;

const VALLEY: &str = "kings-valley sskss/5/5/5/SSKSS w first";
const CROSS: &str = "kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r p1";

#[test]
fn a_refusal_says_why_and_what_is_allowed() {
    for (start, turn, told) in [
        (VALLEY, "a1-a2", "A piece must slide as far as it can. This one would stop on a4."),
        (VALLEY, "a1-b3", "A piece slides in a straight line: along a row, a column or a diagonal."),
        (VALLEY, "c1-c4", "The King cannot make the first move of the game. Move a soldier."),
        (CROSS, "b7-b6", "Move a rook or a knight first. Then you may move a pawn."),
        (CROSS, "xd4", "That is not a turn of King's Cross. Write a turn like this: a8-a5 or a8-a5,b7-b6."),
        ("valleys s/A w - - - 0", "a1-a2", "An archer cannot step onto an enemy. Archers slay by shooting."),
        ("kings-valley ss1ss/2k2/2K2/5/SS1SS b -", "a5-a2", "The game is over. White's King reached the valley."),
    ] {
        let error = position(start).parse_turn(turn).unwrap_err();
        assert_eq!(catalogue::turn_error(&error), told);
    }
}

#[test]
fn the_librarys_own_message_is_not_reworded() {
    let error = position(VALLEY).parse_turn("a1-a2").unwrap_err();
    assert_eq!(error.to_string(), "A slide cannot stop short: this one goes on to a4");
    let error = "valleys S/s x".parse::<Position>().unwrap_err();
    assert_eq!(error.to_string(), "the side to move is \"x\", but must be w or b");
}

fn told_of(text: &str) -> String {
    catalogue::position_error(&text.parse::<Position>().unwrap_err())
}

#[test]
fn a_wrong_size_or_count_is_told_with_its_limit() {
    for (text, told) in [
        ("kings-valley k2/3/2K w -", "The board is 3×3. It must be 5×5 or 7×7."),
        ("kings-valley sskss/5/5/5/SSKS1 w -", "White has 3 soldiers, but needs 4."),
        ("kings-valley sskss/5/5/5/SS1SS w -", "White has no King, but needs 1."),
        ("kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n7 p1", "The board has 1 rook, but needs 2."),
        ("valleys ll/SS w - - - 0", "Black has 2 leaders, but can have only 1."),
    ] {
        assert_eq!(told_of(text), told);
    }
}

#[test]
fn each_part_of_a_position_that_is_missing_or_wrong_is_explained() {
    assert_eq!(told_of("valleys"), "The position ends too soon. Write the board after the name of the game.");
    for (before, advice) in [
        ("valleys s/S", "Write w or b"),
        ("kings-valley sskss/5/5/5/SSKSS w", "Write first if"),
        ("kings-cross r6n/8/8/8/3K4/8/8/n6r", "Write k1, k2 or k3"),
        ("valleys s/S w", "Write White's boons"),
        ("valleys s/S w -", "Write Black's boons"),
        ("valleys s/S w - -", "Write the last move"),
        ("valleys s/S w - - -", "Write the number of turns"),
    ] {
        assert!(told_of(before).starts_with(&format!("The position ends too soon. {advice}")), "{before}");
        assert!(
            told_of(&format!("{before} oops")).starts_with(&format!("\"oops\" cannot be read. {advice}")),
            "{before}"
        );
    }
    assert!(told_of("valleys s/S w - - - 0 black=oops").contains("Write each of Black's aims"));
}

#[test]
fn what_was_typed_is_quoted_briefly_and_safely() {
    let told = told_of(&format!("\u{202e}\u{1b}{}", "x".repeat(100_000)));
    assert!(told.starts_with(r#""\u{202e}\u{1b}xxx"#) && told.len() < 200, "{told}");
}
