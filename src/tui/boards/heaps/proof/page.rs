//! The page's state: the proof from the Explorer's position, and the move that is its example.

use std::marker::PhantomData;

use super::game::Proved;
use super::{view, words};
use crate::games::Position;
use crate::games::heaps::Proof;
use crate::text::Text;
use crate::tui::boards::{Page, Steps, Subject};
use crate::tui::paint::{Area, Painter};
use crate::tui::widgets::caption::Caption;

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
}

impl<B: Proved> Page for ProofPage<B> {
    fn name(&self, text: &Text) -> String {
        text.proof_name().to_string()
    }

    fn caption(&self, text: &Text, _: &Subject) -> Option<Caption> {
        Some(words::caption::<B>(
            text,
            self.proof.as_ref()?,
            self.example,
        ))
    }

    fn draw(&self, p: &mut Painter, area: Area, subject: &Subject) {
        match &self.proof {
            Some(proof) => view::draw::<B>(p, area, proof, self.example),
            None => subject.board.draw(p, area, subject.scene),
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
        let count = self.proof.as_ref().map_or(0, |proof| proof.spoilings.len());
        let onwards = if is_forward {
            1
        } else {
            count.saturating_sub(1)
        };
        self.example = (self.example + onwards) % count.max(1);
    }
}
