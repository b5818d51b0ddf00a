//! Conquest. The page on show follows from the conquest as progress has it, so a second window sees the same.

mod army;
mod bargains;
mod battles;
mod cards;
mod ending;
mod map;
mod outlook;
mod parts;
mod placing;
mod start;

use egui::{Label, Ui};

use crate::formats::shipped;
use crate::play::conquest::{Conquest, ConquestId, ConquestStage};
use crate::rules::GameId;
use crate::session::deployment::Deployment;
use crate::ui::board::{BoardWidget, Orientation};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::{Freshness, Screen};
use crate::words;
use outlook::ConquestOutlook;
use parts::ConquestParts;
use start::ConquestChoices;

pub struct ConquestScreen {
    /// `None` while a new conquest is being chosen.
    shown: Option<ConquestId>,
    choices: ConquestChoices,
    outlook: Option<ConquestOutlook>,
    deployment: Option<Deployment>,
    board: BoardWidget,
    is_surrendering: bool,
    freshness: Freshness,
}

impl ConquestScreen {
    /// Without an id it shows the conquest that is under way, or else the choices for a new one.
    pub fn new(shown: Option<ConquestId>, parts: &ConquestParts) -> ConquestScreen {
        ConquestScreen {
            shown,
            choices: ConquestChoices::after(&parts.achievements.progress().conquests),
            outlook: None,
            deployment: None,
            board: BoardWidget::new(Orientation::UPRIGHT),
            is_surrendering: false,
            freshness: Freshness::default(),
        }
    }

    fn show_conquest(&mut self, ui: &mut Ui, parts: &mut ConquestParts, conquest: &Conquest) {
        let is_free = parts.achievements.unfinished_battle(conquest).is_none();
        self.deployment.take_if(|deployment| !is_free || !conquest.awaits(deployment.place()));
        if let Some(deployment) = &mut self.deployment {
            if placing::show(ui, parts, conquest, deployment, &mut self.board) {
                self.deployment = None;
            }
            return;
        }
        let known = self.outlook.take().filter(|outlook| outlook.is_about(conquest));
        let outlook = known.unwrap_or_else(|| ConquestOutlook::of(conquest));
        let height = ui.available_height();
        widgets::page(ui, "conquest", 1100.0, |ui| {
            self.show_heading(ui, conquest);
            // In a low window the bargains need the map's room.
            if conquest.stage() != ConquestStage::Bargain || !widgets::is_window_low(ui) {
                map::show(ui, conquest, &outlook, (height * 0.17).clamp(84.0, 170.0));
            }
            if conquest.is_over() {
                if ending::show(ui, parts, conquest) {
                    self.choices = ConquestChoices::after(&parts.achievements.progress().conquests);
                    self.shown = None;
                }
                return;
            }
            army::show_pieces(ui, conquest);
            if conquest.stage() == ConquestStage::Bargain {
                bargains::show(ui, parts, conquest, &outlook);
            } else {
                self.deployment = battles::show(ui, parts, conquest, &outlook, (height - 470.0).clamp(96.0, 260.0));
            }
            army::show_powers(ui, conquest);
        });
        self.outlook = Some(outlook);
    }

    fn show_heading(&mut self, ui: &mut Ui, conquest: &Conquest) {
        widgets::trailing(ui, |ui| {
            if !conquest.is_over() && ActionButton::new(tr!(conquest_surrender)).quiet().clicked(ui) {
                self.is_surrendering = true;
            }
            widgets::leading(ui, Label::new(bold(words::conquest::heading(conquest), 19.0)).truncate());
        });
    }

    fn ask_about_surrender(&mut self, ui: &Ui, parts: &mut ConquestParts, id: ConquestId) {
        let mut is_sure = None;
        let is_dismissed = widgets::dialog(ui, tr!(conquest_surrender_title), 420.0, |ui| {
            ui.label(tr!(conquest_surrender_price));
            let stay = ActionButton::new(tr!(conquest_fight_on)).primary();
            let leave = ActionButton::new(tr!(conquest_surrender_yes)).destructive();
            is_sure = widgets::answers(ui, [(stay, false), (leave, true)]);
        });
        if is_sure == Some(true) {
            parts.achievements.note(|progress| progress.conquests.change(id, Conquest::give_up));
        }
        self.is_surrendering = is_sure.is_none() && !is_dismissed;
    }
}

impl Screen for ConquestScreen {
    type Parts<'a> = ConquestParts<'a>;

    fn title(&self) -> String {
        tr!(conquest).to_owned()
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut ConquestParts) {
        if self.freshness.renew() {
            parts.achievements.check_games();
        }
        let conquests = &parts.achievements.progress().conquests;
        let conquest = self.shown.and_then(|id| conquests.get(id)).or_else(|| conquests.unfinished()).cloned();
        let Some(conquest) = conquest else {
            self.shown = start::show(ui, parts, &mut self.choices, shipped::realm());
            return;
        };
        self.shown = Some(conquest.id);
        self.show_conquest(ui, parts, &conquest);
        if self.is_surrendering {
            self.ask_about_surrender(ui, parts, conquest.id);
        }
    }

    fn rest(&mut self) {
        self.freshness.expire();
    }

    fn game(&self) -> Option<GameId> {
        Some(GameId::Valleys)
    }

    fn has_board(&self) -> bool {
        self.deployment.is_some()
    }

    fn board(&mut self) -> Option<&mut BoardWidget> {
        self.deployment.as_ref().map(|_| &mut self.board)
    }
}
