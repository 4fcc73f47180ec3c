//! What is written under each lane: its count, its verdict, and its verdict after the move.

use super::boxes::colour_in;
use super::layout::{Lane, Layout};
use crate::games::heaps::{Form, Heaps, Packets, Place};
use crate::text::{Line, Text, Tone};
use crate::tui::paint::{Area, Painter, width};

/// The least between the verdicts of two lanes.
pub(super) const NOTE_GAP: i32 = 2;

/// A check means that the lane is as one should leave it to the opponent.
pub(super) struct Note {
    pub mark: &'static str,
    pub words: String,
    pub tone: Tone,
}

impl Note {
    pub(super) fn new(is_as_wanted: bool, words: &str) -> Self {
        let (mark, tone) = match is_as_wanted {
            true => ("✓", Tone::Good),
            false => ("✗", Tone::Accent),
        };
        Self {
            mark,
            words: format!("{mark} {words}"),
            tone,
        }
    }

    /// What to do, which a cross would seem to forbid.
    fn advice(words: &str) -> Self {
        Self {
            mark: "",
            words: format!("→ {words}"),
            tone: Tone::Accent,
        }
    }

    fn remark(words: &str) -> Self {
        Self {
            mark: "",
            words: words.to_owned(),
            tone: Tone::Muted,
        }
    }

    fn of_pairs(text: &Text, are_paired: bool) -> Self {
        match are_paired {
            true => Self::new(true, &text.packets_note_paired()),
            false => Self::new(false, &text.packets_note_extra()),
        }
    }
}

pub(super) fn draw_notes(p: &mut Painter, layout: &Layout, now: &Packets, after: Option<&Heaps>) {
    let text = p.text;
    let titles: Vec<[String; 2]> = (layout.lanes.iter())
        .map(|lane| titles(text, now, lane.place))
        .collect();
    let lanes = || layout.lanes.iter().zip(&titles);
    let fits = |lane: &Lane, words: &str| width(words) < lane.notes.w;
    let all_fit = lanes().all(|(lane, [words, _])| fits(lane, words));
    for (lane, [words, figures]) in lanes() {
        // The columns are all written alike, but the bundles need not be.
        let has_room = all_fit || lane.place == Place::Bundle(0) && fits(lane, words);
        let ink = colour_in(p.theme, now.form, lane.place).bold();
        p.centre(
            lane.notes.row(0),
            if has_room { words } else { figures },
            ink,
        );
    }

    let has_own_line = layout.lanes.iter().all(|lane| lane.notes.h > 2);
    let (mut verdicts, mut afterwards) = (Vec::new(), Vec::new());
    for lane in &layout.lanes {
        let note = verdict(text, now, lane.place);
        let next = after.and_then(|after| verdict_after(text, now, after, lane.place));
        let mut ways = ways_to_write(note.as_ref());
        let mut next_ways = ways_to_write(next.as_ref());
        if let Some(next) = next.as_ref().filter(|_| has_own_line) {
            let worded = |note: &str| text.packets_note_after(note).to_string();
            let lines = [
                worded(&next.words),
                worded(next.mark),
                format!("→ {}", next.mark),
            ];
            next_ways = lines.map(|line| vec![(line, next.tone)]).to_vec();
        } else if let Some(next) = &next {
            for way in &mut ways {
                way.push((format!(" → {}", next.mark), next.tone));
            }
        }
        verdicts.push(ways);
        afterwards.push(next_ways);
    }
    for (row, lines) in [(1, verdicts), (2, afterwards)] {
        for (lane, line) in layout.lanes.iter().zip(fitting(layout, lines)) {
            if row < lane.notes.h {
                centre(p, lane.notes.row(row), &line);
            }
        }
    }
}

/// From the longest to the shortest.
fn ways_to_write(note: Option<&Note>) -> Vec<Line> {
    let ways = note.map_or([""; 3], |note| [&note.words, note.mark, note.mark]);
    let tone = note.map_or(Tone::Muted, |note| note.tone);
    ways.map(|way| vec![(way.to_owned(), tone)]).to_vec()
}

