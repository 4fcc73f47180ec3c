//! Draws the two tabs of the history.

use std::ops::Range;

use super::HistoryScreen;
use crate::text::Tone;
use crate::text::layout::{shorten, table};
use crate::tui::art::podium;
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, width, window};
use crate::tui::widgets::{banner, spacing};

pub(super) fn draw(screen: &HistoryScreen, p: &mut Painter, area: Area, _: &Context) {
    let text = p.text;
    let mut area = spacing::within_margins(area);
    let tabs = [text.history_players(), text.history_games()];
    banner::draw(p, &mut area, &[&tabs[usize::from(screen.shows_games)]], "");
    let mut row = area.cut_top(1).inset(1, 0);
    for (index, tab) in tabs.iter().enumerate() {
        let (place, is_open) = (
            row.cut_left(width(tab) + 4),
            index == usize::from(screen.shows_games),
        );
        let (ink, room) = p.list_row(place, is_open);
        p.left(room, tab, ink);
        p.hotspot(place, None, (!is_open).then_some(Action::Next));
    }
    if screen.history.entries.is_empty() {
        let message = if screen.loading.is_some() {
            p.busy(&text.history_loading())
        } else {
            text.history_empty().to_string()
        };
        let inside = p.panel(area, "", Tone::Plain);
        p.centre(inside.row(inside.h / 2), &message, p.theme.muted);
    } else if screen.shows_games {
        let (inside, entries) = (p.panel(area, "", Tone::Plain), &screen.history.entries);
        let shown = window(screen.game, entries.len(), inside.h - 1);
        let rows = text.games_table(
            entries.iter().rev().skip(shown.start).take(shown.len()),
            inside.w >= 110,
        );
        draw_table(
            p,
            inside,
            &table(&rows, &[0, 1, 2, 3, 4, 5]),
            (shown, entries.len()),
            screen.game,
        );
    } else {
        draw_players(screen, p, area);
    }
}

fn draw_players(screen: &HistoryScreen, p: &mut Painter, mut area: Area) {
    let mut inside = p.panel(area.cut_left(area.w * 21 / 40), "", Tone::Plain);
    let podium_rows = inside.h
        - (screen.players.len() as i32 + 2)
            .min(inside.h * 3 / 5)
            .max(if inside.h < 30 { inside.h / 2 } else { 0 });
    if screen.players.len() as i32 + 2 <= inside.h - podium_rows || inside.h >= 30 {
        let names: Vec<String> = screen
            .players
            .iter()
            .take(3)
            .map(|stats| stats.name.to_string())
            .collect();
        podium::draw(p, inside.cut_bottom(podium_rows), &names);
    }
    let shown = window(screen.player, screen.players.len(), inside.h - 1);
    let mut rows = p
        .text
        .leaderboard_table(&screen.players[shown.clone()], shown.start);
    // Names give way, so that the figures always show.
    let excess = table(&rows, &[1])
        .iter()
        .map(|line| width(line))
        .max()
        .unwrap_or(0)
        - (inside.w - 3);
    let longest = rows.iter().map(|row| width(&row[1])).max().unwrap_or(0);
    rows.iter_mut()
        .for_each(|row| row[1] = shorten(&row[1], (longest - excess.max(0)).max(4) as usize));
    draw_table(
        p,
        inside,
        &table(&rows, &[1]),
        (shown, screen.players.len()),
        screen.player,
    );
    let Some(stats) = screen.selected() else {
        return;
    };
    let mut inside = p.panel(
        area,
        &shorten(stats.name.as_str(), (area.w - 6).max(0) as usize),
        Tone::Accent,
    );
    let lines = p.text.record_of(stats);
    for (index, line) in lines.iter().enumerate().take(inside.h as usize) {
        let is_cut = inside.h == 1 && index + 1 < lines.len();
        let row = inside.cut_top(1);
        p.left(
            row,
            &shorten(if is_cut { "…" } else { line }, row.w as usize),
            p.theme.text,
        );
    }
}

/// `lines` are a heading and the rows that are `shown` out of so many.
fn draw_table(
    p: &mut Painter,
    mut area: Area,
    lines: &[String],
    (shown, total): (Range<usize>, usize),
    focus: usize,
) {
    let (_, heading) = p.list_row(area.cut_top(1), false);
    p.left(
        heading,
        &shorten(&lines[0], heading.w as usize),
        p.theme.muted,
    );
    p.more(area, shown.start > 0, shown.end < total);
    for (index, line) in shown.zip(&lines[1..]) {
        let row = area.cut_top(1);
        let (ink, room) = p.list_row(row, index == focus);
        p.left(room, &shorten(line, room.w as usize), ink);
        p.target(row, Action::Focus(index));
    }
}
