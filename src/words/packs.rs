//! What is said of packs and their items, beside their own text.

use std::collections::BTreeMap;

use super::text::titled;
use super::{agenda, players, title};
use crate::catalogue::{all_of, sentences};
use crate::engine::difficulty::Difficulty;
use crate::engine::puzzles::AnswerFault;
use crate::play::{Feat, Item, ItemKind, Pack, SavedGame};
use crate::record::{NodeId, Record};
use crate::session::packs::{self, Measurement};
use crate::store::Progress;

/// More of a puzzle's other right turns than this are only counted.
const MOST_TURNS_NAMED: usize = 4;

pub fn name(pack: &Pack) -> String {
    titled(pack.shown_name())
}

pub fn kind(kind: ItemKind) -> &'static str {
    match kind {
        ItemKind::Game => tr!(pack_kind_game),
        ItemKind::Puzzle => tr!(pack_kind_puzzle),
        ItemKind::Battle => tr!(pack_kind_battle),
        ItemKind::Lesson => tr!(pack_kind_lesson),
        ItemKind::Challenge => tr!(pack_kind_challenge),
        ItemKind::Broken => tr!(pack_kind_broken),
    }
}

/// An item's name, on one line. A game without one goes by its players, a rated puzzle by how hard it is, and any
/// other item by its kind.
pub fn item_name(item: &Item) -> String {
    match item {
        _ if !item.name().trim().is_empty() => titled(item.name()),
        Item::Game(game) => players(game).unwrap_or_else(|| title(game)),
        // The theme would give an unsolved puzzle away.
        Item::Puzzle(puzzle) if puzzle.rating.is_some() => super::puzzle::grade(puzzle.grade()).to_owned(),
        _ => kind(item.kind()).to_owned(),
    }
}

/// An item as a game to be read outside the app. Its first comment ends with what the reader is to do.
pub fn chapter(item: &Item) -> Option<SavedGame> {
    let mut chapter = item.as_study()?;
    let task = match item {
        Item::Puzzle(puzzle) => super::puzzle::task(puzzle),
        Item::Challenge(challenge) => agenda::challenge_terms(challenge),
        Item::Game(_) | Item::Battle(_) | Item::Lesson(_) | Item::Broken(_) => return Some(chapter),
    };
    chapter.record.set_comment(NodeId::ROOT, sentences([item.text(), &task]).as_str());
    Some(chapter)
}

/// "Battle 2 of 12". The items of all kinds are numbered together.
pub fn place(pack: &Pack, index: usize) -> String {
    let (number, count) = (index + 1, pack.items.len());
    let own = pack.items[index].kind();
    let is_of_one_kind = pack.items.iter().all(|item| item.kind() == own);
    match own {
        ItemKind::Battle if is_of_one_kind => tr!(campaign_battle_number, number = number, count = count),
        ItemKind::Lesson if is_of_one_kind => tr!(exercise_lesson_of, number = number, count = count),
        _ => format!("{} · {}", kind(own), tr!(pack_item_of, number = number, count = count)),
    }
}

/// What a screen reader says of an item in a list.
pub fn spoken_item(item: &Item, index: usize, progress: &Progress) -> String {
    let (number, name) = (index + 1, item_name(item));
    match item {
        Item::Battle(battle) => {
            tr!(campaign_battle_spoken, number = number, name = name, crowns = progress.crowns_in(battle.id()).len())
        }
        Item::Challenge(challenge) => {
            tr!(challenges_spoken, number = number, name = name, stars = progress.stars_in(challenge.id.key()).count())
        }
        _ => tr!(pack_item_spoken, number = number, name = name, done = packs::is_done(item, progress)),
    }
}

/// How many items of each kind a pack has, as in "2 battles · 1 puzzle".
pub fn contents(pack: &Pack) -> String {
    let mut counts: BTreeMap<ItemKind, usize> = BTreeMap::new();
    for item in &pack.items {
        *counts.entry(item.kind()).or_default() += 1;
    }
    let counted = |(kind, count): (ItemKind, usize)| match kind {
        ItemKind::Game => tr!(pack_games, count = count),
        ItemKind::Puzzle => tr!(pack_puzzles, count = count),
        ItemKind::Battle => tr!(pack_battles, count = count),
        ItemKind::Lesson => tr!(pack_lessons, count = count),
        ItemKind::Challenge => tr!(pack_challenges, count = count),
        ItemKind::Broken => tr!(pack_broken_items, count = count),
    };
    let parts: Vec<String> = counts.into_iter().map(counted).collect();
    if parts.is_empty() { tr!(pack_empty).to_owned() } else { parts.join(" · ") }
}

