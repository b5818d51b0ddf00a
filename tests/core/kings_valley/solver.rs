use std::sync::Mutex;

use kings_and_valleys::engine::Stop;
use kings_and_valleys::engine::solver::prover::slides;
use kings_and_valleys::engine::solver::{Census, Exact, Instructions, SolveError, SolveOptions, solve};
use kings_and_valleys::rules::kings_valley::{Board, Position, Variant};
use kings_and_valleys::rules::{BySide, Game, Side, ones};
use kings_and_valleys::tools::audit;

use super::{TWO_SOLDIERS, plan, solved};

/// A place for each position with one soldier a side, as the mover sees it.
fn place(position: &Position) -> usize {
    let army = |side| [position.king_bit(side), position.soldier_bits(side).ilog2() as u8];
    let squares = [position.to_move(), !position.to_move()].map(army);
    squares.as_flattened().iter().fold(0, |place, &bit| place * 25 + usize::from(bit / 8 * 5 + bit % 8))
}

/// Every placement of one soldier a side with its value, by nothing but the rules.
fn solve_naively() -> Vec<(Position, Exact)> {
    let mut positions = Vec::new();
    let free = |taken: &[u8]| {
        let taken = taken.iter().fold(1 << Board::Classic.valley().bit(), |bits, bit| bits | 1 << bit);
        ones(Board::Classic.ground() & !taken)
    };
    for a in free(&[]) {
        for b in free(&[a]) {
            for c in free(&[a, b]) {
                let position = |d: u8| {
                    Position::from_bits(Board::Classic, BySide::new(a, b), BySide::new(1 << c, 1 << d), Side::White)
                };
                positions.extend(free(&[a, b, c]).map(position));
            }
        }
    }
    let children = |position: &Position| slides(position).into_iter().map(|slide| position.play(slide)).collect();
    let mut values = vec![Exact::Draw; 25usize.pow(4)];
    let mut open = Vec::new();
    for position in &positions {
        let children: Vec<Position> = children(position);
        for over in children.iter().chain([position]).filter(|position| position.outcome().is_some()) {
            values[place(over)] = Exact::Loss(0);
        }
        open.push((place(position), children.iter().map(place).collect::<Vec<_>>()));
    }
    for turns in 1.. {
        let (before, ending) = (open.len(), Exact::ending_in(turns));
        open.retain(|(place, children)| {
            if children.iter().map(|&child| values[child].one_turn_earlier()).max() == Some(ending) {
                values[*place] = ending;
            }
            values[*place] == Exact::Draw
        });
        if open.len() == before {
            break;
        }
    }
    positions.into_iter().map(|position| (position, values[place(&position)])).collect()
}

#[test]
fn one_soldier_a_side_agrees_with_a_naive_solver() {
    let (table, mut census) = (solved(plan(1)), Census::default());
    for (index, (position, value)) in solve_naively().into_iter().enumerate() {
        match value.turns().map(usize::from) {
            Some(turns) => {
                census.endings.resize(census.endings.len().max(turns + 1), 0);
                census.endings[turns] += 1;
            }
            None => census.draws += 1,
        }
        if index % 13 == 0 || value.turns() >= Some(14) {
            assert_eq!(table.value(&position), Some(value), "{position:?}");
        }
    }
    assert_eq!(table.census(), &census);
}

#[test]
fn each_position_of_a_larger_game_is_worth_what_its_best_turn_is() {
    assert_eq!(audit::sample(&TWO_SOLDIERS, 1500, 7).unwrap().len(), 1500);
    let census = TWO_SOLDIERS.census();
    assert_eq!(census.endings.iter().sum::<u64>() + census.draws, 24 * 23 * 231 * 190);
}

#[test]
fn every_method_gives_the_same_bytes() {
    let bytes = |instructions, thin_layer| {
        let mut bytes = Vec::new();
        let plan = SolveOptions { soldiers: 2, instructions, thin_layer };
        solve(plan, &Stop::default(), &|_| {}).unwrap().write(&mut bytes).unwrap();
        bytes
    };
    assert!(bytes(Instructions::Portable, 0.0) == bytes(Instructions::Fastest, 1.0));
}

#[test]
fn a_table_knows_only_its_own_game() {
    assert_eq!(TWO_SOLDIERS.value(&Variant::Standard.start()), None);
    assert_eq!(TWO_SOLDIERS.value(&Variant::Labyrinth.start()), None);
}

#[test]
fn progress_rises_and_any_stage_can_be_stopped() {
    let heard = Mutex::new(Vec::new());
    solve(plan(1), &Stop::default(), &|progress| heard.lock().unwrap().push(progress)).unwrap();
    let heard = heard.into_inner().unwrap();
    assert!(heard[0].fraction == 0.0 && heard.last().unwrap().fraction > 0.8);
    assert!(heard.is_sorted_by_key(|progress| progress.fraction), "{heard:?}");
    assert!(heard.last().unwrap().time_left.is_some());
    for stage in heard.iter().map(|progress| &progress.stage) {
        let stop = Stop::default();
        let result = solve(plan(1), &stop, &|progress| {
            if progress.stage == *stage {
                stop.raise();
            }
        });
        assert!(matches!(result, Err(SolveError::Stopped)), "{stage:?}");
    }
}
