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
    if let Some(typed) = TextField::line(label, tr!(friend_name_optional)).show(ui, name) {
        *name = typed.chars().take(setup::LONGEST_NAME).collect();
    }
}

pub fn show_relay(ui: &mut Ui, relay: &mut Relay) {
    section(ui, tr!(relay_heading));
    let own = if let Relay::Own(_) = relay { relay.clone() } else { Relay::Own(String::new()) };
    choice(
        ui,
        tr!(relay_choice),
        relay,
        &[(Relay::Public, tr!(relay_public)), (own, tr!(relay_own)), (Relay::Off, tr!(relay_off))],
    );
    match relay {
        Relay::Public => {
            caption(ui, tr!(relay_public_meaning));
        }
        Relay::Off => {
            caption(ui, tr!(relay_off_meaning));
        }
        Relay::Own(url) => {
            if let Some(typed) = TextField::line(tr!(relay_address), tr!(relay_example)).show(ui, url) {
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
            caption(ui, tr!(relay_connecting));
        }
        Some(RelayState::Connected) => {
            caption(ui, tr!(relay_connected));
        }
        Some(RelayState::Unreachable(trouble)) => {
            announce(&note(ui, Icon::WARNING, palette(ui).danger, &words::friend::relay_trouble(&trouble)));
            if let Some(error) = words::friend::relay_error(&trouble) {
                caption(ui, error);
            }
        }
    }
}
