use std::num::NonZeroUsize;

use assert_cmd::Command;
use kings_and_valleys::engine::Stop;
use kings_and_valleys::engine::balance::{
    BalanceGrade, BalanceHeadline, Border, Diagnosis, EndingKind, HeatMap, Measure, Report, ResultTally, SampleKind,
    Trial, TrialExtent,
};
use kings_and_valleys::play::Battlefield;
use kings_and_valleys::rules::valleys::AimKind;
use kings_and_valleys::rules::{BySide, Diagram, GameId, Side, Square, Verdict};
use kings_and_valleys::words;

const SYMMETRIC: &str = "1al1/1ss1/4/4/4/1SS1/1LA1";
use crate::support::position;

fn trial(board: &str, games: u32) -> Trial {
    let battlefield = Battlefield::new("", Diagram::parse(board, GameId::Valleys.pieces()).unwrap());
    Trial {
        games,
        nodes: 150,
        extent: TrialExtent::Whole,
        ..Trial::new(battlefield.starts(BySide::default()).unwrap())
    }
}

/// White always starts.
fn scenario(line: &str, games: u32) -> Trial {
    let starts = Battlefield::new("", position(line).diagram()).starts(BySide::default()).unwrap();
    Trial { starts, first: Some(Side::White), ..trial(SYMMETRIC, games) }
}

fn run(trial: Trial, threads: usize) -> Report {
    trial.run(NonZeroUsize::new(threads).unwrap(), &Stop::default(), &mut |_| {})
}

#[test]
fn a_lopsided_battlefield_is_flagged() {
    let report = run(trial("slss/ssss/4/4/4/4/1LS1", 24), 2);
    assert_eq!(words::balance::headline(report.headline()), "Not fair");
    assert!(words::balance::finding(report.findings()[0]).starts_with("Black has the advantage"));
}

#[test]
fn a_symmetric_battlefield_passes() {
    let report = run(trial(SYMMETRIC, 200), 2);
    assert_eq!(
        [report.findings()[0].grade(), report.findings()[1].grade()],
        [BalanceGrade::Good; 2],
        "{:?}",
        report.findings()
    );
    assert_eq!((report.white.games(), report.stronger.games()), (200, 40));
    assert_eq!(report.histogram().iter().map(|(_, games)| games).sum::<usize>(), 200);
    let deaths: u64 = report.trial.starts[Side::White]
        .diagram()
        .squares()
        .map(|square| HeatMap::both(&report.dying).count(square))
        .sum();
    assert_eq!(deaths, report.causes.values().sum::<u64>());
    assert!(deaths >= 4 * u64::from(report.white.wins + report.white.losses), "each win takes a whole army");
    for side in Side::ALL {
        let record = &report.samples[&SampleKind::Win(side)].record;
        assert_eq!(record.outcome(record.end()).unwrap().verdict(), Verdict::Win(side));
    }

    let verdict_on = |white: ResultTally| {
        let mut report = report.clone();
        report.white = white;
        report.findings()[0].grade()
    };
    assert_eq!(
        verdict_on(ResultTally { wins: 13, draws: 0, losses: 7 }),
        BalanceGrade::Unsure,
        "65% of 20 games may be luck"
    );
    assert_eq!(verdict_on(ResultTally { wins: 10, draws: 0, losses: 10 }), BalanceGrade::Unsure, "and so may 50%");
    assert_eq!(verdict_on(ResultTally { wins: 130, draws: 0, losses: 70 }), BalanceGrade::Bad);
}

#[test]
fn the_first_turn_alternates_and_one_game_played_over_and_over_gets_no_verdict() {
    let report = run(trial("Ss", 40), 1);
    assert_eq!(report.first_player, ResultTally { wins: 40, draws: 0, losses: 0 });
    assert_eq!([report.white, report.stronger].map(|tally| tally.score().value), [0.5; 2]);
    assert_eq!((report.different_games(), report.headline().grade()), (2, BalanceGrade::Unsure));
}

#[test]
fn the_seed_decides_the_report_and_the_threads_do_not() {
    let trial = trial(SYMMETRIC, 8);
    let report = run(trial, 1);
    assert!(report == run(trial, 5));
    assert_ne!(report.standing, run(Trial { seed: 2, ..trial }, 2).standing);
}

#[test]
fn results_come_as_they_are_played_and_stopping_keeps_them() {
    let (stop, mut seen) = (Stop::default(), Vec::new());
    let report = trial(SYMMETRIC, 100_000).run(NonZeroUsize::MIN, &stop, &mut |report| {
        seen.push(report.played());
        if seen.len() == 3 {
            stop.raise();
        }
    });
    assert_eq!(seen[..3], [1, 2, 3]);
    assert_eq!((report.played(), report.is_complete()), (seen.len() as u32, false));
}

