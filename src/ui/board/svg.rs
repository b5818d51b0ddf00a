//! The board for a file. Its one painter runs with no window, and the shapes that it makes are written as SVG.

use std::collections::HashMap;
use std::sync::Arc;

use egui::epaint::{ClippedShape, ColorMode, Mesh, TextShape};
use egui::{
    Color32, ColorImage, Context, FontFamily, ImageData, Pos2, RawInput, Rect, Shape, Stroke, StrokeKind, TextureId,
    Ui, Vec2, vec2,
};
use resvg::{tiny_skia, usvg};

use super::{Orientation, Rotation, Scene, fit, ground, paint};
use crate::rules::SquareSet;
use crate::store::PieceSet;
use crate::ui::kit::art::Catalogue;
use crate::ui::kit::theme;

/// A square's side, in the drawing's units.
const CELL: f32 = 64.0;
/// Pixels to the unit in a landscape, the one part that is no vector.
const DENSITY: f32 = 2.5;

/// A renderer of boards as SVG. It draws any number of boards, which share their pieces and land.
pub struct SvgRenderer {
    ctx: Context,
    images: HashMap<TextureId, Arc<ColorImage>>,
    /// Each is known by its place here.
    definitions: Vec<String>,
    pictures: HashMap<(TextureId, [u8; 3]), usize>,
}

/// One board as SVG elements, which refer to the renderer's [`SvgRenderer::definitions`].
pub struct SvgBoard {
    pub frame: Rect,
    /// The squares alone.
    pub grid: Rect,
    pub elements: Vec<String>,
}

impl SvgBoard {
    pub fn view_box(&self) -> String {
        format!("{} {} {} {}", self.frame.left(), self.frame.top(), self.frame.width(), self.frame.height())
    }
}

/// How many elements all of some boards begin with. They are the ground.
pub fn shared_elements(boards: &[SvgBoard]) -> usize {
    let first = boards.first().map_or(&[][..], |board| &board.elements);
    let common = |board: &SvgBoard| board.elements.iter().zip(first).take_while(|(own, other)| own == other).count();
    boards.iter().map(common).min().unwrap_or(0)
}

impl SvgRenderer {
    pub fn new(set: PieceSet) -> SvgRenderer {
        let mut renderer = SvgRenderer {
            ctx: Context::default(),
            images: HashMap::new(),
            definitions: Vec::new(),
            pictures: HashMap::new(),
        };
        theme::install(&renderer.ctx);
        theme::use_set(&renderer.ctx, set);
        Catalogue::begin(&renderer.ctx);
        renderer.ctx.set_pixels_per_point(DENSITY);
        // The typeface and the density take effect from the next pass.
        renderer.run(&mut |_| {});
        renderer
    }

