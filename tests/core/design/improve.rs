use std::collections::HashSet;
use std::num::NonZeroUsize;

use assert_cmd::Command;
use kings_and_valleys::engine::Stop;
use kings_and_valleys::engine::balance::{BalanceHeadline, Trial};
use kings_and_valleys::engine::improve::{
    BattleKind, Conclusion, Effort, FieldSize, ImproveEvent, Improvement, Locks, Scenario, SuggestedChange,
    SuggestedDesign, invent, sketch,
};
use kings_and_valleys::formats::Document;
use kings_and_valleys::play::Battlefield;
use kings_and_valleys::rules::valleys::Land;
use kings_and_valleys::rules::{BySide, Side, SquareSet};
use kings_and_valleys::session::design::problems;
use kings_and_valleys::store;
use kings_and_valleys::words;

use crate::support::position;

/// White has too little time.
const HURRIED: &str = "valleys 1sls1/5/5/5/5/1SSS1/1SLS1 w - - - 0 white=leader black=outlast:6";
const NODES: u64 = 60;

fn design(line: &str) -> Battlefield {
    Battlefield { first: Some(Side::White), ..Battlefield::new("Test", position(line).diagram()) }
}

fn effort(wanted: usize, threads: usize) -> Effort {
    Effort { wanted, nodes: NODES, turns: usize::MAX, threads: NonZeroUsize::new(threads).unwrap(), ..Effort::new(1) }
}

fn gather(search: impl FnOnce(&mut dyn FnMut(ImproveEvent)) -> Conclusion) -> (Conclusion, Vec<SuggestedDesign>) {
    let mut found = Vec::new();
    let conclusion = search(&mut |news| {
        if let ImproveEvent::Found(suggestion) = news {
            found.push(*suggestion);
        }
    });
    (conclusion, found)
}

