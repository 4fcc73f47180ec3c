//! The kinds of value that a setting can take.

use std::fmt::Display;
use std::str::FromStr;

use crate::games::keyword::{Keyword, simplified};
use crate::games::{Expected, Invalid, whole_number};

/// What a form needs to know to edit a setting.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Shape {
    Switch,
    Words(Vec<&'static str>),
    Number {
        min: u64,
        max: u64,
    },
    /// Free text, with these suggestions.
    List(&'static [&'static str]),
}

pub(super) trait Domain<T> {
    fn parse(&self, text: &str) -> Result<T, Invalid>;
    fn text(&self, value: &T) -> String;
    fn shape(&self) -> Shape;
}

pub(super) struct Switch;

impl Domain<bool> for Switch {
    fn parse(&self, text: &str) -> Result<bool, Invalid> {
        match simplified(text).as_str() {
            "true" | "yes" | "on" | "1" | "oui" | "vrai" => Ok(true),
            "false" | "no" | "off" | "0" | "non" | "faux" => Ok(false),
            _ => Err(Expected::OneOf(vec!["true", "false"]).but_got(text)),
        }
    }

    fn text(&self, value: &bool) -> String {
        value.to_string()
    }

    fn shape(&self) -> Shape {
        Shape::Switch
    }
}

pub(super) struct Among<K>(pub Vec<K>);

pub(super) fn any<K: Keyword>() -> Among<K> {
    Among(K::ALL.to_vec())
}

impl<K: Keyword> Domain<K> for Among<K> {
    fn parse(&self, text: &str) -> Result<K, Invalid> {
        K::parse_among(text, &self.0)
    }

    fn text(&self, value: &K) -> String {
        value.id().to_owned()
    }

    fn shape(&self) -> Shape {
        Shape::Words(self.0.iter().map(|keyword| keyword.id()).collect())
    }
}

pub(super) struct Whole<N>(pub N, pub N);

impl<N: FromStr + Display + PartialOrd + Copy + Into<u64>> Domain<N> for Whole<N> {
    fn parse(&self, text: &str) -> Result<N, Invalid> {
        whole_number(text, self.0..=self.1)
    }

    fn text(&self, value: &N) -> String {
        value.to_string()
    }

    fn shape(&self) -> Shape {
        Shape::Number {
            min: self.0.into(),
            max: self.1.into(),
        }
    }
}

pub(super) struct Listed(pub &'static [&'static str]);

impl<T: FromStr<Err = Invalid> + Display> Domain<T> for Listed {
    fn parse(&self, text: &str) -> Result<T, Invalid> {
        text.parse()
    }

    fn text(&self, value: &T) -> String {
        value.to_string()
    }

    fn shape(&self) -> Shape {
        Shape::List(self.0)
    }
}
