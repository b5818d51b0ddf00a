//! What the window says of an invitation and its relay.

use std::net::{Ipv4Addr, TcpListener};

use egui::{Event, Key};
use kings_and_valleys::link::{HostAddress, Invitation, invitation_in, written_invitation};
use kings_and_valleys::ui::Command;

use crate::driver::Driver;

fn invite(app: &mut Driver) {
    app.open_friend();
    app.click("Invite");
    app.expect("Copy the invitation");
}

#[test]
fn an_invitation_is_copied_only_when_the_player_asks() {
    let mut app = Driver::new();
    invite(&mut app);
    app.settle();
    assert!(!app.sees("is copied"));
    let copied = app.copied_by(|app| app.harness.key_down(Key::Enter));
    assert!(invitation_in(&copied).unwrap().is_ok());
    assert!(app.sees("The invitation is copied."));
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn host_and_guest_are_told_of_a_relay_that_does_not_answer() {
    let silent_relay = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let url = format!("http://{}/", silent_relay.local_addr().unwrap());
    let mut ann = Driver::new();
    ann.run(Command::Settings);
    ann.click("Relay: My own");
    ann.fill("The relay's address", &url);
    ann.key(Key::Escape);
    invite(&mut ann);
    ann.expect(&format!("The relay at {url} does not answer."));
    assert!(ann.sees("change it in Settings") && !ann.sees("is copied"));

    // Bob is on another network, so the host's own addresses are of no use to him.
    let copied = ann.copied_by(|ann| ann.control("Copy the invitation").click());
    let invitation = invitation_in(&copied).unwrap().unwrap();
    let from_afar = Invitation { host: HostAddress { sockets: Vec::new(), ..invitation.host }, ..invitation };
    let mut bob = Driver::new();
    bob.send(Event::Paste(written_invitation(&from_afar)));
    bob.click("Join");
    bob.expect(&format!("The relay at {url} does not answer."));
}
