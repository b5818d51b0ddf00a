//! The referee, in games of every mode.

mod modes;

use std::time::Duration;

use kings_and_valleys::formats::{self, Document, posted};
use kings_and_valleys::link::setup;
use kings_and_valleys::play::referee::{self, Foul};
use kings_and_valleys::play::{
    Action, Clock, Headline, MatchScore, Millis, Offer, PlayerAction, SavedGame, Seat, match_score,
};
use kings_and_valleys::rules::Side::{Black, White};
use kings_and_valleys::rules::{BySide, Outcome, Side};

use crate::support::position;

fn act(game: &mut SavedGame, side: Side, action: Action) -> Result<(), Foul> {
    referee::apply(game, &PlayerAction(side, action)).map(drop)
}

fn turn(text: &str, milliseconds: u32) -> Action {
    Action::Turn(text.parse().unwrap(), Millis(milliseconds))
}

/// A live game with a clock of 1+2, in which Black is to move.
fn three_turns_in() -> SavedGame {
    let start = SavedGame::new(position("kings-valley sskss/5/5/5/SSKSS w first"));
    let mut game = setup::as_host(&SavedGame { clock: Some(Clock::minutes(1, 2)), ..start }, White);
    act(&mut game, Black, Action::Join("Bob".to_owned())).unwrap();
    for (side, text, taken) in [(White, "e1-b4", 50_000), (Black, "e5-b2", 50_000), (White, "d1-d4", 7_500)] {
        act(&mut game, side, turn(text, taken)).unwrap();
    }
    game
}

#[test]
fn first_turns_are_free_and_later_ones_earn_the_increment() {
    let mut game = three_turns_in();
    let left = Side::ALL.map(|side| referee::time_left(&game, side));
    assert_eq!(left, [54_500, 60_000].map(|time| Some(Duration::from_millis(time))));
    assert_eq!(act(&mut game, Black, turn("a5-a2", 60_001)), Err(Foul::Overtime));
    assert_eq!(act(&mut game, White, turn("a1-a4", 1)), Err(Foul::OutOfTurn));
    assert_eq!(act(&mut game, Black, turn("a5-a4", 1)), Err(Foul::Illegal));
    assert_eq!(act(&mut game, White, Action::RunOutOfTime), Err(Foul::NotAllowed));
}

#[track_caller]
fn assert_is_kept_in_files_and_exports(game: &SavedGame, outcome: Outcome) {
    for text in [Document::Game(game.clone()).to_text(), posted::as_posted(game)] {
        let Ok(Document::Game(read)) = formats::read(text.as_bytes()) else { panic!("{text}") };
        assert_eq!(read.record.outcome(read.end()), Some(outcome), "{text}");
        assert_eq!((read.clock, read.record.notes(read.end()).time), (game.clock, game.record.notes(game.end()).time));
    }
}

#[test]
fn a_loss_on_time_an_agreed_draw_and_a_claim_are_kept_in_files_and_exports() {
    for (actions, outcome) in [
        (vec![(Black, Action::RunOutOfTime)], Outcome::OutOfTime { winner: White }),
        (vec![(Black, Action::Offer(Offer::Draw)), (White, Action::Accept(Offer::Draw))], Outcome::Agreed),
        (vec![(White, Action::ClaimWin)], Outcome::Abandoned { winner: White }),
    ] {
        let mut game = three_turns_in();
        for (side, action) in actions {
            act(&mut game, side, action).unwrap();
        }
        assert_is_kept_in_files_and_exports(&game, outcome);
    }
}

#[test]
fn running_out_of_time_is_a_draw_against_an_army_that_could_never_win() {
    let Ok(Document::Game(mut game)) = formats::read(include_bytes!("../../games/flag-cannot-win.ron")) else {
        panic!()
    };
    act(&mut game, White, Action::RunOutOfTime).unwrap();
    assert_is_kept_in_files_and_exports(&game, Outcome::DrawnOnTime { late: White });
}

#[test]
fn an_army_can_still_win_by_arrows_over_a_wall_or_by_an_aim_within_reach() {
    for (text, can_black_win) in [
        ("s1/2/##/2/S1 w - - - 0", false),
        ("s1/2/#1/2/S1 w - - - 0", true),
        ("a1/2/##/2/S1 w - - - 0", true),
        ("a1/##/##/2/S1 w - - - 0", false),
        ("s1/1S/##/2/S1 w - - - 0", false),
        ("s1/1L/##/2/S1 w - - - 0 black=leader", true),
        ("s1/1S/##/2/L1 w - - - 0 black=leader", false),
        ("s1/2/##/2/S1 w - - - 0 black=hold:b4", true),
        ("s1/2/##/2/S1 w - - - 0 black=hold:b2", false),
        ("l1/2/##/2/S1 w - - - 0 black=escape:b4", true),
        ("s1/2/##/2/S1 w - - - 0 black=outlast:9", true),
    ] {
        assert_eq!(position(&format!("valleys {text}")).can_still_win(Black), can_black_win, "{text}");
    }
}

#[test]
fn a_takeback_needs_the_friends_consent() {
    let mut game = three_turns_in();
    act(&mut game, White, Action::Offer(Offer::Takeback)).unwrap();
    assert_eq!(act(&mut game, White, Action::Accept(Offer::Takeback)), Err(Foul::NotAllowed));
    assert_eq!(game.record.ply(game.played), 3);
    act(&mut game, Black, Action::Accept(Offer::Takeback)).unwrap();
    assert_eq!((game.record.ply(game.played), referee::time_left(&game, White)), (2, Some(Duration::from_secs(60))));
}

#[test]
fn a_rematch_swaps_the_sides_and_keeps_the_score() {
    let mut game = three_turns_in();
    act(&mut game, Black, Action::Surrender).unwrap();
    act(&mut game, Black, Action::Offer(Offer::Rematch)).unwrap();
    act(&mut game, White, Action::Accept(Offer::Rematch)).unwrap();
    assert_eq!((game.record.ply(game.played), game.seats), (0, Some(BySide::new(Seat::Remote, Seat::Person))));
    assert_eq!(game.heading[Headline::Name(White)], "Bob");
    assert_eq!(match_score(&game), MatchScore { white: 0, black: 1, drawn: 0 });
}

#[test]
fn the_computer_never_plans_to_spend_the_time_that_it_does_not_have() {
    let clock = Clock::minutes(3, 2);
    let mut turns = Vec::new();
    for _ in 0..500 {
        let left = clock.left_after(turns.iter().copied());
        assert!(left > Duration::from_secs(2), "{left:?}");
        turns.push(clock.thinking_time(left));
    }
    assert!(clock.thinking_time(Duration::from_millis(100)) <= Duration::from_millis(25));
}
