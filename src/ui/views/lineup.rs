//! The one form that chooses who plays a new game: the opponent, the user's side and the clock.

use egui::{Color32, Ui, Vec2};

use super::friendly;
use crate::engine::Level;
use crate::play::Clock;
use crate::rules::{BySide, GameId, Side};
use crate::session::new_game::{Lineup, Opponent, SideChoice};
use crate::store::{Friendly, Meeting};
use crate::ui::kit::art::{self, Picture};
use crate::ui::kit::widgets::{caption, choice, section};
use crate::words;

const CLOCKS: [Option<Clock>; 5] = [
    None,
    Some(Clock::minutes(3, 2)),
    Some(Clock::minutes(5, 5)),
    Some(Clock::minutes(10, 5)),
    Some(Clock::minutes(20, 10)),
];

pub fn show(ui: &mut Ui, game: GameId, lineup: &mut Lineup, friendly: &mut Friendly) {
    let role = if game.is_cooperative() { "Partner" } else { "Opponent" };
    let friend =
        if lineup.opponent == Opponent::Computer { Opponent::Friend(friendly.meeting) } else { lineup.opponent };
    section(ui, role);
    choice(ui, role, &mut lineup.opponent, &[(Opponent::Computer, "Computer"), (friend, "Friend")]);
    match &mut lineup.opponent {
        Opponent::Computer => show_levels(ui, game, lineup),
        Opponent::Friend(meeting) => show_meeting(ui, meeting, friendly),
    }
    show_side(ui, game, lineup);
    match lineup.opponent {
        Opponent::Computer => show_clock(ui, &mut lineup.clock),
        Opponent::Friend(Meeting::ByMessage) => {}
        Opponent::Friend(Meeting::Live | Meeting::AtOneTable) => show_clock(ui, &mut friendly.clock),
    }
}

fn show_levels(ui: &mut Ui, game: GameId, lineup: &mut Lineup) {
    if lineup.side == SideChoice::Watch {
        for side in Side::ALL {
            let name = format!("{}'s level", words::seat_name(game, side));
            section(ui, &name);
            show_level(ui, &name, &mut lineup.levels[side]);
        }
    } else {
        let mut level = lineup.levels[Side::Black];
        show_level(ui, "Level", &mut level);
        lineup.levels = BySide::new(level, level);
    }
}

fn show_level(ui: &mut Ui, name: &str, level: &mut Level) {
    choice(ui, name, level, &Level::ALL.map(|level| (level, level.to_string())));
    let strengths =
        ["a beginner", "casual", "improving", "steady", "skilled", "strong", "an expert", "the engine's best"];
    ui.horizontal(|ui| {
        let (_, face) = ui.allocate_space(Vec2::splat(30.0));
        art::paint(ui.painter(), Picture::Face(*level), face.center(), 30.0, Color32::WHITE);
        caption(ui, format!("{}: {}.", words::agenda::opponent(*level), strengths[level.index()]));
    });
}

fn show_meeting(ui: &mut Ui, meeting: &mut Meeting, friendly: &mut Friendly) {
    let meetings = [(Meeting::AtOneTable, "Beside me"), (Meeting::Live, "Online"), (Meeting::ByMessage, "By message")];
    section(ui, "Your friend plays");
    if choice(ui, "Your friend plays", meeting, &meetings) {
        friendly.meeting = *meeting;
    }
    let explanation = match meeting {
        Meeting::AtOneTable => "You take turns at this computer.",
        Meeting::Live => "You send an invitation, and play over the internet. No account is needed.",
        Meeting::ByMessage => "You send each turn as a line of text, whenever you have time.",
    };
    caption(ui, explanation);
    friendly::show_name(ui, "Your name", &mut friendly.name);
    if *meeting == Meeting::AtOneTable {
        friendly::show_name(ui, "Your friend's name", &mut friendly.friend);
    }
}

fn show_side(ui: &mut Ui, game: GameId, lineup: &mut Lineup) {
    let names = if game.is_cooperative() { ["First", "Second"] } else { ["White", "Black"] };
    let mut sides = vec![
        (SideChoice::Side(Side::White), names[0]),
        (SideChoice::Side(Side::Black), names[1]),
        (SideChoice::Random, "Random"),
    ];
    if lineup.opponent == Opponent::Computer {
        sides.push((SideChoice::Watch, "Watch"));
    } else if lineup.side == SideChoice::Watch {
        lineup.side = SideChoice::Random;
    }
    section(ui, "You play");
    choice(ui, "You play", &mut lineup.side, &sides);
}

pub fn show_clock(ui: &mut Ui, clock: &mut Option<Clock>) {
    section(ui, "Clock");
    choice(ui, "Clock", clock, &CLOCKS.map(|clock| (clock, words::friend::clock(clock))));
    if clock.is_some() {
        caption(ui, words::friend::clock_terms(*clock)).on_hover_text(words::friend::CLOCKS);
    }
}
