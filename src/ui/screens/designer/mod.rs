//! The battlefield designer.

mod balance;
mod canvas;
mod charts;
mod compare;
mod deadline_chart;
mod founding;
mod parts;
mod repair;
mod report;
mod terms;
mod toolbox;

use egui::{Align, Frame, Label, Layout, Margin, ScrollArea, Ui};

use self::parts::DesignerParts;
use crate::engine::improve::SuggestedDesign;
use crate::formats::Document;
use crate::play::{Battlefield, House, Mode, SavedGame};
use crate::rules::{BySide, GameId, Position, Side, SquareSet};
use crate::session::design::{Caption, Clipping, Design, Testing};
use crate::session::new_game::game_on;
use crate::session::{DocumentSaver, Provenance};
use crate::ui::board::BoardWidget;
use crate::ui::kit::art::Icon;
use crate::ui::kit::fields::TextField;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::{Command, Route, Screen};
use crate::ui::views::{self, AddToLibrary, battlefields, card_text, game_board};
use crate::words;
use crate::words::Viewpoint;
use balance::Balance;
use canvas::Canvas;
use founding::Founding;
use repair::Repair;
use toolbox::Toolbox;

#[derive(Clone, Copy, PartialEq, Eq)]
enum DesignerTab {
    Paint,
    Aims,
    Details,
    Balance,
}

pub struct DesignScreen {
    design: Design,
    tab: DesignerTab,
    toolbox: Toolbox,
    canvas: Canvas,
    balance: Balance,
    repair: Repair,
    founding: Founding,
    add_to_library: AddToLibrary,
}

impl DesignScreen {
    pub fn new(battlefield: Battlefield, provenance: Provenance, parts: &DesignerParts) -> DesignScreen {
        let design = Design::new(parts.documents.open(battlefield, provenance));
        DesignScreen {
            balance: Balance::new(Testing::new(parts.jobs, parts.home, &design)),
            design,
            tab: DesignerTab::Paint,
            toolbox: Toolbox::default(),
            canvas: Canvas::default(),
            repair: Repair::default(),
            founding: Founding::new(),
            add_to_library: AddToLibrary::default(),
        }
    }

    /// Opens an invented battlefield. It is autosaved at once, since the search would never come upon it again.
    pub fn inventing(
        SuggestedDesign { name, diagram, first, report, .. }: SuggestedDesign,
        parts: &DesignerParts,
    ) -> DesignScreen {
        let battlefield = Battlefield { first, ..Battlefield::new(name.unwrap_or_default(), diagram) };
        let mut screen = DesignScreen::new(battlefield, Provenance::New, parts);
        screen.design.document().autosave();
        screen.balance.testing.add(report);
        screen
    }

    /// The design's own Houses. Without them both sides play with no House, as they do in its test.
    fn houses(&self) -> BySide<House> {
        self.design.battlefield().houses.clone().unwrap_or_else(|| BySide::from_fn(|_| House::none()))
    }

    /// A game that tries the design out, and counts for nothing.
    fn play_test(&self) -> Option<SavedGame> {
        self.position_alone().map(|game| SavedGame { mode: Mode::Trial, ..game })
    }

    fn show_panel(&mut self, ui: &mut Ui, parts: &mut DesignerParts) {
        widgets::footer(ui, "finish", |ui| {
            ui.horizontal(|ui| {
                let width = widgets::share(ui, 2);
                self.add_to_library.button(ui, parts.library, self.design.battlefield(), width);
                parts.requests.button(ui, ActionButton::new(tr!(share)).width(width), Command::Share, true);
            });
            if widgets::main_action(ui, tr!(designer_play), self.design.is_playable()) {
                parts.requests.run(Command::PlayFromHere);
            }
        });
        let tabs = [
            (DesignerTab::Paint, tr!(designer_tab_paint)),
            (DesignerTab::Aims, tr!(designer_tab_aims)),
            (DesignerTab::Details, tr!(designer_tab_details)),
            (DesignerTab::Balance, tr!(designer_tab_fairness)),
        ];
        if widgets::choice(ui, tr!(designer_tabs), &mut self.tab, &tabs) {
            self.design.cancel();
        }
        // Each page keeps its own place in the scrolling.
        let page = match self.tab {
            DesignerTab::Paint => "paint",
            DesignerTab::Aims => "aims",
            DesignerTab::Details => "details",
            DesignerTab::Balance if self.repair.is_open() => "repair",
            DesignerTab::Balance => "report",
        };
        widgets::scrolling(ui, page, |ui| match self.tab {
            DesignerTab::Paint => self.toolbox.show(ui, parts, &mut self.design),
            DesignerTab::Aims => terms::show(ui, parts, &mut self.design, &mut self.founding),
            DesignerTab::Details => self.show_details(ui),
            DesignerTab::Balance if self.repair.is_open() => {
                self.repair.show(ui, parts, &mut self.design, &mut self.balance.testing)
            }
            DesignerTab::Balance => {
                if self.balance.show(ui, parts, &mut self.design) {
                    self.repair.open(&self.design);
                }
            }
        });
    }

