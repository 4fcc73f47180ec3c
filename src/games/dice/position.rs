//! A match: its options, whose turn it is, and what each move does.

use super::{Hand, MAX_DICE, Move, Need, Ranking, Reroll, Role};
use crate::games::invalid::within;
use crate::games::keyword::keywords;
use crate::games::notation::protocol_numbers;
use crate::games::{Expected, Game, IllegalMove, Invalid, Outcome, Seat, Turn};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    /// Between rounds. The hands are those that ended the last one.
    Deal,
    Choosing(Seat),
    Rolling(Seat, Reroll),
}

/// A position of dice poker.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dice {
    rules: Rules,
    hands: [Hand; 2],
    points: [u8; 2],
    rounds_played: u8,
    opener: Seat,
    phase: Phase,
}

impl Dice {
    /// A match before its first deal.
    ///
    /// # Errors
    /// The numbers of dice and of rounds must be in range.
    pub fn new(rules: Rules, opener: Seat) -> Result<Self, Invalid> {
        within(rules.dice.into(), 1..=MAX_DICE as u32)?;
        within(rules.rounds.into(), 1..=MAX_ROUNDS.into())?;
        Ok(Self::unchecked(rules, opener))
    }

    #[inline]
    pub(super) fn unchecked(rules: Rules, opener: Seat) -> Self {
        let hands = [Hand::undealt(rules.dice), Hand::undealt(rules.dice)];
        Self {
            rules,
            hands,
            points: [0; 2],
            rounds_played: 0,
            opener,
            phase: Phase::Deal,
        }
    }

    /// A single round in which the first seat holds `mine` and must choose its reroll.
    pub(crate) fn facing(mine: Hand, theirs: Hand, role: Role, ranking: Ranking) -> Self {
        let rules = Rules {
            dice: mine.faces().len() as u8,
            rounds: 1,
            ranking,
            reroll: true,
        };
        let opener = if role == Role::Opener {
            Seat::First
        } else {
            Seat::Second
        };
        Self {
            hands: [mine, theirs],
            phase: Phase::Choosing(Seat::First),
            ..Self::unchecked(rules, opener)
        }
    }

    /// The round of [`Self::facing`] as the last of a match, in which the first seat has this need.
    #[must_use]
    pub(crate) fn needing(mut self, need: Need) -> Self {
        self.points = match need {
            Need::Points => [0, 0],
            Need::Win => [0, 1],
            Need::Draw => [1, 0],
        };
        self.rounds_played = self.points.iter().sum();
        self.rules.rounds = self.rounds_played + 1;
        self
    }

    /// The choice that a bot is asked about, as a single round in which it has the first seat.
    /// `ranking` is what `JEUX_SCORING` and `JEUX_TIES` say. It answers with the `Display` of its
    /// move.
    ///
    /// # Errors
    /// The line must be `dice OPENING N MINE... THEIRS...`, with faces that [`Hand::new`] accepts.
    pub fn from_protocol(line: &str, ranking: Ranking) -> Result<Self, Invalid> {
        let numbers: Vec<u8> = protocol_numbers(line, "dice").unwrap_or_default();
        match numbers[..] {
            [opening @ (0 | 1), dice, ref faces @ ..] if faces.len() == 2 * usize::from(dice) => {
                let (mine, theirs) = faces.split_at(dice.into());
                let (mine, theirs) = (Hand::new(mine)?, Hand::new(theirs)?);
                Ok(Self::facing(mine, theirs, Role::of(opening == 1), ranking))
            }
            _ => Err(Expected::ProtocolLine("dice 0 2 3 3 6 1").but_got(line)),
        }
    }

    /// The role of the seat that must choose its reroll; `None` when none must.
    pub fn role(&self) -> Option<Role> {
        self.pending_choice().map(|(_, _, role)| role)
    }

    /// The options of the match.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A seat's dice; `None` before the first deal.
    pub fn hand(&self, seat: Seat) -> Option<&Hand> {
        (self.rounds_played > 0 || self.phase != Phase::Deal).then(|| &self.hands[seat])
    }

