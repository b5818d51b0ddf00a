use kings_and_valleys::formats::shipped;
use kings_and_valleys::rules::valleys::{AimKind, Land};
use kings_and_valleys::rules::{Cell, Side};

#[test]
fn the_scenarios_use_every_land_and_aim_and_half_have_unequal_armies() {
    let scenarios: Vec<_> =
        shipped::battlefields().into_iter().map(|it| it.diagram).filter(|it| it.has_aims()).collect();
    assert!(scenarios.len() >= 8);
    for &land in Land::ALL {
        assert!(scenarios.iter().any(|diagram| !diagram.find_land(land).is_empty()), "{land}");
    }
    for &aim in AimKind::ALL {
        assert!(scenarios.iter().any(|it| Side::ALL.iter().any(|&side| it.aims(side).get(aim).is_some())), "{aim}");
    }
    let unequal = scenarios.iter().filter(|it| it.army(Side::White).len() != it.army(Side::Black).len());
    assert!(2 * unequal.count() >= scenarios.len());
}

#[test]
fn a_shipped_battlefield_knows_its_length_until_its_play_is_changed() {
    assert!(shipped::battlefields().iter().all(|field| shipped::usual_turns(field).is_some()));
    let mut field = shipped::battlefield_for_newcomers();
    field.name = "Mine".to_owned();
    assert!(shipped::usual_turns(&field).unwrap() <= 60);
    let (square, _) = field.diagram.pieces().next().unwrap();
    field.diagram.set(square, Cell::Empty);
    assert_eq!(shipped::usual_turns(&field), None);
}
