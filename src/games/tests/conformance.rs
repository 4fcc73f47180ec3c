//! What must hold in every listed game, checked by playing each at random. A new game needs no
//! line here: it is played under its default options, and with each of them changed in turn.

use super::random;
use crate::games::{
    Coach, Computer, Game, GameKind, Grade, Lesson, Mode, Move, Options, Position, Random, Seat,
    Seating, Shape, Situation, Stop, Turn,
};

/// Each mode under its defaults, then with one option at another of its values.
fn variants() -> Vec<Options> {
    let mut variants = Vec::new();
    for mode in Mode::all() {
        let usual = Options::classroom(mode.game).seated(mode.seating);
        variants.push(usual.clone());
        for key in mode.option_keys() {
            let values: Vec<String> = match usual.clone().edit(key).unwrap().shape {
                Shape::Switch => vec!["true".into(), "false".into()],
                Shape::Words(words) => words.into_iter().map(String::from).collect(),
                Shape::List(suggestions) => suggestions.iter().map(|&text| text.into()).collect(),
                Shape::Whole { min, max } => vec![min.to_string(), (min + 2).min(max).to_string()],
            };
            for value in values {
                let mut changed = usual.clone();
                changed.edit(key).unwrap().set(&value).unwrap();
                assert_eq!(changed.edit(key).unwrap().text, value);
                if !variants.contains(&changed) {
                    variants.push(changed);
                }
            }
        }
    }
    variants
}

/// The positions of one game played at random, each with the move made there, and the last one.
fn random_game(start: &Position, random: &mut Random) -> (Vec<(Position, Move)>, Position) {
    let (mut game, mut steps) = (start.clone(), Vec::new());
    loop {
        let chosen = match game.turn() {
            Turn::Over(_) => return (steps, game),
            Turn::Chance => game.roll(random).unwrap(),
            Turn::Player(_) => {
                let mut moves: Vec<Move> = game.moves().collect();
                // Guessing among numbers that are ruled out could go on for very long.
                if moves
                    .iter()
                    .any(|chosen| game.check_progress(chosen).is_ok())
                {
                    moves.retain(|chosen| game.check_progress(chosen).is_ok());
                }
                random.pick(&moves).unwrap().clone()
            }
        };
        steps.push((game.clone(), chosen.clone()));
        game.play(&chosen).unwrap();
        assert!(steps.len() < 500, "{start:?} does not end");
    }
}

/// A move's notation with one of its numbers replaced, mostly by one that is out of range.
fn near_misses(chosen: &Move) -> Vec<String> {
    let notation = chosen.to_string();
    let words: Vec<&str> = notation.split(' ').collect();
    let mut misses = vec![format!("{notation} 1"), format!("{notation}1")];
    for place in 0..words.len() {
        for number in [
            "0",
            "1",
            "2",
            "7",
            "9",
            "13",
            "101",
            "256",
            "257",
            "4294967295",
        ] {
            let mut changed = words.clone();
            changed[place] = number;
            misses.push(changed.join(" "));
        }
    }
    misses
}

#[test]
fn a_game_accepts_its_listed_moves_and_no_other() {
    let mut foreign: Vec<Move> = Vec::new();
    for (seed, options) in (0..).zip(variants()) {
        let mut random = random(seed);
        let (steps, end) = random_game(&options.start(Seat::First, &mut random), &mut random);
        let played = steps.iter().map(|(_, played)| played);
        let misses = played
            .clone()
            .flat_map(near_misses)
            .filter_map(|miss| end.read_move(&miss));
        let first_moves = steps.iter().take(2).flat_map(|(game, _)| game.moves());
        let tried: Vec<Move> = misses
            .chain(played.cloned())
            .chain(first_moves)
            .chain(foreign)
            .collect();
        for game in steps.iter().map(|(game, _)| game).chain([&end]) {
            if game.turn() == Turn::Chance {
                assert_eq!(game.moves().count(), 0);
                continue;
            }
            let listed: Vec<Move> = game.moves().collect();
            for chosen in tried.iter().chain(&listed) {
                let mut after = game.clone();
                let is_listed = listed.contains(chosen);
                assert_eq!(
                    after.play(chosen).is_ok(),
                    is_listed,
                    "{chosen:?} in {game:?}"
                );
                assert_eq!(after == *game, !is_listed, "a refused move changes nothing");
            }
        }
        foreign = steps.into_iter().map(|(_, played)| played).collect();
    }
}

