//! The typeface, the spacing scale, the set in use and the colours, named by purpose.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Id, Margin, Shadow, Stroke, Style,
    TextStyle, Theme, Ui, vec2,
};

use crate::store::PieceSet;

/// The one spacing scale.
pub mod space {
    pub const XS: f32 = 4.0;
    pub const S: f32 = 8.0;
    pub const M: f32 = 12.0;
    pub const L: f32 = 16.0;
    pub const XL: f32 = 24.0;
}

pub const RADIUS: f32 = 7.0;
/// The height of a button.
pub const CONTROL: f32 = 32.0;

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub struct Palette {
    pub page: Color32,
    /// Cards and panels.
    pub surface: Color32,
    pub control: Color32,
    pub control_hovered: Color32,
    pub border: Color32,
    pub text: Color32,
    pub quiet_text: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    /// Behind what is chosen.
    pub accent_wash: Color32,
    pub warning: Color32,
    pub danger: Color32,
}

const LIGHT: Palette = Palette {
    page: rgb(0xefebe2),
    surface: rgb(0xfdfbf6),
    control: rgb(0xe5decd),
    control_hovered: rgb(0xd8cfba),
    border: rgb(0xddd5c5),
    text: rgb(0x29251f),
    quiet_text: rgb(0x6b6356),
    accent: rgb(0x2c6e52),
    on_accent: rgb(0xffffff),
    accent_wash: rgb(0xd9e9dd),
    warning: rgb(0x9a5f00),
    danger: rgb(0xb3372b),
};

const DARK: Palette = Palette {
    page: rgb(0x181715),
    surface: rgb(0x24221f),
    control: rgb(0x35322d),
    control_hovered: rgb(0x45413a),
    border: rgb(0x3a3731),
    text: rgb(0xebe6dc),
    quiet_text: rgb(0xa59d8f),
    accent: rgb(0x6cbf95),
    on_accent: rgb(0x10231a),
    accent_wash: rgb(0x294236),
    warning: rgb(0xe6b04f),
    danger: rgb(0xf08576),
};

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

/// From now on, this context paints boards and pieces in `set`.
pub fn use_set(ctx: &Context, set: PieceSet) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, set));
}

pub fn set_in_use(ctx: &Context) -> PieceSet {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// The typeface's regular weight, and its strong one.
pub static FACES: [&[u8]; 2] = [
    include_bytes!("../../../assets/fonts/Inter-Regular.otf"),
    include_bytes!("../../../assets/fonts/Inter-SemiBold.otf"),
];

/// The same for Japanese. They have only the characters that `assets/fonts/subset` has chosen.
pub static JAPANESE_FACES: [&[u8]; 2] = [
    include_bytes!("../../../assets/fonts/NotoSansJP-Regular.otf"),
    include_bytes!("../../../assets/fonts/NotoSansJP-Bold.otf"),
];

const STRONG: &str = "strong";

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(STRONG.into()))
}

/// Takes effect from the next frame.
pub fn install(ctx: &Context) {
    // egui's own fonts stay behind ours, for the characters that ours lacks.
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (weight, family) in [FontFamily::Proportional, FontFamily::Name(STRONG.into())].into_iter().enumerate() {
        let mut names = Vec::new();
        for (typeface, faces) in [("Inter", &FACES), ("Noto Sans JP", &JAPANESE_FACES)] {
            let name = format!("{typeface} {weight}");
            fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(faces[weight])));
            names.push(name);
        }
        fonts.families.insert(family, [names, fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(Theme::Light, |style| dress(style, &LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &DARK));
    // Zoom is a setting, and has its own commands.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

/// Whether [`install`] has taken effect.
pub fn is_ready(ctx: &Context) -> bool {
    ctx.fonts(|fonts| fonts.families().contains(&strong(1.0).family))
}

fn dress(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Small, regular(12.0)),
        (TextStyle::Body, regular(14.0)),
        (TextStyle::Button, regular(14.0)),
        (TextStyle::Heading, strong(22.0)),
    ]);
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(space::S, space::S);
    spacing.button_padding = vec2(space::M, 6.0);
    spacing.interact_size.y = 24.0;
    spacing.extra_text_line_spacing = 2.0;
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = space::S;
    spacing.menu_margin = Margin::same(6);
    spacing.combo_height = 320.0;
    spacing.tooltip_width = 320.0;
    spacing.scroll.dormant_handle_opacity = 0.35;
    spacing.scroll.floating_width = 4.0;
    spacing.scroll.floating_allocated_width = 10.0;

    let visuals = &mut style.visuals;
    let border = Stroke::new(1.0, palette.border);
    let shadow = Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(60) };
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.surface;
    visuals.window_stroke = border;
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(8);
    (visuals.window_shadow, visuals.popup_shadow) = (shadow, shadow);
    visuals.faint_bg_color = palette.page;
    visuals.extreme_bg_color = palette.page;
    visuals.weak_text_color = Some(palette.quiet_text);
    visuals.hyperlink_color = palette.accent;
    visuals.warn_fg_color = palette.warning;
    visuals.error_fg_color = palette.danger;
    visuals.selection.bg_fill = palette.accent_wash;
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    visuals.text_cursor.stroke.color = palette.accent;
    // A blinking cursor would keep an idle window painting.
    visuals.text_cursor.blink = false;
    visuals.slider_trailing_fill = true;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    let widgets = &mut visuals.widgets;
    for (state, fill, outline) in [
        (&mut widgets.noninteractive, palette.surface, border),
        (&mut widgets.inactive, palette.control, border),
        (&mut widgets.hovered, palette.control_hovered, border),
        (&mut widgets.open, palette.control_hovered, border),
        // Also the look of the keyboard's focus.
        (&mut widgets.active, palette.control_hovered, Stroke::new(1.0, palette.text)),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.bg_stroke) = (fill, fill, outline);
        state.fg_stroke = Stroke::new(1.5, palette.text);
        state.corner_radius = RADIUS.into();
        state.expansion = 0.0;
    }
}
