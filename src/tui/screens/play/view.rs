//! Draws a game in progress.

use super::flow::Wait;
use super::{Play, ending};
use crate::games::number::GUESSER;
use crate::games::{Position, Turn};
use crate::text::Tone;
use crate::tui::art::confetti;
use crate::tui::boards::Scene;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::status::Status;
use crate::tui::widgets::{banner, board_view};

/// `headline` replaces the large letters that say whose turn it is.
pub(super) fn draw(play: &Play, p: &mut Painter, whole: Area, headline: Option<&str>) {
    let (session, text) = (&play.game.session, p.text);
    let arrival = play.arrival.progress(p.now);
    let has_arrived = arrival >= 1.0;
    let scene = Scene {
        has_preview: matches!(play.wait, Wait::Person | Wait::Showing(..)) && has_arrived,
        is_interactive: matches!(play.wait, Wait::Person) && has_arrived,
        arrival,
        ..Scene::still(text.seat_names(session))
    };
    let mut area = whole;
    if matches!(play.wait, Wait::Over) && has_arrived {
        ending::draw(
            p,
            &mut area,
            session,
            play.fixed_pause.is_none().then_some(play.choice),
        );
        board_view::draw(p, area, &*play.board, &scene);
        let burst = play.celebration.progress(p.now);
        return if burst < 1.0 {
            confetti::draw(p, whole, burst)
        };
    }
    // While dice are in the air, nothing gives their result away.
    let ply = session.steps().len()
        - usize::from(!has_arrived && matches!(session.position(), Position::Dice(_)));
    let note = match play.coach_panel.is_thinking() && play.hints > 0 {
        true => Some((p.busy(&text.thinking()), Tone::Info)),
        false => play.note.clone(),
    };
    let is_rolling = ply < session.steps().len();
    let news = if is_rolling && session.position_at(ply).is_between_rounds() {
        String::new()
    } else {
        text.news(session, ply)
    };
    Status {
        note,
        news,
        prompt: prompt(play, p, &scene.names),
    }
    .draw(p, &mut area);
    let titles = match (session.turn(), session.position()) {
        (Turn::Player(seat), _) if matches!(play.wait, Wait::Person) => [
            text.banner_your_turn(&scene.names[seat]),
            text.banner_yours(),
        ],
        (Turn::Player(seat), _) => [text.banner_plays(&scene.names[seat]), text.banner_wait()],
        (_, Position::Dice(game)) => match game
            .round_result()
            .filter(|_| has_arrived)
            .map(|result| result.winner())
        {
            Some(Some(seat)) => [
                text.banner_point(&scene.names[seat]),
                text.round_of(game.round(), game.rules().rounds),
            ],
            Some(None) => [text.round_drawn(), text.round_drawn()],
            None => [(); 2].map(|()| text.round_of(game.round(), game.rules().rounds)),
        },
        _ => [text.banner_over(), text.banner_over()],
    };
    banner::draw(
        p,
        &mut area,
        &[headline.unwrap_or(&titles[0]), &titles[1]],
        &banner::score(session.position_at(ply)),
    );
    if matches!(play.wait, Wait::NextRound(None)) {
        p.hotspot(area, None, Some(Action::Confirm));
    }
    if !play.shows_why {
        board_view::draw(p, area, &*play.board, &scene);
    } else {
        let panel = board_view::draw_beside_panel(p, area, &*play.board, &scene);
        play.coach_panel.draw(
            p,
            panel,
            play.board
                .aimed()
                .filter(|_| !matches!(play.wait, Wait::Thinking(_))),
        );
    }
}

fn prompt(play: &Play, p: &Painter, names: &[String; 2]) -> String {
    let (session, text) = (&play.game.session, p.text);
    let Turn::Player(seat) = session.turn() else {
        return if matches!(play.wait, Wait::NextRound(None)) {
            text.ask_next_round().to_string()
        } else {
            String::new()
        };
    };
    let name = &names[seat];
    match (&play.wait, session.position()) {
        (Wait::Thinking(_), _) => return p.busy(&text.is_thinking(name)),
        _ if play.is_paused => text.paused(),
        (Wait::Showing(..), _) => text.is_playing(name),
        (_, Position::Number(game)) if seat == GUESSER => text.ask_guess(game.guesses() + 1),
        (_, Position::Number(game)) => text.ask_answer(game.guesses()),
        (_, Position::Chocolate(_)) => text.ask_break(name),
        (_, Position::Matches(_)) => text.ask_take(name),
        (_, Position::Dice(_)) => text.ask_reroll(name),
    }
    .to_string()
}
