//! Asks a person for a legal move, one part at a time.

use super::dialogue::{Dialogue, Halt};
use crate::games::chocolate::{Break, Chocolate, Cut};
use crate::games::keyword::Keyword;
use crate::games::matches::{Matches, Take};
use crate::games::{Game, Move, Playable, Position, whole_number};

pub(super) fn ask(dialogue: &mut Dialogue, position: &Position, name: &str) -> Result<Move, Halt> {
    let text = dialogue.text;
    // These moves are typed as the bots write them.
    let (question, objection) = match position {
        Position::Matches(game) => return take(dialogue, game, name).map(Move::Matches),
        Position::Chocolate(game) => return break_off(dialogue, game, name).map(Move::Chocolate),
        Position::Dice(game) => (
            text.plain_ask_reroll(name),
            text.plain_bad_flags(game.rules().dice),
        ),
        Position::Number(game) => match game.unanswered() {
            Some(guess) => (text.plain_ask_answer(guess), text.plain_bad_answer(guess)),
            None => (
                text.ask_guess(game.guesses() + 1),
                text.bad_guess(game.max()),
            ),
        },
    };
    dialogue.ask(&question, |typed| {
        position
            .read_move(typed)
            .filter(|chosen| position.after(chosen).is_ok())
            .ok_or_else(|| objection.to_string())
    })
}

/// Asks for one of `count` places, which must have something left. Returns its index.
fn place(
    dialogue: &mut Dialogue,
    question: &str,
    count: usize,
    is_open: impl Fn(usize) -> bool,
) -> Result<usize, Halt> {
    let text = dialogue.text;
    dialogue.ask(question, |typed| {
        let number =
            whole_number(typed, 1..=count as u32).map_err(|invalid| text.reminder(&invalid))?;
        Some(number as usize - 1)
            .filter(|&index| is_open(index))
            .ok_or_else(|| text.plain_nothing_there().to_string())
    })
}

fn take(dialogue: &mut Dialogue, game: &Matches, name: &str) -> Result<Take, Halt> {
    let (text, rows) = (dialogue.text, game.rows().len());
    let row = place(dialogue, &text.plain_ask_row(name, rows), rows, |row| {
        game.0.most(row) > 0
    })?;
    let most = game.0.most(row);
    Ok(Take {
        row,
        count: dialogue.number(&text.plain_ask_count(most), 1..=most)?,
    })
}

fn break_off(dialogue: &mut Dialogue, game: &Chocolate, name: &str) -> Result<Break, Halt> {
    let (text, bars) = (dialogue.text, game.bars().len());
    let can_break = |bar| Cut::ALL.iter().any(|&cut| game.most(bar, cut) > 0);
    let bar = if bars == 1 {
        0
    } else {
        place(dialogue, &text.plain_ask_bar(name, bars), bars, can_break)?
    };
    let cut = dialogue.ask(&text.plain_ask_cut(name), |typed| match Cut::parse(typed) {
        Ok(cut) if game.most(bar, cut) > 0 => Ok(cut),
        Ok(_) => Err(text.plain_nothing_there().to_string()),
        Err(_) => Err(text.plain_bad_cut().to_string()),
    })?;
    let most = game.most(bar, cut);
    Ok(Break {
        bar,
        cut,
        count: dialogue.number(&text.plain_ask_count(most), 1..=most)?,
    })
}
