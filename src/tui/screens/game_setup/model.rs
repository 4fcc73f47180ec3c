//! What is being chosen before a game, as the fields of a form.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::cards::{Card, Portrait};
use crate::games::{GameKind, Mode, Options, Seat, Seating};
use crate::session::{FirstMover, Matchup, Name, Player};
use crate::store::RosterChange;
use crate::store::settings::Key;
use crate::text::Text;
use crate::tui::art::Place;
use crate::tui::boards::{self, Preset};
use crate::tui::context::{Context, GameChoices};
use crate::tui::look::Look;
use crate::tui::route::{Navigation, Route};
use crate::tui::widgets::form::{
    Field, FormModel, NameField, Preview, Stepped, neighbour, setting_field, step_setting,
};

#[derive(Debug, Clone, Copy)]
pub(super) enum SetupField {
    Cards,
    Mode,
    Players,
    Name(Seat),
    Preset,
    Setting(Key),
}

pub(super) struct Setup {
    pub choices: GameChoices,
    names: [NameField; 2],
    /// This card changes nothing until it is confirmed.
    is_on_swap: bool,
}

impl Setup {
    pub(super) fn new(game: GameKind, cx: &Context) -> Self {
        let first = cx.player();
        let second = cx.suggested_name(Seat::Second, first.as_ref());
        Self {
            choices: cx.choices.of(game, &cx.settings),
            names: [first, second].map(NameField::new),
            is_on_swap: false,
        }
    }

    pub(super) fn names(&self) -> [Option<&Name>; 2] {
        self.names.each_ref().map(NameField::name)
    }

    /// A name that was left blank gives way to the one that is offered.
    pub(super) fn fill_in_names(&mut self, cx: &Context) {
        for seat in Seat::BOTH {
            if self.names[seat].name().is_none() {
                let name = cx.suggested_name(seat, self.taken_name(seat).as_ref());
                self.names[seat] = NameField::new(name);
            }
        }
    }

    /// That of the person, when there is only one.
    pub(super) fn lone_name(&self) -> Option<&Name> {
        self.names[0]
            .name()
            .filter(|_| !self.choices.has_two_people)
    }

    pub(super) fn cards(&self, cx: &Context) -> Vec<Card> {
        Card::all(&self.choices, cx)
    }

    pub(super) fn chosen(&self) -> Card {
        if self.is_on_swap {
            Card::SwapRoles
        } else {
            Card::in_force(&self.choices)
        }
    }

    pub(super) fn chosen_index(&self, cx: &Context) -> usize {
        let chosen = self.chosen();
        let index = self.cards(cx).iter().position(|card| *card == chosen);
        index.unwrap_or(0)
    }

    /// Past the last card, nothing changes.
    pub(super) fn choose(&mut self, index: usize, cx: &Context) {
        if let Some(card) = self.cards(cx).get(index)
            && *card != self.chosen()
        {
            self.is_on_swap = *card == Card::SwapRoles;
            card.put_in_force(&mut self.choices);
        }
    }

    fn change_mode(&mut self, is_forward: bool) {
        let modes: Vec<Mode> = self.choices.mode.game.modes().collect();
        self.choices.mode = neighbour(&modes, &self.choices.mode, is_forward);
        self.is_on_swap = false;
    }

    /// The name that a seat cannot have.
    fn taken_name(&self, seat: Seat) -> Option<Name> {
        self.names[seat.other()]
            .name()
            .cloned()
            .filter(|_| self.choices.has_two_people)
    }

    /// Those of the game that the chosen card leads to.
    pub(super) fn options(&self) -> Options {
        let options = self.choices.settings.options(self.choices.mode);
        if self.is_on_swap {
            options.seated(Seating::Keeping)
        } else {
            options
        }
    }

    /// Those that the game offers, and the one in force if there is one.
    fn presets(&self, text: &Text) -> (Vec<Preset>, Option<Preset>) {
        let options = self.options();
        let presets = (boards::of(self.choices.mode.game).presets)(text, &options);
        let in_force = presets
            .iter()
            .find(|preset| preset.options == options)
            .cloned();
        (presets, in_force)
    }

    /// Who starts, by name if that is the opponent.
    fn starter_field(&self, key: Key, cx: &Context) -> Field<SetupField> {
        let mut field = setting_field(
            SetupField::Setting(key),
            key,
            &self.choices.settings,
            &cx.text,
        );
        if self.choices.settings.first(self.choices.mode.game) == FirstMover::PlayerTwo {
            field.value = match (self.opponent(), self.chosen().portrait()) {
                (Player::Computer(_), Portrait::Character(character)) => {
                    cx.text.mid_sentence(&cx.text.character_name(character))
                }
                _ => cx.text.value_word_bot().to_string(),
            };
        }
        field
    }

    fn opponent(&self) -> Player {
        let computer = Player::Computer(self.choices.settings.computer(self.choices.mode.game));
        self.choices.bot.clone().map_or(computer, Player::Bot)
    }
}

impl FormModel for Setup {
    type Id = SetupField;

    fn title(&self, cx: &Context) -> String {
        cx.text.game_name(self.choices.mode)
    }

