//! Random battles for the network to learn from.
//!
//! They have any shape and size, may have land and aims, and may have unequal armies. The traditional
//! battlefield is the only shipped one among them.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::engine::Rng;
use crate::engine::improve::Flip;
use crate::engine::valleys::Scale;
use crate::rules::valleys::{ARMY_LIMIT, Aim, Aims, Bits, Boon, Boons, Custom, Fields, Land, Position};
use crate::rules::{self, BySide, Cell, Diagram, Direction, Game, Kind, Piece, Setup, Side, Square, SquareSet};

/// A random valid position in which the game is not over, and every piece can walk to every square.
/// At the ordinary scale, a few of the positions are vast too.
pub fn scenario(scale: Scale, rng: &mut Rng) -> Position {
    loop {
        let (mut diagram, chance_of_land, chance_of_aims) = match scale {
            Scale::Ordinary if rng.random_bool(0.15) => (Position::traditional().setup().diagram, 0.15, 0.25),
            Scale::Ordinary => (battlefield(Dimensions::ordinary(rng), rng), 0.55, 0.6),
            Scale::Vast => (battlefield(Dimensions::vast(rng), rng), 0.35, 0.3),
        };
        if rng.random_bool(chance_of_land) {
            spread_land(&mut diagram, rng);
        }
        if rng.random_bool(chance_of_aims) {
            set_aims(&mut diagram, rng);
        }
        let boons = BySide::from_fn(|_| Boon::ALL.into_iter().filter(|_| rng.random_bool(0.2)).collect::<Boons>());
        let to_move = if rng.random() { Side::Black } else { Side::White };
        let fields = rules::Fields::Valleys(Fields::opening(to_move, boons));
        if let Ok(rules::Position::Valleys(position)) = (Setup { diagram, fields }).validate()
            && position.outcome().is_none()
            && is_connected(&position)
            && (scale == Scale::Ordinary || Scale::of(&position) == scale)
        {
            return position;
        }
    }
}

/// The same battle with a random custom for each side. One side in eight goes without.
pub fn with_customs(position: Position, rng: &mut Rng) -> Position {
    let mut setup = position.setup();
    if let rules::Fields::Valleys(fields) = &mut setup.fields {
        fields.customs = BySide::from_fn(|_| Custom::ALL.choose(rng).copied().filter(|_| rng.random_ratio(7, 8)));
    }
    match setup.validate() {
        Ok(rules::Position::Valleys(with_customs)) => with_customs,
        _ => position,
    }
}

/// Whether every square of ground can be reached from every other.
fn is_connected(position: &Position) -> bool {
    let field = position.field();
    let Some(start) = field.ground.indices().next() else { return true };
    let reached: u32 = field.rings(Bits::single(start)).map(Bits::count).sum();
    reached == field.ground.count()
}

/// The squares of a short random walk. Usually the opposite squares are added, to keep the board symmetric.
fn patch(diagram: &Diagram, largest: usize, rng: &mut Rng) -> SquareSet {
    let start = diagram.squares().choose(rng);
    let size = rng.random_range(1..=largest);
    let wander =
        |square: &Square| square.step(*Direction::STRAIGHT.choose(rng)?).filter(|&next| diagram.contains(next));
    let mut squares: SquareSet = std::iter::successors(start, wander).take(size).collect();
    if rng.random_bool(0.8) {
        squares.extend(squares.iter().map(|square| Flip::HalfTurn.of(diagram, square)));
    }
    squares
}

/// The sizes from which a battlefield is made.
struct Dimensions {
    width: u8,
    height: u8,
    /// The pieces in each army.
    army: usize,
    /// The patches of blocked squares.
    obstacles: usize,
    /// The ranks that stay empty behind each army.
    rear: u32,
    /// How much an army would rather spread along a rank than begin another.
    breadth: u32,
}

