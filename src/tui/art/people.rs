//! A portrait for the person in each seat, in the sizes of the opponents' faces.

use super::sprite::Sprite;
use crate::games::Seat;
use crate::tui::paint::{Area, Painter, Point};
use crate::tui::theme::Rgb;

static PEOPLE: Sprite = Sprite::new(include_str!("../../../assets/sprites/people.txt"));

/// As large as fits, in the middle of `area`, and moved by `shift` of its own pixels.
pub(crate) fn draw(p: &mut Painter, area: Area, backdrop: Rgb, seat: Seat, shift: Point) {
    let layer = match seat {
        Seat::First => "first",
        Seat::Second => "second",
    };
    PEOPLE.draw(p, area, backdrop, layer, shift);
}
