//! One turn in a list: the kind of piece that made it, its notation, and everyone whom it slew or raised.

use std::sync::Arc;

use egui::{Color32, Galley, Painter, Pos2, Rect, RichText, TextStyle, TextWrapMode, Ui, Vec2, WidgetText, vec2};

use super::line_view::notation;
use super::turn_marks::events_to;
use crate::play::Sigil;
use crate::record::{NodeId, Record};
use crate::rules::{Cause, Event, Kind, Piece, Side, Turn};
use crate::ui::board::Look;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::rgb;
use crate::words;

const TOKEN: f32 = 18.0;
const GAP: f32 = 2.0;

/// What made a turn.
#[derive(Clone, Copy)]
enum TurnMaker {
    Piece(Piece),
    Pillar,
}

/// A turn laid out in a given width. It takes more lines where it must, so nothing of it is cut off.
///
/// All places are measured from the cell's top left corner.
pub struct TurnCell {
    maker: Option<TurnMaker>,
    text: Arc<Galley>,
    text_place: Vec2,
    /// A shot that follows another piece's move has a line of its own, behind its archer.
    shot: Option<ShotLine>,
    /// Each with its token's place.
    fates: Vec<(PieceFate, Vec2)>,
    height: f32,
}

struct ShotLine {
    archer: Piece,
    text: Arc<Galley>,
    top: f32,
}

/// What a token after the notation shows.
enum PieceFate {
    Slain(Piece),
    SavedByMiracle,
    Raised(Piece),
}

impl TurnCell {
    /// `text` names the turn that led to `node`, and `style` gives it the list's type.
    pub fn lay_out(
        ui: &Ui,
        width: f32,
        record: &Record,
        node: NodeId,
        text: &str,
        style: impl Fn(String) -> RichText,
    ) -> TurnCell {
        let events = events_to(record, node);
        let mover = record.parent(node).and_then(|parent| record.position(parent).mover().side());
        // A roll needs no token, since it is always the King's.
        let maker = mover.and_then(|side| maker_of(&events, side));
        let indent = if maker.is_some() { TOKEN + GAP } else { 0.0 };
        let wrapped = |text: String| {
            WidgetText::from(style(text)).into_galley(ui, Some(TextWrapMode::Wrap), width - indent, TextStyle::Body)
        };
        let archer = mover.filter(|_| has_move_and_shot(&events)).map(|side| Piece::new(side, Kind::Archer));
        let (text, shot_text) = text.split_at(archer.and(text.find('x')).unwrap_or(text.len()));
        let mut galley = wrapped(text.to_owned());
        if galley.rows.len() > 1 {
            // Two steps are parted at their comma, and not in the middle of one.
            galley = wrapped(text.replace(',', ",\n"));
        }
        let line = galley.size().y / galley.rows.len().max(1) as f32;
        let text_place = vec2(indent, (TOKEN - line) / 2.0);
        let mut height = TOKEN + galley.size().y - line;
        let mut next = vec2(indent + galley.size().x + GAP, height - TOKEN);
        let shot = archer.map(|archer| ShotLine { archer, text: wrapped(shot_text.to_owned()), top: height + GAP });
        if let Some(shot) = &shot {
            next = vec2(indent + shot.text.size().x + GAP, shot.top);
            height = shot.top + TOKEN;
        }
        let mut fates = Vec::new();
        for fate in fates_in(&events) {
            if next.x + TOKEN > width {
                next = vec2(indent, height + GAP);
                height += TOKEN + GAP;
            }
            fates.push((fate, next));
            next.x += TOKEN + GAP;
        }
        TurnCell { maker, text: galley, text_place, shot, fates, height }
    }

    pub const fn height(&self) -> f32 {
        self.height
    }

