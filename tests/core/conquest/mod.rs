//! Conquest: its maps, its army, its bargains, and what progress keeps of it.

mod army;
mod keeping;
mod maps;

use kings_and_valleys::formats::shipped::realm;
use kings_and_valleys::play::conquest::{
    BattleReport, Conquest, ConquestHouse, ConquestId, ConquestStage, MapNumber, Rank, Troops,
};

fn begun(house: ConquestHouse, map: u32) -> Conquest {
    Conquest::new(ConquestId(map.into()), MapNumber(map), house, Rank::FIRST)
}

/// A report on the first battle that is offered.
fn report(conquest: &Conquest, is_won: bool, survivors: Troops) -> BattleReport {
    BattleReport {
        choice: conquest.choices(realm())[0].0,
        is_won,
        moves: 12,
        troops: conquest.troops(),
        survivors,
        is_leader_slain: false,
        is_assisted: false,
        feats: Vec::new(),
    }
}

fn enter(conquest: &mut Conquest, report: BattleReport) {
    conquest.conclude(conquest.next_battle(report.choice), report, realm());
}

fn lose(conquest: &mut Conquest) {
    enter(conquest, report(conquest, false, Troops::NONE));
}

/// Wins a battle with no losses.
fn win(conquest: &mut Conquest) {
    enter(conquest, report(conquest, true, conquest.troops()));
}

/// Takes the first bargain, if any is offered.
fn bargain(conquest: &mut Conquest) {
    if let Some(&bargain) = conquest.offered_bargains(realm()).first() {
        conquest.make(bargain, realm());
    }
}

fn win_the_rest(conquest: &mut Conquest) {
    while conquest.stage() == ConquestStage::Battle {
        win(conquest);
        bargain(conquest);
    }
}
