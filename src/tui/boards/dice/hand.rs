//! One seat's dice, sorted with their groups side by side, and what is written under them.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Offset, Position, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::DiceBoard;
use super::die::{Die, DieShape};
use super::view::first_that_fits;
use crate::games::dice::{Hand, Ranking, Reroll};
use crate::games::{Outcome, Seat};
use crate::text::games::dice::hands::{self, Showdown};
use crate::text::layout::shorten;
use crate::tui::boards::{BoardView, Scene};
use crate::tui::keys::Action;
use crate::tui::look::Look;
use crate::tui::motion::phase;
use crate::tui::targets::Targets;
use crate::tui::theme::Bevel;
use crate::tui::widgets::Label;

/// Up to so many dice with pips are never broken over two lines.
const LONGEST_UNBROKEN: u16 = 6;
/// The share of a roll during which the dice tumble. Then they slide into their groups.
const TUMBLING: f32 = 0.7;
/// How many times the passing face changes during a roll.
const FACES_PER_ROLL: f32 = 12.0;
/// How far the dice that did not decide a round fade into the felt.
const FADING: f32 = 0.45;

/// Where each die is in the hand: a straight or each group from the greatest, and then the others.
pub(super) fn runs(hand: &Hand, ranking: Ranking) -> Vec<Vec<usize>> {
    let showing = |face| (0..hand.faces().len()).filter(move |&die| hand.faces()[die] == face);
    let mut runs: Vec<Vec<usize>> = match hands::straight_top(ranking, hand) {
        Some(top) => vec![
            (top - 4..=top)
                .filter_map(|face| showing(face).next())
                .collect(),
        ],
        None => (hands::sorted_groups(hand).into_iter())
            .filter(|group| group.size > 1)
            .map(|group| showing(group.face).collect())
            .collect(),
    };
    let grouped = runs.concat();
    let others = (1..=6)
        .rev()
        .flat_map(showing)
        .filter(|die| !grouped.contains(die));
    runs.push(others.collect());
    runs
}

/// How the dice of a hand are set out. Both hands share it, and it holds from round to round.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    pub shape: DieShape,
    per_line: u16,
    lines: u16,
    /// The rows kept above a line for lifted dice, under it for marks, and at the end for the name.
    lift: u16,
    marks: u16,
    caption: u16,
}

impl Spread {
    /// Those that fit in this width, from the largest dice.
    pub(super) fn all(
        board: &DiceBoard,
        scene: &Scene,
        look: Look,
        width: u16,
    ) -> impl Iterator<Item = Self> + use<> {
        let dice = u16::from(board.game.rules().dice);
        // Dice that will not move, as in a question of the quest, need no room around them.
        let is_a_question = board.before.is_none() && !scene.has_preview && scene.lens.is_none();
        let is_still = is_a_question || board.is_over(scene);
        let (caption, is_on_display) = (u16::from(!scene.is_picture), board.is_on_display(scene));
        DieShape::all(look).filter_map(move |shape| {
            let (size, gap) = (shape.size(), shape.gap());
            // The smallest dice may lose the gaps between their groups.
            let between_groups = if size.height > 4 { size.width / 6 } else { 0 };
            let most = (width + gap).saturating_sub(between_groups) / (size.width + gap);
            let least = if shape.has_pips() {
                dice.min(LONGEST_UNBROKEN)
            } else {
                1
            };
            let lines = (most >= least).then(|| dice.div_ceil(most))?;
            let lift = if shape.has_pips() && !is_still {
                (size.height / 4).max(1)
            } else {
                0
            };
            Some(Self {
                shape,
                per_line: dice.div_ceil(lines),
                lines,
                lift,
                marks: if is_still || is_on_display && lift > 0 {
                    0
                } else {
                    caption
                },
                caption,
            })
        })
    }

    fn line_rows(self) -> u16 {
        self.lift + self.shape.size().height + self.marks
    }

    pub(super) fn rows(self) -> u16 {
        self.lines * self.line_rows() + self.caption
    }

