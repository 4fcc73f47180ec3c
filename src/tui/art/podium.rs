//! Three steps, with names on them.

use crate::text::layout::shorten;
use crate::tui::paint::{Area, Painter};

/// `names` are the winner's first.
pub(crate) fn draw(p: &mut Painter, area: Area, names: &[String]) {
    let theme = p.theme;
    let step = (area.w / 3).min(3 * area.h).min(44);
    let area = area.centred(3 * step, area.h.min(22));
    let places = [
        (1, theme.accent, 10),
        (0, theme.info, 7),
        (2, theme.glow, 5),
    ];
    for (rank, (place, colour, tenths)) in places.into_iter().enumerate() {
        let height = ((area.h - 1) * tenths / 10).max(1);
        let block = Area::new(
            area.x + place * step,
            area.bottom() - height,
            step - 1,
            height,
        );
        p.fill(block, colour);
        let number = (rank + 1).to_string();
        if area.h < 10
            || !p.large(
                block,
                &number,
                if area.h >= 18 { 2 } else { 1 },
                (theme.on_accent, theme.on_accent),
            )
        {
            p.centre(block.row(block.h / 2), &number, theme.on_accent.on(colour));
        }
        if let Some(name) = names.get(rank) {
            p.centre(
                Area {
                    y: block.y - 1,
                    h: 1,
                    ..block
                },
                &shorten(name, block.w as usize),
                theme.text.bold(),
            );
        }
    }
}
