//! The parts of the shell that the designer screen uses.

use crate::ui::shell::parts;

parts! {
    DesignerParts { requests, home, jobs, documents, library, engines, clipping }
}
