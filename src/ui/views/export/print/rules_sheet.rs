//! The one sheet that goes with a printed board: the set-up, the aims, the Houses' rules and a track for the deadline.
//! The rules of the game follow it.

use egui::{Align2, Color32, FontId, Rect, StrokeKind, Ui, Vec2, vec2};

use super::paper::{INK, MM, Sheaf, height_of, write};
use crate::formats::shipped;
use crate::play::SavedGame;
use crate::record::NodeId;
use crate::rules::Position;
use crate::ui::board::{self, Orientation};
use crate::ui::kit::theme;
use crate::ui::views::{aims, scene_of};
use crate::words;
use crate::words::print::SheetSection;

const TEXT_SIZE: f32 = 13.5;
/// The size of the empty line above a heading.
const GAP_BEFORE_HEADING: f32 = 3.0;
/// The diagram takes the height that the text leaves, within these limits.
const DIAGRAM: (f32, f32) = (35.0 * MM, 125.0 * MM);
/// A longer story would not leave the rules on one sheet.
const LONGEST_STORY: usize = 600;
const LARGEST_BOX: f32 = 12.0 * MM;
const TALLEST_TRACK: f32 = 40.0 * MM;

pub fn add(sheaf: &mut Sheaf, game: &SavedGame) {
    let start = game.record.start();
    let scene = scene_of(&SavedGame { viewed: NodeId::ROOT, ..game.clone() });
    let deadline = aims::deadline(start);
    let track_section = deadline.map(|(attacker, _)| SheetSection {
        heading: tr!(print_deadline).to_owned(),
        paragraphs: vec![tr!(print_deadline_how, side = attacker)],
    });
    let lines: Vec<_> = words::print::sections(game).into_iter().chain(track_section).flat_map(lines_of).collect();
    sheaf.add_page("", |ui, mut room| {
        write(ui, &mut room, &words::title(game), theme::strong(26.0));
        write(
            ui,
            &mut room,
            &words::excerpt(&words::paragraphs(story(game)), LONGEST_STORY),
            theme::regular(TEXT_SIZE),
        );
        let text: f32 = lines.iter().map(|(text, font)| height_of(ui, text, font.clone(), room.width()) + MM).sum();
        let track = deadline.map_or(0.0, |(_, moves)| DeadlineTrack::new(moves, room.width()).height());
        let height = (room.height() - text - track - 4.0 * MM).clamp(DIAGRAM.0, DIAGRAM.1);
        board::figure(ui, room.with_max_y(room.top() + height), &scene, Orientation::UPRIGHT);
        room.min.y += height + 2.0 * MM;
        for (text, font) in &lines {
            write(ui, &mut room, text, font.clone());
        }
        if let Some((_, moves)) = deadline {
            DeadlineTrack::new(moves, room.width()).paint(ui, room);
        }
    });
}

/// Adds the pages that say how the game is played.
pub fn add_rules(sheaf: &mut Sheaf, start: &Position) {
    let title = vec![(tr!(print_rules, game = start.game()), theme::strong(22.0))];
    sheaf.add_text([title].into_iter().chain(words::print::rules(start).map(lines_of)));
}

fn lines_of(section: SheetSection) -> Vec<(String, FontId)> {
    let head = [(String::new(), theme::regular(GAP_BEFORE_HEADING)), (section.heading, theme::strong(TEXT_SIZE + 1.5))];
    head.into_iter().chain(section.paragraphs.into_iter().map(|text| (text, theme::regular(TEXT_SIZE)))).collect()
}

/// What the game's maker has said of it.
fn story(game: &SavedGame) -> &str {
    match (game.record.comment(NodeId::ROOT), &game.battlefield) {
        ("", Some(field)) => shipped::shown_description(field),
        (comment, _) => comment,
    }
}

/// A box for each of the attacker's moves, counting down.
struct DeadlineTrack {
    moves: u32,
    across: u32,
    side: f32,
}

impl DeadlineTrack {
    /// The boxes are as large as they can be in the track's room.
    fn new(moves: u32, width: f32) -> DeadlineTrack {
        let with = |across: u32| DeadlineTrack { moves, across, side: width / across as f32 };
        let fewest = (width / LARGEST_BOX).ceil() as u32;
        (fewest..).map(with).find(|track| track.height() <= TALLEST_TRACK).expect("small enough boxes fit")
    }

    fn height(&self) -> f32 {
        self.moves.div_ceil(self.across) as f32 * self.side
    }

    fn paint(&self, ui: &Ui, room: Rect) {
        for index in 0..self.moves {
            let offset = vec2((index % self.across) as f32, (index / self.across) as f32) * self.side;
            let rect = Rect::from_min_size(room.min + offset, Vec2::splat(self.side));
            ui.painter().rect(rect, 0, Color32::TRANSPARENT, (1.0, INK), StrokeKind::Middle);
            let number = (self.moves - index).to_string();
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, number, theme::regular(self.side * 0.4), INK);
        }
    }
}
