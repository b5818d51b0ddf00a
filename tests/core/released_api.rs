//! A program written against `rules` and `record`, as their docs show them.
//!
//! If it stops compiling or passing, other people's programs have too. Change a line of it only together with
//! an upgrade step in the changelog. Its matches have no wildcard, and its patterns no `..`, wherever the types
//! allow that. It pins the notation, but no English: the wording of names and messages may change.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use kings_and_valleys::record::{NodeId, Record};
use kings_and_valleys::rules::kings_cross::{self, KingSquare, Layout, Phase};
use kings_and_valleys::rules::kings_valley::{self, Board, Slide, Stage, Variant};
use kings_and_valleys::rules::valleys::{self, Aim, AimKind, Aims, Boon, BoonAct, Boons, Exposure, Land};
use kings_and_valleys::rules::{
    BySide, Cause, Cell, Diagram, Direction, Event, Fault, Fields, Game, GameId, Kind, Leg, Legs, Mover, NotationError,
    Outcome, Piece, Position, PositionError, Refusal, Roll, Setup, Side, Square, SquareSet, Turn, TurnError, Verdict,
    perft,
};

fn read<T: FromStr<Err: Debug> + Display>(text: &str) -> T {
    let value: T = text.parse().unwrap();
    assert_eq!(value.to_string(), text);
    value
}

fn squares(names: &str) -> SquareSet {
    names.split_whitespace().map(read::<Square>).collect()
}

fn held<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
fn copied<T: Copy + Debug + Eq + Send + Sync + 'static>() {}
fn keyed<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
fn sorted<T: Copy + Debug + Ord + Hash + Send + Sync + 'static>() {}
fn raised<T: Error + Clone + Eq + Send + Sync + 'static>() {}
fn hashed<T: Hash>() {}
fn shown<T: Display>() {}

/// The traits that each type had. This has only to compile.
const _: &[fn()] = &[
    held::<Diagram>,
    hashed::<Diagram>,
    held::<Event>,
    held::<Setup>,
    held::<Record>,
    copied::<Fields>,
    copied::<Refusal>,
    copied::<Exposure>,
    copied::<valleys::Fields>,
    copied::<kings_valley::Fields>,
    keyed::<(BySide<u8>, Cell, Mover, Outcome, Verdict, Position, Boons)>,
    keyed::<(valleys::Position, valleys::Move, kings_valley::Position, Slide, Board, Stage, Variant)>,
    keyed::<(kings_cross::Position, kings_cross::Move, KingSquare, Layout, Phase)>,
    sorted::<(Kind, Piece, Cause, GameId, Side, Square, Direction, SquareSet)>,
    sorted::<(Leg, Legs, Roll, Turn, Boon, NodeId)>,
    raised::<Fault>,
    raised::<PositionError>,
    raised::<Refusal>,
    raised::<TurnError>,
    raised::<NotationError>,
    shown::<Outcome>,
    shown::<Cause>,
    shown::<Kind>,
    shown::<Side>,
    shown::<Direction>,
    shown::<SquareSet>,
    shown::<GameId>,
    shown::<Land>,
    shown::<AimKind>,
    sorted::<(Land, AimKind)>,
    keyed::<(Aim, Aims)>,
    copied::<BoonAct>,
];

/// The functions that give English. This has only to compile.
const _: fn(GameId) -> &'static str = GameId::name;
const _: fn(Variant) -> &'static str = Variant::name;
const _: fn(Layout) -> &'static str = Layout::name;
const _: fn(Boon) -> &'static str = Boon::effect;

