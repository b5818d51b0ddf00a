//! What a finished game earns its player.

use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::action::{Action, PlayerAction};
use super::battle::Battle;
use super::challenge::Challenge;
use super::conquest::{BattleReport, ConquestBattle};
use super::game::{SavedGame, Seat};
use super::mode::Mode;
use super::referee;
use super::result::GameResult;
use crate::engine::Level;
use crate::engine::kings_cross::challenge::Stars;
use crate::engine::review::CrossScore;
use crate::rules::kings_cross::{KingSquare, Layout};
use crate::rules::{Position, Side};

/// One of the three things that a battle can earn. The variants' names are stored in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Crown {
    Win,
    /// A win with no undo, hint or analysis.
    Unaided,
    /// A win that does the battle's feat.
    Feat,
}

impl Crown {
    pub const ALL: [Crown; 3] = [Crown::Win, Crown::Unaided, Crown::Feat];

    /// The crowns that can be earned in a battle.
    pub fn of(battle: &Battle) -> &'static [Crown] {
        if battle.feat().is_some() { &Crown::ALL } else { &[Crown::Win, Crown::Unaided] }
    }
}

/// What one finished game adds to a player's progress.
#[derive(Clone, Debug, PartialEq)]
pub enum Earnings {
    /// A result that moves the rating.
    Rated(Level, GameResult),
    /// A result that counts toward the offer of the next level.
    Casual(Level, GameResult),
    /// A battle's crowns. A battle that is not won has none.
    Crowns(Arc<Battle>, BTreeSet<Crown>),
    /// The star for passing a challenge, or none. More stars take a judgement of the turns.
    Stars(Arc<Challenge>, Option<Date>, Stars),
    /// A battle's result, from which its conquest goes on.
    Conquest(ConquestBattle, BattleReport),
    /// A win in King's Cross that competes for a personal best, from a layout and beside a partner.
    Score(Layout, Seat, CrossScore),
}

impl Earnings {
    /// `None` if the game is unfinished, or earns nothing.
    pub fn of(game: &SavedGame) -> Option<Earnings> {
        game.seats?;
        let result = GameResult::of(game)?;
        match &game.mode {
            Mode::Rated => Some(Earnings::Rated(game.computer()?, result)),
            Mode::Battle(battle) => Some(Earnings::Crowns(Arc::clone(battle), crowns(game, battle, result))),
            Mode::Challenge(challenge, day) => {
                let stars = if result == GameResult::Won { Stars::ONE } else { Stars::NONE };
                Some(Earnings::Stars(Arc::clone(challenge), *day, stars))
            }
            &Mode::Conquest(battle) => {
                Some(Earnings::Conquest(battle, BattleReport::of(battle, &game.record, game.played, game.assisted)))
            }
            // A loss counts even with help, or asking for a hint would be a way out of it.
            Mode::Casual if game.assisted && result != GameResult::Lost => None,
            Mode::Casual if game.id().is_cooperative() => score(game),
            Mode::Casual => Some(Earnings::Casual(game.computer()?, result)),
            Mode::Friendly | Mode::Trial => None,
        }
    }

    /// Whether a win without help would compete for a personal best.
    pub fn is_for_a_best(game: &SavedGame) -> bool {
        game.mode == Mode::Casual && game.has_person() && layout_of(game).is_some()
    }

    /// What a game that is still going on would earn if the person at this computer gave it up now.
    pub fn if_lost(game: &SavedGame) -> Option<Earnings> {
        let mut lost = game.clone();
        referee::apply(&mut lost, &PlayerAction(game.lone_person()?, Action::Surrender)).ok()?;
        Earnings::of(&lost)
    }
}

fn crowns(game: &SavedGame, battle: &Battle, result: GameResult) -> BTreeSet<Crown> {
    let mut crowns = BTreeSet::new();
    if result == GameResult::Won {
        crowns.insert(Crown::Win);
        if !game.assisted {
            crowns.insert(Crown::Unaided);
        }
        if battle.feat().is_some_and(|feat| feat.is_met(&game.record, game.played, battle.side())) {
            crowns.insert(Crown::Feat);
        }
    }
    crowns
}

/// Only a game from one of the usual layouts competes.
fn layout_of(game: &SavedGame) -> Option<Layout> {
    let is_start = |layout: &Layout| {
        KingSquare::ALL.iter().any(|&king| Position::from(layout.start(king)) == *game.record.start())
    };
    Layout::ALL.into_iter().find(is_start)
}

fn score(game: &SavedGame) -> Option<Earnings> {
    let score = CrossScore::of(&game.record, game.played)?;
    let person = Side::ALL.into_iter().find(|&side| game.seat(side) == Seat::Person)?;
    Some(Earnings::Score(layout_of(game)?, game.seat(!person), score))
}
