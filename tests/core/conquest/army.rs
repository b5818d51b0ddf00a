//! The army from one battle to the next, its bargains, and its placing.

use kings_and_valleys::formats::shipped::realm;
use kings_and_valleys::play::conquest::ConquestHouse::{Malaya, Tinden, Toffin};
use kings_and_valleys::play::conquest::{
    Bargain, BattleReport, Conquest, ConquestStage, EnemyEdge, EnemyGain, Gain, HouseFeat, Rank, Troops, When,
};
use kings_and_valleys::play::{Battle, Feat};
use kings_and_valleys::rules::{Cell, Side};
use kings_and_valleys::session::deployment::Deployment;

use super::{bargain, begun, enter, lose, report, win, win_the_rest};
use crate::support::record_of;

#[test]
fn survivors_march_on_with_the_reward() {
    let mut conquest = begun(Tinden, 1);
    let reward = conquest.choices(realm())[0].1.reward;
    let survivors = conquest.troops().minus(Troops::swordsmen(1));
    let won = report(&conquest, true, survivors);
    enter(&mut conquest, won);
    assert_eq!((conquest.troops(), conquest.stage()), (survivors.plus(reward), ConquestStage::Bargain));
}

#[test]
fn an_army_that_wins_with_its_last_piece_is_filled_up_to_its_floor() {
    let mut conquest = begun(Tinden, 2);
    assert_eq!(conquest.floor().count() + 1, conquest.troops().count());
    while !conquest.is_over() {
        let won = report(&conquest, true, Troops::NONE);
        enter(&mut conquest, won);
        assert_eq!(conquest.floor().minus(conquest.troops()), Troops::NONE);
        bargain(&mut conquest);
    }
}

#[test]
fn nobody_is_sent_home_from_a_full_army_and_each_gain_that_is_named_arrives() {
    let mut full_armies = 0;
    for number in 0..60 {
        let mut conquest = begun(Malaya, number);
        while conquest.wins() < 6 {
            let (army, reward) = (conquest.troops(), conquest.choices(realm())[0].1.reward);
            win(&mut conquest);
            let [fresh, reward] = conquest.recruits(army, reward);
            assert_eq!((fresh, conquest.troops()), (Troops::NONE, army.plus(reward)));
            let mut expected = conquest.troops();
            for gain in conquest.gains_from(conquest.offered_bargains(realm())[0]) {
                if let Gain::Troops(troops) | Gain::Regulars(troops) = gain {
                    expected = expected.plus(troops);
                }
            }
            bargain(&mut conquest);
            assert_eq!(conquest.troops(), expected);
        }
        full_armies += usize::from(conquest.troops().count() == Troops::MOST);
    }
    assert!(full_armies > 50);
}

#[test]
fn one_defeat_costs_only_that_battle_and_a_second_ends_the_conquest() {
    let mut conquest = begun(Malaya, 3);
    let (army, offered) = (conquest.troops(), conquest.choices(realm()));
    lose(&mut conquest);
    assert_eq!((conquest.troops(), conquest.choices(realm())), (army, offered[1..].to_vec()));
    lose(&mut conquest);
    assert_eq!((conquest.stage(), conquest.choices(realm())), (ConquestStage::Lost, Vec::new()));
}

#[test]
fn a_result_or_a_bargain_counts_once_and_only_in_its_turn() {
    let mut conquest = begun(Tinden, 4);
    let (battle, won) = (conquest.next_battle(0), report(&conquest, true, conquest.troops()));
    conquest.make(Bargain::Volunteers, realm());
    assert_eq!(conquest, begun(Tinden, 4));
    conquest.conclude(battle, won.clone(), realm());
    let offered = conquest.offered_bargains(realm());
    conquest.make(offered[0], realm());
    let before = conquest.clone();
    conquest.make(offered[1], realm());
    conquest.conclude(battle, won, realm());
    assert_eq!(conquest, before);
}

#[test]
fn a_report_counts_the_players_moves_and_losses() {
    let record = record_of("valleys s1/L1/S1/A1 b - - - 0", "a4-a3 a2-a3");
    let report = BattleReport::of(begun(Tinden, 1).next_battle(0), &record, record.end(), false);
    assert_eq!((report.is_won, report.moves, report.is_leader_slain), (true, 1, true));
    assert_eq!((report.troops, report.losses()), (Troops::new(1, 1), Troops::NONE));
}

/// The battles that are on offer, with both armies.
fn next_battles(conquest: &Conquest) -> Vec<Battle> {
    let offered = conquest.choices(realm());
    offered.iter().map(|(_, encounter)| conquest.battle(encounter, realm()).unwrap()).collect()
}

#[test]
fn each_of_twenty_bargains_is_offered_and_the_two_on_offer_lead_to_different_battles() {
    assert!(Bargain::ALL.len() >= 20);
    let mut unseen = Bargain::ALL.to_vec();
    for number in 0..600 {
        let mut conquest = begun([Toffin, Malaya, Tinden][number as usize % 3], number);
        for _ in 0..6 {
            bargain(&mut conquest);
            let won = report(&conquest, true, Troops::NONE);
            enter(&mut conquest, won);
        }
        let offered = conquest.offered_bargains(realm());
        let battles = offered.iter().map(|&bargain| {
            let mut conquest = conquest.clone();
            conquest.make(bargain, realm());
            next_battles(&conquest)
        });
        let battles: Vec<Vec<Battle>> = battles.collect();
        assert_ne!(battles[0], battles[1], "{offered:?}");
        unseen.retain(|bargain| !offered.contains(bargain));
    }
    assert_eq!(unseen, []);
}

