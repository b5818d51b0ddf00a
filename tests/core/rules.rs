use std::collections::HashSet;

use kings_and_valleys::rules::{
    Cell, Direction, Event, Fields, Leg, Legs, Piece, Position, Setup, Side, Square, Turn, kings_cross,
};
use proptest::prelude::*;

use crate::support::{
    CUSTOMS_PERFT, CUSTOMS_PLAY, CUSTOMS_TURNS, LAND_PERFT, LAND_PLAY, LAND_TURNS, PERFT, PLAY, TURNS, position,
    random_game, rows, seeded,
};

fn check_perft(wanted: impl Fn(u64) -> bool) {
    for [text, counts] in rows(PERFT).chain(rows(LAND_PERFT)).chain(rows(CUSTOMS_PERFT)) {
        for (depth, count) in (1..).zip(counts.split(' ').map(|count| count.parse().unwrap())) {
            if wanted(count) {
                assert_eq!(position(text).perft(depth), count, "{text} at depth {depth}");
            }
        }
    }
}

const QUICK_PERFT: u64 = 10_000_000;

#[test]
fn perft_vectors_hold() {
    check_perft(|count| count <= QUICK_PERFT);
}

#[test]
#[ignore = "slow without --release"]
fn on_request_the_deepest_perft_vectors_hold() {
    check_perft(|count| count > QUICK_PERFT);
}

#[test]
fn turn_vectors_hold() {
    for [text, expected] in rows(TURNS) {
        let mut turns: Vec<String> = position(text).turns().iter().map(Turn::to_string).collect();
        turns.sort();
        assert_eq!(turns.join(" "), expected, "{text}");
        assert_eq!(position(text).to_string(), text);
    }
}

#[test]
fn play_vectors_hold() {
    for [before, turn, after] in rows(PLAY).chain(rows(LAND_PLAY)).chain(rows(CUSTOMS_PLAY)) {
        let played = position(before).play(&turn.parse().unwrap()).map(|next| next.to_string());
        assert_eq!(played.as_deref(), Ok(after), "{turn} in {before}");
    }
}

/// Every single move, and every legal move with any one or two enemies named as slain.
fn candidates(position: &Position) -> Vec<Turn> {
    let diagram = position.diagram();
    let pieces: Vec<Square> = diagram.pieces().map(|(square, _)| square).collect();
    let legs: Vec<Leg> = pieces.iter().flat_map(|&from| diagram.squares().map(move |to| Leg::new(from, to))).collect();
    let mut turns: Vec<Turn> = legs.iter().map(|&leg| Turn::moving(Legs::One(leg))).chain([Turn::Pass]).collect();
    if let Position::Valleys(valleys) = position {
        let steps: Vec<Leg> = legs.into_iter().filter(|leg| leg.from.distance(leg.to) == 1).collect();
        for a in &steps {
            let partners = steps.iter().filter(|b| a.from < b.from && a.from.distance(b.from) <= 2);
            turns.extend(partners.map(|b| Turn::moving(Legs::Two([*a, *b]))));
        }
        let moves: HashSet<Legs> = position.turns().iter().map(Turn::legs).chain([Legs::None]).collect();
        let enemies = diagram.army(!valleys.to_move());
        for (legs, a) in moves.into_iter().flat_map(|legs| enemies.iter().map(move |a| (legs, a))) {
            let near = enemies.iter().filter(|&b| a <= b && a.distance(b) <= 2);
            turns.extend(near.map(|b| Turn::Act { legs, slain: [a, b].into_iter().collect() }));
        }
    }
    turns
}

#[test]
fn the_checker_accepts_the_turns_that_the_vectors_list_and_nothing_else() {
    let with_land = rows(LAND_TURNS).chain(rows(CUSTOMS_TURNS)).map(|[text, turns, _]| [text, turns]);
    for [text, turns] in rows(TURNS).chain(with_land).step_by(3) {
        let position = position(text);
        let legal: HashSet<Turn> = turns.split_whitespace().map(|turn| turn.parse().unwrap()).collect();
        for turn in candidates(&position).iter().chain(&legal) {
            assert_eq!(position.check(turn).is_ok(), legal.contains(turn), "{turn} in {text}");
        }
    }
}

