//! What a function relies on that the rest of its program sets, read from the tokens alone.
//!
//! The harness never runs `main`. So a global that only `main`'s side sets is either given each of
//! its likely values, or named as a reason to doubt the mark.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::outline::{Function, Global, Outline, name_in};
use super::program::Program;
use super::tokens::{Kind, Token, WHOLE_TYPES, WRITERS, end_of_group};

/// Tried for a value that is typed or worked out. 0 is last, since it is seldom a real choice.
const USUAL_VALUES: [i64; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
/// The most functions and macros that call one another, down from the one that is asked about.
const DEEPEST_CALL: usize = 64;

#[derive(Debug, Default)]
pub(crate) struct Needs<'a> {
    /// Whole numbers.
    pub settings: Vec<Setting<'a>>,
    /// Arrays, structures and fractions, whose values cannot be guessed.
    pub unknown: Vec<&'a str>,
    pub unknown_pointers: Vec<&'a str>,
    /// The constants that its loops count up to, with their values.
    pub bounds: Vec<(&'a str, i64)>,
    /// Whether the rest of the program sorts something, and it does not.
    pub is_sorted_for: bool,
    /// Whether a local variable is read before it is set.
    pub reads_unset: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Setting<'a> {
    pub name: &'a str,
    pub values: Vec<i64>,
    /// Whether a loop counts up to it.
    pub is_a_bound: bool,
    /// Whether the program may give it other values than its constants.
    pub is_open: bool,
}

impl<'a> Setting<'a> {
    /// For a value that nothing is known about.
    pub(crate) fn open(name: &'a str) -> Self {
        Self {
            name,
            values: USUAL_VALUES.to_vec(),
            is_a_bound: false,
            is_open: true,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Usage<'a> {
    /// As a whole, and to this word or number if it is one.
    Set(Option<&'a str>),
    PartlySet,
    /// As by `n++;` or `n += 2;`, which tell the function nothing.
    Changed,
    /// Its address is taken.
    Lent,
    /// As a whole, to a function.
    Passed,
    Printed,
    /// After `<`.
    Bound,
    Read,
}

impl Usage<'_> {
    fn is_read(self) -> bool {
        matches!(self, Self::Lent | Self::Passed | Self::Bound | Self::Read)
    }
}

type Mention<'a> = (&'a str, Usage<'a>);

/// A function with all that it calls, in the order in which they are written.
#[derive(Default)]
struct Reach<'a> {
    entered: BTreeSet<&'a str>,
    mentions: BTreeMap<&'a str, Vec<Usage<'a>>>,
    /// Those that it compares something with.
    labels: Vec<&'a str>,
    reads_unset: bool,
}

impl<'a> Reach<'a> {
    fn enter(&mut self, program: &Program<'a>, name: &'a str, depth: usize) {
        if depth > DEEPEST_CALL || !self.entered.insert(name) {
            return;
        }
        let (code, mentioned) = match (program.function(name), program.global(name)) {
            (Some(function), _) => {
                self.reads_unset |= reads_unset(function);
                (&function.body, outer_mentions(function))
            }
            (_, Some(global)) => (&global.value, mentions(&global.value).flatten().collect()),
            _ => return,
        };
        let is_label = |three: &&[Token]| {
            three[1].text == "case" || [three[0].text, three[1].text] == ["=", "="]
        };
        (self.labels).extend(code.windows(3).filter(is_label).map(|three| three[2].text));
        for (name, usage) in mentioned {
            self.mentions.entry(name).or_default().push(usage);
            self.enter(program, name, depth + 1);
        }
    }
}

impl<'a> Program<'a> {
    fn global(&self, name: &str) -> Option<&'a Global<'a>> {
        let mut globals = self.outlines().flat_map(|outline| &outline.globals);
        globals.find(|global| global.name == name && !global.is("typedef"))
    }

    /// A number, a character, or a constant that stands for one.
    fn value_of(&self, word: &str) -> Option<i64> {
        let constants = self.project.all_outlines().flat_map(|file| &file.globals);
        let mut constants = constants.filter(|global| global.is("define") || global.is("const"));
        let constant = constants.find(|global| global.name == word);
        number(constant.and_then(only_word).unwrap_or(word))
    }

    pub(crate) fn needs_of(&self, function: &'a str) -> Needs<'a> {
        let mut reach = Reach::default();
        reach.enter(self, function, 0);
        // The file that holds `main` is not linked unless the function calls into it.
        let everything = || self.project.all_outlines();
        let others = everything().flat_map(|outline: &Outline| &outline.functions);
        let others = others.filter(|other| !reach.entered.contains(other.name));
        let elsewhere: Vec<Mention> = others.flat_map(outer_mentions).collect();
        let typedefs = everything().flat_map(|outline| &outline.globals);
        let aliases = typedefs.filter(|alias| alias.is("typedef") && alias.is_whole(&[].into()));
        let aliases = aliases.map(|alias| alias.name).collect();

        let is_called = |name: &str| everything().any(|outline| outline.called.contains(name));

        let mut needs = Needs {
            is_sorted_for: elsewhere
                .iter()
                .any(|(name, _)| is_a_sort(name) && is_called(name))
                && !reach.entered.iter().any(|name| is_a_sort(name)),
            reads_unset: reach.reads_unset,
            ..Needs::default()
        };
        for (&name, usages) in &reach.mentions {
            let Some(global) = self.global(name) else {
                continue;
            };
            let is_whole = global.is_whole(&aliases);
            let is_a_bound = usages.contains(&Usage::Bound);
            let initial = only_word(global).and_then(|word| self.value_of(word));
            let writes = elsewhere.iter().filter(|mention| mention.0 == name);
            let writes: Vec<Usage> = (writes.map(|mention| mention.1))
                .filter(|usage| match usage {
                    Usage::Set(_) | Usage::Lent => true,
                    Usage::PartlySet | Usage::Changed => !global.is("*"),
                    Usage::Passed => !is_whole && !global.is("*"),
                    Usage::Printed | Usage::Bound | Usage::Read => false,
                })
                .collect();
            let is_set_here = |usage: &Usage| matches!(usage, Usage::Set(_));
            if writes.is_empty() || global.is("const") || global.is("define") {
                let bound = initial.filter(|_| is_a_bound);
                needs.bounds.extend(bound.map(|value| (name, value)));
            } else if global.is("*") && !global.is("[") {
                if !usages.iter().any(is_set_here) && usages.iter().any(|&u| u != Usage::Printed) {
                    needs.unknown_pointers.push(name);
                }
            } else if matches!(usages[0], Usage::Set(_) | Usage::PartlySet)
                || !usages.iter().any(|usage| usage.is_read())
            {
                // It is scrap paper, or a tally for `main`.
            } else if is_whole {
                let mut setting = self.setting(name, initial, &writes, &reach.labels);
                setting.is_a_bound = is_a_bound;
                needs.settings.push(setting);
            } else {
                needs.unknown.push(name);
            }
        }
        needs
    }

    fn setting(
        &self,
        name: &'a str,
        initial: Option<i64>,
        writes: &[Usage],
        labels: &[&str],
    ) -> Setting<'a> {
        let written = writes.iter().map(|usage| match usage {
            Usage::Set(Some(word)) => self.value_of(word),
            _ => None,
        });
        let written: Vec<Option<i64>> = written.collect();
        let mut setting = Setting::open(name);
        setting.is_open = written.contains(&None);
        let mut values: Vec<i64> = initial.into_iter().collect();
        values.extend(written.into_iter().flatten());
        if setting.is_open {
            values.extend(USUAL_VALUES);
            // A menu may be answered with a letter.
            let letters = labels.iter().filter(|label| label.starts_with('\''));
            values.extend(letters.filter_map(|label| number(label)));
        }
        let mut seen = HashSet::new();
        values.retain(|&value| seen.insert(value));
        Setting { values, ..setting }
    }

    /// Whether any of its functions reads a local variable before it is set.
    pub(crate) fn reads_unset(&self) -> bool {
        self.functions().any(reads_unset)
    }
}

impl Function<'_> {
    /// Whether the first thing that it does with this parameter is to read it.
    pub(crate) fn reads_first(&self, parameter: &str) -> bool {
        let mut mentions = mentions(&self.body).flatten();
        (mentions.find(|mention| mention.0 == parameter)).is_some_and(|(_, usage)| usage.is_read())
    }
}

fn is_a_sort(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_the_word = |word: &str| ["tri", "trie", "trier", "ordonne", "ordonner"].contains(&word);
    name.split('_').any(is_the_word)
        || name.starts_with("trie")
        || name.contains("sort") && !name.contains("sorti")
}

fn only_word<'a>(global: &Global<'a>) -> Option<&'a str> {
    match global.value[..] {
        [only] => Some(only.text),
        _ => None,
    }
}

