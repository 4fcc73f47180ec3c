//! The Explorer on screen: its tabs, the slate with its picture, and the position on the ledge.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, StatefulWidget, Tabs, Widget};

use super::blackboard::Value;
use super::{Explorer, Tool};
use crate::games::{Game, Grade, Need, Turn};
use crate::store::settings::Key;
use crate::text::{Reading, Text};
use crate::tui::art::{Canvas, Headline, Scenery};
use crate::tui::boards::{Lens, Scene, Subject};
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::motion::busy;
use crate::tui::screen::View;
use crate::tui::targets::Targets;
use crate::tui::theme::{Rgb, Theme, hex};
use crate::tui::widgets::{Label, columns, span};

const SLATE: Rgb = hex(0x172622);
const WOOD: Rgb = hex(0x42291a);

fn slate(canvas: &mut Canvas) {
    canvas.fill(SLATE);
}

impl StatefulWidget for View<'_, Explorer> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (theme, size) = (self.look.theme, self.look.size);
        let bar = Length(size.pick(1, 1, 3));
        let [top, wall, ledge] = area.layout(&Layout::vertical([bar, Fill(1), bar]));
        let sides = size.pick(0, 1, 2);
        let inside = wall.inner(Margin::new(sides, 0));
        let beams = [top, ledge];
        let [top, ledge] = beams.map(|bar| bar.centered_vertically(Length(1)));

        let mut chalk = *theme;
        if theme.has_scenery {
            let posts = Layout::horizontal([sides; 2]).flex(Flex::SpaceBetween);
            for beam in beams.into_iter().chain(wall.layout::<2>(&posts)) {
                Canvas::new(beam, buf, theme).fill(WOOD);
            }
            Scenery::new(slate, self.look).render(inside, buf);
            chalk.background = SLATE;
        } else if !theme.is_monochrome() {
            for bar in [top, ledge] {
                Canvas::new(bar, buf, theme).fill(theme.bar);
            }
        }
        self.render_picture(inside.inner(Margin::new(sides, 0)), buf, &chalk, targets);
        let tools = self.screen.tools();
        self.render_tabs(top.inner(Margin::new(sides, 0)), buf, &tools, targets);
        self.render_ledge(ledge, buf, &tools, targets);
    }
}

