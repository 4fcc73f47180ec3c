//! A player who knows each game's secret as its path words it, and asks no solver.

use crate::games::dice::{self, Dice, Hand, Ranking, Reroll};
use crate::games::matches::Matches;
use crate::games::{Game, Move, Position, Seat};
use crate::quest::{Ask, Proposal, Question};

pub(crate) fn chosen_move(position: &Position) -> Move {
    let mut moves = position.moves();
    let chosen = match position {
        Position::Number(game) => {
            let middle = game.possible().low().midpoint(game.possible().high());
            position.read_move(&middle.to_string())
        }
        Position::Dice(game) => {
            let margin = |chosen: &Move| match chosen {
                Move::Dice(dice::Move::Reroll(reroll)) => {
                    let (won, lost, all) = count_rolls(game, *reroll);
                    (won - lost) * 6_i32.pow(5) / all
                }
                _ => i32::MIN,
            };
            position.moves().max_by_key(margin)
        }
        Position::Chocolate(_) | Position::Matches(_) => {
            moves.find(|chosen| is_a_trap(&position.after(chosen).unwrap()))
        }
    };
    // In a game that is only there to be watched, no move is better than another.
    chosen.or_else(|| position.moves().next()).unwrap()
}

pub(crate) fn answer(question: &Question, position: &Position) -> usize {
    let side = |is_own| Proposal::Side(if is_own { Seat::First } else { Seat::Second });
    let rolls = || match (position, &question.subject) {
        (Position::Dice(game), Some(Move::Dice(dice::Move::Reroll(reroll)))) => {
            count_rolls(game, *reroll)
        }
        _ => panic!("no roll to count in {position:?}"),
    };
    let is_right = |choice: &Proposal| match question.ask {
        Ask::WhoStarts => *choice == side(!is_a_trap(position)),
        Ask::WhichIsLost => choice.position().is_some_and(is_a_trap),
        Ask::WhoWins => *choice == side(rolls().0 > 0),
        Ask::HowManyRolls => *choice == Proposal::Count(rolls().0 as u32),
        Ask::HowManyGuesses => {
            let numbers = position.written().parse::<u32>().unwrap() + 1;
            let halvings = std::iter::successors(Some(numbers), |left| Some(left / 2));
            *choice == Proposal::Count(halvings.take_while(|&left| left > 0).count() as u32)
        }
    };
    let right: Vec<usize> = (0..question.choices.len())
        .filter(|&at| is_right(&question.choices[at]))
        .collect();
    assert_eq!(right.len(), 1, "{question:?}");
    right[0]
}

/// Whether this is what one should leave to the opponent.
fn is_a_trap(position: &Position) -> bool {
    match position {
        Position::Chocolate(game) => game.bars().iter().all(|bar| bar.columns == bar.rows),
        Position::Matches(game) => has_only_pairs(game),
        _ => panic!("no trap in {position:?}"),
    }
}

fn has_only_pairs(game: &Matches) -> bool {
    let bundle = game.max_take().map_or(u8::MAX, |most| most + 1);
    let rows: Vec<u8> = game.rows().iter().map(|row| row % bundle).collect();
    let are_paired = rows.iter().fold(0, |odd_packets, row| odd_packets ^ row) == 0;
    let are_singles = rows.iter().all(|&row| row <= 1);
    are_paired != are_singles
}

/// The rolls that win, those that lose, and all of them.
fn count_rolls(game: &Dice, reroll: Reroll) -> (i32, i32, i32) {
    let [mine, theirs] = Seat::BOTH.map(|seat| game.hand(seat).unwrap());
    let all = 6_i32.pow(reroll.count() as u32);
    let (mut won, mut lost) = (0, 0);
    for mut roll in 0..all {
        let mut faces = mine.faces().to_vec();
        for (face, _) in faces
            .iter_mut()
            .zip(reroll.flags())
            .filter(|(_, is_rolled)| *is_rolled)
        {
            *face = (roll % 6) as u8 + 1;
            roll /= 6;
        }
        let result = Ranking::default().compare(&Hand::new(&faces).unwrap(), theirs);
        won += i32::from(result.is_gt());
        lost += i32::from(result.is_lt());
    }
    (won, lost, all)
}
