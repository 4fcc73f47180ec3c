//! The set-up on screen, in its game's place: the cards over one button, or else the rules.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Offset, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::GameSetup;
use super::cards::{Card, Portrait};
use super::model::Setup;
use crate::text::Tone;
use crate::text::layout::shorten;
use crate::tui::art::{Canvas, Face, Headline, Mood, Pose, Scenery};
use crate::tui::boards;
use crate::tui::context::{Context, Victory};
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::screen::View;
use crate::tui::targets::Targets;
use crate::tui::widgets::form::FormView;
use crate::tui::widgets::{Button, Label, POINTER, Panel, Plate};

const CARDS_IN_SIGHT: usize = 3;
/// Each beat of a greeting: a mood, and how many pixels the face leans to the right.
const GREETING: [(Mood, i32); 10] = [
    (Mood::Moving, 0),
    (Mood::Gloating, 1),
    (Mood::Gloating, 0),
    (Mood::Gloating, -1),
    (Mood::Gloating, 0),
    (Mood::Gloating, 1),
    (Mood::Gloating, 0),
    (Mood::Calm, 0),
    (Mood::Calm, 0),
    (Mood::Blinking, 0),
];

impl StatefulWidget for View<'_, GameSetup> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (form, cx, look) = (&self.screen.form, self.cx, self.look);
        let (choices, text) = (&form.model.choices, look.text);
        if !form.is_on_button() {
            targets.cover(area);
            return FormView {
                form,
                first: 1,
                cx,
                look,
            }
            .render(area, buf, targets);
        }
        let rows = [
            look.size.pick(4, 5, 9),
            look.size.pick(14, 20, 34),
            Plate::rows(look),
        ];
        let [question, cards, rules] = area.layout(&Layout::vertical(rows).flex(Flex::SpaceEvenly));
        let rules = rules.centered_horizontally(Length(look.size.pick(16, 22, 30)));

        Scenery::new(boards::of(choices.mode.game).place, look).render(area, buf);
        if choices.has_two_people {
            Headline::new(&[&text.setup_who_starts(), &text.setup_duel()], look)
                .render(question, buf);
        } else {
            Headline::new(&[&text.setup_headline()], look).render(question, buf);
        }
        self.render_cards(cards, buf, targets);
        let label = &format!("↓ {}", text.setup_rules());
        Button::new(label, false, look).render(rules, buf);
        targets.add(rules, None, Some(Action::Down));
    }
}

impl View<'_, GameSetup> {
    /// The page of cards that holds the chosen one, with an arrow towards any other page.
    fn render_cards(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { screen, cx, look } = *self;
        let setup = &screen.form.model;
        let (cards, chosen) = (setup.cards(cx), setup.chosen_index(cx));
        let first = chosen - chosen % CARDS_IN_SIGHT;
        let shown = first..cards.len().min(first + CARDS_IN_SIGHT);
        let arrow = look.size.pick(1, 1, 3);
        let widths = [
            vec![arrow],
            vec![look.size.pick(25, 34, 52); shown.len()],
            vec![arrow],
        ];
        let places = Layout::horizontal(widths.concat())
            .flex(Flex::Center)
            .spacing(look.size.pick(0, 1, 2))
            .split(area);

        for (index, &place) in shown.clone().zip(&places[1..]) {
            let greeting = (index == chosen).then(|| screen.greeting.progress(look.now));
            let card = &cards[index];
            CardView {
                card,
                setup,
                greeting,
                cx,
                look,
            }
            .render(place, buf);
            targets.item(place, Action::Card(index), index == chosen);
        }
        for (edge, arrow, next) in [
            (places[0], "◀", first.checked_sub(1)),
            (places[shown.len() + 1], "▶", Some(shown.end)),
        ] {
            if let Some(next) = next.filter(|&next| next < cards.len()) {
                let row = edge.centered_vertically(Length(1));
                Label::new(arrow, look.theme.accent.style().bold()).render(row, buf);
                targets.add(edge, None, Some(Action::Card(next)));
            }
        }
    }
}

/// A face over its name, what it does, and whether it has been beaten.
struct CardView<'a> {
    card: &'a Card,
    setup: &'a Setup,
    /// For the chosen card: how far its greeting has got, from 0 to 1.
    greeting: Option<f32>,
    cx: &'a Context,
    look: Look<'a>,
}

impl CardView<'_> {
    /// Only an opponent has one.
    fn mark(&self) -> Option<(String, Tone)> {
        let (text, rival) = (self.look.text, self.card.rival(&self.setup.choices)?);
        let name = self.setup.lone_name();
        Some(match name.and_then(|name| self.cx.victory(name, &rival)) {
            Some(Victory::Unaided) => (format!("★ {}", text.beaten()), Tone::Accent),
            Some(Victory::Assisted) => (format!("✓ {}", text.beaten_with_help()), Tone::Info),
            None => (format!("□ {}", text.not_beaten()), Tone::Muted),
        })
    }

    fn render_portrait(&self, area: Rect, buf: &mut Buffer) {
        let beat = |progress: f32| GREETING.get((progress * GREETING.len() as f32) as usize);
        let &(mood, lean) = self.greeting.and_then(beat).unwrap_or(&(Mood::Calm, 0));
        let (shift, look) = (Offset::new(lean, 0), self.look);
        let face = match self.card.portrait() {
            Portrait::Character(character) => Face::Character(character, Pose { mood, shift }),
            Portrait::Person(seat) => Face::Person(seat),
            Portrait::Chance => return Headline::new(&["?"], look).render(area, buf),
        };
        face.widget(look).shift(shift).render(area, buf);
    }
}

impl Widget for CardView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (look, theme, is_chosen) = (self.look, self.look.theme, self.greeting.is_some());
        // The chosen card is lifted.
        let height = area.height.saturating_sub(1);
        let card = Rect { height, ..area }.offset(Offset::new(0, i32::from(!is_chosen)));
        let parts = [Fill(1), Length(look.size.pick(3, 3, 5))];
        let [window, caption] = card
            .inner(Margin::new(1, 1))
            .layout(&Layout::vertical(parts));
        let [title, line, mark] = caption.layout(&Layout::vertical([1; 3]).flex(Flex::Center));

        let (colour, style) = Button::colours(is_chosen, look);
        if is_chosen && look.has_pixels {
            Plate { colour, look }.render(card, buf);
        } else {
            Panel(look).render(card, buf);
        }
        Canvas::new(caption, buf, theme).fill(colour);
        let mut canvas = Canvas::new(window, buf, theme);
        canvas.fill(theme.background);
        if is_chosen {
            let (x, y) = (f32::from(window.width) / 2.0, f32::from(window.height));
            canvas.glow((x, y), 1.4 * x, (theme.accent, 0.7));
        }
        self.render_portrait(window, buf);
        let words = self.card.words(look.text, self.setup.names());
        let pointer = if is_chosen { POINTER } else { "" };
        // A bot's name can be of any length.
        let name = shorten(&format!("{pointer}{}", words.title), title.width.into());
        Label::new(&name, style).render(title, buf);
        Label::new(&words.line, style.not_bold()).render(line, buf);
        if let Some((words, tone)) = self.mark() {
            let style = if is_chosen {
                style.not_bold()
            } else {
                theme.tone(tone)
            };
            Label::new(&words, style).render(mark, buf);
        }
    }
}
