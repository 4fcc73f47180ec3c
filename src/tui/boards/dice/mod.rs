//! Two hands of dice on a table. Those about to be rolled are lifted.

mod caption;
mod choices;
mod die;
mod layout;
mod legend;
mod lens;
mod pages;
mod place;
mod pose;
mod view;

use super::board::{Board, Reaction, Sample};
use super::{Exploration, Scene};
use crate::games::dice::{self, Dice, Phase, Ranking, Reroll, Role};
use crate::games::{Game, Move, OptionKey, Options, Seat};
use crate::session::Step;
use crate::text::Text;
use crate::tui::art::canvas::Canvas;
use crate::tui::art::sprite::Sprite;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::paint::{Area, PaintedBoard, Painter};

/// Up to so many, solving a choice takes well under a frame.
const MOST_DICE_IN_A_FRAME: u8 = 7;

pub(super) struct DiceBoard {
    game: Dice,
    /// The dice of each seat that the last move rolled.
    rolled: [Reroll; 2],
    /// The dice to roll next.
    chosen: Reroll,
    cursor: usize,
    /// Whether the last key was a `0` or a `1`. A space is then ignored, so that `0 0 1 1 1` can be
    /// typed as it is written.
    follows_a_digit: bool,
}

impl DiceBoard {
    fn chooser(&self) -> Option<Seat> {
        if let Phase::Choosing(seat) = self.game.phase() {
            Some(seat)
        } else {
            None
        }
    }

    /// Whether to show which of its dice `seat` is about to roll.
    fn shows_choice(&self, seat: Seat, scene: &Scene) -> bool {
        self.chooser() == Some(seat) && scene.has_preview
    }

    /// The dice that `seat` is about to roll. With no cursor, the Explorer lifts the best choice.
    fn lifted(&self, seat: Seat, scene: &Scene) -> Option<Reroll> {
        if self.shows_choice(seat, scene) {
            return Some(self.chosen);
        }
        let lens = scene.lens.as_ref()?;
        match self.game.phase() {
            Phase::Rolling(roller, reroll) if roller == seat => Some(reroll),
            Phase::Choosing(chooser) if chooser == seat && lens.marks_best_moves => {
                let solution = lens.coach.as_ref()?.of::<Dice>()?;
                (!scene.is_moving()).then_some(solution.advice.best)
            }
            _ => None,
        }
    }
}

impl Board for DiceBoard {
    type Game = Dice;

    fn new(game: Dice, steps: &[Step]) -> Self {
        let [none, all] =
            [0, u128::MAX].map(|bits| Reroll::from_bits(bits, game.rules().dice.into()));
        let mut rolled = [none; 2];
        if let Some((before, _)) = steps.last().and_then(Step::of::<Dice>) {
            match before.phase() {
                Phase::Deal => rolled = [all; 2],
                Phase::Rolling(seat, reroll) => rolled[seat] = reroll,
                Phase::Choosing(_) => {}
            }
        }
        Self {
            game,
            rolled,
            chosen: none,
            cursor: 0,
            follows_a_digit: false,
        }
    }

    fn sample(_: i32) -> Option<Sample> {
        let (mine, theirs) = ("3 3 6 1 2".parse().ok()?, "3 5 4 4 5".parse().ok()?);
        let start = Dice::facing(mine, theirs, Role::Responder, Ranking::default());
        Some(Sample {
            start: start.into(),
            played: &[],
            aimed: "00011",
        })
    }

    fn demo_options() -> Option<Options> {
        Some(Options::Dice(dice::Rules {
            rounds: 3,
            ..dice::Rules::default()
        }))
    }

    fn is_quick_to_solve(game: &Dice) -> bool {
        game.rules().dice <= MOST_DICE_IN_A_FRAME
    }

    fn place(canvas: &mut Canvas) {
        place::paint(canvas);
    }

