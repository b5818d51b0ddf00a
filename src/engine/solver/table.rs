//! Opens the solved table, and looks positions up in it.

use std::io;

use super::army::{Army, ArmyIndexer, BoardSymmetry};
use super::format::{Block, BlockSpan, Header, PREFACE, SHORTEST_STORED};
use super::prover::{SlideProver, slides};
use super::{Census, Exact, SOLDIERS};
use crate::engine::Stop;
use crate::rules::Game;
use crate::rules::kings_valley::{Board, Position, Slide, Stage};

/// Wherever a table's bytes are kept.
pub trait Storage: Send + Sync {
    fn length(&self) -> io::Result<u64>;

    fn read_at(&self, start: u64, buffer: &mut [u8]) -> io::Result<()>;
}

impl Storage for Vec<u8> {
    fn length(&self) -> io::Result<u64> {
        Ok(self.len() as u64)
    }

    fn read_at(&self, start: u64, buffer: &mut [u8]) -> io::Result<()> {
        io::Read::read_exact(&mut self.get(start as usize..).unwrap_or_default(), buffer)
    }
}

/// Why some bytes are not a table to be trusted.
#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("it does not begin as this version's tables do")]
    Foreign,
    #[error("it is not the length that it should be")]
    Length,
    #[error("the checksum of the part at byte {0} is wrong")]
    Checksum(u64),
    #[error(transparent)]
    Unreadable(io::Error),
}

impl From<io::Error> for Damage {
    fn from(error: io::Error) -> Damage {
        if error.kind() == io::ErrorKind::UnexpectedEof { Damage::Length } else { Damage::Unreadable(error) }
    }
}

/// The solved game. It keeps only its directory in memory, and reads at most two blocks a look-up.
pub struct SolvedTable {
    storage: Box<dyn Storage>,
    length: u64,
    soldiers: usize,
    /// The mover's army of each block.
    movers: Vec<Army>,
    header: Header,
}

impl SolvedTable {
    /// Checks every byte, which takes a moment.
    pub fn open(storage: impl Storage + 'static) -> Result<SolvedTable, Damage> {
        let mut preface = [0; PREFACE];
        storage.read_at(0, &mut preface)?;
        let soldiers = Header::soldiers(&preface).filter(|count| SOLDIERS.contains(count)).ok_or(Damage::Foreign)?;
        let movers = Army::canonical(soldiers);
        let mut bytes = vec![0; Header::length(movers.len())];
        storage.read_at(0, &mut bytes)?;
        let header = Header::read(&bytes).ok_or(Damage::Checksum(0))?;
        let length = storage.length()?;
        if header.spans.last().map(|last| last.start + u64::from(last.length)) != Some(length) {
            return Err(Damage::Length);
        }
        let table = SolvedTable { storage: Box::new(storage), length, soldiers, movers, header };
        table.header.spans.iter().try_for_each(|&span| table.read(span).map(drop))?;
        Ok(table)
    }

    /// How many soldiers a side has in the game that was solved.
    pub fn soldiers(&self) -> usize {
        self.soldiers
    }

    /// Its size in bytes.
    pub fn size(&self) -> u64 {
        self.length
    }

    pub fn census(&self) -> &Census {
        &self.header.census
    }

    /// The value for the side to move, leaving repetition aside. `None` on a 7×7 board, or if the
    /// table has been damaged since it was opened.
    pub fn value(&self, position: &Position) -> Option<Exact> {
        let (mover, waiter) = (Army::of(position, position.to_move()), Army::of(position, !position.to_move()));
        if position.board() != Board::Classic || mover.soldiers.count_ones() as usize != self.soldiers {
            return None;
        } else if position.outcome().is_some() {
            return Some(Exact::Loss(0));
        } else if position.stage() == Stage::First {
            return self.slides(position)?.first().map(|&(_, value)| value);
        }
        if let Some(short) = SlideProver::new(&Stop::default()).value(position, SHORTEST_STORED - 1).ok()? {
            return Some(short);
        }
        if let Some(stored) = self.page(mover)?.get(waiter) {
            return Some(stored);
        }
        // A longer win leads to a stored loss, and every position that it may lead to has the same mover.
        let page = self.page(waiter)?;
        let replies = slides(position).into_iter().filter_map(|Slide { from, to }| page.get(mover.moved(from, to)));
        replies.map(Exact::one_turn_earlier).max()
    }

    /// Every legal slide with its value for the side that makes it, best first.
    pub fn slides(&self, position: &Position) -> Option<Vec<(Slide, Exact)>> {
        let valued = |slide| Some((slide, self.value(&position.play(slide))?.one_turn_earlier()));
        let mut slides = slides(position).into_iter().map(valued).collect::<Option<Vec<_>>>()?;
        slides.sort_by_key(|&(_, value)| std::cmp::Reverse(value));
        Some(slides)
    }

    fn page(&self, mover: Army) -> Option<BlockView> {
        let symmetry = mover.to_canonical();
        let mover = mover.turned(symmetry);
        let indexer = ArmyIndexer::avoiding(mover.squares(), self.soldiers);
        let bytes = self.read(self.header.spans[self.movers.binary_search(&mover).ok()?]).ok()?;
        Some(BlockView { block: Block::unpack(&bytes, indexer.count())?, indexer, symmetry })
    }

    fn read(&self, span: BlockSpan) -> Result<Vec<u8>, Damage> {
        let mut bytes = vec![0; span.length as usize];
        self.storage.read_at(span.start, &mut bytes)?;
        if crc32fast::hash(&bytes) == span.checksum { Ok(bytes) } else { Err(Damage::Checksum(span.start)) }
    }
}

/// A block, with the way into it from a mover's army that may not be canonical.
struct BlockView {
    block: Block,
    indexer: ArmyIndexer,
    symmetry: BoardSymmetry,
}

impl BlockView {
    fn get(&self, waiter: Army) -> Option<Exact> {
        self.block.get(self.indexer.number(waiter.turned(self.symmetry)))
    }
}
