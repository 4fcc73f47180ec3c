//! The options of any game.

use std::any::Any;

use super::keyword::Keyword;
use super::{
    Coachable, Editable, GameKind, Invalid, Mode, OptionKey, Options, Playable, Position, Random,
    Seat, Seating, Situation, Strategy, with_coached, with_game,
};

impl Options {
    /// The classroom rules of a game, in its usual mode.
    pub(crate) fn classroom(game: GameKind) -> Self {
        with_game!(game, |G, any_options: Options| {
            any_options(<G as Playable>::Options::default())
        })
    }

    pub(crate) fn mode(&self) -> Mode {
        with_game!(self as Options, |G, options| {
            Mode {
                game: G::KIND,
                seating: G::seating(options),
            }
        })
    }

    pub(crate) fn game(&self) -> GameKind {
        self.mode().game
    }

    /// The same options, for another mode of the game.
    pub(crate) fn seated(mut self, seating: Seating) -> Self {
        let options = &mut self;
        with_game!(options as Options, |G, options| {
            G::set_seating(options, seating)
        });
        self
    }

    /// The same options, with any that would leave a bot no choice changed.
    pub(crate) fn with_choices(mut self) -> Self {
        let options = &mut self;
        with_game!(options as Options, |G, options| G::allow_choices(options));
        self
    }

    pub(crate) fn start(&self, first: Seat, random: &mut Random) -> Position {
        with_game!(self as Options, |G, options| {
            G::start(options, first, random).into()
        })
    }

    pub(crate) fn read_position(
        &self,
        written: &str,
        situation: Situation,
    ) -> Result<Position, Invalid> {
        with_coached!(self as Options, |G, options| {
            G::read_position(written, options, situation).map(Position::from)
        }, else Err(self.game().not_among(GameKind::COACHED)))
    }

    /// `None` if they are another game's.
    pub(crate) fn of<G: Playable>(&self) -> Option<&G::Options> {
        with_game!(self as Options, |Owner, options| {
            (options as &dyn Any).downcast_ref()
        })
    }

    /// `None` for another game's option.
    pub(crate) fn edit(&mut self, key: OptionKey) -> Option<Editable<'_>> {
        with_game!(self as Options, |G, options| {
            Some(G::option(options, key.of::<G>()?))
        })
    }

    /// Whether the game's [`Rules::HARDEST_SWITCH`] is on.
    pub(crate) fn are_hardest(mut self) -> bool {
        let switch = self.game().hardest_switch().and_then(|key| self.edit(key));
        switch.is_some_and(|switch| switch.text == "true")
    }

    /// Whether a strategy needs far more than a microsecond for a game.
    pub(crate) fn is_slow_for(&self, strategy: Strategy) -> bool {
        with_game!(self as Options, |G, options| {
            strategy
                .in_game::<G>()
                .is_some_and(|strategy| G::is_slow(options, strategy))
        })
    }

    /// Refuses a game that a strategy would need too many moves for.
    pub(crate) fn check_length(&self, strategy: Strategy) -> Result<(), TooLong> {
        with_game!(self as Options, |G, options, any_key: OptionKey| {
            let Some(strategy) = strategy.in_game::<G>() else {
                return Ok(());
            };
            G::check_length(options, strategy).map_err(|(key, invalid)| TooLong {
                key: any_key(key),
                strategy: strategy.id(),
                invalid,
            })
        })
    }

    /// Every bot is given the variables of every game, so those of the others have their defaults.
    pub(crate) fn bot_environment(&self) -> Vec<(&'static str, &'static str)> {
        let own = |options: &Self| {
            with_game!(options as Options, |G, options| G::bot_environment(options))
        };
        let others = GameKind::ALL.iter().filter(|&&game| game != self.game());
        others
            .flat_map(|&game| own(&Self::classroom(game)))
            .chain(own(self))
            .collect()
    }
}

/// An option that makes a game too long for a strategy.
pub(crate) struct TooLong {
    pub key: OptionKey,
    pub strategy: &'static str,
    pub invalid: Invalid,
}

impl OptionKey {
    pub(crate) fn game(self) -> GameKind {
        with_game!(self as OptionKey, |G, _| G::KIND)
    }

    pub(crate) fn id(self) -> &'static str {
        with_game!(self as OptionKey, |G, key| key.id())
    }

    pub(crate) fn spellings(self) -> &'static [&'static str] {
        with_game!(self as OptionKey, |G, key| key.spellings())
    }

    /// `None` if it is another game's.
    pub(crate) fn of<G: Playable>(self) -> Option<G::OptionKey> {
        with_game!(self as OptionKey, |Owner, key| {
            (&key as &dyn Any).downcast_ref().copied()
        })
    }
}

impl Mode {
    /// The options that mean something in this mode.
    pub(crate) fn option_keys(self) -> Vec<OptionKey> {
        with_game!(self.game, |G, any_key: OptionKey| {
            G::option_keys(self.seating)
                .iter()
                .copied()
                .map(any_key)
                .collect()
        })
    }
}

impl GameKind {
    /// All its options.
    pub(crate) fn option_keys(self) -> Vec<OptionKey> {
        self.usual_mode().option_keys()
    }

    pub(crate) fn hardest_switch(self) -> Option<OptionKey> {
        with_game!(self, |G, any_key: OptionKey| G::HARDEST_SWITCH.map(any_key))
    }

    pub(crate) fn usual_starter(self) -> Seat {
        with_game!(self, |G| G::USUAL_STARTER)
    }
}
