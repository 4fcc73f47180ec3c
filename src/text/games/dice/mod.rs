//! Dice poker in words.

mod chances;
mod grade;
pub(crate) mod hands;
mod reading;
mod solve;
pub(crate) mod working;

use self::hands::{hand_line, keeping};
use crate::games::dice::{
    Dice, Lesson, Move, OptionKey, Phase, Ranking, Rules as Options, Scoring, Strategy, Ties,
};
use crate::games::typed::list_items;
use crate::games::{Need, Outcome, Seat, Seating, Solution};
use crate::text::solve::Answer;
use crate::text::wording::{Introduction, LessonWords, OptionWords};
use crate::text::{CoachWording, Dialogue, LessonWording, Query, Reading, Text, Wording};

impl Wording for Dice {
    fn introduction(text: &Text, _: Seating) -> Introduction {
        Introduction {
            name: text.game_name_dice().to_string(),
            short_name: text.game_short_dice().to_string(),
            pitch: text.pitch_dice().to_string(),
            caption: text.caption_dice().to_string(),
            example: text.solve_example_dice().to_string(),
            answer_form: text.answer_form_dice().to_string(),
        }
    }

    fn strategy_name(text: &Text, strategy: Strategy) -> String {
        match strategy {
            Strategy::KeepAll => text.strategy_name_keep_all(),
            Strategy::RerollAll => text.strategy_name_reroll_all(),
            Strategy::CoinFlip => text.strategy_name_coin_flip(),
            Strategy::KeepGroups => text.strategy_name_keep_groups(),
            Strategy::Optimal => text.strategy_name_optimal(),
        }
        .to_string()
    }

    fn option_words(text: &Text, key: OptionKey) -> OptionWords {
        match key {
            OptionKey::Dice => OptionWords::new(
                &text.setting_label_dice(),
                &text.setting_help_dice(),
                &text.flag_help_dice(),
                "N",
            ),
            OptionKey::Rounds => OptionWords::new(
                &text.setting_label_rounds(),
                &text.setting_help_rounds(),
                &text.flag_help_rounds(),
                "N",
            ),
            OptionKey::Scoring => OptionWords::new(
                &text.setting_label_scoring(),
                &text.setting_help_scoring(),
                &text.flag_help_scoring(),
                "S",
            ),
            OptionKey::Ties => OptionWords::new(
                &text.setting_label_ties(),
                &text.setting_help_ties(),
                &text.flag_help_ties(),
                "T",
            ),
            OptionKey::Reroll => OptionWords::new(
                &text.setting_label_reroll(),
                &text.setting_help_reroll(),
                &text.flag_help_no_reroll(),
                "",
            ),
        }
    }

    fn option_value(text: &Text, options: &Options, key: OptionKey) -> Option<String> {
        let value = match key {
            OptionKey::Scoring => match options.ranking.scoring {
                Scoring::Classic => text.value_word_classic(),
                Scoring::X2 => text.value_word_x_2(),
                Scoring::X10 => text.value_word_x_10(),
            },
            OptionKey::Ties => match options.ranking.ties {
                Ties::None => text.value_word_none(),
                Ties::Groups => text.value_word_groups(),
                Ties::Kickers => text.value_word_kickers(),
            },
            OptionKey::Dice | OptionKey::Rounds | OptionKey::Reroll => return None,
        };
        Some(value.to_string())
    }

    fn rule(text: &Text, options: &Options) -> String {
        if options.reroll {
            text.rule_dice()
        } else {
            text.rule_dice_no_reroll()
        }
        .to_string()
    }

    fn rule_details(text: &Text, options: &Options) -> Vec<String> {
        let mut rounds = text
            .rule_dice_more(options.rounds, options.dice)
            .to_string();
        if options.reroll {
            rounds += &format!(" {}", text.rule_dice_order());
        }
        let scoring = match options.ranking.scoring {
            Scoring::Classic => text.rule_scoring_classic(),
            Scoring::X2 => text.rule_scoring_x_2(),
            Scoring::X10 => text.rule_scoring_x_10(),
        };
        let ties = match options.ranking.ties {
            Ties::None => text.rule_ties_none(),
            Ties::Groups => text.rule_ties_groups(),
            Ties::Kickers => text.rule_ties_kickers(),
        };
        vec![rounds, format!("{scoring} {ties}")]
    }

    fn rule_in_brief(text: &Text, options: &Options) -> String {
        let rerolls = if options.reroll {
            text.rule_brief_one_reroll()
        } else {
            text.rule_brief_no_reroll()
        };
        match options.ranking.scoring {
            Scoring::Classic => rerolls.to_string(),
            scoring => format!("{rerolls}, X = {}", scoring.base()),
        }
    }

    fn advice(&self, text: &Text, chosen: &Move) -> String {
        match (self.pending_choice(), chosen) {
            (Some((hand, ..)), &Move::Reroll(reroll)) => keeping(text, hand, hand.kept(reroll)),
            _ => String::new(),
        }
    }

