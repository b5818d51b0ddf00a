//! Houses with customs: their files, the one switch, and the names of their games.

use kings_and_valleys::engine::balance::{Report, Trial};
use kings_and_valleys::formats::posted::as_posted;
use kings_and_valleys::formats::{self, Document, pairings, shipped};
use kings_and_valleys::play::{Battlefield, House, HouseRules, SavedGame};
use kings_and_valleys::rules::valleys::Custom;
use kings_and_valleys::rules::{BySide, Side};
use kings_and_valleys::session::design::is_about;
use kings_and_valleys::session::new_game::{choose_battlefield, chosen_battle, game_on};
use kings_and_valleys::store::{Choices, Home, Library, Shelved};
use kings_and_valleys::words;

use crate::support::position;

const HOUSE: &str = include_str!("../fixtures/house-2.ron");
const BATTLEFIELD: &str = include_str!("../fixtures/battlefield-3.ron");
const TRADITIONAL: &str = "valleys aalaa/sssss/5/5/5/5/5/5/SSSSS/AALAA w unmatched miracle - 0";

fn read(text: &str) -> Document {
    formats::read(text.as_bytes()).unwrap()
}

fn battlefield(text: &str) -> Battlefield {
    Battlefield::from_document(read(text)).unwrap()
}

fn on_bainbridge(rules: Option<HouseRules>) -> SavedGame {
    game_on(&shipped::battlefields()[0], None, None, rules).unwrap()
}

#[test]
fn the_newest_house_and_battlefield_give_every_field_and_are_written_as_they_were() {
    let house = House::from_document(read(HOUSE)).unwrap();
    assert_eq!(house.custom, Some(Custom::Stragglers));
    assert_eq!(shipped::shown_leader(&house), "Wyatt \"the Historian\"");
    assert_eq!(shipped::shown_story(&house), "It wrote <b>everything</b> down. // Twice.");
    let start = position("valleys sla/3/3/3/ALS w captain - - 0 customs=march,longbows");
    assert_eq!(battlefield(BATTLEFIELD).own_start(), Ok(start));
    for fixture in [HOUSE, BATTLEFIELD] {
        assert!(read(fixture).to_text().lines().eq(fixture.lines()), "{}", read(fixture).to_text());
    }
    let refusal = formats::read(HOUSE.replace("Stragglers", "Flying").as_bytes()).unwrap_err().to_string();
    assert!(refusal.contains("Flying"), "{refusal}");
}

#[test]
fn each_shipped_house_has_a_leader_and_a_story_that_go_into_its_copies() {
    for house in shipped::houses() {
        let copy = house.copied("Mine".to_owned());
        assert!(!copy.leader.is_empty() && copy.story.matches('.').count() == 2, "{copy:?}");
        assert_eq!(shipped::shown_story(&house), copy.story);
    }
}

#[test]
fn an_older_battlefield_plays_as_it_did_and_its_shipped_houses_gain_their_customs() {
    let tinden = r##"House(name: "Tinden", boons: [Unmatched], colours: ["#a8322d", "#f3d27a"], sigil: Sword)"##;
    let houses = format!(r#"(white: {tinden}, black: House(name: "Malaya"))"#);
    let old = battlefield(&format!(r#"Battlefield(version: 2, name: "Old", rows: ["l", ".", "L"], houses: {houses})"#));
    assert_eq!(old.own_start(), Ok(position("valleys l/1/L w unmatched - - 0")));
    let with_customs = game_on(&old, None, None, Some(HouseRules::Customs)).unwrap();
    assert_eq!(*with_customs.record.start(), position("valleys l/1/L w unmatched - - 0 customs=odds,-"));
}

#[test]
fn a_casual_game_has_no_customs_until_they_are_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::load(&Home::at(folder.path()));
    assert_eq!(*chosen_battle(&Choices::default(), &library).record.start(), position(TRADITIONAL));
    let with_customs = Choices { house_rules: Some(HouseRules::Customs), ..Choices::default() };
    let picked = |name: &str| {
        let choices = choose_battlefield(library.battlefield_shelf.get(name).unwrap(), &with_customs);
        chosen_battle(&choices, &library).has_customs()
    };
    assert!(picked("Heron Island") && picked("Tourney Green") && !picked("Warwick's Ford"));
}

#[test]
fn a_game_with_customs_has_its_own_name_in_a_file_and_as_text() {
    assert_eq!(words::place(&on_bainbridge(None)), "Valleys · Bainbridge Valley");
    let game = on_bainbridge(Some(HouseRules::Customs));
    assert_eq!(*game.record.start(), position(&format!("{TRADITIONAL} customs=odds,longbows")));
    for text in [Document::Game(game.clone()).to_text(), as_posted(&game)] {
        let Document::Game(again) = read(&text) else { panic!("not a game") };
        assert_eq!(again.record.start(), game.record.start());
        assert_eq!(words::place(&again), "Valleys with customs · Bainbridge Valley");
    }
}

#[test]
fn a_report_and_a_search_are_about_a_design_with_its_customs_or_without() {
    let with = battlefield(BATTLEFIELD);
    let without = Battlefield { rules: HouseRules::Boons, ..with.clone() };
    let report_on = |field: &Battlefield| Report::new(Trial::new(field.starts(field.own_gifts()).unwrap()));
    assert!(is_about(&report_on(&with), &with) && is_about(&report_on(&without), &without));
    assert!(!is_about(&report_on(&with), &without) && !is_about(&report_on(&without), &with));
    assert_eq!(with.scenario().customs[Side::White], Some(Custom::March));
    assert_eq!(without.scenario().customs, BySide::default());
}

#[test]
fn the_table_has_every_pair_of_houses_and_no_major_house_is_far_ahead_or_behind() {
    let houses = shipped::houses();
    assert_eq!(pairings::all().len(), 3 * houses.len() * (houses.len() - 1) / 2);
    for house in &houses[..4] {
        let mut scores = Vec::new();
        for pairing in pairings::all() {
            if pairing.houses[Side::White] == *house {
                scores.push(pairing.score);
            } else if pairing.houses[Side::Black] == *house {
                scores.push(100.0 - pairing.score);
            }
        }
        let mean = scores.iter().sum::<f32>() / scores.len() as f32;
        assert!(scores.len() == 15 && (40.0..=60.0).contains(&mean), "{}: {scores:?}", house.name);
    }
}

#[test]
fn the_favourite_is_the_same_house_from_either_side_and_is_not_guessed_on_an_unequal_field() {
    let pairing = pairings::all().iter().find(|pairing| !pairing.is_even()).unwrap();
    let gifts = BySide::from_fn(|side| pairing.houses[side].gifts(HouseRules::Customs));
    let favourite = pairings::favourite(&pairing.battlefield, gifts).unwrap();
    let swapped = pairings::favourite(&pairing.battlefield, BySide::from_fn(|side| gifts[!side])).unwrap();
    assert_eq!(favourite.side == Side::White, pairing.score > 50.0);
    assert!(swapped.side == !favourite.side && (swapped.score - favourite.score).abs() < 0.01);

    let siege = shipped::battlefields().into_iter().find(|field| field.name == "The Last Tor").unwrap();
    assert_eq!(pairings::favourite(&siege, gifts), None);
}