    /// The rounds that a seat has won.
    pub fn points(&self, seat: Seat) -> u8 {
        self.points[seat]
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn opener(&self) -> Seat {
        self.opener
    }

    /// The number of the round whose dice lie on the table.
    pub(crate) fn round(&self) -> u8 {
        match self.phase {
            Phase::Deal => self.rounds_played.max(1),
            Phase::Choosing(_) | Phase::Rolling(..) => self.rounds_played + 1,
        }
    }

    /// The result of the round that has just ended, until the next is dealt.
    pub(crate) fn round_result(&self) -> Option<Outcome> {
        (self.phase == Phase::Deal && self.rounds_played > 0).then(|| self.showdown())
    }

    /// The hand of the player who must choose, the other hand, and the chooser's role.
    #[inline]
    pub(crate) fn pending_choice(&self) -> Option<(&Hand, &Hand, Role)> {
        let Phase::Choosing(seat) = self.phase else {
            return None;
        };
        let role = Role::of(seat == self.opener);
        Some((&self.hands[seat], &self.hands[seat.other()], role))
    }

    /// What the player who is choosing or rolling needs from this round.
    #[inline]
    pub(crate) fn need(&self) -> Need {
        let (Phase::Choosing(seat) | Phase::Rolling(seat, _)) = self.phase else {
            return Need::Points;
        };
        let points = [self.points[seat], self.points[seat.other()]];
        Need::at(points, self.rules.rounds - self.rounds_played)
    }

    #[inline(always)]
    fn showdown(&self) -> Outcome {
        Outcome::of(self.rules.ranking.compare(&self.hands[0], &self.hands[1]))
    }

    #[inline]
    pub(super) fn dice_to_roll(&self) -> usize {
        match self.phase {
            Phase::Deal => 2 * usize::from(self.rules.dice),
            Phase::Rolling(_, reroll) => reroll.count(),
            Phase::Choosing(_) => 0,
        }
    }

    #[inline(always)]
    pub(super) fn accept_reroll(&mut self, reroll: Reroll) -> Result<(), IllegalMove> {
        match self.turn() {
            Turn::Player(seat) if reroll.dice() == usize::from(self.rules.dice) => {
                self.phase = Phase::Rolling(seat, reroll)
            }
            Turn::Player(_) => return Err(IllegalMove::NoSuchPlace),
            Turn::Chance => return Err(IllegalMove::OutOfTurn),
            Turn::Over(_) => return Err(IllegalMove::GameOver),
        }
        Ok(())
    }

    fn accept_roll(&mut self, faces: &[u8]) -> Result<(), IllegalMove> {
        match self.turn() {
            Turn::Chance if faces.len() != self.dice_to_roll() => {
                return Err(IllegalMove::NoSuchPlace);
            }
            Turn::Chance if !faces.iter().all(|face| (1..=6).contains(face)) => {
                return Err(IllegalMove::OutOfRange { min: 1, max: 6 });
            }
            Turn::Chance => {
                let mut faces = faces.iter().copied();
                self.apply_roll(|| faces.next().unwrap_or(1));
            }
            Turn::Player(_) => return Err(IllegalMove::OutOfTurn),
            Turn::Over(_) => return Err(IllegalMove::GameOver),
        }
        Ok(())
    }

    /// Gives each die that is being rolled its face, in order.
    #[inline(always)]
    pub(super) fn apply_roll(&mut self, mut next_face: impl FnMut() -> u8) {
        let next_chooser = match self.phase {
            Phase::Rolling(seat, reroll) => {
                self.hands[seat].reroll(reroll, next_face);
                (seat == self.opener).then(|| seat.other())
            }
            _ => {
                self.hands[0].deal(&mut next_face);
                self.hands[1].deal(next_face);
                self.rules.reroll.then_some(self.opener)
            }
        };
        self.phase = next_chooser.map_or(Phase::Deal, Phase::Choosing);
        if next_chooser.is_none() {
            let outcome = self.showdown();
            for seat in Seat::BOTH {
                self.points[seat] += u8::from(outcome == Outcome::Won(seat));
            }
            self.rounds_played += 1;
            self.opener = self.opener.other();
        }
    }
}

impl Game for Dice {
    type Move = Move;

    #[inline]
    fn turn(&self) -> Turn {
        match self.phase {
            Phase::Choosing(seat) => Turn::Player(seat),
            _ if self.rounds_played < self.rules.rounds => Turn::Chance,
            _ => Turn::Over(Outcome::of(self.points[0].cmp(&self.points[1]))),
        }
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let dice = self.rules.dice;
        let count = if self.pending_choice().is_some() {
            1u128 << dice
        } else {
            0
        };
        (0..count).map(move |bits| Move::Reroll(Reroll::from_bits(bits, dice.into())))
    }

    fn play(&mut self, chosen: &Move) -> Result<(), IllegalMove> {
        match chosen {
            Move::Reroll(reroll) => self.accept_reroll(*reroll),
            Move::Roll(roll) => self.accept_roll(roll.faces()),
        }
    }
}

pub(super) const MAX_ROUNDS: u8 = 99;

keywords! {
    pub(crate) enum OptionKey {
        Dice = "dice" | "des" | "nombre_de_des",
        Rounds = "rounds" | "manches" | "tours",
        Scoring = "scoring" | "bareme" | "score",
        Ties = "ties" | "egalites",
        Reroll = "reroll" | "relance" | "relancer",
    }
}

/// The options of a match. `Default` gives the classroom rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Dice in each hand, from 1 to 100.
    pub dice: u8,
    /// Rounds in the match, from 1 to 99.
    pub rounds: u8,
    /// How hands compare.
    pub ranking: Ranking,
    /// Whether each side may reroll.
    pub reroll: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            dice: 5,
            rounds: 5,
            ranking: Ranking::default(),
            reroll: true,
        }
    }
}
