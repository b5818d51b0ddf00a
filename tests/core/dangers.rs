//! The dangers that the board shows agree with playing every legal turn, in every position of the vectors.

use std::collections::BTreeSet;

use kings_and_valleys::rules::{Cause, Event, GameId, Mover, Outcome, Peril, Position, Side, Square, Turn};

fn positions(game: GameId) -> impl Iterator<Item = Position> {
    let rows = include_str!("../vectors/turns.tsv")
        .lines()
        .chain(include_str!("../vectors/land-turns.tsv").lines())
        .chain(include_str!("../vectors/customs-turns.tsv").lines())
        .chain(include_str!("../vectors/moon-turns.tsv").lines());
    let all = rows.map(|row| position(row.split('\t').next().unwrap()));
    all.filter(move |position| position.game() == game && position.outcome().is_none())
}

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// Everything that some legal turn slays or eats.
fn victims(position: &Position) -> BTreeSet<Square> {
    let events = position.turns().into_iter().flat_map(|turn| position.events(&turn).unwrap());
    events.filter_map(|event| if let Event::Slain { square, .. } = event { Some(square) } else { None }).collect()
}

fn can_win(position: &Position, side: Side) -> bool {
    let is_won = |position: &Position| position.outcome().is_some_and(|end| end.verdict().winner() == Some(side));
    is_won(position) || position.turns().iter().any(|turn| is_won(&position.play(turn).unwrap()))
}

#[test]
fn a_piece_is_in_danger_exactly_when_some_turn_slays_it() {
    let mut causes = BTreeSet::new();
    for position in positions(GameId::Valleys) {
        let waiting = !position.mover().side().unwrap();
        let dangers = position.dangers(waiting);
        assert_eq!(
            dangers.iter().map(|danger| danger.victim).collect::<BTreeSet<_>>(),
            victims(&position),
            "{position}"
        );
        for danger in dangers {
            let slayers = position.diagram().army(!waiting);
            assert!(
                !danger.by.is_empty() && danger.by.iter().all(|it| slayers.contains(it)),
                "{danger:?} in {position}"
            );
            causes.insert(danger.cause);
        }
    }
    assert_eq!(causes, BTreeSet::from([Cause::Occupation, Cause::Flank, Cause::Line, Cause::Arrow, Cause::Reaping]));
}

#[test]
fn a_turn_is_unsafe_exactly_when_the_answer_can_win_or_slay_what_moved() {
    let (mut safe, mut losing, mut slain) = (0, 0, 0);
    for position in positions(GameId::Valleys).step_by(3).chain(positions(GameId::KingsValley)) {
        let side = position.mover().side().unwrap();
        for turn in position.turns().iter().step_by(7) {
            let after = position.play(turn).unwrap();
            let can_die = || turn.legs().iter().any(|leg| victims(&after).contains(&leg.to));
            let count = match position.peril_after(turn) {
                Some(Peril::Defeat(_)) if can_win(&after, !side) => &mut losing,
                Some(Peril::Slaying(_)) if !can_win(&after, !side) && can_die() => &mut slain,
                None if !can_win(&after, !side) && !can_die() => &mut safe,
                wrong => panic!("{wrong:?} after {turn} in {position}"),
            };
            *count += 1;
        }
    }
    assert!(safe.min(losing).min(slain) > 20, "{safe} safe, {losing} losing and {slain} slain");
}

/// Every pawn that some run of rolls eats before the players move again.
fn meals(position: &Position) -> BTreeSet<Square> {
    if position.mover() != Mover::Dice {
        return BTreeSet::new();
    }
    let later = position.turns().into_iter().flat_map(|roll| meals(&position.play(&roll).unwrap()));
    later.chain(victims(position)).collect()
}

#[test]
fn a_pawn_is_at_risk_exactly_when_some_rolls_eat_it() {
    let mut later_meals = 0;
    for position in positions(GameId::KingsCross).filter(|position| position.mover() == Mover::Dice).take(30) {
        let risks = position.pawns_at_risk();
        assert_eq!(risks.iter().map(|risk| risk.pawn).collect::<BTreeSet<_>>(), meals(&position), "{position}");
        let in_reach: BTreeSet<Square> = risks.iter().filter(|risk| risk.is_in_reach).map(|risk| risk.pawn).collect();
        assert_eq!(in_reach, victims(&position), "{position}");
        later_meals += risks.len() - in_reach.len();
    }
    assert!(later_meals > 0);
}

#[test]
fn the_side_to_move_is_told_what_would_follow_if_it_stood_still() {
    let race = position("kings-valley ss1ss/5/k2S1/5/S1KSS w -");
    assert_eq!(race.threat(), Some(Outcome::KingInValley { winner: Side::Black }));
    let block: Turn = "d3-b3".parse().unwrap();
    assert_eq!(race.peril_after(&block), None);

    // White's last move would end the game, which must not hide the danger.
    let battle = position("valleys s1/S1 w - - - 0 black=outlast:1");
    assert_eq!(battle.dangers(Side::White).len(), 1);
}
