//! The opponents' names, alone and in sentences.

use super::completeness::messages;
use super::french;
use crate::games::{Computer, GameKind, Level, Mode, Options, Seat, Stop};
use crate::session::{FirstMover, Matchup, Player, Session};
use crate::text::Character;

/// The arguments that may hold an opponent's name.
const NAMES: [&str; 6] = ["name", "first", "second", "opponent", "winner", "player"];
/// Messages whose argument is only ever a person's name.
const ABOUT_PEOPLE: [&str; 1] = ["about-rename"];

fn computer(game: GameKind, strategy: &str) -> Player {
    Player::Computer(Computer::standard(game.parse_strategy(strategy).unwrap()))
}

fn session(game: GameKind, one: Player, other: Player) -> Session {
    Matchup::new(Options::classroom(game), one, other, FirstMover::PlayerOne).start(1)
}

fn person(name: &str) -> Player {
    Player::Human(name.parse().unwrap())
}

#[test]
fn a_strategy_that_is_a_level_has_its_face() {
    let game = GameKind::Dice;
    let face = |strategy| {
        let session = session(game, person("Léa"), computer(game, strategy));
        assert_eq!(Character::of(&session, Seat::First), None);
        Character::of(&session, Seat::Second).unwrap()
    };
    assert_eq!(
        ["easy", "keep-groups", "optimal", "keep-all"].map(face),
        [
            Character::Chick,
            Character::Fox,
            Character::Robot,
            Character::Computer
        ]
    );
}

#[test]
fn two_seats_never_go_by_one_name() {
    let game = GameKind::Dice;
    let names = |one, other| french().seat_names(&session(game, one, computer(game, other)));
    assert_eq!(
        names(computer(game, "optimal"), "perfect"),
        ["Le Robot 1", "Le Robot 2"]
    );
    assert_eq!(
        names(person("le robot"), "perfect"),
        ["le robot", "Le Robot (IA)"]
    );
    assert_eq!(
        names(computer(game, "easy"), "medium"),
        ["Le Poussin", "Le Renard"]
    );
}

#[test]
fn only_our_own_names_lose_their_capital() {
    let inside = |name| french().mid_sentence(name);
    assert_eq!(
        ["Le Robot 2", "Le Diable (IA)", "Le Robotique", "Léa"].map(inside),
        ["le Robot 2", "le Diable (IA)", "Le Robotique", "Léa"]
    );
}

#[test]
fn no_french_message_puts_a_name_after_a_word_that_its_article_would_merge_with() {
    for (id, message) in messages("fr") {
        let message = format!(" {}", message.to_lowercase());
        for (word, name) in ["à", "de"].into_iter().flat_map(|w| NAMES.map(|n| (w, n))) {
            let is_at_risk = message.contains(&format!(" {word} {{ ${name} }}"));
            assert!(!is_at_risk || ABOUT_PEOPLE.contains(&id.as_str()), "{id}");
        }
    }
}

#[test]
fn a_name_has_a_capital_article_only_where_a_french_sentence_starts() {
    let text = french();
    for game in Mode::all().map(|mode| mode.game) {
        let level = |level| Player::Computer(Computer::standard(level));
        let mut session = session(game, level(Level::Medium), level(Level::Perfect));
        let names = text.seat_names(&session);
        let mut lines = vec![text.pairing(&names[0], &names[1])];
        while let Some(chosen) = session.automatic_move(&Stop::default()) {
            let before = session.position().clone();
            session.play(chosen).unwrap();
            lines.push(text.news(&session, session.steps().len()));
            lines.extend(text.describe_change(&before, session.position(), &names));
        }
        let ending = text.ending(&session).unwrap();
        lines.extend([ending.how, ending.result]);
        for line in lines {
            assert!(
                !line.contains("à le ") && !line.contains("de le "),
                "{line}"
            );
            for (at, _) in names.iter().flat_map(|name| line.match_indices(name)) {
                assert!(
                    at == 0 || line[..at].trim_end().ends_with(['.', '!']),
                    "{line}"
                );
            }
        }
    }
}
