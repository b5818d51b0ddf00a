//! The engines that play a match. Each of the two is this program's own, or another program.

use std::sync::Arc;

use super::Pairing;
use super::ugi_engine::UgiEngine;
use crate::engine::arena::GameLog;
use crate::engine::valleys::Network;
use crate::engine::{Engine, Level, Limits, Stop};
use crate::rules::Side;
use crate::tools::baselines::{Bot, Contestant};

/// How to start one player's engine.
pub enum EngineConfig<'a> {
    /// This program's engine, perhaps with another network than the shipped one.
    Own(Option<Arc<Network>>),
    /// A program that speaks UGI.
    Outside { command: &'a str, level: Level, limits: Limits },
}

impl<'a> EngineConfig<'a> {
    pub fn new(
        contestant: Contestant,
        command: Option<&'a str>,
        network: Option<Arc<Network>>,
    ) -> Result<Self, String> {
        let Some(command) = command else { return Ok(EngineConfig::Own(network)) };
        match contestant.bot {
            Bot::Level(level) => Ok(EngineConfig::Outside { command, level, limits: contestant.limits }),
            baseline => Err(format!("an outside engine plays at a level from 1 to 8, not as {baseline}")),
        }
    }

    fn start(&self) -> Result<RunningEngine, String> {
        Ok(match self {
            EngineConfig::Own(None) => RunningEngine::Own(Engine::default()),
            EngineConfig::Own(Some(network)) => RunningEngine::Own(Engine::with_network(Arc::clone(network))),
            EngineConfig::Outside { command, level, limits } => {
                RunningEngine::Outside(UgiEngine::start(command, *level, limits)?)
            }
        })
    }
}

enum RunningEngine {
    Own(Engine),
    Outside(UgiEngine),
}

/// The first player's engine and the second's, which play one game at a time.
pub struct EnginePair {
    first: RunningEngine,
    second: RunningEngine,
}

impl EnginePair {
    pub fn start([first, second]: &[EngineConfig; 2]) -> Result<EnginePair, String> {
        Ok(EnginePair { first: first.start()?, second: second.start()? })
    }

    /// Plays a game in which the first player has `first_seat`.
    pub fn play(&mut self, pairing: &Pairing, first_seat: Side) -> Result<GameLog, String> {
        for engine in [&mut self.first, &mut self.second] {
            if let RunningEngine::Outside(engine) = engine {
                engine.begin_game(pairing.game.seed)?;
            }
        }
        let stop = Stop::default();
        let mut failure = "a player found no turn to make".to_owned();
        let log = pairing.game.play(&stop, |request| {
            let contestant = &pairing.seats[request.side];
            let engine = if request.side == first_seat { &mut self.first } else { &mut self.second };
            match engine {
                RunningEngine::Own(engine) => contestant.choose(engine, request.situation, request.seed, &stop),
                RunningEngine::Outside(engine) => match engine.choose(request.record, &contestant.limits) {
                    Ok(turn) => Some((turn, None)),
                    Err(cause) => {
                        failure = cause;
                        None
                    }
                },
            }
        });
        log.ok_or(failure)
    }
}
