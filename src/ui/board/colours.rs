//! The colours of marks. The boards are the same in both themes, so these are too.

use egui::Color32;

use super::Tone;
use crate::ui::kit::theme::rgb;

pub(super) const GUIDE: Color32 = rgb(0x17506e);
pub(super) const HARM: Color32 = rgb(0xc62a1c);
pub(super) const CAUTION: Color32 = rgb(0xa85f00);
pub(super) const GOLD: Color32 = rgb(0xffd84d);
pub(super) const CUSTOM: Color32 = rgb(0x55289c);
pub(super) const INK: Color32 = rgb(0x26231f);
/// Lies round a mark, so that it shows on any ground.
pub(super) const HALO: Color32 = rgb(0xfff8ea);

pub(super) const fn colour(tone: Tone) -> Color32 {
    match tone {
        Tone::Good => rgb(0x136c3d),
        Tone::Neutral => GUIDE,
        Tone::Bad => HARM,
        Tone::Faint => rgb(0x3f4a55),
        Tone::Drawn => rgb(0x8a2bb8),
    }
}