impl View<'_, Explorer> {
    fn render_picture(&self, area: Rect, buf: &mut Buffer, theme: &Theme, targets: &mut Targets) {
        let (explorer, look) = (self.screen, Look { theme, ..self.look });
        let scene = &explorer.scene(look.text, look.now);
        if let Some(page) = explorer.shown.open_page() {
            let area = area.inner(Margin::new(0, look.size.pick(0, 1, 1)));
            return page.render(area, buf, &explorer.subject(scene), look, targets);
        }
        let [verdict, picture, theory] = area.layout(&Layout::vertical([
            Length(look.size.pick(1, 5, 10)),
            Fill(1),
            Length(look.size.pick(0, 1, 2)),
        ]));
        let board = &*explorer.shown.board;
        board.widget(scene, look).render(picture, buf, targets);
        if let Some(reading) = explorer.reading(look.text, look.now) {
            let verdicts = Vec::from_iter(reading.verdicts.iter().map(String::as_str));
            Headline::new(&verdicts, look)
                .colours(theme.text, theme.accent)
                .render(verdict, buf);
            let formula = reading.theory.unwrap_or_default();
            Label::new(&formula, theme.muted.style()).render(theory, buf);
        }
    }

    /// The game, the pages, and the buttons that make moves.
    fn render_tabs(&self, area: Rect, buf: &mut Buffer, tools: &[Tool], targets: &mut Targets) {
        let of_kind = |is_kind: fn(&Tool) -> bool| self.chips(tools, is_kind);
        let game = of_kind(|tool| *tool == Tool::Game);
        let tabs = of_kind(|tool| matches!(tool, Tool::Tab(_)));
        let buttons = of_kind(|tool| matches!(tool, Tool::Move | Tool::Undo));
        let [left, middle, spare, right] = area.layout(&Layout::horizontal([
            Length(width_of(&game) + self.look.size.pick(0, 3, 6)),
            Length(width_of(&tabs)),
            Fill(1),
            Length(width_of(&buttons)),
        ]));

        let titles = tabs.iter().map(|chip| chip.words.clone());
        Tabs::new(titles)
            .select(None)
            .padding("", "")
            .divider("")
            .render(middle, buf);
        mark_targets(&tabs, middle, targets);
        render_chips(&game, left, buf, targets);
        render_chips(&buttons, right, buf, targets);
        let rule = self.look.text.rule_in_brief(&self.screen.shown.options());
        if columns(&rule) + 4 <= spare.width {
            Label::new(&rule, self.look.theme.muted.style()).render(spare, buf);
        }
    }

    /// The position and its rules, or what is being typed.
    fn render_ledge(&self, area: Rect, buf: &mut Buffer, tools: &[Tool], targets: &mut Targets) {
        let theme = self.look.theme;
        let room = area.inner(Margin::new(1, 0));
        if let Some(draft) = &self.screen.shown.draft {
            let typed = span(&format!("{}┃", draft.text), theme.accent.style().bold());
            let width = typed.width() as u16;
            let place = room.centered_horizontally(Length(width));
            targets.cursor = place.positions().last();
            // Its end is what shows, since that is where the typing is.
            let hidden = width.saturating_sub(place.width);
            return Paragraph::new(typed).scroll((0, hidden)).render(place, buf);
        }
        // A long row is cut into pages, so that pointing at a value never moves it.
        let chips = self.chips(tools, |tool| matches!(tool, Tool::Value(_)));
        let focus = chips.iter().position(|chip| chip.has_focus).unwrap_or(0);
        let mut shown = 0..0;
        while shown.end <= focus && shown.end < chips.len() {
            let fits = |&end: &usize| width_of(&chips[shown.end..end]) <= room.width;
            let end = (shown.end + 1..=chips.len()).take_while(fits).last();
            shown = shown.end..end.unwrap_or(shown.end + 1);
        }
        let place = room.centered_horizontally(width_of(&chips[shown.clone()]).into());
        let ends = Layout::horizontal([1, 1]).flex(Flex::SpaceBetween);
        let [before, after] = place.outer(Margin::new(1, 0)).layout(&ends);
        for (has_more, end) in [(shown.start > 0, before), (shown.end < chips.len(), after)] {
            if has_more {
                span("…", theme.text.style()).render(end, buf);
            }
        }
        render_chips(&chips[shown], place, buf, targets);
    }

    fn chips(&self, tools: &[Tool], is_wanted: fn(&Tool) -> bool) -> Vec<Chip> {
        let (explorer, Look { theme, .. }) = (self.screen, self.look);
        let numbers = explorer.shown.numbers();
        let chip = |(place, &tool): (usize, &Tool)| {
            let (label, name) = self.name(tool, &numbers);
            let has_focus = tool == explorer.focus && !explorer.is_moving;
            let is_open = tool == Tool::Tab(explorer.shown.page)
                || (tool == Tool::Move && explorer.is_moving);
            let style = match tool {
                _ if has_focus => theme.on_accent.style().bg(theme.accent.into()).bold(),
                _ if is_open && theme.has_scenery => theme.accent.style().bg(SLATE.into()).bold(),
                _ if is_open => theme.accent.style().bold(),
                Tool::Game | Tool::Value(_) => theme.text.style().bold(),
                _ => theme.text.style(),
            };
            let name = match tool {
                _ if is_open => format!("[{name}]"),
                Tool::Tab(_) | Tool::Move => format!(" {name} "),
                _ => name,
            };
            let pointer = if has_focus { "▶" } else { " " };
            let label = Span::styled(label, theme.muted.style());
            let words = Line::from_iter([label, span(&format!("{pointer}{name} "), style)]);
            Chip {
                place,
                words,
                has_focus,
            }
        };
        let wanted = tools.iter().enumerate().filter(|(_, tool)| is_wanted(tool));
        wanted.map(chip).collect()
    }

    /// What comes before a tool, and the part that is lit when it has the focus.
    fn name(&self, tool: Tool, numbers: &[(String, i64)]) -> (String, String) {
        let (shown, text) = (&self.screen.shown, self.look.text);
        let name = match tool {
            Tool::Game => {
                let game = text.introduction(shown.position().game().usual_mode());
                let name = self
                    .look
                    .size
                    .pick(&game.short_name, &game.name, &game.name);
                return (String::new(), format!("{name} ▼"));
            }
            Tool::Tab(Some(page)) => {
                return (String::new(), shown.exploration.pages[page].name(text));
            }
            Tool::Value(Value::Number(0)) => {
                return (
                    format!("{} ", text.explorer_position()),
                    numbers[0].1.to_string(),
                );
            }
            Tool::Value(Value::Number(index)) => {
                let (gap, number) = &numbers[index];
                return (gap.trim().replace('x', "×"), number.to_string());
            }
            Tool::Value(Value::Length) => return (String::new(), "±".to_owned()),
            Tool::Value(Value::Rule(key)) => {
                let key = Key::Option(key);
                let label = format!("  {}", text.setting_words(key).label);
                return (label, text.setting_value(key, &shown.settings));
            }
            Tool::Value(Value::Role) if shown.situation.is_opening => text.explorer_opener(),
            Tool::Value(Value::Role) => text.explorer_responder(),
            Tool::Value(Value::Need) => match shown.situation.need {
                Need::Points => text.explorer_need_points(),
                Need::Win => text.explorer_need_win(),
                Need::Draw => text.explorer_need_draw(),
            },
            Tool::Tab(None) => text.explorer_lens(),
            Tool::Move => text.explorer_move(),
            Tool::Undo => text.explorer_undo(),
        };
        let gap = matches!(tool, Tool::Value(_)).then_some("·");
        (gap.unwrap_or_default().to_owned(), name.to_string())
    }
}