#[test]
fn the_exhaustive_enums_and_the_arrays_have_gained_nothing() {
    let side = |side| match side {
        Side::White => 'w',
        Side::Black => 'b',
    };
    assert_eq!(Side::ALL.map(side), ['w', 'b']);
    let direction = |direction| match direction {
        Direction::North => (0, 1),
        Direction::NorthEast => (1, 1),
        Direction::East => (1, 0),
        Direction::SouthEast => (1, -1),
        Direction::South => (0, -1),
        Direction::SouthWest => (-1, -1),
        Direction::West => (-1, 0),
        Direction::NorthWest => (-1, 1),
    };
    let directions: [Direction; 8] = Direction::ALL;
    assert_eq!(directions.map(direction), directions.map(Direction::delta));
    assert_eq!(Direction::STRAIGHT.map(direction), [(0, 1), (0, -1), (-1, 0), (1, 0)]);
    let boon = |boon| match boon {
        Boon::Unmatched => "unmatched",
        Boon::Miracle => "miracle",
        Boon::Captain => "captain",
        Boon::Reaping => "reaping",
    };
    let boons: [Boon; 4] = Boon::ALL;
    assert_eq!(boons.map(boon), boons.map(Boon::id));
    let layout = |layout| match layout {
        Layout::Cross => 0,
        Layout::Corners => 1,
    };
    let layouts: [Layout; 2] = Layout::ALL;
    assert_eq!(layouts.map(layout), [0, 1]);
    let king = |king| match king {
        KingSquare::D4 => "d4",
        KingSquare::D5 => "d5",
        KingSquare::E4 => "e4",
        KingSquare::E5 => "e5",
    };
    let kings: [KingSquare; 4] = KingSquare::ALL;
    assert_eq!(kings.map(king).map(read::<Square>), kings.map(KingSquare::square));
    let phase = |phase| match phase {
        Phase::FirstRoll => Some(1),
        Phase::SecondRoll => Some(2),
        Phase::ThirdRoll => Some(3),
        Phase::PlayerOne | Phase::PlayerTwo => None,
    };
    let phases: [Phase; 5] = Phase::ALL;
    assert_eq!(phases.map(phase), phases.map(Phase::roll_number));
    let rolls: [Roll; 24] = Roll::ALL;
    assert_eq!(rolls[23].to_string(), "E6");
    let games: [GameId; 3] = GameId::ALL;
    assert_eq!(games, [GameId::KingsValley, GameId::KingsCross, GameId::Valleys]);
}

#[test]
fn the_exhaustive_enums_with_data_have_gained_nothing() {
    let cell = |cell| match cell {
        Cell::Empty => '.',
        Cell::Blocked => '#',
        Cell::Piece(Piece { side, kind }) => Piece { side, kind }.letter(),
    };
    assert_eq!(cell(Position::start(GameId::Valleys).diagram().get(read("c10"))), 'l');
    let legs = |legs| match legs {
        Legs::None => 0,
        Legs::One(Leg { from, to }) => from.distance(to),
        Legs::Two([_, _]) => 2,
    };
    let turn = |turn| match turn {
        Turn::Act { legs: moved, slain } => usize::from(legs(moved)) + slain.len(),
        Turn::Roll(roll) => roll.distance().into(),
        Turn::Pass => 0,
    };
    assert_eq!(["a1-a2xb3", "N3", "pass"].map(read).map(turn), [2, 3, 0]);
    let mover = |mover| match mover {
        Mover::Player(side) => Some(side),
        Mover::Dice => None,
    };
    assert_eq!(
        GameId::ALL.map(|game| mover(Position::start(game).mover())),
        [Some(Side::White), None, Some(Side::White)]
    );
    let verdict = |outcome: Outcome| match outcome.verdict() {
        Verdict::Win(side) => side.letter(),
        Verdict::Draw => '=',
        Verdict::BothWin => '+',
        Verdict::BothLose => '-',
    };
    let winner = Side::Black;
    let outcomes = [
        Outcome::KingInValley { winner },
        Outcome::KingBoxedIn { winner },
        Outcome::ArmyDestroyed { winner },
        Outcome::Surrender { winner },
        Outcome::Repetition,
        Outcome::NoDeaths,
        Outcome::KingTrapped,
        Outcome::PawnsEaten,
        Outcome::GaveUp,
    ];
    assert_eq!(String::from_iter(outcomes.map(verdict)), "bbbb==+--");
    let error = |text| match Position::start(GameId::Valleys).parse_turn(text).unwrap_err() {
        TurnError::Notation(error) => Err(error),
        TurnError::Illegal(refusal) => Ok(refusal),
    };
    assert_eq!(["", "pass"].map(error), [Err(NotationError::Empty), Ok(Refusal::CannotPass)]);
    assert_eq!(TurnError::from(Refusal::Standstill), TurnError::Illegal(Refusal::Standstill));
    assert_eq!(TurnError::from(NotationError::Empty), TurnError::Notation(NotationError::Empty));
    let stage = |stage| match stage {
        Stage::First => 1,
        Stage::Later => 2,
    };
    assert_eq!(stage(Variant::Standard.start().stage()), 1);
    let cross = |chosen| match chosen {
        kings_cross::Move::Roll(roll) => roll.to_string(),
        kings_cross::Move::Player { defender, pawn } => format!("{defender} {pawn:?}"),
    };
    assert_eq!(cross(Layout::Cross.start(KingSquare::D4).check(&read("S2")).unwrap()), "S2");
}

