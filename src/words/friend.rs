//! What is said of a game with a friend, of the link that carries it, and of clocks.

use std::time::Duration;

use super::{counted, excerpt, length, place, seat_name, sentence};
use crate::formats::one_line_within;
use crate::link::{LinkState, NetworkLimits, RelayState, RelayTrouble};
use crate::play::{Action, Clock, Exchange, Headline, LinkKind, Offer, OpenOffer, SavedGame, Seat, referee};
use crate::rules::Side;
use crate::session::outline::move_number;
use crate::store::Relay;

pub const CLOCKS: &str = "Your clock runs from when it is your turn on this computer until you move. It stops while \
    the game is closed, or the computer sleeps. Your first turn is not timed.";

/// The name that a player has given, if any.
fn own_name(game: &SavedGame, side: Side) -> Option<String> {
    Some(super::name(game.heading[Headline::Name(side)].trim())).filter(|name| !name.is_empty())
}

/// A player's own name, or else their seat's.
pub fn name(game: &SavedGame, side: Side) -> String {
    let unnamed = if game.seat(side) == Seat::Remote { "Your friend" } else { seat_name(game.id(), side) };
    own_name(game, side).unwrap_or_else(|| unnamed.to_owned())
}

fn friends_side(game: &SavedGame) -> Side {
    !game.lone_person().unwrap_or(Side::White)
}

/// The friend's name at the start of a sentence.
fn friend(game: &SavedGame) -> String {
    name(game, friends_side(game))
}

/// The friend's name in the middle of a sentence.
fn to_friend(game: &SavedGame) -> String {
    own_name(game, friends_side(game)).unwrap_or_else(|| "your friend".to_owned())
}

/// The headline of a live game that has not begun.
pub const fn inviting(game: &SavedGame) -> &'static str {
    match &game.exchange {
        Some(Exchange { kind: LinkKind::Guest { .. }, .. }) => "Joining…",
        _ => "Invite your friend",
    }
}

/// The headline while the friend is to move.
pub fn waiting(game: &SavedGame) -> String {
    if is_unsent(game) { "Now send it".to_owned() } else { format!("Waiting for {}", to_friend(game)) }
}

fn is_unsent(game: &SavedGame) -> bool {
    game.is_by_message() && game.exchange.as_ref().is_some_and(Exchange::is_owing)
}

/// How a game stands, for a list of unfinished ones.
pub fn standing(game: &SavedGame) -> String {
    match referee::to_move(game) {
        None => "An open invitation".to_owned(),
        to_move if to_move == game.lone_person() => format!("Your turn with {}", to_friend(game)),
        _ if is_unsent(game) => format!("To send to {}", to_friend(game)),
        _ => format!("Waiting for {}", to_friend(game)),
    }
}

pub fn link(game: &SavedGame, state: &LinkState) -> String {
    match state {
        LinkState::Linked => format!("Linked with {}", to_friend(game)),
        LinkState::Comparing | LinkState::Differing(_) => "Comparing your boards…".to_owned(),
        LinkState::Apart if !referee::has_begun(game) => "Not linked yet".to_owned(),
        LinkState::Apart if game.is_settled() => format!("No longer linked with {}", to_friend(game)),
        LinkState::Apart => "The link is down, or your friend has left. Trying again…".to_owned(),
        LinkState::Ended(error) => format!("{} The game so far is kept.", sentence(error)),
    }
}

/// Tells the player of the other board, where two computers have different games.
pub fn difference(ours: &SavedGame, theirs: &SavedGame) -> String {
    let their_length = length(theirs.id(), move_number(&theirs.record, theirs.played));
    let their_end = theirs.outcome().map(|outcome| format!(" {}", sentence(outcome))).unwrap_or_default();
    format!("{} has this board, after {their_length}.{their_end} One of you must take the other's board.", friend(ours))
}

/// The label of the button that settles a difference.
pub fn take_their_board(game: &SavedGame) -> String {
    format!("Take {}'s board", excerpt(&to_friend(game), 14))
}

/// Says how long a friend who has left is still waited for.
pub fn wait_to_claim(is_claim: bool, wait: Duration) -> String {
    let deed = if is_claim { "claim the win" } else { "stop waiting" };
    format!("If your friend does not come back, you can {deed} in {}.", time_left(wait))
}

