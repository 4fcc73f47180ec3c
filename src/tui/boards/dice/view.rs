//! The table: the rounds, the two hands, the plate between them, and the staircase.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::DiceBoard;
use super::hand::{HandView, Spread};
use super::stairs::Stairs;
use crate::games::Outcome;
use crate::games::dice::Phase;
use crate::text::games::dice::hands::Showdown;
use crate::tui::art::Canvas;
use crate::tui::boards::BoardView;
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::targets::Targets;
use crate::tui::widgets::{Label, Plate, columns, span};

/// The first wording that fits, or else the last.
pub(super) fn first_that_fits(wordings: impl IntoIterator<Item = String>, width: u16) -> String {
    let keep_or_try = |kept: String, next| if columns(&kept) <= width { kept } else { next };
    wordings.into_iter().reduce(keep_or_try).unwrap_or_default()
}

/// Where there is no scenery, pale dice still need something dark to lie on.
pub(super) fn lay_felt(area: Rect, buf: &mut Buffer, look: Look) {
    if !look.theme.has_scenery {
        Canvas::new(area, buf, look.theme).fill(look.theme.felt);
    }
}

impl StatefulWidget for BoardView<'_, DiceBoard> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let has_choices = self.board.game.rules().reroll;
        match self.scene.lens.as_ref().filter(|_| has_choices) {
            Some(lens) if !self.scene.is_picture || lens.coach.is_some() => {
                self.render_lens(lens, area, buf, targets)
            }
            _ => self.render_table(area, buf, targets),
        }
    }
}

