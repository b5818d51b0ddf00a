//! What a position promises: one exact turn of the King, both players' best moves among the real
//! pawns, and the table from there on.

use std::sync::LazyLock;

use super::defenders::{Defenders, Obstacles};
use super::table::{Distance, TrapDistances};
use crate::engine::Value;
use crate::rules::kings_cross::forecast::Forecast;
use crate::rules::kings_cross::{PAWNS, Position, rolls_allowed};

/// How many rounds of delay are as bad as losing.
const LOSS_IN_ROUNDS: f32 = 100.0;
/// Enough to keep a pawn that costs nothing to keep.
const PAWN_IN_ROUNDS: f32 = 0.03;
/// Real rounds for each of the table's, by the King's rolls, since pawns get in the way. With one
/// roll their use as bait makes up for that. This and the next are fitted to `kav cross-check`.
const STRETCH: [f32; 3] = [1.0, 1.03, 1.04];
/// The chance that a pawn is eaten in a round, if it is the last, one of two, or one of more: the
/// players' two steps a round go further among fewer.
const HAZARD: [f32; 3] = [0.022, 0.033, 0.04];

/// The further rounds and the chance of losing, by the pawns left and the table's distance.
pub(super) type LaterRounds = [[(f32, f32); 256]; PAWNS as usize + 1];

/// The players' prospects.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CrossOutlook {
    /// The expected rounds to the trap while the pawns last, counting the present one.
    pub rounds: f32,
    /// The chance of losing.
    pub loss: f32,
    /// The pawns that are expected to outlive the King's next turn.
    pawns: f32,
}

impl CrossOutlook {
    /// The game ends in the present round, as it has in `position`.
    pub(super) fn finished(position: &Position) -> CrossOutlook {
        let pawns = position.pawns_left();
        CrossOutlook { rounds: 1.0, loss: f32::from(pawns == 0), pawns: pawns as f32 }
    }

    /// With the King to roll. `nodes` counts the players' positions that are weighed.
    pub(super) fn before_roll(position: &Position, nodes: &mut u64) -> CrossOutlook {
        CrossOutlook::over_the_dice(position, &BEYOND, nodes)
    }

    /// The same, with `beyond` to say what follows the players' next moves.
    pub(super) fn over_the_dice(position: &Position, beyond: &LaterRounds, nodes: &mut u64) -> CrossOutlook {
        // Which pawns were eaten on the way to a square hardly changes the defenders' moves.
        let mut known = [[None; 64]; 3];
        let mut mean = CrossOutlook { rounds: 1.0, ..CrossOutlook::default() };
        Forecast::of(position).for_each(|pawns, king, chance| {
            let left = pawns.count_ones();
            let distance = known[usize::from(rolls_allowed(left)) - 1][usize::from(king)].get_or_insert_with(|| {
                *nodes += 1;
                reachable(position, pawns, king)
            });
            let (rounds, loss) = beyond[left as usize][usize::from(distance.0)];
            mean.rounds += chance * rounds;
            mean.loss += chance * loss;
            mean.pawns += chance * left as f32;
        });
        mean
    }

    /// The game ends in the present round whatever happens, and is won with this chance.
    pub(super) fn last_round(position: &Position, win: f32) -> CrossOutlook {
        CrossOutlook { loss: 1.0 - win, ..CrossOutlook::finished(position) }
    }

    /// The same prospects, seen from the round before.
    pub(super) fn a_round_earlier(self) -> CrossOutlook {
        CrossOutlook { rounds: self.rounds + 1.0, ..self }
    }

    /// All of it as one number of rounds, which the players want low.
    pub fn cost(self) -> f32 {
        self.rounds + LOSS_IN_ROUNDS * self.loss + PAWN_IN_ROUNDS * (PAWNS as f32 - self.pawns)
    }

    pub fn value(self) -> Value {
        Value::Chance { win: (1.0 - self.loss).clamp(0.0, 1.0), rounds: self.rounds }
    }
}

/// How near the trap the players can get once the King has ended its turn on `king`.
pub(super) fn reachable(position: &Position, pawns: u64, king: u8) -> Distance {
    TrapDistances::for_pawns(pawns.count_ones())
        .after_both_moves(Defenders::around(position, king), Obstacles::new(pawns, king))
}

/// The chance that the players can close the trap right after the King's turn.
pub fn trap_chance(position: &Position) -> f32 {
    let mut total = 0.0;
    Forecast::of(position).for_each(|pawns, king, chance| {
        // Two moves add at most two walls, and counting walls is far cheaper than trying moves.
        let is_near = Defenders::around(position, king).walls() >= 2;
        total += chance * f32::from(pawns != 0 && is_near && reachable(position, pawns, king) == Distance::TRAP);
    });
    total
}

static BEYOND: LazyLock<LaterRounds> = LazyLock::new(|| beyond(loss_within));

/// `loss` gives the chance of losing from the real rounds to the trap and the pawns left.
pub(super) fn beyond(loss: impl Fn(f32, usize) -> f32) -> LaterRounds {
    std::array::from_fn(|pawns| {
        std::array::from_fn(|distance| {
            let rounds = Distance(distance as u8).rounds() * STRETCH[usize::from(rolls_allowed(pawns as u32)) - 1];
            (rounds, loss(rounds, pawns))
        })
    })
}

/// The chance that all of so many pawns have been eaten, after each further turn of the King.
pub(super) fn all_eaten(pawns: usize) -> impl Iterator<Item = f32> {
    let spared = 1.0 - HAZARD[pawns.clamp(1, HAZARD.len()) - 1];
    std::iter::successors(Some(spared), move |survival| Some(survival * spared))
        .map(move |survival| (0..pawns).fold(1.0, |all, _| all * (1.0 - survival)))
}

/// The chance that every pawn is eaten first, if each round is as likely as any to bring the trap.
fn loss_within(rounds: f32, pawns: usize) -> f32 {
    const HORIZON: usize = 100;
    if pawns == 0 || rounds == 0.0 {
        return f32::from(pawns == 0);
    }
    let trap = rounds.recip().min(1.0);
    let (mut loss, mut still_playing) = (0.0, 1.0);
    for eaten in all_eaten(pawns).take(HORIZON) {
        loss += still_playing * trap * eaten;
        still_playing *= 1.0 - trap;
    }
    loss
}
