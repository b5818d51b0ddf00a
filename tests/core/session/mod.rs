mod daily;
mod games;
mod overwriting;
mod progress;
mod saving;

use std::sync::mpsc::channel;

use kings_and_valleys::play::SavedGame;
use kings_and_valleys::record::NodeId;
use kings_and_valleys::session::outline::{RowContent, outline};
use kings_and_valleys::session::{Jobs, Task};

use crate::support::record_of;

const STANDARD: &str = "kings-valley sskss/5/5/5/SSKSS w first";

#[test]
fn dropping_a_job_stops_its_worker() {
    let (stopped, heard) = channel();
    let job = Jobs::new(|| ()).ask(Task::Thinking, move |stop| {
        while !stop.is_raised() {
            std::thread::yield_now();
        }
        stopped.send("stopped").unwrap();
    });
    drop(job);
    assert_eq!(heard.recv(), Ok("stopped"));
}

#[test]
fn a_variation_is_listed_under_the_turn_that_it_replaces() {
    let mut record = record_of(STANDARD, "e1-b4 e5-b2 d1-d4");
    let other = record.play(NodeId::ROOT, &"a1-a4".parse().unwrap()).unwrap();
    record.set_comment(other, "Slow");
    assert_eq!(rows(&SavedGame::from(record)), ["1. e1-b4 …", " 1. a1-a4 …", " Slow", "1. … e5-b2", "2. d1-d4 …"]);
}

#[test]
fn turns_tried_from_where_the_game_stands_are_listed_as_a_variation() {
    let record = record_of(STANDARD, "e1-b4 e5-b2 d1-d4");
    let game = SavedGame { played: record.children(NodeId::ROOT)[0], ..SavedGame::from(record) };
    assert_eq!(rows(&game), ["1. e1-b4 …", "end", " 1. … e5-b2", " 2. d1-d4 …"]);
}

fn rows(game: &SavedGame) -> Vec<String> {
    let record = &game.record;
    let describe = |content: &RowContent| match content {
        RowContent::Turns { number, nodes } => {
            let [white, black] = nodes
                .map(|node| node.and_then(|node| record.turn(node)).map_or("…".to_owned(), |turn| turn.to_string()));
            format!("{number}. {white} {black}")
        }
        RowContent::Comment(node) => record.comment(*node).to_owned(),
        RowContent::End(_) => "end".to_owned(),
        RowContent::Rolls { .. } => panic!("King's Valley has no dice"),
    };
    outline(game).iter().map(|row| " ".repeat(row.depth) + &describe(&row.content)).collect()
}
