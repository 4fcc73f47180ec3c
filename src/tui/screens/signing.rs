//! A visitor gives their name: by typing, letter by letter with the arrows, or by picking one that
//! was given before.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Flex, Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::demo::limelight;
use crate::games::typed::without_accents;
use crate::session::Name;
use crate::text::Placeholders;
use crate::text::layout::shorten;
use crate::tui::art::{Headline, Scenery};
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::look::Look;
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::{LONG_PATIENCE, Screen, View};
use crate::tui::targets::Targets;
use crate::tui::widgets::{Button, Buttons, Label, Plate};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÉÈÊËÀÂÇÎÏÔÜ-'";
const COLUMNS: usize = 13;
const ROWS: usize = 3;
const COMMANDS: [PadKey; 3] = [PadKey::Erase, PadKey::Done, PadKey::Space];

/// The known names lie above the letters, and the commands under them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PadKey {
    Known(usize),
    Letter(usize),
    Erase,
    Done,
    Space,
}

impl PadKey {
    /// What the mouse calls it: the letters come first, then the commands, then the names.
    fn numbered(number: usize) -> Self {
        match number.checked_sub(ROWS * COLUMNS) {
            None => Self::Letter(number),
            Some(command) if command < COMMANDS.len() => COMMANDS[command],
            Some(later) => Self::Known(later - COMMANDS.len()),
        }
    }

    fn after(self, action: &Action, known: usize) -> Self {
        use {Action::*, PadKey::*};
        match (self, action) {
            (_, &Focus(number)) => Self::numbered(number),
            (Known(at), Left) => Known(at.saturating_sub(1)),
            (Known(at), Right) if at + 1 < known => Known(at + 1),
            (Known(_), Down) | (_, Home) => Letter(0),
            (Letter(at), Left) if at % COLUMNS > 0 => Letter(at - 1),
            (Letter(at), Right) if at % COLUMNS + 1 < COLUMNS => Letter(at + 1),
            (Letter(at), Up) if at >= COLUMNS => Letter(at - COLUMNS),
            (Letter(_), Up) if known > 0 => Known(0),
            (Letter(at), Down) if at / COLUMNS + 1 < ROWS => Letter(at + COLUMNS),
            (Letter(_), Down) | (PadKey::Erase, Right) | (Space, Left) | (_, End) => Done,
            (Done, Left) => PadKey::Erase,
            (Done, Right) => Space,
            (PadKey::Erase | Done | Space, Up) => Letter((ROWS - 1) * COLUMNS + COLUMNS / 2),
            _ => self,
        }
    }
}

pub(super) struct Signing {
    typed: String,
    cursor: PadKey,
    /// The names given before, the latest first.
    known: Vec<Name>,
    refusal: Option<String>,
}

impl Signing {
    pub(super) fn new(cx: &Context) -> Self {
        Self {
            typed: String::new(),
            cursor: PadKey::Letter(0),
            known: cx.names_to_sign_with(),
            refusal: None,
        }
    }

    /// The known names that start as the typed one does.
    fn offered(&self) -> Vec<&Name> {
        let start = folded(&self.typed);
        let starts_alike = |name: &&Name| folded(name.as_str()).starts_with(&start);
        self.known.iter().filter(starts_alike).collect()
    }

    /// In letters, as a reader counts them.
    fn length(&self) -> usize {
        self.typed.graphemes(true).count()
    }

    fn write(&mut self, character: char, cx: &Context) {
        let is_spare_space =
            character.is_whitespace() && (self.typed.is_empty() || self.typed.ends_with(' '));
        let is_stray_accent = is_combining_mark(character) && self.typed.is_empty();
        if !Name::allows(character) || is_spare_space || is_stray_accent {
            return;
        }
        let character = if character.is_whitespace() {
            ' '
        } else {
            character
        };
        let longer: String = self.typed.chars().chain([character]).nfc().collect();
        if Name::fits(&longer) {
            self.typed = longer;
        } else {
            self.refusal = Some(cx.text.signing_full(Name::MAX_LENGTH).to_string());
        }
        if self.length() == Name::MAX_LENGTH {
            self.cursor = PadKey::Done;
        }
    }

