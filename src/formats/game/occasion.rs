//! A game's mode as its file has it: the field `occasion`.

use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::formats::known::KnownContent;
use crate::play::conquest::ConquestBattle;
use crate::play::{Battle, Challenge, Feat, ItemId, Mode, PackId, SavedGame, Tactic};
use crate::rules::Side;

/// What a game against the computer or the dice counts toward. Battles and challenges are named by their ids.
#[derive(Serialize, Deserialize)]
pub(super) enum Occasion {
    Rated,
    Battle(String),
    Challenge(String),
    /// A challenge with a day's own dice.
    DailyChallenge(String, Date),
    /// A battle of a user's pack. The game says all that playing it needs, since the pack may have gone.
    PackBattle {
        pack: String,
        item: String,
        name: String,
        feat: Option<Feat>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        teaches: Option<Tactic>,
    },
    PackChallenge {
        pack: String,
        item: String,
        name: String,
        rounds: u32,
    },
    Conquest(ConquestBattle),
    /// A play-test, which counts toward nothing.
    Trial,
}

impl Occasion {
    /// `None` for a mode that shows in the game's seats.
    pub fn of(mode: &Mode) -> Option<Occasion> {
        Some(match mode {
            Mode::Casual | Mode::Friendly => return None,
            Mode::Trial => Occasion::Trial,
            Mode::Rated => Occasion::Rated,
            Mode::Conquest(battle) => Occasion::Conquest(*battle),
            Mode::Battle(battle) => {
                let item = battle.id.own().to_owned();
                match battle.id.pack().clone() {
                    PackId::Shipped(_) => Occasion::Battle(item),
                    PackId::Made(pack) => {
                        let name = battle.name().to_owned();
                        Occasion::PackBattle { pack, item, name, feat: battle.feat(), teaches: battle.teaches() }
                    }
                }
            }
            Mode::Challenge(challenge, day) => {
                let item = challenge.id.own().to_owned();
                match (challenge.id.pack().clone(), *day) {
                    (PackId::Shipped(_), None) => Occasion::Challenge(item),
                    (PackId::Shipped(_), Some(day)) => Occasion::DailyChallenge(item, day),
                    (PackId::Made(pack), _) => {
                        let name = challenge.name().to_owned();
                        Occasion::PackChallenge { pack, item, name, rounds: challenge.rounds }
                    }
                }
            }
        })
    }

    /// The mode of a game. `None` for a battle or a challenge that the app has no longer, or that does not fit the game.
    pub fn mode(self, game: &SavedGame, known: KnownContent) -> Option<Mode> {
        let start = *game.record.start();
        let shipped_challenge = |id: String, day| {
            let challenge = (known.challenge)(&id).filter(|challenge| challenge.start == start)?;
            Some(Mode::Challenge(Arc::clone(challenge), day))
        };
        match self {
            Occasion::Trial => Some(Mode::Trial),
            Occasion::Rated => Some(Mode::Rated),
            Occasion::Conquest(battle) => {
                let fits = start.as_valleys().is_some() && game.lone_person() == Some(Side::White);
                fits.then_some(Mode::Conquest(battle))
            }
            Occasion::Battle(id) => {
                (known.battle)(&id).filter(|battle| battle.start() == start).cloned().map(Mode::Battle)
            }
            Occasion::Challenge(id) => shipped_challenge(id, None),
            Occasion::DailyChallenge(id, day) => shipped_challenge(id, Some(day)),
            Occasion::PackBattle { pack, item, name, feat, teaches } => {
                let id = ItemId::new(&PackId::Made(pack), &item);
                let mut battle =
                    Battle::new(id, game.battlefield.clone()?, game.lone_person()?, game.computer()?).ok()?;
                battle.story.name = name;
                battle.feat = feat;
                battle.teaches = teaches;
                (battle.start() == start).then(|| Mode::Battle(Arc::new(battle)))
            }
            Occasion::PackChallenge { pack, item, name, rounds } => {
                let id = ItemId::new(&PackId::Made(pack), &item);
                let challenge = Challenge { own_name: name, ..Challenge::new(id, start, rounds) };
                let fits = Challenge::can_start_from(&start) && Challenge::ROUNDS.contains(&rounds);
                fits.then(|| Mode::Challenge(Arc::new(challenge), None))
            }
        }
    }
}
