//! Taking up a friend's invitation, or their turn by message.

use egui::{TextEdit, Ui};

use crate::link::Letter;
use crate::rules::Side;
use crate::session::OpenGame;
use crate::session::joining::{JoinStatus, Joining};
use crate::ui::board::{self, Orientation};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, announce, bold, caption};
use crate::ui::shell::{Command, Route, Screen, parts};
use crate::ui::views::{aims, friendly, game_board, near_side, scene_of};
use crate::words;

parts! {
    /// The parts of the shell that this screen uses.
    JoinParts { requests, settings, home, jobs, documents, network }
}

/// In characters: far more than a message with many others quoted below it.
const LONGEST_TEXT: usize = 20_000;

pub struct JoinScreen {
    text: String,
    joining: Joining,
}

impl JoinScreen {
    pub fn new(text: &str, parts: &JoinParts) -> JoinScreen {
        let joining = Joining::new(text, parts.jobs, parts.home);
        JoinScreen { text: text.chars().take(LONGEST_TEXT).collect(), joining }
    }

    fn show_form(&mut self, ui: &mut Ui, parts: &mut JoinParts) {
        ui.label(bold("Join a friend", 22.0));
        ui.label("Paste the invitation or the turn that your friend has sent.");
        let field =
            TextEdit::singleline(&mut self.text).char_limit(LONGEST_TEXT).margin(space::S).desired_width(f32::INFINITY);
        if ui.add(field.hint_text("kavjoin1… or kavturn1…")).accessible_name("Your friend's message").changed() {
            self.joining = Joining::new(&self.text, parts.jobs, parts.home);
        }
        let warn = |ui: &mut Ui, text: &str| announce(&widgets::remark(ui, Icon::WARNING, palette(ui).danger, text));
        match self.joining.status() {
            JoinStatus::Blank if self.text.trim().is_empty() => {
                _ = parts.requests.button(ui, ActionButton::new("Paste").primary(), Command::Paste, true)
            }
            JoinStatus::Blank => warn(ui, "This holds neither an invitation nor a turn."),
            JoinStatus::Invited(invitation) => {
                let notice =
                    words::friend::relay(&parts.network.limits(parts.settings), Some(invitation.host.relay.as_deref()));
                announce(
                    &ui.label(format!("This is an invitation. You will see its game before you accept it. {notice}")),
                );
            }
            JoinStatus::Calling => {
                announce(
                    &ui.label("Calling your friend. Their app must be open on the game that they invited you to."),
                );
                friendly::show_relay_state(ui, self.joining.relay_state());
                if ActionButton::new("Cancel").clicked(ui) {
                    self.joining.hang_up();
                }
            }
            JoinStatus::Seeking | JoinStatus::Offered(_) => _ = ui.weak("Looking for its game…"),
            JoinStatus::Refused(refusal) => warn(ui, &words::sentence(refusal)),
        }
        if self.joining.can_call() && widgets::main_action(ui, "Join", true) {
            parts.requests.run(Command::EndTurn);
        }
    }
}

impl Screen for JoinScreen {
    type Parts<'a> = JoinParts<'a>;

    fn title(&self) -> String {
        "Join a friend".to_owned()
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
                widgets::either(ui, ActionButton::new("Accept"), ActionButton::new("Decline"))
            });
            if let Some(accepts) = answer {
                parts.requests.run(if accepts { Command::EndTurn } else { Command::Back });
            }
            widgets::scrolling(ui, "terms", |ui| {
                announce(&ui.label(bold(words::friend::invitation(game), 16.0)));
                let clock = game.clock;
                ui.label(if game.is_by_message() {
                    "By message.".to_owned()
                } else {
                    words::friend::clock_terms(clock)
                });
                if clock.is_some() {
                    caption(ui, words::friend::CLOCKS);
                }
                for (side, house) in game.houses.iter().flat_map(|houses| Side::ALL.map(|it| (it, &houses[it]))) {
                    caption(
                        ui,
                        format!(
                            "{side}: {}. {}",
                            words::name_or_untitled(&house.name),
                            words::sentence(words::boons(house.boons))
                        ),
                    );
                }
                aims::show(ui, game.record.start(), &scene.look);
                friendly::show_name(ui, "Your name", &mut parts.settings.friendly.name);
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
        match self.joining.accept(&parts.settings.friendly.name, parts.documents) {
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
