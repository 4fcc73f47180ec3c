//! Draws the table and the dice of each hand.

use super::die::{self, PixelDie};
use super::layout::{self, DieStyle, HandLayout, Layout};
use super::pose::Pose;
use super::{DiceBoard, caption};
use crate::tui::boards::Scene;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, width};

/// Under a narrower die, only a reroll is named, and briefly.
const WIDTH_FOR_WORDS: i32 = 9;

impl DiceBoard {
    pub(super) fn draw_table(&self, p: &mut Painter, area: Area, scene: &Scene) {
        let layout = Layout::of(&self.game, p, area, scene);
        p.fill(layout.felt, p.theme.felt);
        for hand in &layout.hands {
            caption::draw(self, p, hand, scene);
            self.draw_hand(p, hand, layout.felt, scene);
        }
    }

    fn draw_hand(&self, p: &mut Painter, layout: &HandLayout, felt: Area, scene: &Scene) {
        let seat = layout.seat;
        let Some(hand) = self.game.hand(seat) else {
            return;
        };
        let pose = |(index, &face)| Pose::of(self, seat, index, face, p.theme, scene);
        let poses: Vec<Pose> = hand.faces().iter().enumerate().map(pose).collect();
        if let DieStyle::Pixels { side } = layout.style {
            draw_in_pixels(p, felt, &layout.slots, &poses, side);
        }

        let shows_choice = self.shows_choice(seat, scene);
        let has_labels = self.lifted(seat, scene).is_some() && !scene.is_picture;
        let is_interactive = shows_choice && scene.is_interactive;
        for (index, (&slot, pose)) in layout.slots.iter().zip(&poses).enumerate() {
            let has_cursor = is_interactive && index == self.cursor;
            let label = match layout.style {
                DieStyle::Pixels { side } => Some(layout::label_in(slot, side)),
                DieStyle::Cells(size) => {
                    let area = Area::new(slot.x, slot.y, size.w, size.h);
                    die::draw_in_cells(p, area, pose.face, pose.colours);
                    Some(layout::label_in(slot, size.w))
                }
                DieStyle::Digit { .. } => {
                    draw_as_digit(p, slot, pose, has_cursor);
                    None
                }
            };
            if has_labels && let Some(row) = label {
                draw_label(p, row, pose.is_lifted, has_cursor);
            }
            if is_interactive {
                p.hotspot(slot, Some(Action::Focus(index)), Some(Action::Up));
            }
        }
    }
}

/// On one canvas over the whole felt, since tumbling dice leave their slots.
fn draw_in_pixels(p: &mut Painter, felt: Area, slots: &[Area], poses: &[Pose], side: i32) {
    let theme = p.theme;
    p.pixels(felt, theme.felt, |canvas| {
        for (&slot, pose) in slots.iter().zip(poses) {
            let at_rest = layout::corner_in(slot, side, pose.is_lifted);
            let die = PixelDie {
                corner: at_rest.moved(0, -pose.bounce(side)),
                side,
                face: pose.face,
                colours: pose.colours,
                angle: pose.angle,
            };
            die.draw(canvas, theme);
        }
    });
}

fn draw_as_digit(p: &mut Painter, slot: Area, pose: &Pose, has_cursor: bool) {
    let face = pose.face;
    let digit = match (slot.w, pose.is_lifted) {
        (4, true) => format!("({face})"),
        (4, false) => format!(" {face} "),
        (3, true) => format!("{face}↑"),
        (3, false) => format!("{face} "),
        _ => face.to_string(),
    };
    p.put(slot.x, slot.y, &digit, p.theme.pip.on(pose.colours.face));

    let gap_x = slot.x - 1;
    let is_lone_digit = slot.w == 2;
    if has_cursor {
        p.put(gap_x, slot.y, "▶", p.theme.felt_accent.bold());
    } else if is_lone_digit && pose.is_lifted {
        p.put(gap_x, slot.y, "↑", p.theme.felt_accent.bold());
    }
}

/// Says whether the die above will be kept or rolled. The cursor invites a reroll.
fn draw_label(p: &mut Painter, row: Area, is_lifted: bool, has_cursor: bool) {
    let theme = p.theme;
    let is_wide = row.w >= WIDTH_FOR_WORDS;
    let reroll = if is_wide {
        p.text.die_reroll()
    } else {
        p.text.die_reroll_briefly()
    };
    if has_cursor {
        // It may spread over the gaps on both sides.
        let row = row.inset(-1, 0);
        let invitation = format!("↑ {}", &*p.text.die_invitation());
        let label = match is_lifted {
            true => format!("▲{reroll}"),
            false if width(&invitation) <= row.w => invitation,
            false => " ↑ ".to_owned(),
        };
        p.centre(row, &label, theme.felt.on(theme.felt_accent));
    } else if is_lifted {
        p.centre(row, &reroll, theme.felt_accent.bold());
    } else if is_wide {
        p.centre(row, &p.text.die_keep(), theme.on_felt);
    }
}
