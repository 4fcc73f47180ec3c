mod coach;
mod conformance;
mod dice;
mod dice_lens;
mod heaps;
mod learner;
mod map;
mod number;
mod number_theory;
pub(crate) mod packets;
mod proof;
mod protocol;
mod search;
mod typed;

use serde_json::Value;

use super::{Mind, Playable, Random, STANDARD_SLIP, Stop, Stream};

/// Worked answers, found by exhaustive search with another program.
fn answers(topic: &str) -> Vec<Value> {
    let all: Value =
        serde_json::from_str(include_str!("../../../tests/data/answers.json")).unwrap();
    all[topic].as_array().unwrap().clone()
}

fn bytes(list: &Value) -> Vec<u8> {
    serde_json::from_value(list.clone()).unwrap()
}

fn random(seed: u64) -> Random {
    Random::new(seed, Stream::Games, 0)
}

fn choice<G: Playable>(game: &G, strategy: G::Strategy, random: &mut Random) -> G::Move {
    let mind = Mind {
        strategy,
        slip: STANDARD_SLIP,
        stop: &Stop::default(),
        memory: None,
    };
    game.choose(&mind, random).unwrap()
}

#[test]
fn a_seed_gives_the_same_numbers_in_every_release() {
    let draw = |stream, bound| {
        let mut random = Random::new(1, stream, 0);
        [(); 6].map(|()| random.below(bound))
    };
    assert_eq!(draw(Stream::Rolls, 6), [3, 1, 1, 2, 2, 1]);
    assert_eq!(draw(Stream::Strategy, 6), [2, 4, 3, 0, 5, 3]);
    assert_eq!(draw(Stream::Start, 1000), [258, 373, 221, 91, 178, 758]);
}
