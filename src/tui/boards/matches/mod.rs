//! Rows of matches. Those about to be taken are alight.

mod matchstick;
mod pages;
mod place;
mod view;

use super::board::{Board, Preset, Reaction};
use super::heaps::{MapPage, ProofPage};
use super::{Exploration, Scene};
use crate::games::heaps::Packets;
use crate::games::matches::{self, Matches, Take};
use crate::games::{Game, Move, OptionKey, Options};
use crate::session::Step;
use crate::text::Text;
use crate::text::games::matches::preset_name;
use crate::tui::art::{Canvas, Sprite};
use crate::tui::keys::{Action, Binding, KeyGroup};

pub(super) struct MatchesBoard {
    game: Matches,
    /// The rows at the start, which fix where each match stands.
    start: Matches,
    /// The last move, and the position in which it was made.
    last: Option<(Matches, Take)>,
    cursor: Option<Take>,
}

impl Board for MatchesBoard {
    type Game = Matches;

    fn new(game: Matches, steps: &[Step]) -> Self {
        let start = steps
            .first()
            .and_then(Step::of::<Matches>)
            .map_or(game, |(&start, _)| start);
        let last = steps.last().and_then(Step::of::<Matches>);
        let last = last.map(|(&before, &take)| (before, take));
        let near = last.map_or(0, |(_, take)| take.row);
        let cursor = game
            .moves()
            .filter(|take| take.count == 1)
            .min_by_key(|take| take.row.abs_diff(near));
        Self {
            game,
            start,
            last,
            cursor,
        }
    }

    fn presets(text: &Text, chosen: &matches::Options) -> Vec<Preset> {
        let offer = |preset: matches::Preset| Preset {
            name: preset_name(text, preset),
            options: Options::Matches(preset.applied_to(chosen)),
        };
        matches::Preset::ALL.map(offer).into()
    }

    fn paint_place(canvas: &mut Canvas) {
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
        let take = text.do_take(self.cursor.map_or(1, |take| take.count));
        let mut bindings = if self.game.rows().len() > 1 {
            [KeyGroup::Left, KeyGroup::UpDown]
                .map(|keys| keys.does(&text.do_where()))
                .into()
        } else {
            vec![KeyGroup::Left.does(&text.do_take_more())]
        };
        bindings.extend([
            KeyGroup::LeftRight.does(&text.do_how_many()).for_help(),
            KeyGroup::Enter.does(&take),
        ]);
        bindings
    }

    fn act(&mut self, action: &Action, _: &Text) -> Reaction {
        let Some(take) = &mut self.cursor else {
            return Reaction::Stay;
        };
        let heaps = self.game.heaps;
        let mut rows = (0..heaps.sizes().len()).filter(|&row| heaps.most(row) > 0);
        match action {
            Action::Confirm => return Reaction::Play(Move::Matches(*take)),
            // The flames spread from the right end, so the arrows move their edge.
            Action::Left => take.count += 1,
            Action::Right => take.count -= 1,
            _ => {}
        }
        let row = match action {
            Action::Up => rows.rfind(|&row| row < take.row),
            Action::Down => rows.find(|&row| row > take.row),
            Action::Home | Action::PageUp => rows.next(),
            Action::End | Action::PageDown => rows.next_back(),
            _ => None,
        };
        take.row = row.unwrap_or(take.row);
        take.count = take.count.clamp(1, heaps.most(take.row));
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

    /// The lens shows what is wrong with a move, so the sentence says what to look for instead.
    fn sentence(&self, text: &Text, scene: &Scene) -> Option<String> {
        let tells_the_secret = scene.lens.as_ref()?.tells_the_secret;
        let wins = self.game.winning_moves().contains(&self.cursor?);
        (tells_the_secret && scene.is_interactive && !wins)
            .then(|| text.packets_goal(&Packets::of(&self.game.heaps)))
    }

    fn least_columns(&self) -> u16 {
        let longest = self.start.rows().iter().copied().max().unwrap_or(0);
        (2 * u16::from(longest) + 2 * view::LABEL_COLUMNS).max(42)
    }
}

impl MatchesBoard {
    /// The position to draw and the move to show in it: the last one while it arrives and once it
    /// has ended the game, and otherwise the cursor's.
    fn subject(&self, scene: &Scene) -> (Matches, Option<Take>) {
        match self.last {
            Some((before, take)) if scene.is_moving() || self.cursor.is_none() => {
                (before, Some(take))
            }
            _ => (self.game, self.cursor.filter(|_| scene.has_preview)),
        }
    }
}
