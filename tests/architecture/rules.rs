//! Each rule, as a function that lists what breaks it.

use std::collections::{BTreeMap, BTreeSet};

use super::modules::{Module, Modules};
use super::resolve::{Target, resolve};

const IMPURE_CRATES: [&str; 3] = ["ratatui", "crossterm", "jiff"];
const IMPURE_PARTS_OF_STD: [&str; 7] = ["fs", "thread", "time", "env", "process", "net", "io"];

/// The paths that reach into a higher layer, and the modules that are in no layer.
pub fn upward_imports(modules: &Modules, layers: &[&str]) -> Vec<String> {
    let depth_of = |module: &Module| {
        let top = module.path.first()?;
        layers.iter().position(|layer| layer == top)
    };
    let mut offences = BTreeSet::new();
    for module in modules.all().filter(|module| !module.path.is_empty()) {
        let Some(depth) = depth_of(module) else {
            offences.insert(format!("{} is in no layer", module.file));
            continue;
        };
        for mention in &module.names.mentions {
            // Every step counts, since a path may go up and come back down by a re-export.
            for length in 1..=mention.path.len() {
                if let Target::Module(reached) | Target::ItemOf(reached) =
                    resolve(modules, module, &mention.path[..length])
                    && let Some(above) = depth_of(reached).filter(|&reached| reached < depth)
                {
                    offences.insert(format!("{} uses {}", module.file, layers[above]));
                }
            }
        }
    }
    offences.into_iter().collect()
}

/// The uses of a terminal, a file, a clock or a thread in these layers.
pub fn impurities(modules: &Modules, layers: &[&str]) -> Vec<String> {
    let is_pure = |module: &&Module| {
        module
            .path
            .first()
            .is_some_and(|top| layers.contains(&&**top))
    };
    let mut offences = BTreeSet::new();
    for module in modules.all().filter(is_pure) {
        for mention in &module.names.mentions {
            let Target::Outside(path) = resolve(modules, module, &mention.path) else {
                continue;
            };
            let path: Vec<&str> = path.iter().map(String::as_str).collect();
            let impurity = match path[..] {
                [name, ..] if IMPURE_CRATES.contains(&name) => name.to_owned(),
                ["std", part, ..] if IMPURE_PARTS_OF_STD.contains(&part) => format!("std::{part}"),
                ["std"] => "the whole of std".to_owned(),
                _ => continue,
            };
            offences.insert(format!("{} uses {impurity}", module.file));
        }
    }
    offences.into_iter().collect()
}

/// The pairs of files that each use an item which the other defines, outside their tests.
///
/// To declare a module or re-export an item is not to use it.
pub fn mutual_imports(modules: &Modules) -> Vec<String> {
    // For a file and another that it uses, the paths by which it does.
    let mut uses: BTreeMap<(&str, &str), BTreeSet<String>> = BTreeMap::new();
    for module in modules.all() {
        for mention in &module.names.mentions {
            if !mention.is_reexport
                && !mention.is_in_test
                && let Target::ItemOf(owner) = resolve(modules, module, &mention.path)
            {
                let paths = uses.entry((&module.file, &owner.file)).or_default();
                paths.insert(mention.path.join("::"));
            }
        }
    }
    let example = |paths: &BTreeSet<String>| paths.first().cloned().unwrap_or_default();
    let mut offences = Vec::new();
    for (&(one, other), paths) in &uses {
        if one < other
            && let Some(paths_back) = uses.get(&(other, one))
        {
            let (there, back) = (example(paths), example(paths_back));
            offences.push(format!("{one} uses {there}, and {other} uses {back}"));
        }
    }
    offences
}

/// The folders of `games/` that are public modules, or in which the trait `Rules` is implemented.
pub fn games(modules: &Modules) -> BTreeSet<&str> {
    let mut games = BTreeSet::new();
    for module in modules.all() {
        let is_game = (module.is_public && module.path.len() == 2)
            || module.names.implemented.contains("Rules");
        if let Some(inside) = module.file.strip_prefix("games/")
            && let Some((folder, _)) = inside.split_once('/')
            && is_game
        {
            games.insert(folder);
        }
    }
    games
}

/// The files that are not named after a game and yet, outside their tests, name it as a type or a
/// variant (`Chocolate`) or as a step of a path (`chocolate::`).
pub fn shared_files_naming<'a>(modules: &'a Modules, game: &str) -> Vec<&'a str> {
    let type_name: String = game.split('_').map(capitalised).collect();
    let mut files = BTreeSet::new();
    for module in modules.all().filter(|module| !module.file.contains(game)) {
        let is_in_a_path = module.names.mentions.iter().any(|mention| {
            let mut steps = mention.path.iter().rev().skip(1);
            !mention.is_in_test && steps.any(|step| step == game)
        });
        if is_in_a_path || module.names.identifiers.contains(&type_name) {
            files.insert(module.file.as_str());
        }
    }
    files.into_iter().collect()
}

fn capitalised(word: &str) -> String {
    let (initial, rest) = word.split_at(1);
    initial.to_uppercase() + rest
}
