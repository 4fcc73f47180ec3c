//! Two hands of dice on a card table. Those about to be rolled are lifted.

mod choices;
mod die;
mod hand;
mod lens;
mod outcomes;
mod polynomial;
mod stairs;
mod view;

use super::board::{Board, Reaction};
use super::{Exploration, Scene};
use crate::games::dice::{self, Dice, Phase, Reroll, Role};
use crate::games::{Game, Move, OptionKey, Options, Outcome, Seat, Turn};
use crate::session::Step;
use crate::text::games::dice::hands::{self, Showdown};
use crate::text::{Text, Wording};
use crate::tui::art::{Canvas, Sprite};
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::theme::hex;

/// Up to so many, solving a choice takes well under a frame.
const MOST_DICE_IN_A_FRAME: u8 = 7;

pub(super) struct DiceBoard {
    game: Dice,
    /// The position before the last move, from which the dice are seen to come.
    before: Option<Dice>,
    /// Of the rounds that have been played.
    results: Vec<Outcome>,
    /// The dice to roll next.
    chosen: Reroll,
    /// Counted along the sorted hand, as it is seen.
    cursor: usize,
    /// Whether the last key was a `0` or a `1`. A space is then ignored, so that `0 0 1 1 1` can be
    /// typed as it is written.
    follows_a_digit: bool,
}

impl DiceBoard {
    fn chooser(&self) -> Option<Seat> {
        match self.game.phase() {
            Phase::Choosing(seat) => Some(seat),
            Phase::Deal | Phase::Rolling(..) => None,
        }
    }

    /// Where the die under the cursor is in the hand, which the rules do not sort.
    fn die_under_cursor(&self) -> Option<usize> {
        let (hand, ..) = self.game.pending_choice()?;
        let runs = hand::runs(hand, self.game.rules().ranking);
        runs.into_iter().flatten().nth(self.cursor)
    }

    /// The dice that `seat` is about to roll. With no cursor, the Explorer lifts the best choice.
    fn lifted(&self, seat: Seat, scene: &Scene) -> Option<Reroll> {
        match self.game.phase() {
            Phase::Rolling(roller, reroll) if roller == seat => Some(reroll),
            Phase::Choosing(chooser) if chooser == seat && scene.has_preview => Some(self.chosen),
            Phase::Choosing(chooser) if chooser == seat && !scene.is_moving() => {
                let lens = scene.lens.as_ref().filter(|lens| lens.marks_best_moves)?;
                Some(lens.coach.as_ref()?.of::<Dice>()?.advice.best)
            }
            _ => None,
        }
    }

    /// Whether the last dice of the game have settled.
    fn is_over(&self, scene: &Scene) -> bool {
        matches!(self.game.turn(), Turn::Over(_)) && !scene.is_moving()
    }

    /// Whether a choice is only being looked at, as in the Explorer, and needs no cursor or plate.
    fn is_on_display(&self, scene: &Scene) -> bool {
        let marks_best_moves = scene
            .lens
            .as_ref()
            .is_some_and(|lens| lens.marks_best_moves);
        marks_best_moves && !scene.has_preview && self.chooser().is_some()
    }

    /// The dice of `seat` that are still in the air.
    fn rolling(&self, seat: Seat, scene: &Scene) -> Option<Reroll> {
        match self.before.as_ref().filter(|_| scene.is_moving())?.phase() {
            Phase::Deal => Some(Reroll::from_bits(u128::MAX, self.chosen.dice())),
            Phase::Rolling(roller, reroll) if roller == seat && reroll.count() > 0 => Some(reroll),
            _ => None,
        }
    }

    /// What decided the round, once its last dice have settled.
    fn showdown(&self, text: &Text, scene: &Scene) -> Option<Showdown> {
        hands::showdown(text, &self.game).filter(|_| !scene.is_moving())
    }

    /// What the person who must choose is up against.
    fn goal(&self, text: &Text, opponent: &str) -> Option<String> {
        let (mine, theirs, role) = self.game.pending_choice()?;
        let ranking = self.game.rules().ranking;
        let goal = match role {
            Role::Opener => text.dice_goal_opening(opponent),
            _ if ranking.compare(mine, theirs).is_gt() => text.dice_goal_reached(),
            _ if hands::counts_for_nothing(ranking, theirs) => text.dice_goal_any(),
            _ => text.dice_goal(hands::plain_name(text, ranking, theirs).brief),
        };
        Some(goal.to_string())
    }
}

