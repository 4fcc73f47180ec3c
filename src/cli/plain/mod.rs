//! `--plain`: a game as a line-by-line dialogue, for screen readers, pipes and the classroom
//! exercise.

mod console;

use self::console::{Console, Leaving};
use super::invocation::LOCK_PATIENCE;
use super::{CommandResult, Failure, Invocation, interrupt};
use crate::arena::bot::{Bot, Incident, Ruling, Unanswered};
use crate::games::{Coach, Move, OptionKey, Random, Stop, Stream, Turn};
use crate::session::{Matchup, Player, Session};
use crate::store::{Destination, Notice, SavedGame, StoreError};
use crate::text::Text;

/// `given_options` came from flags, and are not asked for.
pub(super) fn run(
    invocation: &Invocation,
    matchup: Matchup,
    given_options: &[OptionKey],
) -> CommandResult {
    if matchup.players.iter().any(Player::is_bot) {
        invocation.warn_if_exposed();
        interrupt::watch(None)?;
    }
    invocation.tidy();
    invocation.warn_of_damage();
    let mut front_end = LineByLine {
        invocation,
        text: &invocation.text,
        console: Console {
            output: invocation.output(),
        },
        has_warned_of_the_disk: false,
    };
    match front_end.play_games(matchup, given_options) {
        Ok(()) | Err(Leaving::Left) => Ok(()),
        Err(Leaving::Failed(failure)) => Err(failure),
    }
}

struct LineByLine<'a> {
    invocation: &'a Invocation,
    text: &'a Text,
    console: Console,
    has_warned_of_the_disk: bool,
}