fn search(design: &Scenario, locks: Locks, effort: Effort) -> (Conclusion, Vec<SuggestedDesign>) {
    gather(|listener| Improvement::new(design.clone(), locks, effort, Vec::new()).run(&Stop::default(), listener))
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn suggestions_differ_mark_their_changes_and_are_fair_on_other_games() {
    let design = design(HURRIED).scenario();
    let (conclusion, found) = search(&design, Locks::default(), effort(2, 2));
    assert_eq!(conclusion, Conclusion::Found(2));
    assert_ne!(words::improve::suggestion(&found[0]), words::improve::suggestion(&found[1]));
    for suggestion @ SuggestedDesign { diagram, report, .. } in &found {
        assert_eq!((report.headline(), report.white.games()), (BalanceHeadline::FairAndLively, 160));
        assert_eq!(report.trial.starts[Side::White].diagram(), *diagram);
        let is_changed =
            |&at: &_| (diagram.get(at), diagram.land(at)) != (design.diagram.get(at), design.diagram.land(at));
        assert!(diagram.squares().filter(is_changed).all(|square| suggestion.squares().contains(square)));
        let fresh = Trial { seed: 99, ..report.trial }.run(NonZeroUsize::MIN, &Stop::default(), &mut |_| {});
        assert!((0.35..=0.65).contains(&fresh.white.score().value), "{:?}", fresh.white);
    }
    let (_, alone) = search(&design, Locks::default(), effort(1, 1));
    assert!(alone[0] == found[0], "the threads make no difference");
}

#[test]
fn what_is_locked_stays_and_with_all_locked_nothing_is_found() {
    let design = design(HURRIED).scenario();
    let (armies, squares) = (BySide::new(true, true), design.diagram.squares().collect());
    let (_, found) = search(&design, Locks { squares, armies, aims: false }, effort(1, 2));
    assert!(
        found[0].changes.iter().all(|change| matches!(change, SuggestedChange::Aim { .. })),
        "{:?}",
        found[0].changes
    );
    assert_eq!(found[0].squares(), SquareSet::EMPTY);

    let (conclusion, _) = search(&design, Locks { squares, armies, aims: true }, effort(1, 2));
    assert_eq!(conclusion, Conclusion::Nothing { nearest: None });

    let fair = Scenario { diagram: found[0].diagram.clone(), ..design };
    assert!(matches!(search(&fair, Locks::default(), effort(1, 2)).0, Conclusion::AlreadyFair(_)));
}

#[test]
fn a_search_ends_when_it_is_stopped_or_out_of_work_or_cannot_start() {
    let (design, stop, mut games) = (design(HURRIED).scenario(), Stop::default(), 0);
    let conclusion =
        Improvement::new(design.clone(), Locks::default(), effort(4, 2), Vec::new()).run(&stop, &mut |_| {
            games += 1;
            if games == 10 {
                stop.raise();
            }
        });
    assert!(matches!(conclusion, Conclusion::Nothing { .. }));
    assert_eq!(games, 10);
    let hurried = Effort { turns: 0, ..effort(1, 1) };
    assert_eq!(search(&design, Locks::default(), hurried).0, Conclusion::Nothing { nearest: None });
    let lonely = self::design("valleys 3/1S1 w - - - 0").scenario();
    assert_eq!(search(&lonely, Locks::default(), effort(1, 1)).0, Conclusion::Unplayable);
}

#[test]
fn sketches_are_sound_and_varied_and_their_rivers_run_from_edge_to_edge() {
    for (size, kind) in FieldSize::ALL.into_iter().flat_map(|size| BattleKind::ALL.map(|kind| (size, kind))) {
        let sketches: Vec<Scenario> = (0..8).map(|seed| sketch(size, kind, seed)).collect();
        assert_eq!(sketches[3], sketch(size, kind, 3));
        assert_eq!(sketches.iter().collect::<HashSet<_>>().len(), 8);
        for Scenario { diagram, first, .. } in sketches {
            let files: HashSet<u8> = diagram.find_land(Land::River).iter().map(|square| square.file()).collect();
            let spans = files.contains(&0) && files.contains(&(diagram.width() - 1));
            assert_eq!(spans, kind == BattleKind::Crossing);
            assert_eq!(problems(&Battlefield { first, ..Battlefield::new("", diagram) }), [], "{size:?} {kind:?}");
        }
    }
}

#[test]
fn an_invented_battlefield_has_passed_the_test() {
    let (conclusion, found) =
        gather(|listener| invent(FieldSize::Small, BattleKind::Siege, &effort(1, 2), &Stop::default(), listener));
    assert_eq!(conclusion, Conclusion::Found(1));
    assert_eq!(found[0].report.headline(), BalanceHeadline::FairAndLively);
    assert_eq!(found[0].report.trial.starts[Side::White].diagram(), found[0].diagram);
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn kav_writes_the_better_battlefield_or_names_what_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let [input, output] = ["in.ron", "out.ron"].map(|name| folder.path().join(name));
    store::save(&input, &Document::Battlefield(design(HURRIED))).unwrap();
    let kav = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kav"));
        command.env("KAV_HOME", folder.path()).current_dir(folder.path());
        // With time to spare, the answer does not depend on the machine's speed.
        command.args(["improve", "in.ron", "--seconds", "3600", "--nodes", &NODES.to_string()]);
        let result = command.args(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if result.status.success() { Ok(text(result.stdout)) } else { Err(text(result.stderr)) }
    };
    for (arguments, cause) in [
        (&["--output", "out.ron", "--lock", "moat"][..], "write a square such as c4"),
        (&["--output", "out.ron", "--lock", "white,k9"], "k9, which is not on the battlefield"),
        (&["--output", "nowhere/out.ron"], "a folder that exists"),
        (&["--output", "out.ron", "--lock", "white,black,aims"], "No small change"),
    ] {
        assert!(kav(arguments).unwrap_err().contains(cause), "{cause}");
        assert!(!output.exists());
    }
    let said = kav(&["--output", "out.ron", "--lock", "white,black"]).unwrap();
    let Ok(Document::Battlefield(better)) = store::open(&output) else { panic!("{said}") };
    let turns = better.diagram.aims(Side::Black).turns_left().unwrap();
    assert!(said.contains(&format!("Black must hold out for {turns} turns, not 6.\n")), "{said}");
    assert!(better.diagram.pieces().eq(design(HURRIED).diagram.pieces()));
    assert_eq!(better.name, "Test");
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn a_search_goes_on_from_where_it_stopped_and_offers_nothing_twice() {
    let mut improvement = Improvement::new(design(HURRIED).scenario(), Locks::default(), effort(1, 2), Vec::new());
    let mut run = || gather(|listener| improvement.run(&Stop::default(), listener));
    let ((_, first), (conclusion, second)) = (run(), run());
    assert_eq!((conclusion, first.len(), second.len()), (Conclusion::Found(2), 1, 1));
    assert_ne!((&first[0].diagram, first[0].first), (&second[0].diagram, second[0].first));
}
