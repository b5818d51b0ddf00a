//! Taking up a friend's invitation, or their turn by message.

use egui::{TextEdit, Ui};

use crate::catalogue::sentences;
use crate::formats::shipped;
use crate::link::Letter;
use crate::play::{House, SavedGame};
use crate::rules::{BySide, Side};
use crate::session::OpenGame;
use crate::session::joining::{JoinStatus, Joining};
use crate::ui::board::{self, Orientation};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, announce, bold, caption};
use crate::ui::shell::{Command, Route, Screen, parts};
use crate::ui::views::{aims, friendly, game_board, near_side, scene_of, side_pick};
use crate::words::{self, Viewpoint};

parts! {
    /// The parts of the shell that this screen uses.
    JoinParts { requests, settings, home, jobs, documents, network }
}

/// In characters: far more than a message with many others quoted below it.
const LONGEST_TEXT: usize = 20_000;

pub struct JoinScreen {
    text: String,
    joining: Joining,
    /// The side that the user has picked, where the invitation leaves that to them.
    pick: Option<Side>,
}

impl JoinScreen {
    pub fn new(text: &str, parts: &JoinParts) -> JoinScreen {
        let joining = Joining::new(text, parts.jobs, parts.home);
        JoinScreen { text: text.chars().take(LONGEST_TEXT).collect(), joining, pick: None }
    }

    fn show_form(&mut self, ui: &mut Ui, parts: &mut JoinParts) {
        ui.label(bold(tr!(join_title), 22.0));
        ui.label(tr!(join_instruction));
        let field =
            TextEdit::singleline(&mut self.text).char_limit(LONGEST_TEXT).margin(space::S).desired_width(f32::INFINITY);
        if ui.add(field.hint_text(tr!(join_field))).accessible_name(tr!(join_field)).changed() {
            self.joining = Joining::new(&self.text, parts.jobs, parts.home);
        }
        let warn = |ui: &mut Ui, text: &str| announce(&widgets::remark(ui, Icon::WARNING, palette(ui).danger, text));
        match self.joining.status() {
            JoinStatus::Blank if self.text.trim().is_empty() => {
                _ = parts.requests.button(ui, ActionButton::new(tr!(command_paste)).primary(), Command::Paste, true)
            }
            JoinStatus::Blank => warn(ui, tr!(join_nothing_found)),
            JoinStatus::Invited(invitation) => {
                let notice =
                    words::friend::relay(&parts.network.limits(parts.settings), Some(invitation.host.relay.as_deref()));
                announce(&ui.label(sentences([tr!(join_is_invitation), &notice])));
            }
            JoinStatus::Calling => {
                announce(&ui.label(tr!(join_calling)));
                friendly::show_relay_state(ui, self.joining.relay_state());
                if ActionButton::new(tr!(cancel)).clicked(ui) {
                    self.joining.hang_up();
                }
            }
            JoinStatus::Seeking | JoinStatus::Offered(_) => _ = ui.weak(tr!(join_seeking)),
            JoinStatus::Refused(refusal) => warn(ui, &refusal.to_string()),
        }
        if self.joining.can_call() && widgets::main_action(ui, tr!(join_button), true) {
            parts.requests.run(Command::EndTurn);
        }
    }
}

fn show_houses(ui: &mut Ui, game: &SavedGame) {
    let Some(houses) = &game.houses else { return };
    for side in Side::ALL.into_iter().filter(|&side| houses[side] != House::none()) {
        let house = words::name_or_untitled(shipped::shown_name(&houses[side].name));
        let mut text = vec![tr!(join_house, side = side, house = house)];
        text.extend(words::leaders::boons_explained(game, game.record.start(), side));
        caption(ui, sentences(text));
    }
}

fn show_customs(ui: &mut Ui, game: &SavedGame) {
    let customs = BySide::from_fn(|side| game.record.start().custom(side));
    for side in Side::ALL {
        if let Some(custom) = customs[side] {
            let whose = tr!(join_custom, side = side, custom = words::custom_name(custom));
            caption(ui, sentences([whose.as_str(), words::custom_meaning(custom)]));
        }
    }
    if let Some(uneven) = words::houses::uneven(customs) {
        widgets::note(ui, Icon::WARNING, palette(ui).warning, &uneven);
    }
}

impl Screen for JoinScreen {
    type Parts<'a> = JoinParts<'a>;

    fn title(&self) -> String {
        tr!(join_title).to_owned()
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut JoinParts) {
        if let Some((saved, provenance)) = self.joining.update() {
            parts.requests.replace(Route::play(OpenGame::open(parts.documents, saved, provenance)));
            parts
                .requests
                .paste(Letter::find(&self.text).and_then(Result::ok).map(|letter| letter.code()).unwrap_or_default());
        }
        let JoinStatus::Offered(game) = self.joining.status() else {
            return widgets::page(ui, "join", 520.0, |ui| widgets::card(ui, |ui| self.show_form(ui, parts)));
        };
        let scene = scene_of(game);
        widgets::side_panel(ui, |ui| {
            let answer = widgets::footer(ui, "answer", |ui| {
                widgets::either(ui, ActionButton::new(tr!(table_accept)), ActionButton::new(tr!(table_decline)))
            });
            if let Some(accepts) = answer {
                parts.requests.run(if accepts { Command::EndTurn } else { Command::Back });
            }
            widgets::scrolling(ui, "terms", |ui| {
                announce(&ui.label(bold(words::friend::invitation(game), 16.0)));
                announce(&ui.label(words::place(game)));
                let clock = game.clock;
                ui.label(if game.is_by_message() {
                    tr!(join_by_message).to_owned()
                } else {
                    words::friend::clock_terms(clock)
                });
                if clock.is_some() {
                    caption(ui, words::friend::clock_rules());
                }
                if let Some(kept) = game.picker {
                    side_pick::choose(ui, game, self.pick.get_or_insert(kept));
                    friendly::show_name(ui, tr!(lineup_your_name), &mut parts.settings.friendly.name);
                    aims::show(ui, game.record.start(), &scene.look, &Viewpoint::onlooker());
                    side_pick::show_houses(ui, game);
                } else {
                    aims::show(ui, game.record.start(), &scene.look, &Viewpoint::of(game));
                    show_houses(ui, game);
                    show_customs(ui, game);
                    friendly::show_name(ui, tr!(lineup_your_name), &mut parts.settings.friendly.name);
                }
            });
        });
        board::figure(ui, game_board::room(ui), &scene, Orientation { near: near_side(game), ..Orientation::UPRIGHT });
    }

    /// The key that ends a turn joins, and then accepts.
    fn offers(&self, command: Command) -> bool {
        command == Command::EndTurn
            && (self.joining.can_call() || matches!(self.joining.status(), JoinStatus::Offered(_)))
    }

    fn run(&mut self, _: Command, parts: &mut JoinParts) {
        match self.joining.accept(&parts.settings.friendly.name, self.pick, parts.documents) {
            Some(game) => parts.requests.start_over(Route::play(game)),
            None => self.joining.call(parts.jobs, parts.network.limits(parts.settings)),
        }
    }

    fn take_code(&mut self, text: &str, parts: &mut JoinParts) -> bool {
        *self = JoinScreen::new(text, parts);
        true
    }

    fn take_pasted(&mut self, text: &str, parts: &mut JoinParts) -> bool {
        self.take_code(text, parts)
    }
}
