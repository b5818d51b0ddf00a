//! The two players of a match, each of them this program or another.

use std::sync::Arc;

use super::outsider::Outsider;
use crate::engine::arena::{Ask, Bout, Contestant, Played, Player};
use crate::engine::valleys::Network;
use crate::engine::{Engine, Level, Limits, Stop};
use crate::rules::Side;

/// Who is to play.
pub enum Entrant<'a> {
    Own(Option<Arc<Network>>),
    Outside { command: &'a str, level: Level, limits: Limits },
}

impl<'a> Entrant<'a> {
    pub fn new(
        contestant: Contestant,
        command: Option<&'a str>,
        network: Option<Arc<Network>>,
    ) -> Result<Self, String> {
        match (command, contestant.player) {
            (None, _) => Ok(Entrant::Own(network)),
            (Some(command), Player::Level(level)) => Ok(Entrant::Outside { command, level, limits: contestant.limits }),
            (Some(_), baseline) => Err(format!("an outside engine plays at a level from 1 to 8, not as {baseline}")),
        }
    }
}

enum Seat {
    Own(Engine),
    Outside(Outsider),
}

/// The first player and the second, ready for one game at a time.
pub struct Seats([Seat; 2]);

impl Seats {
    pub fn new([first, second]: &[Entrant; 2]) -> Result<Seats, String> {
        let seat = |entrant: &Entrant| match entrant {
            Entrant::Own(network) => Ok(Seat::Own(network.clone().map_or_else(Engine::default, Engine::with_network))),
            Entrant::Outside { command, level, limits } => Outsider::start(command, *level, limits).map(Seat::Outside),
        };
        Ok(Seats([seat(first)?, seat(second)?]))
    }

    /// Plays a game in which the first player has the side `first`.
    pub fn play(&mut self, bout: &Bout, first: Side) -> Result<Played, String> {
        for seat in &mut self.0 {
            if let Seat::Outside(outsider) = seat {
                outsider.begin_game(bout.seed)?;
            }
        }
        let (stop, mut failure) = (Stop::default(), "a player found no turn to make".to_owned());
        let played = bout.play_by(&stop, |Ask { side, record, situation, seed }| {
            let contestant = &bout.seats[side];
            match &mut self.0[usize::from(side != first)] {
                Seat::Own(engine) => contestant.choose(engine, situation, seed, &stop),
                Seat::Outside(outsider) => outsider
                    .choose(record, &contestant.limits)
                    .map_err(|why| failure = why)
                    .ok()
                    .map(|turn| (turn, None)),
            }
        });
        played.ok_or(failure)
    }
}
