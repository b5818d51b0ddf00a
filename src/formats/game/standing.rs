//! The field `match` of a saved game: the clock, the score, and how things stand with a friend.

use serde::{Deserialize, Serialize};

use crate::formats::names::{WrittenSide, is_default};
use crate::play::{
    Action, Clock, Exchange, LinkKind, MatchScore, Millis, Mode, Offer, OpenOffer, PlayerAction, SavedGame, Seat,
};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WrittenMatch {
    #[serde(skip_serializing_if = "is_default")]
    clock: Option<Clock>,
    #[serde(skip_serializing_if = "is_default")]
    score: MatchScore,
    /// The side that is played on this computer, in a game with a friend at another.
    #[serde(skip_serializing_if = "is_default")]
    you: Option<WrittenSide>,
    /// The seat that is kept for a friend who is yet to pick a side.
    #[serde(skip_serializing_if = "is_default")]
    picker: Option<WrittenSide>,
    #[serde(skip_serializing_if = "is_default")]
    offer: Option<WrittenOffer>,
    #[serde(skip_serializing_if = "is_default")]
    help: bool,
    #[serde(skip_serializing_if = "is_default")]
    thought: Millis,
    /// Only an autosave has this.
    #[serde(skip_serializing_if = "is_default")]
    link: Option<WrittenExchange>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenOffer {
    by: WrittenSide,
    wish: Offer,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenExchange {
    deeds: u64,
    unconfirmed: Vec<PlayerAction>,
    way: WrittenLinkKind,
}

/// Version 2 had a live match's credentials here. They are passed over, and the store moves them to a private file.
#[derive(PartialEq, Serialize, Deserialize)]
enum WrittenLinkKind {
    Message {
        game: u64,
        is_sent: bool,
    },
    Host {},
    Guest {
        /// Version 2 had one pending action at most.
        #[serde(default, skip_serializing)]
        pending: Option<Action>,
        #[serde(default)]
        queue: Vec<Action>,
    },
}

impl WrittenMatch {
    pub fn of(game: &SavedGame) -> WrittenMatch {
        let link = game.exchange.as_ref().map(|exchange| WrittenExchange {
            deeds: exchange.count,
            unconfirmed: exchange.unconfirmed.clone(),
            way: match exchange.kind.clone() {
                LinkKind::Message { game, is_sent } => WrittenLinkKind::Message { game, is_sent },
                LinkKind::Host => WrittenLinkKind::Host {},
                LinkKind::Guest { pending } => WrittenLinkKind::Guest { pending: None, queue: pending },
            },
        });
        WrittenMatch {
            clock: game.clock,
            score: game.earlier_score,
            you: game.lone_person().filter(|&you| game.seat(!you) == Seat::Remote).map(WrittenSide),
            picker: game.picker.map(WrittenSide),
            offer: game.offer.map(|open| WrittenOffer { by: WrittenSide(open.by), wish: open.offer }),
            help: game.is_help_agreed,
            thought: game.thought.into(),
            link,
        }
    }

    /// Gives a game all that the field says. The error is the cause of a refusal.
    pub fn add_to(self, game: &mut SavedGame) -> Result<(), &'static str> {
        let seats = game.seats.as_mut().ok_or(tr!(format_match_needs_players))?;
        if let Some(WrittenSide(you)) = self.you {
            if seats.iter().any(|&seat| seat != Seat::Person) {
                return Err(tr!(format_match_needs_people));
            }
            seats[!you] = Seat::Remote;
            game.mode = Mode::Friendly;
            game.picker = self.picker.map(|side| side.0);
            game.offer = self.offer.map(|written| OpenOffer { by: written.by.0, offer: written.wish });
            game.exchange = self.link.map(WrittenExchange::read);
        }
        game.clock = self.clock;
        game.earlier_score = self.score;
        game.thought = self.thought.into();
        // Anywhere but between two computers, the mode alone says what help there is.
        game.is_help_agreed = self.help && game.mode == Mode::Friendly;
        Ok(())
    }
}

impl WrittenExchange {
    fn read(self) -> Exchange {
        let kind = match self.way {
            WrittenLinkKind::Message { game, is_sent } => LinkKind::Message { game, is_sent },
            WrittenLinkKind::Host {} => LinkKind::Host,
            WrittenLinkKind::Guest { pending, queue } => {
                LinkKind::Guest { pending: pending.into_iter().chain(queue).collect() }
            }
        };
        Exchange { count: self.deeds, unconfirmed: self.unconfirmed, kind }
    }
}