    /// Where each die rests, in the order of the hand.
    fn slots(self, runs: &[Vec<usize>], area: Rect) -> Vec<Rect> {
        let (Size { width, height }, gap) = (self.shape.size(), self.shape.gap());
        let dice = runs.concat();
        let starts_a_run = |die: &&usize| runs.iter().any(|run| run.first() == Some(die));
        let mut slots = vec![Rect::ZERO; dice.len()];
        for (row, line) in (0..).zip(dice.chunks(self.per_line.into())) {
            let breaks = line[1..].iter().filter(starts_a_run).count() as u16;
            let spare = (area.width + gap).saturating_sub(line.len() as u16 * (width + gap));
            let apart = (spare / breaks.max(1)).min(1 + width / 4);
            let mut x = area.x + (spare - breaks * apart) / 2;
            let y = area.y + row * self.line_rows() + self.lift;
            for die in line {
                if *die != line[0] && starts_a_run(&die) {
                    x += apart;
                }
                slots[*die] = Rect::new(x, y, width, height);
                x += width + gap;
            }
        }
        slots
    }
}

pub(super) struct HandView<'a> {
    pub table: &'a BoardView<'a, DiceBoard>,
    pub seat: Seat,
    /// `None` where there is only room for its name.
    pub spread: Option<Spread>,
    pub showdown: Option<&'a Showdown>,
}

impl StatefulWidget for HandView<'_> {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        let BoardView { board, look, .. } = *self.table;
        let Some(hand) = board.game.hand(self.seat) else {
            return;
        };
        let caption_rows = self.spread.map_or(1, |spread| spread.caption);
        let [dice, caption] = area.layout(&Layout::vertical([Fill(1), Length(caption_rows)]));
        if let Some(spread) = self.spread {
            self.render_dice(hand, spread, dice, buf, targets);
        }
        let ink = look.theme.die_of_seat[self.seat].light;
        Label::new(&self.caption(hand, caption.width), ink.style().bold()).render(caption, buf);
    }
}

