//! Matches in words.

use serde_json::json;

use crate::games::matches::{Ending, Lesson, Matches, OptionKey, Options, Preset, Rows, Take};
use crate::games::{Mistake, Playable, Seating, Solution};
use crate::text::solve::Answer;
use crate::text::wording::{Introduction, LessonWords, MistakeWords, OptionWords};
use crate::text::{
    CoachWording, Dialogue, GradeWording, LessonWording, Query, Reading, Text, Wording,
};

pub(crate) fn preset_name(text: &Text, preset: Preset) -> String {
    match preset {
        Preset::Classic => text.preset_name_classic(),
        Preset::Marienbad => text.preset_name_marienbad(),
        Preset::TwentySticks => text.preset_name_twenty_sticks(),
        Preset::Random => text.preset_name_random(),
    }
    .to_string()
}

/// Rows bear no number on screen, so a sentence counts them: `2nd`.
fn ordinal(text: &Text, row: usize) -> String {
    let ordinals = text.row_ordinals();
    ordinals.split(' ').nth(row).unwrap_or_default().to_owned()
}

impl Matches {
    /// `3 matches from the 5th row`; a lone row needs no naming.
    fn taken(&self, text: &Text, take: &Take) -> String {
        let matches = text.some_matches(take.count).to_string();
        match self.rows() {
            [_] => matches,
            _ => text
                .matches_in_row(matches, ordinal(text, take.row))
                .to_string(),
        }
    }
}

impl Wording for Matches {
    fn introduction(text: &Text, _: Seating) -> Introduction {
        Introduction {
            name: text.game_name_matches().to_string(),
            short_name: text.game_short_matches().to_string(),
            pitch: text.pitch_matches().to_string(),
            caption: text.caption_matches().to_string(),
            example: text.solve_example_matches().to_string(),
            answer_form: text.answer_form_matches().to_string(),
        }
    }

    fn option_words(text: &Text, key: OptionKey) -> OptionWords {
        match key {
            OptionKey::Rows => OptionWords::new(
                &text.setting_label_rows(),
                &text.setting_help_rows(),
                &text.flag_help_rows(),
                "ROWS",
            ),
            OptionKey::LastWins => OptionWords::new(
                &text.setting_label_last_wins(),
                &text.setting_help_last_wins(),
                &text.flag_help_last_wins(),
                "",
            ),
            OptionKey::MaxTake => OptionWords::new(
                &text.setting_label_max_take(),
                &text.setting_help_max_take(),
                &text.flag_help_max_take(),
                "K",
            ),
        }
    }

    fn option_value(text: &Text, options: &Options, key: OptionKey) -> Option<String> {
        match key {
            OptionKey::Rows if options.rows == Rows::Random => {
                Some(text.value_word_random().to_string())
            }
            OptionKey::MaxTake if options.limit().is_none() => {
                Some(text.value_word_unlimited().to_string())
            }
            OptionKey::Rows | OptionKey::LastWins | OptionKey::MaxTake => None,
        }
    }

    fn rule(text: &Text, options: &Options) -> String {
        let ending = match options.ending() {
            Ending::LastLoses => text.rule_last_loses(),
            Ending::LastWins => text.rule_last_wins(),
        };
        match options.limit() {
            Some(most) => format!("{ending} {}", text.rule_max_take(most)),
            None => ending.to_string(),
        }
    }

    fn rule_details(text: &Text, _: &Options) -> Vec<String> {
        vec![text.rule_matches_more().to_string()]
    }

    fn rule_in_brief(text: &Text, options: &Options) -> String {
        let ending = match options.ending() {
            Ending::LastLoses => text.brief_last_loses(),
            Ending::LastWins => text.brief_last_wins(),
        };
        match options.limit() {
            Some(most) => text.brief_max_take(ending.to_string(), most).to_string(),
            None => ending.to_string(),
        }
    }

    fn advice(&self, text: &Text, take: &Take) -> String {
        text.move_take(self.taken(text, take)).to_string()
    }

    fn move_in_brief(&self, text: &Text, take: &Take) -> String {
        format!("{} −{}", text.row_label(take.row + 1), take.count)
    }