/// The variants that the other enums had. This has only to compile.
#[expect(dead_code)]
fn variants(at: Square, set: SquareSet, side: Side, kind: Kind, game: GameId, text: &'static str) -> impl Debug {
    let (piece, owned, direction) = (Piece::new(side, kind), || text.to_owned(), Direction::North);
    let events = [
        Event::Moved { piece, path: vec![at] },
        Event::Blocked { by: at, direction },
        Event::Slain { square: at, piece, cause: Cause::Eaten, by: set },
        Event::Miracle { leader: at, archer: at },
    ];
    let causes = [Cause::Occupation, Cause::Flank, Cause::Line, Cause::Arrow, Cause::Reaping];
    let faults = vec![
        Fault::Size { width: 1_u8, height: 1_u8, allowed: text },
        Fault::ForeignPiece { game, kind, square: at },
        Fault::UnwantedPillars(set),
        Fault::MisplacedPillars(set),
        Fault::Count { side: Some(side), kind, found: set, allowed: owned() },
        Fault::SoldierInValley(at),
        Fault::KingInValleyToMove { side, square: at },
        Fault::NotAStart,
        Fault::RollNotEarned { roll: 1_u8, pawns: 1_usize },
        Fault::NoPieces,
        Fault::ArmyTooLarge { side, found: set },
        Fault::Counter(1_u32),
        Fault::LastMoveShape(Legs::None),
        Fault::LastMoveEnd { side, square: at },
    ];
    let rank = 1_usize;
    let errors = [
        PositionError::Empty,
        PositionError::UnknownGame(owned()),
        PositionError::Missing(text),
        PositionError::Surplus(owned()),
        PositionError::Field { name: text, found: owned(), expected: text },
        PositionError::TooManyRanks(rank),
        PositionError::TooWide { rank },
        PositionError::EmptyRank { rank },
        PositionError::Ragged { rank, width: rank, expected: rank },
        PositionError::Letter { rank, letter: 'x', known: owned() },
        PositionError::Invalid(faults),
    ];
    let notation = {
        use NotationError::*;
        [Empty, Square(owned()), Leg(owned()), Roll(owned()), TooManyLegs, SlainTwice(at)]
    };
    let refusals = {
        use Refusal::*;
        let placed = [OffBoard, NoPiece, NotYours, Occupied, WayBlocked, StopsShort, OutsideField, NoEnemy, NotExposed];
        (
            [GameOver(Outcome::GaveUp), WrongForm(game), CaughtTogether(set), Unmatched(at), JustArrived(at)],
            placed.map(|refusal| refusal(at)),
            [Standstill, NotStraight, SoldierInValley, KingOnFirstTurn, KingToRoll, PlayerToMove, KingIsNotYours],
            [DefenderFirst, PawnSecond, RookNotStraight, RookBlocked, NotAKnightsJump, NotAPawnsStep, PawnAfterTrap],
            [NotOneStep, ArcherCannotOccupy, PairApart, PairUnlike, PairNotParallel, ArcherMoved, AlreadySlew],
            [OneSlaying, CannotPass],
        )
    };
    (events, causes, errors, notation, refusals)
}

