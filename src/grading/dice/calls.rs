//! The ways to call a program's functions, however the student declared them, and the C that does.

use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;

use super::failure::{Cause, Function};
use super::{DICE, is_asked};
use crate::games::GameKind;
use crate::games::keyword::{Keyword, simplified};
use crate::grading::best::{Form, MOST_RUNS};
use crate::grading::c::{self, Needs, Program, Setting, own_name};

const WHOLE_TYPES: [&str; 7] = ["int", "unsigned", "size_t", "short", "long", "char", "bool"];
/// A hand cannot be an array of these.
const OTHER_CELLS: [&str; 6] = ["char", "short", "long", "float", "double", "struct"];
/// How many letters a misspelt name may be off by.
const MOST_TYPOS: usize = 2;
/// In the name of a parameter that is not the size of the hand.
const CHOICES: [&str; 6] = ["strat", "choi", "mode", "niveau", "level", "type"];
/// In the name of an array that is not the hand.
const TALLIES: [&str; 4] = ["freq", "occur", "compte", "count"];

/// What is tried of one program.
pub(in crate::grading) struct CallPlan<'a> {
    pub program: Program<'a>,
    pub(super) calls: Vec<Call<'a>>,
    /// The sheet's functions that cannot be called.
    pub(super) failures: Vec<(Function, Cause)>,
    /// Otherwise it only has functions of the right shape, or is another reading of a program.
    pub is_expected: bool,
    pub(super) form: Form,
}

#[derive(Clone)]
pub(super) struct Call<'a> {
    /// The function of the sheet that it stands for.
    pub role: Function,
    pub declared: Rc<Declared<'a>>,
    /// One for each of the declared settings. `None` stands for the number of dice.
    pub values: Vec<Option<i64>>,
}

pub(super) struct Declared<'a> {
    pub name: &'a str,
    pub signature: String,
    /// Whether its name says that it is meant for the role.
    pub is_meant: bool,
    pub result: Returned,
    arguments: Vec<Argument<'a>>,
    /// Its parameters that are choices come first among the settings.
    pub needs: Needs<'a>,
    /// A second array that it reads, such as the other player's hand.
    pub unknown_array: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Returned {
    Array,
    /// `void *`, whose cells are taken for ints.
    Address,
    Number,
    Nothing,
}

