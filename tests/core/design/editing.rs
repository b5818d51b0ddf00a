use kings_and_valleys::engine::Orders;
use kings_and_valleys::engine::improve::{BattleKind, FieldSize, sketch};
use kings_and_valleys::formats::shipped;
use kings_and_valleys::play::Battlefield;
use kings_and_valleys::rules::valleys::{AimKind, Land};
use kings_and_valleys::rules::{BySide, Diagram, GameId, Kind, Piece, Position, Setup, Side, Square};
use kings_and_valleys::session::Provenance;
use kings_and_valleys::session::design::{
    Caption, Clipping, Design, Edge, NoRoom, Paint, Resize, Symmetry, Tool, Transform, problems,
};
use proptest::prelude::*;

use crate::support::{Desk, seeded};

const WHITE_ARCHER: Paint = Paint::Piece(Piece::new(Side::White, Kind::Archer));

/// A design with the desk that it is kept at. A thread-local desk would deadlock on Windows, as its thread ends.
pub(super) struct Open {
    design: Design,
    _desk: Desk,
}

impl std::ops::Deref for Open {
    type Target = Design;

    fn deref(&self) -> &Design {
        &self.design
    }
}

impl std::ops::DerefMut for Open {
    fn deref_mut(&mut self) -> &mut Design {
        &mut self.design
    }
}

fn open(battlefield: Battlefield) -> Open {
    let desk = Desk::new();
    Open { design: Design::new(desk.documents.open(battlefield, Provenance::New)), _desk: desk }
}

/// A board, with any land and aims after it.
fn diagram(text: &str) -> Diagram {
    let (board, extras) = text.split_once(' ').unwrap_or((text, ""));
    format!("valleys {board} w - - - 0 {extras}").parse::<Setup>().unwrap().diagram
}

pub(super) fn design(board: &str, tool: Tool, symmetry: Symmetry) -> Open {
    let mut design = open(Battlefield::new("", diagram(board)));
    design.set_tool(tool);
    design.symmetry = symmetry;
    design
}

/// Presses on the first square, drags over the rest, lets go, and returns the board.
pub(super) fn stroke(design: &mut Design, paint: Paint, squares: &str) -> String {
    let mut squares = squares.split(' ').map(|square| square.parse().unwrap());
    design.press(squares.next().unwrap(), paint);
    squares.for_each(|square| design.drag(square));
    design.release();
    design.diagram().to_string()
}

#[test]
fn each_tool_picks_its_squares() {
    let painted = |board, tool, squares| stroke(&mut design(board, tool, Symmetry::Off), Paint::Outside, squares);
    assert_eq!(painted("4/4/4", Tool::Brush, "a1 d1 d3"), "3#/3#/####");
    assert_eq!(painted("4/4/4", Tool::Rectangle, "a1 d3 b2"), "4/##2/##2");
    assert_eq!(painted("2#1/1#2/#3", Tool::Fill, "a3"), "###1/##2/#3");
    assert_eq!(painted("4/4/4", Tool::Brush, "a1 p16"), "4/4/#3");
}

#[test]
fn ground_keeps_pieces_and_the_eraser_keeps_the_shape() {
    let painted = |paint| stroke(&mut design("S#1", Tool::Brush, Symmetry::Off), paint, "a1 c1");
    assert_eq!([Paint::Ground, Paint::Erase, WHITE_ARCHER].map(painted), ["S2", "1#1", "AAA"]);
}

#[test]
fn symmetry_gives_the_other_side_the_matching_piece() {
    let painted = |symmetry, squares| stroke(&mut design("3/3/3/3", Tool::Brush, symmetry), WHITE_ARCHER, squares);
    assert_eq!(painted(Symmetry::Mirror, "a1"), "a2/3/3/A2");
    assert_eq!(painted(Symmetry::HalfTurn, "a1"), "2a/3/3/A2");
    assert_eq!(painted(Symmetry::Mirror, "a4 a1"), "a2/a2/A2/A2");
}

#[test]
fn a_stroke_or_a_run_of_typing_is_one_step_and_an_idle_stroke_is_none() {
    let mut design = design("3/3", Tool::Brush, Symmetry::Off);
    stroke(&mut design, Paint::Ground, "a1 c1");
    design.press("a1".parse().unwrap(), Paint::Outside);
    design.cancel();
    assert!(!design.document().can_undo());
    stroke(&mut design, Paint::Outside, "a1 b1 c1");
    for name in ["M", "Mo", "Moor"] {
        design.write(Caption::Name, name.to_owned());
    }
    design.undo();
    assert_eq!((design.battlefield().name.as_str(), design.diagram().to_string().as_str()), ("", "3/###"));
    design.undo();
    assert_eq!(design.diagram().to_string(), "3/3");
    design.redo();
    stroke(&mut design, Paint::Outside, "a2");
    assert_eq!((design.diagram().to_string().as_str(), design.document().can_redo()), ("#2/###", false));
}

