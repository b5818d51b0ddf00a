//! Battlefields with land, aims, a starter and Houses.

use kings_and_valleys::engine::Orders;
use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::play::{Battlefield, House, SavedGame};
use kings_and_valleys::rules::{BySide, Side};

use super::{BATTLEFIELD, BATTLEFIELD_2, changed, document, game};
use crate::support::position;

const START: &str = "valleys 1sla/4/#3/4/ALS1 b unmatched miracle+captain - 0 land=4/f2h/lr1r/4/4 \
    white=hold:c3,d4+escape:a5 black=leader+outlast:30";

fn battlefield(text: &str) -> Battlefield {
    let Document::Battlefield(field) = document(text) else { panic!("not a battlefield") };
    field
}

#[test]
fn one_file_is_the_whole_scenario() {
    assert_eq!(battlefield(BATTLEFIELD_2).own_start(), Ok(position(START)));
    for (old, new) in
        [("\"c3\", \"d4\"", "\" D4\", \"c3\""), ("f..h", "F . . H"), ("Leader, Outlast(30)", "Outlast(30), Leader")]
    {
        assert_eq!(document(&changed(BATTLEFIELD_2, old, new)), document(BATTLEFIELD_2), "{new}");
    }
    assert_eq!(game(&START.replace('=', " = ").replace(':', ": ")), SavedGame::new(position(START)));
}

#[test]
fn each_part_of_a_scenario_is_kept_alone_and_inside_a_game() {
    let plain = battlefield(BATTLEFIELD);
    let start = plain.own_start().unwrap();
    let with =
        |fields: &str| Battlefield { diagram: position(&format!("{start} {fields}")).diagram(), ..plain.clone() };
    for field in [
        with("land=4/f3/4/4/4"),
        with("black=leader"),
        Battlefield { first: Some(Side::White), ..plain.clone() },
        Battlefield { houses: Some(BySide::from_fn(|_| House::none())), ..plain.clone() },
    ] {
        let inside = SavedGame { battlefield: Some(field.clone()), ..SavedGame::new(start) };
        for written in [Document::Battlefield(field), Document::Game(inside), Document::Game(game(START))] {
            assert_eq!(document(&written.to_text()), written);
        }
    }
}

#[test]
fn an_unfinished_scenario_is_kept_but_starts_no_game() {
    for (old, new, reason) in [
        ("f..h", "l..h", "Write # for a4"),
        ("[\"a5\"]", "[]", "has no gate"),
        ("\"a5\"", "\"p16\"", "beyond the edge"),
        ("(30)", "(1000)", "the most is 999"),
    ] {
        let field = battlefield(&changed(BATTLEFIELD_2, old, new));
        assert!(field.own_start().unwrap_err().to_string().contains(reason), "{new}");
        assert_eq!(battlefield(&Document::Battlefield(field.clone()).to_text()), field);
    }
}

#[test]
fn orders_are_kept_alone_and_inside_a_game_and_bad_ones_are_named() {
    const TEXT: &str = include_str!("../../fixtures/battlefield-3.ron");
    let posts = ["b4", "c4"].into_iter().map(|square| square.parse().unwrap()).collect();
    let field = battlefield(TEXT);
    assert_eq!(field.orders, BySide::new(Some(Orders::HoldBack), Some(Orders::Guard(posts))));
    for orders in [Orders::Attack, Orders::HoldBack, Orders::HuntLeader, Orders::Defend, Orders::Guard(posts)] {
        let field = Battlefield { orders: BySide::new(None, Some(orders)), ..field.clone() };
        let inside = SavedGame { battlefield: Some(field.clone()), ..SavedGame::new(field.own_start().unwrap()) };
        for written in [Document::Battlefield(field), Document::Game(inside)] {
            assert_eq!(document(&written.to_text()), written);
        }
    }
    for (squares, reason) in [("[]", "at least one square"), ("[\"d4\"]", "d4 cannot be guarded")] {
        let text = changed(TEXT, "[\"b4\", \"c4\"]", squares);
        let error = formats::read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(reason) && error.contains("28"), "{error}");
    }
}