/// The variants for land, aims and the ways that a match can end. This has only to compile.
#[expect(dead_code)]
fn more_variants(at: Square, squares: SquareSet, side: Side, aim: AimKind, text: &'static str) -> impl Debug {
    let winner = side;
    let outcomes = [
        Outcome::LeaderSlain { winner },
        Outcome::Held { winner },
        Outcome::Escaped { winner },
        Outcome::Outlasted { winner },
        Outcome::Agreed,
        Outcome::OutOfTime { winner },
        Outcome::TimeRanOut,
    ];
    let faults = vec![
        Fault::ForeignScenario(GameId::KingsCross),
        Fault::LakeOnGround(squares),
        Fault::LandOutsideField { land: Land::Hill, squares },
        Fault::AimWithoutSquares { side, aim },
        Fault::AimOffBoard { side, aim, squares },
        Fault::AimOutsideField { side, aim, squares },
        Fault::OutlastTooLong { side, turns: 1_u32 },
        Fault::BothOutlast,
    ];
    let errors = [
        PositionError::Repeated(text),
        PositionError::InLand(Box::new(PositionError::Empty)),
        PositionError::LandLetter { rank: 1_usize, letter: 'x' },
        PositionError::LandSize { found: (1_u8, 1_u8), expected: (1_u8, 1_u8) },
    ];
    let refusals = {
        use Refusal::*;
        [Uphill, InRiver, ArcherInForest, ShelteredByForest, JustLeftForest, IntoLake].map(|refusal| refusal(at))
    };
    (outcomes, faults, errors, refusals)
}

#[test]
fn the_vocabulary_works_as_released() {
    const C3: Square = Square::new(2, 2);
    assert_eq!((C3.file(), C3.rank(), C3.file_letter(), Square::LIMIT), (2_u8, 2_u8, 'c', 16_u8));
    assert_eq!((C3.offset(-1, 2), C3.step(Direction::West)), (Some(read("b5")), Some(read("b3"))));
    assert_eq!((C3.distance(read("e4")), C3.direction_to(read("a1"))), (2, Some(Direction::SouthWest)));
    assert_eq!((Direction::East.opposite(), Direction::East.turned(2)), (Direction::West, Direction::South));
    assert_eq!((Square::try_new(2, 2), Square::try_new(16, 0)), (Some(C3), None));
    let mut set = SquareSet::default();
    assert!(set == SquareSet::EMPTY && set.is_empty() && set.insert(C3) && set.contains(C3));
    set.extend([read::<Square>("a1")]);
    assert_eq!((set.len(), set.iter().next()), (2, Some(read("a1"))));

    let mut counts = BySide::new(1, 2).map(|count| count * 10);
    counts[!Side::White] += 1;
    assert_eq!(counts.iter().copied().collect::<Vec<u8>>(), [10, 21]);
    assert_eq!((BySide::from_fn(Side::letter)[Side::Black], BySide::<u8>::default()), ('b', BySide::new(0, 0)));
    assert_eq!(Mover::Dice.side(), None);
    assert_eq!(Verdict::Win(Side::White).winner(), Some(Side::White));
    let kinds = [Kind::King, Kind::Soldier, Kind::Pawn, Kind::Rook, Kind::Knight, Kind::Archer, Kind::Swordsman];
    assert_eq!(String::from_iter(kinds.map(Kind::letter)), "KSPRNAS");
    assert_eq!(GameId::ALL.map(GameId::id), ["kings-valley", "kings-cross", "valleys"]);
    assert_eq!(GameId::from_id("valleys"), Some(GameId::Valleys));
    assert_eq!(GameId::ALL.map(GameId::is_cooperative), [false, true, false]);

    let pair: Legs = read("c2-c3,b2-b3");
    assert_eq!((pair.sorted()[0], Legs::default().len()), (read::<Leg>("b2-b3"), 0));
    assert_eq!(Turn::moving(Legs::One(Leg::new(C3, read("c4")))), read("c3-c4"));
    assert_eq!((read::<Turn>("xc3").slain(), read::<Turn>("xc3").legs()), (squares("c3"), Legs::None));
    assert_eq!(Roll::new(Direction::West, 6).map(Roll::direction), Some(Direction::West));

    let leader = Piece::new(Side::White, Kind::Leader);
    let mut diagram = Diagram::new(3, 3);
    diagram.set(C3, Cell::Piece(leader));
    assert_eq!(Diagram::parse("2L/3/3", GameId::Valleys.pieces()), Ok(diagram.clone()));
    assert_eq!(Diagram::from_fn(diagram.width(), diagram.height(), |square| diagram.get(square)), diagram);
    assert_eq!((diagram.squares().count(), diagram.contains(C3), diagram.get(C3).piece()), (9, true, Some(leader)));
    assert_eq!((diagram.pieces().next(), diagram.find(Cell::Empty).len()), (Some((C3, leader)), 8));
    assert_eq!((diagram.army(Side::White), diagram.to_string()), (squares("c3"), "2L/3/3".to_owned()));
}

