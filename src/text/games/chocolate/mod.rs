//! Chocolate in words.

mod reading;
pub(crate) mod sides;

use serde_json::json;

use self::sides::Side;
use crate::games::chocolate::{Bars, Break, Chocolate, Cut, Lesson, OptionKey, Options, read_bars};

use crate::games::keyword::Keyword;
use crate::games::{Mistake, Playable, Seating, Solution};
use crate::text::solve::Answer;
use crate::text::wording::{Introduction, LessonWords, MistakeWords, OptionWords};
use crate::text::{
    CoachWording, Dialogue, GradeWording, LessonWording, Query, Reading, Text, Wording,
};

/// `3 columns`.
pub(crate) fn piece(text: &Text, chosen: Break) -> String {
    match chosen.cut {
        Cut::Columns => text.count_columns(chosen.count),
        Cut::Rows => text.count_rows(chosen.count),
    }
    .to_string()
}

impl Wording for Chocolate {
    fn introduction(text: &Text, _: Seating) -> Introduction {
        Introduction {
            name: text.game_name_chocolate().to_string(),
            short_name: text.game_short_chocolate().to_string(),
            pitch: text.pitch_chocolate().to_string(),
            caption: text.caption_chocolate().to_string(),
            example: text.solve_example_chocolate().to_string(),
            answer_form: text.answer_form_chocolate().to_string(),
        }
    }

    fn option_words(text: &Text, key: OptionKey) -> OptionWords {
        match key {
            OptionKey::Bars => OptionWords::new(
                &text.setting_label_bars(),
                &text.setting_help_bars(),
                &text.flag_help_bars(),
                "BARS",
            ),
        }
    }

    fn option_value(text: &Text, options: &Options, key: OptionKey) -> Option<String> {
        match (key, &options.bars) {
            (OptionKey::Bars, Bars::Random(count)) => {
                Some(text.value_random_bars(count).to_string())
            }
            (OptionKey::Bars, Bars::Chosen(_)) => None,
        }
    }

    fn rule(text: &Text, options: &Options) -> String {
        match options.bars.count() {
            1 => text.rule_chocolate(),
            _ => text.rule_chocolate_many(),
        }
        .to_string()
    }

    fn rule_details(text: &Text, _: &Options) -> Vec<String> {
        vec![text.rule_chocolate_more().to_string()]
    }

    fn rule_in_brief(text: &Text, _: &Options) -> String {
        text.rule_chocolate_brief().to_string()
    }

    fn advice(&self, text: &Text, &chosen: &Break) -> String {
        match self.bars().len() {
            1 => text.move_break(piece(text, chosen)),
            _ => text.move_break_bar(piece(text, chosen), chosen.bar + 1),
        }
        .to_string()
    }

    fn move_in_brief(&self, text: &Text, &chosen: &Break) -> String {
        let Break {
            bar,
            cut,
            count: length,
        } = chosen;
        let piece = Side { bar, cut, length }.in_figures(text);
        match self.bars().len() {
            1 => format!("−{piece}"),
            _ => format!("[{}] −{piece}", bar + 1),
        }
    }

    fn announcement(&self, text: &Text, &chosen: &Break, name: &str) -> String {
        match self.bars().len() {
            1 => text.did_break(name, piece(text, chosen)),
            _ => text.did_break_bar(name, piece(text, chosen), chosen.bar + 1),
        }
        .to_string()
    }

    fn label(&self) -> String {
        self.written().replace('x', " × ")
    }

    fn ending_words(&self, text: &Text, names: &[String; 2]) -> String {
        text.end_green(&names[self.heaps.mover]).to_string()
    }

