//! The one form that chooses who plays a new game: the opponent, the user's side and the clock.

use egui::{Color32, Ui, vec2};

use super::friendly;
use crate::catalogue::side_name;
use crate::engine::Level;
use crate::play::Clock;
use crate::rules::{BySide, GameId, Side};
use crate::session::new_game::{Lineup, Opponent, SideChoice};
use crate::store::{Friendly, Meeting};
use crate::ui::kit::art::{self, Picture};
use crate::ui::kit::widgets::{self, caption, choice, section};
use crate::words;

const CLOCKS: [Option<Clock>; 5] = [
    None,
    Some(Clock::minutes(3, 2)),
    Some(Clock::minutes(5, 5)),
    Some(Clock::minutes(10, 5)),
    Some(Clock::minutes(20, 10)),
];

pub fn show(ui: &mut Ui, game: GameId, lineup: &mut Lineup, friendly: &mut Friendly) {
    let role = if game.is_cooperative() { tr!(lineup_partner) } else { tr!(lineup_opponent) };
    let friend =
        if lineup.opponent == Opponent::Computer { Opponent::Friend(friendly.meeting) } else { lineup.opponent };
    section(ui, role);
    choice(ui, role, &mut lineup.opponent, &[(Opponent::Computer, tr!(lineup_computer)), (friend, tr!(lineup_friend))]);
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
            let name = tr!(lineup_strength_for, player = words::seat_name(game, side));
            section(ui, &name);
            show_level(ui, game, &name, &mut lineup.levels[side]);
        }
    } else {
        let mut level = lineup.levels[Side::Black];
        show_level(ui, game, tr!(lineup_strength), &mut level);
        lineup.levels = BySide::new(level, level);
    }
}

/// The computer's players in a row, from the weakest to the strongest.
pub fn show_level(ui: &mut Ui, game: GameId, name: &str, chosen: &mut Level) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        let width = widgets::share(ui, Level::ALL.len());
        for level in Level::ALL {
            let option = tr!(lineup_strength_option, choice = name, opponent = level);
            let tile = widgets::tile(ui, vec2(width, width + 4.0), &option, Some(level == *chosen));
            art::paint(ui.painter(), Picture::Face(level), tile.rect.center(), width - 5.0, Color32::WHITE);
            if tile.on_hover_text(words::opponents::card(game, level)).clicked() {
                *chosen = level;
            }
        }
    });
    // A low window needs the room for the Houses, and leaves the style to the tooltip.
    let is_low = widgets::is_window_low(ui);
    ui.label(if is_low { words::opponents::strength(*chosen) } else { words::opponents::card(game, *chosen) });
}

fn show_meeting(ui: &mut Ui, meeting: &mut Meeting, friendly: &mut Friendly) {
    let meetings = [
        (Meeting::AtOneTable, tr!(lineup_beside_me)),
        (Meeting::Live, tr!(lineup_online)),
        (Meeting::ByMessage, tr!(lineup_by_message)),
    ];
    section(ui, tr!(lineup_friend_plays));
    if choice(ui, tr!(lineup_friend_plays), meeting, &meetings) {
        friendly.meeting = *meeting;
    }
    let explanation = match meeting {
        Meeting::AtOneTable => tr!(lineup_beside_me_about),
        Meeting::Live => tr!(lineup_online_about),
        Meeting::ByMessage => tr!(lineup_by_message_about),
    };
    caption(ui, explanation);
    friendly::show_name(ui, tr!(lineup_your_name), &mut friendly.name);
    if *meeting == Meeting::AtOneTable {
        friendly::show_name(ui, tr!(lineup_friends_name), &mut friendly.friend);
    }
}

fn show_side(ui: &mut Ui, game: GameId, lineup: &mut Lineup) {
    let names = if game.is_cooperative() { [tr!(lineup_first), tr!(lineup_second)] } else { Side::ALL.map(side_name) };
    let mut sides = vec![
        (SideChoice::Side(Side::White), names[0]),
        (SideChoice::Side(Side::Black), names[1]),
        (SideChoice::Random, tr!(lineup_random)),
    ];
    if lineup.opponent == Opponent::Computer {
        sides.push((SideChoice::Watch, tr!(lineup_watch)));
    } else if game.has_battlefields() {
        sides.push((SideChoice::FriendPicks, tr!(lineup_friend_picks)));
    }
    if !sides.iter().any(|&(side, _)| side == lineup.side) {
        lineup.side = SideChoice::Random;
    }
    section(ui, tr!(lineup_you_play));
    choice(ui, tr!(lineup_you_play), &mut lineup.side, &sides);
    match lineup.side {
        SideChoice::Watch => _ = caption(ui, tr!(lineup_watch_about)),
        SideChoice::FriendPicks => _ = caption(ui, tr!(lineup_friend_picks_about)),
        SideChoice::Side(_) | SideChoice::Random => {}
    }
}

pub fn show_clock(ui: &mut Ui, clock: &mut Option<Clock>) {
    section(ui, tr!(lineup_clock));
    choice(ui, tr!(lineup_clock), clock, &CLOCKS.map(|clock| (clock, words::friend::clock(clock))));
    if clock.is_some() {
        caption(ui, words::friend::clock_terms(*clock)).on_hover_text(words::friend::clock_rules());
    }
}
