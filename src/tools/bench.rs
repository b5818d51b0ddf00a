//! `kav bench` and `kav perft`, which time and count the work of move generation and search.

use std::io::Write;
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressIterator;

use super::console::CommandResult;
use crate::engine::{Analysis, Engine, Level, Limits, Stop};
use crate::rules::Position;

/// The positions that are timed. Each has a name, its notation, and the depth to which its turns are counted.
const CASES: [(&str, &str, u32); 8] = [
    ("King's Valley", "kings-valley ssKss/5/5/5/SSkSS w first", 6),
    ("Labyrinth", "kings-valley sssksss/7/1#3#1/7/1#3#1/7/SSSKSSS w first", 5),
    ("King's Cross", "kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r p1", 2),
    ("Valleys, start", "valleys aalaa/sssss/5/5/5/5/5/5/SSSSS/AALAA w unmatched miracle - 0", 5),
    ("Valleys, melee", "valleys 5/5/a1l1a/1a1as/ss1s1/1S1SS/SSA2/A1LA1/5/5 w unmatched miracle - 0", 3),
    ("Valleys, ending", "valleys 5/1a3/2l2/1s3/5/5/2SA1/1L1A1/5/5 w unmatched miracle - 0", 4),
    ("Valleys, 9x9", "valleys 9/2aalaa2/2sssss2/9/4#4/9/2SSSSS2/2AALAA2/9 w captain reaping - 0", 3),
    (
        "Valleys, 16x16",
        "valleys 16/16/16/16/aaaaaaalaaaaaaaa/ssssssssssssssss/16/16/16/SSSSSSSSSSSSSSSS/AAAAAAALAAAAAAAA/16/16/16/16/16 w - - - 0",
        3,
    ),
];

/// How long a search runs before it is cancelled.
const CANCEL_AFTER: Duration = Duration::from_millis(60);

/// Prints how many sequences of `depth` turns start from a position.
pub fn perft(position: &Position, depth: u32, out: &mut dyn Write) -> CommandResult {
    if depth == 0 {
        return Ok(writeln!(out, "1")?);
    }
    let mut count = 0;
    for turn in position.turns().iter().progress() {
        count += position.play(turn)?.perft(depth - 1);
    }
    Ok(writeln!(out, "{count}")?)
}

/// Prints three timings for each case: perft, a turn of the top level on its own budget, and the wait after a cancel.
pub fn run(out: &mut dyn Write) -> CommandResult {
    let mut engine = Engine::default();
    let mut total = 0;
    writeln!(out, "position\tperft depth\tcount\tms\tlevel 8 depth\tnodes\tms\tnodes a second\tms to cancel")?;
    for (name, text, perft_depth) in CASES {
        let position: Position = text.parse()?;

        let started = Instant::now();
        let count = position.perft(perft_depth);
        let counting = milliseconds(started.elapsed());

        let started = Instant::now();
        let Analysis { depth, nodes, .. } =
            engine.deliberate(&position.into(), Level::TOP, &Limits::NONE, 0, &Stop::default());
        let thinking = milliseconds(started.elapsed());
        let speed = nodes as f64 * 1e3 / thinking;

        let cancelling = milliseconds(time_to_cancel(&mut engine, position));
        writeln!(
            out,
            "{name}\t{perft_depth}\t{count}\t{counting:.0}\t{depth}\t{nodes}\t{thinking:.0}\t{speed:.0}\t{cancelling:.1}"
        )?;
        total += fingerprint(&mut engine, position);
    }
    Ok(writeln!(out, "fingerprint\t{total} nodes")?)
}

/// The nodes that a search to a fixed depth takes. It is the same on every machine, and moves with
/// any change to the search or an evaluation.
fn fingerprint(engine: &mut Engine, position: Position) -> u64 {
    let limits = Limits { depth: Some(5), ..Limits::NONE };
    engine.deliberate(&position.into(), Level::TOP, &limits, 0, &Stop::default()).nodes
}

/// How long an analysis goes on after it is cancelled. This is zero if it had ended by itself.
fn time_to_cancel(engine: &mut Engine, position: Position) -> Duration {
    let stop = Stop::default();
    thread::scope(|scope| {
        let canceller = scope.spawn(|| {
            thread::sleep(CANCEL_AFTER);
            let raised = Instant::now();
            stop.raise();
            raised
        });
        engine.analyse(&position.into(), &Limits::NONE, &stop, &mut |_| {});
        let ended = Instant::now();
        canceller.join().map_or(Duration::ZERO, |raised| ended.saturating_duration_since(raised))
    })
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
