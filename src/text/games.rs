//! Players, rules, moves and results in words.

use super::Text;
use crate::games::chocolate::{Bars, Cut};
use crate::games::dice::{self, Dice, Hand, HandName, Ranking, Tally, Ties};
use crate::games::keyword::Keyword;
use crate::games::matches::Ending;
use crate::games::number::{self, Clue, Contradicted, Keeper, Number, Sign};
use crate::games::{Game, Move, Outcome, Position, Rules, Seat, Turn};
use crate::session::{Name, Player, Session};

impl Text {
    /// With the computer's level.
    pub(crate) fn player(&self, player: &Player) -> String {
        match player {
            Player::Computer(computer) => self
                .computer_at(&*self.strategy_name(computer.strategy.id()))
                .to_string(),
            Player::Keeper => self.computer().to_string(),
            Player::Forgotten => self.forgotten_player().to_string(),
            Player::Human(_) | Player::Bot(_) => player.id().to_owned(),
        }
    }

    /// A computer by its level or strategy alone.
    pub(crate) fn entrant(&self, player: &Player) -> String {
        match player {
            Player::Computer(computer) => self.strategy_name(computer.strategy.id()).to_string(),
            _ => self.player(player),
        }
    }

    /// The short names by which a game's sentences call its two seats.
    pub(crate) fn seat_names(&self, session: &Session) -> [String; 2] {
        let is_machine = |player: &Player| matches!(player, Player::Computer(_) | Player::Keeper);
        let has_devil =
            matches!(session.start(), Position::Number(game) if game.keeper() == Keeper::Devil);
        Seat::BOTH.map(|seat| match &session.players[seat] {
            Player::Keeper if has_devil => self.the_devil().to_string(),
            _ if session.players.iter().all(is_machine) => {
                self.computer_numbered(seat as usize + 1).to_string()
            }
            // A person may have called themselves Computer.
            Player::Computer(_) if self.computer() != session.players[seat.other()].id() => {
                self.computer().to_string()
            }
            player => self.player(player),
        })
    }

    /// A name for someone who has given none, different from `other`.
    pub(crate) fn default_name(&self, seat: Seat, other: Option<&Name>) -> Option<Name> {
        let numbered = |seat: Seat| self.player_numbered(seat as usize + 1).parse().ok();
        numbered(seat)
            .filter(|name| Some(name) != other)
            .or_else(|| numbered(seat.other()))
    }

    /// The rule in one line.
    pub(crate) fn rule(&self, rules: &Rules) -> String {
        match rules {
            Rules::Number { max, devil: true } => {
                format!("{} {}", self.rule_number(max), self.rule_devil())
            }
            Rules::Number { max, .. } => self.rule_number(max).to_string(),
            Rules::Guess { max } => self.rule_guess(max).to_string(),
            Rules::Chocolate(Bars::Random(1)) => self.rule_chocolate().to_string(),
            Rules::Chocolate(Bars::Chosen(bars)) if bars.len() == 1 => {
                self.rule_chocolate().to_string()
            }
            Rules::Chocolate(_) => self.rule_chocolate_many().to_string(),
            Rules::Matches(setup) => self.matches_rule(setup.ending, setup.max_take),
            Rules::Dice(rules) if rules.reroll => self.rule_dice().to_string(),
            Rules::Dice(_) => self.rule_dice_no_reroll().to_string(),
        }
    }

    pub(crate) fn matches_rule(&self, ending: Ending, max_take: Option<u8>) -> String {
        let ending = if ending == Ending::LastLoses {
            self.rule_last_loses()
        } else {
            self.rule_last_wins()
        };
        max_take.map_or_else(
            || ending.to_string(),
            |most| format!("{ending} {}", self.rule_max_take(most)),
        )
    }

    /// The whole rule, in paragraphs.
    pub(crate) fn rules_in_full(&self, rules: &Rules) -> Vec<String> {
        let bound = |max: &u32| Number::new(*max, Keeper::Player).map_or(0, |game| game.bound());
        let more = match rules {
            Rules::Number { max, .. } => self.rule_number_more(bound(max)).to_string(),
            Rules::Guess { max } => self.rule_guess_more(bound(max)).to_string(),
            Rules::Chocolate(_) => self.rule_chocolate_more().to_string(),
            Rules::Matches(_) => self.rule_matches_more().to_string(),
            Rules::Dice(dice) => {
                let Ranking { scoring, ties } = dice.ranking;
                let order = if dice.reroll {
                    format!(" {}", self.rule_dice_order())
                } else {
                    String::new()
                };
                let ranking = format!(
                    "{} {}",
                    self.rule_scoring(scoring.id()),
                    self.rule_ties(ties.id())
                );
                return vec![
                    self.rule(rules),
                    format!("{}{order}", self.rule_dice_more(dice.rounds, dice.dice)),
                    ranking,
                ];
            }
        };
        vec![self.rule(rules), more]
    }

