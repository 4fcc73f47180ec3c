//! Dice poker as the rest of the program knows it: its protocol line, its written and stored forms
//! and its challenges.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::hand::throw;
use super::position::{MAX_ROUNDS, Rules as Options};
use super::{
    Advice, Analysis, Dice, Flaw, Hand, MAX_DICE, MarkScheme, Memo, Move, Need, OptionKey, Ranking,
    Role, Roll, RollOutcomes, Scoring, Strategy, Ties,
};
use crate::games::keyword::{Keyword, keywords};
use crate::games::notation::joined;
use crate::games::{
    Coachable, Editable, Expected, Game, Gradable, Grade, Invalid, Mind, Playable, Points, Random,
    Seat, Seating, Situation, Solution, Stake, Stop, Teachable, Turn, Ungradable,
};

/// With more, a tournament has no room to remember all that `optimal` works out.
const MOST_QUICK_DICE: u8 = 12;

#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    dice: u8,
    rounds: u8,
    scoring: String,
    ties: String,
    reroll: bool,
}

impl Playable for Dice {
    type Options = Options;
    type OptionKey = OptionKey;
    type Strategy = Strategy;
    type Memory = Memo;
    type Stored = Stored;

    const MODES: &[(Seating, &[&str])] = &[(Seating::Duel, &["dice", "des"])];
    const USUAL_STARTER: Seat = Seat::Second;

    fn option(options: &mut Options, key: OptionKey) -> Editable<'_> {
        match key {
            OptionKey::Dice => Editable::whole(&mut options.dice, 1..=MAX_DICE as u8),
            OptionKey::Rounds => Editable::whole(&mut options.rounds, 1..=MAX_ROUNDS),
            OptionKey::Scoring => Editable::keyword(&mut options.ranking.scoring),
            OptionKey::Ties => Editable::keyword(&mut options.ranking.ties),
            OptionKey::Reroll => Editable::switch(&mut options.reroll),
        }
    }

    #[inline]
    fn start(options: &Options, first: Seat, _: &mut Random) -> Self {
        Self::unchecked(*options, first)
    }

    fn options(&self) -> Options {
        self.rules()
    }

    fn starter(&self) -> Seat {
        self.opener()
    }

    fn written(&self) -> String {
        joined(
            Seat::BOTH.into_iter().filter_map(|seat| self.hand(seat)),
            " / ",
        )
    }

    fn roll(&self, random: &mut Random) -> Option<Move> {
        Some(Move::Roll(Roll::random(self.dice_to_roll(), random)))
    }

    fn choose(&self, mind: &Mind<Self>, random: &mut Random) -> Option<Move> {
        mind.strategy
            .reroll(self, mind.memory, mind.stop, random)
            .map(Move::Reroll)
    }

    fn match_points(&self) -> Option<Points> {
        Some(Points {
            by_seat: Seat::BOTH.map(|seat| self.points(seat)),
            round: self.round(),
            rounds: self.rules().rounds,
            round_result: self.round_result(),
        })
    }

    fn is_between_rounds(&self) -> bool {
        self.round_result().is_some() && self.turn() == Turn::Chance
    }

    #[inline(always)]
    fn play_roll(&mut self, random: &mut Random) -> Option<()> {
        (self.turn() == Turn::Chance).then(|| self.apply_roll(|| throw(random)))
    }

    #[inline(always)]
    fn play_choice(&mut self, mind: &Mind<Self>, random: &mut Random) -> Option<()> {
        let reroll = mind.strategy.reroll(self, mind.memory, mind.stop, random)?;
        self.accept_reroll(reroll).ok()
    }

    fn memory(options: &Options, strategy: Strategy) -> Option<Memo> {
        (strategy == Strategy::Optimal).then(|| Memo::new(*options))?
    }

    fn is_slow(options: &Options, strategy: Strategy) -> bool {
        strategy == Strategy::Optimal && options.dice > MOST_QUICK_DICE
    }

    fn question(&self) -> String {
        let Some((mine, theirs, role)) = self.pending_choice() else {
            return String::new();
        };
        let opening = u8::from(role == Role::Opener);
        let dice = self.rules().dice;
        // Faces skip the formatter, whose cost shows beside a quick bot's answer.
        let mut line = String::with_capacity("dice 0 100".len() + 4 * usize::from(dice));
        write!(line, "dice {opening} {dice}").ok();
        for &face in mine.faces().iter().chain(theirs.faces()) {
            line.push(' ');
            line.push(char::from(b'0' + face));
        }
        line
    }

    fn bot_environment(options: &Options) -> Vec<(&'static str, &'static str)> {
        let Ranking { scoring, ties } = options.ranking;
        vec![("JEUX_SCORING", scoring.id()), ("JEUX_TIES", ties.id())]
    }

    fn allow_choices(options: &mut Options) {
        options.reroll = true;
    }

    fn read_move(&self, notation: &str) -> Option<Move> {
        Move::read(notation, self.rules().dice.into())
    }

    fn store(&self) -> Stored {
        let options = self.rules();
        Stored {
            dice: options.dice,
            rounds: options.rounds,
            scoring: options.ranking.scoring.id().to_owned(),
            ties: options.ranking.ties.id().to_owned(),
            reroll: options.reroll,
        }
    }

    fn restore(stored: &Stored, _: Seating, first: Seat) -> Option<Self> {
        let options = Options {
            dice: stored.dice,
            rounds: stored.rounds,
            ranking: Ranking {
                scoring: Scoring::parse(&stored.scoring).ok()?,
                ties: Ties::parse(&stored.ties).ok()?,
            },
            reroll: stored.reroll,
        };
        Self::new(options, first).ok()
    }
}

