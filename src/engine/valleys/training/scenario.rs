//! Battles made up to learn from: any shape and size, with or without land and aims, equal or not.
//! Of the shipped battlefields only the traditional one is among them.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::engine::Rng;
use crate::engine::valleys::Scale;
use crate::rules::valleys::{ARMY_LIMIT, Aim, Aims, Bits, Boon, Boons, Fields, Land, Position};
use crate::rules::{self, BySide, Cell, Diagram, Direction, Game, Kind, Piece, Setup, Side, Square, SquareSet};

/// A valid position in which the game is not over, and every piece can walk to every square.
/// A few of the ordinary ones are vast too.
pub fn scenario(scale: Scale, rng: &mut Rng) -> Position {
    loop {
        let (mut diagram, with_land, with_aims) = match scale {
            Scale::Ordinary if rng.random_bool(0.15) => (Position::traditional().setup().diagram, 0.15, 0.25),
            Scale::Ordinary => (battlefield(Plan::ordinary(rng), rng), 0.55, 0.6),
            Scale::Vast => (battlefield(Plan::vast(rng), rng), 0.35, 0.3),
        };
        if rng.random_bool(with_land) {
            spread_land(&mut diagram, rng);
        }
        if rng.random_bool(with_aims) {
            set_aims(&mut diagram, rng);
        }
        let boons = BySide::from_fn(|_| Boon::ALL.into_iter().filter(|_| rng.random_bool(0.2)).collect::<Boons>());
        let fields = rules::Fields::Valleys(Fields::opening(Side::ALL[usize::from(rng.random::<bool>())], boons));
        if let Ok(rules::Position::Valleys(position)) = (Setup { diagram, fields }).validate()
            && position.outcome().is_none()
            && is_in_one_piece(&position)
            && (scale == Scale::Ordinary || Scale::of(&position) == scale)
        {
            return position;
        }
    }
}

fn is_in_one_piece(position: &Position) -> bool {
    let field = position.field();
    let start = field.ground.indices().take(1).fold(Bits::EMPTY, |_, index| Bits::single(index));
    field.rings(start).map(Bits::count).sum::<u32>() == field.ground.count()
}

/// Where a square lands when the board is given half a turn.
fn opposite(diagram: &Diagram, square: Square) -> Square {
    Square::new(diagram.width() - 1 - square.file(), diagram.height() - 1 - square.rank())
}

/// A few squares that hang together, and often their opposites.
fn patch(diagram: &Diagram, largest: usize, rng: &mut Rng) -> SquareSet {
    let (start, size) = (diagram.squares().choose(rng), rng.random_range(1..=largest));
    let wander =
        |square: &Square| square.step(*Direction::STRAIGHT.choose(rng)?).filter(|&next| diagram.contains(next));
    let mut squares: SquareSet = std::iter::successors(start, wander).take(size).collect();
    if rng.random_bool(0.8) {
        squares.extend(squares.iter().map(|square| opposite(diagram, square)));
    }
    squares
}

/// The outline of a battlefield.
struct Plan {
    width: u8,
    height: u8,
    army: usize,
    obstacles: usize,
    /// The ranks that stay empty behind each army.
    rear: u32,
    /// How much an army would rather spread along a rank than begin another.
    breadth: u32,
}

impl Plan {
    fn ordinary(rng: &mut Rng) -> Plan {
        let (width, height, army) = match rng.random_range(0..100) {
            0 => (rng.random_range(12..=16), rng.random_range(10..=16), rng.random_range(20..=ARMY_LIMIT)),
            1..8 => (rng.random_range(8..=12), rng.random_range(7..=12), rng.random_range(10..=18)),
            _ => (rng.random_range(4..=9), rng.random_range(6..=10), rng.random_range(4..=11)),
        };
        Plan { width, height, army, obstacles: Plan::obstacles(width, height, rng), rear: 0, breadth: 8 }
    }

    /// Often open, and with the lines drawn up near each other, so that a game is not all marching.
    fn vast(rng: &mut Rng) -> Plan {
        let (width, height) = (rng.random_range(12..=16), rng.random_range(11..=16));
        let army = rng.random_range(16..=ARMY_LIMIT + 4).min(ARMY_LIMIT);
        let rear = rng.random_range(0..=u32::from(height - 7) / 2);
        Plan {
            width,
            height,
            army,
            obstacles: Plan::obstacles(width, height, rng).saturating_sub(6),
            rear,
            breadth: 24,
        }
    }

