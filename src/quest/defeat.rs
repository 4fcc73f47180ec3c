//! Why a game was lost, told in two or three of its moves.

use crate::games::{Grade, Move, Outcome, Seat, Stop};
use crate::session::Session;
use crate::session::review::{Note, Review};
use crate::text::Text;

/// In expected points. A choice that cost less is not what lost a match.
const LEAST_BLAME: f64 = 0.05;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Point {
    /// The loser gave a certain win away.
    Blunder,
    /// The loser chose worse odds, in a round that they did not win.
    LongShot,
    /// What the loser should have played instead.
    Better,
    /// What the winner made of it.
    Reply,
    /// The loser had the first move, and none was good.
    NoWay,
    /// The winner had the first move, and never let go.
    HeadStart,
    Luck,
}

/// A position of the game, a move to show on it, and what that move tells.
#[derive(Debug, Clone)]
pub(crate) struct Moment {
    pub ply: usize,
    pub shown: Option<Move>,
    pub(super) point: Point,
}

/// Never empty. `None` if told to stop.
pub(crate) fn story_of_defeat(session: &Session, loser: Seat, stop: &Stop) -> Option<Vec<Moment>> {
    let notes = Review::of(session, stop)?.notes;
    let played = |note: &Note, point| Moment {
        ply: note.ply,
        shown: Some(session.steps()[note.ply].played.clone()),
        point,
    };
    let better = |note: &Note| Moment {
        shown: Some(note.best.clone()),
        ..played(note, Point::Better)
    };
    let reply_to = |note: &Note| {
        let reply = notes
            .iter()
            .find(|next| next.ply == note.ply + 1 && next.seat != loser);
        // A weak opponent may have let the gift go, and been lucky later.
        reply
            .filter(|reply| !reply.is_mistake())
            .map(|reply| played(reply, Point::Reply))
    };
    let luck = |note: Option<&Note>| {
        let end = Moment {
            ply: session.steps().len(),
            shown: None,
            point: Point::Luck,
        };
        Some(vec![note.map_or(end, |note| played(note, Point::Luck))])
    };
    let mut own = notes.iter().filter(|note| note.seat == loser);

    if session.position().match_points().is_some() {
        let unwon = Vec::from_iter(
            own.filter(|note| round_after(note.ply, session) != Some(Outcome::Won(loser))),
        );
        return match unwon.iter().max_by(|a, b| a.cost().total_cmp(&b.cost())) {
            Some(note) if note.cost() >= LEAST_BLAME => {
                Some(vec![played(note, Point::LongShot), better(note)])
            }
            _ => luck(unwon.last().copied()),
        };
    }
    let story = match (
        own.rfind(|note| note.grade == Grade::Blunder),
        notes.first(),
    ) {
        (Some(note), _) => [
            Some(played(note, Point::Blunder)),
            reply_to(note),
            Some(better(note)),
        ],
        (None, Some(first)) if first.seat == loser => {
            [Some(played(first, Point::NoWay)), reply_to(first), None]
        }
        (None, Some(first)) if notes.iter().all(|note| note.grade != Grade::Blunder) => {
            [Some(played(first, Point::HeadStart)), None, None]
        }
        _ => return luck(None),
    };
    Some(story.into_iter().flatten().collect())
}

/// How the round of this move ended.
fn round_after(ply: usize, session: &Session) -> Option<Outcome> {
    (ply + 1..=session.steps().len())
        .find_map(|later| session.position_at(later).match_points()?.round_result)
}

impl Moment {
    pub(crate) fn is_the_better_move(&self) -> bool {
        self.point == Point::Better
    }

    pub(crate) fn in_words(&self, session: &Session, loser: Seat, text: &Text) -> String {
        let position = session.position_at(self.ply);
        let choice = self
            .shown
            .as_ref()
            .map(|shown| text.advice(position, shown))
            .unwrap_or_default();
        let winner = &text.seat_names(session)[loser.other()];
        let round = position.match_points().map_or(1, |points| points.round);
        match self.point {
            Point::Blunder => text.quest_lost_by(choice),
            Point::LongShot => text.defeat_long_shot(round, choice),
            Point::Better => text.defeat_better(choice),
            Point::Reply => text.defeat_reply(winner, choice),
            Point::NoWay => text.defeat_no_way(),
            Point::HeadStart => text.defeat_head_start(winner, choice),
            Point::Luck => text.defeat_luck(winner),
        }
        .to_string()
    }
}
