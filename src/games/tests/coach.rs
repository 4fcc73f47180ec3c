use super::random;
use super::search::Search;
use crate::games::coach::{Coach, Grade, Reason};
use crate::games::heaps::{Balance, Pattern};
use crate::games::keyword::Keyword;
use crate::games::matches::{Ending, Matches};
use crate::games::number::{self, Keeper, Number};
use crate::games::puzzle::Lesson;
use crate::games::{Game, GameKind, Move, Position, Seat, Stop};

fn coach(position: &Position) -> Coach {
    Coach::new(position, &Stop::default()).unwrap()
}

#[test]
fn every_reason_about_heaps_is_true_of_its_position() {
    for (ending, max_take) in [Ending::LastLoses, Ending::LastWins]
        .into_iter()
        .flat_map(|e| [(e, None), (e, Some(2))])
    {
        let search =
            Search::from(&Matches::new(&[1, 3, 5, 7], ending, max_take, Seat::First).unwrap());
        for (game, &winner) in &search.0 {
            let balance = Balance::of(&game.0);
            assert_eq!(balance.receiver_wins, winner == game.0.mover);
            let replies: Vec<Pattern> = search
                .winning_moves(game)
                .iter()
                .map(|take| Balance::of(&game.after(take).unwrap().0).pattern)
                .collect();
            let claim_holds = match balance.pattern {
                Pattern::Empty => game.moves().next().is_none(),
                Pattern::Even => replies.is_empty(),
                Pattern::Odd => {
                    !replies.is_empty()
                        && replies
                            .iter()
                            .all(|p| matches!(p, Pattern::Even | Pattern::Empty))
                }
                Pattern::OneLargeHeap => replies
                    .iter()
                    .any(|p| matches!(p, Pattern::Singles(count) if count % 2 == 1)),
                Pattern::Singles(count) => replies.is_empty() == (count % 2 == 1),
            };
            assert!(claim_holds, "{balance:?}");
        }
    }
}

#[test]
fn the_coach_never_uses_the_secret() {
    let advice = |secret| {
        let coach = coach(&Position::Number(
            Number::new(100, Keeper::Secret(secret)).unwrap(),
        ));
        (
            coach.prospect(),
            coach.best_move().clone(),
            coach.reason(&Move::Number(number::Move::Guess(20))),
        )
    };
    assert!((0..=100).all(|secret| advice(secret) == advice(0)));
    let Some(Reason::Number(split)) = advice(20).2 else {
        panic!("a guess has a split")
    };
    assert_eq!(
        (split.smaller, split.larger, split.worst_case()),
        (20, 80, 8)
    );
}

#[test]
fn every_puzzle_has_a_right_move_and_a_wrong_one() {
    for (&lesson, seed) in Lesson::ALL
        .iter()
        .flat_map(|lesson| (0..15).map(move |seed| (lesson, seed)))
    {
        let puzzle = lesson.puzzle(&mut random(seed));
        let coach = coach(&puzzle);
        let grades: Vec<Grade> = puzzle
            .moves()
            .map(|chosen| coach.grade(&coach.reason(&chosen).unwrap()))
            .collect();
        assert!(
            grades.contains(&Grade::Best) && grades.iter().any(|&grade| grade != Grade::Best),
            "{puzzle:?}"
        );
    }
}

#[test]
fn lessons_come_in_order_and_never_run_out() {
    let lessons =
        [0, 2, 4, 6, 8, 1000].map(|solved| Lesson::after(solved, GameKind::Matches).unwrap().id());
    assert_eq!(
        lessons,
        [
            "one-row",
            "two-rows",
            "three-rows",
            "exception",
            "many-rows",
            "many-rows"
        ]
    );
}
