//! Turns the readings of a clock, as PGN has them, into the time that each turn took.

use std::collections::HashMap;
use std::time::Duration;

use crate::formats::notation::read_seconds;
use crate::play::Clock;
use crate::record::notes::Notes;
use crate::record::{NodeId, Record};
use crate::rules::BySide;

/// Reads a time such as `0:05:00` or `4:57.3`.
pub fn read_time(text: &str) -> Option<Duration> {
    let add = |seconds: f64, part: &str| Some(seconds * 60.0 + part.trim().parse::<f64>().ok()?);
    read_seconds(text.split(':').try_fold(0.0, add)?).ok()
}

/// The time that was left on the mover's clock after each turn that says.
#[derive(Default)]
pub struct ClockReadings(pub HashMap<NodeId, Duration>);

impl ClockReadings {
    /// Gives each turn of the main line its time, where the reading before it is known.
    pub fn apply_to(&self, record: &mut Record, clock: Option<Clock>) {
        if self.0.is_empty() {
            return;
        }
        let whole = clock.map(|clock| Duration::from_secs(clock.seconds.into()));
        let increment = Duration::from_secs(clock.map_or(0, |clock| clock.increment).into());
        let mut left = BySide::new(whole, whole);
        let line: Vec<NodeId> = record.main_line().collect();
        for places in line.windows(2) {
            let Some(side) = record.position(places[0]).mover().side() else { continue };
            let after = self.0.get(&places[1]).copied();
            if let (Some(before), Some(after)) = (std::mem::replace(&mut left[side], after), after) {
                // Many sites start a clock only after its player's first turn.
                let has_run = before != after || Some(before) != whole;
                let spent = if has_run { (before + increment).saturating_sub(after) } else { Duration::ZERO };
                let notes = record.notes(places[1]).clone();
                record.set_notes(places[1], Notes { time: notes.time.or(Some(spent)), ..notes });
            }
        }
    }
}