/// A tool as it is written.
struct Chip {
    /// Among all the tools.
    place: usize,
    words: Line<'static>,
    has_focus: bool,
}

fn width_of(chips: &[Chip]) -> u16 {
    chips.iter().map(|chip| chip.words.width() as u16).sum()
}

fn render_chips(chips: &[Chip], area: Rect, buf: &mut Buffer, targets: &mut Targets) {
    Line::from_iter(chips.iter().flat_map(|chip| chip.words.clone())).render(area, buf);
    mark_targets(chips, area, targets);
}

fn mark_targets(chips: &[Chip], area: Rect, targets: &mut Targets) {
    let mut x = area.x;
    for chip in chips {
        let place = Rect::new(x, area.y, chip.words.width() as u16, 1).intersection(area);
        targets.add(place, Some(Action::Tool(chip.place)), Some(Action::UseTool));
        if chip.has_focus {
            targets.cursor = Some(place.as_position());
        }
        x = place.right();
    }
}

impl Explorer {
    fn scene(&self, text: &Text, now: Duration) -> Scene {
        let arrival = self.shown.arrival.progress(now);
        let has_cursor = self.is_moving && arrival >= 1.0;
        let names = [text.explorer_first_side(), text.explorer_second_side()];
        Scene {
            has_preview: has_cursor,
            is_interactive: has_cursor,
            arrival,
            lens: Some(Lens {
                marks_best_moves: true,
                ..self.shown.coaching.lens(now)
            }),
            ..Scene::still(names.map(|name| name.to_string()))
        }
    }

    fn subject<'a>(&'a self, scene: &'a Scene) -> Subject<'a> {
        Subject {
            position: self.shown.position(),
            coach: self.shown.coaching.coach(),
            board: &*self.shown.board,
            scene,
        }
    }

    /// Words would give away dice that are still rolling.
    fn is_rolling(&self, now: Duration) -> bool {
        let last = self.shown.log.steps().last();
        now < self.shown.arrival.end() && last.is_some_and(|it| it.before.turn() == Turn::Chance)
    }

    fn reading(&self, text: &Text, now: Duration) -> Option<Reading> {
        let aimed = self.shown.board.aimed().filter(|_| self.is_moving);
        let reading = self.shown.coaching.reading(text, aimed);
        reading.filter(|_| self.shown.has_a_move() && !self.is_rolling(now))
    }

    /// What the picture shows: under the lens, the move to play or why there is none.
    pub(super) fn words(&self, cx: &Context) -> String {
        let (shown, text) = (&self.shown, &cx.text);
        let scene = self.scene(text, cx.now);
        if self.is_rolling(cx.now) {
            return text.explorer_rolling().to_string();
        }
        let of_page = || shown.open_page()?.sentence(text, &self.subject(&scene));
        if let Some(words) = shown.refusal.clone().or_else(of_page) {
            return words;
        }
        match self.reading(text, cx.now) {
            Some(reading) => match &reading.effect {
                Some((Grade::AlreadyLost, _)) if !self.is_moving => reading.position,
                _ => reading.sentence(),
            },
            None if shown.has_a_move() => busy(&text.thinking(), cx.now),
            None if shown.log.steps().is_empty() => text.explorer_no_move().to_string(),
            None => text.ending_words(shown.position(), &scene.names),
        }
    }
}
