//! Houses and customs on the command line.

use super::{VALLEYS, assert_refused, output};

#[test]
fn the_six_houses_are_listed() {
    let expected = "Tinden\tunmatched\todds\nMalaya\tmiracle\tlongbows\nToffin\tcaptain\tlockstep\n\
        Reaper\treaping\traising\nMerrow\t-\tstragglers\nDawnay\t-\tmarch\n";
    assert_eq!(output(&["houses"]), expected);
}

#[test]
fn a_battlefield_has_customs_only_when_they_are_asked_for() {
    let start =
        |options: &[&str]| output(&[&["position", "assets/battlefields/bainbridge-valley.ron"], options].concat());
    assert!(start(&[]).ends_with(" w - - - 0\n"));
    assert_eq!(start(&["--white", "Tinden", "--black", "Malaya"]), format!("{VALLEYS}\n"));
    assert_eq!(start(&["--customs"]), format!("{VALLEYS} customs=odds,longbows\n"));
    assert!(start(&["--customs", "--white", "Dawnay", "--black", "Reaper"]).ends_with("customs=march,raising\n"));
    assert!(output(&["position", "tests/fixtures/battlefield-3.ron"]).ends_with("customs=march,longbows\n"));
    assert_refused(&["position", VALLEYS, "--customs"], "neither a file nor a battlefield");
}

#[test]
fn a_report_says_that_it_was_played_with_customs() {
    let report = output(&["balance", "tests/fixtures/battlefield-3.ron", "--games", "2", "--nodes", "10"]);
    assert!(report.starts_with("Two Customs: Irvine against Ulfrin, with customs\n"), "{report}");
}
