//! Rivers are pale and shallow, with a current and stones to wade by. Lakes are dark and still.

use egui::{Color32, Vec2, vec2};

use super::canvas::LandCanvas;
use super::map::{Ground, LandMap, LandTile};
use super::region::LandRegion;
use super::{CHEQUER, meadow};
use crate::ui::kit::theme::rgb;

const SHORE: f32 = 0.6;

pub fn draw(canvas: &mut LandCanvas, map: &LandMap) {
    let water = LandRegion::of(map, Ground::is_water);
    let lake = LandRegion::of(map, |ground| ground == Ground::Lake);
    let (channel, deeps) = (water.clone().softened(3), lake.clone().softened(4));
    let edge = canvas.edge();
    canvas.wash(&water.patches(), |place, wash| {
        let depth = water.at(place);
        if depth < 0.1 {
            return;
        }
        wash.lay(rgb(0x7f9c58), edge(depth, 0.27) * 0.55);
        wash.lay(rgb(0xe2d5a2), edge(depth, 0.33));
        wash.lay(rgb(0xa08a5c), edge(depth, SHORE - 0.05));
        // The far bank shows its face, as the pieces do.
        let wet = depth.min(water.at(place - vec2(0.0, 0.035)));
        let cover = edge(wet, SHORE);
        wash.lay(rgb(0xdff1ee), cover);
        wash.lay(rgb(0x93cad6), edge(wet, SHORE + 0.06));
        wash.lay(rgb(0x74b6d0), cover * ((channel.at(place) - 0.55) * 5.0));
        let still = lake.at(place);
        if still > 0.1 {
            let open = edge(wet, SHORE + 0.06);
            wash.lay(rgb(0x4f94bb), open * ((still - 0.25) * 2.5).min(1.0));
            wash.lay(rgb(0x3877a6), edge(still.min(wet), 0.88));
            wash.lay(rgb(0x275d8e), open * ((deeps.at(place) - 0.55) * 2.4).min(1.0));
        }
        let tile = LandTile::at(place);
        if map.is_dark(tile) && map.get(tile) == Ground::River {
            wash.lay(CHEQUER, cover);
        }
    });
    if canvas.shows_detail() {
        for tile in map.tiles_of(Ground::River) {
            draw_current(canvas, map, tile, &water);
        }
        for tile in map.tiles_of(Ground::Lake) {
            draw_stillness(canvas, tile, &water);
        }
    }
    for tile in map.tiles_of(Ground::Bridge) {
        draw_bridge(canvas, map, tile);
    }
}

/// Its deck fills the square, so that a piece on it is plainly out of the water.
fn draw_bridge(canvas: &mut LandCanvas, map: &LandMap, tile: LandTile) {
    const PLANKS: u8 = 8;
    let is_open_water = |right| matches!(map.get(tile.beside(right, 0)), Ground::River | Ground::Lake);
    let stream = if is_open_water(1) || is_open_water(-1) { Vec2::X } else { Vec2::Y };
    let at = |side: f32, along: f32| tile.place(0.5, 0.5) + stream * side * 0.46 + stream.yx() * along * 0.56;
    let deck = |from: f32, to: f32| [at(-1.0, from), at(1.0, from), at(1.0, to), at(-1.0, to)];
    canvas.polygon(&deck(-1.0, 1.0).map(|corner| corner + vec2(0.04, 0.04)), rgb(0x1c3340).gamma_multiply(0.3));
    canvas.polygon(&deck(-1.0, 1.0), rgb(0x7b5a36));
    let (mut noise, width) = (tile.noise(12), 2.0 / f32::from(PLANKS));
    for plank in 0..PLANKS {
        let from = f32::from(plank) * width - 1.0;
        let wood = rgb(0xc49c66).lerp_to_gamma(rgb(0xdcbb86), noise.between(0.0, 1.0));
        canvas.polygon(&deck(from + 0.014, from + width - 0.014), wood);
    }
    for side in [-1.0, 1.0] {
        canvas.line(&[at(side, -0.95), at(side, 0.95)], 0.06, rgb(0x5e4226));
        canvas.line(&[at(side, -0.95), at(side, 0.95)], 0.026, rgb(0xa17a48));
        canvas.ovals([-0.95, 0.0, 0.95].map(|along| (at(side, along), Vec2::splat(0.048))), rgb(0x5e4226));
    }
}

