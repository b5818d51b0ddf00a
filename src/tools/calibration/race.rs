//! `kav race-check`, which reviews games of King's Valley without the solved table, and judges the reviews by it.

use std::cmp::Ordering;
use std::io::Write;
use std::sync::Arc;

use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng};

use super::review::between_levels;
use crate::engine::arena::AutoGame;
use crate::engine::review::{ReviewBudget, ReviewedTurn, Reviewer, TurnJudgement, judge};
use crate::engine::solver::book::VARIANTS;
use crate::engine::{Engine, Level, Rng, Situation, Stop, Value};
use crate::record::NodeId;
use crate::tools::console::CommandResult;
use crate::tools::console::require_table;

/// The games are between levels up to this.
const STRONGEST: usize = 5;
/// A loss within so many turns must be marked, if the best turn lasts [`LONGER`] turns longer or does not lose.
const QUICK: u16 = 8;
const LONGER: u16 = 4;

#[derive(clap::Args)]
pub struct Arguments {
    /// They alternate between the two 5×5 starts
    #[arg(long, value_name = "N", default_value_t = 200)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Default)]
struct RaceCounts {
    turns: u32,
    marks: u32,
    false_marks: u32,
    false_values: u32,
    quick_losses: u32,
    unmarked: u32,
}

impl Arguments {
    /// Prints a line for each turn that the review gets wrong, and then the counts.
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        let solved = require_table()?;
        let mut oracle = Engine::default();
        oracle.set_table(Some(Arc::new(solved)));
        let (mut engine, stop) = (Engine::default(), Stop::default());
        let mut rng = Rng::seed_from_u64(self.seed);
        let mut counts = RaceCounts::default();
        let bar = ProgressBar::new(self.games as u64);
        for variant in bar.wrap_iter(VARIANTS.into_iter().cycle().take(self.games)) {
            let levels = [(); 2].map(|()| Level::ALL[rng.random_range(0..STRONGEST)]);
            let game = AutoGame { start: variant.start().into(), opening: 0, seed: rng.random() };
            let record = between_levels(game, levels, &mut engine).ok_or("the engine gave no turn")?;
            let line: Vec<NodeId> = record.main_line().collect();
            let turns = Reviewer::new(&engine, &record, ReviewBudget::USUAL, &stop).review(&line[1..], &mut |_| {});
            for (turn, &before) in turns.ok_or("the engine gave no review")?.iter().zip(&line) {
                let situation = Situation::at(&record, before);
                let mut exactly = |turn| {
                    judge(&mut oracle, &situation, turn, ReviewBudget::USUAL, &stop).ok_or("the table has no value")
                };
                let (truth, advice) = (exactly(&turn.played.turn)?, exactly(&turn.best.turn)?.played.value);
                if !counts.add(turn, &truth, advice) {
                    let (position, played) = (situation.position, turn.played.turn);
                    let values = [turn, &truth].map(|it| format!("{}\t{}", it.best.value, it.played.value));
                    writeln!(out, "{position}\t{played}\t{:?}\t{}", turn.judgement, values.join("\t"))?;
                }
            }
        }
        bar.finish_and_clear();
        let RaceCounts { turns, marks, false_marks, false_values, quick_losses, unmarked } = counts;
        writeln!(out, "false charges: {false_marks} of {marks} marks")?;
        writeln!(out, "false values: in {false_values} of {turns} turns")?;
        Ok(writeln!(out, "marked: {} of {quick_losses} quick losses", quick_losses - unmarked)?)
    }
}

impl RaceCounts {
    /// Counts a turn, and says whether the review is right about it. `advice` is the true value of its better turn.
    fn add(&mut self, turn: &ReviewedTurn, truth: &ReviewedTurn, advice: Value) -> bool {
        let played = truth.played.value;
        let is_charge_true = match turn.judgement {
            TurnJudgement::Fine => true,
            TurnJudgement::ThrewWinAway | TurnJudgement::ThrewDrawAway => {
                turn.judgement == truth.judgement && advice.proven() == truth.best.value.proven()
            }
            TurnJudgement::AllowedQuickLoss => is_quick_loss(advice, played),
            TurnJudgement::MissedQuickWin => match (advice, played) {
                (Value::Win(soon), Value::Win(late)) => late >= soon + LONGER,
                _ => advice.proven() == Some(Ordering::Greater),
            },
            _ => false,
        };
        let is_value_true = |own: Value, exact: Value| match own {
            Value::Win(_) | Value::Loss(_) | Value::Draw => own == exact,
            _ => own.proven().is_none_or(|result| exact.proven() == Some(result)),
        };
        let are_values_true =
            is_value_true(turn.played.value, played) && is_value_true(turn.best.value, truth.best.value);
        let is_due = is_quick_loss(truth.best.value, played);
        let is_missed = is_due && !turn.judgement.is_fault();
        self.turns += 1;
        self.marks += u32::from(turn.judgement.is_fault());
        self.false_marks += u32::from(!is_charge_true);
        self.false_values += u32::from(!are_values_true);
        self.quick_losses += u32::from(is_due);
        self.unmarked += u32::from(is_missed);
        is_charge_true && are_values_true && !is_missed
    }
}

fn is_quick_loss(better: Value, played: Value) -> bool {
    let Value::Loss(soon @ ..=QUICK) = played else { return false };
    !matches!(better, Value::Loss(late) if late < soon + LONGER)
}