    fn describe(&self, text: &Text, _: &[String; 2]) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, bar) in self.bars().into_iter().enumerate() {
            let (columns, rows) = (text.count_columns(bar.columns), text.count_rows(bar.rows));
            lines.push(text.plain_bar(index + 1, &*columns, &*rows).to_string());
        }
        lines
    }

    fn ask_move(&self, dialogue: &mut Dialogue, name: &str) -> Option<Break> {
        let text = dialogue.text;
        let can_break = |bar| Cut::ALL.iter().any(|&cut| self.most(bar, cut) > 0);
        let bar = match self.bars().len() {
            1 => 0,
            bars => dialogue.place(&text.plain_ask_bar(name, bars), bars, can_break)?,
        };
        let cut = dialogue.ask(&text.plain_ask_cut(name), |typed| match Cut::parse(typed) {
            Ok(cut) if self.most(bar, cut) > 0 => Ok(cut),
            Ok(_) => Err(text.plain_nothing_there().to_string()),
            Err(_) => Err(text.plain_bad_cut().to_string()),
        })?;
        let count = dialogue.how_many(self.most(bar, cut))?;
        Some(Break { bar, cut, count })
    }
}

impl CoachWording for Chocolate {
    const POSITION_OPTION: Option<OptionKey> = Some(OptionKey::Bars);

    fn pointer(text: &Text, solution: &Solution<Self>) -> String {
        let bar = solution.best.bar + 1;
        match (solution.best.cut, solution.position.bars().len()) {
            (Cut::Columns, 1) => text.hint_columns(),
            (Cut::Rows, 1) => text.hint_rows(),
            (Cut::Columns, _) => text.hint_columns_of_bar(bar),
            (Cut::Rows, _) => text.hint_rows_of_bar(bar),
        }
        .to_string()
    }

    fn reading(text: &Text, solution: &Solution<Self>, chosen: Option<&Break>) -> Reading {
        reading::of(text, &solution.position, chosen.copied())
    }

    fn answer(text: &Text, _: &Options, query: &Query) -> Result<Answer, String> {
        let solution = text.solution(read_bars(query.position), query)?;
        let as_json = |chosen: &Break| json!({"bar": chosen.bar + 1, "cut": chosen.cut.id(), "count": chosen.count});
        let game = &solution.position;
        let label = |side: Side| {
            text.side_less_one(side.bar + 1, side.in_figures(text))
                .to_string()
        };
        let working = match game.bars().len() {
            1 => Vec::new(),
            _ => text.binary_table(&game.heaps, &sides::of(game).map(label).collect::<Vec<_>>()),
        };
        let winning = game.winning_moves();
        Ok(text.heaps_answer(&solution, &game.heaps, working, &winning, as_json))
    }
}

impl LessonWording for Chocolate {
    const QUEST: &str = include_str!("../../../../assets/quest/chocolate.toml");

    fn lesson_words(text: &Text, lesson: Lesson) -> LessonWords {
        let (name, idea) = match lesson {
            Lesson::Strip => (text.lesson_name_strip(), text.lesson_idea_strip()),
            Lesson::OneBar => (text.lesson_name_one_bar(), text.lesson_idea_one_bar()),
            Lesson::BarAndStrip => (
                text.lesson_name_bar_and_strip(),
                text.lesson_idea_bar_and_strip(),
            ),
            Lesson::TwoBars => (text.lesson_name_two_bars(), text.lesson_idea_two_bars()),
            Lesson::ThreeBars => (text.lesson_name_three_bars(), text.lesson_idea_three_bars()),
        };
        LessonWords::new(text, &name, &idea)
    }
}

impl GradeWording for Chocolate {
    const STARTERS: [&str; 2] = [
        include_str!("../../../../assets/starters/chocolate.c"),
        include_str!("../../../../assets/starters/chocolate.py"),
    ];

    fn score_meaning(text: &Text) -> String {
        text.grade_meaning_heaps().to_string()
    }

    fn flaw_title(text: &Text, flaw: Self::Flaw) -> String {
        text.heaps_flaw(flaw, &text.grade_heaps_wrong_side())
    }

    fn mistake_words(
        &self,
        text: &Text,
        flaw: Self::Flaw,
        mistake: &Mistake,
    ) -> Option<MistakeWords> {
        let better = mistake.better.of::<Self>()?.removal();
        let secret = match self.bars().len() {
            1 => text.grade_heaps_square_why(),
            _ => text.grade_heaps_sides_why(),
        };
        text.heaps_mistake((self.heaps, better), flaw, mistake, &secret)
    }
}
