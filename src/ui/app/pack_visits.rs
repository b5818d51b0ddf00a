//! The way to a pack's page. One pack has one page at a time, so that two never write the same file.

use std::sync::Arc;

use super::App;
use crate::formats::shipped;
use crate::play::{Pack, PackId};
use crate::session::Provenance;
use crate::ui::shell::{PackErrand, PackSource, Request, Route};

impl App {
    pub(super) fn visit_pack(&mut self, pack: PackId, errand: PackErrand) {
        if let Some(index) = self.screens.iter_mut().rposition(|screen| screen.take_errand(&pack, &errand)) {
            return self.shell.requests.queue.push(Request::Unwind(index + 1));
        }
        match pack {
            PackId::Shipped(id) => {
                let source = shipped::pack(id).cloned().map(PackSource::Shipped);
                self.show_pack(source, errand);
            }
            PackId::Made(_) => {
                self.shell.packs.refresh();
                self.pack_visit = Some((pack, errand));
            }
        }
    }

    /// Opens the pack that is waited for, once the shelf has been read.
    pub(super) fn open_awaited_pack(&mut self) {
        let Some((id, errand)) = self.pack_visit.take_if(|_| !self.shell.packs.is_loading()) else { return };
        let stored = self.shell.packs.shelf().find(&id).cloned();
        self.show_pack(stored.map(|stored| PackSource::Own(stored.pack, Provenance::File(stored.file))), errand);
    }

    fn show_pack(&mut self, source: Option<PackSource>, errand: PackErrand) {
        let requests = &mut self.shell.requests;
        match (source, errand) {
            (Some(source), errand @ PackErrand::After(_)) => requests.start_over(Route::Pack(source, errand)),
            (Some(source), errand) => requests.push(Route::Pack(source, errand)),
            (None, _) => self.shell.jobs.report(tr!(packs_gone)),
        }
    }

    /// Shows a pack that has been opened or pasted. One from outside the shelf is only offered.
    pub(super) fn present_pack(&mut self, mut pack: Arc<Pack>, provenance: &Provenance) {
        if let Provenance::File(file) = provenance {
            if file.path.parent() == Some(&self.shell.home.packs_folder()) {
                return self.visit_pack(pack.id.clone(), PackErrand::Read);
            }
            if pack.name.is_empty() {
                Arc::make_mut(&mut pack).name =
                    file.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            }
        }
        self.shell.requests.push(Route::Pack(PackSource::Offered(pack), PackErrand::Read));
    }
}
