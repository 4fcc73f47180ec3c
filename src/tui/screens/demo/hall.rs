//! Today's best names: three on a podium, and the next in a table.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, StatefulWidget, Table, TableState, Widget};

use crate::games::Seat;
use crate::text::Text;
use crate::text::layout::shorten;
use crate::tui::art::canvas::Canvas;
use crate::tui::art::confetti::Confetti;
use crate::tui::art::faces::{Face, Mood, badge};
use crate::tui::art::letters::Headline;
use crate::tui::art::scenery::Scenery;
use crate::tui::art::star::Star;
use crate::tui::chrome::Heading;
use crate::tui::context::{Champion, Context, Feat};
use crate::tui::keys::{Action, Binding};
use crate::tui::look::Look;
use crate::tui::motion::Motion;
use crate::tui::route::Navigation;
use crate::tui::screen::{Screen, View};
use crate::tui::targets::Targets;
use crate::tui::theme::hex;
use crate::tui::widgets::button::POINTER;
use crate::tui::widgets::label::{Label, columns, span};

/// The rank on each step, from the left.
const PODIUM: [usize; 3] = [1, 0, 2];
const TIME_TO_CARRY_ON: Duration = Duration::from_secs(20);
/// How many times as long as a move's animation the confetti lasts.
const CONFETTI_LENGTH: u32 = 2;

/// A visitor who has just signed sees their name among today's best, and may then carry on.
pub(crate) struct HallOfFame {
    confetti: Motion,
}

impl HallOfFame {
    pub(crate) fn new(cx: &Context) -> Self {
        let confetti = Motion::new(cx.now, cx.animation_time() * CONFETTI_LENGTH);
        Self { confetti }
    }
}

impl Screen for HallOfFame {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Some(super::with_todays_score(&cx.text.fame_title(), cx))
    }

    fn any_key_prompt(&self, text: &Text) -> Option<String> {
        Some(text.fame_carry_on().to_string())
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        Vec::new()
    }

    fn help(&self, _: &Context) -> Vec<String> {
        Vec::new()
    }

    fn act(&mut self, _: Action, cx: &mut Context) {
        cx.go(Navigation::Back);
    }

    fn patience(&self) -> Duration {
        TIME_TO_CARRY_ON
    }

    fn next_tick(&self, cx: &Context) -> Option<Duration> {
        self.confetti.next_frame(cx.now)
    }
}

impl StatefulWidget for View<'_, HallOfFame> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, _: &mut Targets) {
        let (champions, look) = (&self.cx.champions(), self.look);
        Ranking { champions, look }.render(area, buf);
        let progress = self.screen.confetti.progress(look.now);
        Confetti { progress, look }.render(area, buf);
    }
}

/// It praises the visitor who is here, or else the first.
pub(super) struct Ranking<'a> {
    pub champions: &'a [Champion],
    pub look: Look<'a>,
}

impl Widget for Ranking<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { champions, look } = self;
        let others = champions.len().saturating_sub(PODIUM.len());
        let [praise, podium, table, _] = area.layout(
            &Layout::vertical([
                Constraint::Length(look.size.pick(6, 6, 11)),
                Constraint::Fill(1),
                Constraint::Length(others.min(look.size.pick(4, 5, 7)) as u16),
                Constraint::Length(0),
            ])
            .spacing(look.size.pick(0, 1, 1)),
        );
        let steps = Layout::horizontal([look.size.pick(25, 34, 54); 3]).flex(Flex::Center);
        let steps: [Rect; 3] = podium.layout(&steps.spacing(1));

        Scenery::new(limelight, look).render(area, buf);
        let here = champions.iter().position(|champion| champion.is_here);
        if let Some(champion) = champions.get(here.unwrap_or(0)) {
            let name = champion.name.as_str();
            Headline::new(&[&look.text.fame_bravo(name), name], look)
                .render(praise.inner(Margin::new(1, 0)), buf);
        }
        for (rank, step) in PODIUM.into_iter().zip(steps) {
            self.render_step(rank, step, buf);
        }
        self.render_table(here, table, buf);
    }
}

