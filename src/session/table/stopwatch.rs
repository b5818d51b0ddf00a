//! Times the turn that is due.

use std::time::Duration;

/// No more thinking time than this is forgotten in a crash.
const STORED_EVERY: Duration = Duration::from_secs(5);

/// A table that is counting time is updated every second. A longer gap than this means that the computer was asleep.
const LONGEST_GAP: Duration = Duration::from_secs(5);

pub(super) struct Stopwatch {
    /// The time that has been spent on the turn.
    thought: Duration,
    /// As much of that time as the game holds.
    stored: Duration,
    ticked_at: Option<Duration>,
    is_running: bool,
}

impl Stopwatch {
    pub const fn starting_at(thought: Duration) -> Stopwatch {
        Stopwatch { thought, stored: thought, ticked_at: None, is_running: false }
    }

    /// Counts the time since the last tick, and gives it. Time that the computer spent asleep is left out.
    pub fn tick(&mut self, now: Duration) -> Duration {
        let gap = self.ticked_at.replace(now).map_or(Duration::ZERO, |last| now.saturating_sub(last));
        let elapsed = if gap > LONGEST_GAP { Duration::ZERO } else { gap };
        if self.is_running {
            self.thought += elapsed;
        }
        elapsed
    }

    /// Starts or stops it, from the last tick on.
    pub const fn set_running(&mut self, is_running: bool) {
        self.is_running = is_running;
    }

    /// Sets it to zero, for a new turn.
    pub const fn restart(&mut self) {
        self.set_thought(Duration::ZERO);
        self.is_running = false;
    }

    /// Sets it to a time that needs no storing, such as the friend's own figure.
    pub const fn set_thought(&mut self, thought: Duration) {
        self.thought = thought;
        self.stored = thought;
    }

    pub const fn thought(&self) -> Duration {
        self.thought
    }

    pub fn is_due_to_be_stored(&self) -> bool {
        self.thought >= self.stored + STORED_EVERY
    }

    /// The time to store, in whole milliseconds, if it has grown since it was last taken.
    pub fn take_unstored(&mut self) -> Option<Duration> {
        let has_grown = self.stored < self.thought;
        self.stored = self.thought;
        has_grown.then(|| crate::play::Millis::from(self.thought).into())
    }
}
