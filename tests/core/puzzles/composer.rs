//! The answers that the engine proposes for a user's puzzle, and what it finds wrong with an answer.

use kings_and_valleys::engine::puzzles::{AnswerFault, Composer};
use kings_and_valleys::engine::{Engine, Limits, Stop};
use kings_and_valleys::record::{NodeId, Record};
use kings_and_valleys::rules::{GameId, Verdict};

use crate::support::{position, shipped_puzzles};

fn composer(stop: &Stop) -> Composer<'_> {
    Composer { engine: Engine::default(), limits: Limits::nodes(100_000), stop }
}

#[test]
fn the_proposal_for_a_short_win_is_its_solution_played_to_the_end() {
    let stop = Stop::default();
    for puzzle in shipped_puzzles(GameId::KingsValley).into_iter().filter(|puzzle| puzzle.moves() == 2).take(5) {
        let answer = composer(&stop).propose(puzzle.position()).unwrap();
        assert_eq!(answer.turn(answer.children(NodeId::ROOT)[0]), Some(puzzle.solution()), "{}", puzzle.id());
        assert_eq!(answer.outcome(answer.end()).map(|end| end.verdict()), Some(Verdict::Win(puzzle.side())));
        assert_eq!(composer(&stop).check(&answer), [], "{}", puzzle.id());
    }
}

#[test]
fn an_answer_that_fails_is_told_the_better_turn() {
    let puzzle = shipped_puzzles(GameId::KingsValley).into_iter().find(|puzzle| puzzle.moves() == 2).unwrap();
    let wrong = puzzle.position().turns().into_iter().find(|turn| *turn != puzzle.solution()).unwrap();
    let mut answer = Record::new(puzzle.position());
    answer.play(NodeId::ROOT, &wrong).unwrap();
    let faults = composer(&Stop::default()).check(&answer);
    assert_eq!(faults, [AnswerFault::Fails { place: NodeId::ROOT, better: puzzle.solution() }]);
}

#[test]
fn another_answer_that_is_accepted_is_played_on_to_the_win() {
    let stop = Stop::default();
    // The swordsman can reach the flag's edge by three ways, and Black is too far off to stop it.
    let answer = composer(&stop).propose(position("valleys 5/5/5/1S3/5/5/5/4s w - - - 0 white=hold:b7")).unwrap();
    let faults = composer(&stop).check(&answer);
    let wider = composer(&stop).accept_others(answer.clone(), &faults).unwrap();
    let firsts = wider.children(NodeId::ROOT);
    assert!(firsts.len() > 1 && answer.outcome(answer.end()).is_some());
    assert!(firsts.iter().all(|&first| wider.outcome(wider.line(first).last().unwrap()).is_some()));
}
