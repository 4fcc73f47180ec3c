//! The ways in which one of the exercise's functions fails.

use crate::arena::bot::FaultKind;
use crate::games::keyword::{Keyword, keywords};

keywords! {
    pub(crate) enum Function {
        Identifie = "identifie",
        Rejoue = "rejoue",
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct FunctionFailure {
    pub function: Function,
    /// That of the function that stands for it.
    pub name: String,
    pub cause: Cause,
    /// The hand that set it off, if one did.
    pub hand: Option<[u8; 5]>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Cause {
    /// With the name of a function that seems meant to be it.
    Missing(Option<String>),
    /// It is declared like this, which is not as the exercise asks.
    Signature(String),
    /// Killed by this signal.
    Crashed(i32),
    BadAddress,
    /// It followed one.
    NullPointer,
    DivisionByZero,
    /// By `assert`, or by the C library on a bad `free`.
    Aborted,
    StackOverflow,
    OutOfMemory,
    /// Returned by the function of this name, which may be one that it calls.
    LocalArray(String),
    /// The result had been given to `free`.
    Freed,
    Null,
    /// The result is no address, such as a plain number.
    NotAnArray,
    EndlessLoop,
    /// It answers, but all the hands would take too long.
    TooSlow,
    WaitsForInput,
    Exited(Option<i32>),
    /// What it returned is neither flags nor dice.
    Unreadable(Vec<i32>),
    /// It rolled, and returned these dice, of which one shows 0.
    RolledZero(Vec<i32>),
}

impl FunctionFailure {
    /// As JSON gives it.
    pub(crate) fn status(&self) -> &'static str {
        let kind = match self.cause {
            Cause::Missing(_) | Cause::Signature(_) => return "no-function",
            Cause::Crashed(_)
            | Cause::BadAddress
            | Cause::NullPointer
            | Cause::DivisionByZero
            | Cause::Aborted
            | Cause::StackOverflow
            | Cause::OutOfMemory
            | Cause::LocalArray(_)
            | Cause::Freed
            | Cause::Null
            | Cause::NotAnArray => FaultKind::Crash,
            Cause::EndlessLoop | Cause::TooSlow | Cause::WaitsForInput => FaultKind::Timeout,
            Cause::Exited(_) => FaultKind::Exit,
            Cause::Unreadable(_) | Cause::RolledZero(_) => FaultKind::Unreadable,
        };
        kind.id()
    }

    /// Whether it would fail in the student's own program too.
    pub(crate) fn is_sure(&self) -> bool {
        !matches!(
            self.cause,
            Cause::Missing(_) | Cause::Signature(_) | Cause::WaitsForInput | Cause::TooSlow
        )
    }
}

impl Function {
    /// On no hand in particular.
    pub(super) fn fails(self, cause: Cause) -> FunctionFailure {
        FunctionFailure {
            function: self,
            name: self.id().to_owned(),
            cause,
            hand: None,
        }
    }
}