impl Coachable for Dice {
    type Advice = Advice;

    fn read_position(
        written: &str,
        options: &Options,
        situation: Situation,
    ) -> Result<Self, Invalid> {
        let (mine, theirs) = read_hands(written)?;
        let role = Role::of(situation.is_opening);
        Ok(Self::facing(mine, theirs, role, options.ranking).needing(situation.need))
    }

    fn solve(&self, stop: &Stop) -> Option<Solution<Self>> {
        let advice = Advice::on(self, stop)?;
        Some(Solution {
            position: self.clone(),
            best: Move::Reroll(advice.best),
            advantage: advice.need.score(advice.best_odds),
            is_exact: advice.analysis.is_exact(),
            advice,
        })
    }

    fn grade(solution: &Solution<Self>, chosen: &Move) -> Grade {
        match chosen {
            Move::Reroll(reroll) => solution.advice.grade(*reroll),
            // A roll is no choice.
            Move::Roll(_) => Grade::Best,
        }
    }

    fn stake(solution: &Solution<Self>, chosen: &Move) -> Option<Stake> {
        solution.advice.stake(chosen.reroll()?)
    }

    fn winning_rolls(solution: &Solution<Self>, chosen: &Move) -> Option<(usize, usize)> {
        let falls = RollOutcomes::of(&solution.advice, chosen.reroll()?);
        let [won, _drawn, _lost] = falls.dice.and(falls.counts())?;
        Some((won, falls.cells.len()))
    }
}

impl Teachable for Dice {
    type Lesson = Lesson;

    fn try_puzzle(lesson: Lesson, random: &mut Random) -> Option<Self> {
        let (mine, theirs) = (five_dice(random)?, five_dice(random)?);
        let role = Role::of(lesson == Lesson::Opening);
        let ranking = Ranking::default();
        let analysis = Analysis::new(&mine, &theirs, role, ranking).ok()?;
        let [best] = analysis.best_rerolls()[..] else {
            return None;
        };

        let best_odds = analysis.odds(best);
        let is_clearly_worse = |kept| {
            let odds = analysis.odds(mine.reroll_keeping(kept));
            Need::Points.shortfall(odds, best_odds) >= CLEAR_GAP
        };
        let keeps = mine.tally().possible_keeps().into_iter();
        let is_clear = keeps
            .filter(|&kept| kept != mine.kept(best))
            .all(is_clearly_worse);
        let keeps_the_groups = mine.kept(best) == mine.tally().groups();
        let fits_the_lesson = match lesson {
            Lesson::KeepGroups => keeps_the_groups,
            Lesson::BreakHabits => !keeps_the_groups,
            Lesson::Opening => true,
        };
        (is_clear && fits_the_lesson && best.count() > 0)
            .then(|| Self::facing(mine, theirs, role, ranking))
    }
}

impl Gradable for Dice {
    type MarkScheme = MarkScheme;
    type Flaw = Flaw;

    fn scheme(options: &Options) -> Result<MarkScheme, Ungradable> {
        MarkScheme::new(options)
    }
}

/// What a lone hand is set against, repeated or cut to its size.
const USUAL_OPPONENT: [u8; 5] = [3, 5, 4, 4, 5];

/// Reads `3 3 6 1 2 / 3 5 4 4 5`, or the first hand alone. The spaces may be left out.
pub(super) fn read_hands(written: &str) -> Result<(Hand, Hand), Invalid> {
    let (mine, theirs) = written.split_once('/').unwrap_or((written, ""));
    let mine = read_hand(mine)?;
    let dice = mine.faces().len();
    let theirs = if theirs.trim().is_empty() {
        let faces: Vec<u8> = USUAL_OPPONENT.into_iter().cycle().take(dice).collect();
        Hand::new(&faces)?
    } else {
        read_hand(theirs)?
    };
    if theirs.faces().len() != dice {
        return Err(Expected::HandSize(dice).but_got(theirs));
    }
    Ok((mine, theirs))
}

fn read_hand(written: &str) -> Result<Hand, Invalid> {
    let spaced: String = written.chars().flat_map(|c| [c, ' ']).collect();
    spaced
        .parse()
        .map_err(|_| Expected::Faces.but_got(written.trim()))
}

/// The best reroll must beat every other by this much expected score, so that thought can find it.
const CLEAR_GAP: f64 = 0.04;

keywords! {
    pub(crate) enum Lesson {
        KeepGroups = "keep-groups",
        BreakHabits = "break-habits",
        Opening = "opening",
    }
}

fn five_dice(random: &mut Random) -> Option<Hand> {
    Hand::new(&[(); 5].map(|()| random.between(1, 6) as u8)).ok()
}
