//! The fields that a game with a friend has: names, and the relay.

use egui::Ui;

use crate::link::setup;
use crate::store::Relay;
use crate::ui::kit::fields::TextField;
use crate::ui::kit::widgets::{caption, choice, section};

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
