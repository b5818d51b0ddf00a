//! The field in which a turn is typed in notation.

use egui::{Id, Key, TextEdit, Ui};

use crate::rules::{Position, Turn, TurnError};
use crate::ui::kit::fields;
use crate::ui::kit::theme::space;

/// It takes the focus when it is first shown, and keeps it from turn to turn.
#[derive(Default)]
pub struct TurnField {
    text: String,
    has_had_focus: bool,
}

/// What the user did with the field in one frame.
pub enum Typed {
    Turn(Turn),
    Wrong(TurnError),
    /// The focus went elsewhere, so the field is no longer wanted.
    Left,
}

impl TurnField {
    pub fn show(&mut self, ui: &mut Ui, position: &Position) -> Option<Typed> {
        let hint = position.turns().first().map(|turn| tr!(entry_typing_hint, example = turn.to_string()));
        let field = TextEdit::singleline(&mut self.text).id(Id::unique("typed turn")).char_limit(80).margin(space::S);
        let field = field.hint_text(hint.unwrap_or_default()).desired_width(f32::INFINITY);
        let field = ui.add(field).accessible_name(tr!(entry_typed_turn));
        fields::leave_undo_while_blank(&field, &self.text);
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && !self.text.trim().is_empty() {
            self.has_had_focus = false;
            ui.ctx().request_repaint();
            let typed = position.parse_turn(&self.text);
            if typed.is_ok() {
                self.text.clear();
            }
            return Some(typed.map_or_else(Typed::Wrong, Typed::Turn));
        }
        if field.lost_focus() && self.has_had_focus && !field.has_focus() {
            return Some(Typed::Left);
        }
        if !self.has_had_focus {
            field.request_focus();
            self.has_had_focus = true;
        }
        None
    }

    /// Says that the field has been out of sight, so that it takes the focus on its return.
    pub fn suspend(&mut self) {
        self.has_had_focus = false;
    }
}
