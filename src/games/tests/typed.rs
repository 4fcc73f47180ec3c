//! Numbers as people type them.

use crate::games::dice::{Dice, Rules as DiceRules};
use crate::games::number::{Keeper, Number};
use crate::games::typed::number;
use crate::games::{Playable, Seat};

#[test]
fn digits_may_be_grouped_by_three() {
    for mark in [
        "", " ", "\u{a0}", "\u{202f}", "\u{2009}", ",", "_", "'", "’",
    ] {
        let typed = ["12", "345", "678"].join(mark);
        assert_eq!(number(&typed), Some(12_345_678), "{typed}");
    }
    for typed in [" 1000\t", "+1 000", "１，０００", "01000"] {
        assert_eq!(number(typed), Some(1000), "{typed}");
    }
}

#[test]
fn nothing_else_passes_for_a_number() {
    let unclear =
        "|+|++1|-1|1,5|12 34|1.5|1.000|0,100|1000,000|1,0000|1 000,000|1,|,100|1, 100|10²|1e3";
    for typed in unclear.split('|') {
        assert_eq!(number::<u64>(typed), None, "{typed}");
    }
    assert_eq!(number::<u8>("1 000"), None);
}

#[test]
fn bots_keep_to_the_notation() {
    let secret = Number::new(5000, Keeper::Devil).unwrap();
    let dice = Dice::new(DiceRules::default(), Seat::First).unwrap();
    assert!(secret.read_move("1 000").is_none() && secret.read_move("1,000").is_none());
    assert!(dice.read_move("1,0,0,0,0").is_none());
}
