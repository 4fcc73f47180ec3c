//! The opponent beside the board: its face, its moods and its few words. It is told of cues only,
//! and never sees the position.

use std::time::Duration;

use ratatui::layout::Offset;

use crate::games::{Random, Stream};
use crate::text::{Character, Cue, Text};
use crate::tui::art::{Face, Mood, Pose};
use crate::tui::context::Context;
use crate::tui::motion::earliest;

/// How long it waits for the other side before it says so.
const PATIENCE: Duration = Duration::from_secs(12);
/// How long a remark about a move stays up.
const REMARK_TIME: Duration = Duration::from_secs(4);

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

    pub(crate) fn react(&mut self, cue: Cue, cx: &mut Context) {
        self.react_at(cue, cx.now, cx);
    }

    /// Keeps a straight face until `time`, when everyone can see what it reacts to.
    pub(crate) fn react_at(&mut self, cue: Cue, time: Duration, cx: &mut Context) {
        self.cue = cue;
        self.since = cx.settings.animation.then_some(time);
        // Chatter comes at one move in three, so that it lasts.
        let is_chatter = matches!(cue, Cue::Thinks | Cue::Moves);
        let speaks = !is_chatter || self.times_cued[cue as usize].is_multiple_of(3);
        self.times_cued[cue as usize] += 1;
        self.line = speaks.then(|| self.take_new_line(cx)).flatten();
    }

    /// It would rather keep quiet than say what this visitor has already heard.
    fn take_new_line(&self, cx: &mut Context) -> Option<usize> {
        let lines = cx.text.lines_of(self.character, self.cue);
        let mut random = Random::new(self.seed, Stream::Decoration, self.cue as u64);
        let first = random.short_seed() as usize;
        (0..lines.len())
            .map(|skipped| (first % lines.len() + skipped) % lines.len())
            .find(|&index| cx.lines_heard.insert(lines[index].clone()))
    }

    pub(crate) fn tick(&mut self, cx: &mut Context) {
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
        let (pose, end) = pose_after(cue, now - since?)?;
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
        let pose = self.movement(now).map_or(rest(cue), |(pose, _)| pose);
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
}

/// A pose, and for how many milliseconds it is held.
type Beat = (Pose, u64);

const fn beat(mood: Mood, right: i32, up: i32, milliseconds: u64) -> Beat {
    let shift = Offset::new(right, -up);
    (Pose { mood, shift }, milliseconds)
}

const fn hop(mood: Mood) -> [Beat; 4] {
    [
        beat(mood, 0, 1, 60),
        beat(mood, 0, 2, 130),
        beat(mood, 0, 1, 60),
        beat(mood, 0, 0, 170),
    ]
}

const fn shake(mood: Mood) -> [Beat; 2] {
    [beat(mood, -1, 0, 110), beat(mood, 1, 0, 110)]
}

const fn bob(mood: Mood) -> [Beat; 2] {
    [beat(mood, 0, 0, 330), beat(mood, 0, 1, 330)]
}

const BLINK: [Beat; 2] = [
    beat(Mood::Calm, 0, 0, 2400),
    beat(Mood::Blinking, 0, 0, 140),
];

fn beats(cue: Cue) -> Vec<Beat> {
    let linger = |mood| vec![beat(mood, 0, 0, 600)];
    let blinks = BLINK.repeat(3);
    match cue {
        Cue::Greets => [hop(Mood::Moving).repeat(2), blinks].concat(),
        Cue::Waits | Cue::Draws => blinks,
        Cue::Thinks => bob(Mood::Thinking).repeat(6),
        Cue::Moves => [hop(Mood::Moving).to_vec(), linger(Mood::Moving), blinks].concat(),
        Cue::Nags => bob(Mood::Blinking).repeat(2),
        Cue::Gasps => shake(Mood::Moving).repeat(3),
        Cue::Objects => [shake(Mood::Thinking).repeat(2), linger(Mood::Thinking)].concat(),
        Cue::Scores => hop(Mood::Gloating).repeat(2),
        Cue::Concedes => shake(Mood::Sulking).repeat(2),
        Cue::Wins => hop(Mood::Gloating).repeat(6),
        Cue::Loses => [shake(Mood::Sulking).repeat(4), bob(Mood::Sulking).repeat(3)].concat(),
    }
}

/// Where a cue leaves the face, which is all that is seen with no animation.
fn rest(cue: Cue) -> Pose {
    let mood = match cue {
        Cue::Greets | Cue::Waits | Cue::Moves | Cue::Nags | Cue::Objects | Cue::Draws => Mood::Calm,
        Cue::Thinks | Cue::Gasps => Mood::Thinking,
        Cue::Scores | Cue::Wins => Mood::Gloating,
        Cue::Concedes | Cue::Loses => Mood::Sulking,
    };
    mood.into()
}

/// The pose so long after a cue, and how long after the cue it ends; `None` once at rest.
fn pose_after(cue: Cue, elapsed: Duration) -> Option<(Pose, Duration)> {
    let mut end = Duration::ZERO;
    beats(cue).into_iter().find_map(|(pose, milliseconds)| {
        end += Duration::from_millis(milliseconds);
        (elapsed < end).then_some((pose, end))
    })
}
