//! What the proof says. Each verdict is the solver's, never taken for granted.

use super::game::Proved;
use crate::games::heaps::{Heaps, Link, Proof};
use crate::games::{Coach, Rules, Stop};
use crate::text::{Text, Tone};
use crate::tui::widgets::caption::Caption;

pub(super) fn name<B: Proved>(heaps: &Heaps) -> String {
    B::game(*heaps).written().replace('x', "×")
}

/// The mark and the tone of a move, for the player who makes it.
pub(super) fn mark(link: &Link) -> (&'static str, Tone) {
    match link.to.mover_wins() {
        true => ("✗", Tone::Bad),
        false => ("✓", Tone::Good),
    }
}

/// What a move comes to: the longest way to say it first.
pub(super) fn outcome<B: Proved>(text: &Text, link: &Link) -> [String; 3] {
    let (mark, _) = mark(link);
    let (from, to) = (name::<B>(&link.from), name::<B>(&link.to));
    let verdict = match link.to.mover_wins() {
        true => text.proof_opponent_wins(),
        false => text.proof_opponent_loses(),
    };
    [
        format!("{mark} {from} → {to}, {verdict}"),
        format!("{mark} {to}, {verdict}"),
        format!("{mark} {verdict}"),
    ]
}

/// The lens in words: the position, then what the move changes.
pub(super) fn reading<B: Proved>(text: &Text, link: &Link) -> Vec<String> {
    let Some(coach) = Coach::new(&B::game(link.from).into(), &Stop::default()) else {
        return Vec::new();
    };
    let reading = text.reading(&coach, Some(&B::move_of(link.removal)));
    let effect = reading.effect.map(|(_, sentence)| sentence);
    [reading.position].into_iter().chain(effect).collect()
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
