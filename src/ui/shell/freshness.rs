//! How a screen knows when to read the disk again.

/// Whether a screen has read the files that it shows, since it last came into view.
#[derive(Default)]
pub struct Freshness {
    is_fresh: bool,
}

impl Freshness {
    /// Says whether the files must be read. From then on they count as read.
    pub fn renew(&mut self) -> bool {
        !std::mem::replace(&mut self.is_fresh, true)
    }

    /// A screen calls this when it is covered, since the screen on top may change the files.
    pub fn expire(&mut self) {
        self.is_fresh = false;
    }
}
