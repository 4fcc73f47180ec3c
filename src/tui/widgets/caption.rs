//! The words that go with a picture: one idea in large letters above it, and sentences under it.

use ratatui::layout::Alignment;

use super::banner;
use super::spacing::wrapped_rows;
use crate::text::{Reading, Tone};
use crate::tui::paint::{Area, Painter};

/// From this width, each of the usual two sentences fits a row.
const WIDE: i32 = 110;

pub(crate) struct Caption {
    /// The longest first. One is drawn, and only in a window with room for large letters, so the
    /// sentences must not depend on it.
    pub headlines: Vec<String>,
    pub tone: Tone,
    pub sentences: Vec<(String, Tone)>,
}

impl Caption {
    pub(crate) fn new(headlines: &[&str], tone: Tone) -> Self {
        let headlines = headlines
            .iter()
            .map(|&headline| headline.to_owned())
            .collect();
        Self {
            headlines,
            tone,
            sentences: Vec::new(),
        }
    }

    pub(crate) fn saying(mut self, sentence: impl ToString, tone: Tone) -> Self {
        self.sentences.push((sentence.to_string(), tone));
        self
    }

    pub(crate) fn of(reading: Reading) -> Self {
        let effect = reading.marked_effect();
        // Green letters above a poor move would read as approval.
        let is_a_poor_move = effect.as_ref().is_some_and(|(_, tone)| *tone != Tone::Good);
        let tone = match reading.tone {
            Tone::Good if is_a_poor_move => Tone::Accent,
            tone => tone,
        };
        let mut sentences = vec![(reading.position, Tone::Plain)];
        sentences.extend(effect);
        Self {
            headlines: reading.headlines,
            tone,
            sentences,
        }
    }

    /// Takes its rows off the top and the bottom.
    pub(crate) fn draw(&self, p: &mut Painter, area: &mut Area, score: &str) {
        let headlines: Vec<&str> = self.headlines.iter().map(String::as_str).collect();
        banner::draw_in_tone(p, area, &headlines, self.tone, score);
        self.draw_sentences(p, area);
    }

    /// Takes its rows off the bottom: the same number for most sentences, so that the picture
    /// holds still while they change.
    pub(crate) fn draw_sentences(&self, p: &mut Painter, area: &mut Area) {
        let usual_rows = if area.w >= WIDE {
            self.sentences.len().max(2) as i32
        } else {
            3
        };
        let rows_of = |(sentence, _): &(String, Tone)| wrapped_rows(sentence, area.w - 2);
        let needed: i32 = self.sentences.iter().map(rows_of).sum();
        let mut rows = area.cut_bottom(needed.max(usual_rows)).inset(1, 0);
        rows.cut_top(rows.h - needed);
        for (sentence, tone) in &self.sentences {
            p.paragraph(&mut rows, Alignment::Center, sentence, p.tone(*tone));
        }
    }
}
