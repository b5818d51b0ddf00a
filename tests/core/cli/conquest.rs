//! `kav conquest`.

use super::{assert_refused, output};
use crate::support::rows;

#[test]
fn a_map_is_listed_step_by_step() {
    let map = output(&["conquest", "123456", "--houses", "malaya"]);
    let battles: Vec<[&str; 6]> = rows(&map).collect();
    assert!((13..=19).contains(&battles.len()), "{map}");
    assert!(battles.iter().all(|[_, _, _, enemy, ..]| *enemy != "Malaya"), "{map}");
    assert_eq!([battles[0][0], battles[battles.len() - 1][0]], ["1", "7"]);
    assert_ne!(map, output(&["conquest", "123457", "--houses", "malaya"]));
}

#[test]
fn a_check_gives_the_same_figures_on_any_number_of_cores() {
    let check = |jobs| {
        let arguments = "conquest --check --houses tinden --ranks 1 --players random,marcher --runs 4 --jobs";
        output(&arguments.split(' ').chain([jobs]).collect::<Vec<_>>())
    };
    let table = check("1");
    let results: Vec<[&str; 5]> = rows::<7>(&table).map(|[a, b, c, d, e, ..]| [a, b, c, d, e]).collect();
    assert_eq!(results[1..], [["Tinden", "1", "random", "4", "0"], ["Tinden", "1", "marcher", "4", "0"]]);
    assert_eq!(table, check("2"));
}

#[test]
fn a_wrong_house_rank_or_map_is_refused_with_what_is_allowed() {
    assert_refused(&["conquest", "--houses", "Coffin"], "Toffin");
    assert_refused(&["conquest", "--check", "--ranks", "11"], "1 to 10");
    assert_refused(&["conquest", "today"], "today");
}
