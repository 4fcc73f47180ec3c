//! A tournament on screen: a race in lanes and, once it is over, a podium above them.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Flex, Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Progress, TournamentScreen};
use crate::arena::Measure;
use crate::text::Character;
use crate::tui::art::{BADGE, Canvas, Confetti, Face, Head, Headline, Mood, Podium, Scenery};
use crate::tui::boards;
use crate::tui::keys::Action;
use crate::tui::screen::View;
use crate::tui::targets::Targets;
use crate::tui::widgets::{Label, POINTER, columns, span};

const NARROWEST_LANE: u16 = 38;
/// The rows that a lane can have, from the most. A head that filled one would touch its neighbours.
const LANE_ROWS: [u16; 7] = [13, 9, 7, 5, 4, BADGE.height, 1];
/// Under a podium, a list any longer takes another column if there is room for one.
const LONGEST_COLUMN: u16 = 8;
const LONGEST_NAME: u16 = 24;
const FIGURE_COLUMNS: u16 = 8;
/// The side of a square of the finishing line, in pixels.
const CHEQUER: i32 = 2;

impl StatefulWidget for View<'_, TournamentScreen> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { screen, look, .. } = self;
        let page = area.inner(Margin::new(look.size.pick(1, 2, 6), 0));
        let count = screen.tournament.entrants.len() as u16;
        let most_columns = (page.width / NARROWEST_LANE).max(1);
        let list_columns = count.div_ceil(LONGEST_COLUMN).min(most_columns);
        let list_rows = Length(count.div_ceil(list_columns));
        let [podium, list] = page.layout(
            &Layout::vertical([Fill(1), list_rows])
                .spacing(look.size.pick(0, 1, 1))
                .vertical_margin(look.size.pick(0, 0, 1)),
        );

        Scenery::new(boards::of(screen.game()).place, look)
            .dimmed(screen.progress.is_over)
            .render(area, buf);
        let has_podium = screen.progress.is_over && screen.progress.ranking.ranked() > 0;
        if has_podium && podium.height >= Podium::LEAST_ROWS {
            let progress = screen.celebration.progress(look.now);
            Confetti { progress, look }.render(podium, buf);
            self.render_podium(podium, buf);
            self.render_lanes(list, buf, list_columns, targets);
        } else {
            // A crowd takes more columns if that gives everyone a face and a long enough run.
            let fewest = |lane_rows: u16| count.div_ceil((page.height / lane_rows).max(1));
            let columns = Some(fewest(BADGE.height))
                .filter(|&columns| 2 * columns <= most_columns)
                .unwrap_or(fewest(1).min(most_columns));
            self.render_lanes(page, buf, columns, targets);
        }
    }
}

