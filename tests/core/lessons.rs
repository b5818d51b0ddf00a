//! Every shipped lesson can be done, and the courses show all that they should.

use std::collections::HashSet;

use kings_and_valleys::formats::lessons::{Illustration, RulesPage, course, rules_page};
use kings_and_valleys::formats::{self, shipped};
use kings_and_valleys::play::{Goal, Lesson};
use kings_and_valleys::rules::valleys::{Custom, Land};
use kings_and_valleys::rules::{Cause, Cell, Event, GameId, Outcome, Position, Refusal, Turn};
use kings_and_valleys::session::agenda;
use kings_and_valleys::session::entry::Entry;
use kings_and_valleys::session::exercise::{
    Clue, Exercise, ExerciseJudge, ExerciseStage, LessonJudge, WhyWrong, first_unfinished_lesson,
};
use kings_and_valleys::store::Progress;
use kings_and_valleys::words;

use crate::puzzles::watch;

fn lessons() -> impl Iterator<Item = &'static Lesson> {
    GameId::ALL.into_iter().flat_map(course).map(AsRef::as_ref)
}

fn begin(lesson: &Lesson) -> Exercise {
    Exercise::of_lesson(lesson.clone().into())
}

fn judge(exercise: &Exercise) -> &LessonJudge {
    let ExerciseJudge::Lesson(judge) = exercise.judge() else { panic!("the exercise is no lesson") };
    judge
}

/// The exercise at its end, by every way of solving it.
fn endings(mut exercise: Exercise) -> Vec<Exercise> {
    watch(&mut exercise);
    if *exercise.stage() == ExerciseStage::Solved {
        return vec![exercise];
    }
    let judge = judge(&exercise);
    let solutions = judge.solutions(exercise.position());
    assert!(!solutions.is_empty(), "{}: {:?} cannot be done", judge.lesson().id.key(), judge.task());
    let solve = |turn: &Turn| {
        let mut next = exercise.clone();
        assert!(next.submit(turn).unwrap().is_none(), "a lesson needs no search");
        endings(next)
    };
    solutions.iter().flat_map(solve).collect()
}

#[test]
fn every_accepted_turn_leads_on_to_the_end_of_its_lesson() {
    for lesson in lessons() {
        for ending in endings(begin(lesson)) {
            assert!(ending.is_flawless());
            assert_eq!(words::exercise::solved(&ending), lesson.success());
        }
    }
}

#[test]
fn each_task_answers_a_wrong_try_and_is_solved_by_its_hint() {
    for lesson in lessons() {
        let mut exercise = begin(lesson);
        for (index, task) in lesson.tasks.iter().enumerate() {
            watch(&mut exercise);
            assert_eq!(judge(&exercise).ask(), Some(lesson.ask(index)));
            assert_eq!((exercise.clue(), exercise.shown_answer()), (None, None));
            let asked = *exercise.position();
            assert!(
                asked.game().is_cooperative() || asked.mover().side() == Some(exercise.solver()),
                "{}",
                lesson.id.key()
            );
            let solutions = judge(&exercise).solutions(&asked);
            if let Goal::Turns(listed) = &task.goal {
                assert_eq!(listed.len(), solutions.len(), "{}: a listed turn is illegal", lesson.id.key());
            }

            let marked = exercise.pieces_to_use();
            let is_the_learners = |square| match asked.diagram().get(square) {
                Cell::Piece(piece) => asked.game().is_cooperative() || asked.mover().side() == Some(piece.side),
                Cell::Blocked => asked.has_loose_pillar_on(square),
                Cell::Empty => false,
            };
            assert!(!marked.is_empty() && marked.iter().all(is_the_learners), "{}: {marked}", lesson.id.key());

            let wrong = asked
                .turns()
                .into_iter()
                .find(|turn| !solutions.contains(turn))
                .unwrap_or_else(|| panic!("{}", lesson.id.key()));
            // The second try is not asked for, and changes nothing.
            for turn in [wrong, solutions[0]] {
                exercise.submit(&turn).unwrap();
                assert_eq!(*exercise.stage(), ExerciseStage::Wrong(WhyWrong::Written(lesson.wrong(index).to_owned())));
                assert_eq!(*exercise.position(), asked.play(&wrong).unwrap());
            }
            exercise.retry();
            assert_eq!((exercise.stage(), *exercise.position()), (&ExerciseStage::Asking, asked));

            exercise.give_hint();
            assert_eq!(
                (exercise.clue(), exercise.shown_answer()),
                (Some(&Clue::Written(lesson.hint(index).to_owned())), None)
            );
            exercise.give_hint();
            exercise.submit(&exercise.shown_answer().unwrap()).unwrap();
        }
        watch(&mut exercise);
        assert_eq!(*exercise.stage(), ExerciseStage::Solved, "{}", lesson.id.key());
    }
}

#[test]
fn an_illegal_try_is_refused_with_its_reason_and_changes_nothing() {
    let lesson = &course(GameId::KingsValley)[0];
    let mut exercise = begin(lesson);
    assert_eq!(exercise.submit(&"a1-a2".parse().unwrap()).err(), Some(Refusal::StopsShort("a4".parse().unwrap())));
    assert_eq!((exercise.stage(), *exercise.position()), (&ExerciseStage::Asking, lesson.position));
}

/// The ways in which a turn slays.
fn causes(position: &Position, turn: &Turn) -> Vec<Cause> {
    let cause = |event| if let Event::Slain { cause, .. } = event { Some(cause) } else { None };
    position.events(turn).unwrap().into_iter().filter_map(cause).collect()
}