    fn move_in_brief(&self, text: &Text, chosen: &Move) -> String {
        match chosen {
            Move::Reroll(reroll) => text.brief_reroll(reroll.count()).to_string(),
            Move::Roll(_) => chosen.to_string(),
        }
    }

    fn announcement(&self, text: &Text, chosen: &Move, name: &str) -> String {
        match chosen {
            Move::Reroll(reroll) if reroll.count() > 0 => text.did_reroll(name, reroll.count()),
            _ => text.did_stand(name),
        }
        .to_string()
    }

    fn revelation(&self, text: &Text, names: &[String; 2]) -> Option<String> {
        let by_value = Ranking {
            ties: Ties::None,
            ..self.rules().ranking
        };
        let same_value = by_value
            .compare(self.hand(Seat::First)?, self.hand(Seat::Second)?)
            .is_eq();
        let result = match self.round_result()? {
            Outcome::Won(seat) if same_value => text.round_won_on_ties(&names[seat]),
            Outcome::Won(seat) => text.round_won(&names[seat]),
            Outcome::Draw => text.round_drawn(),
        };
        Some(result.to_string())
    }

    fn ending_words(&self, text: &Text, [first, second]: &[String; 2]) -> String {
        text.end_points(
            self.points(Seat::First),
            text.mid_sentence(first),
            self.points(Seat::Second),
            text.mid_sentence(second),
        )
        .to_string()
    }

    fn describe(&self, text: &Text, names: &[String; 2]) -> Vec<String> {
        let Options { dice, ranking, .. } = self.rules();
        let with_value = !ranking.uses_classic_names(dice.into());
        let line = |seat: Seat| {
            Some(hand_line(
                text,
                &names[seat],
                ranking,
                self.hand(seat)?,
                with_value,
            ))
        };
        Seat::BOTH.into_iter().filter_map(line).collect()
    }

    fn describe_change(&self, before: &Self, text: &Text, names: &[String; 2]) -> Vec<String> {
        let mut lines = Vec::new();
        // Nothing has changed until the chosen dice land.
        if matches!(self.phase(), Phase::Rolling(..)) {
            return lines;
        }
        if before.phase() == Phase::Deal {
            lines.push(text.round_of(self.round(), self.rules().rounds).to_string());
        }
        lines.extend(self.describe(text, names));
        lines.extend(self.revelation(text, names));
        lines
    }

    fn ask_move(&self, dialogue: &mut Dialogue, name: &str) -> Option<Move> {
        let text = dialogue.text;
        dialogue.move_in_notation(
            self,
            &text.plain_ask_reroll(name),
            &text.plain_bad_flags(self.rules().dice),
            |flags| list_items(flags).concat(),
        )
    }
}

impl CoachWording for Dice {
    const POSITION_OPTION: Option<OptionKey> = None;
    const TAKES_A_SITUATION: bool = true;

    fn prospect(text: &Text, solution: &Solution<Self>) -> String {
        let (need, odds) = (solution.advice.need, solution.advice.best_odds);
        let chance = |share| text.chance(share, solution.is_exact);
        let chances = match need {
            Need::Points => text.hint_chances(chance(odds.win), chance(odds.loss)),
            Need::Win => text.hint_chances_win(chance(odds.win)),
            Need::Draw => text.hint_chances_draw(chance(need.chance(odds))),
        };
        text.after_need(need, chances.to_string())
    }

    fn pointer(text: &Text, solution: &Solution<Self>) -> String {
        match solution.advice.best.count() {
            0 => text.hint_dice_stand(),
            count => text.hint_dice(count),
        }
        .to_string()
    }

    fn reading(text: &Text, solution: &Solution<Self>, chosen: Option<&Move>) -> Reading {
        reading::of(text, solution, chosen.and_then(Move::reroll))
    }

    fn answer(text: &Text, options: &Options, query: &Query) -> Result<Answer, String> {
        solve::answer(text, options, query)
    }
}

impl LessonWording for Dice {
    const QUEST: &str = include_str!("../../../../assets/quest/dice.toml");

    fn lesson_words(text: &Text, lesson: Lesson) -> LessonWords {
        let (name, idea) = match lesson {
            Lesson::KeepGroups => (
                text.lesson_name_keep_groups(),
                text.lesson_idea_keep_groups(),
            ),
            Lesson::BreakHabits => (
                text.lesson_name_break_habits(),
                text.lesson_idea_break_habits(),
            ),
            Lesson::Opening => (text.lesson_name_opening(), text.lesson_idea_opening()),
        };
        let situation = if lesson == Lesson::Opening {
            text.challenge_opening()
        } else {
            text.challenge_responding()
        };
        LessonWords {
            name: name.to_string(),
            idea: idea.to_string(),
            question: text.challenge_ask_dice().to_string(),
            situation: Some(situation.to_string()),
        }
    }
}
