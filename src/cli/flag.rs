//! The operands and the flags that are about no game's rules, and their help.

use crate::games::keyword::keywords;
use crate::text::Text;

keywords! {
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
        Json = "json",
        Csv = "csv",
        Bots = "bots",
        Games = "games",
        Threads = "threads",
        Timeout = "timeout",
        Confine = "confine",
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
            Self::Json => text.flag_help_json(),
            Self::Csv => text.flag_help_csv(),
            Self::Bots => text.flag_help_bots(),
            Self::Games => text.flag_help_games(),
            Self::Threads => text.flag_help_threads(),
            Self::Timeout => text.flag_help_timeout(),
            Self::Confine => text.flag_help_confine(),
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
