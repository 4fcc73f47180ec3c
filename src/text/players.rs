//! What players are called, and the opponents that have a face.

use std::sync::LazyLock;

use super::Text;
use crate::games::keyword::Keyword;
use crate::games::{GameKind, Level, Seat, Strategy};
use crate::session::{Name, Player, Session};
use crate::store::settings::LanguageChoice;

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
        Self::of_player(
            &session.players[seat],
            start.game(),
            start.options().are_hardest(),
        )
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

    /// A player in the arena, where a computer goes by its level or strategy.
    pub(crate) fn entrant(&self, player: &Player) -> String {
        match player {
            Player::Computer(computer) => self.strategy_name(computer.strategy),
            Player::Keeper => self.computer().to_string(),
            Player::Forgotten => self.forgotten_player().to_string(),
            Player::Human(_) | Player::Bot(_) => player.id().to_owned(),
        }
    }

    /// Whoever plays a strategy, inside a sentence: `the Fox`, or `the computer (thirds)`.
    pub(crate) fn opponent_name(&self, strategy: Strategy, game: GameKind) -> String {
        self.mid_sentence(&match Character::of_strategy(strategy, game) {
            Character::Computer => self.computer_at(self.strategy_name(strategy)).to_string(),
            character => self.character_name(character),
        })
    }

    /// The same with the word that the settings know it by: `the Fox · medium`.
    pub(crate) fn opponent_and_level(&self, strategy: Strategy, game: GameKind) -> String {
        let level = self.strategy_name(strategy);
        match Character::of_strategy(strategy, game) {
            Character::Computer => level,
            _ => format!("{} · {level}", self.opponent_name(strategy, game)),
        }
    }

    /// A name as it stands inside a sentence, where the article of one of ours loses its capital.
    /// No French message may put « à » or « de » before it.
    pub(crate) fn mid_sentence(&self, name: &str) -> String {
        let characters = Character::ALL.map(|character| self.character_name(character));
        let sides = [self.explorer_first_side(), self.explorer_second_side()];
        let is_ours = |ours: &str| {
            name.strip_prefix(ours)
                .is_some_and(|rest| matches!(rest, "" | " 1" | " 2") || rest.starts_with(" ("))
        };
        let has_article =
            characters.iter().any(|ours| is_ours(ours)) || sides.iter().any(|ours| is_ours(ours));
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
        let characters = Seat::BOTH.map(|seat| Character::of(session, seat));
        let names = Seat::BOTH.map(|seat| match characters[seat] {
            Some(character) => self.character_name(character),
            None => self.entrant(&session.players[seat]),
        });
        self.told_apart(names, &session.players)
    }

    /// The same, with the strategy of a computer that has no face of its own.
    pub(crate) fn full_names(
        &self,
        players: &[Player; 2],
        game: GameKind,
        has_devil: bool,
    ) -> [String; 2] {
        let name = |player| match (player, Character::of_player(player, game, has_devil)) {
            (Player::Computer(_), Some(Character::Computer)) => {
                self.computer_at(self.entrant(player)).to_string()
            }
            (_, Some(character)) => self.character_name(character),
            (_, None) => self.entrant(player),
        };
        self.told_apart(players.each_ref().map(name), players)
    }

    /// Twins are numbered, and a computer whose name someone has borrowed says what it is.
    fn told_apart(&self, names: [String; 2], players: &[Player; 2]) -> [String; 2] {
        if names[0].to_lowercase() != names[1].to_lowercase() {
            return names;
        }
        let is_built_in =
            |seat: Seat| matches!(players[seat], Player::Computer(_) | Player::Keeper);
        Seat::BOTH.map(
            |seat| match (is_built_in(seat), is_built_in(seat.other())) {
                (true, false) => self.the_real_one(&names[seat]).to_string(),
                (false, true) => names[seat].clone(),
                _ => format!("{} {}", names[seat], seat as usize + 1),
            },
        )
    }

    /// A name for someone who has given none, different from `other`.
    pub(crate) fn default_name(&self, seat: Seat, other: Option<&Name>) -> Option<Name> {
        let numbered = |seat: Seat| self.player_numbered(seat as usize + 1).parse().ok();
        numbered(seat)
            .filter(|name| Some(name) != other)
            .or_else(|| numbered(seat.other()))
    }
}

/// The names that jeux gives to those who have given none, in every language.
pub(crate) struct Placeholders {
    /// What a visitor at a stand is called.
    pub visitor: Vec<Name>,
    numbered: Vec<Name>,
}

impl Placeholders {
    pub(crate) fn get() -> &'static Self {
        static ALL: LazyLock<Placeholders> = LazyLock::new(|| {
            let texts: Vec<Text> = LanguageChoice::ALL
                .iter()
                .map(|&choice| Text::new(choice))
                .collect();
            let numbered = |text: &Text| Seat::BOTH.map(|seat| text.default_name(seat, None));
            Placeholders {
                visitor: texts
                    .iter()
                    .filter_map(|text| text.visitor().parse().ok())
                    .collect(),
                numbered: texts.iter().flat_map(numbered).flatten().collect(),
            }
        });
        &ALL
    }

    pub(crate) fn contains(&self, name: &Name) -> bool {
        self.visitor.contains(name) || self.numbered.contains(name)
    }
}
