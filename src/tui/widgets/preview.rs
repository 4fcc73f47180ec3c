//! Pictures of the games for the forms, drawn by the real boards.

use crate::games::{Game, GameKind, Options, Random, Seat, Stream, Turn};
use crate::session::MoveLog;
use crate::tui::boards::{self, Scene};
use crate::tui::paint::{Area, Painter};

/// A typical moment of a game.
pub(crate) fn typical(p: &mut Painter, area: Area, game: GameKind) {
    let Some(sample) = (boards::of(game).sample)(area.h) else {
        return;
    };
    let mut log = MoveLog::new(sample.start);
    for notation in sample.played {
        if let Some(played) = log.position().read_move(notation) {
            log.play(played).ok();
        }
    }
    let mut board = boards::latest(&log);
    if let Some(aimed) = log.position().read_move(sample.aimed) {
        board.aim(&aimed);
    }
    board.draw(p, area, &picture());
}

/// How a game with these options might start.
pub(crate) fn start(p: &mut Painter, area: Area, options: &Options) {
    // A search has nothing to show before its first guess.
    if !options.game().is_duel() {
        return typical(p, area, options.game());
    }
    let start = options.start(Seat::First, &mut Random::new(1, Stream::Decoration, 0));
    let mut log = MoveLog::new(start);
    if log.position().turn() == Turn::Chance
        && let Some(deal) = log.position().roll(&mut Random::new(1, Stream::Rolls, 0))
    {
        log.play(deal).ok();
    }
    current(p, area, &log);
}

/// A game as it stands.
fn current(p: &mut Painter, area: Area, log: &MoveLog) {
    boards::latest(log).draw(p, area, &Scene::picture());
}

fn picture() -> Scene {
    Scene {
        is_picture: true,
        ..Scene::still(Default::default())
    }
}
