//! A hand-in in Python, made into one script.

use std::path::PathBuf;

use serde_json::{Map, Value};

use super::best::MOST_RUNS;
use super::files::HandedFile;

const LAUNCHER: &str = include_str!("../../assets/harness/launcher.py");
/// Windows has only the second.
const INTERPRETERS: [&str; 2] = ["python3", "python"];
/// Among which the main file is looked for, the shallowest first.
const MOST_MODULES: usize = 100;

pub(super) struct Script {
    /// The main file, then the modules that it imports.
    pub sources: Vec<PathBuf>,
    pub is_starter: bool,
    /// Whether it reads its input, and whether it prompts for it.
    pub reads: bool,
    pub talks: bool,
    /// Whether it has the dice sheet's function, and none of what a bot reads and answers with.
    pub has_rejoue: bool,
    pub interpreter: &'static str,
    /// It needs no other file.
    pub text: String,
}

impl Script {
    /// One for each file that nothing imports, or that reads its input itself.
    pub(super) fn all(files: &[HandedFile]) -> Vec<Self> {
        let modules = files.iter().filter(|file| is_python(file));
        let modules: Vec<&HandedFile> = modules.take(MOST_MODULES).collect();
        let is_a_main = |file: &&&HandedFile| {
            reads(text_of(file)) || !modules.iter().any(|importer| imports(importer, file))
        };
        let mains = modules.iter().filter(is_a_main).take(MOST_RUNS + 1);
        mains.map(|main| Self::of(main, &modules, files)).collect()
    }

    fn of<'a>(main: &'a HandedFile, modules: &[&'a HandedFile], files: &[HandedFile]) -> Self {
        let mut used = vec![main];
        let mut next = 0;
        while let Some(&importer) = used.get(next) {
            next += 1;
            for &module in modules.iter().filter(|module| imports(importer, module)) {
                if !used.iter().any(|file| file.path == module.path) {
                    used.push(module);
                }
            }
        }
        // Those that it imports in ways of its own must be there too.
        let beside = (files.iter()).filter(|file| {
            file.path == main.path
                || file.has_extension("py") && file.key.starts_with(main.folder())
        });
        let sources: Map<String, Value> = beside
            .map(|file| (path_of(file), text_of(file).into()))
            .collect();
        let is_installed = |name: &&str| which::which(name).is_ok();
        let interpreter = INTERPRETERS
            .into_iter()
            .find(is_installed)
            .unwrap_or(INTERPRETERS[0]);
        // JSON's strings and objects are also Python's.
        let (path, sources) = (Value::from(path_of(main)), Value::from(sources));
        let has = |words: &str| used.iter().any(|file| text_of(file).contains(words));
        Self {
            is_starter: used.iter().any(|file| is_starter(text_of(file))),
            reads: used.iter().any(|file| reads(text_of(file))),
            talks: ["input(\"", "input('", "input(f"].into_iter().any(has),
            has_rejoue: has("def rejoue") && !has("stdin") && !has("flush"),
            sources: used.iter().map(|file| file.path.clone()).collect(),
            interpreter,
            text: format!(
                "#!/usr/bin/env {interpreter}\nMAIN = {path}\nSOURCES = {sources}\n{LAUNCHER}"
            ),
        }
    }
}

fn reads(text: &str) -> bool {
    text.contains("stdin") || text.contains("input(")
}

pub(super) fn is_python(file: &HandedFile) -> bool {
    let first_line = file
        .text()
        .and_then(|text| text.trim_start().lines().next());
    first_line.is_some_and(|line| {
        file.had_extension("py") || line.starts_with("#!") && line.contains("python")
    })
}

fn is_starter(text: &str) -> bool {
    text.contains("JEUX_SEED") && text.contains("sys.stdin")
}

fn text_of(file: &HandedFile) -> &str {
    file.text().unwrap_or_default()
}

fn path_of(file: &HandedFile) -> String {
    file.path.to_string_lossy().replace('\\', "/")
}

fn imports(importer: &HandedFile, module: &HandedFile) -> bool {
    let Some(stem) = module.name().strip_suffix(".py") else {
        return false;
    };
    let lines = text_of(importer).lines().map(str::trim_start);
    let mut words = lines
        .filter(|line| line.starts_with("import ") || line.starts_with("from "))
        .flat_map(|line| line.split([' ', ',', '.', ';']));
    importer.path != module.path
        && module.key.starts_with(importer.folder())
        && words.any(|word| word.to_lowercase() == stem)
}