impl HandView<'_> {
    fn has_won(&self) -> bool {
        self.showdown.is_some()
            && self.table.board.game.round_result() == Some(Outcome::Won(self.seat))
    }

    /// Its owner, and its name as a child says it and then as the exercise does.
    fn caption(&self, hand: &Hand, width: u16) -> String {
        let BoardView { board, scene, look } = *self.table;
        let owner = shorten(&scene.names[self.seat], usize::from(width / 3));
        if board.rolling(self.seat, scene).is_some() {
            return owner;
        }
        let star = if self.has_won() { "★ " } else { "" };
        let names = hands::names(look.text, board.game.rules().ranking, hand);
        let captions = names.into_iter().map(|name| match owner.as_str() {
            "" => name,
            owner => format!("{star}{}", look.text.dice_owner(owner, name)),
        });
        first_that_fits(captions.chain([owner.clone()]), width)
    }

    fn render_dice(
        &self,
        hand: &Hand,
        spread: Spread,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut Targets,
    ) {
        let (&BoardView { board, scene, look }, seat) = (self.table, self.seat);
        let (ranking, theme) = (board.game.rules().ranking, look.theme);
        let sorted = runs(hand, ranking);
        let slots = spread.slots(&sorted, area);
        let (lifted, rolling) = (board.lifted(seat, scene), board.rolling(seat, scene));
        // Dice tumble where they lay, so that their places give nothing away.
        let earlier =
            rolling.map(
                |_| match board.before.as_ref().and_then(|game| game.hand(seat)) {
                    Some(hand) => spread.slots(&runs(hand, ranking), area),
                    None => spread.slots(&[(0..slots.len()).collect()], area),
                },
            );
        let is_choosing =
            scene.is_interactive && scene.has_preview && board.chooser() == Some(seat);
        let grouped = slots.len() - sorted.last().map_or(0, Vec::len);

        for (place, &die) in sorted.iter().flatten().enumerate() {
            let (face, slot) = (hand.faces()[die], slots[die]);
            let is_lifted = lifted.is_some_and(|lifted| lifted.has(die));
            let has_decided = self.showdown.map(|showdown| match showdown.faces {
                Some(faces) => face == faces[seat],
                None => place < grouped,
            });
            let tumble = rolling.map_or(0.0, |rolling| tumble(rolling, die, scene.arrival));
            let mut body = earlier.as_ref().map_or(slot, |earlier| {
                slid(earlier[die], slot, phase(scene.arrival, TUMBLING, 1.0))
            });
            body.y -= if is_lifted { spread.lift } else { 0 };
            let own = theme.die_of_seat[seat];
            let fade = |colour| theme.between(colour, theme.felt, FADING);
            Die {
                shape: spread.shape,
                face: if tumble.abs() > 0.15 {
                    passing_face(seat, die, scene.arrival)
                } else {
                    face
                },
                colours: match has_decided {
                    _ if is_lifted => theme.lifted_die,
                    Some(true) if self.has_won() => theme.lifted_die,
                    Some(false) => Bevel {
                        light: fade(own.light),
                        face: fade(own.face),
                        shade: fade(own.shade),
                    },
                    _ => own,
                },
                tumble,
                look,
            }
            .render(body, buf);

            let row = |y| Rect {
                y,
                height: 1,
                ..slot
            };
            let (under, gold) = (row(slot.bottom()), theme.felt_accent.style().bold());
            if is_lifted && !scene.is_picture {
                let words = [look.text.die_reroll(), look.text.die_reroll_briefly()]
                    .map(|it| it.to_string());
                let word = first_that_fits(words.into_iter().chain(["↑".to_owned()]), slot.width);
                Label::new(&word, theme.on_felt.style().bold()).render(row(body.bottom()), buf);
            }
            if has_decided == Some(true) && spread.marks > 0 {
                let mark = if self.has_won() { "★" } else { "─" };
                let style = if self.has_won() {
                    gold
                } else {
                    theme.on_felt.style()
                };
                Label::new(&format!("{mark:─^0$}", slot.width.into()), style).render(under, buf);
            }
            if is_choosing {
                let reach = Rect {
                    y: slot.y - spread.lift,
                    height: spread.line_rows(),
                    ..slot
                };
                targets.add(reach, Some(Action::Focus(place)), Some(Action::Up));
            }
            if is_choosing && place == board.cursor {
                // Under a digit, the cursor shares its row with the mark of a lifted die.
                let tip = if is_lifted && spread.lift == 0 {
                    "↑"
                } else {
                    "▲"
                };
                let style = match spread.shape {
                    DieShape::Digit { .. } => theme.pip.style().bg(theme.on_felt.into()),
                    _ => theme.on_felt.style().bold(),
                };
                Label::new(&format!("{tip:━^0$}", slot.width.into()), style).render(under, buf);
                targets.cursor = Some(Position::new(under.x + under.width / 2, under.y));
            }
        }
    }
}

/// The dice that were rolled settle one after the other, and neighbours spin opposite ways.
fn tumble(rolling: Reroll, die: usize, arrival: f32) -> f32 {
    if !rolling.has(die) {
        return 0.0;
    }
    let order = rolling.flags().take(die + 1).filter(|&flag| flag).count();
    let settles_at = TUMBLING * (0.5 + 0.5 * order as f32 / rolling.count() as f32);
    let way = if order.is_multiple_of(2) { 1.0 } else { -1.0 };
    way * (1.0 - phase(arrival, 0.0, settles_at))
}

/// A face that looks random, and differs from its neighbours'.
fn passing_face(seat: Seat, die: usize, arrival: f32) -> u8 {
    let changes = (arrival * FACES_PER_ROLL) as usize;
    ((changes * 5 + die * 7 + seat as usize * 2) % 6 + 1) as u8
}

fn slid(from: Rect, to: Rect, share: f32) -> Rect {
    let part = |from: u16, to: u16| ((f32::from(to) - f32::from(from)) * share).round() as i32;
    from.offset(Offset::new(part(from.x, to.x), part(from.y, to.y)))
}
