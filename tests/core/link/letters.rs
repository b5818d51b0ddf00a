//! Games by message.

use kings_and_valleys::engine::Rng;
use kings_and_valleys::link::{CodeError, Letter, LetterError, outgoing, setup};
use kings_and_valleys::play::{Headline, PlayerAction, SavedGame, referee};
use kings_and_valleys::rules::Side;
use rand::SeedableRng;

use super::{CROSS, VALLEY, VALLEYS, anns_start, any_action, played, through_disk, turn};

fn by_message(start: &str, side: Side) -> SavedGame {
    setup::by_message(&anns_start(start, side, None, 11), side)
}

fn after(game: &SavedGame, text: &str) -> SavedGame {
    let mut next = game.clone();
    outgoing::act(&mut next, PlayerAction(game.lone_person().unwrap(), turn(text))).unwrap();
    next
}

/// As a messenger might hand it over: in capitals, wrapped, and quoted under a greeting.
fn posted(game: &SavedGame) -> Letter {
    let code = Letter::of(game).unwrap().code().to_uppercase();
    let lines: Vec<_> = code.as_bytes().chunks(30).map(String::from_utf8_lossy).collect();
    Letter::find(&format!("Your go! On Monday, Ann wrote:\r\n> {}\r\n-- \r\nAnn", lines.join("\r\n> ")))
        .unwrap()
        .unwrap()
}

#[test]
fn whole_games_go_by_message() {
    for seed in 0..30 {
        let (mut rng, side) = (Rng::seed_from_u64(seed), Side::ALL[seed as usize % 2]);
        let mut writer = by_message([VALLEY, CROSS, VALLEYS][seed as usize % 3], side);
        let mut reader = None;
        for _ in 0..40 {
            while referee::to_move(&writer) == writer.lone_person() {
                if let Some(action) = any_action(&writer, &mut rng) {
                    outgoing::act(&mut writer, action).unwrap();
                }
            }
            let letter = posted(&writer);
            let read = letter.added_to(&reader.unwrap_or_else(|| letter.new_game().unwrap()), "Bob").unwrap();
            assert_eq!((played(&read), read.is_finished()), (played(&writer), writer.is_finished()), "seed {seed}");
            if read.is_finished() {
                break;
            }
            reader = Some(through_disk(&std::mem::replace(&mut writer, read)));
        }
    }
}

#[test]
fn a_message_that_does_not_fit_is_explained() {
    let ann = after(&by_message(VALLEY, Side::White), "e1-b4");
    let first = posted(&ann);
    let bob = first.added_to(&first.new_game().unwrap(), "Bob").unwrap();
    let [answer, other_answer] = ["e5-b2", "a5-a2"].map(|turn| posted(&after(&bob, turn)));
    let ann_later = answer.added_to(&ann, "").unwrap();
    assert_eq!(ann_later.heading[Headline::Name(Side::Black)], "Bob");
    let third = posted(&after(&ann_later, "d1-d4"));
    let bob_later = third.added_to(&after(&bob, "e5-b2"), "").unwrap();
    let stranger = by_message(VALLEY, Side::Black);
    for (letter, game, error) in [
        (&first, &ann, LetterError::Own),
        (&answer, &ann_later, LetterError::Repeated),
        (&first, &bob_later, LetterError::Old),
        (&third, &bob, LetterError::Ahead),
        (&other_answer, &ann_later, LetterError::Disagrees),
        (&third, &stranger, LetterError::UnknownGame),
    ] {
        assert_eq!(letter.added_to(game, "").err(), Some(error));
    }
    assert_eq!(third.new_game().err(), Some(LetterError::UnknownGame));
    let code = third.code();
    assert!(code.len() < 80, "{code}");
    for cut in 9..code.len() {
        assert_eq!(Letter::find(&code[..cut]), Some(Err(CodeError::Damaged)));
    }
}
