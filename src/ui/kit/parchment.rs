//! The colours of a map, which is the same parchment in both themes.

use egui::Color32;

use super::theme::rgb;

pub const INK: Color32 = rgb(0x4a3f2e);
pub const PAPER: Color32 = rgb(0xfbf6e8);
pub const WON: Color32 = rgb(0x2c6e52);
pub const CHOSEN: Color32 = rgb(0xb3372b);
