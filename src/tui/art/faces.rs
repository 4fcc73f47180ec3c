//! The players' faces: 16 or 24 pixels square, or a multiple, or a few lines of characters.

use ratatui::layout::Offset;

use super::sprite::{Sprite, SpriteView};
use crate::games::Seat;
use crate::text::Character;
use crate::tui::look::Look;

static CHICK: Sprite = Sprite::new(include_str!("../../../assets/sprites/chick.txt"));
static FOX: Sprite = Sprite::new(include_str!("../../../assets/sprites/fox.txt"));
static ROBOT: Sprite = Sprite::new(include_str!("../../../assets/sprites/robot.txt"));
static DEVIL: Sprite = Sprite::new(include_str!("../../../assets/sprites/devil.txt"));
static COMPUTER: Sprite = Sprite::new(include_str!("../../../assets/sprites/computer.txt"));
static BADGES: Sprite = Sprite::new(include_str!("../../../assets/sprites/badges.txt"));
static PEOPLE: Sprite = Sprite::new(include_str!("../../../assets/sprites/people.txt"));

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Blinking,
    Thinking,
    Moving,
    Gloating,
    Sulking,
}

impl Mood {
    fn layer(self) -> &'static str {
        match self {
            Self::Calm => "calm",
            Self::Blinking => "blinking",
            Self::Thinking => "thinking",
            Self::Moving => "moving",
            Self::Gloating => "gloating",
            Self::Sulking => "sulking",
        }
    }
}

/// A mood, and how far the face is from its place, in its own pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pose {
    pub mood: Mood,
    pub shift: Offset,
}

impl From<Mood> for Pose {
    fn from(mood: Mood) -> Self {
        let shift = Offset::ZERO;
        Self { mood, shift }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Face {
    Character(Character, Pose),
    /// Each seat has a portrait of its own.
    Person(Seat),
}

impl Face {
    pub(crate) fn widget(self, look: Look<'_>) -> SpriteView<'_> {
        match self {
            Self::Character(character, Pose { mood, shift }) => {
                let sprite = match character {
                    Character::Chick => &CHICK,
                    Character::Fox => &FOX,
                    Character::Robot => &ROBOT,
                    Character::Devil => &DEVIL,
                    Character::Computer => &COMPUTER,
                };
                sprite.widget(look).layer(mood.layer()).shift(shift)
            }
            Self::Person(Seat::First) => PEOPLE.widget(look).layer("first"),
            Self::Person(Seat::Second) => PEOPLE.widget(look).layer("second"),
        }
    }
}

/// A face of seven pixels by six, as a trophy.
pub(crate) fn badge(character: Character, look: Look<'_>) -> SpriteView<'_> {
    BADGES.widget(look).layer(match character {
        Character::Chick => "chick",
        Character::Fox => "fox",
        Character::Robot => "robot",
        Character::Devil => "devil",
        Character::Computer => "computer",
    })
}
