use std::time::Duration;

use kings_and_valleys::files::contest::{Act, Clock, Deed, Tally, Wish};
use kings_and_valleys::files::{self, Document, Headline, SavedGame, posted};
use kings_and_valleys::link::referee::{self, Foul};
use kings_and_valleys::link::terms;
use kings_and_valleys::rules::Side::{Black, White};
use kings_and_valleys::rules::{Outcome, Side};

use super::{VALLEY, played, table, through_disk};

fn act(game: &mut SavedGame, side: Side, act: Act) -> Result<(), Foul> {
    referee::apply(game, &Deed::new(side, act)).map(drop)
}

fn turn(text: &str, milliseconds: u32) -> Act {
    Act::Turn(text.to_owned(), milliseconds)
}

fn three_turns_in() -> SavedGame {
    let mut game = table(VALLEY, Some(Clock::minutes(1, 2)));
    for (side, text, taken) in [(White, "e1-b4", 50_000), (Black, "e5-b2", 50_000), (White, "d1-d4", 7_500)] {
        act(&mut game, side, turn(text, taken)).unwrap();
    }
    game
}

#[test]
fn first_turns_are_free_and_later_ones_earn_the_increment() {
    let mut game = three_turns_in();
    let left = Side::ALL.map(|side| referee::time_left(&game, side));
    assert_eq!(left, [54_500, 60_000].map(|it| Some(Duration::from_millis(it))));
    assert_eq!(act(&mut game, Black, turn("a5-a2", 60_001)), Err(Foul::Overtime));
    assert_eq!(act(&mut game, White, turn("a1-a4", 1)), Err(Foul::OutOfTurn));
    assert_eq!(act(&mut game, Black, turn("a5-a4", 1)), Err(Foul::Illegal));
    assert_eq!(act(&mut game, White, Act::RunOutOfTime), Err(Foul::Untimely));
}

#[test]
fn a_loss_on_time_and_an_agreed_draw_are_kept_in_files_and_exports() {
    for (acts, outcome) in [
        (vec![(Black, Act::RunOutOfTime)], Outcome::OutOfTime { winner: White }),
        (vec![(Black, Act::Offer(Wish::Draw)), (White, Act::Accept(Wish::Draw))], Outcome::Agreed),
    ] {
        let mut game = three_turns_in();
        for (side, chosen) in acts {
            act(&mut game, side, chosen).unwrap();
        }
        for text in [Document::Game(game.clone()).to_text(), posted::as_posted(&game)] {
            let Ok(Document::Game(read)) = files::read(text.as_bytes()) else { panic!("{text}") };
            assert_eq!(read.record.outcome(read.end()), Some(outcome), "{text}");
            assert_eq!(read.record.notes(read.end()).time, Some(Duration::from_millis(7_500)));
        }
    }
}

#[test]
fn a_takeback_needs_the_other_players_consent() {
    let mut game = three_turns_in();
    act(&mut game, White, Act::Offer(Wish::Takeback)).unwrap();
    assert_eq!(act(&mut game, White, Act::Accept(Wish::Takeback)), Err(Foul::Untimely));
    assert_eq!(played(&game).len(), 3);
    act(&mut game, Black, Act::Accept(Wish::Takeback)).unwrap();
    assert_eq!((played(&game).len(), referee::time_left(&game, White)), (2, Some(Duration::from_secs(60))));
}

#[test]
fn a_rematch_swaps_the_sides_and_keeps_the_score() {
    let mut game = three_turns_in();
    for (side, chosen) in
        [(Black, Act::Surrender), (Black, Act::Offer(Wish::Rematch)), (White, Act::Accept(Wish::Rematch))]
    {
        act(&mut game, side, chosen).unwrap();
    }
    assert!(played(&game).is_empty());
    assert_eq!(game.heading[Headline::Name(Black)], "Ann");
    assert_eq!(referee::score(&game), Tally { white: 0, black: 1, drawn: 0 });
}

#[test]
fn a_link_is_read_from_an_autosave_alone() {
    let game = terms::as_host(table(VALLEY, None), White);
    assert_eq!(through_disk(&game), game);
    let Ok(Document::Game(opened)) = files::read(Document::Game(game).to_text().as_bytes()) else { panic!() };
    assert!(opened.link().is_none() && opened.contest.is_some());
}

#[test]
fn a_name_from_the_other_end_is_short_and_plain() {
    let name = terms::player_name(&format!("\u{202e}Bo\u{1b}[2J\nb{}", "x".repeat(9000)));
    assert!(name.starts_with("Bo[2J b") && name.chars().count() == terms::LONGEST_NAME, "{name:?}");
}

#[test]
fn version_2_of_a_match_opens_whole() {
    let text = include_str!("../../fixtures/game-2-match.ron");
    let game = files::read_linked(text.as_bytes()).unwrap();
    assert_eq!(
        (game.lone_person(), referee::time_left(&game, White)),
        (Some(White), Some(Duration::from_millis(54_500)))
    );
    assert_eq!(game.link().map(|link| (link.deeds, link.confirmed())), Some((5, 4)));
    assert_eq!(through_disk(&game), game);
}
