//! Pictures that belong to no board, drawn at whatever size they are given.

mod canvas;
mod confetti;
mod cups;
mod faces;
mod font;
mod letters;
mod podium;
mod scenery;
mod sprite;
mod sprite_file;
mod star;

pub(crate) use self::canvas::{Canvas, HALF_BLOCK};
pub(crate) use self::confetti::Confetti;
pub(crate) use self::cups::Cups;
pub(crate) use self::faces::{Face, Mood, Pose, badge};
pub(crate) use self::letters::{Headline, Lettering};
pub(crate) use self::podium::{BADGE, Head, Podium};
pub(crate) use self::scenery::{Place, Scenery};
pub(crate) use self::sprite::Sprite;
pub(crate) use self::star::{Milestone, Star};