impl LineByLine<'_> {
    fn play_games(
        &mut self,
        mut matchup: Matchup,
        given_options: &[OptionKey],
    ) -> Result<(), Leaving> {
        self.introduce(&mut matchup, given_options)?;
        // The same seeds as the arcade draws, so that a seed gives the same game in both.
        let mut seeds = Random::new(self.invocation.seed, Stream::Games, 0);
        loop {
            self.play_game(SavedGame::start(&matchup, seeds.short_seed()))?;
            if !matchup.has_human() || !self.wants_another_game()? {
                return Ok(());
            }
        }
    }

    fn wants_another_game(&mut self) -> Result<bool, Leaving> {
        let question = self.text.plain_again();
        self.console
            .converse(self.text, |dialogue| dialogue.agrees(&question))
    }

    /// Gives the rules, after the game's opening question if it has one to ask.
    fn introduce(
        &mut self,
        matchup: &mut Matchup,
        given_options: &[OptionKey],
    ) -> Result<(), Leaving> {
        let text = self.text;
        let game = matchup.options.game();
        let keys = if game.is_coached() {
            text.plain_why_or_quit()
        } else {
            text.plain_quit()
        };
        let opening = text.opening_question(game);
        let Some(opening) =
            opening.filter(|opening| matchup.has_human() && !given_options.contains(&opening.key))
        else {
            self.console.say(&text.rules_in_full(&matchup.options))?;
            return self.console.say(&[keys.to_string()]);
        };
        self.console
            .say(&[format!("{} {}", opening.introduction, keys)])?;
        let typed = self.console.read(&opening.question)?;
        if let Some(option) = matchup.options.edit(opening.key) {
            option
                .set(&typed)
                .map_err(|invalid| Failure::Usage(text.invalid(&opening.subject, &invalid)))?;
        }
        self.console.say(&text.rules_in_full(&matchup.options))
    }

    fn play_game(&mut self, mut game: SavedGame) -> Result<(), Leaving> {
        let text = self.text;
        let mut bots = Bot::seated(&game.session);
        let names = text.seat_names(&game.session);
        self.console
            .say(&text.describe(game.session.position(), &names))?;
        while game.session.outcome().is_none() {
            let lines = match self.next_move(&mut game.session, &mut bots, &names)? {
                Ok(chosen) => self.apply(chosen, &mut game.session, &names)?,
                Err(incident) => {
                    let report = text.incident(&incident, game.session.start().game());
                    match incident.settle(&mut game.session) {
                        Ruling::Forfeit => report,
                        Ruling::NoGame => return Err(Failure::Other(report.join("\n")).into()),
                    }
                }
            };
            self.save(&game);
            self.console.say(&lines)?;
        }
        let ending = text.ending(&game.session).unwrap_or_default();
        self.console.say(&[ending.how, ending.result])
    }

    /// The move of chance, the computer, a bot or a person, or else a bot's fault.
    fn next_move(
        &mut self,
        session: &mut Session,
        bots: &mut [Option<Bot>; 2],
        names: &[String; 2],
    ) -> Result<Result<Move, Incident>, Leaving> {
        let never_stop = Stop::default();
        if let Some(chosen) = session.automatic_move(&never_stop) {
            return Ok(Ok(chosen));
        }
        let Turn::Player(seat) = session.turn() else {
            return Err(Leaving::Left);
        };
        match &mut bots[seat] {
            Some(bot) => match bot.ask(session.position(), &never_stop) {
                Ok(chosen) => Ok(Ok(chosen)),
                Err(Unanswered::Failed(incident)) => Ok(Err(incident)),
                Err(Unanswered::Trouble(trouble)) => {
                    Err(Failure::Other(self.text.trouble(trouble)).into())
                }
                Err(Unanswered::Stopped) => Err(Leaving::Left),
            },
            None => self.ask_person(session, &names[seat]).map(Ok),
        }
    }

    /// Any of the questions can be answered with `x`, after which they start again.
    fn ask_person(&mut self, session: &mut Session, name: &str) -> Result<Move, Leaving> {
        loop {
            let position = session.position();
            match self
                .console
                .converse_or_ask_why(self.text, |dialogue| dialogue.ask_move(position, name))?
            {
                Some(chosen) => return Ok(chosen),
                None => self.explain(session)?,
            }
        }
    }

    /// Says what the lens would show.
    fn explain(&mut self, session: &mut Session) -> Result<(), Leaving> {
        let coach_of = |position| Coach::new(position, &Stop::default());
        // Someone who only answers has no choice to make, so the last move is the subject.
        let subject = coach_of(session.position())
            .map(|coach| (coach, None))
            .or_else(|| {
                let last = session.steps().last()?;
                Some((coach_of(&last.before)?, Some(last.played.clone())))
            });
        let Some((coach, played)) = subject else {
            return self
                .console
                .say(&[self.text.lens_has_no_choice().to_string()]);
        };
        session.assisted = true;
        let reading = self.text.reading(&coach, played.as_ref());
        let advice = reading.effect.map(|(_, sentence)| sentence);
        self.console
            .say(&[reading.position, advice.unwrap_or_default()])
    }

    /// Plays a move, and gives the lines that report it.
    fn apply(
        &self,
        chosen: Move,
        session: &mut Session,
        names: &[String; 2],
    ) -> Result<Vec<String>, Leaving> {
        // Outside a duel, a person's move is the one word that they have just typed.
        let is_obvious =
            !session.start().game().is_duel() && session.mover().is_some_and(Player::is_human);
        session.play(chosen).map_err(Failure::other)?;
        let mut lines = Vec::new();
        if let Some(step) = session.steps().last() {
            if !is_obvious {
                lines.extend(self.text.announcement(step, names));
            }
            lines.extend(
                self.text
                    .describe_change(&step.before, session.position(), names),
            );
        }
        Ok(lines)
    }

    /// A disk that fails is mentioned once.
    fn save(&mut self, game: &SavedGame) {
        let store = self.invocation.store.waiting_at_most(LOCK_PATIENCE);
        let record = |()| match game.destination() {
            Some(Destination::History) => store.record_finished(Some(&game.id)),
            Some(Destination::Unfinished) | None => Ok(None),
        };
        match store.save(game).and_then(record) {
            Err(StoreError::Locked(path)) => self
                .invocation
                .report(Ok(Some(Notice::RecordedLater(path)))),
            Err(_) if self.has_warned_of_the_disk => {}
            saved => {
                self.has_warned_of_the_disk |= saved.is_err();
                self.invocation.report(saved);
            }
        }
    }
}