    pub fn paint(self, painter: &Painter, corner: Pos2, look: &Look, ink: Color32) {
        let token = |place: Vec2, backing: Color32| {
            let token = Rect::from_min_size(corner + place, Vec2::splat(TOKEN));
            painter.rect_filled(token, 4, backing);
            token.center()
        };
        if let Some(maker) = self.maker {
            let centre = token(Vec2::ZERO, look.colours(painter.ctx()).squares[1]);
            match maker {
                TurnMaker::Piece(piece) => look.paint_piece(painter, piece, centre, TOKEN, 1.0),
                TurnMaker::Pillar => look.paint_pillar(painter, centre, TOKEN, 1.0),
            }
        }
        painter.galley(corner + self.text_place, self.text, ink);
        if let Some(shot) = self.shot {
            let place = vec2(0.0, shot.top);
            look.paint_piece(painter, shot.archer, token(place, look.colours(painter.ctx()).squares[1]), TOKEN, 1.0);
            painter.galley(corner + place + self.text_place, shot.text, ink);
        }
        let signed = |piece: Piece, centre: Pos2, sign: Icon, colour: Color32| {
            look.paint_piece(painter, piece, centre, TOKEN, 1.0);
            let foot = centre + Vec2::splat(TOKEN * 0.32);
            painter.circle_filled(foot, 4.5, colour);
            sign.paint(painter, foot, 9.0, Color32::WHITE);
        };
        for (fate, place) in self.fates {
            match fate {
                PieceFate::Slain(piece) => signed(piece, token(place, rgb(0xe08e80)), Icon::CLOSE, rgb(0xa32014)),
                PieceFate::Raised(piece) => signed(piece, token(place, rgb(0xbba5dc)), Icon::PLUS, rgb(0x55289c)),
                PieceFate::SavedByMiracle => {
                    Icon::from(Sigil::Star).paint(painter, token(place, rgb(0xffd84d)), TOKEN * 0.8, rgb(0x6b4700));
                }
            }
        }
    }
}

/// A turn as the list of played turns names it: its [`notation`], but a pass is in words too.
pub fn written(turn: Turn) -> String {
    match turn {
        Turn::Pass => tr!(list_pass).to_owned(),
        Turn::Act { .. } | Turn::Roll(_) => notation(turn),
    }
}

/// What a screen reader says of a turn: its name, and what that leaves out.
pub fn spoken(record: &Record, node: NodeId) -> String {
    let turn = record.turn(node).map(written);
    let gist = Some(words::gist(&events_to(record, node))).filter(|gist| !gist.is_empty());
    turn.into_iter().chain(gist).collect::<Vec<_>>().join(", ")
}

fn has_move_and_shot(events: &[Event]) -> bool {
    let is_shot = |event: &Event| matches!(event, Event::Slain { cause: Cause::Arrow, .. } | Event::Miracle { .. });
    matches!(events.first(), Some(Event::Moved { .. })) && events.iter().any(is_shot)
}

fn fates_in(events: &[Event]) -> Vec<PieceFate> {
    let mut fates = Vec::new();
    for event in events {
        match *event {
            Event::Slain { piece, .. } => fates.push(PieceFate::Slain(piece)),
            Event::Miracle { .. } => fates.push(PieceFate::SavedByMiracle),
            Event::Raised { piece, .. } => fates.push(PieceFate::Raised(piece)),
            Event::Moved { .. } | Event::PillarStepped { .. } | Event::Blocked { .. } => {}
        }
    }
    fates
}

/// What moved or, where nothing did, a piece that slew.
fn maker_of(events: &[Event], side: Side) -> Option<TurnMaker> {
    let piece = match *events.first()? {
        Event::Moved { piece, .. } => piece,
        Event::PillarStepped { .. } => return Some(TurnMaker::Pillar),
        Event::Slain { cause: Cause::Arrow, .. } | Event::Miracle { .. } => Piece::new(side, Kind::Archer),
        Event::Slain { .. } => Piece::new(side, Kind::Swordsman),
        Event::Blocked { .. } | Event::Raised { .. } => return None,
    };
    Some(TurnMaker::Piece(piece))
}