#[test]
fn events_account_for_every_change_to_the_board() {
    for [before, turn, after] in rows(PLAY).chain(rows(LAND_PLAY)).chain(rows(CUSTOMS_PLAY)) {
        let mut diagram = position(before).diagram();
        let events = position(before).events(&turn.parse().unwrap()).unwrap();
        for event in &events {
            match event {
                Event::Moved { path, .. } => diagram.set(path[0], Cell::Empty),
                Event::Slain { square, .. } => diagram.set(*square, Cell::Empty),
                _ => {}
            }
        }
        for event in &events {
            if let Event::Moved { piece, path } = event {
                diagram.set(path[path.len() - 1], Cell::Piece(*piece));
            }
            if let Event::Raised { square, piece } = event {
                diagram.set(*square, Cell::Piece(*piece));
            }
        }
        assert_eq!(diagram.to_string(), position(after).diagram().to_string(), "{turn} in {before}");
    }
}

#[test]
fn refusals_say_why() {
    let valley = "kings-valley sskss/5/5/5/SSKSS w first";
    let cross = "kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r p1";
    for (text, turn, why) in [
        (valley, "c1-c4", "White's first turn must move a soldier"),
        (valley, "a5-a2", "The piece on a5 is your opponent's"),
        ("kings-valley s1kss/3s1/5/5/SSKSS w -", "a1-c3", "Only a King may stop in the valley"),
        (cross, "b7-b6", "Move a rook or a knight first; a pawn may follow"),
        (cross, "N3", "It is a player's turn, not a roll"),
        (
            "valleys 5/s4/5/A4 w - - a4-a3 0",
            "xa3",
            "The piece on a3 has only just come into range, so it has one more turn",
        ),
        ("valleys 5/s4/5/A4 w - - - 0", "a1-b1xa3", "An archer that moves cannot shoot in the same turn"),
        ("valleys SlS w - unmatched - 0", "xb1", "The leader on b1 is unmatched: it is never flanked or lined"),
    ] {
        assert_eq!(position(text).parse_turn(turn).unwrap_err().to_string(), why);
    }
}

#[test]
fn invalid_positions_name_their_fault() {
    for (text, fault) in [
        ("chess 8/8 w", "\"chess\" is not a game"),
        ("kings-valley sskss/5/4/5/SSKSS w -", "rank 3 has 4 squares"),
        ("kings-valley sskss/5/2S2/5/1SKSS w -", "a soldier stands in the valley"),
        ("kings-valley sskss/5/5/S4/1SKSS w first", "\"first\" is valid only"),
        ("kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r k2", "no roll number 2 while 8 pawns live"),
        ("valleys LL/2/ss w - - - 0", "White has 2 leaders"),
        ("valleys S/1/s w - - - 101", "must be 0 to 100"),
        ("valleys S/1/s w - - a1-a2 0", "the last move ends on a2"),
        ("valleys 17/S16 w - - - 0", "at most 16 files"),
    ] {
        let message = text.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(fault), "{text}: {message}");
    }
}

#[test]
#[should_panic = "less than 16"]
fn a_square_beyond_the_largest_board_is_refused() {
    assert_eq!([Square::try_new(0, 16), Square::try_new(16, 0)], [None, None]);
    assert_eq!(Square::try_new(15, 15), "p16".parse().ok());
    Square::new(0, 16);
}

#[test]
fn numbers_past_their_range_do_not_wrap_into_other_answers() {
    assert_eq!(Direction::East.turned(usize::MAX), Direction::NorthEast);
    assert_eq!(Square::new(15, 15).offset(1, 0), None);
    assert_eq!(kings_cross::rolls_allowed(9), 1);
}

