//! `--confine` and `--unconfined`, and what is said where the system cannot confine.

use clap::ArgMatches;

use super::{CommandResult, Failure, Flag, Invocation};
use crate::arena::confinement::Confinement;
use crate::games::keyword::Keyword;
use crate::session::Player;
use crate::tui::Opening;

impl Invocation {
    /// The flags may come before the command or after it.
    pub(super) fn choose_confinement(&self, parsed: &ArgMatches) -> CommandResult {
        let has = |flag: Flag| {
            std::iter::successors(Some(parsed), |level| Some(level.subcommand()?.1))
                .any(|level| matches!(level.try_get_one(flag.id()), Ok(Some(true))))
        };
        match (has(Flag::Confine), has(Flag::Unconfined)) {
            (true, true) => Err(Failure::usage(
                self.text.usage_conflict("--confine", "--unconfined"),
            )),
            (true, false) if !Confinement::is_complete() => {
                Err(Failure::other(self.text.cannot_confine()))
            }
            (false, true) => {
                Confinement::turn_off();
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// The line for a user whose programs will run unconfined, and who has not asked for that.
    fn exposure(&self) -> Option<String> {
        let is_exposed = !Confinement::is_turned_off() && !Confinement::is_complete();
        is_exposed.then(|| self.text.runs_unconfined().to_string())
    }

    /// The same, if the arcade has any bot to start.
    pub(super) fn exposure_in(&self, opening: &Opening) -> Option<String> {
        let opens_on_a_bot =
            matches!(opening, Opening::Game(it) if it.players.iter().any(Player::is_bot));
        (opens_on_a_bot || !self.settings.bots.is_empty()).then(|| self.exposure())?
    }

    pub(super) fn warn_if_exposed(&self) {
        if let Some(line) = self.exposure() {
            self.warn(&line);
        }
    }

    /// A whole class's programs run with the user's rights only on request.
    pub(super) fn require_confinement(&self) -> CommandResult {
        let text = &self.text;
        if self.exposure().is_some() {
            let (cause, remedy) = (text.cannot_confine(), text.class_needs_unconfined());
            return Err(Failure::Other(format!("{cause} {remedy}")));
        }
        if Confinement::is_turned_off() {
            self.warn(&text.class_runs_unconfined());
        }
        Ok(())
    }
}
