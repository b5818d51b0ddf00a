//! Paints the many boards of one game quickly. The ground is painted once, and so is each piece on each square.

use std::collections::HashMap;

use resvg::tiny_skia::{IntRect, Pixmap, PixmapPaint, Transform};

use super::ExportError;
use super::picture::{Camera, document, paper};
use crate::ui::board::{SvgBoard, SvgRenderer, shared_elements};

/// The painted elements are forgotten once they take so many bytes.
const MOST_BYTES: usize = 64 << 20;

/// One element as pixels, and where they go.
struct Sprite {
    pixels: Pixmap,
    place: IntRect,
}

pub struct LayeredPainter<'a> {
    renderer: &'a SvgRenderer,
    camera: Camera,
    /// The board whose frame all have.
    first: &'a SvgBoard,
    size: u32,
    ground: Pixmap,
    /// How many of each board's elements the ground holds.
    shared: usize,
    /// An element that shows nothing has `None`.
    sprites: HashMap<String, Option<Sprite>>,
    bytes: usize,
}

impl<'a> LayeredPainter<'a> {
    /// `renderer` has drawn the boards. Their longer side is to be `size` pixels.
    pub fn new(renderer: &'a SvgRenderer, boards: &'a [SvgBoard], size: u32) -> Result<Self, ExportError> {
        let first = boards.first().ok_or(ExportError::Cancelled)?;
        let (camera, shared) = (Camera::new(), shared_elements(boards));
        let body = paper(first) + &first.elements[..shared].concat();
        let ground = camera.shoot(&document(first, size, &renderer.definitions_for(&body), &body))?;
        Ok(LayeredPainter { renderer, camera, first, size, ground, shared, sprites: HashMap::new(), bytes: 0 })
    }

    pub fn paint(&mut self, board: &SvgBoard) -> Result<Pixmap, ExportError> {
        if self.bytes > MOST_BYTES {
            self.sprites.clear();
            self.bytes = 0;
        }
        let mut picture = self.ground.clone();
        for element in &board.elements[self.shared..] {
            if !self.sprites.contains_key(element) {
                let sprite = self.sprite(element)?;
                self.bytes += sprite.as_ref().map_or(0, |sprite| sprite.pixels.data().len());
                self.sprites.insert(element.clone(), sprite);
            }
            if let Some(Sprite { pixels, place }) = &self.sprites[element] {
                picture.draw_pixmap(
                    place.x(),
                    place.y(),
                    pixels.as_ref(),
                    &PixmapPaint::default(),
                    Transform::identity(),
                    None,
                );
            }
        }
        Ok(picture)
    }

    fn sprite(&self, element: &str) -> Result<Option<Sprite>, ExportError> {
        let tree =
            self.camera.read(&document(self.first, self.size, &self.renderer.definitions_for(element), element))?;
        let whole = tree.size().to_int_size().to_int_rect(0, 0);
        // A smoothed edge reaches a little beyond its shape.
        let bounds = tree.root().abs_layer_bounding_box().to_rect().outset(2.0, 2.0);
        let Some(place) = bounds.and_then(|bounds| bounds.round_out()?.intersect(&whole)) else { return Ok(None) };
        Ok(Pixmap::new(place.width(), place.height()).map(|mut pixels| {
            resvg::render(&tree, Transform::from_translate(-place.x() as f32, -place.y() as f32), &mut pixels.as_mut());
            Sprite { pixels, place }
        }))
    }
}
