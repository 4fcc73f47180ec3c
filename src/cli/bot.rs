//! `jeux bot new` and `jeux bot check`.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use super::{Failure, Flags, Invocation, Outcome, interrupt};
use crate::arena::bot::{Bot, StarterLanguage, starter};
use crate::games::keyword::Keyword;
use crate::games::{Computer, GameKind, Level, Playable, Position, Random, Rules, Stop, Stream};
use crate::session::{BotSpec, First, Matchup, Player};
use crate::store::settings::Settings;

/// The start of a game, its last choice, and some between.
const POSITIONS: usize = 6;

pub(super) fn run(invocation: &Invocation, flags: Flags) -> Outcome {
    match flags.matches.subcommand() {
        Some(("new", matches)) => new(invocation, Flags { matches, ..flags }),
        Some((_, matches)) => check(invocation, Flags { matches, ..flags }),
        None => Ok(()),
    }
}

fn new(invocation: &Invocation, flags: Flags) -> Outcome {
    let (game, text) = (flags.game()?, &invocation.text);
    let path = flags
        .matches
        .get_one::<PathBuf>("file")
        .cloned()
        .unwrap_or_default();
    let shown = path.to_string_lossy();
    let language = StarterLanguage::parse(&path.extension().unwrap_or_default().to_string_lossy());
    let language = language.map_err(|_| Failure::Usage(text.bot_extension(&*shown).to_string()))?;
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        &mut options,
        if language == StarterLanguage::Python {
            0o777
        } else {
            0o666
        },
    );
    let written = options
        .open(&path)
        .and_then(|mut file| file.write_all(starter(game, language, text.code()).as_bytes()));
    written.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::Usage(text.bot_exists(&*shown).to_string()),
        _ => Failure::Other(text.in_file(&*shown, error.to_string()).to_string()),
    })?;
    let quoted = |word: &str| shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into);
    let program = PathBuf::from(".").join(if language == StarterLanguage::C {
        path.with_extension("")
    } else {
        path.clone()
    });
    let program = quoted(&program.to_string_lossy());
    let mut lines = vec![text.bot_written(&*shown).to_string()];
    lines.extend(
        (language == StarterLanguage::C)
            .then(|| format!("  cc -Wall -Wextra -o {program} {}", quoted(&shown))),
    );
    lines.push(format!(
        "  jeux bot check {} {}",
        game.id(),
        quoted(&program)
    ));
    Ok(invocation.output().lines(&lines)?)
}

fn check(invocation: &Invocation, flags: Flags) -> Outcome {
    let (game, text) = (flags.game()?, &invocation.text);
    let game = if game.is_number() {
        GameKind::Number
    } else {
        game
    };
    let rules = Settings {
        reroll: true,
        ..flags.with_rules(Settings::default(), game)?
    }
    .rules(game);
    let spec = match flags.values("command")[..] {
        [command] => flags.check("COMMAND", BotSpec::parse(None, command))?,
        ref words => BotSpec::new("bot", words.iter().map(|&word| word.to_owned()).collect()),
    };
    let mut bot = Bot::new(
        spec,
        &rules,
        Random::new(invocation.seed, Stream::Bot, 0),
        flags.timeout()?,
    );
    interrupt::watch(None)?;
    let mut output = invocation.output();
    let positions = sample_positions(rules, invocation.seed);
    for position in &positions {
        match bot.ask(position, &Stop::default()) {
            Some(Ok(chosen)) => {
                output.lines(&text.exchange(&position.question(), &bot.last_answer()))?;
                output.line(&format!("✓ {}\n", text.advice(position, &chosen)))?;
            }
            failed => {
                let mut lines = failed
                    .and_then(Result::err)
                    .map(|incident| text.incident(&incident, game))
                    .unwrap_or_default();
                lines
                    .last_mut()
                    .into_iter()
                    .for_each(|explanation| explanation.insert_str(0, "✗ "));
                output.lines(&lines)?;
                return Err(Failure::Quiet(1));
            }
        }
    }
    Ok(output.line(&text.bot_ready(positions.len()))?)
}

/// Choices met in games between weak players, spread from the first move to the last.
fn sample_positions(rules: Rules, seed: u64) -> Vec<Position> {
    let weak = Player::Computer(Computer::standard(if rules.kind().is_number() {
        Level::Medium
    } else {
        Level::Easy
    }));
    let matchup = Matchup::new(rules, weak.clone(), weak, First::Human);
    let (mut seeds, mut choices) = (Random::new(seed, Stream::Games, 0), Vec::new());
    while choices.len() < POSITIONS {
        let mut session = matchup.start(seeds.short_seed());
        while let Some(next) = session.automatic_move(&Stop::default()) {
            choices.extend(session.mover().map(|_| session.position().clone()));
            session.play(next).ok();
        }
    }
    (0..POSITIONS)
        .map(|index| choices[index * (choices.len() - 1) / (POSITIONS - 1)].clone())
        .collect()
}