/// Plays a game's first move through the trait alone.
fn first_turn<G: Game>(position: G, count: u64) {
    let mut moves: Vec<G::Move> = Vec::new();
    position.for_each_move(|chosen| moves.push(chosen));
    assert_eq!([moves.len() as u64, position.count_moves(), perft(&position, 1)], [count; 3]);
    assert_eq!(position.check(&position.turn_of(moves[0])), Ok(moves[0]));
    assert!(position.play(moves[0]) != position && !position.events(moves[0]).is_empty());
    assert_eq!((position.outcome(), position.setup().validate().unwrap().mover()), (None, position.mover()));
    assert_eq!(position.repetition_identity().is_some(), position.mover() != Mover::Dice);
}

/// Somebody else's game: the trait has gained nothing that must be implemented.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Wrapped(Position);

impl Game for Wrapped {
    type Move = Turn;

    fn mover(&self) -> Mover {
        self.0.mover()
    }
    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }
    fn for_each_move(&self, visit: impl FnMut(Turn)) {
        self.0.turns().into_iter().for_each(visit);
    }
    fn play(&self, chosen: Turn) -> Self {
        Wrapped(self.0.play(&chosen).unwrap())
    }
    fn turn_of(&self, chosen: Turn) -> Turn {
        chosen
    }
    fn check(&self, turn: &Turn) -> Result<Turn, Refusal> {
        self.0.check(turn)
    }
    fn events(&self, chosen: Turn) -> Vec<Event> {
        self.0.events(&chosen).unwrap()
    }
    fn repetition_identity(&self) -> Option<Self> {
        self.0.repetition_identity().map(Wrapped)
    }
    fn setup(&self) -> Setup {
        self.0.setup()
    }
}

