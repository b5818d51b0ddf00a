//! The parts of the shell that Conquest's pages use.

use crate::ui::shell::parts;

parts! {
    ConquestParts { requests, documents, achievements }
}
