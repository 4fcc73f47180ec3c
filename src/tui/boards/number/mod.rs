//! The secret number: a guess being chosen, or an answer.

mod costs;
mod lens;
mod line;
mod tree;
mod view;

use super::board::{Board, Reaction};
use super::{Exploration, Scene};
use crate::games::keyword::Keyword;
use crate::games::number::{self, GUESSER, Interval, KEEPER, Keeper, Number, Sign};
use crate::games::{Game, Move, Turn, typed};
use crate::session::{Name, Step};
use crate::text::Text;
use crate::tui::art::{Canvas, Lettering, Sprite};
use crate::tui::keys::{Action, Binding, KeyGroup};

/// Room for the largest number, with a sign and its thousands set apart.
const LONGEST_ENTRY: usize = 16;

/// As they lie under the line of numbers: a smaller secret is on the left.
const ANSWERS: [Sign; 3] = [Sign::Greater, Sign::Equal, Sign::Less];

pub(super) struct NumberBoard {
    game: Number,
    /// The line before the last move, and after it.
    stretches: [line::Stretch; 2],
    /// The guess that the arrows have reached. What is typed replaces it.
    guess: u32,
    typed: String,
    /// None is chosen at first, so that Enter alone answers nothing.
    sign: Option<Sign>,
    is_given_up: bool,
}

/// Where the cursor starts: a quarter of the way in, from the end that is further from the last
/// guess. The middle would give the method away, and a neighbour would teach counting.
fn offer(game: &Number) -> u32 {
    let possible = game.possible();
    let quarter = (possible.count() - 1) / 4;
    match game.last_clue() {
        Some(clue) if clue.sign == Sign::Less => possible.high() - quarter,
        _ => possible.low() + quarter,
    }
}

/// The jump of the up and down arrows: a round number that fits twice in what is left.
fn stride(possible: Interval) -> u32 {
    10u32.pow((possible.count() / 2).max(1).ilog10())
}

impl NumberBoard {
    fn is_answering(&self) -> bool {
        self.game.turn() == Turn::Player(KEEPER)
    }

    fn is_over(&self) -> bool {
        self.is_given_up || matches!(self.game.turn(), Turn::Over(_))
    }

    /// The guess under the cursor; `None` if what is typed is not a legal one.
    fn entered(&self) -> Option<u32> {
        if self.typed.is_empty() {
            return Some(self.guess);
        }
        self.legal_guess(&self.typed)
    }

    /// Whether what is typed is no guess, even once its last group of digits is finished.
    fn is_mistyped(&self) -> bool {
        let finished = |zeros| self.legal_guess(&format!("{}{zeros}", self.typed));
        self.entered().is_none() && ["0", "00", "000"].into_iter().find_map(finished).is_none()
    }

    fn legal_guess(&self, text: &str) -> Option<u32> {
        typed::number(text).filter(|&guess| guess <= self.game.max())
    }

    /// The guess that awaits its answer, or else the one under the cursor.
    fn pending(&self, scene: &Scene) -> Option<u32> {
        let has_cursor = scene.has_preview && !self.is_over();
        (self.game.unanswered()).or(self.entered().filter(|_| has_cursor))
    }

    fn act_on_guess(&mut self, action: &Action, text: &Text) -> Reaction {
        let (from, possible) = (self.entered().unwrap_or(self.guess), self.game.possible());
        let reached = match action {
            Action::Confirm => {
                let refusal = || Reaction::Refuse(text.bad_guess(self.game.max()).to_string());
                let reaction = self.aimed().map_or_else(refusal, Reaction::Play);
                self.typed.clear();
                return reaction;
            }
            Action::Type(c) if c.is_whitespace() && self.typed.is_empty() => return Reaction::Stay,
            Action::Type(c) if Name::allows(*c) && self.typed.chars().count() < LONGEST_ENTRY => {
                self.typed.push(typed::plain_character(*c));
                return Reaction::Stay;
            }
            Action::Erase => {
                self.typed.pop();
                return Reaction::Stay;
            }
            Action::Left => from.saturating_sub(1),
            Action::Right => from + 1,
            Action::Down | Action::PageDown => from.saturating_sub(stride(possible)),
            Action::Up | Action::PageUp => from + stride(possible),
            Action::Home => possible.low(),
            Action::End => possible.high(),
            _ => return Reaction::Stay,
        };
        self.guess = reached.clamp(possible.low(), possible.high());
        self.typed.clear();
        Reaction::Stay
    }

    /// Up is larger, as it is for a guess.
    fn act_on_answer(&mut self, action: &Action, text: &Text) -> Reaction {
        let answer = |sign| Move::Number(number::Move::Answer(sign));
        self.sign = Some(match (action, self.sign) {
            (Action::Confirm, Some(sign)) => return Reaction::Play(answer(sign)),
            (Action::Confirm, None) => {
                return Reaction::Refuse(text.number_choose_first().to_string());
            }
            (Action::Type(sign), _) => {
                let sign = Sign::parse(&sign.to_string());
                return sign.map_or(Reaction::Stay, |sign| Reaction::PlayTyped(answer(sign)));
            }
            (&Action::Focus(place), _) => ANSWERS[place],
            (Action::Up | Action::Right, Some(Sign::Greater))
            | (Action::Down | Action::Left, Some(Sign::Less)) => Sign::Equal,
            (Action::Up | Action::Right | Action::End | Action::PageUp, _) => Sign::Less,
            (Action::Down | Action::Left | Action::Home | Action::PageDown, _) => Sign::Greater,
            _ => return Reaction::Stay,
        });
        Reaction::Stay
    }

