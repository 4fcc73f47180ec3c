//! Today's best names: three on a podium, and all in a table.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, StatefulWidget, Table, TableState, Widget};

use crate::text::Text;
use crate::tui::art::{Canvas, Confetti, Headline, Podium, Scenery};
use crate::tui::chrome::Heading;
use crate::tui::context::{Champion, Context, Feat};
use crate::tui::keys::{Action, Binding};
use crate::tui::look::Look;
use crate::tui::motion::Motion;
use crate::tui::route::Navigation;
use crate::tui::screen::{Screen, View};
use crate::tui::targets::Targets;
use crate::tui::theme::hex;
use crate::tui::widgets::{POINTER, columns, span};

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
        HallView { champions, look }.render(area, buf);
        let progress = self.screen.confetti.progress(look.now);
        Confetti { progress, look }.render(area, buf);
    }
}

/// It praises the visitor who is here, or else the first.
pub(super) struct HallView<'a> {
    pub champions: &'a [Champion],
    pub look: Look<'a>,
}

impl Widget for HallView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { champions, look } = self;
        let listed = champions.len().min(look.size.pick(4, 5, 7)) as u16;
        let rows = [Length(look.size.pick(6, 6, 11)), Fill(1), Length(listed)];
        let margin = look.size.pick(0, 1, 1);
        let [praise, podium, table] = area.layout(
            &Layout::vertical(rows)
                .vertical_margin(margin)
                .spacing(margin),
        );

        Scenery::new(limelight, look).render(area, buf);
        let here = champions.iter().position(|champion| champion.is_here);
        if let Some(champion) = champions.get(here.unwrap_or(0)) {
            let name = champion.name.as_str();
            Headline::new(&[&look.text.fame_bravo(name), name], look)
                .render(praise.inner(Margin::new(1, 0)), buf);
        }
        let steps = &Podium::of_people(champions.iter().map(|it| &it.name));
        Podium { steps, look }.render(podium, buf);
        self.render_table(here, table, buf);
    }
}

impl HallView<'_> {
    /// It scrolls to whoever is `here`, whatever their rank.
    fn render_table(&self, here: Option<usize>, area: Rect, buf: &mut Buffer) {
        let Look { theme, text, .. } = self.look;
        let ranked = (1..).zip(self.champions);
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
        let area = area.centered_horizontally(Length(widths.iter().sum::<u16>() + 3));

        let state = &mut TableState::new().with_selected(here);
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
