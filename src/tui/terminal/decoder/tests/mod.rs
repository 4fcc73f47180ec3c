mod forms;

use std::time::Duration;

use crossterm::event::{Event, KeyCode};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use self::forms::FORMS;
use super::paste::MOST_BYTES;
use super::{Decoder, PASTE_PATIENCE, PAUSE, SEQUENCE_PATIENCE};
use crate::text::Encoding::{self, Ascii, Latin1, Latin9, Utf8};
use crate::tui::keys::Key;

const LONG: Duration = Duration::from_secs(60);

fn in_words(event: &Event) -> String {
    match event {
        Event::Key(key) => match Key::of(*key).unwrap() {
            Key::Plain(KeyCode::Char(c)) => c.to_string(),
            Key::Plain(code) => format!("{code:?}"),
            Key::Ctrl(c) => format!("^{c}"),
        },
        Event::Mouse(mouse) => format!("{:?}@{},{}", mouse.kind, mouse.column, mouse.row),
        Event::Paste(text) => format!("<{text}>"),
        other => panic!("{other:?} is of no use"),
    }
}

/// The events of these pieces, each followed by its silence, told as the reader tells them.
fn decode(encoding: Encoding, pieces: &[(&[u8], Duration)]) -> String {
    let mut decoder = Decoder::new(encoding);
    let mut events = Vec::new();
    for &(bytes, mut silence) in pieces {
        events.extend(decoder.feed(bytes));
        while let Some(patience) = decoder.patience().filter(|&time| time <= silence) {
            assert!(!patience.is_zero(), "the reader would spin");
            events.extend(decoder.wait(patience));
            silence -= patience;
        }
        events.extend(decoder.wait(silence));
    }
    events.iter().map(in_words).collect::<Vec<_>>().join(" ")
}

fn whole(bytes: &[u8]) -> String {
    decode(Utf8, &[(bytes, LONG)])
}

fn apart(first: &[u8], silence: Duration, second: &[u8]) -> String {
    decode(Utf8, &[(first, silence), (second, LONG)])
}

#[test]
fn every_form_means_its_key_and_leaves_the_next_alone() {
    for (meaning, forms) in FORMS {
        for form in *forms {
            let shown = form.escape_ascii();
            assert_eq!(whole(form), *meaning, "{shown}");
            let followed = whole(&[*form, b"7"].concat());
            assert_eq!(followed, format!("{meaning} 7").trim(), "{shown}");
        }
    }
}

#[test]
fn esc_is_told_from_alt_by_the_pause() {
    assert_eq!(decode(Utf8, &[(b"\x1b", PAUSE)]), "Esc");
    assert_eq!(apart(b"\x1b", PAUSE, b"[B"), "Esc [ B");
    assert_eq!(apart(b"\x1b", PAUSE, b"x"), "Esc x");
    assert_eq!(apart(b"\x1b", PAUSE / 2, b"x"), "x");
    assert_eq!(apart(b"\x1bP", PAUSE, b"x"), "x");
    assert_eq!(whole(b"\x1b\x1b\x1b"), "Esc Esc Esc");
    assert_eq!(whole(b"\x1b\x1b[<35;2;3M"), "Esc Moved@1,2");
    assert_eq!(whole(b"\x1b\x1b[O"), "Esc");
}

#[test]
fn two_enters_are_two() {
    assert_eq!(whole(b"\r\r\n\n"), "Enter Enter Enter");
    assert_eq!(apart(b"\r", PAUSE, b"\n"), "Enter Enter");
}

#[test]
fn half_a_sequence_is_nothing_and_takes_no_key() {
    let sequences: [&[u8]; 5] = [
        b"\x1b[27;2;52~",
        b"\x1bOB",
        b"\x1b[M !!",
        b"\x1b[[A",
        b"\x1b]11;rgb:0/0/0\x07",
    ];
    for sequence in sequences {
        for half in (2..sequence.len()).map(|length| &sequence[..length]) {
            assert_eq!(apart(half, SEQUENCE_PATIENCE, b"7"), "7");
            assert_eq!(apart(half, Duration::ZERO, b"\x1b[A"), "Up");
            assert_eq!(apart(half, Duration::ZERO, b"\r"), "Enter");
        }
    }
    assert_eq!(apart(b"\x1b[1;", PAUSE * 3, b"5B"), "Down");
}

