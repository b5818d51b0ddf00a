//! A report in plain words. Each claim rests on a 95% interval, never on a score alone.

use super::{RIVALS, Report, Tally};
use crate::engine::arena::Estimate;

/// A score above this is unfair.
const UNFAIR: f64 = 0.60;
/// A battlefield looks fair only once the games rule out a score above this.
const GROSSLY_UNFAIR: f64 = 0.65;
/// With this share of draws a battlefield is dull.
pub const DULL_DRAWS: f64 = 0.35;
/// Fewer different games than this say nothing.
const FEWEST_GAMES: u32 = 20;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Good,
    /// The sample does not settle it.
    Unsure,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub grade: Grade,
    pub text: String,
}

fn finding(grade: Grade, text: impl Into<String>) -> Finding {
    Finding { grade, text: text.into() }
}

impl Report {
    /// The verdict in a few words.
    pub fn headline(&self) -> Finding {
        if self.different_games() < FEWEST_GAMES {
            return finding(Grade::Unsure, "Too few different games to judge");
        }
        match (self.sides().grade.max(self.first_turn().grade), self.draws().grade) {
            (Grade::Bad, _) => finding(Grade::Bad, "Lopsided"),
            (_, Grade::Bad) => finding(Grade::Bad, "Too many draws"),
            (Grade::Good, Grade::Good) => finding(Grade::Good, "Looks fair and lively"),
            (Grade::Good, _) => finding(Grade::Unsure, "Looks fair, but may be drawn too often"),
            (_, Grade::Good) => finding(Grade::Unsure, "Lively, but not yet shown to be fair"),
            _ => finding(Grade::Unsure, "Not settled by these games"),
        }
    }

    /// The reasons for the headline, and whether skill tells.
    pub fn findings(&self) -> Vec<Finding> {
        if self.different_games() < FEWEST_GAMES {
            let text = format!("A verdict needs {FEWEST_GAMES} different games, and has {}.", self.different_games());
            return vec![finding(Grade::Unsure, text)];
        }
        vec![self.sides(), self.first_turn(), self.draws(), self.skill()]
    }

    fn sides(&self) -> Finding {
        advantage(self.white, ["White", "Black"], "Neither side is clearly ahead")
    }

    fn first_turn(&self) -> Finding {
        advantage(
            self.first_player,
            ["The first player", "The second player"],
            "Moving first makes no clear difference",
        )
    }

    fn draws(&self) -> Finding {
        let Estimate { value, low, high } = self.white.draw_rate();
        let (grade, claim) = match (low > DULL_DRAWS, high < DULL_DRAWS) {
            (true, _) => (Grade::Bad, "It is hard to force a win"),
            (_, true) => (Grade::Good, "Most games are decided"),
            _ => (Grade::Unsure, "Draws may be too common"),
        };
        finding(grade, format!("{claim}: {:.0}% were drawn.", 100.0 * value))
    }

    fn skill(&self) -> Finding {
        let [stronger, weaker] = RIVALS;
        match self.stronger.score() {
            score if score.low > 0.5 => {
                finding(Grade::Good, format!("Skill tells: level {stronger} beats level {weaker}."))
            }
            score if score.high < 0.5 => {
                finding(Grade::Bad, format!("Skill does not pay: level {weaker} beats level {stronger}."))
            }
            _ => finding(Grade::Unsure, format!("These games do not show that level {stronger} beats level {weaker}.")),
        }
    }
}

/// `tally` is that of the first of `names`, and `even` says that there is nothing between them.
fn advantage(tally: Tally, names: [&str; 2], even: &str) -> Finding {
    let (leader, Estimate { value, low, high }) = match tally.wins >= tally.losses {
        true => (names[0], tally.score()),
        false => (names[1], Tally { wins: tally.losses, losses: tally.wins, ..tally }.score()),
    };
    let range = format!("between {:.0}% and {:.0}%", 100.0 * low, 100.0 * high);
    match (low > 0.5, value > UNFAIR) {
        (true, true) => finding(Grade::Bad, format!("{leader} has the advantage, and should score {range}.")),
        (true, false) => {
            let grade = if high <= UNFAIR { Grade::Good } else { Grade::Unsure };
            finding(grade, format!("{leader} has a slight edge, and should score {range}."))
        }
        (false, _) => {
            let grade = if high <= GROSSLY_UNFAIR { Grade::Good } else { Grade::Unsure };
            finding(grade, format!("{even}: nobody should score more than {:.0}%.", (100.0 * high).ceil()))
        }
    }
}
