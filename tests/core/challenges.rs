//! The King's Cross challenges, their stars, and the partner of the ordinary game.

use std::process::Command;

use kings_and_valleys::engine::kings_cross::challenge::{
    Assessment, ChallengeStanding, Skill, Stars, assess, best_turn, chance, standing,
};
use kings_and_valleys::engine::kings_cross::{choose, trap_chance};
use kings_and_valleys::engine::{Engine, Level, Limits, Stop};
use kings_and_valleys::formats::shipped;
use kings_and_valleys::play::{Challenge, Seat};
use kings_and_valleys::record::Record;
use kings_and_valleys::rules::{BySide, GameId, Mover, Position, Side, Turn};
use kings_and_valleys::session::new_game::{Lineup, SideChoice};
use kings_and_valleys::store::Settings;
use kings_and_valleys::tools::baselines::Bot;
use kings_and_valleys::tools::calibration::{ChallengeRunner, Challenger};
use kings_and_valleys::tools::matches::EngineMatch;
use kings_and_valleys::words;
use tempfile::TempDir;

use crate::support::{position, record_of};

/// Bot two can close the trap with b2-d3.
const ONE_MOVE_SHORT: &str = "kings-cross p7/1p4p1/2p2p2/3n4/2rKr3/2p2p2/1n4p1/8 p2";

fn challenge(id: &str) -> &'static Challenge {
    shipped::challenge(id).expect(id)
}

fn attempts(challenge: &Challenge, entrant: Challenger, count: u64) -> Vec<Record> {
    let mut trial = ChallengeRunner::new(challenge.start, challenge.rounds, entrant);
    (0..count).map(|seed| trial.attempt(seed).unwrap()).collect()
}

fn assessed(record: &Record, rounds: u32) -> Assessment {
    assess(record, record.end(), rounds, &Stop::default()).expect("the attempt is over")
}

#[test]
fn the_challenges_grow_harder_from_one_that_is_nearly_sure() {
    let all = shipped::challenges();
    assert!(all.len() >= 20 && all[0].chance >= Some(0.97));
    assert!(all.is_sorted_by(|a, b| a.chance >= b.chance));
    for challenge in all {
        let Challenge { start, rounds, .. } = &**challenge;
        let (id, stated) = (challenge.id.key(), challenge.chance.unwrap());
        assert!(!challenge.name().is_empty() && challenge.about().ends_with('.'), "{id}");
        assert_eq!(chance(start, 1, &Stop::default()), 0.0, "{id} can be passed with no plan");
        let foreseen = chance(start, *rounds, &Stop::default());
        assert!((foreseen - stated).abs() < 0.08, "{id} states {stated}, but looks like {foreseen}");
    }
}

#[test]
fn random_play_passes_none() {
    for challenge in shipped::challenges() {
        for attempt in attempts(challenge, Challenger::Other(Bot::Random), 20) {
            let result = standing(&attempt, attempt.end(), challenge.rounds);
            assert!(
                matches!(result, ChallengeStanding::OutOfRounds | ChallengeStanding::PawnsEaten),
                "{}",
                challenge.id.key()
            );
        }
    }
}

/// With one turn of the King's, the chance is known exactly.
#[test]
fn taking_out_the_luck_leaves_the_true_chance() {
    let Challenge { start, rounds, .. } = *challenge("one-throw");
    let mut trial = ChallengeRunner::new(start, rounds, Challenger::Best);
    let attempts: Vec<Record> = (0..12).map(|seed| trial.attempt(seed).unwrap()).collect();
    assert!(attempts.iter().any(|it| trial.is_passed(it)) && !attempts.iter().all(|it| trial.is_passed(it)));
    let exact = chance(&start, rounds, &Stop::default());
    for attempt in &attempts {
        assert!((trial.without_luck(attempt) - exact).abs() < 1e-4);
    }
}

