//! A replay on screen: the game in its place, over a line of moves with a lane for each player.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Replay;
use crate::games::{Game, Outcome, Seat, Turn};
use crate::text::layout::shorten;
use crate::text::{Text, Tone};
use crate::tui::art::Mood;
use crate::tui::boards::BoardView;
use crate::tui::keys::Action;
use crate::tui::screen::View;
use crate::tui::targets::Targets;
use crate::tui::widgets::{Button, Label, POINTER, SeatView, Stage, columns, left_seat, span};

/// A smaller lead, from 0 to 1, is nobody's.
const CLEAR_LEAD: f64 = 0.05;

impl StatefulWidget for View<'_, Replay> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (replay, look) = (self.screen, self.look);
        let [stage, moves] = area.layout(&Layout::vertical([
            Fill(1),
            Length(look.size.pick(2, 4, 5)),
        ]));
        let (session, scene) = (&replay.session, &replay.scene(look.text, look.now));
        let position = session.position_at(replay.ply());
        let seat = |seat: Seat| {
            let mood = match position.turn() {
                Turn::Over(Outcome::Won(winner)) if winner == seat => Mood::Gloating,
                Turn::Over(Outcome::Won(_)) => Mood::Sulking,
                _ => Mood::Calm,
            };
            SeatView::of(session, seat, position, &scene.names[seat], look).in_mood(mood)
        };
        let board = &*replay.board;
        Stage {
            game: position.game(),
            board: BoardView { board, scene, look },
            seats: [scene.left, scene.left.other()].map(seat),
        }
        .render(stage, buf, targets);
        let moves = moves.inner(Margin::new(
            look.size.pick(1, 2, 4),
            look.size.pick(0, 1, 1),
        ));
        self.render_lanes(moves, buf, &scene.names, targets);
    }
}

impl View<'_, Replay> {
    /// Each move is a mark in its player's lane, which is thick while that player is winning.
    fn render_lanes(&self, area: Rect, buf: &mut Buffer, names: &[String; 2], to: &mut Targets) {
        let (replay, look, theme) = (self.screen, self.look, self.look.theme);
        let fortunes = Seat::BOTH.map(|seat| replay.fortune(seat, look.text));
        let widest = |texts: &[String; 2]| columns(&texts[0]).max(columns(&texts[1]));
        let parts = Layout::horizontal([
            Length(widest(names).min(look.size.pick(10, 16, 16))),
            Fill(1),
            Length(widest(&fortunes)),
        ]);
        let [labels, line, figures] = area.layout(&parts.spacing(1));
        let upper = left_seat(&replay.session);
        let lane = |seat: Seat, area: Rect| {
            let mut rows = area.rows();
            let row = if seat == upper {
                rows.next()
            } else {
                rows.next_back()
            };
            row.unwrap_or_default()
        };
        for seat in Seat::BOTH {
            let name = shorten(&names[seat], labels.width.into());
            for (words, place) in [(&name, labels), (&fortunes[seat], figures)] {
                Label::new(words, theme.muted.style())
                    .alignment(Alignment::Right)
                    .render(lane(seat, place), buf);
            }
        }

        // The current move is spelt out. The others share what is left, a page at a time.
        let current = shorten(&replay.label(look.text), (line.width / 2).into());
        let rest = line.width.saturating_sub(columns(&current) + 1);
        let count = replay.moments.len();
        let each = (usize::from(rest) / (count - 1).max(1)).max(3);
        let per_page = usize::from(rest) / each + 1;
        let first = replay.current - replay.current % per_page;
        // A poor font draws both strokes alike.
        let is_poor = theme.has_only_16 || !look.has_pixels;
        let thick = if is_poor { "=" } else { "━" };
        let mut x = line.x;
        for moment in first..count.min(first + per_page) {
            let is_current = moment == replay.current;
            let width = if is_current {
                line.width - rest
            } else {
                each as u16
            };
            let column = Rect { x, width, ..line };
            x += width;
            to.add(column, None, Some(Action::Focus(moment)));
            let note = replay.note_at(moment);
            for (seat, sign) in [(Seat::First, 1.0), (Seat::Second, -1.0)] {
                let (stroke, ink) = match note {
                    Some(note) if note.lead * sign > CLEAR_LEAD => (thick, theme.accent),
                    _ => ("┈", theme.border),
                };
                span(&stroke.repeat(width.into()), ink.style()).render(lane(seat, column), buf);
            }
            let place = match replay.session.position_at(replay.moments[moment]).turn() {
                Turn::Player(seat) | Turn::Over(Outcome::Won(seat)) => lane(seat, column),
                _ => lane(upper, column),
            };
            if is_current {
                let (paper, style) = Button::colours(true, look);
                Label::new(&format!("{current} "), style.bg(paper.into())).render(place, buf);
                to.cursor = Some(place.as_position());
            } else {
                let (mark, tone) = replay.mark(moment);
                let pad = if width > 3 { " " } else { "" };
                Label::new(&format!("{pad}{mark}{pad}"), theme.tone(tone)).render(place, buf);
            }
        }
    }
}

impl Replay {
    fn mark(&self, moment: usize) -> (&'static str, Tone) {
        let turn = self.session.position_at(self.moments[moment]).turn();
        match (self.note_at(moment), turn) {
            (Some(note), _) => note.grade.mark(),
            (None, Turn::Player(_)) => ("●", Tone::Plain),
            (None, Turn::Chance) => ("│", Tone::Muted),
            (None, Turn::Over(_)) => ("★", Tone::Accent),
        }
    }

    /// The move on the board: its number, what it is, and its mark.
    fn label(&self, text: &Text) -> String {
        let (number, count) = (self.current + 1, self.moments.len());
        let brief = match self.session.steps().get(self.ply()) {
            Some(step) if step.before.turn() == Turn::Chance => String::new(),
            Some(step) => text.move_in_brief(step),
            None => text.banner_over().to_string(),
        };
        let mark = self.note().map_or("", |note| note.grade.mark().0);
        let parts = [&format!("{POINTER}{number}/{count}"), mark, &brief];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" ")
    }

    /// In a match for points, those that a seat owes to its choices and to luck.
    fn fortune(&self, seat: Seat, text: &Text) -> String {
        let Some(fortune) = self.review.as_ref().and_then(|review| review.fortune) else {
            return String::new();
        };
        let luck = [fortune.luck, -fortune.luck][seat];
        let [choices, luck] =
            [-fortune.cost[seat], luck].map(|it| text.points(it, fortune.is_exact));
        text.review_fortune(choices, luck).to_string()
    }
}
