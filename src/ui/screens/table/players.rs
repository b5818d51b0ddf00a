//! The two players' cards beside the board. Each names its side, so that the aims can be matched to it.

use std::time::Duration;

use egui::{Align, Color32, Rect, RichText, Role, Sense, TextStyle, TextWrapMode, Ui, WidgetInfo, WidgetText, vec2};

use crate::formats::shipped;
use crate::play::{House, Seat};
use crate::rules::{BySide, Kind, Piece, Side};
use crate::session::OpenGame;
use crate::ui::board::Look;
use crate::ui::kit::art::{self, Icon, Picture};
use crate::ui::kit::theme::{RADIUS, palette, space};
use crate::ui::kit::widgets::{bold, paint_banner, paint_line};
use crate::ui::views::{self, Emblem, moon_tokens};
use crate::words::{self, PlayerName, Viewpoint};

/// With less than this, a clock shows red.
const SHORT_OF_TIME: Duration = Duration::from_secs(20);
/// The most characters that a card shows of a name that a user gave.
const LONGEST_NAME: usize = 16;
const LEAST_HEIGHT: f32 = 28.0;
const EMBLEM_ROOM: f32 = 46.0;
const CLOCK_ROOM: f32 = 62.0;
const TOKEN_ROOM: f32 = 36.0;

pub fn show(ui: &mut Ui, game: &OpenGame, look: &Look, near: Side, clocks: BySide<Option<Duration>>) {
    let order = if game.id().is_cooperative() { Side::ALL } else { [!near, near] };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for side in order {
            PlayerCard { game, look, side, clock: clocks[side] }.show(ui);
        }
    });
}

/// What a side's custom and each of its leader's boons do.
fn powers_explained(game: &OpenGame, side: Side) -> Vec<String> {
    let custom = words::customs::explained(game.position(), side, &Viewpoint::of(game.saved()));
    custom.into_iter().chain(words::leaders::boons_explained(game.saved(), game.position(), side)).collect()
}

struct PlayerCard<'a> {
    game: &'a OpenGame,
    look: &'a Look,
    side: Side,
    clock: Option<Duration>,
}

