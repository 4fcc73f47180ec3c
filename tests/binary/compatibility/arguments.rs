//! Every command, flag, operand and word is still understood, and exit statuses mean the same.

use serde_json::Value;

use super::samples::sample;
use crate::home::Home;

/// Each game, a position for `solve` if the flags give none, and all its rule flags.
const GAMES: [(&str, &str, &str); 5] = [
    ("number", "", "--max 9 --devil"),
    ("guess", "", "--max 9 --devil"),
    ("chocolate", "", "--bars 8x5,3x3"),
    ("matches", "", "--rows 1,3,5 --last-wins --max-take 2"),
    (
        "dice",
        "1 2 3",
        "--dice 3 --rounds 2 --scoring x2 --ties none --no-reroll",
    ),
];

const GLOBAL_FLAGS: &str = "--lang fr --seed 1 --theme light --ascii --no-animation";

/// One of each command that needs no terminal. `Home` adds `--config` and `--data-dir` to all.
const COMMANDS: [&str; 28] = [
    "play matches --plain --level easy --players 1 --name Léa --first human",
    "play matches --plain --players 2 --name Léa --name Sam",
    "play dice --plain --players 0 --strategy optimal",
    "play chocolate --plain --bars random",
    "play chocolate --plain --bars random:3",
    "play matches --plain --rows random --max-take 0",
    "solve number 100",
    "solve chocolate 8x5 3x3",
    "solve chocolate 8x5,3x3 --json",
    "solve matches 1 0 3",
    "solve matches 1,0,3",
    "solve dice 1 2 --against 3 4 --opening",
    "solve dice 1,2 --against 3,4 --json",
    "arena matches easy medium perfect --games 2 --threads 2 --timeout 500",
    "arena matches --games 2 --json",
    "arena matches --games 2 --csv",
    "history",
    "history --player Léa --json",
    "history --csv",
    "config",
    "config path",
    "completions bash",
    "completions zsh",
    "completions fish",
    "completions elvish",
    "completions powershell",
    "man",
    "bot new dice bot.c",
];

/// A setting, and then the words for each of its values. `config` prints the first of each group.
const SETTING_WORDS: [(&str, &str); 14] = [
    (
        "language",
        "auto | fr francais français french | en english anglais",
    ),
    ("theme", "auto | dark sombre | light clair"),
    (
        "theme",
        "contrast high-contrast contraste projector projecteur",
    ),
    (
        "colours",
        "auto | true truecolor 24-bit | 256 | 16 | none false aucune",
    ),
    ("characters", "auto | unicode | console cp437 | ascii"),
    ("pace", "slow lent | normal | fast rapide"),
    ("mouse", "true yes on 1 oui vrai | false no off 0 non faux"),
    (
        "matches.level",
        "easy facile | medium moyen | perfect parfait Perfect",
    ),
    (
        "matches.first",
        "human humain | computer ordinateur | random hasard",
    ),
    ("matches.rows", "random hasard au-hasard aleatoire"),
    ("chocolate.bars", "random hasard au-hasard aleatoire"),
    (
        "number.level",
        "exhaustive exhaustif | bisection dichotomie | thirds tiers",
    ),
    ("dice.scoring", "classic classique | x2 | x10"),
    ("dice.ties", "none aucun | groups groupes | kickers"),
];

/// A command with `WORD` in it, and the words that may go there. Those of a group are synonyms.
const ARGUMENT_WORDS: [(&str, &str); 14] = [
    (
        "play WORD --plain",
        "number nombre | guess devine | chocolate chocolat",
    ),
    ("play WORD --plain", "matches allumettes | dice des dés"),
    (
        "arena WORD --games 2",
        "number nombre | chocolate chocolat | dice des",
    ),
    ("play matches --plain --players 0 --level WORD", LEVELS),
    (
        "play matches --plain --first WORD",
        "human humain | computer ordinateur | random hasard",
    ),
    ("play number --plain --players 0 --strategy WORD", GUESSERS),
    ("arena number WORD --games 2", GUESSERS),
    ("play dice --plain --players 0 --strategy WORD", REROLLERS),
    ("arena dice WORD easy --games 2", REROLLERS),
    ("arena chocolate WORD easy --games 2", LEVELS),
    (
        "solve dice 1 2 3 4 5 --scoring WORD",
        "classic classique | x2 | x10",
    ),
    (
        "solve dice 1 2 --against 1 3 --ties WORD",
        "none aucun | groups groupes | kickers",
    ),
    (
        "config --lang WORD",
        "auto | fr francais french | en english anglais",
    ),
    (
        "config --theme WORD",
        "auto | dark sombre | light clair | contrast contraste projecteur",
    ),
];
const LEVELS: &str = "easy facile | medium moyen | perfect parfait";
const GUESSERS: &str = "easy facile | medium moyen | perfect parfait | exhaustive exhaustif \
    | random hasard | bisection dichotomie | thirds tiers | doubling doublement";
const REROLLERS: &str = "easy facile | medium moyen | perfect parfait \
    | keep-all | reroll-all | coin-flip | keep-groups | optimal";

fn groups_of(words: &str) -> impl Iterator<Item = Vec<&str>> {
    words
        .split('|')
        .map(|group| group.split_whitespace().collect())
}

