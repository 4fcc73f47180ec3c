//! The commands and their flags. Values are taken as text and checked by the commands, so that every
//! error is worded alike, in the user's language.

use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, value_parser};

use crate::games::dice::{Scoring, Ties};
use crate::games::keyword::Keyword;
use crate::games::{GameKind, Level, Strategy};
use crate::session::First;
use crate::store::settings::{LanguageChoice, ThemeChoice};
use crate::text::Text;

pub(super) const SHELLS: [&str; 5] = ["bash", "zsh", "fish", "elvish", "powershell"];

/// Accepts any text, and offers these words to shell completion.
#[derive(Clone)]
struct Suggesting(Vec<&'static str>);

impl TypedValueParser for Suggesting {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

fn among<K: Keyword>(arg: Arg) -> Arg {
    arg.value_parser(Suggesting(
        K::ALL.iter().map(|keyword| keyword.id()).collect(),
    ))
    .hide_possible_values(true)
}

/// Each flag and command finds its help under its own name.
struct Builder<'a>(&'a Text);

impl Builder<'_> {
    fn command(&self, name: &'static str) -> Command {
        let template = format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            self.0.heading_usage()
        );
        Command::new(name)
            .about(self.0.command_help(name).to_string())
            .help_template(template)
            .subcommand_help_heading(self.0.heading_commands().to_string())
            .next_help_heading(self.0.heading_options().to_string())
            .disable_help_flag(true)
            .disable_help_subcommand(true)
            .args_override_self(true)
    }

    fn switch(&self, name: &'static str) -> Arg {
        Arg::new(name)
            .long(name)
            .action(ArgAction::SetTrue)
            .help(self.0.flag_help(name).to_string())
    }

    fn option(&self, name: &'static str, value: &'static str) -> Arg {
        self.switch(name)
            .action(ArgAction::Set)
            .value_name(value)
            .allow_negative_numbers(true)
    }

    fn operand(&self, name: &'static str) -> Arg {
        let (help, heading) = (
            self.0.flag_help(name).to_string(),
            self.0.heading_arguments().to_string(),
        );
        Arg::new(name)
            .value_name(name.to_uppercase())
            .required(true)
            .help(help)
            .help_heading(heading)
    }

    fn game(&self) -> Arg {
        among::<GameKind>(self.operand("game"))
    }

    fn rules(&self) -> impl Iterator<Item = Arg> {
        let rules = [
            self.option("max", "N"),
            self.switch("devil"),
            self.option("bars", "BARS"),
            self.option("rows", "ROWS"),
            self.switch("last-wins"),
            self.option("max-take", "K"),
            self.option("dice", "N"),
            self.option("rounds", "N"),
            among::<Scoring>(self.option("scoring", "S")),
            among::<Ties>(self.option("ties", "T")),
            self.switch("no-reroll"),
        ];
        rules
            .into_iter()
            .map(|arg| arg.help_heading(self.0.heading_rules().to_string()))
    }

    fn everywhere(&self) -> impl Iterator<Item = Arg> {
        let flags = [
            among::<LanguageChoice>(self.option("lang", "fr|en")),
            self.option("seed", "N"),
            self.option("config", "FILE")
                .value_parser(value_parser!(PathBuf)),
            self.option("data-dir", "FOLDER")
                .value_parser(value_parser!(PathBuf)),
            among::<ThemeChoice>(self.option("theme", "T")),
            self.switch("ascii"),
            self.switch("no-animation"),
            self.switch("help").short('h').action(ArgAction::Help),
        ];
        flags.into_iter().map(|arg| {
            arg.global(true)
                .help_heading(self.0.heading_everywhere().to_string())
        })
    }

    fn formats(&self) -> [Arg; 2] {
        [
            self.switch("json"),
            self.switch("csv").conflicts_with("json"),
        ]
    }
}

pub(super) fn build(text: &Text) -> Command {
    let b = Builder(text);
    let play = b.command("play").arg(b.game()).args([
        among::<Level>(b.option("level", "L")),
        among::<Strategy>(b.option("strategy", "S")).conflicts_with("level"),
        b.option("bot", "COMMAND"),
        b.option("players", "0|1|2"),
        b.option("name", "NAME").action(ArgAction::Append),
        among::<First>(b.option("first", "WHO")),
        b.switch("plain"),
    ]);
    let solve = b.command("solve").args([
        b.game(),
        b.operand("position")
            .required(false)
            .num_args(1..)
            .action(ArgAction::Append)
            .allow_negative_numbers(true),
        b.option("against", "DIE").num_args(1..),
        b.switch("opening").requires("against"),
        b.switch("json"),
    ]);
    let arena = b.command("arena").args([
        b.game(),
        among::<Strategy>(
            b.operand("entrant")
                .required(false)
                .num_args(1..)
                .action(ArgAction::Append),
        ),
        b.option("bot", "NAME=COMMAND")
            .action(ArgAction::Append)
            .help(text.flag_help("entered-bot").to_string()),
        b.option("bots", "FOLDER")
            .action(ArgAction::Append)
            .value_parser(value_parser!(PathBuf)),
        b.option("games", "N"),
        b.option("threads", "N"),
        b.option("timeout", "MS"),
    ]);
    let bot = b.command("bot").subcommand_required(true).subcommands([
        b.command("new").args([
            b.game(),
            b.operand("file").value_parser(value_parser!(PathBuf)),
        ]),
        b.command("check")
            .args([
                b.game(),
                b.operand("command").num_args(1..),
                b.option("timeout", "MS"),
            ])
            .args(b.rules()),
    ]);
    let examples = "  jeux play matches --level perfect\n  jeux solve chocolate 8x5\n  jeux arena dice --games 1000000";
    b.command("jeux")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .after_help(format!("{}\n{examples}", text.heading_examples()))
        .args(b.everywhere())
        .arg(b.switch("version").short('V').action(ArgAction::Version))
        .subcommands([
            play.args(b.rules()),
            solve.args(b.rules()),
            arena.args(b.formats()).args(b.rules()),
            bot,
            b.command("history")
                .arg(b.option("player", "NAME"))
                .args(b.formats()),
            b.command("replay").arg(b.operand("id")),
            b.command("demo").arg(b.switch("kiosk")),
            b.command("config").subcommand(b.command("path")),
            b.command("completions").arg(
                b.operand("shell")
                    .value_parser(Suggesting(SHELLS.into()))
                    .hide_possible_values(true),
            ),
            b.command("man"),
        ])
}
