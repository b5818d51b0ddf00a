//! The Share dialog, which saves or copies what a screen shows as a picture, as text, as a file or for printing.
//!
//! All that it gives out comes from [`Screen::document`] and [`Screen::position_alone`], which hold no secret of a match.

mod drawing;
mod print_form;
mod write_up_form;

use egui::{DragValue, Rect, Ui, vec2};

use crate::formats::{Document, posted};
use crate::play::SavedGame;
use crate::store::{self, OwnFile, PieceSet};
use crate::ui::board;
use crate::ui::kit::fields::TextField;
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::{FileRequest, Screen, Shell};
use crate::ui::views::export::{Format, Order, PrintOrder};
use crate::words;

pub use drawing::show_progress;

/// The form in which something is shared.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ShareFormat {
    Drawn(Format),
    Text,
    /// A whole pack as one line.
    Line,
    /// The app's own file.
    File,
}

pub struct ShareDialog {
    /// The name that is suggested for a file.
    title: String,
    format: ShareFormat,
    /// What a picture would show. A House has none.
    order: Option<Order>,
    /// The game, the battlefield, the House or the pack.
    whole: Option<Document>,
    position: Option<SavedGame>,
    /// Whether the text or the file holds `position`, and not `whole`.
    shares_position: bool,
}

impl ShareDialog {
    /// `None` if the screen has nothing to share yet.
    pub fn of(screen: &mut dyn Screen, set: PieceSet) -> Option<ShareDialog> {
        let position = screen.position_alone();
        let is_game = screen.open_game().is_some();
        // The editor's document is only its position.
        let whole = screen.document().filter(|document| is_game || !matches!(document, Document::Game(_)));
        let order = drawing::order_for(screen, whole.as_ref(), set);
        let format = match whole {
            Some(Document::Battlefield(_) | Document::House(_) | Document::Pack(_)) => ShareFormat::File,
            Some(Document::Game(_)) | None => ShareFormat::Drawn(order.as_ref()?.format),
        };
        let title = whole.as_ref().map_or_else(|| screen.title(), words::saving::document_title);
        Some(ShareDialog { title, format, order, shares_position: whole.is_none(), whole, position })
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.show_preview(ui);
        let formats = self.formats();
        widgets::choice(ui, tr!(share_format), &mut self.format, &formats);
        // The same room for each format, so that the buttons stay still.
        ui.allocate_ui(vec2(ui.available_width(), 0.0), |ui| {
            ui.set_min_height(if self.order.is_some() { 196.0 } else { 60.0 });
            ui.label(self.about());
            match self.format {
                ShareFormat::Drawn(Format::Pdf) => {
                    if let Some(print) = self.order.as_mut().and_then(|order| order.print.as_mut()) {
                        print_form::show(ui, print);
                    }
                }
                ShareFormat::Drawn(format) => self.show_drawing_choices(ui, format),
                ShareFormat::Text | ShareFormat::Line | ShareFormat::File => self.show_choice_of_part(ui),
            }
            self.show_write_up(ui);
        });
        widgets::trailing(ui, |ui| self.show_buttons(ui, shell));
    }

    fn show_preview(&self, ui: &mut Ui) {
        let height = (ui.ctx().content_rect().height() - 510.0).clamp(90.0, 240.0);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        if let Some(order) = &self.order {
            let is_picture = matches!(self.format, ShareFormat::Drawn(Format::Png | Format::Svg));
            let (left, right) = room.split_left_right_at_fraction(0.5);
            let printed = order.print.as_ref().filter(|_| self.format == ShareFormat::Drawn(Format::Pdf));
            let printed = printed.map(PrintOrder::first_board);
            let scene = printed.as_ref().unwrap_or(&order.scene);
            board::thumbnail(ui, if is_picture { left } else { room }, scene, order.orientation);
            if is_picture {
                show_captions(ui, right, order);
            }
        } else if let Some(Document::House(house)) = &self.whole {
            let banner = Rect::from_center_size(room.center(), vec2(0.75 * height, height));
            widgets::paint_banner(ui.painter(), banner, house);
        }
    }

    /// The formats that suit what is shared.
    fn formats(&self) -> Vec<(ShareFormat, &'static str)> {
        let printing = self.order.as_ref().and_then(|order| order.print.as_ref());
        let printing = printing.map(|_| (ShareFormat::Drawn(Format::Pdf), tr!(share_as_print)));
        let mut formats = Vec::new();
        if self.is_pack() {
            formats.extend([(ShareFormat::File, tr!(share_as_file)), (ShareFormat::Line, tr!(share_as_text))]);
            if self.order.is_some() {
                formats.push((ShareFormat::Drawn(Format::Page), tr!(share_as_page)));
                formats.push((ShareFormat::Text, tr!(share_as_moves)));
            }
            formats.extend(printing);
            return formats;
        }
        if self.order.is_some() {
            let is_svg = self.format == ShareFormat::Drawn(Format::Svg);
            formats.push((ShareFormat::Drawn(if is_svg { Format::Svg } else { Format::Png }), tr!(share_as_picture)));
        }
        if self.whole.is_some() || self.position.is_some() {
            formats.push((ShareFormat::Text, tr!(share_as_text)));
            formats.push((ShareFormat::File, tr!(share_as_file)));
        }
        if self.order.as_ref().is_some_and(|order| order.write_up.is_some()) {
            formats.push((ShareFormat::Drawn(Format::Gif), tr!(share_as_animation)));
            formats.push((ShareFormat::Drawn(Format::Page), tr!(share_as_page)));
        }
        formats.extend(printing);
        formats
    }

    fn is_pack(&self) -> bool {
        matches!(self.whole, Some(Document::Pack(_)))
    }

