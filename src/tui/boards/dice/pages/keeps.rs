//! Every choice of dice to keep, ranked.

use super::chalk;
use crate::games::dice::{Dice, Hand, Phase};
use crate::games::{Need, Position, Solution};
use crate::text::{Text, Tone};
use crate::tui::boards::dice::choices::{ChoiceList, Detail};
use crate::tui::boards::dice::die::{side_within, thickness};
use crate::tui::boards::{Page, Steps, Subject};
use crate::tui::paint::{Area, Painter, Size, rows_for, width};
use crate::tui::widgets::caption::Caption;

/// Up to so many dice, what a choice keeps is short enough for two lists side by side.
const MOST_DICE_FOR_TWO_LISTS: usize = 6;
const WIDEST_LIST: i32 = 130;
const WIDEST_PITCH: i32 = 2;
const HEADING_ROWS: i32 = 1;
/// For the line that says which choices are in sight, and a blank one above it.
const FOOTER_ROWS: i32 = 2;

#[derive(Default)]
pub(super) struct KeepsPage {
    /// How many sheets have been turned, less those turned back. The last leads to the first.
    turned: i32,
}

/// How the choices are spread over the area.
struct Sheet {
    lists: i32,
    /// In each list.
    rows: i32,
    pitch: i32,
    count: i32,
}

impl Sheet {
    fn of(area: Area, choices: i32, dice: usize) -> Self {
        let room = area.h - HEADING_ROWS;
        let lists = if choices > room && dice <= MOST_DICE_FOR_TWO_LISTS {
            2
        } else {
            1
        };
        let needed = (choices + lists - 1) / lists;
        let rows = if needed <= room {
            needed
        } else {
            (room - FOOTER_ROWS).max(1)
        };
        Self {
            lists,
            rows,
            pitch: (room / rows).clamp(1, WIDEST_PITCH),
            count: (needed + rows - 1) / rows,
        }
    }
}

fn solution<'a>(subject: &Subject<'a>) -> Option<&'a Solution<Dice>> {
    subject.coach?.of::<Dice>()
}

/// Side by side at the top, if lists of so many rows leave room for them.
fn draw_hands(p: &mut Painter, area: &mut Area, list_rows: i32, game: &Dice) {
    /// A row of felt above the dice and under them.
    const MARGIN_ROWS: i32 = 2;
    let Phase::Choosing(chooser) = game.phase() else {
        return;
    };
    let versus = p.text.dice_versus();
    let (middle, dice) = (width(&versus) + 4, i32::from(game.rules().dice));
    let room = Size::new(
        (area.w - 4 - middle) / (2 * dice),
        area.h - list_rows - MARGIN_ROWS,
    );
    let Some(side) = side_within(room).filter(|_| !p.lacks_half_blocks) else {
        return;
    };
    let pitch = room.w.min(side + 2);
    let felt = area
        .cut_top(rows_for(side + thickness(side)) + MARGIN_ROWS)
        .inset(1, 0);
    p.fill(felt, p.theme.felt);
    let mut rest = felt.centred(2 * dice * pitch + middle, felt.h - MARGIN_ROWS);
    for seat in [chooser, chooser.other()] {
        for &face in game.hand(seat).map_or(&[][..], Hand::faces) {
            chalk::die(p, rest.cut_left(pitch), face, seat);
        }
        if seat == chooser {
            p.centre(
                rest.cut_left(middle).centred(middle, 1),
                &versus,
                p.theme.on_felt,
            );
        }
    }
}

impl Page for KeepsPage {
    fn name(&self, text: &Text) -> String {
        text.dice_page_choices().to_string()
    }

    fn caption(&self, text: &Text, subject: &Subject) -> Option<Caption> {
        let solution = solution(subject)?;
        let count = solution.advice.ranked.len();
        let how_many = if solution.is_exact {
            text.dice_choices_all(count)
        } else {
            text.dice_choices_tried(count)
        };
        let order = match solution.advice.need {
            Need::Points => text.dice_choices_order(),
            Need::Win => text.dice_choices_order_win(),
            Need::Draw => text.dice_choices_order_draw(),
        };
        let caption = Caption::new(&[&text.dice_choices_headline(count)], Tone::Accent);
        Some(
            caption
                .saying(how_many, Tone::Plain)
                .saying(order, Tone::Plain),
        )
    }

    fn draw(&self, p: &mut Painter, mut area: Area, subject: &Subject) {
        let Some(solution) = solution(subject) else {
            return subject.board.draw(p, area, subject.scene);
        };
        let ranked = &solution.advice.ranked;
        let sheet = Sheet::of(area, ranked.len() as i32, solution.advice.best.dice());
        let in_sheet = (sheet.lists * sheet.rows) as usize;
        let first = self.turned.rem_euclid(sheet.count) as usize * in_sheet;
        let end = (first + in_sheet).min(ranked.len());
        if sheet.count > 1 {
            let footer = p.text.dice_choices_page(first + 1, end, ranked.len());
            let row = area.cut_bottom(FOOTER_ROWS).cut_bottom(1);
            p.centre(row, &footer, p.theme.info.bold());
        }

        let list_width = (area.w / sheet.lists).min(WIDEST_LIST);
        let margin = 1 + list_width / 40;
        let rows = HEADING_ROWS + sheet.rows * sheet.pitch;
        draw_hands(p, &mut area, rows, &solution.position);
        let mut rest = area.centred(list_width * sheet.lists, rows);
        let choices = &ranked[first..end];
        let columns = list_width - 2 * margin;
        let list = ChoiceList::new(p.text, solution, choices, Detail::Full, columns);
        for start in (0..choices.len()).step_by(sheet.rows as usize) {
            let mut column = rest.cut_left(list_width).inset(margin, 0);
            list.draw_headings(p, column.cut_top(HEADING_ROWS));
            for index in (start..choices.len()).take(sheet.rows as usize) {
                list.draw_row(p, column.cut_top(sheet.pitch).centred(columns, 1), index);
            }
        }
    }

    fn follow(&mut self, _: &Position) {
        self.turned = 0;
    }

    fn steps(&self) -> Option<Steps> {
        Some(Steps::Sheets)
    }

    fn step(&mut self, _: &Position, is_forward: bool) {
        self.turned += if is_forward { 1 } else { -1 };
    }
}