#[test]
fn the_limit_counts_whole_rounds() {
    let after = |start, turns, rounds| {
        let record = record_of(start, turns);
        standing(&record, record.end(), rounds)
    };
    assert_eq!(after(ONE_MOVE_SHORT, "", 1), ChallengeStanding::Going { round: 1 });
    assert_eq!(after(ONE_MOVE_SHORT, "b2-d3", 1), ChallengeStanding::Passed);
    assert_eq!(after(ONE_MOVE_SHORT, "b2-a4", 1), ChallengeStanding::OutOfRounds);
    for turns in ["b2-a4", "b2-a4 N1", "b2-a4 N1 a4-b2"] {
        assert_eq!(after(ONE_MOVE_SHORT, turns, 2), ChallengeStanding::Going { round: 2 }, "{turns}");
    }
    assert_eq!(after(ONE_MOVE_SHORT, "b2-a4 N1 a4-b2 b2-d3", 2), ChallengeStanding::Passed);
    assert_eq!(after(ONE_MOVE_SHORT, "b2-a4 N1 a4-b2 b2-d3", 1), ChallengeStanding::OutOfRounds);
    assert_eq!(after("kings-cross r6n/8/8/3p4/3K4/8/8/n6r k1", "N1", 1), ChallengeStanding::PawnsEaten);
}

#[test]
fn the_hint_stakes_everything_on_the_last_roll() {
    let stop = &Stop::default();
    let net = |start: &Position, player: &dyn Fn(&Position) -> Turn| {
        let half = start.play(&player(start)).unwrap();
        trap_chance(half.play(&player(&half)).unwrap().as_kings_cross().unwrap())
    };
    let hint = |it: &Position| best_turn(it, 2, stop).unwrap();
    let top = |it: &Position| choose(it.as_kings_cross().unwrap(), Level::TOP, &Limits::NONE, 0, stop).unwrap().turn;
    let starts = shipped::challenges().into_iter().map(|it| &it.start).filter(|start| start.mover() != Mover::Dice);
    let gains: Vec<f32> = starts.map(|start| net(start, &hint) - net(start, &top)).collect();
    assert!(gains.iter().all(|&gain| gain > -0.01) && gains.iter().any(|&gain| gain > 0.03), "{gains:?}");
    assert_eq!(best_turn(&position(ONE_MOVE_SHORT), 1, stop), "b2-d3".parse().ok());
    assert_eq!(best_turn(&Position::start(GameId::KingsCross), 5, stop), None);
}

#[test]
fn the_same_turns_are_as_sound_whatever_the_dice_do() {
    let challenge = challenge("one-throw");
    let all: Vec<_> =
        attempts(challenge, Challenger::Best, 12).iter().map(|it| assessed(it, challenge.rounds)).collect();
    assert!(all.iter().all(|it| (it.skill, it.accuracy, it.worst) == (Skill::Sound, 100, None)), "{all:?}");
    let [passed, failed] = [ChallengeStanding::Passed, ChallengeStanding::OutOfRounds]
        .map(|end| all.iter().find(|it| it.standing == end).unwrap());
    assert_eq!((passed.stars, failed.stars), (Stars::THREE, Stars::NONE));
    assert!(passed.luck > 0.0 && failed.luck < 0.0);
    assert!(words::challenge::assessment(passed).contains("You played very well."));
    assert!(words::challenge::assessment(failed).contains("the dice were unlucky"));
}

#[test]
fn a_pass_that_the_dice_rescued_earns_one_star() {
    let lucky = assessed(&record_of(ONE_MOVE_SHORT, "b2-a4 N1 a4-b2 b2-d3"), 2);
    assert_eq!((lucky.standing, lucky.stars), (ChallengeStanding::Passed, Stars::ONE));
    let sentence = words::challenge::assessment(&lucky);
    assert!(sentence.contains("made some mistakes") && sentence.contains("a better move in round 1"), "{sentence}");
    assert_eq!(words::challenge::named_slip(&lucky).unwrap().best.to_string(), "b2-d3");
}

