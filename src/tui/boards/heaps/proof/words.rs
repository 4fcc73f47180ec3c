//! What the proof says. Each verdict is the solver's, never taken for granted.

use super::game::Proved;
use crate::games::Rules;
use crate::games::heaps::{Heaps, Link, Proof};
use crate::text::{Text, Tone};
use crate::tui::widgets::caption::Caption;

pub(super) fn name<B: Proved>(heaps: &Heaps) -> String {
    B::game(*heaps).written().replace('x', "×")
}

/// For the player who has to move there.
pub(super) fn verdict(text: &Text, position: &str, heaps: &Heaps) -> (String, Tone) {
    if heaps.mover_wins() {
        (format!("✓ {}", text.proof_wins(position)), Tone::Good)
    } else {
        (format!("✗ {}", text.proof_loses(position)), Tone::Bad)
    }
}

pub(super) fn caption<B: Proved>(text: &Text, proof: &Proof, example: usize) -> Caption {
    let mut caption = if proof.starts_lost() {
        Caption::new(&[&text.proof_title_spoils()], Tone::Bad)
    } else {
        Caption::new(&[&text.proof_title_mends()], Tone::Good)
    };
    for (number, link) in (1..).zip(proof.chain(example)) {
        let argument = match link {
            Some(Link { from, .. }) if from.mover_wins() => B::how_to_mend(text, &from),
            Some(Link { from, .. }) => B::why_it_spoils(text, &from),
            None if proof.starts_lost() => text.proof_over_by_spoiling().to_string(),
            None => text.proof_over_by_mending().to_string(),
        };
        caption = caption.saying(format!("{number}. {argument}"), Tone::Plain);
    }
    caption
}

/// Introduces the list of every move from the lost position.
pub(super) fn every_move(text: &Text, proof: &Proof) -> String {
    let won = proof.spoilings.iter().filter(|link| link.to.mover_wins());
    text.proof_every_move(proof.spoilings.len(), won.count())
        .to_string()
}
