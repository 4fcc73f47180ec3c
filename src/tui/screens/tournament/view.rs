//! The bars, the crosstable and the chart of a tournament. Entrants keep their rows, so the cursor holds still.

use super::TournamentScreen;
use crate::arena::{Measure, Standing};
use crate::text::layout::shorten;
use crate::text::{Text, Tone};
use crate::tui::art::chart::{self, Curve};
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, window};
use crate::tui::widgets::status::Status;
use crate::tui::widgets::{banner, spacing};

const CELL: i32 = 5;

/// A, B, C... then numbers.
fn tag(entrant: usize) -> String {
    ('A'..='Z')
        .nth(entrant)
        .map_or_else(|| (entrant + 1).to_string(), String::from)
}

pub(super) fn draw(screen: &TournamentScreen, p: &mut Painter, mut area: Area) {
    let (text, results) = (p.text, &screen.progress.results);
    let names: Vec<String> = screen
        .tournament
        .entrants
        .iter()
        .map(|entrant| text.entrant(entrant))
        .collect();
    let standings = results.standings();
    status(screen, text, &names).draw(p, &mut area);
    let leader = standings
        .first()
        .filter(|first| first.measure.is_some())
        .map(|first| format!("1. {}", names[first.entrant]));
    banner::draw(
        p,
        &mut area,
        &[&leader.unwrap_or_default(), &text.tournament_title()],
        "",
    );
    let mut area = spacing::within_margins(area);
    let pitch = ((area.h / 2 - 3) / names.len() as i32).clamp(1, 3);
    let table = area.cut_top((names.len() as i32 * pitch + 3).min(area.h * 3 / 5));
    let inside = p.panel(
        table,
        &if results.solo {
            text.tournament_guesses()
        } else {
            text.tournament_scores()
        },
        Tone::Accent,
    );
    draw_table(screen, p, inside, pitch, &names, &standings);
    draw_chart(screen, p, area);
}

fn status(screen: &TournamentScreen, text: &Text, names: &[String]) -> Status {
    let results = &screen.progress.results;
    let note = match results.too_close_to_call().first() {
        _ if results.conduct[screen.row].total() > 0 => Some((
            text.tournament_forfeits(&names[screen.row], results.conduct[screen.row].total())
                .to_string(),
            Tone::Bad,
        )),
        Some(close) if close.len() > 4 => Some((
            text.too_close(
                text.list(
                    &close
                        .iter()
                        .map(|&entrant| tag(entrant))
                        .collect::<Vec<_>>(),
                ),
            )
            .to_string(),
            Tone::Info,
        )),
        Some(close) => Some((
            text.too_close(
                text.list(
                    &close
                        .iter()
                        .map(|&entrant| names[entrant].clone())
                        .collect::<Vec<_>>(),
                ),
            )
            .to_string(),
            Tone::Info,
        )),
        None => None,
    };
    let prompt = match (screen.progress.is_over, screen.is_paused) {
        (true, _) if results.played() < results.planned => text.tournament_stopped().to_string(),
        (true, _) => text.tournament_over().to_string(),
        (false, true) => text.paused().to_string(),
        (false, false) => String::new(),
    };
    Status {
        note,
        news: text
            .games_played(
                text.large_number(results.played()),
                text.large_number(results.planned),
            )
            .to_string(),
        prompt,
    }
}

fn draw_table(
    screen: &TournamentScreen,
    p: &mut Painter,
    mut area: Area,
    pitch: i32,
    names: &[String],
    standings: &[Standing],
) {
    let (theme, text, results, count) = (p.theme, p.text, &screen.progress.results, names.len());
    let columns = if results.solo {
        0..0
    } else {
        window(screen.column, count, (area.w - 48) * 3 / 5 / CELL + 2)
    };
    let cells_width = columns.len() as i32 * CELL;
    let mut heading = area.cut_top(1).cut_right(cells_width);
    columns.clone().for_each(|column| {
        p.right(
            heading.cut_left(CELL),
            &tag(column),
            theme.series(column).bold(),
        )
    });
    let shown = window(screen.row, count, area.h / pitch);
    p.more(area, shown.start > 0, shown.end < count);
    let longest = standings
        .iter()
        .filter_map(|standing| standing.measure)
        .map(|measure| measure.value)
        .fold(1.0, f64::max);
    for entrant in shown {
        let Some(rank) = standings
            .iter()
            .position(|standing| standing.entrant == entrant)
        else {
            continue;
        };
        let strip = Area {
            h: (pitch - 1).max(1),
            ..area.cut_top(pitch)
        };
        let mut row = strip.row(strip.h / 2);
        p.target(row, Action::Focus(entrant * count + screen.column));
        p.left(
            row.cut_left(2),
            if entrant == screen.row { "▶" } else { "" },
            theme.accent,
        );
        p.left(row.cut_left(3), &tag(entrant), theme.series(entrant).bold());
        p.left(row.cut_left(19), &shorten(&names[entrant], 18), theme.text);
        let mut cells = row.cut_right(cells_width);
        for column in columns.clone() {
            let cell = cells.cut_left(CELL);
            let measure = results.between(entrant, column).and_then(Measure::of_score);
            let figure = measure.map_or("·".to_owned(), |measure| {
                format!("{:.0}", measure.value * 100.0)
            });
            match (entrant, column) == (screen.row, screen.column) {
                true => p.right(
                    cell,
                    &format!("▶{figure}"),
                    theme.on_accent.on(theme.accent),
                ),
                false => p.right(cell, &figure, theme.text),
            }
            p.target(cell, Action::Focus(entrant * count + column));
        }
        let Some(measure) = standings[rank].measure else {
            continue;
        };
        let scale = if results.solo { 1.0 } else { 100.0 };
        let margin = format!(
            "±{}",
            text.decimal((measure.high - measure.low) / 2.0 * scale, 1)
        );
        p.right(row.cut_right(6), &shorten(&margin, 6), theme.muted);
        let figure = text.decimal(measure.value * scale, 1);
        p.right(
            row.cut_right(figure.len().max(5) as i32 + 1),
            &figure,
            theme.text.bold(),
        );
        p.left(row.cut_left(3), &format!("{}.", rank + 1), theme.muted);
        chart::bar(
            p,
            Area {
                y: strip.y,
                h: strip.h,
                ..row
            },
            measure.value / longest,
            theme.series(entrant),
        );
    }
}

fn draw_chart(screen: &TournamentScreen, p: &mut Painter, area: Area) {
    let progress = &screen.progress;
    let inside = p.panel(area, &p.text.tournament_chart(), Tone::Muted);
    // Mean guesses differ by orders of magnitude, so their axis is logarithmic.
    let top = progress
        .curves
        .iter()
        .flatten()
        .copied()
        .fold(2.0, f32::max)
        .ceil();
    let scaled = |value: &f32| {
        if progress.results.solo {
            value.ln() / top.ln()
        } else {
            *value
        }
    };
    let values: Vec<Vec<f32>> = progress
        .curves
        .iter()
        .map(|curve| curve.iter().map(scaled).collect())
        .collect();
    let mut curves: Vec<Curve> = values
        .iter()
        .enumerate()
        .map(|(entrant, values)| Curve {
            values,
            colour: p.theme.series(entrant),
            label: tag(entrant),
        })
        .collect();
    curves.rotate_left(screen.row);
    let axis = if progress.results.solo {
        ["1".to_owned(), top.to_string()]
    } else {
        [0.0, 1.0].map(|share| p.text.percent(share))
    };
    chart::lines(p, inside, [&axis[0], &axis[1]], &curves);
}
