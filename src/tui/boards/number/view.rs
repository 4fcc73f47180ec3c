//! Draws the guess in large digits, then the prompt, then the bars.

use super::NumberBoard;
use super::layout::{Layout, Prompt};
use crate::games::Move;
use crate::games::keyword::Keyword;
use crate::games::number::{self, Sign};
use crate::text::games::number::spoken_answer;
use crate::tui::boards::Scene;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, width};

/// Pixels to a point of the font, at most.
const LARGEST_DIGITS: i32 = 5;
/// Columns that a row of a list takes for its pointer and its padding.
const LIST_PADDING: i32 = 3;
/// Columns by which the answers may reach into each side margin.
const ANSWERS_OVERHANG: i32 = 2;

impl NumberBoard {
    pub(super) fn draw_guesses(&self, p: &mut Painter, area: Area, scene: &Scene) {
        let layout = Layout::of(self, p, area, scene);
        let guess = self.shown_guess(scene);
        self.draw_headline(p, layout.headline, guess);
        match layout.prompt {
            Some(Prompt::Answers(area)) => self.draw_answers(p, area, scene),
            Some(Prompt::StillPossible(row)) => {
                let possible = self.game.possible();
                let prompt = p.text.still_possible(possible.low(), possible.high());
                p.centre(row, &prompt, p.theme.text);
            }
            None => {}
        }
        let marked = guess.filter(|_| scene.has_preview || self.is_answering());
        self.draw_bars(p, &layout.bars, marked, scene);
    }

    /// The guess that awaits its answer, or else the one being entered, or else the last one.
    fn shown_guess(&self, scene: &Scene) -> Option<u32> {
        if let Some(guess) = self.game.unanswered() {
            Some(guess)
        } else if scene.has_preview && !self.is_over() {
            self.entered()
        } else {
            self.game.last_clue().map(|clue| clue.guess)
        }
    }

    fn draw_headline(&self, p: &mut Painter, area: Area, guess: Option<u32>) {
        let is_typing = !self.typed.is_empty();
        let shown = match guess {
            _ if is_typing => self.typed.clone(),
            Some(guess) => guess.to_string(),
            None => "?".to_owned(),
        };
        let colours = if self.is_over() && self.game.cheating().is_none() {
            (p.theme.good, p.theme.good)
        } else if is_typing && guess.is_none() {
            (p.theme.bad, p.theme.bad)
        } else {
            p.headline_colours()
        };
        p.headline(area, &[&shown], LARGEST_DIGITS, colours);
    }

    fn draw_answers(&self, p: &mut Painter, area: Area, scene: &Scene) {
        let guess = self.game.unanswered().unwrap_or(0);
        let answers: Vec<String> = Sign::ALL
            .iter()
            .map(|&sign| spoken_answer(p.text, guess, sign))
            .collect();
        let widest = answers
            .iter()
            .map(|answer| width(answer))
            .max()
            .unwrap_or(0);
        let list = area
            .inset(-ANSWERS_OVERHANG, 0)
            .centred(widest + LIST_PADDING, area.h);
        for (place, (&sign, answer)) in (0..).zip(Sign::ALL.iter().zip(&answers)) {
            let row = list.row(place * area.h / answers.len() as i32);
            let (ink, room) = p.list_row(row, scene.has_preview && sign == self.sign);
            // In a narrow window the words are enough: the guess stands just above.
            let shown = if width(answer) > room.w {
                answer.trim_start_matches(char::is_numeric)
            } else {
                answer
            };
            p.left(room, shown, ink);
            if scene.is_interactive {
                p.target(row, Action::Aim(Move::Number(number::Move::Answer(sign))));
            }
        }
    }
}
