//! The main menu: the logo, the list, and a picture of what is selected.

use ratatui::layout::Alignment;

use crate::games::GameKind;
use crate::games::keyword::Keyword;
use crate::store::Unfinished;
use crate::store::settings::{LanguageChoice, Settings};
use crate::text::layout::wrap;
use crate::text::{Text, Tone};
use crate::tui::art::{chart, cups, podium};
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, Chord};
use crate::tui::paint::{Area, Painter};
use crate::tui::popup::Popup;
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::Screen;
use crate::tui::widgets::preview;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    Game(GameKind),
    Challenges,
    Tournament,
    Learner,
    History,
    Settings,
    /// A kiosk's visitors have this instead of the settings.
    Language,
    Quit,
}

impl Item {
    fn label(self, text: &Text) -> String {
        match self {
            Self::Continue => text.menu_continue(),
            Self::Game(game) => text.game_name(game.id()),
            Self::Challenges => text.challenges_title(),
            Self::Tournament => text.tournament_title(),
            Self::Learner => text.learner_title(),
            Self::History => text.history_title(),
            Self::Settings => text.settings_title(),
            Self::Language => text.menu_other_language(),
            Self::Quit => text.menu_quit(),
        }
        .to_string()
    }

    fn starts_a_group(self) -> bool {
        matches!(self, Self::Challenges | Self::Settings | Self::Language)
    }
}

#[derive(Default)]
pub(crate) struct Menu {
    /// `None` stands for the first item.
    selected: Option<Item>,
    /// Which unfinished game is offered.
    save: usize,
}

impl Menu {
    fn items(cx: &Context) -> Vec<Item> {
        let resume = (!cx.saved_games.is_empty()).then_some(Item::Continue);
        let more = [
            Item::Challenges,
            Item::Tournament,
            Item::Learner,
            Item::History,
        ];
        let last: &[Item] = if cx.is_kiosk {
            &[Item::Language]
        } else {
            &[Item::Settings, Item::Quit]
        };
        resume
            .into_iter()
            .chain(GameKind::LISTED.map(Item::Game))
            .chain(more)
            .chain(last.iter().copied())
            .collect()
    }

    fn focus(&self, items: &[Item]) -> usize {
        items
            .iter()
            .position(|&item| Some(item) == self.selected)
            .unwrap_or(0)
    }

    fn item(&self, cx: &Context) -> Item {
        let items = Self::items(cx);
        items[self.focus(&items)]
    }

