//! `jeux solve dice`: a hand's name, its value and its best reroll, alone or against another.

use std::cmp::Ordering;

use serde_json::{Value, json};

use super::hands::{hand_line, hand_name};
use super::{reading, working};
use crate::games::dice::{self, Dice, Hand, HandName, Odds, OptionKey, Ranking, Reroll, Role};
use crate::games::keyword::Keyword;
use crate::games::{Coachable, Expected, Invalid, Need, Situation, Stop};
use crate::store::settings::LanguageChoice;
use crate::text::solve::Answer;
use crate::text::{Query, Text};

pub(super) fn answer(text: &Text, options: &dice::Rules, query: &Query) -> Result<Answer, String> {
    let has_dice_flag = query
        .given_options
        .iter()
        .any(|key| key.of::<Dice>() == Some(OptionKey::Dice));
    let mine = read_hand(query.position, has_dice_flag.then_some(options.dice.into()))
        .map_err(|invalid| text.invalid("POSITION", &invalid))?;
    let ranking = options.ranking;
    let mut json = json!({"hand": hand_as_json(ranking, &mine)});
    let mut lines = vec![hand_line(text, &text.solve_hand(), ranking, &mine, true)];
    let Situation { is_opening, need } = query.situation;
    let Some(against) = &query.against else {
        if need != Need::Points {
            return Err(text.solve_need_alone().to_string());
        }
        if let Some(rank) = json["hand"]["rank"].as_u64() {
            lines.push(text.solve_rank(rank).to_string());
        }
        lines.push(String::new());
        lines.extend(working::tables(text, ranking, &mine));
        let mut rules = *options;
        rules.dice = mine.faces().len() as u8;
        if let Ok(scheme) = dice::MarkScheme::new(&rules) {
            let (reroll, odds) = scheme.blind_advice(&mine);
            json["best"] = choice_as_json(reroll, odds, true);
            let advice = text.solve_blind(
                dice::Move::Reroll(reroll).to_string(),
                text.percent(odds.win),
            );
            lines.extend([String::new(), advice.to_string()]);
        }
        return Ok(Answer { json, lines });
    };

    let dice = mine.faces().len();
    let theirs =
        read_hand(against, Some(dice)).map_err(|invalid| text.invalid("--against", &invalid))?;
    let as_they_lie = ranking.compare(&mine, &theirs);
    json["against"] = hand_as_json(ranking, &theirs);
    json["now"] = (as_they_lie as i8).into();
    json["need"] = (need != Need::Points).then(|| need.id()).into();
    lines.push(hand_line(
        text,
        &text.solve_against(),
        ranking,
        &theirs,
        true,
    ));

    let role = Role::of(is_opening);
    let game = Dice::facing(mine, theirs, role, ranking).needing(need);
    if options.reroll
        && let Some(solution) = game.solve(&Stop::default())
    {
        json["best"] = choice_as_json(
            solution.advice.best,
            solution.advice.best_odds,
            solution.is_exact,
        );
        if need != Need::Points {
            lines.push(reading::position(text, &game));
        }
        let working = [
            working::tables(text, ranking, solution.advice.analysis.hand()),
            vec![String::new()],
            working::best_choices(text, &solution),
        ];
        lines.extend(text.explained(&solution, working.concat()));
        lines.push(text.solve_flags(solution.best.to_string()).to_string());
    } else {
        let standing = match as_they_lie {
            Ordering::Less => text.solve_now_behind(),
            Ordering::Equal => text.solve_now_level(),
            Ordering::Greater => text.solve_now_ahead(),
        };
        lines.push(text.after_need(need, standing.to_string()));
        json["best"] = choice_as_json(Reroll::from_bits(0, dice), Odds::certain(as_they_lie), true);
    }
    Ok(Answer { json, lines })
}

fn read_hand(faces: &str, dice: Option<usize>) -> Result<Hand, Invalid> {
    let hand: Hand = faces.parse()?;
    match dice {
        Some(dice) if hand.faces().len() != dice => Err(Expected::HandSize(dice).but_got(hand)),
        _ => Ok(hand),
    }
}

fn hand_as_json(ranking: Ranking, hand: &Hand) -> Value {
    let english = Text::new(LanguageChoice::English);
    let mut json =
        json!({"name": hand_name(&english, ranking, hand), "value": ranking.value(hand)});
    if ranking.uses_classic_names(hand.faces().len())
        && let HandName::Classic(combination) = ranking.name(hand)
    {
        json["rank"] = (combination as u8).into();
    }
    json
}

fn choice_as_json(reroll: Reroll, odds: Odds, is_exact: bool) -> Value {
    let flags: Vec<u8> = reroll.flags().map(u8::from).collect();
    json!({"reroll": flags, "win": odds.win, "draw": odds.draw, "loss": odds.loss, "exact": is_exact})
}