/// Of each lane's ways to write a line, the first that fits under every lane.
fn fitting(layout: &Layout, ways: Vec<Vec<Line>>) -> Vec<Line> {
    let count = ways.iter().map(Vec::len).min().unwrap_or(0);
    let fits = |&way: &usize| {
        let fits_under =
            |(lane, lines): (&Lane, &Vec<Line>)| length(&lines[way]) + NOTE_GAP <= lane.notes.w;
        layout.lanes.iter().zip(&ways).all(fits_under)
    };
    let way = (0..count).find(fits).unwrap_or(count.saturating_sub(1));
    ways.into_iter()
        .map(|mut lines| lines.remove(way))
        .collect()
}

fn length(line: &Line) -> i32 {
    line.iter().map(|(words, _)| width(words)).sum()
}

fn centre(p: &mut Painter, row: Area, line: &Line) {
    p.line(row.centred(length(line), 1), line);
}

/// In words, and in figures.
fn titles(text: &Text, packets: &Packets, place: Place) -> [String; 2] {
    let (words, figures) = match (place, packets.form) {
        (Place::Bundle(_), _) => {
            let (count, size) = (packets.bundle_count(), packets.bundle.unwrap_or(0));
            let words = text.packets_count_bundles(count, size);
            (words, format!("{count} × {size}"))
        }
        (Place::Rest, Form::Bundles) => {
            let rest = packets.rest();
            (text.packets_count_rest(rest), format!("+ {rest}"))
        }
        (Place::Rest, _) if packets.rest() == 0 => return Default::default(),
        (Place::Rest, _) => (text.packets_large_row(), packets.rest().to_string()),
        (Place::Column(size), form) => {
            let count = packets.column(size).count();
            let words = match form {
                Form::Singles => text.packets_count_singles(count),
                Form::Pairs | Form::Bundles => text.packets_count(count, size),
            };
            // Without brackets, it could be taken for the size of a rectangle.
            (words, format!("{count}×[{size}]"))
        }
    };
    [words.to_string(), figures]
}

fn verdict(text: &Text, packets: &Packets, place: Place) -> Option<Note> {
    let has_odd_singles = packets.column(1).lone.is_some();
    Some(match (place, packets.form) {
        (Place::Bundle(_), _) => Note::remark(&text.packets_note_aside()),
        (Place::Rest, Form::Bundles) if packets.says_lost() => {
            // The title has just said how many.
            Note::new(true, &text.packets_note_just_right())
        }
        (Place::Rest, Form::Bundles) => {
            Note::advice(&text.packets_note_aim(u8::from(packets.last_loses)))
        }
        (Place::Rest, _) if packets.rest() == 0 => return None,
        (Place::Rest, _) if has_odd_singles => Note::advice(&text.packets_note_take_all()),
        (Place::Rest, _) => Note::advice(&text.packets_note_leave_one()),
        (Place::Column(_), Form::Singles) if has_odd_singles => {
            Note::new(true, &text.packets_note_odd())
        }
        (Place::Column(_), Form::Singles) => Note::new(false, &text.packets_note_even()),
        (Place::Column(size), _) => Note::of_pairs(text, packets.column(size).lone.is_none()),
    })
}

fn verdict_after(text: &Text, now: &Packets, after: &Heaps, place: Place) -> Option<Note> {
    let left = now.followed_by(after);
    match (place, left.form) {
        (Place::Bundle(_), _) => None,
        // An opened bundle has made a second large heap, so pairs decide again.
        (Place::Rest, Form::Pairs) => Some(Note::of_pairs(text, left.says_lost())),
        (Place::Column(_), Form::Pairs) if now.form == Form::Singles => None,
        (Place::Rest, Form::Singles) => {
            (left.rest() > 0).then(|| Note::new(false, &text.packets_note_too_large()))
        }
        (Place::Rest, Form::Bundles) => {
            let words = text.packets_count_rest(left.rest());
            Some(Note::new(left.says_lost(), &words))
        }
        (Place::Column(_), _) => verdict(text, &left, place),
    }
}
