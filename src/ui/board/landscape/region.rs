//! Squares of one ground, melted into a shape with rounded corners and a wandering edge.

use egui::{Rect, Vec2, vec2};

use super::map::{Ground, LandMap, LandTile, swell};

/// Samples along a square's side.
const GRAIN: usize = 12;

/// How far inside the shape each place is: 0 outside, a half on the squares' edge, and 1 well within.
#[derive(Clone)]
pub struct LandRegion {
    width: usize,
    height: usize,
    depth: Vec<f32>,
    /// The tiles in which any of it may show.
    tiles: Vec<LandTile>,
}

impl LandRegion {
    pub fn of(map: &LandMap, holds: impl Fn(Ground) -> bool) -> LandRegion {
        let has_channels = holds(Ground::River);
        let (width, height) = (map.columns as usize * GRAIN, map.rows as usize * GRAIN);
        let tiles: Vec<LandTile> = map.tiles().filter(|&tile| map.around(tile).any(&holds)).collect();
        let mut depth = vec![0.0; width * height];
        for tile in &tiles {
            for (x, y) in samples(*tile) {
                let place = place_of((x, y));
                let is_in = holds(map.get(LandTile::at(place))) || has_channels && is_channel(map, place);
                depth[y * width + x] = f32::from(u8::from(is_in));
            }
        }
        LandRegion { width, height, depth, tiles }.softened(2).wandering()
    }

    /// Blurred by `reach` samples, twice over.
    #[must_use]
    pub fn softened(mut self, reach: usize) -> LandRegion {
        let (width, height) = (self.width, self.height);
        for _ in 0..if self.tiles.is_empty() { 0 } else { 2 } {
            for (lines, gap, length, step) in [(height, width, width, 1), (width, 1, height, width)] {
                let before = self.depth.clone();
                for line in 0..lines {
                    let at = |index: usize| before[line * gap + index.saturating_sub(reach).min(length - 1) * step];
                    let mut sum: f32 = (0..2 * reach).map(at).sum();
                    for index in 0..length {
                        sum += at(index + 2 * reach);
                        self.depth[line * gap + index * step] = sum / (2 * reach + 1) as f32;
                        sum -= at(index);
                    }
                }
            }
        }
        self
    }

    /// Every region wanders alike, so that neighbours still fit together.
    fn wandering(self) -> LandRegion {
        let mut depth = self.depth.clone();
        for tile in &self.tiles {
            for (x, y) in samples(*tile) {
                let place = place_of((x, y));
                let drift = vec2(swell(place * 1.9, 1), swell(place * 1.9, 2));
                depth[y * self.width + x] = self.at(place + drift * 0.075);
            }
        }
        LandRegion { depth, ..self }
    }

    /// The part of each tile that is worth shading: most tiles beside the shape hold a strip of it at most.
    pub fn patches(&self) -> Vec<Rect> {
        let patch = |tile: &LandTile| {
            let inside = samples(*tile).filter(|&(x, y)| self.depth[y * self.width + x] > 0.15);
            let bounds =
                inside.fold(Rect::NOTHING, |bounds, sample| bounds.union(Rect::from_pos(place_of(sample).to_pos2())));
            bounds
                .expand(1.0 / GRAIN as f32)
                .intersect(Rect::from_min_size(tile.place(0.0, 0.0).to_pos2(), Vec2::splat(1.0)))
        };
        self.tiles.iter().map(patch).filter(Rect::is_positive).collect()
    }

    pub fn at(&self, place: Vec2) -> f32 {
        let x = (place.x * GRAIN as f32 - 0.5).clamp(0.0, self.width as f32 - 1.001);
        let y = (place.y * GRAIN as f32 - 0.5).clamp(0.0, self.height as f32 - 1.001);
        let (column, row) = (x as usize, y as usize);
        let (right, down, index) = (x - column as f32, y - row as f32, row * self.width + column);
        let across = |index: usize| self.depth[index] + (self.depth[index + 1] - self.depth[index]) * right;
        let upper = across(index);
        upper + (across(index + self.width) - upper) * down
    }
}

fn samples(tile: LandTile) -> impl Iterator<Item = (usize, usize)> {
    let (left, top) = (tile.column as usize * GRAIN, tile.row as usize * GRAIN);
    (0..GRAIN * GRAIN).map(move |index| (left + index % GRAIN, top + index / GRAIN))
}

fn place_of((x, y): (usize, usize)) -> Vec2 {
    vec2(x as f32 + 0.5, y as f32 + 0.5) / GRAIN as f32
}

/// Water that touches water only at a corner flows through that corner.
fn is_channel(map: &LandMap, place: Vec2) -> bool {
    let corner = place.round();
    let from_corner = place - corner;
    let south_east = LandTile::at(corner);
    let is_wet = |(right, down)| map.get(south_east.beside(right, down)).is_water();
    let falling = is_wet((-1, -1)) && is_wet((0, 0)) && (from_corner.x - from_corner.y).abs() < 0.42;
    let rising = is_wet((0, -1)) && is_wet((-1, 0)) && (from_corner.x + from_corner.y).abs() < 0.42;
    let wet = [(-1, -1), (0, 0), (0, -1), (-1, 0)].into_iter().filter(|&tile| is_wet(tile)).count();
    wet == 2 && (falling || rising)
}
