//! The forms of Valleys.

use egui::{DragValue, TextWrapMode, Ui};

use super::{Forms, Start, choose_side};
use crate::formats::{WrittenSide, shipped};
use crate::play::{Battlefield, HouseRules, SavedGame};
use crate::rules::valleys::{Boon, Boons, QUIET_LIMIT};
use crate::rules::{Fields, Setup, Side};
use crate::session::new_game;
use crate::store::{Choices, KnownAs, Library, Progress};
use crate::ui::kit::{fields, widgets};
use crate::ui::views::library_items::LibraryItem;
use crate::ui::views::{aims_form, battlefields, house_form, houses};
use crate::words;

pub struct ValleysForms;

impl Forms for ValleysForms {
    fn start(&self, choices: &Choices, library: &Library) -> SavedGame {
        new_game::chosen_battle(choices, library)
    }

    fn gallery(&self, now: &Choices, library: &Library) -> Vec<Start> {
        let chosen = self.start(now, library);
        let start = |field: &Battlefield| Start {
            name: words::name(shipped::shown_name(&field.name)),
            description: words::excerpt(shipped::shown_description(field), 240),
            note: Some(shipped::usual_turns(field).map_or_else(|| words::dimensions(field), words::usual_length)),
            scene: battlefields::scene(field),
            choices: new_game::choose_battlefield(field, now),
            is_chosen: chosen.battlefield.as_ref() == Some(field),
        };
        let mut fields: Vec<&Battlefield> = library.battlefields().iter().filter(|it| it.can_be_played()).collect();
        // The newcomer's battlefield goes first, so that the traditional one stands beside it.
        let for_newcomers = shipped::battlefield_for_newcomers();
        fields.sort_by_key(|&field| *field != for_newcomers);
        fields.into_iter().map(start).collect()
    }

    fn other_start(&self, now: &Choices, library: &Library) -> (&'static str, Choices) {
        let traditional = Choices::default();
        let chosen = self.start(now, library);
        if chosen.battlefield == self.start(&traditional, library).battlefield && !chosen.has_customs() {
            (tr!(home_other_short_battle), Choices::for_newcomer())
        } else {
            (tr!(home_other_traditional), traditional)
        }
    }

    fn show_choices(
        &self,
        ui: &mut Ui,
        choices: &mut Choices,
        library: &Library,
        _progress: &Progress,
        start: &SavedGame,
    ) {
        let (Some(houses), Some(first)) = (&start.houses, start.record.start().mover().side()) else { return };
        for side in Side::ALL {
            let mut house = houses[side].clone();
            houses::choose_house(ui, side, &mut house, library.houses(), rules_of(choices, start));
            if house != houses[side] {
                choices.houses =
                    Some(Side::ALL.map(|own| KnownAs::of(if own == side { &house } else { &houses[own] })));
            }
        }
        let mut wanted = first;
        choose_side(ui, tr!(setup_who_starts), &mut wanted);
        if wanted != first {
            choices.first = Some(WrittenSide(wanted));
        }
    }

    fn show_rules(&self, ui: &mut Ui, choices: &mut Choices, start: &SavedGame) {
        let (Some(battlefield), Some(houses)) = (&start.battlefield, &start.houses) else { return };
        let rules = rules_of(choices, start);
        // The warning is above the switch, so that the switch stays still when it is clicked.
        houses::show_warning(ui, battlefield, houses, rules);
        let mut wanted = rules;
        houses::choose_rules(ui, &mut wanted);
        if wanted != rules {
            new_game::choose_rules(wanted, houses, choices);
        }
    }

    fn show_missing(&self, ui: &mut Ui, library: &Library) {
        battlefields::show_unreadable(ui, library);
    }

    fn edit_fields(&self, ui: &mut Ui, setup: &mut Setup) {
        let Fields::Valleys(fields) = &mut setup.fields else { return };
        choose_side(ui, tr!(fields_whose_turn), &mut fields.to_move);
        for side in Side::ALL {
            edit_boons(ui, side, &mut fields.boons[side]);
        }
        aims_form::edit(ui, &mut setup.diagram, fields.to_move);
        for side in Side::ALL {
            let name = tr!(fields_custom, side = side);
            widgets::section(ui, &name);
            house_form::choose_custom(ui, &name, &mut fields.customs[side]);
        }
        fields::parsed_field(
            ui,
            tr!(fields_last_move),
            tr!(fields_last_move_hint),
            &mut fields.last_move,
            crate::catalogue::notation_error,
        );
        show_quiet_moves(ui, &mut fields.quiet_turns);
    }
}

fn edit_boons(ui: &mut Ui, side: Side, boons: &mut Boons) {
    widgets::section(ui, &tr!(fields_boons, side = side));
    let mut kept = Vec::new();
    ui.horizontal_wrapped(|ui| {
        // A name goes to the next row whole.
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        for boon in Boon::ALL {
            let mut has = boons.contains(boon);
            let name = words::boon_name(boon);
            let checkbox = ui.checkbox(&mut has, &name).on_hover_text(words::boon_meaning(boon));
            checkbox.accessible_name(tr!(fields_boon_name, side = side, boon = name));
            if has {
                kept.push(boon);
            }
        }
    });
    *boons = kept.into_iter().collect();
}

/// The rules that were chosen, or else the battlefield's own.
fn rules_of(choices: &Choices, start: &SavedGame) -> HouseRules {
    let own = start.battlefield.as_ref().map(|battlefield| battlefield.rules);
    choices.house_rules.or(own).unwrap_or_default()
}

/// Edits in moves the count of turns that leads to a draw.
fn show_quiet_moves(ui: &mut Ui, quiet_turns: &mut u32) {
    let mut moves = *quiet_turns / 2;
    let label = ui.label(tr!(fields_quiet_moves));
    if ui.add(DragValue::new(&mut moves).range(0..=u32::from(QUIET_LIMIT) / 2)).labelled_by(label.id).changed() {
        *quiet_turns = 2 * moves;
    }
}
