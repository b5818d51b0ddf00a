//! Two real processes play each other, on this computer alone.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::{VALLEY, VALLEYS, assert_refused, kav};
use crate::support::position;

fn play(start: &str, flags: &[&str]) {
    let seat = [&["--level", "1", "--local"], flags].concat();
    let mut host =
        kav(&[&["host", start], &seat[..]].concat()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(host.stdout.take().unwrap()).lines().map(Result::unwrap);
    let guest = kav(&[&["join", &lines.next().unwrap()], &seat[..]].concat()).output().unwrap();
    if !guest.status.success() {
        host.kill().unwrap();
    }
    assert!(host.wait().unwrap().success(), "{}", String::from_utf8_lossy(&guest.stderr));
    let end = lines.last().unwrap();
    assert_eq!(String::from_utf8(guest.stdout).unwrap().lines().last(), Some(end.as_str()));
    assert_ne!(position(&end), position(start));
}

#[test]
fn two_engines_play_each_game_directly() {
    for start in [VALLEY, super::CROSS, VALLEYS] {
        play(start, &[]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn two_engines_play_through_a_relay_with_direct_paths_off() {
    use iroh_relay::server::{RelayConfig, Server, ServerConfig};

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let mut config = ServerConfig::default();
        config.relay = Some(RelayConfig::new((std::net::Ipv4Addr::LOCALHOST, 0)));
        let relay = Server::spawn(config).await.unwrap();
        let url = format!("http://{}", relay.http_addr().unwrap());
        tokio::task::spawn_blocking(move || play(VALLEY, &["--relay", &url, "--relay-only"])).await.unwrap();
    });
}

#[test]
fn what_cannot_be_played_is_refused() {
    assert_refused(&["join", "hello"], "not an invitation");
    assert_refused(&["join", "kavjoin1abcdefgh0"], "missing or was changed");
    assert_refused(&["host", super::WON], "nothing to play");
    assert_refused(&["host", VALLEY, "--relay", "none", "--relay-only"], "a relay is needed");
    assert_refused(&["host", VALLEY, "--relay", "no such thing"], "is not the address of a relay");
}
