//! The opponents' faces: 16 or 24 pixels square, or a multiple, or a few lines of characters.

use super::sprite::Sprite;
use crate::text::Character;
use crate::tui::paint::{Area, Painter, Point};
use crate::tui::theme::Rgb;

static CHICK: Sprite = Sprite::new(include_str!("../../../assets/sprites/chick.txt"));
static FOX: Sprite = Sprite::new(include_str!("../../../assets/sprites/fox.txt"));
static ROBOT: Sprite = Sprite::new(include_str!("../../../assets/sprites/robot.txt"));
static DEVIL: Sprite = Sprite::new(include_str!("../../../assets/sprites/devil.txt"));
static COMPUTER: Sprite = Sprite::new(include_str!("../../../assets/sprites/computer.txt"));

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
    pub shift: Point,
}

fn sprite(character: Character) -> &'static Sprite {
    match character {
        Character::Chick => &CHICK,
        Character::Fox => &FOX,
        Character::Robot => &ROBOT,
        Character::Devil => &DEVIL,
        Character::Computer => &COMPUTER,
    }
}

/// The cells that the face takes in the middle of `area`.
pub(crate) fn place(p: &Painter, area: Area, character: Character) -> Area {
    sprite(character).place(p, area)
}

/// As large as fits, in the middle of `area`, whose cells have the colour `backdrop`.
pub(crate) fn draw(p: &mut Painter, area: Area, backdrop: Rgb, character: Character, mood: Mood) {
    let shift = Point::new(0, 0);
    draw_posed(p, area, backdrop, character, Pose { mood, shift });
}

pub(crate) fn draw_posed(
    p: &mut Painter,
    area: Area,
    backdrop: Rgb,
    character: Character,
    pose: Pose,
) {
    sprite(character).draw(p, area, backdrop, pose.mood.layer(), pose.shift);
}
