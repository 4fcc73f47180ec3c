//! The start of a stored game: an object with one key, the mode's identifier, whose value is in
//! the form that its game has chosen.

use std::fmt;

use serde::de::{Error, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::games::{Game, GameKind, Mode, Position, Rules, Seat, Stored, Turn, with_game};

pub(super) struct StoredStart {
    pub mode: Mode,
    form: Stored,
}

impl StoredStart {
    pub(super) fn of(start: &Position) -> Self {
        let form = with_game!(start as Position, |G, game, wrap: Stored| wrap(
            game.store()
        ));
        Self {
            mode: start.mode(),
            form,
        }
    }

    /// The position after `moves`; `None` if the rules refuse the start or a move.
    pub(super) fn after<'a>(
        &self,
        first: Seat,
        moves: impl Iterator<Item = &'a str>,
    ) -> Option<Position> {
        let form = &self.form;
        with_game!(form as Stored, |G, stored| {
            let mut game = G::restore(stored, self.mode.seating, first)?;
            if matches!(game.turn(), Turn::Over(_)) {
                return None;
            }
            for notation in moves {
                game.play(&game.read_move(notation)?).ok()?;
            }
            Some(game.into())
        })
    }
}

impl Serialize for StoredStart {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (key, form) = (self.mode.id(), &self.form);
        let mut object = serializer.serialize_map(Some(1))?;
        with_game!(form as Stored, |G, stored| object
            .serialize_entry(key, stored))?;
        object.end()
    }
}

impl<'de> Deserialize<'de> for StoredStart {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(StartVisitor)
    }
}

/// Reads the key first, since it says which type the value has.
struct StartVisitor;

impl<'de> Visitor<'de> for StartVisitor {
    type Value = StoredStart;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a game and its rules")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<StoredStart, A::Error> {
        let id: Option<&str> = object.next_key()?;
        let mode = Mode::all()
            .find(|mode| Some(mode.id()) == id)
            .ok_or_else(|| A::Error::custom("no such game"))?;
        let form = with_game!(mode.game, |G, wrap: Stored| wrap(
            object.next_value::<<G as Rules>::Stored>()?
        ));
        Ok(StoredStart { mode, form })
    }
}
