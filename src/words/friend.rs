//! A match with a friend, and the link that carries it.

use std::time::Duration;

use super::{counted, place, result, seat_name, sentence};
use crate::files::contest::{Act, Clock, Offer, Tally, Way, Wish};
use crate::files::{Headline, Relay, SavedGame};
use crate::link::{Reach, Standing, referee};
use crate::rules::Side;
use crate::session::friend::{Match, Status};

pub const CLOCKS: &str = "A clock runs only while its player has the position in front of them, so lag and a \
    dropped link cost no time. Neither first turn is timed.";

/// A player's own name, or else their seat's.
pub fn name(game: &SavedGame, side: Side) -> String {
    match super::name(game.heading[Headline::Name(side)].trim()) {
        name if !name.is_empty() => name,
        _ if game.lone_person() == Some(!side) => "Your friend".to_owned(),
        _ => seat_name(game.record.start().game(), side).to_owned(),
    }
}

fn friend(game: &SavedGame) -> String {
    name(game, !game.lone_person().unwrap_or(Side::White))
}

/// The friend's name in the middle of a sentence.
fn to_friend(game: &SavedGame) -> String {
    Some(friend(game)).filter(|name| name != "Your friend").unwrap_or_else(|| "your friend".to_owned())
}

pub fn headline(play: &Match) -> String {
    let game = play.saved();
    match play.status() {
        Status::Inviting if matches!(game.link().map(|link| &link.way), Some(Way::Guest { .. })) => {
            "Joining…".to_owned()
        }
        Status::Inviting => "Invite your friend".to_owned(),
        Status::Own(_) if play.you().is_some() => "Your turn".to_owned(),
        Status::Own(side) => format!("{} to move", name(game, side)),
        Status::Waiting if play.is_by_message() && game.awaits_friend() && is_unsent(game) => "Now send it".to_owned(),
        Status::Waiting => format!("Waiting for {}", to_friend(game)),
        Status::CatchingUp if play.game().position().mover().side().is_none() => "The King rolls the dice…".to_owned(),
        Status::CatchingUp => format!("Waiting for {}", to_friend(game)),
        Status::LookingBack if play.is_awaited() => "Looking back. It is your turn".to_owned(),
        Status::LookingBack => "Looking back".to_owned(),
        Status::Over(outcome) => result(game, outcome),
    }
}

fn is_unsent(game: &SavedGame) -> bool {
    game.link().is_some_and(|link| !link.is_live() && link.is_owing())
}

/// For a list of unfinished games.
pub fn standing(game: &SavedGame) -> String {
    match referee::to_move(game) {
        None => "An open invitation".to_owned(),
        to_move if to_move == game.lone_person() => format!("Your turn with {}", to_friend(game)),
        _ if is_unsent(game) => format!("To send to {}", to_friend(game)),
        _ => format!("Waiting for {}", to_friend(game)),
    }
}

pub fn link(game: &SavedGame, standing: &Standing) -> String {
    match standing {
        Standing::Together(_) => format!("Linked with {}", to_friend(game)),
        Standing::Comparing(_) => "Comparing your boards…".to_owned(),
        Standing::Differing(..) => format!("Your board is not the same as {}'s.", to_friend(game)),
        Standing::Apart if !referee::has_begun(game) => "Not linked yet".to_owned(),
        Standing::Apart if game.is_settled() => format!("No longer linked with {}", to_friend(game)),
        Standing::Apart => "The link is down. Trying again…".to_owned(),
        Standing::Ended(trouble) => format!("{} The game so far is kept.", sentence(trouble)),
    }
}

/// The label of the button that settles a difference.
pub fn take_their_board(game: &SavedGame) -> String {
    format!("Take {}'s board", to_friend(game))
}

