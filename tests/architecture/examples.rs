//! The rules tried on small crates, to show that they catch what they should and nothing else.

use super::modules::Modules;
use super::rules;

const NONE: [&str; 0] = [];

fn crate_of(files: &[(&str, &str)]) -> Modules {
    let sources = files
        .iter()
        .map(|&(name, text)| (name.to_owned(), text.to_owned()));
    Modules::parse(&sources.collect())
}

/// A crate of two layers, with `source` as a file of the lower one.
fn with_low_file(source: &str) -> Modules {
    crate_of(&[
        ("lib.rs", "mod high; mod low; pub use high::Screen;"),
        ("high.rs", "pub struct Screen; pub use crate::low::Board;"),
        (
            "low/mod.rs",
            "mod file; pub struct Board; pub mod high_score {}",
        ),
        ("low/file.rs", source),
    ])
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for source in [
        "use crate::high::Screen;",
        "use crate::{low::Board, high::{self as up}};",
        "use crate::high::*;",
        "use crate::*; fn f(_: Screen) {}",
        "use super::super::high::Screen;",
        "use crate::Screen;",
        "use crate::high::Board;",
        "pub use crate::high::Screen;",
        "fn f() -> Vec<crate::high::Screen> { todo!() }",
        "fn f() { use crate::high; }",
        "fn f() { println!(\"{:?}\", [0..crate::high::Screen::size::<u8>()]); }",
        "macro_rules! m { () => { use $crate::{low, high::Screen}; } }",
        "mod inner { use super::super::super::high; }",
    ] {
        let offences = rules::upward_imports(&with_low_file(source), &["high", "low"]);
        assert_eq!(offences, ["low/file.rs uses high"], "{source}");
    }
}

#[test]
fn comments_strings_and_similar_names_are_not_imports() {
    let modules = with_low_file(
        r#"
        //! Unlike crate::high, this needs no std::fs.
        use super::{Board, high_score};
        use std::{fmt, iter};
        /// See [`crate::high::Screen`].
        fn f(high: u8, time: u8) {
            /* ratatui::Frame */
            format!("crate::high std::fs {}", time.io);
        }
        "#,
    );
    assert_eq!(rules::upward_imports(&modules, &["high", "low"]), NONE);
    assert_eq!(rules::impurities(&modules, &["low"]), NONE);
}

#[test]
fn a_module_must_be_in_a_layer() {
    let offences = rules::upward_imports(&with_low_file(""), &["low"]);
    assert_eq!(offences, ["high.rs is in no layer"]);
}

#[test]
fn an_impurity_is_found_however_it_is_written() {
    for (source, impurity) in [
        ("use std::{fmt, fs::File};", "std::fs"),
        ("use std::io::{self};", "std::io"),
        ("use std::*;", "the whole of std"),
        ("use ratatui::prelude::*;", "ratatui"),
        ("fn f() { ::std::thread::yield_now() }", "std::thread"),
        (
            "fn f() { assert!(std::env::args().count() > 0) }",
            "std::env",
        ),
        ("struct S { when: Option<jiff::Timestamp> }", "jiff"),
    ] {
        let modules = with_low_file(source);
        let expected = format!("low/file.rs uses {impurity}");
        assert_eq!(rules::impurities(&modules, &["low"]), [expected]);
        assert_eq!(rules::impurities(&modules, &["high"]), NONE);
    }
}

/// The mutual imports among `a.rs`, `b.rs`, and their parent, which re-exports `A` and `B`.
fn mutual_imports(parent: &str, a: &str, b: &str) -> Vec<String> {
    let root = format!("mod a; mod b; pub use a::A; pub use self::b::*; struct Parent; {parent}");
    rules::mutual_imports(&crate_of(&[
        ("lib.rs", &root),
        ("a.rs", &format!("pub struct A; {a}")),
        ("b.rs", &format!("keywords! {{ pub enum B {{ One }} }} {b}")),
    ]))
}

#[test]
fn mutual_imports_are_followed_through_reexports_and_globs() {
    for (a, example) in [
        ("use crate::b::B;", "crate::b::B"),
        ("use super::B;", "super::B"),
        ("use super::*; fn f(_: B) {}", "B"),
        ("use super::b; fn f() { vec![b::B::One]; }", "b::B::One"),
    ] {
        let expected = format!("a.rs uses {example}, and b.rs uses crate::A");
        assert_eq!(mutual_imports("", a, "use crate::A;"), [expected]);
    }
}

#[test]
fn a_parent_imports_its_child_only_by_using_it() {
    let child = "use super::Parent; impl Parent {}";
    assert_eq!(mutual_imports("", child, ""), NONE);
    let expected = "a.rs uses Parent, and lib.rs uses A";
    assert_eq!(mutual_imports("fn f(_: A) {}", child, ""), [expected]);
}

#[test]
fn tests_may_import_anything() {
    for a in [
        "#[cfg(test)] mod tests { use crate::B; }",
        "#[cfg(test)] use crate::B;",
    ] {
        assert_eq!(mutual_imports("", a, "use crate::A;"), NONE);
    }
}

fn with_shared_file(source: &str) -> Modules {
    crate_of(&[
        ("lib.rs", "mod games; mod shared; mod go_board;"),
        (
            "games/mod.rs",
            "pub mod go; mod tic_tac; mod heaps; mod list;",
        ),
        ("games/go/mod.rs", "pub struct Go;"),
        ("games/tic_tac/mod.rs", "mod rules;"),
        ("games/tic_tac/rules.rs", "impl super::Rules for TicTac {}"),
        (
            "games/heaps/mod.rs",
            "pub mod sizes {} impl Clone for Heaps {}",
        ),
        ("games/list.rs", "impl Rules for Any {}"),
        ("go_board.rs", "use crate::games::go::Go;"),
        ("shared.rs", source),
    ])
}

#[test]
fn a_game_is_a_folder_that_is_public_or_implements_the_rules() {
    assert_eq!(
        rules::games(&with_shared_file("")),
        ["go", "tic_tac"].into()
    );
}

#[test]
fn a_game_is_named_by_its_type_its_variant_or_its_module() {
    for (game, source) in [
        ("go", "enum Kind { Go }"),
        ("go", "fn f() { matches!(kind, Kind::Go); }"),
        ("go", "use crate::games::go::{self, Stone};"),
        ("go", "pub use crate::games::go::*;"),
        ("tic_tac", "fn f(_: TicTac) {}"),
    ] {
        let modules = with_shared_file(source);
        assert_eq!(
            rules::shared_files_naming(&modules, game),
            ["shared.rs"],
            "{source}"
        );
    }
    let innocent =
        "/// Go\nfn go(go: Goal) { go.stop(\"Go\") } #[cfg(test)] mod tests { use go::Go; }";
    assert_eq!(
        rules::shared_files_naming(&with_shared_file(innocent), "go"),
        NONE
    );
}
