//! A heavy animation over links of every kind, on a fake clock.

use std::cell::Cell;
use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::{shows, terminal_of};
use crate::tui::paint::Frame;
use crate::tui::terminal::feed::{Change, Feed, Line};
use crate::tui::terminal::link::{Link, QUESTION};

/// A frame is about 20 KB.
const AREA: Rect = Rect::new(0, 0, 50, 22);
const FRAME_MS: u64 = 16;
const PSEUDO_TERMINAL: usize = 20_000;

/// The buffers on the way to a terminal.
struct Buffers {
    bytes: VecDeque<u8>,
    room: usize,
}

impl Write for Buffers {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Line for Buffers {
    fn is_clear(&self) -> bool {
        self.bytes.len() <= self.room
    }
}

struct Scene {
    feed: Feed,
    buffers: Buffers,
    bytes_per_ms: usize,
    /// `None` for a terminal that does not answer.
    round_trip_ms: Option<u64>,
    answers: VecDeque<u64>,
    received: Vec<u8>,
    terminal: vt100::Parser,
    frame: Frame,
    frames_built: Cell<u64>,
    picture: u8,
    now_ms: u64,
}

impl Scene {
    fn new(variables: &[&str], bytes_per_ms: usize, round_trip_ms: Option<u64>) -> Self {
        let link = Link::detect(|name| variables.contains(&name));
        let room = link.as_ref().map_or(PSEUDO_TERMINAL, |_| usize::MAX);
        Self {
            feed: Feed::new(link),
            buffers: Buffers {
                bytes: VecDeque::new(),
                room,
            },
            bytes_per_ms,
            round_trip_ms,
            answers: VecDeque::new(),
            received: Vec::new(),
            terminal: terminal_of(AREA),
            frame: Frame::default(),
            frames_built: Cell::new(0),
            picture: 0,
            now_ms: 0,
        }
    }

    fn pass_a_millisecond(&mut self) {
        self.now_ms += 1;
        let now = Duration::from_millis(self.now_ms);
        while self
            .answers
            .pop_front_if(|due| *due <= self.now_ms)
            .is_some()
        {
            self.feed.note_answer(now);
        }
        let draw = |frame: &mut Frame| {
            self.frames_built.update(|count| count + 1);
            frame.cells.resize(AREA);
            for (index, cell) in frame.cells.content.iter_mut().enumerate() {
                cell.set_bg(Color::Rgb(self.picture, index as u8, 200));
            }
        };
        let retry = self
            .feed
            .send(&mut self.frame, draw, &mut self.buffers, now);
        assert!(retry.unwrap().is_none_or(|time| time > now));

        let carried = self.bytes_per_ms.min(self.buffers.bytes.len());
        for byte in self.buffers.bytes.drain(..carried) {
            self.received.push(byte);
            if byte == b'n' && self.received.ends_with(QUESTION) {
                let due = self.round_trip_ms.map(|delay| self.now_ms + delay);
                self.answers.extend(due);
            }
        }
    }

    fn change(&mut self, change: Change) {
        self.picture = self.picture.wrapping_add(1);
        self.feed.note(change);
    }

    fn animate(&mut self, frames: u64, change: Change) {
        for _ in 0..frames {
            self.change(change);
            (0..FRAME_MS).for_each(|_| self.pass_a_millisecond());
        }
    }

    /// Whether the whole answer to a key is on the screen after so long.
    fn answers_a_key_within(&mut self, milliseconds: u64) -> bool {
        self.change(Change::Input);
        (0..milliseconds).for_each(|_| self.pass_a_millisecond());
        self.terminal.process(&std::mem::take(&mut self.received));
        self.frame.cells[(0, 0)].bg == Color::Rgb(self.picture, 0, 200)
            && shows(&self.terminal, &self.frame.cells)
    }
}

#[test]
fn at_100_kb_a_second_a_key_shows_within_half_a_second() {
    let links: [(&[&str], _); 4] = [
        (&[], None),
        (&["SSH_TTY"], Some(30)),
        (&["SSH_TTY"], None),
        (&["SSH_CONNECTION", "TMUX"], Some(0)),
    ];
    for (variables, round_trip) in links {
        let mut scene = Scene::new(variables, 100, round_trip);
        for frames in [1, 7, 30, 100] {
            scene.animate(frames, Change::Time);
            assert!(scene.answers_a_key_within(500), "{variables:?} {frames}");
        }
    }
}

#[test]
fn a_fast_link_gets_every_frame_even_from_afar() {
    for (variables, round_trip) in [(&[][..], 0), (&["SSH_TTY"], 1), (&["SSH_TTY"], 50)] {
        let mut scene = Scene::new(variables, 10_000, Some(round_trip));
        scene.animate(20, Change::Time);
        scene.frames_built.set(0);
        scene.animate(30, Change::Time);
        assert_eq!(scene.frames_built.get(), 30, "{variables:?} {round_trip}");
    }
}

#[test]
fn only_a_terminal_straight_behind_ssh_is_asked_and_a_silent_one_once() {
    for (variables, questions) in [(&[][..], 0), (&["SSH_TTY", "STY"], 0), (&["SSH_TTY"], 1)] {
        let mut scene = Scene::new(variables, 100, None);
        scene.animate(50, Change::Time);
        let asked = scene.received.iter().filter(|&&byte| byte == b'n');
        assert_eq!(asked.count(), questions, "{variables:?}");
    }
}

#[test]
fn a_stalled_link_gets_no_frames_and_catches_up_at_once() {
    for variables in [&[][..], &["SSH_TTY"]] {
        let mut scene = Scene::new(variables, 100, Some(10));
        scene.animate(20, Change::Time);
        scene.bytes_per_ms = 0;
        scene.frames_built.set(0);
        scene.animate(300, Change::Time);
        assert!(scene.frames_built.get() <= 1, "{variables:?}");
        scene.bytes_per_ms = 100;
        assert!(scene.answers_a_key_within(500), "{variables:?}");
    }
}

#[test]
fn a_held_key_does_not_starve_the_bottom_of_the_screen() {
    let mut scene = Scene::new(&[], 100, None);
    scene.animate(30, Change::Input);
    scene.terminal.process(&scene.received);
    let corner = scene.terminal.screen().cell(AREA.height - 1, 0);
    assert_ne!(corner.unwrap().bgcolor(), vt100::Color::Default);
}

#[test]
fn lost_answers_do_not_stop_the_picture_for_good() {
    let mut scene = Scene::new(&["SSH_TTY"], 100, Some(10));
    scene.animate(20, Change::Time);
    scene.round_trip_ms = None;
    scene.animate(20, Change::Time);
    scene.round_trip_ms = Some(10);
    assert!(scene.answers_a_key_within(30_000));
    assert!(scene.answers_a_key_within(500));
}
