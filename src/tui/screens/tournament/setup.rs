//! Choosing a tournament's game and entrants.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::arena::Tournament;
use crate::games::{Computer, GameKind};
use crate::session::Player;
use crate::tui::art::Place;
use crate::tui::boards;
use crate::tui::context::Context;
use crate::tui::look::Look;
use crate::tui::route::Route;
use crate::tui::widgets::form::{Field, FormModel, Preview, Stepped, neighbour};

const GAME_COUNTS: [u64; 5] = [100, 1000, 10_000, 100_000, 1_000_000];

#[derive(Debug, Clone, Copy)]
pub(crate) enum TournamentField {
    Start,
    Game,
    Games,
    Entrant(usize),
}

pub(crate) struct TournamentSetup {
    game: GameKind,
    games: u64,
    candidates: Vec<Candidate>,
}

/// Someone who could enter.
struct Candidate {
    player: Player,
    enters: bool,
}

impl TournamentSetup {
    pub(crate) fn new(cx: &Context) -> Self {
        Self::of(boards::FIRST_TOURNAMENT, cx)
    }

    fn of(game: GameKind, cx: &Context) -> Self {
        let built_in = game
            .strategies()
            .into_iter()
            .map(|strategy| Player::Computer(Computer::standard(strategy)));
        let bots = cx
            .settings
            .bots_for(game)
            .filter(|_| !cx.is_kiosk)
            .cloned()
            .map(Player::Bot);
        let entrants: Vec<Player> = built_in.chain(bots).collect();
        let games =
            Tournament::new(cx.settings.options(game.usual_mode()), entrants.clone(), 0).games;
        Self {
            game,
            games,
            candidates: entrants
                .into_iter()
                .map(|player| Candidate {
                    player,
                    enters: true,
                })
                .collect(),
        }
    }
}

impl FormModel for TournamentSetup {
    type Id = TournamentField;

    fn title(&self, cx: &Context) -> String {
        cx.text.tournament_title().to_string()
    }

    fn fields(&self, cx: &Context) -> Vec<Field<TournamentField>> {
        let text = &cx.text;
        let mut fields = vec![
            Field::button(TournamentField::Start, &text.setup_start()),
            Field::choice(
                TournamentField::Game,
                &text.setup_game(),
                &text.game_name(self.game.usual_mode()),
            ),
            Field::choice(
                TournamentField::Games,
                &text.tournament_games(),
                &text.large_number(self.games),
            ),
        ];
        for (index, candidate) in self.candidates.iter().enumerate() {
            let name = text.entrant(&candidate.player);
            let answer = text.yes_or_no(candidate.enters);
            fields.push(Field {
                section: (index == 0).then(|| text.tournament_entrants().to_string()),
                ..Field::choice(TournamentField::Entrant(index), &name, &answer)
            });
        }
        fields
    }

    fn step(&mut self, id: TournamentField, is_forward: bool, cx: &mut Context) -> Stepped {
        match id {
            TournamentField::Start => {}
            TournamentField::Game => {
                *self = Self::of(neighbour(GameKind::ALL, &self.game, is_forward), cx)
            }
            TournamentField::Games => self.games = neighbour(&GAME_COUNTS, &self.games, is_forward),
            TournamentField::Entrant(index) => {
                let candidate = &mut self.candidates[index];
                candidate.enters = !candidate.enters;
            }
        }
        Stepped::Done
    }

    fn submit(&mut self, cx: &mut Context) -> Result<(), String> {
        let entrants: Vec<Player> = self
            .candidates
            .iter()
            .filter(|candidate| candidate.enters)
            .map(|candidate| candidate.player.clone())
            .collect();
        if entrants.len() < 2 {
            return Err(cx.text.tournament_needs_two().to_string());
        }
        let tournament = Tournament {
            games: self.games,
            ..Tournament::new(
                cx.settings.options(self.game.usual_mode()),
                entrants,
                cx.next_seed(),
            )
        };
        cx.open(Route::Tournament(Box::new(tournament)));
        Ok(())
    }

    fn sentence(&self, focus: TournamentField, cx: &Context) -> String {
        match focus {
            TournamentField::Start | TournamentField::Games => cx.text.tournament_pitch(),
            TournamentField::Game | TournamentField::Entrant(_) => cx.text.tournament_rules(),
        }
        .to_string()
    }

    fn place(&self, _: TournamentField) -> Option<Place> {
        Some(boards::of(self.game).place)
    }

    fn render_picture(
        &self,
        area: Rect,
        buf: &mut Buffer,
        _: TournamentField,
        cx: &Context,
        look: Look,
    ) {
        let options = &cx.settings.options(self.game.usual_mode());
        Preview { options, look }.render(area, buf);
    }
}
