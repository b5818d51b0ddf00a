//! What happened in one game.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::record::Record;
use crate::rules::valleys::{AimKind, Land};
use crate::rules::{BySide, Cause, Cell, Diagram, Event, Outcome, Side, Square, SquareSet};

/// An army of no more than this is a remnant, which can only run.
const REMNANT: usize = 2;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EndingKind {
    /// This side destroyed the other's army.
    Rout(Side),
    Aim(Side, AimKind),
    Repetition,
    NoDeaths,
}

impl EndingKind {
    pub const fn winner(self) -> Option<Side> {
        match self {
            EndingKind::Rout(side) | EndingKind::Aim(side, _) => Some(side),
            EndingKind::Repetition | EndingKind::NoDeaths => None,
        }
    }

    pub(super) fn of(record: &Record) -> EndingKind {
        let outcome = record.outcome(record.end());
        match outcome.and_then(|outcome| outcome.verdict().winner()) {
            Some(winner) => (AimKind::ALL.iter().find(|aim| Some(aim.won_by(winner)) == outcome))
                .map_or(EndingKind::Rout(winner), |&aim| EndingKind::Aim(winner, aim)),
            None if outcome == Some(Outcome::Repetition) => EndingKind::Repetition,
            None => EndingKind::NoDeaths,
        }
    }
}

/// What an army must cross to carry the fight to the enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Border {
    River,
    /// The ground that is as far from one army as from the other.
    Middle,
}

impl Border {
    /// A battlefield's border, and the ground that lies beyond it for each side.
    pub(super) fn of(diagram: &Diagram) -> (Border, BySide<SquareSet>) {
        let halves = || {
            let armies = BySide::from_fn(|side| diagram.army(side));
            let from = |side: Side, square: Square| armies[side].iter().map(|piece| piece.distance(square)).min();
            BySide::from_fn(|side| diagram.squares().filter(|&at| from(!side, at) < from(side, at)).collect())
        };
        far_banks(diagram).map_or_else(|| (Border::Middle, halves()), |banks| (Border::River, banks))
    }
}

/// `None` unless a river runs across most of the field, with the armies on opposite banks.
fn far_banks(diagram: &Diagram) -> Option<BySide<SquareSet>> {
    let river = diagram.find_land(Land::River);
    let is_wet = |file: &u8| river.iter().any(|square| square.file() == *file);
    if (0..diagram.width()).filter(is_wet).count() * 2 < usize::from(diagram.width()) {
        return None;
    }
    let bank = |is_beyond: fn(&u8, &u8) -> bool| -> SquareSet {
        let is_on_it = |square: &Square| {
            let away = |water: Square| water.file().abs_diff(square.file());
            let nearest = river.iter().map(away).min();
            let mut abreast = river.iter().filter(|&water| Some(away(water)) == nearest);
            diagram.get(*square) != Cell::Blocked && abreast.all(|water| is_beyond(&square.rank(), &water.rank()))
        };
        diagram.squares().filter(is_on_it).collect()
    };
    let (north, south) = (bank(u8::gt), bank(u8::lt));
    let is_far = |banks: &BySide<SquareSet>| {
        Side::ALL.into_iter().all(|side| diagram.army(side).iter().all(|piece| !banks[side].contains(piece)))
    };
    [BySide::new(north, south), BySide::new(south, north)].into_iter().find(is_far)
}

pub(super) struct Casualty {
    /// Counted from 1.
    pub turn: usize,
    pub side: Side,
    pub square: Square,
    pub cause: Cause,
}

pub(super) struct GameTrace {
    /// Every piece after every turn.
    pub stands: Vec<(Side, Square)>,
    pub deaths: Vec<Casualty>,
    pub crossed: BySide<bool>,
    pub ends_in_a_chase: bool,
    /// The same for the same turns.
    pub fingerprint: u64,
}

impl GameTrace {
    pub fn of(record: &Record) -> GameTrace {
        let (mut stands, mut deaths, mut fingerprint) = (Vec::new(), Vec::new(), DefaultHasher::new());
        for (before, after) in record.main_line().zip(record.main_line().skip(1)) {
            stands.extend(record.position(after).diagram().pieces().map(|(square, piece)| (piece.side, square)));
            let turn = record.turn(after);
            turn.hash(&mut fingerprint);
            for event in turn.and_then(|turn| record.position(before).events(&turn).ok()).unwrap_or_default() {
                if let Event::Slain { square, piece, cause, .. } = event {
                    deaths.push(Casualty { turn: record.ply(after), side: piece.side, square, cause });
                }
            }
        }
        let (start, end) = (record.start().diagram(), record.position(record.end()).diagram());
        let (_, beyond) = Border::of(&start);
        let crossed = BySide::from_fn(|side| stands.iter().any(|&(who, at)| who == side && beyond[side].contains(at)));
        let is_remnant = |side| end.army(side).len() <= REMNANT && end.army(side).len() < start.army(side).len();
        let ends_in_a_chase = Side::ALL.into_iter().any(is_remnant);
        GameTrace { stands, deaths, crossed, ends_in_a_chase, fingerprint: fingerprint.finish() }
    }

    /// The lead is counted in pieces slain, so that it starts level between unequal armies too.
    pub fn lead_changes(&self) -> u32 {
        let (mut whites_lead, mut last_lead, mut changes) = (0_i32, 0, 0);
        for death in &self.deaths {
            whites_lead += if death.side == Side::Black { 1 } else { -1 };
            changes += u32::from(whites_lead * last_lead < 0);
            last_lead = if whites_lead == 0 { last_lead } else { whites_lead };
        }
        changes
    }
}
