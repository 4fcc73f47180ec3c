use super::search::Search;
use crate::games::heaps::{Balance, Pattern};
use crate::games::keyword::Keyword;
use crate::games::matches::{Ending, Matches};
use crate::games::number::{self, Keeper, Number};
use crate::games::{Coach, Game, GameKind, Grade, Lesson, Move, Seat, Stop};

#[test]
fn every_reason_about_heaps_is_true_of_its_position() {
    for (ending, max_take) in [Ending::LastLoses, Ending::LastWins]
        .into_iter()
        .flat_map(|e| [(e, None), (e, Some(2))])
    {
        let search =
            Search::from(&Matches::new(&[1, 3, 5, 7], ending, max_take, Seat::First).unwrap());
        for game in search.0.keys() {
            let balance = Balance::of(&game.heaps);
            let leave = |take| Balance::of(&game.after(take).unwrap().heaps);
            let winning = search.winning_moves(game);
            let replies: Vec<Balance> = winning.iter().map(leave).collect();
            let is_even = |left: &Balance| left.pattern == Pattern::Columns && left.nim_sum == 0;
            let is_odd_singles =
                |left: &Balance| left.pattern == Pattern::Singles && left.nim_sum == 1;
            let claim_holds = match balance.pattern {
                Pattern::Columns if is_even(&balance) => replies.is_empty(),
                Pattern::Columns => !replies.is_empty() && replies.iter().all(is_even),
                Pattern::OneLargeHeap => replies.iter().any(is_odd_singles),
                Pattern::Singles => replies.is_empty() == is_odd_singles(&balance),
            };
            assert!(claim_holds, "{balance:?}");
        }
    }
}

#[test]
fn the_coach_never_uses_the_secret() {
    let advice = |secret| {
        let game = Number::new(100, Keeper::Secret(secret)).unwrap();
        let coach = Coach::new(&game.into(), &Stop::default()).unwrap();
        let grade = coach.grade(&Move::Number(number::Move::Guess(20)));
        (
            coach.advantage(),
            coach.best_move(),
            grade,
            game.possible().split(20),
        )
    };
    assert!((0..=100).all(|secret| advice(secret) == advice(0)));
    let (_, _, grade, split) = advice(20);
    assert_eq!(grade, Some(Grade::Blunder));
    assert_eq!(
        (split.smaller, split.larger, split.worst_case()),
        (20, 80, 8)
    );
}

#[test]
fn lessons_come_in_order_and_never_run_out() {
    let lessons = [0, 2, 4, 6, 8, 1000].map(|solved| {
        Lesson::course(GameKind::Matches)[0]
            .after(solved)
            .of::<Matches>()
            .id()
    });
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
