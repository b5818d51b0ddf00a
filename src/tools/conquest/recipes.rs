//! The kinds of field in Conquest's pool, and how one of each is laid out on sketched country.

use rand::{RngExt, SeedableRng};

use crate::engine::improve::{BattleKind, FieldSize, Flip, sketch};
use crate::engine::{Orders, Rng};
use crate::play::conquest::{Mission, Troops, USUAL_ROWS, ground};
use crate::play::{Battlefield, Landmark, deadline_turns};
use crate::rules::valleys::{Aim, Aims, Land};
use crate::rules::{BySide, Cell, Diagram, Kind, Piece, Side, Square, SquareSet};

pub struct FieldRecipe {
    /// The first part of its fields' ids.
    pub id: &'static str,
    /// How many such fields the pool has.
    pub count: usize,
    pub mission: Mission,
    country: BattleKind,
    /// The attacker's moves.
    deadline: u32,
    orders: Option<Orders>,
}

const fn recipe(
    id: &'static str,
    mission: Mission,
    country: BattleKind,
    deadline: u32,
    orders: Option<Orders>,
) -> FieldRecipe {
    let count = if matches!(mission, Mission::TakeThrone) { 6 } else { 9 };
    FieldRecipe { id, count, mission, country, deadline, orders }
}

pub const RECIPES: [FieldRecipe; 8] = [
    recipe("camp", Mission::TakeFlag, BattleKind::Pitched, 18, Some(Orders::Defend)),
    recipe("crossing", Mission::TakeFlag, BattleKind::Crossing, 18, Some(Orders::Defend)),
    recipe("siege", Mission::SlayLeader, BattleKind::Siege, 18, Some(Orders::HoldBack)),
    recipe("escape", Mission::BreakThrough, BattleKind::Escape, 18, Some(Orders::HuntLeader)),
    recipe("ford", Mission::DefendFlag, BattleKind::Crossing, 14, Some(Orders::Attack)),
    recipe("stand", Mission::GuardLeader, BattleKind::Siege, 14, Some(Orders::HuntLeader)),
    recipe("pursuit", Mission::StopEscape, BattleKind::Escape, 14, None),
    recipe("throne", Mission::TakeThrone, BattleKind::Pitched, 28, Some(Orders::Defend)),
];

impl FieldRecipe {
    /// A field with only its two leaders on it. `None` if an army of the largest size would have no room.
    pub fn lay_out(&self, seed: u64) -> Option<Battlefield> {
        let rng = &mut Rng::seed_from_u64(seed);
        let size = if self.mission == Mission::TakeThrone { FieldSize::Medium } else { FieldSize::Small };
        let attacker = if self.mission.is_attack() { Side::White } else { Side::Black };
        let mut diagram = bare_country(&sketch(size, self.country, rng.random()).diagram, attacker);
        let has_room = |side| ground(&diagram, side, USUAL_ROWS).len() > usize::from(Troops::MOST);
        if !Side::ALL.into_iter().all(has_room) {
            return None;
        }
        let centre = diagram.width() / 2;
        let home = BySide::new(Square::new(centre, 0), Square::new(centre, diagram.height() - 1));
        for side in Side::ALL {
            diagram.set(home[side], Cell::Piece(Piece::new(side, Kind::Leader)));
        }
        let mut field = Battlefield::new("", diagram);
        self.set_aims(&mut field, attacker, home[!attacker], rng)?;
        field.first = Some(Side::White);
        field.orders[Side::Black] = self.orders;
        Some(field)
    }

    /// `seat` is the square of the defender's leader. `None` if the squares for the aim are blocked.
    fn set_aims(&self, field: &mut Battlefield, attacker: Side, seat: Square, rng: &mut Rng) -> Option<()> {
        let diagram = &mut field.diagram;
        let beside_seat = |files: &[i8]| {
            let squares = files.iter().filter_map(|&files| seat.offset(files, 0));
            let open: SquareSet = squares.filter(|&square| diagram.get(square) != Cell::Blocked).collect();
            (!open.is_empty()).then_some(open)
        };
        let (aim, landmark) = match (self.mission, self.country) {
            (Mission::TakeThrone, _) => (Aim::Hold(beside_seat(&[0])?), Some(Landmark::Throne)),
            (_, BattleKind::Crossing) => (Aim::Hold(beside_seat(&[-1, 1])?), None),
            (_, BattleKind::Siege) => (Aim::Leader, Some(Landmark::Tower)),
            (_, BattleKind::Escape) => (Aim::Escape(beside_seat(&[-3, -2, 2, 3])?), None),
            _ => (Aim::Hold(beside_seat(&[rng.random_range(-2..=2)])?), Some(Landmark::Tent)),
        };
        let mut attack = Aims::NONE.with(aim);
        let mut defence = Aims::NONE.with(Aim::Outlast(deadline_turns(self.deadline)));
        if self.country == BattleKind::Escape {
            defence = defence.with(Aim::Leader);
        }
        if self.mission == Mission::TakeThrone {
            attack = attack.with(Aim::Leader);
            diagram.set_land(seat, Some(Land::Hill));
        }
        diagram.set_aims(attacker, attack);
        diagram.set_aims(!attacker, defence);
        let site = aim.squares().and_then(|squares| squares.iter().next()).unwrap_or(seat);
        field.landmarks.set(site, landmark);
        Some(())
    }
}

/// A sketch's land without its pieces. A sketch is made for an attack by White, so it is turned round for Black's.
fn bare_country(sketch: &Diagram, attacker: Side) -> Diagram {
    let mut diagram = sketch.rearranged(sketch.width(), sketch.height(), |square| match attacker {
        Side::White => Some(square),
        Side::Black => Some(Flip::HalfTurn.of(sketch, square)),
    });
    for side in Side::ALL {
        for square in diagram.army(side).iter() {
            diagram.set(square, Cell::Empty);
        }
    }
    diagram
}
