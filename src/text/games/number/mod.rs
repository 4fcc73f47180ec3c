//! The secret number in words.

mod grade;
mod reading;

use serde_json::json;

use crate::games::keyword::Keyword;
use crate::games::number::{
    Clue, Contradicted, Keeper, LARGEST_MAX, Lesson, Move, Number, OptionKey, Options, Sign,
    Strategy,
};
use crate::games::{Seating, Solution, typed, whole_number};
use crate::text::solve::Answer;
use crate::text::wording::{Introduction, LessonWords, OpeningQuestion, OptionWords};
use crate::text::{CoachWording, Dialogue, LessonWording, Query, Reading, Text, Wording};

/// An answer as the keeper would say it.
pub(crate) fn spoken_answer(text: &Text, sign: Sign) -> String {
    match sign {
        Sign::Less => text.answer_less(),
        Sign::Equal => text.answer_equal(),
        Sign::Greater => text.answer_greater(),
    }
    .to_string()
}

/// What the open safe holds: the secret or, if none was picked, the numbers still possible.
pub(crate) fn secret_of(text: &Text, game: &Number) -> String {
    let possible = game.possible();
    match game.keeper() {
        Keeper::Secret(secret) => secret.to_string(),
        _ if possible.count() == 1 => possible.low().to_string(),
        _ => (text.number_range(possible.low(), possible.high())).to_string(),
    }
}

fn what_is_learnt(text: &Text, Clue { guess, sign }: Clue) -> String {
    match sign {
        Sign::Less => text.secret_larger(guess),
        Sign::Equal => text.secret_found(guess),
        Sign::Greater => text.secret_smaller(guess),
    }
    .to_string()
}

impl Wording for Number {
    fn introduction(text: &Text, seating: Seating) -> Introduction {
        let (name, short_name, pitch) = if seating == Seating::Keeping {
            (
                text.game_name_guess(),
                text.game_short_guess(),
                text.pitch_guess(),
            )
        } else {
            (
                text.game_name_number(),
                text.game_short_number(),
                text.pitch_number(),
            )
        };
        Introduction {
            name: name.to_string(),
            short_name: short_name.to_string(),
            pitch: pitch.to_string(),
            caption: text.caption_number().to_string(),
            example: text.solve_example_number().to_string(),
            answer_form: text.answer_form_number().to_string(),
        }
    }

    fn strategy_name(text: &Text, strategy: Strategy) -> String {
        match strategy {
            Strategy::Exhaustive => text.strategy_name_exhaustive(),
            Strategy::Random => text.strategy_name_random(),
            Strategy::Bisection => text.strategy_name_bisection(),
            Strategy::Thirds => text.strategy_name_thirds(),
            Strategy::Doubling => text.strategy_name_doubling(),
        }
        .to_string()
    }

    fn option_words(text: &Text, key: OptionKey) -> OptionWords {
        match key {
            OptionKey::Max => OptionWords::new(
                &text.setting_label_max(),
                &text.setting_help_max(),
                &text.flag_help_max(),
                "N",
            ),
            OptionKey::Devil => OptionWords::new(
                &text.setting_label_devil(),
                &text.setting_help_devil(),
                &text.flag_help_devil(),
                "",
            ),
        }
    }

    fn rule(text: &Text, options: &Options) -> String {
        if options.seating == Seating::Keeping {
            text.rule_guess(options.max).to_string()
        } else if options.devil {
            format!("{} {}", text.rule_number(options.max), text.rule_devil())
        } else {
            text.rule_number(options.max).to_string()
        }
    }

    fn rule_details(text: &Text, options: &Options) -> Vec<String> {
        let bound = Number::new(options.max, Keeper::Player).map_or(0, |game| game.bound());
        let details = if options.seating == Seating::Keeping {
            text.rule_guess_more(bound)
        } else {
            text.rule_number_more(bound)
        };
        vec![details.to_string()]
    }

    fn advice(&self, text: &Text, chosen: &Move) -> String {
        match chosen {
            Move::Guess(guess) => text.move_guess(guess),
            Move::Answer(sign) => text.move_answer(sign.id()),
        }
        .to_string()
    }

    fn announcement(&self, text: &Text, chosen: &Move, name: &str) -> String {
        match *chosen {
            Move::Guess(guess) => text.did_guess(name, guess).to_string(),
            Move::Answer(sign) => what_is_learnt(
                text,
                Clue {
                    guess: self.unanswered().unwrap_or(0),
                    sign,
                },
            ),
        }
    }

