//! The rules of a match. The same deeds make the same game on any computer.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::terms;
use crate::engine::Dice;
use crate::engine::search::mix;
use crate::files::contest::{Act, Contest, Deed, Offer, Tally, Wish};
use crate::files::{Headline, SavedGame, WrittenSide};
use crate::record::notes::Notes;
use crate::record::{NodeId, Stoppage};
use crate::rules::{Mover, Side, Turn, Verdict};

/// Why an act is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Foul {
    #[error("an illegal turn")]
    Illegal,
    #[error("a turn when it was not its turn")]
    OutOfTurn,
    #[error("a turn that took more time than it had")]
    Overtime,
    #[error("something that the state of the game does not allow")]
    Untimely,
}

/// A live game waits for its guest.
pub fn has_begun(game: &SavedGame) -> bool {
    game.link().is_none_or(|link| !link.is_live() || link.deeds > 0)
}

pub fn to_move(game: &SavedGame) -> Option<Side> {
    game.record.position(game.played).mover().side().filter(|_| has_begun(game) && !game.is_finished())
}

/// The places that a side's turns have led to, the latest first. A pass is nobody's choice, and is left out.
fn turns_of(game: &SavedGame, side: Side) -> impl Iterator<Item = NodeId> {
    let record = &game.record;
    let mover = |node| record.position(record.parent(node)?).mover().side();
    record
        .ancestors(game.played)
        .filter(move |&node| mover(node) == Some(side) && record.turn(node) != Some(Turn::Pass))
}

/// What a side had on its clock when the last turn was played.
pub fn time_left(game: &SavedGame, side: Side) -> Option<Duration> {
    let clock = game.contest.as_ref()?.clock?;
    let times: Vec<Duration> = turns_of(game, side).filter_map(|node| game.record.notes(node).time).collect();
    Some(clock.left_after(times.into_iter().rev()))
}

/// Whether the turn that is due is on the clock. Neither side's first is, since one may have waited long for the other.
pub fn is_timed(game: &SavedGame) -> bool {
    let has_clock = game.contest.as_ref().is_some_and(|contest| contest.clock.is_some());
    has_clock && to_move(game).is_some_and(|side| turns_of(game, side).next().is_some())
}

pub fn check(game: &SavedGame, Deed(WrittenSide(side), act): &Deed) -> Result<(), Foul> {
    let (side, contest) = (*side, game.contest.as_ref().ok_or(Foul::Untimely)?);
    let (is_to_move, is_over) = (to_move(game) == Some(side), game.is_finished());
    let is_by_message = game.link().is_some_and(|link| !link.is_live());
    let is_allowed = match act {
        Act::Join(_) if is_by_message => game.heading[Headline::Name(side)].is_empty(),
        Act::Join(_) => !has_begun(game),
        Act::Turn(..) if !is_to_move => return Err(Foul::OutOfTurn),
        Act::Turn(turn, _) if game.record.position(game.played).parse_turn(turn).is_err() => return Err(Foul::Illegal),
        Act::Turn(_, taken) => {
            let is_late = time_left(game, side).is_some_and(|left| left.as_millis() < u128::from(*taken));
            return if is_late { Err(Foul::Overtime) } else { Ok(()) };
        }
        // By message only one of the two can act at a time, or their messages might cross.
        _ if !has_begun(game) || (is_by_message && !is_to_move) => false,
        Act::Surrender => !is_over,
        Act::RunOutOfTime => is_to_move && is_timed(game),
        Act::Offer(wish) if contest.offer == Some(Offer { by: WrittenSide(side), wish: *wish }) => false,
        Act::Offer(Wish::Draw) => !is_over && !game.record.start().game().is_cooperative(),
        Act::Offer(Wish::Takeback) => !is_over && !is_by_message && turns_of(game, side).next().is_some(),
        Act::Offer(Wish::Help) => !is_over && !contest.help,
        Act::Offer(Wish::Rematch) => is_over,
        Act::Accept(wish) => contest.offer == Some(Offer { by: WrittenSide(!side), wish: *wish }),
        Act::Decline(wish) => contest.offer.is_some_and(|offer| offer.wish == *wish),
    };
    if is_allowed { Ok(()) } else { Err(Foul::Untimely) }
}

