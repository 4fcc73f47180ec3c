//! Positions in words and figures, which a screen reader can speak.

use crate::games::chocolate::Bar;
use crate::games::dice::Phase;
use crate::games::{Position, Seat};
use crate::session::Session;
use crate::text::Text;

pub(super) fn describe(text: &Text, position: &Position, names: &[String; 2]) -> String {
    let lines: Vec<String> = match position {
        Position::Number(_) => Vec::new(),
        Position::Matches(game) => (1..)
            .zip(game.rows())
            .map(|(row, count): (u32, _)| text.plain_row(row, count).to_string())
            .collect(),
        Position::Chocolate(game) => {
            let bar = |(number, bar): (u32, Bar)| {
                text.plain_bar(
                    number,
                    &*text.count_columns(bar.columns),
                    &*text.count_rows(bar.rows),
                )
                .to_string()
            };
            (1..).zip(game.bars()).map(bar).collect()
        }
        Position::Dice(game) => {
            let ranking = game.rules().ranking;
            let hand = |seat: Seat| {
                let hand = game.hand(seat)?;
                let value = (!ranking.uses_classic_names(hand.faces().len()))
                    .then(|| format!(" = {}", ranking.value(hand)));
                Some(
                    text.plain_hand(
                        &names[seat],
                        hand.to_string(),
                        text.hand_name(ranking, hand) + &value.unwrap_or_default(),
                    )
                    .to_string(),
                )
            };
            Seat::BOTH.into_iter().filter_map(hand).collect()
        }
    };
    lines.join("\n")
}

/// What the last move has led to.
pub(super) fn after_move(text: &Text, session: &Session, names: &[String; 2]) -> String {
    let position = session.position();
    match (position, session.steps().last().map(|step| &step.before)) {
        (Position::Number(game), _)
            if session.players[1].is_human() || game.unanswered().is_some() =>
        {
            String::new()
        }
        (Position::Number(_), _) => text.news(session, session.steps().len()),
        (Position::Dice(game), _) if matches!(game.phase(), Phase::Rolling(..)) => String::new(),
        (Position::Dice(game), Some(Position::Dice(before))) => {
            let round = (before.phase() == Phase::Deal)
                .then(|| text.round_of(game.round(), game.rules().rounds).to_string());
            [
                round,
                Some(describe(text, position, names)),
                text.round_result(game, names),
            ]
            .map(Option::unwrap_or_default)
            .join("\n")
        }
        _ if session.outcome().is_some() => String::new(),
        _ => describe(text, position, names),
    }
}