    fn show_details(&mut self, ui: &mut Ui) {
        for (caption, name, hint) in [
            (Caption::Name, tr!(designer_name), tr!(library_untitled)),
            (Caption::Author, tr!(designer_author), tr!(designer_author_hint)),
            (Caption::Description, tr!(designer_description), tr!(designer_description_hint)),
        ] {
            widgets::section(ui, name);
            let field = match caption {
                Caption::Description => TextField::paragraphs(name, hint, 6),
                Caption::Name | Caption::Author => TextField::line(name, hint),
            };
            if let Some(text) = field.show(ui, caption.of(self.design.battlefield())) {
                self.design.write(caption, text);
            }
        }
    }

    fn show_heading(&mut self, ui: &mut Ui, parts: &mut DesignerParts) {
        widgets::trailing(ui, |ui| {
            parts.requests.button(
                ui,
                ActionButton::icon_only(Icon::REDO, Command::Redo.label()),
                Command::Redo,
                self.design.document().can_redo(),
            );
            parts.requests.button(
                ui,
                ActionButton::icon_only(Icon::UNDO, Command::Undo.label()),
                Command::Undo,
                self.design.document().can_undo(),
            );
            // In a small window the battlefield's name needs the room.
            let add = if ui.available_width() < 460.0 {
                ActionButton::new(tr!(pack_add_to_briefly)).icon(Icon::PLUS).named(tr!(pack_add_to)).quiet()
            } else {
                ActionButton::new(tr!(pack_add_to)).quiet()
            };
            parts.requests.button(ui, add, Command::AddToPack, self.design.is_playable());
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if ActionButton::icon_only(Icon::EDIT, tr!(designer_rename)).clicked(ui) {
                    self.tab = DesignerTab::Details;
                    ui.ctx().request_repaint();
                }
                let battlefield = self.design.battlefield();
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    let name = bold(words::name_or_untitled(&battlefield.name), 15.0).color(palette(ui).text);
                    let name = card_text::two_lines(ui, name, ui.available_width(), Align::Min);
                    let leaves_a_line = name.rows.len() == 1;
                    ui.add(Label::new(name));
                    if leaves_a_line {
                        widgets::caption(ui, words::dimensions(battlefield));
                    }
                });
            });
        });
    }

    /// Returns the squares of the problem under the pointer.
    fn show_problems(&self, ui: &mut Ui) -> SquareSet {
        let (palette, mut pointed) = (palette(ui), SquareSet::EMPTY);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 0.0;
        if self.design.diagram().pieces().next().is_none() {
            let advice = tr!(designer_begin);
            widgets::announce(&widgets::remark(ui, Icon::HINT, palette.text, advice));
            return pointed;
        }
        if self.design.problems().is_empty() {
            widgets::announce(&widgets::remark(ui, Icon::CHECK, palette.accent, tr!(designer_ready)));
        }
        for problem in self.design.problems() {
            let (icon, colour) =
                if problem.is_error() { (Icon::CLOSE, palette.danger) } else { (Icon::WARNING, palette.warning) };
            let line = widgets::remark(ui, icon, colour, &words::design::problem(problem));
            widgets::announce(&line);
            if line.hovered() {
                pointed = problem.squares();
            }
        }
        pointed
    }
}

