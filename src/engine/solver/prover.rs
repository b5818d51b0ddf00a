//! Proofs of short wins and losses, on any board and without the table.
//!
//! It asks only "is there a win within so many turns?", so it needs no evaluation, and the first
//! answer to a try ends the work on that try.

use std::cmp::Reverse;
use std::time::Instant;

use arrayvec::ArrayVec;

use super::Exact;
use crate::engine::{Limits, Stop};
use crate::rules::kings_valley::{Board, Position, Slide, Stage};
use crate::rules::{Game, Side, ones};

/// Seven pieces in eight directions, and four pillars in four.
const MOST_SLIDES: usize = 7 * 8 + 4 * 4;

pub type Slides = ArrayVec<Slide, MOST_SLIDES>;

const MEMORY_BITS: u32 = 20;
/// Shorter questions are answered faster than they are looked up.
const WORTH_REMEMBERING: u8 = 5;
const NODES_BETWEEN_CHECKS: u64 = 4096;

/// The work was stopped, or reached its limits, before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupted;

/// What is known of a position's fastest win: it takes more turns than `beyond`, and at most `within`.
#[derive(Clone, Copy)]
struct Bounds {
    beyond: u8,
    within: u8,
}

pub struct SlideProver {
    stop: Stop,
    deadline: Option<Instant>,
    node_limit: u64,
    nodes: u64,
    next_check: u64,
    /// The sorted identities of the positions that end the game in a draw if they come up again.
    drawn: Vec<u64>,
    /// A key's upper 48 bits, then its [`Bounds`]. Empty until a question is long enough to need it.
    memory: Vec<u64>,
    /// How well each side's slides have served, by their two squares.
    history: Box<[[[u16; 64]; 64]; 2]>,
}

impl SlideProver {
    pub fn new(stop: &Stop) -> SlideProver {
        SlideProver {
            stop: stop.clone(),
            deadline: None,
            node_limit: u64::MAX,
            nodes: 0,
            next_check: 0,
            drawn: Vec::new(),
            memory: Vec::new(),
            history: Box::new([[[0; 64]; 64]; 2]),
        }
    }

    /// A prover for a game in which `drawn` have each come up twice already.
    pub fn avoiding(drawn: Vec<Position>, stop: &Stop) -> SlideProver {
        let mut drawn: Vec<u64> = drawn.iter().map(identity).collect();
        drawn.sort_unstable();
        SlideProver { drawn, ..SlideProver::new(stop) }
    }