#[test]
fn the_course_on_valleys_is_short_and_shows_the_four_ways_to_slay() {
    assert_eq!(course(GameId::Valleys).len(), 5);
    let mut shown = HashSet::new();
    for lesson in course(GameId::Valleys) {
        let record = endings(begin(lesson))[0].record().clone();
        for pair in record.path(record.end()).windows(2) {
            shown.extend(causes(record.position(pair[0]), &record.turn(pair[1]).unwrap()));
        }
    }
    assert_eq!(shown, HashSet::from([Cause::Occupation, Cause::Flank, Cause::Line, Cause::Arrow]));
}

#[test]
fn the_rules_page_of_valleys_draws_every_way_to_slay() {
    let mut shown = HashSet::new();
    for diagram in diagrams(RulesPage::Valleys) {
        shown.extend(diagram.turn.iter().flat_map(|turn| causes(&diagram.position, turn)));
    }
    assert_eq!(shown, HashSet::from([Cause::Occupation, Cause::Flank, Cause::Line, Cause::Arrow, Cause::Reaping]));
}

#[test]
fn the_course_on_kings_valley_shows_a_draw() {
    let ending = |lesson: &Lesson| {
        let record = endings(begin(lesson))[0].record().clone();
        record.outcome(record.end())
    };
    assert!(course(GameId::KingsValley).into_iter().any(|lesson| ending(lesson) == Some(Outcome::Repetition)));
}

#[test]
fn lessons_belong_to_their_game_and_have_ids_of_their_own() {
    let mut ids = HashSet::new();
    for game in GameId::ALL {
        for lesson in course(game) {
            assert_eq!(lesson.position.game(), game);
            assert!(ids.insert(lesson.id.key()), "{} is used twice", lesson.id.key());
        }
    }
}

/// The release had more lessons on Valleys, and a course on land and aims.
#[test]
fn progress_keeps_lessons_that_are_no_longer_shipped_and_counts_only_the_others() {
    let text = r#"(version: 2, lessons: ["land-forest", "valleys-draw", "valleys-pair", "valleys-step"])"#;
    let stored: Progress = formats::parse(text.as_bytes()).unwrap();
    let progress = Progress::default().merged(stored);
    assert_eq!(Vec::from_iter(&progress.lessons), ["land-forest", "valleys-draw", "valleys-pair", "valleys-step"]);
    assert_eq!(agenda::lessons_done(GameId::Valleys, &progress), (2, 5));
    assert_eq!(first_unfinished_lesson(GameId::Valleys, &progress).index, 2);
}

fn diagrams(page: RulesPage) -> Vec<&'static Illustration> {
    rules_page(page).iter().filter_map(|section| section.diagram.as_ref()).collect()
}

#[test]
fn the_rules_pages_draw_legal_turns_of_their_own_game() {
    for page in RulesPage::ALL {
        let diagrams = diagrams(page);
        assert!(diagrams.len() >= 5);
        for diagram in diagrams {
            assert_eq!(diagram.position.game(), page.game());
            if let Some(turn) = diagram.turn {
                assert_eq!(diagram.position.check(&turn), Ok(turn), "{}", diagram.position);
            }
            if let Some(picked) = diagram.picked {
                assert!(Entry::new(diagram.position).movable().contains(picked), "{}", diagram.position);
            }
        }
    }
}

#[test]
fn the_piece_that_does_the_deed_is_marked() {
    let tasks =
        [("valleys-pair", "b2 and c2"), ("valleys-arrow", "c2"), ("valleys-dodge", "c3"), ("kings-cross-pawns", "d6")];
    for (id, marked) in tasks {
        let mut exercise = begin(lessons().find(|lesson| lesson.id.key() == id).unwrap());
        watch(&mut exercise);
        assert_eq!(exercise.pieces_to_use().to_string(), marked, "{id}");
    }
}

#[test]
fn the_rules_page_on_land_draws_every_land() {
    let shown = diagrams(RulesPage::LandAndAims);
    for &land in Land::ALL {
        assert!(shown.iter().any(|shown| !shown.position.diagram().find_land(land).is_empty()), "{land}");
    }
}

#[test]
fn each_custom_has_a_section_with_a_picture_on_its_rules_page() {
    for &custom in Custom::ALL {
        let mut sections = rules_page(RulesPage::Customs).iter();
        let section = sections.find(|section| section.heading() == words::custom_name(custom)).unwrap();
        let diagram = section.diagram.as_ref().unwrap();
        let acts = |turn: &Turn| diagram.position.custom_acting(turn).map(|act| act.custom) == Some(custom);
        assert!(diagram.turn.as_ref().map_or_else(|| diagram.position.turns().iter().any(acts), acts), "{custom:?}");
    }
}

#[test]
fn the_rules_page_gives_each_shipped_house_its_custom() {
    let text: String = rules_page(RulesPage::Customs).iter().flat_map(|section| section.paragraphs()).collect();
    for house in shipped::houses() {
        let custom = words::custom_name(house.custom.unwrap());
        assert!(text.contains(&format!("House {} has the custom {custom},", house.name)), "{}", house.name);
    }
}

#[test]
fn kings_cross_begins_with_the_trap() {
    let record = endings(begin(course(GameId::KingsCross)[0]))[0].record().clone();
    assert_eq!(record.outcome(record.end()), Some(Outcome::KingTrapped));
}

#[test]
fn each_rules_page_leads_with_how_to_win_and_each_game_explains_its_marks() {
    for page in RulesPage::ALL {
        assert!(rules_page(page)[0].heading().starts_with("How to win"), "{page:?}");
    }
    for game in GameId::ALL {
        let marks = rules_page(game).iter().find(|section| section.heading() == "The marks on the board").unwrap();
        let text: String = marks.paragraphs().collect();
        assert!(["dot", "red cross", "Show dangers"].iter().all(|mark| text.contains(mark)), "{game}");
    }
}
