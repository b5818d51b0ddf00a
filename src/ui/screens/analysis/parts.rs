//! The parts of the shell that the analysis screen uses.

use crate::ui::shell::parts;

parts! {
    AnalysisParts { now, home, requests, settings, jobs, documents, collection, achievements, engines }
}
