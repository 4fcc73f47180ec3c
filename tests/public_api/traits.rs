//! The standard traits of every public type.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use jeux::games::{IllegalMove, Invalid, Outcome, Seat, Turn, chocolate, dice, matches, number};

/// Fails to compile unless each type has these bounds.
macro_rules! implement {
    ([$($bounds:tt)+] $($type:ty),+ $(,)?) => {
        const _: () = {
            const fn check<T>()
            where
                T: $($bounds)+,
                T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
            {
            }
            $(check::<$type>();)+
        };
    };
}

implement!([Copy + Eq + Hash + Ord] chocolate::Cut, number::Sign, dice::Scoring, dice::Ties);
implement!([Copy + Eq + Hash] Seat, Outcome, Turn, chocolate::Chocolate, matches::Matches);
implement!([Copy + Eq + Display] chocolate::Bar, chocolate::Break, matches::Take, number::Move);
implement!([Copy + Eq] matches::Ending, number::Keeper, number::Number, number::Interval);
implement!([Copy + Eq] dice::Reroll, dice::Role);
implement!([Copy + Eq + Default] dice::Rules, dice::Ranking, dice::Scoring, dice::Ties);
implement!([Copy + PartialEq + Default] dice::Odds);
implement!([Clone + Eq + Display] dice::Hand, dice::Move);
implement!([Clone + Eq] dice::Dice, dice::Roll);
implement!([Sized] dice::Analysis);
implement!([Copy + Eq + Error] IllegalMove);
implement!([Clone + Eq + Error] Invalid);

#[test]
fn a_position_reached_twice_is_one_key() {
    use jeux::games::Game;
    use matches::{Ending, Matches, Take};

    let start = Matches::new(&[2, 2], Ending::LastWins, None, Seat::First).unwrap();
    let after_rows = |first, second| {
        let take = |row| Take { row, count: 1 };
        start
            .after(&take(first))
            .unwrap()
            .after(&take(second))
            .unwrap()
    };
    assert_eq!(
        HashSet::from([start, after_rows(0, 1), after_rows(1, 0)]).len(),
        2
    );
}

#[test]
fn the_ordered_enums_keep_their_order() {
    use dice::{Scoring, Ties};
    use number::Sign;

    assert!(chocolate::Cut::Columns < chocolate::Cut::Rows);
    assert!([Sign::Less, Sign::Equal, Sign::Greater].is_sorted());
    assert!([Scoring::Classic, Scoring::X2, Scoring::X10].is_sorted());
    assert!([Ties::None, Ties::Groups, Ties::Kickers].is_sorted());
}

#[test]
fn an_error_names_the_values_at_fault() {
    let invalid: Invalid = number::Number::new(9, number::Keeper::Secret(12)).unwrap_err();
    let boxed: Box<dyn Error + Send + Sync> = invalid.into();
    assert!(boxed.to_string().contains("12"));
    let message = IllegalMove::OutOfRange { min: 3, max: 8 }.to_string();
    assert!(message.contains('3') && message.contains('8'));
}
