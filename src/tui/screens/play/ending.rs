//! The end of a game: the winner as large as the window allows, the result, and what to do next.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Play;
use crate::games::keyword::Keyword;
use crate::games::{Computer, GameKind, Level, Outcome, Seat, Seating};
use crate::session::{Matchup, Player, Session, lone_person};
use crate::text::{Character, Text};
use crate::tui::art::{Confetti, Headline, Scenery};
use crate::tui::boards;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::look::Look;
use crate::tui::route::{Navigation, Route};
use crate::tui::targets::Targets;
use crate::tui::theme::Rgb;
use crate::tui::widgets::{Buttons, Plate, SeatView, Stage};

/// What the buttons need, whatever the board does.
const LEAST_COLUMNS: u16 = 52;

pub(super) fn bindings(text: &Text) -> Vec<Binding> {
    vec![
        KeyGroup::LeftRight.does(&text.do_choose()),
        KeyGroup::UpDown.does(&text.do_choose()),
        KeyGroup::Enter.does(&text.do_confirm()),
        KeyGroup::Escape.does(&text.do_back()),
    ]
}

/// The parts of the stage, rearranged around the winner.
pub(super) struct EndingView<'a> {
    pub play: &'a Play,
    pub stage: Stage<'a>,
    /// Who sits on the left.
    pub left: Seat,
}

impl EndingView<'_> {
    /// The result in a word, as a person who played the machine sees it, and its colours.
    fn verdict(&self, Look { text, theme, .. }: Look) -> (String, Rgb, Rgb) {
        let session = &self.play.game.session;
        let has_cheated = text
            .ending(session)
            .is_some_and(|ending| ending.is_by_cheating);
        let (word, top, bottom) = match (session.outcome(), lone_person(&session.players)) {
            _ if has_cheated => (text.banner_cheat(), theme.bad, theme.glow),
            (Some(Outcome::Won(seat)), Some(person)) if seat != person => {
                (text.banner_lost(), theme.text, theme.info)
            }
            (Some(Outcome::Won(_)), _) => (text.banner_won(), theme.accent, theme.glow),
            _ => (text.banner_draw(), theme.text, theme.muted),
        };
        (word.to_uppercase(), top, bottom)
    }

    /// The widths of the left seat and the right one. The loser has what the winner leaves.
    fn seat_widths(&self, area: Rect, look: Look) -> [u16; 2] {
        let least = self.stage.board.board.least_columns().max(LEAST_COLUMNS);
        let spare = area.width.saturating_sub(least);
        let within = |columns| SeatView::width_within(columns, area.height, look).unwrap_or(0);
        let hero = within(spare);
        let loser = within((spare - hero).min(hero / 2 + 1));
        match self.play.game.session.outcome().and_then(Outcome::winner) {
            Some(winner) if winner == self.left => [hero, loser],
            Some(_) => [loser, hero],
            None => [within(spare / 2); 2],
        }
    }
}

impl StatefulWidget for EndingView<'_> {
    type State = Targets;

    fn render(mut self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (offers, look) = (&self.play.offers, self.stage.board.look);
        let [left, right] = self.seat_widths(area, look).map(Length);
        let [left, middle, right] = area.layout(&Layout::horizontal([left, Fill(1), right]));
        let button_rows = look.size.pick(2, 3, 3);
        let [headline, board, featured_row, usual_row] = middle.layout(&Layout::vertical([
            Length(look.size.pick(6, 6, 12)),
            Fill(1),
            Length(if offers.featured > 0 { button_rows } else { 0 }),
            Length(Plate::rows(look)),
        ]));

        Scenery::new(boards::of(self.stage.game).place, look).render(area, buf);
        let progress = self.play.confetti.progress(look.now);
        Confetti { progress, look }.render(area, buf);
        for (seat, place) in self.stage.seats.iter_mut().zip([left, right]) {
            // The sentence gives the final score, and the face has its rows.
            seat.score = None;
            seat.render(place, buf);
        }
        let (word, top, bottom) = self.verdict(look);
        Headline::new(&[&word], look)
            .colours(top, bottom)
            .render(headline, buf);
        self.stage
            .board
            .render(board.inner(Margin::new(1, 0)), buf, targets);

        let labels = Vec::from_iter(offers.all.iter().map(|offer| offer.label(look.text)));
        let (featured, usual) = labels.split_at(offers.featured);
        Buttons::new(featured, offers.selected, look).render(featured_row, buf, targets);
        Buttons::new(usual, offers.selected, look)
            .numbered_from(offers.featured)
            .render(usual_row, buf, targets);
    }
}

/// What the end of a game offers, the natural next thing first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Offer {
    NextLevel(Level),
    Devil,
    Quest,
    /// After being outplayed.
    HowHeDidIt,
    /// After a search that took too long, in which nobody outplayed anyone.
    HowToWin,
    Sign,
    Again,
    Friend,
    Review,
    Menu,
}