/// Whether it succeeded, and what it printed there.
fn kav_balance(arguments: &[&str]) -> Result<String, String> {
    let home = tempfile::tempdir().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_kav"))
        .env("KAV_HOME", home.path())
        .arg("balance")
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn kav_prints_the_report_or_names_what_is_wrong() {
    const FIELD: &str = "tests/fixtures/battlefield-1.ron";
    let arguments =
        [FIELD, "--games", "2", "--nodes", "100", "--white", "tinden", "--black", "tests/examples/house.ron"];
    let report = kav_balance(&arguments).unwrap();
    assert!(report.starts_with("Ultern's Corner: Tinden against Warwick\n2 games"), "{report}");
    for part in ["Verdict: Too few", "First player", "Draws:", "Length in turns", "How pieces die", "How games end"] {
        assert!(report.contains(part), "{part}");
    }
    for (arguments, cause) in [
        (&[FIELD, "--white", "Stark"][..], "Stark is neither a file nor a House in the library: Tinden, Malaya"),
        (&["tests/examples/game.ron"], "is a saved game, not a battlefield"),
        (&[FIELD, "--games", "0"], "--games"),
    ] {
        assert!(kav_balance(arguments).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn a_side_that_always_starts_is_always_the_first_player() {
    let field =
        Battlefield::new("Race", position("valleys l3/4/4/4/3L w - - - 0 white=escape:d5 black=escape:a1").diagram());
    let trial = Trial {
        first: Some(Side::Black),
        games: 8,
        nodes: 500,
        ..Trial::new(field.starts(BySide::default()).unwrap())
    };
    let report = run(trial, 1);
    assert_eq!((report.first_player.wins, report.first_player.losses), (report.white.losses, report.white.wins));
    assert!(report.samples.values().all(|sample| *sample.record.start() == trial.starts[Side::Black]));
}

#[test]
fn a_trial_ends_once_it_is_settled_and_at_the_same_game_on_any_threads() {
    let trial = Trial { extent: TrialExtent::UntilSettled, ..trial("slss/ssss/4/4/4/4/1LS1", 1000) };
    let report = run(trial, 1);
    assert_eq!((report.white.games(), report.is_complete(), report.headline()), (40, true, BalanceHeadline::Lopsided));
    assert!(report == run(trial, 4));
    assert!(words::balance::basis(&report).contains("40 games against itself, which was enough"));

    let mut narrow = report.clone();
    narrow.white = ResultTally { wins: 11, draws: 0, losses: 29 };
    assert_eq!(
        (narrow.headline(), narrow.is_complete()),
        (BalanceHeadline::Lopsided, false),
        "an early look must be surer"
    );
    assert_eq!(run(Trial { extent: TrialExtent::Whole, games: 44, ..trial }, 2).white.games(), 44);
}

#[test]
fn each_size_on_offer_can_pass_with_a_fixed_starter_and_unequal_armies() {
    let mut report = run(scenario("valleys 1sl1/1s2/4/4/4/1SS1/1LS1 w - - - 0", 24), 2);
    for games in Trial::SIZES {
        report.white = ResultTally { wins: games / 2, draws: 0, losses: games / 2 };
        assert_eq!(report.headline(), BalanceHeadline::FairAndLively, "{games}");
    }
    report.white = ResultTally { wins: 150, draws: 0, losses: 50 };
    let bars = report.bars();
    assert!(bars.iter().all(|bar| bar.measure != Measure::FirstPlayer));
    let grade = |measure| bars.iter().find(|bar| bar.measure == measure).unwrap().grade;
    assert_eq!([grade(Measure::White), grade(Measure::Draws)], [BalanceGrade::Bad, BalanceGrade::Good]);
}

#[test]
fn the_report_says_how_games_end_and_what_to_try() {
    // Five turns are too few for White to reach the river, let alone what lies behind it.
    let line = "valleys 1sls1/5/5/5/5/5/5/1SLS1 w - - - 0 land=5/5/rr1rr/5/5/5/5/5 white=hold:c7 black=outlast:5";
    let report = run(scenario(line, 24), 2);
    assert_eq!(report.ending_shares(), [(EndingKind::Aim(Side::Black, AimKind::Outlast), 1.0)]);
    assert_eq!((report.median_first_death(), report.lead_changes()), (None, 0.0));
    let stays_back =
        Diagnosis::StaysBack { side: Side::White, border: Border::River, share: 0.0, can_set_deadline: false };
    assert_eq!(report.diagnoses()[0], stays_back);
    let advice: Vec<String> = report.diagnoses().into_iter().map(words::balance::diagnosis).collect();
    assert_eq!(advice.len(), 3, "{advice:?}");
    assert!(advice[0].starts_with("White never crosses the river"));
    assert!(advice[1].starts_with("White runs out of moves in 100% of the games. Give White more moves"));
    assert!(advice[2].starts_with("In 24 games, White never won by holding a flag"));
    for side in Side::ALL {
        let is_at_home = |(square, _): (Square, f32)| (square.rank() < 4) == (side == Side::White);
        assert!(report.standing[side].shares().all(is_at_home));
    }
}

#[test]
fn a_stored_report_comes_back_whole_and_a_damaged_one_is_refused() {
    let line = "valleys 1sl1/1as1/4/4/1SA1/1LS1 w - - - 0 land=4/4/f3/3h/4/4 white=leader black=hold:b1";
    let report = run(Trial { first: None, ..scenario(line, 12) }, 2);
    let text = ron::to_string(&report).unwrap();
    assert!(ron::from_str::<Report>(&text).unwrap() == report);
    for (sound, damaged) in
        [("\"shortest\"", "\"briefest\""), ("valleys ", "volleys "), ("games:12", "games:4000000000")]
    {
        let error = ron::from_str::<Report>(&text.replace(sound, damaged)).unwrap_err();
        assert!(error.to_string().contains("a stored balance report cannot hold"), "{error}");
    }
}
