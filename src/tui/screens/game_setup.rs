//! A game's set-up, filled in from the settings. What is changed here holds for this game only.

use crate::games::{Computer, GameKind, Mode, Options, Seat, Seating};
use crate::session::{FirstMover, Matchup, Name, Player};
use crate::store::RosterChange;
use crate::store::settings::{Key, Settings};
use crate::text::Text;
use crate::tui::boards::{self, Preset};
use crate::tui::context::Context;
use crate::tui::paint::{Area, Painter};
use crate::tui::route::{Navigation, Route};
use crate::tui::widgets::form::{Field, FormModel, NameField, Stepped, neighbour, setting_field};
use crate::tui::widgets::preview;

#[derive(Debug, Clone, Copy)]
pub(super) enum FieldId {
    Play,
    Mode,
    Players,
    Name(Seat),
    Opponent,
    Preset,
    Setting(Key),
}

pub(super) struct GameSetup {
    mode: Mode,
    settings: Settings,
    has_two_people: bool,
    names: [NameField; 2],
    opponent: Player,
}

impl GameSetup {
    pub(super) fn new(game: GameKind, cx: &Context) -> Self {
        let first = cx.suggested_name(Seat::First, None);
        let second = cx.suggested_name(Seat::Second, first.as_ref());
        let names = [first, second].map(NameField::new);
        let opponent = Player::Computer(cx.settings.computer(game));
        Self {
            mode: game.usual_mode(),
            settings: cx.settings.clone(),
            has_two_people: false,
            names,
            opponent,
        }
    }

    /// The name that a seat cannot have.
    fn taken_name(&self, seat: Seat) -> Option<Name> {
        self.names[seat.other()]
            .name()
            .cloned()
            .filter(|_| self.has_two_people)
    }

    fn options(&self) -> Options {
        self.settings.options(self.mode)
    }

    /// Those that the game offers, and the one in force if there is one.
    fn presets(&self, text: &Text) -> (Vec<Preset>, Option<Preset>) {
        let options = self.options();
        let presets = (boards::of(self.mode.game).presets)(text, &options);
        let in_force = presets
            .iter()
            .find(|preset| preset.options == options)
            .cloned();
        (presets, in_force)
    }

    fn opponents(&self, cx: &Context) -> Vec<Player> {
        let computer = |strategy| {
            Player::Computer(Computer {
                strategy,
                slip: self.settings.slip,
            })
        };
        let bots = self
            .settings
            .bots_for(self.mode.game)
            .filter(|_| !cx.is_kiosk)
            .cloned()
            .map(Player::Bot);
        self.mode
            .game
            .levels_and_strategies()
            .into_iter()
            .map(computer)
            .chain(bots)
            .collect()
    }

    /// Who starts, by name if that is a person.
    fn starter_field(&self, key: Key, cx: &Context) -> Field<FieldId> {
        let mut field = setting_field::field(FieldId::Setting(key), key, &self.settings, &cx.text);
        let starter = match self.settings.first(self.mode.game) {
            FirstMover::PlayerOne => self.names[0].name(),
            FirstMover::PlayerTwo => self.names[1].name().filter(|_| self.has_two_people),
            FirstMover::Random => None,
        };
        if let Some(name) = starter {
            field.value = name.to_string();
        }
        field
    }
}

impl FormModel for GameSetup {
    type Id = FieldId;

    fn title(&self, cx: &Context) -> String {
        cx.text.game_name(self.mode)
    }

