//! One line of marks under the packets, for a player who has yet to find the secret.

use super::layout::Layout;
use super::notes::{NOTE_GAP, Note};
use crate::games::heaps::{Form, Heaps, Packets, Place};
use crate::text::Text;
use crate::tui::paint::{Area, Painter, width};

/// `left` is what the move under the cursor leaves of `now`, or the same heaps if there is none.
pub(super) fn draw_marks(p: &mut Painter, layout: &Layout, now: &Packets, left: &Heaps) {
    let text = p.text;
    let packets = now.followed_by(left);
    if now.form != Form::Pairs {
        let lanes = &layout.lanes;
        if let Some((first, last)) = lanes.first().zip(lanes.last()) {
            let words = what_is_left(text, &packets, left);
            let note = Note::new(packets.says_lost(), &words);
            let mut line = first.notes.row(0);
            line.w = last.notes.right() - line.x;
            write(p, line, &note);
        }
        return;
    }
    let wordings = [
        [&*text.packets_mark_paired(), &*text.packets_mark_lone()].map(str::to_owned),
        [&*text.packets_note_paired(), &*text.packets_tag_lone()].map(str::to_owned),
    ];
    let narrowest = layout.lanes.iter().map(|lane| lane.notes.w).min();
    let fits =
        |words: &String| width(&Note::new(true, words).words) + NOTE_GAP <= narrowest.unwrap_or(0);
    let wording = wordings.into_iter().find(|both| both.iter().all(fits));
    let [paired, lone] = wording.unwrap_or_default();
    for lane in &layout.lanes {
        if let Place::Column(size) = lane.place {
            let is_paired = packets.column(size).lone.is_none();
            let note = Note::new(is_paired, if is_paired { &paired } else { &lone });
            write(p, lane.notes.row(0), &note);
        }
    }
}

fn what_is_left(text: &Text, packets: &Packets, left: &Heaps) -> String {
    match packets.form {
        // An opened bundle has made a second large heap, so pairs decide again.
        Form::Pairs if packets.says_lost() => text.packets_mark_paired(),
        Form::Pairs => text.packets_mark_lone(),
        // A count would mislead: 1 1 1 is a trap, and 1 2 is not.
        Form::Singles if packets.rest() > 0 => text.packets_mark_large(),
        Form::Singles | Form::Bundles => text.packets_mark_left(left.total()),
    }
    .to_string()
}

fn write(p: &mut Painter, line: Area, note: &Note) {
    let words = note.words.trim_end();
    let words = if width(words) <= line.w {
        words
    } else {
        note.mark
    };
    p.line(
        line.centred(width(words), 1),
        &vec![(words.to_owned(), note.tone)],
    );
}
