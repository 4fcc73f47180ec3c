//! The C that calls the exercise's functions, however the student declared them.

use super::failure::{Cause, Function};
use crate::games::keyword::{Keyword, simplified};
use crate::grading::c::{self, Program, own_name};

const WHOLE_TYPES: [&str; 6] = ["int", "unsigned", "size_t", "short", "long", "char"];
/// A hand cannot be an array of these.
const OTHER_CELLS: [&str; 6] = ["char", "short", "long", "float", "double", "struct"];
/// How many letters a misspelt name may be off by.
const MOST_TYPOS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Argument {
    Hand,
    Size,
    /// An array to be filled, as in the first starters.
    Flags,
}

/// One of the two functions, as it was found.
#[derive(Debug, Clone)]
pub(super) struct Declared {
    /// The body of the glue.
    body: String,
    pub signature: String,
    /// Whether it returns an array and takes no more than a hand and its size.
    pub is_as_asked: bool,
    /// Whether it returns something that is no array, and so can only work on the hand itself.
    pub returns_a_number: bool,
}

impl Function {
    pub(super) fn find(self, program: &Program) -> Result<Declared, Cause> {
        let Some(found) = program.function(self.id()) else {
            return Err(Cause::Missing(self.misspelt(program)));
        };
        let signature = found
            .signature
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        let returns_array = found.returns.contains(&"*");
        let is_void = found.returns.contains(&"void");
        let Some(arguments) = arguments(found) else {
            return Err(Cause::Signature(signature));
        };
        let fills_flags = arguments.contains(&Argument::Flags);
        let words = arguments.iter().map(|argument| match argument {
            Argument::Hand => "jeux_hand",
            Argument::Size => "jeux_size",
            Argument::Flags => "jeux_flags",
        });
        let call = format!(
            "{}({})",
            own_name(self.id()),
            words.collect::<Vec<_>>().join(", ")
        );
        // A name that is no keyword may be a typedef for a pointer.
        let is_plain = |word: &&str| {
            WHOLE_TYPES.contains(word) || ["static", "inline", "void", "bool"].contains(word)
        };
        let may_return_array = returns_array || !found.returns.iter().all(is_plain);
        let body = match self {
            Self::Identifie if returns_array || is_void || fills_flags => {
                return Err(Cause::Signature(signature));
            }
            Self::Identifie => format!("return {call};"),
            Self::Rejoue if returns_array && is_void => format!("return {call};"),
            Self::Rejoue if may_return_array => {
                format!("*jeux_cell = sizeof *{call}; return {call};")
            }
            Self::Rejoue if fills_flags => format!("{call}; return jeux_flags;"),
            Self::Rejoue => format!("{call}; return jeux_hand;"),
        };
        Ok(Declared {
            body,
            signature,
            is_as_asked: may_return_array && !fills_flags,
            returns_a_number: !may_return_array && !is_void && !fills_flags,
        })
    }

    fn misspelt(self, program: &Program) -> Option<String> {
        let typos = |name: &str| strsim::levenshtein(&simplified(name), self.id());
        let names = program.functions().map(|function| function.name);
        let near = names
            .filter(|name| typos(name) <= MOST_TYPOS || simplified(name).starts_with(self.id()));
        near.min_by_key(|name| typos(name)).map(str::to_owned)
    }

    /// The harness needs both functions' glue, even for one that cannot be called.
    pub(super) fn glue(self, declared: Option<&Declared>) -> String {
        let head = match self {
            Self::Identifie => "int jeux_call_identifie(void *jeux_hand, int jeux_size)",
            Self::Rejoue => {
                "const void *jeux_call_rejoue(void *jeux_hand, int jeux_size, void *jeux_flags, \
                 int *jeux_cell)"
            }
        };
        let body = declared.map_or("return 0;", |declared| &declared.body);
        format!("{head} {{ {body} }}")
    }
}

/// `None` unless it takes a hand, and nothing that we could not give.
fn arguments(function: &c::Function) -> Option<Vec<Argument>> {
    let mut arguments = Vec::new();
    for words in &function.parameters {
        let has = |list: &[&str]| words.iter().any(|word| list.contains(word));
        let is_array = has(&["*", "["]);
        // With no type that we know, the first is the hand and the next its size.
        let argument = match arguments.contains(&Argument::Hand) {
            _ if is_array && has(&OTHER_CELLS) => return None,
            true if is_array && has(&["int"]) => Argument::Flags,
            true if is_array => return None,
            false if is_array || !has(&WHOLE_TYPES) => Argument::Hand,
            _ => Argument::Size,
        };
        if arguments.contains(&argument) {
            return None;
        }
        arguments.push(argument);
    }
    arguments.contains(&Argument::Hand).then_some(arguments)
}
