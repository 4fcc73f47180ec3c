//! What is encoded makes a terminal show the frame.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::{shows, terminal_of};
use crate::tui::terminal::Output;

const AREA: Rect = Rect::new(0, 0, 24, 4);

fn frame() -> impl Strategy<Value = Buffer> {
    let symbol = prop::sample::select(&[" ", " ", "▄", "▄", "é", "★", "猫"][..]);
    prop::collection::vec((symbol, 0..2u8, 0..2u8), AREA.area() as usize).prop_map(|drawn| {
        let mut cells = Buffer::empty(AREA);
        let mut drawn = drawn.into_iter();
        for y in 0..AREA.height {
            let mut x = 0;
            while x < AREA.width - 1 {
                let (symbol, ink, paper) = drawn.next().unwrap();
                let style = Style::new().fg(Color::Rgb(ink, 10, 200));
                (x, _) = cells.set_stringn(x, y, symbol, 2, style.bg(Color::Rgb(paper, 10, 200)));
            }
        }
        cells
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_frame_is_right_however_those_before_it_were_cut_short(
        earlier in prop::collection::vec((frame(), 1..1500usize), 0..5),
        last in frame(),
    ) {
        let (mut output, mut terminal) = (Output::default(), terminal_of(AREA));
        for (cells, enough) in earlier {
            let mut bytes = Vec::new();
            output.begin(&cells);
            output.write_rows(&cells, &mut bytes, enough);
            terminal.process(&bytes);
        }
        terminal.process(&output.encode(&last));
        prop_assert!(shows(&terminal, &last));
        prop_assert!(output.encode(&last).is_empty());
    }
}

#[test]
fn colours_share_a_code_and_what_cannot_be_seen_is_not_sent() {
    let (mut output, mut cells) = (Output::default(), Buffer::empty(AREA));
    output.encode(&cells);
    let (red, blue) = (Color::Indexed(1), Color::Indexed(4));
    cells[(0, 0)].set_symbol("▄").set_fg(red).set_bg(blue);
    cells[(3, 0)].set_symbol("▄").set_fg(blue).set_bg(blue);
    cells[(5, 0)].set_fg(red);
    let sent = String::from_utf8(output.encode(&cells)).unwrap();
    assert_eq!(sent, "\x1b[1;1H\x1b[0;31;44m▄\x1b[2C ");
}

#[test]
fn a_row_of_art_sets_each_colour_once() {
    let (mut output, mut cells) = (Output::default(), Buffer::empty(AREA));
    for x in 0..AREA.width {
        cells[(x, 0)].set_bg(Color::Rgb(200, 200, 100 + (x % 3) as u8));
    }
    let sent = String::from_utf8(output.encode(&cells)).unwrap();
    assert_eq!(sent.matches("48;2;").count(), 3);
}
