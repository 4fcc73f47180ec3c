//! `jeux solve`: the best move in a position, as JSON or with its reason.

use serde_json::{Value, json};

use super::{Failure, Flags, Invocation, Outcome};
use crate::games::chocolate::read_bars;
use crate::games::coach::{Coach, Prospect};
use crate::games::dice::{self, Dice, Hand, Ranking, Role};
use crate::games::keyword::Keyword;
use crate::games::matches::{Ending, Matches, read_rows};
use crate::games::{Expected, GameKind, Move, Position, Random, Seat, Stop, Stream};
use crate::store::settings::{Key, LanguageChoice, Settings};
use crate::text::Text;

const COLUMNS: usize = 43;

pub(super) fn run(invocation: &Invocation, flags: Flags) -> Outcome {
    let (game, text) = (flags.game()?, &invocation.text);
    let mut settings = flags.with_rules(Settings::default(), game)?;
    let given = flags.values("position").join(" ");
    // The flag that gives a start can give the position too.
    let stand_in = ["max", "bars", "rows"]
        .into_iter()
        .find_map(|flag| Some((flag, flags.value(flag)?)));
    if let Some((flag, _)) = stand_in.filter(|_| !given.is_empty()) {
        return Err(Failure::Usage(
            text.usage_conflict(format!("--{flag}"), "POSITION")
                .to_string(),
        ));
    }
    let given = Some(given.as_str())
        .filter(|given| !given.is_empty())
        .or(stand_in.map(|(_, value)| value));
    let given = given.ok_or_else(|| {
        Failure::Usage(
            text.solve_needs_position(game.id(), &*text.solve_example(game.id()))
                .to_string(),
        )
    })?;
    if game != GameKind::Dice && flags.value("against").is_some() {
        return Err(Failure::Usage(text.solve_against_is_for_dice().to_string()));
    }
    let position = match game {
        GameKind::Number | GameKind::Guess => {
            flags.check("POSITION", settings.set(Key::Max, given))?;
            settings
                .rules(GameKind::Guess)
                .start(Seat::First, &mut Random::new(0, Stream::Start, 0))
        }
        GameKind::Chocolate => Position::Chocolate(flags.check("POSITION", read_bars(given))?),
        GameKind::Matches => {
            let (ending, max_take) = (
                Ending::of(settings.last_wins),
                Some(settings.max_take).filter(|&most| most > 0),
            );
            let rows = read_rows(given).ok_or_else(|| Expected::RowsLeft.but_got(given));
            Position::Matches(flags.check(
                "POSITION",
                rows.and_then(|rows| Matches::new(&rows, ending, max_take, Seat::First)),
            )?)
        }
        GameKind::Dice => {
            return solve_dice(
                invocation,
                flags,
                flags.check("POSITION", given.parse())?,
                &settings,
            );
        }
    };
    let coach = Coach::new(&position, &Stop::default())
        .ok_or_else(|| Failure::Usage(text.solve_finished(given).to_string()))?;
    let (winning, listed): (Vec<Move>, Vec<Value>) = match &position {
        Position::Matches(game) => game
            .winning_moves()
            .into_iter()
            .map(|take| {
                (
                    Move::Matches(take),
                    json!({"row": take.row + 1, "take": take.count}),
                )
            })
            .unzip(),
        Position::Chocolate(game) => (game.winning_moves().into_iter())
            .map(|chosen| {
                (
                    Move::Chocolate(chosen),
                    json!({"bar": chosen.bar + 1, "cut": chosen.cut.id(), "count": chosen.count}),
                )
            })
            .unzip(),
        _ => Default::default(),
    };
    if flags.has("json") {
        return Ok(invocation.output().json(&match &position {
            Position::Number(game) => {
                json!({"worst_case": game.bound(), "guess": game.possible().middle()})
            }
            _ => json!({"wins": !listed.is_empty(), "winning_moves": listed}),
        })?);
    }
    let mut lines = vec![text.prospect(coach.prospect())];
    lines.extend(
        winning
            .iter()
            .filter(|_| winning.len() > 1)
            .map(|chosen| format!("  ✓ {}", text.advice(&position, chosen))),
    );
    lines.extend(reasons(text, &coach));
    Ok(invocation.output().lines(&lines)?)
}

