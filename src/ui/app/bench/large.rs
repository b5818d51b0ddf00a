//! The window with very large files open.

use std::error::Error;
use std::io::Write;
use std::time::{Duration, Instant};

use super::{Rig, resident_megabytes};
use crate::formats::Document;
use crate::play::Battlefield;
use crate::record::{NodeId, Record};
use crate::rules::{GameId, Position};
use crate::session::Step;
use crate::store;
use crate::ui::shell::Command;
use crate::words;

const TURNS: usize = 120_000;
const HUGE: usize = 16 << 20;

pub fn measure(out: &mut dyn Write) -> Result<(), Box<dyn Error>> {
    let huge = || "Much to say. ".repeat(HUGE / 13);
    let mut commented = Record::new(Position::start(GameId::KingsValley));
    commented.set_comment(NodeId::ROOT, huge());
    open(out, "a 16 MB comment", Document::Game(commented.into()))?;
    open(
        out,
        "a 16 MB name",
        Document::Battlefield(Battlefield::new(huge(), Position::start(GameId::Valleys).diagram())),
    )?;

    let mut rig = open(out, "120,000 turns", Document::Game(long_game().into()))?;
    let back = |rig: &mut Rig, _| rig.app.shell.requests.run(Command::Go(Step::Previous));
    rig.time_frames(out, "stepping through them", back)?;
    let edit =
        |rig: &mut Rig, index| rig.app.shell.requests.run(if index % 2 == 0 { Command::Delete } else { Command::Undo });
    Ok(rig.time_frames(out, "deleting a turn of them and undoing that", edit)?)
}

/// Opens a document from its file, in a new app.
fn open(out: &mut dyn Write, name: &str, document: Document) -> Result<Rig, Box<dyn Error>> {
    let mut rig = Rig::new()?;
    let path = rig.folder.path().join("large.ron");
    store::save(&path, &document)?;
    drop(document);
    rig.go_home();
    let (start, mut most) = (Instant::now(), 0.0_f64);
    rig.app.shell.open(path);
    while rig.app.shell.opening.is_some() {
        std::thread::sleep(Duration::from_millis(2));
        rig.frame(None);
        most = most.max(resident_megabytes());
    }
    rig.frame(None);
    let (time, most) = (start.elapsed().as_secs_f64(), most.max(resident_megabytes()));
    writeln!(
        out,
        "{name}: open as {:?} in {time:.2} s, with at most {most:.0} MB in use",
        words::excerpt(&rig.app.screen().title(), 30)
    )?;
    Ok(rig)
}

/// King's Cross, with the first turn each time that eats no pawn and closes no trap.
fn long_game() -> Record {
    let (mut record, mut node) = (Record::new(Position::start(GameId::KingsCross)), NodeId::ROOT);
    for _ in 0..TURNS {
        let position = *record.position(node);
        let pieces = position.diagram().pieces().count();
        let is_idle = |next: Position| next.outcome().is_none() && next.diagram().pieces().count() == pieces;
        let turn = position.turns().into_iter().find(|turn| position.play(turn).is_ok_and(is_idle));
        node = turn.and_then(|turn| record.play(node, &turn).ok()).expect("a defender always has an idle move");
    }
    record
}
