//! What progress keeps of conquests, and how a battle's game finds its way back to one.

use kings_and_valleys::formats::shipped::realm;
use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::play::conquest::ConquestHouse::{Malaya, Tinden};
use kings_and_valleys::play::conquest::{Conquest, ConquestId, ConquestStage, Rank, Troops};
use kings_and_valleys::play::{Action, Earnings, PlayerAction, SavedGame, referee};
use kings_and_valleys::rules::Side;
use kings_and_valleys::session::achievements;
use kings_and_valleys::store::Progress;
use kings_and_valleys::words;

use super::{bargain, begun, lose, win, win_the_rest};

fn progress_with(conquests: impl IntoIterator<Item = Conquest>) -> Progress {
    let mut progress = Progress::default();
    conquests.into_iter().for_each(|conquest| progress.conquests.add(conquest));
    progress
}

#[test]
fn a_throne_opens_the_next_rank_for_that_house_alone() {
    let (mut won, mut lost) = (begun(Tinden, 1), begun(Malaya, 2));
    win_the_rest(&mut won);
    lose(&mut lost);
    lose(&mut lost);
    let conquests = progress_with([won, lost]).conquests;
    assert_eq!([Tinden, Malaya].map(|house| conquests.highest_open(house).number()), [2, 1]);
    assert_eq!((conquests.highest_won(Tinden), conquests.thrones()), (Some(Rank::FIRST), 1));
    assert_eq!(conquests.unfinished(), None);
}

#[test]
fn two_windows_keep_every_conquest_as_far_as_either_has_come() {
    let (behind, other) = (begun(Tinden, 1), begun(Malaya, 2));
    let mut ahead = behind.clone();
    win(&mut ahead);
    let (first, second) = (progress_with([behind, other.clone()]), progress_with([ahead.clone()]));
    let both = progress_with([ahead, other]);
    assert_eq!([first.clone().merged(second.clone()), second.merged(first)], [both.clone(), both]);
}

#[test]
fn a_later_conquest_has_a_greater_id_whatever_the_seed() {
    let first = ConquestId::after(None, u64::MAX);
    assert!(ConquestId::after(Some(first), 0) > first);
}

#[test]
fn a_battle_that_was_saved_and_read_again_counts_for_its_conquest_once() {
    let conquest = begun(Tinden, 3);
    let (choice, encounter) = &conquest.choices(realm())[1];
    let mut game = SavedGame::of_conquest(&conquest, *choice, &conquest.battle(encounter, realm()).unwrap());
    referee::apply(&mut game, &PlayerAction(Side::White, Action::Surrender)).unwrap();
    let Ok(Document::Game(read)) = formats::read(Document::Game(game).to_text().as_bytes()) else { panic!() };
    let mut progress = progress_with([conquest.clone()]);
    for _ in 0..2 {
        achievements::enter(&mut progress, &read, &Earnings::of(&read).unwrap());
    }
    let after = progress.conquests.get(conquest.id).unwrap();
    assert_eq!((after.defeats(), after.battles()[0].choice, after.stage()), (1, 1, ConquestStage::Battle));
}

#[test]
fn a_result_is_one_line_with_the_map_and_a_square_for_each_battle() {
    let mut conquest = begun(Tinden, 20_270_131);
    win(&mut conquest);
    bargain(&mut conquest);
    lose(&mut conquest);
    win_the_rest(&mut conquest);
    assert_eq!(
        words::conquest::shared(&conquest),
        "Kings & Valleys Conquest · House Tinden · Rank 1 · Map 20270131 🟩🟥🟩🟩🟩🟩🟩🟩👑 Won 7 of 7 battles in 96 moves."
    );
}

#[test]
fn a_reward_that_a_full_army_cuts_short_says_so() {
    let told = |joined| words::conquest::recruits([Troops::NONE, Troops::swordsmen(joined)], Troops::swordsmen(2));
    assert_eq!(told(2), "Your reward is 2 swordsmen.");
    assert_eq!(told(1), "Your reward is 1 swordsman. Your army has no room for the rest.");
    assert_eq!(told(0), "Your army has no room for the reward.");
}
