//! One diagram with its caption, as SVG and as pixels.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Color32, Rect, Ui, vec2};
use resvg::{tiny_skia, usvg};

use super::ExportError;
use crate::ui::board::{Orientation, Scene, SvgBoard, SvgRenderer};
use crate::ui::kit::theme::{self, rgb};
use crate::words;

const MARGIN: f32 = 10.0;

/// The words under a board. Each may be empty.
#[derive(Clone, Copy)]
pub struct Captions<'a> {
    /// Who is to move, or how the game has ended.
    pub state: &'a str,
    pub caption: &'a str,
    pub aims: &'a [String],
}

/// A whole SVG file whose longer side is `size` pixels.
pub fn captioned(
    renderer: &mut SvgRenderer,
    scene: &Scene,
    orientation: Orientation,
    words: Captions,
    size: u32,
) -> String {
    let drawn = captioned_board(renderer, scene, orientation, words);
    let body = format!("{}\n{}", paper(&drawn), drawn.elements.join("\n"));
    document(&drawn, size, &renderer.definitions(), &body)
}

/// A board with its words under it.
pub fn captioned_board(
    renderer: &mut SvgRenderer,
    scene: &Scene,
    orientation: Orientation,
    Captions { state, caption, aims }: Captions,
) -> SvgBoard {
    let caption = words::name(caption.trim());
    let below = |ui: &Ui, mut frame: Rect| {
        // The state keeps to one row, so that every frame of an animation has the same size.
        let lines = [
            (state, theme::strong(17.0), rgb(0x29251f), f32::INFINITY),
            (&caption, theme::regular(16.0), rgb(0x4a443a), frame.width()),
        ];
        let width = frame.width();
        let aims = aims.iter().map(|aim| (aim.as_str(), theme::regular(14.0), rgb(0x4a443a), width));
        for (text, font, ink, width) in lines.into_iter().chain(aims) {
            if !text.is_empty() {
                let job = LayoutJob { halign: Align::Center, ..LayoutJob::simple(text.to_owned(), font, ink, width) };
                let (galley, top) = (ui.painter().layout_job(job), frame.center_bottom() + vec2(0.0, 6.0));
                frame.max.y = top.y + galley.size().y;
                ui.painter().galley(top, galley, Color32::BLACK);
            }
        }
        frame.expand(MARGIN)
    };
    renderer.render(scene, orientation, &below)
}

/// The white ground of a picture.
pub fn paper(SvgBoard { frame, .. }: &SvgBoard) -> String {
    let (x, y) = (frame.left() - MARGIN, frame.top() - MARGIN);
    format!("<rect x=\"{x}\" y=\"{y}\" width=\"200%\" height=\"200%\" fill=\"#fff\"/>")
}

/// An SVG file that shows `body` in a board's frame, whose longer side is `size` pixels.
pub fn document(board: &SvgBoard, size: u32, definitions: &str, body: &str) -> String {
    let pixels = (board.frame.size() * size as f32 / board.frame.size().max_elem()).round();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"{}\">\n<defs>\n{definitions}\n</defs>\n{body}\n</svg>\n",
        pixels.x.max(1.0),
        pixels.y.max(1.0),
        board.view_box(),
    )
}

/// Turns SVG into pixels.
pub struct Camera(usvg::Options<'static>);

impl Camera {
    pub fn new() -> Camera {
        let mut options = usvg::Options::default();
        let fonts = options.fontdb_mut();
        for face in theme::FACES.into_iter().chain(theme::JAPANESE_FACES) {
            fonts.load_font_data(face.to_vec());
        }
        // These are for the scripts and the emoji that ours lacks.
        fonts.load_system_fonts();
        for face in egui::FontDefinitions::default().font_data.values() {
            fonts.load_font_source(usvg::fontdb::Source::Binary(face.font.clone()));
        }
        Camera(options)
    }

    pub fn read(&self, svg: &str) -> Result<usvg::Tree, ExportError> {
        usvg::Tree::from_str(&self.without_missing_characters(svg), &self.0).map_err(ExportError::drawing)
    }

    /// `usvg` gives up on the rest of a line at the first character that no font has, and at emoji that are joined.
    fn without_missing_characters<'a>(&self, svg: &'a str) -> Cow<'a, str> {
        const JOINERS: [char; 2] = ['\u{200d}', '\u{fe0f}'];
        let Some(ours) = self.0.fontdb.faces().next().map(|face| face.id).filter(|_| !svg.is_ascii()) else {
            return Cow::Borrowed(svg);
        };
        let mut fonts = Arc::clone(&self.0.fontdb);
        let mut missing: BTreeSet<char> = svg.chars().filter(|character| !character.is_ascii()).collect();
        missing.retain(|&character| (self.0.font_resolver.select_fallback)(character, &[ours], &mut fonts).is_none());
        let kept = svg.chars().filter(|character| !JOINERS.contains(character));
        kept.map(|character| if missing.contains(&character) { '?' } else { character }).collect()
    }

    pub fn shoot(&self, svg: &str) -> Result<tiny_skia::Pixmap, ExportError> {
        let tree = self.read(svg)?;
        let size = tree.size().to_int_size();
        let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height())
            .ok_or_else(|| ExportError::drawing(tr!(share_no_size)))?;
        resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
        Ok(pixmap)
    }
}
