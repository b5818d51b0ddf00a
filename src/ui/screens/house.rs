//! Founding a House.

use egui::util::undoer::Undoer;
use egui::{Align, Rect, TextEdit, Ui, Vec2, pos2, vec2};

use crate::files::{Colour, Document, House, Sigil};
use crate::rules::valleys::Boon;
use crate::rules::{BySide, Diagram, GameId};
use crate::session::DocumentSaver;
use crate::ui::board::{self, Orientation, Scene};
use crate::ui::kit::art::{self, Icon};
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action, bold};
use crate::ui::shell::{Command, Screen, Shell};
use crate::ui::views::{self, AddToLibrary, game_board, houses};
use crate::words::{self, boon_name};

const TINCTURES: [(&str, Colour); 8] = [
    ("red", Colour([0xa8, 0x32, 0x2d])),
    ("orange", Colour([0xcf, 0x6a, 0x28])),
    ("gold", Colour([0xe8, 0xbd, 0x4f])),
    ("green", Colour([0x1d, 0x6b, 0x4f])),
    ("blue", Colour([0x27, 0x54, 0x8f])),
    ("purple", Colour([0x6a, 0x3d, 0x8c])),
    ("black", Colour([0x25, 0x23, 0x28])),
    ("ivory", Colour([0xf4, 0xee, 0xdc])),
];

pub struct HouseScreen {
    house: House,
    saver: DocumentSaver,
    history: Undoer<House>,
    add_to_library: AddToLibrary,
}

impl HouseScreen {
    pub fn new(house: House, saver: DocumentSaver) -> HouseScreen {
        let mut history = Undoer::default();
        history.add_undo(&house);
        HouseScreen { house, saver, history, add_to_library: AddToLibrary::default() }
    }

    fn keep(&self) {
        self.saver.changed(Document::House(self.house.clone()));
    }

    fn show_actions(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.horizontal(|ui| {
            let width = widgets::share(ui, 2);
            self.add_to_library.button(ui, shell, &self.house, "Save", width);
            shell.button(ui, Action::new("Save as file…").width(width), Command::SaveAs, true);
        });
        if widgets::main_action(ui, "Play as this House", true) {
            houses::play_as(
                shell,
                House { name: words::name_or_untitled(&self.house.name).to_owned(), ..self.house.clone() },
            );
        }
    }
}

fn show_form(ui: &mut Ui, house: &mut House) {
    widgets::section(ui, "Name");
    let name = TextEdit::singleline(&mut house.name).hint_text("Your House's name").margin(space::S);
    ui.add(name.desired_width(f32::INFINITY)).accessible_name("Name");

    widgets::section(ui, "Sigil");
    swatches(
        ui,
        Sigil::ALL,
        &mut house.sigil,
        |sigil| format!("Sigil: {}", sigil.name()),
        |ui, rect, sigil| {
            Icon::from(sigil).paint(ui.painter(), rect.center(), rect.width(), palette(ui).text);
        },
    );
    for (part, colour) in ["Banner", "Sigil"].into_iter().zip(&mut house.colours) {
        ui.horizontal(|ui| {
            widgets::section(ui, &format!("{part} colour"));
            ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| show_code(ui, part, colour));
        });
        let name = |colour| TINCTURES.iter().find(|tincture| tincture.1 == colour).map_or("", |tincture| tincture.0);
        swatches(
            ui,
            TINCTURES.map(|it| it.1),
            colour,
            |it| format!("{part} colour: {}", name(it)),
            |ui, rect, it| {
                ui.painter().circle(rect.center(), rect.width() / 2.0, art::colour(it), (1.0, palette(ui).quiet_text));
            },
        );
    }
    if house.colours[0] == house.colours[1] {
        widgets::remark(
            ui,
            Icon::WARNING,
            palette(ui).warning,
            "The sigil does not show on a banner of its own colour.",
        );
    }

    widgets::section(ui, "Boons of its leader");
    for boon in Boon::ALL {
        let mut is_given = house.boons.contains(boon);
        ui.checkbox(&mut is_given, boon_name(boon));
        house.boons = if is_given { house.boons.with(boon) } else { house.boons.without(boon) };
        ui.add_space(-space::XS);
        widgets::caption(ui, boon.effect());
    }
    if house.boons.iter().count() > 1 {
        widgets::remark(
            ui,
            Icon::HINT,
            palette(ui).text,
            "The four old Houses have one boon each, so this one has an edge.",
        );
    }
}

