//! `--plain`: a game as a line-by-line dialogue, for screen readers, pipes and the classroom exercise.

mod boards;
mod dialogue;
mod moves;

use self::dialogue::{Dialogue, Halt};
use super::{Failure, Invocation, Outcome, interrupt, play};
use crate::arena::bot::{Bot, FaultKind};
use crate::games::number::LARGEST_MAX;
use crate::games::{Position, Random, Rules, Stop, Stream, Turn, whole_number};
use crate::session::{Matchup, Player, Session};
use crate::store::{GameId, Unfinished};

pub(super) fn run(invocation: &Invocation, matchup: Matchup, asks_max: bool) -> Outcome {
    if matchup
        .players
        .iter()
        .any(|player| matches!(player, Player::Bot(_)))
    {
        interrupt::watch(None)?;
    }
    let mut host = Host {
        invocation,
        dialogue: Dialogue::new(invocation.output(), &invocation.text),
        has_warned: false,
    };
    match host.evening(matchup, asks_max) {
        Ok(()) | Err(Halt::Left) => Ok(()),
        Err(Halt::Failed(failure)) => Err(failure),
    }
}

struct Host<'a> {
    invocation: &'a Invocation,
    dialogue: Dialogue<'a>,
    has_warned: bool,
}

impl Host<'_> {
    fn evening(&mut self, mut matchup: Matchup, asks_max: bool) -> Result<(), Halt> {
        let text = &self.invocation.text;
        if let Rules::Number { max, .. } | Rules::Guess { max } = &mut matchup.rules
            && asks_max
            && matchup.players.iter().any(Player::is_human)
        {
            self.dialogue.say(&format!(
                "{} {}",
                text.plain_number_opening(),
                text.plain_quitting()
            ))?;
            let typed = self.dialogue.read(&text.plain_ask_max(LARGEST_MAX))?;
            *max = whole_number(&typed, 1..=LARGEST_MAX).map_err(|invalid| {
                Failure::Usage(text.invalid(&text.plain_the_maximum(), &invalid))
            })?;
            self.dialogue
                .say(&text.rules_in_full(&matchup.rules).join("\n"))?;
        } else {
            play::check_length(&matchup, self.invocation)?;
            self.dialogue.say(&format!(
                "{}\n{}",
                text.rules_in_full(&matchup.rules).join("\n"),
                text.plain_quitting()
            ))?;
        }
        // The same seeds as the arcade draws, so that a seed gives the same game in both.
        let mut seeds = Random::new(self.invocation.seed, Stream::Games, 0);
        loop {
            self.game(matchup.start(seeds.short_seed()))?;
            if !matchup.players.iter().any(Player::is_human)
                || !self.dialogue.agrees(&text.plain_again())?
            {
                return Ok(());
            }
        }
    }

    fn game(&mut self, session: Session) -> Result<(), Halt> {
        let text = &self.invocation.text;
        let (mut bots, names) = (Bot::seated(&session), text.seat_names(&session));
        let mut game = Unfinished {
            id: GameId::fresh(),
            session,
        };
        self.dialogue.say(&format!(
            "\n{}",
            boards::describe(text, game.session.position(), &names)
        ))?;
        while game.session.outcome().is_none() {
            let session = &mut game.session;
            let chosen = match (session.turn(), session.automatic_move(&Stop::default())) {
                (_, Some(chosen)) => chosen,
                (Turn::Player(seat), None) => {
                    match bots[seat]
                        .as_mut()
                        .and_then(|bot| bot.ask(session.position(), &Stop::default()))
                    {
                        None => moves::ask(&mut self.dialogue, session.position(), &names[seat])?,
                        Some(Ok(chosen)) => chosen,
                        Some(Err(incident)) => {
                            let report =
                                text.incident(&incident, session.start().kind()).join("\n");
                            if incident.fault.kind() == FaultKind::CannotStart {
                                return Err(Failure::Other(report).into());
                            }
                            self.dialogue.say(&report)?;
                            session.forfeit = Some(seat);
                            self.save(&game);
                            break;
                        }
                    }
                }
                _ => break,
            };
            let deed = text.deed(session.position(), &chosen, &names);
            let is_own_guess = matches!(session.position(), Position::Number(_))
                && session.mover().is_some_and(Player::is_human);
            session
                .play(chosen)
                .map_err(|illegal| Failure::Other(illegal.to_string()))?;
            self.save(&game);
            let result = boards::after_move(text, &game.session, &names);
            self.dialogue
                .say(&[if is_own_guess { "" } else { &deed }, &result].join("\n"))?;
        }
        let (winner, how) = text.ending(&game.session).unwrap_or_default();
        self.dialogue.say(&format!("{how}\n{winner}"))
    }

    fn save(&mut self, game: &Unfinished) {
        let Invocation { store, text, .. } = self.invocation;
        let saved = match game.session.turn() {
            _ if !game.session.has_human() => Ok(()),
            Turn::Over(_) => store.finish(game),
            _ => store.save_unfinished(game),
        };
        if let Err(error) = saved
            && !std::mem::replace(&mut self.has_warned, true)
        {
            self.invocation
                .warn(&text.not_saved(text.store_error(&error)));
        }
    }
}
