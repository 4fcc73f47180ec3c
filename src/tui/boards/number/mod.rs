//! The secret number: a guess being typed, or an answer being chosen.

mod answers;
mod digits;
mod field;
mod fold;
mod last_answer;
mod layout;
mod lens;
mod pages;
mod place;
mod state;
mod tiles;
mod view;

pub(super) use self::state::NumberBoard;
use super::board::{Board, Reaction, Sample};
use super::{Exploration, Scene};
use crate::games::keyword::Keyword;
use crate::games::number::{self, Keeper, Number, Sign};
use crate::games::{Game, Move, typed};
use crate::session::{Name, Step};
use crate::text::Text;
use crate::tui::art::canvas::Canvas;
use crate::tui::art::sprite::Sprite;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::paint::{Area, PaintedBoard, Painter};

/// Room for the largest number, with a sign and its thousands set apart.
const LONGEST_ENTRY: usize = 16;

impl NumberBoard {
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
        Self::of(game, steps)
    }

    fn sample(_: i32) -> Option<Sample> {
        let start = Number::new(100, Keeper::Secret(62)).ok()?;
        Some(Sample {
            start: start.into(),
            played: &["23", "78"],
            aimed: "62",
        })
    }

    fn place(canvas: &mut Canvas) {
        place::paint(canvas);
    }

    fn emblem() -> &'static Sprite {
        static EMBLEM: Sprite = Sprite::new(include_str!("../../../../assets/sprites/number.txt"));
        &EMBLEM
    }

    fn exploration() -> Exploration {
        Exploration {
            first_position: "100",
            new_item: None,
            options: Vec::new(),
            pages: pages::all(),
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
        let up_down = match self.line {
            Some(_) => KeyGroup::UpDown.does(&text.do_choose()).for_help(),
            None => KeyGroup::UpDown.does(&text.do_jump()),
        };
        vec![
            KeyGroup::Digits.does(&text.do_type()),
            KeyGroup::LeftRight.does(&text.do_choose()),
            up_down,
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

    fn sentence(&self, text: &Text, scene: &Scene) -> Option<String> {
        scene.prompt(text, &self.game.into())
    }

    fn least_columns(&self) -> u16 {
        const SHORT_NUMBERS: u16 = 48;
        const LONG_NUMBERS: u16 = 76;
        const LARGEST_SHORT: u32 = 1000;
        if self.game.max() <= LARGEST_SHORT {
            SHORT_NUMBERS
        } else {
            LONG_NUMBERS
        }
    }
}

impl PaintedBoard for NumberBoard {
    fn draw(&self, p: &mut Painter, area: Area, scene: &Scene) {
        match &scene.lens {
            Some(lens) if lens.opening > 0.0 => lens::draw(self, p, area, scene, lens),
            _ => view::draw(self, p, area, scene),
        }
    }
}