impl Offer {
    pub(super) fn label(self, text: &Text) -> String {
        let challenge =
            |character| text.end_challenge(text.mid_sentence(&text.character_name(character)));
        match self {
            Self::NextLevel(level) => challenge(level.into()),
            Self::Devil => challenge(Character::Devil),
            Self::Quest => text.end_quest(),
            Self::HowHeDidIt => text.end_how(),
            Self::HowToWin => text.end_how_to_win(),
            Self::Sign => text.end_sign(),
            Self::Again => text.end_again(),
            Self::Friend => text.end_friend(),
            Self::Review => text.end_review(),
            Self::Menu => text.end_menu(),
        }
        .to_string()
    }

    fn suits(self, game: GameKind) -> bool {
        match self {
            Self::Quest | Self::HowHeDidIt | Self::HowToWin => game.is_taught(),
            Self::Review => game.is_coached(),
            _ => true,
        }
    }

    /// Where it leads from a finished game.
    pub(super) fn navigation(
        self,
        session: &Session,
        played: &Matchup,
        cx: &Context,
    ) -> Navigation {
        let game = played.options.game();
        let person = lone_person(&played.players).unwrap_or(Seat::First);
        let mut next = played.clone();
        match self {
            Self::Menu => return Navigation::Home,
            Self::Sign => return Navigation::Open(Route::Signing),
            Self::Review => return Navigation::Open(Route::Review(Box::new(session.clone()))),
            Self::Quest => return Navigation::Replace(Route::onward(game, cx.stars(game))),
            Self::HowHeDidIt | Self::HowToWin => {
                return Navigation::Open(Route::Defeat(Box::new(session.clone())));
            }
            Self::Again if session.is_practice => {
                return Navigation::Replace(Route::PlayFrom(Box::new(session.rewound(0))));
            }
            Self::Again => {}
            Self::NextLevel(level) => {
                next.players[person.other()] = Player::Computer(Computer {
                    strategy: level.into(),
                    slip: cx.settings.slip,
                });
            }
            Self::Devil => {
                if let Some(switch) = game.hardest_switch().and_then(|key| next.options.edit(key)) {
                    switch.set("true").ok();
                }
            }
            // Never a name from the roster, whose owner may not be here.
            Self::Friend => {
                let taken = played.players[person].name();
                if let Some(friend) = cx.text.default_name(person.other(), taken) {
                    next.players[person.other()] = Player::Human(friend);
                }
            }
        }
        Navigation::Replace(Route::NewGame(Box::new(next)))
    }
}

/// The buttons of the end screen.
#[derive(Default)]
pub(super) struct Offers {
    pub all: Vec<Offer>,
    /// So many of them stand out, on a row of their own.
    pub featured: usize,
    pub selected: usize,
}

impl Offers {
    pub(super) fn after(session: &Session, cx: &Context) -> Self {
        let mut all = Vec::new();
        let mut usual = vec![Offer::Again, Offer::Review, Offer::Menu];
        if let Some(person) = lone_person(&session.players).filter(|_| !session.is_practice) {
            all.extend(session.is_given_up().then_some(Offer::Again));
            all.extend(next_thing(session, person, cx));
            if session.outcome() == Some(Outcome::Won(person)) && cx.is_unsigned_visitor() {
                if all.is_empty() {
                    all.push(Offer::Again);
                }
                all.push(Offer::Sign);
            }
            if session.start().game().is_duel() {
                usual.insert(1, Offer::Friend);
            }
        }
        let game = session.start().game();
        all.retain(|offer| offer.suits(game));
        let featured = all.len();
        usual.retain(|offer| offer.suits(game) && !all.contains(offer));
        all.extend(usual);
        Self {
            all,
            featured,
            selected: 0,
        }
    }

    pub(super) fn chosen(&self) -> Option<Offer> {
        self.all.get(self.selected).copied()
    }

    /// Left and right go through them all, and up and down change rows.
    pub(super) fn move_selection(&mut self, action: &Action) {
        self.selected = match action {
            Action::Up | Action::Down if self.selected < self.featured => self.featured,
            Action::Up | Action::Down if self.featured > 0 => 0,
            _ => (action.as_vertical())
                .in_list(self.selected, self.all.len())
                .unwrap_or(self.selected),
        };
    }
}

/// `None` if a rematch is the natural thing.
fn next_thing(session: &Session, person: Seat, cx: &Context) -> Option<Offer> {
    let start = session.start();
    let game = start.game();
    if cx.text.ending(session)?.is_by_cheating {
        return None;
    }
    if session.outcome()?.winner()? != person {
        return Some(match start.mode().seating {
            Seating::Seeking => Offer::HowToWin,
            Seating::Duel | Seating::Keeping => Offer::HowHeDidIt,
        });
    }
    let stronger = match session.players[person.other()] {
        Player::Computer(beaten) => game
            .level_of(beaten.strategy)
            .and_then(|level| Level::ALL.get(level as usize + 1))
            .map(|&level| Offer::NextLevel(level)),
        Player::Keeper if !start.options().are_hardest() => {
            game.hardest_switch().map(|_| Offer::Devil)
        }
        _ => None,
    };
    stronger.or((!cx.stars(game).are_complete()).then_some(Offer::Quest))
}
