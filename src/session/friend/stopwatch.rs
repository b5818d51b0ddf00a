use std::time::Duration;

use crate::files::SavedGame;

/// No more thinking time than this is forgotten in a crash.
const WRITTEN_EVERY: Duration = Duration::from_secs(10);

/// The time that has been spent on the next turn.
pub(super) struct Stopwatch {
    thought: Duration,
    written: Duration,
    ticked_at: Duration,
    is_running: bool,
}

impl Stopwatch {
    pub fn of(game: &SavedGame) -> Stopwatch {
        let thought = Duration::from_millis(game.contest.as_ref().map_or(0, |contest| contest.thought.into()));
        Stopwatch { thought, written: thought, ticked_at: Duration::ZERO, is_running: false }
    }

    pub fn tick(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.ticked_at, now));
        if self.is_running {
            self.thought += elapsed;
        }
    }

    /// From the last tick on.
    pub const fn run(&mut self, is_running: bool) {
        self.is_running = is_running;
    }

    pub const fn reset(&mut self) {
        (self.thought, self.written, self.is_running) = (Duration::ZERO, Duration::ZERO, false);
    }

    pub const fn thought(&self) -> Duration {
        self.thought
    }

    pub fn is_due(&self) -> bool {
        self.thought >= self.written + WRITTEN_EVERY
    }

    /// In milliseconds, if it has grown since it was last taken.
    pub fn take_unwritten(&mut self) -> Option<u32> {
        let has_grown = std::mem::replace(&mut self.written, self.thought) < self.thought;
        has_grown.then(|| self.thought.as_millis().try_into().unwrap_or(u32::MAX))
    }
}
