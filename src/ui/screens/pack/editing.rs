//! The forms with which a pack's maker edits the pack and its items.

use egui::{DragValue, Label, Ui};

use super::parts::PackParts;
use super::puzzle_form::PuzzleForm;
use super::{battle_form, reading};
use crate::catalogue::game_name;
use crate::play::{Challenge, Item, ItemKind, PackPlace};
use crate::rules::GameId;
use crate::session::Provenance;
use crate::session::design::Design;
use crate::session::packs::{Measurement, Measuring, OpenPack, PackText};
use crate::ui::kit::art::Icon;
use crate::ui::kit::fields::TextField;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, caption, section};
use crate::ui::shell::{Command, Route};
use crate::ui::views::forms::default_game;
use crate::words;

/// What the page is to do after an edit.
pub enum EditOutcome {
    /// To choose an item, or with none the whole pack.
    Choose(Option<usize>),
    /// To show the pack as its reader sees it.
    Done,
}

/// What the forms remember of the chosen item. It is dropped, with its workers, when another is chosen.
#[derive(Default)]
pub struct ItemForms {
    measuring: Option<Measuring>,
    puzzle: PuzzleForm,
    problems: battle_form::BattleProblems,
    is_deleting_pack: bool,
}

impl ItemForms {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        parts: &mut PackParts,
        open: &mut OpenPack,
        place: Option<PackPlace>,
    ) -> Option<EditOutcome> {
        let Some(place) = place else { return self.show_cover(ui, parts, open) };
        let outcome = widgets::footer(ui, "item buttons", |ui| show_item_buttons(ui, parts, open, &place));
        if outcome.is_none() {
            ui.push_id(place.index, |ui| widgets::scrolling(ui, "item", |ui| self.show_item(ui, parts, open, &place)));
        }
        outcome
    }

    fn show_cover(&mut self, ui: &mut Ui, parts: &mut PackParts, open: &mut OpenPack) -> Option<EditOutcome> {
        let has_items = !open.pack().items.is_empty();
        let is_done = widgets::footer(ui, "cover buttons", |ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            let delete = ActionButton::new(tr!(pack_delete)).icon(Icon::TRASH).quiet().width(ui.available_width());
            self.is_deleting_pack |= delete.clicked(ui);
            widgets::main_action(ui, tr!(pack_read_it), has_items)
        });
        widgets::scrolling(ui, "cover", |ui| {
            show_line(ui, open, PackText::Name, tr!(pack_name), tr!(pack_name_hint));
            show_line(ui, open, PackText::Author, tr!(designer_author), tr!(designer_author_hint));
            show_paragraphs(ui, open, PackText::Description, tr!(pack_description));
            section(ui, tr!(pack_adding));
            caption(ui, tr!(pack_how_to_add));
            show_ways_to_add(ui, parts);
        });
        if self.is_deleting_pack && confirm_deleting(ui, parts, open) {
            self.is_deleting_pack = false;
        }
        is_done.then_some(EditOutcome::Done)
    }

    fn show_item(&mut self, ui: &mut Ui, parts: &mut PackParts, open: &mut OpenPack, place: &PackPlace) {
        let index = place.index;
        caption(ui, words::packs::place(&place.pack, index));
        if let Item::Broken(broken) = place.item() {
            return reading::show_problem(ui, &broken.problem);
        }
        show_line(ui, open, PackText::ItemName(index), tr!(pack_item_name), words::packs::kind(place.item().kind()));
        match place.item() {
            Item::Battle(battle) => {
                self.problems.show(ui, battle);
                reading::show_way_to_designer(ui, parts, battle);
                battle_form::show_players(ui, open, index, battle);
                self.show_difficulty(ui, parts, place.item());
                show_paragraphs(ui, open, PackText::Before(index), tr!(pack_text_before));
                show_paragraphs(ui, open, PackText::After(index), tr!(pack_text_after));
                battle_form::show_teaches(ui, open, index, battle);
                battle_form::show_feat(ui, open, index, battle);
            }
            Item::Challenge(challenge) => {
                show_rounds(ui, open, index, challenge);
                self.show_difficulty(ui, parts, place.item());
                show_paragraphs(ui, open, PackText::Before(index), tr!(pack_text_before));
            }
            Item::Puzzle(puzzle) => {
                self.puzzle.show(ui, parts, open, index, puzzle);
                show_paragraphs(ui, open, PackText::Before(index), tr!(pack_text_before));
            }
            Item::Lesson(lesson) => {
                show_paragraphs(ui, open, PackText::Before(index), tr!(pack_text_before));
                for task in 0..lesson.tasks.len() {
                    show_line(ui, open, PackText::Ask(index, task), &tr!(pack_task_ask, number = task + 1), "");
                    show_line(ui, open, PackText::Hint(index, task), &tr!(pack_task_hint, number = task + 1), "");
                }
                show_paragraphs(ui, open, PackText::After(index), tr!(pack_text_after));
            }
            Item::Game(_) => {
                show_paragraphs(ui, open, PackText::Before(index), tr!(pack_text_before));
                caption(ui, tr!(pack_change_game));
            }
            Item::Broken(_) => {}
        }
    }

    fn show_difficulty(&mut self, ui: &mut Ui, parts: &PackParts, item: &Item) {
        self.measuring.take_if(|measuring| !measuring.is_about(item));
        match self.measuring.as_mut().map(Measuring::latest) {
            None => {
                if ActionButton::new(tr!(pack_how_hard)).icon(Icon::ANALYSE).width(ui.available_width()).clicked(ui) {
                    self.measuring = Measuring::start(item, &parts.engines.launcher());
                }
            }
            Some(Measurement::UnderWay(share)) => {
                widgets::trailing(ui, |ui| {
                    if ActionButton::new(tr!(balance_stop)).clicked(ui) {
                        self.measuring = None;
                    }
                    widgets::leading(ui, Label::new(tr!(pack_measuring)).wrap());
                });
                widgets::progress(ui, share, tr!(balance_progress_name));
            }
            Some(found) => {
                let text = words::packs::measurement(found).unwrap_or_default();
                widgets::announce(&widgets::note(ui, Icon::ANALYSE, palette(ui).accent, &text));
            }
        }
    }

    /// Shows a puzzle's board, on which its answer is drawn or played. Says whether the item is a puzzle.
    pub fn show_board(&mut self, ui: &mut Ui, parts: &mut PackParts, open: &mut OpenPack, index: usize) -> bool {
        let Some(Item::Puzzle(puzzle)) = open.pack().items.get(index).cloned() else { return false };
        self.puzzle.show_board(ui, parts, open, index, &puzzle);
        true
    }

    pub fn offers(&self, command: Command) -> bool {
        self.puzzle.offers(command)
    }

    pub fn run(&mut self, command: Command) {
        self.puzzle.run(command);
    }
}

