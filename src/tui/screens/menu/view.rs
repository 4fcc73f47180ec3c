//! The menu on screen: the logo, a card for each game, and one row for the rest.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Offset, Rect};
use ratatui::widgets::{Block, BorderType, StatefulWidget, Widget};

use super::Menu;
use super::item::{Item, beaten, saved_games};
use crate::games::GameKind;
use crate::session::STEPS_PER_PATH;
use crate::tui::art::{Canvas, Headline, Scenery, badge};
use crate::tui::boards;
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::screen::View;
use crate::tui::targets::Targets;
use crate::tui::theme::hex;
use crate::tui::widgets::{Button, Buttons, Label, POINTER, Plate, columns};

impl StatefulWidget for View<'_, Menu> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self {
            screen: menu,
            cx,
            look,
        } = self;
        let [logo, cards, buttons] = area.layout(
            &Layout::vertical([
                Length(look.size.pick(5, 8, 13)),
                Fill(1),
                Length(Plate::rows(look) + 1),
            ])
            .spacing(look.size.pick(0, 0, 1)),
        );
        let places = Layout::horizontal(
            GameKind::ALL
                .iter()
                .map(|_| Length((area.width - 2) / GameKind::ALL.len() as u16)),
        )
        .flex(Flex::Center)
        .split(cards);

        Scenery::new(dusk, look).render(area, buf);
        render_logo(logo, buf, look);
        let selected = menu.selected(cx);
        for (&game, &place) in GameKind::ALL.iter().zip(&*places) {
            let saves_skipped = menu.saves_skipped;
            GameCard {
                game,
                selected,
                saves_skipped,
                cx,
                look,
            }
            .render(place, buf, targets);
        }
        let (all, row) = (Item::all(cx), Item::buttons(cx));
        let labels = Vec::from_iter(row.iter().map(|item| item.label(look.text)));
        let index = all.iter().position(|&item| item == selected).unwrap_or(0);
        Buttons::new(&labels, index, look)
            .numbered_from(all.len() - row.len())
            .render(buttons, buf, targets);
    }
}

fn render_logo(area: Rect, buf: &mut Buffer, look: Look) {
    const IN_CHARACTERS: [&str; 5] = [
        r"     _  _____  _   _ __  __",
        r"    | || ____|| | | |\ \/ /",
        r" _  | ||  _|  | | | | \  / ",
        r"| |_| || |___ | |_| | /  \ ",
        r" \___/ |_____| \___/ /_/\_\",
    ];
    let headline = Headline::new(&["JEUX"], look);
    if headline.is_large_in(area) {
        return headline.render(area, buf);
    }
    for (line, row) in IN_CHARACTERS.iter().zip(area.rows()) {
        Label::new(line, look.theme.accent.style().bold()).render(row, buf);
    }
}

fn dusk(canvas: &mut Canvas) {
    let (_, height) = canvas.size();
    canvas.fill(|_, y| hex(0x261c40).mix(hex(0x16141f), 1.4 * y as f32 / height as f32));
}

/// A window on a game's place, over its name and the player's progress.
struct GameCard<'a> {
    game: GameKind,
    /// On this card or anywhere else.
    selected: Item,
    saves_skipped: usize,
    cx: &'a Context,
    look: Look<'a>,
}

