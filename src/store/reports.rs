//! The balance reports on a design's versions. They are kept apart from its file, which is for people to read and send.

use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::Home;
use super::disk::{read_bytes, ron_files};
use crate::engine::balance::Report;
use crate::formats::{Stored, diagram_checksum, parse};
use crate::rules::Diagram;

const MOST_REPORTS: usize = 20;
const MOST_VERSIONS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reports {
    version: u32,
    /// A checksum of each state that the design has been in, by which it is known when it is opened again.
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
    /// The file that has seen a design in this state, and its content. One that cannot be read is passed over:
    /// testing again makes it anew.
    pub fn find(home: &Home, diagram: &Diagram) -> Option<(PathBuf, Reports)> {
        let read = |path: PathBuf| Some((parse::<Reports>(&read_bytes(&path).ok()?).ok()?, path));
        let state = diagram_checksum(diagram);
        let all = ron_files(&home.reports_folder()).unwrap_or_default().into_iter().rev().filter_map(read);
        all.map(|(reports, path)| (path, reports)).find(|(_, reports)| reports.states.contains(&state))
    }

    /// A place for a new one. Its name sorts after the older ones'.
    pub fn new_path(home: &Home) -> PathBuf {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        home.reports_folder().join(format!("{:020}.ron", now.as_micros()))
    }

    /// Oldest first.
    pub fn all(&self) -> &[Report] {
        &self.reports
    }

    pub fn add(&mut self, report: Report) {
        self.reports.retain(|old| *old != report);
        self.reports.push(report);
        self.reports.drain(..self.reports.len().saturating_sub(MOST_REPORTS));
    }

    /// Says whether the state is new.
    pub fn note_state(&mut self, diagram: &Diagram) -> bool {
        let state = diagram_checksum(diagram);
        let is_new = !self.states.contains(&state);
        self.states.extend(is_new.then_some(state));
        // The first stays, since it may be the one in the design's own file.
        self.states.drain(1..self.states.len().saturating_sub(MOST_VERSIONS).max(1));
        is_new
    }
}