#[test]
fn a_game_replays_from_its_notation_and_knows_how_it_started() {
    for (options, seed) in variants()
        .iter()
        .flat_map(|options| (0..4).map(move |seed| (options, seed)))
    {
        let mut random = random(seed);
        let first = Seat::BOTH[seed as usize % 2];
        let start = options.start(first, &mut random);
        assert_eq!(start.mode(), options.mode());
        assert!([Turn::Chance, Turn::Player(start.starter())].contains(&start.turn()));
        if options.game().is_duel() {
            assert_eq!(start.options().start(start.starter(), &mut random), start);
            assert_eq!(start.starter(), first);
        }
        let (steps, end) = random_game(&start, &mut random);
        let mut replayed = start;
        for (_, played) in steps {
            replayed
                .play(&replayed.read_move(&played.to_string()).unwrap())
                .unwrap();
        }
        assert_eq!(replayed, end);
    }
}

#[test]
fn a_position_is_read_back_as_it_is_written() {
    for options in variants() {
        let mut random = random(1);
        let (steps, _) = random_game(&options.start(Seat::First, &mut random), &mut random);
        let is_read = |game: &Position| game.turn() != Turn::Chance && game.game().is_coached();
        for (game, _) in steps.iter().filter(|(game, _)| is_read(game)) {
            let written = game.written();
            let read = options
                .read_position(&written, Situation::default())
                .unwrap();
            assert_eq!(read.written(), written);
        }
    }
}

#[test]
fn every_strategy_plays_legal_moves_to_the_end() {
    let needs_no_person = |options: &Options| options.mode().seating != Seating::Keeping;
    for options in variants().into_iter().filter(needs_no_person) {
        for strategy in options.game().levels_and_strategies() {
            let (computer, mut random) = (Computer::standard(strategy), random(3));
            let mut game = options.start(Seat::First, &mut random);
            while !matches!(game.turn(), Turn::Over(_)) {
                let chosen = match game.turn() {
                    Turn::Chance => game.roll(&mut random),
                    _ => game.choose(computer, &Stop::default(), &mut random),
                };
                let chosen = chosen.unwrap();
                assert_eq!(game.check_progress(&chosen), Ok(()));
                assert_eq!(game.play(&chosen), Ok(()), "{strategy:?} in {game:?}");
            }
        }
    }
}

#[test]
fn a_game_refuses_the_strategies_of_the_others() {
    for &game in GameKind::ALL {
        let own = game.levels_and_strategies();
        for other in GameKind::ALL.iter().flat_map(|other| other.strategies()) {
            assert_eq!(
                game.parse_strategy(other.id()).is_ok(),
                own.iter().any(|own| own.id() == other.id())
            );
        }
    }
}

#[test]
fn the_coach_never_blames_its_own_best_move() {
    for (seed, options) in (0..).zip(variants()) {
        let mut random = random(seed);
        let (steps, _) = random_game(&options.start(Seat::First, &mut random), &mut random);
        for (game, _) in steps {
            let seating = options.mode().seating;
            let is_a_choice =
                matches!(game.turn(), Turn::Player(seat) if seating.gives_choices_to(seat));
            let coach = Coach::new(&game, &Stop::default());
            assert_eq!(
                coach.is_some(),
                is_a_choice && options.game().is_coached(),
                "{game:?}"
            );
            if let Some(coach) = coach {
                let grade = coach.grade(&coach.best_move());
                assert!(
                    matches!(grade, Some(Grade::Best | Grade::AlreadyLost)),
                    "{game:?}"
                );
            }
        }
    }
}

#[test]
fn every_puzzle_has_a_right_move_and_a_wrong_one() {
    for lesson in GameKind::ALL.iter().flat_map(|&game| Lesson::course(game)) {
        for seed in 0..15 {
            let puzzle = lesson.puzzle(&mut random(seed));
            let coach = Coach::new(&puzzle, &Stop::default()).unwrap();
            let (best, others): (Vec<Move>, Vec<Move>) = puzzle
                .moves()
                .partition(|chosen| coach.grade(chosen) == Some(Grade::Best));
            assert!(!best.is_empty() && !others.is_empty(), "{puzzle:?}");
        }
    }
}
