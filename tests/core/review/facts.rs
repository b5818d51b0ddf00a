//! Each fact in a reason is checked against the boards that its turns lead through, over thousands of seeded mistakes.
//!
//! The checks use the diagrams and the legal turns, and none of the code that makes the reasons.

use std::collections::HashSet;
use std::mem::discriminant;

use kings_and_valleys::engine::kings_cross::trap_chance;
use kings_and_valleys::engine::review::{Idea, Reason, Relevance, ReviewBudget, ReviewedTurn, WinningWay, judge};
use kings_and_valleys::engine::{Engine, Line, Situation, Stop};
use kings_and_valleys::rules::kings_cross::forecast::{landings, pawn_risks};
use kings_and_valleys::rules::valleys::AimKind;
use kings_and_valleys::rules::{
    Cause, Cell, Event, GameId, Kind, Outcome, Piece, Position, Side, Square, SquareSet, Turn, kings_cross,
};
use kings_and_valleys::words::{self, PlayerName, Viewpoint};

use crate::support::{position, random_game};

/// A reason, with the positions that "Show me" goes through.
struct ShownReason<'a> {
    reason: &'a Reason,
    boards: Vec<Position>,
    /// The side that has the idea.
    doer: Side,
}

impl<'a> ShownReason<'a> {
    fn new(start: &Position, reason: &'a Reason) -> ShownReason<'a> {
        let mut boards = vec![*start];
        for turn in &reason.turns {
            boards.push(boards[boards.len() - 1].play(turn).unwrap());
        }
        let doer = if reason.relevance == Relevance::Allowed { !reason.side } else { reason.side };
        ShownReason { reason, boards, doer }
    }

    fn end(&self) -> &Position {
        &self.boards[self.boards.len() - 1]
    }

    /// The index of the doer's first turn.
    fn first(&self) -> usize {
        usize::from(self.doer != self.reason.side)
    }

    /// The kinds that a side loses, with the index of the turn, by comparing the boards.
    fn losses(&self, side: Side) -> Vec<(Kind, usize)> {
        let mut losses = Vec::new();
        for (index, pair) in self.boards.windows(2).enumerate().filter(|(_, pair)| pair[0].mover().side() != Some(side))
        {
            let gone = |&(square, piece): &(Square, Piece)| {
                piece.side == side && pair[1].diagram().get(square) != Cell::Piece(piece)
            };
            losses.extend(pair[0].diagram().pieces().filter(gone).map(|(_, piece)| (piece.kind, index)));
        }
        losses
    }

    fn kinds_lost(&self, side: Side) -> Vec<Kind> {
        self.losses(side).into_iter().map(|(kind, _)| kind).collect()
    }

    fn in_danger(&self, played: usize, side: Side) -> SquareSet {
        self.boards[played].dangers(side).iter().map(|danger| danger.victim).collect()
    }

    fn kinds_on(&self, played: usize, squares: SquareSet) -> Vec<Kind> {
        squares.iter().filter_map(|square| Some(self.boards[played].diagram().get(square).piece()?.kind)).collect()
    }

    fn lights(&self, side: Side, kind: Kind) -> bool {
        self.reason
            .pieces
            .iter()
            .any(|square| self.boards[0].diagram().get(square) == Cell::Piece(Piece::new(side, kind)))
    }

    /// The first turn's step that a lit piece of this kind makes.
    fn step_of(&self, kind: Kind) -> (Square, Square) {
        let leg = *self.reason.turns[0].legs().iter().find(|leg| self.reason.pieces.contains(leg.from)).unwrap();
        assert!(self.lights(self.reason.side, kind));
        (leg.from, leg.to)
    }

    fn has_friend_beside(&self, played: usize, square: Square) -> bool {
        self.boards[played].diagram().army(self.reason.side).iter().any(|friend| friend.distance(square) == 1)
    }

    /// Whether, with the enemy to move there, the piece on `guard` can slay whoever slays the one on `victim`.
    fn guards(&self, position: &Position, guard: Square, victim: Square) -> bool {
        let steps_onto = |turn: &Turn| turn.slain().is_empty() && turn.legs().iter().any(|leg| leg.to == victim);
        let is_avenged = |next: Position| {
            next.dangers(self.doer).iter().any(|danger| danger.victim == victim && danger.by.contains(guard))
        };
        position.turns().into_iter().filter(steps_onto).any(|turn| is_avenged(position.play(&turn).unwrap()))
    }

    /// Each two of the lit pieces, where they stand after so many turns.
    fn lit_pairs(&self, played: usize) -> Vec<(Square, Square)> {
        let pieces = self.reason.lit_after(&self.reason.turns[..played]);
        pieces.iter().flat_map(|guard| pieces.iter().map(move |victim| (guard, victim))).collect()
    }

    fn check_win(&self, moves: Option<u16>, way: WinningWay) {
        let outcome = self.end().outcome().unwrap();
        assert_eq!(outcome.verdict().winner(), Some(self.doer));
        let own_turns =
            self.boards[..self.reason.turns.len()].iter().filter(|board| board.mover().side() == Some(self.doer));
        assert!(moves.is_none_or(|moves| own_turns.count() <= moves.into()));
        match way {
            WinningWay::Valley { backstop } => {
                let slide = self.reason.turns[self.reason.turns.len() - 1].legs()[0];
                assert!(matches!(outcome, Outcome::KingInValley { .. }) && self.lights(self.doer, Kind::King));
                assert!(self.end().diagram().get(backstop) != Cell::Empty && backstop.distance(slide.to) == 1);
                assert_eq!(slide.from.direction_to(backstop), slide.from.direction_to(slide.to));
            }
            WinningWay::BoxingIn => assert!(matches!(outcome, Outcome::KingBoxedIn { .. })),
            WinningWay::WholeArmy => assert!(self.end().diagram().army(!self.doer).is_empty()),
            WinningWay::Aim(aim) => assert_eq!(outcome, aim.won_by(self.doer)),
        }
    }

    fn check_fight(&self) {
        let (slain, lost) = (self.kinds_lost(!self.doer), self.kinds_lost(self.doer));
        let archers = |kinds: &[Kind]| kinds.iter().filter(|&&kind| kind == Kind::Archer).count();
        let is_free = |kind| slain == [kind] && lost.is_empty() && self.lights(!self.doer, kind);
        let first = self.first();
        match self.reason.idea {
            Idea::FreePiece { kind, cause } => {
                assert!(is_free(kind) && self.losses(!self.doer) == [(kind, first)]);
                let events = self.boards[first].events(&self.reason.turns[first]).unwrap();
                assert!(events.iter().any(|event| matches!(*event, Event::Slain { cause: own, .. } if own == cause)));
                assert!(cause != Cause::Arrow || self.lights(self.doer, Kind::Archer));
            }
            Idea::GuardLeaves(kind) => {
                let waited = Position::from(self.boards[0].as_valleys().unwrap().skipped());
                let left = |guard| self.reason.turns[0].legs().iter().any(|leg| leg.from == guard);
                assert!(
                    is_free(kind)
                        && self
                            .lit_pairs(0)
                            .into_iter()
                            .any(|(guard, victim)| left(guard) && self.guards(&waited, guard, victim))
                );
            }
            Idea::GuardDrawnAway(kind) => {
                let leaves = |guard| self.reason.turns[first + 1].legs().iter().any(|leg| leg.from == guard);
                assert!(self.losses(!self.doer).contains(&(kind, first + 2)));
                assert!(
                    self.lit_pairs(first)
                        .into_iter()
                        .any(|(guard, victim)| leaves(guard) && self.guards(&self.boards[first], guard, victim))
                );
            }
            Idea::Fork => {
                let before = self.in_danger(first, !self.doer);
                assert!(
                    self.in_danger(first + 1, !self.doer).iter().filter(|&square| !before.contains(square)).count()
                        >= 2
                );
                assert!(self.losses(!self.doer).iter().any(|&(_, turn)| turn == first + 2));
            }
            Idea::Cornered(kind) => {
                let (board, lit) = (&self.boards[first + 1], self.reason.lit_after(&self.reason.turns[..=first]));
                let victim = lit.iter().find(|&square| board.diagram().army(!self.doer).contains(square)).unwrap();
                assert!(is_free(kind) && self.in_danger(first + 1, !self.doer).contains(victim));
                for turn in board.turns() {
                    if let Some(leg) = turn.legs().iter().find(|leg| leg.from == victim) {
                        let dangers = board.play(&turn).unwrap().dangers(!self.doer);
                        assert!(dangers.iter().any(|danger| danger.victim == leg.to));
                    }
                }
            }
            Idea::Hunted(kind) => assert!(is_free(kind)),
            Idea::ArcherFor(kind) => assert!(slain == [Kind::Archer] && lost == [kind] && kind != Kind::Archer),
            Idea::Fight { slain: won, lost: given } => {
                assert!((slain.len(), lost.len()) == (won, given) && won > given && won >= 2)
            }
            Idea::MoreArchers => assert!(archers(&slain) > archers(&lost)),
            Idea::RaisesDead => {
                let size = |board: &Position| board.diagram().army(self.doer).len();
                assert!(size(self.end()) + lost.len() > size(&self.boards[0]));
            }
            other => panic!("{other:?} is no fight"),
        }
    }

    fn check_manoeuvre(&self) {
        let (side, start) = (self.reason.side, self.boards[0].diagram());
        let nearest =
            |from: Square, squares: SquareSet| squares.iter().map(|square| from.distance(square)).min().unwrap();
        let change = |(from, to), squares| nearest(to, squares).cmp(&nearest(from, squares));
        let moved = || self.step_of(self.kinds_on(0, self.reason.pieces)[0]);
        let lit_in_danger = |played: usize, of: Side| {
            let lit = self.reason.lit_after(&self.reason.turns[..played]);
            self.kinds_on(played, self.in_danger(played, of).iter().filter(|&square| lit.contains(square)).collect())
        };
        match self.reason.idea {
            Idea::Saves(kind) => assert!(lit_in_danger(0, side) == [kind] && lit_in_danger(1, side).is_empty()),
            Idea::Slays(kind) if self.reason.relevance == Relevance::Allowed => {
                assert!(self.losses(side).contains(&(kind, 1)) && self.lights(side, kind));
            }
            Idea::Slays(kind) => assert!(self.kinds_lost(!side).contains(&kind) && self.lights(!side, kind)),
            Idea::AttacksTwo => assert!(lit_in_danger(1, !side).len() >= 2),
            Idea::Attacks(kind) => assert!(lit_in_danger(1, !side) == [kind] && lit_in_danger(0, !side).is_empty()),
            Idea::Chased(kind) => assert!(lit_in_danger(2, side) == [kind] && !self.reason.turns[2].legs().is_empty()),
            Idea::NearsAim(aim) => assert!(
                change(moved(), start.aims(side).squares(aim)).is_lt()
                    && (aim == AimKind::Hold || self.lights(side, Kind::Leader))
            ),
            Idea::GuardsAim(aim) => assert!(
                change(moved(), start.aims(!side).squares(aim)).is_lt()
                    && nearest(moved().1, start.aims(!side).squares(aim)) <= 2
            ),
            Idea::TakesCover { kind, land } => assert_eq!(start.land(self.step_of(kind).1), Some(land)),
            Idea::LeavesCover { kind, land } => {
                let (from, to) = self.step_of(kind);
                assert!(start.land(from) == Some(land) && start.land(to) != Some(land));
            }
            Idea::Joins(kind) => assert!(
                !self.has_friend_beside(0, self.step_of(kind).0) && self.has_friend_beside(1, self.step_of(kind).1)
            ),
            Idea::LeftAlone(kind) => assert!(!self.has_friend_beside(1, self.step_of(kind).1)),
            Idea::Advances(kind) => assert!(change(self.step_of(kind), start.army(!side)).is_lt()),
            Idea::Retreats(kind) => assert!(change(self.step_of(kind), start.army(!side)).is_gt()),
            Idea::KeepsDistance(kind) => assert!(change(self.step_of(kind), start.army(!side)).is_eq()),
            Idea::StandsStill => assert!(self.reason.turns[0].legs().is_empty()),
            _ => self.check_fight(),
        }
    }
}

fn cross_after(start: &Position, line: &Line) -> kings_cross::Position {
    *line.turns().fold(*start, |position, turn| position.play(&turn).unwrap()).as_kings_cross().unwrap()
}

fn check(start: &Position, turn: &ReviewedTurn, reason: &Reason) {
    let shown = ShownReason::new(start, reason);
    let line = if reason.relevance == Relevance::Missed { &turn.best } else { &turn.played };
    assert!(line.turns().zip(&reason.turns).all(|(own, shown)| own == *shown) && !reason.turns.is_empty());
    assert!(reason.pieces.iter().all(|square| start.diagram().get(square) != Cell::Empty));
    let [played, best] = [&turn.played, &turn.best].map(|line| move || cross_after(start, line));
    let worst_risk = |position| pawn_risks(&position).into_iter().map(|(_, risk)| risk).fold(0.0, f32::max);
    match reason.idea {
        Idea::Wins { moves, way } => {
            assert!(line.value.proven().is_some() && line.value.winner(reason.side) == Some(shown.doer));
            way.into_iter().for_each(|way| shown.check_win(moves, way));
        }
        Idea::WinInSight => assert_eq!(line.value.winner(reason.side), Some(shown.doer)),
        Idea::LosesAtOnce => assert_eq!(shown.boards[1].outcome().unwrap().verdict().winner(), Some(shown.doer)),
        Idea::Parries => assert!(start.threat().is_some() && shown.boards[1].defeat_of(reason.side).is_none()),
        Idea::GivesBackstop(backstop) | Idea::OpensRoad { backstop } => {
            shown.check_win(Some(1), WinningWay::Valley { backstop });
            let (moved, slide) = (reason.turns[0].legs()[0], reason.turns[1].legs()[0]);
            let was_in_the_way = slide.from.direction_to(moved.from) == slide.from.direction_to(slide.to);
            assert!(if reason.idea == Idea::GivesBackstop(backstop) { moved.to == backstop } else { was_in_the_way });
        }
        Idea::Traps => assert_eq!(shown.end().outcome(), Some(Outcome::KingTrapped)),
        Idea::RisksPawn => assert!(worst_risk(played()) > worst_risk(best()) && shown.lights(Side::Black, Kind::Pawn)),
        Idea::TightensTrap => assert!(trap_chance(&played()) < trap_chance(&best())),
        Idea::ConfinesKing => assert!(landings(&best()).len() < landings(&played()).len()),
        Idea::SpeedsTrap => assert!(turn.played.turn != turn.best.turn && turn.cost > 0.0),
        _ => shown.check_manoeuvre(),
    }
    if reason.relevance == Relevance::Missed {
        let after = start.play(&turn.played.turn).unwrap().diagram();
        let is_slain =
            |square| start.diagram().army(!reason.side).contains(square) && !after.army(!reason.side).contains(square);
        let names_a_victim =
            matches!(reason.idea, Idea::FreePiece { .. } | Idea::Hunted(_) | Idea::Slays(_) | Idea::Cornered(_));
        assert!(!names_a_victim || !reason.pieces.iter().any(is_slain), "the turn slew what it is said to miss");
    }
}

/// One sentence of at most 30 words, with no notation and no score.
pub fn assert_plain(sentence: &str) {
    assert!(sentence.ends_with('.') && !sentence.contains(". ") && sentence.split(' ').count() <= 30, "{sentence}");
    assert!(!sentence.contains(['-', '≈', '+', ';', ':', '%', '{']), "{sentence}");
}

/// Checks the reasons of random games from some starts until it has seen so many mistakes. Gives how many ideas it met.
fn check_mistakes(starts: &[&str], longest: usize, budget: ReviewBudget, wanted: usize) -> usize {
    let (mut engine, mut ideas, mut mistakes) = (Engine::default(), HashSet::new(), 0);
    for (seed, start) in (0..).zip(starts.iter().cycle()) {
        let record = random_game(position(start), seed, longest);
        for (before, after) in record.main_line().zip(record.main_line().skip(1)) {
            let (situation, played) = (Situation::at(&record, before), record.turn(after).unwrap());
            let turn = judge(&mut engine, &situation, &played, budget, &Stop::default()).unwrap();
            let (start, fault) = (&situation.position, turn.reason(&situation.position));
            assert_eq!(fault.is_some(), turn.judgement.is_fault(), "{start} {turn:?}");
            mistakes += usize::from(fault.is_some());
            if let Some(reason) = fault.or_else(|| turn.praise(start)) {
                let checked = std::panic::catch_unwind(|| check(start, &turn, &reason));
                assert!(
                    checked.is_ok(),
                    "{start}\n{}\n{:?} {:?} {} {:?}",
                    played,
                    reason.idea,
                    reason.relevance,
                    reason.pieces,
                    reason.turns.iter().map(Turn::to_string).collect::<Vec<_>>()
                );
                for viewpoint in [Viewpoint::onlooker(), Viewpoint::player(reason.side, &PlayerName::Friend)] {
                    assert_plain(&words::reasons::sentence(&reason, &viewpoint));
                }
                ideas.insert(discriminant(&reason.idea));
            }
        }
        if mistakes >= wanted {
            break;
        }
    }
    ideas.len()
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn the_facts_hold_in_battles() {
    let starts = [
        "valleys aalaa/1sss1/5/5/1SSS1/AALAA w captain reaping - 0",
        "valleys 1ala1/2s2/1s1s1/5/1S1S1/2S2/1ALA1 w unmatched miracle - 0",
    ];
    assert!(check_mistakes(&starts, 30, ReviewBudget::once(400), 1_000) >= 18);
}

#[test]
fn the_facts_hold_with_land_aims_and_customs() {
    let starts = [
        "valleys 1ala1/1s1s1/5/5/1S1S1/1ALA1 w - - - 0 land=5/5/fh1h1/1h1hf/5/5 white=leader+hold:a6 black=leader+escape:e1",
        "valleys 1sls1/1sas1/5/5/1SAS1/1SLS1 w - - - 0 customs=raising,stragglers",
        "valleys 1sls1/1sas1/5/5/1SAS1/1SLS1 w - - - 0 land=5/5/1f1r1/1r1f1/5/5 customs=longbows,march",
    ];
    assert!(check_mistakes(&starts, 30, ReviewBudget::once(400), 1_000) >= 20);
}

#[test]
fn the_facts_hold_in_races() {
    let starts = [
        "kings-valley sskss/5/5/5/SSKSS w first",
        "kings-valley ssKss/5/5/5/SSkSS w first",
        "kings-valley sssksss/1#3#1/7/7/7/1#3#1/SSSKSSS w first moon=3,3",
    ];
    assert!(check_mistakes(&starts, 20, ReviewBudget::once(200), 1_000) >= 4);
}

#[test]
fn the_facts_hold_in_kings_cross() {
    let start = Position::start(GameId::KingsCross).to_string();
    assert!(check_mistakes(&[&start], 12, ReviewBudget::once(0), 12) >= 2);
}