#[derive(Clone, Copy, PartialEq)]
enum Argument<'a> {
    Hand,
    Size,
    /// An array to be filled, as in the first starters.
    Flags(&'a str),
    Choice(&'a str),
}

impl<'a> CallPlan<'a> {
    /// Whether this file, with those that it includes, has anything to try.
    pub(in crate::grading) fn concerns(game: GameKind, alone: &Program<'a>) -> bool {
        let has =
            |role: &Function| alone.seems_to_define(role.id()) || !role.played_by(alone).is_empty();
        is_asked(game)
            && (Function::ALL.iter()).any(|role| has(role) || role.misspelt(alone).is_some())
    }

    pub(in crate::grading) fn has_the_strategy(game: GameKind, program: &Program<'a>) -> bool {
        let is_as_asked = |declared: Declared| declared.result == Returned::Array;
        let rejoue = program.function(Function::Rejoue.id());
        let declared = rejoue.and_then(|found| Function::Rejoue.declared(found));
        is_asked(game) && declared.is_some_and(is_as_asked)
    }

    /// As it is written, and with five dice if question 7 has left it with another number.
    pub(in crate::grading) fn all(game: GameKind, program: Program<'a>) -> Vec<Self> {
        let mut plan = Self::of(program.clone());
        let signs = program.signs(game.id());
        if signs.is_surely_a_bot() && program.function("main").is_some() {
            plan.form = Form::of_bot(signs);
            // Its own `main` gives the strategy what it needs, and the harness could only guess.
            let is_self_contained = |declared: &Declared| {
                let Needs {
                    settings, unknown, ..
                } = &declared.needs;
                settings.is_empty() && unknown.is_empty() && declared.unknown_array.is_none()
            };
            let is_of_use = |role| role == Function::Identifie;
            (plan.calls).retain(|call| is_of_use(call.role) || is_self_contained(&call.declared));
            plan.failures.retain(|(role, _)| is_of_use(*role));
            plan.is_expected = plan.calls.iter().any(|call| is_of_use(call.role));
            let is_empty = plan.calls.is_empty() && program.function("identifie").is_none();
            return Vec::from_iter((!is_empty).then_some(plan));
        }
        let bounds = (plan.calls.iter()).flat_map(|call| &call.declared.needs.bounds);
        let others =
            bounds.filter(|(name, value)| is_a_count_of_dice(name) && *value != DICE as i64);
        let others: BTreeSet<&str> = others.map(|&(name, _)| name).collect();
        let with_five = others.into_iter().map(|name| {
            let mut changed = program.clone();
            changed.changed = Some((name, DICE as i64));
            Self {
                is_expected: false,
                ..Self::of(changed)
            }
        });
        [plan].into_iter().chain(with_five).collect()
    }

    fn of(program: Program<'a>) -> Self {
        let own = program.first_unit();
        let (mut calls, mut failures) = (Vec::new(), Vec::new());
        for &role in Function::ALL {
            match own.function(role.id()) {
                Some(found) if role.declared(found).is_none() => {
                    failures.push((role, Cause::Signature(signature(found))));
                }
                Some(_) => {}
                None => failures.push((role, Cause::Missing(role.misspelt(&own)))),
            }
            for mut declared in role.played_by(&own) {
                declared.learn_needs(&program, role);
                let ways = declared.ways();
                let declared = Rc::new(declared);
                calls.extend(ways.into_iter().map(|values| Call {
                    role,
                    declared: declared.clone(),
                    values,
                }));
            }
        }
        let is_named = |role: &Function| role.is_attempted_in(&own);
        Self {
            is_expected: Function::ALL.iter().any(is_named),
            program,
            calls,
            failures,
            form: Form::Exercise,
        }
    }

    pub(in crate::grading) fn runs(&self) -> usize {
        self.calls.len()
    }

    pub(in crate::grading) fn home(&self) -> &'a Path {
        self.program.first_unit().home(Function::Rejoue.id())
    }
}

impl Function {
    fn is_meant_by(self, name: &str) -> bool {
        let name = simplified(name);
        let signs: &[&str] = match self {
            Self::Identifie => &["identifi"],
            Self::Rejoue => &["rejou", "strat"],
        };
        signs.iter().any(|sign| name.contains(sign)) || self.typos(&name) <= MOST_TYPOS
    }

    /// Also where a missing bracket hides it.
    pub(super) fn is_attempted_in(self, program: &Program) -> bool {
        let is_meant = |declared: &Declared| declared.is_meant;
        program.seems_to_define(self.id())
            || self.misspelt(program).is_some()
            || self.played_by(program).iter().any(is_meant)
    }

    fn typos(self, name: &str) -> usize {
        strsim::levenshtein(&simplified(name), self.id())
    }

    fn misspelt(self, program: &Program) -> Option<String> {
        let names = program.functions().map(|function| function.name);
        let is_near =
            |name: &&str| self.typos(name) <= MOST_TYPOS || simplified(name).starts_with(self.id());
        let nearest = names.filter(is_near).min_by_key(|name| self.typos(name));
        nearest.map(str::to_owned)
    }

