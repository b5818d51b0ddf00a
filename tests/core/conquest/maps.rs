//! The pool of battlefields, and the maps that are drawn from it.

use std::collections::HashSet;

use jiff::civil::date;
use kings_and_valleys::engine::{Engine, Stop};
use kings_and_valleys::formats::shipped::realm;
use kings_and_valleys::play::conquest::{ConquestHouse, MapNumber, Mission, Rank, STEPS, Troops, USUAL_ROWS, ground};
use kings_and_valleys::rules::valleys::{AimKind, Land};
use kings_and_valleys::rules::{Side, Verdict};
use kings_and_valleys::session::design::{Problem, problems};
use kings_and_valleys::tools::baselines::{Bot, Contestant};

use super::{bargain, begun, win};

#[test]
fn the_pool_has_sixty_sound_battlefields_that_use_every_land_and_aim() {
    let fields: Vec<_> = realm().fields.iter().map(|field| field.battlefield()).collect();
    assert!(fields.iter().map(|field| &field.diagram).collect::<HashSet<_>>().len() >= 60);
    assert_eq!(fields.iter().map(|field| &field.name).collect::<HashSet<_>>().len(), fields.len());
    for field in &fields {
        assert!(!problems(field).iter().any(Problem::is_error), "{}", field.name);
        for side in Side::ALL {
            assert!(ground(&field.diagram, side, USUAL_ROWS).len() > usize::from(Troops::MOST), "{}", field.name);
        }
    }
    for &land in Land::ALL {
        assert!(fields.iter().any(|it| it.diagram.squares().any(|square| it.diagram.land(square) == Some(land))));
    }
    for &aim in AimKind::ALL {
        assert!(fields.iter().any(|field| field.diagram.aims(Side::White).get(aim).is_some()), "{aim:?}");
    }
}

#[test]
fn each_step_offers_two_or_three_different_battles_and_the_last_is_for_the_throne() {
    for (number, house) in (0..300).zip(ConquestHouse::ALL.into_iter().cycle()) {
        let map = realm().map(MapNumber(number), house);
        let (throne, steps) = map.split_last().unwrap();
        assert_eq!((map.len(), throne.len(), throne[0].mission), (STEPS, 1, Mission::TakeThrone));
        for offered in steps {
            assert!((2..=3).contains(&offered.len()));
            assert!(offered.iter().all(|it| it.reward != Troops::NONE && it.mission != Mission::TakeThrone));
            assert_ne!(offered[0].mission, offered[1].mission);
        }
        let all: Vec<_> = map.iter().flatten().collect();
        assert!(all.iter().all(|encounter| encounter.enemy != house));
        assert_eq!(all.iter().map(|it| it.field.id()).collect::<HashSet<_>>().len(), all.len());
    }
}

/// Friends compare results by a map's number, and a stored conquest finds its battles by it.
#[test]
fn a_days_map_never_changes() {
    let number = MapNumber::of_day(date(2027, 1, 31));
    assert_eq!(number, MapNumber(20_270_131));
    let map = realm().map(number, ConquestHouse::Tinden);
    let first: Vec<&str> = map.iter().map(|offered| offered[0].field.item_id().own()).collect();
    assert_eq!(first.join(" "), "camp-5 pursuit-1 crossing-6 crossing-1 camp-2 crossing-2 throne-6");
    assert_ne!(map, realm().map(MapNumber(20_270_201), ConquestHouse::Tinden));
}

#[test]
fn every_battle_on_offer_can_start_with_the_whole_army_at_every_rank() {
    for (number, house) in (0..120).zip(ConquestHouse::ALL.into_iter().cycle()) {
        let mut conquest = begun(house, number);
        conquest.rank = Rank::new(1 + (number % 10) as u8).unwrap();
        while !conquest.is_over() {
            for (_, encounter) in conquest.choices(realm()) {
                let battle = conquest.battle(&encounter, realm()).unwrap();
                assert_eq!(battle.start().outcome(), None);
                assert_eq!(Troops::on(&battle.start().diagram(), Side::White), conquest.troops());
            }
            win(&mut conquest);
            assert!(conquest.is_over() || conquest.offered_bargains(realm()).len() == 2);
            bargain(&mut conquest);
        }
    }
}

#[test]
fn lazy_play_seldom_wins_the_throne() {
    let (mut engine, stop) = (Engine::default(), Stop::default());
    let mut wins = 0;
    for (number, house) in (0..).zip(ConquestHouse::ALL) {
        let mut conquest = begun(house, number);
        while conquest.wins() < STEPS - 1 {
            win(&mut conquest);
            bargain(&mut conquest);
        }
        let test = conquest.battle(&conquest.choices(realm())[0].1, realm()).unwrap().test();
        for bot in [Bot::Marcher, Bot::Camper] {
            let log = test.play(conquest.battle_seed(), &mut engine, &stop, |engine, situation, seed| {
                Contestant::from(bot).choose(engine, situation, seed, &stop).map(|(turn, _)| turn)
            });
            wins += usize::from(log.unwrap().verdict == Verdict::Win(Side::White));
        }
    }
    assert!(wins <= 3, "{wins} of 12, with an army that has lost nothing");
}
