//! Simulated players on every step.

pub(crate) mod knower;

use super::defeat::Point;
use super::path::{PathStep, Trial};
use super::puzzle::Puzzle;
use super::{Ask, Goal, Moment, Path, State, StepAttempt, Verdict, story_of_defeat};
use crate::games::{
    Coach, Computer, Game, GameKind, Grade, Level, Move, Options, Outcome, Position, Random, Seat,
    Stop, Stream,
};
use crate::session::{FirstMover, Matchup, Player, QuestStep, STEPS_PER_PATH, Session};

pub(crate) fn every_step() -> impl Iterator<Item = QuestStep> {
    let of_game = |&game| (0..STEPS_PER_PATH).map(move |index| QuestStep { game, index });
    GameKind::TAUGHT.iter().flat_map(of_game)
}

fn play_knowingly(puzzle: &mut Puzzle) {
    let position = puzzle.session.position();
    match &puzzle.state {
        State::Asking(question) => puzzle.answer(knower::answer(question, position)),
        _ => puzzle.play(knower::chosen_move(position)),
    }
}

/// It never wastes a guess on a number that is ruled out, which only makes it luckier.
fn play_at_random(puzzle: &mut Puzzle, random: &mut Random) {
    if let State::Asking(question) = &puzzle.state {
        return puzzle.answer(random.below(question.choices.len() as u32) as usize);
    }
    let position = puzzle.session.position();
    let is_search = position.search().is_some();
    let is_sensible = |chosen: &Move| !is_search || position.check_progress(chosen).is_ok();
    let moves: Vec<Move> = position.moves().filter(is_sensible).collect();
    puzzle.play(random.pick(&moves).unwrap().clone());
}

/// Returns whether it was a success.
fn finish(puzzle: &mut Puzzle, mut player: impl FnMut(&mut Puzzle)) -> bool {
    loop {
        match (puzzle.verdict(), puzzle.reply()) {
            (Some(verdict), _) => return verdict.is_success(),
            (None, Some(reply)) => puzzle.play(reply),
            (None, None) => player(puzzle),
        }
    }
}

/// Whether the step is passed with no failure.
fn passes(step: QuestStep, seed: u64, mut player: impl FnMut(&mut Puzzle)) -> bool {
    let mut attempt = StepAttempt::new(step, Player::Forgotten, seed);
    while finish(&mut attempt.puzzle, &mut player) {
        if attempt.is_passed() {
            return true;
        }
        attempt.go_on();
    }
    false
}

fn every_listed_puzzle() -> impl Iterator<Item = Puzzle> {
    every_step().flat_map(|step| {
        let puzzles_of = move |trial: &'static Trial| {
            trial.positions.iter().map(move |listed| {
                let random = &mut Random::new(1, Stream::Start, 0);
                Puzzle::new(
                    step.game,
                    trial,
                    listed.details(),
                    &Player::Forgotten,
                    random,
                )
                .unwrap_or_else(|| panic!("{step:?} cannot deal {listed:?}"))
            })
        };
        PathStep::at(step).trials.iter().flat_map(puzzles_of)
    })
}

#[test]
fn whoever_knows_the_secret_solves_every_listed_position() {
    for mut puzzle in every_listed_puzzle() {
        let start = puzzle.session.start().written();
        assert!(finish(&mut puzzle, play_knowingly), "{start}");
    }
}

#[test]
fn whoever_knows_the_secret_passes_every_step_every_time() {
    for step in every_step() {
        for seed in 0..20 {
            assert!(passes(step, seed, play_knowingly), "{step:?}, seed {seed}");
        }
    }
}

#[test]
fn random_play_passes_the_last_step_less_than_once_in_a_hundred() {
    const ATTEMPTS: u64 = 1000;
    for step in every_step().filter(|step| step.index == STEPS_PER_PATH - 1) {
        let is_lucky = |&seed: &u64| {
            let random = &mut Random::new(seed, Stream::Strategy, 0);
            passes(step, seed, |puzzle| play_at_random(puzzle, random))
        };
        let lucky = (0..ATTEMPTS).filter(is_lucky).count() as u64;
        println!("{:?}: {lucky} of {ATTEMPTS}", step.game);
        assert!(lucky * 100 < ATTEMPTS, "{step:?}: {lucky}");
    }
}

