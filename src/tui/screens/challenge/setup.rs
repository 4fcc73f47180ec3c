//! Choosing the game of the challenges, and who takes them.

use crate::games::keyword::Keyword;
use crate::games::puzzle::Lesson;
use crate::games::{GameKind, Seat};
use crate::tui::context::Context;
use crate::tui::paint::{Area, Painter};
use crate::tui::route::Route;
use crate::tui::widgets::form::{Field, FormModel, NameField, Stepped, neighbour};
use crate::tui::widgets::preview;

const GAMES: [GameKind; 3] = [GameKind::Matches, GameKind::Chocolate, GameKind::Dice];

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
            game: GAMES[0],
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
            &cx.text.game_name(self.game.id()),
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
        self.game = neighbour(&GAMES, &self.game, is_forward);
        Stepped::Done
    }

    fn set_typed(&mut self, _: FieldId, typed: &str, cx: &mut Context) -> Result<(), String> {
        self.name.set_typed(typed, None, cx)
    }

    fn submit(&mut self, cx: &mut Context) -> Result<(), String> {
        let player = self.name.required(&cx.text)?;
        cx.open(Route::Challenge {
            game: self.game,
            player,
        });
        Ok(())
    }

    fn help(&self, _: FieldId, cx: &Context) -> Vec<String> {
        let best = self
            .name
            .name()
            .map_or(0, |name| cx.roster.best_streak(name, self.game));
        let lessons: Vec<String> = Lesson::course(self.game)
            .iter()
            .map(|lesson| cx.text.lesson_name(lesson.id()).to_string())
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
