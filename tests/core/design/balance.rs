use std::num::NonZeroUsize;

use assert_cmd::Command;
use kings_and_valleys::engine::Stop;
use kings_and_valleys::engine::balance::{Extent, Grade, Heat, Report, SampleKind, Tally, Trial};
use kings_and_valleys::files::Battlefield;
use kings_and_valleys::rules::{BySide, Diagram, GameId, Side, Verdict};
use kings_and_valleys::words;

const SYMMETRIC: &str = "1sl1/1ss1/4/4/4/1SS1/1LS1";
use crate::support::position;

fn trial(board: &str, games: u32) -> Trial {
    let battlefield = Battlefield::new("", Diagram::parse(board, GameId::Valleys.pieces()).unwrap());
    Trial { games, nodes: 150, extent: Extent::Whole, ..Trial::new(battlefield.starts(BySide::default()).unwrap()) }
}

fn run(trial: Trial, threads: usize) -> Report {
    trial.run(NonZeroUsize::new(threads).unwrap(), &Stop::default(), &mut |_| {})
}

#[test]
fn a_lopsided_battlefield_is_flagged() {
    let report = run(trial("slss/ssss/4/4/4/4/1LS1", 24), 2);
    assert_eq!(words::balance::headline(report.headline()), "Lopsided");
    assert!(words::balance::finding(report.findings()[0]).starts_with("Black has the advantage"));
}

#[test]
fn a_symmetric_battlefield_passes() {
    let report = run(trial(SYMMETRIC, 200), 2);
    assert_eq!(
        [report.findings()[0].grade(), report.findings()[1].grade()],
        [Grade::Good; 2],
        "{:?}",
        report.findings()
    );
    assert_eq!((report.white.games(), report.stronger.games()), (200, 40));
    assert_eq!(report.histogram().iter().map(|(_, games)| games).sum::<usize>(), 200);
    let deaths: u64 = report.trial.starts[Side::White]
        .diagram()
        .squares()
        .map(|square| Heat::both(&report.dying).count(square))
        .sum();
    assert_eq!(deaths, report.causes.values().sum());
    assert!(deaths >= 4 * u64::from(report.white.wins + report.white.losses), "each win takes a whole army");
    for side in Side::ALL {
        let record = &report.samples[&SampleKind::Win(side)].record;
        assert_eq!(record.outcome(record.end()).unwrap().verdict(), Verdict::Win(side));
    }

    let verdict_on = |white: Tally| {
        let mut report = report.clone();
        report.white = white;
        report.findings()[0].grade()
    };
    assert_eq!(verdict_on(Tally { wins: 13, draws: 0, losses: 7 }), Grade::Unsure, "65% of 20 games may be luck");
    assert_eq!(verdict_on(Tally { wins: 10, draws: 0, losses: 10 }), Grade::Unsure, "and so may 50%");
    assert_eq!(verdict_on(Tally { wins: 130, draws: 0, losses: 70 }), Grade::Bad);
}

#[test]
fn the_first_turn_alternates_and_one_game_played_over_and_over_gets_no_verdict() {
    let report = run(trial("Ss", 40), 1);
    assert_eq!(report.first_player, Tally { wins: 40, draws: 0, losses: 0 });
    assert_eq!([report.white, report.stronger].map(|tally| tally.score().value), [0.5; 2]);
    assert_eq!((report.different_games(), report.headline().grade()), (2, Grade::Unsure));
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
    for part in ["Verdict: Too few", "First player", "Draws:", "Length in turns", "How pieces die"] {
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
