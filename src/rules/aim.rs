//! The aims by which a side may win a battle of Valleys. A diagram holds them, so they lie outside `valleys`,
//! which offers them.

use std::fmt;

use super::{Outcome, Side, SquareSet};

/// The most turns that a side may have to outlast.
pub const OUTLAST_LIMIT: u32 = 999;

/// A way for one side to win, besides destroying the enemy army. It is shown as a position writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Aim {
    /// Met when the enemy has no leader.
    Leader,
    /// Met when it is this side's turn and any of its pieces stands on any of these squares.
    Hold(SquareSet),
    /// Met when this side's leader stands on any of these squares.
    Escape(SquareSet),
    /// Met at 0. It counts the turns to go, both sides'.
    Outlast(u32),
}

/// An [`Aim`] without its squares or its number. It is shown as a position writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum AimKind {
    /// See [`Aim::Leader`].
    Leader,
    /// See [`Aim::Hold`].
    Hold,
    /// See [`Aim::Escape`].
    Escape,
    /// See [`Aim::Outlast`].
    Outlast,
}

impl AimKind {
    /// In the order that a position lists them.
    pub const ALL: &[AimKind] = &[AimKind::Leader, AimKind::Hold, AimKind::Escape, AimKind::Outlast];

    /// How a game ends when a side meets such an aim.
    pub const fn won_by(self, winner: Side) -> Outcome {
        match self {
            AimKind::Leader => Outcome::LeaderSlain { winner },
            AimKind::Hold => Outcome::Held { winner },
            AimKind::Escape => Outcome::Escaped { winner },
            AimKind::Outlast => Outcome::Outlasted { winner },
        }
    }
}

impl fmt::Display for AimKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            AimKind::Leader => "leader",
            AimKind::Hold => "hold",
            AimKind::Escape => "escape",
            AimKind::Outlast => "outlast",
        })
    }
}

impl Aim {
    /// Which of the aims it is.
    pub const fn kind(self) -> AimKind {
        match self {
            Aim::Leader => AimKind::Leader,
            Aim::Hold(_) => AimKind::Hold,
            Aim::Escape(_) => AimKind::Escape,
            Aim::Outlast(_) => AimKind::Outlast,
        }
    }

    /// The squares that it names, if it is of a kind that names some.
    pub const fn squares(self) -> Option<SquareSet> {
        match self {
            Aim::Hold(squares) | Aim::Escape(squares) => Some(squares),
            Aim::Leader | Aim::Outlast(_) => None,
        }
    }

    fn parse(text: &str) -> Option<Aim> {
        let (name, detail) = text.split_once(':').unwrap_or((text, ""));
        let squares = || detail.split_terminator(',').map(|square| square.parse().ok()).collect::<Option<_>>();
        match AimKind::ALL.iter().find(|kind| kind.to_string() == name)? {
            AimKind::Leader => (text == name).then_some(Aim::Leader),
            AimKind::Hold => squares().map(Aim::Hold),
            AimKind::Escape => squares().map(Aim::Escape),
            AimKind::Outlast => detail.parse().ok().map(Aim::Outlast),
        }
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = self.kind();
        match self {
            Aim::Leader => write!(f, "{kind}"),
            Aim::Hold(squares) | Aim::Escape(squares) => {
                write!(f, "{kind}:{}", squares.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(","))
            }
            Aim::Outlast(turns) => write!(f, "{kind}:{turns}"),
        }
    }
}

/// One side's aims: at most one of each kind. It needs to meet only one of them.
///
/// ```
/// use kings_and_valleys::rules::valleys::{Aim, Aims};
/// use kings_and_valleys::rules::{GameId, Position, Side};
///
/// let mut setup = Position::start(GameId::Valleys).setup();
/// setup.diagram.set_aims(Side::Black, Aims::NONE.with(Aim::Outlast(40)).with(Aim::Leader));
/// let position = setup.validate().expect("valid aims");
/// assert!(position.to_string().ends_with(" black=leader+outlast:40"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Aims([Option<Aim>; AimKind::ALL.len()]);

impl Aims {
    /// The side can win only by destroying the enemy army.
    pub const NONE: Aims = Aims([None; AimKind::ALL.len()]);

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        *self == Aims::NONE
    }

    /// The aim of this kind.
    pub const fn get(&self, kind: AimKind) -> Option<Aim> {
        self.0[kind as usize]
    }

    /// The squares to hold or to escape to; none if there is no such aim.
    pub fn squares(&self, kind: AimKind) -> SquareSet {
        self.get(kind).and_then(Aim::squares).unwrap_or_default()
    }

    /// The turns still to outlast, both sides' counted.
    pub const fn turns_left(&self) -> Option<u32> {
        match self.get(AimKind::Outlast) {
            Some(Aim::Outlast(turns)) => Some(turns),
            _ => None,
        }
    }

    /// The same with this aim, in place of any of its kind.
    #[must_use]
    pub const fn with(mut self, aim: Aim) -> Aims {
        self.0[aim.kind() as usize] = Some(aim);
        self
    }

    /// The same with no aim of this kind.
    #[must_use]
    pub const fn without(mut self, kind: AimKind) -> Aims {
        self.0[kind as usize] = None;
        self
    }

    /// In the order that a position lists them.
    pub fn iter(&self) -> impl Iterator<Item = Aim> + use<> {
        self.0.into_iter().flatten()
    }

    pub(super) fn parse(word: &str) -> Option<Aims> {
        word.split('+').try_fold(Aims::NONE, |aims, text| {
            Aim::parse(text).filter(|aim| aims.get(aim.kind()).is_none()).map(|aim| aims.with(aim))
        })
    }
}

/// Of several aims of one kind, the last is kept.
impl FromIterator<Aim> for Aims {
    fn from_iter<I: IntoIterator<Item = Aim>>(aims: I) -> Aims {
        aims.into_iter().fold(Aims::NONE, Aims::with)
    }
}

/// As a position writes them.
impl fmt::Display for Aims {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|aim| aim.to_string()).collect::<Vec<_>>().join("+"))
    }
}
