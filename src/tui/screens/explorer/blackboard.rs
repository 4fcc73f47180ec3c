//! One game's position in the Explorer, and the ways to change it: typing, the arrows, or a move.
//! The first two only edit its text. The game reads that, and refuses what is out of range.

use crate::games::{Game, Move, Need, OptionKey, Options, Position, Random};
use crate::games::{Situation, Stream, Turn, typed};
use crate::session::{MoveLog, Name};
use crate::store::settings::{Key, Settings};
use crate::tui::boards::{self, Board, Exploration, Page};
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::tui::motion::Motion;
use crate::tui::study::Study;
use crate::tui::widgets::Coaching;
use crate::tui::widgets::form::{neighbour, step_setting};

/// Two hands of a hundred dice, with their spaces.
const LONGEST_DRAFT: usize = 420;

/// What the up and down arrows can change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    /// One of the position's numbers, by its place.
    Number(usize),
    Length,
    /// Whether the other side has yet to play.
    Role,
    /// What a drawn round is worth.
    Need,
    Rule(OptionKey),
}

#[derive(Clone, Copy)]
pub(super) enum Change {
    Up,
    Down,
    FarUp,
    FarDown,
}

impl Change {
    pub(super) fn is_upwards(self) -> bool {
        matches!(self, Self::Up | Self::FarUp)
    }

    fn applied_to(self, number: i64) -> i64 {
        match (self, number) {
            (Self::Up, _) => number + 1,
            (Self::Down, _) => number - 1,
            (Self::FarUp, 100..) => number * 2,
            (Self::FarDown, 101..) => number / 2,
            (Self::FarUp, _) => number + 10,
            (Self::FarDown, _) => number - 10,
        }
    }
}

/// A position that is being typed.
pub(super) struct Draft {
    pub text: String,
    /// What the board showed before, for when the typing is given up.
    before: MoveLog,
}

pub(super) struct Blackboard {
    /// Only this game's rules matter in it.
    pub settings: Settings,
    pub situation: Situation,
    /// From the position that was last written, through the moves made since.
    pub log: MoveLog,
    pub draft: Option<Draft>,
    pub refusal: Option<String>,
    pub board: Box<dyn Board>,
    pub arrival: Motion,
    pub coaching: Coaching,
    pub exploration: Exploration,
    /// `None` shows the lens.
    pub page: Option<usize>,
    opened_on: Position,
    rolls: Random,
}

impl Blackboard {
    pub(super) fn new(study: Study, cx: &mut Context) -> Self {
        let mut settings = Settings::default();
        settings.set_options(study.options);
        let log = MoveLog::new(study.position.clone());
        let mut blackboard = Self {
            settings,
            situation: study.situation,
            board: boards::latest(&log),
            log,
            draft: None,
            refusal: None,
            arrival: Motion::default(),
            coaching: Coaching::default(),
            exploration: Exploration::default(),
            page: None,
            opened_on: study.position,
            rolls: Random::new(cx.next_seed(), Stream::Rolls, 0),
        };
        blackboard.open(cx);
        blackboard
    }

    /// Each time on the game's first page, with every picture whole.
    pub(super) fn open(&mut self, cx: &mut Context) {
        self.exploration = (boards::of(self.position().game()).exploration)();
        self.page = self.exploration.opens_on_a_page.then_some(0);
        self.follow_log(cx);
        self.coaching.open_lens(cx);
    }

    pub(super) fn position(&self) -> &Position {
        self.log.position()
    }

    pub(super) fn options(&self) -> Options {
        self.settings.options(self.position().game().usual_mode())
    }

    pub(super) fn open_page(&self) -> Option<&dyn Page> {
        Some(&*self.exploration.pages[self.page?])
    }

    pub(super) fn is_edited(&self) -> bool {
        *self.position() != self.opened_on
    }

    pub(super) fn has_a_move(&self) -> bool {
        matches!(self.position().turn(), Turn::Player(_))
    }

    /// How many moves came before the last one that was not a roll.
    pub(super) fn last_choice(&self) -> Option<usize> {
        (self.log.steps().iter()).rposition(|step| step.before.turn() != Turn::Chance)
    }

    /// Each number of the written position, after whatever sets it apart from the one before.
    pub(super) fn numbers(&self) -> Vec<(String, i64)> {
        let written = self.position().written();
        let gaps = written.split(|c: char| c.is_ascii_digit());
        let gaps = std::iter::once("").chain(gaps.filter(|gap| !gap.is_empty()));
        let numbers = written.split(|c: char| !c.is_ascii_digit());
        (gaps.map(str::to_owned).zip(numbers.flat_map(str::parse))).collect()
    }

    pub(super) fn values(&self) -> Vec<Value> {
        let mut values = Vec::from_iter((0..self.numbers().len()).map(Value::Number));
        values.extend(self.exploration.new_item.map(|_| Value::Length));
        if self.position().game().takes_a_situation() {
            values.extend([Value::Role, Value::Need]);
        }
        values.extend(self.exploration.options.iter().copied().map(Value::Rule));
        values
    }