/// Says who can see what, before anything touches the network. `named` is an invitation's relay, if there is one.
pub fn relay(limits: &NetworkLimits, named: Option<Option<&str>>) -> String {
    if limits.is_local {
        return "This window is confined to this computer: it links with no other.".to_owned();
    }
    let sees = "It sees both computers' addresses, but cannot read the game.";
    let url = match (&limits.relay, named) {
        (Relay::Off, _) | (_, Some(None)) => return "No relay is used, so you must both be on one network.".to_owned(),
        (Relay::Public, None) => return format!("A public relay may carry the encrypted game. {sees}"),
        (_, Some(Some(url))) => url,
        (Relay::Own(url), None) => url,
    };
    let url = excerpt(&super::name(url), 60);
    format!("The relay at {url}, which may be a public one, may carry the encrypted game. {sees}")
}

pub const RELAY_CONNECTING: &str = "Calling the relay, which brings your computers together…";
pub const RELAY_CONNECTED: &str = "This computer has reached the relay.";

/// Says that a relay does not answer, and what follows from that.
pub fn relay_trouble(trouble: &RelayTrouble) -> String {
    let address = one_line_within(&trouble.address, 60);
    format!(
        "The relay at {address} does not answer. Without it, you must both be on one network. \
         Check your internet connection."
    )
}

/// The last error of a relay that does not answer, if there is one.
pub fn relay_error(trouble: &RelayTrouble) -> Option<String> {
    let error = trouble.last_error.as_ref()?;
    Some(format!("Last error: {}", one_line_within(error, 80)))
}

/// What a host is to do with an invitation. A relay that has never answered may have been mistyped.
pub const fn invitation_advice(relay: Option<&RelayState>) -> &'static str {
    match relay {
        Some(RelayState::Unreachable(RelayTrouble { last_error: None, .. })) => {
            "If the relay's address is wrong, change it in Settings and invite again."
        }
        _ => "Send the invitation by any messenger. It admits one guest, so keep it between you.",
    }
}

pub fn offer(game: &SavedGame, OpenOffer { by, offer }: OpenOffer) -> String {
    let (own, theirs) = match offer {
        Offer::Draw => ("You have offered a draw.", "offers a draw."),
        Offer::Takeback => ("You have asked to take a turn back.", "asks to take a turn back."),
        Offer::Help => ("You have asked to allow hints and analysis.", "asks to allow hints and analysis for both."),
        Offer::Rematch => ("You have offered a rematch.", "offers a rematch."),
    };
    if game.lone_person() == Some(by) { own.to_owned() } else { format!("{} {theirs}", name(game, by)) }
}

/// What the friend has done, where the board does not show it.
pub fn heard(game: &SavedGame, action: &Action) -> Option<String> {
    let what = match action {
        Action::Join(_) => "has joined",
        Action::Accept(Offer::Takeback) => "let you take the turn back",
        Action::Accept(Offer::Help) => "allows hints and analysis",
        Action::Decline(Offer::Draw) => "will play on",
        Action::Decline(Offer::Takeback) => "wants no takeback",
        Action::Decline(Offer::Help) => "wants no hints",
        Action::Decline(Offer::Rematch) => "wants no rematch",
        _ => return None,
    };
    Some(format!("{} {what}", friend(game)))
}

/// A clock in short, as in "5+3".
pub fn clock(clock: Option<Clock>) -> String {
    clock.map_or_else(|| "None".to_owned(), |clock| format!("{}+{}", clock.seconds / 60, clock.increment))
}

/// A clock in full.
pub fn clock_terms(clock: Option<Clock>) -> String {
    let Some(Clock { seconds, increment }) = clock else { return "No clock.".to_owned() };
    let time = if seconds % 60 == 0 { counted(seconds / 60, "minute") } else { counted(seconds, "second") };
    format!("{time} each, and {} more with every turn.", counted(increment, "second"))
}

/// A time as a clock shows it, such as "4:05". It is 0:00 only when nothing is left.
pub fn time_left(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// What is on offer to someone who has been invited.
pub fn invitation(game: &SavedGame) -> String {
    let you = !friends_side(game);
    format!("{} invites you to {}. You play {}.", friend(game), place(game), seat_name(game.id(), you))
}

/// The line that is pasted into a messenger.
pub fn covering_note(code: &str) -> String {
    format!("Paste this into Kings & Valleys: {code}")
}