/// Said before anything touches the network. `named` is the relay that an invitation gives, if it gives one.
pub fn relay(reach: &Reach, named: Option<Option<&str>>) -> String {
    let sees = "It sees both computers' addresses, but cannot read the game.";
    let url = match (&reach.relay, named) {
        _ if reach.is_local => return "This window is confined to this computer: it links with no other.".to_owned(),
        (Relay::Off, _) | (_, Some(None)) => return "No relay is used, so you must both be on one network.".to_owned(),
        (Relay::Public, None) => return format!("A public relay may carry the encrypted game. {sees}"),
        (_, Some(Some(url))) => url,
        (Relay::Own(url), None) => url,
    };
    format!(
        "The relay at {}, which may be a public one, may carry the encrypted game. {sees}",
        super::excerpt(&super::name(url), 60)
    )
}

pub fn offer(game: &SavedGame, Offer { by, wish }: Offer) -> String {
    let is_own = game.link().is_some() && game.lone_person() == Some(by.0);
    let (own, theirs) = match wish {
        Wish::Draw => ("You have offered a draw.", "offers a draw."),
        Wish::Takeback => ("You have asked to take a turn back.", "asks to take a turn back."),
        Wish::Help => ("You have asked to allow hints and analysis.", "asks to allow hints and analysis for both."),
        Wish::Rematch => ("You have offered a rematch.", "offers a rematch."),
    };
    if is_own { own.to_owned() } else { format!("{} {theirs}", name(game, by.0)) }
}

/// What the friend has done, where the board does not show it.
pub fn heard(game: &SavedGame, act: &Act) -> Option<String> {
    let what = match act {
        Act::Join(_) => "has joined",
        Act::Accept(Wish::Takeback) => "let you take the turn back",
        Act::Accept(Wish::Help) => "allows hints and analysis",
        Act::Decline(Wish::Draw) => "will play on",
        Act::Decline(Wish::Takeback) => "wants no takeback",
        Act::Decline(Wish::Help) => "wants no hints",
        Act::Decline(Wish::Rematch) => "wants no rematch",
        Act::Turn(..) | Act::Surrender | Act::RunOutOfTime | Act::Offer(_) | Act::Accept(_) => return None,
    };
    Some(format!("{} {what}", friend(game)))
}

/// "Ann 2 – 1 Bob", once a game has been counted.
pub fn score(game: &SavedGame) -> Option<String> {
    let Tally { white, black, drawn } = Some(referee::score(game)).filter(|&tally| tally != Tally::default())?;
    let [one, other] = match game.record.start().game().is_cooperative() {
        true => ["You".to_owned(), "the King".to_owned()],
        false => Side::ALL.map(|side| match game.heading[Headline::Name(side)].is_empty() {
            true if game.lone_person() == Some(side) => "You".to_owned(),
            _ => super::excerpt(&name(game, side), 14),
        }),
    };
    let drawn = if drawn > 0 { format!(", and {}", counted(drawn, "draw")) } else { String::new() };
    Some(format!("Match: {one} {white} – {black} {other}{drawn}"))
}

/// "5+3".
pub fn clock(clock: Option<Clock>) -> String {
    clock.map_or_else(|| "None".to_owned(), |clock| format!("{}+{}", clock.seconds / 60, clock.increment))
}

pub fn clock_terms(clock: Option<Clock>) -> String {
    let Some(Clock { seconds, increment }) = clock else { return "No clock.".to_owned() };
    let time = if seconds % 60 == 0 { counted(seconds / 60, "minute") } else { counted(seconds, "second") };
    format!("{time} each, and {} more with every turn.", counted(increment, "second"))
}

/// "4:05". It shows 0:00 only when nothing is left.
pub fn time_left(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// What is on offer to someone who has been invited.
pub fn invitation(game: &SavedGame) -> String {
    let you = game.lone_person().unwrap_or(Side::Black);
    format!("{} invites you to {}. You play {}.", friend(game), place(game), seat_name(game.record.start().game(), you))
}

/// The line that is pasted into a messenger.
pub fn covering_note(code: &str) -> String {
    format!("Paste this into Kings & Valleys: {code}")
}