/// Does a deed, and then all that nobody has to choose. After an agreed rematch `game` is the new game, and the old
/// one is given back.
pub fn apply(game: &mut SavedGame, deed: &Deed) -> Result<Option<SavedGame>, Foul> {
    check(game, deed)?;
    let Deed(WrittenSide(side), act) = deed;
    let (side, before, mut old) = (*side, game.played, None);
    let offer = contest(game).offer;
    let is_mutual = |wish| wish != Wish::Takeback && offer == Some(Offer { by: WrittenSide(!side), wish });
    match *act {
        Act::Join(ref name) => Arc::make_mut(&mut game.heading)[Headline::Name(side)] = terms::player_name(name),
        Act::Turn(ref turn, taken) => {
            let time = is_timed(game).then(|| Duration::from_millis(taken.into()));
            play(game, &game.record.position(before).parse_turn(turn).map_err(|_| Foul::Illegal)?)?;
            game.record.set_notes(game.played, Notes { time, ..game.record.notes(game.played).clone() });
            // To play on is to decline.
            contest(game).offer.take_if(|offer| offer.by.0 != side || offer.wish == Wish::Takeback);
        }
        Act::Surrender => game.record.set_stoppage(before, Some(Stoppage::Surrender(side))),
        Act::RunOutOfTime => game.record.set_stoppage(before, Some(Stoppage::OutOfTime(side))),
        Act::Offer(wish) if !is_mutual(wish) => contest(game).offer = Some(Offer { by: WrittenSide(side), wish }),
        Act::Offer(wish) | Act::Accept(wish) => old = grant(game, wish, !side),
        Act::Decline(_) => contest(game).offer = None,
    }
    settle(game);
    if game.played != before {
        contest(game).thought = 0;
    }
    if game.is_finished() {
        contest(game).offer.take_if(|offer| offer.wish != Wish::Rematch);
    }
    if let Some(link) = &mut contest(game).link {
        link.deeds = link.deeds.saturating_add(1);
    }
    Ok(old)
}

pub(super) fn contest(game: &mut SavedGame) -> &mut Contest {
    game.contest.get_or_insert_default()
}

fn play(game: &mut SavedGame, turn: &Turn) -> Result<(), Foul> {
    game.played = game.record.play(game.played, turn).map_err(|_| Foul::Illegal)?;
    game.record.promote(game.played);
    Ok(())
}

/// Rolls the dice, which come from the seed that both ends have, and passes for a side that has no turn.
pub fn settle(game: &mut SavedGame) {
    while !game.is_finished() {
        let position = game.record.position(game.played);
        let turn = match position.mover() {
            Mover::Dice => Dice { seed: game.seed }.turn_after(&game.record, game.played),
            Mover::Player(_) => Turn::Pass,
        };
        if play(game, &turn).is_err() {
            break;
        }
    }
}

fn grant(game: &mut SavedGame, wish: Wish, asker: Side) -> Option<SavedGame> {
    contest(game).offer = None;
    match wish {
        Wish::Draw => game.record.set_stoppage(game.played, Some(Stoppage::Draw)),
        Wish::Takeback => {
            let earlier = turns_of(game, asker).next().and_then(|node| game.record.parent(node));
            (game.played, game.assisted) = (earlier.unwrap_or(game.played), true);
        }
        Wish::Help => (contest(game).help, game.assisted) = (true, true),
        Wish::Rematch => {
            let mut next = rematch(game);
            contest(&mut next).link = contest(game).link.take();
            return Some(std::mem::replace(game, next));
        }
    }
    None
}

/// The match's score, with this game if it is over.
pub fn score(game: &SavedGame) -> Tally {
    let mut tally = game.contest.as_ref().map(|contest| contest.score).unwrap_or_default();
    let count = match game.record.outcome(game.played).map(|outcome| outcome.verdict()) {
        Some(Verdict::Win(Side::White) | Verdict::BothWin) => &mut tally.white,
        Some(Verdict::Win(Side::Black) | Verdict::BothLose) => &mut tally.black,
        Some(Verdict::Draw) => &mut tally.drawn,
        None => return tally,
    };
    *count = count.saturating_add(1);
    tally
}

/// The next game of the match, with the players in each other's seats. It has no link yet.
pub fn rematch(game: &SavedGame) -> SavedGame {
    let (mut next, score) = (terms::of(game), score(game));
    next.seed = mix(game.seed, 1);
    for side in Side::ALL {
        Arc::make_mut(&mut next.heading)[Headline::Name(side)] =
            terms::player_name(&game.heading[Headline::Name(!side)]);
    }
    let is_together = game.record.start().game().is_cooperative();
    let contest = contest(&mut next);
    contest.score = if is_together { score } else { Tally { white: score.black, black: score.white, ..score } };
    contest.you = game.lone_person().map(|you| WrittenSide(!you));
    next
}
