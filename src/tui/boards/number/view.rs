//! The safe in its strongroom, over the line of numbers.

use std::f32::consts::TAU;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::lens::LensView;
use super::line::NumberLine;
use super::{ANSWERS, NumberBoard};
use crate::games::number::{KEEPER, Keeper};
use crate::text::games::number::{secret_of, spoken_answer};
use crate::tui::art::{Canvas, Headline, Lettering};
use crate::tui::boards::{Board, BoardView, Scene};
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::targets::Targets;
use crate::tui::theme::{Bevel, Rgb, Theme, hex};
use crate::tui::widgets::{Button, Buttons, Label, Plate, columns, span};

pub(super) fn strongroom(canvas: &mut Canvas) {
    const BRICK: (i32, i32) = (24, 8);
    canvas.fill(|x: i32, y: i32| {
        let stagger = y / BRICK.1 % 2 * BRICK.0 / 2;
        let is_mortar = y % BRICK.1 == BRICK.1 - 1 || (x + stagger) % BRICK.0 == 8;
        hex(if is_mortar { 0x1b3142 } else { 0x22425a })
    });
    canvas.vignette((hex(0x16141f), 0.75));
}

impl StatefulWidget for BoardView<'_, NumberBoard> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { board, scene, look } = self;
        let has_labels = !scene.is_picture;
        // Their rows stay while the computer chooses, so that nothing moves.
        let has_answers = has_labels
            && match scene.lens {
                Some(_) => board.is_answering(),
                None => board.game.keeper() == Keeper::Player && !board.is_over(),
            };
        let [picture, answers] = area.layout(&Layout::vertical([
            Fill(1),
            Length(if has_answers {
                Plate::rows(look).max(2)
            } else {
                0
            }),
        ]));

        if let Some(lens) = &scene.lens {
            LensView::of(board, scene, lens, look).render(picture, buf, targets);
        } else {
            let picture = picture.inner(Margin::new(picture.width / 30, picture.height / 18));
            let line_rows = (picture.height / 7).max(1) + 3 * u16::from(has_labels);
            let rows = Layout::vertical([Fill(1), Length(line_rows)]);
            let [safe, line] = picture.layout(&rows.spacing(picture.height / 24));
            Safe { board, scene, look }.render(safe, buf, targets);
            let [before, after] = board.stretches;
            NumberLine {
                stretch: before.towards(after, scene.arrival),
                max: board.game.max(),
                guess: board.pending(scene),
                has_labels,
                is_interactive: scene.is_interactive && !board.is_answering(),
                look,
            }
            .render(line, buf, targets);
        }
        if board.game.unanswered().is_some() {
            self.render_answers(answers, buf, targets);
        }
    }
}

impl BoardView<'_, NumberBoard> {
    fn render_answers(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { board, scene, look } = *self;
        let labels = ANSWERS.map(|sign| spoken_answer(look.text, sign));
        let chosen = ANSWERS
            .iter()
            .position(|&sign| scene.has_preview && Some(sign) == board.sign);
        let mut unused = Targets::default();
        let targets = if scene.is_interactive {
            targets
        } else {
            &mut unused
        };
        Buttons::new(&labels, chosen.unwrap_or(ANSWERS.len()), look).render(area, buf, targets);
    }
}

/// What a safe is made of. Its glass is dark in every theme, and lit as in the dark one.
struct Materials {
    metal: Bevel,
    glass: Rgb,
    lights: &'static Theme,
}

impl Materials {
    /// A player's own safe is of brass, like their name plate.
    fn of(theme: &Theme, is_players: bool) -> Self {
        let ([light, face, shade], glass, lights) = match (theme.has_only_16, is_players) {
            _ if theme.is_monochrome() => ([0xffffff, 0x808080, 0xffffff], 0, &Theme::MONOCHROME),
            (true, false) => ([0xffffff, 0xaaaaaa, 0x555555], 0, &Theme::CONSOLE),
            (true, true) => ([0xffff55, 0xaa5500, 0x555555], 0, &Theme::CONSOLE),
            (false, false) => ([0xb8c4dc, 0x7c88a8, 0x4c5470], 0x0c181c, &Theme::DARK),
            (false, true) => ([0xf8dc94, 0xc89444, 0x84582c], 0x0c181c, &Theme::DARK),
        };
        let [light, face, shade, glass] = [light, face, shade, glass].map(hex);
        Self {
            metal: Bevel { light, face, shade },
            glass,
            lights,
        }
    }

    /// A hollow in the metal, whose rim lies just outside `area`.
    fn hollow(&self, area: Rect, canvas: &mut Canvas) {
        let ((x, y), (width, height)) = canvas.pixels_of(area);
        canvas.rounded((x - 1, y - 1), (width + 2, height + 2), self.metal.shade);
        canvas.rect((x, y), (width, height), self.glass);
    }
}