    fn follow_log(&mut self, cx: &mut Context) {
        self.board = boards::latest(&self.log);
        self.coaching.study(&self.log, self.log.steps().len(), cx);
        for page in &mut self.exploration.pages {
            page.follow(self.log.position());
        }
    }

    pub(super) fn show(&mut self, position: Position, cx: &mut Context) {
        self.log = MoveLog::new(position);
        self.follow_log(cx);
    }

    /// Shows the position that a text gives, or else says what is wrong with the text.
    fn write(&mut self, written: &str, cx: &mut Context) {
        match self.options().read_position(written, self.situation) {
            Ok(position) => self.show(position, cx),
            Err(invalid) => self.refusal = Some(cx.text.reminder(&invalid)),
        }
    }

    fn can_read(&self, written: &str) -> bool {
        (self.options().read_position(written, self.situation)).is_ok()
    }

    /// What is merely unfinished is no mistake yet.
    fn could_be_finished(&self, typed: &str) -> bool {
        let endings = ["1", "x1", "00", "000"].map(str::to_owned).into_iter();
        // A second list may need as many items as the first has.
        let mut endings = endings.chain((1..=typed.len()).map(|count| " 1".repeat(count)));
        typed.is_empty() || endings.any(|ending| self.can_read(&format!("{typed}{ending}")))
    }

    /// A digit starts a new position, which the board follows at each key. Returns whether the
    /// action was for the typing. Any other ends it, and keeps the text only if it is a position.
    pub(super) fn edit_draft(&mut self, action: &Action, cx: &mut Context) -> bool {
        let starting_with = |text| Draft {
            text,
            before: self.log.clone(),
        };
        let mut draft = match (self.draft.take(), action) {
            (Some(draft), _) => draft,
            (None, Action::Erase) => starting_with(self.position().written()),
            (None, &Action::Type(c)) if typed::plain_character(c).is_ascii_digit() => {
                starting_with(String::new())
            }
            (None, _) => return false,
        };
        match *action {
            // To drop a character that has no place there would make 15 of `1.5`.
            Action::Type(c) => {
                let c = typed::plain_character(c);
                if Name::allows(c) && draft.text.len() < LONGEST_DRAFT {
                    draft.text.push(c);
                }
            }
            Action::Erase => _ = draft.text.pop(),
            Action::Confirm if draft.text.is_empty() || self.can_read(&draft.text) => return true,
            Action::Confirm => {}
            _ => {
                if *action == Action::Back || !self.can_read(&draft.text) {
                    self.log = draft.before;
                    self.follow_log(cx);
                }
                return *action == Action::Back;
            }
        }
        self.write(&draft.text, cx);
        if self.refusal.is_some() && *action != Action::Confirm {
            self.refusal = (self.refusal.take()).filter(|_| !self.could_be_finished(&draft.text));
        }
        self.draft = Some(draft);
        true
    }

    pub(super) fn change(&mut self, value: Value, change: Change, cx: &mut Context) {
        let (mut written, is_up) = (self.position().written(), change.is_upwards());
        match value {
            Value::Number(index) => {
                let mut numbers = self.numbers();
                numbers[index].1 = change.applied_to(numbers[index].1);
                written = String::from_iter(numbers.iter().map(|(gap, it)| format!("{gap}{it}")));
            }
            Value::Length => {
                let resized = |list: &str| {
                    let mut items = Vec::from_iter(list.split_whitespace());
                    match self.exploration.new_item {
                        Some(item) if is_up => items.push(item),
                        _ => _ = items.pop(),
                    }
                    items.join(" ")
                };
                written = Vec::from_iter(written.split('/').map(resized)).join(" / ");
            }
            Value::Role => self.situation.is_opening ^= true,
            Value::Need => self.situation.need = neighbour(&Need::ALL, &self.situation.need, is_up),
            Value::Rule(key) => step_setting(&mut self.settings, Key::Option(key), is_up),
        }
        self.write(&written, cx);
    }

    /// Plays for whichever side is to move, and then lets chance do its part.
    pub(super) fn play(&mut self, chosen: Move, cx: &mut Context) {
        let mut next = Some(chosen);
        while let Some(chosen) = next.take() {
            if self.log.play(chosen).is_ok() && self.position().turn() == Turn::Chance {
                next = self.log.position().roll(&mut self.rolls);
            }
        }
        self.arrival = Motion::new(cx.now, cx.animation_time());
        self.follow_log(cx);
    }

    pub(super) fn take_back(&mut self, cx: &mut Context) {
        let Some(ply) = self.last_choice() else {
            self.refusal = Some(cx.text.nothing_to_undo().to_string());
            return;
        };
        self.log.rewind(ply);
        self.follow_log(cx);
    }
}
