//! A pack's page: its items, and what is told of the chosen one. The user's own packs are edited here too.

mod battle_form;
mod editing;
mod list;
mod map;
mod offer;
mod parts;
mod puzzle_form;
mod reading;

use std::sync::Arc;

use egui::{Align, Frame, Label, Margin, Ui};

use self::editing::{EditOutcome, ItemForms};
use self::offer::PackOffer;
use self::parts::PackParts;
use crate::formats::{Document, shipped};
use crate::play::{Item, Pack, PackId, PackPlace, SavedGame};
use crate::rules::GameId;
use crate::session::DocumentSaver;
use crate::session::packs::{OpenPack, first_undone, new_pack_id};
use crate::store::Progress;
use crate::ui::board;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::{Command, PackErrand, PackSource, Route, Screen};
use crate::ui::views::{card_text, game_board, pack_items};
use crate::words;

enum PageContent {
    Shipped(Arc<Pack>),
    Offered(PackOffer),
    Own(Box<OpenPack>),
}

pub struct PackScreen {
    content: PageContent,
    /// The index of the item on show. With none, the page tells of the whole pack.
    chosen: Option<usize>,
    /// Whether the reader has come from winning the chosen battle.
    is_just_won: bool,
    /// `Some` while the pack is being edited.
    forms: Option<ItemForms>,
    /// The errand that is done in the next frame.
    errand: Option<PackErrand>,
    /// The item that the list last scrolled to.
    in_sight: Option<usize>,
}

impl PackScreen {
    pub fn new(source: PackSource, errand: PackErrand, parts: &mut PackParts) -> PackScreen {
        let content = match source {
            PackSource::Shipped(pack) => PageContent::Shipped(pack),
            PackSource::Offered(pack) => PageContent::Offered(PackOffer::new(pack, parts)),
            PackSource::Own(pack, provenance) => {
                PageContent::Own(Box::new(OpenPack::open(parts.documents, pack, provenance)))
            }
        };
        PackScreen { content, chosen: None, is_just_won: false, forms: None, errand: Some(errand), in_sight: None }
    }

    fn pack(&self) -> &Arc<Pack> {
        match &self.content {
            PageContent::Shipped(pack) => pack,
            PageContent::Offered(offer) => offer.pack(),
            PageContent::Own(open) => open.pack(),
        }
    }

    fn own(&self) -> Option<&OpenPack> {
        if let PageContent::Own(open) = &self.content { Some(open) } else { None }
    }

    fn place(&self) -> Option<PackPlace> {
        let index = self.chosen.filter(|&index| index < self.pack().items.len())?;
        Some(PackPlace { pack: Arc::clone(self.pack()), index })
    }

    fn choose(&mut self, index: Option<usize>) {
        self.chosen = index;
        self.is_just_won = false;
        if let Some(forms) = &mut self.forms {
            *forms = ItemForms::default();
        }
    }

    /// Where a reader takes the pack up. Someone else's pack begins with what it is about.
    fn place_to_begin(&self, progress: &Progress) -> Option<usize> {
        let next = first_undone(self.pack(), progress);
        match self.content {
            PageContent::Shipped(_) => next.or(Some(0)),
            PageContent::Own(_) => next.filter(|_| words::packs::standing(self.pack(), progress).is_some()),
            PageContent::Offered(_) => None,
        }
    }

