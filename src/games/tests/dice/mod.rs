mod memo;
mod moves;
mod need;
mod scoring;
mod solver;

use crate::games::Random;
use crate::games::dice::{Hand, Ranking, Scoring, Ties};
use crate::games::keyword::Keyword;

fn hand(faces: &[u8]) -> Hand {
    Hand::new(faces).unwrap()
}

fn random_hand(dice: usize, random: &mut Random) -> Hand {
    hand(
        &(0..dice)
            .map(|_| random.between(1, 6) as u8)
            .collect::<Vec<_>>(),
    )
}

fn all_rolls(dice: usize) -> impl Iterator<Item = Vec<u8>> {
    (0..6usize.pow(dice as u32)).map(move |n| {
        (0..dice)
            .map(|die| (n / 6usize.pow(die as u32) % 6) as u8 + 1)
            .collect()
    })
}

/// One for each set of faces.
fn all_hands(dice: usize) -> Vec<Hand> {
    let mut sorted_faces = vec![Vec::new()];
    for _ in 0..dice {
        let with_one_more = |faces: &Vec<u8>| {
            let lowest = faces.last().copied().unwrap_or(1);
            let longer = (lowest..=6).map(|face| [&faces[..], &[face]].concat());
            longer.collect::<Vec<_>>()
        };
        sorted_faces = sorted_faces.iter().flat_map(with_one_more).collect();
    }
    sorted_faces.iter().map(|faces| hand(faces)).collect()
}

fn rankings() -> impl Iterator<Item = Ranking> {
    Scoring::ALL
        .iter()
        .flat_map(|&scoring| Ties::ALL.iter().map(move |&ties| Ranking { scoring, ties }))
}
