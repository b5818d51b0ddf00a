//! What a game allows, as data. The referee enforces the terms, and a screen reads them to know what to offer.

use std::time::Duration;

use super::action::Aid;
use super::clock::Clock;
use super::game::SavedGame;
use super::mode::Mode;

/// How long a friend must have been gone before the game can be ended without them.
const WAIT_FOR_A_FRIEND: Duration = Duration::from_secs(120);

/// The terms of one game, as it stands now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub undo: Permission,
    pub hints: Permission,
    pub analysis: Permission,
    pub hurrying: Permission,
    /// Ending the game in a draw. The computer gives its consent as a person would.
    pub draws: Permission,
    /// Beginning the next game of the match.
    pub rematch: Permission,
    /// Whether a computer that sees no hope offers its surrender.
    pub computer_gives_up: bool,
    pub clock: Option<Clock>,
    /// The game is lost once so many rounds have been played.
    pub rounds: Option<u32>,
    pub leaving: Leaving,
}

/// Whether a player may do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    Free,
    /// The player may, but gives something up by it.
    Costs(Cost),
    /// The other player must agree.
    WithConsent,
    Never,
}

/// What a player gives up by taking help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// The battle's crown for a win with no help.
    Crown,
    /// The challenge's second and third stars.
    Stars,
    /// The feats that the conquest could still earn.
    Feats,
}

/// What happens to a player who leaves a game unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    Free,
    /// The game waits in its autosave, where its conquest finds it again.
    Awaited,
    /// From the player's first turn on, the game is either resumed or lost.
    Loss,
    /// The other player may claim the win after this long.
    LossAfter(Duration),
}

impl Permission {
    /// Whether one player can decide on it alone.
    pub const fn is_own_choice(self) -> bool {
        matches!(self, Permission::Free | Permission::Costs(_))
    }
}

impl Terms {
    /// The terms that follow from a game's mode, and from what has happened in it.
    pub fn of(game: &SavedGame) -> Terms {
        let mut terms = Terms::at_the_start(game);
        if game.id().is_cooperative() {
            terms.draws = Permission::Never;
        }
        if game.is_help_agreed || game.is_finished() {
            terms.hints = Permission::Free;
            terms.analysis = Permission::Free;
        }
        if game.is_finished() && terms.leaving == Leaving::Loss {
            terms.rematch = Permission::Free;
        }
        if game.assisted {
            // A price is paid only once.
            for permission in [&mut terms.undo, &mut terms.hints, &mut terms.analysis] {
                if matches!(permission, Permission::Costs(_)) {
                    *permission = Permission::Free;
                }
            }
        }
        terms
    }

    fn at_the_start(game: &SavedGame) -> Terms {
        use Permission::{Costs, Free, Never, WithConsent};
        let casual = Terms {
            undo: Free,
            hints: Free,
            analysis: Free,
            hurrying: Free,
            draws: WithConsent,
            rematch: Free,
            computer_gives_up: true,
            clock: game.clock,
            rounds: None,
            leaving: Leaving::Free,
        };
        match &game.mode {
            Mode::Casual | Mode::Trial => casual,
            Mode::Rated => Terms {
                undo: Never,
                hints: Never,
                analysis: Never,
                hurrying: Never,
                rematch: Never,
                leaving: Leaving::Loss,
                ..casual
            },
            // A battle is fought to its end, since its feat may depend on that.
            Mode::Battle(_) => Terms {
                undo: Costs(Cost::Crown),
                hints: Costs(Cost::Crown),
                analysis: Costs(Cost::Crown),
                hurrying: Never,
                draws: Never,
                computer_gives_up: false,
                clock: None,
                ..casual
            },
            // The conquest goes on from the result, so that cannot be undone.
            Mode::Conquest(_) => Terms {
                undo: if game.is_finished() { Never } else { Costs(Cost::Feats) },
                hints: Costs(Cost::Feats),
                analysis: Costs(Cost::Feats),
                hurrying: Never,
                draws: Never,
                rematch: Never,
                computer_gives_up: false,
                clock: None,
                leaving: Leaving::Awaited,
                ..casual
            },
            // To go back would be to play again with the dice known.
            Mode::Challenge(challenge, _) => Terms {
                undo: Never,
                hints: Costs(Cost::Stars),
                analysis: Costs(Cost::Stars),
                clock: None,
                rounds: Some(challenge.rounds),
                ..casual
            },
            // Messages may take days, so there is no clock, and nobody can be said to have left.
            Mode::Friendly if game.is_by_message() => Terms {
                undo: Never,
                hints: WithConsent,
                analysis: WithConsent,
                hurrying: Never,
                rematch: WithConsent,
                clock: None,
                ..casual
            },
            Mode::Friendly => Terms {
                undo: WithConsent,
                hints: WithConsent,
                analysis: WithConsent,
                hurrying: Never,
                rematch: WithConsent,
                leaving: Leaving::LossAfter(WAIT_FOR_A_FRIEND),
                ..casual
            },
        }
    }

    /// The permission for one kind of help.
    pub const fn for_aid(&self, aid: Aid) -> Permission {
        match aid {
            Aid::Undo => self.undo,
            Aid::Hint => self.hints,
            Aid::Analysis => self.analysis,
            Aid::Hurry => self.hurrying,
        }
    }

    /// Whether the coach may speak. It is never asked for, so it must cost nothing, and it knows no limit on rounds.
    pub fn allows_coach(&self) -> bool {
        self.hints == Permission::Free && self.rounds.is_none()
    }
}
