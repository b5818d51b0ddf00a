//! Many games on several threads, counted in an order that does not depend on the threads.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::engine::{Engine, Stop};

/// How often a series that is waiting for a game asks whether it is still wanted.
const PATIENCE: Duration = Duration::from_millis(20);

/// Games that are numbered from 0.
pub(in crate::engine) struct GameSeries<'a> {
    /// Each thread plays with a twin of it.
    pub engine: &'a Engine,
    pub games: u32,
    pub threads: NonZeroUsize,
    pub is_wanted: &'a dyn Fn() -> bool,
}

impl GameSeries<'_> {
    /// Hands `count` what `play` makes of each number, in the order of the numbers, for as long as it answers `true`.
    /// `play` gives `None` once its stop is raised.
    pub fn run<T: Send>(
        self,
        play: impl Fn(u32, &mut Engine, &Stop) -> Option<T> + Sync,
        mut count: impl FnMut(T) -> bool,
    ) {
        let GameSeries { engine, games, threads, is_wanted } = self;
        let (next, done, play) = (&AtomicU32::new(0), &Stop::default(), &play);
        let (finished, results) = mpsc::channel();
        thread::scope(|scope| {
            for finished in vec![finished; threads.get().min(games as usize)] {
                let mut engine = engine.twin();
                scope.spawn(move || {
                    let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                    (numbers.take_while(|&number| number < games))
                        .map_while(|number| Some((number, play(number, &mut engine, done)?)))
                        .try_for_each(|game| finished.send(game).ok())
                });
            }
            // A panic in a caller's closure drops the receiver, which ends the players too.
            let (results, mut waiting, mut counted) = (results, BTreeMap::new(), 0);
            while is_wanted() && counted < games {
                if let Some(game) = waiting.remove(&counted) {
                    counted += 1;
                    if !count(game) {
                        break;
                    }
                    continue;
                }
                match results.recv_timeout(PATIENCE) {
                    Ok((number, game)) => _ = waiting.insert(number, game),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
            done.raise();
        });
    }
}
