//! The commands, their operands and their flags, with the help of each.

use crate::games::keyword::keywords;
use crate::games::{GameKind, OptionKey, Shape};
use crate::store::settings::{Key, Settings};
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

keywords! {
    /// An operand, or a flag that is about no game's rules.
    pub(super) enum Flag {
        Game = "game",
        Position = "position",
        Entrant = "entrant",
        File = "file",
        Command = "command",
        Id = "id",
        Shell = "shell",
        Level = "level",
        Strategy = "strategy",
        Bot = "bot",
        Players = "players",
        Name = "name",
        First = "first",
        Plain = "plain",
        Against = "against",
        Opening = "opening",
        Need = "need",
        Json = "json",
        Csv = "csv",
        Spreadsheet = "spreadsheet",
        Bots = "bots",
        Games = "games",
        Threads = "threads",
        Timeout = "timeout",
        Confine = "confine",
        HandIns = "handins",
        Out = "out",
        Worksheet = "worksheet",
        Weights = "weights",
        Watch = "watch",
        Unconfined = "unconfined",
        Player = "player",
        Forget = "forget",
        Kiosk = "kiosk",
        Explain = "explain",
        Lang = "lang",
        Seed = "seed",
        Config = "config",
        DataDir = "data-dir",
        Theme = "theme",
        Ascii = "ascii",
        NoAnimation = "no-animation",
        Help = "help",
        Version = "version",
    }
}

impl Flag {
    pub(super) fn help(self, text: &Text) -> String {
        match self {
            Self::Game => text.flag_help_game(),
            Self::Position => text.flag_help_position(),
            Self::Entrant => text.flag_help_entrant(),
            Self::File => text.flag_help_file(),
            Self::Command => text.flag_help_command(),
            Self::Id => text.flag_help_id(),
            Self::Shell => text.flag_help_shell(),
            Self::Level => text.flag_help_level(),
            Self::Strategy => text.flag_help_strategy(),
            Self::Bot => text.flag_help_bot(),
            Self::Players => text.flag_help_players(),
            Self::Name => text.flag_help_name(),
            Self::First => text.flag_help_first(),
            Self::Plain => text.flag_help_plain(),
            Self::Against => text.flag_help_against(),
            Self::Opening => text.flag_help_opening(),
            Self::Need => text.flag_help_need(),
            Self::Json => text.flag_help_json(),
            Self::Csv => text.flag_help_csv(),
            Self::Spreadsheet => text.flag_help_spreadsheet(),
            Self::Bots => text.flag_help_bots(),
            Self::Games => text.flag_help_games(),
            Self::Threads => text.flag_help_threads(),
            Self::Timeout => text.flag_help_timeout(),
            Self::Confine => text.flag_help_confine(),
            Self::HandIns => text.flag_help_hand_ins(),
            Self::Worksheet => text.flag_help_worksheet(),
            Self::Weights => text.flag_help_weights(),
            Self::Out => text.flag_help_out(),
            Self::Watch => text.flag_help_watch(),
            Self::Unconfined => text.flag_help_unconfined(),
            Self::Player => text.flag_help_player(),
            Self::Kiosk => text.flag_help_kiosk(),
            Self::Forget => text.flag_help_forget(),
            Self::Explain => text.flag_help_explain(),
            Self::Lang => text.flag_help_lang(),
            Self::Seed => text.flag_help_seed(),
            Self::Config => text.flag_help_config(),
            Self::DataDir => text.flag_help_data_dir(),
            Self::Theme => text.flag_help_theme(),
            Self::Ascii => text.flag_help_ascii(),
            Self::NoAnimation => text.flag_help_no_animation(),
            Self::Help => text.flag_help_help(),
            Self::Version => text.flag_help_version(),
        }
        .to_string()
    }
}

/// A flag that gives one of a game's options, and is named after its setting.
pub(super) struct RuleFlag {
    pub key: OptionKey,
    /// Without its dashes. Games whose options have one name share the flag.
    pub name: String,
    /// For a switch, the value that it gives: the opposite of the default.
    pub switches_to: Option<&'static str>,
}

impl RuleFlag {
    pub(super) fn of(key: OptionKey) -> Self {
        let mut name = key.id().replace('_', "-");
        let mut switches_to = None;
        let setting = Key::Option(key);
        if setting.shape() == Shape::Switch {
            if Settings::default().get(setting) == "true" {
                name.insert_str(0, "no-");
                switches_to = Some("false");
            } else {
                switches_to = Some("true");
            }
        }
        Self {
            key,
            name,
            switches_to,
        }
    }

    /// Those of every game.
    pub(super) fn all() -> Vec<Self> {
        let keys = GameKind::ALL.iter().flat_map(|game| game.option_keys());
        keys.map(Self::of).collect()
    }
}
