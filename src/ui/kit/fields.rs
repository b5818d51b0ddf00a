//! Fields for text.

use std::fmt::Display;
use std::str::FromStr;

use egui::{Context, Id, Label, Response, TextEdit, Ui};

use super::art::Icon;
use super::theme::palette;
use super::widgets::{ActionButton, announce, caption, remark, section};
use crate::words;

/// A field for one of a document's texts.
#[must_use]
pub struct TextField<'a> {
    name: &'a str,
    hint: &'a str,
    id: Id,
    /// `None` for a single line.
    rows: Option<usize>,
}

impl<'a> TextField<'a> {
    pub fn line(name: &'a str, hint: &'a str) -> TextField<'a> {
        TextField { name, hint, id: Id::unique(("field", name)), rows: None }
    }

    pub fn paragraphs(name: &'a str, hint: &'a str, rows: usize) -> TextField<'a> {
        TextField { rows: Some(rows), ..TextField::line(name, hint) }
    }

    /// Says whose text it shows, where one field serves several in turn.
    pub fn of(self, owner: impl egui::AsIdSalt) -> TextField<'a> {
        TextField { id: self.id.with(owner), ..self }
    }

    /// The most characters that can be typed. A file may hold more.
    const fn limit(&self) -> usize {
        if self.rows.is_some() { words::LONGEST_TEXT } else { words::LONGEST_NAME }
    }

    /// Gives the new text, if it has been changed.
    pub fn show(self, ui: &mut Ui, text: &str) -> Option<String> {
        if let Some((cut, _)) = text.char_indices().nth(self.limit()) {
            return self.show_too_long(ui, text).then(|| text[..cut].to_owned());
        }
        let mut text = text.to_owned();
        let field = match self.rows {
            Some(rows) => TextEdit::multiline(&mut text).desired_rows(rows),
            None => TextEdit::singleline(&mut text),
        };
        let field = field.id(self.id).hint_text(self.hint).char_limit(self.limit()).margin(7.0);
        let field = ui.add(field.desired_width(f32::INFINITY)).accessible_name(self.name);
        forget_undo_unless_focused(&field);
        let is_changed = field.changed();
        if field.has_focus() && text.chars().count() == self.limit() {
            announce(&caption(ui, tr!(field_full, limit = self.limit())));
        }
        is_changed.then_some(text)
    }

    /// Laying it all out would take gigabytes. Says whether the user wants it shortened.
    fn show_too_long(&self, ui: &mut Ui, text: &str) -> bool {
        ui.add(Label::new(words::opening(text)).truncate());
        caption(ui, tr!(field_too_long));
        ActionButton::new(tr!(field_shorten)).named(tr!(field_shorten_name, name = self.name)).clicked(ui)
    }
}

/// A field's own undo lasts while it has the focus. Any longer, and it could bring back the text of
/// another turn or document; from then on the document's history has what was typed.
pub fn forget_undo_unless_focused(field: &Response) {
    if let Some(mut state) =
        TextEdit::load_state(&field.ctx, field.id).filter(|_| !field.has_focus() || field.gained_focus())
    {
        state.clear_undoer();
        state.store(&field.ctx, field.id);
    }
}

#[derive(Clone, Copy)]
struct IsBlank(bool);

/// Says that while a field holds no text, Undo can only mean the document's.
pub fn leave_undo_while_blank(field: &Response, text: &str) {
    forget_undo_unless_focused(field);
    field.ctx.data_mut(|data| data.insert_temp(field.id, IsBlank(text.is_empty())));
}

/// Whether the focus is on such a field, with no text.
pub fn is_blank_and_focused(ctx: &Context) -> bool {
    ctx.memory(|memory| matches!(memory.focused().and_then(|id| memory.data.get_temp(id)), Some(IsBlank(true))))
}

/// A value edited as text. Text that does not read as one changes nothing, and `explain` says why.
pub fn parsed_field<T: Display + FromStr>(
    ui: &mut Ui,
    name: &str,
    hint: &str,
    value: &mut T,
    explain: fn(&T::Err) -> String,
) {
    let (label, id) = (section(ui, name), ui.make_persistent_id(name));
    // Half-typed text is kept for as long as the field has the focus.
    let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut text = typed.unwrap_or_else(|| value.to_string());
    let field = TextEdit::singleline(&mut text).id(id).hint_text(hint).char_limit(5000).margin(6.0);
    let field = ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
    forget_undo_unless_focused(&field);
    match text.trim().parse() {
        Ok(read) if field.changed() => *value = read,
        Ok(_) => {}
        Err(error) => announce(&remark(ui, Icon::WARNING, palette(ui).danger, &explain(&error))),
    }
    ui.data_mut(|data| data.insert_temp(id, text));
}