#[test]
fn any_edge_moves_within_the_limits_and_says_what_it_cuts() {
    let diagram = Diagram::parse("s#/AL", GameId::Valleys.pieces()).unwrap();
    for (edge, by, board, cut) in [
        (Edge::Top, 1, "2/s#/AL", ""),
        (Edge::Bottom, 1, "s#/AL/2", ""),
        (Edge::Left, 100, "14s#/14AL", ""),
        (Edge::Right, 1, "s#1/AL1", ""),
        (Edge::Top, -1, "AL", "a2 and b2"),
        (Edge::Bottom, -100, "s#", "a1 and b1"),
        (Edge::Left, -1, "#/L", "a1 and a2"),
        (Edge::Right, -1, "s/A", "b1 and b2"),
    ] {
        let resize = Resize { edge, by };
        assert_eq!([resize.applied(&diagram).to_string(), resize.cut(&diagram).to_string()], [board, cut]);
    }
}

#[test]
fn the_armies_fit_the_field_or_say_why_not() {
    let deployed = |board, symmetry| {
        let mut design = design(board, Tool::Brush, symmetry);
        design.deploy().map(|()| design.diagram().to_string())
    };
    let traditional = Position::start(GameId::Valleys).diagram().to_string();
    assert_eq!(deployed("5/5/5/5/2L2/5/5/5/5/5", Symmetry::Off), Ok(traditional));
    assert_eq!(deployed("6/6/6/6/6/6", Symmetry::HalfTurn).unwrap(), "1aalaa/1sssss/6/6/SSSSS1/AALAA1");
    assert_eq!(deployed("5/5/5/5/5/2#2", Symmetry::Off).unwrap(), "aalaa/sssss/5/SSSSS/AALAA/2#2");
    assert_eq!(deployed("4/4/4/4", Symmetry::Off).unwrap(), "sls1/4/4/SLS1");
    assert_eq!(deployed("12/12/12/12/12/12", Symmetry::Off).unwrap(), "2aaalaaa3/2sssssss3/12/12/2SSSSSSS3/2AAALAAA3");
    assert_eq!(deployed("5", Symmetry::Off), Err(NoRoom::OneRow));
    assert_eq!(deployed("##/2", Symmetry::Off), Err(NoRoom::NoCamp(Side::Black)));
}

#[test]
fn symmetry_applies_to_land_and_aims_and_from_left_to_right() {
    let painted = |symmetry, paint| {
        let mut design = design("3/3/3", Tool::Brush, symmetry);
        stroke(&mut design, paint, "a1");
        assert!(symmetry.holds(design.diagram()));
        design.diagram().clone()
    };
    assert_eq!(painted(Symmetry::HalfTurn, Paint::Land(Land::Lake)), diagram("2#/3/#2 land=2l/3/l2"));
    assert_eq!(painted(Symmetry::LeftToRight, WHITE_ARCHER), diagram("3/3/A1A"));
    let holding = Paint::Aim(Side::White, AimKind::Hold);
    assert_eq!(painted(Symmetry::BothMirrors, holding), diagram("3/3/3 white=hold:a1,c1 black=hold:a3,c3"));

    let mut design = design("l/1/L", Tool::Brush, Symmetry::Mirror);
    design.set_aims(diagram("l/1/L white=leader"));
    assert_eq!(*design.diagram(), diagram("l/1/L white=leader black=leader"));
}

#[test]
fn resizing_keeps_the_symmetry_while_there_is_room() {
    let resized = |board: &str, symmetry, edge| {
        let mut design = design(board, Tool::Brush, symmetry);
        design.resize(Resize { edge, by: 1 });
        (design.diagram().to_string(), symmetry.holds(design.diagram()))
    };
    assert_eq!(resized("s/S", Symmetry::Mirror, Edge::Top), ("1/s/S/1".to_owned(), true));
    assert_eq!(resized("s/S", Symmetry::Mirror, Edge::Left), ("1s/1S".to_owned(), true));
    assert_eq!(resized("s/S", Symmetry::HalfTurn, Edge::Left), ("1s1/1S1".to_owned(), true));
    assert_eq!(resized("2/2", Symmetry::Mirror, Edge::Top), ("2/2/2".to_owned(), true));
    assert_eq!(resized("S13S", Symmetry::LeftToRight, Edge::Left), ("1S13S".to_owned(), false));
}

