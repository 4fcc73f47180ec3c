//! The Explorer's proof, in two pictures: every move spoils a lost position, and one move mends it.
//! Each verdict is the solver's, never taken for granted.

use std::marker::PhantomData;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::map::Mapped;
use crate::games::heaps::{Heaps, Proof, ProofMove, Removal};
use crate::games::{Move, Playable, Position};
use crate::text::{Text, Tone};
use crate::tui::boards::{Board, Lens, Page, Scene, Steps, Subject};
use crate::tui::look::Look;
use crate::tui::targets::Targets;
use crate::tui::widgets::{Label, columns};

/// What a game of heaps tells the proof. Its arguments are clauses, which one sentence joins.
pub(crate) trait Proved: Mapped {
    fn move_of(removal: Removal) -> Move;

    /// Why no move keeps a lost position lost.
    fn why_it_spoils(text: &Text, lost: &Heaps) -> String;

    /// How the winning move is found.
    fn how_to_mend(text: &Text, won: &Heaps) -> String;
}

pub(crate) struct ProofPage<B> {
    /// `None` if the game is over.
    proof: Option<Proof>,
    /// Among the moves from the lost position.
    example: usize,
    board: PhantomData<B>,
}

impl<B: Proved> ProofPage<B> {
    pub(crate) fn new() -> Self {
        Self {
            proof: None,
            example: 0,
            board: PhantomData,
        }
    }

    fn written(heaps: Heaps) -> String {
        B::game(heaps).written().replace('x', "×")
    }

    /// One move under its game's lens, at the scale of the position that the proof starts from.
    fn render_link(link: ProofMove, start: &Position, area: Rect, buf: &mut Buffer, look: Look) {
        let Look { text, theme, .. } = look;
        let (mark, tone) = mark(&link);
        let title = match link.from.mover_wins() {
            true => text.proof_mending(),
            false => text.proof_spoiling(),
        };
        let [from, to] = [link.from, link.to].map(Self::written);
        let outcome = format!("{mark} {from} → {to}");
        let [heading, picture, footing] = area.layout(&Layout::vertical([
            Length(1),
            Fill(1),
            Length(Label::rows(&outcome, area.width)),
        ]));
        let mut board = B::new(B::game(link.from), &[]);
        board.aim(&B::move_of(link.removal));
        let board: &dyn Board = &board;
        let scene = &Scene {
            lens: Some(Lens::OPEN),
            compared_with: vec![start.clone()],
            ..Scene::still(Default::default())
        };
        Label::new(&title, theme.tone(tone)).render(heading, buf);
        // Its cursor is not one that the keys move.
        board
            .widget(scene, look)
            .render(picture, buf, &mut Targets::default());
        Label::new(&outcome, theme.text.style()).render(footing, buf);
    }

    /// Where each move from the lost position leads, on the sheet that holds the example.
    fn render_every_move(&self, proof: &Proof, area: Rect, buf: &mut Buffer, look: Look) {
        let (theme, count) = (look.theme, proof.spoilings.len());
        let [heading, list] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let lost = Self::written(proof.lost);
        let words = look.text.proof_example(self.example + 1, count);
        Label::new(&words, theme.muted.style()).render(heading, buf);

        let (width, gap) = (columns(&lost) + 2, look.size.pick(1, 3, 3));
        let per_row = usize::from((area.width + gap) / (width + gap)).max(1);
        let rows = count.div_ceil(per_row).min(list.height.into()).max(1);
        let per_row = per_row.min(count.div_ceil(rows));
        let first = self.example - self.example % (rows * per_row);
        let moves = Vec::from_iter(proof.spoilings.iter().enumerate().skip(first));
        for (links, row) in moves.chunks(per_row).zip(list.rows()) {
            let places = Layout::horizontal(vec![width; links.len()]).spacing(gap);
            for (&(index, link), &place) in links.iter().zip(&*places.flex(Flex::Center).split(row))
            {
                let (mark, style) = match mark(link) {
                    _ if index == self.example => {
                        ("▶", theme.on_accent.style().bg(theme.accent.into()))
                    }
                    (mark, _) => (mark, theme.muted.style()),
                };
                let words = format!("{mark} {}", Self::written(link.to));
                Label::new(&words, style).render(place, buf);
            }
        }
    }
}

impl<B: Proved> Page for ProofPage<B> {
    fn name(&self, text: &Text) -> String {
        text.proof_name().to_string()
    }

    fn sentence(&self, text: &Text, _: &Subject) -> Option<String> {
        let proof = self.proof.as_ref()?;
        let [first, second] = proof.chain(self.example).map(|link| match link {
            Some(ProofMove { from, .. }) if from.mover_wins() => B::how_to_mend(text, &from),
            Some(ProofMove { from, .. }) => B::why_it_spoils(text, &from),
            None if proof.starts_lost() => text.proof_over_by_spoiling().to_string(),
            None => text.proof_over_by_mending().to_string(),
        });
        Some(text.proof_sentence(first, second).to_string())
    }

    fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        subject: &Subject,
        look: Look,
        targets: &mut Targets,
    ) {
        let Some(proof) = &self.proof else {
            return subject
                .board
                .widget(subject.scene, look)
                .render(area, buf, targets);
        };
        let list_rows = match proof.spoilings.len() {
            0 => 0,
            _ => look.size.pick(1, 3, 4),
        };
        let rows = [Fill(1), Length(list_rows)];
        let [pictures, list] =
            area.layout(&Layout::vertical(rows).spacing(look.size.pick(0, 1, 1)));
        let links = Vec::from_iter(proof.chain(self.example).into_iter().flatten());
        let halves = Layout::horizontal(vec![Fill(1); links.len()]).spacing(2);
        for (&link, &half) in links.iter().zip(&*halves.split(pictures)) {
            Self::render_link(link, subject.position, half, buf, look);
        }
        if list_rows > 0 {
            self.render_every_move(proof, list, buf, look);
        }
    }

    fn follow(&mut self, position: &Position) {
        let game = position.of::<B::Game>();
        self.proof = game.and_then(|game| Proof::starting_at(B::heaps(game)));
        self.example = 0;
    }

    fn steps(&self) -> Option<Steps> {
        Some(Steps::Moves)
    }

    fn step(&mut self, _: &Position, is_forward: bool) {
        let count = (self.proof.as_ref()).map_or(1, |proof| proof.spoilings.len().max(1));
        self.example = (self.example + if is_forward { 1 } else { count - 1 }) % count;
    }
}

/// Of a move, for the player who makes it.
fn mark(link: &ProofMove) -> (&'static str, Tone) {
    match link.to.mover_wins() {
        true => ("✗", Tone::Bad),
        false => ("✓", Tone::Good),
    }
}