    fn run(&mut self, paint: &mut dyn FnMut(&mut Ui)) -> Vec<ClippedShape> {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, Vec2::splat(100.0 * CELL)));
        let mut output =
            self.ctx.run_ui(RawInput { screen_rect, max_texture_side: Some(4096), ..RawInput::default() }, paint);
        for (&texture, deltas) in &output.textures_delta.set {
            let whole = deltas.iter().filter(|delta| delta.is_whole()).map(|delta| &delta.image);
            self.images.extend(whole.map(|ImageData::Color(image)| (texture, Arc::clone(image))));
        }
        output.textures_delta.clear();
        output.shapes
    }

    /// `below` may paint under the board's frame, and says how far the picture then reaches.
    pub fn render(&mut self, scene: &Scene, orientation: Orientation, below: &dyn Fn(&Ui, Rect) -> Rect) -> SvgBoard {
        let size = vec2(scene.diagram.width().into(), scene.diagram.height().into());
        let size = if orientation.rotation == Rotation::Sideways { size.yx() } else { size };
        let room =
            Rect::from_min_size(Pos2::ZERO, (size + Vec2::splat(if scene.look.wraps() { 1.44 } else { 0.6 })) * CELL);
        let mut frame = room;
        let mut grid = room;
        let elements = self.draw(&mut |ui| {
            let geometry = fit(ui, room.translate(Vec2::splat(CELL)), scene, orientation, 0.3);
            paint(ui, scene, &geometry, None, SquareSet::EMPTY);
            ground::paint_coordinates(ui.painter(), scene, &geometry);
            frame = below(ui, geometry.frame);
            grid = geometry.grid;
        });
        SvgBoard { frame, grid, elements }
    }

    /// Whatever is painted, as SVG elements.
    pub fn draw(&mut self, paint: &mut dyn FnMut(&mut Ui)) -> Vec<String> {
        let mut elements = Vec::new();
        for ClippedShape { clip_rect, shape, .. } in self.run(paint) {
            let (bounds, element) = (shape.visual_bounding_rect(), self.element(&shape));
            if clip_rect.contains_rect(bounds) {
                elements.push(element);
            } else if clip_rect.intersects(bounds) {
                let clip = self.define(|id| format!("<clipPath id=\"{id}\"><rect {}/></clipPath>", placed(clip_rect)));
                elements.push(format!("<g clip-path=\"url(#{clip})\">{element}</g>"));
            }
        }
        elements
    }

    /// For a `<defs>` element.
    pub fn definitions(&self) -> String {
        self.definitions.join("\n")
    }

    /// The same, with only those that some elements refer to.
    pub fn definitions_for(&self, elements: &str) -> String {
        let is_used = |number: &usize| ['"', ')'].iter().any(|end| elements.contains(&format!("#d{number}{end}")));
        (0..self.definitions.len()).filter(is_used).map(|number| self.definitions[number].as_str()).collect()
    }

    /// The id of a definition, which is made only once.
    fn define(&mut self, definition: impl Fn(&str) -> String) -> String {
        let is_known = |(number, known): (usize, &String)| *known == definition(&format!("d{number}"));
        let number = self.definitions.iter().enumerate().position(is_known).unwrap_or_else(|| {
            self.definitions.push(definition(&format!("d{}", self.definitions.len())));
            self.definitions.len() - 1
        });
        format!("d{number}")
    }

    fn element(&mut self, shape: &Shape) -> String {
        let outline = |tag, points: &[Pos2], fill, stroke| {
            let points: Vec<String> = points.iter().map(|point| format!("{:.1},{:.1}", point.x, point.y)).collect();
            format!("<{tag} points=\"{}\" {}/>", points.join(" "), inked(fill, stroke))
        };
        match shape {
            Shape::Vec(shapes) => shapes.iter().map(|shape| self.element(shape)).collect(),
            Shape::Circle(it) => {
                // egui strokes a circle outside its edge.
                let (radius, ink) = (it.radius + it.stroke.width / 2.0, inked(it.fill, it.stroke));
                format!("<circle cx=\"{:.1}\" cy=\"{:.1}\" r=\"{radius:.1}\" {ink}/>", it.center.x, it.center.y)
            }
            Shape::LineSegment { points, stroke } => outline("polyline", points, Color32::TRANSPARENT, *stroke),
            Shape::Path(it) => {
                let colour = if let ColorMode::Solid(colour) = it.stroke.color { colour } else { Color32::TRANSPARENT };
                outline(
                    if it.closed { "polygon" } else { "polyline" },
                    &it.points,
                    it.fill,
                    Stroke::new(it.stroke.width, colour),
                )
            }
            // A page has no use for the shadow that lifts the board off the window.
            Shape::Rect(it) if it.blur_width > 0.0 => String::new(),
            Shape::Rect(it) => {
                let rect = it.rect.expand(match it.stroke_kind {
                    StrokeKind::Inside => -it.stroke.width / 2.0,
                    StrokeKind::Middle => 0.0,
                    StrokeKind::Outside => it.stroke.width / 2.0,
                });
                format!("<rect {} rx=\"{}\" {}/>", placed(rect), it.corner_radius.nw, inked(it.fill, it.stroke))
            }
            Shape::Text(text) => lettering(text),
            Shape::Mesh(mesh) => self.quads(mesh),
            // The board makes none of the others.
            _ => String::new(),
        }
    }

    /// Every mesh of the board's is made of rectangles, plain, shaded or with a picture.
    fn quads(&mut self, mesh: &Mesh) -> String {
        let mut quad = |[origin, across, down, last]: &[egui::epaint::Vertex; 4]| {
            let rect = placed(Rect::from_two_pos(origin.pos, last.pos));
            if mesh.texture_id != TextureId::default() {
                let [red, green, blue, alpha] = origin.color.to_srgba_unmultiplied();
                let (picture, x, y) =
                    (self.picture(mesh.texture_id, [red, green, blue]), across.pos - origin.pos, down.pos - origin.pos);
                let matrix =
                    format!("{:.1} {:.1} {:.1} {:.1} {:.1} {:.1}", x.x, x.y, y.x, y.y, origin.pos.x, origin.pos.y);
                format!("<use href=\"#d{picture}\" transform=\"matrix({matrix})\"{}/>", opacity("opacity", alpha))
            } else if origin.color == last.color {
                format!("<rect {rect} {} shape-rendering=\"crispEdges\"/>", inked(origin.color, Stroke::NONE))
            } else {
                let way = if origin.color == across.color { "x2=\"0\" y2=\"1\"" } else { "x2=\"1\" y2=\"0\"" };
                let [from, to] =
                    [origin.color, last.color].map(|colour| coloured("stop-color", "stop-opacity", colour));
                let shade = self.define(|id| {
                    format!(
                        "<linearGradient id=\"{id}\" {way}><stop {from}/><stop offset=\"1\" {to}/></linearGradient>"
                    )
                });
                format!("<rect {rect} fill=\"url(#{shade})\"/>")
            }
        };
        mesh.vertices.as_chunks().0.iter().map(&mut quad).collect()
    }

    /// The number of a definition that draws a texture on the unit square. Art that is tinted is white.
    fn picture(&mut self, texture: TextureId, tint: [u8; 3]) -> usize {
        let is_tintable = Catalogue::picture(&self.ctx, texture).is_some_and(|picture| picture.is_tintable());
        let (tint, number) = (if is_tintable { tint } else { [255; 3] }, self.definitions.len());
        *self.pictures.entry((texture, tint)).or_insert_with(|| {
            self.definitions.push(match Catalogue::picture(&self.ctx, texture).map(|picture| picture.tree()) {
                Some(tree) => {
                    let (id_prefix, indent) = (Some(format!("d{number}-")), usvg::Indent::None);
                    let options =
                        usvg::WriteOptions { id_prefix, indent, coordinates_precision: 2, ..Default::default() };
                    let art = tree.to_string(&options).replace("#ffffff", &hex(tint));
                    format!("<g id=\"d{number}\" transform=\"scale({})\">{art}</g>", tree.size().width().recip())
                }
                None => {
                    let data = self
                        .images
                        .get(&texture)
                        .and_then(|image| as_png(image))
                        .map(|png| data_encoding::BASE64.encode(&png));
                    let place = "width=\"1\" height=\"1\" preserveAspectRatio=\"none\"";
                    format!(
                        "<image id=\"d{number}\" {place} href=\"data:image/png;base64,{}\"/>",
                        data.unwrap_or_default()
                    )
                }
            });
            number
        })
    }
}

