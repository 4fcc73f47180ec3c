//! Turns the list of games into the types that shared code handles, each an enum with one variant
//! for each game, and into `with_game!`, which leads from such a value to its game's own type.
//!
//! ```text
//! with_game!(kind, |G| G::USUAL_STARTER)                     from a GameKind
//! with_game!(position as Position, |G, game| game.turn())    and to the value inside
//! with_game!(kind, |G, wrap: Options| wrap(..))              and to the variant for that game
//! ```
//!
//! In the body, `G` is the game's type, and `wrap` puts one of its own values into the named enum.
//!
//! Each is an exhaustive `match` whose arms are alike, so a listed game that lacks a trait does not
//! compile. `with_coached!`, `with_taught!` and `with_graded!` reach only the games that have added
//! those traits, and end in `, else …` for the others.

/// The list starts with a `$`, which a macro cannot otherwise write into the macro that it defines.
/// Read `$d` as that `$`.
macro_rules! games {
    (
        $d:tt $($game:ident: $module:ident::$type:ident,)+
        [coached] $($coached:ident),+;
        [taught] $($taught:ident),+;
        [graded] $($graded:ident),+;
    ) => {
        /// Each game's type, under the name of its variant.
        pub(crate) mod types {
            $(pub(crate) type $game = super::$module::$type;)+
        }

        /// Which game.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum GameKind {
            $($game,)+
        }

        impl GameKind {
            pub(crate) const ALL: &'static [Self] = &[$(Self::$game),+];
            /// Those that are [`Coachable`].
            pub(crate) const COACHED: &'static [Self] = &[$(Self::$coached),+];
            /// Those that are [`Teachable`].
            pub(crate) const TAUGHT: &'static [Self] = &[$(Self::$taught),+];
        }

        /// A position of any game.
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[allow(clippy::large_enum_variant, reason = "copying it must not allocate")]
        pub(crate) enum Position {
            $($game($module::$type),)+
        }

        /// A move of any game.
        #[derive(Debug, Clone, PartialEq, Eq)]
        pub(crate) enum Move {
            $($game(<$module::$type as Game>::Move),)+
        }

        /// The options of any game, from which a position is started.
        #[derive(Debug, Clone, PartialEq, Eq)]
        pub(crate) enum Options {
            $($game(<$module::$type as Playable>::Options),)+
        }

        /// The start of any game, as it is stored.
        pub(crate) enum Stored {
            $($game(<$module::$type as Playable>::Stored),)+
        }

        /// Names one option of one game.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum OptionKey {
            $($game(<$module::$type as Playable>::OptionKey),)+
        }

        /// One game's own way of playing.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum NamedStrategy {
            $($game(<$module::$type as Playable>::Strategy),)+
        }

        /// What the bots of any game are graded on.
        #[allow(clippy::large_enum_variant, reason = "there is only one at a time")]
        pub(crate) enum AnyScheme {
            $($graded(<types::$graded as Gradable>::MarkScheme),)+
        }

        /// A kind of mistake that a bot makes, in any game.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Flaw {
            $($graded(<types::$graded as Gradable>::Flaw),)+
        }

        /// A position of any game, solved.
        #[allow(clippy::large_enum_variant, reason = "there is only one at a time")]
        pub(crate) enum Coach {
            $($coached(Solution<types::$coached>),)+
        }

        $(
            impl $module::$type {
                pub(crate) const KIND: GameKind = GameKind::$game;
            }

            impl From<$module::$type> for Position {
                fn from(game: $module::$type) -> Self {
                    Self::$game(game)
                }
            }
        )+

        $(
            impl From<Solution<types::$coached>> for Coach {
                fn from(solution: Solution<types::$coached>) -> Self {
                    Self::$coached(solution)
                }
            }
        )+

        list::dispatch!($d with_game: $($game)+);
        list::dispatch!($d with_coached: $($coached)+);
        list::dispatch!($d with_taught: $($taught)+);
        list::dispatch!($d with_graded: $($graded)+);
    };
}
pub(super) use games;

macro_rules! dispatch {
    ($d:tt $name:ident: $($game:ident)+) => {
        macro_rules! $name {
            (
                $d value:ident as $d enum:ident,
                |$d G:ident, $d inner:pat_param $d(, $d wrap:ident: $d into:ident)?| $d body:expr
                $d(, else $d otherwise:expr)?
            ) => {
                match $d value {
                    $($d enum::$game($d inner) => {
                        #[allow(dead_code)]
                        type $d G = $crate::games::types::$game;
                        $d(let $d wrap = $d into::$game;)?
                        $d body
                    })+
                    $d(#[allow(unreachable_patterns)] _ => $d otherwise,)?
                }
            };
            (
                $d kind:expr, |$d G:ident $d(, $d wrap:ident: $d into:ident)?| $d body:expr
                $d(, else $d otherwise:expr)?
            ) => {
                match $d kind {
                    $(GameKind::$game => {
                        type $d G = $crate::games::types::$game;
                        $d(let $d wrap = $d into::$game;)?
                        $d body
                    })+
                    $d(#[allow(unreachable_patterns)] _ => $d otherwise,)?
                }
            };
        }
        pub(crate) use $name;
    };
}
pub(super) use dispatch;
