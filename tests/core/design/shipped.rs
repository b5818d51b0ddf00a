use kings_and_valleys::files::Battlefield;
use kings_and_valleys::rules::valleys::{AimKind, Land};
use kings_and_valleys::rules::{Cell, Side};

#[test]
fn the_scenarios_use_every_land_and_aim_and_half_have_unequal_armies() {
    let scenarios: Vec<_> =
        Battlefield::shipped().into_iter().map(|it| it.diagram).filter(|it| it.has_aims()).collect();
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
    assert!(Battlefield::shipped().iter().all(|field| field.usual_turns().is_some()));
    let mut field = Battlefield::for_newcomers();
    field.name = "Mine".to_owned();
    assert!(field.usual_turns().unwrap() <= 60);
    let (square, _) = field.diagram.pieces().next().unwrap();
    field.diagram.set(square, Cell::Empty);
    assert_eq!(field.usual_turns(), None);
}
