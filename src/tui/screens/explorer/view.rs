//! Draws the Explorer: the verdict, the lens or a page, its sentences, and the tools.

use super::{Explorer, toolbar};
use crate::games::{Game, Turn};
use crate::text::Tone;
use crate::tui::boards::{Lens, Scene, Subject};
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::caption::Caption;

/// From this height, the theory is named under the lens.
const ROWS_WITH_THEORY: i32 = 28;

impl Explorer {
    pub(super) fn draw_page(&self, p: &mut Painter, mut area: Area) {
        let arrival = self.arrival.progress(p.now);
        let has_cursor = self.is_moving && arrival >= 1.0;
        let names = [p.text.explorer_first_side(), p.text.explorer_second_side()];
        let scene = Scene {
            has_preview: has_cursor,
            is_interactive: has_cursor,
            arrival,
            lens: Some(Lens {
                marks_best_moves: true,
                recalls_the_rule: false,
                ..self.coaching.lens(p.now)
            }),
            ..Scene::still(names.map(|name| name.to_string()))
        };
        let subject = Subject {
            position: self.position(),
            coach: self.coaching.coach(),
            board: &*self.board,
            scene: &scene,
        };
        let page = self.open_page();
        let own_caption = page.and_then(|page| page.caption(p.text, &subject));
        let mut caption = own_caption
            .unwrap_or_else(|| self.lens_caption(p, &scene.names, area.h >= ROWS_WITH_THEORY));
        if arrival < 1.0 && self.follows_a_roll() {
            // The words would give away dice that are still rolling. Their rows stay.
            caption.headlines = vec![p.text.explorer_rolling().to_string()];
            caption.tone = Tone::Muted;
            caption.sentences.fill((" ".to_owned(), Tone::Muted));
        }
        if let Some(refusal) = &self.refusal {
            caption.sentences.pop();
            caption = caption.saying(refusal, Tone::Bad);
        }

        let tools = area.cut_bottom(toolbar::ROWS);
        p.fill(tools, p.theme.bar);
        self.draw_toolbar(p, tools);
        caption.draw(p, &mut area, "");
        match page {
            Some(page) => page.render(p.rect(area), p.buf, &subject, p.look, p.targets),
            None => self.board.draw(p, area, &scene),
        }
    }

    fn follows_a_roll(&self) -> bool {
        let last = self.log.steps().last();
        last.is_some_and(|step| step.before.turn() == Turn::Chance)
    }

    /// The lens still shows the move that ended the game, if one did.
    fn ending_caption(&self, p: &Painter, names: &[String; 2]) -> Caption {
        let caption = Caption::new(&[&p.text.banner_over()], Tone::Muted);
        let Some(reading) = self.coaching.reading(p.text, None) else {
            return caption.saying(p.text.explorer_no_move(), Tone::Plain);
        };
        let mut caption = caption.saying(p.text.explorer_last_move(), Tone::Muted);
        caption.sentences.extend(reading.marked_effect());
        caption.saying(p.text.ending_words(self.position(), names), Tone::Info)
    }

    fn lens_caption(&self, p: &Painter, names: &[String; 2], with_theory: bool) -> Caption {
        if !self.has_a_move() {
            return self.ending_caption(p, names);
        }
        let aimed = self.board.aimed().filter(|_| self.is_moving);
        let Some(mut reading) = self.coaching.reading(p.text, aimed) else {
            return self.coaching.caption(p, None);
        };
        let theory = reading.theory.take().filter(|_| with_theory);
        reading.headlines = std::mem::take(&mut reading.verdicts);
        let mut caption = Caption::of(reading);
        caption
            .sentences
            .extend(theory.map(|theory| (theory, Tone::Muted)));
        caption
    }
}
