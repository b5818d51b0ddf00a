//! The referee judges every action in every game, by the rules and by the game's [`Terms`].
//!
//! It also does all that nobody has to choose: it rolls the dice, passes, and ends a game that is out of rounds.
//! The same actions make the same game on any computer.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::action::{Action, Aid, Offer, OpenOffer, PlayerAction};
use super::game::SavedGame;
use super::heading::Headline;
use super::series::rematch;
use super::terms::{Leaving, Permission, Terms};
use crate::engine::Dice;
use crate::engine::kings_cross::challenge::{self, ChallengeStanding};
use crate::engine::search::mix;
use crate::record::notes::Notes;
use crate::record::{NodeId, Stoppage};
use crate::rules::{BySide, Mover, Side, Turn};

/// A clock waits this long for each roll or pass before a turn, while the board shows it.
const GRACE: Duration = Duration::from_secs(2);

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Foul {
    #[error("an illegal turn")]
    Illegal,
    #[error("a turn when it was not its turn")]
    OutOfTurn,
    #[error("a turn that took more time than it had")]
    Overtime,
    #[error("something that the game does not allow now")]
    NotAllowed,
}

/// Whether play can start. A live game waits for its guest, and any game waits for a friend who is to pick a side.
pub fn has_begun(game: &SavedGame) -> bool {
    let has_guest = game.exchange.as_ref().is_none_or(|exchange| !exchange.is_live() || exchange.count > 0);
    has_guest && game.picker.is_none()
}

/// The side whose turn is due, if the game is going on.
pub fn to_move(game: &SavedGame) -> Option<Side> {
    if !has_begun(game) || game.outcome().is_some() {
        return None;
    }
    game.position().mover().side()
}

/// The side that chose the turn to a place. Nobody chooses a roll or a pass.
pub fn chooser(game: &SavedGame, node: NodeId) -> Option<Side> {
    if game.record.turn(node)? == Turn::Pass {
        return None;
    }
    game.record.position(game.record.parent(node)?).mover().side()
}

/// The places that a side's turns have led to, the latest first.
fn turns_of(game: &SavedGame, side: Side) -> impl Iterator<Item = NodeId> {
    game.record.ancestors(game.played).filter(move |&node| chooser(game, node) == Some(side))
}

/// Whether a side has made a turn.
pub fn has_moved(game: &SavedGame, side: Side) -> bool {
    turns_of(game, side).next().is_some()
}

/// How many turns a side has made.
pub fn moves_made(game: &SavedGame, side: Side) -> usize {
    turns_of(game, side).count()
}

/// What a side had on its clock when the last turn was played. `None` in a game with no clock.
pub fn time_left(game: &SavedGame, side: Side) -> Option<Duration> {
    let clock = Terms::of(game).clock?;
    let times: Vec<Duration> = turns_of(game, side).filter_map(|node| game.record.notes(node).time).collect();
    Some(clock.left_after(times.into_iter().rev()))
}

/// Whether the turn that is due is on the clock. Neither side's first turn is, since one may have waited for the other.
pub fn is_timed(game: &SavedGame) -> bool {
    Terms::of(game).clock.is_some() && to_move(game).is_some_and(|side| has_moved(game, side))
}

/// How long the clock waits before it starts on the turn that is due.
pub fn grace(game: &SavedGame) -> Duration {
    let is_forced = |&node: &NodeId| node != NodeId::ROOT && chooser(game, node).is_none();
    GRACE * game.record.ancestors(game.played).take_while(is_forced).count() as u32
}