#[test]
fn bytes_are_read_in_the_locale_s_encoding() {
    let read = |encoding, bytes| decode(encoding, &[(bytes, LONG)]);
    assert_eq!(read(Latin1, b"L\xe9a\xa4\x9bB"), "L é a ¤ Down");
    assert_eq!(read(Latin9, b"\xbd\xa4"), "œ €");
    assert_eq!(read(Latin1, b"\x1b[200~L\xe9a\x1b[201~"), "<Léa>");
    assert_eq!(read(Ascii, b"L\xe9\x9ba"), "L a");
    assert_eq!(read(Utf8, b"L\xe9a\xf0\x9f\r\x9bb"), "L a Enter b");
    assert_eq!(read(Utf8, b"\xe9\xc3\xa9\xed\xa0\x80c"), "é c");
}

#[test]
fn a_paste_outlasts_a_stall_but_not_a_lost_end() {
    let start = b"\x1b[200~12";
    assert_eq!(apart(start, PAUSE * 9, b"\r34\x1b[201~"), "<12\r34>");
    assert_eq!(apart(start, PAUSE * 9, b"\x1b[201~7"), "<12> 7");
    assert_eq!(apart(start, PAUSE, b"\x03"), "<12> ^c");
    assert_eq!(apart(start, PAUSE, b"\x1b[B"), "<12> Down");
    assert_eq!(apart(start, PASTE_PATIENCE, b"7"), "<12> 7");
}

#[test]
fn what_is_endless_is_not_kept() {
    for (start, end) in [
        ("\x1b[", "~"),
        ("\x1b[<", "M"),
        ("\x1bO", "A"),
        ("\x1b]", "\x07"),
        ("\x1b[200~", "\x1b[201~"),
    ] {
        let mut decoder = Decoder::new(Utf8);
        decoder.feed(start.as_bytes());
        assert_eq!(decoder.feed(&[b'0'; 100_000]), []);
        // A byte takes at most five characters in a list.
        assert!(format!("{:?}", decoder.state).len() < 5 * MOST_BYTES);
        let mut events = decoder.feed(format!("{end}7").as_bytes());
        events.retain(|event| !matches!(event, Event::Paste(_)));
        assert_eq!(events, [Event::Key(KeyCode::Char('7').into())]);
    }
}

/// Real forms, their beginnings, the bytes that matter in them, and noise.
fn stream() -> impl Strategy<Value = Vec<u8>> {
    let forms: Vec<&[u8]> = FORMS.iter().flat_map(|pair| pair.1).copied().collect();
    let piece = prop_oneof![
        select(forms.clone()).prop_map(<[u8]>::to_vec),
        (select(forms), 1..12usize).prop_map(|(form, n)| form[..n.min(form.len())].to_vec()),
        vec(select(b"\x1b\x1b[[O]PM<0129;;:~u$\\\r\n".to_vec()), 1..8),
        vec(any::<u8>(), 1..8),
    ];
    vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}

fn encoding() -> impl Strategy<Value = Encoding> {
    select(vec![Utf8, Latin1, Latin9, Ascii])
}

/// Cuts by these lengths and gaps in milliseconds, over and over.
fn cut<'a>(mut bytes: &'a [u8], cuts: &[(usize, u64)]) -> Vec<(&'a [u8], Duration)> {
    let pieces = cuts.iter().cycle().map_while(|&(length, gap)| {
        let piece = bytes.split_off(..length.min(bytes.len()))?;
        (!piece.is_empty()).then_some((piece, Duration::from_millis(gap)))
    });
    pieces.collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: ProptestConfig::default().cases * 8,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_cutting_gives_the_same_events(
        bytes in stream(),
        encoding in encoding(),
        cuts in vec((1..9usize, 0..50u64), 1..20),
    ) {
        let mut pieces = cut(&bytes, &cuts);
        pieces.push((b"", LONG));
        prop_assert_eq!(decode(encoding, &pieces), decode(encoding, &[(&bytes, LONG)]));
    }

    #[test]
    fn ctrl_c_gets_through_after_anything(
        bytes in stream(),
        encoding in encoding(),
        cuts in vec((1..30usize, 0..400u64), 1..20),
        ctrl_c in select(vec![&b"\x03"[..], b"\x1b[99;5u", b"\x1b[27;5;99~"]),
    ) {
        let mut pieces = cut(&bytes, &cuts);
        pieces.extend([(&b""[..], PAUSE), (ctrl_c, Duration::ZERO)]);
        let events = decode(encoding, &pieces);
        prop_assert!(events.ends_with("^c"), "{events:?}");
    }
}