/// How far the user has come in a pack, once they have begun.
pub fn standing(pack: &Pack, progress: &Progress) -> Option<String> {
    let (done, all) = packs::tally(pack, progress);
    (done > 0).then(|| tr!(pack_done, done = done, all = all))
}

/// The label of the button that opens an item.
pub fn start(kind: ItemKind) -> &'static str {
    match kind {
        ItemKind::Battle => tr!(campaign_start),
        ItemKind::Challenge => tr!(challenges_start),
        ItemKind::Lesson => tr!(pack_start_lesson),
        ItemKind::Puzzle => tr!(pack_start_puzzle),
        ItemKind::Game | ItemKind::Broken => tr!(pack_start_game),
    }
}

/// The label of the button that goes to the next item, which is of this kind.
pub fn next(kind: Option<ItemKind>) -> &'static str {
    match kind {
        Some(ItemKind::Battle) => tr!(campaign_next),
        Some(ItemKind::Challenge) => tr!(result_next_challenge),
        Some(ItemKind::Lesson) => tr!(exercise_next_lesson),
        Some(ItemKind::Puzzle) => tr!(exercise_next_puzzle),
        Some(ItemKind::Game | ItemKind::Broken) | None => tr!(pack_next),
    }
}

/// What the reader of an item of this kind will do.
pub fn kind_meaning(kind: ItemKind) -> &'static str {
    match kind {
        ItemKind::Battle => tr!(pack_about_battle),
        ItemKind::Challenge => tr!(pack_about_challenge),
        ItemKind::Lesson => tr!(pack_about_lesson),
        ItemKind::Puzzle => tr!(pack_about_puzzle),
        ItemKind::Game | ItemKind::Broken => tr!(pack_about_game),
    }
}

pub fn feat_choice(feat: Option<Feat>) -> String {
    feat.map_or_else(|| tr!(pack_no_feat).to_owned(), super::campaign::feat)
}

/// How hard an item has been found to be. `None` while that is being measured.
pub fn measurement(measurement: Measurement) -> Option<String> {
    match measurement {
        Measurement::UnderWay(_) => None,
        Measurement::Challenge(chance) => Some(agenda::best_chance(chance)),
        Measurement::Battle(Difficulty { level_needed, marcher_wins }) => {
            let level = match level_needed {
                Some(level) => tr!(pack_level_needed, opponent = level, number = level.number()),
                None => tr!(pack_no_level_wins).to_owned(),
            };
            Some(sentences([level, tr!(pack_marcher, wins = marcher_wins, games = Difficulty::GAMES)]))
        }
    }
}

/// A puzzle's answer in the notation, with its other right turns in brackets.
pub fn answer(answer: &Record) -> String {
    let mut words = Vec::new();
    for place in answer.main_line() {
        let mut turns = answer.children(place).iter().filter_map(|&child| answer.turn(child));
        words.extend(turns.next().map(|turn| turn.to_string()));
        let mut others: Vec<String> = turns.take(MOST_TURNS_NAMED + 1).map(|turn| turn.to_string()).collect();
        if let Some(surplus) = others.get_mut(MOST_TURNS_NAMED) {
            "…".clone_into(surplus);
        }
        if !others.is_empty() {
            words.push(format!("({})", others.join(" / ")));
        }
    }
    words.join("  ")
}

pub fn answer_fault(fault: &AnswerFault, answer: &Record) -> String {
    let number = |place: NodeId| {
        let plies = answer.ply(place);
        1 + if answer.start().game().is_cooperative() { plies } else { plies / 2 }
    };
    match fault {
        AnswerFault::Hopeless => tr!(pack_answer_hopeless).to_owned(),
        AnswerFault::Fails { place, better } => {
            tr!(pack_answer_fails, number = number(*place), turn = better.to_string())
        }
        AnswerFault::Others { place, turns } => {
            let named = all_of(turns.iter().take(MOST_TURNS_NAMED).map(ToString::to_string));
            tr!(pack_answer_others, number = number(*place), count = turns.len(), turns = named)
        }
    }
}
