//! The lens of several bars: beside them, the lines left to break form packets.

use super::ChocolateBoard;
use super::layout::{Layout, Room};
use super::tracing::SIDE_FOR_GROOVE;
use crate::games::Move;
use crate::games::chocolate::{Break, Chocolate, Cut};
use crate::text::Text;
use crate::text::games::chocolate::sides;
use crate::tui::boards::heaps::packets::{Look, PacketPicture, RowLabel};
use crate::tui::boards::{Lens, Scene};
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Canvas, Painter};
use crate::tui::theme::Theme;

/// From this width, the bars lie left of the packets instead of above them.
const SIDE_BY_SIDE: i32 = 76;
/// The share of the width that they then take, in percent.
const BARS_SHARE: i32 = 42;
/// The packets need a row for each side, and these for the words under them.
const NOTE_ROWS: i32 = 3;
/// Stands for a line where there is no room for pixels.
pub(super) const LINE_SYMBOL: &str = "│";
const WIDTH_FOR_THICK_LINE: i32 = 6;

impl ChocolateBoard {
    pub(super) fn draw_with_packets(
        &self,
        p: &mut Painter,
        area: Area,
        scene: &Scene,
        lens: &Lens,
    ) {
        let falling = self.falling(scene);
        let game = falling.map_or(self.game, |last| last.before);
        if game.heaps.total() == 0 {
            return self.draw_bars(p, Room::of(area), scene);
        }
        let aimed = self.cursor.filter(|_| scene.has_preview);
        let aim = |removal| Action::Aim(Move::Chocolate(Break::of(removal)));
        let labels = labels(p.text, &game);
        let picture = PacketPicture {
            labels: if scene.is_picture { &[] } else { &labels },
            chosen: falling
                .map(|last| last.played)
                .or(aimed)
                .map(Break::removal),
            progress: falling.map(|_| scene.arrival),
            marks_winning_moves: lens.marks_best_moves && falling.is_none(),
            has_only_marks: !lens.tells_the_secret || scene.is_picture,
            opening: lens.opening,
            aim: if scene.is_interactive {
                Some(&aim)
            } else {
                None
            },
            ..PacketPicture::still(game.heaps, &draw_line, LINE_SYMBOL)
        };
        match self.split(p, area, &game, scene) {
            Some((bars, packets)) if picture.fits(p, packets) => {
                self.draw_bars(p, bars, scene);
                picture.draw(p, packets);
            }
            _ if picture.fits(p, area) => picture.draw(p, area),
            _ => self.draw_bars(p, Room::of(area), scene),
        }
    }

    /// The room for the bars and that for the packets, unless the bars would be too small to show
    /// their lines. Beside the packets they may be shown one at a time.
    fn split(
        &self,
        p: &Painter,
        area: Area,
        game: &Chocolate,
        scene: &Scene,
    ) -> Option<(Room, Area)> {
        let is_side_by_side = area.w >= SIDE_BY_SIDE;
        let mut packets = area;
        let area = if is_side_by_side {
            packets.cut_left(area.w * BARS_SHARE / 100)
        } else {
            let least = game.heaps.sizes().len() as i32 + NOTE_ROWS;
            packets.cut_top((area.h - least).min(area.h * 3 / 5))
        };
        // Without half blocks, a square fills whole cells.
        let least_side = SIDE_FOR_GROOVE + i32::from(p.lacks_half_blocks);
        let room = Room { area, least_side };
        let bars = game.bars();
        let shows_lines = |focus| {
            let layout = Layout::at_rest(self, &bars, focus, p, room, scene);
            (is_side_by_side || layout.tabs.is_empty())
                && layout.bars.iter().all(|bar| bar.side >= least_side)
        };
        (0..bars.len()).all(shows_lines).then_some((room, packets))
    }
}

pub(super) fn labels(text: &Text, game: &Chocolate) -> Vec<RowLabel> {
    let label = |side: sides::Side| {
        let (long, short) = match side.cut {
            Cut::Columns => (text.vertical_lines(), text.vertical_lines_short()),
            Cut::Rows => (text.horizontal_lines(), text.horizontal_lines_short()),
        };
        RowLabel {
            long: format!("#{} {long}", side.bar + 1),
            short: format!("#{} {short}", side.bar + 1),
        }
    };
    sides::of(game).map(label).collect()
}

/// A lit groove in a sliver of chocolate.
pub(super) fn draw_line(canvas: &mut Canvas, theme: &Theme, slot: Area, look: Look) {
    let (chocolate, light) = match look {
        Look::Whole => (theme.chocolate.face, theme.on_felt),
        Look::Chosen | Look::Leaving(_) => (theme.dimmed_chocolate.shade, theme.bad),
        Look::Ghost => (theme.background, theme.muted),
    };
    let mut sliver = slot;
    if let Look::Leaving(progress) = look {
        sliver.cut_top((slot.h as f32 * progress).ceil() as i32);
    }
    if look != Look::Ghost {
        canvas.rect(sliver.x, sliver.y, sliver.w, sliver.h, chocolate);
    }
    let line = sliver.centred(if slot.w >= WIDTH_FOR_THICK_LINE { 2 } else { 1 }, sliver.h);
    // A line that is not whole is dotted, like the cursor's.
    let step = if look == Look::Whole { 1 } else { 2 };
    for y in (line.y..line.bottom()).step_by(step) {
        canvas.rect(line.x, y, line.w, 1, light);
    }
}
