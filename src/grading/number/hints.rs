//! A game's two replies, which are learnt by playing it.

use std::cmp::Ordering;

use super::dialogue::Reply;

const LARGE: [&str; 10] = [
    "grand", "haut", "eleve", "big", "high", "large", "alto", "grande", "hoch", "groß",
];
const SMALL: [&str; 10] = [
    "petit", "bas", "faible", "small", "low", "bajo", "pequeno", "piccolo", "klein", "niedrig",
];
const LARGER: [&str; 12] = [
    "bigger",
    "higher",
    "larger",
    "greater",
    "more",
    "above",
    "superieur",
    "dessus",
    "mayor",
    "maggiore",
    "großer",
    "hoher",
];
const SMALLER: [&str; 12] = [
    "smaller",
    "lower",
    "less",
    "below",
    "moins",
    "inferieur",
    "dessous",
    "menor",
    "minore",
    "kleiner",
    "niedriger",
    "under",
];
/// Before a size, these say what the guess is.
const TOO: [&str; 5] = ["trop", "too", "demasiado", "troppo", "zu"];
const MORE: [&str; 3] = ["plus", "mas", "piu"];
/// Before a comparison, these show that it speaks of the secret.
const OF_THE_SECRET: [&str; 18] = [
    "secret", "secreto", "mystere", "cherche", "cache", "deviner", "trouver", "mon", "my", "mine",
    "mi", "meine", "gesuchte", "go", "try", "aim", "vise", "essaie",
];
const OF_THE_GUESS: [&str; 12] = [
    "votre",
    "ton",
    "ta",
    "your",
    "guess",
    "proposition",
    "saisi",
    "entre",
    "tu",
    "deine",
    "dein",
    "tuo",
];
/// These leave a comparison bare, as in « C'est plus grand ! ».
const FILLERS: [&str; 13] = [
    "c", "est", "it", "s", "is", "non", "no", "nope", "rate", "perdu", "wrong", "encore", "faux",
];

/// What it says to a guess just below the secret, and to one just above.
pub(super) struct Hints {
    pub below: Reply,
    pub above: Reply,
}

impl Hints {
    /// How it says that the guess compares with the secret, if the reply is one of the two.
    pub(super) fn read(&self, reply: &Reply) -> Option<Ordering> {
        let hints = [(&self.below, &self.above), (&self.above, &self.below)];
        let [is_below, is_above] =
            hints.map(|(hint, other)| reply.is_like(hint) && !reply.is_like(other));
        // Prompts change as a game goes on, so it is enough to have the words that tell them apart.
        let [says_below, says_above] = hints.map(|(hint, other)| {
            let own = hint.own_words(other);
            !own.is_empty()
                && own
                    .iter()
                    .all(|word| reply.words.iter().any(|said| said == word))
        });
        match (is_below, is_above, says_below, says_above) {
            (true, ..) | (_, false, true, false) => Some(Ordering::Less),
            (_, true, ..) | (.., false, true) => Some(Ordering::Greater),
            _ => None,
        }
    }

    /// Whether they are the right way round, as far as their words are known. `None` if they may
    /// be read both ways.
    pub(super) fn are_right(&self) -> Option<bool> {
        if self.below.is_like(&self.above) {
            // They may differ by the range that they leave open.
            let pairs = self.below.numbers.iter().zip(&self.above.numbers);
            return (pairs.filter(|(one, other)| one != other).count() < 2).then_some(false);
        }
        match (
            meaning(&self.below, &self.above),
            meaning(&self.above, &self.below),
        ) {
            (Some((Ordering::Greater, true)), Some((Ordering::Less, true))) => Some(false),
            (Some((Ordering::Greater, _)), Some((Ordering::Less, _))) => None,
            _ => Some(true),
        }
    }
}

/// How this hint most likely says that the guess compares with the secret, and whether that is sure.
fn meaning(hint: &Reply, other: &Reply) -> Option<(Ordering, bool)> {
    let own = hint.own_words(other);
    let sentences = hint
        .words
        .split(|word| ["\n", ".", "!", ",", ":"].contains(&word.as_str()));
    sentences
        .filter(|sentence| sentence.iter().any(|word| own.contains(word.as_str())))
        .find_map(|sentence| {
            let words: Vec<&str> = sentence.iter().map(String::as_str).collect();
            let words: Vec<&str> = words
                .into_iter()
                .filter(|w| w.starts_with(char::is_alphabetic) || *w == "#")
                .collect();
            (0..words.len()).find_map(|place| {
                let size = |large: &[&str], small: &[&str], word: &str| {
                    let is_in = |list: &[&str]| {
                        list.contains(&word) || list.contains(&word.trim_end_matches('e'))
                    };
                    (is_in(large).then_some(Ordering::Greater))
                        .or(is_in(small).then_some(Ordering::Less))
                };
                let (word, next) = (
                    words[place],
                    words.get(place + 1).copied().unwrap_or_default(),
                );
                if TOO.contains(&word) {
                    return Some((size(&LARGE, &SMALL, next)?, true));
                }
                let compared = match size(&LARGE, &SMALL, next) {
                    Some(size) if MORE.contains(&word) => size,
                    Some(size) if word == "moins" => size.reverse(),
                    _ if word == "plus" => Ordering::Greater,
                    _ => size(&LARGER, &SMALLER, word)?,
                };
                let subject = &words[..place];
                let has = |list: &[&str]| subject.iter().any(|word| list.contains(word));
                let is_bare = subject.iter().all(|word| FILLERS.contains(word));
                Some(
                    match (has(&OF_THE_SECRET), has(&OF_THE_GUESS) || has(&["#"])) {
                        (false, true) => (compared, !subject.ends_with(&["guess"])),
                        (is_named, is_mixed) => {
                            (compared.reverse(), is_named && !is_mixed || is_bare)
                        }
                    },
                )
            })
        })
}
