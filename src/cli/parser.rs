//! Tells clap which flags each command takes. Values are taken as text and checked by the
//! commands, so that every error is worded alike, in the user's language.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{OsStringValueParser, PossibleValue, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, value_parser};

use super::Flag;
use super::flags::{BotCommand, Command, RuleFlag};
use crate::games::keyword::Keyword;
use crate::games::{GameKind, Level, Mode, Need, Shape, Strategy};
use crate::session::FirstMover;
use crate::store::settings::{Key, LanguageChoice, ThemeChoice};
use crate::system::exact_word;
use crate::text::Text;

pub(super) const SHELLS: [&str; 5] = ["bash", "zsh", "fish", "elvish", "powershell"];

pub(super) fn build(text: &Text) -> clap::Command {
    let builder = Builder {
        text,
        rule_flags: rule_flags(text),
    };
    builder
        .bare_command("jeux", &text.command_help_jeux())
        // Otherwise the help would print whatever the program was called.
        .bin_name("jeux")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .after_help(format!(
            "{}\n  {}",
            text.heading_examples(),
            text.examples().replace('\n', "\n  ")
        ))
        .args(builder.confinement())
        .args(builder.flags_for_every_command())
        .arg(
            builder
                .switch(Flag::Version)
                .short('V')
                .action(ArgAction::Version),
        )
        .subcommands(Command::ALL.iter().map(|&command| builder.command(command)))
}

struct Builder<'a> {
    text: &'a Text,
    rule_flags: Vec<Arg>,
}

