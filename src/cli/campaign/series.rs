//! Seeded games of one battle, with one contestant in the player's seat.

use rayon::prelude::*;

use crate::engine::arena::{Ask, Bout, Contestant, Player};
use crate::engine::search::mix;
use crate::engine::{Engine, Stop, turn_seed};
use crate::files::SavedGame;
use crate::files::campaign::Battle;
use crate::rules::{BySide, Verdict};

/// How one game went for the player.
struct Attempt {
    turns: usize,
    is_won: bool,
    /// The game, if it met the feat.
    crowned: Option<SavedGame>,
}

impl Attempt {
    /// No turn is made at random, and the levels are seeded as in the window, so a person who made the same
    /// turns there would get the same answers.
    fn play(battle: &Battle, player: Contestant, seed: u64, engine: &mut Engine) -> Option<Attempt> {
        let (side, stop) = (battle.side(), &Stop::default());
        let seats = BySide::from_fn(|seat| if seat == side { player } else { Player::Level(battle.level()).into() });
        let choose = |Ask { side, record, situation, .. }: Ask| {
            seats[side].choose(engine, situation, turn_seed(seed, record.ply(record.end())), stop)
        };
        let played = Bout { start: battle.start(), opening: 0, seed, seats }.play_by(stop, choose)?;
        let (record, end) = (&played.record, played.record.end());
        let game = || SavedGame { record: record.clone(), played: end, viewed: end, ..battle.game(seed) };
        Some(Attempt {
            turns: record.ply(end),
            is_won: played.verdict == Verdict::Win(side),
            crowned: battle.feat().is_met(record, end, side).then(game),
        })
    }
}

pub struct Series(Vec<Attempt>);

impl Series {
    pub fn play(battle: &Battle, player: Contestant, games: u32, seed: u64) -> Series {
        let attempt =
            |engine: &mut Engine, number: u32| Attempt::play(battle, player, mix(mix(0, seed), number.into()), engine);
        Series((0..games).into_par_iter().map_init(Engine::default, attempt).flatten().collect())
    }

    pub fn wins(&self) -> usize {
        self.0.iter().filter(|attempt| attempt.is_won).count()
    }

    pub fn wins_half(&self) -> bool {
        2 * self.wins() >= self.0.len()
    }

    /// Of all the games, counting both sides' turns.
    pub fn median_turns(&self) -> usize {
        let mut turns: Vec<usize> = self.0.iter().map(|attempt| attempt.turns).collect();
        turns.sort_unstable();
        turns.get(turns.len() / 2).copied().unwrap_or(0)
    }

    /// The games that met the feat.
    pub fn crowned(&self) -> impl Iterator<Item = &SavedGame> {
        self.0.iter().filter_map(|attempt| attempt.crowned.as_ref())
    }
}
