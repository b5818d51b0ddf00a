//! High ground: sunlit downs, a crest to each square and a saddle wherever two of them meet.

use std::f32::consts::PI;

use egui::{Color32, Vec2, vec2};

use super::canvas::LandCanvas;
use super::map::{Ground, LandMap, LandTile, Noise};
use super::region::LandRegion;
use super::{CHEQUER, meadow};
use crate::ui::kit::theme::rgb;

const UPLAND: Color32 = rgb(0xb4b764);

pub struct Knoll {
    pub foot: Vec2,
    half_width: f32,
    height: f32,
    noise: Noise,
}

pub fn draw_upland(canvas: &mut LandCanvas, map: &LandMap) {
    let hills = LandRegion::of(map, |ground| ground == Ground::Hill);
    let edge = canvas.edge();
    canvas.wash(&hills.patches(), |place, wash| {
        let depth = hills.at(place);
        wash.lay(rgb(0x24381a), edge(hills.at(place - vec2(0.02, 0.04)), 0.5) * 0.2);
        wash.lay(rgb(0x87894a), edge(depth, 0.48));
        let top = edge(hills.at(place + vec2(0.015, 0.06)).min(depth), 0.52);
        wash.lay(UPLAND, top);
        if top > 0.0 && map.is_dark(LandTile::at(place)) {
            wash.lay(CHEQUER, top);
        }
    });
}

pub fn knolls(map: &LandMap) -> Vec<Knoll> {
    let mut knolls = Vec::new();
    for tile in map.tiles_of(Ground::Hill) {
        let is_high = |right, down| map.get(tile.beside(right, down)) == Ground::Hill;
        let mut noise = tile.noise(20);
        let aside = if noise.chance(0.5) { 0.17 } else { -0.17 };
        let stands = [
            (0.5 + aside * 0.6, 0.36, 0.36, 0.3, !is_high(0, -1)),
            (1.0, 0.58, 0.55, 0.36, is_high(1, 0)),
            (0.5 + aside * 0.4, 1.28, 0.42, 0.34, is_high(0, 1)),
            (0.5, 0.78, 0.48, 0.46, true),
        ];
        for (purpose, (x, y, half_width, height, is_there)) in (21..).zip(stands) {
            let (foot, height) = (tile.place(x, y) + noise.nudge(0.02), height * noise.between(0.9, 1.1));
            knolls.extend(is_there.then_some(Knoll { foot, half_width, height, noise: tile.noise(purpose) }));
        }
    }
    knolls
}

impl Knoll {
    pub fn draw(mut self, canvas: &mut LandCanvas) {
        const STEPS: u8 = 20;
        let (lean, fullness) = (self.noise.between(-0.2, 0.2), self.noise.between(0.62, 0.85));
        // `across` runs from -1 to 1 over the knoll, and `up` from its foot to its skyline.
        let at = |across: f32, up: f32| {
            let round = (across * PI / 2.0).cos().max(0.0);
            let rise = round.powf(fullness) * up;
            let bulge = 0.2 * round.sqrt() * (1.0 - up);
            self.foot + vec2((across + lean * rise) * self.half_width, (bulge - rise) * self.height)
        };
        let steps = || (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
        let line = |from: f32, to: f32, up: &dyn Fn(f32) -> f32| -> Vec<Vec2> {
            steps().map(|part| at(egui::lerp(from..=to, part), up(part))).collect()
        };
        let skyline = line(-1.0, 1.0, &|_| 1.0);
        let band = |up: f32| [skyline.clone(), line(1.0, -1.0, &|_| up)].concat();
        for (up, colour) in [(0.0, 0xbfc46d), (0.3, 0xccd27b), (0.62, 0xdde190)] {
            canvas.polygon(&band(up), rgb(colour));
        }
        let lee = [line(0.0, 1.0, &|_| 1.0), line(1.0, 0.2, &|_| 0.0)].concat();
        let brow = steps().map(|part| at(0.2 * (1.0 - part) + 0.2 * (part * PI).sin(), part));
        canvas.polygon(&lee.into_iter().chain(brow).collect::<Vec<_>>(), rgb(0x4c5e22).gamma_multiply(0.3));
        canvas.line(&skyline[1..skyline.len() - 1], 0.02, rgb(0x5f6a30));
        if canvas.shows_detail() {
            let ink = rgb(0x5f6a30).gamma_multiply(0.55);
            for across in [0.42, 0.56, 0.7] {
                canvas.line(&[at(across, 0.78), at(across - 0.02, 0.25)], 0.014, ink);
            }
            meadow::draw_tuft(canvas, at(self.noise.between(-0.5, -0.1), self.noise.between(0.1, 0.4)), ink);
        }
    }
}