/// What a command prints in a new folder, where it must succeed.
#[track_caller]
fn output_of(command: &str) -> String {
    let run = Home::new().run(command);
    assert_eq!(run.status, Some(0), "{command}\n{}", run.stderr);
    assert_ne!(run.stdout, "", "{command}");
    run.stdout
}

#[test]
fn every_command_takes_its_own_flags_and_the_global_ones() {
    for command in COMMANDS {
        output_of(command);
        output_of(&format!("{GLOBAL_FLAGS} {command}"));
        output_of(&format!("{command} {GLOBAL_FLAGS}"));
    }
}

#[test]
fn every_command_has_help_and_the_program_has_a_version() {
    let commands = "play,solve,arena,bot,bot new,bot check,history,replay,demo,config,config path,\
        completions,man,";
    for command in commands.split(',') {
        for flag in ["--help", "-h"] {
            assert!(output_of(&format!("{command} {flag}")).contains(command));
        }
    }
    for flag in ["--version", "-V"] {
        assert_eq!(
            output_of(flag),
            format!("jeux {}\n", env!("CARGO_PKG_VERSION"))
        );
    }
}

#[test]
fn every_game_takes_its_rule_flags() {
    for (game, position, rules) in GAMES {
        output_of(&format!("play {game} --plain {rules}"));
        output_of(&format!("solve {game} {position} {rules}"));
        output_of(&format!("arena {game} --games 2 {rules}"));
        output_of(&format!("bot new {game} bot.py"));
    }
}

#[cfg(unix)]
#[test]
fn bots_are_named_and_checked_in_the_same_ways() {
    let home = Home::new();
    // A legal answer in any game.
    let answers = r#"while read game a b c rest; do
        case $game in
            number) echo $a ;;
            dice) echo 0 0 0 ;;
            chocolate) set -- $b $c $rest; n=1; while [ $1$2 = 11 ]; do shift 2; n=$((n+1)); done
                if [ $1 = 1 ]; then echo $n rows 1; else echo $n columns 1; fi ;;
            matches) n=1; for row in $rest; do [ $row = 0 ] || break; n=$((n+1)); done; echo $n 1 ;;
        esac
    done"#;
    home.script("class/ana", answers);
    for (game, _, rules) in GAMES {
        home.run(&format!(
            "bot check {game} class/ana --timeout 5000 {rules}"
        ))
        .exits(0);
    }
    home.run("bot check matches sh class/ana").exits(0);
    home.run("bot check matches 'sh class/ana'").exits(0);

    let entrants = "--bot bob='sh class/ana' --bots class --bot cy=class/ana";
    let arena = format!("arena matches {entrants} --games 2 --timeout 5000 --json");
    let run = home.run(&arena).exits(0);
    assert_eq!(run.forfeits(), 0);
    let report = run.json();
    let standings = report["standings"].as_array().unwrap();
    let mut names: Vec<_> = standings
        .iter()
        .map(|entrant| entrant["name"].as_str())
        .collect();
    names.sort();
    assert_eq!(names, ["ana", "bob", "cy"].map(Some));
}

#[test]
fn the_words_of_an_argument_keep_their_meaning() {
    for (command, words) in ARGUMENT_WORDS {
        let output_with = |word: &str| {
            let format = if command.starts_with("arena") {
                "--json"
            } else {
                ""
            };
            output_of(&format!(
                "{} --seed 1 {format}",
                command.replace("WORD", word)
            ))
        };
        for group in groups_of(words) {
            let expected = output_with(group[0]);
            for alias in &group[1..] {
                assert_eq!(output_with(alias), expected, "{alias} in {command}");
            }
        }
    }
}

#[test]
fn the_words_of_a_setting_keep_their_meaning() {
    let home = Home::new();
    for (key, words) in SETTING_WORDS {
        for group in groups_of(words) {
            for word in &group {
                home.write("config.toml", &format!("{key} = '{word}'"));
                let printed: Value = toml::from_str(&home.run("config").exits(0).stdout).unwrap();
                let value = key.split('.').fold(&printed, |table, name| &table[name]);
                assert_eq!(
                    value.to_string().trim_matches('"'),
                    group[0],
                    "{key} = {word}"
                );
            }
        }
    }
}

#[test]
fn a_wrong_argument_exits_two_and_any_other_failure_one() {
    let home = Home::new();
    home.write("data/history.jsonl", &sample("history.jsonl"));
    let wrong = [
        "no-such-command",
        "--no-such-flag",
        "play",
        "play chess",
        "play dice --rows 3",
        "play dice --level easy --strategy optimal",
        "solve matches 0",
        "solve dice 1 2 --opening",
        "arena matches optimal",
        "history --json --csv",
        "replay no-such-game",
        "bot",
        "bot new dice bot.txt",
        "completions no-such-shell",
    ];
    for command in wrong {
        assert_eq!(home.run(command).status, Some(2), "{command}");
    }
    let needing_a_terminal = ["", "play dice", "demo", "demo --kiosk", "replay chocolat"];
    let missing_a_bot = [
        "bot check dice ./missing",
        "play matches --plain --bot ./missing --first computer",
    ];
    for command in needing_a_terminal.into_iter().chain(missing_a_bot) {
        assert_eq!(home.run(command).status, Some(1), "{command}");
    }
}
