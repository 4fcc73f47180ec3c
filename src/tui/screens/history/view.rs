//! Draws the two tabs of the history.

use std::ops::Range;

use super::HistoryScreen;
use crate::store::stats::PlayerStats;
use crate::text::Tone;
use crate::text::layout::{shorten, table};
use crate::tui::art::podium;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, visible_page, width};
use crate::tui::widgets::banner;
use crate::tui::widgets::spacing::{self, BORDER_ROWS};

/// What a tab is wider than its label.
const TAB_PADDING: i32 = 4;
const HEADING_ROWS: i32 = 1;
/// The columns that a row of a list keeps for its pointer and its margin.
const POINTER_COLUMNS: i32 = 3;
/// From this width, the table of games has all its columns.
const WIDE_TABLE: i32 = 110;
/// Every column of the table of games is text, and aligned to the left.
const GAME_COLUMNS: [usize; 6] = [0, 1, 2, 3, 4, 5];
/// The only column of the leaderboard that is text.
const NAME_COLUMN: usize = 1;
const SHORTEST_NAME: i32 = 4;
const PODIUM_PLACES: usize = 3;
const FEWEST_PODIUM_ROWS: i32 = 7;
/// The leaderboard's width and, with a record under it, its usual height, beside the podium.
const TABLE_COLUMNS: i32 = 48;
const TALLEST_TABLES: i32 = 26;
const WIDEST_GAMES: i32 = 124;

/// A page of a table whose rows can be selected.
struct TablePage {
    /// The heading, then the rows that are shown.
    lines: Vec<String>,
    shown: Range<usize>,
    total: usize,
    selected: usize,
}

impl TablePage {
    fn draw(self, p: &mut Painter, mut area: Area) {
        let (_, heading) = p.list_row(area.cut_top(HEADING_ROWS), false);
        let titles = shorten(&self.lines[0], heading.w as usize);
        p.left(heading, &titles, p.theme.muted);
        p.scroll_arrows(area, self.shown.start > 0, self.shown.end < self.total);
        for (index, line) in self.shown.zip(&self.lines[1..]) {
            let row = area.cut_top(1);
            let (ink, room) = p.list_row(row, index == self.selected);
            p.left(room, &shorten(line, room.w as usize), ink);
            p.target(row, Action::Focus(index));
        }
    }
}

impl HistoryScreen {
    pub(super) fn draw_page(&self, p: &mut Painter, area: Area) {
        let mut area = spacing::within_margins(area);
        let (players, games) = (p.text.history_players(), p.text.history_games());
        let title = if self.shows_games { &games } else { &players };
        let leader = self.players.first().filter(|_| !self.shows_games);
        let headline = leader.map(|stats| p.text.history_leader(stats.name.as_str()));
        banner::draw(
            p,
            &mut area,
            &[headline.as_ref().unwrap_or(title), title],
            "",
        );

        let tabs_width = width(&players) + width(&games) + 2 * TAB_PADDING;
        let mut tabs = area.cut_top(1).centred(tabs_width, 1);
        draw_tab(p, &mut tabs, &players, !self.shows_games);
        draw_tab(p, &mut tabs, &games, self.shows_games);

        let shows_players = !self.shows_games && !self.players.is_empty();
        if self.games.is_empty() && !shows_players {
            self.draw_placeholder(p, area);
        } else if self.shows_games {
            self.draw_games(p, area);
        } else {
            self.draw_players(p, area);
        }
    }

    /// The podium has one side to itself if the table and any record fit on the other.
    fn draw_players(&self, p: &mut Painter, mut area: Area) {
        let table_rows = HEADING_ROWS + self.players.len() as i32 + BORDER_ROWS;
        let fits_under_table = |stats| table_rows + record_rows(p, stats) <= area.h;
        let record = if table_rows < area.h && self.players.iter().all(fits_under_table) {
            let mut column = area.cut_left(TABLE_COLUMNS.min(area.w * 21 / 40));
            column.cut_top((column.h - TALLEST_TABLES).max(0) / 2);
            self.draw_leaderboard(p, column.cut_top(table_rows));
            self.draw_podium(p, area.inset(1, 1));
            column
        } else {
            let mut column = area.cut_left(area.w * 21 / 40);
            self.draw_leaderboard(p, column.cut_top(table_rows));
            if column.h >= FEWEST_PODIUM_ROWS {
                self.draw_podium(p, column.inset(1, 0));
            }
            area
        };
        if let Some(stats) = self.selected_player() {
            draw_record(p, record, stats);
        }
    }

