//! Choosing a tournament's game and entrants.

use crate::arena::Tournament;
use crate::games::keyword::Keyword;
use crate::games::{Computer, GameKind};
use crate::session::Player;
use crate::tui::context::Context;
use crate::tui::paint::{Area, Painter};
use crate::tui::route::Route;
use crate::tui::widgets::form::{Field, FormModel, Stepped, neighbour};
use crate::tui::widgets::preview;

const LENGTHS: [u64; 5] = [100, 1000, 10_000, 100_000, 1_000_000];

#[derive(Debug, Clone, Copy)]
pub(in crate::tui::screens) enum Id {
    Start,
    Game,
    Games,
    Entrant(usize),
}

pub(in crate::tui::screens) struct TournamentSetup {
    game: GameKind,
    games: u64,
    /// Everyone who could enter, and whether they do.
    entrants: Vec<(Player, bool)>,
}

impl TournamentSetup {
    pub(in crate::tui::screens) fn new(cx: &Context) -> Self {
        Self::of(GameKind::Dice, cx)
    }

    fn of(game: GameKind, cx: &Context) -> Self {
        let built_in = game
            .strategies()
            .iter()
            .map(|&strategy| Player::Computer(Computer::standard(strategy)));
        let bots = cx
            .settings
            .bots_for(game)
            .filter(|_| !cx.is_kiosk)
            .cloned()
            .map(Player::Bot);
        let entrants: Vec<Player> = built_in.chain(bots).collect();
        let games = Tournament::new(cx.settings.rules(game), entrants.clone(), 0).games;
        Self {
            game,
            games,
            entrants: entrants
                .into_iter()
                .map(|entrant| (entrant, true))
                .collect(),
        }
    }
}

impl FormModel for TournamentSetup {
    type Id = Id;

    fn title(&self, cx: &Context) -> String {
        cx.text.tournament_title().to_string()
    }

    fn fields(&self, cx: &Context) -> Vec<Field<Id>> {
        let text = &cx.text;
        let entrant = |(index, (entrant, enters)): (usize, &(Player, bool))| Field {
            section: (index == 0).then(|| text.tournament_entrants().to_string()),
            ..Field::choice(
                Id::Entrant(index),
                &text.entrant(entrant),
                &text.value_word(if *enters { "yes" } else { "no" }),
            )
        };
        let options = [
            Field::button(Id::Start, &text.setup_start()),
            Field::choice(
                Id::Game,
                &text.setup_game(),
                &text.game_name(self.game.id()),
            ),
            Field::choice(
                Id::Games,
                &text.tournament_games(),
                &text.large_number(self.games),
            ),
        ];
        options
            .into_iter()
            .chain(self.entrants.iter().enumerate().map(entrant))
            .collect()
    }

    fn step(&mut self, id: Id, is_forward: bool, cx: &mut Context) -> Stepped {
        match id {
            Id::Start => {}
            Id::Game => *self = Self::of(neighbour(&GameKind::LISTED, &self.game, is_forward), cx),
            Id::Games => self.games = neighbour(&LENGTHS, &self.games, is_forward),
            Id::Entrant(index) => self.entrants[index].1 ^= true,
        }
        Stepped::Done
    }

    fn submit(&mut self, cx: &mut Context) -> Result<(), String> {
        let entrants: Vec<Player> = self
            .entrants
            .iter()
            .filter(|(_, enters)| *enters)
            .map(|(entrant, _)| entrant.clone())
            .collect();
        if entrants.len() < 2 {
            return Err(cx.text.tournament_needs_two().to_string());
        }
        let tournament = Tournament {
            games: self.games,
            ..Tournament::new(cx.settings.rules(self.game), entrants, cx.next_seed())
        };
        cx.open(Route::Tournament(Box::new(tournament)));
        Ok(())
    }

    fn help(&self, _: Id, cx: &Context) -> Vec<String> {
        vec![
            cx.text.tournament_pitch().to_string(),
            cx.text.tournament_rules().to_string(),
        ]
    }

    fn draw_picture(&self, p: &mut Painter, area: Area, _: Id, _: &Context) {
        preview::typical(p, area, self.game);
    }
}
