//! A value that a file, a flag and a form can all read and change as text.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::keyword::{Keyword, find_among, simplified};
use super::{Expected, Invalid, whole_number};

/// Which values are allowed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Shape {
    Switch,
    Words(Vec<&'static str>),
    /// A whole number.
    Whole {
        min: u64,
        max: u64,
    },
    /// Free text, with these suggestions.
    List(&'static [&'static str]),
}

type Setter<'a> = Box<dyn FnOnce(&str) -> Result<(), Invalid> + 'a>;

pub(crate) struct Editable<'a> {
    pub shape: Shape,
    /// The present value, as `set` reads it.
    pub text: String,
    setter: Setter<'a>,
}

impl<'a> Editable<'a> {
    /// A wrong value changes nothing.
    pub(crate) fn set(self, text: &str) -> Result<(), Invalid> {
        (self.setter)(text)
    }

    pub(crate) fn switch(value: &'a mut bool) -> Self {
        let parse = |text: &str| match simplified(text).as_str() {
            "true" | "yes" | "on" | "1" | "oui" | "vrai" => Ok(true),
            "false" | "no" | "off" | "0" | "non" | "faux" => Ok(false),
            _ => Err(Expected::OneOf(vec!["true", "false"]).but_got(text)),
        };
        Self::new(Shape::Switch, value.to_string(), value, parse)
    }

    pub(crate) fn keyword<K: Keyword>(value: &'a mut K) -> Self {
        Self::among(value, K::ALL.to_vec(), K::spellings)
    }

    pub(crate) fn among<T: Copy>(
        value: &'a mut T,
        allowed: Vec<T>,
        spellings: fn(T) -> &'static [&'static str],
    ) -> Self {
        let shape = Shape::Words(allowed.iter().map(|&word| spellings(word)[0]).collect());
        let parse = move |text: &str| find_among(text, &allowed, spellings);
        Self::new(shape, spellings(*value)[0].to_owned(), value, parse)
    }

    pub(crate) fn whole<N>(value: &'a mut N, range: RangeInclusive<N>) -> Self
    where
        N: FromStr + Display + PartialOrd + Copy + Into<u64>,
    {
        let shape = Shape::Whole {
            min: (*range.start()).into(),
            max: (*range.end()).into(),
        };
        Self::new(shape, value.to_string(), value, move |text| {
            whole_number(text, range)
        })
    }

    pub(crate) fn list<T>(value: &'a mut T, suggestions: &'static [&'static str]) -> Self
    where
        T: FromStr<Err = Invalid> + Display,
    {
        Self::new(
            Shape::List(suggestions),
            value.to_string(),
            value,
            str::parse,
        )
    }

    fn new<T>(
        shape: Shape,
        text: String,
        value: &'a mut T,
        parse: impl FnOnce(&str) -> Result<T, Invalid> + 'a,
    ) -> Self {
        let setter = Box::new(move |text: &str| {
            *value = parse(text)?;
            Ok(())
        });
        Self {
            shape,
            text,
            setter,
        }
    }
}