fn number(word: &str) -> Option<i64> {
    match word.as_bytes() {
        b"true" | b"TRUE" => Some(1),
        b"false" | b"FALSE" => Some(0),
        [b'\'', letter, b'\''] => Some((*letter).into()),
        _ => word.parse::<i32>().ok().map(i64::from),
    }
}

/// Of the names that are not the function's own.
fn outer_mentions<'a>(function: &Function<'a>) -> Vec<Mention<'a>> {
    let mut own: BTreeSet<&str> = function.parameter_names().collect();
    own.extend(locals(&function.body).map(|(place, _)| function.body[place].text));
    let mentions = mentions(&function.body).flatten();
    mentions.filter(|(name, _)| !own.contains(name)).collect()
}

fn reads_unset(function: &Function) -> bool {
    let mentions: Vec<Option<Mention>> = mentions(&function.body).collect();
    locals(&function.body).any(|(place, has_a_value)| {
        let mut later = mentions[place + 1..].iter().flatten();
        let first = later.find(|mention| mention.0 == function.body[place].text);
        let is_read = |usage| matches!(usage, Usage::Changed | Usage::Bound | Usage::Read);
        !has_a_value && first.is_some_and(|mention| is_read(mention.1))
    })
}

/// The place of each variable that the code declares, and whether it starts with a value.
fn locals(code: &[Token]) -> impl Iterator<Item = (usize, bool)> {
    let text = |place: usize| code.get(place).map_or("", |token| token.text);
    let is_name = |place: usize| code.get(place).and_then(name_in).is_some();
    let declares = move |start: &usize| {
        let word = text(*start);
        let is_type = WHOLE_TYPES.contains(&word)
            || ["static", "const", "float", "double", "struct", "register"].contains(&word)
            || is_name(*start) && is_name(start + 1);
        let follows_for = text(start - 1) == "(" && *start > 1 && text(start - 2) == "for";
        is_type && ([";", "{", "}", ":"].contains(&text(start - 1)) || follows_for)
    };
    (1..code.len()).filter(declares).flat_map(move |start| {
        let (mut found, mut place, mut wants_a_name) = (Vec::new(), start + 1, true);
        while ![";", ")", "}", ""].contains(&text(place)) {
            if wants_a_name && is_name(place) && [";", ",", "=", "["].contains(&text(place + 1)) {
                let has_a_value = text(start) == "static" || text(end_of_name(code, place)) == "=";
                found.push((place, has_a_value));
                wants_a_name = false;
            }
            wants_a_name |= text(place) == ",";
            place = end_of_group(code, place).unwrap_or(code.len());
        }
        found
    })
}