    fn offered<'a>(&self, cx: &'a Context) -> Option<&'a Unfinished> {
        cx.saved_games.get(self.save).or(cx.saved_games.first())
    }

    fn open(&self, cx: &mut Context) {
        let route = match self.item(cx) {
            Item::Continue => match self.offered(cx) {
                Some(game) => Route::SavedGame(Box::new(game.clone())),
                None => return,
            },
            Item::Game(game) => Route::GameSetup(game),
            Item::Challenges => Route::ChallengeSetup,
            Item::Tournament => Route::TournamentSetup,
            Item::Learner => Route::LearnerSetup,
            Item::History => Route::History,
            Item::Settings => Route::Settings,
            Item::Language => {
                let language = if cx.text.code() == "fr" {
                    LanguageChoice::English
                } else {
                    LanguageChoice::French
                };
                return cx.apply_settings(Settings {
                    language,
                    ..cx.settings.clone()
                });
            }
            Item::Quit => return cx.go(Navigation::Back),
        };
        cx.open(route);
    }

    /// What an item is, and a detail.
    fn description(&self, cx: &Context) -> (String, String) {
        let text = &cx.text;
        let pitch = match (self.item(cx), self.offered(cx)) {
            (Item::Continue, Some(Unfinished { session, .. })) => {
                let [first, second] = text.seat_names(session);
                let count = cx.saved_games.len();
                let others = if count > 1 {
                    format!("◀ {} / {count} ▶", self.save.min(count - 1) + 1)
                } else {
                    String::new()
                };
                return (
                    format!(
                        "{} · {}",
                        text.game_name(session.start().kind().id()),
                        text.versus(first, second)
                    ),
                    others,
                );
            }
            (Item::Game(game), _) => {
                let level = text.strategy_name(cx.settings.computer(game).strategy.id());
                let opponent = (!game.is_number()).then(|| text.menu_opponent(&*level).to_string());
                let record = cx
                    .summary
                    .by_game
                    .get(&game)
                    .map(|score| text.menu_record(score.wins, score.losses).to_string());
                return (
                    text.pitch(game.id()).to_string(),
                    opponent
                        .into_iter()
                        .chain(record)
                        .collect::<Vec<_>>()
                        .join(" · "),
                );
            }
            (Item::Challenges, _) => text.challenges_pitch(),
            (Item::Tournament, _) => text.tournament_pitch(),
            (Item::Learner, _) => text.learner_pitch(),
            (Item::History, _) => text.history_pitch(),
            (Item::Settings, _) => text.settings_pitch(),
            (Item::Language, _) => text.menu_language_pitch(),
            (Item::Quit | Item::Continue, _) => text.menu_quit_pitch(),
        };
        (pitch.to_string(), String::new())
    }

    fn draw_list(&self, p: &mut Painter, area: Area, cx: &Context) {
        let (items, inside) = (Self::items(cx), p.panel(area, "", Tone::Plain));
        let is_large = inside.w >= 76 && inside.h >= 31 && !p.is_coarse;
        let height = |item: Item| {
            if is_large && matches!(item, Item::Game(_)) {
                5
            } else {
                1
            }
        };
        let needed: i32 = items.iter().map(|&item| height(item)).sum();
        let airy = i32::from(inside.h > needed + items.len() as i32 && !is_large);
        let groups = i32::from(inside.h >= needed + 2);
        let gap = |item: Item| {
            airy + groups * i32::from(item.starts_a_group())
                + i32::from(is_large && item == Item::Challenges)
        };
        let mut list = inside.centred(
            inside.w,
            needed + items.iter().map(|&item| gap(item)).sum::<i32>(),
        );
        for (index, &item) in items.iter().enumerate() {
            list.cut_top(gap(item));
            let (row, is_chosen) = (list.cut_top(height(item)), index == self.focus(&items));
            p.target(row, Action::Focus(index));
            match item {
                Item::Game(game) if is_large => {
                    let colours = if is_chosen {
                        p.fire()
                    } else {
                        (p.theme.muted, p.theme.muted)
                    };
                    p.large(row, &p.text.game_short(game.id()), 1, colours);
                    p.put(
                        row.x,
                        row.y + 2,
                        if is_chosen { "▶" } else { "" },
                        p.theme.accent,
                    );
                }
                _ => {
                    let (ink, room) = p.list_row(row, is_chosen);
                    if is_large {
                        p.centre(room, &item.label(p.text), ink)
                    } else {
                        p.left(room, &item.label(p.text), ink)
                    }
                }
            }
        }
    }

    fn draw_preview(&self, p: &mut Painter, area: Area, cx: &Context) {
        let item = self.item(cx);
        let mut inside = p.panel(area, &item.label(p.text), Tone::Accent);
        inside = inside.inset(0, i32::from(inside.h >= 16));
        let (pitch, detail) = self.description(cx);
        let rows = |text: &str| wrap(text, inside.w as usize).len() as i32;
        let (pitch_rows, detail_rows) = (rows(&pitch).max(2), rows(&detail));
        p.paragraph(
            &mut inside.cut_bottom(detail_rows),
            Alignment::Center,
            &detail,
            p.theme.muted,
        );
        p.paragraph(
            &mut inside.cut_bottom(pitch_rows),
            Alignment::Center,
            &pitch,
            p.theme.text,
        );
        inside.cut_bottom(i32::from(inside.h >= 11));
        match item {
            Item::Continue => self
                .offered(cx)
                .into_iter()
                .for_each(|game| preview::current(p, inside, &game.session)),
            Item::Game(game) => preview::typical(p, inside, game),
            Item::Challenges => {
                p.headline(inside.cut_right(inside.w / 4), &["?"], 4, p.fire());
                preview::typical(p, inside, GameKind::Matches);
            }
            Item::Tournament => {
                let mut bars = inside.centred(inside.w * 4 / 5, inside.h / 5 * 5);
                let pitch = bars.h / 5;
                for (entrant, share) in [0.9, 0.78, 0.5, 0.34, 0.2].into_iter().enumerate() {
                    chart::bar(
                        p,
                        Area {
                            h: (pitch * 2 / 3).max(1),
                            ..bars.cut_top(pitch)
                        },
                        share,
                        p.theme.series(entrant),
                    );
                }
            }
            Item::Learner => {
                let beads = [[9, 0], [40, 0], [1, 38], [3, 3], [31, 1], [0, 24]].map(Vec::from);
                cups::draw(p, inside.centred(inside.w, 24), &beads, &[], 0);
            }
            Item::History => podium::draw(p, inside, &[]),
            Item::Settings | Item::Language => {
                p.headline(inside, &["FR / EN"], 3, (p.theme.info, p.theme.past))
            }
            Item::Quit => p.headline(inside, &[&p.text.menu_goodbye()], 3, p.fire()),
        }
    }
}