impl Builder<'_> {
    fn command(&self, command: Command) -> clap::Command {
        let bare = self.bare_command(command.id(), &command.help(self.text));
        match command {
            Command::Play => bare
                .args(self.play_flags())
                .args(self.confinement())
                .args(&self.rule_flags),
            Command::Solve => bare
                .args(self.position_flags())
                .arg(self.switch(Flag::Opening).requires(Flag::Against.id()))
                .arg(self.switch(Flag::Json))
                .args(&self.rule_flags),
            Command::Explore => bare
                .args(self.position_flags())
                .arg(self.switch(Flag::Opening))
                .args(&self.rule_flags),
            Command::Quest => {
                let name = self.option(Flag::Name, "NAME");
                bare.arg(self.game().required(false))
                    .arg(name.help(self.text.flag_help_quest_name().to_string()))
            }
            Command::Arena => bare
                .args(self.arena_flags())
                .args(self.confinement())
                .args(self.formats())
                .args(&self.rule_flags),
            Command::Bot => {
                let commands = BotCommand::ALL
                    .iter()
                    .map(|&command| self.bot_command(command));
                bare.subcommand_required(true).subcommands(commands)
            }
            Command::Class => bare
                .args(self.class_flags())
                .args(self.confinement())
                .args(&self.rule_flags),
            Command::History => bare
                .arg(self.option(Flag::Player, "NAME"))
                .arg(
                    self.option(Flag::Forget, "NAME")
                        .allow_hyphen_values(true)
                        .conflicts_with_all(
                            [Flag::Player, Flag::Json, Flag::Csv, Flag::Spreadsheet].map(Flag::id),
                        ),
                )
                .args(self.formats()),
            Command::Replay => bare.arg(self.operand(Flag::Id)),
            Command::Demo => bare
                .arg(self.switch(Flag::Kiosk))
                .arg(self.switch(Flag::Explain)),
            Command::Config => {
                bare.subcommand(self.bare_command("path", &self.text.command_help_path()))
            }
            Command::Completions => bare.arg(suggesting(self.operand(Flag::Shell), SHELLS)),
            Command::Man => bare,
        }
    }

    fn bot_command(&self, command: BotCommand) -> clap::Command {
        let bare = self
            .bare_command(command.id(), &command.help(self.text))
            .arg(self.game());
        match command {
            BotCommand::New => bare.arg(any_path(self.operand(Flag::File))),
            BotCommand::Grade => bare
                .arg(
                    any_path(self.operands(Flag::File).required(true))
                        .help(self.text.flag_help_graded_file().to_string()),
                )
                .arg(self.switch(Flag::Json))
                .arg(self.option(Flag::Timeout, "MS"))
                .args(self.confinement())
                .args(&self.rule_flags),
            BotCommand::Check => bare
                .arg(any_command(self.operand(Flag::Command)).num_args(1..))
                .arg(self.option(Flag::Timeout, "MS"))
                .args(self.confinement())
                .args(&self.rule_flags),
        }
    }

    fn play_flags(&self) -> Vec<Arg> {
        vec![
            self.game(),
            suggesting_keywords::<Level>(self.option(Flag::Level, "L")),
            suggesting_strategies(self.option(Flag::Strategy, "S"))
                .conflicts_with(Flag::Level.id()),
            any_command(self.option(Flag::Bot, "COMMAND")),
            self.option(Flag::Players, "0|1|2"),
            self.option(Flag::Name, "NAME").action(ArgAction::Append),
            suggesting_keywords::<FirstMover>(self.option(Flag::First, "WHO")),
            self.switch(Flag::Plain),
        ]
    }

    fn position_flags(&self) -> Vec<Arg> {
        vec![
            self.game(),
            self.operands(Flag::Position).allow_negative_numbers(true),
            self.option(Flag::Against, "DIE").num_args(1..),
            suggesting(
                self.option(Flag::Need, "win|draw"),
                Need::PRESSING.map(Need::id),
            ),
        ]
    }

    fn arena_flags(&self) -> Vec<Arg> {
        vec![
            self.game(),
            suggesting_strategies(self.operands(Flag::Entrant)),
            any_command(self.option(Flag::Bot, "NAME=COMMAND"))
                .action(ArgAction::Append)
                .help(self.text.flag_help_entered_bot().to_string()),
            any_path(self.option(Flag::Bots, "FOLDER")).action(ArgAction::Append),
            self.option(Flag::Games, "N"),
            self.option(Flag::Threads, "N"),
            self.option(Flag::Timeout, "MS"),
        ]
    }

    fn class_flags(&self) -> Vec<Arg> {
        vec![
            self.game(),
            any_path(self.operand(Flag::HandIns)),
            any_path(self.option(Flag::Out, "FOLDER")).required(true),
            any_path(self.option(Flag::Worksheet, "FILE")),
            self.option(Flag::Weights, "STRATEGY,IDENTIFIE"),
            self.switch(Flag::Json),
            self.switch(Flag::Watch),
            self.option(Flag::Threads, "N"),
            self.option(Flag::Timeout, "MS"),
        ]
    }

    fn flags_for_every_command(&self) -> [Arg; 8] {
        let flags = [
            suggesting_keywords::<LanguageChoice>(self.option(Flag::Lang, "fr|en")),
            self.option(Flag::Seed, "N"),
            any_path(self.option(Flag::Config, "FILE")),
            any_path(self.option(Flag::DataDir, "FOLDER")),
            suggesting_keywords::<ThemeChoice>(self.option(Flag::Theme, "T")),
            self.switch(Flag::Ascii),
            self.switch(Flag::NoAnimation),
            self.switch(Flag::Help).short('h').action(ArgAction::Help),
        ];
        flags.map(|arg| {
            arg.global(true)
                .help_heading(self.text.heading_everywhere().to_string())
        })
    }

    /// For whatever may start someone's program.
    fn confinement(&self) -> [Arg; 2] {
        [Flag::Confine, Flag::Unconfined].map(|flag| self.switch(flag))
    }

    fn formats(&self) -> [Arg; 3] {
        [
            self.switch(Flag::Json),
            self.switch(Flag::Csv).conflicts_with(Flag::Json.id()),
            self.switch(Flag::Spreadsheet)
                .conflicts_with(Flag::Json.id()),
        ]
    }

    fn game(&self) -> Arg {
        // Under a heading of ours, clap would list the operands by name.
        suggesting(self.operand(Flag::Game), Mode::all().map(Mode::id)).display_order(0)
    }

    fn bare_command(&self, name: &'static str, help: &str) -> clap::Command {
        let usage = self.text.heading_usage();
        clap::Command::new(name)
            .about(help.to_owned())
            .help_template(format!(
                "{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
            ))
            .subcommand_help_heading(self.text.heading_commands().to_string())
            .next_help_heading(self.text.heading_options().to_string())
            .disable_help_flag(true)
            .disable_help_subcommand(true)
            .args_override_self(true)
    }

    fn switch(&self, flag: Flag) -> Arg {
        switch(flag.id(), flag.help(self.text))
    }

    fn option(&self, flag: Flag, placeholder: &'static str) -> Arg {
        with_value(self.switch(flag), placeholder)
    }

    fn operand(&self, flag: Flag) -> Arg {
        any_text(Arg::new(flag.id()))
            .value_name(flag.id().to_uppercase())
            .required(true)
            .help(flag.help(self.text))
            .help_heading(self.text.heading_arguments().to_string())
    }

    /// Any number of them.
    fn operands(&self, flag: Flag) -> Arg {
        self.operand(flag)
            .required(false)
            .num_args(1..)
            .action(ArgAction::Append)
    }
}

