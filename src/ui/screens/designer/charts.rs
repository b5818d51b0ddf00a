//! The balance report's bars. Each has its figure in words too, for screen readers.

use egui::{Color32, RichText, Role, Sense, TextStyle, TextWrapMode, Ui, WidgetInfo, WidgetText, lerp, vec2};

use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::bold;
use crate::words::balance::whole_percent;

const BAR_HEIGHT: f32 = 6.0;

/// One part of a whole: its name and its percentage, over a bar that is filled so far.
pub fn bar(ui: &mut Ui, name: &str, share: f64, colour: Color32) {
    let width = ui.available_width();
    let lay_out = |text: RichText, width| {
        WidgetText::from(text).into_galley(ui, Some(TextWrapMode::Wrap), width, TextStyle::Body)
    };
    let figure = lay_out(bold(whole_percent(share), 13.0), width);
    let label = lay_out(RichText::new(name).size(13.0), width - figure.size().x - space::S);
    let height = label.size().y + 2.0 + BAR_HEIGHT;
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    let spoken = tr!(balance_bar, name = name, share = whole_percent(share));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));

    let (palette, painter) = (palette(ui), ui.painter());
    let track = rect.with_min_y(rect.bottom() - BAR_HEIGHT);
    painter.galley(rect.left_top(), label, palette.text);
    painter.galley(track.right_top() - figure.size() - vec2(0.0, 2.0), figure, palette.text);
    painter.rect_filled(track, 3, palette.control);
    painter.rect_filled(track.with_max_x(lerp(track.x_range(), share as f32)), 3, colour);
}
