//! Puzzles, six to a page, with their answers on the last pages.

use egui::{Rect, Ui, vec2};

use super::paper::{MM, Sheaf, write};
use crate::catalogue::sentences;
use crate::play::Puzzle;
use crate::rules::Side;
use crate::ui::board::{self, Orientation, Scene};
use crate::ui::kit::theme;
use crate::ui::views::export::{ExportError, Watch};
use crate::ui::views::{self, side_below};
use crate::words::{self, Viewpoint};

const ACROSS: usize = 2;
const DOWN: usize = 3;
const GAP: f32 = 4.0 * MM;
/// A longer name or text would leave the board too little room.
const LONGEST_NAME: usize = 40;
const LONGEST_TEXT: usize = 200;
const LONGEST_ANSWER: usize = 600;

/// Each puzzle comes with its number.
pub fn add(sheaf: &mut Sheaf, title: &str, puzzles: &[(usize, &Puzzle)], watch: &Watch) -> Result<(), ExportError> {
    watch.each(&puzzles.chunks(ACROSS * DOWN).collect::<Vec<_>>(), |on_page| {
        sheaf.add_page("", |ui, mut room| {
            write(ui, &mut room, title, theme::strong(18.0));
            let stride = (room.size() + vec2(GAP, GAP)) / vec2(ACROSS as f32, DOWN as f32);
            for (index, &(number, puzzle)) in on_page.iter().enumerate() {
                let corner = room.min + vec2((index % ACROSS) as f32, (index / ACROSS) as f32) * stride;
                paint(ui, Rect::from_min_size(corner, stride - vec2(GAP, GAP)), number, puzzle);
            }
        });
        Ok(())
    })?;
    add_answers(sheaf, puzzles);
    Ok(())
}

fn paint(ui: &Ui, mut room: Rect, number: usize, puzzle: &Puzzle) {
    let position = puzzle.position();
    let name = words::excerpt(&words::opening(&puzzle.name), LONGEST_NAME);
    let mut text = vec![words::excerpt(&words::paragraphs(&puzzle.text), LONGEST_TEXT), words::puzzle::task(puzzle)];
    // The window tells of these beside the board.
    text.extend(words::print::aims(&position));
    for side in Side::ALL {
        text.extend(position.custom(side).map(|custom| words::customs::whose(custom, side, &Viewpoint::onlooker())));
        text.extend(
            position.boons(side).iter().map(|boon| tr!(exercise_boon, side = side, boon = words::boon_name(boon))),
        );
    }
    write(ui, &mut room, &format!("{number}. {name}"), theme::strong(13.0));
    write(ui, &mut room, &sentences(text), theme::regular(11.0));
    let mut scene = Scene::new(position.diagram(), views::of(puzzle.game()).look());
    // The last move decides which archers can shoot.
    scene
        .marks
        .extend(position.setup().fields.last_move().iter().map(|leg| board::Mark::Trail(vec![leg.from, leg.to])));
    let near = side_below(puzzle.game(), puzzle.side());
    board::figure(ui, room, &scene, Orientation { near, ..Orientation::UPRIGHT });
}

fn add_answers(sheaf: &mut Sheaf, puzzles: &[(usize, &Puzzle)]) {
    let answer = |&(number, puzzle): &(usize, &Puzzle)| {
        words::excerpt(&format!("{number}. {}", words::packs::answer(puzzle.answer())), LONGEST_ANSWER)
    };
    let line = |text: String| (text, theme::regular(13.0));
    let head = vec![(tr!(print_answers).to_owned(), theme::strong(18.0)), line(tr!(print_notation).to_owned())];
    sheaf.add_text([head].into_iter().chain(puzzles.iter().map(|puzzle| vec![line(answer(puzzle))])));
}
