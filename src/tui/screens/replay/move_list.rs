//! The panel that lists a replay's moves, under what the review has found.

use ratatui::layout::Alignment;

use super::Replay;
use crate::games::{Game, Seat, Turn};
use crate::session::review::{Fortune, Review};
use crate::text::layout::shorten;
use crate::text::{Text, Tone};
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, visible_page, width};
use crate::tui::widgets::spacing::{BORDER_ROWS, wrapped_rows};

const MARK_COLUMNS: i32 = 2;
const FIGURE_COLUMNS: i32 = 8;
/// A move's number, and the spaces on each side of the name.
const NUMBER_COLUMNS: i32 = 4;
/// Names give way to the moves, down to this.
const SHORTEST_NAME: i32 = 5;
/// The busy mark and a blank row.
const THINKING_ROWS: i32 = 2;
/// A heading, and a row for each seat.
const FORTUNE_ROWS: i32 = 3;

impl Replay {
    pub(super) fn draw_move_list(&self, p: &mut Painter, panel: Area, names: &[String; 2]) {
        let title = match self.review {
            Some(_) => p.text.end_review(),
            None => p.text.replay_moves(),
        };
        let rows = self.rows_above_moves(p, panel.w) + self.moments.len() as i32 + BORDER_ROWS;
        let mut inside = p.panel(panel.centred(panel.w, rows), &title, Tone::Accent);
        if self.review_task.is_some() {
            p.left(
                inside.cut_top(THINKING_ROWS),
                &p.busy(&p.text.thinking()),
                p.theme.info,
            );
        }
        if let Some(review) = &self.review {
            self.draw_findings(p, &mut inside, review, names);
        }
        let shown = visible_page(self.current, self.moments.len(), inside.h);
        p.scroll_arrows(inside, shown.start > 0, shown.end < self.moments.len());
        for moment in shown {
            self.draw_move(p, inside.cut_top(1), moment, names);
        }
    }

    fn rows_above_moves(&self, p: &Painter, panel_columns: i32) -> i32 {
        let Some(review) = &self.review else {
            return self.review_task.as_ref().map_or(0, |_| THINKING_ROWS);
        };
        let columns = panel_columns - p.panel_frame(panel_columns);
        let verdict = self.verdict(p.text, review);
        let verdict_rows = verdict.map_or(0, |verdict| wrapped_rows(&verdict, columns));
        verdict_rows + review.fortune.map_or(0, |_| FORTUNE_ROWS) + 1
    }

    fn verdict(&self, text: &Text, review: &Review) -> Option<String> {
        let turning_point = review.turning_point.map(|ply| self.moment_of(ply) + 1);
        let verdict = match (turning_point, review.fortune) {
            (Some(number), None) => text.review_turning(number),
            (Some(number), Some(_)) => text.review_costliest(number),
            (None, None) => text.review_clean(),
            (None, Some(_)) => return None,
        };
        Some(verdict.to_string())
    }

    /// Takes its rows off the top.
    fn draw_findings(
        &self,
        p: &mut Painter,
        area: &mut Area,
        review: &Review,
        names: &[String; 2],
    ) {
        if let Some(verdict) = self.verdict(p.text, review) {
            p.paragraph(area, Alignment::Left, &verdict, p.theme.accent.bold());
        }
        if let Some(fortune) = review.fortune {
            draw_fortune(p, area, fortune, names);
        }
        area.cut_top(1);
    }

    fn draw_move(&self, p: &mut Painter, line: Area, moment: usize, names: &[String; 2]) {
        let ply = self.moments[moment];
        let is_current = moment == self.current;
        let (ink, mut row) = p.list_row(line, is_current);
        p.hotspot(line, None, Some(Action::Focus(moment)));
        if let Some(note) = self.note_at(ply) {
            let (mark, tone) = note.grade.mark();
            let mark_ink = if is_current { ink } else { p.tone(tone) };
            p.right(row.cut_right(MARK_COLUMNS), mark, mark_ink);
        }
        let position = self.session.position_at(ply);
        let label = match (position.turn(), self.session.steps().get(ply)) {
            (Turn::Player(seat), Some(step)) => {
                let brief = p.text.move_in_brief(step);
                let room = (row.w - NUMBER_COLUMNS - width(&brief)).max(SHORTEST_NAME);
                format!("{} {brief}", shorten(&names[seat], room as usize))
            }
            (_, Some(_)) => p.text.news(&self.session, ply),
            (_, None) => p.text.banner_over().to_string(),
        };
        let numbered = format!("{:>2} {label}", moment + 1);
        p.left(row, &shorten(&numbered, row.w as usize), ink);
    }
}

/// A table of the points that each seat owes to its choices and to luck.
fn draw_fortune(p: &mut Painter, area: &mut Area, fortune: Fortune, names: &[String; 2]) {
    let text = p.text;
    let mut draw_row = |label: &str, choices: &str, luck: &str| {
        let mut row = area.cut_top(1);
        p.right(row.cut_right(FIGURE_COLUMNS), luck, p.theme.text);
        p.right(row.cut_right(FIGURE_COLUMNS), choices, p.theme.text);
        p.left(row, &shorten(label, row.w as usize), p.theme.muted);
    };
    draw_row(
        &text.review_points(),
        &text.review_choices(),
        &text.review_luck(),
    );
    for (seat, luck) in [(Seat::First, fortune.luck), (Seat::Second, -fortune.luck)] {
        let choices = text.points(-fortune.cost[seat], fortune.is_exact);
        draw_row(&names[seat], &choices, &text.points(luck, fortune.is_exact));
    }
}