impl Screen for DesignScreen {
    type Parts<'a> = DesignerParts<'a>;

    fn title(&self) -> String {
        tr!(designer_title, name = words::name_or_untitled(&self.design.battlefield().name))
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut DesignerParts) {
        self.balance.testing.update(&self.design);
        self.repair.update(&self.design, &mut self.balance.testing);
        widgets::side_panel(ui, |ui| self.show_panel(ui, parts));
        let frame = Frame::new().inner_margin(Margin::symmetric(space::L as i8, space::XS as i8));
        let strip = |panel: egui::Panel| panel.resizable(false).show_separator_line(false).frame(frame);
        strip(egui::Panel::top("heading")).show(ui, |ui| self.show_heading(ui, parts));
        // Its height is fixed, so that the board does not move under a stroke that makes a problem.
        let foot = strip(egui::Panel::bottom("problems")).exact_size(if self.tab == DesignerTab::Balance {
            84.0
        } else {
            60.0
        });
        let list = ScrollArea::vertical().id_salt("problems").auto_shrink(false).min_scrolled_height(0.0);
        if self.tab == DesignerTab::Balance && self.repair.is_open() {
            let scene = self.repair.scene(&self.design);
            let first = self.design.battlefield().first.unwrap_or(Side::White);
            let show_aims =
                |ui: &mut Ui| views::aims::show_ways(ui, &scene.diagram, first, &scene.look, &Viewpoint::onlooker());
            foot.show(ui, |ui| list.show(ui, show_aims));
            if let Some(gesture) = self.canvas.board.show(ui, game_board::room(ui), &scene) {
                self.repair.react(gesture);
            }
        } else if self.tab == DesignerTab::Balance {
            let mut scene = battlefields::scene(self.design.battlefield());
            foot.show(ui, |ui| self.balance.show_map_choice(ui, &self.design));
            self.balance.overlay(&mut scene, &self.design);
            self.canvas.board.show(ui, game_board::room(ui), &scene);
        } else {
            let pointed = foot.show(ui, |ui| list.show(ui, |ui| self.show_problems(ui)).inner).inner;
            self.canvas.show(ui, &mut self.design, self.toolbox.paints.chosen(), pointed);
        }
        self.founding.show(ui, parts, &mut self.design);
        if let Some(spot) = self.add_to_library.update(
            ui,
            parts.library,
            self.design.battlefield(),
            Some(self.design.document().saver()),
        ) {
            self.design.write(Caption::Name, spot.name);
            AddToLibrary::store(parts.library, parts.jobs, spot.path, self.design.battlefield(), self.saver());
        }
    }

    fn offers(&self, command: Command) -> bool {
        matches!(command, Command::EditPosition | Command::PlayFromHere | Command::AddToPack)
            || views::canvas::offers(command, &self.design)
    }

    fn run(&mut self, command: Command, parts: &mut DesignerParts) {
        if command != Command::PlayFromHere {
            views::canvas::run(command, &mut self.design, parts.requests, parts.clipping);
        } else if let Some(game) = self.play_test() {
            parts.requests.push(Route::SetUpFrom(Box::new(game)));
        }
    }

    fn take_pasted(&mut self, text: &str, _: &mut DesignerParts) -> bool {
        let Some(clipping) = Clipping::from_text(text) else { return false };
        self.tab = DesignerTab::Paint;
        self.design.paste(clipping);
        true
    }

    fn rest(&mut self) {
        self.design.release();
        self.repair.rest();
    }

    fn game(&self) -> Option<GameId> {
        Some(GameId::Valleys)
    }

    fn has_board(&self) -> bool {
        true
    }

    fn board(&mut self) -> Option<&mut BoardWidget> {
        Some(&mut self.canvas.board)
    }

    fn saver(&self) -> Option<&DocumentSaver> {
        Some(self.design.document().saver())
    }

    fn document(&self) -> Option<Document> {
        Some(Document::Battlefield(self.design.battlefield().clone()))
    }

    fn position(&self) -> Option<Position> {
        self.design.battlefield().own_start().ok()
    }

    fn position_alone(&self) -> Option<SavedGame> {
        game_on(self.design.battlefield(), Some(self.houses()), None, None).ok()
    }
}
