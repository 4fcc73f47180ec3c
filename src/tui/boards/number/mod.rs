//! The secret number: a guess being typed, or an answer being chosen.

mod bars;
mod layout;
mod view;

use super::board::{Board, Reaction, Sample};
use super::{Exploration, Scene};
use crate::games::keyword::Keyword;
use crate::games::number::{self, Interval, KEEPER, Keeper, Number, Sign};
use crate::games::{Game, Move, Turn};
use crate::session::{Name, Step};
use crate::text::Text;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::paint::{Area, Painter};

/// More guesses than any window shows.
const REMEMBERED: usize = 24;
const LONGEST_ENTRY: usize = 12;

/// A guess that has been answered, and what was possible before it.
struct Attempt {
    possible: Interval,
    guess: u32,
    sign: Sign,
}

pub(super) struct NumberBoard {
    game: Number,
    attempts: Vec<Attempt>,
    /// The guess that the arrows have reached. What is typed replaces it.
    guess: u32,
    typed: String,
    sign: Sign,
}

impl NumberBoard {
    fn is_answering(&self) -> bool {
        self.game.turn() == Turn::Player(KEEPER)
    }

    fn is_over(&self) -> bool {
        matches!(self.game.turn(), Turn::Over(_))
    }

    /// At most `count` of them, oldest first.
    fn latest_attempts(&self, count: usize) -> &[Attempt] {
        &self.attempts[self.attempts.len().saturating_sub(count)..]
    }

    /// `None` if what is typed is not a legal guess.
    fn entered(&self) -> Option<u32> {
        if self.typed.is_empty() {
            Some(self.guess)
        } else {
            self.typed
                .parse()
                .ok()
                .filter(|&guess| guess <= self.game.max())
        }
    }

    /// What the up and down arrows add: more when there are many numbers to cross.
    fn stride(&self) -> u32 {
        let to_cross = (self.game.possible().count() / 2).max(100);
        // The largest power of ten that takes at least ten presses to cross them.
        10u32.pow(to_cross.ilog10() - 1)
    }

    fn act_on_answer(&mut self, action: &Action) -> Reaction {
        let answer = |sign| Move::Number(number::Move::Answer(sign));
        match action {
            Action::Confirm => Reaction::Play(answer(self.sign)),
            Action::Type(sign) => Sign::parse(&sign.to_string())
                .map_or(Reaction::Stay, |sign| Reaction::PlayTyped(answer(sign))),
            _ => {
                if let Some(index) = action
                    .as_vertical()
                    .in_list(self.sign as usize, Sign::ALL.len())
                {
                    self.sign = Sign::ALL[index];
                }
                Reaction::Stay
            }
        }
    }
}

impl Board for NumberBoard {
    type Game = Number;

    fn new(game: Number, steps: &[Step]) -> Self {
        let attempt = |step: &Step| {
            let (before, played) = step.of::<Number>()?;
            let after = before
                .after(played)
                .ok()
                .filter(|after| after.unanswered().is_none())?;
            after.last_clue().map(|clue| Attempt {
                possible: before.possible(),
                guess: clue.guess,
                sign: clue.sign,
            })
        };
        let mut attempts: Vec<Attempt> = steps
            .iter()
            .rev()
            .filter_map(attempt)
            .take(REMEMBERED)
            .collect();
        attempts.reverse();
        // Next to the last guess: the middle would give the method away.
        let guess = game
            .last_clue()
            .map_or(0, |clue| clue.guess)
            .clamp(game.possible().low(), game.possible().high());
        Self {
            game,
            attempts,
            guess,
            typed: String::new(),
            sign: Sign::Equal,
        }
    }

    fn sample(_: i32) -> Option<Sample> {
        let start = Number::new(100, Keeper::Secret(62)).ok()?;
        Some(Sample {
            start: start.into(),
            played: &["50", "75"],
            aimed: "62",
        })
    }

    fn exploration() -> Exploration {
        Exploration {
            first_position: "100",
            new_item: None,
            options: Vec::new(),
            pages: Vec::new(),
            opens_on_a_page: false,
        }
    }

    fn bindings(&self, text: &Text) -> Vec<Binding> {
        if self.is_answering() {
            let (choose, answer) = (text.do_choose(), text.do_answer());
            let arrows = [
                KeyGroup::UpDown.does(&choose),
                KeyGroup::LeftRight.does(&choose).for_help(),
            ];
            return arrows
                .into_iter()
                .chain([
                    KeyGroup::Enter.does(&answer),
                    KeyGroup::Among("< = >").does(&answer),
                ])
                .collect();
        }
        vec![
            KeyGroup::Digits.does(&text.do_type()),
            KeyGroup::LeftRight.does("±1"),
            KeyGroup::UpDown.does(&format!("±{}", self.stride())),
            KeyGroup::Enter.does(&text.do_guess()),
        ]
    }

    fn act(&mut self, action: &Action, text: &Text) -> Reaction {
        if self.is_answering() {
            return self.act_on_answer(action);
        }
        let from = self.entered().unwrap_or(self.guess);
        let possible = self.game.possible();
        let reached = match action {
            Action::Confirm => {
                let reaction = self.aimed().map_or_else(
                    || Reaction::Refuse(text.bad_guess(self.game.max()).to_string()),
                    Reaction::Play,
                );
                self.typed.clear();
                return reaction;
            }
            Action::Type(c)
                if *c != ' ' && Name::allows(*c) && self.typed.chars().count() < LONGEST_ENTRY =>
            {
                self.typed.push(*c);
                return Reaction::Stay;
            }
            Action::Erase => {
                self.typed.pop();
                return Reaction::Stay;
            }
            Action::Left => from.saturating_sub(1),
            Action::Right => from + 1,
            Action::Down | Action::PageDown => from.saturating_sub(self.stride()),
            Action::Up | Action::PageUp => from + self.stride(),
            Action::Home => possible.low(),
            Action::End => possible.high(),
            _ => return Reaction::Stay,
        };
        self.aim(&Move::Number(number::Move::Guess(
            reached.clamp(possible.low(), possible.high()),
        )));
        Reaction::Stay
    }

    fn aim(&mut self, chosen: &Move) {
        match chosen {
            Move::Number(number::Move::Guess(guess)) if *guess <= self.game.max() => {
                (self.guess, self.typed) = (*guess, String::new())
            }
            Move::Number(number::Move::Answer(sign)) => self.sign = *sign,
            _ => {}
        }
    }

    fn aimed(&self) -> Option<Move> {
        let chosen = if self.is_answering() {
            number::Move::Answer(self.sign)
        } else {
            number::Move::Guess(self.entered()?)
        };
        self.game
            .after(&chosen)
            .is_ok()
            .then_some(Move::Number(chosen))
    }

    fn draw(&self, p: &mut Painter, area: Area, scene: &Scene) {
        self.draw_guesses(p, area, scene);
    }
}
