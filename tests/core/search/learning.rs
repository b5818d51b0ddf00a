//! The Valleys network, and its training.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use kings_and_valleys::engine::search::{Judge, PIECE};
use kings_and_valleys::engine::valleys::{Network, Scale, ValleysJudge};
use kings_and_valleys::engine::{Rng, Stop};
use kings_and_valleys::formats::shipped;
use kings_and_valleys::narrowest;
use kings_and_valleys::rules::valleys::{self, AimKind, Custom, Land};
use kings_and_valleys::rules::{Game, Side};
use kings_and_valleys::tools::training::{Generation, TrainingGame, mean_network, scenario, untrained, with_customs};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::arena::kav_match;
use super::valleys_positions;
use crate::support::position;

/// The estimate, and each quiet move's prior.
fn opinion<J: Judge>(judge: &J, position: &J::Game, memory: &mut J::Memory) -> (i32, Vec<i32>) {
    let mut priors = Vec::new();
    judge.other_moves(position, memory, |candidate| priors.push(candidate.prior));
    (judge.estimate(position, memory), priors)
}

fn fresh_opinion<J: Judge>(judge: &J, position: &J::Game) -> (i32, Vec<i32>) {
    opinion(judge, position, &mut J::Memory::default())
}

fn scenarios(scale: Scale, count: usize) -> Vec<valleys::Position> {
    let rng = &mut Rng::seed_from_u64(1);
    (0..count).map(|_| scenario(scale, rng)).collect()
}

#[test]
fn the_portable_path_and_every_width_of_bitboard_give_the_same_opinions() {
    for wide in valleys_positions().chain(scenarios(Scale::Ordinary, 200)).chain(scenarios(Scale::Vast, 10)) {
        let network = Network::shipped();
        let expected = fresh_opinion(&ValleysJudge::analyst(network, &wide).portable(), &wide);
        let fastest = narrowest!(&wide, narrow => fresh_opinion(&ValleysJudge::analyst(network, &narrow), &narrow));
        assert_eq!(fastest, expected, "{}", wide.setup());
    }
}

#[test]
fn a_battle_is_worth_the_same_turned_round_or_with_the_colours_exchanged() {
    let estimates = [
        "l1a/1s1/3/3/SS1/A1L w miracle - - 0 land=3/3/f2/1h1/3/3 white=hold:b6 black=outlast:20",
        "l1a/1ss/3/3/1S1/A1L b - miracle - 0 land=3/3/1h1/2f/3/3 white=outlast:20 black=hold:b1",
        "AS3l/1S2s1/L4a w miracle - - 0 land=3f2/2h3/6 white=hold:f2 black=outlast:20",
    ]
    .map(|text| {
        let position = *position(&format!("valleys {text}")).as_valleys().unwrap();
        ValleysJudge::analyst(Network::shipped(), &position).estimate(&position, &mut Default::default())
    });
    assert_eq!(estimates, [estimates[0]; 3]);
}

#[test]
fn the_shipped_network_is_small_and_a_damaged_one_is_refused() {
    let bytes = Network::shipped().to_bytes();
    assert!(bytes.len() <= 1_000_000 && Network::from_bytes(&bytes).as_ref() == Ok(Network::shipped()));
    assert!(Network::from_bytes(&bytes[..bytes.len() - 1]).is_err() && Network::from_bytes(&bytes[1..]).is_err());
}

/// The line of inputs that the shipped network is written with, and the weights that follow it.
fn inputs_and_weights() -> (String, Vec<u8>) {
    let bytes = Network::shipped().to_bytes();
    let parts: Vec<&[u8]> = bytes.splitn(3, |&byte| byte == b'\n').collect();
    (String::from_utf8(parts[1].to_vec()).unwrap(), parts[2].to_vec())
}

#[test]
fn weights_for_other_inputs_are_refused_with_the_first_difference() {
    let (inputs, weights) = inputs_and_weights();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("stale.bin");
    for (stale, difference) in [
        (inputs.replace("THREATS:", "DANGERS:"), "it has DANGERS:32 where this version has THREATS:32"),
        (inputs.replace("LEAD:9", "LEAD:7"), "it has LEAD:7 where this version has LEAD:9"),
        (inputs.replace("HOLD:12", "ESCAPE:12"), "it has ESCAPE:12 where this version has HOLD:12"),
        (inputs.replace(" SLACK:12", ""), "it has nothing where this version has SLACK:12"),
        (format!("{inputs} WEATHER:3"), "it has WEATHER:3 where this version has nothing"),
    ] {
        fs::write(&file, [format!("Valleys network 2\n{stale}\n").as_bytes(), &weights].concat()).unwrap();
        let message = kav_match(&["valleys", "1", "--network", file.to_str().unwrap()]).unwrap_err();
        assert!(message.contains("stale.bin: this network was trained for other inputs"), "{message}");
        assert!(message.contains(difference), "{message}");
    }
}