/// The place after a name, with its indices and members.
fn end_of_name(code: &[Token], start: usize) -> usize {
    let text = |place: usize| code.get(place).map_or("", |token| token.text);
    let mut end = start + 1;
    loop {
        end = match (text(end), text(end + 1)) {
            ("[", _) => end_of_group(code, end).unwrap_or(code.len()),
            (".", _) => end + 2,
            ("-", ">") => end + 3,
            _ => return end,
        };
    }
}

/// One for each token: `None` for what is no name.
fn mentions<'a>(code: &[Token<'a>]) -> impl Iterator<Item = Option<Mention<'a>>> {
    let text = |place: usize| code.get(place).map_or("", |token| token.text);
    let mut printed_until = 0;
    (0..code.len()).map(move |place| {
        let name = name_in(&code[place])?;
        let [earlier, before] = [2, 1].map(|back| text(place.wrapping_sub(back)));
        if before == "." || [earlier, before] == ["-", ">"] {
            return None;
        }
        if WRITERS.contains(&name) {
            printed_until = end_of_group(code, place + 1).unwrap_or(0);
        }
        let end = end_of_name(code, place);
        let is_whole = end == place + 1;
        let starts_a_statement = |word| [";", "{", "}", ")", "else", ":"].contains(&word);
        let usage = match (text(end), text(end + 1)) {
            ("=", value) if value != "=" => {
                let rest = code[end..].iter().take_while(|token| token.text != ";");
                let is_alone = [";", ",", ")"].contains(&text(end + 2));
                match rest.take_while(|token| token.text != ",") {
                    rest if rest.clone().any(|token| token.text == name) => Usage::Changed,
                    _ if !is_whole || before == "*" => Usage::PartlySet,
                    _ => Usage::Set(is_alone.then_some(value)),
                }
            }
            ("+", "+") | ("-", "-") if starts_a_statement(before) || before == "," => {
                Usage::Changed
            }
            ("+" | "-" | "*" | "/" | "|" | "^" | "%" | "&", "=") => Usage::Changed,
            _ if [earlier, before] == ["+", "+"] && [";", ")"].contains(&text(end)) => {
                Usage::Changed
            }
            _ if [earlier, before] == ["memset", "("] => Usage::PartlySet,
            _ if before == "&" && !is_an_operand(code, place.wrapping_sub(2)) => Usage::Lent,
            _ if place < printed_until => Usage::Printed,
            _ if before == "<" || [earlier, before] == ["<", "="] => Usage::Bound,
            (")" | ",", _) if is_whole && ["(", ","].contains(&before) => Usage::Passed,
            _ => Usage::Read,
        };
        Some((name, usage))
    })
}

/// Whether an `&` after this place is an operator, or the second half of one.
fn is_an_operand(code: &[Token], place: usize) -> bool {
    (code.get(place))
        .is_some_and(|token| token.kind == Kind::Word || ["&", "]"].contains(&token.text))
}
