//! Finds text on a screen that is untranslated, or that cannot be read whole.

use egui::epaint::{Galley, TextShape};
use egui::{Rect, Role, Shape};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::pseudo::{english, untranslated_word};

/// A text may reach this far beyond its room, since its box has some air round the letters.
const SLACK: f32 = 2.5;
/// The text of a field ends this far from the scroll bar of the field's page, at most.
const GAP_TO_BAR: f32 = 20.0;

/// Only in the made-up language can a word be told to be untranslated.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Spelling {
    #[default]
    Pseudo,
    Real,
}

impl Spelling {
    fn untranslated_word(self, text: &str) -> Option<&str> {
        untranslated_word(text).filter(|_| self == Spelling::Pseudo)
    }

    /// Whether a text has words, and is not just a number or a square's name.
    fn has_words(self, text: &str) -> bool {
        !text.is_ascii() || (self == Spelling::Real && untranslated_word(text).is_some())
    }
}

struct Painted<'a> {
    galley: &'a Galley,
    rect: Rect,
    clip: Rect,
}

fn texts<'a>(shape: &'a Shape, clip: Rect, found: &mut Vec<Painted<'a>>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| texts(shape, clip, found)),
        Shape::Text(TextShape { galley, pos, .. }) if galley.mesh_bounds.is_positive() => {
            found.push(Painted { galley, rect: galley.mesh_bounds.translate(pos.to_vec2()), clip });
        }
        _ => {}
    }
}

fn breaks_a_word(galley: &Galley) -> bool {
    galley.rows.windows(2).any(|rows| {
        // Japanese may be broken between any two of its own characters.
        let is_letter = |glyph: Option<&egui::epaint::text::Glyph>| {
            glyph.is_some_and(|glyph| glyph.chr.is_alphabetic() && glyph.chr < '\u{3000}')
        };
        !rows[0].ends_with_newline && is_letter(rows[0].glyphs.last()) && is_letter(rows[1].glyphs.first())
    })
}

/// What is wrong with the text of the last frame.
pub fn flaws<State>(harness: &Harness<State>, spelling: Spelling) -> Vec<String> {
    let window = harness.ctx.content_rect();
    let rects_of = |roles: &[Role]| -> Vec<Rect> {
        harness.query_all_by(|node| roles.contains(&node.role())).map(|node| node.rect()).collect()
    };
    let (bars, fields) =
        (rects_of(&[Role::ScrollBar]), rects_of(&[Role::TextInput, Role::MultilineTextInput, Role::SpinButton]));
    let can_scroll =
        |clip: Rect| bars.iter().any(|bar| bar.height() > bar.width() && bar.intersects(clip.expand(GAP_TO_BAR)));
    let mut flaws = Vec::new();
    let mut report = |flaw: &str, text: &str| flaws.push(format!("{flaw}: {:?}", english(text)));

    for node in harness.root().children_recursive() {
        let about = node.accesskit_node();
        let name = if about.role() == Role::Label { about.value() } else { about.label() };
        let Some(name) = name else { continue };
        if let Some(word) = spelling.untranslated_word(&name) {
            report(&format!("{word:?} is untranslated"), &name);
        }
        if about.bounding_box().is_some() && node.rect().top() > window.bottom() && !can_scroll(window) {
            report("below the window", &name);
        }
    }

    let mut painted = Vec::new();
    for shape in &harness.output().shapes {
        texts(&shape.shape, shape.clip_rect.intersect(window), &mut painted);
    }
    // What is typed in a field scrolls within it.
    painted.retain(|text| !fields.iter().any(|field| field.intersects(text.rect)) || !text.galley.text().is_ascii());
    for Painted { galley, rect, clip } in &painted {
        let room = clip.expand(SLACK);
        if let Some(word) = spelling.untranslated_word(galley.text()) {
            report(&format!("{word:?} is untranslated"), galley.text());
        } else if galley.elided {
            report("cut short", galley.text());
        } else if breaks_a_word(galley) {
            report("broken within a word", galley.text());
        } else if rect.left() < room.left() || rect.right() > room.right() {
            report("cut at the side", galley.text());
        } else if (rect.top() < room.top() || rect.bottom() > room.bottom()) && !can_scroll(*clip) {
            report("cut at the top or the bottom", galley.text());
        }
    }

    // A dialog, a menu or a tooltip lies over the screen on purpose.
    let layers = harness.ctx.memory(|memory| memory.areas().visible_layer_ids());
    if layers.iter().all(|layer| layer.order == egui::Order::Background) {
        let seen = |text: &Painted| text.rect.intersect(text.clip).shrink(1.0);
        let is_words = |text: &&Painted| spelling.has_words(text.galley.text()) && seen(text).is_positive();
        let words: Vec<&Painted> = painted.iter().filter(is_words).collect();
        for (index, one) in words.iter().enumerate() {
            if let Some(other) = words[..index].iter().find(|other| seen(one).intersects(seen(other))) {
                report(&format!("it overlaps {:?}", english(other.galley.text())), one.galley.text());
            }
        }
    }
    flaws
}

#[test]
fn each_kind_of_flaw_is_found() {
    const LONG: &str = "À löööng téxt thàt döés nöt fît în thé rööm thàt ît hàs béén gîvén";
    let found = |show: fn(&mut egui::Ui)| {
        flaws(&Harness::builder().with_size([200.0, 100.0]).build_ui(show), Spelling::Pseudo).concat()
    };
    assert_eq!(found(|ui| _ = ui.label(LONG)), "");
    assert!(found(|ui| _ = ui.label("Plain English")).contains("untranslated"));
    assert!(found(|ui| _ = ui.add(egui::Label::new(LONG).truncate())).contains("cut short"));
    assert!(found(|ui| _ = ui.add(egui::Label::new(LONG).extend())).contains("cut at the side"));
    assert!(found(|ui| _ = ui.label(LONG.replace(' ', ""))).contains("broken within a word"));
    assert!(found(|ui| _ = ui.label(LONG.repeat(9))).contains("cut at the top or the bottom"));
    let twice = |ui: &mut egui::Ui| {
        let rect = ui.label("Öné").rect;
        ui.put(rect, egui::Label::new("Twö"));
    };
    assert!(found(twice).contains("overlaps"));
}