#[test]
fn the_three_games_work_as_released() {
    let valley = Variant::Standard.start();
    first_turn(valley, 10);
    first_turn(Wrapped(valley.into()), 10);
    assert_eq!((valley.to_move(), valley.king(Side::Black)), (Side::White, read("c5")));
    let variants: &'static [Variant] = Variant::ALL;
    let first_four = [Variant::Standard, Variant::RetrieveTheKing, Variant::Labyrinth, Variant::LabyrinthSwapped];
    assert!(variants.starts_with(&first_four));
    let boards = first_four.map(|variant| variant.start().board());
    assert_eq!(boards, [Board::Classic, Board::Classic, Board::Labyrinth, Board::Labyrinth]);
    let board = Board::Classic;
    assert_eq!((board.size(), board.soldiers(), board.valley(), board.contains(read("f1"))), (5, 4, read("c3"), false));
    let fields = kings_valley::Fields::new(Side::White, Stage::First);
    assert_eq!((fields.to_move, fields.stage), (Side::White, Stage::First));
    let setup = Setup { diagram: Position::from(valley).diagram(), fields: Fields::KingsValley(fields) };
    assert_eq!((setup.validate(), fields.to_string()), (Ok(Position::KingsValley(valley)), "w first".to_owned()));

    let cross = Layout::Corners.start(KingSquare::E5);
    first_turn(cross, 24);
    assert_eq!((cross.king(), cross.pawns_left(), cross.walls()), (read("e5"), kings_cross::PAWNS, 0));
    assert_eq!((cross.phase().to_string(), kings_cross::rolls_allowed(7)), ("k1".to_owned(), 2));
    assert_eq!(Position::from(cross).setup().fields, Fields::KingsCross(Phase::FirstRoll));
    assert_eq!(Position::KingsCross(cross).game(), GameId::KingsCross);

    first_turn(valleys::Position::traditional(), 23);
    assert_eq!(Position::from(valleys::Position::traditional()).perft(2), 529);
    assert_eq!((valleys::QUIET_LIMIT, valleys::ARMY_LIMIT), (100_u8, 32_usize));
    let boons = Boons::NONE.with(Boon::Miracle).with(Boon::Captain).without(Boon::Captain);
    assert!(boons.contains(Boon::Miracle) && Boons::from_iter(boons.iter()) == boons && boons != Boons::default());
    assert_eq!(boons.to_string(), "miracle");
    let (to_move, boons) = (Side::White, BySide::new(Boons::NONE, boons));
    let fields = valleys::Fields::opening(to_move, boons);
    assert_eq!((fields.to_move, fields.boons), (to_move, boons));
    let mut later = fields;
    later.last_move = read("a2-a3");
    later.quiet_turns = 7_u32;
    assert_eq!(later.to_string(), "w - miracle a2-a3 7");
    let mut setup: Setup = read("valleys l/1/A w - miracle - 0");
    assert_eq!((setup.game(), setup.fields), (GameId::Valleys, Fields::Valleys(fields)));
    let Ok(Position::Valleys(battle)) = setup.validate() else { panic!("{setup}") };
    assert_eq!((battle.to_move(), battle.boons(Side::Black)), (to_move, boons[Side::Black]));
    assert_eq!((battle.last_move(), battle.quiet_turns()), (Legs::None, 0_u8));
    assert_eq!(
        (battle.archer_range(to_move), battle.in_archers_sights(!to_move)),
        (squares("a1 a2 a3"), squares("a3"))
    );
    assert_eq!(battle.exposure(Legs::None, read("a3")), Some(Exposure { cause: Cause::Arrow, by: squares("a1") }));
    setup.diagram.set(read("a2"), Cell::Piece(Piece::new(to_move, Kind::Pawn)));
    assert_eq!(setup.validate().unwrap_err()[0].squares(), squares("a2"));
}

#[test]
fn land_works_as_released() {
    let lands: &'static [Land] = Land::ALL;
    assert!(lands.starts_with(&[Land::Forest, Land::Hill, Land::River, Land::Lake]));
    assert_eq!(Land::Forest.letter(), 'f');
    assert_eq!(Land::from_letter('H'), Some(Land::Hill));
    assert!(Land::Lake.is_blocked());

    let mut setup: Setup = read("valleys l/1/A w - - - 0");
    assert!(!setup.diagram.has_land());
    setup.diagram.set_land(read("a3"), Some(Land::Forest));
    assert_eq!(setup.to_string(), "valleys l/1/A w - - - 0 land=f/1/1");
    assert_eq!(setup.diagram.land(read("a3")), Some(Land::Forest));
    assert_eq!(setup.diagram.find_land(Land::Forest), squares("a3"));
    let flipped = setup.diagram.rearranged(1, 3, |square| Some(Square::new(0, 2 - square.rank())));
    assert_eq!(flipped.find_land(Land::Forest), squares("a1"));
    let Ok(Position::Valleys(battle)) = setup.validate() else { panic!("{setup}") };
    assert_eq!(battle.land(read("a3")), Some(Land::Forest));
}

