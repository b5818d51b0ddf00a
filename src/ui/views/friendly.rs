//! The choices for a match with a friend.

use egui::Ui;

use crate::files::contest::Clock;
use crate::files::{Friendly, Meeting, Relay, SavedGame};
use crate::link::terms;
use crate::rules::{BySide, GameId, Side};
use crate::ui::kit::fields::TextField;
use crate::ui::kit::widgets::{caption, choice, section};
use crate::words;

const CLOCKS: [Option<Clock>; 5] = [
    None,
    Some(Clock::minutes(3, 2)),
    Some(Clock::minutes(5, 5)),
    Some(Clock::minutes(10, 5)),
    Some(Clock::minutes(20, 10)),
];

pub fn show_name(ui: &mut Ui, label: &str, name: &mut String) {
    section(ui, label);
    if let Some(typed) = TextField::line(label, "Optional").show(ui, name) {
        *name = typed.chars().take(terms::LONGEST_NAME).collect();
    }
}

pub fn show_choices(ui: &mut Ui, game: GameId, friendly: &mut Friendly, you: &mut Side) {
    let meetings = [(Meeting::Live, "Live"), (Meeting::ByMessage, "Message"), (Meeting::AtOneTable, "Here")];
    choice(ui, "Meeting", &mut friendly.meeting, &meetings);
    caption(
        ui,
        match friendly.meeting {
            Meeting::Live => "Send a line of text, and play over the internet. No account is needed.",
            Meeting::ByMessage => "Send each turn as a line of text, whenever you have time.",
            Meeting::AtOneTable => "Take turns at this computer.",
        },
    );
    show_name(ui, "Your name", &mut friendly.name);
    if friendly.meeting == Meeting::AtOneTable {
        show_name(ui, "Your friend's name", &mut friendly.friend);
    }
    section(ui, "You play");
    choice(ui, "You play", you, &Side::ALL.map(|side| (side, words::seat_name(game, side))));
    if friendly.meeting != Meeting::ByMessage {
        section(ui, "Clock");
        choice(ui, "Clock", &mut friendly.clock, &CLOCKS.map(|clock| (clock, words::friend::clock(clock))));
        if friendly.clock.is_some() {
            caption(ui, words::friend::clock_terms(friendly.clock)).on_hover_text(words::friend::CLOCKS);
        }
    }
}

pub fn new_match(start: &SavedGame, friendly: &Friendly, you: Side) -> SavedGame {
    let friend = if friendly.meeting == Meeting::AtOneTable { friendly.friend.as_str() } else { "" };
    let names = BySide::from_fn(|side| if side == you { friendly.name.as_str() } else { friend });
    let game = terms::at_one_table(start, names, friendly.clock);
    match friendly.meeting {
        Meeting::Live => terms::as_host(game, you),
        Meeting::ByMessage => terms::by_message(game, you),
        Meeting::AtOneTable => game,
    }
}

pub fn show_relay(ui: &mut Ui, relay: &mut Relay) {
    section(ui, "Relay for live games");
    let own = if let Relay::Own(_) = relay { relay.clone() } else { Relay::Own(String::new()) };
    choice(ui, "Relay", relay, &[(Relay::Public, "Public"), (own, "My own"), (Relay::Off, "None")]);
    match relay {
        Relay::Public => {
            _ = caption(ui, "It brings two computers together, and carries the encrypted game if it must.")
        }
        Relay::Off => _ = caption(ui, "Both players must be on one network."),
        Relay::Own(url) => {
            if let Some(typed) = TextField::line("The relay's address", "https://relay.example").show(ui, url) {
                *url = typed;
            }
        }
    }
}
