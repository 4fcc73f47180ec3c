//! The history on screen: two tabs, each a table, and a podium with the leaderboard.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Alignment, Flex, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, ScrollbarState, StatefulWidget, Table, Tabs, Widget};

use super::HistoryScreen;
use crate::text::layout::shorten;
use crate::tui::art::Podium;
use crate::tui::keys::Action;
use crate::tui::look::WindowSize;
use crate::tui::screen::View;
use crate::tui::targets::Targets;
use crate::tui::widgets::{POINTER, Panel, Plate, columns, scrollbar, span};

/// The column of the leaderboard that is not a figure.
const PLAYER_COLUMN: usize = 1;
/// The column of the games that says who played.
const PAIRING_COLUMN: usize = 2;

impl StatefulWidget for View<'_, HistoryScreen> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (history, look) = (self.screen, self.look);
        let [tabs, page] = area.layout(
            &Layout::vertical([Length(1), Fill(1)])
                .horizontal_margin(look.size.pick(1, 2, 8))
                .vertical_margin(look.size.pick(0, 1, 2))
                .spacing(look.size.pick(0, 1, 1)),
        );
        self.render_tabs(tabs, buf, targets);
        if history.selected_game().is_some() {
            let latest_first = |shown: Range<usize>| {
                let games = history
                    .games
                    .iter()
                    .rev()
                    .skip(shown.start)
                    .take(shown.len());
                look.text.games_in_brief(games, look.size.pick(12, 24, 32))
            };
            let page = page.centered_horizontally(Max(look.size.pick(78, 108, 124)));
            self.render_table(page, buf, targets, latest_first);
        } else if history.selected_player().is_some() {
            let [podium, table] = self.leaderboard_areas(page);
            self.render_table(table, buf, targets, |shown| {
                look.text
                    .leaderboard_table(&history.players[shown.clone()], shown.start)
            });
            let steps = &Podium::of_people(history.players.iter().map(|it| &it.name));
            if podium.height >= Podium::LEAST_ROWS {
                Podium { steps, look }.render(podium, buf);
            }
        }
    }
}

impl View<'_, HistoryScreen> {
    /// The podium and the table. In a small window the podium has only the rows that are left.
    fn leaderboard_areas(&self, page: Rect) -> [Rect; 2] {
        let size = self.look.size;
        if size == WindowSize::Small {
            let rows = (self.screen.players.len() + 3).min(page.height.into()) as u16;
            let parts = Layout::vertical([Fill(1), Length(rows)]);
            return page.inner(Margin::new(6, 0)).layout(&parts);
        }
        let parts = [Fill(1), Length(size.pick(0, 52, 72))];
        let [podium, table] = page.layout(&Layout::horizontal(parts).spacing(size.pick(0, 2, 6)));
        [podium.centered_vertically(Max(size.pick(0, 20, 34))), table]
    }

    fn render_tabs(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (text, theme) = (self.look.text, self.look.theme);
        let titles =
            [text.history_players(), text.history_games()].map(|title| format!("  {title}  "));
        let widths = titles.each_ref().map(|title| columns(title));
        let places: [Rect; 2] = area.layout(&Layout::horizontal(widths).flex(Flex::Center));
        Tabs::new(titles)
            .select(usize::from(self.screen.shows_games))
            .style(theme.muted.style())
            .highlight_style(theme.background.style().bg(theme.text.into()).bold())
            .padding("", "")
            .divider("")
            .render(places[0].union(places[1]), buf);
        targets.add(places[0], None, Some(Action::Left));
        targets.add(places[1], None, Some(Action::Right));
    }

    /// `cells_of` gives a heading and then some rows. Only the page in sight is ever worded.
    fn render_table(
        &self,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut Targets,
        cells_of: impl Fn(Range<usize>) -> Vec<Vec<String>>,
    ) {
        let (history, look, theme) = (self.screen, self.look, self.look.theme);
        let (selected, count, names) = if history.shows_games {
            (history.game_row, history.games.len(), PAIRING_COLUMN)
        } else {
            (history.player_row, history.players.len(), PLAYER_COLUMN)
        };
        let gap = Plate::rows(look) / 2;
        let (pitch, frame) = (1 + gap, 3 + 2 * gap);
        let per_page = usize::from(area.height.saturating_sub(frame) / pitch).max(1);
        let first = selected - selected % per_page;
        let shown = first..count.min(first + per_page);
        let panel = area.centered_vertically(Length(count.min(per_page) as u16 * pitch + frame));
        let table = panel.inner(Panel::MARGIN);

        let mut cells = cells_of(shown.clone());
        let widest = |column: usize| {
            cells
                .iter()
                .map(|row| columns(&row[column]))
                .max()
                .unwrap_or(0)
        };
        let mut widths = Vec::from_iter((0..cells[0].len()).map(widest));
        // Names take what is left, so that the figures always show.
        let spacing = look.size.pick(2, 2, 4);
        let others = widths.iter().map(|width| width + spacing).sum::<u16>() - widths[names];
        widths[names] = table.width.saturating_sub(others + 1);
        widths.insert(0, 1);
        let mut rows = Vec::new();
        for (line, row) in cells.iter_mut().enumerate() {
            let is_selected = line == 1 + selected - first;
            let style = match line {
                0 => theme.muted.style(),
                _ if is_selected => theme.on_accent.style().bold(),
                _ => theme.text.style(),
            };
            row[names] = shorten(&row[names], widths[names + 1].into());
            let pointer = if is_selected { POINTER } else { "" };
            let cells = row.iter().enumerate().map(|(column, cell)| {
                let is_figure = !history.shows_games && column != names;
                let alignment = if is_figure {
                    Alignment::Right
                } else {
                    Alignment::Left
                };
                Line::from(span(cell, style)).alignment(alignment)
            });
            rows.push(
                Row::new([span(pointer, style).into()].into_iter().chain(cells)).top_margin(gap),
            );
        }

        Panel(look).render(panel, buf);
        for (index, line) in shown.zip(
            table
                .rows()
                .skip((pitch + gap).into())
                .step_by(pitch.into()),
        ) {
            targets.item(line, Action::Focus(index), index == selected);
            if index == selected {
                let colour = theme.accent;
                Plate { colour, look }.render(line.outer(Margin::new(1, gap)), buf);
            }
        }
        let header = rows.remove(0);
        Widget::render(
            Table::new(rows, widths)
                .header(header)
                .column_spacing(spacing),
            table,
            buf,
        );
        if count > per_page {
            let mut position =
                ScrollbarState::new(count.div_ceil(per_page)).position(first / per_page);
            scrollbar(look).render(panel.inner(Margin::new(0, 1)), buf, &mut position);
        }
    }
}
