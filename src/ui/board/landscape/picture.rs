//! Draws a whole map: first what lies flat, then what stands, from the back to the front.

use egui::{ColorImage, Vec2};

use super::canvas::LandCanvas;
use super::map::LandMap;
use super::{crags, hills, meadow, water, woods};

/// `cell` is a square's side in pixels. Open grass is left clear, for the chequer to show through.
pub fn draw(map: &LandMap, cell: u32) -> ColorImage {
    let map = &map.bridged();
    let mut canvas = LandCanvas::new(map, cell);
    if canvas.shows_detail() {
        meadow::draw(&mut canvas, map);
    }
    woods::draw_floor(&mut canvas, map);
    crags::draw_scree(&mut canvas, map);
    water::draw(&mut canvas, map);
    hills::draw_upland(&mut canvas, map);

    // Each of these keeps to its own squares, so only its own kind can stand in front of it.
    for knoll in back_to_front(hills::knolls(map), |knoll| knoll.foot) {
        knoll.draw(&mut canvas);
    }
    for peak in back_to_front(crags::peaks(map), |peak| peak.foot) {
        peak.draw(&mut canvas);
    }
    for tree in back_to_front(woods::trees(map), |tree| tree.foot) {
        tree.draw(&mut canvas);
    }
    canvas.finish()
}

fn back_to_front<T>(mut things: Vec<T>, foot: impl Fn(&T) -> Vec2) -> Vec<T> {
    things.sort_by(|one, other| foot(one).y.total_cmp(&foot(other).y));
    things
}
