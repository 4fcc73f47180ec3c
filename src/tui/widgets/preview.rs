//! Pictures of the games for the menu and the forms, drawn by the real boards.

use crate::games::chocolate::Bars;
use crate::games::dice::{Dice, Hand, Ranking, Role};
use crate::games::matches::{Ending, Preset, Setup};
use crate::games::number::{Keeper, Number};
use crate::games::{GameKind, Playable, Position, Random, Rules, Seat, Stop, Stream};
use crate::session::{Player, Session};
use crate::tui::boards::{self, Scene};
use crate::tui::paint::{Area, Painter};

/// A typical moment of a game.
pub(crate) fn typical(p: &mut Painter, area: Area, game: GameKind) {
    let start = |rules: Rules| rules.start(Seat::First, &mut Random::new(0, Stream::Decoration, 0));
    let (start, moves): (Option<Position>, &[&str]) = match game {
        GameKind::Number | GameKind::Guess => (
            Number::new(100, Keeper::Secret(62))
                .ok()
                .map(Position::Number),
            &["50", "75", "62"],
        ),
        GameKind::Chocolate => (
            "6x3"
                .parse::<Bars>()
                .ok()
                .map(|bars| start(Rules::Chocolate(bars))),
            &["1 columns 2"],
        ),
        GameKind::Matches => {
            let rows = if area.h >= 12 {
                Preset::Marienbad.rows()
            } else {
                "3,5".parse().unwrap_or(Preset::Marienbad.rows())
            };
            (
                Some(start(Rules::Matches(Setup {
                    rows,
                    ending: Ending::LastLoses,
                    max_take: None,
                }))),
                &["2 2"],
            )
        }
        GameKind::Dice => {
            let hands = Hand::new(&[3, 3, 6, 1, 2])
                .ok()
                .zip(Hand::new(&[3, 5, 4, 4, 5]).ok());
            (
                hands.map(|(mine, theirs)| {
                    Position::Dice(Dice::facing(
                        mine,
                        theirs,
                        Role::Responder,
                        Ranking::default(),
                    ))
                }),
                &["00011"],
            )
        }
    };
    let (Some(start), Some((aimed, played))) = (start, moves.split_last()) else {
        return;
    };
    let mut session = Session::new(start, [Player::Forgotten, Player::Forgotten], 0);
    for notation in played {
        if let Some(chosen) = session.position().read_move(notation) {
            session.play(chosen).ok();
        }
    }
    let mut board = boards::latest(&session);
    if let Some(aimed) = session.position().read_move(aimed) {
        board.aim(&aimed);
    }
    board.draw(
        p,
        area,
        &Scene {
            is_bare: true,
            ..Scene::still(Default::default())
        },
    );
}

/// How a game with these rules might start.
pub(crate) fn start(p: &mut Painter, area: Area, rules: &Rules) {
    if rules.kind().is_number() {
        return typical(p, area, GameKind::Number);
    }
    let start = rules.start(Seat::First, &mut Random::new(1, Stream::Decoration, 0));
    let mut session = Session::new(start, [Player::Forgotten, Player::Forgotten], 1);
    if let Some(first_move) = session.automatic_move(&Stop::default()) {
        session.play(first_move).ok();
    }
    current(p, area, &session);
}

/// A game as it stands.
pub(crate) fn current(p: &mut Painter, area: Area, session: &Session) {
    boards::latest(session).draw(
        p,
        area,
        &Scene {
            is_bare: true,
            has_preview: false,
            ..Scene::still(Default::default())
        },
    );
}
