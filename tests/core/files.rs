use kings_and_valleys::files::{self, Battlefield, House};

#[test]
fn examples_open() {
    for name in ["game", "house", "battlefield"] {
        let document = files::open(format!("tests/examples/{name}.ron").as_ref()).unwrap();
        assert_eq!(files::read(document.to_text().as_bytes()).unwrap(), document);
    }
    assert_eq!(House::shipped().len(), 4);
    assert_eq!(Battlefield::shipped()[0].name, "Bainbridge Valley");
}
