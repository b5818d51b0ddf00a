//! The map of a conquest: a banner for each battle, from the first step on the left to the Throne on the right.

use egui::{Color32, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::outlook::ConquestOutlook;
use crate::formats::shipped;
use crate::play::conquest::{Conquest, ConquestStage, Encounter, STEPS, Troops};
use crate::ui::kit::art::Icon;
use crate::ui::kit::medals::GOLD;
use crate::ui::kit::parchment::{CHOSEN, INK, PAPER, WON};
use crate::ui::kit::theme::rgb;
use crate::ui::kit::widgets;
use crate::words;

const SHEET: Color32 = rgb(0xecdfbe);

pub fn show(ui: &mut Ui, conquest: &Conquest, outlook: &ConquestOutlook, height: f32) {
    let (sheet, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let name = tr!(conquest_map_spoken, wins = conquest.wins(), all = STEPS);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    ui.painter().rect(sheet, 12, SHEET, (1.0, INK.gamma_multiply(0.5)), StrokeKind::Inside);
    let realm = shipped::realm();
    let steps = &outlook.steps;
    let place = |step: usize, choice: usize| {
        let rise = (choice as f32 - (steps[step].len() as f32 - 1.0) / 2.0) * 0.3;
        sheet.lerp_inside(vec2((step as f32 + 1.5) / (STEPS as f32 + 1.0), 0.5 + rise))
    };
    let home = sheet.lerp_inside(vec2(0.5 / (STEPS as f32 + 1.0), 0.5));
    let is_on_map = |step: usize, choice: usize| steps.get(step).is_some_and(|offered| choice < offered.len());
    let won = conquest.path().filter(|&(step, battle)| battle.is_won && is_on_map(step, battle.choice));
    let road: Vec<Pos2> = [home].into_iter().chain(won.map(|(step, battle)| place(step, battle.choice))).collect();
    for (deployment, _) in &outlook.offered {
        let ends = [road[road.len() - 1], place(conquest.wins(), deployment.place().choice)];
        ui.painter().extend(Shape::dashed_line(&ends, Stroke::new(2.0, CHOSEN), 6.0, 4.0));
    }
    ui.painter().line(road, Stroke::new(3.0, WON));
    let size = height * 0.25;
    widgets::paint_banner(ui.painter(), banner(home, size * 1.7), realm.house(conquest.house));
    for (step, offered) in steps.iter().enumerate() {
        for (choice, encounter) in offered.iter().enumerate() {
            let size = if step == STEPS - 1 { size * 1.7 } else { size };
            show_place(ui, conquest, (step, choice), encounter, banner(place(step, choice), size));
        }
    }
    let throne = place(STEPS - 1, 0) - vec2(0.0, size * 1.3);
    let ink = if conquest.stage() == ConquestStage::Won { GOLD } else { INK };
    Icon::CROWN.paint(ui.painter(), throne, size * 0.9, ink);
}

fn banner(centre: Pos2, height: f32) -> Rect {
    Rect::from_center_size(centre, vec2(height * 0.78, height))
}

fn show_place(ui: &Ui, conquest: &Conquest, (step, choice): (usize, usize), encounter: &Encounter, rect: Rect) {
    let fought = conquest.path().filter(|&(at, battle)| at == step && battle.choice == choice).last();
    let mut painter = ui.painter().clone();
    if step < conquest.wins() && fought.is_none() {
        painter.set_opacity(0.25);
    }
    let is_throne_won = step == STEPS - 1 && conquest.stage() == ConquestStage::Won;
    let holder = if is_throne_won { conquest.house } else { encounter.enemy };
    widgets::paint_banner(&painter, rect, shipped::realm().house(holder));
    if let Some((_, battle)) = fought {
        let (icon, ground) = if battle.is_won { (Icon::CHECK, WON) } else { (Icon::CLOSE, CHOSEN) };
        let centre = rect.right_bottom() - Vec2::splat(3.0);
        painter.circle(centre, 8.0, ground, (1.0, PAPER));
        icon.paint(&painter, centre, 12.0, PAPER);
    }
    ui.interact(rect, ui.make_persistent_id(("place", step, choice)), Sense::hover()).on_hover_ui(|ui| {
        ui.label(tr!(
            conquest_place_tip,
            name = encounter.field.name(),
            house = words::conquest::house_name(encounter.enemy)
        ));
        if encounter.reward != Troops::NONE {
            ui.label(words::conquest::reward(encounter.reward));
        }
    });
}
