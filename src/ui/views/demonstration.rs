//! "Show me": a few turns that play themselves on a board, which is then put back.

use egui::Ui;

use super::game_board::GameBoard;
use super::turn_marks;
use crate::engine::review::{Reason, Relevance};
use crate::record::{NodeId, Record};
use crate::rules::{Position, Turn};
use crate::store::Pace;
use crate::ui::board::{Mark, Tone};
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::ActionButton;

/// In seconds: how long each position is on show, and the last.
const PAUSE: f64 = 1.1;
const LAST_PAUSE: f64 = 2.5;

/// The turns that a screen is demonstrating. There are none until the user clicks its button.
#[derive(Default)]
pub struct Demonstration(Option<RunningDemonstration>);

struct RunningDemonstration {
    record: Record,
    turns: Vec<Turn>,
    shown: NodeId,
    /// The reason whose pieces stay lit.
    reason: Option<Reason>,
    /// When the position on show has been seen for long enough.
    until: f64,
}

impl Demonstration {
    pub const fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub fn stop(&mut self) {
        self.0 = None;
    }

    /// Shows the button that plays a reason's turns.
    pub fn offer_reason(&mut self, ui: &mut Ui, reason: &Reason, width: f32) {
        self.offer(ui, &reason.start, &reason.turns, Some(reason), width);
    }

    /// Shows the button that plays some turns from `start`, or stops them.
    pub fn offer(&mut self, ui: &mut Ui, start: &Position, turns: &[Turn], reason: Option<&Reason>, width: f32) {
        let is_own = self.0.as_ref().is_some_and(|running| running.turns == turns);
        let button = match is_own {
            true => ActionButton::new(tr!(reason_stop_showing)).icon(Icon::UNDO),
            false => ActionButton::new(tr!(reason_show)).icon(Icon::NEXT),
        };
        if button.width(width).height(28.0).clicked(ui) {
            self.0 = (!is_own).then(|| RunningDemonstration {
                record: Record::of_line(*start, turns.iter().copied()),
                turns: turns.to_vec(),
                shown: NodeId::ROOT,
                reason: reason.cloned(),
                until: ui.ctx().time() + PAUSE / 2.0,
            });
            ui.ctx().request_repaint();
        }
    }

    /// Plays the next turn once it is due, and has the board follow. Says whether the board is in use for this.
    pub fn lead(&mut self, ui: &Ui, board: &mut GameBoard, pace: Pace) -> bool {
        let Some(running) = &mut self.0 else { return false };
        let now = ui.ctx().time();
        if now >= running.until && board.is_at_rest(ui) {
            let Some(&next) = running.record.children(running.shown).first() else {
                self.stop();
                return false;
            };
            running.shown = next;
            running.until = now + if running.record.children(next).is_empty() { LAST_PAUSE } else { PAUSE };
        }
        board.follow(ui, &running.record, running.shown, pace);
        if running.until > now {
            ui.ctx().request_repaint_after_secs((running.until - now) as f32);
        }
        true
    }

    /// The marks for the position on show. `None` unless it is running.
    pub fn marks(&self) -> Option<Vec<Mark>> {
        let running = self.0.as_ref()?;
        let played = &running.turns[..running.record.ply(running.shown)];
        let Some(reason) = &running.reason else { return Some(Vec::new()) };
        let mut marks: Vec<Mark> = turn_marks::lit(reason, played).collect();
        if reason.relevance != Relevance::Allowed && played.len() <= 1 {
            marks.extend(turn_marks::arrows(&reason.start, running.turns.first()?, Tone::Good));
        }
        Some(marks)
    }
}
