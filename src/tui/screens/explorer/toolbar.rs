//! Draws the tools: the position and its rules on one row, and the buttons on another.

use std::ops::Range;

use super::tools::Tool;
use super::{Explorer, numbers};
use crate::games::Need;
use crate::store::settings::Key;
use crate::text::Text;
use crate::text::layout::shorten;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Ink, Painter, width};

pub(super) const ROWS: i32 = 2;
/// Kept on each side of a row that does not fit, for the arrow that says so.
const ARROW_COLUMNS: i32 = 2;

/// A tool as it is written: a label, then the part that is highlighted when it has the focus.
struct Chip {
    place: usize,
    tool: Tool,
    label: String,
    value: String,
}

impl Chip {
    fn width(&self) -> i32 {
        width(&self.label) + width(&self.value) + 2
    }
}

impl Explorer {
    pub(super) fn draw_toolbar(&self, p: &mut Painter, area: Area) {
        let (values, buttons): (Vec<Chip>, Vec<Chip>) = self
            .chips(p.text)
            .into_iter()
            .partition(|chip| chip.tool.is_value());
        match &self.draft {
            Some(draft) => draw_draft(p, area.row(0), &draft.text),
            None => self.draw_row(p, area.row(0), &values),
        }
        self.draw_row(p, area.row(1), &buttons);
    }

    fn chips(&self, text: &Text) -> Vec<Chip> {
        let written = self.position().written();
        let spans = numbers::spans(&written);
        let chip = |(place, tool): (usize, Tool)| {
            let (label, value) = match tool {
                Tool::Number(0) => (
                    format!("{} ", text.explorer_position()),
                    written[spans[0].clone()].to_owned(),
                ),
                Tool::Number(index) => {
                    let between = written[spans[index - 1].end..spans[index].start].trim();
                    (
                        between.replace('x', "×"),
                        written[spans[index].clone()].to_owned(),
                    )
                }
                Tool::Length => (String::new(), "±".to_owned()),
                Tool::Role if self.situation.is_opening => {
                    (" ".to_owned(), text.explorer_opener().to_string())
                }
                Tool::Role => (" ".to_owned(), text.explorer_responder().to_string()),
                Tool::Need => {
                    let need = match self.situation.need {
                        Need::Points => text.explorer_need_points(),
                        Need::Win => text.explorer_need_win(),
                        Need::Draw => text.explorer_need_draw(),
                    };
                    ("·".to_owned(), need.to_string())
                }
                Tool::Rule(key) => {
                    let key = Key::Option(key);
                    (
                        format!("  {}", text.setting_words(key).label),
                        text.setting_value(key, &self.settings),
                    )
                }
                Tool::View(None) => (String::new(), text.explorer_lens().to_string()),
                Tool::View(Some(page)) => (String::new(), self.exploration.pages[page].name(text)),
                Tool::Move => (" │ ".to_owned(), text.explorer_move().to_string()),
                Tool::Undo => (String::new(), text.explorer_undo().to_string()),
                Tool::Game => (" │ ".to_owned(), text.explorer_other_game().to_string()),
            };
            let is_in_use = tool == Tool::View(self.page) || (tool == Tool::Move && self.is_moving);
            let value = match tool {
                _ if is_in_use => format!("[{value}]"),
                Tool::View(_) | Tool::Move => format!(" {value} "),
                _ => value,
            };
            Chip {
                place,
                tool,
                label,
                value,
            }
        };
        self.tools().into_iter().enumerate().map(chip).collect()
    }

    fn draw_row(&self, p: &mut Painter, row: Area, chips: &[Chip]) {
        let focus = chips
            .iter()
            .position(|chip| chip.place == self.focus)
            .unwrap_or(0);
        let shown = visible_chips(chips, focus, row.w - 2 * ARROW_COLUMNS);
        let used: i32 = chips[shown.clone()].iter().map(Chip::width).sum();
        let mut rest = row.centred(used, 1);
        if shown.start > 0 {
            p.put(rest.x - ARROW_COLUMNS, row.y, "…", p.theme.muted);
        }
        if shown.end < chips.len() {
            p.put(rest.right() + 1, row.y, "…", p.theme.muted);
        }
        for chip in &chips[shown] {
            p.left(
                rest.cut_left(width(&chip.label)),
                &chip.label,
                p.theme.muted,
            );
            let place = rest.cut_left(width(&chip.value) + 2);
            let has_focus = chip.place == self.focus && !self.is_moving && self.draft.is_none();
            let (pointer, ink): (&str, Ink) = match chip.tool {
                _ if has_focus => ("▶", p.theme.on_accent.on(p.theme.accent)),
                tool if tool == Tool::View(self.page) => (" ", p.theme.accent.bold()),
                tool if tool.is_value() => (" ", p.theme.info.bold()),
                _ => (" ", p.theme.text.into()),
            };
            p.left(place, &format!("{pointer}{} ", chip.value), ink);
            p.hotspot(place, Some(Action::Tool(chip.place)), Some(Action::UseTool));
        }
    }
}

/// The row is cut into pages that fit, so that pointing at a chip never moves it.
fn visible_chips(chips: &[Chip], focus: usize, columns: i32) -> Range<usize> {
    let (mut start, mut used) = (0, 0);
    for (index, chip) in chips.iter().enumerate() {
        if used + chip.width() > columns && index > start {
            if index > focus {
                return start..index;
            }
            (start, used) = (index, 0);
        }
        used += chip.width();
    }
    start..chips.len()
}

/// Its end is what shows, since that is where the typing is.
fn draw_draft(p: &mut Painter, row: Area, draft: &str) {
    let label = format!("{}  ", p.text.explorer_position());
    let room = (row.w - width(&label) - 2 * ARROW_COLUMNS).max(1) as usize;
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    let shown = reversed(&shorten(&reversed(draft), room)) + "┃";
    let mut rest = row.centred(width(&label) + width(&shown), 1);
    p.left(rest.cut_left(width(&label)), &label, p.theme.muted);
    p.left(rest, &shown, p.theme.accent.bold());
}
