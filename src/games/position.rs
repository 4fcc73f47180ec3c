//! A position and a move of any game, for the layers that treat all games alike.

use std::any::Any;
use std::fmt;

use super::{
    Computer, Game, GameKind, Guesses, IllegalMove, Mode, Move, Options, Playable, Points,
    Position, Random, Seat, Stop, Turn, with_game,
};

impl Move {
    /// `None` if it is another game's.
    pub(crate) fn of<G: Playable>(&self) -> Option<&G::Move> {
        with_game!(self as Move, |Owner, chosen| {
            (chosen as &dyn Any).downcast_ref()
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        with_game!(self as Move, |G, chosen| chosen.fmt(f))
    }
}

impl Game for Position {
    type Move = Move;

    fn turn(&self) -> Turn {
        with_game!(self as Position, |G, game| game.turn())
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        with_game!(self as Position, |G, game, any_move: Move| {
            Box::new(game.moves().map(any_move)) as Box<dyn Iterator<Item = Move>>
        })
    }

    fn play(&mut self, chosen: &Move) -> Result<(), IllegalMove> {
        with_game!(self as Position, |G, game| {
            game.play(chosen.of::<G>().ok_or(IllegalMove::OutOfTurn)?)
        })
    }
}

/// Most of these are the methods of [`Playable`], which says what each means.
impl Position {
    /// `None` if it is another game's.
    pub(crate) fn of<G: Playable>(&self) -> Option<&G> {
        with_game!(self as Position, |Owner, game| {
            (game as &dyn Any).downcast_ref()
        })
    }

    pub(crate) fn game(&self) -> GameKind {
        with_game!(self as Position, |G, _| G::KIND)
    }

    pub(crate) fn mode(&self) -> Mode {
        self.options().mode()
    }

    pub(crate) fn options(&self) -> Options {
        with_game!(self as Position, |G, game, any_options: Options| {
            any_options(game.options())
        })
    }

    pub(crate) fn starter(&self) -> Seat {
        with_game!(self as Position, |G, game| game.starter())
    }

    pub(crate) fn written(&self) -> String {
        with_game!(self as Position, |G, game| game.written())
    }

    pub(crate) fn ready_to_play(&self, random: &mut Random) -> Self {
        with_game!(self as Position, |G, game| game
            .ready_to_play(random)
            .into())
    }

    pub(crate) fn roll(&self, random: &mut Random) -> Option<Move> {
        with_game!(self as Position, |G, game, any_move: Move| {
            game.roll(random).map(any_move)
        })
    }

    pub(crate) fn choose(
        &self,
        computer: Computer,
        stop: &Stop,
        random: &mut Random,
    ) -> Option<Move> {
        with_game!(self as Position, |G, game, any_move: Move| {
            game.choose(&computer.mind(stop, None)?, random)
                .map(any_move)
        })
    }

    pub(crate) fn match_points(&self) -> Option<Points> {
        with_game!(self as Position, |G, game| game.match_points())
    }

    pub(crate) fn is_between_rounds(&self) -> bool {
        with_game!(self as Position, |G, game| game.is_between_rounds())
    }

    pub(crate) fn search(&self) -> Option<Guesses> {
        with_game!(self as Position, |G, game| game.search())
    }

    pub(crate) fn question(&self) -> String {
        with_game!(self as Position, |G, game| game.question())
    }

    pub(crate) fn read_move(&self, notation: &str) -> Option<Move> {
        with_game!(self as Position, |G, game, any_move: Move| {
            game.read_move(notation).map(any_move)
        })
    }

    pub(crate) fn check_progress(&self, chosen: &Move) -> Result<(), IllegalMove> {
        with_game!(self as Position, |G, game| {
            game.check_progress(chosen.of::<G>().ok_or(IllegalMove::OutOfTurn)?)
        })
    }
}
