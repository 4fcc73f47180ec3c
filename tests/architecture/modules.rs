//! The tree of a crate's modules, found by following the `mod` lines from `lib.rs`.

use std::collections::BTreeMap;

use syn::{Item, Visibility};

use super::scan::{Names, Path, is_test_only, scan};

pub struct Module {
    /// From the root of the crate, such as `["games", "dice"]`.
    pub path: Path,
    /// From `src/`, such as `games/dice/mod.rs`.
    pub file: String,
    pub is_public: bool,
    pub is_test: bool,
    pub names: Names,
}

pub struct Modules(BTreeMap<Path, Module>);

impl Modules {
    /// `sources` has the text of each file, by its path from `src/`.
    pub fn parse(sources: &BTreeMap<String, String>) -> Self {
        let root = Module {
            path: Vec::new(),
            file: "lib.rs".to_owned(),
            is_public: true,
            is_test: false,
            names: Names::default(),
        };
        let mut modules = Self(BTreeMap::new());
        modules.add(root, &items_of("lib.rs", sources), sources);
        modules
    }

    pub fn get(&self, path: &[String]) -> Option<&Module> {
        self.0.get(path)
    }

    pub fn all(&self) -> impl Iterator<Item = &Module> {
        self.0.values()
    }

    fn add(&mut self, mut module: Module, items: &[Item], sources: &BTreeMap<String, String>) {
        let (names, declarations) = scan(items, module.is_test);
        for declaration in declarations {
            let path = [module.path.clone(), vec![declaration.ident.to_string()]].concat();
            let (file, items) = match &declaration.content {
                Some((_, items)) => (module.file.clone(), items.clone()),
                None => {
                    let file = file_of(&path, sources);
                    let items = items_of(&file, sources);
                    (file, items)
                }
            };
            let child = Module {
                path,
                file,
                is_public: matches!(declaration.vis, Visibility::Public(_)),
                is_test: module.is_test || is_test_only(&declaration.attrs),
                names: Names::default(),
            };
            self.add(child, &items, sources);
        }
        module.names = names;
        self.0.insert(module.path.clone(), module);
    }
}

fn file_of(module: &[String], sources: &BTreeMap<String, String>) -> String {
    let stem = module.join("/");
    [format!("{stem}.rs"), format!("{stem}/mod.rs")]
        .into_iter()
        .find(|file| sources.contains_key(file))
        .unwrap_or_else(|| panic!("found neither {stem}.rs nor {stem}/mod.rs"))
}

fn items_of(file: &str, sources: &BTreeMap<String, String>) -> Vec<Item> {
    match syn::parse_file(&sources[file]) {
        Ok(parsed) => parsed.items,
        Err(error) => panic!("{file}: {error}"),
    }
}