#[test]
fn sums_that_are_kept_from_position_to_position_equal_those_made_afresh() {
    let rng = &mut Rng::seed_from_u64(2);
    let mut deaths = 0;
    for start in scenarios(Scale::Ordinary, 30).into_iter().chain(scenarios(Scale::Vast, 2)) {
        let start = with_customs(start, rng);
        let judge = ValleysJudge::analyst(Network::shipped(), &start);
        let mut memory = Default::default();
        // A search goes back and forth, so each position follows one of the last few.
        let mut line = vec![start];
        for _ in 0..80 {
            let earlier = line[line.len().saturating_sub(rng.random_range(1..=2))];
            let mut moves = Vec::new();
            earlier.for_each_move(|chosen| moves.push(chosen));
            let next = earlier.play(*moves.choose(rng).unwrap());
            if next.outcome().is_none() {
                assert_eq!(opinion(&judge, &next, &mut memory), fresh_opinion(&judge, &next), "{}", next.setup());
                deaths += usize::from(next.quiet_turns() == 0);
                line.push(next);
            }
        }
    }
    assert!(deaths > 30, "{deaths}");
}

fn estimate_of(text: &str) -> i32 {
    let position = *position(&format!("valleys {text}")).as_valleys().unwrap();
    fresh_opinion(&ValleysJudge::analyst(Network::shipped(), &position), &position).0
}

#[test]
fn every_custom_is_worth_something_before_it_has_acted() {
    let start = "aalaa/sssss/5/5/5/5/5/5/SSSSS/AALAA w - - - 0";
    for custom in Custom::ALL {
        let ours = estimate_of(&format!("{start} customs={},-", custom.id()));
        let theirs = estimate_of(&format!("{start} customs=-,{}", custom.id()));
        assert!(ours > theirs, "{custom:?}: {ours} and {theirs}");
    }
}

#[test]
fn no_shipped_start_is_valued_as_a_rout() {
    for field in shipped::battlefields() {
        let start = *field.own_start().unwrap().as_valleys().unwrap();
        let (estimate, _) = fresh_opinion(&ValleysJudge::analyst(Network::shipped(), &start), &start);
        assert!(estimate.abs() < 4 * PIECE, "{}: {estimate}", field.name);
    }
}

#[test]
fn the_scenarios_use_every_land_and_aim_and_are_often_unequal() {
    let diagrams: Vec<_> = scenarios(Scale::Ordinary, 200).iter().map(|start| start.setup().diagram).collect();
    for land in [Land::Forest, Land::Hill, Land::River] {
        assert!(diagrams.iter().any(|diagram| !diagram.find_land(land).is_empty()), "{land}");
    }
    for &aim in AimKind::ALL {
        assert!(diagrams.iter().any(|it| Side::ALL.iter().any(|&side| it.aims(side).get(aim).is_some())), "{aim}");
    }
    assert!(diagrams.iter().filter(|it| it.army(Side::White).len() != it.army(Side::Black).len()).count() > 40);
}

#[test]
fn fitting_lowers_the_error_and_play_can_be_stopped() {
    let (network, stop) = (Arc::new(untrained(1)), Stop::default());
    let generation = Generation { number: 1, seed: 1, games: 1, scale: Scale::Ordinary, nodes: 100, passes: 40 };
    let games = generation.play(&network, &stop, &|| {}).unwrap();
    assert_eq!(games[0].to_string().parse::<TrainingGame>().as_ref(), Ok(&games[0]));
    let [before, after] = generation.fit(&network, &[games]).accuracy;
    assert!(after.error < before.error && after.in_first_five > before.in_first_five, "{before:?} {after:?}");
    stop.raise();
    assert!(generation.play(&network, &stop, &|| {}).is_none());
}

#[test]
fn a_run_of_kav_fit_that_is_resumed_ends_as_an_unbroken_one_does() {
    let fit = |folder: &Path, generations, jobs| {
        let mut kav = assert_cmd::cargo::cargo_bin_cmd!("kav");
        kav.args(["fit", "--games", "3", "--nodes", "100", "--generations", generations, "--jobs", jobs, "--folder"]);
        kav.arg(folder).output().unwrap()
    };
    let [unbroken, resumed] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let printed = [fit(unbroken.path(), "2", "1"), fit(resumed.path(), "1", "2"), fit(resumed.path(), "2", "2")];
    let [whole, first, second] = printed.map(|output| String::from_utf8(output.stdout).unwrap());
    assert!(whole.contains("mean squared error") && whole == first + &second, "{whole}");
    let [one, other] = [&unbroken, &resumed].map(|folder| fs::read(folder.path().join("network-2.bin")).unwrap());
    assert!(one == other && one != Network::shipped().to_bytes());

    let kept = |name| Arc::new(Network::from_bytes(&fs::read(resumed.path().join(name)).unwrap()).unwrap());
    let both = ["network-1.bin", "network-2.bin"].map(kept);
    assert!(mean_network(&both) == *kept("mean.bin") && !both.contains(&kept("mean.bin")));
    assert!(mean_network(&[kept("mean.bin"), kept("mean.bin")]) == *kept("mean.bin"));

    fs::write(resumed.path().join("games-2.tsv"), "valleys S1s w - - - 0\ta1-a9 500\n").unwrap();
    let complaint = String::from_utf8(fit(resumed.path(), "2", "1").stderr).unwrap();
    assert!(complaint.contains("games-2.tsv, line 1: this is not a game"), "{complaint}");
}