    fn about(&self) -> &'static str {
        match self.format {
            ShareFormat::Drawn(Format::Png | Format::Svg) => tr!(share_about_picture),
            ShareFormat::Drawn(Format::Gif) => tr!(share_about_animation),
            ShareFormat::Drawn(Format::Page) => tr!(share_about_page),
            ShareFormat::Drawn(Format::Pdf) => tr!(share_about_print),
            ShareFormat::Text if self.is_pack() => tr!(share_about_moves),
            ShareFormat::Text => tr!(share_about_text),
            ShareFormat::Line => tr!(share_about_line),
            ShareFormat::File if self.is_pack() => tr!(share_about_pack_file),
            ShareFormat::File => tr!(share_about_file),
        }
    }

    fn show_drawing_choices(&mut self, ui: &mut Ui, format: Format) {
        let Some(order) = &mut self.order else { return };
        let Some(sizes) = format.sizes() else { return };
        widgets::caption(ui, tr!(share_caption));
        if let Some(typed) = TextField::line(tr!(share_caption), tr!(share_caption_hint)).show(ui, &order.caption) {
            order.caption = typed;
        }
        if format != Format::Gif {
            let types = [(Format::Png, tr!(share_png)), (Format::Svg, tr!(share_svg))];
            let types = types.map(|(format, name)| (ShareFormat::Drawn(format), name));
            widgets::choice(ui, tr!(share_picture_type), &mut self.format, &types);
        }
        ui.horizontal(|ui| {
            let label = ui.label(tr!(share_size));
            ui.add(DragValue::new(&mut order.size).range(sizes).speed(10.0)).labelled_by(label.id);
        });
    }

    fn show_write_up(&mut self, ui: &mut Ui) {
        let Some(write_up) = self.order.as_mut().and_then(|order| order.write_up.as_mut()) else { return };
        match self.format {
            ShareFormat::Drawn(Format::Page) => {
                write_up_form::show_diagrams(ui, write_up);
                write_up_form::show(ui, write_up);
            }
            ShareFormat::Drawn(Format::Gif) => write_up_form::show(ui, write_up),
            ShareFormat::Text if !self.shares_position => write_up_form::show(ui, write_up),
            ShareFormat::Drawn(Format::Png | Format::Svg | Format::Pdf) => {}
            ShareFormat::Text | ShareFormat::Line | ShareFormat::File => {}
        }
    }

    fn show_choice_of_part(&mut self, ui: &mut Ui) {
        let whole = match self.whole {
            Some(Document::Game(_)) => tr!(share_whole_game),
            Some(Document::Battlefield(_)) => tr!(share_whole_battlefield),
            Some(Document::House(_) | Document::Pack(_)) | None => return,
        };
        if self.position.is_some() {
            let parts = [(false, whole), (true, tr!(share_position))];
            widgets::choice(ui, tr!(share_part), &mut self.shares_position, &parts);
        }
    }

    fn show_buttons(&self, ui: &mut Ui, shell: &mut Shell) {
        let mut save = ActionButton::new(tr!(share_save)).named(tr!(share_save_spoken));
        if !matches!(self.format, ShareFormat::Text | ShareFormat::Line) {
            save = save.primary();
        } else if ActionButton::new(tr!(share_copy)).primary().clicked(ui) {
            shell.requests.copied = self.text();
            shell.requests.confirm(tr!(share_copied));
            ui.close();
        }
        if save.clicked(ui) {
            self.save(shell);
            ui.close();
        }
    }

    fn text(&self) -> Option<String> {
        if self.shares_position {
            return Some(self.position.as_ref()?.record.start().to_string());
        }
        if let Some(write_up) = self.order.as_ref().and_then(|order| order.write_up.as_ref()) {
            return Some(write_up.text());
        }
        Some(match self.whole.as_ref()? {
            whole if self.format == ShareFormat::Line => {
                format!("{} {}", tr!(share_line_lead, name = words::name(&self.title)), whole.to_line())
            }
            Document::Pack(pack) => posted::games_as_posted(pack.items.iter().filter_map(words::packs::chapter)),
            whole => whole.to_text(),
        })
    }

    fn document(&self) -> Option<Document> {
        if self.shares_position { self.position.clone().map(Document::Game) } else { self.whole.clone() }
    }

    /// Asks for a file's name, and then writes the file.
    fn save(&self, shell: &mut Shell) {
        match self.format {
            ShareFormat::Drawn(format) => {
                let Some(order) = self.order.clone() else { return };
                shell.choose(FileRequest::save(&self.title, format.extension()), move |path, shell| {
                    drawing::start(Order { format, ..order }, path, shell);
                });
            }
            ShareFormat::Text | ShareFormat::Line => {
                let Some(text) = self.text() else { return };
                shell.choose(FileRequest::save(&self.title, "txt"), move |path, shell| {
                    shell.jobs.export(path, move |path| store::write_atomically(path, text.as_bytes()));
                });
            }
            ShareFormat::File => {
                let Some(document) = self.document() else { return };
                shell.choose(FileRequest::save(&self.title, "ron"), move |path, shell| {
                    shell.jobs.export(path, move |path| OwnFile::create(path, &document).map(drop));
                });
            }
        }
    }
}

/// The words that a picture will have under its board.
fn show_captions(ui: &mut Ui, room: Rect, order: &Order) {
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(room));
    egui::ScrollArea::vertical().id_salt("captions").min_scrolled_height(0.0).show(&mut ui, |ui| {
        let caption = words::name(order.caption.trim());
        for text in [&order.state, &caption].into_iter().chain(&order.aims).filter(|text| !text.is_empty()) {
            widgets::caption(ui, text);
        }
    });
}