    fn revelation(&self, text: &Text, _: &[String; 2]) -> Option<String> {
        let clue = self.last_clue().filter(|_| self.unanswered().is_none())?;
        Some(what_is_learnt(text, clue))
    }

    fn ending_words(&self, text: &Text, _: &[String; 2]) -> String {
        let claim = |clue: Clue| text.claim(clue.guess, clue.sign.id()).to_string();
        match self.cheating() {
            Some((last, Contradicted::Answer(earlier))) => {
                text.end_cheat_answers(claim(earlier), claim(last))
            }
            Some((last, Contradicted::Bound(_))) => text.end_cheat_bound(claim(last), self.max()),
            None => text.end_found(self.possible().low(), self.guesses(), self.bound()),
        }
        .to_string()
    }

    fn secret_words(&self, text: &Text) -> Option<String> {
        let possible = self.possible();
        let words = match self.keeper() {
            Keeper::Devil if possible.count() > 1 => {
                text.end_no_secret(possible.low(), possible.high())
            }
            _ => text.end_secret(secret_of(text, self)),
        };
        Some(words.to_string())
    }

    fn ended_by_cheating(&self) -> bool {
        self.cheating().is_some()
    }

    fn opening_question(text: &Text) -> Option<OpeningQuestion<OptionKey>> {
        Some(OpeningQuestion {
            key: OptionKey::Max,
            introduction: text.plain_number_opening().to_string(),
            question: text.plain_ask_max(LARGEST_MAX).to_string(),
            subject: text.plain_the_maximum().to_string(),
        })
    }

    fn describe(&self, _: &Text, _: &[String; 2]) -> Vec<String> {
        Vec::new()
    }

    fn describe_change(&self, _: &Self, text: &Text, names: &[String; 2]) -> Vec<String> {
        // A person who keeps the number has just given the answer themselves.
        if self.keeper() == Keeper::Player {
            return Vec::new();
        }
        self.revelation(text, names).into_iter().collect()
    }

    fn ask_move(&self, dialogue: &mut Dialogue, _: &str) -> Option<Move> {
        let text = dialogue.text;
        let (question, objection) = match self.unanswered() {
            Some(guess) => (text.plain_ask_answer(guess), text.plain_bad_answer(guess)),
            None => (
                text.ask_guess(self.guesses() + 1),
                text.bad_guess(self.max()),
            ),
        };
        dialogue.move_in_notation(self, &question, &objection, |line| {
            match typed::number::<u32>(line) {
                Some(guess) => guess.to_string(),
                None => line.chars().map(typed::plain_character).collect(),
            }
        })
    }
}

impl CoachWording for Number {
    const POSITION_OPTION: Option<OptionKey> = Some(OptionKey::Max);

    fn prospect(text: &Text, solution: &Solution<Self>) -> String {
        let needed = solution.position.possible().worst_case();
        match solution.position.guesses_left() {
            0 => text.hint_guesses_over(needed),
            left if needed <= left => text.hint_guesses_enough(needed),
            _ => text.hint_guesses_luck(),
        }
        .to_string()
    }

    fn pointer(text: &Text, solution: &Solution<Self>) -> String {
        let possible = solution.position.possible();
        text.hint_middle(possible.low(), possible.high())
            .to_string()
    }

    fn reading(text: &Text, solution: &Solution<Self>, chosen: Option<&Move>) -> Reading {
        reading::of(text, solution, chosen)
    }

    fn answer(text: &Text, _: &Options, query: &Query) -> Result<Answer, String> {
        let game = whole_number(query.position, 1..=LARGEST_MAX)
            .and_then(|max| Number::new(max, Keeper::Player));
        let solution = text.solution(game, query)?;
        let game = solution.position;
        let lines = text.explained(&solution, reading::halvings(text, game.possible()));
        Ok(Answer {
            json: json!({"worst_case": game.bound(), "guess": game.possible().middle()}),
            lines,
        })
    }
}

impl LessonWording for Number {
    const QUEST: &str = include_str!("../../../../assets/quest/number.toml");

    fn lesson_words(text: &Text, lesson: Lesson) -> LessonWords {
        let (name, idea) = match lesson {
            Lesson::FromZero => (text.lesson_name_from_zero(), text.lesson_idea_from_zero()),
            Lesson::Narrowed => (text.lesson_name_narrowed(), text.lesson_idea_narrowed()),
            Lesson::Large => (text.lesson_name_large(), text.lesson_idea_large()),
        };
        LessonWords {
            question: text.challenge_ask_number().to_string(),
            situation: Some(text.challenge_no_guess_to_spare().to_string()),
            ..LessonWords::new(text, &name, &idea)
        }
    }
}