#[test]
fn a_region_is_moved_flipped_turned_and_deleted_each_as_one_step() {
    let start = "4/4/4/#S1A land=4/4/4/1f2 white=hold:b1";
    let after = |deed: &dyn Fn(&mut Design)| {
        let mut design = design(start, Tool::Select, Symmetry::Off);
        stroke(&mut design, Paint::Ground, "a1 c1");
        deed(&mut design);
        let changed = design.diagram().clone();
        design.undo();
        assert_eq!((design.diagram(), design.document().can_undo()), (&diagram(start), false));
        changed
    };
    let moved = |squares| after(&|design| _ = stroke(design, Paint::Ground, squares));
    assert_eq!(moved("b1 b3"), diagram("4/#S2/4/3A land=4/1f2/4/4 white=hold:b3"));
    assert_eq!(
        moved("a1 d1"),
        diagram("4/4/4/1#SA land=4/4/4/2f1 white=hold:c1"),
        "it stays on the board, and bare ground erases nothing"
    );
    assert_eq!(
        after(&|design| design.transform(Transform::FlipLeftToRight)),
        diagram("4/4/4/1S#A land=4/4/4/1f2 white=hold:b1")
    );
    assert_eq!(
        after(&|design| design.transform(Transform::Turn)),
        diagram("4/1#2/1S2/3A land=4/4/1f2/4 white=hold:b2")
    );
    assert_eq!(after(&Design::delete), diagram("4/4/4/3A"));
}

#[test]
fn what_is_moved_on_one_side_is_moved_on_the_other() {
    let mut design = design("s2/#2/#2/S2", Tool::Select, Symmetry::Mirror);
    stroke(&mut design, Paint::Ground, "a2");
    assert_eq!(stroke(&mut design, Paint::Ground, "a2 c2"), "s2/2#/2#/S2");
    design.set_tool(Tool::Move);
    assert_eq!(stroke(&mut design, Paint::Ground, "a1 b2"), "3/1s#/1S#/3");
    assert_eq!(stroke(&mut design, Paint::Ground, "b2 c2"), "3/1s#/1S#/3");
}

#[test]
fn a_clipping_goes_to_another_design_as_text() {
    let mut from = design("#1/SA land=l1/1h black=escape:b1+outlast:9", Tool::Select, Symmetry::Off);
    stroke(&mut from, Paint::Ground, "a1 b2");
    let text = from.copy().unwrap().to_text();
    let mut to = design("3/3", Tool::Brush, Symmetry::Off);
    to.paste(Clipping::from_text(&text.replace('\n', "\r\n")).unwrap());
    to.drag("b1".parse().unwrap());
    to.release();
    assert_eq!(*to.diagram(), diagram("1#1/1SA land=1l1/2h black=escape:c1"));
    assert_eq!(Clipping::from_text(include_str!("../../examples/ford.ron")), None);
}

#[test]
fn aims_that_are_met_hopeless_or_unstoppable_are_problems() {
    let listed = |board| {
        let design = design(board, Tool::Brush, Symmetry::Off);
        design.problems().iter().map(kings_and_valleys::words::design::problem).collect::<Vec<_>>().join(" ")
    };
    for (board, expected) in [
        ("L5s white=leader", "White has won before the game starts, because Black has no leader to slay."),
        ("L5s white=hold:a1", "White stands on its flag before the game starts. Move the piece or the flag."),
        ("S5s white=escape:c1", "White has no leader that can reach a gate in time."),
        ("S5s white=hold:f1 black=outlast:9", ""),
        (
            "S5s white=hold:f1 black=outlast:8",
            "White cannot reach its flag in time. Black wins by staying where it is, because White cannot win before the deadline.",
        ),
        ("2L6s white=escape:a1", "Black cannot stop White's leader from reaching a gate."),
        (
            "S8s white=hold:d1",
            "Black cannot stop White from holding its flag. A side wins by reaching its own flag, so put that flag farther away.",
        ),
        ("S7a1 white=hold:e1", ""),
        ("S8s white=hold:e1", ""),
    ] {
        assert_eq!(listed(board), expected, "{board}");
    }
    let ford = kings_and_valleys::formats::read(include_bytes!("../../examples/ford.ron")).unwrap();
    assert!(matches!(ford, kings_and_valleys::formats::Document::Battlefield(ford) if problems(&ford).is_empty()));
}

