//! The opponents that have a face and a name.

use super::Text;
use crate::games::{GameKind, Level, Seat, Strategy};
use crate::session::{Player, Session};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Character {
    Chick,
    Fox,
    Robot,
    /// Keeps no secret, and answers so as to drag a search out.
    Devil,
    /// Any other built-in player: an honest keeper of a secret, or a strategy that is no level.
    Computer,
}

impl Character {
    pub(crate) const ALL: [Self; 5] = [
        Self::Chick,
        Self::Fox,
        Self::Robot,
        Self::Devil,
        Self::Computer,
    ];

    /// `None` for a person or a bot.
    pub(crate) fn of(session: &Session, seat: Seat) -> Option<Self> {
        let start = session.start();
        Self::of_player(&session.players[seat], start.game(), start.has_devil())
    }

    pub(crate) fn of_player(player: &Player, game: GameKind, has_devil: bool) -> Option<Self> {
        match player {
            Player::Computer(computer) => Some(Self::of_strategy(computer.strategy, game)),
            Player::Keeper if has_devil => Some(Self::Devil),
            Player::Keeper => Some(Self::Computer),
            Player::Human(_) | Player::Bot(_) | Player::Forgotten => None,
        }
    }

    pub(crate) fn of_strategy(strategy: Strategy, game: GameKind) -> Self {
        game.level_of(strategy).map_or(Self::Computer, Self::from)
    }
}

impl From<Level> for Character {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Chick,
            Level::Medium => Self::Fox,
            Level::Perfect => Self::Robot,
        }
    }
}

impl Text {
    /// As it starts a sentence.
    pub(crate) fn character_name(&self, character: Character) -> String {
        match character {
            Character::Chick => self.the_chick(),
            Character::Fox => self.the_fox(),
            Character::Robot => self.the_robot(),
            Character::Devil => self.the_devil(),
            Character::Computer => self.computer(),
        }
        .to_string()
    }
}
