//! The lines that a bot reads and answers, and the variables that it is given.

use crate::home::Home;

/// A bot that notes its variables and each line that it reads, and always answers its argument.
const RECORDER: &str = r#"echo "$JEUX_SEED $JEUX_SCORING $JEUX_TIES" > variables
while read line; do echo "$line" >> lines; echo "$1"; done"#;

/// What the recorder noted.
struct Heard {
    lines: Vec<String>,
    variables: String,
}

/// A game between the recorder, which starts, and a person who types `input`.
fn play(game: &str, answer: &str, input: &str) -> Heard {
    let home = Home::new();
    home.script("recorder", RECORDER);
    let bot = format!("--bot \"./recorder '{answer}'\" --first computer --unconfined");
    home.feed(&format!("play {game} {bot} --plain --seed 1"), input)
        .exits(0);
    Heard {
        lines: home.read("lines").lines().map(String::from).collect(),
        variables: home.read("variables").trim().to_owned(),
    }
}

#[test]
fn number_gives_the_bounds_that_are_left() {
    let heard = play("guess --max 9", "4", "<\n");
    assert_eq!(heard.lines, ["number 0 9", "number 5 9"]);
    assert_eq!(heard.variables, "1556817774 classic groups");
}

#[test]
fn chocolate_gives_the_columns_and_rows_of_each_bar() {
    let by_rows = play("chocolate --bars 8x5,3x4", "2 rows 1", "1\nc\n2\n");
    assert_eq!(
        by_rows.lines,
        ["chocolate 2 8 5 3 4", "chocolate 2 6 5 3 3"]
    );
    assert_eq!(by_rows.variables, "1128770455 classic groups");
    let by_columns = play("chocolate --bars 8x5", "1 columns 3", "r\n1\n");
    assert_eq!(by_columns.lines, ["chocolate 1 8 5", "chocolate 1 5 4"]);
}

#[test]
fn matches_gives_the_ending_the_limit_and_the_rows() {
    let usual = play("matches --rows 1,3,5", "2 1", "1\n1\n");
    assert_eq!(usual.lines, ["matches 1 0 3 1 3 5", "matches 1 0 3 0 2 5"]);
    assert_eq!(usual.variables, "1128770455 classic groups");
    let varied = play("matches --rows 1,3,5 --last-wins --max-take 2", "2 1", "");
    assert_eq!(varied.lines, ["matches 0 2 3 1 3 5"]);
}

#[test]
fn dice_gives_the_role_and_both_hands() {
    let game = "dice --dice 3 --rounds 2 --scoring x2 --ties kickers";
    let heard = play(game, "0 0 0", "000\n000\n");
    assert_eq!(
        heard.lines,
        ["dice 1 3 3 5 4 4 1 3", "dice 0 3 3 2 1 3 4 3"]
    );
    assert_eq!(heard.variables, "1128770455 x2 kickers");
}

#[test]
fn the_arena_and_the_check_give_the_variables_in_every_game() {
    for (game, rules, ranking) in [
        ("number", "", "classic groups"),
        ("chocolate", "", "classic groups"),
        ("matches", "", "classic groups"),
        ("dice", "--scoring x10 --ties none", "x10 none"),
    ] {
        for command in [
            format!("arena {game} easy --bot ./recorder --games 2 {rules}"),
            format!("bot check {game} ./recorder {rules}"),
        ] {
            let home = Home::new();
            // It leaves after one line, since what it would answer does not matter here.
            home.script("recorder", &RECORDER.replace(r#"echo "$1""#, "exit"));
            home.run(&format!("{command} --unconfined"));
            let variables = home.read("variables");
            let (seed, rest) = variables.trim().split_once(' ').unwrap();
            assert!(seed.parse::<i32>().is_ok_and(|seed| seed >= 0), "{command}");
            assert_eq!(rest, ranking, "{command}");
            assert!(home.read("lines").starts_with(game), "{command}");
        }
    }
}