/// Says whether an action is allowed now. It changes nothing.
pub fn check(game: &SavedGame, PlayerAction(side, action): &PlayerAction) -> Result<(), Foul> {
    let side = *side;
    let terms = Terms::of(game);
    let is_to_move = to_move(game) == Some(side);
    let is_over = game.outcome().is_some();
    let is_allowed = match action {
        Action::Turn(turn, taken) => return check_turn(game, side, turn, (*taken).into()),
        Action::Use(aid) => terms.for_aid(*aid).is_own_choice(),
        Action::JoinOtherSide(_) => game.picker == Some(side),
        Action::Join(_) if game.picker.is_some() => game.picker == Some(side),
        Action::Join(_) if game.is_by_message() => game.heading[Headline::Name(side)].is_empty(),
        Action::Join(_) => !has_begun(game),
        _ if !has_begun(game) => false,
        // By message only one of the two can act at a time, or their messages might cross.
        _ if game.is_by_message() && !is_to_move => false,
        Action::Surrender => !is_over,
        Action::RunOutOfTime => is_to_move && is_timed(game),
        Action::Offer(offer) => may_offer(game, &terms, side, *offer),
        Action::Accept(offer) => game.offer == Some(OpenOffer { by: !side, offer: *offer }),
        Action::Decline(offer) => game.offer.is_some_and(|open| open.offer == *offer),
        Action::ClaimWin => matches!(terms.leaving, Leaving::LossAfter(_)) && to_move(game) == Some(!side),
        Action::Abort => terms.leaving == Leaving::Loss && !is_over && !has_moved(game, side),
    };
    if is_allowed { Ok(()) } else { Err(Foul::NotAllowed) }
}

fn check_turn(game: &SavedGame, side: Side, turn: &Turn, taken: Duration) -> Result<(), Foul> {
    if to_move(game) != Some(side) {
        return Err(Foul::OutOfTurn);
    }
    if game.position().check(turn).is_err() {
        return Err(Foul::Illegal);
    }
    if is_timed(game) && time_left(game, side).is_some_and(|left| taken > left) {
        return Err(Foul::Overtime);
    }
    Ok(())
}

fn may_offer(game: &SavedGame, terms: &Terms, side: Side, offer: Offer) -> bool {
    if game.offer == Some(OpenOffer { by: side, offer }) {
        return false;
    }
    let is_over = game.outcome().is_some();
    let (permission, is_timely) = match offer {
        Offer::Draw => (terms.draws, !is_over),
        Offer::Takeback => (terms.undo, !is_over && has_moved(game, side)),
        Offer::Help => (terms.hints, !is_over),
        Offer::Rematch => (terms.rematch, is_over),
    };
    permission == Permission::WithConsent && is_timely
}

/// Carries out an action if it is allowed, and then all that nobody has to choose.
///
/// After an agreed rematch `game` is the new game, and the finished one is given back.
pub fn apply(game: &mut SavedGame, player_action: &PlayerAction) -> Result<Option<SavedGame>, Foul> {
    check(game, player_action)?;
    let PlayerAction(side, action) = player_action;
    let side = *side;
    let before = game.played;
    let mut finished = None;
    match action {
        Action::Use(aid) => {
            // Looking over a finished game is no help in it, and hurrying the computer shows the player nothing.
            game.assisted |= *aid == Aid::Undo || (*aid != Aid::Hurry && game.outcome().is_none());
            return Ok(None);
        }
        Action::Abort => return Ok(None),
        Action::Join(name) => join(game, side, name),
        Action::JoinOtherSide(name) => {
            give_up_seat(game, !side);
            join(game, !side, name);
        }
        Action::Turn(turn, taken) => take_turn(game, side, turn, (*taken).into())?,
        Action::Surrender => stop(game, Stoppage::Surrender(side)),
        Action::RunOutOfTime if game.position().can_still_win(!side) => stop(game, Stoppage::OutOfTime(side)),
        Action::RunOutOfTime => stop(game, Stoppage::DrawnOnTime(side)),
        Action::ClaimWin => stop(game, Stoppage::Abandoned(!side)),
        Action::Offer(offer) if !is_mutual(game, side, *offer) => {
            game.offer = Some(OpenOffer { by: side, offer: *offer })
        }
        Action::Offer(offer) | Action::Accept(offer) => finished = grant(game, *offer, !side),
        Action::Decline(_) => game.offer = None,
    }
    settle(game);
    if game.played != before {
        game.thought = Duration::ZERO;
    }
    if game.outcome().is_some() {
        game.offer.take_if(|open| open.offer != Offer::Rematch);
    }
    if let Some(exchange) = &mut game.exchange {
        exchange.count = exchange.count.saturating_add(1);
    }
    Ok(finished)
}