impl Ranking<'_> {
    fn render_step(&self, rank: usize, area: Rect, buf: &mut Buffer) {
        let Look { theme, text, .. } = self.look;
        let rise = self.look.size.pick(1, 1, 2);
        let [_, trophies, step] = area.layout(&Layout::vertical([
            Constraint::Length(rise * rank as u16),
            Constraint::Fill(1),
            Constraint::Length(self.look.size.pick(4, 4, 6) + rise * (2 - rank as u16)),
        ]));
        let words = Layout::vertical([1; 3]).flex(Flex::Center);
        let [_, front] = step.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
        ]));
        let [name, stars, feat] = front.layout(&words);

        let medal = [theme.accent, theme.text, theme.glow][rank];
        let mut canvas = Canvas::new(step, buf, theme);
        canvas.fill(theme.bar);
        canvas.rect((0, 0), (step.width.into(), 2), medal);
        let Some(champion) = self.champions.get(rank) else {
            let vacant = format!("{}. {}", rank + 1, text.fame_vacant());
            return Label::new(&vacant, theme.muted.style()).render(name, buf);
        };
        let pointer = if champion.is_here { POINTER } else { "" };
        let ranked = format!("{}. {pointer}{}", rank + 1, champion.name);
        Label::new(&shorten(&ranked, name.width.into()), medal.style().bold()).render(name, buf);
        Label::new(&stars_of(champion, text), theme.text.style()).render(stars, buf);
        Label::new(&feat_of(champion, text), theme.text.style()).render(feat, buf);
        self.render_trophies(champion, trophies, buf);
    }

    /// A star, and the face that was beaten. With neither, the visitor's own.
    fn render_trophies(&self, champion: &Champion, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let face = match champion.feat {
            Some(Feat::Over(beaten)) => {
                let face = || Face::Character(beaten, Mood::Sulking.into()).widget(look);
                Some(look.size.pick(badge(beaten, look), face(), face()))
            }
            _ => (champion.stars == 0).then(|| Face::Person(Seat::First).widget(look)),
        };
        let shares = [champion.stars > 0, face.is_some()].map(|has| Constraint::Fill(has.into()));
        let [star, beside] = area.layout(&Layout::horizontal(shares));
        let standing = |place: Rect, rows: u16| {
            let [place] = place.layout(&Layout::vertical([rows]).flex(Flex::End));
            place
        };
        if champion.stars > 0 {
            Star { arrival: 1.0, look }.render(standing(star, star.width / 2), buf);
        }
        if let Some(face) = face {
            let rows = face.place(beside).height;
            face.render(standing(beside, rows), buf);
        }
    }

    /// Those after the podium. It scrolls to whoever is `here`, whatever their rank.
    fn render_table(&self, here: Option<usize>, area: Rect, buf: &mut Buffer) {
        let Look { theme, text, .. } = self.look;
        let ranked = (1..).zip(self.champions).skip(PODIUM.len());
        let rows = ranked.map(|(rank, champion): (usize, _)| {
            let pointer = if champion.is_here { POINTER } else { "" };
            let name = format!("{pointer}{}", champion.name);
            Row::new([
                Line::from(span(&format!("{rank}."), theme.muted.style())).right_aligned(),
                span(&name, theme.text.style().bold()).into(),
                span(&stars_of(champion, text), theme.accent.style()).into(),
                span(&feat_of(champion, text), theme.text.style()).into(),
            ])
        });
        let names = self.champions.iter().map(|it| columns(it.name.as_str()));
        let feats = self.champions.iter().map(|it| columns(&feat_of(it, text)));
        let widths = [
            4,
            names.max().unwrap_or(0) + 4,
            12,
            feats.max().unwrap_or(0),
        ];
        let area = area.centered_horizontally(Constraint::Length(widths.iter().sum::<u16>() + 3));
        let selected = here.and_then(|rank| rank.checked_sub(PODIUM.len()));
        let state = &mut TableState::new().with_selected(selected);
        StatefulWidget::render(Table::new(rows, widths), area, buf, state);
    }
}

fn stars_of(champion: &Champion, text: &Text) -> String {
    match champion.stars {
        0 => String::new(),
        stars => text.fame_stars(stars).to_string(),
    }
}

fn feat_of(champion: &Champion, text: &Text) -> String {
    match champion.feat {
        Some(Feat::Over(beaten)) => text.fame_beat(text.mid_sentence(&text.character_name(beaten))),
        Some(Feat::Assisted) => text.fame_won_with_help(),
        None => return String::new(),
    }
    .to_string()
}

/// A dark hall, and one beam from above.
pub(crate) fn limelight(canvas: &mut Canvas) {
    let (width, height) = canvas.size();
    canvas.fill(|x, y| {
        let down = y as f32 / height as f32;
        let across = (2.0 * x as f32 / width as f32 - 1.0).abs();
        let beam = (4.0 * (0.25 + 0.7 * down - across)).clamp(0.0, 1.0);
        let hall = hex(0x20183a).mix(hex(0x16141f), down);
        hall.mix(hex(0x6a4884), 0.7 * beam * (1.0 - 1.2 * down))
    });
}