fn show_item_buttons(
    ui: &mut Ui,
    parts: &mut PackParts,
    open: &mut OpenPack,
    place: &PackPlace,
) -> Option<EditOutcome> {
    let index = place.index;
    let last = place.pack.items.len() - 1;
    let mut outcome = None;
    ui.spacing_mut().item_spacing = egui::Vec2::splat(space::XS);
    ui.horizontal(|ui| {
        let width = widgets::share(ui, 3);
        let moves =
            [(tr!(pack_move_up), index.checked_sub(1)), (tr!(pack_move_down), (index < last).then_some(index + 1))];
        for (label, other) in moves {
            if ui.add_enabled(other.is_some(), ActionButton::new(label).width(width)).clicked()
                && let Some(other) = other
            {
                open.swap(index, other);
                outcome = Some(EditOutcome::Choose(Some(other)));
            }
        }
        if ActionButton::new(tr!(pack_remove)).width(width).clicked(ui) {
            open.remove(index);
            parts.requests.confirm(tr!(pack_removed, name = words::packs::item_name(place.item())));
            outcome = Some(EditOutcome::Choose(last.checked_sub(1).map(|last| index.min(last))));
        }
    });
    let kind = place.item().kind();
    if widgets::main_action(ui, words::packs::start(kind), kind != ItemKind::Broken) {
        reading::open(place, parts);
    }
    outcome
}

fn show_ways_to_add(ui: &mut Ui, parts: &mut PackParts) {
    let width = ui.available_width();
    if ActionButton::new(tr!(command_designer)).width(width).clicked(ui) {
        parts.requests.push(Route::Designer(Box::new(Design::blank()), Provenance::New));
    }
    let button = ui.add(ActionButton::new(tr!(pack_set_up_position)).width(width));
    egui::Popup::menu(&button).show(|ui| {
        for game in GameId::ALL {
            if ui.button(game_name(game)).clicked() {
                let start = default_game(game, &parts.settings.choices, parts.library);
                parts.requests.push(Route::editor(Box::new(start)));
            }
        }
    });
    parts.requests.button(ui, ActionButton::new(Command::Collection.label()).width(width), Command::Collection, true);
}

fn show_line(ui: &mut Ui, open: &mut OpenPack, text: PackText, name: &str, hint: &str) {
    section(ui, name);
    if let Some(typed) = TextField::line(name, hint).of(text).show(ui, text.of(open.pack())) {
        open.write(text, typed);
    }
}

fn show_paragraphs(ui: &mut Ui, open: &mut OpenPack, text: PackText, name: &str) {
    section(ui, name);
    if let Some(typed) = TextField::paragraphs(name, "", 3).of(text).show(ui, text.of(open.pack())) {
        open.write(text, typed);
    }
}

fn show_rounds(ui: &mut Ui, open: &mut OpenPack, index: usize, challenge: &Challenge) {
    let mut rounds = challenge.rounds;
    ui.horizontal_wrapped(|ui| {
        let label = ui.label(tr!(pack_rounds));
        ui.add(DragValue::new(&mut rounds).range(Challenge::ROUNDS)).labelled_by(label.id);
    });
    if rounds != challenge.rounds {
        open.set_rounds(index, rounds);
    }
}

/// Says whether the question is over.
fn confirm_deleting(ui: &Ui, parts: &mut PackParts, open: &OpenPack) -> bool {
    widgets::dialog(ui, tr!(pack_delete_title), 400.0, |ui| {
        ui.label(tr!(library_delete_warning, name = words::packs::name(open.pack())));
        let answers =
            [(ActionButton::new(tr!(library_delete)).destructive(), true), (ActionButton::new(tr!(cancel)), false)];
        let Some(is_wanted) = widgets::answers(ui, answers) else { return };
        if is_wanted && let Some(file) = open.document().saver().source() {
            parts.packs.delete(file);
            parts.requests.run(Command::Back);
        }
        ui.close();
    })
}
