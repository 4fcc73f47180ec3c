//! Rows of matches. Those about to be taken are alight.

mod layout;
mod lens;
mod matchstick;
mod pages;
mod place;
mod view;

use super::board::{Board, Preset, Reaction, Sample};
use super::heaps::{MapPage, ProofPage};
use super::{Exploration, Scene};
use crate::games::matches::{self, Matches, Take};
use crate::games::{Game, Move, OptionKey, Options};
use crate::session::Step;
use crate::text::Text;
use crate::text::games::matches::preset_name;
use crate::tui::art::canvas::Canvas;
use crate::tui::art::sprite::Sprite;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::paint::{Area, PaintedBoard, Painter};

pub(super) struct MatchesBoard {
    game: Matches,
    /// The rows at the start, which fix where each match stands.
    start: Matches,
    /// The position in which the last move was made.
    before: Option<Matches>,
    last: Option<Take>,
    cursor: Option<Take>,
}

impl Board for MatchesBoard {
    type Game = Matches;

    fn new(game: Matches, steps: &[Step]) -> Self {
        let start = steps
            .first()
            .and_then(Step::of::<Matches>)
            .map_or(game, |(&start, _)| start);
        let last_step = steps.last().and_then(Step::of::<Matches>);
        let (before, last) = last_step.map(|(&before, &take)| (before, take)).unzip();
        let near = last.map_or(0, |take| take.row);
        let cursor = game
            .moves()
            .filter(|take| take.count == 1)
            .min_by_key(|take| take.row.abs_diff(near));
        Self {
            game,
            start,
            before,
            last,
            cursor,
        }
    }

    fn sample(rows: i32) -> Option<Sample> {
        let position = if rows >= 12 { "1 3 5 7" } else { "3 5" };
        let start = matches::Options::default().read_position(position).ok()?;
        Some(Sample {
            start: start.into(),
            played: &[],
            aimed: "2 2",
        })
    }

    fn presets(text: &Text, chosen: &matches::Options) -> Vec<Preset> {
        let offer = |preset: matches::Preset| Preset {
            name: preset_name(text, preset),
            options: Options::Matches(preset.applied_to(chosen)),
        };
        matches::Preset::ALL.map(offer).into()
    }

    fn place(canvas: &mut Canvas) {
        place::paint(canvas);
    }

    fn emblem() -> &'static Sprite {
        static EMBLEM: Sprite = Sprite::new(include_str!("../../../../assets/sprites/matches.txt"));
        &EMBLEM
    }

    fn exploration() -> Exploration {
        Exploration {
            first_position: "1 3 5 7",
            new_item: Some("1"),
            options: vec![
                OptionKey::Matches(matches::OptionKey::LastWins),
                OptionKey::Matches(matches::OptionKey::MaxTake),
            ],
            pages: vec![
                Box::new(MapPage::<Self>::new()),
                Box::new(ProofPage::<Self>::new()),
            ],
            opens_on_a_page: false,
        }
    }

    fn bindings(&self, text: &Text) -> Vec<Binding> {
        let rows = (self.game.rows().len() > 1).then(|| KeyGroup::UpDown.does(&text.do_row()));
        rows.into_iter()
            .chain([
                KeyGroup::LeftRight.does(&text.do_more_or_fewer()),
                KeyGroup::Enter.does(&text.do_take()),
            ])
            .collect()
    }

    fn act(&mut self, action: &Action, _: &Text) -> Reaction {
        let Some(take) = &mut self.cursor else {
            return Reaction::Stay;
        };
        let playable_rows: Vec<usize> = (0..self.game.rows().len())
            .filter(|&row| self.game.heaps.most(row) > 0)
            .collect();
        match action {
            Action::Confirm => return Reaction::Play(Move::Matches(*take)),
            // The flames spread from the right end, so the arrows move their edge.
            Action::Left => take.count += 1,
            Action::Right => take.count -= 1,
            _ => {
                let place = playable_rows.iter().position(|&row| row == take.row);
                if let Some(place) = action.in_list(place.unwrap_or(0), playable_rows.len()) {
                    take.row = playable_rows[place];
                }
            }
        }
        let most = self.game.heaps.most(take.row);
        // Both arrows wrap round, so that whichever a newcomer tries first does something.
        take.count = match (action, take.count) {
            (_, 0) => most,
            (Action::Left, count) if count > most => 1,
            (_, count) => count.min(most),
        };
        Reaction::Stay
    }

    fn aim(&mut self, chosen: &Move) {
        if let Move::Matches(take) = chosen
            && self.game.after(take).is_ok()
        {
            self.cursor = Some(*take);
        }
    }

    fn aimed(&self) -> Option<Move> {
        self.cursor.map(Move::Matches)
    }

    fn least_columns(&self) -> u16 {
        const LABELS: u16 = 16;
        const SHORT_ROWS: u16 = 40;
        const PER_MATCH: u16 = 2;
        let longest = self.start.rows().iter().copied().max().unwrap_or(0);
        (LABELS + PER_MATCH * u16::from(longest)).max(SHORT_ROWS)
    }
}

impl PaintedBoard for MatchesBoard {
    fn draw(&self, p: &mut Painter, area: Area, scene: &Scene) {
        match &scene.lens {
            Some(lens) => self.draw_lens(p, area, scene, lens),
            None => self.draw_rows(p, area, scene),
        }
    }
}
