//! Crowns and stars, earned or still to earn.

use egui::{Color32, Painter, Pos2, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::art::Icon;
use super::theme::{palette, rgb};

pub const GOLD: Color32 = rgb(0xdc9f14);
pub const MOST: u8 = 3;

/// A row of three, round `centre`.
pub fn paint(painter: &Painter, icon: Icon, earned: u8, centre: Pos2, size: f32, lacking: Color32) {
    for index in 0..MOST {
        let place = centre + vec2((f32::from(index) - 1.0) * size * 1.05, 0.0);
        icon.paint(painter, place, size, if index < earned { GOLD } else { lacking });
    }
}

/// One medal, beside what earns it.
pub fn condition(ui: &mut Ui, icon: Icon, is_earned: bool, text: &str) {
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
        icon.paint(ui.painter(), rect.center(), 17.0, if is_earned { GOLD } else { palette(ui).control_hovered });
        let name = tr!(medal_name, condition = text, is_earned = is_earned);
        ui.add(egui::Label::new(text).wrap()).widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
    });
}
