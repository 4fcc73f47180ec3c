//! The words under the map, about what the cursor is on.

use ratatui::layout::Alignment;

use super::QuestMap;
use super::stop::Stop;
use crate::quest::Path;
use crate::session::STEPS_PER_PATH;
use crate::text::Tone;
use crate::tui::art::letters::Lettering;
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, width};
use crate::tui::widgets::banner;

const LARGE_TITLE_ROWS: i32 = 6;
/// Kept even for a short pitch, so that the map holds still.
const PITCH_ROWS: i32 = 2;
/// The arrows that change the player, each with a space on both sides.
const ARROW_COLUMNS: i32 = 3;

struct Words {
    title: String,
    /// For large letters, the longest first.
    headlines: Vec<String>,
    pitch: (String, Tone),
}

impl Words {
    fn plain(title: &str, pitch: &str, tone: Tone) -> Self {
        Self {
            title: title.to_owned(),
            headlines: vec![title.to_owned()],
            pitch: (pitch.to_owned(), tone),
        }
    }
}

impl QuestMap {
    /// Takes its rows off the bottom.
    pub(super) fn draw_caption(&self, p: &mut Painter, area: &mut Area, cx: &Context) {
        let words = self.words(cx);
        let mut pitch = area.cut_bottom(PITCH_ROWS).inset(1, 0);
        let is_large = banner::has_room(p);
        let title = area.cut_bottom(if is_large { LARGE_TITLE_ROWS } else { 1 });
        let colours = p.headline_colours();
        let letters = title.inset(ARROW_COLUMNS, 0);
        let mut headlines = words.headlines.iter().filter(|_| is_large);
        let is_lettered = headlines.any(|headline| p.large_text(letters, headline, 1, colours));
        let middle = title.row(title.h / 2);
        if !is_lettered {
            p.centre(middle, &words.title, p.theme.accent.bold());
        }
        let (sentence, tone) = words.pitch;
        p.hotspot(pitch, None, Some(Action::Confirm));
        p.paragraph(&mut pitch, Alignment::Center, &sentence, p.tone(tone));
        p.hotspot(title, None, Some(Action::Confirm));
        if self.choice.is_some() && !cx.is_demo {
            let large = Lettering::of(&words.title).filter(|_| is_lettered);
            let columns = large.map_or(width(&words.title), |letters| {
                letters.width(1) + ARROW_COLUMNS
            });
            draw_arrows(p, middle.centred(columns + 2 * ARROW_COLUMNS, 1));
        }
    }

    fn words(&self, cx: &Context) -> Words {
        let text = &cx.text;
        if self.choice.is_some() && cx.may_be_returning() {
            let pitch = text.paths_returning_pitch();
            return Words::plain(&text.paths_returning_title(), &pitch, Tone::Plain);
        }
        if let Some(choice) = &self.choice {
            let (advice, tone) = choice.advice(cx);
            let pitch = match tone {
                Tone::Bad => advice,
                _ => format!("{} {advice}", text.paths_who_plays()),
            };
            return Words::plain(&choice.label(text), &pitch, tone);
        }
        let path = Path::of(self.game);
        let missing = STEPS_PER_PATH - self.stars(self.game, cx).count();
        match self.stop {
            Stop::Step(index) => {
                let (step, number) = (&path.steps[index], index + 1);
                let title = step.title.get(text);
                Words {
                    title: text.paths_step(number, title).to_string(),
                    headlines: vec![format!("{number}. {title}"), title.to_owned()],
                    pitch: (step.pitch.get(text).to_owned(), Tone::Plain),
                }
            }
            Stop::Card if missing == 0 => {
                let motto = path.secret.motto.get(text);
                Words::plain(motto, &text.paths_secret_is_found(), Tone::Plain)
            }
            Stop::Card if self.is_refused => {
                let pitch = text.paths_stars_missing(missing);
                Words::plain(&text.paths_secret(), &pitch, Tone::Bad)
            }
            Stop::Card => {
                let pitch = text.paths_secret_is_hidden();
                Words::plain(&text.paths_secret(), &pitch, Tone::Plain)
            }
            Stop::Challenges => {
                let best = self.best_streak(self.game, cx).unwrap_or_default();
                let pitch = text.paths_challenges_pitch(best);
                Words::plain(&text.paths_challenges(), &pitch, Tone::Plain)
            }
        }
    }
}

fn draw_arrows(p: &mut Painter, mut row: Area) {
    let left = (row.cut_left(ARROW_COLUMNS), "◀", Action::Left);
    let right = (row.cut_right(ARROW_COLUMNS), "▶", Action::Right);
    for (place, arrow, action) in [left, right] {
        p.centre(place, arrow, p.theme.accent.bold());
        p.hotspot(place, None, Some(action));
    }
}