    fn fields(&self, cx: &Context) -> Vec<Field<FieldId>> {
        let text = &cx.text;
        let people: u8 = if self.has_two_people { 2 } else { 1 };
        let mut list = vec![Field::button(FieldId::Play, &text.setup_play())];
        list.push(match self.mode.seating {
            Seating::Seeking => Field::choice(
                FieldId::Mode,
                &text.setup_guesser(),
                &text.value_word_human(),
            ),
            Seating::Keeping => Field::choice(
                FieldId::Mode,
                &text.setup_guesser(),
                &text.value_word_computer(),
            ),
            Seating::Duel => Field::choice(
                FieldId::Players,
                &text.setup_players(),
                &text.setup_player_count(people),
            ),
        });
        if self.has_two_people {
            list.extend(Seat::BOTH.map(|seat| {
                self.names[seat].field(
                    FieldId::Name(seat),
                    &text.player_numbered(seat as usize + 1),
                )
            }));
        } else {
            list.push(self.names[0].field(FieldId::Name(Seat::First), &text.setup_name()));
        }
        if !self.has_two_people && self.mode.seating != Seating::Seeking {
            list.push(Field::choice(
                FieldId::Opponent,
                &text.setup_opponent(),
                &text.entrant(&self.opponent),
            ));
        }
        list.extend(Key::first(self.mode.game).map(|key| self.starter_field(key, cx)));
        let (presets, in_force) = self.presets(text);
        if !presets.is_empty() {
            let name = in_force.map_or_else(
                || text.preset_name_custom().to_string(),
                |preset| preset.name,
            );
            list.push(Field::choice(FieldId::Preset, &text.setup_preset(), &name));
        }
        for key in self.mode.option_keys().into_iter().map(Key::Option) {
            list.push(setting_field::field(
                FieldId::Setting(key),
                key,
                &self.settings,
                text,
            ));
        }
        list
    }

    fn step(&mut self, id: FieldId, is_forward: bool, cx: &mut Context) -> Stepped {
        match id {
            FieldId::Play => {}
            FieldId::Mode => {
                let modes: Vec<Mode> = self.mode.game.modes().collect();
                self.mode = neighbour(&modes, &self.mode, is_forward);
            }
            FieldId::Players => {
                self.has_two_people = !self.has_two_people;
                if self.names[0].name() == self.names[1].name() {
                    self.names[1] =
                        NameField::new(cx.suggested_name(Seat::Second, self.names[0].name()));
                }
            }
            FieldId::Name(seat) => {
                let taken = self.taken_name(seat);
                return self.names[seat].step(taken.as_ref(), is_forward, cx);
            }
            FieldId::Opponent => {
                self.opponent = neighbour(&self.opponents(cx), &self.opponent, is_forward)
            }
            FieldId::Preset => {
                let (presets, in_force) = self.presets(&cx.text);
                let next = match in_force {
                    Some(preset) => Some(neighbour(&presets, &preset, is_forward)),
                    None => presets.into_iter().next(),
                };
                if let Some(next) = next {
                    self.settings.set_options(next.options);
                }
            }
            FieldId::Setting(key) => setting_field::step(&mut self.settings, key, is_forward),
        }
        Stepped::Done
    }

    fn set_typed(&mut self, id: FieldId, typed: &str, cx: &mut Context) -> Result<(), String> {
        match id {
            FieldId::Name(seat) => {
                let taken = self.taken_name(seat);
                self.names[seat].set_typed(typed, taken.as_ref(), cx)
            }
            FieldId::Setting(key) => self
                .settings
                .set(key, typed)
                .map_err(|invalid| cx.text.reminder(&invalid)),
            _ => Ok(()),
        }
    }

    fn submit(&mut self, cx: &mut Context) -> Result<(), String> {
        let person = |seat: Seat| self.names[seat].required(&cx.text).map(Player::Human);
        let other = if self.has_two_people {
            person(Seat::Second)?
        } else {
            self.opponent.clone()
        };
        let matchup = Matchup::new(
            self.options(),
            person(Seat::First)?,
            other,
            self.settings.first(self.mode.game),
        );
        // The first seat goes last, to be the latest player and so be offered first.
        for name in matchup.players.iter().rev().filter_map(Player::name) {
            cx.change_roster(RosterChange::Played(name.clone()));
        }
        cx.go(Navigation::Replace(Route::NewGame(Box::new(matchup))));
        Ok(())
    }

    fn help(&self, _: FieldId, cx: &Context) -> Vec<String> {
        cx.text.rules_in_full(&self.options())
    }

    fn draw_picture(&self, p: &mut Painter, area: Area, _: FieldId, _: &Context) {
        preview::start(p, area, &self.options());
    }
}
