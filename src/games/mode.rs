//! A game and a way of playing it: what a command or a stored game names.

use super::keyword::find_among;
use super::{Expected, GameKind, Invalid, Playable, Seat, with_game};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mode {
    pub game: GameKind,
    pub seating: Seating,
}

impl Mode {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        GameKind::ALL.iter().flat_map(|game| game.modes())
    }

    pub(crate) fn parse(text: &str) -> Result<Self, Invalid> {
        find_among(text, &Self::all().collect::<Vec<_>>(), Self::spellings)
    }

    pub(crate) fn id(self) -> &'static str {
        self.spellings()[0]
    }

    pub(crate) fn spellings(self) -> &'static [&'static str] {
        let modes = self.game.mode_table();
        let own = modes.iter().find(|(seating, _)| *seating == self.seating);
        let (_, spellings) = own.unwrap_or(&modes[0]);
        spellings
    }
}

impl GameKind {
    /// That of its usual mode.
    pub(crate) fn id(self) -> &'static str {
        self.usual_mode().id()
    }

    /// The usual one first.
    pub(crate) fn modes(self) -> impl Iterator<Item = Mode> {
        self.mode_table().iter().map(move |&(seating, _)| Mode {
            game: self,
            seating,
        })
    }

    pub(crate) fn usual_mode(self) -> Mode {
        let (seating, _) = self.mode_table()[0];
        Mode {
            game: self,
            seating,
        }
    }

    pub(crate) fn is_coached(self) -> bool {
        Self::COACHED.contains(&self)
    }

    pub(crate) fn is_taught(self) -> bool {
        Self::TAUGHT.contains(&self)
    }

    /// The refusal of a command that serves only some games.
    pub(crate) fn not_among(self, games: &[Self]) -> Invalid {
        Expected::OneOf(games.iter().map(|game| game.id()).collect()).but_got(self.id())
    }

    pub(crate) fn is_duel(self) -> bool {
        self.usual_mode().seating == Seating::Duel
    }

    fn mode_table(self) -> &'static [(Seating, &'static [&'static str])] {
        with_game!(self, |G| G::MODES)
    }
}

/// The seat that searches, in a game that is not a duel. The other only answers.
pub(crate) const SEEKER: Seat = Seat::First;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Seating {
    /// Both seats play by the same rules, and either may start.
    Duel,
    /// The player seeks a secret that the game itself keeps.
    Seeking,
    /// A person keeps a secret, and the computer or a bot seeks it.
    Keeping,
}

impl Seating {
    /// Whether a seat's moves are choices that can be better or worse.
    pub(crate) fn gives_choices_to(self, seat: Seat) -> bool {
        self == Self::Duel || seat == SEEKER
    }
}