fn join(game: &mut SavedGame, side: Side, name: &str) {
    name.clone_into(&mut Arc::make_mut(&mut game.heading)[Headline::Name(side)]);
    game.picker = None;
}

/// Moves the player of a side to the other, and leaves their seat to whoever had that one.
fn give_up_seat(game: &mut SavedGame, side: Side) {
    game.seats = game.seats.map(|seats| BySide::from_fn(|seat| seats[!seat]));
    let heading = Arc::make_mut(&mut game.heading);
    heading[Headline::Name(!side)] = std::mem::take(&mut heading[Headline::Name(side)]);
}

/// Whether the other side has offered the same thing. Two takebacks are not the same, since each names its own turn.
fn is_mutual(game: &SavedGame, side: Side, offer: Offer) -> bool {
    offer != Offer::Takeback && game.offer == Some(OpenOffer { by: !side, offer })
}

fn take_turn(game: &mut SavedGame, side: Side, turn: &Turn, taken: Duration) -> Result<(), Foul> {
    let time = is_timed(game).then_some(taken);
    play(game, turn)?;
    game.record.set_notes(game.played, Notes { time, ..game.record.notes(game.played).clone() });
    // To play on is to decline the other's offer, and to withdraw one's own request for a takeback.
    game.offer.take_if(|open| open.by != side || open.offer == Offer::Takeback);
    Ok(())
}

fn play(game: &mut SavedGame, turn: &Turn) -> Result<(), Foul> {
    game.played = game.record.play(game.played, turn).map_err(|_| Foul::Illegal)?;
    game.record.promote(game.played);
    // The players may come again to a place where one of them once gave up.
    game.record.set_stoppage(game.played, None);
    Ok(())
}

fn stop(game: &mut SavedGame, stoppage: Stoppage) {
    game.record.set_stoppage(game.played, Some(stoppage));
}

fn grant(game: &mut SavedGame, offer: Offer, asker: Side) -> Option<SavedGame> {
    game.offer = None;
    match offer {
        Offer::Draw => stop(game, Stoppage::Draw),
        Offer::Takeback => {
            let earlier = turns_of(game, asker).next().and_then(|node| game.record.parent(node));
            game.played = earlier.unwrap_or(game.played);
            game.assisted = true;
        }
        Offer::Help => {
            game.is_help_agreed = true;
            game.assisted = true;
        }
        Offer::Rematch => {
            // Both computers must come to the same dice.
            let mut next = rematch(game, mix(game.seed, 1));
            next.exchange = game.exchange.take();
            return Some(std::mem::replace(game, next));
        }
    }
    None
}

/// Whether the game stands at a roll or a pass, which [`settle`] would play.
pub fn is_unsettled(game: &SavedGame) -> bool {
    game.outcome().is_none() && (game.position().mover() == Mover::Dice || game.position().check(&Turn::Pass).is_ok())
}

/// Rolls the dice, passes for a side that has no turn, and ends a game that has used up its rounds.
pub fn settle(game: &mut SavedGame) {
    let rounds = Terms::of(game).rounds;
    while is_unsettled(game) {
        if rounds.is_some_and(|rounds| {
            challenge::standing(&game.record, game.played, rounds) == ChallengeStanding::OutOfRounds
        }) {
            return stop(game, Stoppage::OutOfTime(Side::White));
        }
        let turn = match game.position().mover() {
            Mover::Dice => Dice { seed: game.seed }.turn_after(&game.record, game.played),
            Mover::Player(_) => Turn::Pass,
        };
        if play(game, &turn).is_err() {
            return;
        }
    }
}
