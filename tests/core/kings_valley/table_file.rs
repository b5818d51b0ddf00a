use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::cargo::cargo_bin_cmd;
use kings_and_valleys::engine::solver::{Exact, NEEDS, Needs, SolvedTable};
use kings_and_valleys::engine::{Rng, Stop};
use kings_and_valleys::store::Home;
use kings_and_valleys::store::table::{self, TableError};
use kings_and_valleys::tools::audit;
use rand::SeedableRng;
use tempfile::TempDir;

use super::plan;

fn built() -> (TempDir, PathBuf, SolvedTable) {
    let folder = TempDir::new().unwrap();
    let path = Home::at(folder.path().join("new")).table_path();
    let table = table::build_by(plan(1), &path, &Stop::default(), &|_| {}).unwrap();
    (folder, path, table)
}

fn neighbours(path: &Path) -> usize {
    fs::read_dir(path.parent().unwrap()).unwrap().count() - 1
}

#[test]
fn a_table_is_built_opened_and_removed() {
    let (_folder, path, table) = built();
    assert_eq!(table::open(&path).unwrap().unwrap().census(), table.census());
    assert_eq!(neighbours(&path), 0);
    drop(table);
    table::remove(&path).unwrap();
    assert!(table::open(&path).unwrap().is_none());
    table::remove(&path).unwrap();
}

#[test]
fn a_changed_or_shortened_table_is_refused() {
    let (_folder, path, _) = built();
    let sound = fs::read(&path).unwrap();
    let mut spoilt = vec![[&sound[..], &[0]].concat()];
    for place in (0..12).chain((12..sound.len()).step_by(211)).chain([sound.len() - 1]) {
        let mut changed = sound.clone();
        changed[place] ^= 2;
        spoilt.extend([changed, sound[..place].to_vec()]);
    }
    for bytes in spoilt {
        fs::write(&path, bytes).unwrap();
        let error = table::open(&path).err().expect("damage is noticed");
        assert!(matches!(error, TableError::Damaged { .. }), "{error}");
    }
}

#[test]
fn damage_after_opening_gives_no_value_rather_than_a_wrong_one() {
    let (_folder, path, table) = built();
    let mut rng = Rng::seed_from_u64(1);
    let mut positions = std::iter::repeat_with(|| audit::random_position(1, &mut rng));
    let drawn = positions.find(|position| table.value(position) == Some(Exact::Draw)).unwrap();
    fs::write(&path, vec![0; table.size() as usize]).unwrap();
    assert_eq!(table.value(&drawn), None);
    assert!(audit::sample(&table, 20, 1).is_err());
}

#[test]
fn cancelling_leaves_the_old_table() {
    let (_folder, path, _) = built();
    let (before, stop) = (fs::read(&path).unwrap(), Stop::default());
    let result = table::build_by(plan(2), &path, &stop, &|_| stop.raise());
    assert!(matches!(result, Err(TableError::Cancelled)));
    assert!(fs::read(&path).unwrap() == before);
    assert_eq!(neighbours(&path), 0);
}

#[test]
fn a_lack_of_room_is_told_before_any_work() {
    let (folder, path, _) = built();
    let small = Needs { memory: 1, disk: 1, ..NEEDS };
    let unmade = folder.path().join("not/yet/made");
    table::check_needs(&unmade, small).unwrap();
    let refusal = |needs| table::check_needs(&unmade, needs).unwrap_err().to_string();
    assert!(refusal(Needs { memory: 1 << 60, ..small }).contains("GB of memory, but only"));
    assert!(refusal(Needs { disk: 1 << 60, ..small }).contains("is free there"));
    for blocked in [&path.join("under-a-file"), folder.path()] {
        let result = table::build_by(plan(1), blocked, &Stop::default(), &|_| panic!("the work began"));
        assert!(result.err().unwrap().to_string().contains("could not save"));
    }
}

#[test]
fn kav_solve_prints_the_census_and_checks_it() {
    let (folder, path, table) = built();
    let kav = |arguments: &[&str]| {
        let mut command = cargo_bin_cmd!("kav");
        let output =
            command.env("KAV_HOME", path.parent().unwrap()).current_dir(&folder).args(arguments).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        if output.status.success() { Ok(out) } else { Err(errors) }
    };
    let census = table.census().to_string();
    assert_eq!(kav(&["solve", "--soldiers", "1"]).unwrap(), census);
    let check = |census: &str, values: &str| {
        fs::write(folder.path().join("kings-valley-census.tsv"), census).unwrap();
        fs::write(folder.path().join("kings-valley-values.tsv"), values).unwrap();
        kav(&["solve", "--soldiers", "1", "--check", "."]).unwrap_err()
    };
    assert!(check(&census.replacen("\n2\t", "\n2\t1", 1), "").contains("kings-valley-census.tsv at line 3"));
    assert!(check(&census, "kings-valley sskss/5/5/5/SSKSS w first\twin 9").contains("gives nothing, not win 9"));
    assert!(check(&census, "no tab").contains("line 1: a tab should follow"));
    assert!(check(&census, "chess\twin 1").contains("kings-valley-values.tsv, line 1"));
    assert!(kav(&["solve", "--soldiers", "1", "--check", "nowhere"]).unwrap_err().contains("cannot read"));
    assert!(kav(&["make-puzzles"]).unwrap_err().contains("run `kav solve` first"));
}

#[test]
fn free_memory_is_the_least_that_any_reading_allows() {
    let roomy = table::Memory { total: 16, used: 4, available: 12, left_in_group: None };
    assert_eq!(roomy.free(), 12);
    assert_eq!(table::Memory { left_in_group: Some(1), ..roomy }.free(), 1);
    assert_eq!(table::Memory { used: 14, ..roomy }.free(), 2, "active pages are not free");
}
