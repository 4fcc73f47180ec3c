//! A perfect bot for all four games, built on this crate's solvers.
//!
//! ```sh
//! cargo build --example bot
//! jeux bot check dice target/debug/examples/bot
//! ```

use std::error::Error;
use std::{env, io};

use jeux::games::chocolate::Chocolate;
use jeux::games::dice::{self, Analysis, Dice, Ranking, Scoring, Ties};
use jeux::games::matches::Matches;
use jeux::games::number::{self, Number};
use jeux::games::{Game, Seat};

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    for line in io::stdin().lines() {
        // Rust flushes stdout at the end of each line, which the protocol needs.
        println!("{}", answer(&line?)?);
    }
    Ok(())
}

/// A move's `Display` is what the protocol expects.
fn answer(line: &str) -> Fallible<String> {
    Ok(match line.split_whitespace().next() {
        Some("number") => {
            let game = Number::from_protocol(line)?;
            number::Move::Guess(game.possible().middle()).to_string()
        }
        Some("chocolate") => {
            let game = Chocolate::from_protocol(line)?;
            winning_or_any(&game, game.winning_moves())?.to_string()
        }
        Some("matches") => {
            let game = Matches::from_protocol(line)?;
            winning_or_any(&game, game.winning_moves())?.to_string()
        }
        Some("dice") => best_reroll(&Dice::from_protocol(line, ranking())?)?.to_string(),
        _ => return Err(format!("unknown game in `{line}`").into()),
    })
}

fn winning_or_any<G: Game>(game: &G, winning: Vec<G::Move>) -> Fallible<G::Move> {
    let chosen = winning.into_iter().chain(game.moves()).next();
    Ok(chosen.ok_or("the game is over")?)
}

fn best_reroll(game: &Dice) -> Fallible<dice::Move> {
    let hands = game.hand(Seat::First).zip(game.hand(Seat::Second));
    let ((mine, theirs), role) = hands.zip(game.role()).ok_or("there is nothing to choose")?;
    let analysis = Analysis::new(mine, theirs, role, game.rules().ranking)?;
    Ok(dice::Move::Reroll(analysis.best_rerolls()[0]))
}

/// The rules that a line leaves out are in the environment.
fn ranking() -> Ranking {
    let scoring = match env::var("JEUX_SCORING").as_deref() {
        Ok("x2") => Scoring::X2,
        Ok("x10") => Scoring::X10,
        _ => Scoring::Classic,
    };
    let ties = match env::var("JEUX_TIES").as_deref() {
        Ok("none") => Ties::None,
        Ok("kickers") => Ties::Kickers,
        _ => Ties::Groups,
    };
    Ranking { scoring, ties }
}
