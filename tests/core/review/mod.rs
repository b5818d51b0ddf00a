mod customs;
mod facts;
mod reasons;
mod summary;
mod values;
mod wording;

use kings_and_valleys::engine::kings_cross::outlook;
use kings_and_valleys::engine::review::{
    CrossScore, Reviewer, Totals, TurnJudgement, Warning, coach, graph, par, par_game,
};
use kings_and_valleys::engine::{Dice, Engine, Stop, Value};
use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::record::{NodeId, Record};
use kings_and_valleys::rules::{GameId, Mover, Position, Side};
use kings_and_valleys::words::{self, PlayerName};

use crate::support::{BRISK, position, random_game, record_of, reviewed};

/// Black threatens c5-c3, and only e2-c4 stops it.
const THREATENED: &str = "kings-valley 1sks1/5/1s2S/2s1S/1SKS1 w -";
const SKIRMISH: &str = "valleys a3s/2s2/5/2S2/5/A3S w - - - 0";
const TRAP_IN_ONE: &str = "kings-cross 8/1p4p1/2p2p2/3n4/2rKr3/2p2p2/1n4p1/8 p2";

fn warning(start: &str, turn: &str) -> Option<Warning> {
    coach(&position(start), &position(start).parse_turn(turn).unwrap(), &Stop::default())
}

fn record_in(file: &str) -> Record {
    let Ok(Document::Game(game)) = formats::read(file.as_bytes()) else { panic!("{file} is no game") };
    game.record
}

/// What the coach says to White.
fn said(warning: &Warning) -> String {
    words::coach::warning(warning, &PlayerName::Side(Side::Black))
}

#[test]
fn a_win_thrown_away_is_marked_with_the_turn_that_won() {
    let turns = reviewed(&record_of("kings-valley 1s2s/2s2/1s2k/5/SSKSS w -", "a1-a5 e3-c3"));
    assert_eq!((turns[0].best.turn.to_string().as_str(), turns[0].best.value), ("c1-c3", Value::Win(1)));
    assert_eq!((turns[0].judgement, turns[0].played.value), (TurnJudgement::ThrewWinAway, Value::Loss(2)));
    assert_eq!((turns[1].judgement, turns[1].played.value), (TurnJudgement::Fine, Value::Win(1)));
    assert!(matches!(graph(GameId::KingsValley, &turns)[..], [0.9..1.0, -1.0..-0.9, -1.0]));
    assert_eq!(Totals::of(&turns).faults.map(|faults| faults.blunders).iter().collect::<Vec<_>>(), [&1, &0]);
}

#[test]
fn a_piece_given_away_is_a_blunder() {
    let turns = reviewed(&record_of(SKIRMISH, "c3-c4 c5-c4"));
    assert_eq!([turns[0].judgement, turns[1].judgement], [TurnJudgement::Blunder, TurnJudgement::Fine]);
    assert!(graph(GameId::Valleys, &turns)[1..].iter().all(|&height| height < -0.5));
}

#[test]
fn a_review_never_faults_its_own_advice() {
    for game in GameId::ALL {
        let record = random_game(Position::start(game), 3, 6);
        let turns = reviewed(&record);
        let ply = turns.iter().rposition(|turn| turn.best.turn != turn.played.turn).unwrap();
        let mut again = record.clone();
        let node = again.play(record.main_line().nth(ply).unwrap(), &turns[ply].best.turn).unwrap();
        again.promote(node);
        let followed = reviewed(&again).pop().unwrap();
        assert_eq!(
            (followed.judgement, followed.cost, followed.best.turn),
            (TurnJudgement::Fine, 0.0, followed.played.turn)
        );
    }
}

#[test]
fn a_stopped_review_reports_nothing_more() {
    for game in GameId::ALL {
        let (record, stop, mut count) = (random_game(Position::start(game), 1, 6), Stop::default(), 0);
        let engine = Engine::default();
        let turns = Reviewer::new(&engine, &record, BRISK, &stop).review(&record.path(record.end())[1..], &mut |_| {
            count += 1;
            stop.raise();
        });
        assert_eq!((count, turns), (1, None));
    }
}