#[test]
fn aims_work_as_released() {
    let kinds: &'static [AimKind] = AimKind::ALL;
    assert!(kinds.starts_with(&[AimKind::Leader, AimKind::Hold, AimKind::Escape, AimKind::Outlast]));
    assert_eq!(AimKind::Hold.won_by(Side::Black), Outcome::Held { winner: Side::Black });
    assert_eq!(valleys::OUTLAST_LIMIT, 999_u32);
    let hold = Aim::Hold(squares("a2"));
    assert_eq!((hold.kind(), hold.squares()), (AimKind::Hold, Some(squares("a2"))));
    assert_eq!(Aim::Escape(squares("a1")).to_string(), "escape:a1");

    let aims = Aims::NONE.with(hold).with(Aim::Outlast(9)).with(Aim::Leader).without(AimKind::Leader);
    assert!(Aims::NONE.is_empty());
    assert_eq!(aims.get(AimKind::Hold), Some(hold));
    assert_eq!(aims.squares(AimKind::Hold), squares("a2"));
    assert_eq!(aims.turns_left(), Some(9_u32));
    assert_eq!(Aims::from_iter(aims.iter()), aims);
    assert_eq!(aims.to_string(), "hold:a2+outlast:9");

    let mut diagram = Diagram::new(1, 3);
    diagram.set_aims(Side::White, aims);
    assert!(diagram.has_aims());
    assert_eq!(diagram.aims(Side::White), aims);
}

#[test]
fn a_boon_at_work_is_told_as_released() {
    let Position::Valleys(battle) = read("valleys l/1/A w - miracle - 0") else { panic!() };
    let [BoonAct { boon, side, leader, .. }] = battle.boons_acting(&read("xa3"))[..] else { panic!() };
    assert_eq!((boon, side, leader), (Boon::Miracle, Side::Black, read("a3")));
}

#[test]
fn a_record_works_as_released() {
    let start: Position = read("kings-valley sskss/5/5/5/SSKSS w first");
    let mut record = Record::new(start);
    let [main, side] = ["e1-b4", "a1-a4"].map(|turn| record.play(NodeId::ROOT, &read(turn)).unwrap());
    assert_eq!(record.play(main, &read("a1-a4")), Err(Refusal::NotYours(read("a1"))));
    assert_eq!((record.start(), *record.position(main)), (&start, start.play(&read("e1-b4")).unwrap()));
    assert_eq!(
        (record.turn(side), record.parent(side), record.ply(side)),
        (Some(read("a1-a4")), Some(NodeId::ROOT), 1)
    );
    assert_eq!((record.children(NodeId::ROOT), record.path(side)), (&[main, side][..], vec![NodeId::ROOT, side]));
    assert!(record.ancestors(side).eq([side, NodeId::ROOT]) && record.main_line().eq(record.line(NodeId::ROOT)));
    record.set_comment(side, "bold");
    record.set_surrendered(side, Some(Side::Black));
    assert_eq!((record.comment(side), record.surrendered(side)), ("bold", Some(Side::Black)));
    assert_eq!(record.outcome(side), Some(Outcome::Surrender { winner: Side::White }));
    let before = record.clone();
    record.promote(side);
    assert!(record.is_on_main_line(side) && record.end() == side && record != before);
    record.remove(side);
    assert_eq!(record.end(), main);
}