fn reasons(text: &Text, coach: &Coach) -> Vec<String> {
    let explanation = coach.reason(coach.best_move()).map(|reason| {
        text.explain(&reason, coach.grade(&reason), COLUMNS)
            .fitted(usize::MAX)
    });
    let lines = explanation.into_iter().flatten().map(|line| {
        line.into_iter()
            .map(|(piece, _)| piece)
            .collect::<String>()
            .trim_end()
            .to_owned()
    });
    [text.hint(coach, 3), String::new()]
        .into_iter()
        .chain(lines)
        .collect()
}

fn solve_dice(invocation: &Invocation, flags: Flags, mine: Hand, settings: &Settings) -> Outcome {
    let (text, ranking, dice): (_, Ranking, _) =
        (&invocation.text, settings.ranking(), mine.faces().len());
    let sized = |hand: Hand, dice: usize| {
        if hand.faces().len() == dice {
            Ok(hand)
        } else {
            Err(Expected::DiceCount(dice).but_got(hand))
        }
    };
    if flags.value("dice").is_some() {
        flags.check("POSITION", sized(mine.clone(), settings.dice.into()))?;
    }
    let english = Text::new(LanguageChoice::English);
    let as_json = |hand: &Hand| json!({"name": english.hand_name(ranking, hand), "value": ranking.value(hand)});
    let in_words = |who: &str, hand: &Hand| {
        text.plain_hand(
            who,
            hand.to_string(),
            format!(
                "{} = {}",
                text.hand_name(ranking, hand),
                ranking.value(hand)
            ),
        )
        .to_string()
    };
    let (mut answer, mut lines) = (
        json!({"hand": as_json(&mine)}),
        vec![in_words(&text.solve_hand(), &mine)],
    );
    if flags.value("against").is_some() {
        let theirs = flags.check(
            "--against",
            flags
                .values("against")
                .join(" ")
                .parse()
                .and_then(|theirs| sized(theirs, dice)),
        )?;
        let now = ranking.compare(&mine, &theirs) as i8;
        (answer["against"], answer["now"]) = (as_json(&theirs), now.into());
        lines.extend([
            in_words(&text.solve_against(), &theirs),
            text.solve_now(["behind", "level", "ahead"][(now + 1) as usize])
                .to_string(),
        ]);
        let role = if flags.has("opening") {
            Role::Opener
        } else {
            Role::Responder
        };
        let coach = settings
            .reroll
            .then(|| {
                Coach::new(
                    &Position::Dice(Dice::facing(mine, theirs, role, ranking)),
                    &Stop::default(),
                )
            })
            .flatten();
        if let Some(coach) = coach
            && let (Move::Dice(dice::Move::Reroll(reroll)), Prospect::Chances { best, exact }) =
                (coach.best_move(), coach.prospect())
        {
            let reroll: Vec<u8> = reroll.flags().map(u8::from).collect();
            answer["best"] = json!({"reroll": reroll, "win": best.win, "draw": best.draw, "loss": best.loss, "exact": exact});
            lines.push(text.solve_flags(coach.best_move().to_string()).to_string());
            lines.extend(reasons(text, &coach));
        } else {
            // With no reroll, the hands as they lie decide.
            let [win, draw, loss] = [1, 0, -1].map(|result| f64::from(now == result));
            answer["best"] = json!({"reroll": vec![0; dice], "win": win, "draw": draw, "loss": loss, "exact": true});
        }
    } else {
        lines.push(format!("P = {}", Text::polynomial(mine.tally())));
    }
    Ok(if flags.has("json") {
        invocation.output().json(&answer)
    } else {
        invocation.output().lines(&lines)
    }?)
}