#[test]
fn luck_and_skill_add_up_to_the_rounds_that_a_game_took() {
    let start = Position::start(GameId::KingsCross);
    let Position::KingsCross(cross) = start else { unreachable!() };
    for seed in 0..3 {
        let record = par_game(&start, Dice { seed }, &Stop::default());
        let turns = reviewed(&record);
        assert!(turns.iter().all(|turn| !turn.judgement.is_fault()));
        let heights = graph(GameId::KingsCross, &turns);
        assert!(heights[0] < -2.0 && heights[turns.len()] == 0.0);
        let totals = Totals::of(&turns);
        let explained = outlook(&cross, &Stop::default()).rounds - totals.luck
            + totals.faults.iter().map(|faults| faults.cost).sum::<f32>();
        assert!((explained - CrossScore::of(&record, record.end()).unwrap().rounds as f32).abs() < 0.2, "{explained}");
    }
}

#[test]
fn walking_past_the_trap_is_the_players_fault_and_the_escape_is_the_dices() {
    let turns = reviewed(&record_of(TRAP_IN_ONE, "b2-a4 S3"));
    assert_eq!((turns[0].judgement, turns[0].best.turn.to_string().as_str()), (TurnJudgement::Blunder, "b2-d3"));
    assert_eq!((turns[1].mover, turns[1].judgement), (Mover::Dice, TurnJudgement::Unlucky));
    let totals = Totals::of(&turns);
    assert!(totals.faults[Side::Black].cost > 1.0 && totals.faults[Side::White].cost == 0.0 && totals.luck < -0.5);
}

#[test]
fn a_win_is_scored_by_rounds_and_then_pawns() {
    let record = record_of(TRAP_IN_ONE, "b2-a4 N1 N1 a4-b2 b2-d3");
    assert_eq!(CrossScore::of(&record, record.end()), Some(CrossScore { rounds: 2, pawns: 7 }));
    assert_eq!(CrossScore::of(&record, NodeId::ROOT), None);
    let [slow, costly, clean] = [(5, 8), (4, 1), (4, 8)].map(|(rounds, pawns)| CrossScore { rounds, pawns });
    assert!(slow < costly && costly < clean);
    assert_eq!(words::review::score(costly), "4 rounds · 1 pawn left");
}

#[test]
fn par_is_played_with_the_given_dice() {
    let (start, dice, stop) = (Position::start(GameId::KingsCross), Dice { seed: 11 }, Stop::default());
    let record = par_game(&start, dice, &stop);
    let rolls =
        record.main_line().filter_map(|node| Some(record.turn(node)?.to_string())).filter(|turn| turn.len() == 2);
    assert!(rolls.enumerate().all(|(index, roll)| roll == dice.roll(index).to_string()));
    assert_eq!(par(&start, dice, &stop), Some(CrossScore::of(&record, record.end()).unwrap()));
    assert_eq!(par(&Position::start(GameId::Valleys), dice, &stop), None);
    stop.raise();
    assert_eq!(par(&start, dice, &stop), None);
}

#[test]
fn the_coach_warns_of_a_loss_that_can_be_avoided() {
    let careless = warning(THREATENED, "b1-a1").unwrap();
    assert_eq!(said(&careless), "Black's King can then slide into the valley, and you lose.");
    assert_eq!(careless.threat.unwrap().to_string(), "c5-c3");
    assert_eq!(warning(THREATENED, "e2-c4"), None);
    assert_eq!(warning("kings-valley 1sks1/s4/5/2s2/SSKSS w -", "a1-a3"), None);
}

#[test]
fn the_coach_warns_of_a_gift_but_not_of_an_exchange() {
    let gift = warning(SKIRMISH, "c3-c4").unwrap();
    assert_eq!(gift.endangered.to_string(), "c4");
    assert!(
        said(&gift).starts_with("One of Black's pieces can then step onto your swordsman on c4"),
        "{}",
        said(&gift)
    );
    assert_eq!(warning(SKIRMISH, "c3-c2"), None);
    assert_eq!(warning("valleys 4s/2s2/5/1SS2/5/A4 w - - - 0", "c3-c4"), None);

    let shot = warning("valleys 2a2/5/2S2/5/L4 w - - - 0", "a1-b1").unwrap();
    assert!(said(&shot).contains("archer can then shoot your"), "{}", said(&shot));
}

#[test]
fn the_coach_warns_of_a_pawn_left_to_the_king() {
    const EXPOSED: &str = "kings-cross r6n/8/8/3p4/3K4/8/8/n6r p2";
    let left = warning(EXPOSED, "h1-h2").unwrap();
    assert!(said(&left).contains("your last pawn") && left.endangered.to_string() == "d5", "{}", said(&left));
    assert_eq!(left.threat.unwrap().to_string(), "N1");
    assert_eq!(warning(&EXPOSED.replace("p2", "p1"), "h1-h2"), None);
    assert_eq!(warning(TRAP_IN_ONE, "b2-d3"), None);
}

