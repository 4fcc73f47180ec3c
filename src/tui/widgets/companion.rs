//! The opponent beside the board: its face, its moods and its few words. It is told of cues only,
//! and never sees the position.

use std::time::Duration;

use super::antics;
use super::bubble::{self, Tail};
use crate::games::{Random, Stream};
use crate::text::Character;
pub(crate) use crate::text::Cue;
use crate::tui::art::faces::{self, Pose};
use crate::tui::context::Context;
use crate::tui::motion::earliest;
use crate::tui::paint::{Area, Painter, Point, Size};

/// How long it waits for the other side before it says so.
const PATIENCE: Duration = Duration::from_secs(12);
/// How long a remark about a move stays up.
const REMARK_TIME: Duration = Duration::from_secs(4);

/// For a bubble of two lines.
const BUBBLE_ROWS: i32 = 4;
const NAME_ROWS: i32 = 1;
/// On each side of a face, which shakes and has a board next to it.
const SIDE_MARGIN: i32 = 2;
/// The sides of a face beside a board, each with the narrowest page that takes it.
const FACE_SIDES: [(i32, i32); 4] = [(48, 170), (32, 150), (24, 106), (16, 0)];
/// What a board of the usual size needs.
const USUAL_BOARD_COLUMNS: i32 = 54;
const NARROW_BUBBLE_COLUMNS: i32 = 11;

pub(crate) struct Companion {
    character: Character,
    seed: u64,
    cue: Cue,
    /// When the cue takes effect; `None` with no animation.
    since: Option<Duration>,
    /// How often each cue has come, so that its lines take turns.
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
        self.times_cued[cue as usize] += 1;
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
        match (self.since, self.nags_at()) {
            (Some(since), _) if now < since => (Cue::Waits, None),
            (_, Some(nags_at)) if now >= nags_at => (Cue::Nags, Some(nags_at)),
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

    fn remark(&self, p: &Painter) -> Option<String> {
        let (cue, _) = self.cue_at(p.now);
        if cue == Cue::Moves && self.falls_silent_at().is_some_and(|time| p.now >= time) {
            return None;
        }
        let mut lines = p.text.lines_of(self.character, cue);
        let first = Random::new(self.seed, Stream::Decoration, cue as u64).short_seed() as usize;
        let index = (first + self.times_cued[self.cue as usize]).checked_rem(lines.len())?;
        Some(lines.swap_remove(index))
    }

    /// Takes its columns off the side of the board's area.
    pub(crate) fn draw(&self, p: &mut Painter, board: &mut Area) {
        let columns = Self::columns_beside(*board, USUAL_BOARD_COLUMNS);
        self.draw_in(p, board.cut_right(columns));
    }

    /// The columns to take of `page` so that a board keeps `board_columns`; 0 if it must give way.
    pub(crate) fn columns_beside(page: Area, board_columns: i32) -> i32 {
        FACE_SIDES
            .into_iter()
            .filter(|&(_, narrowest_page)| page.w >= narrowest_page)
            .map(|(side, _)| Self::size_for(side))
            .find(|size| size.h <= page.h && size.w + board_columns <= page.w)
            .map_or(0, |size| size.w)
    }

    /// The room for a face of so many pixels, with its bubble above and its name below.
    pub(crate) fn size_for(side: i32) -> Size {
        Size::new(side + 2 * SIDE_MARGIN, BUBBLE_ROWS + side / 2 + NAME_ROWS)
    }

    /// The columns for a face of so many pixels, with its bubble beside it.
    pub(crate) fn strip_columns(side: i32) -> i32 {
        side + NARROW_BUBBLE_COLUMNS
    }

    /// The bubble, the largest face that fits and the name, one under the other.
    pub(crate) fn draw_in(&self, p: &mut Painter, column: Area) {
        let mut room = column.inset(SIDE_MARGIN, 0);
        room.cut_top(BUBBLE_ROWS);
        room.cut_bottom(NAME_ROWS);
        let face = faces::place(p, room, self.character);
        if face.w == 0 {
            return;
        }
        let above = Area::new(column.x + 1, column.y, column.w - 2, face.y - column.y);
        let name = column.row(face.bottom() - column.y);
        self.draw_face_and_bubble(p, face, above, Tail::Down);
        p.centre(name, &p.text.character_name(self.character), p.theme.muted);
    }

    /// The face with its bubble beside it, where rows are scarce.
    pub(crate) fn draw_in_strip(&self, p: &mut Painter, mut strip: Area) {
        let mut beside = strip.cut_right(NARROW_BUBBLE_COLUMNS);
        let face = faces::place(p, strip, self.character);
        beside.cut_bottom(beside.h / 6 - 1);
        self.draw_face_and_bubble(p, face, beside, Tail::Left);
    }

    fn draw_face_and_bubble(&self, p: &mut Painter, face: Area, bubble_room: Area, tail: Tail) {
        let (cue, _) = self.cue_at(p.now);
        let mut pose = self
            .movement(p.now)
            .map_or(antics::rest(cue), |(pose, _)| pose);
        // A strip has no room above it, so a hop becomes a sway.
        if tail == Tail::Left && pose.shift.y < 0 {
            pose.shift = Point::new(-1, 0);
        }
        faces::draw_posed(p, face, p.theme.background, self.character, pose);
        if let Some(remark) = self.remark(p) {
            bubble::draw(p, bubble_room, &remark, tail);
        }
    }
}
