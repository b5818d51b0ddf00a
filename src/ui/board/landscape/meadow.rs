//! What lies about on open ground, faint enough never to be taken for land or a mark.

use egui::{Color32, Vec2, vec2};

use super::canvas::LandCanvas;
use super::map::{Ground, LandMap};
use crate::ui::kit::theme::rgb;

pub fn draw(canvas: &mut LandCanvas, map: &LandMap) {
    for tile in map.tiles_of(Ground::Grass) {
        let mut noise = tile.noise(30);
        for (x, y) in [(0.22, 0.3), (0.76, 0.26), (0.26, 0.82), (0.78, 0.78)] {
            let place = tile.place(x, y) + noise.nudge(0.11);
            match noise.between(0.0, 1.0) {
                ..0.24 => draw_tuft(canvas, place, rgb(0x35551f).gamma_multiply(0.26)),
                0.24..0.3 => {
                    let petals = rgb(if noise.chance(0.5) { 0xfdfbe8 } else { 0xf5e48a }).gamma_multiply(0.75);
                    let flowers = [(0.0, 0.0), (0.06, -0.025), (0.035, 0.04)];
                    canvas.ovals(flowers.map(|(x, y)| (place + vec2(x, y), Vec2::splat(0.014))), petals);
                }
                _ => {}
            }
        }
    }
}

pub fn draw_tuft(canvas: &mut LandCanvas, foot: Vec2, colour: Color32) {
    for (lean, height) in [(-0.05, 0.06), (0.0, 0.09), (0.05, 0.055)] {
        let (root, half) = (foot + vec2(lean * 0.55, 0.0), vec2(0.013, 0.0));
        canvas.polygon(&[root - half, foot + vec2(lean, -height) * 1.25, root + half], colour);
    }
}

pub fn draw_stone(canvas: &mut LandCanvas, centre: Vec2, size: f32) {
    canvas.oval(centre, vec2(1.0, 0.72) * size, rgb(0x6f7572));
    canvas.oval(centre - vec2(0.15, 0.2) * size, vec2(0.75, 0.48) * size, rgb(0xb3b6ab));
}
