//! The sentences about packets say what the picture shows.

use crate::games::heaps::{Packets, Telling};
use crate::games::matches::Matches;
use crate::games::tests::packets::searched_positions;
use crate::games::{Coachable, Game, Grade, Stop};
use crate::store::settings::LanguageChoice;
use crate::text::layout::width;
use crate::text::{CoachWording, Text};

fn numbers_in(sentence: &str) -> Vec<u8> {
    let words = sentence.split(|c: char| !c.is_ascii_digit());
    words.filter_map(|word| word.parse::<u8>().ok()).collect()
}

/// `singular` and `plural` are words that only a sentence on one lone packet, or on several, has.
#[track_caller]
fn assert_tells_of(packets: &Packets, sentence: &str, [singular, plural]: [&str; 2]) {
    match packets.form {
        Telling::Pairs => {
            let lone = packets.lone_sizes();
            assert_eq!(numbers_in(sentence), lone, "{sentence}");
            assert_eq!(sentence.contains(singular), lone.len() == 1, "{sentence}");
            assert_eq!(sentence.contains(plural), lone.len() > 1, "{sentence}");
        }
        Telling::Singles if packets.rest() == 0 && packets.column(1).count() > 1 => {
            assert_eq!(numbers_in(sentence), [packets.column(1).count() as u8]);
            let says_odd = sentence.contains("odd") || sentence.contains("impair");
            assert_eq!(says_odd, packets.says_lost(), "{sentence}");
        }
        Telling::Singles | Telling::Bundles => {}
    }
}

#[test]
fn a_sentence_names_the_lone_packets_and_the_loser_and_fits_its_row() {
    let languages = [
        (
            LanguageChoice::English,
            [" packet of ", " packets of "],
            ["losing", "loses", "take the last"],
        ),
        (
            LanguageChoice::French,
            ["n paquet de ", "es paquets de "],
            ["perdant", " perd,", "prendra la dernière"],
        ),
    ];
    let positions = searched_positions();
    for (language, forms, words_of_loss) in languages {
        let text = Text::new(language);
        for &(game, is_lost) in positions
            .iter()
            .filter(|(game, _)| game.heaps.total() <= 12)
        {
            let Some(solution) = game.solve(&Stop::default()) else {
                continue;
            };
            let packets = Packets::of(&game.heaps);
            let position = Matches::reading(&text, &solution, None).position;
            let says_lost = words_of_loss.iter().any(|words| position.contains(words));
            assert_eq!(says_lost, is_lost, "{game:?}: {position}");
            assert!(width(&position) <= 118, "{position}");
            assert_tells_of(&packets, &position, forms);
            for take in game.moves() {
                let reading = Matches::reading(&text, &solution, Some(&take));
                let (grade, effect) = reading.effect.unwrap();
                let left = packets.followed_by(&game.after(&take).unwrap().heaps);
                assert_eq!(grade == Grade::Best, left.says_lost());
                assert!(width(&effect) <= 76, "{effect}");
                assert_tells_of(&left, &effect, forms);
                if left.form == Telling::Singles && left.rest() == 0 {
                    let is_theirs =
                        text.packets_note(&left, 0, false) == *text.packets_mark_last_is_theirs();
                    assert_eq!(is_theirs, grade == Grade::Best, "{game:?}");
                }
            }
        }
    }
}