/// The guess on its display, a lamp for each guess left, and the secret behind its door.
struct Safe<'a> {
    board: &'a NumberBoard,
    scene: &'a Scene,
    look: Look<'a>,
}

impl StatefulWidget for Safe<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let Self { board, scene, look } = self;
        let is_players = board.game.keeper() == Keeper::Player;
        let materials = Materials::of(look.theme, is_players);
        let is_open = board.is_over() && board.game.cheating().is_none() && !scene.is_moving();
        let least_width = board.least_columns() - 2;
        let height = area.height.min(area.width / 2);
        let width = (3 * height).max(if is_open { 0 } else { least_width });
        let body = area.centered(Length(width), Length(height));
        let inside = body.inner(Margin::new(1 + body.width / 20, body.height.div_ceil(18)));

        let Bevel { light, face, shade } = materials.metal;
        let mut canvas = Canvas::new(buf.area, buf, look.theme);
        let ((x, y), (width, height)) = canvas.pixels_of(body);
        if look.theme.has_scenery {
            canvas.rounded((x + 2, y + 2), (width - 1, height), (materials.glass, 0.4));
        }
        canvas.rounded((x, y), (width, height), shade);
        canvas.rounded((x, y), (width - 1, height - 1), light);
        canvas.rect((x + 1, y + 1), (width - 2, height - 2), face);
        if is_open {
            return self.render_treasure(inside, buf, &materials);
        }
        for hinge in [height / 5, height * 4 / 5 - height / 8] {
            canvas.rect((x - 1, y + hinge), (2, height / 8), shade);
        }

        let control_rows = (inside.height / 3).max(1);
        let rows = Layout::vertical([Fill(1), Length(control_rows)]);
        let [display, controls] = inside.layout(&rows.spacing(inside.height.min(8) / 8));
        let has_dial = look.has_pixels && controls.height >= 5;
        let dial = Length(if has_dial { 2 * controls.height + 1 } else { 0 });
        let [lamps, dial] = controls.layout(&Layout::horizontal([Fill(1), dial]));
        self.render_display(display, buf, &materials);
        self.render_lamps(lamps, buf, &materials);
        if has_dial {
            self.render_dial(dial, buf, &materials);
        }
        if is_players && !scene.is_picture {
            let name = format!(" {} ", scene.names[KEEPER]);
            let (colour, style) = Button::colours(true, look);
            Label::new(&name, style.bg(colour.into())).render(
                Rect {
                    height: body.height.min(1),
                    ..body
                },
                buf,
            );
        } else if scene.is_interactive {
            targets.add(body, None, Some(Action::Confirm));
        }
    }
}