    /// The one that has its name first. Question 11 gives `rejoue` rivals of any name.
    fn played_by<'a>(self, program: &Program<'a>) -> Vec<Declared<'a>> {
        let mut found: Vec<Declared> = (program.functions())
            .filter(|function| function.name != "main")
            .filter_map(|function| self.declared(function))
            .collect();
        found.sort_by_key(|declared| (declared.name != self.id(), !declared.is_meant));
        found.dedup_by_key(|declared| declared.name);
        let usual = (found.first().filter(|first| first.name == self.id()))
            .map(|first| (first.result, first.arguments.clone()));
        let is_a_rival = |declared: &Declared| {
            let shape = (declared.result, declared.arguments.clone());
            let is_as_asked = shape == (Returned::Array, vec![Argument::Hand, Argument::Size]);
            self == Self::Rejoue && (is_as_asked || Some(shape) == usual)
        };
        let may_choose = |declared: &Declared| {
            self == Self::Identifie
                || declared.result != Returned::Number
                || declared.name == self.id()
        };
        found.retain(|declared| declared.is_meant && may_choose(declared) || is_a_rival(declared));
        found
    }

    /// `None` if it cannot be called in this role.
    fn declared<'a>(self, found: &c::Function<'a>) -> Option<Declared<'a>> {
        let arguments = arguments(found)?;
        let has = |word| found.returns.contains(&word);
        let is_plain =
            |word: &&str| WHOLE_TYPES.contains(word) || ["static", "inline", "void"].contains(word);
        let is_meant = self.is_meant_by(found.name);
        let result = match self {
            _ if has("void") && has("*") => Returned::Address,
            _ if has("void") => Returned::Nothing,
            _ if has("*") => Returned::Array,
            // A name that is no keyword may be a typedef for a pointer.
            Self::Rejoue if is_meant && !found.returns.iter().all(is_plain) => Returned::Array,
            _ => Returned::Number,
        };
        let second_array = arguments.iter().find_map(|argument| match argument {
            Argument::Flags(name) => Some(*name),
            _ => None,
        });
        let fits = self == Self::Rejoue || result == Returned::Number && second_array.is_none();
        fits.then(|| Declared {
            name: found.name,
            signature: signature(found),
            is_meant,
            result,
            arguments,
            needs: Needs::default(),
            unknown_array: second_array.filter(|name| found.reads_first(name)),
        })
    }
}

fn signature(found: &c::Function) -> String {
    let words: Vec<&str> = found.signature.split_whitespace().collect();
    words.join(" ")
}

/// `None` unless it takes a hand, and nothing that we could not give.
fn arguments<'a>(function: &c::Function<'a>) -> Option<Vec<Argument<'a>>> {
    let mut arguments = Vec::new();
    for (words, name) in function.parameters.iter().zip(function.parameter_names()) {
        let has = |list: &[&str]| words.iter().any(|word| list.contains(word));
        let is_called = |list: &[&str]| list.iter().any(|part| simplified(name).contains(part));
        let is_array = has(&["*", "["]);
        let has_flags = arguments.iter().any(|a| matches!(a, Argument::Flags(_)));
        // With no type that we know, the first is the hand and the next its size.
        arguments.push(match arguments.contains(&Argument::Hand) {
            _ if is_array && has(&OTHER_CELLS) => return None,
            true if is_array && has(&["int"]) && !has_flags => Argument::Flags(name),
            true if is_array => return None,
            false if is_array && is_called(&TALLIES) => return None,
            false if is_array || !has(&WHOLE_TYPES) => Argument::Hand,
            _ if is_called(&CHOICES) || arguments.contains(&Argument::Size) => {
                Argument::Choice(name)
            }
            _ => Argument::Size,
        });
    }
    arguments.contains(&Argument::Hand).then_some(arguments)
}

fn is_a_count_of_dice(name: &str) -> bool {
    let name = name.to_lowercase().replace('é', "e");
    let endings = ["des", "_de", "dice", "taille", "main", "size"];
    ["n", "nb", "nbr", "nbde", "nombre"].contains(&&*name)
        || endings.iter().any(|end| name.ends_with(end))
}

impl<'a> Declared<'a> {
    fn learn_needs(&mut self, program: &Program<'a>, role: Function) {
        self.needs = program.needs_of(self.name);
        let choices = self.arguments.iter().filter_map(|argument| match argument {
            Argument::Choice(name) => Some(Setting::open(name)),
            _ => None,
        });
        self.needs.settings.splice(0..0, choices);
        // It may be question 7's X.
        let open = self
            .needs
            .settings
            .iter_mut()
            .filter(|setting| setting.is_open);
        open.for_each(|setting| {
            setting
                .values
                .extend((role == Function::Identifie).then_some(10))
        });
    }

    /// Each way to give its settings their values, or one more than can be tried.
    fn ways(&self) -> Vec<Vec<Option<i64>>> {
        let mut ways = vec![Vec::new()];
        for setting in &self.needs.settings {
            let mut values: Vec<Option<i64>> = setting.values.iter().copied().map(Some).collect();
            if setting.is_a_bound && is_a_count_of_dice(setting.name) {
                values.retain(|&value| !setting.is_open && value != Some(DICE as i64));
                values.insert(0, None);
            }
            let longer = |way: &Vec<Option<i64>>| {
                let way = way.clone();
                values
                    .iter()
                    .map(move |&value| [&way[..], &[value]].concat())
            };
            ways = ways.iter().flat_map(longer).take(MOST_RUNS + 1).collect();
        }
        ways
    }

