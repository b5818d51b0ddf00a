use super::prospects;
use crate::engine::search::{Candidate, Judge, Keys, MoveCode, PIECE, Score, mix};
use crate::engine::solver::prover::{enters_valley, slides, wins_at_once};
use crate::rules::kings_valley::{Position, Slide};
use crate::rules::{Game, Side};

pub struct KingsValleyJudge;

/// How much sooner a slide is tried for threatening to win, and how much later for allowing a win.
const THREAT: i32 = 4_096;
const SURRENDER: i32 = -20_000;

fn code(Slide { from, to }: Slide) -> MoveCode {
    MoveCode(u32::from(from) << 6 | u32::from(to))
}

impl Judge for KingsValleyJudge {
    type Game = Position;
    type Memory = ();

    const MARGIN: Option<Score> = None;
    const BREADTH: Option<usize> = None;

    #[inline]
    fn keys(&self, position: &Position) -> Keys {
        let [white, black] = Side::ALL;
        let fields =
            [position.king_bit(white), position.king_bit(black), position.to_move() as u8, position.stage() as u8];
        let words = [u32::from_le_bytes(fields).into(), position.soldier_bits(white), position.soldier_bits(black)];
        let key = words.into_iter().fold(0, mix);
        let key = position.moon_words().map_or(key, |words| words.into_iter().fold(key, mix));
        Keys { identity: key, state: key }
    }

    #[inline]
    fn estimate(&self, position: &Position, (): &mut ()) -> Score {
        prospects::estimate(position)
    }

    #[inline]
    fn forcing_moves(&self, position: &Position, mut visit: impl FnMut(Candidate)) {
        if wins_at_once(position) {
            for slide in slides(position).into_iter().filter(|&slide| position.play(slide).outcome().is_some()) {
                visit(Candidate { code: code(slide), gain: 64 * PIECE, prior: 0 });
            }
        }
    }

    #[inline]
    fn other_moves(&self, position: &Position, (): &mut (), mut visit: impl FnMut(Candidate)) {
        let (us, mut has_surrender) = (position.to_move(), false);
        position.for_each_move(|slide| {
            let next = position.play(slide);
            let prior = match enters_valley(&next, !us) {
                // All the slides that let the other King in are equally bad, so one stands for them.
                true if std::mem::replace(&mut has_surrender, true) => return,
                true => SURRENDER,
                false => THREAT * i32::from(enters_valley(&next, us)),
            };
            if next.outcome().is_none() {
                visit(Candidate { code: code(slide), gain: 0, prior });
            }
        });
    }

    #[inline]
    fn decode(&self, _: &Position, MoveCode(code): MoveCode) -> Slide {
        Slide { from: (code >> 6) as u8, to: code as u8 & 63 }
    }

    fn slots(&self) -> usize {
        64 * 64
    }

    #[inline]
    fn slot(&self, code: MoveCode) -> usize {
        code.0 as usize
    }

    #[inline]
    fn is_in_peril(&self, position: &Position) -> bool {
        enters_valley(position, !position.to_move())
    }
}