impl BoardView<'_, DiceBoard> {
    fn render_table(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { board, scene, look } = *self;
        let has_words = u16::from(!scene.is_picture);
        // Dice keep off the edge of a felt that has one.
        let margin = Margin::new((!look.theme.has_scenery).into(), 0);
        let within = |rows: u16| {
            Spread::all(board, scene, look, area.inner(margin).width)
                .find(|spread| 2 * spread.rows() <= rows)
        };
        let has_pips = |spread: Option<Spread>| spread.map(|spread| spread.shape.has_pips());
        // Each extra takes its rows only if the dice keep their pips.
        let mut rows = area.height.saturating_sub(has_words);
        let mut afford = |wanted: u16| {
            let left = rows.saturating_sub(wanted * has_words);
            let is_harmless =
                within(left).is_some() && has_pips(within(left)) == has_pips(within(rows));
            if is_harmless {
                std::mem::replace(&mut rows, left) - left
            } else {
                0
            }
        };
        let round_rows = afford(u16::from(board.game.rules().rounds > 1));
        let tallest_stairs = (area.height / 4).max(Stairs::USUAL_ROWS);
        let stair_rows = (Stairs::LEAST_ROWS..=tallest_stairs)
            .rev()
            .filter(|_| !board.is_over(scene))
            .map(&mut afford)
            .find(|&rows| rows > 0);
        let spread = within(rows);
        let hand_rows = spread.map_or(1, Spread::rows);
        let is_roomy = rows + 1 >= 2 * hand_rows + Plate::rows(look);
        let plate_rows = if is_roomy { Plate::rows(look) } else { 1 } * has_words;
        let heights = [
            round_rows,
            hand_rows,
            plate_rows,
            hand_rows,
            stair_rows.unwrap_or(0),
        ];
        let [rounds, far, plate, near, stairs] =
            area.layout(&Layout::vertical(heights).flex(Flex::SpaceAround));

        lay_felt(area, buf, look);
        self.rounds(rounds.width).centered().render(rounds, buf);
        Stairs(self).render(stairs, buf);
        self.render_hands(
            [near, far].map(|hand| hand.inner(margin)),
            spread,
            plate,
            buf,
            targets,
        );
    }

    /// The hands side by side in about so many rows at the top. Returns what is left under them.
    pub(super) fn render_strip(
        &self,
        rows: u16,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut Targets,
    ) -> Rect {
        let Self { board, scene, look } = *self;
        let plate_rows = u16::from(!board.is_on_display(scene));
        // Any closer, the two hands would read as one row of dice.
        let apart = area.width / 12;
        let halves = Layout::horizontal([Fill(1); 2]).spacing(apart);
        let spreads = || Spread::all(board, scene, look, (area.width - apart) / 2);
        let spread = (spreads().find(|spread| spread.rows() + plate_rows <= rows))
            .or_else(|| spreads().min_by_key(|spread| spread.rows()))
            .filter(|spread| spread.rows() < area.height);
        let [hands, plate, rest] = area.layout(&Layout::vertical([
            Length(spread.map_or(1, Spread::rows)),
            Length(plate_rows),
            Fill(1),
        ]));
        lay_felt(hands.union(plate), buf, look);
        self.render_hands(hands.layout(&halves), spread, plate, buf, targets);
        rest
    }

    fn render_hands(
        &self,
        areas: [Rect; 2],
        spread: Option<Spread>,
        plate: Rect,
        buf: &mut Buffer,
        targets: &mut Targets,
    ) {
        let showdown = self.board.showdown(self.look.text, self.scene);
        let showdown = showdown.as_ref();
        let near = self.scene.left;
        for (seat, area) in [near, near.other()].into_iter().zip(areas) {
            HandView {
                table: self,
                seat,
                spread,
                showdown,
            }
            .render(area, buf, targets);
        }
        self.render_plate(showdown, plate, buf, targets);
    }

    /// What Enter will do or, once the round is over, what decided it.
    fn render_plate(
        &self,
        showdown: Option<&Showdown>,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut Targets,
    ) {
        let Self { board, scene, look } = *self;
        let Look { text, theme, .. } = look;
        let (words, colour) = match (showdown, board.chosen.count()) {
            (Some(showdown), _) => {
                let reasons = showdown.reasons.iter().cloned();
                (
                    first_that_fits(reasons, area.width.saturating_sub(2)),
                    theme.felt_accent,
                )
            }
            _ if !scene.is_interactive || board.chooser().is_none() => return,
            (None, 0) => (text.dice_enter_stands().to_string(), theme.on_felt),
            (None, count) => (text.dice_enter_rolls(count).to_string(), theme.on_felt),
        };
        let plate = area.centered_horizontally(Length(columns(&words) + 6));
        Plate { colour, look }.render(plate, buf);
        let row = plate.centered_vertically(Length(1)).intersection(plate);
        Label::new(&words, theme.pip.style().bold()).render(row, buf);
        if showdown.is_none() {
            targets.add(plate.inner(Margin::new(1, 0)), None, Some(Action::Confirm));
        }
    }

    /// The round and, if they fit, a chip for each one. A chip points at the hand that won it.
    fn rounds(&self, width: u16) -> Line<'static> {
        let Self { board, scene, look } = *self;
        let (game, theme) = (&board.game, look.theme);
        let (round, rounds) = (game.round(), game.rules().rounds);
        let title = span(
            &look.text.round_of(round, rounds),
            theme.on_felt.style().bold(),
        );
        let has_ended = game.phase() == Phase::Deal;
        // A game that was set up in its last round has no past to show.
        if board.results.len() + usize::from(!has_ended) != usize::from(round) {
            return title.into();
        }
        let known = usize::from(round) - usize::from(!has_ended || scene.is_moving());
        let chip = |index: usize| {
            let (mark, paper) = match board.results[..known].get(index) {
                Some(&Outcome::Won(seat)) if seat == scene.left => {
                    (" ▼ ", theme.die_of_seat[seat].face)
                }
                Some(&Outcome::Won(seat)) => (" ▲ ", theme.die_of_seat[seat].face),
                Some(Outcome::Draw) => (" = ", theme.between(theme.on_felt, theme.felt, 0.3)),
                None if index + 1 == usize::from(round) => (" ● ", theme.felt_accent),
                None => {
                    return span(
                        " · ",
                        theme
                            .on_felt
                            .style()
                            .bg(theme.between(theme.felt, theme.on_felt, 0.13).into()),
                    );
                }
            };
            span(mark, theme.pip.style().bg(paper.into()))
        };
        let chips = (0..usize::from(rounds)).flat_map(|index| [" ".into(), chip(index)]);
        let line = Line::from_iter([title.clone(), " ".into()].into_iter().chain(chips));
        if line.width() <= width.into() {
            line
        } else {
            title.into()
        }
    }
}