    fn draw_podium(&self, p: &mut Painter, area: Area) {
        let best = self.players.iter().take(PODIUM_PLACES);
        let names: Vec<String> = best.map(|stats| stats.name.to_string()).collect();
        podium::draw(p, area, &names);
    }

    fn draw_placeholder(&self, p: &mut Painter, area: Area) {
        let message = if self.loading.is_some() {
            p.busy(&p.text.history_loading())
        } else {
            p.text.history_empty().to_string()
        };
        p.centre(area.row(area.h / 2), &message, p.theme.muted);
    }

    fn draw_games(&self, p: &mut Painter, area: Area) {
        let entries = &self.games;
        let mut column = area.centred(WIDEST_GAMES, area.h);
        let panel = column.cut_top(HEADING_ROWS + entries.len() as i32 + BORDER_ROWS);
        let inside = p.panel(panel, "", Tone::Plain);
        let shown = visible_page(self.game_row, entries.len(), inside.h - HEADING_ROWS);
        let latest_first = entries.iter().rev().skip(shown.start).take(shown.len());
        let rows = p.text.games_table(latest_first, inside.w >= WIDE_TABLE);
        let page = TablePage {
            lines: table(&rows, &GAME_COLUMNS),
            shown,
            total: entries.len(),
            selected: self.game_row,
        };
        page.draw(p, inside);
    }

    fn draw_leaderboard(&self, p: &mut Painter, panel: Area) {
        let players = &self.players;
        let inside = p.panel(panel, "", Tone::Plain);
        let shown = visible_page(self.player_row, players.len(), inside.h - HEADING_ROWS);
        let mut rows = p
            .text
            .leaderboard_table(&players[shown.clone()], shown.start);
        shorten_names(&mut rows, inside.w - POINTER_COLUMNS);
        let page = TablePage {
            lines: table(&rows, &[NAME_COLUMN]),
            shown,
            total: players.len(),
            selected: self.player_row,
        };
        page.draw(p, inside);
    }
}

/// Takes its columns off the left.
fn draw_tab(p: &mut Painter, tabs: &mut Area, label: &str, is_open: bool) {
    let place = tabs.cut_left(width(label) + TAB_PADDING);
    let (ink, room) = p.list_row(place, is_open);
    p.left(room, label, ink);
    p.hotspot(place, None, (!is_open).then_some(Action::Next));
}

/// Names give way, so that the figures always show.
fn shorten_names(rows: &mut [Vec<String>], columns: i32) {
    let lines = table(rows, &[NAME_COLUMN]);
    let table_width = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let excess = (table_width - columns).max(0);
    let longest_name = rows.iter().map(|row| width(&row[NAME_COLUMN])).max();
    let name_width = (longest_name.unwrap_or(0) - excess).max(SHORTEST_NAME);
    for row in rows {
        row[NAME_COLUMN] = shorten(&row[NAME_COLUMN], name_width as usize);
    }
}

fn record_rows(p: &Painter, stats: &PlayerStats) -> i32 {
    p.text.record_of(stats).len() as i32 + BORDER_ROWS
}

fn draw_record(p: &mut Painter, mut area: Area, stats: &PlayerStats) {
    const AROUND_TITLE: i32 = 6;
    let panel = area.cut_top(record_rows(p, stats));
    let title = shorten(
        stats.name.as_str(),
        (panel.w - AROUND_TITLE).max(0) as usize,
    );
    let mut inside = p.panel(panel, &title, Tone::Accent);
    let mut lines = p.text.record_of(stats);
    let room = inside.h as usize;
    if lines.len() > room {
        lines.truncate(room);
        if let Some(last) = lines.last_mut() {
            *last = "…".to_owned();
        }
    }
    for line in &lines {
        let row = inside.cut_top(1);
        p.left(row, &shorten(line, row.w as usize), p.theme.text);
    }
}
