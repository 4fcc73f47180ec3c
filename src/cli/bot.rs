//! `jeux bot new` and `jeux bot check`.

use std::env::consts::EXE_EXTENSION;

use std::io::{ErrorKind, Write};
use std::path::Path;

use super::flags::BotCommand;
use super::shell_line::{Syntax, own_name};
use super::{Arguments, CommandResult, FAILURE_STATUS, Failure, Flag, Invocation, interrupt};
use crate::arena::bot::{Bot, Unanswered, read_command, sample_positions};
use crate::games::keyword::Keyword;
use crate::games::{Random, Stop, Stream};
use crate::session::BotSpec;
use crate::system::create_new;
use crate::text::{StarterLanguage, USUAL_COMPILER, shown_path};

pub(super) fn run(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    invocation.require_sound_settings()?;
    match arguments.subcommand()? {
        Some((BotCommand::New, arguments)) => write_starter(invocation, arguments),
        Some((BotCommand::Check, arguments)) => check(invocation, arguments),
        Some((BotCommand::Grade, arguments)) => super::grade::run(invocation, arguments),
        // The parser requires one.
        None => Ok(()),
    }
}

fn write_starter(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    let text = &invocation.text;
    let mode = arguments.mode()?;
    let path = arguments.paths(Flag::File).pop().unwrap_or_default();
    let shown = &*shown_path(&path);
    let language = StarterLanguage::parse(&path.extension().unwrap_or_default().to_string_lossy())
        .map_err(|_| Failure::usage(text.bot_extension(shown)))?;
    let is_script = language == StarterLanguage::Python;
    let starter = text.starter(mode.game, language);
    let starter = starter.ok_or_else(|| Failure::usage(text.grade_no_scheme()))?;
    let file = create_new(&path, if is_script { 0o777 } else { 0o666 });
    let written = file.and_then(|mut file| file.write_all(starter.as_bytes()));
    written.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::usage(text.bot_exists(shown)),
        _ => Failure::Other(text.file_error(&path, &error)),
    })?;

    let commands = |shell| next_commands(shell, mode.id(), &path, language);
    let mut lines = vec![text.bot_written(shown).to_string()];
    if !cfg!(windows) {
        lines.extend(commands(Syntax::Posix));
    } else if commands(Syntax::Cmd) == commands(Syntax::PowerShell) {
        lines.extend(commands(Syntax::Cmd));
    } else {
        for (name, shell) in [("cmd", Syntax::Cmd), ("PowerShell", Syntax::PowerShell)] {
            lines.push(text.bot_in_shell(name).to_string());
            lines.extend(commands(shell));
        }
    }
    Ok(invocation.output().lines(&lines)?)
}

/// Those that build a starter and check it.
fn next_commands(
    shell: Syntax,
    game: &str,
    source: &Path,
    language: StarterLanguage,
) -> Vec<String> {
    let program = match language {
        StarterLanguage::Python => source.to_owned(),
        StarterLanguage::C => source.with_extension(EXE_EXTENSION),
    };
    let (source, program) = (shown_path(source), shown_path(Path::new(".").join(program)));
    let build = [USUAL_COMPILER, "-Wall", "-Wextra", "-o", &program, &source];
    let build = (language == StarterLanguage::C).then(|| shell.line(&build));
    let check = shell.line(&[&own_name(), "bot", "check", game, &program]);
    let commands = build.into_iter().chain([check]);
    commands.map(|command| format!("  {command}")).collect()
}

fn check(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    let text = &invocation.text;
    let mode = arguments.mode()?.game.usual_mode();
    let options = arguments.options(mode)?;
    let spec = match arguments.values(Flag::Command)[..] {
        [command] => arguments.check("COMMAND", read_command(None, command))?,
        ref words => BotSpec::new("bot", words.iter().map(|&word| word.to_owned()).collect()),
    };
    let seeds = Random::new(invocation.seed, Stream::Bot, 0);
    let mut bot = Bot::new(spec, &options, seeds, arguments.timeout()?).watched();
    invocation.warn_if_exposed();
    interrupt::watch(None)?;
    let mut output = invocation.output();
    let explain = |unanswered| match unanswered {
        Unanswered::Failed(incident) => {
            let mut lines = text.incident(&incident, mode.game);
            if let Some(explanation) = lines.last_mut() {
                explanation.insert_str(0, "✗ ");
            }
            let printed = invocation.output().lines(&lines);
            printed.map_or_else(Failure::from, |()| Failure::Quiet(FAILURE_STATUS))
        }
        Unanswered::Trouble(trouble) => Failure::Other(text.trouble(trouble)),
        Unanswered::Stopped => Failure::Quiet(FAILURE_STATUS),
    };
    let positions = sample_positions(&options, invocation.seed);
    for position in &positions {
        let chosen = bot.ask(position, &Stop::default()).map_err(explain)?;
        output.lines(&text.exchange(&position.question(), &bot.last_answer()))?;
        output.line(&format!("✓ {}\n", text.advice(position, &chosen)))?;
    }
    bot.finish().map_err(explain)?;
    Ok(output.line(&text.bot_ready(positions.len()))?)
}
