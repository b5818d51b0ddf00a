//! The fields that a game with a friend has: names, and the relay.

use egui::Ui;

use crate::link::{RelayState, setup};
use crate::store::Relay;
use crate::ui::kit::art::Icon;
use crate::ui::kit::fields::TextField;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{announce, caption, choice, note, section};
use crate::words;

pub fn show_name(ui: &mut Ui, label: &str, name: &mut String) {
    section(ui, label);
    if let Some(typed) = TextField::line(label, "Optional").show(ui, name) {
        *name = typed.chars().take(setup::LONGEST_NAME).collect();
    }
}

pub fn show_relay(ui: &mut Ui, relay: &mut Relay) {
    section(ui, "Relay for live games");
    let own = if let Relay::Own(_) = relay { relay.clone() } else { Relay::Own(String::new()) };
    choice(ui, "Relay", relay, &[(Relay::Public, "Public"), (own, "My own"), (Relay::Off, "None")]);
    match relay {
        Relay::Public => {
            caption(ui, "It brings two computers together, and carries the encrypted game if it must.");
        }
        Relay::Off => {
            caption(ui, "Both players must be on one network.");
        }
        Relay::Own(url) => {
            if let Some(typed) = TextField::line("The relay's address", "https://relay.example").show(ui, url) {
                *url = typed;
            }
        }
    }
}

/// Shows how the relay stands, while a friend is being looked for.
pub fn show_relay_state(ui: &mut Ui, state: Option<RelayState>) {
    match state {
        None | Some(RelayState::Unused) => {}
        Some(RelayState::Connecting) => {
            caption(ui, words::friend::RELAY_CONNECTING);
        }
        Some(RelayState::Connected) => {
            caption(ui, words::friend::RELAY_CONNECTED);
        }
        Some(RelayState::Unreachable(trouble)) => {
            announce(&note(ui, Icon::WARNING, palette(ui).danger, &words::friend::relay_trouble(&trouble)));
            if let Some(error) = words::friend::relay_error(&trouble) {
                caption(ui, error);
            }
        }
    }
}
