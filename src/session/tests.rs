use super::review::Review;
use super::{FirstMover, Matchup, Name, Player, Session};
use crate::games::matches::{self, Rows};
use crate::games::{Computer, GameKind, Grade, Level, Options, Position, Seat, Stop};

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn against_perfect(options: Options) -> Session {
    let players = [
        Player::Human(name("Léa")),
        Player::Computer(Computer::standard(Level::Perfect)),
    ];
    let mut session = Matchup {
        options,
        players,
        first: FirstMover::PlayerOne,
    }
    .start(7);
    play_automatic_moves(&mut session);
    session
}

fn rows(rows: &[u8]) -> Options {
    Options::Matches(matches::Options {
        rows: Rows::chosen(rows),
        last_wins: true,
        max_take: 0,
    })
}

fn play_automatic_moves(session: &mut Session) {
    while let Some(next) = session.automatic_move(&Stop::default()) {
        session.play(next).unwrap();
    }
}

fn play(session: &mut Session, notation: &str) {
    session
        .play(session.position().read_move(notation).unwrap())
        .unwrap();
    play_automatic_moves(session);
}

#[test]
fn undo_returns_to_the_player_s_turn_and_redo_comes_back() {
    let mut session = against_perfect(rows(&[3, 5, 7]));
    assert!(!session.undo() && !session.assisted);
    play(&mut session, "1 1");
    let (middle, start) = (session.position().clone(), session.start().clone());
    play(&mut session, "2 1");
    let end = session.position().clone();
    assert!(session.undo() && session.position() == &middle && session.assisted);
    assert!(session.undo() && session.position() == &start);
    assert!(session.redo() && session.position() == &middle);
    assert!(session.redo() && session.position() == &end && !session.redo());
    session.undo();
    play(&mut session, "3 1");
    assert!(!session.redo(), "a new move ends the old future");
}

#[test]
fn undo_never_changes_the_rolls_to_come() {
    let mut session = against_perfect(Options::classroom(GameKind::Dice));
    play(&mut session, "11111");
    let first_try = session.position().clone();
    session.undo();
    play(&mut session, "00000");
    let Position::Dice(other_try) = session.position().clone() else {
        panic!("dice")
    };
    let Position::Dice(expected) = &first_try else {
        panic!("dice")
    };
    assert_eq!(
        other_try.hand(Seat::First),
        expected.hand(Seat::First),
        "the next deal is the same"
    );
    session.undo();
    play(&mut session, "11111");
    assert_eq!(session.position(), &first_try);
}

#[test]
fn the_review_blames_the_move_that_gave_the_win_away_and_no_later_one() {
    let mut session = against_perfect(rows(&[2, 3]));
    play(&mut session, "1 1");
    play(&mut session, "1 1");
    let review = Review::of(&session, &Stop::default()).unwrap();
    let grades: Vec<Grade> = review.notes.iter().map(|note| note.grade).collect();
    assert_eq!(
        grades,
        [Grade::Blunder, Grade::Best, Grade::AlreadyLost, Grade::Best]
    );
    assert_eq!(
        review
            .notes
            .iter()
            .map(|note| note.lead)
            .collect::<Vec<_>>(),
        [1.0, -1.0, -1.0, -1.0]
    );
    assert_eq!(
        (review.turning_point, review.notes[0].best.to_string()),
        (Some(0), "2 1".to_owned())
    );
    assert_eq!(session.rewound(0).position(), session.start());
}

#[test]
fn the_review_of_dice_tells_choices_from_luck() {
    let mut session = against_perfect(Options::classroom(GameKind::Dice));
    for _ in 0..5 {
        play(&mut session, "11111");
    }
    let fortune = Review::of(&session, &Stop::default())
        .unwrap()
        .fortune
        .unwrap();
    assert!(
        fortune.cost[0] > 0.5 && fortune.cost[1] == 0.0,
        "{fortune:?}"
    );
}

#[test]
fn spellings_of_a_name_are_one_player() {
    for spelling in ["LÉA", " léa ", "Le\u{301}a", "L\u{7}é\u{202e}a"] {
        assert_eq!(name(spelling), name("Léa"));
    }
    assert_ne!(name("Lea"), name("Léa"));
    assert_eq!(name("STRASSE"), name("Straße"));
}

#[test]
fn a_name_is_one_to_sixteen_characters_as_a_reader_counts_them() {
    for fine in ["明".repeat(16), "e\u{301}".repeat(16), "👩‍👩‍👧".repeat(16)] {
        assert!(fine.parse::<Name>().is_ok(), "{fine}");
    }
    for wrong in [
        String::new(),
        " \t".into(),
        "\u{301}".into(),
        "a".repeat(17),
        format!("a{}", "\u{301}".repeat(999)),
    ] {
        assert!(wrong.parse::<Name>().is_err(), "{wrong}");
    }
}
