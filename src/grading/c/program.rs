//! The C files that go together, by what they call and define.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::outline::{Function, Outline};
use super::project::{Project, Source, Unit, nearness};
use super::signs::Signs;

/// Units that are linked together.
#[derive(Clone)]
pub(crate) struct Program<'a> {
    pub(super) project: &'a Project<'a>,
    pub(super) units: Vec<&'a Unit>,
    /// A constant that is given another value than the one written.
    pub changed: Option<(&'a str, i64)>,
}

impl<'a> Program<'a> {
    pub(crate) fn alone(project: &'a Project<'a>, unit: &'a Unit) -> Self {
        Self {
            project,
            units: vec![unit],
            changed: None,
        }
    }

    pub(crate) fn first_unit(&self) -> Self {
        Self::alone(self.project, self.units[0])
    }

    /// With the units that define what it uses, in each of the ways to choose them, up to `most`.
    pub(crate) fn linked(self, most: usize) -> Vec<Self> {
        let (mut linked, mut pending) = (Vec::new(), vec![self]);
        while let Some(program) = pending.pop().filter(|_| linked.len() < most) {
            let mut providers = (program.lacks().into_iter()).map(|name| program.providers(name));
            let Some(providers) = providers.find(|units| !units.is_empty()) else {
                linked.push(program);
                continue;
            };
            for unit in providers.into_iter().rev() {
                let mut longer = program.clone();
                longer.units.push(unit);
                pending.push(longer);
            }
        }
        linked
    }

    /// The nearest units that define this name.
    fn providers(&self, name: &str) -> Vec<&'a Unit> {
        let (project, root) = (self.project, self.units[0]);
        let exports = |unit: &&Unit| {
            let mut outlines = project.outlines(unit);
            (unit.is_plain || !root.is_plain) && outlines.any(|file| file.exported.contains(name))
        };
        let fitness = |unit: &'a Unit| {
            let [file, root_file] = [unit, root].map(|unit| &project.files[unit.files[0]]);
            // One with a main is more likely another version of the whole.
            let is_library = Self::alone(project, unit).function("main").is_none();
            (nearness(file, root_file), is_library)
        };
        let mut units: Vec<&Unit> = project.units.iter().filter(exports).collect();
        let best = units.iter().map(|unit| fitness(unit)).max();
        units.retain(|unit| Some(fitness(unit)) == best);
        units
    }

    pub(super) fn sources(&self) -> BTreeMap<usize, &'a Source<'a>> {
        (self.units.iter())
            .flat_map(|unit| self.project.sources_of(unit))
            .collect()
    }

    pub(super) fn outlines(&self) -> impl Iterator<Item = &'a Outline<'a>> {
        (self.units.iter()).flat_map(|unit| self.project.outlines(unit))
    }

    fn lacks(&self) -> BTreeSet<&'a str> {
        let all = |part: fn(&'a Outline<'a>) -> &'a BTreeSet<&'a str>| -> BTreeSet<&'a str> {
            self.outlines().flat_map(part).copied().collect()
        };
        let mut needs = &all(|outline| &outline.declared) & &all(|outline| &outline.mentioned);
        needs.extend(all(|outline| &outline.called));
        &needs - &all(|outline| &outline.names)
    }

    pub(crate) fn paths(&self) -> Vec<PathBuf> {
        let sources = self.sources().into_values();
        sources.map(|source| source.file.path.clone()).collect()
    }

    pub(crate) fn functions(&self) -> impl Iterator<Item = &'a Function<'a>> {
        self.outlines().flat_map(|outline| &outline.functions)
    }

    pub(crate) fn function(&self, name: &str) -> Option<&'a Function<'a>> {
        self.functions().find(|function| function.name == name)
    }

    /// The file that defines this function, or else the first unit's own.
    pub(crate) fn home(&self, name: &str) -> &'a Path {
        let defines = |source: &&Source| (source.outline.functions.iter()).any(|f| f.name == name);
        let sources = self.units.iter();
        let mut sources = sources.flat_map(|unit| self.project.sources_of(unit).map(|(_, s)| s));
        let root = &self.project.files[self.units[0].files[0]];
        &sources
            .find(defines)
            .map_or(root, |source| source.file)
            .path
    }

    /// Also where a missing bracket hides it.
    pub(crate) fn seems_to_define(&self, name: &str) -> bool {
        let is_hidden = |outline: &Outline| outline.is_unbalanced && outline.called.contains(name);
        self.function(name).is_some() || self.outlines().any(is_hidden)
    }

    pub(crate) fn signs(&self, game: &str) -> Signs {
        let sources = self.sources().into_values();
        Signs::of(sources.map(|source| &source.tokens[..]), game)
    }
}
