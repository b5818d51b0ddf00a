//! Stores the balance reports on the versions of a design.
//!
//! They are kept apart from the design's own file, which is for people to read and send.

use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::Home;
use super::disk::{read_bytes, ron_files};
use crate::engine::balance::Report;
use crate::formats::{Stored, diagram_checksum, parse};
use crate::rules::Diagram;

const MOST_REPORTS: usize = 20;
const MOST_STATES: usize = 1000;

/// The latest reports on one design.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reports {
    version: u32,
    /// A checksum of each state that the design has been in. They identify the design when it is opened again.
    states: Vec<u32>,
    reports: Vec<Report>,
}

impl Default for Reports {
    fn default() -> Reports {
        Reports { version: Reports::NEWEST, states: Vec::new(), reports: Vec::new() }
    }
}

impl Stored for Reports {
    const NEWEST: u32 = 1;

    fn migrated(self) -> Reports {
        Reports { version: Self::NEWEST, ..self }
    }
}

impl Reports {
    /// Finds the newest file of reports that knows a design in this state, and returns its path and content.
    ///
    /// A file that cannot be read is passed over, since testing the design again makes a new one.
    pub fn find(home: &Home, diagram: &Diagram) -> Option<(PathBuf, Reports)> {
        let state = diagram_checksum(diagram);
        let paths = ron_files(&home.reports_folder()).unwrap_or_default();
        for path in paths.into_iter().rev() {
            let Ok(bytes) = read_bytes(&path) else { continue };
            let Ok(reports) = parse::<Reports>(&bytes) else { continue };
            if reports.states.contains(&state) {
                return Some((path, reports));
            }
        }
        None
    }

    /// The path for a new file of reports. Its name sorts after those of the older files.
    pub fn new_path(home: &Home) -> PathBuf {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        home.reports_folder().join(format!("{:020}.ron", now.as_micros()))
    }

    /// The reports, the oldest first.
    pub fn all(&self) -> &[Report] {
        &self.reports
    }

    /// Adds a report as the newest, and drops the oldest if there are then too many.
    pub fn add(&mut self, report: Report) {
        self.reports.retain(|old| *old != report);
        self.reports.push(report);
        let surplus = self.reports.len().saturating_sub(MOST_REPORTS);
        self.reports.drain(..surplus);
    }

    /// Notes a state that the design has been in, and says whether it is new.
    pub fn note_state(&mut self, diagram: &Diagram) -> bool {
        let state = diagram_checksum(diagram);
        let is_new = !self.states.contains(&state);
        if is_new {
            self.states.push(state);
        }
        // The first state is never dropped, since it may be the one in the design's own file.
        let surplus = self.states.len().saturating_sub(MOST_STATES);
        if surplus > 1 {
            self.states.drain(1..surplus);
        }
        is_new
    }
}
