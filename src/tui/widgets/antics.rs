//! How a face moves after a cue: a list of poses, and then rest.

use std::time::Duration;

use ratatui::layout::Offset;

use crate::text::Cue;
use crate::tui::art::faces::{Mood, Pose};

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
pub(super) fn rest(cue: Cue) -> Pose {
    let mood = match cue {
        Cue::Greets | Cue::Waits | Cue::Moves | Cue::Nags | Cue::Objects | Cue::Draws => Mood::Calm,
        Cue::Thinks | Cue::Gasps => Mood::Thinking,
        Cue::Scores | Cue::Wins => Mood::Gloating,
        Cue::Concedes | Cue::Loses => Mood::Sulking,
    };
    mood.into()
}

/// The pose so long after a cue, and how long after the cue it ends; `None` once at rest.
pub(super) fn pose_after(cue: Cue, elapsed: Duration) -> Option<(Pose, Duration)> {
    let mut end = Duration::ZERO;
    beats(cue).into_iter().find_map(|(pose, milliseconds)| {
        end += Duration::from_millis(milliseconds);
        (elapsed < end).then_some((pose, end))
    })
}