#[test]
fn problems_name_their_squares() {
    let listed = |board| {
        let design = design(board, Tool::Brush, Symmetry::Off);
        let describe = |problem: &kings_and_valleys::session::design::Problem| {
            format!(
                "{} {} [{}]",
                if problem.is_error() { "error:" } else { "warning:" },
                kings_and_valleys::words::design::problem(problem),
                problem.squares().len()
            )
        };
        design.problems().iter().map(describe).collect::<Vec<_>>()
    };
    assert_eq!(listed("2"), ["error: White has no pieces. [0]", "error: Black has no pieces. [0]"]);
    assert_eq!(listed("LL3s"), ["error: White has 2 leaders, but can have only 1. [2]"]);
    let horde = "SSSSSSSSSSS/SSSSSSSSSSS/SSSSSSSSSSS/11/s10";
    assert_eq!(listed(horde), ["error: White has 33 pieces, but can have only 32. [33]"]);
    assert_eq!(listed("S1#1s"), ["warning: The armies can never meet, because the way is blocked. [1]"]);
    assert_eq!(listed("#S1###1s"), ["warning: The armies can never meet, because the way is blocked. [1]"]);
    assert_eq!(listed("S1##1s/2##2"), ["warning: The armies can never meet, because the way is blocked. [4]"]);
    assert_eq!(listed("S#S2s"), ["warning: The piece on a1 has no way to the enemy. [1]"]);
    assert_eq!(listed("S2s#2"), ["warning: No piece can reach f1 and g1. [2]"]);
    assert_eq!(listed("S1a"), ["warning: The piece on a1 can be slain on the very first turn. [1]"]);
    assert_eq!(listed("S1##/##1s"), [""; 0], "a diagonal step between two crags is a way through");
}

#[test]
fn the_sketches_behind_surprises_are_seeded_sound_and_varied() {
    let sketched = |seed: usize| {
        let (size, kind) =
            (FieldSize::ALL[seed % FieldSize::ALL.len()], BattleKind::ALL[seed / 3 % BattleKind::ALL.len()]);
        let scenario = sketch(size, kind, seed as u64);
        Battlefield { first: scenario.first, ..Battlefield::new("Sketch", scenario.diagram) }
    };
    let fields: Vec<Battlefield> = (0..60).map(sketched).collect();
    for field in &fields {
        assert_eq!(problems(field), [], "{:?}", field.own_start());
    }
    assert_eq!(fields[7], sketched(7));
    assert_eq!(fields.iter().map(|field| &field.diagram).collect::<std::collections::HashSet<_>>().len(), 60);
}

#[test]
fn the_shipped_battlefields_are_sound_and_are_symmetric_unless_one_side_starts() {
    let shipped = shipped::battlefields();
    assert_eq!(shipped[0].diagram, Position::start(GameId::Valleys).diagram());
    assert_eq!(shipped.len(), std::fs::read_dir("assets/battlefields").unwrap().count());
    for field in shipped {
        assert_eq!(problems(&field), [], "{}", field.name);
        assert!(field.first.is_some() || Symmetry::of(&field.diagram) != Symmetry::Off, "{}", field.name);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_edits_can_all_be_undone_and_redone(edits in prop::collection::vec(any::<[u8; 6]>(), 1..25)) {
        let mut design = open(Design::blank());
        let mut states = vec![design.battlefield().clone()];
        for [action, choice, a, b, c, d] in edits {
            let choice = usize::from(choice);
            design.set_tool(Tool::ALL[choice % 5]);
            design.symmetry = Symmetry::ALL[choice / 5 % 5];
            match action % 8 {
                0 => design.resize(Resize { edge: Edge::ALL[choice % 4], by: a as i8 / 16 }),
                1 => drop(design.deploy()),
                2 => design.transform([Transform::FlipLeftToRight, Transform::Turn][usize::from(a % 2)]),
                _ => {
                    let piece = Paint::Piece(GameId::Valleys.pieces()[choice % 6]);
                    design.press(Square::new(a % 12, b % 12), [Paint::Ground, Paint::Outside, Paint::Erase, piece, Paint::Land(Land::Lake), Paint::Aim(Side::White, AimKind::Hold)][usize::from(action / 8 % 6)]);
                    design.drag(Square::new(c % 16, d % 16));
                    design.release();
                }
            }
            prop_assert_eq!(design.problems(), problems(design.battlefield()));
            states.push(design.battlefield().clone());
        }
        states.dedup();
        for state in states.iter().rev() {
            prop_assert_eq!(design.battlefield(), state);
            design.undo();
        }
        for state in &states {
            prop_assert_eq!(design.battlefield(), state);
            design.redo();
        }
    }
}

#[test]
fn the_squares_to_guard_move_with_the_board_when_it_is_resized() {
    let guard = |square: &str| Some(Orders::Guard([square.parse().unwrap()].into_iter().collect()));
    for (symmetry, edge, by, expected) in [
        (Symmetry::Off, Edge::Left, 2, guard("c3")),
        (Symmetry::Off, Edge::Top, 1, guard("a3")),
        (Symmetry::Mirror, Edge::Top, 1, guard("a4")),
        (Symmetry::Off, Edge::Left, -1, None),
    ] {
        let orders = BySide::new(None, guard("a3"));
        let mut design = open(Battlefield { orders, ..Battlefield::new("", diagram("1s1/3/3/1S1")) });
        design.symmetry = symmetry;
        design.resize(Resize { edge, by });
        assert_eq!(design.battlefield().orders[Side::Black], expected, "{edge:?} by {by}");
        design.undo();
        assert_eq!(design.battlefield().orders, orders);
    }
}
