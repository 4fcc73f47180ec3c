//! Enums that are written as one word in flags, settings and records.

use std::convert::Infallible;

use super::typed::without_accents;
use super::{Expected, Invalid};

pub(crate) trait Keyword: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    /// The identifier first, then the other spellings that are understood.
    fn spellings(self) -> &'static [&'static str];

    fn id(self) -> &'static str {
        self.spellings()[0]
    }

    fn parse(text: &str) -> Result<Self, Invalid> {
        find_among(text, Self::ALL, Self::spellings)
    }
}

/// Reads one of `allowed`, whatever its case and accents.
pub(crate) fn find_among<T: Copy>(
    text: &str,
    allowed: &[T],
    spellings: fn(T) -> &'static [&'static str],
) -> Result<T, Invalid> {
    let find = |word: &str| {
        allowed
            .iter()
            .copied()
            .find(|&item| spellings(item).contains(&word))
    };
    find(text)
        .or_else(|| find(&simplified(text)))
        .ok_or_else(|| {
            let ids = allowed.iter().map(|&item| spellings(item)[0]).collect();
            Expected::OneOf(ids).but_got(text)
        })
}

/// For a game that has no options.
impl Keyword for Infallible {
    const ALL: &'static [Self] = &[];

    fn spellings(self) -> &'static [&'static str] {
        match self {}
    }
}

/// Whether this asks for a start drawn at random.
pub(crate) fn is_random(text: &str) -> bool {
    ["random", "hasard", "au-hasard", "aleatoire"].contains(&simplified(text).as_str())
}

/// Lower case, with no accents and with `-` between words.
pub(crate) fn simplified(text: &str) -> String {
    let bare = without_accents(text.trim());
    bare.to_lowercase().replace(['_', ' '], "-")
}

/// Declares an enum and the spellings of each variant.
macro_rules! keywords {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $($spelling:literal)|+,)+
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $crate::games::keyword::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn spellings(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => &[$($spelling),+],)+
                }
            }
        }
    };
}
pub(crate) use keywords;