    fn do_errand(&mut self, errand: PackErrand, parts: &mut PackParts) {
        let changes_items = matches!(errand, PackErrand::Describe | PackErrand::Add(_) | PackErrand::Replace(..));
        if changes_items {
            self.forms = Some(ItemForms::default());
        }
        match (errand, &mut self.content) {
            (PackErrand::After(item), _) => {
                let index = self.pack().index_of(&item);
                self.choose(index);
                // A battle has its story to finish first, and a maker is only trying the item out.
                match self.place() {
                    _ if self.forms.is_some() => {}
                    Some(place) if matches!(place.item(), Item::Battle(_)) => self.is_just_won = true,
                    place => self.choose(place.and_then(|place| place.next()).map(|next| next.index)),
                }
            }
            (PackErrand::Replace(index, item), PageContent::Own(open))
                if open.pack().items.get(index).is_some_and(|old| old.kind() == item.kind()) =>
            {
                open.replace(index, &item);
                self.choose(Some(index));
            }
            (PackErrand::Add(item) | PackErrand::Replace(_, item), PageContent::Own(open)) => {
                let index = open.add(&item);
                if index.is_none() {
                    parts.jobs.report(tr!(pack_full, most = Pack::MOST_ITEMS));
                }
                self.choose(index);
            }
            (PackErrand::Keep(copy), PageContent::Own(open)) => {
                open.update_to(&copy);
                parts.library.adopt(copy.houses());
                parts.requests.confirm(tr!(pack_kept));
                self.choose(self.place_to_begin(parts.achievements.progress()));
            }
            _ => self.choose(self.place_to_begin(parts.achievements.progress())),
        }
    }

    /// The pack's name, with the buttons that edit and share it.
    fn show_heading(&mut self, ui: &mut Ui, parts: &mut PackParts) {
        widgets::trailing(ui, |ui| {
            parts.requests.button(ui, ActionButton::new(tr!(share)).quiet(), Command::Share, true);
            match &self.content {
                PageContent::Own(_) if self.forms.is_some() => {
                    if ActionButton::new(tr!(pack_stop_editing)).icon(Icon::CHECK).clicked(ui) {
                        self.forms = None;
                    }
                    for (icon, command) in [(Icon::REDO, Command::Redo), (Icon::UNDO, Command::Undo)] {
                        let button = ActionButton::icon_only(icon, command.label());
                        parts.requests.button(ui, button, command, self.offers(command));
                    }
                }
                PageContent::Own(_) => {
                    if ActionButton::new(tr!(pack_edit)).icon(Icon::EDIT).quiet().clicked(ui) {
                        self.forms = Some(ItemForms::default());
                    }
                }
                PageContent::Shipped(pack) => {
                    if ActionButton::new(tr!(library_edit_copy)).icon(Icon::EDIT).quiet().clicked(ui) {
                        let mut copy = pack.copied_as(new_pack_id());
                        copy.name = tr!(shelf_copy_name, name = copy.name);
                        parts.requests.push(Route::Pack(pack_items::shelved(copy, parts.home), PackErrand::Describe));
                    }
                }
                PageContent::Offered(_) => {}
            }
            let name = bold(words::packs::name(self.pack()), 15.0).color(palette(ui).text);
            let name = card_text::two_lines(ui, name, ui.available_width(), Align::Min);
            widgets::leading(ui, Label::new(name));
        });
    }

    fn show_panel(&mut self, ui: &mut Ui, parts: &mut PackParts) {
        let place = self.place();
        if let (PageContent::Own(open), Some(forms)) = (&mut self.content, &mut self.forms) {
            match forms.show(ui, parts, open, place) {
                Some(EditOutcome::Choose(index)) => self.choose(index),
                Some(EditOutcome::Done) => self.forms = None,
                None => {}
            }
            return;
        }
        let pack = Arc::clone(self.pack());
        let next = widgets::footer(ui, "ways on", |ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            if let PageContent::Offered(offer) = &mut self.content {
                offer.show_buttons(ui, parts, place.as_ref());
                return None;
            }
            reading::show_ways_on(ui, parts, &pack, place.as_ref(), self.is_just_won)
        });
        widgets::scrolling(ui, "story", |ui| match &place {
            Some(place) => reading::show_item(ui, place, self.is_just_won, parts.achievements.progress()),
            None => reading::show_cover(ui, &pack, parts.achievements.progress()),
        });
        if let Some(index) = next {
            self.choose(index);
        }
    }

    fn show_board(&mut self, ui: &mut Ui, parts: &mut PackParts) {
        if let (PageContent::Own(open), Some(forms), Some(index)) = (&mut self.content, &mut self.forms, self.chosen)
            && forms.show_board(ui, parts, open, index)
        {
            return;
        }
        let items = &self.pack().items;
        let shown = self.chosen.and_then(|index| items.get(index)).or(items.first());
        if let Some(item) = shown
            && let Some(scene) = pack_items::scene(item)
        {
            board::figure(ui, game_board::room(ui), &scene, pack_items::orientation(item));
        }
    }
}

