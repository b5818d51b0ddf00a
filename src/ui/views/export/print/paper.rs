//! Sizes of paper, and the pages that have been painted so far.

use egui::{Color32, FontId, Pos2, Rect, Ui, Vec2, vec2};

use crate::ui::board::SvgRenderer;

/// The units of a painted page in one millimetre.
pub const MM: f32 = 4.0;
/// Most printers cannot print nearer to the edge.
const MARGIN: f32 = 10.0 * MM;
pub const INK: Color32 = Color32::from_gray(20);
/// For the lines to cut along.
pub const FAINT_INK: Color32 = Color32::from_gray(110);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub(super) const fn millimetres(self) -> Vec2 {
        match self {
            Paper::A4 => vec2(210.0, 297.0),
            Paper::Letter => vec2(215.9, 279.4),
        }
    }

    /// The part of a page that is printed on.
    pub(super) fn room(self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.millimetres() * MM).shrink(MARGIN)
    }
}

/// Pages of SVG, with the renderer that paints them.
pub struct Sheaf {
    pub renderer: SvgRenderer,
    pub paper: Paper,
    pages: Vec<String>,
}

impl Sheaf {
    pub const fn new(renderer: SvgRenderer, paper: Paper) -> Sheaf {
        Sheaf { renderer, paper, pages: Vec::new() }
    }

    /// Adds a page. `paint` is given the room, and paints over `under`, which is SVG.
    pub fn add_page(&mut self, under: &str, mut paint: impl FnMut(&Ui, Rect)) {
        let room = self.paper.room();
        let body = under.to_owned() + &self.renderer.draw(&mut |ui| paint(ui, room)).concat();
        let Vec2 { x: width, y: height } = self.paper.millimetres() * MM;
        let definitions = self.renderer.definitions_for(&body);
        self.pages.push(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\"><defs>{definitions}</defs>{body}</svg>"
        ));
    }

    /// Adds as many pages as some paragraphs take. Each of `blocks` stays on one page.
    pub fn add_text(&mut self, blocks: impl IntoIterator<Item = Vec<(String, FontId)>>) {
        let mut blocks = blocks.into_iter().peekable();
        while blocks.peek().is_some() {
            self.add_page("", |ui, whole| {
                let mut room = whole;
                let height = |block: &Vec<(String, FontId)>| -> f32 {
                    block.iter().map(|(text, font)| height_of(ui, text, font.clone(), whole.width()) + MM).sum()
                };
                while let Some(block) = blocks.next_if(|block| room == whole || height(block) <= room.height()) {
                    for (text, font) in block {
                        write(ui, &mut room, &text, font);
                    }
                }
            });
        }
    }

    pub fn into_pages(self) -> Vec<String> {
        self.pages
    }
}

/// The height that [`write`] would take.
pub fn height_of(ui: &Ui, text: &str, font: FontId, width: f32) -> f32 {
    ui.painter().layout(text.to_owned(), font, INK, width).size().y
}

/// Writes a paragraph at the top of some room, and takes its height off that room.
pub fn write(ui: &Ui, room: &mut Rect, text: &str, font: FontId) {
    let galley = ui.painter().layout(text.replace('\n', " "), font, INK, room.width());
    let corner = room.min;
    room.min.y += galley.size().y + MM;
    ui.painter().galley(corner, galley, INK);
}
