//! What the opponents say.

use super::{Character, Text};

/// What an opponent reacts to. Anyone can see each of them, so none betrays who is winning.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cue {
    Greets,
    /// It is the other side's turn.
    Waits,
    Thinks,
    Moves,
    /// The other side is taking a long time.
    Nags,
    /// The other side has taken a great deal at once.
    Gasps,
    /// A move has been taken back.
    Objects,
    /// It has won a round.
    Scores,
    /// It has lost a round.
    Concedes,
    Wins,
    Loses,
    Draws,
}

impl Cue {
    pub(crate) const COUNT: usize = Self::Draws as usize + 1;
}

impl Text {
    /// All that a character may say on a cue.
    pub(crate) fn lines_of(&self, character: Character, cue: Cue) -> Vec<String> {
        use Character::{Chick, Computer, Devil, Fox, Robot};
        let lines = match (character, cue) {
            (_, Cue::Waits) => return Vec::new(),
            (Chick, Cue::Greets) => self.chick_greets(),
            (Chick, Cue::Thinks) => self.chick_thinks(),
            (Chick, Cue::Moves) => self.chick_moves(),
            (Chick, Cue::Nags) => self.chick_nags(),
            (Chick, Cue::Gasps) => self.chick_gasps(),
            (Chick, Cue::Objects) => self.chick_objects(),
            (Chick, Cue::Scores) => self.chick_scores(),
            (Chick, Cue::Concedes) => self.chick_concedes(),
            (Chick, Cue::Wins) => self.chick_wins(),
            (Chick, Cue::Loses) => self.chick_loses(),
            (Chick, Cue::Draws) => self.chick_draws(),
            (Fox, Cue::Greets) => self.fox_greets(),
            (Fox, Cue::Thinks) => self.fox_thinks(),
            (Fox, Cue::Moves) => self.fox_moves(),
            (Fox, Cue::Nags) => self.fox_nags(),
            (Fox, Cue::Gasps) => self.fox_gasps(),
            (Fox, Cue::Objects) => self.fox_objects(),
            (Fox, Cue::Scores) => self.fox_scores(),
            (Fox, Cue::Concedes) => self.fox_concedes(),
            (Fox, Cue::Wins) => self.fox_wins(),
            (Fox, Cue::Loses) => self.fox_loses(),
            (Fox, Cue::Draws) => self.fox_draws(),
            (Robot, Cue::Greets) => self.robot_greets(),
            (Robot, Cue::Thinks) => self.robot_thinks(),
            (Robot, Cue::Moves) => self.robot_moves(),
            (Robot, Cue::Nags) => self.robot_nags(),
            (Robot, Cue::Gasps) => self.robot_gasps(),
            (Robot, Cue::Objects) => self.robot_objects(),
            (Robot, Cue::Scores) => self.robot_scores(),
            (Robot, Cue::Concedes) => self.robot_concedes(),
            (Robot, Cue::Wins) => self.robot_wins(),
            (Robot, Cue::Loses) => self.robot_loses(),
            (Robot, Cue::Draws) => self.robot_draws(),
            (Devil, Cue::Greets) => self.devil_greets(),
            (Devil, Cue::Moves) => self.devil_moves(),
            (Devil, Cue::Nags) => self.devil_nags(),
            (Devil, Cue::Objects) => self.devil_objects(),
            (Devil, Cue::Wins) => self.devil_wins(),
            (Devil, Cue::Loses) => self.devil_loses(),
            (Computer, Cue::Greets) => self.computer_greets(),
            (Computer | Devil, Cue::Thinks) => self.computer_thinks(),
            (Computer, Cue::Moves) => self.computer_moves(),
            (Computer, Cue::Nags) => self.computer_nags(),
            (Computer | Devil, Cue::Gasps) => self.computer_gasps(),
            (Computer, Cue::Objects) => self.computer_objects(),
            (Computer | Devil, Cue::Scores) => self.computer_scores(),
            (Computer | Devil, Cue::Concedes) => self.computer_concedes(),
            (Computer, Cue::Wins) => self.computer_wins(),
            (Computer, Cue::Loses) => self.computer_loses(),
            (Computer | Devil, Cue::Draws) => self.computer_draws(),
        };
        lines.split(" | ").map(str::to_owned).collect()
    }
}