/// The options of every game. A flag that games share has the help of each.
fn rule_flags(text: &Text) -> Vec<Arg> {
    let mut args: Vec<Arg> = Vec::new();
    for flag in RuleFlag::all() {
        let words = text.option_words(flag.key);
        if let Some(shared) = args.iter_mut().find(|arg| *arg.get_id() == *flag.name) {
            let help = format!(
                "{}. {}",
                shared.get_help().cloned().unwrap_or_default(),
                words.flag_help
            );
            *shared = shared.clone().help(help);
            continue;
        }
        let arg =
            switch(&flag.name, words.flag_help).help_heading(text.heading_rules().to_string());
        args.push(match Key::Option(flag.key).shape() {
            Shape::Switch => arg,
            Shape::Words(values) => suggesting(with_value(arg, words.placeholder), values),
            Shape::Whole { .. } | Shape::List(_) => with_value(arg, words.placeholder),
        });
    }
    args
}

fn switch(name: &str, help: String) -> Arg {
    Arg::new(name.to_owned())
        .long(name.to_owned())
        .action(ArgAction::SetTrue)
        .help(help)
}

fn with_value(switch: Arg, placeholder: &'static str) -> Arg {
    any_text(switch.action(ArgAction::Set))
        .value_name(placeholder)
        .allow_negative_numbers(true)
}

fn suggesting_keywords<K: Keyword>(arg: Arg) -> Arg {
    suggesting(arg, K::ALL.iter().map(|keyword| keyword.id()))
}

fn suggesting_strategies(arg: Arg) -> Arg {
    let mut all: Vec<Strategy> = GameKind::ALL
        .iter()
        .flat_map(|game| game.levels_and_strategies())
        .collect();
    all.sort_unstable();
    all.dedup();
    suggesting(arg, all.into_iter().map(Strategy::id))
}

fn any_text(arg: Arg) -> Arg {
    suggesting(arg, [])
}

fn any_path(arg: Arg) -> Arg {
    arg.value_parser(value_parser!(PathBuf))
}

/// A bot's command names files, whose bytes need not be text.
fn any_command(arg: Arg) -> Arg {
    arg.value_parser(OsStringValueParser::new().map(|command| exact_word(&command)))
}

/// Accepts any text, and offers these words to shell completion.
fn suggesting(arg: Arg, words: impl IntoIterator<Item = &'static str>) -> Arg {
    arg.value_parser(Suggesting(words.into_iter().collect()))
        .hide_possible_values(true)
}

#[derive(Clone)]
struct Suggesting(Vec<&'static str>);

impl TypedValueParser for Suggesting {
    type Value = String;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        if let Some(text) = value.to_str() {
            return Ok(text.to_owned());
        }
        let text = value.to_string_lossy().into_owned();
        let mut error = clap::Error::new(ErrorKind::InvalidUtf8);
        error.insert(ContextKind::InvalidValue, ContextValue::String(text));
        Err(error)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        if self.0.is_empty() {
            return None;
        }
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