impl Screen for PackScreen {
    type Parts<'a> = PackParts<'a>;

    fn title(&self) -> String {
        words::packs::name(self.pack())
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut PackParts) {
        if let Some(errand) = self.errand.take() {
            self.do_errand(errand, parts);
        }
        // Undo may have taken the chosen item away.
        self.chosen = self.place().map(|place| place.index);
        let before = (self.chosen, self.forms.is_some());
        widgets::side_panel(ui, |ui| self.show_panel(ui, parts));
        let frame = Frame::new().inner_margin(Margin::symmetric(space::L as i8, space::XS as i8));
        let heading = egui::Panel::top("heading").resizable(false).show_separator_line(false).frame(frame);
        heading.show(ui, |ui| self.show_heading(ui, parts));
        let pack = Arc::clone(self.pack());
        let progress = parts.achievements.progress();
        if pack.id == shipped::campaign().id {
            if let Some(index) = map::show(ui, &pack, self.chosen, progress) {
                self.choose(Some(index));
            }
        } else {
            let must_scroll = std::mem::replace(&mut self.in_sight, self.chosen) != self.chosen;
            if let Some(index) = list::show(ui, &pack, self.chosen, must_scroll, self.forms.is_some(), progress) {
                self.choose(index);
                self.in_sight = index;
            }
            self.show_board(ui, parts);
        }
        if before != (self.chosen, self.forms.is_some()) {
            ui.ctx().request_repaint();
        }
    }

    fn offers(&self, command: Command) -> bool {
        let Some(open) = self.own().filter(|_| self.forms.is_some()) else { return false };
        match command {
            Command::Undo => open.document().can_undo(),
            Command::Redo => open.document().can_redo(),
            _ => self.forms.as_ref().is_some_and(|forms| forms.offers(command)),
        }
    }

    fn run(&mut self, command: Command, _: &mut PackParts) {
        let (PageContent::Own(open), Some(forms)) = (&mut self.content, &mut self.forms) else { return };
        match command {
            Command::Undo => open.undo(),
            Command::Redo => open.redo(),
            _ => return forms.run(command),
        }
        *forms = ItemForms::default();
    }

    fn take_errand(&mut self, pack: &PackId, errand: &PackErrand) -> bool {
        let is_for_any_copy = matches!(errand, PackErrand::After(_));
        let takes_it = self.pack().id == *pack && (is_for_any_copy || !matches!(self.content, PageContent::Offered(_)));
        if takes_it {
            self.errand = Some(errand.clone());
        }
        takes_it
    }

    fn rest(&mut self) {
        if let Some(forms) = &mut self.forms {
            *forms = ItemForms::default();
        }
    }

    fn game(&self) -> Option<GameId> {
        Some(self.place()?.item().start()?.game())
    }

    fn saver(&self) -> Option<&DocumentSaver> {
        self.own().map(|open| open.document().saver())
    }

    /// A pack on the shelf saves itself. Share writes a copy elsewhere.
    fn can_be_saved(&self) -> bool {
        false
    }

    fn document(&self) -> Option<Document> {
        Some(Document::Pack(Arc::clone(self.pack())))
    }

    /// The chosen item, for printing.
    fn position_alone(&self) -> Option<SavedGame> {
        match self.place() {
            Some(place) => place.item().as_study(),
            None => self.pack().items.iter().find_map(Item::as_study),
        }
    }
}