#[test]
fn a_lost_game_is_blamed_on_a_move_that_threw_a_win_away() {
    let mut losses = 0;
    for (seed, mut puzzle) in (0..).zip(every_listed_puzzle()) {
        let random = &mut Random::new(seed, Stream::Strategy, 0);
        finish(&mut puzzle, |puzzle| play_at_random(puzzle, random));
        if let Some(&Verdict::Lost { deciding_ply }) = puzzle.verdict() {
            let step = &puzzle.session.steps()[deciding_ply];
            let coach = Coach::new(&step.before, &Stop::default()).unwrap();
            assert_eq!(coach.grade(&step.played), Some(Grade::Blunder));
            losses += 1;
        }
    }
    assert!(losses > 20, "{losses}");
}

#[test]
fn a_failure_brings_another_position_and_only_a_run_starts_over() {
    for step in every_step() {
        let random = &mut Random::new(2, Stream::Strategy, 0);
        let mut attempt = StepAttempt::new(step, Player::Forgotten, 2);
        for _ in 0..30 {
            let has_succeeded =
                finish(&mut attempt.puzzle, |puzzle| play_at_random(puzzle, random));
            let (trial, (solved, _)) = (attempt.puzzle.trial, attempt.progress());
            let failed_on = attempt.puzzle.session.start().written();
            attempt.go_on();
            if has_succeeded {
                continue;
            }
            let expected = if attempt.step.in_a_row { 0 } else { solved };
            assert_eq!(attempt.progress().0, expected, "{step:?}");
            if trial.positions.len() > 1 && trial.task != Goal::Ask(Ask::WhichIsLost) {
                assert_ne!(
                    attempt.puzzle.session.start().written(),
                    failed_on,
                    "{step:?}"
                );
            }
        }
    }
}

#[test]
fn one_answer_given_every_time_never_passes_a_run() {
    let is_a_run_of_questions = |step: &QuestStep| {
        let step = PathStep::at(*step);
        step.in_a_row && matches!(step.trials[0].task, Goal::Ask(_))
    };
    let runs: Vec<QuestStep> = every_step().filter(is_a_run_of_questions).collect();
    assert!(!runs.is_empty());
    for step in runs {
        for (seed, always) in (0..100).zip([0, 1].into_iter().cycle()) {
            assert!(
                !passes(step, seed, |puzzle| puzzle.answer(always)),
                "{step:?}"
            );
        }
    }
}

#[test]
fn the_last_step_of_matches_has_no_more_rows_or_larger_packets_than_the_one_before() {
    let steps = &Path::of(GameKind::Matches).steps;
    for listed in steps[STEPS_PER_PATH - 1]
        .trials
        .iter()
        .flat_map(|trial| &trial.positions)
    {
        let written = listed.details().position;
        let rows = Vec::from_iter(written.split(' ').map(|row| row.parse::<u8>().unwrap()));
        assert!(
            rows.len() == 3 && rows.iter().all(|&row| row < 8),
            "{written}"
        );
    }
}

/// `None` unless the first seat loses by playing so, against the best play.
fn story_of(
    game: GameKind,
    seed: u64,
    mut choose: impl FnMut(&Position) -> Move,
) -> Option<(Session, Vec<Moment>)> {
    let robot = Player::Computer(Computer::standard(Level::Perfect));
    let human = Player::Human("Léa".parse().unwrap());
    let mut session = Matchup::new(
        Options::classroom(game),
        human,
        robot,
        FirstMover::PlayerOne,
    )
    .start(seed);
    while session.outcome().is_none() {
        let automatic = session.automatic_move(&Stop::default());
        session
            .play(automatic.unwrap_or_else(|| choose(session.position())))
            .unwrap();
    }
    let story = story_of_defeat(&session, Seat::First, &Stop::default())?;
    (session.outcome() == Some(Outcome::Won(Seat::Second))).then_some((session, story))
}

#[test]
fn a_match_of_dice_is_blamed_on_luck_unless_a_choice_lost_a_round() {
    let best = |position: &Position| Coach::new(position, &Stop::default()).unwrap().best_move();
    let well_played =
        Vec::from_iter((0..12).filter_map(|seed| story_of(GameKind::Dice, seed, best)));
    assert!(!well_played.is_empty());
    assert!(
        well_played
            .iter()
            .all(|(_, story)| story.len() == 1 && story[0].point == Point::Luck)
    );

    let first = |position: &Position| position.moves().next().unwrap();
    let (session, story) = (0..12)
        .find_map(|seed| story_of(GameKind::Dice, seed, first))
        .unwrap();
    assert_eq!(
        [story[0].point, story[1].point],
        [Point::LongShot, Point::Better]
    );
    assert_eq!(
        story[0].shown.as_ref(),
        Some(&session.steps()[story[0].ply].played)
    );
    assert_eq!(
        story[1].shown,
        Some(best(session.position_at(story[0].ply)))
    );
}
