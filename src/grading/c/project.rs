//! The C files of a hand-in, and what each includes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::conditions::visible;
use super::dialect::plain_c;
use super::outline::Outline;
use super::tokens::{Kind, Token, tokens};
use crate::grading::files::{Content, HandedFile, key_of};

/// A copy of one of these in a hand-in was made for another system.
const SYSTEM_HEADERS: [&str; 9] = [
    "conio.h",
    "math.h",
    "stdbool.h",
    "stdio.h",
    "stdlib.h",
    "string.h",
    "time.h",
    "unistd.h",
    "windows.h",
];
/// Editors and mail give these to C, or none at all.
const VAGUE_EXTENSIONS: [&str; 5] = ["", "txt", "cpp", "cc", "h"];

pub(super) struct Source<'a> {
    pub file: &'a HandedFile,
    pub text: &'a str,
    /// Without those that a condition hides.
    pub tokens: Vec<Token<'a>>,
    pub outline: Outline<'a>,
}

/// A file to give to the compiler.
pub(crate) struct Unit {
    /// That file, then those that it includes, by their numbers in the hand-in.
    pub(super) files: Vec<usize>,
    /// Whether it is named as C, rather than as a backup, a header or a text.
    pub is_plain: bool,
    /// Whether a file that is named as C includes it.
    pub is_included: bool,
}

pub(crate) struct Project<'a> {
    pub(super) files: &'a [HandedFile],
    sources: BTreeMap<usize, Source<'a>>,
    pub units: Vec<Unit>,
}

impl<'a> Project<'a> {
    pub(in crate::grading) fn read(files: &'a [HandedFile]) -> Self {
        let mut project = Self {
            files,
            sources: BTreeMap::new(),
            units: Vec::new(),
        };
        for (number, file) in files.iter().enumerate() {
            if project.is_c(number) {
                let unit = Unit {
                    files: project.with_includes(number),
                    is_plain: file.has_extension("c"),
                    is_included: false,
                };
                project.units.push(unit);
            }
        }
        let plain = project.units.iter().filter(|unit| unit.is_plain);
        let included = plain.flat_map(|unit| &unit.files[1..]);
        let included: HashSet<usize> = included.copied().collect();
        for unit in &mut project.units {
            unit.is_included = included.contains(&unit.files[0]);
        }
        project
    }

    fn is_c(&mut self, number: usize) -> bool {
        let file = &self.files[number];
        let Some(text) = file.text() else {
            return false;
        };
        let is_vague = VAGUE_EXTENSIONS
            .iter()
            .any(|vague| file.has_extension(vague));
        let is_foreign = text.starts_with("#!") || text.contains("<iostream>");
        let looks_like_c = text.contains("#include") || text.contains("int ");
        file.had_extension("c")
            || is_vague && !is_foreign && looks_like_c && {
                let functions = &self.load(number).outline.functions;
                functions
                    .iter()
                    .any(|function| function.parameters.len() + function.returns.len() > 0)
            }
    }

    fn load(&mut self, number: usize) -> &Source<'a> {
        let file = &self.files[number];
        self.sources.entry(number).or_insert_with(|| {
            let text = (file.as_c).get_or_init(|| plain_c(file.text().unwrap_or_default()));
            let tokens = visible(&tokens(text));
            let outline = Outline::of(text, &tokens);
            Source {
                file,
                text,
                tokens,
                outline,
            }
        })
    }

    fn with_includes(&mut self, root: usize) -> Vec<usize> {
        let mut found = vec![root];
        let mut next = 0;
        while let Some(&number) = found.get(next) {
            next += 1;
            let includes = self.load(number).tokens.iter();
            let includes: Vec<Token> = includes
                .filter(|token| token.kind == Kind::Included)
                .copied()
                .collect();
            for include in includes {
                let included = self.resolve(number, include.inside());
                found.extend(included.filter(|included| !found.contains(included)));
            }
        }
        found
    }

    /// The nearest file of that name, wherever the student's own computer kept it.
    pub(super) fn resolve(&self, includer: usize, written: &str) -> Option<usize> {
        let key = key_of(Path::new(written));
        let name = key.rsplit('/').next()?;
        if SYSTEM_HEADERS.contains(&name) || key.starts_with("sys/") {
            return None;
        }
        let ending = key.trim_start_matches(['.', '/']);
        let namesakes = self.files.iter().enumerate().filter(|(_, file)| {
            (file.name() == name || is_handed_in_again(file.name(), name))
                && matches!(file.content, Content::Text(_))
        });
        let nearest = namesakes.max_by_key(|(_, file)| {
            let is_spelt_so = file.path.ends_with(written);
            let nearness = nearness(file, &self.files[includer]);
            (file.key.ends_with(ending), nearness, is_spelt_so)
        });
        nearest.map(|(number, _)| number)
    }

    /// Of every file that is C, or that C includes.
    pub(super) fn all_outlines(&self) -> impl Iterator<Item = &Outline<'a>> {
        self.sources.values().map(|source| &source.outline)
    }

    pub(super) fn sources_of(&self, unit: &Unit) -> impl Iterator<Item = (usize, &Source<'a>)> {
        (unit.files.iter()).filter_map(|number| Some((*number, self.sources.get(number)?)))
    }

    pub(super) fn outlines(&self, unit: &Unit) -> impl Iterator<Item = &Outline<'a>> {
        self.sources_of(unit).map(|(_, source)| &source.outline)
    }
}

/// Canvas turns `des.h` into `des-1.h`.
fn is_handed_in_again(found: &str, wanted: &str) -> bool {
    let number = (wanted.strip_suffix(".h")).and_then(|stem| {
        found
            .strip_prefix(stem)?
            .strip_prefix('-')?
            .strip_suffix(".h")
    });
    number.is_some_and(|number| number.parse::<u8>().is_ok())
}

/// The more folders two files share, and the fewer they do not, the greater.
pub(super) fn nearness(one: &HandedFile, other: &HandedFile) -> (usize, Reverse<usize>) {
    let [one, other] = [one, other].map(|file| file.folder().split_terminator('/'));
    let shared = one
        .clone()
        .zip(other)
        .take_while(|(one, other)| one == other)
        .count();
    (shared, Reverse(one.count()))
}