impl PlayerCard<'_> {
    fn show(&self, ui: &mut Ui) {
        let end_room = if self.clock.is_some() { CLOCK_ROOM } else { TOKEN_ROOM };
        let moons = self.game.position().moon_tokens().map(|tokens| tokens[self.side]);
        let moon_room = if moons.is_some() { moon_tokens::SIZE.x } else { 0.0 };
        let width = ui.available_width() - EMBLEM_ROOM - moon_room - end_room;
        let lay_out =
            |text: RichText| WidgetText::from(text).into_galley(ui, Some(TextWrapMode::Wrap), width, TextStyle::Body);
        let lay_out_details = |with_house| lay_out(RichText::new(self.details(with_house).join(" · ")).size(12.0));
        let title = lay_out(bold(self.title(), 14.0));
        // The House gives way to the boon, which bears on the game.
        let mut details = lay_out_details(true);
        if details.rows.len() > 1 {
            details = lay_out_details(false);
        }
        if let Some(custom) = self.custom() {
            details = lay_out(RichText::new([details.text(), &custom].join("\n")).size(12.0));
        }
        let height = title.size().y + if details.text().is_empty() { 0.0 } else { details.size().y };
        let size = vec2(ui.available_width(), LEAST_HEIGHT.max(height + 6.0));
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, self.spoken()));

        self.paint_turn_mark(ui, rect);
        self.paint_emblem(ui, rect);
        self.paint_end(ui, rect);
        if let Some(left) = moons {
            let centre = rect.right_center() - vec2(end_room + moon_room / 2.0, 0.0);
            moon_tokens::paint(ui, Rect::from_center_size(centre, moon_tokens::SIZE), left);
            response.clone().on_hover_text(tr!(moon_tokens_meaning));
        }
        let corner = rect.left_center() + vec2(EMBLEM_ROOM, -height / 2.0);
        ui.painter().galley(corner + vec2(0.0, title.size().y), details, palette(ui).quiet_text);
        ui.painter().galley(corner, title, palette(ui).text);

        let powers = powers_explained(self.game, self.side);
        if !powers.is_empty() {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(powers.join(" ")));
            response.on_hover_text(powers.join("\n"));
        }
    }

    fn seat(&self) -> &'static str {
        words::seat_name(self.game.id(), self.side)
    }

    /// `None` for a player who is known only by their seat.
    fn player(&self, longest: usize) -> Option<String> {
        match PlayerName::of(self.game.saved(), self.side) {
            PlayerName::Given(name) => Some(words::excerpt(&name, longest)),
            _ if self.game.saved().lone_person() == Some(self.side) => Some(tr!(card_you).to_owned()),
            PlayerName::Side(_) | PlayerName::Partner(_) => None,
            other => Some(other.label()),
        }
    }

    fn title(&self) -> String {
        match self.player(LONGEST_NAME) {
            Some(player) => format!("{player} · {}", self.seat()),
            None => self.seat().to_owned(),
        }
    }

    fn house(&self) -> Option<&House> {
        self.game.saved().houses.as_ref().map(|houses| &houses[self.side])
    }

    fn details(&self, with_house: bool) -> Vec<String> {
        let position = self.game.position();
        let mut details = Vec::new();
        if self.game.id().is_cooperative() && self.game.saved().lone_person() == Some(!self.side) {
            details.push(tr!(card_partner).to_owned());
        }
        if self.game.id().has_slayings() {
            details.push(tr!(card_pieces, count = position.diagram().army(self.side).len()));
        }
        details.extend(position.moon_tokens().map(|tokens| tr!(moon_tokens, count = tokens[self.side])));
        if let Some(house) = self.house().filter(|house| with_house && **house != House::none()) {
            details.push(tr!(card_house, house = words::name_or_untitled(shipped::shown_name(&house.name))));
        }
        details.extend(words::leaders::boons_label(self.game.saved(), position, self.side));
        details
    }

    fn custom(&self) -> Option<String> {
        words::customs::label(self.game.position(), self.side)
    }

    fn spoken(&self) -> String {
        let mut parts = vec![match self.player(words::LONGEST_NAME) {
            Some(player) => tr!(card_spoken, seat = self.seat(), player = player),
            None => self.seat().to_owned(),
        }];
        parts.extend(self.details(true));
        parts.extend(self.custom());
        parts.extend(self.clock.map(|left| tr!(card_time_left, time = words::friend::time_left(left))));
        parts.join(" · ")
    }

    fn paint_turn_mark(&self, ui: &Ui, rect: Rect) {
        if self.game.outcome().is_none() && self.game.position().mover().side() == Some(self.side) {
            let bar = Rect::from_center_size(rect.left_center() + vec2(2.0, 0.0), vec2(4.0, rect.height() - 12.0));
            ui.painter().rect_filled(rect, RADIUS, palette(ui).accent_wash);
            ui.painter().rect_filled(bar, 2, palette(ui).accent);
        }
    }

    /// Paints the computer's face, the House's banner or a person.
    fn paint_emblem(&self, ui: &Ui, rect: Rect) {
        let centre = rect.left_center() + vec2(24.0, 0.0);
        let size = (rect.height() - 2.0).min(34.0);
        match (self.game.seat(self.side), self.house()) {
            (Seat::Computer(level), _) => art::paint(ui.painter(), Picture::Face(level), centre, size, Color32::WHITE),
            (_, Some(house)) => paint_banner(ui.painter(), Rect::from_center_size(centre, vec2(24.0, 32.0)), house),
            (_, None) => Icon::PERSON.paint(ui.painter(), centre, 24.0, palette(ui).text),
        }
    }

    /// Paints the clock, or else one of the side's pieces.
    fn paint_end(&self, ui: &Ui, rect: Rect) {
        if let Some(left) = self.clock {
            let ink = if left < SHORT_OF_TIME { palette(ui).danger } else { palette(ui).text };
            paint_line(
                ui,
                rect.shrink2(vec2(space::S, 0.0)),
                Align::Max,
                bold(words::friend::time_left(left), 19.0),
                ink,
            );
        } else if let Some(piece) = self.token() {
            let centre = rect.right_center() - vec2(TOKEN_ROOM / 2.0, 0.0);
            ui.painter().circle_filled(centre, 13.0, self.look.colours(ui.ctx()).squares[1]);
            self.look.paint_piece(ui.painter(), piece, centre, 24.0, 1.0);
        }
    }

    /// A piece that the side really has on the board.
    fn token(&self) -> Option<Piece> {
        match views::of(self.game.id()).emblem() {
            Emblem::Piece(kind) => Some(Piece::new(self.side, kind)),
            Emblem::Seat => None,
            Emblem::Banner => {
                let diagram = self.game.position().diagram();
                let choices = [Kind::Leader, Kind::Swordsman, Kind::Archer].map(|kind| Piece::new(self.side, kind));
                choices.into_iter().find(|&choice| diagram.pieces().any(|(_, piece)| piece == choice))
            }
        }
    }
}
