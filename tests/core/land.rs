//! The rules of land and aims. Their vectors of perft and play are held with the others.

use kings_and_valleys::rules::valleys::{Aim, Aims, Boon, Land};
use kings_and_valleys::rules::{Fault, GameId, Outcome, Position, PositionError, Side, Square, Turn, Verdict};

use crate::support::{CUSTOMS_TURNS, LAND_TURNS, position, record_of, rows};

const FORD: &str =
    "valleys 1ala1/1sss1/5/5/5/SSSSS/AALAA w - - - 0 land=5/5/5/rr1rr/5/5/5 white=hold:c7 black=leader+outlast:40";

#[test]
fn the_vectors_of_turns_and_results_hold() {
    for [text, expected, result] in rows(LAND_TURNS).chain(rows(CUSTOMS_TURNS)) {
        let position = position(text);
        let mut turns: Vec<String> = position.turns().iter().map(Turn::to_string).collect();
        turns.sort();
        assert_eq!(turns.join(" "), expected, "{text}");
        assert_eq!(position.perft(1), turns.len() as u64, "{text}");
        assert_eq!(position.to_string(), text);
        let verdict = match result {
            "white" => Some(Verdict::Win(Side::White)),
            "black" => Some(Verdict::Win(Side::Black)),
            "draw" => Some(Verdict::Draw),
            _ => None,
        };
        assert_eq!(position.outcome().map(Outcome::verdict), verdict, "{text}");
    }
}

#[test]
fn any_order_and_an_empty_land_read_the_same() {
    let shuffled = "valleys 1ala1/1sss1/5/5/5/SSSSS/AALAA w - - - 0 \
        BLACK=outlast:40+Leader white=hold:C7 land=5/5/5/RR1rr/5/5/5";
    assert_eq!(position(shuffled).to_string(), FORD);
    assert_eq!(
        position("valleys s1/1L w - - - 0 white=escape:b2,a1"),
        position("valleys s1/1L w - - - 0 white=escape:a1,b2")
    );
    for land in ["land=2/2", "land="] {
        assert_eq!(position(&format!("valleys s1/1L w - - - 0 {land}")), position("valleys s1/1L w - - - 0"));
    }
}

#[test]
fn each_way_of_being_invalid_has_its_own_message() {
    for (scenario, message) in [
        ("land=3/l2/3", "a lake lies on a2, but may lie only on # squares"),
        ("land=3/1h1/3", "a hill lies on b2, outside the battlefield, where the only land is a lake"),
        ("white=hold:", "White's aim to hold names no square"),
        ("black=escape", "Black's aim to escape names no square"),
        ("white=hold:a2,d1", "White's aim to hold names d1, beyond the edge of the board"),
        ("white=escape:b2", "White's aim to escape names b2, where no piece may stand"),
        ("black=outlast:1000", "Black is to outlast 1000 turns, but the most is 999"),
        ("white=outlast:1 black=outlast:2", "both sides aim to outlast the other, but only one may"),
        ("land=3/3", "the land is 3×2, but the board is 3×3"),
        ("land=3/2/3", "in the land, rank 2 has 2 squares, but the top rank has 3"),
        ("land=3/1#1/3", "in the land, rank 2 holds '#', which is not a number or one of f, h, r and l"),
        ("white=leader white=leader", "white= is given twice"),
        ("white=leader+leader", "white= is \"leader+leader\", but must be some of leader, hold"),
        ("black=outlast:-1", "black= is \"outlast:-1\", but must be"),
        ("black=hold:z9", "black= is \"hold:z9\", but must be"),
        ("green=leader", "\"green=leader\" follows the position's last field"),
    ] {
        let error = format!("valleys l2/1#1/2L w - - - 0 {scenario}").parse::<Position>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{scenario}: {error}");
    }
}

#[test]
fn the_other_games_have_no_land_or_aims() {
    let text = "kings-valley sskss/5/5/5/SSKSS w first white=leader";
    assert!(matches!(text.parse::<Position>(), Err(PositionError::Surplus(_))));
    let mut setup = Position::start(GameId::KingsCross).setup();
    setup.diagram.set_land(Square::new(1, 0), Some(Land::Hill));
    assert_eq!(setup.validate(), Err(vec![Fault::ForeignScenario(GameId::KingsCross)]));
}

