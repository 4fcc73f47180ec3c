//! The lens of several bars: beside them, the lines left to break form packets.

use super::ChocolateBoard;
use super::layout::Layout;
use super::tracing::SIDE_FOR_GROOVE;
use crate::games::Move;
use crate::games::chocolate::{Break, Chocolate};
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
const LINE_SYMBOL: &str = "│";
const WIDTH_FOR_THICK_LINE: i32 = 6;

impl ChocolateBoard {
    pub(super) fn draw_with_packets(
        &self,
        p: &mut Painter,
        area: Area,
        scene: &Scene,
        lens: &Lens,
    ) {
        let mut table = area;
        let bars = if area.w >= SIDE_BY_SIDE {
            table.cut_left(area.w * BARS_SHARE / 100)
        } else {
            let least = self.game.heaps.sizes().len() as i32 + NOTE_ROWS;
            table.cut_top((area.h - least).min(area.h * 3 / 5))
        };
        // Bars too small to show their lines leave all the room to the packets.
        let falling = self.falling(scene);
        let game = falling.map_or(self.game, |last| last.before);
        let layout = Layout::at_rest(self, &game.bars(), 0, p, bars, scene);
        if layout.tabs.is_empty() && layout.bars.iter().all(|bar| bar.side >= SIDE_FOR_GROOVE) {
            self.draw_bars(p, bars, scene);
        } else {
            table = area;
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
            opening: lens.opening,
            aim: if scene.is_interactive {
                Some(&aim)
            } else {
                None
            },
            ..PacketPicture::still(game.heaps, &draw_line, LINE_SYMBOL)
        };
        picture.draw(p, table);
    }
}

/// Each side is named with its length, which is one more than its lines.
fn labels(text: &Text, game: &Chocolate) -> Vec<RowLabel> {
    let label = |side: sides::Side| RowLabel {
        long: format!("[{}] {}", side.bar + 1, side.in_figures(text)),
        short: format!("[{}] {}", side.bar + 1, side.abridged(text)),
    };
    sides::of(game).map(label).collect()
}

/// A lit groove in a sliver of chocolate.
fn draw_line(canvas: &mut Canvas, theme: &Theme, slot: Area, look: Look) {
    let (chocolate, light) = match look {
        Look::Whole => (theme.chocolate.face, theme.flame.light),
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
