//! How a game has ended, for those who played it.

use crate::files::{Fate, SavedGame};
use crate::rules::valleys::AimKind;
use crate::rules::{Event, Kind, Outcome, Side, SquareSet, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub fate: Fate,
    /// The pieces that decided it. There are none in a draw or a surrender.
    pub decisive: SquareSet,
}

impl Ending {
    pub fn of(game: &SavedGame) -> Option<Ending> {
        let outcome = game.record.outcome(game.played)?;
        let fate = match outcome.verdict() {
            Verdict::Win(winner) if game.lone_person() == Some(!winner) => Fate::Lost,
            Verdict::Win(_) | Verdict::BothWin => Fate::Won,
            Verdict::BothLose => Fate::Lost,
            Verdict::Draw => Fate::Drawn,
        };
        Some(Ending { outcome, fate, decisive: decisive(game, outcome) })
    }
}

fn decisive(game: &SavedGame, outcome: Outcome) -> SquareSet {
    let diagram = game.record.position(game.played).diagram();
    let all = |kind: Kind| diagram.pieces().filter(move |(_, piece)| piece.kind == kind);
    let own = |side: Side, kind| all(kind).filter(|(_, piece)| piece.side == side).map(|(square, _)| square).collect();
    let on_aim = |side: Side, aim| {
        diagram.army(side).iter().filter(|&square| diagram.aims(side).squares(aim).contains(square)).collect()
    };
    match outcome {
        Outcome::KingInValley { winner } => own(winner, Kind::King),
        Outcome::KingBoxedIn { winner } => own(!winner, Kind::King),
        Outcome::KingTrapped => all(Kind::Rook).chain(all(Kind::Knight)).map(|(square, _)| square).collect(),
        Outcome::PawnsEaten => all(Kind::King).map(|(square, _)| square).collect(),
        Outcome::ArmyDestroyed { .. } | Outcome::LeaderSlain { .. } => last_slayers(game).unwrap_or(SquareSet::EMPTY),
        Outcome::Held { winner } => on_aim(winner, AimKind::Hold),
        Outcome::Escaped { winner } => own(winner, Kind::Leader),
        Outcome::Outlasted { winner } => diagram.army(winner),
        Outcome::Surrender { .. } | Outcome::GaveUp | Outcome::OutOfTime { .. } | Outcome::TimeRanOut => {
            SquareSet::EMPTY
        }
        Outcome::Repetition | Outcome::NoDeaths | Outcome::Agreed => SquareSet::EMPTY,
    }
}

fn last_slayers(SavedGame { record, played, .. }: &SavedGame) -> Option<SquareSet> {
    let events = record.position(record.parent(*played)?).events(&record.turn(*played)?).ok()?;
    let slayers = |event| if let Event::Slain { by, .. } = event { by } else { SquareSet::EMPTY };
    Some(events.into_iter().flat_map(|event| slayers(event).iter()).collect())
}