#[test]
fn a_gain_for_the_next_battle_is_used_up_by_winning_it() {
    let is_brief = |bargain: &Bargain| bargain.edge().0 == When::NextBattle;
    let after_a_win = |number| {
        let mut conquest = begun(Tinden, number);
        win(&mut conquest);
        conquest
    };
    let mut conquest = (0..).map(after_a_win).find(|it| is_brief(&it.offered_bargains(realm())[0])).unwrap();
    bargain(&mut conquest);
    lose(&mut conquest);
    assert_eq!(conquest.enemy_edges(), [conquest.bargains()[0].edge()]);
    win(&mut conquest);
    assert_eq!(conquest.enemy_edges(), []);
}

#[test]
fn the_last_rank_has_a_stronger_opponent_and_less_time() {
    let mut conquest = begun(Tinden, 5);
    for _ in 0..6 {
        win(&mut conquest);
        bargain(&mut conquest);
    }
    let [easiest, hardest] = [Rank::FIRST, Rank::LAST].map(|rank| {
        conquest.rank = rank;
        next_battles(&conquest).remove(0)
    });
    let time = |battle: &Battle| battle.start().diagram().aims(Side::Black).turns_left();
    assert!(hardest.level() > easiest.level() && time(&hardest) < time(&easiest));
    assert_eq!((Rank::LAST.number(), Rank::LAST.next(), Rank::new(0)), (10, None, None));
}

#[test]
fn the_enemys_gains_are_added_up_by_kind_and_time() {
    let swordsmen = |when, count| EnemyEdge(when, EnemyGain::Troops(Troops::swordsmen(count)));
    let cunning = EnemyEdge(When::Always, EnemyGain::Cunning);
    let edges =
        [swordsmen(When::Always, 1), cunning, swordsmen(When::AtThrone, 1), cunning, swordsmen(When::Always, 2)];
    assert_eq!(EnemyEdge::summed(edges), [swordsmen(When::Always, 3), cunning, swordsmen(When::AtThrone, 1)]);
    let first_moves = [When::AtThrone, When::Always].map(|when| EnemyEdge(when, EnemyGain::FirstMove));
    assert_eq!(EnemyEdge::summed(first_moves), first_moves[1..]);
}

#[test]
fn a_feat_counts_until_help_is_taken() {
    let [early, late] = [Feat::LeaderSlays(2), Feat::Surround(4)];
    let mut conquest = begun(Toffin, 6);
    for (feat, is_assisted) in [(early, false), (late, true)] {
        let won = BattleReport { feats: vec![feat], is_assisted, ..report(&conquest, true, conquest.troops()) };
        enter(&mut conquest, won);
        bargain(&mut conquest);
    }
    win_the_rest(&mut conquest);
    assert_eq!(Toffin.feats().map(|feat| conquest.has_done(feat)), [true, false, false]);

    let mut unaided = begun(Toffin, 6);
    assert!(!unaided.has_done(HouseFeat::Undefeated));
    let mut defeated = unaided.clone();
    lose(&mut defeated);
    win_the_rest(&mut unaided);
    win_the_rest(&mut defeated);
    assert_eq!([unaided, defeated].map(|conquest| conquest.has_done(HouseFeat::Undefeated)), [true, false]);
}

#[test]
fn pieces_are_placed_only_on_the_armys_own_rows() {
    let conquest = begun(Tinden, 7);
    let (choice, encounter) = &conquest.choices(realm())[0];
    let mut deployment = Deployment::new(&conquest, *choice, encounter, realm()).unwrap();
    let before = deployment.battle().start().diagram();
    let own: Vec<_> = before.army(Side::White).iter().collect();
    let enemy = before.army(Side::Black).iter().next().unwrap();
    let is_free = |&square: &_| before.get(square) == Cell::Empty;
    let inside = deployment.ground().iter().find(is_free).unwrap();
    let outside = before.squares().filter(is_free).find(|&square| !deployment.ground().contains(square)).unwrap();
    let mut after = |clicks: [_; 2]| {
        clicks.into_iter().for_each(|square| deployment.click(square));
        deployment.game(&conquest).position().diagram()
    };
    for refused in [[own[0], outside], [own[0], enemy], [enemy, inside], [own[0], own[0]]] {
        assert_eq!(after(refused), before);
    }
    let last = own.iter().copied().find(|&square| before.get(square) != before.get(own[0])).unwrap();
    let swapped = after([own[0], last]);
    assert_ne!(swapped, before);
    assert_eq!([swapped.get(own[0]), swapped.get(last)], [before.get(last), before.get(own[0])]);
    let moved = after([last, inside]);
    assert_eq!([moved.get(last), moved.get(inside)], [Cell::Empty, before.get(own[0])]);
}