/// Any colour, typed as `#rrggbb`. Half a code is kept only while the field has the focus.
fn show_code(ui: &mut Ui, part: &str, colour: &mut Colour) {
    let id = egui::Id::unique(("colour code", part));
    let typed = ui.data(|data| data.get_temp(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut code: String = typed.unwrap_or_else(|| colour.to_string());
    let field = ui.add(TextEdit::singleline(&mut code).id(id).char_limit(7).desired_width(88.0));
    if field.accessible_name(format!("{part} colour's code")).changed() {
        *colour = code.parse().unwrap_or(*colour);
    }
    ui.data_mut(|data| data.insert_temp(id, code));
}

fn swatches<T: Copy + PartialEq>(
    ui: &mut Ui,
    options: [T; 8],
    value: &mut T,
    name: impl Fn(T) -> String,
    paint: impl Fn(&Ui, Rect, T),
) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let size = widgets::share(ui, options.len());
        for option in options {
            let tile = widgets::tile(ui, Vec2::splat(size), &name(option), Some(option == *value));
            paint(ui, tile.rect.shrink(size * 0.16), option);
            if tile.on_hover_text(name(option)).clicked() {
                *value = option;
            }
        }
    });
}

/// The banner, and the House's army on either side.
fn show_army(ui: &Ui, room: Rect, house: &House) {
    let room = Rect::from_center_size(room.center(), room.size().min(vec2(720.0, 700.0)));
    let (above, below) = room.split_top_bottom_at_fraction(0.6);
    let (flag, name) = above.split_top_bottom_at_y(above.bottom() - 64.0);
    let height = (flag.height() - space::L).max(1.0);
    let banner =
        Rect::from_min_size(pos2(flag.center().x - height * 0.375, flag.top() + space::L), vec2(height * 0.75, height));
    widgets::paint_banner(ui.painter(), banner, house);
    let pole = Rect::from_center_size(banner.center_top(), vec2(banner.width() * 1.2, 7.0));
    ui.painter().rect_filled(pole, 4, palette(ui).quiet_text);
    widgets::paint_line(ui, name, Align::Center, bold(words::name_or_untitled(&house.name), 26.0), palette(ui).text);
    if let Ok(armies) = Diagram::parse("aalaa/sssss/SSSSS/AALAA", GameId::Valleys.pieces()) {
        let look = views::of(GameId::Valleys).look().under(Some(&BySide::from_fn(|_| house.clone())));
        board::thumbnail(ui, below.shrink(space::S), &Scene::new(armies, look), Orientation::UPRIGHT);
    }
}

impl Screen for HouseScreen {
    fn title(&self) -> String {
        format!("{} · House", words::name_or_untitled(&self.house.name))
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let before = self.house.clone();
        widgets::side_panel(ui, |ui| {
            widgets::footer(ui, "finish", |ui| self.show_actions(ui, shell));
            widgets::scrolling(ui, "house", |ui| {
                show_form(ui, &mut self.house);
            });
        });
        show_army(ui, game_board::room(ui), &self.house);
        if self.house != before {
            self.history.add_undo(&self.house);
            self.keep();
        }
        if let Some(name) = self.add_to_library.show(ui, shell, &self.house, Some(&self.saver)) {
            self.house.name = name;
        }
    }

    fn offers(&self, command: Command) -> bool {
        match command {
            Command::Undo => self.history.has_undo(&self.house),
            Command::Redo => self.history.has_redo(&self.house),
            _ => false,
        }
    }

    fn obey(&mut self, command: Command, _shell: &mut Shell) {
        let other =
            if command == Command::Undo { self.history.undo(&self.house) } else { self.history.redo(&self.house) };
        if let Some(other) = other {
            self.house = other.clone();
            self.keep();
        }
    }

    fn game(&self) -> Option<GameId> {
        Some(GameId::Valleys)
    }

    fn saver(&self) -> Option<&DocumentSaver> {
        Some(&self.saver)
    }

    fn document(&self) -> Option<Document> {
        Some(Document::House(self.house.clone()))
    }
}