    fn announcement(&self, text: &Text, take: &Take, name: &str) -> String {
        text.did_take(name, self.taken(text, take)).to_string()
    }

    fn label(&self) -> String {
        self.written().replace(' ', " + ")
    }

    fn ending_words(&self, text: &Text, names: &[String; 2]) -> String {
        text.end_last_match(&names[self.heaps.mover.other()])
            .to_string()
    }

    fn describe(&self, text: &Text, _: &[String; 2]) -> Vec<String> {
        let rows = self.rows().iter().enumerate();
        rows.map(|(row, count)| text.plain_row(row + 1, count).to_string())
            .collect()
    }

    fn ask_move(&self, dialogue: &mut Dialogue, name: &str) -> Option<Take> {
        let rows = self.rows().len();
        let question = dialogue.text.plain_ask_row(name, rows);
        let row = dialogue.place(&question, rows, |row| self.heaps.most(row) > 0)?;
        let count = dialogue.how_many(self.heaps.most(row))?;
        Some(Take { row, count })
    }
}

impl CoachWording for Matches {
    const POSITION_OPTION: Option<OptionKey> = Some(OptionKey::Rows);

    fn pointer(text: &Text, solution: &Solution<Self>) -> String {
        text.hint_row(ordinal(text, solution.best.row)).to_string()
    }

    fn reading(text: &Text, solution: &Solution<Self>, chosen: Option<&Take>) -> Reading {
        let game = &solution.position;
        let advice = |removal| game.advice(text, &Take::of(removal));
        let chosen = chosen.map(|take| take.removal());
        // With mere spaces, large figures would read as one number.
        let rows: Vec<String> = game.rows().iter().map(u8::to_string).collect();
        text.packets_reading(&game.heaps, &rows.join(", "), chosen, &advice)
    }

    fn answer(text: &Text, options: &Options, query: &Query) -> Result<Answer, String> {
        let solution = text.solution(options.read_position(query.position), query)?;
        let as_json = |take: &Take| json!({"row": take.row + 1, "take": take.count});
        let game = &solution.position;
        let labels: Vec<String> = (1..=game.rows().len())
            .map(|row| text.row_label(row).to_string())
            .collect();
        let working = text.binary_table(&game.heaps, &labels);
        let winning = game.winning_moves();
        Ok(text.heaps_answer(&solution, &game.heaps, working, &winning, as_json))
    }
}

impl LessonWording for Matches {
    const QUEST: &str = include_str!("../../../../assets/quest/matches.toml");

    fn lesson_words(text: &Text, lesson: Lesson) -> LessonWords {
        let (name, idea) = match lesson {
            Lesson::OneRow => (text.lesson_name_one_row(), text.lesson_idea_one_row()),
            Lesson::TwoRows => (text.lesson_name_two_rows(), text.lesson_idea_two_rows()),
            Lesson::ThreeRows => (text.lesson_name_three_rows(), text.lesson_idea_three_rows()),
            Lesson::Exception => (text.lesson_name_exception(), text.lesson_idea_exception()),
            Lesson::ManyRows => (text.lesson_name_many_rows(), text.lesson_idea_many_rows()),
        };
        LessonWords::new(text, &name, &idea)
    }
}

impl GradeWording for Matches {
    const STARTERS: [&str; 2] = [
        include_str!("../../../../assets/starters/matches.c"),
        include_str!("../../../../assets/starters/matches.py"),
    ];

    fn score_meaning(text: &Text) -> String {
        text.grade_meaning_heaps().to_string()
    }

    fn flaw_title(text: &Text, flaw: Self::Flaw) -> String {
        text.heaps_flaw(flaw, &text.grade_heaps_wrong_row())
    }

    fn mistake_words(
        &self,
        text: &Text,
        flaw: Self::Flaw,
        mistake: &Mistake,
    ) -> Option<MistakeWords> {
        let better = mistake.better.of::<Self>()?.removal();
        text.heaps_mistake(
            (self.heaps, better),
            flaw,
            mistake,
            &text.grade_heaps_rows_why(),
        )
    }
}
