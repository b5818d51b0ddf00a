//! What is said of a game with a friend, of the link that carries it, and of clocks.

use std::time::Duration;

use super::{PlayerName, excerpt, name};
use crate::catalogue::{self, sentences};
use crate::formats::one_line_within;
use crate::link::{LinkState, NetworkLimits, RelayState, RelayTrouble};
use crate::play::{Action, Clock, Exchange, LinkKind, Offer, OpenOffer, SavedGame, referee};
use crate::rules::Side;
use crate::store::Relay;

fn friends_side(game: &SavedGame) -> Side {
    !game.lone_person().unwrap_or(Side::White)
}

fn friend(game: &SavedGame) -> PlayerName {
    PlayerName::of(game, friends_side(game))
}

/// The headline of a live game that has not begun.
pub fn inviting(game: &SavedGame) -> &'static str {
    match &game.exchange {
        Some(Exchange { kind: LinkKind::Guest { .. }, .. }) => tr!(friend_joining),
        _ => tr!(friend_invite),
    }
}

/// The headline while the friend is to move.
pub fn waiting(game: &SavedGame) -> String {
    if is_unsent(game) { tr!(friend_send_now).to_owned() } else { tr!(friend_waiting, opponent = friend(game)) }
}

fn is_unsent(game: &SavedGame) -> bool {
    game.is_by_message() && game.exchange.as_ref().is_some_and(Exchange::is_owing)
}

/// How a game stands, for a list of unfinished ones.
pub fn standing(game: &SavedGame) -> String {
    match referee::to_move(game) {
        None => tr!(friend_open_invitation).to_owned(),
        to_move if to_move == game.lone_person() => tr!(friend_your_turn, opponent = friend(game)),
        _ if is_unsent(game) => tr!(friend_unsent, opponent = friend(game)),
        _ => tr!(friend_waiting, opponent = friend(game)),
    }
}

pub fn link(game: &SavedGame, state: &LinkState) -> String {
    match state {
        LinkState::Linked => tr!(friend_linked, opponent = friend(game)),
        LinkState::Comparing | LinkState::Differing(_) => tr!(friend_comparing).to_owned(),
        LinkState::Apart if !referee::has_begun(game) => tr!(friend_not_linked_yet).to_owned(),
        LinkState::Apart if game.is_settled() => tr!(friend_no_longer_linked, opponent = friend(game)),
        LinkState::Apart => tr!(friend_link_down).to_owned(),
        LinkState::Ended(error) => sentences([error.to_string().as_str(), tr!(friend_game_kept)]),
    }
}

/// Tells the player of the other board, where two computers have different games.
pub fn difference(ours: &SavedGame, theirs: &SavedGame) -> String {
    let count = theirs.record.move_number(theirs.played);
    let their_board = if theirs.id().has_dice() {
        tr!(friend_their_board_rounds, opponent = friend(ours), rounds = count)
    } else {
        tr!(friend_their_board, opponent = friend(ours), moves = count)
    };
    let their_end = theirs.outcome().map(catalogue::outcome).unwrap_or_default();
    sentences([their_board.as_str(), &their_end, tr!(friend_choose_a_board)])
}

/// Says who can see what, before anything touches the network. `named` is an invitation's relay, if there is one.
pub fn relay(limits: &NetworkLimits, named: Option<Option<&str>>) -> String {
    if limits.is_local {
        return tr!(relay_local_only).to_owned();
    }
    let address = match (&limits.relay, named) {
        (Relay::Off, _) | (_, Some(None)) => return tr!(relay_off_meaning).to_owned(),
        (Relay::Public, None) => return sentences([tr!(relay_will_be_public), tr!(relay_sees)]),
        (_, Some(Some(address))) => address,
        (Relay::Own(address), None) => address,
    };
    sentences([tr!(relay_will_be_named, address = excerpt(&name(address), 60)).as_str(), tr!(relay_sees)])
}

