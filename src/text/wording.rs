//! What a game must be able to say, in both languages.

use super::solve::{Answer, Query};
use super::{Dialogue, Reading, Text};
use crate::games::keyword::Keyword;
use crate::games::{
    Coachable, Gradable, Level, Mistake, Playable, Seating, Solution, Teachable, Turn,
};

/// The second of the three traits that make a game. `self` is a position, and `names` are those of
/// the two seats.
pub(crate) trait Wording: Playable {
    // Before a game

    fn introduction(text: &Text, seating: Seating) -> Introduction;

    /// Only a game with more strategies than its levels has any to name.
    fn strategy_name(text: &Text, strategy: Self::Strategy) -> String {
        let level = Level::ALL.iter().find(|&&level| strategy == level.into());
        level.map_or_else(|| strategy.id().to_owned(), |&level| text.level_name(level))
    }

    fn option_words(text: &Text, key: Self::OptionKey) -> OptionWords;

    /// An option's value in a form. `None` shows it as it is typed, or as yes or no.
    fn option_value(
        _text: &Text,
        _options: &Self::Options,
        _key: Self::OptionKey,
    ) -> Option<String> {
        None
    }

    /// The rule in one line.
    fn rule(text: &Text, options: &Self::Options) -> String;

    /// The paragraphs that follow it.
    fn rule_details(_text: &Text, _options: &Self::Options) -> Vec<String> {
        Vec::new()
    }

    /// The rule in a few words, for a title bar; nothing if the board says enough.
    fn rule_in_brief(_text: &Text, _options: &Self::Options) -> String {
        String::new()
    }

    // During a game

    /// The position in a few signs, as a label or in a list.
    fn label(&self) -> String {
        self.written()
    }

    /// A move as advice: `take 3 from the 5th row`.
    fn advice(&self, _text: &Text, chosen: &Self::Move) -> String {
        chosen.to_string()
    }

    /// A move in as few words as a list of moves has room for.
    fn move_in_brief(&self, _text: &Text, chosen: &Self::Move) -> String {
        chosen.to_string()
    }

    /// A move as it is made: `Léa takes 3 from the 5th row.`
    fn announcement(&self, text: &Text, chosen: &Self::Move, name: &str) -> String;

    /// What the last move has revealed, if that matters more than its announcement.
    fn revelation(&self, _text: &Text, _names: &[String; 2]) -> Option<String> {
        None
    }

    /// How a game that is over was decided.
    fn ending_words(&self, text: &Text, names: &[String; 2]) -> String;

    /// What was still hidden, for a player who gives up.
    fn secret_words(&self, _text: &Text) -> Option<String> {
        None
    }

    fn ended_by_cheating(&self) -> bool {
        false
    }

    // Line by line

    /// An option that is asked for before the first game, unless its flag gives it.
    fn opening_question(_text: &Text) -> Option<OpeningQuestion<Self::OptionKey>> {
        None
    }

    /// The position in words and figures, which a screen reader can speak.
    fn describe(&self, _text: &Text, _names: &[String; 2]) -> Vec<String> {
        vec![self.written()]
    }

    /// What a move played in `before` has led to.
    fn describe_change(&self, _before: &Self, text: &Text, names: &[String; 2]) -> Vec<String> {
        match self.turn() {
            Turn::Over(_) => Vec::new(),
            Turn::Player(_) | Turn::Chance => self.describe(text, names),
        }
    }

    /// Asks a person for a legal move. `None` if they leave.
    fn ask_move(&self, dialogue: &mut Dialogue, name: &str) -> Option<Self::Move> {
        let question = dialogue
            .text
            .plain_ask_any_move(name, self.moves().next()?.to_string());
        let objection = dialogue.text.plain_not_a_move();
        dialogue.move_in_notation(self, &question, &objection, str::to_owned)
    }
}

/// What the coach says of a game.
pub(crate) trait CoachWording: Wording + Coachable {
    /// The option whose flag can give `jeux solve` its position.
    const POSITION_OPTION: Option<Self::OptionKey>;
    /// Whether `jeux solve` takes `--against`, `--opening` and `--need`.
    const TAKES_A_SITUATION: bool = false;

    /// The first step of a hint: how things stand for the player to move.
    fn prospect(text: &Text, solution: &Solution<Self>) -> String {
        if solution.advantage > 0.0 {
            text.hint_winning()
        } else {
            text.hint_losing()
        }
        .to_string()
    }

    /// The second step: where to look.
    fn pointer(text: &Text, solution: &Solution<Self>) -> String;

    /// What the lens shows of the position, and of a legal move in it.
    fn reading(text: &Text, solution: &Solution<Self>, chosen: Option<&Self::Move>) -> Reading;

    /// What `jeux solve` prints, or what is wrong with the query.
    fn answer(text: &Text, options: &Self::Options, query: &Query) -> Result<Answer, String>;
}

/// A game's quest and challenges.
pub(crate) trait LessonWording: CoachWording + Teachable {
    /// Its path of the quest, in TOML: the steps and their words.
    const QUEST: &'static str;

    fn lesson_words(text: &Text, lesson: Self::Lesson) -> LessonWords;
}

/// A game's starter bots, and the words of their reports.
pub(crate) trait GradeWording: Wording + Gradable {
    /// What `jeux bot new` writes, in C and in Python. A comment comes once for each language,
    /// marked `[en]` or `[fr]`.
    const STARTERS: [&'static str; 2];

    /// What a bot's score measures.
    fn score_meaning(text: &Text) -> String;

    /// A kind of mistake, in a few words.
    fn flaw_title(text: &Text, flaw: Self::Flaw) -> String;

    /// For a mistake made in this position. `None` if it is another game's.
    fn mistake_words(
        &self,
        text: &Text,
        flaw: Self::Flaw,
        mistake: &Mistake,
    ) -> Option<MistakeWords>;
}

pub(crate) struct Introduction {
    pub name: String,
    pub short_name: String,
    /// One sentence for the menu.
    pub pitch: String,
    /// What the show says when it explains: the secret.
    pub caption: String,
    /// A position as `jeux solve` takes it.
    pub example: String,
    /// The form of a bot's answer.
    pub answer_form: String,
}

pub(crate) struct OptionWords {
    pub label: String,
    pub help: String,
    pub flag_help: String,
    /// What stands for its value in `--help`; nothing for a switch.
    pub placeholder: &'static str,
}

impl OptionWords {
    pub(super) fn new(label: &str, help: &str, flag_help: &str, placeholder: &'static str) -> Self {
        Self {
            label: label.to_owned(),
            help: help.to_owned(),
            flag_help: flag_help.to_owned(),
            placeholder,
        }
    }
}

pub(crate) struct LessonWords {
    pub name: String,
    /// What it teaches, shown after the answer.
    pub idea: String,
    pub question: String,
    /// What the board does not show of the situation.
    pub situation: Option<String>,
}

impl LessonWords {
    /// A lesson that asks for the winning move.
    pub(super) fn new(text: &Text, name: &str, idea: &str) -> Self {
        Self {
            name: name.to_owned(),
            idea: idea.to_owned(),
            question: text.challenge_ask().to_string(),
            situation: None,
        }
    }
}

#[derive(Default)]
pub(crate) struct MistakeWords {
    pub position: String,
    /// Why the other move is better.
    pub why: String,
}

pub(crate) struct OpeningQuestion<Key> {
    pub key: Key,
    pub introduction: String,
    pub question: String,
    /// What an error calls the option.
    pub subject: String,
}
