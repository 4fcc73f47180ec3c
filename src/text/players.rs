//! What players are called.

use super::{Text, Wording};
use crate::games::{Position, Seat, with_game};
use crate::session::{Name, Player, Session};

impl Text {
    /// With the computer's level.
    pub(crate) fn player(&self, player: &Player) -> String {
        match player {
            Player::Computer(computer) => self
                .computer_at(self.strategy_name(computer.strategy))
                .to_string(),
            Player::Keeper => self.computer().to_string(),
            Player::Forgotten => self.forgotten_player().to_string(),
            Player::Human(_) | Player::Bot(_) => player.id().to_owned(),
        }
    }

    /// A computer by its level or strategy alone.
    pub(crate) fn entrant(&self, player: &Player) -> String {
        match player {
            Player::Computer(computer) => self.strategy_name(computer.strategy),
            _ => self.player(player),
        }
    }

    /// A name as it stands inside a sentence, where the article of one of ours loses its capital.
    pub(crate) fn mid_sentence(&self, name: &str) -> String {
        let ours = [
            self.computer(),
            self.the_devil(),
            self.explorer_first_side(),
            self.explorer_second_side(),
        ];
        let has_article = ours.iter().any(|ours| name.starts_with(&**ours));
        match name.split_at_checked(1) {
            Some((initial, rest)) if has_article => initial.to_lowercase() + rest,
            _ => name.to_owned(),
        }
    }

    /// Who plays whom.
    pub(crate) fn pairing(&self, first: &str, second: &str) -> String {
        self.versus(first, self.mid_sentence(second)).to_string()
    }

    /// The short names by which a game calls its two seats, as labels or to start a sentence.
    /// Anywhere else they go through [`Self::mid_sentence`].
    pub(crate) fn seat_names(&self, session: &Session) -> [String; 2] {
        let is_machine = |player: &Player| matches!(player, Player::Computer(_) | Player::Keeper);
        let start = session.start();
        let keeper_name = with_game!(start as Position, |G, game| game.keeper_name(self));
        Seat::BOTH.map(|seat| match (&session.players[seat], &keeper_name) {
            (Player::Keeper, Some(name)) => name.clone(),
            _ if session.players.iter().all(is_machine) => {
                self.computer_numbered(seat as usize + 1).to_string()
            }
            // A person may have called themselves by the computer's name.
            (Player::Computer(_), _) if self.computer() != session.players[seat.other()].id() => {
                self.computer().to_string()
            }
            (player, _) => self.player(player),
        })
    }

    /// A name for someone who has given none, different from `other`.
    pub(crate) fn default_name(&self, seat: Seat, other: Option<&Name>) -> Option<Name> {
        let numbered = |seat: Seat| self.player_numbered(seat as usize + 1).parse().ok();
        numbered(seat)
            .filter(|name| Some(name) != other)
            .or_else(|| numbered(seat.other()))
    }
}
