//! The parts of the shell that the collection screen uses.

use crate::ui::shell::parts;

parts! {
    CollectionParts { requests, home, jobs, collection, achievements }
}