#[test]
fn a_refusal_names_the_land_that_forbids_the_try() {
    for (board, last, land, turn, why) in [
        (
            "3/s2/S2",
            "-",
            "3/h2/3",
            "a1-a2",
            "The enemy on a2 holds a hill: only a piece on another hill can step onto it",
        ),
        ("3/s2/S2", "-", "3/3/r2", "a1-a2", "The piece on a1 is in a river, so it slays nothing"),
        ("s2/3/A2", "-", "3/3/r2", "xa3", "The piece on a1 is in a river, so it slays nothing"),
        ("3/SsS/3", "-", "3/2r/3", "xb2", "The piece on c2 is in a river, so it slays nothing"),
        ("3/Ss1/2S", "-", "3/2r/3", "c1-c2xb2", "The piece on c2 is in a river, so it slays nothing"),
        ("s2/3/A2", "-", "3/3/f2", "xa3", "The archer on a1 is in a forest, so it shoots nothing"),
        ("s2/3/A2", "-", "f2/3/3", "xa3", "The forest on a3 shelters that piece from arrows"),
        ("s2/3/A2", "b3-a3", "1f1/3/3", "xa3", "The piece on a3 has only just left a forest, so it has one more turn"),
        ("s2/#2/A2", "-", "3/l2/3", "a1-a2", "a2 is a lake, which no piece may enter"),
        ("s2/3/S2", "-", "f2/3/r2", "xa3", "The piece on a3 is not flanked, lined or under an arrow"),
    ] {
        let position = position(&format!("valleys {board} w - - {last} 0 land={land}"));
        assert_eq!(position.parse_turn(turn).unwrap_err().to_string(), why);
    }
}

#[test]
fn each_aim_is_threatened_and_then_ends_the_game_in_its_own_way() {
    let winner = Side::White;
    for (start, turns, outcome) in [
        ("ls2/4/A3/3L b - - - 0 white=leader", "b4-c4 xa4", Outcome::LeaderSlain { winner }),
        ("s3/4/4/3L b - - - 0 white=hold:d1", "a4-b4", Outcome::Held { winner }),
        ("s3/4/4/3L b - - - 0 white=escape:c1", "a4-b4 d1-c1", Outcome::Escaped { winner }),
        ("s3/4/4/3L b - - - 0 white=outlast:2", "a4-b4 d1-c1", Outcome::Outlasted { winner }),
        ("s3/4/A3/4 b - - - 0", "a4-b4 xb4", Outcome::ArmyDestroyed { winner }),
    ] {
        let record = record_of(&format!("valleys {start}"), turns);
        assert_eq!(record.start().threat(), Some(outcome), "{start}");
        assert_eq!(record.outcome(record.end()), Some(outcome), "{start}");
        assert_eq!(record.position(record.end()).threat(), None);
    }
    for calm in [FORD, "valleys s3/4/4/3L b - - - 0 white=hold:c1+outlast:3"] {
        assert_eq!(position(calm).threat(), None, "{calm}");
    }
}

#[test]
fn nothing_is_drawn_while_a_side_has_to_outlast() {
    let to_and_fro = "a1-a2 d4-d3 a2-a1 d3-d4 ".repeat(3);
    let record = record_of("valleys 3s/4/4/S3 w - - - 95 black=outlast:13", &to_and_fro);
    let end = record.position(record.end());
    assert_eq!(end.to_string(), "valleys 3s/4/4/S3 w - - d3-d4 100 black=outlast:1");
    assert_eq!((record.outcome(record.end()), end.repetition_identity()), (None, None));
}

#[test]
fn archers_range_is_true_to_forests_and_rivers() {
    let range =
        |land| position(&format!("valleys s4/2A1A w - - - 0 land={land}")).archer_range(Side::White).to_string();
    assert_eq!(range("5/2r1f"), "");
    assert_eq!(range("3ff/2r2"), "c1, c2, d1 and e1");
}

#[test]
fn a_boon_is_reported_only_where_it_acts() {
    for (start, turn, acts) in [
        ("l/1/A w - miracle", "xa3", vec![(Boon::Miracle, "a3")]),
        ("s/s/L w reaping -", "a1-a2", vec![(Boon::Reaping, "a2")]),
        ("s/1/s/L w reaping -", "a1-a2", vec![]),
        ("s1/2/SL w captain -", "a1-a2,b1-b2", vec![(Boon::Captain, "b2")]),
        ("SsL w captain -", "xb1", vec![(Boon::Captain, "c1")]),
        ("SsS/1L1 w captain -", "xb2", vec![]),
        ("Sl1/2S w - unmatched", "c1-c2", vec![(Boon::Unmatched, "b2")]),
        ("Sl1/2S w - unmatched", "c1-b1", vec![]),
    ] {
        let acting = position(&format!("valleys {start} - 0")).boons_acting(&turn.parse().unwrap());
        let expected: Vec<(Boon, Square)> = acts.into_iter().map(|(boon, at)| (boon, at.parse().unwrap())).collect();
        assert_eq!(acting.iter().map(|act| (act.boon, act.leader)).collect::<Vec<_>>(), expected, "{turn} in {start}");
    }
}

#[test]
fn a_rearranged_diagram_carries_its_land_and_aims() {
    let ford = position(FORD).diagram();
    let shifted = ford.rearranged(6, 7, |square| square.offset(-1, 0));
    assert_eq!(shifted.find_land(Land::River).to_string(), "b4, c4, e4 and f4");
    assert_eq!(shifted.aims(Side::White).to_string(), "hold:d7");
    let cropped = ford.rearranged(5, 6, Some);
    assert_eq!(cropped.aims(Side::White), Aims::NONE);
    assert_eq!(cropped.aims(Side::Black), Aims::from_iter([Aim::Leader, Aim::Outlast(40)]));
}
