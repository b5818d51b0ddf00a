//! The table as bytes: a header, then a block for each canonical army of the mover.
//!
//! The header is [`MAGIC`], the number of soldiers, the census, each block's length and checksum,
//! and its own checksum, all little-endian. A block is two zstd frames after the first one's
//! length: a bit for each army of the other side, set if that position is stored, and then a
//! [`ValueCode`] for each set bit.

use std::io;

use super::{Census, Exact};

/// Its last byte is the format's version.
const MAGIC: [u8; 8] = *b"KAVTABL1";
/// The magic, and the number of soldiers.
pub const PREFACE: usize = MAGIC.len() + 1;
/// Wins and shorter losses are not stored: searching for them takes a fraction of a millisecond.
pub const SHORTEST_STORED: u8 = 6;
/// The longest ending that a [`ValueCode`] of seven bits can hold.
pub const LONGEST: u8 = 254;
const ZSTD_LEVEL: i32 = 1;

/// What a block says of a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ValueCode(pub u8);

impl ValueCode {
    pub const UNSTORED: ValueCode = ValueCode(0);
    const DRAW: ValueCode = ValueCode(1);

    pub const fn of(value: Exact) -> ValueCode {
        match value {
            Exact::Draw => ValueCode::DRAW,
            Exact::Loss(turns) if turns >= SHORTEST_STORED => ValueCode(turns / 2),
            _ => ValueCode::UNSTORED,
        }
    }

    const fn value(self) -> Exact {
        if self.0 == ValueCode::DRAW.0 { Exact::Draw } else { Exact::Loss(self.0.wrapping_mul(2)) }
    }
}

#[derive(Default)]
pub struct Packer(zstd::bulk::Compressor<'static>);

impl Packer {
    pub fn pack(&mut self, codes: &[ValueCode]) -> io::Result<Vec<u8>> {
        let (mut marks, mut stored) = (Vec::new(), Vec::new());
        for codes in codes.chunks(64) {
            let mark = |word: u64, &code: &ValueCode| word << 1 | u64::from(code != ValueCode::UNSTORED);
            let word = codes.iter().rev().fold(0, mark);
            marks.extend(word.to_le_bytes());
            stored.extend(crate::rules::ones(word).map(|bit| codes[usize::from(bit)].0));
        }
        self.0.set_compression_level(ZSTD_LEVEL)?;
        let (marks, stored) = (self.0.compress(&marks)?, self.0.compress(&stored)?);
        Ok([&(marks.len() as u16).to_le_bytes()[..], &marks, &stored].concat())
    }
}

/// The stored positions that share an army of the mover.
pub struct Block {
    marks: Vec<u8>,
    stored: Vec<u8>,
}

impl Block {
    /// `count` is the number of the other side's armies.
    pub fn unpack(bytes: &[u8], count: usize) -> Option<Block> {
        let (length, frames) = bytes.split_first_chunk()?;
        let (marks, stored) = frames.split_at_checked(u16::from_le_bytes(*length).into())?;
        let mut zstd = zstd::bulk::Decompressor::new().ok()?;
        let marks = zstd.decompress(marks, count.div_ceil(64) * 8).ok()?;
        Some(Block { marks, stored: zstd.decompress(stored, count).ok()? })
    }

    /// The value for the other side's army of this number, if it is stored.
    pub fn get(&self, number: usize) -> Option<Exact> {
        let (earlier, rest) = self.marks.as_chunks::<8>().0.split_at_checked(number / 64)?;
        let (word, bit) = (u64::from_le_bytes(*rest.first()?), 1 << (number % 64));
        (word & bit != 0).then_some(())?;
        let before: u32 = earlier.iter().map(|&word| u64::from_le_bytes(word).count_ones()).sum();
        self.stored.get((before + (word & (bit - 1)).count_ones()) as usize).map(|&code| ValueCode(code).value())
    }
}

/// Where a block lies.
#[derive(Clone, Copy)]
pub struct BlockSpan {
    pub start: u64,
    pub length: u32,
    pub checksum: u32,
}

pub struct Header {
    pub census: Census,
    pub spans: Vec<BlockSpan>,
}

impl Header {
    /// Every length of ending, then the draws.
    const COUNTS: usize = LONGEST as usize + 2;

    pub const fn length(blocks: usize) -> usize {
        PREFACE + 8 * (Header::COUNTS + blocks) + 4
    }

    pub fn soldiers(preface: &[u8; PREFACE]) -> Option<usize> {
        preface.strip_prefix(&MAGIC).map(|rest| usize::from(rest[0]))
    }

    pub fn write(soldiers: usize, census: &Census, blocks: &[Vec<u8>]) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], &[soldiers as u8]].concat();
        let endings = census.endings.iter().copied().chain(std::iter::repeat(0)).take(Header::COUNTS - 1);
        let spans = blocks.iter().map(|block| block.len() as u64 | u64::from(crc32fast::hash(block)) << 32);
        bytes.extend(endings.chain([census.draws]).chain(spans).flat_map(u64::to_le_bytes));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// `None` if the checksum is wrong.
    pub fn read(bytes: &[u8]) -> Option<Header> {
        let (body, checksum) = bytes.split_last_chunk()?;
        (crc32fast::hash(body) == u32::from_le_bytes(*checksum)).then_some(())?;
        let mut words = body.get(PREFACE..)?.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
        let mut endings: Vec<u64> = words.by_ref().take(Header::COUNTS - 1).collect();
        while endings.pop_if(|count| *count == 0).is_some() {}
        let census = Census { endings, draws: words.next()? };
        let spans = words.scan(bytes.len() as u64, |start, word| {
            let span = BlockSpan { start: *start, length: word as u32, checksum: (word >> 32) as u32 };
            *start += u64::from(span.length);
            Some(span)
        });
        Some(Header { census, spans: spans.collect() })
    }
}