    pub(crate) fn piece(&self, cut: Cut, count: u32) -> String {
        if cut == Cut::Columns {
            self.count_columns(count)
        } else {
            self.count_rows(count)
        }
        .to_string()
    }

    pub(crate) fn hand_name(&self, ranking: Ranking, hand: &Hand) -> String {
        match ranking.name(hand) {
            HandName::Classic(combination) => self.combination(combination.id()).to_string(),
            HandName::Groups(groups) => groups
                .iter()
                .map(|&(size, count)| self.groups(size, count))
                .collect::<Vec<_>>()
                .join(", "),
        }
    }

    /// `2 pairs`.
    pub(crate) fn groups(&self, size: u8, count: u8) -> String {
        let words = self.group_words();
        let word = words.split(' ').nth(usize::from(size).saturating_sub(2));
        word.map_or_else(
            || self.large_groups(count, size),
            |word| self.named_groups(count, word),
        )
        .to_string()
    }

    /// An exponent.
    pub(crate) fn raised(power: u8) -> String {
        const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
        power
            .to_string()
            .bytes()
            .map(|digit| DIGITS[usize::from(digit - b'0')])
            .collect()
    }

    /// `2X² + X⁵`.
    pub(crate) fn polynomial(hand: Tally) -> String {
        let term = |&(power, coefficient): &(u8, u8)| {
            let power = Self::raised(power);
            if coefficient == 1 {
                format!("X{power}")
            } else {
                format!("{coefficient}X{power}")
            }
        };
        let terms: Vec<String> = hand.polynomial().iter().map(term).collect();
        if terms.is_empty() {
            "0".to_owned()
        } else {
            terms.join(" + ")
        }
    }

    pub(super) fn keeping(&self, kept: Tally, dice: usize) -> String {
        let face = |face: u8| match kept.count(face) {
            count if kept.size() <= 6 => vec![face.to_string(); count.into()],
            0 => Vec::new(),
            count => vec![format!("{count}×[{face}]")],
        };
        match kept.size() {
            0 => self.move_reroll_all(),
            size if size == dice => self.move_keep_all(),
            _ => self.move_keep((1..=6).flat_map(face).collect::<Vec<_>>().join(" ")),
        }
        .to_string()
    }

    /// A move as advice: `take 3 from row 5`.
    pub(crate) fn advice(&self, position: &Position, chosen: &Move) -> String {
        match (position, chosen) {
            (_, Move::Matches(take)) => self.move_take(take.count, take.row + 1),
            (Position::Chocolate(game), Move::Chocolate(chosen)) if game.bars().len() > 1 => {
                self.move_break_bar(self.piece(chosen.cut, chosen.count), chosen.bar + 1)
            }
            (_, Move::Chocolate(chosen)) => self.move_break(self.piece(chosen.cut, chosen.count)),
            (_, Move::Number(number::Move::Guess(guess))) => self.move_guess(guess),
            (_, Move::Number(number::Move::Answer(sign))) => self.move_answer(sign.id()),
            (Position::Dice(game), Move::Dice(dice::Move::Reroll(reroll))) => {
                return game.dilemma().map_or_else(String::new, |(hand, ..)| {
                    self.keeping(hand.kept(*reroll), reroll.dice())
                });
            }
            (_, Move::Dice(_)) => return String::new(),
        }
        .to_string()
    }

    /// A move in as few words as a list of moves has room for.
    pub(crate) fn jotting(&self, position: &Position, played: &Move) -> String {
        match (position, played) {
            (_, Move::Matches(take)) => format!("{} −{}", self.why_row(take.row + 1), take.count),
            (Position::Chocolate(game), Move::Chocolate(chosen)) => {
                let bar = if game.bars().len() > 1 {
                    format!("[{}] ", chosen.bar + 1)
                } else {
                    String::new()
                };
                format!("{bar}−{}", self.piece(chosen.cut, chosen.count))
            }
            (_, Move::Dice(dice::Move::Reroll(reroll))) => {
                self.jot_reroll(reroll.count()).to_string()
            }
            _ => played.to_string(),
        }
    }