fn as_png(image: &ColorImage) -> Option<Vec<u8>> {
    tiny_skia::PixmapRef::from_bytes(image.as_raw(), image.width() as u32, image.height() as u32)?.encode_png().ok()
}

/// Each row is centred where egui laid it, so that a viewer with another typeface still lines it up.
fn lettering(TextShape { pos, galley, .. }: &TextShape) -> String {
    let (Some(section), mut characters) = (galley.job.sections.first(), galley.job.text.chars()) else {
        return String::new();
    };
    let (font, ink) = (&section.format.font_id, inked(section.format.color, Stroke::NONE));
    let weight = if font.family == FontFamily::Proportional { 400 } else { 600 };
    let style = format!(
        "font-family=\"Inter, sans-serif\" font-size=\"{}\" font-weight=\"{weight}\" text-anchor=\"middle\"",
        font.size
    );
    let row = |row: &egui::epaint::text::PlacedRow| {
        let text: String = characters.by_ref().take(row.glyphs.len()).filter(|&it| is_allowed_in_xml(it)).collect();
        let (x, y) =
            (pos.x + row.rect().center().x, pos.y + row.pos.y + row.glyphs.first().map_or(0.0, |glyph| glyph.pos.y));
        format!("<text x=\"{x:.1}\" y=\"{y:.1}\" {style} {ink}>{}</text>", html_escape::encode_text(&text))
    };
    galley.rows.iter().map(row).collect()
}

const fn is_allowed_in_xml(character: char) -> bool {
    !matches!(character, ..' ' | '\u{fffe}' | '\u{ffff}')
}

fn placed(rect: Rect) -> String {
    format!(
        "x=\"{:.1}\" y=\"{:.1}\" width=\"{:.1}\" height=\"{:.1}\"",
        rect.left(),
        rect.top(),
        rect.width(),
        rect.height()
    )
}

fn inked(fill: Color32, stroke: Stroke) -> String {
    let fill = if fill.a() == 0 { "fill=\"none\"".to_owned() } else { coloured("fill", "fill-opacity", fill) };
    match stroke.is_empty() {
        true => fill,
        false => format!(
            "{fill} {} stroke-width=\"{:.2}\"",
            coloured("stroke", "stroke-opacity", stroke.color),
            stroke.width
        ),
    }
}

fn coloured(attribute: &str, its_opacity: &str, colour: Color32) -> String {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    format!("{attribute}=\"{}\"{}", hex([red, green, blue]), opacity(its_opacity, alpha))
}

fn opacity(attribute: &str, alpha: u8) -> String {
    if alpha == u8::MAX { String::new() } else { format!(" {attribute}=\"{:.2}\"", f32::from(alpha) / 255.0) }
}

fn hex(colour: [u8; 3]) -> String {
    crate::play::Colour(colour).to_string()
}
