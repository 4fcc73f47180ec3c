//! The cards of the set-up: which there are, which is chosen, and what each says.

use crate::games::{Computer, Seat, Seating, Strategy};
use crate::session::{BotSpec, FirstMover, Name, Player};
use crate::store::settings::Key;
use crate::text::{Character, Text};
use crate::tui::context::{Context, GameChoices, Rival};

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Card {
    Computer(Strategy),
    Bot(BotSpec),
    Keeper {
        is_devil: bool,
    },
    /// The person keeps the secret, in place of seeking it.
    SwapRoles,
    /// Between two people, the cards choose who starts.
    Starter(FirstMover),
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Portrait {
    Character(Character),
    Person(Seat),
    Chance,
}

pub(super) struct CardWords {
    pub title: String,
    pub line: String,
}

impl Card {
    pub(super) fn all(choices: &GameChoices, cx: &Context) -> Vec<Self> {
        let game = choices.mode.game;
        if choices.has_two_people {
            let starters = [Seat::First.into(), FirstMover::Random, Seat::Second.into()];
            return starters.map(Self::Starter).into();
        }
        let mut cards = Vec::new();
        if choices.mode.seating == Seating::Seeking {
            let can_swap = game.modes().any(|mode| mode.seating == Seating::Keeping);
            cards.push(Self::Keeper { is_devil: false });
            cards.extend(
                game.hardest_switch()
                    .map(|_| Self::Keeper { is_devil: true }),
            );
            cards.extend(can_swap.then_some(Self::SwapRoles));
            return cards;
        }
        for strategy in game.levels_and_strategies() {
            let is_another_name_for_a_level =
                matches!(strategy, Strategy::Named(_)) && game.level_of(strategy).is_some();
            if !is_another_name_for_a_level {
                cards.push(Self::Computer(strategy));
            }
        }
        if !cx.is_kiosk {
            cards.extend(choices.settings.bots_for(game).cloned().map(Self::Bot));
        }
        cards
    }

    pub(super) fn in_force(choices: &GameChoices) -> Self {
        let (game, settings) = (choices.mode.game, &choices.settings);
        if choices.has_two_people {
            Self::Starter(settings.first(game))
        } else if choices.mode.seating == Seating::Seeking {
            let is_on = |switch| settings.get(Key::Option(switch)) == "true";
            Self::Keeper {
                is_devil: game.hardest_switch().is_some_and(is_on),
            }
        } else if let Some(bot) = &choices.bot {
            Self::Bot(bot.clone())
        } else {
            let strategy = settings.computer(game).strategy;
            Self::Computer(game.level_of(strategy).map_or(strategy, Strategy::from))
        }
    }

    pub(super) fn put_in_force(&self, choices: &mut GameChoices) {
        let (game, settings) = (choices.mode.game, &mut choices.settings);
        match self {
            &Self::Computer(strategy) => {
                choices.bot = None;
                settings.set_strategy(game, strategy);
            }
            Self::Bot(bot) => choices.bot = Some(bot.clone()),
            Self::Keeper { is_devil } => {
                if let Some(switch) = game.hardest_switch() {
                    let value = is_devil.to_string();
                    settings.set(Key::Option(switch), &value).ok();
                }
            }
            Self::SwapRoles => {}
            &Self::Starter(first) => settings.set_first(game, first),
        }
    }

    /// `None` if it is nobody whom one can beat.
    pub(super) fn rival(&self, choices: &GameChoices) -> Option<Rival> {
        let (player, is_devil) = match self {
            &Self::Computer(strategy) => (Player::Computer(Computer::standard(strategy)), false),
            Self::Bot(bot) => (Player::Bot(bot.clone()), false),
            &Self::Keeper { is_devil } => (Player::Keeper, is_devil),
            Self::SwapRoles | Self::Starter(_) => return None,
        };
        Rival::of(&player, choices.mode, is_devil)
    }

    pub(super) fn portrait(&self) -> Portrait {
        match *self {
            Self::Computer(Strategy::Level(level)) => Portrait::Character(level.into()),
            Self::Keeper { is_devil: true } => Portrait::Character(Character::Devil),
            Self::Computer(_) | Self::Bot(_) | Self::Keeper { .. } => {
                Portrait::Character(Character::Computer)
            }
            Self::SwapRoles | Self::Starter(FirstMover::PlayerOne) => Portrait::Person(Seat::First),
            Self::Starter(FirstMover::PlayerTwo) => Portrait::Person(Seat::Second),
            Self::Starter(FirstMover::Random) => Portrait::Chance,
        }
    }

    /// `names` are those of the two seats, unless blank.
    pub(super) fn words(&self, text: &Text, names: [Option<&Name>; 2]) -> CardWords {
        let name = match self.portrait() {
            Portrait::Character(character) => text.character_name(character),
            Portrait::Person(seat) => names[seat].map_or_else(
                || text.player_numbered(seat as usize + 1).to_string(),
                Name::to_string,
            ),
            Portrait::Chance => text.card_chance().to_string(),
        };
        let (title, line) = match self {
            &Self::Computer(Strategy::Level(level)) => (
                format!("{name} · {}", text.level_name(level)),
                text.level_trait(level),
            ),
            &Self::Computer(named) => (name, text.strategy_name(named)),
            Self::Bot(bot) => (bot.name.clone(), text.card_bot().to_string()),
            Self::Keeper { is_devil: false } => (name, text.card_honest().to_string()),
            Self::Keeper { is_devil: true } => (name, text.card_devil().to_string()),
            Self::SwapRoles => (text.card_swap().to_string(), text.card_keep().to_string()),
            Self::Starter(FirstMover::Random) => (name, text.card_toss().to_string()),
            Self::Starter(_) => (name, text.card_starts().to_string()),
        };
        CardWords { title, line }
    }
}
