//! Matches, and baselines.

use std::collections::HashSet;

use kings_and_valleys::engine::arena::Estimate;
use kings_and_valleys::engine::{Engine, Level, Limits, Stop};
use kings_and_valleys::rules::{Event, GameId, Kind, Position, Side, Turn, Verdict};
use kings_and_valleys::tools::baselines::{Bot, Contestant};
use kings_and_valleys::tools::matches::{EngineMatch, GameStatistics, is_settled};

use super::MELEE;
use crate::support::{position, random_game};

fn top(nodes: u64) -> Contestant {
    Contestant { bot: Bot::Level(Level::TOP), limits: Limits::nodes(nodes), orders: None }
}

fn contest(start: Position, first: impl Into<Contestant>, second: impl Into<Contestant>) -> EngineMatch {
    EngineMatch { start, opening: 2, seed: 1, first: first.into(), second: second.into() }
}

fn scores(contest: EngineMatch, games: u32) -> Vec<GameStatistics> {
    (0..games).map(|number| contest.play(number, &mut Engine::default(), &Stop::default()).unwrap()).collect()
}

/// What `kav match` prints, or else its complaint.
pub(super) fn kav_match(arguments: &[&str]) -> Result<String, String> {
    let output = assert_cmd::cargo::cargo_bin_cmd!("kav").arg("match").args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn turn_of(player: Bot, position: Position, seed: u64) -> Turn {
    Contestant::from(player).choose(&mut Engine::default(), &position.into(), seed, &Stop::default()).unwrap().0
}

#[test]
fn the_top_level_beats_random_play_fifty_times_in_fifty() {
    for game in [GameId::KingsValley, GameId::Valleys] {
        let scores = scores(contest(Position::start(game), top(1_000), Bot::Random), 50);
        assert!(scores.iter().all(|score| score.points == 1.0), "{game}");
    }
}

#[test]
fn three_pieces_catch_one() {
    let boards = [
        "5/2s2/5/5/5/5/5/5/5/1SSS1",
        "5/2l2/5/5/5/5/5/5/5/1AAA1",
        "5/2a2/5/5/5/5/5/5/5/1SLS1",
        "9/4s4/9/3###3/3###3/3###3/9/9/3SAS3",
        // The fugitive is three squares off as the crow flies, and a long walk round the wall.
        "s8/9/########1/SSS6/9",
    ];
    for board in boards {
        let start = position(&format!("valleys {board} w - miracle - 0"));
        let (pairing, _) = contest(start, top(5_000), top(2_000)).pairing(0);
        let played = pairing.play(&mut Engine::default(), &Stop::default()).unwrap();
        assert_eq!(played.verdict, Verdict::Win(Side::White), "{board}");
    }
}

#[test]
fn a_match_is_the_same_on_any_number_of_threads() {
    let [one, three] = ["1", "3"].map(|jobs| kav_match(&["valleys", "1", "taker", "--games", "6", "--jobs", jobs]));
    assert_eq!(one.unwrap(), three.unwrap());
    let scores = scores(contest(Position::start(GameId::Valleys), Bot::Level(Level::LOWEST), Bot::Taker), 4);
    assert!(scores.iter().any(|score| score.turns != scores[0].turns));
}

#[test]
fn each_opening_is_played_from_both_seats() {
    let contest = contest(Position::start(GameId::Valleys), Bot::Taker, Bot::Random);
    let [a, b, c] = [0, 1, 2].map(|number| {
        let (pairing, seat) = contest.pairing(number);
        assert_eq!(pairing.seats[seat].bot, Bot::Taker);
        let record = pairing.play(&mut Engine::default(), &Stop::default()).unwrap().record;
        (seat, *record.position(record.main_line().nth(2).unwrap()))
    });
    assert_eq!((a.0, b.0, a.1), (Side::White, Side::Black, b.1));
    assert_ne!(a.1, c.1);
}

#[test]
fn intervals_match_their_formulas() {
    let rounded =
        |estimate: Option<Estimate>| estimate.map(|it| [it.low, it.value, it.high].map(|x| (x * 1e3).round()));
    assert_eq!(rounded(Estimate::of_share(50.0, 100)), Some([404.0, 500.0, 596.0]));
    assert_eq!(rounded(Estimate::of_share(50.0, 50)), Some([929.0, 1000.0, 1000.0]));
    assert_eq!(rounded(Estimate::of_mean(&[1.0, 3.0])), Some([40.0, 2000.0, 3960.0]));
    assert_eq!((Estimate::of_share(0.0, 0), Estimate::of_mean(&[1.0])), (None, None));
}

fn slays(position: &Position, turn: &Turn) -> bool {
    position.events(turn).unwrap().iter().any(|event| matches!(event, Event::Slain { .. } | Event::Miracle { .. }))
}

#[test]
fn the_taker_slays_when_it_can() {
    let melee = position(MELEE);
    let turns: HashSet<Turn> = (0..20).map(|seed| turn_of(Bot::Taker, melee, seed)).collect();
    assert!(turns.len() > 1 && turns.iter().all(|turn| slays(&melee, turn)));
}

/// The plain baseline's score for a side, straight from its definition.
fn plain_score(position: &Position, side: Side) -> f64 {
    let diagram = position.diagram();
    let army = |side| diagram.pieces().filter(move |(_, piece)| piece.side == side);
    let material =
        |side| army(side).map(|(_, piece)| if piece.kind == Kind::Leader { 480.0 } else { 400.0 }).sum::<f64>();
    let middle = f64::from(diagram.height() - 1) / 2.0;
    let costs = army(side).map(|(square, _)| {
        let nearest = army(!side).map(|(enemy, _)| square.distance(enemy)).min().unwrap();
        let chase = if material(side) > material(!side) { 2.0 * f64::from(nearest) } else { 0.0 };
        (f64::from(square.rank()) - middle).abs() + chase
    });
    material(side) - costs.sum::<f64>()
}

/// Minimax with no pruning, then two turns of slayings.
fn plain_value(position: &Position, depth: i32) -> f64 {
    if position.outcome().is_some() {
        return -1e6 - f64::from(depth);
    }
    let side = position.mover().side().unwrap();
    let standing = if depth > 0 { f64::MIN } else { plain_score(position, side) - plain_score(position, !side) };
    let turns = if depth > -2 { position.turns() } else { Vec::new() };
    (turns.iter().filter(|turn| depth > 0 || slays(position, turn)))
        .map(|turn| -plain_value(&position.play(turn).unwrap(), depth - 1))
        .fold(standing, f64::max)
}

#[test]
fn the_plain_baseline_plays_what_its_definition_says_and_breaks_ties_at_random() {
    let mut ties = 0;
    for (seed, board) in (0..).zip(["al1/s1s/3/3/S1S/1LA", "a2/1s1/3/SS1/2A/1#1", "1l/s1/2/SS"]) {
        let record = random_game(position(&format!("valleys {board} w reaping miracle - 0")), seed, 5);
        for node in record.main_line().filter(|&node| record.outcome(node).is_none()) {
            let (here, depth) = (*record.position(node), 1 + seed as i32);
            let value = |turn: &Turn| -plain_value(&here.play(turn).unwrap(), depth - 1);
            let best = here.turns().iter().map(value).fold(f64::MIN, f64::max);
            let chosen: HashSet<Turn> = (0..6).map(|seed| turn_of(Bot::Plain(depth as u32), here, seed)).collect();
            assert!(chosen.iter().all(|turn| value(turn) == best), "{here}");
            ties += usize::from(chosen.len() > 1);
        }
    }
    assert!(ties > 0);
}

#[test]
fn kav_match_reports_a_score_and_refuses_what_cannot_be_played() {
    let report = kav_match(&["valleys", "8", "random", "--games", "2", "--nodes", "1000"]).unwrap();
    assert!(report.contains("2 won, 0 drawn, 0 lost\nscore\t100.0%\t(95%: 34.2 to 100.0)"), "{report}");
    let refusals: [(&[&str], &str); 7] = [
        (&["kings-valley", "8", "plain3"], "plain3 plays only Valleys"),
        (&["valleys", "9"], "is not a player"),
        (&["valleys", "1", "--games", "0"], "--games"),
        (&["valleys S1 b - - - 0", "1"], "over before it starts"),
        (&["valleys", "1", "random", "--second-engine", "kav ugi"], "plays at a level from 1 to 8, not as random"),
        (&["valleys", "1", "--second-engine", "./no-such-engine"], "cannot start \"./no-such-engine\""),
        (&["valleys", "1", "--network", "Cargo.toml"], "Cargo.toml: this is not a network"),
    ];
    for (arguments, cause) in refusals {
        let message = kav_match(arguments).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_match_can_be_played_on_made_up_battles_with_customs() {
    let play = |start| kav_match(&[start, "4", "random", "--games", "4", "--seed", "5"]).unwrap();
    let with_customs = play("custom-scenarios");
    assert!(with_customs.contains(", 0 lost"), "{with_customs}");
    assert_ne!(with_customs, play("scenarios"));
}

#[test]
fn an_outside_engine_takes_either_seat() {
    let kav = |command| format!("'{}' {command}", env!("CARGO_BIN_EXE_kav"));
    let (ugi, limits) = (kav("ugi"), ["--games", "2", "--nodes", "500"]);
    for (players, results) in
        [(["8", "random", "--first-engine"], "2 won"), (["random", "8", "--second-engine"], "2 lost")]
    {
        let report = kav_match(&[&["valleys"], &players[..], &[&ugi], &limits].concat()).unwrap();
        assert!(report.contains(results), "{report}");
    }
    let message = kav_match(&["valleys", "1", "--second-engine", &kav("--version")]).unwrap_err();
    assert!(message.contains("ended before it said ugiok"), "{message}");
}

#[cfg(unix)]
#[test]
fn an_outside_engine_that_plays_an_illegal_turn_ends_the_match() {
    let cheat = "sh -c 'while read word rest; do case $word in \
        ugi) echo ugiok;; isready) echo readyok;; go) echo bestmove a1-a9;; esac; done'";
    let message = kav_match(&["valleys", "1", "--second-engine", cheat, "--games", "1"]).unwrap_err();
    assert!(message.contains("played \"a1-a9\" in valleys"), "{message}");
}

#[test]
fn a_match_stops_once_it_is_settled_and_no_sooner() {
    let game =
        |points| GameStatistics { points, seat: Side::White, turns: 1, rounds: 0, first_death: 1, longest_lull: 0 };
    let settled = |won, lost| is_settled(&[vec![game(1.0); won], vec![game(0.0); lost]].concat());
    assert_eq!([settled(6, 0), settled(8, 0), settled(60, 40), settled(30, 70)], [false, true, false, true]);
    assert!(!is_settled(&[game(0.5); 1_000]));
    let report =
        kav_match(&["valleys", "8", "random", "--nodes", "200", "--games", "1000", "--until-settled"]).unwrap();
    assert!(report.contains("games\t20\n") && report.ends_with("settled\tyes\n"), "{report}");
}

#[test]
fn a_match_on_scenarios_can_set_estimates_beside_results() {
    let report = kav_match(&["scenarios", "8", "--nodes", "200", "--games", "4", "--calibration", "200"]).unwrap();
    assert!(report.contains("\nexpected\t") && report.contains("%\tscored\t"), "{report}");
}
