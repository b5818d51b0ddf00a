//! The shell itself: everything that outlives a screen.

use std::path::PathBuf;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use super::chooser::Chooser;
use super::{FileAction, FileRequest, Requests, Route};
use crate::formats::{Document, FileError};
use crate::session::achievements::Achievements;
use crate::session::collection::OpenCollection;
use crate::session::design::Clipping;
use crate::session::joining::NetworkScope;
use crate::session::library::OpenLibrary;
use crate::session::packs::OpenPacks;
use crate::session::{Documents, Engines, Job, Jobs, Provenance, Task};
use crate::store::{self, Autosaved, Home, OwnFile, Progress, Settings};
use crate::ui::kit::sound::Speaker;

/// A document that has been read, and where it came from.
type Opened = Result<(Document, Provenance), FileError>;

/// What is done with the file that the user chooses.
type AfterChoosing = Box<dyn FnOnce(PathBuf, &mut Shell)>;

/// Everything that outlives a screen. Only the app holds all of it.
pub struct Shell {
    pub home: Home,
    pub jobs: Jobs,
    /// The app stores it whenever it changes.
    pub settings: Settings,
    pub library: OpenLibrary,
    pub packs: OpenPacks,
    pub collection: OpenCollection,
    pub documents: Documents,
    pub engines: Engines,
    pub achievements: Achievements,
    pub requests: Requests,
    /// The region last copied in any design.
    pub clipping: Option<Clipping>,
    /// The time by the app's own clock, which goes on while the window is hidden.
    pub now: Duration,
    pub network: NetworkScope,
    pub(crate) chooser: Option<(Chooser, AfterChoosing)>,
    pub(crate) opening: Option<Job<Opened>>,
    /// The system's file dialog, tied to the window. Without one the app shows its own.
    pub system_dialog: Option<rfd::AsyncFileDialog>,
    /// Without one the app is silent.
    pub speaker: Option<Box<dyn Speaker>>,
    /// Where a file dialog begins while there is no recent file.
    pub first_folder: PathBuf,
    /// An export under way, which tells how far it has got.
    pub(crate) exporting: Option<Job<f32>>,
}

impl Shell {
    pub(crate) fn new(home: Home, jobs: Jobs, settings: Settings) -> Shell {
        let swept = home.clone();
        jobs.write(move || store::sweep(&swept));
        Shell {
            library: OpenLibrary::load(&jobs, &home),
            packs: OpenPacks::new(&jobs, &home),
            collection: OpenCollection::new(&jobs, &home),
            now: Duration::ZERO,
            network: NetworkScope::ThisComputer,
            exporting: None,
            documents: Documents::new(&jobs, &home),
            engines: Engines::new(&jobs, home.table_path()),
            achievements: Achievements::load(&jobs, &home),
            home,
            jobs,
            settings,
            requests: Requests::default(),
            clipping: None,
            chooser: None,
            opening: None,
            system_dialog: None,
            speaker: None,
            first_folder: std::env::home_dir().unwrap_or_default(),
        }
    }

    /// Asks the user for a file, and goes on with `then` unless they cancel.
    pub fn choose(&mut self, request: FileRequest, then: impl FnOnce(PathBuf, &mut Shell) + 'static) {
        if self.chooser.is_some() {
            return;
        }
        let last = self.settings.recent.first().and_then(|file| file.parent());
        let folder = request.folder().into_iter().chain(last).find(|folder| folder.is_dir());
        let folder = folder.unwrap_or(&self.first_folder).to_owned();
        let chooser = Chooser::new(request, folder, self.system_dialog.clone(), &self.jobs);
        self.chooser = Some((chooser, Box::new(then)));
    }

    /// Carries on with the file chooser, if one is open.
    pub(crate) fn show_chooser(&mut self, ui: &egui::Ui) {
        let Some((mut chooser, then)) = self.chooser.take() else { return };
        match chooser.update(ui, &self.jobs) {
            Poll::Ready(Some(path)) => then(path, self),
            Poll::Ready(None) => {}
            Poll::Pending => self.chooser = Some((chooser, then)),
        }
    }

    /// Reads a file on a worker, and then shows it.
    pub fn open(&mut self, path: PathBuf) {
        self.start_opening(move || OwnFile::open(&path).map(|(document, file)| (document, Provenance::File(file))));
    }

    fn start_opening(&mut self, read: impl FnOnce() -> Opened + Send + 'static) {
        let jobs = self.jobs.clone();
        self.opening = Some(self.jobs.ask(Task::Opening, move |_| {
            jobs.finish_writing();
            read()
        }));
    }

    pub fn carry_out(&mut self, action: FileAction) {
        match action {
            FileAction::Open(path) => self.open(path),
            FileAction::OpenItem(game) => {
                self.start_opening(move || Ok((Document::Game(game.read()?), Provenance::New)));
            }
            FileAction::OpenAutosave(path) => {
                let home = self.home.clone();
                self.start_opening(move || Autosaved::open(&home, &path).map(with_provenance));
            }
            FileAction::Resume(work) => match work.reopen().map(with_provenance) {
                Ok((document, provenance)) => self.requests.push(Route::editing(document, provenance, &self.documents)),
                Err(error) => self.jobs.report(error),
            },
            FileAction::AddFolder => {
                self.choose(FileRequest::Folder, |folder, shell| shell.collection.add_folder(folder));
            }
        }
    }

    pub fn progress(&self) -> &Progress {
        self.achievements.progress()
    }

    /// Lists a file that has just been written among the recent ones, if it is a document that the app does not keep.
    pub fn remember_saved(&mut self, path: &std::path::Path) {
        let is_kept = self.library.holds(path) || path.starts_with(self.home.packs_folder());
        if !is_kept && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
            self.settings.remember(path);
        }
    }
}

fn with_provenance(work: Autosaved) -> (Document, Provenance) {
    (work.document.clone(), Provenance::Autosave(Arc::new(work)))
}
