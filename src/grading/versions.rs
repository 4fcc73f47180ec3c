//! The programs of a hand-in that may be the work.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::best::MOST_RUNS;
use super::c::{Program, Project, Unit};
use super::dice::CallPlan;
use super::files::{Content, HandedFile};
use super::number;
use super::python::Script;
use crate::games::GameKind;
use crate::games::keyword::simplified;

/// A folder whose name holds one of these is not another student's.
const FOLDERS_OF_VERSIONS: [&str; 7] = [
    "ancien",
    "archiv",
    "backup",
    "brouillon",
    "old",
    "sauvegarde",
    "version",
];

pub(super) enum Work<'a> {
    /// The dice sheet's.
    Functions(CallPlan<'a>),
    C(Program<'a>),
    Python(Script),
    Executable(&'a HandedFile),
}

pub(super) struct Version<'a> {
    pub work: Work<'a>,
    pub files: Vec<PathBuf>,
    /// The one of them that it goes by.
    pub home: PathBuf,
    /// Otherwise it may be a test, a report or a tool, and counts only if it works.
    pub is_expected: bool,
}

impl Version<'_> {
    pub(super) fn runs(&self) -> usize {
        match &self.work {
            Work::Functions(plan) => plan.runs().max(1),
            _ => 1,
        }
    }
}

/// It stops looking once there are too many to try.
pub(super) fn versions<'a>(
    files: &'a [HandedFile],
    project: &'a Project<'a>,
    game: GameKind,
) -> Vec<Version<'a>> {
    let roots = || project.units.iter().filter(|unit| !unit.is_included);
    let linked = |unit| Program::alone(project, unit).linked(MOST_RUNS + 1);
    let mut found = Vec::new();
    for unit in roots().filter(|&unit| CallPlan::concerns(game, &Program::alone(project, unit))) {
        let plans = linked(unit)
            .into_iter()
            .flat_map(|program| CallPlan::all(game, program));
        found.extend(plans.map(|plan| Version {
            files: plan.program.paths(),
            home: plan.home().to_owned(),
            is_expected: unit.is_plain && plan.is_expected,
            work: Work::Functions(plan),
        }));
        if found.len() > MOST_RUNS {
            return found;
        }
    }
    let has_functions = found.iter().any(|version| version.is_expected);
    let has_main = |unit: &&'a Unit| Program::alone(project, unit).seems_to_define("main");
    let bot = |program: Program<'a>, is_expected| Version {
        files: program.paths(),
        home: program.home("main").to_owned(),
        is_expected,
        work: Work::C(program),
    };
    let mut bots = Vec::new();
    for unit in roots().filter(has_main) {
        for program in linked(unit) {
            let signs = program.signs(game.id());
            let is_the_sheets = number::is_asked(game) && signs.reads && signs.draws;
            let is_likely = is_the_sheets || signs.flushes && !(has_functions && signs.talks);
            let may_be_a_bot = is_likely && !CallPlan::has_the_strategy(game, &program);
            if signs.is_surely_a_bot() || may_be_a_bot || !has_functions {
                bots.push(bot(
                    program,
                    unit.is_plain && (signs.is_surely_a_bot() || is_likely),
                ));
            }
        }
        if bots.len() > MOST_RUNS {
            break;
        }
    }
    bots.extend(Script::all(files).into_iter().map(|script| Version {
        files: script.sources.clone(),
        home: script.sources[0].clone(),
        is_expected: script.reads && !(has_functions && script.talks),
        work: Work::Python(script),
    }));
    // Of a bot and its functions that play alike, the bot is what was handed in.
    found.splice(0..0, bots);
    if found.is_empty() {
        let libraries = roots().filter(|unit| unit.is_plain);
        found.extend(libraries.map(|unit| bot(Program::alone(project, unit), true)));
    }
    if found.is_empty() {
        let executables = files.iter().filter(|file| is_executable(file));
        found.extend(executables.map(|file| Version {
            files: vec![file.path.clone()],
            home: file.path.clone(),
            is_expected: true,
            work: Work::Executable(file),
        }));
    }
    found
}

pub(super) fn is_executable(file: &HandedFile) -> bool {
    let is_script = cfg!(unix) && file.text().is_some_and(|text| text.starts_with("#!"));
    let is_library = file.had_extension("so") || file.had_extension("dll");
    is_script || matches!(file.content, Content::Executable) && !is_library
}

/// Whether two files are named as versions of one work are, rather than as two students' are.
pub(super) fn are_versions(one: &Path, other: &Path) -> bool {
    let shared = one
        .iter()
        .zip(other)
        .take_while(|(one, other)| one == other);
    let shared = shared.count();
    let [one, other] = [one, other].map(|path| -> Vec<String> {
        let names = path.iter().skip(shared);
        names.map(|name| name.to_string_lossy().into()).collect()
    });
    let holds_versions = |names: &[String]| {
        let folders = names.split_last().map_or(&[][..], |(_, folders)| folders);
        let words: Vec<String> = folders.iter().flat_map(|name| stems(name)).collect();
        let is_known = |word: &String| FOLDERS_OF_VERSIONS.iter().any(|w| word.starts_with(w));
        words.iter().any(is_known)
    };
    let share_a_stem = |one: &String, other: &String| {
        let [one, other] = [one, other].map(|name| stems(name));
        !one.is_disjoint(&other)
    };
    match (&one[..], &other[..]) {
        ([], _) | (_, []) => true,
        _ if holds_versions(&one) || holds_versions(&other) => true,
        ([file], names) | (names, [file]) => names.iter().any(|name| share_a_stem(file, name)),
        // Two students' folders may well hold files of one name.
        ([one, ..], [other, ..]) => share_a_stem(one, other),
    }
}

/// The words of `desFinal_v2.c` are "des", "final" and "v".
fn stems(name: &str) -> BTreeSet<String> {
    let name = name.split_once(".c").map_or(name, |(stem, _)| stem);
    let name = name
        .strip_suffix(".py")
        .or(name.strip_suffix(".C"))
        .unwrap_or(name);
    let (mut spaced, mut was_lower) = (String::new(), false);
    for c in name.chars() {
        spaced.extend((was_lower && c.is_uppercase()).then_some(' '));
        spaced.push(c);
        was_lower = c.is_lowercase();
    }
    let simplified = simplified(&spaced);
    let words = simplified.split(|c: char| !c.is_alphabetic());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}