    fn erase(&mut self) {
        let last = self.typed.grapheme_indices(true).next_back();
        self.typed.truncate(last.map_or(0, |(start, _)| start));
        if matches!(self.cursor, PadKey::Known(_)) {
            self.cursor = PadKey::Letter(0);
        }
    }

    fn press(&mut self, cx: &mut Context) {
        match self.cursor {
            PadKey::Known(index) => {
                if let Some(name) = self.offered().get(index) {
                    sign(name, cx);
                }
            }
            PadKey::Letter(index) => {
                // A capital only where a word starts, as names are written.
                let letters = match self.typed.ends_with(char::is_alphabetic) {
                    true => LETTERS.to_lowercase(),
                    false => LETTERS.to_owned(),
                };
                self.write(letters.chars().nth(index).unwrap_or(' '), cx);
            }
            PadKey::Space => self.write(' ', cx),
            PadKey::Erase => self.erase(),
            PadKey::Done => self.finish(cx),
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        match self.typed.parse::<Name>() {
            Ok(name) if cx.is_demo && Placeholders::get().contains(&name) => {
                self.refusal = Some(cx.text.signing_reserved().to_string());
            }
            // A known player keeps the spelling that they first gave.
            Ok(name) => sign(
                self.known.iter().find(|it| **it == name).unwrap_or(&name),
                cx,
            ),
            Err(_) => self.refusal = Some(cx.text.signing_empty().to_string()),
        }
    }
}

fn sign(name: &Name, cx: &mut Context) {
    let has_won = cx.has_won_unsigned();
    cx.sign(name);
    cx.go(if has_won {
        Navigation::Replace(Route::HallOfFame)
    } else {
        Navigation::Back
    });
}

/// Without capitals or accents, which a child may not give twice alike.
fn folded(text: &str) -> String {
    without_accents(text).to_lowercase()
}

impl Screen for Signing {
    fn sentence(&self, cx: &Context) -> String {
        self.refusal.clone().unwrap_or_else(|| match self.cursor {
            PadKey::Known(_) => cx.text.signing_known().to_string(),
            _ => cx.text.signing_prompt().to_string(),
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let text = &cx.text;
        vec![
            KeyGroup::LeftRight.does(&text.do_choose()),
            KeyGroup::UpDown.does(&text.do_choose()),
            KeyGroup::Enter.does(&text.do_confirm()),
            KeyGroup::Escape.does(&text.do_back()),
            // After the help key, which it would otherwise take for a letter.
            KeyGroup::Text.does(&text.do_type()).for_help(),
        ]
    }

    fn help(&self, cx: &Context) -> Vec<String> {
        let text = &cx.text;
        let mut help = vec![text.signing_full(Name::MAX_LENGTH).to_string()];
        if cx.is_demo {
            help.extend([String::new(), text.signing_kept().to_string()]);
        }
        help
    }

    fn has_unsaved_work(&self, _: &Context) -> bool {
        !self.typed.is_empty()
    }

    fn patience(&self) -> Duration {
        LONG_PATIENCE
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.refusal = None;
        match action {
            Action::Back => cx.go(Navigation::Back),
            Action::Confirm => self.press(cx),
            Action::Type(character) => {
                self.write(character, cx);
                // Whoever types ends with Enter.
                if !self.typed.is_empty() {
                    self.cursor = PadKey::Done;
                }
            }
            Action::Erase | Action::Delete => self.erase(),
            _ => self.cursor = self.cursor.after(&action, self.offered().len()),
        }
    }
}

impl StatefulWidget for View<'_, Signing> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (signing, look) = (self.screen, self.look);
        let Look { text, theme, .. } = look;
        let (key_columns, key_rows) = look.size.pick((5, 3), (7, 3), (13, 7));
        let rows = [
            look.size.pick(6, 11, 16),
            1,
            Plate::rows(look),
            key_rows * ROWS as u16,
            Plate::rows(look),
        ];
        let page = Layout::vertical(rows).flex(Flex::SpaceEvenly);
        let [name, spelling, known, letters, commands] = area.layout(&page.horizontal_margin(1));
        let row = Layout::horizontal([key_columns; COLUMNS])
            .flex(Flex::Center)
            .spacing(1);
        let keys = letters.layout::<ROWS>(&Layout::vertical([key_rows; ROWS]));
        let keys = keys
            .into_iter()
            .flat_map(|keys| keys.layout::<COLUMNS>(&row));

        Scenery::new(limelight, look).render(area, buf);
        let written = match signing.cursor {
            PadKey::Known(index) => signing
                .offered()
                .get(index)
                .map_or("", |name| name.as_str()),
            _ => &signing.typed,
        };
        let placeholder = text.signing_placeholder();
        let (words, top, bottom) = match written.trim_end() {
            "" => (&*placeholder, theme.text, theme.muted),
            written => (written, theme.accent, theme.glow),
        };
        Headline::new(&[words], look)
            .scales(1..=look.size.pick(1, 2, 3))
            .colours(top, bottom)
            .render(name, buf);
        // Capitals lose the spelling. A blank stands for each letter that is left.
        let blanks = Name::MAX_LENGTH.saturating_sub(written.graphemes(true).count());
        let spelt = format!("{written}{}", "_".repeat(blanks));
        Label::new(&spelt, theme.text.style().bold()).render(spelling, buf);
        self.render_known(known, buf, targets);
        for ((index, letter), key) in LETTERS.graphemes(true).enumerate().zip(keys) {
            let is_selected = signing.cursor == PadKey::Letter(index);
            render_letter(letter, is_selected, key, buf, look);
            targets.item(key, Action::Focus(index), is_selected);
        }
        let labels = [
            text.signing_erase(),
            text.signing_done(),
            text.signing_space(),
        ];
        let selected = COMMANDS.iter().position(|&key| key == signing.cursor);
        let first = ROWS * COLUMNS;
        Buttons::new(
            &labels.map(|it| it.to_string()),
            selected.map_or(0, |at| first + at),
            look,
        )
        .numbered_from(first)
        .render(commands, buf, targets);
    }
}

impl View<'_, Signing> {
    /// By pages, so that pointing at a name never moves it.
    fn render_known(&self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let (offered, look) = (self.screen.offered(), self.look);
        let per_page = look.size.pick(3, 4, 6);
        let selected = match self.screen.cursor {
            PadKey::Known(index) => Some(index),
            _ => None,
        };
        let start = selected.unwrap_or(0) / per_page * per_page;
        let page = offered.iter().skip(start).take(per_page);
        let labels = Vec::from_iter(page.map(|name| shorten(name.as_str(), Name::MAX_LENGTH)));
        let first = ROWS * COLUMNS + COMMANDS.len();
        let arrow = Length(3);
        let [before, names, after] = area.layout(&Layout::horizontal([arrow, Fill(1), arrow]));

        Buttons::new(&labels, selected.map_or(0, |at| first + at), look)
            .numbered_from(first + start)
            .render(names, buf, targets);
        let later = Some(start + per_page).filter(|&next| next < offered.len());
        for (place, arrow, index) in [(before, "←", start.checked_sub(1)), (after, "→", later)]
        {
            if let Some(index) = index {
                let row = place.centered_vertically(Length(1));
                Label::new(arrow, look.theme.accent.style().bold()).render(row, buf);
                targets.add(place, None, Some(Action::Focus(first + index)));
            }
        }
    }
}

/// In large type, on a key that has the room.
fn render_letter(letter: &str, is_selected: bool, key: Rect, buf: &mut Buffer, look: Look) {
    let ink = if is_selected {
        look.theme.on_accent
    } else {
        look.theme.text
    };
    Button::plate(is_selected, look).render(key, buf);
    Headline::new(&[letter], look)
        .scales(1..=1)
        .colours(ink, ink)
        .render(key, buf);
    if is_selected {
        let row = key.inner(Margin::new(1, key.height / 2));
        Label::new("▶", ink.style())
            .alignment(Alignment::Left)
            .render(row, buf);
    }
}