impl Dimensions {
    fn ordinary(rng: &mut Rng) -> Dimensions {
        let (width, height, army) = match rng.random_range(0..100) {
            0 => (rng.random_range(12..=16), rng.random_range(10..=16), rng.random_range(20..=ARMY_LIMIT)),
            1..8 => (rng.random_range(8..=12), rng.random_range(7..=12), rng.random_range(10..=18)),
            _ => (rng.random_range(4..=9), rng.random_range(6..=10), rng.random_range(4..=11)),
        };
        Dimensions { width, height, army, obstacles: Dimensions::obstacles(width, height, rng), rear: 0, breadth: 8 }
    }

    /// A vast field is often open. Its armies may start near each other, so that a game is not all marching.
    fn vast(rng: &mut Rng) -> Dimensions {
        let width = rng.random_range(12..=16);
        let height = rng.random_range(11..=16);
        let army = rng.random_range(16..=ARMY_LIMIT + 4).min(ARMY_LIMIT);
        let rear = rng.random_range(0..=u32::from(height - 7) / 2);
        Dimensions {
            width,
            height,
            army,
            obstacles: Dimensions::obstacles(width, height, rng).saturating_sub(6),
            rear,
            breadth: 24,
        }
    }

    fn obstacles(width: u8, height: u8, rng: &mut Rng) -> usize {
        rng.random_range(0..=usize::from(width) * usize::from(height) / 14)
    }
}

/// A battlefield with obstacles and two armies, and with no land or aims yet.
fn battlefield(Dimensions { width, height, army, obstacles, rear, breadth }: Dimensions, rng: &mut Rng) -> Diagram {
    let mut diagram = Diagram::new(width, height);
    for _ in 0..obstacles {
        for square in patch(&diagram, 4, rng).iter() {
            diagram.set(square, Cell::Blocked);
        }
    }
    let room = diagram.find(Cell::Empty).len() / 5;
    let is_skirmish = rng.random_bool(0.2);
    let in_corners = rng.random_bool(0.2);
    let is_unequal = is_skirmish || rng.random_bool(0.35);
    let mut kinds = random_army(army.min(room), rng);
    for side in Side::ALL {
        if is_unequal {
            let size = if is_skirmish { rng.random_range(1..=5) } else { army - rng.random_range(0..=army / 3) };
            kinds = random_army(size.min(room), rng);
        }
        let mut squares: Vec<Square> = diagram.find(Cell::Empty).iter().collect();
        squares.sort_by_cached_key(|&square| {
            let seen = if side == Side::White { square } else { Flip::HalfTurn.of(&diagram, square) };
            let file = u32::from(seen.file());
            let rank = u32::from(seen.rank());
            // The ranks behind the army are the last to be filled.
            let row = rank.checked_sub(rear).unwrap_or(height.into());
            let off_centre = (2 * file + 1).abs_diff(width.into());
            let from_home = if in_corners { 4 * (file + rank) } else { breadth * row + off_centre };
            let scatter = if is_skirmish { 80 } else { 4 };
            from_home + rng.random_range(0..scatter)
        });
        for (square, &kind) in squares.into_iter().zip(&kinds) {
            diagram.set(square, Cell::Piece(Piece::new(side, kind)));
        }
    }
    diagram
}

/// The pieces of a random army, from its rear to its front.
fn random_army(size: usize, rng: &mut Rng) -> Vec<Kind> {
    let percent_of_archers = if rng.random_bool(0.1) { 0 } else { rng.random_range(15..=60) };
    // The number of archers is rounded up or down at random.
    let archers = (size * percent_of_archers + rng.random_range(0..100)) / 100;
    let has_leader = rng.random_bool(0.85);
    let kind = |place| match place {
        0 if has_leader => Kind::Leader,
        _ if place < usize::from(has_leader) + archers => Kind::Archer,
        _ => Kind::Swordsman,
    };
    (0..size).map(kind).collect()
}