    fn choices(&self) -> usize {
        let is_a_choice = |argument: &&Argument| matches!(argument, Argument::Choice(_));
        self.arguments.iter().filter(is_a_choice).count()
    }

    pub(super) fn fills_flags(&self) -> bool {
        self.arguments
            .iter()
            .any(|argument| matches!(argument, Argument::Flags(_)))
    }
}

/// The C for these calls, each piece with the name that must be in sight of it. `usual` is the
/// reading of a program that is given none.
pub(super) fn glue<'a>(calls: &[Call<'a>], usual: [usize; 4]) -> Vec<(&'a str, String)> {
    let mut pieces = BTreeSet::new();
    let (mut declarations, mut table) = (String::new(), String::new());
    let written =
        |value: &Option<i64>| value.map_or("jeux__size".into(), |value| value.to_string());
    for (
        number,
        Call {
            role,
            declared,
            values,
        },
    ) in calls.iter().enumerate()
    {
        let (choices, globals) = values.split_at(declared.choices());
        let mut preparation = String::new();
        let settings = &declared.needs.settings[choices.len()..];
        for (Setting { name, .. }, value) in settings.iter().zip(globals) {
            let head = format!("void jeux__set_{name}(long jeux__value)");
            pieces.insert((
                *name,
                format!("{head} {{ {} = jeux__value; }}", own_name(name)),
            ));
            preparation += &format!("{head}; jeux__set_{name}({});", written(value));
        }
        for &name in &declared.needs.unknown {
            let (head, own) = (format!("void jeux__vary_{name}(void)"), own_name(name));
            pieces.insert((
                name,
                format!("{head} {{ jeux__fill(&{own}, sizeof {own}); }}"),
            ));
            preparation += &format!("{head}; if (jeux__varies) jeux__vary_{name}();");
        }

        let mut choices = choices.iter().map(written);
        let arguments = declared.arguments.iter().map(|argument| match argument {
            Argument::Hand => "jeux__hand".to_owned(),
            Argument::Size => "jeux__size".to_owned(),
            Argument::Flags(_) => "jeux__flags".to_owned(),
            Argument::Choice(_) => choices.next().unwrap_or_default(),
        });
        let arguments: Vec<String> = arguments.collect();
        let call = format!("{}({})", own_name(declared.name), arguments.join(", "));
        let body = match declared.result {
            // Neither a pointer nor a structure can be multiplied.
            _ if *role == Function::Identifie => format!("return (intptr_t)({call} * 1);"),
            Returned::Array => format!("*jeux__cell = sizeof *{call}; return (intptr_t){call};"),
            Returned::Address => format!("return (intptr_t){call};"),
            _ if declared.fills_flags() => format!("{call}; return (intptr_t)jeux__flags;"),
            _ => format!("{call}; return (intptr_t)jeux__hand;"),
        };
        let head = format!(
            "intptr_t jeux__call_{number}(void *jeux__hand, int jeux__size, void *jeux__flags, \
             int *jeux__cell)"
        );
        // The gap puts the student's variables within the stack that the harness wipes.
        let gap = "volatile char jeux__gap[256]; jeux__gap[0] = 0;";
        pieces.insert((declared.name, format!("{head} {{ {gap} {body} }}")));
        declarations += &format!(
            "{head}; static void jeux__prepare_{number}(int jeux__size, int jeux__varies) \
             {{ {preparation} }}\n"
        );
        table += &format!("{{jeux__prepare_{number}, jeux__call_{number}}}, ");
    }
    let usual = usual.map(|part| part.to_string()).join(", ");
    let tables = format!(
        "{declarations}const jeux__Call jeux__calls[] = {{{table}{{0, 0}}}};\n\
         const int jeux__usual[] = {{{usual}}};"
    );
    pieces.into_iter().chain([("", tables)]).collect()
}