/// The line along which a tile's wet neighbours lie.
fn flow(map: &LandMap, tile: LandTile) -> Vec2 {
    let is_on_map = |tile: LandTile| (0..map.columns).contains(&tile.column) && (0..map.rows).contains(&tile.row);
    let ways = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
    let wet = ways.into_iter().filter(|&(x, y)| is_on_map(tile.beside(x, y)) && map.get(tile.beside(x, y)).is_water());
    // Doubling the angles makes opposite neighbours agree.
    let doubled = wet.map(|(x, y)| Vec2::angled(2.0 * vec2(x as f32, y as f32).angle()));
    Vec2::angled(doubled.fold(vec2(0.1, 0.0), |sum, way| sum + way).angle() / 2.0)
}

fn draw_current(canvas: &mut LandCanvas, map: &LandMap, tile: LandTile, water: &LandRegion) {
    let (mut noise, along) = (tile.noise(10), flow(map, tile));
    let across = along.rot90();
    for lane in [-0.22, 0.0, 0.22] {
        let middle = tile.place(0.5, 0.5) + across * (lane + noise.between(-0.04, 0.04));
        let middle = middle + along * noise.between(-0.3, 0.3);
        let (reach, bend) = (along * noise.between(0.11, 0.2), across * 0.035);
        let points = [middle - reach, middle - reach / 2.0 + bend, middle, middle + reach / 2.0 - bend, middle + reach];
        if points.iter().all(|&point| water.at(point) > 0.85) {
            canvas.curve(&points, 0.022, Color32::from_white_alpha(185));
        }
    }
    for _ in 0..4 {
        let (place, size) = (tile.place(0.5, 0.5) + noise.nudge(0.45), noise.between(0.035, 0.06));
        if (0.68..0.97).contains(&water.at(place)) {
            canvas.oval(place + vec2(0.0, size * 0.3), vec2(1.45, 0.9) * size, Color32::from_white_alpha(140));
            meadow::draw_stone(canvas, place, size);
        }
    }
}

fn draw_stillness(canvas: &mut LandCanvas, tile: LandTile, water: &LandRegion) {
    let mut noise = tile.noise(11);
    for (x, y) in [(0.33, 0.33), (0.66, 0.68)] {
        let middle = tile.place(x, y) + noise.nudge(0.13);
        let wave =
            [(-0.1, 0.0), (-0.05, 0.045), (0.0, 0.0), (0.05, 0.045), (0.1, 0.0)].map(|(x, y)| middle + vec2(x, y));
        if wave.iter().all(|&point| water.at(point) > 0.93) {
            canvas.curve(&wave, 0.02, rgb(0x9cc8e4).gamma_multiply(0.75));
        }
    }
    for _ in 0..5 {
        let place = tile.place(0.5, 0.55) + noise.nudge(0.42);
        match water.at(place) {
            0.55..0.8 => draw_reeds(canvas, place),
            0.85..0.98 => {
                canvas.oval(place, vec2(0.055, 0.032), rgb(0x7db267));
                canvas.oval(place + vec2(0.07, 0.04), vec2(0.036, 0.022), rgb(0x98c578));
                canvas.oval(place - vec2(0.0, 0.012), vec2(0.02, 0.016), rgb(0xfbe9ee));
            }
            _ => {}
        }
    }
}

fn draw_reeds(canvas: &mut LandCanvas, foot: Vec2) {
    for (lean, height) in [(-0.045, 0.12), (0.0, 0.17), (0.05, 0.13)] {
        let (root, tip) = (foot + vec2(lean * 0.4, 0.0), foot + vec2(lean, -height));
        canvas.line(&[root, tip], 0.014, rgb(0x47692f));
        canvas.line(&[tip, tip + (root - tip) * 0.22], 0.026, rgb(0x6b4526));
    }
}