    fn fields(&self, cx: &Context) -> Vec<Field<SetupField>> {
        let text = &cx.text;
        let people: u8 = if self.choices.has_two_people { 2 } else { 1 };
        let guesser = |who: &str| Field::choice(SetupField::Mode, &text.setup_guesser(), who);
        let mut list = vec![Field::button(SetupField::Cards, &text.do_play())];
        list.push(match self.choices.mode.seating {
            Seating::Seeking => guesser(&text.value_word_human()),
            Seating::Keeping => guesser(&text.value_word_computer()),
            Seating::Duel => {
                let count = text.setup_player_count(people);
                Field::choice(SetupField::Players, &text.setup_players(), &count)
            }
        });
        let name = |seat: Seat, label: &str| self.names[seat].field(SetupField::Name(seat), label);
        if self.choices.has_two_people {
            list.extend(
                Seat::BOTH.map(|seat| name(seat, &text.player_numbered(seat as usize + 1))),
            );
        } else {
            list.push(name(Seat::First, &text.setup_name()));
            list.extend(Key::first(self.choices.mode.game).map(|key| self.starter_field(key, cx)));
        }
        let (presets, in_force) = self.presets(text);
        if !presets.is_empty() {
            let name = in_force.map_or_else(
                || text.preset_name_custom().to_string(),
                |preset| preset.name,
            );
            list.push(Field::choice(
                SetupField::Preset,
                &text.setup_preset(),
                &name,
            ));
        }
        let mut keys = self.choices.mode.option_keys();
        // The devil has a card.
        keys.retain(|&key| Some(key) != self.choices.mode.game.hardest_switch());
        let settings = &self.choices.settings;
        let rule = |key| setting_field(SetupField::Setting(key), key, settings, text);
        list.extend(keys.into_iter().map(Key::Option).map(rule));
        list
    }

    fn step(&mut self, id: SetupField, is_forward: bool, cx: &mut Context) -> Stepped {
        match id {
            SetupField::Cards => {}
            SetupField::Mode => self.change_mode(is_forward),
            SetupField::Players => {
                self.choices.has_two_people = !self.choices.has_two_people;
                if self.names[0].name() == self.names[1].name() {
                    self.names[1] =
                        NameField::new(cx.suggested_name(Seat::Second, self.names[0].name()));
                }
            }
            SetupField::Name(seat) => {
                let taken = self.taken_name(seat);
                return self.names[seat].step(taken.as_ref(), is_forward, cx);
            }
            SetupField::Preset => {
                let (presets, in_force) = self.presets(&cx.text);
                let next = match in_force {
                    Some(preset) => Some(neighbour(&presets, &preset, is_forward)),
                    None => presets.into_iter().next(),
                };
                if let Some(next) = next {
                    self.choices.settings.set_options(next.options);
                }
            }
            SetupField::Setting(key) => step_setting(&mut self.choices.settings, key, is_forward),
        }
        Stepped::Done
    }

    fn set_typed(&mut self, id: SetupField, typed: &str, cx: &mut Context) -> Result<(), String> {
        match id {
            SetupField::Name(seat) => {
                let taken = self.taken_name(seat);
                self.names[seat].set_typed(typed, taken.as_ref(), cx)
            }
            SetupField::Setting(key) => self
                .choices
                .settings
                .set(key, typed)
                .map_err(|invalid| cx.text.reminder(&invalid)),
            _ => Ok(()),
        }
    }

    fn submit(&mut self, cx: &mut Context) -> Result<(), String> {
        if self.is_on_swap {
            self.change_mode(true);
            return Ok(());
        }
        let person = |seat: Seat| self.names[seat].required(&cx.text).map(Player::Human);
        let other = if self.choices.has_two_people {
            person(Seat::Second)?
        } else {
            self.opponent()
        };
        let matchup = Matchup::new(
            self.options(),
            person(Seat::First)?,
            other,
            self.choices.settings.first(self.choices.mode.game),
        );
        let mut names = matchup.players.iter().filter_map(Player::name);
        let (first, second) = (names.next(), names.next());
        if let Some(name) = second {
            cx.change_roster(RosterChange::Played(name.clone()));
        }
        // The first seat goes last, to be the latest player and so be offered first.
        if let Some(name) = first {
            cx.sign(name);
        }
        cx.go(Navigation::Replace(Route::NewGame(Box::new(matchup))));
        Ok(())
    }

    fn sentence(&self, focus: SetupField, cx: &Context) -> String {
        match focus {
            SetupField::Setting(key) => cx.text.setting_words(key).help,
            SetupField::Name(_) => cx.text.setup_name_help(Name::MAX_LENGTH).to_string(),
            _ => cx.text.rules_in_full(&self.options()).swap_remove(0),
        }
    }

    fn help(&self, _: SetupField, cx: &Context) -> Vec<String> {
        cx.text.rules_in_full(&self.options())
    }

    fn place(&self, _: SetupField) -> Option<Place> {
        Some(boards::of(self.choices.mode.game).place)
    }

    fn render_picture(&self, area: Rect, buf: &mut Buffer, _: SetupField, _: &Context, look: Look) {
        let options = &self.options();
        Preview { options, look }.render(area, buf);
    }
}
