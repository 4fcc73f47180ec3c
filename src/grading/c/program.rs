//! The C files that go together, by what they call and define.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::outline::{Function, Outline};
use super::project::{Project, Source, Unit, nearness};
use super::signs::Signs;

/// Units that are linked together.
pub(crate) struct Program<'a> {
    pub(super) project: &'a Project<'a>,
    pub(super) units: Vec<&'a Unit>,
}

impl<'a> Program<'a> {
    pub(crate) fn alone(project: &'a Project<'a>, unit: &'a Unit) -> Self {
        let units = vec![unit];
        Self { project, units }
    }

    /// With the units that define what it uses, and the `wanted` functions where any has them.
    pub(crate) fn linked(project: &'a Project<'a>, root: &'a Unit, wanted: &[&'a str]) -> Self {
        let mut program = Self::alone(project, root);
        while let Some(unit) = program.next_unit(wanted) {
            program.units.push(unit);
        }
        program
    }

    fn next_unit(&self, wanted: &[&'a str]) -> Option<&'a Unit> {
        let (project, root) = (self.project, self.units[0]);
        let defines =
            |unit: &'a Unit, name: &str| Self::alone(project, unit).function(name).is_some();
        let best = |provides: &dyn Fn(&'a Unit) -> bool| {
            let units = project
                .units
                .iter()
                .filter(|unit| unit.is_plain || !root.is_plain);
            units.filter(|unit| provides(unit)).max_by_key(|unit| {
                let [file, root_file] = [*unit, root].map(|unit| &project.files[unit.files[0]]);
                let standing = &unit.standing;
                // One with a main is more likely another version of the whole.
                let is_library = !defines(unit, "main");
                (
                    nearness(file, root_file),
                    standing.leftover_marks,
                    is_library,
                    standing,
                )
            })
        };
        let exports = |unit, name| {
            project
                .outlines(unit)
                .any(|file| file.exported.contains(name))
        };
        let needed = (self.needs().into_iter()).find_map(|name| best(&|unit| exports(unit, name)));
        // What is only wanted is not taken from another version.
        let (had, lacking): (Vec<&str>, Vec<&str>) = wanted
            .iter()
            .partition(|name| self.function(name).is_some());
        let completes = |unit: &'a Unit| {
            unit.standing.leftover_marks >= root.standing.leftover_marks
                && lacking.iter().any(|name| defines(unit, name))
                && !had.iter().any(|name| defines(unit, name))
        };
        needed.or_else(|| best(&completes))
    }

    pub(super) fn sources(&self) -> BTreeMap<usize, &'a Source<'a>> {
        (self.units.iter())
            .flat_map(|unit| self.project.sources_of(unit))
            .collect()
    }

    fn outlines(&self) -> impl Iterator<Item = &'a Outline<'a>> {
        (self.units.iter()).flat_map(|unit| self.project.outlines(unit))
    }

    fn needs(&self) -> BTreeSet<&'a str> {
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
