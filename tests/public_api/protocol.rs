//! The positions that a bot is asked about, since 0.1.1.

use jeux::games::Invalid;
use jeux::games::chocolate::Chocolate;
use jeux::games::dice::{Dice, Ranking, Role};
use jeux::games::matches::Matches;
use jeux::games::number::Number;

#[test]
fn each_game_reads_its_line() {
    let number: fn(&str) -> Result<Number, Invalid> = Number::from_protocol;
    let chocolate: fn(&str) -> Result<Chocolate, Invalid> = Chocolate::from_protocol;
    let matches: fn(&str) -> Result<Matches, Invalid> = Matches::from_protocol;
    let dice: fn(&str, Ranking) -> Result<Dice, Invalid> = Dice::from_protocol;
    let role: fn(&Dice) -> Option<Role> = Dice::role;

    assert_eq!(number("number 10 20").unwrap().possible().middle(), 15);
    assert_eq!(
        chocolate("chocolate 1 8 5").unwrap().bars()[0].to_string(),
        "8x5"
    );
    assert_eq!(matches("matches 1 0 2 3 5").unwrap().rows(), [3, 5]);
    let opening = dice("dice 1 2 3 3 6 1", Ranking::default()).unwrap();
    assert_eq!(role(&opening), Some(Role::Opener));
    assert!(number("matches 1 0 2 3 5").is_err());
}
