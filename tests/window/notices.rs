//! How notices look, and how long they stay.

use egui::{Color32, Shape};
use egui_kittest::kittest::Queryable;
use kings_and_valleys::session::Notice;
use kings_and_valleys::words;

use crate::driver::Driver;

const ADVICE: &str = "This file has other text in it, which saving would remove. Choose a name for a new file. The old file stays as it is, with all the text that you put in it.";

/// Whether a notice is on show. What was last said to a screen reader may still quote one that has gone.
fn shows(app: &Driver, text: &str) -> bool {
    app.names().iter().any(|name| name == text)
}

/// The colour of the strip behind a notice.
fn background(app: &Driver, text: &str) -> Color32 {
    let middle = app.harness.get_by_label(text).rect().center();
    let mut colour = None;
    for clipped in &app.harness.output().shapes {
        if let Shape::Rect(shape) = &clipped.shape
            && shape.rect.contains(middle)
        {
            colour = Some(shape.fill);
        }
    }
    colour.expect("a strip")
}

#[test]
fn only_a_success_looks_like_one() {
    let mut app = Driver::new();
    // The names are so long that the menu bar has no room for the notice.
    app.resize([800.0, 600.0]);
    let saved = || Notice::Saved(format!("{0}/{0}.png", "a very long name ".repeat(3)).into());
    app.app().shell.jobs.tell(saved());
    app.app_mut().shell.requests.confirm(ADVICE);
    app.step();
    let success = background(&app, &words::notice(&saved()));
    let advice = background(&app, ADVICE);
    let greenness = |colour: Color32| i16::from(colour.g()) - i16::from(colour.r());
    assert!(greenness(success) > greenness(advice), "{success:?} and {advice:?}");
}

#[test]
fn a_long_notice_stays_long_enough_to_read_and_a_problem_until_it_is_dismissed() {
    let mut app = Driver::new();
    app.app().shell.jobs.report("The disk is full.");
    app.app_mut().shell.requests.confirm(ADVICE);
    app.app_mut().shell.requests.confirm("Copied");
    app.step();
    assert!(shows(&app, "Copied"));
    app.pass_time(4);
    assert!(shows(&app, ADVICE) && !shows(&app, "Copied"));
    app.pass_time(10);
    assert!(shows(&app, "The disk is full.") && !shows(&app, ADVICE));
    app.click("Dismiss");
    assert!(!shows(&app, "The disk is full."));
}

#[test]
fn a_click_counts_even_as_a_notice_appears() {
    let mut app = Driver::new();
    app.app_mut().shell.requests.confirm(ADVICE);
    app.click("Set up Valleys");
    assert!(shows(&app, "Start game"), "{:#?}", app.names());
}

#[test]
fn the_focus_stays_where_it_is_when_a_notice_comes_and_goes() {
    let mut app = Driver::new();
    app.control("Set up Valleys").focus();
    app.step();
    app.app_mut().shell.requests.confirm(ADVICE);
    app.step();
    assert!(shows(&app, ADVICE) && app.control("Set up Valleys").is_focused());
    app.wait_until("the notice to fade", |app| !shows(app, ADVICE));
    assert!(app.control("Set up Valleys").is_focused());
}

#[test]
fn news_that_the_menu_bar_has_room_for_moves_nothing() {
    let mut app = Driver::new();
    app.click("Play King's Valley");
    let before = app.centre("a1");
    let news = "The invitation is copied. Paste it into a message to your friend.";
    app.app_mut().shell.requests.confirm(news);
    app.step();
    assert!(shows(&app, news));
    assert_eq!(app.centre("a1"), before);
}
