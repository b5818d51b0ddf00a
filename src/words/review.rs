//! What a review makes of turns and of games.

use super::{Viewpoint, reasons};
use crate::catalogue::{all_of, sentences};
use crate::engine::review::{CrossScore, Faults, Reason, ReviewedTurn, Totals, TurnJudgement};
use crate::play::SavedGame;
use crate::record::notes::{Glyph, Notes};
use crate::rules::{Mover, Position, Side};

pub const fn symbol(judgement: TurnJudgement) -> &'static str {
    match judgement {
        TurnJudgement::Fine => "",
        TurnJudgement::Inaccuracy => "?!",
        TurnJudgement::Mistake | TurnJudgement::AllowedQuickLoss | TurnJudgement::MissedQuickWin => "?",
        TurnJudgement::Blunder | TurnJudgement::ThrewWinAway | TurnJudgement::ThrewDrawAway => "??",
        TurnJudgement::Lucky => "+",
        TurnJudgement::Unlucky => "−",
    }
}

/// An item of the menu for marking a turn.
pub fn glyph(glyph: Option<Glyph>) -> String {
    let Some(glyph) = glyph else { return tr!(mark_none).to_owned() };
    let name = match glyph {
        Glyph::Brilliant => tr!(mark_brilliant),
        Glyph::Good => tr!(mark_good),
        Glyph::Interesting => tr!(mark_interesting),
        Glyph::Dubious => tr!(mark_inaccuracy),
        Glyph::Poor => tr!(mark_mistake),
        Glyph::Terrible => tr!(mark_blunder),
    };
    tr!(mark_with_symbol, name = name, symbol = glyph.symbol())
}

/// The judgement as a sentence, such as "Blunder."
pub fn verdict(turn: &ReviewedTurn) -> String {
    let verdict = match turn.judgement {
        TurnJudgement::Fine if turn.mover == Mover::Dice => tr!(review_fine_roll),
        TurnJudgement::Fine => tr!(review_fine_turn),
        TurnJudgement::Inaccuracy => tr!(review_inaccuracy),
        TurnJudgement::Mistake => tr!(review_mistake),
        TurnJudgement::Blunder | TurnJudgement::ThrewWinAway | TurnJudgement::ThrewDrawAway => tr!(review_blunder),
        TurnJudgement::AllowedQuickLoss => tr!(review_allowed_quick_loss),
        TurnJudgement::MissedQuickWin => tr!(review_missed_quick_win),
        TurnJudgement::Lucky => tr!(review_lucky_roll),
        TurnJudgement::Unlucky => tr!(review_unlucky_roll),
    };
    verdict.to_owned()
}

/// The verdict on a turn for which a review has this reason, good or bad.
pub fn verdict_for(turn: &ReviewedTurn, reason: Option<&Reason>) -> String {
    if reason.is_some() && !turn.judgement.is_fault() { tr!(review_good_turn).to_owned() } else { verdict(turn) }
}

/// The verdict on a mistake and its reason, for someone who did not play the game. `position` is the one before it.
pub fn explanation(turn: &ReviewedTurn, position: &Position) -> Option<String> {
    let reason = reasons::sentence(&turn.reason(position)?, &Viewpoint::onlooker());
    Some(sentences([verdict(turn), reason]))
}

/// A label, such as "Your accuracy: 85%". `share` is from 0 to 1.
pub fn accuracy(share: f32, side: Side, viewpoint: &Viewpoint) -> String {
    let (you, opponent) = viewpoint.subject(side);
    let percent = tr!(value_percent, number = format!("{:.0}", share * 100.0));
    tr!(review_accuracy, you = you, opponent = opponent, percent = percent)
}

/// The better turn in notation, for where no board shows it.
pub fn better_turn(turn: &ReviewedTurn) -> String {
    tr!(review_better_turn, turn = turn.best.turn.to_string())
}

/// What the dice of King's Cross came to, and what the players' turns did.
pub fn luck_and_skill(totals: &Totals) -> [String; 2] {
    let cost: f32 = totals.faults.iter().map(|faults| faults.cost).sum();
    let skill = match cost.round() as u32 {
        0 => tr!(review_play_cost_nothing).to_owned(),
        rounds => tr!(review_play_cost, rounds = rounds),
    };
    [luck(totals.luck), skill]
}

/// One player's mistakes.
pub fn tally(faults: &Faults, side: Side, viewpoint: &Viewpoint) -> String {
    let (you, opponent) = viewpoint.subject(side);
    let mut found = Vec::new();
    if faults.blunders > 0 {
        found.push(tr!(review_blunders, count = faults.blunders));
    }
    if faults.mistakes > 0 {
        found.push(tr!(review_mistakes, count = faults.mistakes));
    }
    if faults.inaccuracies > 0 {
        found.push(tr!(review_inaccuracies, count = faults.inaccuracies));
    }
    if found.is_empty() {
        return tr!(review_player_clean, you = you, opponent = opponent);
    }
    tr!(review_player_made, you = you, opponent = opponent, mistakes = all_of(found))
}

fn luck(rounds_saved: f32) -> String {
    match rounds_saved.round() as i32 {
        0 => tr!(review_dice_even).to_owned(),
        saved @ 1.. => tr!(review_dice_saved, rounds = saved),
        saved => tr!(review_dice_cost, rounds = -saved),
    }
}

/// A label, such as "4 rounds · 7 pawns left".
pub fn score(score: CrossScore) -> String {
    tr!(review_score, rounds = score.rounds, pawns = score.pawns)
}

/// A game in which each mistake has its review's mark. The user's own marks come first.
pub fn marked(game: &SavedGame, review: &[ReviewedTurn]) -> SavedGame {
    let mut marked = game.clone();
    for (node, turn) in game.record.main_line().skip(1).zip(review) {
        let notes = game.record.notes(node);
        let glyph = notes.glyph.or(Glyph::from_symbol(symbol(turn.judgement)));
        marked.record.set_notes(node, Notes { glyph, ..notes.clone() });
    }
    marked
}