impl GameCard<'_> {
    /// The emblem, over the faces of those who were beaten at this game.
    fn render_picture(&self, area: Rect, buf: &mut Buffer) {
        let Self { game, cx, look, .. } = *self;
        let beaten = beaten(game, cx);
        let face_rows = if beaten.is_empty() {
            0
        } else {
            look.size.pick(0, 3, 6)
        };
        let rows = Layout::vertical([Fill(1), Length(face_rows)]);
        let [emblem, faces] = area.layout(&rows);
        let emblem = emblem.inner(Margin::new((!look.has_pixels).into(), 0));

        boards::of(game)
            .emblem
            .widget(look)
            .finest()
            .render(emblem, buf);
        let places = Layout::horizontal(vec![face_rows * 7 / 3; beaten.len()])
            .flex(Flex::SpaceEvenly)
            .split(faces);
        for (&character, &place) in beaten.iter().zip(&*places) {
            badge(character, look).render(place, buf);
        }
    }

    fn name(&self, width: u16) -> String {
        let introduction = self.look.text.introduction(self.game.usual_mode());
        let fits = columns(&introduction.name) + columns(POINTER) <= width;
        let name = if fits {
            introduction.name
        } else {
            introduction.short_name
        };
        let pointer = if self.selected == Item::Game(self.game) {
            POINTER
        } else {
            ""
        };
        format!("{pointer}{name}")
    }

    /// The stars and, where there is no room for their faces, a tick for each opponent beaten.
    fn progress(&self) -> String {
        let earned = self.cx.stars(self.game).count();
        let steps = STEPS_PER_PATH * usize::from(self.game.is_taught());
        let stars = "★".repeat(earned) + &"☆".repeat(steps.saturating_sub(earned));
        match self.look.size.pick(beaten(self.game, self.cx).len(), 0, 0) {
            0 => stars,
            beaten => format!("{stars} {}", "✓".repeat(beaten)),
        }
    }

    /// Which unfinished game is offered, if there are several.
    fn continue_label(&self) -> String {
        let label = Item::Continue(self.game).label(self.look.text);
        match saved_games(self.game, self.cx).len() {
            count @ 2.. if self.selected == Item::Continue(self.game) => {
                format!("{label} {}/{count} ↑", self.saves_skipped % count + 1)
            }
            _ => label,
        }
    }
}

impl StatefulWidget for GameCard<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self {
            game,
            selected,
            cx,
            look,
            ..
        } = self;
        let (theme, is_lit) = (look.theme, selected.game() == Some(game));
        // The selected card is lifted.
        let card = Rect {
            height: area.height.saturating_sub(1),
            ..area
        }
        .offset(Offset::new(0, i32::from(!is_lit)));
        let [window, caption] = card.inner(Margin::new(1, 1)).layout(&Layout::vertical([
            Fill(1),
            Length(look.size.pick(2, 2, 4)),
        ]));
        let [name, progress] = caption.layout(&Layout::vertical([1, 1]).flex(Flex::Center));

        let (colour, style) = Button::colours(selected == Item::Game(game), look);
        let edge = if is_lit { theme.accent } else { theme.border };
        if is_lit && look.has_pixels {
            Plate { colour: edge, look }.render(card, buf);
        } else if !theme.has_scenery {
            // With no place to show, nothing else would make it a card.
            Block::bordered()
                .border_type(BorderType::Rounded)
                .border_style(edge.style())
                .render(card, buf);
        }
        Canvas::new(caption, buf, theme).fill(colour);
        let has_save = Item::of_card(game, cx) == Item::Continue(game);
        let ribbon_rows = Length(if has_save { Plate::rows(look) } else { 0 });
        let [ribbon, picture] = window.layout(&Layout::vertical([ribbon_rows, Fill(1)]));
        Canvas::new(window, buf, theme).fill(theme.background);
        Scenery::new(boards::of(game).place, look).render(window, buf);
        self.render_picture(picture, buf);
        Label::new(&self.name(name.width), style).render(name, buf);
        let stars = if selected == Item::Game(game) {
            style
        } else {
            theme.accent.style()
        };
        Label::new(&self.progress(), stars).render(progress, buf);

        let all = Item::all(cx);
        let mut offer = |item: Item, area: Rect| {
            if let Some(index) = all.iter().position(|&other| other == item) {
                targets.item(area, Action::Focus(index), item == selected);
            }
        };
        offer(Item::of_card(game, cx), card);
        offer(Item::Game(game), caption);
        if has_save {
            let (label, is_selected) = (&self.continue_label(), selected == Item::Continue(game));
            Button::new(label, is_selected, look)
                .render(ribbon.inner(Margin::new(look.size.pick(0, 2, 6), 0)), buf);
            offer(Item::Continue(game), ribbon);
        }
    }
}