fn starts() -> impl Strategy<Value = Position> {
    prop::sample::select(
        rows(PERFT)
            .chain(rows(LAND_PERFT))
            .chain(rows(CUSTOMS_PERFT))
            .map(|[text, _]| position(text))
            .collect::<Vec<_>>(),
    )
}

fn reached() -> impl Strategy<Value = Position> {
    (starts(), any::<u64>(), 1..120_usize).prop_map(|(start, seed, length)| {
        let record = random_game(start, seed, length);
        *record.position(record.end())
    })
}

/// The position reflected in its long diagonal, with the colours swapped where there are two.
fn transformed(position: &Position) -> Position {
    let Setup { diagram, mut fields } = position.setup();
    let is_labyrinth = matches!(fields, Fields::KingsValley(_)) && diagram.width() == 7;
    // Labyrinth's pillars are not symmetric in the diagonal, so it is mirrored.
    let reflect =
        |s: Square| if is_labyrinth { Square::new(6 - s.file(), s.rank()) } else { Square::new(s.rank(), s.file()) };
    let mut recolour: fn(Side) -> Side = |side| !side;
    match &mut fields {
        Fields::KingsValley(fields) => fields.to_move = !fields.to_move,
        Fields::Valleys(fields) => {
            let leg = |leg: Leg| Leg::new(reflect(leg.from), reflect(leg.to));
            fields.to_move = !fields.to_move;
            fields.boons = kings_and_valleys::rules::BySide::from_fn(|side| fields.boons[!side]);
            fields.customs = kings_and_valleys::rules::BySide::from_fn(|side| fields.customs[!side]);
            fields.last_move = match fields.last_move {
                Legs::None => Legs::None,
                Legs::One(only) => Legs::One(leg(only)),
                Legs::Two(pair) => Legs::Two(pair.map(leg)),
            };
        }
        _ => recolour = |side| side,
    }
    let reflected = diagram.rearranged(diagram.height(), diagram.width(), |square| Some(reflect(square)));
    let mut diagram = reflected.clone();
    for (square, piece) in reflected.pieces() {
        diagram.set(square, Cell::Piece(Piece::new(recolour(piece.side), piece.kind)));
    }
    for side in Side::ALL {
        diagram.set_aims(recolour(side), reflected.aims(side));
    }
    Setup { diagram, fields }.validate().unwrap()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn notation_round_trips(position in reached()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        for turn in position.turns() {
            prop_assert_eq!(position.parse_turn(&turn.to_string().to_uppercase()), Ok(turn));
        }
    }

    #[test]
    fn symmetry_keeps_the_counts(position in reached()) {
        prop_assert_eq!(transformed(&position).perft(2), position.perft(2));
    }

    #[test]
    fn random_games_stay_valid_and_have_turns_until_they_end(start in starts(), seed: u64) {
        let record = random_game(start, seed, 150);
        for position in record.main_line().map(|node| record.position(node)) {
            prop_assert_eq!(position.setup().validate(), Ok(*position));
            prop_assert_eq!(position.turns().is_empty(), position.outcome().is_some());
        }
    }

    #[test]
    fn mangled_notation_is_refused_or_reads_as_something_valid(
        position in reached(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[ -~é—\u{0}]{0,2}"), 1..4),
    ) {
        let mangle = |text: String| edits.iter().fold(text, |text, (at, new)| {
            let at = at.index(text.chars().count() + 1);
            text.chars().take(at).chain(new.chars()).chain(text.chars().skip(at + 1)).collect()
        });
        if let Ok(read) = mangle(position.to_string()).parse::<Position>() {
            prop_assert_eq!(read.to_string().parse(), Ok(read));
        }
        let turns = position.turns();
        for text in turns.iter().take(20).map(|turn| mangle(turn.to_string())) {
            prop_assert!(position.parse_turn(&text).ok().is_none_or(|turn| turns.contains(&turn)));
        }
    }
}