impl Screen for Menu {
    fn heading(&self, _: &Context) -> Option<Heading> {
        None
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let (text, item) = (&cx.text, self.item(cx));
        let enter = if matches!(item, Item::Game(_) | Item::Continue) {
            text.do_play()
        } else {
            text.do_open()
        };
        let mut bindings = vec![
            Chord::UpDown.does(&text.do_choose()),
            Chord::Enter.does(&enter),
        ];
        if item == Item::Continue {
            bindings.extend(
                (cx.saved_games.len() > 1).then(|| Chord::LeftRight.does(&text.do_other_game())),
            );
            bindings.push(Chord::Delete.does(&text.do_abandon()));
        }
        bindings.push(Chord::Escape.does(&if cx.is_kiosk {
            text.do_show()
        } else {
            text.do_quit()
        }));
        bindings
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        match self.item(cx) {
            Item::Game(game) => cx.text.rules_in_full(&cx.settings.rules(game)),
            _ => vec![self.description(cx).0],
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let items = Self::items(cx);
        match action {
            Action::Confirm => self.open(cx),
            Action::Back => cx.go(Navigation::Back),
            Action::Left | Action::Right => {
                self.save = action
                    .upright()
                    .in_list(self.save, cx.saved_games.len())
                    .unwrap_or(0)
            }
            Action::Delete => {
                cx.popup = Some(Popup::question(
                    &cx.text.menu_continue(),
                    &cx.text.abandon_question(),
                    &cx.text.do_abandon(),
                ))
            }
            Action::Agreed => self
                .offered(cx)
                .map(|game| game.id.clone())
                .into_iter()
                .for_each(|id| cx.abandon_game(&id)),
            _ => {
                self.selected = action
                    .in_list(self.focus(&items), items.len())
                    .map(|index| items[index])
                    .or(self.selected)
            }
        }
    }

    fn on_shown(&mut self, cx: &mut Context) {
        self.save = 0;
        if matches!(self.selected, Some(Item::Game(_))) && !cx.saved_games.is_empty() {
            self.selected = None;
        }
    }

    fn draw(&self, p: &mut Painter, area: Area, cx: &Context) {
        let mut area = area.inset(((area.w - 72) / 7).clamp(1, 6), i32::from(area.h >= 28));
        let logo_rows = match area.h {
            50.. => 11,
            32.. => 7,
            _ if p.is_coarse => 7,
            _ => 5,
        };
        p.headline(area.cut_top(logo_rows), &["JEUX"], 3, p.fire());
        let tagline = area.cut_top(if area.h > 18 { 3 } else { 1 });
        p.centre(tagline.row(tagline.h / 2), &p.text.tagline(), p.theme.muted);
        let list = area.cut_left(if area.w >= 170 && area.h >= 35 && !p.is_coarse {
            84
        } else {
            30 + area.w / 40
        });
        area.cut_left(1 + i32::from(area.w > 52));
        self.draw_list(p, list, cx);
        self.draw_preview(p, area, cx);
    }
}