impl Board for DiceBoard {
    type Game = Dice;

    fn new(game: Dice, steps: &[Step]) -> Self {
        let earlier = steps.iter().filter_map(|step| step.before.of::<Dice>());
        let positions = earlier.clone().chain([&game]);
        Self {
            results: positions.filter_map(Dice::round_result).collect(),
            before: earlier.clone().next_back().cloned(),
            chosen: Reroll::from_bits(0, game.rules().dice.into()),
            cursor: 0,
            follows_a_digit: false,
            game,
        }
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

    /// The felt of a card table, under a lamp.
    fn paint_place(canvas: &mut Canvas) {
        canvas.fill(hex(0x1e6848));
        canvas.vignette((hex(0x16141f), 0.7));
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
            pages: vec![
                Box::<choices::ChoicesPage>::default(),
                Box::new(polynomial::PolynomialPage),
            ],
            opens_on_a_page: false,
        }
    }

    fn bindings(&self, text: &Text) -> Vec<Binding> {
        let is_lifted = self
            .die_under_cursor()
            .is_some_and(|die| self.chosen.has(die));
        let arrow = if is_lifted {
            KeyGroup::Down.does(&text.do_lower_die())
        } else {
            KeyGroup::Up.does(&text.do_lift_die())
        };
        let enter = if self.chosen.count() == 0 {
            text.do_stand()
        } else {
            text.do_roll()
        };
        vec![
            KeyGroup::LeftRight.does(&text.do_pick_die()),
            arrow,
            KeyGroup::Enter.does(&enter),
            KeyGroup::Space.does(&text.do_keep_or_reroll()).for_help(),
            KeyGroup::UpDown.does(&text.do_keep_or_reroll()).for_help(),
            KeyGroup::Flags.does(&text.do_flags()).for_help(),
        ]
    }

    fn act(&mut self, action: &Action, _: &Text) -> Reaction {
        let Some(die) = self.die_under_cursor() else {
            return Reaction::Stay;
        };
        let dice = self.chosen.dice();
        let is_a_digit = matches!(action, Action::Type(_));
        let follows_a_digit = std::mem::replace(&mut self.follows_a_digit, is_a_digit);
        match action {
            Action::Confirm => return self.aimed().map_or(Reaction::Stay, Reaction::Play),
            Action::Toggle if follows_a_digit => {}
            Action::Toggle | Action::Up => {
                self.chosen = self.chosen.with(die, !self.chosen.has(die))
            }
            Action::Down => self.chosen = self.chosen.with(die, false),
            Action::Type(flag) => {
                self.chosen = self.chosen.with(die, *flag == '1');
                // Back to the first die, so that another line of flags can follow.
                self.cursor = (self.cursor + 1) % dice;
            }
            Action::Left => self.cursor = self.cursor.saturating_sub(1),
            Action::Right => self.cursor = (self.cursor + 1).min(dice - 1),
            _ => self.cursor = action.in_list(self.cursor, dice).unwrap_or(self.cursor),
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
        const COLUMNS_OF_A_SMALL_DIE: u16 = 8;
        (COLUMNS_OF_A_SMALL_DIE * u16::from(self.game.rules().dice)).clamp(42, 76)
    }

    fn sentence(&self, text: &Text, scene: &Scene) -> Option<String> {
        if scene.is_moving() {
            return Some(
                match self.before.as_ref()?.phase() {
                    Phase::Rolling(seat, reroll) if reroll.count() == 0 => {
                        text.did_stand(&scene.names[seat])
                    }
                    Phase::Deal | Phase::Rolling(..) => text.dice_rolling(),
                    Phase::Choosing(_) => return None,
                }
                .to_string(),
            );
        }
        if let Some(lens) = &scene.lens {
            return self.lens_sentence(text, scene, lens);
        }
        let seat = self.chooser().filter(|_| scene.has_preview)?;
        if scene.is_interactive {
            self.goal(text, &scene.names[seat.other()])
        } else {
            let chosen = dice::Move::Reroll(self.chosen);
            Some(self.game.announcement(text, &chosen, &scene.names[seat]))
        }
    }
}
