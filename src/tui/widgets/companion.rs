//! The opponent beside the board: its face, its moods and its few words. It is told of cues only,
//! and never sees the position.

use std::time::Duration;

use super::antics;
use super::seat::SeatView;
use crate::games::{Random, Stream};
pub(crate) use crate::text::Cue;
use crate::text::{Character, Text};
use crate::tui::art::faces::{Face, Pose};
use crate::tui::context::Context;
use crate::tui::motion::earliest;
use crate::tui::paint::{Area, Painter};

/// How long it waits for the other side before it says so.
const PATIENCE: Duration = Duration::from_secs(12);
/// How long a remark about a move stays up.
const REMARK_TIME: Duration = Duration::from_secs(4);

/// What a board of the usual size needs.
const USUAL_BOARD_COLUMNS: i32 = 54;

pub(crate) struct Companion {
    character: Character,
    seed: u64,
    cue: Cue,
    /// When the cue takes effect; `None` with no animation.
    since: Option<Duration>,
    /// Which of the cue's lines it says, if any.
    line: Option<usize>,
    times_cued: [usize; Cue::COUNT],
}

impl Companion {
    /// `seed` decides what it says.
    pub(crate) fn new(character: Character, seed: u64) -> Self {
        Self {
            character,
            seed,
            cue: Cue::Waits,
            since: None,
            line: None,
            times_cued: [0; Cue::COUNT],
        }
    }

    pub(crate) fn react(&mut self, cue: Cue, cx: &Context) {
        self.react_at(cue, cx.now, cx);
    }

    /// Keeps a straight face until `time`, when everyone can see what it reacts to.
    pub(crate) fn react_at(&mut self, cue: Cue, time: Duration, cx: &Context) {
        self.cue = cue;
        self.since = cx.settings.animation.then_some(time);
        // Chatter comes at one move in three, so that it lasts.
        let is_chatter = matches!(cue, Cue::Thinks | Cue::Moves);
        let speaks = !is_chatter || self.times_cued[cue as usize].is_multiple_of(3);
        self.times_cued[cue as usize] += 1;
        self.line = speaks.then(|| self.take_new_line(cx)).flatten();
    }

    /// It would rather keep quiet than say what this visitor has already heard.
    fn take_new_line(&self, cx: &Context) -> Option<usize> {
        let lines = cx.text.lines_of(self.character, self.cue);
        let mut random = Random::new(self.seed, Stream::Decoration, self.cue as u64);
        let first = random.short_seed() as usize;
        let mut heard = cx.lines_heard.borrow_mut();
        (0..lines.len())
            .map(|skipped| (first % lines.len() + skipped) % lines.len())
            .find(|&index| heard.insert(lines[index].clone()))
    }

    pub(crate) fn tick(&mut self, cx: &Context) {
        if let Some(time) = self.nags_at().filter(|&time| time <= cx.now) {
            self.react_at(Cue::Nags, time, cx);
        }
    }

    /// What it was waiting to react to is in view now.
    pub(crate) fn hurry(&mut self, now: Duration) {
        self.since = self.since.map(|since| since.min(now));
    }

    /// When it will tire of waiting.
    fn nags_at(&self) -> Option<Duration> {
        let awaits_a_move = matches!(
            self.cue,
            Cue::Greets | Cue::Waits | Cue::Moves | Cue::Objects
        );
        Some(self.since.filter(|_| awaits_a_move)? + PATIENCE)
    }

    fn falls_silent_at(&self) -> Option<Duration> {
        Some(self.since.filter(|_| self.cue == Cue::Moves)? + REMARK_TIME)
    }

    /// The cue in force, and since when if it is animated.
    fn cue_at(&self, now: Duration) -> (Cue, Option<Duration>) {
        match self.since {
            Some(since) if now < since => (Cue::Waits, None),
            _ => (self.cue, self.since),
        }
    }

    /// While it moves: its pose, and until when.
    fn movement(&self, now: Duration) -> Option<(Pose, Duration)> {
        let (cue, since) = self.cue_at(now);
        let (pose, end) = antics::pose_after(cue, now - since?)?;
        Some((pose, since? + end))
    }

    pub(crate) fn next_tick(&self, now: Duration) -> Option<Duration> {
        let next_pose = self.movement(now).map(|(_, until)| until);
        let changes = [
            self.since,
            next_pose,
            self.falls_silent_at(),
            self.nags_at(),
        ];
        earliest(changes.map(|time| time.filter(|&time| time > now)))
    }

    pub(crate) fn face(&self, now: Duration) -> Face {
        let (cue, _) = self.cue_at(now);
        let pose = self
            .movement(now)
            .map_or(antics::rest(cue), |(pose, _)| pose);
        Face::Character(self.character, pose)
    }

    pub(crate) fn remark(&self, text: &Text, now: Duration) -> Option<String> {
        let (cue, _) = self.cue_at(now);
        if cue == Cue::Moves && self.falls_silent_at().is_some_and(|time| now >= time) {
            return None;
        }
        text.lines_of(self.character, cue)
            .into_iter()
            .nth(self.line?)
    }

    /// Takes its columns off the side of the board's area.
    pub(crate) fn draw(&self, p: &mut Painter, board: &mut Area) {
        let spare = (board.w - USUAL_BOARD_COLUMNS).clamp(0, board.w / 4) as u16;
        let rows = (board.h - 4).max(0) as u16;
        if let Some(width) = SeatView::width_within(spare, rows, p.look) {
            let seat = SeatView {
                face: self.face(p.now),
                name: &p.text.character_name(self.character),
                spotlight: None,
                remark: self.remark(p.text, p.now),
                score: None,
                look: p.look,
            };
            p.widget(&seat, board.cut_right(width.into()));
        }
    }
}
