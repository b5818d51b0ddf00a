//! A conquest: its battles, its bargains and its feats, and how it stands.

use super::{boon_meaning, boon_name, campaign, custom_meaning, custom_name};
use crate::catalogue::sentences;
use crate::formats::shipped;
use crate::play::conquest::{
    BattleReport, Conquest, ConquestHouse, ConquestStage, EnemyEdge, EnemyGain, Gain, HouseFeat, Mission, STEPS,
    Troops, When,
};
use crate::play::{Feat, FeatProgress};

pub fn house_name(house: ConquestHouse) -> &'static str {
    shipped::shown_name(house.stored_name())
}

pub fn troops(Troops { swordsmen, archers }: Troops) -> String {
    tr!(conquest_army, swordsmen = swordsmen, archers = archers)
}

/// What a battle asks, in a few words. `moves` is its deadline.
pub fn mission(mission: Mission, moves: u32) -> String {
    match mission {
        Mission::TakeFlag => tr!(conquest_take_flag, moves = moves),
        Mission::SlayLeader => tr!(conquest_slay_leader, moves = moves),
        Mission::BreakThrough => tr!(conquest_break_through, moves = moves),
        Mission::DefendFlag => tr!(conquest_defend_flag, moves = moves),
        Mission::GuardLeader => tr!(conquest_guard_leader, moves = moves),
        Mission::StopEscape => tr!(conquest_stop_escape, moves = moves),
        Mission::TakeThrone => tr!(conquest_take_throne, moves = moves),
    }
}

pub fn reward(Troops { swordsmen, archers }: Troops) -> String {
    tr!(conquest_reward, swordsmen = swordsmen, archers = archers)
}

pub fn gain(gain: Gain) -> String {
    match gain {
        Gain::Troops(Troops { swordsmen, archers }) => {
            tr!(conquest_gain_troops, swordsmen = swordsmen, archers = archers)
        }
        Gain::Regulars(Troops { swordsmen, archers }) => {
            tr!(conquest_gain_regulars, swordsmen = swordsmen, archers = archers)
        }
        Gain::Boon(boon) => sentences([tr!(conquest_gain_boon, boon = boon_name(boon)).as_str(), boon_meaning(boon)]),
        Gain::Custom(custom) => {
            sentences([tr!(conquest_gain_custom, custom = custom_name(custom)).as_str(), custom_meaning(custom)])
        }
        Gain::Ground => tr!(conquest_gain_ground).to_owned(),
        Gain::Time(moves) => tr!(conquest_gain_time, count = moves),
        Gain::Deserter => tr!(conquest_gain_deserter).to_owned(),
    }
}

pub fn edge(EnemyEdge(when, gain): EnemyEdge) -> String {
    let when = match when {
        When::NextBattle => "next",
        When::AtThrone => "last",
        When::Always => "always",
    };
    match gain {
        EnemyGain::Troops(Troops { swordsmen, archers }) => {
            tr!(conquest_edge_troops, when = when, swordsmen = swordsmen, archers = archers)
        }
        EnemyGain::Boon(boon) => {
            sentences([tr!(conquest_edge_boon, when = when, boon = boon_name(boon)).as_str(), boon_meaning(boon)])
        }
        EnemyGain::Haste(moves) => tr!(conquest_edge_haste, when = when, count = moves),
        EnemyGain::FirstMove => tr!(conquest_edge_first_move, when = when),
        EnemyGain::Cunning => tr!(conquest_edge_cunning, when = when),
    }
}

pub fn feat(feat: HouseFeat) -> String {
    match feat {
        HouseFeat::InBattle(feat) => tr!(conquest_feat_in_battle, goal = campaign::feat(feat)),
        HouseFeat::Undefeated => tr!(conquest_feat_undefeated).to_owned(),
        HouseFeat::LeaderUnhurt => tr!(conquest_feat_leader_unhurt).to_owned(),
        HouseFeat::LoseAtMost(count) => tr!(conquest_feat_lose_at_most, count = count),
        HouseFeat::Within(moves) => tr!(conquest_feat_within, moves = moves),
        HouseFeat::WithArchers(count) => tr!(conquest_feat_archers, count = count),
        HouseFeat::WithFullArmy => tr!(conquest_feat_full_army, count = Troops::MOST),
    }
}

/// A feat during a battle, and how far the player has come.
pub fn feat_in_play(feat: Feat, progress: FeatProgress) -> String {
    campaign::with_progress(tr!(conquest_feat_open, goal = campaign::feat(feat)), progress)
}

/// What a won battle has cost.
pub fn losses(report: &BattleReport) -> String {
    match report.losses() {
        Troops::NONE if report.is_leader_slain => tr!(conquest_leader_returns).to_owned(),
        Troops::NONE => tr!(conquest_no_losses).to_owned(),
        Troops { swordsmen, archers } => {
            let leader = if report.is_leader_slain { tr!(conquest_leader_returns) } else { "" };
            sentences([tr!(conquest_losses, swordsmen = swordsmen, archers = archers).as_str(), leader])
        }
    }
}

/// Who has joined the army after a win: fresh troops that make up the floor, and the battle's reward.
pub fn recruits([fresh, reward]: [Troops; 2], promised: Troops) -> String {
    let cut = (reward != promised && reward != Troops::NONE).then(|| tr!(conquest_reward_cut).to_owned());
    let fresh = (fresh != Troops::NONE)
        .then(|| tr!(conquest_fresh_troops, swordsmen = fresh.swordsmen, archers = fresh.archers));
    let reward = match reward {
        Troops::NONE => tr!(conquest_no_room).to_owned(),
        Troops { swordsmen, archers } => tr!(conquest_reward_won, swordsmen = swordsmen, archers = archers),
    };
    sentences(fresh.into_iter().chain([reward]).chain(cut))
}

/// The House, the rank and the map.
pub fn heading(conquest: &Conquest) -> String {
    let (house, rank, map) = (house_name(conquest.house), conquest.rank.number(), conquest.map.to_string());
    tr!(conquest_heading, house = house, rank = rank, map = map)
}

/// How far a conquest has come, or how it has ended.
pub fn standing(conquest: &Conquest) -> String {
    match conquest.stage() {
        ConquestStage::Won => tr!(conquest_won, house = house_name(conquest.house)),
        ConquestStage::Lost => tr!(conquest_lost).to_owned(),
        ConquestStage::GivenUp => tr!(conquest_surrendered).to_owned(),
        ConquestStage::Battle | ConquestStage::Bargain => tr!(conquest_wins, wins = conquest.wins(), all = STEPS),
    }
}

pub fn totals(conquest: &Conquest) -> String {
    sentences([
        tr!(conquest_wins, wins = conquest.wins(), all = STEPS),
        tr!(conquest_totals, moves = conquest.moves(), count = conquest.losses()),
    ])
}

/// A result as one line for a friend, with a square for each battle.
pub fn shared(conquest: &Conquest) -> String {
    let mut squares: String = conquest.battles().iter().map(|battle| if battle.is_won { '🟩' } else { '🟥' }).collect();
    if conquest.stage() == ConquestStage::Won {
        squares.push('👑');
    }
    let help = if conquest.is_assisted() { tr!(conquest_shared_help) } else { "" };
    let line = tr!(conquest_shared, heading = heading(conquest), squares = squares);
    let result = tr!(conquest_shared_result, wins = conquest.wins(), all = STEPS, moves = conquest.moves());
    sentences([line.as_str(), &result, help])
}
