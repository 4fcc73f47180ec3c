//! The opponent beside the board: its face, its moods and its few words.

use std::time::Duration;

use crate::text::Character;
use crate::tui::art::faces::{self, Mood};
use crate::tui::context::Context;
use crate::tui::paint::{Area, Painter};

/// What the opponent reacts to. Anyone can see each of them, so none betrays who is winning.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cue {
    Greets,
    Waits,
    Thinks,
    Moves,
    Wins,
    Loses,
}

pub(crate) struct Companion {
    character: Character,
    mood: Mood,
}

// STUB
impl Companion {
    /// `seed` decides what it says.
    pub(crate) fn new(character: Character, _seed: u64) -> Self {
        Self {
            character,
            mood: Mood::Calm,
        }
    }

    pub(crate) fn react(&mut self, cue: Cue, _cx: &Context) {
        self.mood = if cue == Cue::Wins {
            Mood::Gloating
        } else {
            Mood::Calm
        };
    }

    pub(crate) fn next_tick(&self, _now: Duration) -> Option<Duration> {
        None
    }

    /// Takes its columns off the side of the board's area.
    pub(crate) fn draw(&self, p: &mut Painter, board: &mut Area) {
        let column = board.cut_right(18);
        faces::draw(
            p,
            column.centred(16, 8),
            p.theme.background,
            self.character,
            self.mood,
        );
    }
}