impl Safe<'_> {
    /// The guess being made or, while its answer arrives, the one just made.
    fn guess(&self) -> Option<u32> {
        let Self { board, scene, .. } = self;
        let last = board.game.last_clue().map(|clue| clue.guess);
        let shows_last = scene.is_moving() || scene.is_picture || board.is_over();
        board.pending(scene).or(last.filter(|_| shows_last))
    }

    fn render_display(&self, area: Rect, buf: &mut Buffer, materials: &Materials) {
        let (board, lights) = (self.board, materials.lights);
        materials.hollow(area, &mut Canvas::new(buf.area, buf, self.look.theme));
        let shown = match self.guess() {
            Some(guess) => guess.to_string(),
            None if board.typed.is_empty() => "?".to_owned(),
            None => board.typed.clone(),
        };
        let (top, bottom) = match (board.is_mistyped(), lights.mixes) {
            (true, _) => (lights.bad, lights.bad),
            (false, true) => (lights.series(3), lights.good),
            (false, false) => (lights.good, lights.good),
        };
        // Every guess has the size at which the largest fits.
        let widest = Lettering::narrowest_width(&board.game.max().to_string()).unwrap_or(1);
        let by_width = (i32::from(area.width) - 2) / widest;
        let scale = by_width.min((2 * i32::from(area.height) - 1) / 7).max(1);
        let texts = [shown.as_str()];
        let digits = |least| Headline::new(&texts, self.look).scales(least..=scale);
        let least = if digits(scale).is_large_in(area) {
            scale
        } else {
            1
        };
        if columns(&shown) <= area.width {
            digits(least).colours(top, bottom).render(area, buf);
        }
    }

    /// A spent lamp is a mere dot.
    fn render_lamps(&self, area: Rect, buf: &mut Buffer, materials: &Materials) {
        let (game, lights) = (&self.board.game, materials.lights);
        let (all, left) = (game.bound() as u16, game.guesses_left() as u16);
        let pitch = (area.width / all).min(2 * area.height);
        let is_drawn = self.look.has_pixels && pitch >= 4;
        let rows = if is_drawn { pitch / 2 + 1 } else { 1 };
        let strip = area.centered_vertically(Length(rows));
        let mut canvas = Canvas::new(strip, buf, self.look.theme);
        let (width, height) = canvas.size();
        if is_drawn {
            canvas.rounded((0, 0), (width, height), materials.glass);
            let (pitch, all) = (i32::from(pitch), i32::from(all));
            let side = pitch - 1 - pitch / 6;
            for lamp in 0..all {
                let x = (width - all * pitch + pitch - side) / 2 + lamp * pitch;
                let y = (height - side) / 2;
                if lamp < left.into() && side > 6 {
                    let radius = side as f32 / 2.0;
                    let centre = (x as f32 + radius, y as f32 + radius);
                    canvas.ellipse(centre, (radius, radius), lights.accent);
                } else if lamp < left.into() {
                    canvas.rounded((x, y), (side, side), lights.accent);
                } else {
                    let (dot, margin) = (2 - side % 2, (side - 1) / 2);
                    canvas.rect((x + margin, y + margin), (dot, dot), materials.metal.shade);
                }
            }
            return;
        }
        canvas.fill(materials.glass);
        let gap = if 2 * all <= area.width { " " } else { "" };
        let [lit, spent] = if all <= area.width {
            [("●", left), ("·", all - left)]
                .map(|(lamp, count)| format!("{lamp}{gap}").repeat(count.into()))
        } else {
            [format!("● × {left}"), String::new()]
        };
        let lamps = [
            span(&lit, lights.accent.style()),
            span(&spent, lights.muted.style()),
        ];
        Line::from_iter(lamps).centered().render(strip, buf);
    }

    /// It turns with the guess.
    fn render_dial(&self, area: Rect, buf: &mut Buffer, materials: &Materials) {
        let Bevel { light, shade, .. } = materials.metal;
        let mut canvas = Canvas::new(area, buf, self.look.theme);
        let radius = f32::from(area.height);
        let (x, y) = (f32::from(area.width) - radius, radius);
        canvas.ellipse((x, y), (radius, radius), shade);
        canvas.ellipse((x, y), (radius - 1.2, radius - 1.2), light);
        let turn = self.guess().unwrap_or(0) as f32 / (self.board.game.max() + 1) as f32;
        let (across, up) = (turn * TAU).sin_cos();
        let thickness = (radius / 6.0).max(0.8);
        for along in (0..area.height - 1).map(f32::from) {
            let centre = (x + across * along, y - up * along);
            canvas.ellipse(centre, (thickness, thickness), materials.glass);
        }
    }

    /// The door stands open on a heap of gold, and the secret is written over it.
    fn render_treasure(&self, area: Rect, buf: &mut Buffer, materials: &Materials) {
        let (Self { board, look, .. }, lights) = (self, materials.lights);
        let door = Length(area.width / 6);
        let [door, vault] = area.layout(&Layout::horizontal([door, Fill(1)]));
        let mut canvas = Canvas::new(buf.area, buf, look.theme);
        materials.hollow(vault, &mut canvas);
        let ((x, y), (width, height)) = canvas.pixels_of(door);
        let Bevel { light, shade, .. } = materials.metal;
        // Its free edge is the nearer, and so the taller.
        let reach = width * 3 / 2;
        for column in 0..reach + 2 {
            let spread = 1 + column / 3;
            let colour = if column < reach { light } else { shade };
            let corner = (x + width - 2 - column, y - spread);
            canvas.rect(corner, (1, height + 2 * spread), colour);
        }

        let rows = [(vault.height / 2).max(4)];
        let [above] = vault.layout(&Layout::vertical(rows));
        let mut canvas = Canvas::new(vault, buf, look.theme);
        let (width, height) = canvas.size();
        let foot = (width as f32 / 2.0, height as f32);
        canvas.glow(foot, 1.3 * height as f32, (lights.accent, 0.7));
        let ingot = (height / 7).max(2);
        let layers = ((height - 2 * i32::from(above.height)) / ingot).min(width / (3 * ingot));
        for layer in 0..layers {
            let count = layers - layer + i32::from((layers + 1) * 3 * ingot <= width);
            for place in 0..count {
                let x = (width - count * 3 * ingot) / 2 + place * 3 * ingot;
                let y = height - (layer + 1) * ingot;
                canvas.rect((x, y + 1), (3 * ingot - 1, ingot - 1), lights.flame.face);
                canvas.rect((x + 1, y), (3 * ingot - 3, 1), lights.flame.light);
            }
        }

        let secret = secret_of(look.text, &board.game);
        if columns(&secret) <= above.width {
            Headline::new(&[&secret], *look)
                .colours(lights.text, lights.text)
                .render(above, buf);
        }
    }
}
