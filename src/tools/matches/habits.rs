//! How a player conducts its games: whether it dithers, and what its style is.
//!
//! All of it is counted from the games' records, so it measures any program that can be seated.

use std::io::{self, Write};
use std::iter::Sum;

use crate::engine::Trail;
use crate::record::Record;
use crate::rules::{Diagram, Leg, Side, Square, SquareSet};

/// A game is even while the armies' sizes differ by no more than this.
const EVEN: usize = 1;

/// One side's moves in some games, counted by kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    pub moves: u32,
    /// The moves that exactly reverse the side's last one, and slay nothing.
    pub taken_back: u32,
    /// The most moves in a row that slay nothing, and only return pieces to where they lately stood, in an even game.
    pub longest_shuffle: u32,
    /// The moves that bring the moved pieces nearer the enemy.
    pub advances: u32,
    /// The moves after which some piece of the side has no friend beside it.
    pub scattered: u32,
    pub slayings: u32,
    /// The slayings that the enemy answers with one of its own.
    pub trades: u32,
}

impl Habits {
    pub fn of(record: &Record, side: Side) -> Habits {
        let nodes: Vec<_> = record.main_line().collect();
        let mut habits = Habits::default();
        let mut trail = Trail::default();
        let mut shuffle = 0;
        for (index, pair) in nodes.windows(2).enumerate() {
            let position = record.position(pair[0]);
            let Some(turn) = record.turn(pair[1]).filter(|_| position.mover().side() == Some(side)) else { continue };
            let legs = turn.legs();
            let before = position.diagram();
            let after = record.position(pair[1]).diagram();
            let slays = after.army(!side).len() < before.army(!side).len();
            let is_quiet = !slays && !legs.is_empty();
            let is_even = before.army(side).len().abs_diff(before.army(!side).len()) <= EVEN;
            let answer = nodes.get(index + 2).map(|&node| record.position(node).diagram());
            let is_answered = answer.is_some_and(|answer| answer.army(side).len() < after.army(side).len());

            habits.moves += 1;
            habits.taken_back += u32::from(is_quiet && trail.is_taken_back_by(legs));
            let shuffles = is_quiet && is_even && legs.iter().all(|&leg| trail.is_return(leg));
            shuffle = if shuffles { shuffle + 1 } else { 0 };
            habits.longest_shuffle = habits.longest_shuffle.max(shuffle);
            habits.advances += u32::from(advances(&legs, before.army(!side)));
            habits.scattered += u32::from(is_scattered(&after, side));
            habits.slayings += u32::from(slays);
            habits.trades += u32::from(slays && is_answered);
            trail.push(legs);
        }
        habits
    }

    pub fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        let percent = |part: u32, whole: u32| 100.0 * f64::from(part) / f64::from(whole.max(1));
        writeln!(out, "taken back\t{:.1}%\t(of {} moves)", percent(self.taken_back, self.moves), self.moves)?;
        writeln!(out, "longest shuffle\t{}\t(moves in a row)", self.longest_shuffle)?;
        writeln!(out, "advances\t{:.1}%\t(of moves)", percent(self.advances, self.moves))?;
        writeln!(out, "scattered\t{:.1}%\t(of moves)", percent(self.scattered, self.moves))?;
        writeln!(out, "trades\t{:.1}%\t(of {} slayings)", percent(self.trades, self.slayings), self.slayings)
    }
}

impl Sum for Habits {
    fn sum<I: Iterator<Item = Habits>>(games: I) -> Habits {
        games.fold(Habits::default(), |all, game| Habits {
            moves: all.moves + game.moves,
            taken_back: all.taken_back + game.taken_back,
            longest_shuffle: all.longest_shuffle.max(game.longest_shuffle),
            advances: all.advances + game.advances,
            scattered: all.scattered + game.scattered,
            slayings: all.slayings + game.slayings,
            trades: all.trades + game.trades,
        })
    }
}

fn advances(legs: &[Leg], enemies: SquareSet) -> bool {
    let distance = |square: Square| enemies.iter().map(|enemy| i32::from(enemy.distance(square))).min().unwrap_or(0);
    legs.iter().map(|leg| distance(leg.from) - distance(leg.to)).sum::<i32>() > 0
}

fn is_scattered(diagram: &Diagram, side: Side) -> bool {
    let army = diagram.army(side);
    army.len() > 1 && army.iter().any(|piece| army.iter().all(|friend| friend.distance(piece) != 1))
}
