//! Fields for text.

use std::fmt::Display;
use std::str::FromStr;

use egui::{Context, Response, TextEdit, Ui};

use super::art::Icon;
use super::theme::palette;
use super::widgets::{announce, remark, section};
use crate::words;

#[derive(Clone, Copy)]
struct IsBlank(bool);

/// Says that while a field holds no text, Undo can only mean the document's.
pub fn leave_undo_while_blank(field: &Response, text: &str) {
    field.ctx.data_mut(|data| data.insert_temp(field.id, IsBlank(text.is_empty())));
}

/// Whether the focus is on such a field, with no text.
pub fn is_blank_and_focused(ctx: &Context) -> bool {
    ctx.memory(|memory| matches!(memory.focused().and_then(|id| memory.data.get_temp(id)), Some(IsBlank(true))))
}

/// A value edited as text. Text that does not read as one is explained, and changes nothing.
pub fn parsed_field<T: Display + FromStr<Err: Display>>(ui: &mut Ui, name: &str, hint: &'static str, value: &mut T) {
    let (label, id) = (section(ui, name), ui.make_persistent_id(name));
    // Half-typed text is kept for as long as the field has the focus.
    let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut text = typed.unwrap_or_else(|| value.to_string());
    let field = TextEdit::singleline(&mut text).id(id).hint_text(hint).char_limit(500).margin(6.0);
    let field = ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
    match text.trim().parse() {
        Ok(read) if field.changed() => *value = read,
        Ok(_) => {}
        Err(error) => announce(&remark(ui, Icon::WARNING, palette(ui).danger, &words::sentence(error))),
    }
    ui.data_mut(|data| data.insert_temp(id, text));
}
