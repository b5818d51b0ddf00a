//! Forests: a shaded floor, and trees that close ranks where two squares of it meet.

use egui::{Color32, Vec2, vec2};

use super::CHEQUER;
use super::canvas::LandCanvas;
use super::map::{Ground, LandMap, LandTile, Noise, swell};
use super::region::LandRegion;
use crate::ui::kit::theme::rgb;

const OUTLINE: Color32 = rgb(0x24452b);

pub struct ForestTree {
    pub foot: Vec2,
    height: f32,
    noise: Noise,
}

pub fn draw_floor(canvas: &mut LandCanvas, map: &LandMap) {
    let woods = LandRegion::of(map, |ground| ground == Ground::Forest);
    let edge = canvas.edge();
    canvas.wash(&woods.patches(), |place, wash| {
        let depth = woods.at(place);
        let floor = edge(depth, 0.55);
        wash.lay(rgb(0x6f9556), edge(depth, 0.42));
        wash.lay(rgb(0x567f49), floor);
        if floor > 0.0 && map.is_dark(LandTile::at(place)) {
            wash.lay(CHEQUER, floor);
            wash.lay(CHEQUER, floor);
        }
    });
}

pub fn trees(map: &LandMap) -> Vec<ForestTree> {
    let mut trees = Vec::new();
    for tile in map.tiles_of(Ground::Forest) {
        let is_wooded = |right, down| map.get(tile.beside(right, down)) == Ground::Forest;
        let mut noise = tile.noise(40);
        let stands = [
            (0.26, 0.47, true),
            (0.72, 0.44, true),
            (0.5, 0.68, true),
            (0.21, 0.88, true),
            (0.78, 0.89, true),
            (1.0, 0.66, is_wooded(1, 0)),
            (0.5, 1.16, is_wooded(0, 1)),
            (1.0, 1.14, is_wooded(1, 0) && is_wooded(0, 1) && is_wooded(1, 1)),
        ];
        for (purpose, (x, y, is_there)) in (41..).zip(stands) {
            let (foot, height) = (tile.place(x, y) + noise.nudge(0.045), noise.between(0.42, 0.54));
            trees.extend(is_there.then_some(ForestTree { foot, height, noise: tile.noise(purpose) }));
        }
    }
    trees
}

impl ForestTree {
    pub fn draw(mut self, canvas: &mut LandCanvas) {
        let (foot, height) = (self.foot, self.height);
        canvas.oval(foot + vec2(0.05, -0.02) * height, vec2(0.36, 0.12) * height, OUTLINE.gamma_multiply(0.35));
        canvas.line(&[foot - vec2(0.0, 0.04 * height), foot - vec2(0.0, 0.4 * height)], 0.09 * height, rgb(0x5a4029));
        // Firs and broad leaves each keep company with their own kind.
        if swell(foot * 0.8, 50) + self.noise.between(-0.7, 0.7) > 0.0 {
            self.draw_fir(canvas);
        } else {
            self.draw_broadleaf(canvas);
        }
    }

    fn draw_fir(mut self, canvas: &mut LandCanvas) {
        let age = self.noise.between(0.0, 1.0);
        let (shade, light) =
            (rgb(0x336449).lerp_to_gamma(rgb(0x3c6f45), age), rgb(0x549465).lerp_to_gamma(rgb(0x68a05f), age));
        for (hem, tip, half) in [(0.16, 0.68, 0.35), (0.4, 0.88, 0.28), (0.63, 1.08, 0.2)] {
            let at = |x: f32, y: f32| self.foot + vec2(x, -y) * self.height;
            let [tip, left, middle, right] = [at(0.0, tip), at(-half, hem), at(0.03, hem - 0.05), at(half, hem)];
            canvas.line(&[tip, left, middle, right, tip], 0.024, OUTLINE);
            canvas.polygon(&[tip, left, middle, right], shade);
            canvas.polygon(&[tip, left, middle], light);
        }
    }

    fn draw_broadleaf(mut self, canvas: &mut LandCanvas) {
        let tones = match self.noise.between(0.0, 1.0) {
            ..0.1 => [0x8c8a35, 0xb5ab47, 0xd6cb6a],
            0.1..0.55 => [0x477d3c, 0x67a04c, 0x8dbd63],
            _ => [0x548539, 0x7cab4c, 0xa3c868],
        };
        let boughs = [(-0.19, 0.44, 0.2), (0.19, 0.44, 0.2), (0.0, 0.42, 0.2), (-0.11, 0.7, 0.21), (0.12, 0.68, 0.21)];
        let boughs = boughs.map(|(x, y, size)| {
            (self.foot + (vec2(x, -y) + self.noise.nudge(0.035)) * self.height, Vec2::splat(size * self.height))
        });
        let sunward = vec2(-0.04, -0.055) * self.height;
        canvas.ovals(boughs.map(|(centre, radii)| (centre, radii + Vec2::splat(0.012))), OUTLINE);
        canvas.ovals(boughs, rgb(tones[0]));
        canvas.ovals(boughs.map(|(centre, radii)| (centre + sunward, radii * 0.68)), rgb(tones[1]));
        canvas
            .ovals([boughs[0], boughs[3]].map(|(centre, radii)| (centre + sunward * 1.3, radii * 0.42)), rgb(tones[2]));
    }
}