    /// Limits the nodes and the time, counting from now.
    pub fn allow(&mut self, limits: &Limits) {
        self.deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        self.node_limit = limits.nodes.map_or(u64::MAX, |nodes| self.nodes.saturating_add(nodes));
        self.next_check = self.nodes;
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The position's value, if best play ends the game within `horizon` turns.
    pub fn value(&mut self, position: &Position, horizon: u8) -> Result<Option<Exact>, Interrupted> {
        for turns in 0..=horizon {
            if self.ends_within(position, turns)? {
                return Ok(Some(Exact::ending_in(turns)));
            }
        }
        Ok(None)
    }

    /// Whether the mover wins within an odd number of turns, or loses within an even one.
    pub fn ends_within(&mut self, position: &Position, turns: u8) -> Result<bool, Interrupted> {
        if turns > WORTH_REMEMBERING && self.memory.is_empty() {
            self.memory = vec![0; 1 << MEMORY_BITS];
        }
        match Exact::ending_in(turns) {
            Exact::Win(_) => Ok(position.outcome().is_none() && self.wins(position, turns)?),
            _ => self.loses(position, turns),
        }
    }

    /// A slide that wins within an odd number of turns, or that outlasts an even one.
    pub fn slide_for(&mut self, position: &Position, turns: u8) -> Result<Option<Slide>, Interrupted> {
        let wanted = turns % 2 == 1;
        for slide in self.ordered(position) {
            if turns == 0 || self.ends_within(&position.play(slide), turns - 1)? == wanted {
                return Ok(Some(slide));
            }
        }
        Ok(None)
    }

    /// Best play to the end from a position that is known to end in exactly `turns`.
    pub fn line(&mut self, position: &Position, turns: u8) -> Result<Vec<Slide>, Interrupted> {
        let (mut position, mut line) = (*position, Vec::new());
        for left in (1..=turns).rev() {
            // The loser lasts longest by outlasting the next shorter loss.
            let aim = if left % 2 == 1 { left } else { left - 2 };
            let Some(slide) = self.slide_for(&position, aim)? else { break };
            line.push(slide);
            position = position.play(slide);
        }
        Ok(line)
    }

    #[inline]
    fn is_drawn(&self, position: &Position) -> bool {
        !self.drawn.is_empty() && self.drawn.binary_search(&identity(position)).is_ok()
    }

    /// The game must not be over.
    fn wins(&mut self, position: &Position, turns: u8) -> Result<bool, Interrupted> {
        self.count_node()?;
        if self.is_drawn(position) {
            return Ok(false);
        } else if wins_at_once(position) {
            return Ok(true);
        } else if turns == 1 {
            return Ok(false);
        } else if turns < WORTH_REMEMBERING {
            return Ok(any_slide(position, |slide| self.loses_in_two(&position.play(slide))));
        }
        let key = key(position);
        let known = self.recall(key);
        if turns <= known.beyond || turns >= known.within {
            return Ok(turns >= known.within);
        }
        for slide in self.ordered(position) {
            if self.loses(&position.play(slide), turns - 1)? {
                self.credit(position, slide, turns);
                self.remember(key, Bounds { within: turns, ..known });
                return Ok(true);
            }
        }
        self.remember(key, Bounds { beyond: turns, ..known });
        Ok(false)
    }

    fn loses(&mut self, position: &Position, turns: u8) -> Result<bool, Interrupted> {
        if position.outcome().is_some() {
            return Ok(true);
        } else if turns <= 2 {
            return Ok(turns == 2 && self.loses_in_two(position));
        } else if wins_at_once(position) || self.is_drawn(position) {
            return Ok(false);
        }
        for slide in self.ordered(position) {
            if !self.wins(&position.play(slide), turns - 1)? {
                self.credit(position, slide, turns);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Most nodes are here, so it neither orders its slides nor generates more than it needs.
    #[inline]
    fn loses_in_two(&mut self, position: &Position) -> bool {
        self.nodes += 1;
        let escapes = |slide| {
            let next = position.play(slide);
            !wins_at_once(&next) || next.outcome().is_some() || self.is_drawn(&next)
        };
        !enters_valley(position, position.to_move()) && !any_slide(position, escapes) && !self.is_drawn(position)
    }

    /// The slides, most promising first: threats leave few answers, and so prove or refute cheaply.
    fn ordered(&mut self, position: &Position) -> Slides {
        let side = position.to_move();
        let mut ranked = ArrayVec::<(Reverse<u32>, u8, u8), MOST_SLIDES>::new();
        position.for_each_move(|slide| {
            let next = position.play(slide);
            let served = self.history[side as usize][usize::from(slide.from & 63)][usize::from(slide.to & 63)];
            let prior = match enters_valley(&next, !side) {
                true => 0,
                false => 1 + u32::from(served) + (u32::from(enters_valley(&next, side)) << 16),
            };
            ranked.push((Reverse(prior), slide.from, slide.to));
        });
        self.nodes += ranked.len() as u64 / 2;
        ranked.sort_unstable_by_key(|&(prior, ..)| prior);
        ranked.into_iter().map(|(_, from, to)| Slide { from, to }).collect()
    }

    fn credit(&mut self, position: &Position, slide: Slide, turns: u8) {
        let history = &mut self.history[position.to_move() as usize];
        let served = &mut history[usize::from(slide.from & 63)][usize::from(slide.to & 63)];
        *served += u16::from(turns);
        if *served > u16::MAX / 2 {
            history.as_flattened_mut().iter_mut().for_each(|served| *served /= 2);
        }
    }

    fn recall(&self, key: u64) -> Bounds {
        match self.memory.get(slot(key)) {
            Some(&entry) if entry != 0 && entry >> 16 == key >> 16 => {
                Bounds { beyond: (entry >> 8) as u8, within: entry as u8 }
            }
            _ => Bounds { beyond: 0, within: u8::MAX },
        }
    }

    fn remember(&mut self, key: u64, Bounds { beyond, within }: Bounds) {
        if let Some(entry) = self.memory.get_mut(slot(key)) {
            *entry = key & !0xffff | u64::from(beyond) << 8 | u64::from(within);
        }
    }

    #[inline]
    fn count_node(&mut self) -> Result<(), Interrupted> {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
            if late || self.nodes >= self.node_limit || self.stop.is_raised() {
                return Err(Interrupted);
            }
            self.next_check = self.node_limit.min(self.nodes + NODES_BETWEEN_CHECKS);
        }
        Ok(())
    }
}

/// The legal slides, and steps of pillars.
pub fn slides(position: &Position) -> Slides {
    let mut slides = Slides::new();
    position.for_each_move(|slide| slides.push(slide));
    slides
}

/// Whether any slide or pillar's step passes a test. A boxed-in mover has none.
#[inline]
fn any_slide(position: &Position, mut test: impl FnMut(Slide) -> bool) -> bool {
    let (side, empty) = (position.to_move(), position.empty_bits());
    let king = position.king_bit(side);
    let outside_valley = !(1 << position.board().valley().bit());
    let mut any_from =
        |from, allowed: u64| ones(Board::destinations(from, empty) & allowed).any(|to| test(Slide { from, to }));
    Board::neighbours(king) & empty != 0
        && (ones(position.soldier_bits(side)).any(|from| any_from(from, outside_valley))
            || position.stage() == Stage::Later && any_from(king, u64::MAX)
            || position.tokens(side) > 0 && position.pillar_steps().any(test))
}

/// Whether the mover has a slide that ends the game.
#[inline]
pub fn wins_at_once(position: &Position) -> bool {
    let side = position.to_move();
    let exits = Board::neighbours(position.king_bit(!side)) & position.empty_bits();
    enters_valley(position, side) || exits & exits.wrapping_sub(1) == 0 && can_box_in(position, exits)
}

/// `exit` is the one empty square beside the other King, or nothing if it has none.
#[inline(never)]
fn can_box_in(position: &Position, exit: u64) -> bool {
    let (side, to) = (position.to_move(), exit.trailing_zeros() as u8);
    let reaches_exit = |from: u8| {
        let (files, ranks) = ((from % 8).abs_diff(to % 8), (from / 8).abs_diff(to / 8));
        (files == 0 || ranks == 0 || files == ranks) && Board::destinations(from, position.empty_bits()) & exit != 0
    };
    let pillar_may_fill = position.tokens(side) > 0 && position.bits_beside_pillars() & exit != 0;
    (exit == 0 || pillar_may_fill || ones(position.soldier_bits(side) | 1 << position.king_bit(side)).any(reaches_exit))
        && any_slide(position, |slide| (exit == 0 || slide.to == to) && position.play(slide).outcome().is_some())
}

/// Whether a side's King could slide into the valley if it were that side's turn.
#[inline]
pub fn enters_valley(position: &Position, side: Side) -> bool {
    let Approach { path, backstop } = approach(position.board(), position.king_bit(side));
    position.empty_bits() & (path | backstop) == path
}

/// What a King needs to slide into the valley from one square.
#[derive(Clone, Copy)]
pub struct Approach {
    /// The squares that must be empty, the valley among them; all squares if it is not in line.
    pub path: u64,
    /// The square behind the valley, which must be taken.
    pub backstop: u64,
}

#[inline]
pub fn approach(board: Board, king: u8) -> Approach {
    static APPROACHES: [[Approach; 64]; 3] =
        [approaches(Board::Classic), approaches(Board::Labyrinth), approaches(Board::MoonLabyrinth)];
    APPROACHES[board as usize][usize::from(king & 63)]
}

const fn approaches(board: Board) -> [Approach; 64] {
    const STEPS: [i8; 8] = [-9, -8, -7, -1, 1, 7, 8, 9];
    let mut approaches = [Approach { path: u64::MAX, backstop: 0 }; 64];
    let valley = board.valley().bit() as i8;
    let mut index = 0;
    while index < STEPS.len() {
        let (step, mut path, mut distance) = (STEPS[index], 1 << valley, 1);
        while distance <= board.size() as i8 / 2 {
            let square = valley + step * distance;
            approaches[square as usize] = Approach { path, backstop: 1 << (valley - step) };
            path |= 1 << square;
            distance += 1;
        }
        index += 1;
    }
    approaches
}

/// A hash of everything that a position's value depends on.
#[inline]
pub fn key(position: &Position) -> u64 {
    let fold = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        product as u64 ^ (product >> 64) as u64
    };
    // No board reaches the eighth rank, which leaves its byte for the King.
    let army = |side| position.soldier_bits(side) | u64::from(position.king_bit(side)) << 56;
    let first = u64::from(position.stage() == Stage::First) << 63;
    let mover = fold(army(position.to_move()) ^ first ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15);
    let stir = |key: u64, word: u64| fold(key ^ word, 0xd6e8_feb8_6659_fd93);
    let key = stir(mover, army(!position.to_move()));
    position.moon_words().map_or(key, |words| words.into_iter().fold(key, stir))
}

/// A [`key`] that also tells the two colours apart, as the rule of repetition does.
fn identity(position: &Position) -> u64 {
    key(position) ^ position.to_move() as u64
}

fn slot(key: u64) -> usize {
    key as usize & ((1 << MEMORY_BITS) - 1)
}
