//! What becomes of a document that has been opened or pasted.

use super::App;
use super::dialogs::Dialog;
use crate::formats::{self, Document};
use crate::play::Mode;
use crate::session::joining::holds_code;
use crate::session::{OpenGame, Provenance, Task};
use crate::ui::shell::{Request, Route};
use crate::words;

impl App {
    /// Offers pasted text to the screens. If none takes it, it opens as a document.
    pub(super) fn take_pasted(&mut self, text: String) {
        if holds_code(&text) {
            let taker = self.screens.iter_mut().rposition(|screen| screen.take_code_with(&text, &mut self.shell));
            self.shell
                .requests
                .queue
                .push(taker.map_or(Request::Push(Route::Join(text)), |index| Request::Unwind(index + 1)));
        } else if let (screen, shell) = self.screen_and_shell()
            && !screen.take_pasted_with(&text, shell)
        {
            let read = move |_: &_| Ok((formats::read(text.as_bytes())?, Provenance::New));
            self.shell.opening = Some(self.shell.jobs.ask(Task::Opening, read));
        }
    }

    /// Shows a document that has been read.
    pub(super) fn present(&mut self, document: Document, provenance: Provenance) {
        if let Provenance::File(file) = &provenance {
            self.shell.settings.remember(&file.path);
        }
        match document {
            Document::Game(ref saved) if saved.editing.is_some() => {
                self.shell.requests.push(Route::editing(document, provenance, &self.shell.documents));
            }
            Document::Game(mut saved) => {
                // A finished game that is pasted may be anyone's, so its autosave must earn nothing.
                if matches!(provenance, Provenance::New) && saved.is_finished() {
                    saved.disown();
                }
                // To go on from a copy of a rated game would be to take turns back.
                let is_copy = !matches!(provenance, Provenance::Autosave(_));
                if is_copy
                    && saved.mode == Mode::Rated
                    && saved.is_unfinished()
                    && self.shell.achievements.knows_rated(&saved)
                {
                    saved.mode = Mode::Casual;
                    saved.assisted = true;
                    self.shell.requests.confirm(words::agenda::copy_is_unrated());
                }
                let game = OpenGame::open(&self.shell.documents, saved, provenance);
                if game.saved().is_unfinished() || game.saved().awaits_friend() {
                    self.dialog = Some(Dialog::unfinished(game));
                } else {
                    self.shell.requests.push(Route::analysis(game, None));
                }
            }
            Document::Battlefield(field) => {
                self.shell.requests.push(Route::BattlefieldOffer(Box::new(field), provenance))
            }
            Document::House(house) => self.shell.requests.push(Route::HouseOffer(Box::new(house), provenance)),
            Document::Pack(pack) => self.present_pack(pack, &provenance),
        }
    }
}