    /// Where the search stands.
    fn progress(&self, text: &Text) -> String {
        let possible = self.game.possible();
        let open = match possible.count() {
            1 => text.number_last_one(),
            _ => text.number_between(possible.low(), possible.high()),
        };
        match self.game.guesses_left() {
            0 => format!("{open} {}", text.number_no_guess_left()),
            left => format!("{open} {}", text.number_guesses_left(left)),
        }
    }
}

impl Board for NumberBoard {
    type Game = Number;

    fn new(game: Number, steps: &[Step]) -> Self {
        let earlier = steps.iter().filter_map(Step::of::<Number>);
        let mut stretches = [line::Stretch::whole(game.max()); 2];
        for position in earlier.map(|(before, _)| before).chain([&game]) {
            stretches = [stretches[1], stretches[1].narrowed_to(position.possible())];
        }
        Self {
            game,
            stretches,
            guess: offer(&game),
            typed: String::new(),
            sign: None,
            is_given_up: false,
        }
    }

    fn paint_place(canvas: &mut Canvas) {
        view::strongroom(canvas);
    }

    fn emblem() -> &'static Sprite {
        static EMBLEM: Sprite = Sprite::new(include_str!("../../../../assets/sprites/number.txt"));
        &EMBLEM
    }

    fn bindings(&self, text: &Text) -> Vec<Binding> {
        let choose = text.do_choose();
        if self.is_answering() {
            return vec![
                KeyGroup::LeftRight.does(&choose),
                KeyGroup::UpDown.does(&choose).for_help(),
                KeyGroup::Enter.does(&text.do_answer()),
                KeyGroup::Among("< = >").does(&text.do_answer()).for_help(),
            ];
        }
        vec![
            KeyGroup::LeftRight.does(&choose),
            KeyGroup::UpDown.does(&choose),
            KeyGroup::Enter.does(&text.do_guess()),
            KeyGroup::Digits.does(&text.do_type()),
        ]
    }

    fn act(&mut self, action: &Action, text: &Text) -> Reaction {
        if self.is_answering() {
            self.act_on_answer(action, text)
        } else {
            self.act_on_guess(action, text)
        }
    }

    fn aim(&mut self, chosen: &Move) {
        match chosen.of::<Number>() {
            Some(&number::Move::Guess(guess)) if guess <= self.game.max() => {
                (self.guess, self.typed) = (guess, String::new());
            }
            Some(&number::Move::Answer(sign)) => self.sign = Some(sign),
            _ => {}
        }
    }

    fn aimed(&self) -> Option<Move> {
        let chosen = if self.is_answering() {
            number::Move::Answer(self.sign?)
        } else {
            number::Move::Guess(self.entered()?)
        };
        let is_legal = self.game.after(&chosen).is_ok();
        is_legal.then_some(Move::Number(chosen))
    }

    fn sentence(&self, text: &Text, scene: &Scene) -> Option<String> {
        let game = &self.game;
        let words = match game.unanswered() {
            _ if self.is_mistyped() => text.number_mistyped(&self.typed, game.max()),
            _ if scene.lens.is_some() => return None,
            _ if self.is_over() => text.number_is_it(game.last_clue()?.guess),
            Some(_) if scene.is_interactive && game.guesses() == 1 => {
                text.number_hide_it(game.max(), game.bound())
            }
            Some(guess) if scene.is_interactive => text.number_compare(guess),
            Some(guess) => text.number_asks(&scene.names[GUESSER], guess),
            _ if scene.is_interactive && game.guesses() == 0 => {
                text.number_find_it(game.max(), game.bound())
            }
            _ => return Some(self.progress(text)),
        };
        Some(words.to_string())
    }

    fn bubble(&self, text: &Text) -> Option<String> {
        let words = match (self.game.keeper(), self.game.last_clue()) {
            _ if self.is_over() => return None,
            (Keeper::Player, _) => text.number_is_it(self.game.unanswered()?),
            (Keeper::Secret(_), None) => return None,
            (Keeper::Devil, None) => text.number_devil_warns(),
            (_, Some(clue)) if clue.sign == Sign::Less => text.number_higher(clue.guess),
            (_, Some(clue)) => text.number_lower(clue.guess),
        };
        Some(words.to_string())
    }

    fn reveal(&mut self) {
        self.is_given_up = true;
    }

    fn least_columns(&self) -> u16 {
        const AROUND_THE_DIGITS: u16 = 12;
        let max = self.game.max();
        let digits = Lettering::narrowest_width(&max.to_string()).unwrap_or(0) as u16;
        let tiles = if max < line::FEW {
            3 * max as u16 + 5
        } else {
            0
        };
        (digits + AROUND_THE_DIGITS).max(tiles).max(42)
    }

    fn exploration() -> Exploration {
        Exploration {
            first_position: "100",
            pages: vec![Box::new(tree::Tree::default()), Box::new(costs::Costs)],
            ..Exploration::default()
        }
    }
}
