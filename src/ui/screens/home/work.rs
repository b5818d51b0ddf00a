//! The autosaved work that can be continued or deleted.

use std::sync::Arc;

use egui::{Label, Ui};

use super::parts::HomeParts;
use super::signpost::{Errand, Signpost, SignpostPicture};
use crate::catalogue::{self, Language};
use crate::formats::Document;
use crate::session::{Job, Provenance, Task, take_answer};
use crate::store::{self, Autosaved};
use crate::ui::board::Scene;
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::Route;
use crate::ui::views::{self, battlefields, scene_of};
use crate::words;

/// How many pieces of work are read at first, and added by each "Show more".
const PAGE: usize = 4;

#[derive(Default)]
pub struct UnfinishedWork {
    listing: Option<Job<Vec<ListedWork>>>,
    /// The newest first, each with its board if it has one.
    listed: Vec<(ListedWork, Option<Scene>)>,
    /// The language of `listed`, if that is up to date or is being brought so.
    read_in: Option<Language>,
    /// How many closed documents could not be autosaved at the last look. Each that recovers is new to the list.
    unwritten: usize,
    /// How often "Show more" has been clicked.
    more_pages: usize,
    /// The work whose deletion is to be confirmed.
    doomed: Option<ListedWork>,
}

/// Autosaved work, described once: that takes a walk through a whole game.
#[derive(Clone)]
struct ListedWork {
    work: Arc<Autosaved>,
    title: String,
    detail: String,
}

impl UnfinishedWork {
    /// Reads the autosaves on a worker, whenever they may have changed.
    pub fn update(&mut self, parts: &HomeParts) {
        let unwritten = parts.documents.unwritten().len();
        if unwritten < self.unwritten {
            self.read_in = None;
        }
        self.unwritten = unwritten;
        if self.read_in != Some(catalogue::language()) {
            self.read_in = Some(catalogue::language());
            self.listing = Some(list(parts, self.most() + 1));
        }
        if let Some(found) = take_answer(&mut self.listing) {
            self.listed = found.into_iter().map(with_scene).collect();
        }
    }

    fn most(&self) -> usize {
        PAGE * (1 + self.more_pages)
    }

    /// Whether more than the first row has been asked for.
    pub fn is_unfolded(&self) -> bool {
        self.more_pages > 0
    }

    /// Whether there is more work than [`UnfinishedWork::signposts`] gives.
    pub fn has_unlisted(&self) -> bool {
        self.listed.len() > self.most()
    }

    pub fn show_more(&mut self) {
        self.more_pages += 1;
        self.read_in = None;
    }

    pub fn signposts(&self) -> Vec<Signpost<'_>> {
        let mut signposts = Vec::new();
        for (index, (listed, scene)) in self.listed.iter().take(self.most()).enumerate() {
            let detail = format!("{} · {}", listed.detail, words::saving::age(listed.work.modified));
            signposts.push(Signpost {
                kind: tr!(home_continue),
                title: words::excerpt(&listed.title, 60),
                name: tr!(home_continue_name, title = listed.title, detail = detail),
                detail,
                picture: scene.as_ref().map_or(SignpostPicture::Icon(Icon::FLAG), SignpostPicture::Board),
                errand: Errand::Continue(index),
            });
        }
        signposts
    }

    pub fn resume(&self, index: usize, parts: &mut HomeParts) {
        let work = &self.listed[index].0.work;
        let provenance = Provenance::Autosave(Arc::clone(work));
        parts.requests.push(Route::editing(work.document.clone(), provenance, parts.documents));
    }

    pub fn ask_to_delete(&mut self, index: usize) {
        self.doomed = Some(self.listed[index].0.clone());
    }

    /// Asks whether to delete some work, if its button has been clicked.
    pub fn show_question(&mut self, ui: &Ui, parts: &mut HomeParts) {
        let Some(ListedWork { work, title, detail }) = self.doomed.clone() else { return };
        let is_closed = widgets::dialog(ui, tr!(home_delete_title), 420.0, |ui| {
            ui.add(Label::new(bold(title, 15.0)).wrap());
            widgets::caption(ui, detail);
            ui.label(tr!(home_delete_warning));
            if let Document::Game(game) = &work.document
                && let Some(price) = parts.achievements.price_of_deleting(game)
            {
                widgets::announce(&ui.label(bold(words::play::price_of_deleting(price), 14.0)));
            }
            let delete = ActionButton::new(tr!(home_delete)).destructive();
            let keep = ActionButton::new(tr!(home_keep));
            let Some(is_deleted) = widgets::answers(ui, [(delete, true), (keep, false)]) else { return };
            if is_deleted {
                self.listed.retain(|(listed, _)| !Arc::ptr_eq(&listed.work, &work));
                let deleted = Arc::clone(&work);
                parts.jobs.write(move || deleted.discard());
                if let Document::Game(game) = &work.document {
                    parts.achievements.note_deleted(game);
                }
                self.read_in = None;
            }
            ui.close();
        });
        if is_closed {
            self.doomed = None;
        }
    }
}

fn list(parts: &HomeParts, most: usize) -> Job<Vec<ListedWork>> {
    let (home, jobs) = (parts.home.clone(), parts.jobs.clone());
    parts.jobs.ask(Task::Listing, move |_| {
        jobs.finish_writing();
        let (found, problems) = store::autosaves(&home, most);
        for problem in problems {
            jobs.report_once(problem);
        }
        let describe = |work: Autosaved| ListedWork {
            title: words::saving::document_title(&work.document),
            detail: words::saving::autosaved(&work),
            work: Arc::new(work),
        };
        found.into_iter().map(describe).collect()
    })
}

fn with_scene(listed: ListedWork) -> (ListedWork, Option<Scene>) {
    let scene = match &listed.work.document {
        Document::Game(saved) if let Some(setup) = &saved.editing => {
            Some(Scene::new(setup.diagram.clone(), views::of(setup.game()).look()))
        }
        Document::Game(saved) => Some(scene_of(saved)),
        Document::Battlefield(field) => Some(battlefields::scene(field)),
        Document::House(_) | Document::Pack(_) => None,
    };
    (listed, scene)
}
