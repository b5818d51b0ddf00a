use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use kings_and_valleys::engine::{Commander, Engine, Limits, Stop, turn_seed};
use kings_and_valleys::formats::shipped;
use kings_and_valleys::play::SavedGame;

use super::{CROSS, VALLEY, VALLEYS, WIN_IN_ONE, WON, kav};
use crate::support::position;

/// A match runner's end of the line.
struct Runner {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Runner {
    fn new() -> Runner {
        let mut child = kav(&["ugi"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Runner { child, lines }
    }

    fn say(&mut self, lines: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{lines}").unwrap();
    }

    /// The first line of the answer that is not `info`.
    fn ask(&mut self, lines: &str) -> String {
        self.say(lines);
        self.lines.by_ref().map(Result::unwrap).find(|line| !line.starts_with("info ")).unwrap()
    }

    fn best(&mut self, lines: &str) -> String {
        self.ask(lines).strip_prefix("bestmove ").unwrap().to_owned()
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn piped(input: impl Into<Vec<u8>>) -> assert_cmd::assert::Assert {
    assert_cmd::Command::from_std(kav(&["ugi"])).write_stdin(input).assert()
}

/// All that a piped script is answered.
fn script(input: impl Into<Vec<u8>>) -> Vec<String> {
    let finish = piped(input).success().stderr("");
    finish.get_output().stdout.lines().map(Result::unwrap).collect()
}

#[test]
fn it_introduces_itself_and_its_options() {
    let lines = script("\u{feff}ugi\r\n\r\n  isready \r\nquit\r\nisready\r\n");
    assert!(lines[0].starts_with("id name Kings & Valleys"));
    let options = lines.iter().filter_map(|line| line.strip_prefix("option name ")?.split(' ').next());
    assert!(options.eq(["Level", "Threads", "Seed", "Start", "Strict", "Battle"]));
    assert_eq!(lines[lines.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn a_runner_can_play_each_game_to_its_end() {
    for (start, level) in [
        (VALLEY, 2),
        ("kings-valley sssksss/1#3#1/7/7/1#5/5#1/SSSKSSS b - moon=2,3 stepped=b2-b3", 2),
        (CROSS, 7),
        ("valleys sas/3/3/3/SAS w - - - 0", 2),
        ("valleys sls/3/3/3/SAS b - - - 0 land=3/f2/1r1/2h/3 white=hold:b5 black=outlast:12", 2),
        ("valleys sss/3/3/3/SSS w - - - 0 customs=march,raising", 2),
    ] {
        let mut runner = Runner::new();
        runner.say(&format!("setoption name Start value {start}\nsetoption name Level value {level}\nuginewgame"));
        let (mut now, mut turns) = (position(start), String::new());
        while runner.ask(&format!("position startpos moves{turns}\nquery gameover")) == "response false" {
            assert_eq!(runner.ask("query result"), "response none");
            let is_p1 = [" w ", " p1", " p2"].iter().any(|field| now.to_string().contains(field));
            assert_eq!(runner.ask("query p1turn"), format!("response {is_p1}"));
            let turn = runner.best("go p1time 60000 p2time 60000 p1inc 100 p2inc 100");
            now = now.play(&turn.parse().unwrap()).unwrap();
            turns += &format!(" {turn}");
        }
        assert_ne!(runner.ask("query result"), "response none");
        assert_eq!(runner.best("go nodes 10"), "none");
    }
}

#[test]
fn it_knows_each_result() {
    let mut runner = Runner::new();
    let shuffle = "a4-a2 e2-e4 a2-a4 e4-e2 ".repeat(2);
    for (fen, result) in [
        (WON.to_owned(), "p1win"),
        ("valleys s2/3 w - - - 0".to_owned(), "p2win"),
        (format!("kings-valley ssk1s/S4/5/4s/S1KSS w - moves {shuffle}"), "draw"),
        ("kings-cross p7/8/8/3n4/2rKr3/3n4/8/8 k1".to_owned(), "p1win"),
        ("kings-cross r6n/8/8/8/3K4/8/8/n6r p1".to_owned(), "p2win"),
    ] {
        assert_eq!(runner.ask(&format!("position fen {fen}\nquery result")), format!("response {result}"), "{fen}");
    }
}

#[test]
fn it_answers_while_it_thinks_and_stops_when_told() {
    let mut runner = Runner::new();
    for (start, go) in [(VALLEYS, "depth 99999999999999999999"), (VALLEYS, "infinite"), (WIN_IN_ONE, "infinite")] {
        assert_eq!(runner.ask(&format!("position fen {start}\ngo {go}\nisready")), "readyok");
        assert_eq!(runner.ask("query p1turn"), "response true");
        position(start).parse_turn(&runner.best("stop")).unwrap();
        assert_eq!(runner.ask("stop\nisready"), "readyok");
    }
}

#[test]
fn every_go_of_a_piped_script_gets_one_turn() {
    let searches = ["movetime 0", "nodes 0", "depth 0", "p1time -5 p2time 1", "depth 2", "infinite"];
    let lines = script(searches.map(|terms| format!("position fen {WIN_IN_ONE}\ngo {terms}\n")).concat());
    let answers: Vec<&str> = lines.iter().filter_map(|line| line.strip_prefix("bestmove ")).collect();
    assert_eq!(answers.len(), searches.len());
    assert!(answers.iter().all(|turn| position(WIN_IN_ONE).parse_turn(turn).is_ok()), "{answers:?}");
    assert!(lines.iter().any(|line| line.ends_with("score mate 1 pv c1-c3")), "{lines:?}");
}

#[test]
fn a_bad_line_is_named_and_changes_nothing() {
    let bad: [&[u8]; 10] = [
        b"hello",
        b"\xff\xfe\x00",
        b"position",
        b"position fen chess 8/8",
        b"position startpos moves e1-b4 e1-b4",
        b"setoption name Level value 9",
        b"setoption name Threads value 0",
        b"setoption name Start value valleys",
        b"go movetime soon",
        b"query weather",
    ];
    let input = [format!("position fen {WIN_IN_ONE}").as_bytes(), &bad.join(&b'\n'), b"go depth 2"].join(&b'\n');
    let output = piped(input).success().get_output().clone();
    assert_eq!(output.stderr.lines().count(), bad.len());
    let lines: Vec<String> = output.stdout.lines().map(Result::unwrap).collect();
    assert_eq!(lines.iter().filter(|line| line.starts_with("info string error: ")).count(), bad.len());
    assert_eq!(lines.last().unwrap(), "bestmove c1-c3");
}

#[test]
fn the_seed_decides_the_dice() {
    let rolls = |seed| script(format!("setoption name Seed value {seed}\nposition fen {CROSS}\n{}", "go\n".repeat(6)));
    assert_eq!(rolls(1), rolls(1));
    assert_ne!(rolls(1), rolls(2));
    assert!(rolls(1).iter().collect::<std::collections::HashSet<_>>().len() > 3);
}

#[test]
fn a_strict_engine_ends_at_the_first_bad_line() {
    for bad in ["position startpos moves e1-b4 e1-b4", "hello"] {
        let input = format!("go nodes 2000\nsetoption name Strict value true\n{bad}\ngo depth 1\n");
        let output = piped(input).failure().get_output().clone();
        assert_eq!(String::from_utf8_lossy(&output.stdout).matches("bestmove").count(), 1);
        assert_eq!(output.stderr.lines().count(), 1);
    }
}

#[test]
fn an_opening_may_be_a_file_and_may_have_moves_of_its_own() {
    let answer = |position: &str| script(format!("position {position}\ngo nodes 500")).pop().unwrap();
    let plain = answer("startpos moves e1-b4 e5-b2 d1-d4");
    assert_eq!(answer(&format!("fen {VALLEY} moves e1-b4 moves moves e5-b2 d1-d4")), plain);
    assert_eq!(answer("fen tests/examples/game.ron"), plain);
    assert_eq!(answer("fen tests/fixtures/game-2.ron moves d1-d4"), plain);
}

#[test]
fn processes_share_their_games_only_if_they_are_given_one_seed() {
    // Two runs of twelve rolls are the same by chance once in 24 to the power of 12.
    let game = format!("uginewgame\nposition fen {CROSS}\n{}", "go\n".repeat(12));
    let rolls = |options: &str| script(format!("{options}{game}{game}"));
    assert_ne!(rolls(""), rolls(""));
    let seeded = "setoption name Seed value 0\n";
    assert_eq!(rolls(seeded), rolls(seeded));
    let random_again = format!("{seeded}setoption name Seed value random\n");
    assert_ne!(rolls(&random_again), rolls(&random_again));
}

#[test]
fn each_new_game_moves_the_seed_on() {
    let game = format!("position fen {CROSS}\n{}", "go\n".repeat(6));
    let rolls = |lines: &str| script(format!("setoption name Seed value 7\n{}", lines.replace("GAME", &game)));
    let first = rolls("GAME");
    assert_eq!(first[1], "bestmove N6");
    let both = rolls("uginewgame\nGAMEuginewgame\nGAME");
    assert_eq!(both[..first.len()], first);
    assert_ne!(both[first.len()..], first);
    assert_eq!(rolls("GAMEuginewgame\nGAME"), both);
    assert_eq!(rolls("GAMEsetoption name Seed value 7\nuginewgame\nGAME")[first.len()..], first);

    let openings = script(format!("setoption name Level value 1\n{}", "uginewgame\ngo\n".repeat(12)));
    let choices: std::collections::HashSet<_> = openings.iter().filter(|line| line.starts_with("best")).collect();
    assert!(choices.len() > 1);
}

#[test]
fn the_table_is_not_opened_before_isready() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(kings_and_valleys::store::Home::at(home.path()).table_path(), "not a table").unwrap();
    let complains = |input: &str| {
        let mut command = assert_cmd::Command::from_std(kav(&["ugi"]));
        !command.env("KAV_HOME", home.path()).write_stdin(input).output().unwrap().stderr.is_empty()
    };
    assert_eq!(["ugi\n", "ugi\nisready\n", "go depth 1\n"].map(complains), [false, true, true]);
}

#[test]
fn a_battle_seats_its_opponent_with_its_orders() {
    let mut is_led_by_orders = false;
    for battle in shipped::battles() {
        let start = battle.start();
        let asked = start.turns().into_iter().find(|_| start.mover().side() == Some(battle.side()));
        let asked = asked.map_or(start, |turn| start.play(&turn).unwrap());
        let options = format!("setoption name Battle value {}\nsetoption name Seed value 5", battle.id());
        let turn = Runner::new().best(&format!("{options}\nposition fen {asked}\ngo nodes 20000"));
        let choice = |commander: Commander| {
            let line = Engine::default().choose(&asked.into(), commander, &Limits::nodes(20_000), 5, &Stop::default());
            line.unwrap().turn.to_string()
        };
        assert_eq!(turn, choice(battle.opponent()), "{}", battle.id());
        is_led_by_orders |= turn != choice(battle.level().into());
    }
    assert!(is_led_by_orders);
}

/// Another test shows that the window's opponent answers as it does in these recorded games.
#[test]
fn a_battles_opponent_answers_as_it_does_in_the_window() {
    let mut runner = Runner::new();
    for battle in shipped::battles() {
        let SavedGame { record, seed, .. } = crate::campaign::recorded(battle);
        runner.say(&format!("setoption name Battle value {}", battle.id()));
        let mut played = String::new();
        for (ply, turn) in record.main_line().filter_map(|node| record.turn(node)).enumerate() {
            let is_opponents = ply % 2 == 1;
            if is_opponents {
                runner.say(&format!("setoption name Seed value {}", turn_seed(seed, ply)));
                let answer = runner.best(&format!("position startpos moves{played}\ngo"));
                assert_eq!(answer, turn.to_string(), "{} after{played}", battle.id());
            }
            played += &format!(" {turn}");
        }
    }
}