    fn obstacles(width: u8, height: u8, rng: &mut Rng) -> usize {
        rng.random_range(0..=usize::from(width) * usize::from(height) / 14)
    }
}

fn battlefield(Plan { width, height, army, obstacles, rear, breadth }: Plan, rng: &mut Rng) -> Diagram {
    let mut diagram = Diagram::new(width, height);
    for _ in 0..obstacles {
        for square in patch(&diagram, 4, rng).iter() {
            diagram.set(square, Cell::Blocked);
        }
    }
    let room = diagram.find(Cell::Empty).len() / 5;
    let is_skirmish = rng.random_bool(0.2);
    let (in_corners, is_unequal) = (rng.random_bool(0.2), is_skirmish || rng.random_bool(0.35));
    let mut kinds = muster(army.min(room), rng);
    for side in Side::ALL {
        if is_unequal {
            let size = if is_skirmish { rng.random_range(1..=5) } else { army - rng.random_range(0..=army / 3) };
            kinds = muster(size.min(room), rng);
        }
        let mut squares: Vec<Square> = diagram.find(Cell::Empty).iter().collect();
        squares.sort_by_cached_key(|&square| {
            let seen = if side == Side::White { square } else { opposite(&diagram, square) };
            let (file, rank) = (u32::from(seen.file()), u32::from(seen.rank()));
            let (row, off_centre) =
                (rank.checked_sub(rear).unwrap_or(height.into()), (2 * file + 1).abs_diff(width.into()));
            let from_home = if in_corners { 4 * (file + rank) } else { breadth * row + off_centre };
            from_home + rng.random_range(0..if is_skirmish { 80 } else { 4 })
        });
        for (square, &kind) in squares.into_iter().zip(&kinds) {
            diagram.set(square, Cell::Piece(Piece::new(side, kind)));
        }
    }
    diagram
}

/// An army, from its rear to its front.
fn muster(size: usize, rng: &mut Rng) -> Vec<Kind> {
    let (archers, has_leader) = (size * rng.random_range(15..=60) + rng.random_range(0..100), rng.random_bool(0.85));
    let kind = |place| match place {
        0 if has_leader => Kind::Leader,
        _ if place < usize::from(has_leader) + archers / 100 => Kind::Archer,
        _ => Kind::Swordsman,
    };
    (0..size).map(kind).collect()
}

fn spread_land(diagram: &mut Diagram, rng: &mut Rng) {
    let mut lands = Vec::new();
    for land in [Land::Forest, Land::Hill, Land::River] {
        let patches = if rng.random_bool(0.6) { rng.random_range(1..=1 + diagram.squares().count() / 30) } else { 0 };
        lands.extend((0..patches).map(|_| (land, patch(diagram, 6, rng))));
    }
    if rng.random_bool(0.35) {
        let (rank, land) =
            (rng.random_range(2..diagram.height() - 2), [Land::River, Land::River, Land::Forest, Land::Hill]);
        let band = diagram.squares().filter(|square| square.rank() == rank && rng.random_bool(0.8)).collect();
        lands.extend(land.choose(rng).map(|&land| (land, band)));
    }
    for (land, squares) in lands {
        for square in squares.iter() {
            diagram.set_land(square, (diagram.get(square) != Cell::Blocked).then_some(land));
        }
    }
}

/// Up to three open squares near the middle of a rank.
fn goal(diagram: &Diagram, rank: u8, rng: &mut Rng) -> SquareSet {
    let spread = rng.random_range(2..=2 * u32::from(diagram.width()) + 8);
    let mut squares: Vec<Square> = diagram.squares().filter(|&square| diagram.get(square) != Cell::Blocked).collect();
    squares.sort_by_cached_key(|square| {
        let off_centre = u32::from((2 * square.file() + 1).abs_diff(diagram.width()));
        40 * u32::from(square.rank().abs_diff(rank)) + off_centre + rng.random_range(0..spread)
    });
    squares.into_iter().take(rng.random_range(1..=3)).collect()
}

fn set_aims(diagram: &mut Diagram, rng: &mut Rng) {
    let last = diagram.height() - 1;
    let (middle, far) = (goal(diagram, last / 2 + rng.random_range(0..=1), rng), goal(diagram, last, rng));
    let beyond = goal(diagram, rng.random_range(last / 2 + 1..=last), rng);
    let mirrored = |squares: SquareSet| squares.iter().map(|square| opposite(diagram, square)).collect();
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