#[test]
fn walking_past_the_trap_is_not_blamed_on_the_dice() {
    let missed = assessed(&record_of(ONE_MOVE_SHORT, "b2-a4"), 1);
    assert_eq!((missed.stars, missed.accuracy, missed.luck), (Stars::NONE, 0, 0.0));
    assert!(words::challenge::assessment(&missed).contains("The dice were not unlucky"));
}

#[test]
fn an_attempt_is_not_assessed_while_it_goes_on_or_once_stopped() {
    let (record, stop) = (record_of(ONE_MOVE_SHORT, "b2-a4"), Stop::default());
    assert_eq!(assess(&record, record.end(), 2, &stop), None);
    assert!(assess(&record, record.end(), 1, &stop).is_some());
    stop.raise();
    assert_eq!(assess(&record, record.end(), 1, &stop), None);
}

#[test]
fn kav_measures_a_draft_and_refuses_a_bad_one() {
    let folder = TempDir::new().unwrap();
    let run = |entries: &[String]| {
        let path = folder.path().join("draft.ron");
        std::fs::write(&path, format!("[{}]", entries.join(",\n"))).unwrap();
        let mut kav = Command::new(env!("CARGO_BIN_EXE_kav"));
        let output = kav.args(["challenges", "--games", "3", "--file"]).arg(path).output().unwrap();
        (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let good =
        format!(r#"Challenge(id: "gift", name: "", about: "", start: "{ONE_MOVE_SHORT}", rounds: 1, chance: 0.5)"#);
    let (is_done, table) = run(std::slice::from_ref(&good));
    assert!(is_done && table.contains("gift\t3\t100.0%"), "{table}");
    assert!(run(&[good.clone(), good.clone()]).1.contains("gift 2\t3\t100.0%"), "a repeated id is numbered");
    for (entries, cause) in [
        (vec![good.replace("rounds: 1", "rounds: 0")], "1 to 50 rounds"),
        (vec![good.replace("0.5", "50.0")], "0 to 1"),
        (vec![good.replace(ONE_MOVE_SHORT, "kings-valley sskss/5/5/5/SSKSS w first")], "King's Cross"),
    ] {
        let (is_done, message) = run(&entries);
        assert!(!is_done && message.contains(cause), "{message}");
    }
}

#[test]
fn the_default_partner_wins_with_a_player_who_tries_and_not_alone() {
    let lineup = Lineup::remembered(GameId::KingsCross, &Settings::default());
    let SideChoice::Side(you) = lineup.side else { panic!("the user has no seat") };
    let seats = lineup.seats(you);
    let wins = |person: Bot| {
        let [first, second] = Side::ALL.map(|side| match seats[side] {
            Seat::Person | Seat::Remote => person.into(),
            Seat::Computer(level) => Bot::Level(level).into(),
        });
        let games = EngineMatch { start: Position::start(GameId::KingsCross), opening: 0, seed: 1, first, second };
        (0..3).map(|game| games.play(game, &mut Engine::default(), &Stop::default()).unwrap().points).sum::<f64>()
    };
    assert_eq!(seats, BySide::new(Seat::Computer(Level::TOP), Seat::Person));
    assert_eq!((wins(Bot::Random), wins(Bot::Level(Level::ALL[0]))), (0.0, 3.0));
}

#[test]
fn a_chosen_partner_is_kept() {
    let mut settings = Settings::default();
    for side in [SideChoice::Side(Side::White), SideChoice::Random, SideChoice::Watch] {
        let chosen = Lineup { side, ..Lineup::remembered(GameId::KingsCross, &settings) };
        chosen.remember(GameId::KingsCross, &mut settings);
        assert_eq!(Lineup::remembered(GameId::KingsCross, &settings), chosen);
    }
}
