//! A visitor gives their name: by typing, letter by letter with the arrows, or by picking one that
//! was given before.

mod keyboard;
mod view;

use std::time::Duration;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use self::keyboard::{Cap, Cursor};
use crate::games::typed::without_accents;
use crate::session::Name;
use crate::text::Placeholders;
use crate::tui::chrome::Heading;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Binding, KeyGroup};
use crate::tui::paint::{Area, PaintedScreen, Painter};
use crate::tui::route::{Navigation, Route};
use crate::tui::screen::{LONG_PATIENCE, Screen};

pub(super) struct Signing {
    typed: String,
    cursor: Cursor,
    /// The names given before, the latest first.
    known: Vec<Name>,
    refusal: Option<String>,
}

impl Signing {
    pub(super) fn new(cx: &Context) -> Self {
        Self {
            typed: String::new(),
            cursor: Cursor::FIRST,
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
            self.cursor = Cursor::DONE;
        }
    }

    /// A capital only where a word starts, as names are written.
    fn write_from_grid(&mut self, capital: char, cx: &Context) {
        let is_inside_word = self.typed.ends_with(char::is_alphabetic);
        let small = capital.to_lowercase().next().filter(|_| is_inside_word);
        self.write(small.unwrap_or(capital), cx);
    }

    fn erase(&mut self) {
        let last = self.typed.grapheme_indices(true).next_back();
        self.typed.truncate(last.map_or(0, |(start, _)| start));
        if matches!(self.cursor, Cursor::Known(_)) {
            self.cursor = Cursor::FIRST;
        }
    }

    fn press(&mut self, cx: &mut Context) {
        match self.cursor {
            Cursor::Known(index) => {
                if let Some(name) = self.offered().get(index) {
                    sign(name, cx);
                }
            }
            Cursor::Key { row, column } => match keyboard::cap(row, column) {
                Cap::Letter(capital) => self.write_from_grid(capital, cx),
                Cap::Space => self.write(' ', cx),
                Cap::Erase => self.erase(),
                Cap::Done => self.finish(cx),
            },
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        match self.typed.parse::<Name>() {
            Ok(name) if cx.is_demo && Placeholders::get().contains(&name) => {
                self.refusal = Some(cx.text.signing_reserved().to_string());
            }
            Ok(name) => sign(&name, cx),
            Err(_) => self.refusal = Some(cx.text.signing_empty().to_string()),
        }
    }
}

fn sign(name: &Name, cx: &mut Context) {
    let has_won = cx.has_won_unsigned();
    cx.sign(name);
    cx.go(if has_won {
        Navigation::Replace(Route::Honours)
    } else {
        Navigation::Back
    });
}

/// Without capitals or accents, which a child may not give twice alike.
fn folded(text: &str) -> String {
    without_accents(text).to_lowercase()
}

impl Screen for Signing {
    fn heading(&self, cx: &Context) -> Option<Heading> {
        Some(Heading::titled(&cx.text.signing_title()))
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
        let mut help = vec![
            text.signing_prompt().to_string(),
            text.signing_full(Name::MAX_LENGTH).to_string(),
        ];
        if cx.is_demo {
            help.extend([String::new(), text.signing_kept().to_string()]);
        }
        help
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
                    self.cursor = Cursor::DONE;
                }
            }
            Action::Erase | Action::Delete => self.erase(),
            _ => self.cursor = self.cursor.after(&action, self.offered().len()),
        }
    }
}

impl PaintedScreen for Signing {
    fn draw(&self, p: &mut Painter, area: Area, _: &Context) {
        self.draw_page(p, area);
    }
}
