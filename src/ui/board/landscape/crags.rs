//! What lies outside the field: scree, and peaks that rise higher the deeper they stand in a range.

use egui::{Color32, Vec2, vec2};

use super::canvas::LandCanvas;
use super::map::{Ground, LandMap, Noise};
use super::region::LandRegion;
use crate::ui::kit::theme::rgb;

const SCREE: Color32 = rgb(0x606a60);
const SNOW_LINE: f32 = 0.8;

pub struct Peak {
    pub foot: Vec2,
    half_width: f32,
    height: f32,
    noise: Noise,
}

pub fn draw_scree(canvas: &mut LandCanvas, map: &LandMap) {
    let rock = LandRegion::of(map, |ground| matches!(ground, Ground::Crag | Ground::Ledge));
    let edge = canvas.edge();
    canvas.wash(&rock.patches(), |place, wash| {
        let depth = rock.at(place);
        wash.lay(rgb(0x4c6238), edge(depth, 0.24) * 0.3);
        wash.lay(rgb(0x828a78), edge(depth, 0.38));
        wash.lay(SCREE, edge(depth, 0.52));
    });
}

pub fn peaks(map: &LandMap) -> Vec<Peak> {
    let mut peaks = Vec::new();
    for tile in map.tiles_of(Ground::Crag) {
        let is_rock = |right, down| map.get(tile.beside(right, down)) == Ground::Crag;
        // A peak may rise into the square behind it only if no piece can stand there.
        let has_headroom = is_rock(0, -1) && tile.row > 0;
        let is_deep = has_headroom && is_rock(-1, 0) && is_rock(1, 0);
        let (is_joined, is_massif) = (is_rock(1, 0), is_rock(1, 0) && is_rock(0, 1) && is_rock(1, 1));
        let mut noise = tile.noise(60);
        let main_height = match (is_deep, has_headroom) {
            (true, _) => 1.08,
            (false, true) => 0.92,
            (false, false) => 0.72,
        };
        let aside = if noise.chance(0.5) { 0.22 } else { -0.22 };
        let stands = [
            (0.5 - aside * 0.15, 0.8, if is_deep { 0.66 } else { 0.45 }, main_height, true),
            (0.5 + aside, 0.92, 0.24, 0.34, true),
            (1.0, 0.66, 0.46, 0.56, is_joined),
            (1.0, 1.28, 0.55, 0.85, is_massif),
            (0.5 - aside * 0.6, 1.25, 0.32, 0.55, is_rock(0, 1) && !is_massif),
        ];
        for (purpose, (x, y, half_width, height, is_there)) in (61..).zip(stands) {
            let foot = tile.place(x, y) + noise.nudge(if is_deep { 0.09 } else { 0.03 });
            let height = height * noise.between(0.8, 1.1);
            peaks.extend(is_there.then_some(Peak { foot, half_width, height, noise: tile.noise(purpose) }));
        }
    }
    peaks
}

impl Peak {
    pub fn draw(mut self, canvas: &mut LandCanvas) {
        let (foot, size) = (self.foot, vec2(self.half_width, -self.height));
        let lean = self.noise.between(-0.2, 0.2);
        let mut at = |x: f32, y: f32, play: f32| foot + (vec2(x + lean * y, y) + self.noise.nudge(play)) * size;
        let top = at(0.0, 1.0, 0.0);
        let west = [at(-0.27, 0.7, 0.04), at(-0.42, 0.62, 0.06), at(-0.68, 0.27, 0.06), at(-1.0, 0.0, 0.0)];
        let east = [at(0.3, 0.68, 0.04), at(0.5, 0.55, 0.07), at(0.72, 0.24, 0.06), at(1.0, 0.0, 0.0)];
        let spine = [at(0.07, 0.7, 0.04), at(-0.1, 0.48, 0.06), at(0.14, 0.24, 0.07), at(0.0, -0.1, 0.03)];
        let face =
            |one: &[Vec2], other: &[Vec2]| [&[top], one, &other.iter().rev().copied().collect::<Vec<_>>()].concat();
        let skyline: Vec<Vec2> = west.iter().rev().chain([&top]).chain(&east).copied().collect();
        canvas.line(&skyline, 0.028, rgb(0x39423f));
        canvas.polygon(&face(&[&west[..], &spine[3..]].concat(), &east), rgb(0x66706f));
        canvas.polygon(&face(&west, &spine), rgb(0xa2a79b));
        canvas.polygon(&[west[1], at(-0.3, -0.07, 0.0), at(-0.5, 0.2, 0.03), at(-0.62, -0.035, 0.0)], rgb(0x8a9188));
        canvas.polygon(&[east[1], at(0.36, 0.26, 0.03), at(0.55, -0.04, 0.0), east[3], east[2]], rgb(0x576162));
        if -size.y > SNOW_LINE {
            canvas.polygon(&[top, west[0], at(-0.13, 0.75, 0.02), at(-0.08, 0.62, 0.02), spine[0]], rgb(0xf4f4ec));
            canvas.polygon(&[top, spine[0], at(0.17, 0.76, 0.02), east[0]], rgb(0xc3cfd4));
        }
    }
}
