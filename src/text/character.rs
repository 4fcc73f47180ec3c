//! The opponents that have a face and a name.

use super::Text;
use crate::games::Level;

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