#[test]
fn every_threat_that_the_coach_shows_can_be_played_and_does_its_harm() {
    for game in GameId::ALL {
        let mut threats = 0;
        for seed in 0..6 {
            let record = random_game(Position::start(game), seed, 120);
            for node in record.main_line().skip(1) {
                let (before, after) = (record.position(record.parent(node).unwrap()), record.position(node));
                let Some(Warning { threat: Some(threat), endangered, .. }) =
                    coach(before, &record.turn(node).unwrap(), &Stop::default())
                else {
                    continue;
                };
                let hurt = after.play(&threat).unwrap();
                let is_taken = |square| hurt.diagram().get(square) != after.diagram().get(square);
                assert!(hurt.outcome().is_some() || (!endangered.is_empty() && endangered.iter().all(is_taken)));
                threats += 1;
            }
        }
        assert!(threats > 0, "{game}");
    }
}

#[test]
fn the_coach_warns_of_a_turn_that_lets_the_enemy_meet_an_aim() {
    for (board, aims, careless, careful, answer, sentence) in [
        (
            "4a/2s2/2S2/5/A4",
            "hold:c4",
            "a1-a2",
            "c3-c4",
            None,
            "This move leaves Black on the flag, so you lose at once.",
        ),
        (
            "2s2/5/5/2S2/A4",
            "hold:c4",
            "c2-c1",
            "c2-c3",
            Some("c5-c4"),
            "Black can then reach the flag and hold it, and you lose.",
        ),
        (
            "4s/5/1S3/l4/4A",
            "escape:a1",
            "e1-e2",
            "b3-a2",
            Some("a2-a1"),
            "Black's leader can then reach a gate, and you lose.",
        ),
        (
            "4a/2s2/5/2L2/A4",
            "leader",
            "c2-c3",
            "c2-c1",
            Some("c4-c3"),
            "Black can then slay your leader, and you lose.",
        ),
        (
            "5/2s2/2S2/5/A4",
            "outlast:1",
            "a1-a2",
            "c3-c4",
            None,
            "You will then have no moves left before the deadline, and you lose.",
        ),
    ] {
        let start = format!("valleys {board} w - - - 0 black={aims}");
        let given = warning(&start, careless).unwrap();
        assert_eq!(said(&given), sentence);
        assert_eq!(given.threat.map(|turn| turn.to_string()).as_deref(), answer);
        assert!(warning(&start, careful).is_none_or(|it| !said(&it).contains("lose")), "{aims}");
    }
    assert_eq!(warning("valleys 2s2/5/5/5/A4 w - - - 0 black=outlast:1", "a1-a2"), None, "nothing would help");
}

#[test]
fn the_coach_shows_the_plainest_way_to_slay_a_piece() {
    for (start, careless, plainest) in [
        ("valleys 2s4/7/2S4/4s2/7/A6 w - - - 0", "c4-d5", "c6-d5"),
        ("valleys 2s4/7/2L4/4s2/7/A6 w - - - 0 black=leader", "c4-d5", "c6-d5"),
        ("valleys 2a3s/7/2S4/7/7/A6 w - - - 0", "a1-a2", "xc4"),
    ] {
        let threat = warning(start, careless).and_then(|warning| warning.threat);
        assert_eq!(threat.map(|turn| turn.to_string()).as_deref(), Some(plainest), "{start}");
    }
}

#[test]
fn the_coach_knows_the_land_and_can_be_stopped() {
    let on_a_hill = "valleys 4a/2s2/5/2S2/A4 w - - - 0 land=5/5/2h2/5/5";
    assert_eq!(warning(on_a_hill, "c2-c3"), None);
    assert!(warning(on_a_hill, "c2-b3").is_some());
    let stop = Stop::default();
    stop.raise();
    assert_eq!(coach(&position(on_a_hill), &"c2-b3".parse().unwrap(), &stop), None);
}

#[test]
fn a_review_knows_that_an_aim_was_thrown_away() {
    let record = record_of("valleys 4a/2s2/5/1L3/A4 w - - - 0 white=escape:b1 black=hold:c4", "a1-a2");
    let turns = reviewed(&record);
    assert_eq!((turns[0].judgement, turns[0].played.value), (TurnJudgement::ThrewWinAway, Value::Loss(1)));
    assert_eq!(turns[0].best.turn.to_string(), "b2-b1");
}
