mod jobs;
mod rows;
mod slow_link;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

fn terminal_of(area: Rect) -> vt100::Parser {
    let [rows, columns] = [area.height, area.width].map(|size| size.try_into().unwrap());
    vt100::Parser::new(rows, columns, 0)
}

/// Whether a terminal shows these cells, which are in true colour.
fn shows(terminal: &vt100::Parser, cells: &Buffer) -> bool {
    let colour = |colour| match colour {
        Color::Rgb(red, green, blue) => vt100::Color::Rgb(red, green, blue),
        _ => vt100::Color::Default,
    };
    cells.area.positions().all(|at| {
        let (wanted, seen) = (&cells[at], terminal.screen().cell(at.y, at.x).unwrap());
        let symbol = Some(seen.contents()).filter(|symbol| !symbol.is_empty());
        let is_flat = wanted.symbol() == "▄" && wanted.fg == wanted.bg && wanted.bg != Color::Reset;
        let has_its_symbol = if is_flat || wanted.symbol() == " " {
            symbol.unwrap_or(" ") == " "
        } else {
            symbol == Some(wanted.symbol()) && seen.fgcolor() == colour(wanted.fg)
        };
        seen.is_wide_continuation() || (has_its_symbol && seen.bgcolor() == colour(wanted.bg))
    })
}
