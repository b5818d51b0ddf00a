//! The fields and buttons with which a game is annotated.

use egui::{Popup, ScrollArea, Ui};

use crate::play::Headline;
use crate::record::NodeId;
use crate::record::notes::Glyph;
use crate::session::study::Study;
use crate::ui::kit::fields::TextField;
use crate::ui::kit::widgets::{self, ActionButton};
use crate::words;

pub fn show_details(ui: &mut Ui, study: &mut Study) {
    widgets::scrolling(ui, "details", |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for part in Headline::ALL {
            let (name, hint) = match part {
                Headline::Title => (tr!(analysis_details_title), tr!(analysis_details_title_hint)),
                Headline::Name(side) => (words::seat_name(study.game().id(), side), tr!(analysis_details_name_hint)),
                Headline::Date => (tr!(analysis_details_date), tr!(analysis_details_date_hint)),
                Headline::Event => (tr!(analysis_details_event), tr!(analysis_details_event_hint)),
            };
            widgets::section(ui, name);
            if let Some(text) = TextField::line(name, hint).show(ui, &study.game().saved().heading[part]) {
                study.set_heading(part, text);
            }
        }
    });
}

pub fn show_comment(ui: &mut Ui, study: &mut Study) {
    const TALLEST: f32 = 90.0;
    let (record, viewed) = (study.game().record(), study.game().viewed());
    let field = TextField::paragraphs(tr!(analysis_comment), tr!(analysis_comment_hint), 1).of(viewed);
    let scroll = ScrollArea::vertical().id_salt("comment").max_height(TALLEST).min_scrolled_height(TALLEST);
    if let Some(comment) = scroll.show(ui, |ui| field.show(ui, record.comment(viewed))).inner {
        study.set_comment(comment);
    }
}

/// A button that shows the viewed turn's mark, and offers the others.
pub fn show_glyph(ui: &mut Ui, study: &mut Study) {
    let viewed = study.game().viewed();
    let own = study.game().record().notes(viewed).glyph;
    let button = ActionButton::new(own.map_or("!?", Glyph::symbol)).named(tr!(analysis_mark)).width(33.0);
    let button = ui.add_enabled(viewed != NodeId::ROOT, if own.is_some() { button } else { button.quiet() });
    Popup::menu(&button.on_hover_text(tr!(analysis_mark))).show(|ui| {
        for glyph in Glyph::ALL.map(Some).into_iter().chain([None]) {
            if ui.selectable_label(glyph == own, words::review::glyph(glyph)).clicked() {
                study.set_glyph(glyph);
            }
        }
    });
}
