//! The sizes of things on the home screen, which grow with the window.

use egui::{Vec2, lerp, remap_clamp};

pub struct HomeSizes {
    /// The space between cards, and inside their edges.
    pub gap: f32,
    /// The size of the app's name.
    pub heading: f32,
    /// The size of a game's name.
    pub title: f32,
    pub text: f32,
    pub small_text: f32,
    /// The height of a Play button.
    pub button: f32,
    /// The side of a signpost's picture.
    pub thumbnail: f32,
    /// How many signposts fit in a row.
    pub across: usize,
}

impl HomeSizes {
    pub fn for_room(room: Vec2) -> HomeSizes {
        let by_width = remap_clamp(room.x, 800.0..=1920.0, 0.0..=1.0);
        let by_height = remap_clamp(room.y, 560.0..=1040.0, 0.0..=1.0);
        let between = |least: f32, most: f32| lerp(least..=most, by_width.min(by_height)).round();
        HomeSizes {
            gap: between(10.0, 22.0),
            heading: between(21.0, 34.0),
            title: between(18.0, 27.0),
            text: between(13.4, 18.0),
            small_text: between(12.0, 15.0),
            button: between(34.0, 52.0),
            thumbnail: between(52.0, 84.0),
            across: if room.x < 1100.0 { 2 } else { 3 },
        }
    }
}