    /// A player's move as news: `Léa takes 3 from row 5.` Empty for a roll.
    pub(crate) fn deed(&self, before: &Position, played: &Move, names: &[String; 2]) -> String {
        let Turn::Player(seat) = before.turn() else {
            return String::new();
        };
        let name = &names[seat];
        match (before, played) {
            (_, Move::Matches(take)) => self.did_take(name, take.count, take.row + 1),
            (Position::Chocolate(game), Move::Chocolate(chosen)) if game.bars().len() > 1 => {
                self.did_break_bar(name, self.piece(chosen.cut, chosen.count), chosen.bar + 1)
            }
            (_, Move::Chocolate(chosen)) => {
                self.did_break(name, self.piece(chosen.cut, chosen.count))
            }
            (_, Move::Number(number::Move::Guess(guess))) => self.did_guess(name, guess),
            (Position::Number(game), Move::Number(number::Move::Answer(sign))) => {
                return self.clue(Clue {
                    guess: game.unanswered().unwrap_or(0),
                    sign: *sign,
                });
            }
            (_, Move::Dice(dice::Move::Reroll(reroll))) if reroll.count() > 0 => {
                self.did_reroll(name, reroll.count())
            }
            _ => self.did_stand(name),
        }
        .to_string()
    }

    /// What has just happened, after so many moves.
    pub(crate) fn news(&self, session: &Session, ply: usize) -> String {
        let names = self.seat_names(session);
        let mut latest = session.steps()[..ply]
            .iter()
            .rev()
            .take(2)
            .map(|step| self.deed(&step.before, &step.played, &names));
        match session.position_at(ply) {
            Position::Number(game) if game.unanswered().is_none() => {
                game.last_clue().map(|clue| self.clue(clue))
            }
            Position::Dice(game) if game.round_result().is_some() => {
                self.round_result(game, &names)
            }
            _ => latest.find(|deed| !deed.is_empty()),
        }
        .unwrap_or_default()
    }

    pub(crate) fn clue(&self, Clue { guess, sign }: Clue) -> String {
        match sign {
            Sign::Less => self.secret_larger(guess),
            Sign::Equal => self.secret_found(guess),
            Sign::Greater => self.secret_smaller(guess),
        }
        .to_string()
    }

    /// An answer as the keeper would say it.
    pub(crate) fn answer(&self, guess: u32, sign: Sign) -> String {
        match sign {
            Sign::Less => self.answer_less(guess),
            Sign::Equal => self.answer_equal(guess),
            Sign::Greater => self.answer_greater(guess),
        }
        .to_string()
    }

    pub(crate) fn round_result(&self, game: &Dice, names: &[String; 2]) -> Option<String> {
        let by_value = Ranking {
            ties: Ties::None,
            ..game.rules().ranking
        };
        let same_value = by_value
            .compare(game.hand(Seat::First)?, game.hand(Seat::Second)?)
            .is_eq();
        let result = match game.round_result()? {
            Outcome::Won(seat) if same_value => self.round_won_on_ties(&names[seat]),
            Outcome::Won(seat) => self.round_won(&names[seat]),
            Outcome::Draw => self.round_drawn(),
        };
        Some(result.to_string())
    }

    /// Who won, and how. `None` while the game goes on.
    pub(crate) fn ending(&self, session: &Session) -> Option<(String, String)> {
        let names = self.seat_names(session);
        let winner = session.outcome()?.winner();
        let loser = winner.map_or(Seat::First, Seat::other);
        let how = match session.position() {
            _ if session.forfeit.is_some() => self.end_forfeit(&names[loser]),
            Position::Number(game) => match game.cheating() {
                Some((last, Contradicted::Answer(earlier))) => {
                    self.end_cheat_answers(self.claimed(earlier), self.claimed(last))
                }
                Some((last, Contradicted::Bound(_))) => {
                    self.end_cheat_bound(self.claimed(last), game.max())
                }
                None => self.end_found(
                    game.possible().low(),
                    &*self.count_guesses(game.guesses()),
                    game.bound(),
                ),
            },
            Position::Chocolate(_) => self.end_green(&names[loser]),
            Position::Matches(game) if game.ending() == Ending::LastLoses => {
                self.end_last_match(&names[loser])
            }
            Position::Matches(_) => self.end_last_match(&names[loser.other()]),
            Position::Dice(game) => self.end_points(
                game.points(Seat::First),
                &names[0],
                game.points(Seat::Second),
                &names[1],
            ),
        };
        Some((
            winner
                .map_or_else(|| self.game_drawn(), |seat| self.wins_game(&names[seat]))
                .to_string(),
            how.to_string(),
        ))
    }

    fn claimed(&self, clue: Clue) -> String {
        self.claim(clue.guess, clue.sign.id()).to_string()
    }
}
