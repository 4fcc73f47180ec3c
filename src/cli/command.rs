//! The commands, and their help.

use crate::games::keyword::keywords;
use crate::text::Text;

keywords! {
    pub(super) enum Command {
        Play = "play",
        Solve = "solve",
        Explore = "explore",
        Quest = "quest",
        Arena = "arena",
        Bot = "bot",
        Class = "class",
        History = "history",
        Replay = "replay",
        Demo = "demo",
        Config = "config",
        Completions = "completions",
        Man = "man",
    }
}

keywords! {
    pub(super) enum BotCommand {
        New = "new",
        Check = "check",
        Grade = "grade",
    }
}

keywords! {
    pub(super) enum ConfigCommand {
        Path = "path",
    }
}

impl Command {
    pub(super) fn help(self, text: &Text) -> String {
        match self {
            Self::Play => text.command_help_play(),
            Self::Solve => text.command_help_solve(),
            Self::Explore => text.command_help_explore(),
            Self::Quest => text.command_help_quest(),
            Self::Arena => text.command_help_arena(),
            Self::Bot => text.command_help_bot(),
            Self::Class => text.command_help_class(),
            Self::History => text.command_help_history(),
            Self::Replay => text.command_help_replay(),
            Self::Demo => text.command_help_demo(),
            Self::Config => text.command_help_config(),
            Self::Completions => text.command_help_completions(),
            Self::Man => text.command_help_man(),
        }
        .to_string()
    }
}

impl BotCommand {
    pub(super) fn help(self, text: &Text) -> String {
        match self {
            Self::New => text.command_help_new(),
            Self::Check => text.command_help_check(),
            Self::Grade => text.command_help_grade(),
        }
        .to_string()
    }
}

impl ConfigCommand {
    pub(super) fn help(self, text: &Text) -> String {
        match self {
            Self::Path => text.command_help_path(),
        }
        .to_string()
    }
}
