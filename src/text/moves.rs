//! Moves and results of any game in words. [`Wording`] says what each method gives.

use super::{Dialogue, Text, Wording};
use crate::games::{Game, Move, Outcome, Position, Turn, with_game};
use crate::session::{Session, Step};

impl Text {
    pub(crate) fn advice(&self, position: &Position, chosen: &Move) -> String {
        with_game!(position as Position, |G, game| chosen
            .of::<G>()
            .map(|chosen| game.advice(self, chosen)))
        .unwrap_or_default()
    }

    pub(crate) fn move_in_brief(&self, Step { before, played }: &Step) -> String {
        with_game!(before as Position, |G, game| played
            .of::<G>()
            .map(|played| game.move_in_brief(self, played)))
        .unwrap_or_default()
    }

    /// `None` for a roll.
    pub(crate) fn announcement(
        &self,
        Step { before, played }: &Step,
        names: &[String; 2],
    ) -> Option<String> {
        let Turn::Player(seat) = before.turn() else {
            return None;
        };
        with_game!(before as Position, |G, game| Some(game.announcement(
            self,
            played.of::<G>()?,
            &names[seat]
        )))
    }

    /// What has just happened, after so many moves.
    pub(crate) fn news(&self, session: &Session, ply: usize) -> String {
        let names = self.seat_names(session);
        let position = session.position_at(ply);
        let revelation = with_game!(position as Position, |G, game| game
            .revelation(self, &names));
        // Two steps, because a roll may have followed the choice.
        let mut latest = session.steps()[..ply].iter().rev().take(2);
        revelation
            .or_else(|| latest.find_map(|step| self.announcement(step, &names)))
            .unwrap_or_default()
    }

    /// `None` while the game goes on.
    pub(crate) fn ending(&self, session: &Session) -> Option<EndingWords> {
        let names = self.seat_names(session);
        let result = match session.outcome()? {
            Outcome::Won(seat) => self.wins_game(&names[seat]),
            Outcome::Draw => self.game_drawn(),
        };
        let position = session.position();
        let how = match session.forfeit {
            Some(seat) => with_game!(position as Position, |G, game| game.secret_words(self))
                .filter(|_| session.is_given_up())
                .unwrap_or_else(|| self.end_forfeit(&names[seat]).to_string()),
            None => self.ending_words(position, &names),
        };
        let is_by_cheating = with_game!(position as Position, |G, game| game.ended_by_cheating());
        Some(EndingWords {
            result: result.to_string(),
            how,
            is_by_cheating,
        })
    }

    /// How a game that is over was decided.
    pub(crate) fn ending_words(&self, position: &Position, names: &[String; 2]) -> String {
        with_game!(position as Position, |G, game| game
            .ending_words(self, names))
    }

    pub(crate) fn describe(&self, position: &Position, names: &[String; 2]) -> Vec<String> {
        with_game!(position as Position, |G, game| game.describe(self, names))
    }

    pub(crate) fn describe_change(
        &self,
        before: &Position,
        after: &Position,
        names: &[String; 2],
    ) -> Vec<String> {
        with_game!(after as Position, |G, game| before
            .of::<G>()
            .map(|before| game.describe_change(before, self, names)))
        .unwrap_or_default()
    }
}

impl Position {
    pub(crate) fn label(&self) -> String {
        with_game!(self as Position, |G, game| game.label())
    }
}

impl Dialogue<'_> {
    /// `None` if the person leaves.
    pub(crate) fn ask_move(&mut self, position: &Position, name: &str) -> Option<Move> {
        with_game!(position as Position, |G, game, any_move: Move| game
            .ask_move(self, name)
            .map(any_move))
    }
}

#[derive(Default)]
pub(crate) struct EndingWords {
    /// Who won.
    pub result: String,
    pub how: String,
    pub is_by_cheating: bool,
}
