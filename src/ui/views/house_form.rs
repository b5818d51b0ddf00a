//! The form on which a House is founded or changed.

use egui::{Align, Rect, TextEdit, Ui, Vec2};

use crate::play::{Colour, House, Sigil};
use crate::rules::valleys::{Boon, Custom};
use crate::session::house::{Arms, HouseChange, HouseText};
use crate::ui::kit::art::{self, Icon};
use crate::ui::kit::fields::{self, TextField};
use crate::ui::kit::sheets::sigil_id;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets;
use crate::words::{self, boon_name};

/// Each with the key on which a message chooses its name.
const TINCTURES: [(&str, Colour); 8] = [
    ("red", Colour([0xa8, 0x32, 0x2d])),
    ("orange", Colour([0xcf, 0x6a, 0x28])),
    ("gold", Colour([0xe8, 0xbd, 0x4f])),
    ("green", Colour([0x1d, 0x6b, 0x4f])),
    ("blue", Colour([0x27, 0x54, 0x8f])),
    ("purple", Colour([0x6a, 0x3d, 0x8c])),
    ("black", Colour([0x25, 0x23, 0x28])),
    ("ivory", Colour([0xf4, 0xee, 0xdc])),
];

/// Gives what the user has changed.
pub fn show(ui: &mut Ui, house: &House) -> Vec<HouseChange> {
    let mut changes = Vec::new();
    changes.extend(show_text(ui, house, HouseText::Name));
    let mut arms = Arms::of(house);
    show_arms(ui, &mut arms);
    if arms != Arms::of(house) {
        changes.push(HouseChange::Arms(arms));
    }
    changes.extend(show_text(ui, house, HouseText::Leader));
    changes.extend(show_text(ui, house, HouseText::Story));
    changes
}

/// Picks one of the customs or none, and says what the chosen one does.
pub fn choose_custom(ui: &mut Ui, name: &str, custom: &mut Option<Custom>) {
    let mut options = vec![(None, tr!(custom_none))];
    for &option in Custom::ALL.iter() {
        options.push((Some(option), words::custom_name(option)));
    }
    widgets::choice(ui, name, custom, &options);
    if let Some(custom) = *custom {
        widgets::caption(ui, words::custom_meaning(custom));
    }
}

fn show_text(ui: &mut Ui, house: &House, part: HouseText) -> Option<HouseChange> {
    let (name, hint) = match part {
        HouseText::Name => (tr!(house_screen_name), tr!(house_screen_name_hint)),
        HouseText::Leader => (tr!(house_form_leader), tr!(house_form_leader_hint)),
        HouseText::Story => (tr!(house_form_story), tr!(house_form_story_hint)),
    };
    widgets::section(ui, name);
    let field = match part {
        HouseText::Name | HouseText::Leader => TextField::line(name, hint),
        HouseText::Story => TextField::paragraphs(name, hint, 2),
    };
    let text = field.of("house").show(ui, part.of(house))?;
    Some(HouseChange::Text(part, text))
}

fn show_arms(ui: &mut Ui, house: &mut Arms) {
    widgets::section(ui, tr!(house_screen_emblem));
    swatches(
        ui,
        Sigil::ALL,
        &mut house.sigil,
        |sigil| tr!(house_screen_emblem_named, emblem = sigil_id(sigil)),
        |ui, rect, sigil| {
            Icon::from(sigil).paint(ui.painter(), rect.center(), rect.width(), palette(ui).text);
        },
    );
    for (part, colour) in ["banner", "emblem"].into_iter().zip(&mut house.colours) {
        ui.horizontal(|ui| {
            widgets::section(ui, &tr!(house_screen_colour, part = part));
            ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| show_code(ui, part, colour));
        });
        let key = |colour| TINCTURES.iter().find(|tincture| tincture.1 == colour).map_or("", |tincture| tincture.0);
        swatches(
            ui,
            TINCTURES.map(|it| it.1),
            colour,
            |it| tr!(house_screen_colour_named, part = part, colour = key(it)),
            |ui, rect, it| {
                ui.painter().circle(rect.center(), rect.width() / 2.0, art::colour(it), (1.0, palette(ui).quiet_text));
            },
        );
    }
    if house.colours[0] == house.colours[1] {
        widgets::remark(ui, Icon::WARNING, palette(ui).warning, tr!(house_screen_same_colours));
    }

    widgets::section(ui, tr!(house_screen_boons));
    widgets::caption(ui, tr!(house_screen_boons_help));
    for boon in Boon::ALL {
        let mut is_given = house.boons.contains(boon);
        ui.checkbox(&mut is_given, boon_name(boon));
        house.boons = if is_given { house.boons.with(boon) } else { house.boons.without(boon) };
        ui.add_space(-space::XS);
        widgets::caption(ui, words::boon_meaning(boon));
    }
    if house.boons.iter().count() > 1 {
        widgets::remark(ui, Icon::HINT, palette(ui).text, tr!(house_screen_many_boons));
    }

    widgets::section(ui, tr!(house_form_custom));
    widgets::caption(ui, tr!(house_form_custom_help));
    choose_custom(ui, tr!(house_form_custom), &mut house.custom);
}

/// Any colour, typed as `#rrggbb`. Half a code is kept only while the field has the focus.
fn show_code(ui: &mut Ui, part: &str, colour: &mut Colour) {
    let id = egui::Id::unique(("colour code", part));
    let typed = ui.data(|data| data.get_temp(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut code: String = typed.unwrap_or_else(|| colour.to_string());
    let field = ui.add(TextEdit::singleline(&mut code).id(id).char_limit(7).desired_width(88.0));
    fields::forget_undo_unless_focused(&field);
    if field.accessible_name(tr!(house_screen_colour_code, part = part)).changed() {
        *colour = code.parse().unwrap_or(*colour);
    }
    ui.data_mut(|data| data.insert_temp(id, code));
}

fn swatches<T: Copy + PartialEq>(
    ui: &mut Ui,
    options: [T; 8],
    value: &mut T,
    name: impl Fn(T) -> String,
    paint: impl Fn(&Ui, Rect, T),
) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let size = widgets::share(ui, options.len());
        for option in options {
            let tile = widgets::tile(ui, Vec2::splat(size), &name(option), Some(option == *value));
            paint(ui, tile.rect.shrink(size * 0.16), option);
            if tile.on_hover_text(name(option)).clicked() {
                *value = option;
            }
        }
    });
}
