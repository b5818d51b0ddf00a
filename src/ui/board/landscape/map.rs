//! The ground of a board as it lies on the screen. Places are in squares from the top left corner.

use egui::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    Grass,
    Forest,
    Hill,
    River,
    /// Open ground that a river is drawn to pass beneath.
    Bridge,
    Lake,
    Crag,
    /// Crags with no peak, where a landmark stands.
    Ledge,
    /// The bare ground under a wall.
    Footing,
}

impl Ground {
    pub fn is_water(self) -> bool {
        matches!(self, Ground::River | Ground::Bridge | Ground::Lake)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LandMap {
    pub columns: i32,
    pub rows: i32,
    /// Row by row.
    pub ground: Vec<Ground>,
    /// Whether the top left square is one of the chequer's dark ones.
    pub starts_dark: bool,
}

#[derive(Clone, Copy)]
pub struct LandTile {
    pub column: i32,
    pub row: i32,
}

impl LandTile {
    pub fn at(place: Vec2) -> LandTile {
        LandTile { column: place.x.floor() as i32, row: place.y.floor() as i32 }
    }

    pub fn beside(self, right: i32, down: i32) -> LandTile {
        LandTile { column: self.column + right, row: self.row + down }
    }

    /// A place within the tile, from 0 to 1 each way.
    pub fn place(self, x: f32, y: f32) -> Vec2 {
        vec2(self.column as f32 + x, self.row as f32 + y)
    }

    /// Each tile has noise of its own, so that changing one square leaves the others as they were.
    pub fn noise(self, purpose: u32) -> Noise {
        Noise((self.column as u32).wrapping_mul(0x9e37_79b1) ^ (self.row as u32).wrapping_mul(0x85eb_ca77) ^ purpose)
    }
}

impl LandMap {
    /// Beyond the edge the ground goes on as it was, so that a river flows off the board.
    pub fn get(&self, tile: LandTile) -> Ground {
        let (column, row) = (tile.column.clamp(0, self.columns - 1), tile.row.clamp(0, self.rows - 1));
        self.ground[(row * self.columns + column) as usize]
    }

    pub fn tiles(&self) -> impl Iterator<Item = LandTile> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| LandTile { column, row }))
    }

    pub fn tiles_of(&self, ground: Ground) -> impl Iterator<Item = LandTile> + '_ {
        self.tiles().filter(move |&tile| self.get(tile) == ground)
    }

    /// The tile's own ground and its eight neighbours'.
    pub fn around(&self, tile: LandTile) -> impl Iterator<Item = Ground> + '_ {
        (0..9).map(move |index| self.get(tile.beside(index % 3 - 1, index / 3 - 1)))
    }

    /// A gap of one square in a river would cut it into ponds, so it becomes a bridge.
    #[must_use]
    pub fn bridged(&self) -> LandMap {
        let ground = |tile: LandTile| {
            let ends =
                |right: i32, down: i32| [tile.beside(right, down), tile.beside(-right, -down)].map(|it| self.get(it));
            let spans = |right, down| {
                ends(right, down) == [Ground::River; 2] && !ends(down, right).iter().any(|it| it.is_water())
            };
            let here = self.get(tile);
            if here == Ground::Grass && (spans(1, 0) || spans(0, 1)) { Ground::Bridge } else { here }
        };
        LandMap { ground: self.tiles().map(ground).collect(), ..*self }
    }

    pub fn is_dark(&self, tile: LandTile) -> bool {
        ((tile.column + tile.row) % 2 == 0) == self.starts_dark
    }
}

/// A run of numbers that look random, and are the same on every machine and in every release.
#[derive(Clone, Copy)]
pub struct Noise(u32);

impl Noise {
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_add(0x6d2b_79f5);
        let mut mixed = (self.0 ^ self.0 >> 15).wrapping_mul(0x2c1b_3c6d);
        mixed = (mixed ^ mixed >> 12).wrapping_mul(0x297a_2d39);
        low + (high - low) * ((mixed ^ mixed >> 15) >> 8) as f32 / (1 << 24) as f32
    }

    pub fn chance(&mut self, odds: f32) -> bool {
        self.between(0.0, 1.0) < odds
    }

    pub fn nudge(&mut self, reach: f32) -> Vec2 {
        vec2(self.between(-reach, reach), self.between(-reach, reach))
    }
}

/// A smooth swell from -1 to 1, with about one crest a square.
pub fn swell(place: Vec2, purpose: u32) -> f32 {
    let tile = LandTile::at(place);
    let ease = |part: f32| part * part * (3.0 - 2.0 * part);
    let within = place - tile.place(0.0, 0.0);
    let corner = |right, down| tile.beside(right, down).noise(purpose).between(-1.0, 1.0);
    let across = |down| egui::lerp(corner(0, down)..=corner(1, down), ease(within.x));
    egui::lerp(across(0)..=across(1), ease(within.y))
}
