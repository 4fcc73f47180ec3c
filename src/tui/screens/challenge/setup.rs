//! Choosing the game of the challenges, and who takes them.

use crate::games::Lesson;
use crate::games::{GameKind, Seat};
use crate::tui::boards;
use crate::tui::context::Context;
use crate::tui::paint::{Area, Painter};
use crate::tui::route::Route;
use crate::tui::widgets::form::{Field, FormModel, NameField, Stepped, neighbour};
use crate::tui::widgets::preview;

/// Those that have lessons.
fn games() -> Vec<GameKind> {
    let mut games = boards::MENU.to_vec();
    games.retain(|&game| !Lesson::course(game).is_empty());
    games.sort_by_key(|&game| game != boards::FIRST_CHALLENGE);
    games
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum FieldId {
    Start,
    Game,
    Name,
}

pub(crate) struct ChallengeSetup {
    game: GameKind,
    name: NameField,
}

impl ChallengeSetup {
    pub(crate) fn new(cx: &Context) -> Self {
        Self {
            game: boards::FIRST_CHALLENGE,
            name: NameField::new(cx.suggested_name(Seat::First, None)),
        }
    }
}

impl FormModel for ChallengeSetup {
    type Id = FieldId;

    fn title(&self, cx: &Context) -> String {
        cx.text.challenges_title().to_string()
    }

    fn fields(&self, cx: &Context) -> Vec<Field<FieldId>> {
        let game = Field::choice(
            FieldId::Game,
            &cx.text.setup_game(),
            &cx.text.game_name(self.game.usual_mode()),
        );
        vec![
            Field::button(FieldId::Start, &cx.text.setup_start()),
            game,
            self.name.field(FieldId::Name, &cx.text.setup_name()),
        ]
    }

    fn step(&mut self, id: FieldId, is_forward: bool, cx: &mut Context) -> Stepped {
        if matches!(id, FieldId::Name) {
            return self.name.step(None, is_forward, cx);
        }
        self.game = neighbour(&games(), &self.game, is_forward);
        Stepped::Done
    }

    fn set_typed(&mut self, _: FieldId, typed: &str, cx: &mut Context) -> Result<(), String> {
        self.name.set_typed(typed, None, cx)
    }

    fn submit(&mut self, cx: &mut Context) -> Result<(), String> {
        let player = self.name.required(&cx.text)?;
        if let Some(&lesson) = Lesson::course(self.game).first() {
            cx.open(Route::Challenge { lesson, player });
        }
        Ok(())
    }

    fn help(&self, _: FieldId, cx: &Context) -> Vec<String> {
        let best = self
            .name
            .name()
            .map_or(0, |name| cx.roster.best_streak(name, self.game));
        let lessons: Vec<String> = Lesson::course(self.game)
            .iter()
            .map(|lesson| cx.text.lesson(*lesson).name)
            .collect();
        vec![
            cx.text.challenges_pitch().to_string(),
            lessons.join(" → "),
            cx.text.challenge_best(best).to_string(),
        ]
    }

    fn draw_picture(&self, p: &mut Painter, area: Area, _: FieldId, _: &Context) {
        preview::typical(p, area, self.game);
    }
}