    fn emblem() -> &'static Sprite {
        static EMBLEM: Sprite = Sprite::new(include_str!("../../../../assets/sprites/dice.txt"));
        &EMBLEM
    }

    fn exploration() -> Exploration {
        Exploration {
            first_position: "3 3 6 1 2 / 3 5 4 4 5",
            new_item: Some("1"),
            options: vec![
                OptionKey::Dice(dice::OptionKey::Scoring),
                OptionKey::Dice(dice::OptionKey::Ties),
            ],
            pages: pages::all(),
            opens_on_a_page: false,
        }
    }

    fn bindings(&self, text: &Text) -> Vec<Binding> {
        let up = if self.chosen.has(self.cursor) {
            (KeyGroup::Up.does(&text.do_keep_die())).or_briefly(&text.die_keep())
        } else {
            (KeyGroup::Up.does(&text.do_reroll_die())).or_briefly(&text.die_reroll())
        };
        let enter = if self.chosen.count() == 0 {
            (KeyGroup::Enter.does(&text.do_stand())).or_briefly(&text.do_stand_briefly())
        } else {
            KeyGroup::Enter.does(&text.do_roll())
        };
        vec![
            (KeyGroup::LeftRight.does(&text.do_pick_die())).or_briefly(&text.do_pick_die_briefly()),
            up,
            enter,
            KeyGroup::Space.does(&text.do_keep_or_reroll()).for_help(),
            KeyGroup::UpDown.does(&text.do_keep_or_reroll()).for_help(),
            KeyGroup::Flags.does(&text.do_flags()).for_help(),
        ]
    }

    fn act(&mut self, action: &Action, _: &Text) -> Reaction {
        let dice = self.chosen.dice();
        let follows_a_digit = self.follows_a_digit;
        self.follows_a_digit = matches!(action, Action::Type(_));
        match action {
            Action::Confirm => return self.aimed().map_or(Reaction::Stay, Reaction::Play),
            Action::Toggle if follows_a_digit => {}
            Action::Toggle | Action::Up | Action::Down => {
                self.chosen = self.chosen.with(self.cursor, !self.chosen.has(self.cursor))
            }
            Action::Type(flag) => {
                self.chosen = self.chosen.with(self.cursor, *flag == '1');
                self.cursor = (self.cursor + 1) % dice;
            }
            _ => {
                if let Some(cursor) = action.as_vertical().in_list(self.cursor, dice) {
                    self.cursor = cursor;
                }
            }
        }
        Reaction::Stay
    }

    fn aim(&mut self, chosen: &Move) {
        if let Move::Dice(chosen @ dice::Move::Reroll(reroll)) = chosen
            && self.game.after(chosen).is_ok()
        {
            self.chosen = *reroll;
        }
    }

    fn aimed(&self) -> Option<Move> {
        self.chooser()
            .map(|_| Move::Dice(dice::Move::Reroll(self.chosen)))
    }

    fn least_columns(&self) -> u16 {
        const FEW_DICE: u16 = 48;
        const MANY_DICE: u16 = 76;
        const MOST_OF_FEW: u8 = 20;
        if self.game.rules().dice <= MOST_OF_FEW {
            FEW_DICE
        } else {
            MANY_DICE
        }
    }

    fn sentence(&self, text: &Text, scene: &Scene) -> Option<String> {
        let position = self.game.clone().into();
        let (prompt, points) = (scene.prompt(text, &position)?, position.match_points()?);
        Some(format!(
            "{} · {prompt}",
            text.round_of(points.round, points.rounds)
        ))
    }
}

impl PaintedBoard for DiceBoard {
    fn draw(&self, p: &mut Painter, mut area: Area, scene: &Scene) {
        const RANKING_COLUMNS: i32 = 26;
        let fits_ranking = area.h >= Self::RANKING_ROWS
            && area.w >= i32::from(self.least_columns()) + RANKING_COLUMNS;
        match &scene.lens {
            Some(lens) if !scene.is_picture || lens.coach.is_some() => {
                self.draw_lens(p, area, scene, lens)
            }
            None if fits_ranking && !scene.is_picture => {
                self.draw_ranking(p, area.cut_right(RANKING_COLUMNS), scene);
                self.draw_table(p, area, scene);
            }
            _ => self.draw_table(p, area, scene),
        }
    }
}