/// Adds patches of each land, and sometimes a broken band of one land across a rank.
fn spread_land(diagram: &mut Diagram, rng: &mut Rng) {
    let mut lands = Vec::new();
    for land in [Land::Forest, Land::Hill, Land::River] {
        let patches = if rng.random_bool(0.6) { rng.random_range(1..=1 + diagram.squares().count() / 30) } else { 0 };
        lands.extend((0..patches).map(|_| (land, patch(diagram, 6, rng))));
    }
    if rng.random_bool(0.35) {
        let rank = rng.random_range(2..diagram.height() - 2);
        let band = diagram.squares().filter(|square| square.rank() == rank && rng.random_bool(0.8)).collect();
        if let Some(&land) = [Land::River, Land::River, Land::Forest, Land::Hill].choose(rng) {
            lands.push((land, band));
        }
    }
    for (land, squares) in lands {
        for square in squares.iter() {
            let is_open = diagram.get(square) != Cell::Blocked;
            diagram.set_land(square, is_open.then_some(land));
        }
    }
}

/// Up to three open squares near the middle of a rank.
fn goal_squares(diagram: &Diagram, rank: u8, rng: &mut Rng) -> SquareSet {
    let spread = rng.random_range(2..=2 * u32::from(diagram.width()) + 8);
    let mut squares: Vec<Square> = diagram.squares().filter(|&square| diagram.get(square) != Cell::Blocked).collect();
    squares.sort_by_cached_key(|square| {
        let off_centre = u32::from((2 * square.file() + 1).abs_diff(diagram.width()));
        40 * u32::from(square.rank().abs_diff(rank)) + off_centre + rng.random_range(0..spread)
    });
    squares.into_iter().take(rng.random_range(1..=3)).collect()
}

/// Gives the sides one of the usual pairs of aims. A side may go without its aim, or also aim for the leader.
fn set_aims(diagram: &mut Diagram, rng: &mut Rng) {
    let last = diagram.height() - 1;
    let middle = goal_squares(diagram, last / 2 + rng.random_range(0..=1), rng);
    let far = goal_squares(diagram, last, rng);
    let beyond = goal_squares(diagram, rng.random_range(last / 2 + 1..=last), rng);
    let mirrored = |squares: SquareSet| squares.iter().map(|square| Flip::HalfTurn.of(diagram, square)).collect();
    let deadline = Aim::Outlast(rng.random_range(2 * u32::from(last)..=10 * u32::from(last)));
    let (white, black) = match rng.random_range(0..12) {
        0 | 1 => (Aim::Hold(middle), Aim::Hold(middle)),
        2 => (Aim::Hold(beyond), Aim::Hold(mirrored(beyond))),
        3..=5 => (Aim::Hold(beyond), deadline),
        6 => (Aim::Escape(far), Aim::Escape(mirrored(far))),
        7 => (Aim::Escape(far), Aim::Leader),
        8 => (Aim::Escape(beyond), deadline),
        9 => (Aim::Leader, Aim::Leader),
        10 => (Aim::Leader, deadline),
        _ => (Aim::Hold(beyond), Aim::Escape(mirrored(far))),
    };
    if black == deadline && rng.random_bool(0.6) {
        thin_defenders(diagram, rng);
    }
    let mut aims = [white, black].map(|aim| Aims::from_iter(rng.random_bool(0.9).then_some(aim)));
    for aims in &mut aims {
        if rng.random_bool(0.15) {
            *aims = aims.with(Aim::Leader);
        }
    }
    for (side, aims) in Side::ALL.into_iter().zip(aims) {
        diagram.set_aims(side, aims);
    }
}

/// Takes away up to half of Black's army, since a side that has only to wait is usually given fewer pieces.
fn thin_defenders(diagram: &mut Diagram, rng: &mut Rng) {
    let army = diagram.army(Side::Black);
    let count = rng.random_range(0..=army.len() / 2);
    for square in army.iter().sample(rng, count) {
        diagram.set(square, Cell::Empty);
    }
}