/// Says that a relay does not answer, and what follows from that.
pub fn relay_trouble(trouble: &RelayTrouble) -> String {
    tr!(relay_trouble, address = one_line_within(&trouble.address, 60))
}

/// The last error of a relay that does not answer, if there is one.
pub fn relay_error(trouble: &RelayTrouble) -> Option<String> {
    let error = trouble.last_error.as_ref()?;
    Some(tr!(relay_last_error, error = one_line_within(error, 80)))
}

/// What a host is to do with an invitation. A relay that has never answered may have been mistyped.
pub fn invitation_advice(relay: Option<&RelayState>) -> &'static str {
    match relay {
        Some(RelayState::Unreachable(RelayTrouble { last_error: None, .. })) => tr!(friend_relay_advice),
        _ => tr!(friend_invitation_advice),
    }
}

pub fn offer(game: &SavedGame, OpenOffer { by, offer }: OpenOffer) -> String {
    let is_own = game.lone_person() == Some(by);
    let opponent = PlayerName::of(game, by);
    match offer {
        Offer::Draw if is_own => tr!(friend_you_offer_draw).to_owned(),
        Offer::Takeback if is_own => tr!(friend_you_offer_undo).to_owned(),
        Offer::Help if is_own => tr!(friend_you_offer_help).to_owned(),
        Offer::Rematch if is_own => tr!(friend_you_offer_again).to_owned(),
        Offer::Draw => tr!(friend_offers_draw, opponent = opponent),
        Offer::Takeback => tr!(friend_offers_undo, opponent = opponent),
        Offer::Help => tr!(friend_offers_help, opponent = opponent),
        Offer::Rematch => tr!(friend_offers_again, opponent = opponent),
    }
}

/// What the friend has done, where the board does not show it.
pub fn heard(game: &SavedGame, action: &Action) -> Option<String> {
    let opponent = friend(game);
    Some(match action {
        Action::Join(_) | Action::JoinOtherSide(_) => tr!(friend_joined, opponent = opponent),
        Action::Accept(Offer::Takeback) => tr!(friend_allows_undo, opponent = opponent),
        Action::Accept(Offer::Help) => tr!(friend_allows_help, opponent = opponent),
        Action::Decline(Offer::Draw) => tr!(friend_declines_draw, opponent = opponent),
        Action::Decline(Offer::Takeback) => tr!(friend_declines_undo, opponent = opponent),
        Action::Decline(Offer::Help) => tr!(friend_declines_help, opponent = opponent),
        Action::Decline(Offer::Rematch) => tr!(friend_declines_again, opponent = opponent),
        _ => return None,
    })
}

/// A clock in short, as in "5+3".
pub fn clock(clock: Option<Clock>) -> String {
    match clock {
        Some(clock) => format!("{}+{}", clock.seconds / 60, clock.increment),
        None => tr!(clock_none).to_owned(),
    }
}

/// A clock in full.
pub fn clock_terms(clock: Option<Clock>) -> String {
    let Some(Clock { seconds, increment }) = clock else { return tr!(clock_untimed).to_owned() };
    let time = if seconds % 60 == 0 {
        tr!(clock_minutes, minutes = seconds / 60)
    } else {
        tr!(clock_seconds, seconds = seconds)
    };
    if increment == 0 { time } else { sentences([time, tr!(clock_increment, seconds = increment)]) }
}

/// When a clock runs, and when it stops.
pub fn clock_rules() -> &'static str {
    tr!(clock_rules)
}

/// A time as a clock shows it, such as "4:05". It is 0:00 only when nothing is left.
pub fn time_left(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// What is on offer to someone who has been invited.
pub fn invitation(game: &SavedGame) -> String {
    let seat = match game.picker {
        Some(_) => tr!(pick_invitation).to_owned(),
        None => tr!(join_seat, is_team = game.id().is_cooperative(), side = !friends_side(game)),
    };
    sentences([tr!(join_invitation, opponent = friend(game)), seat])
}

/// The line that is pasted into a messenger.
pub fn covering_note(code: &str) -> String {
    tr!(friend_covering_note, code = code)
}
