//! Follows a path through imports, re-exports and globs to what it names.

use super::modules::{Module, Modules};
use super::scan::Path;

pub enum Target<'a> {
    Module(&'a Module),
    /// An item that this module defines, or a part of one, such as a variant.
    ItemOf(&'a Module),
    /// Anything else, by its full path: an item of another crate, a variable or a type parameter.
    Outside(Path),
}

/// What `path` names when it is written in `module`.
pub fn resolve<'a>(modules: &'a Modules, module: &'a Module, path: &[String]) -> Target<'a> {
    Resolver {
        modules,
        open_searches: Vec::new(),
    }
    .resolve(module, path)
}

struct Resolver<'a> {
    modules: &'a Modules,
    /// The modules and names being looked up, since globs can lead round in a circle.
    open_searches: Vec<(Path, String)>,
}

impl<'a> Resolver<'a> {
    fn resolve(&mut self, start: &'a Module, path: &[String]) -> Target<'a> {
        let mut target = Target::Module(start);
        for (index, segment) in path.iter().enumerate() {
            let is_last = index + 1 == path.len();
            target = match target {
                _ if segment == "self" => target,
                Target::Module(module) => match self.step(module, segment, is_last) {
                    Some(found) => found,
                    None if index == 0 => Target::Outside(vec![segment.clone()]),
                    // A macro must have made it.
                    None => Target::ItemOf(module),
                },
                Target::ItemOf(_) => target,
                Target::Outside(mut outside) => {
                    outside.push(segment.clone());
                    Target::Outside(outside)
                }
            };
        }
        target
    }

    fn step(&mut self, module: &'a Module, name: &str, is_last: bool) -> Option<Target<'a>> {
        let named_module = match name {
            "crate" => Vec::new(),
            "super" => module.path.split_last()?.1.to_vec(),
            _ => [module.path.clone(), vec![name.to_owned()]].concat(),
        };
        let as_module = self.modules.get(&named_module).map(Target::Module);
        // A function may share its name with a module. Only the module can have more after it.
        if as_module.is_some() && !is_last {
            return as_module;
        }
        let search = (module.path.clone(), name.to_owned());
        if self.open_searches.contains(&search) {
            return as_module;
        }
        self.open_searches.push(search);
        let found = self
            .own_name(module, name)
            .or(as_module)
            .or_else(|| self.through_globs(module, name, is_last));
        self.open_searches.pop();
        found
    }

    fn own_name(&mut self, module: &'a Module, name: &str) -> Option<Target<'a>> {
        if module.names.defined.contains(name) {
            return Some(Target::ItemOf(module));
        }
        Some(self.resolve(module, module.names.imported.get(name)?))
    }

    fn through_globs(
        &mut self,
        module: &'a Module,
        name: &str,
        is_last: bool,
    ) -> Option<Target<'a>> {
        module
            .names
            .globs
            .iter()
            .find_map(|glob| match self.resolve(module, glob) {
                Target::Module(source) => self.step(source, name, is_last),
                Target::ItemOf(_) | Target::Outside(_) => None,
            })
    }
}