impl View<'_, TournamentScreen> {
    fn face(&self, place: usize, mood: Mood) -> Face {
        let entrant = self.screen.progress.ranking.standings[place].entrant;
        let player = &self.screen.tournament.entrants[entrant];
        let character = Character::of_player(player, self.screen.game(), false);
        Face::Character(character.unwrap_or(Character::Computer), mood.into())
    }

    /// A step is a whole tier, so that nobody stands above someone whom they are not shown to beat.
    fn render_podium(&self, area: Rect, buf: &mut Buffer) {
        let (look, tiers) = (self.look, &self.screen.progress.ranking.tiers);
        let names = self.screen.names(look.text, LONGEST_NAME.into());
        let moods = [Mood::Gloating, Mood::Calm, Mood::Sulking];
        let steps = &Vec::from_iter(tiers.iter().zip(moods).map(|(tier, mood)| {
            let member = |place: usize| (self.face(place, mood), names[place].clone());
            Vec::from_iter(tier.places.clone().map(member))
        }));
        let title_rows = look
            .size
            .pick(0, 6, 10)
            .min(area.height - Podium::LEAST_ROWS);
        let parts = [Length(title_rows), Fill(1)];
        let [title, podium] = area.layout(&Layout::vertical(parts));

        // The large font has no underscore.
        let winners = match &steps[0][..] {
            [(_, name)] => name.replace('_', " "),
            _ => look.text.tournament_shared().to_string(),
        };
        Headline::new(&[&winners], look).render(title, buf);
        Podium { steps, look }.render(podium, buf);
    }

    /// The page of lanes that holds the cursor, down each column in turn.
    fn render_lanes(&self, area: Rect, buf: &mut Buffer, count: u16, targets: &mut Targets) {
        let (screen, look) = (self.screen, self.look);
        let (lanes, [selected, opponent]) = (screen.lanes(), screen.pair());
        let needed = (lanes.len() as u16).div_ceil(count);
        let is_paged = needed > area.height;
        let length = needed
            .min(area.height.saturating_sub(is_paged.into()))
            .max(1);
        let per_page = usize::from(length * count);
        let page = lanes.iter().position(|&it| it == selected).unwrap_or(0) / per_page;
        let fits = |rows: &u16| rows * length <= area.height;
        let lane_rows = LANE_ROWS.into_iter().find(fits).unwrap_or(1);
        let parts = Layout::vertical([lane_rows * length, is_paged.into()]).flex(Flex::Center);
        let [grid, footer] = area.layout(&parts);
        let sides = Layout::horizontal(vec![Fill(1); count.into()])
            .spacing(1)
            .split(grid);
        let places = sides
            .iter()
            .flat_map(|side| side.rows().step_by(lane_rows.into()));

        let tier_columns = (0..lanes.len()).map(|place| columns(&self.tier(place)));
        let tier_columns = tier_columns.max().unwrap_or(0).max(4) + 1;
        let room = sides[0]
            .width
            .saturating_sub(columns(POINTER) + tier_columns + FIGURE_COLUMNS);
        let names = screen.names(look.text, room.clamp(1, LONGEST_NAME).into());
        let name_columns = names.iter().map(|name| columns(name)).max().unwrap_or(0);
        let parts = Layout::horizontal([
            Length(columns(POINTER) + name_columns),
            Fill(1),
            Length(FIGURE_COLUMNS),
            Length(tier_columns),
        ]);
        let places = places.map(|top| Rect {
            height: lane_rows,
            ..top
        });
        let shown = Vec::from_iter(lanes.iter().enumerate().skip(page * per_page).zip(places));
        for &((lane, _), area) in &shown {
            let shade = if lane % 2 == 0 { 0.85 } else { 0.6 };
            Canvas::new(area, buf, look.theme).fill((look.theme.bar, shade));
        }
        for ((lane, &entrant), row) in shown {
            let (parts, place) = (row.layout(&parts), screen.progress.place_of(entrant));
            let is_opponent = entrant == opponent && !screen.progress.results.is_search;
            let name = match (entrant == selected, is_opponent) {
                (true, _) => format!("{POINTER}{}", names[place]),
                (_, true) => format!("● {}", names[place]),
                _ => format!("  {}", names[place]),
            };
            self.render_words(parts, buf, place, &name, entrant == selected);
            self.render_runner(parts[1].inner(Margin::new(1, 0)), buf, place, area);
            targets.item(row, Action::Focus(lane), entrant == selected);
        }
        let pages = look
            .text
            .ranking_page(page + 1, lanes.len().div_ceil(per_page));
        Label::new(&pages, look.theme.text.style()).render(footer, buf);
    }

    /// Its tier, or the two that it lies between.
    fn tier(&self, place: usize) -> String {
        let (text, numbers) = (
            self.look.text,
            self.screen.progress.ranking.tier_numbers(place),
        );
        numbers.map_or_else(String::new, |it| text.tier_short(text.span(it)).to_string())
    }

    fn render_words(
        &self,
        parts: [Rect; 4],
        buf: &mut Buffer,
        place: usize,
        name: &str,
        is_selected: bool,
    ) {
        let (progress, text, theme) = (&self.screen.progress, self.look.text, self.look.theme);
        let standing = progress.ranking.standings[place];
        let [label, track, figure, tier] = parts.map(|part| part.centered_vertically(Length(1)));
        let mut write = |words: &str, style, alignment, area| {
            Label::new(words, style)
                .alignment(alignment)
                .render(area, buf)
        };
        let lit = theme.on_accent.style().bg(theme.accent.into());
        let style = if is_selected { lit } else { theme.text.style() };
        write(name, style.bold(), Alignment::Left, label);
        if let Some(reason) = standing.exclusion {
            let (room, mut words) = (track.union(tier), text.excluded_for(reason));
            if columns(&words) >= room.width {
                words = text.ranking_excluded().to_string();
            }
            return write(&words, theme.bad.style(), Alignment::Right, room);
        }
        if let Some(measure) = standing.measure {
            let mark = if standing.forfeits > 0 { "✗" } else { "" };
            let words = format!("{mark}{}", progress.figure(measure, text));
            write(&words, theme.text.style().bold(), Alignment::Right, figure);
            if progress.is_over {
                write(
                    &self.tier(place),
                    theme.accent.style().bold(),
                    Alignment::Right,
                    tier,
                );
            }
        }
    }

    /// A face at the end of its trail or, in a mere list, the trail alone.
    fn render_runner(&self, track: Rect, buf: &mut Buffer, place: usize, bounds: Rect) {
        let (progress, look, theme) = (&self.screen.progress, self.look, self.look.theme);
        let standing = progress.ranking.standings[place];
        if standing.exclusion.is_some() {
            return;
        }
        let run = standing.measure.map_or(0.0, |it| progress.distance(it));
        let part_of = |columns: u16| (run * f64::from(columns)).round() as u16;
        let colour = theme.series(standing.entrant);
        if track.height == 1 && (progress.is_over || track.width < NARROWEST_LANE) {
            let trail = "━".repeat(part_of(track.width).into());
            return span(&trail, colour.style()).render(track, buf);
        }
        let mut runner = track;
        runner.width = (2 * runner.height + 2).max(BADGE.width);
        runner.x += part_of(
            track
                .width
                .saturating_sub(runner.width + 2 * CHEQUER as u16),
        );

        let mut canvas = Canvas::new(track, buf, theme);
        let (width, height) = canvas.size();
        let (line, top) = (width - 2 * CHEQUER, 2 * i32::from(track.y));
        canvas.rect((line, 0), (2 * CHEQUER, height), |x: i32, y: i32| {
            let is_white = ((x - line) / CHEQUER + (top + y) / CHEQUER) % 2 == 0;
            if is_white {
                theme.text
            } else {
                theme.background
            }
        });
        let trail = runner.x - track.x + runner.width / 4 * u16::from(track.height > 1);
        let thickness = i32::from(track.height.min(2));
        canvas.rect(
            (0, height / 4 * 2 + 2 - thickness),
            (trail.into(), thickness),
            |x: i32, _| (colour, 0.5 + 0.5 * x as f32 / f32::from(trail)),
        );
        let mood = match (progress.is_over, progress.ranking.tier_at(place)) {
            (true, Some(tier)) if tier.number == 1 => Mood::Gloating,
            (true, _) => Mood::Calm,
            (false, _) => Mood::Moving,
        };
        Head(self.face(place, mood), look).render(runner.clamp(bounds), buf);
    }
}

impl Progress {
    /// From 0 to 1. The best figure reaches the line with the last game, and the others keep their
    /// proportion to it.
    fn distance(&self, measure: Measure) -> f64 {
        // Waves of games grow geometrically, so the logarithm gives an even pace.
        let pairings = self.results.records.len().max(1) as f64;
        let time = |games: u64| (games as f64 / pairings).ln_1p();
        let speed = |it: Measure| {
            if self.results.is_search {
                it.value.recip()
            } else {
                it.value
            }
        };
        let measures = self.ranking.standings.iter().filter_map(|it| it.measure);
        let fastest = measures.map(speed).fold(f64::MIN_POSITIVE, f64::max);
        let elapsed = if self.is_over {
            1.0
        } else {
            time(self.results.played()) / time(self.results.planned)
        };
        elapsed * speed(measure) / fastest
    }
}
