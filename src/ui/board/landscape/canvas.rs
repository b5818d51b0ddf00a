//! A picture that is drawn on in squares, whatever its size in pixels.

use egui::{Color32, ColorImage, Vec2, vec2};
use resvg::tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::map::LandMap;

pub struct LandCanvas {
    pixmap: Pixmap,
    /// Pixels along a square's side.
    cell: u32,
}

/// A pixel's layers so far: premultiplied red, green, blue and alpha, from 0 to 255.
#[derive(Default)]
pub struct Wash([f32; 4]);

impl Wash {
    #[inline]
    pub fn lay(&mut self, colour: Color32, cover: f32) {
        if cover > 0.0 {
            self.under([colour.r().into(), colour.g().into(), colour.b().into(), colour.a().into()], cover.min(1.0));
        }
    }

    #[inline]
    fn under(&mut self, over: [f32; 4], cover: f32) {
        let (kept, [red, green, blue, alpha]) = (1.0 - over[3] / 255.0 * cover, self.0);
        self.0 = [
            red * kept + over[0] * cover,
            green * kept + over[1] * cover,
            blue * kept + over[2] * cover,
            alpha * kept + over[3] * cover,
        ];
    }
}

impl LandCanvas {
    pub fn new(map: &LandMap, cell: u32) -> LandCanvas {
        let pixmap = Pixmap::new(map.columns as u32 * cell, map.rows as u32 * cell);
        LandCanvas { pixmap: pixmap.expect("a board has squares, and a square has pixels"), cell }
    }

    /// Whether small things would be seen as more than specks.
    pub fn shows_detail(&self) -> bool {
        self.cell >= 24
    }

    /// Says how much of a pixel lies past `level`, for a region's depth: an edge one pixel wide.
    pub fn edge(&self) -> impl Fn(f32, f32) -> f32 + use<> {
        let sharpness = self.cell as f32 * 0.45;
        move |depth, level| ((depth - level) * sharpness + 0.5).clamp(0.0, 1.0)
    }

    /// Has `shade` lay colours on each pixel of `patches`.
    pub fn wash(&mut self, patches: &[egui::Rect], shade: impl Fn(Vec2, &mut Wash)) {
        let (cell, width) = (self.cell as usize, self.pixmap.width() as usize);
        let (pixels, _) = self.pixmap.data_mut().as_chunks_mut::<4>();
        let span = |range: egui::Rangef| {
            (range.min * cell as f32).round() as usize..(range.max * cell as f32).round() as usize
        };
        for patch in patches {
            for y in span(patch.y_range()) {
                for x in span(patch.x_range()) {
                    let mut layers = Wash::default();
                    shade(vec2(x as f32 + 0.5, y as f32 + 0.5) / cell as f32, &mut layers);
                    if layers.0[3] > 0.0 {
                        let pixel = &mut pixels[y * width + x];
                        let mut all = Wash([pixel[0].into(), pixel[1].into(), pixel[2].into(), pixel[3].into()]);
                        all.under(layers.0, 1.0);
                        *pixel = [all.0[0] as u8, all.0[1] as u8, all.0[2] as u8, all.0[3] as u8];
                    }
                }
            }
        }
    }

    pub fn polygon(&mut self, points: &[Vec2], colour: Color32) {
        self.fill(through(points).finish(), colour);
    }

    pub fn ovals(&mut self, ovals: impl IntoIterator<Item = (Vec2, Vec2)>, colour: Color32) {
        let mut path = PathBuilder::new();
        for (centre, radii) in ovals {
            let (corner, size) = (centre - radii, 2.0 * radii);
            if let Some(rect) = Rect::from_xywh(corner.x, corner.y, size.x, size.y) {
                path.push_oval(rect);
            }
        }
        self.fill(path.finish(), colour);
    }

    pub fn oval(&mut self, centre: Vec2, radii: Vec2, colour: Color32) {
        self.ovals([(centre, radii)], colour);
    }

    pub fn line(&mut self, points: &[Vec2], width: f32, colour: Color32) {
        self.stroke(through(points).finish(), width, colour);
    }

    /// A smooth line from the first point, bent toward the second, to the third, and so on.
    pub fn curve(&mut self, points: &[Vec2], width: f32, colour: Color32) {
        let mut path = through(&points[..1]);
        for [bend, end] in points[1..].as_chunks().0 {
            path.quad_to(bend.x, bend.y, end.x, end.y);
        }
        self.stroke(path.finish(), width, colour);
    }

    fn fill(&mut self, path: Option<Path>, colour: Color32) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.scale(), None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Color32) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.scale(), None);
        }
    }

    fn scale(&self) -> Transform {
        Transform::from_scale(self.cell as f32, self.cell as f32)
    }

    pub fn finish(self) -> ColorImage {
        let size = [self.pixmap.width() as usize, self.pixmap.height() as usize];
        ColorImage::from_rgba_premultiplied(size, self.pixmap.data())
    }
}

fn through(points: &[Vec2]) -> PathBuilder {
    let mut path = PathBuilder::new();
    path.move_to(points[0].x, points[0].y);
    for point in &points[1..] {
        path.line_to(point.x, point.y);
    }
    path
}

fn paint(colour: Color32) -> Paint<'static> {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
