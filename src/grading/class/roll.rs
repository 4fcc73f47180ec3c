//! Who handed something in.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::format::{
    ARCHIVE_EXTENSIONS, COMPANION_EXTENSIONS, Format, SOURCE_EXTENSIONS, is_clutter, stem,
};
use super::moodle::SubmissionName;
use super::names::{extension, folded, portable};
use super::omission::Reason;
use super::tree::{NamedNode, Node, unreadable};

pub(crate) const MOST_STUDENTS: usize = 2000;
/// It marks a folder of results, which is no student's.
pub(crate) const MANIFEST: &str = ".jeux-class";
const MOST_WRAPPERS: usize = 4;
/// A folder that holds one of these is one program, not a class.
const SIGNS_OF_A_PROJECT: [&str; 5] = ["makefile", "cmakelists.txt", "main.c", "src", "include"];

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Student {
    /// Moodle's or Canvas's number, or else the name of the file or folder.
    pub id: String,
    /// Where the id comes from.
    pub platform: Option<Platform>,
    pub name: String,
    /// For files named after them: fit for every system, and unlike any other student's.
    pub file_name: String,
    /// The contents of a folder with no name go straight into the hand-in.
    #[serde(skip)]
    pub(super) parts: Vec<NamedNode>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Platform {
    Moodle,
    Canvas,
}

impl Student {
    pub(crate) fn sort_key(&self) -> (String, String) {
        (folded(&self.name), self.id.clone())
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum NoClass {
    NotAZip,
    Unreadable(Reason),
    Empty,
    TooManyStudents,
}

/// In the order of their names. `results` is where ours go, which may be among the hand-ins.
pub(crate) fn students(hand_ins: &Path, results: &Path) -> Result<Vec<Student>, NoClass> {
    let top = Search { results }.top(hand_ins)?;
    let mut students = gather(top);
    match students.len() {
        0 => return Err(NoClass::Empty),
        1..=MOST_STUDENTS => {}
        _ => return Err(NoClass::TooManyStudents),
    }
    students.sort_by_cached_key(Student::sort_key);
    Ok(students)
}

struct Search<'a> {
    results: &'a Path,
}

impl Search<'_> {
    fn top(&self, hand_ins: &Path) -> Result<Vec<NamedNode>, NoClass> {
        let failed = |error| NoClass::Unreadable(unreadable(error));
        let path = fs::canonicalize(hand_ins).map_err(failed)?;
        let root = if path.is_dir() {
            Node::Folder(path)
        } else if path.is_file() && Format::of(&path).map_err(failed)? == Some(Format::Zip) {
            Node::of_zip(&path).map_err(NoClass::Unreadable)?.0
        } else {
            return Err(NoClass::NotAZip);
        };
        let entries = self.without_results(root.entries(usize::MAX).map_err(failed)?);
        if let Some(labelled) = self.labelled(&entries, MOST_WRAPPERS) {
            return Ok(labelled);
        }
        Ok(self.unwrapped(&entries, MOST_WRAPPERS).unwrap_or(entries))
    }

    /// A folder that cannot be read is a student's, who is told so later.
    fn inside(&self, node: &Node) -> Vec<NamedNode> {
        self.without_results(node.entries(usize::MAX).unwrap_or_default())
    }

    fn without_results(&self, mut entries: Vec<NamedNode>) -> Vec<NamedNode> {
        entries.retain(|entry| match &entry.node {
            Node::Folder(path) if path == self.results => false,
            // A student may have handed in their own trial of `jeux class`.
            _ if is_labelled(entry) => true,
            Node::Folder(path) if path.join(MANIFEST).exists() => false,
            Node::Folder(path) if self.results.starts_with(path) => {
                !self.inside(&entry.node).is_empty()
            }
            _ => true,
        });
        entries
    }

    /// Moodle's entries, out of what wraps them or sorts them into groups, and any beside them.
    fn labelled(&self, entries: &[NamedNode], wrappers: usize) -> Option<Vec<NamedNode>> {
        let (mut found, mut has_a_label) = (Vec::new(), false);
        for entry in entries {
            let inner = match &entry.node {
                _ if is_labelled(entry) || wrappers == 0 => Vec::new(),
                Node::File(path) if entries.len() == 1 => contents_of_zip(path),
                node => self.inside(node),
            };
            let group = self.labelled(&inner, wrappers.saturating_sub(1));
            // A student's own folder may hold a file that came from Moodle.
            let group = group.filter(|group| {
                entries.len() == 1
                    || 2 * group.iter().filter(|entry| is_labelled(entry)).count() > group.len()
            });
            has_a_label |= is_labelled(entry) || group.is_some();
            found.extend(group.unwrap_or_else(|| vec![entry.clone()]));
        }
        has_a_label.then_some(found)
    }

    /// What a lone folder holds, unless that looks like the work of one student.
    fn unwrapped(&self, entries: &[NamedNode], wrappers: usize) -> Option<Vec<NamedNode>> {
        let [lone] = entries else { return None };
        let inner = self.inside(&lone.node);
        let is_of_a_project = |NamedNode { name, .. }: &NamedNode| {
            SIGNS_OF_A_PROJECT.contains(&&*name.to_lowercase())
        };
        if inner.iter().any(is_of_a_project) {
            return None;
        }
        let programs = inner.iter().filter(|entry| is_a_hand_in(entry));
        let names: HashSet<&str> = programs.map(|entry| stem(&entry.name)).collect();
        if names.len() > 1 {
            return Some(inner);
        }
        self.unwrapped(&inner, wrappers.checked_sub(1)?)
    }
}

fn is_labelled(entry: &NamedNode) -> bool {
    SubmissionName::read(&entry.name).is_some()
}

fn contents_of_zip(path: &Path) -> Vec<NamedNode> {
    let root = Node::of_zip(path).ok();
    root.and_then(|(root, _)| root.entries(usize::MAX).ok())
        .unwrap_or_default()
}

fn is_a_hand_in(entry: &NamedNode) -> bool {
    let extension = &*extension(&entry.name);
    entry.node.is_folder()
        || ARCHIVE_EXTENSIONS.contains(&extension)
        || SOURCE_EXTENSIONS.contains(&extension)
}

/// Entries under one label are one hand-in. So are `lea.c` and `lea.h`, but not two programs.
fn gather(mut entries: Vec<NamedNode>) -> Vec<Student> {
    let is_companion = |entry: &NamedNode| {
        !entry.node.is_folder() && COMPANION_EXTENSIONS.contains(&&*extension(&entry.name))
    };
    entries.sort_by_cached_key(is_companion);
    // Canvas gives each file a number of its own, unlike `tp_2026_1_lea.c` and `tp_2026_1_sam.c`.
    let mut numbers = HashSet::new();
    let mut labels = entries
        .iter()
        .filter_map(|entry| SubmissionName::of_canvas(&entry.name));
    let is_canvas = labels.all(|(_, number)| numbers.insert(number.to_owned()));
    let mut students: Vec<Student> = Vec::new();
    let mut places: HashMap<(Option<String>, String), usize> = HashMap::new();
    for entry in entries {
        let of_canvas = SubmissionName::of_canvas(&entry.name).filter(|_| is_canvas);
        let (label, platform) = match SubmissionName::read(&entry.name) {
            None => (of_canvas.map(|(label, _)| label), Platform::Canvas),
            label => (label, Platform::Moodle),
        };
        let (id, name, file) = match &label {
            Some(label) => (label.id.unwrap_or(label.name), label.name, label.file),
            None if entry.node.is_folder() => (&*entry.name, &*entry.name, ""),
            None => (&*entry.name, stem(&entry.name), &*entry.name),
        };
        let key = (label.as_ref().map(|_| id.to_owned()), name.to_lowercase());
        let joined = places
            .get(&key)
            .filter(|_| label.is_some() || is_companion(&entry));
        let place = joined.copied().unwrap_or(students.len());
        if place == students.len() {
            places.insert(key, place);
            students.push(Student {
                id: id.to_owned(),
                platform: label.as_ref().and_then(|label| label.id.map(|_| platform)),
                name: name.to_owned(),
                ..Student::default()
            });
        }
        let name = match file {
            _ if entry.node.is_folder() => file.to_owned(),
            // The label is all its name, but for an extension.
            _ if file.is_empty() || file.starts_with('.') && stem(&format!("_{file}")) == "_" => {
                entry.name.clone()
            }
            _ => file.to_owned(),
        };
        if label.is_none() || !is_clutter(&name) {
            students[place].parts.push(NamedNode {
                name,
                node: entry.node,
            });
        }
    }
    students
}

/// One who was marked `earlier` keeps the name of their files. Namesakes get their id, and then a
/// number if that is not enough.
pub(crate) fn name_files(students: &mut [Student], earlier: &[&Student]) {
    let mut unseen: HashMap<String, Vec<&Student>> = HashMap::new();
    for &known in earlier {
        unseen.entry(folded(&known.name)).or_default().push(known);
    }
    for is_by_id in [true, false] {
        for student in students
            .iter_mut()
            .filter(|student| student.file_name.is_empty())
        {
            let namesakes = unseen.entry(folded(&student.name)).or_default();
            let place = match namesakes[..] {
                _ if is_by_id => namesakes.iter().position(|known| known.id == student.id),
                // `lea.zip` comes after `lea.c`.
                [known] if known.platform.or(student.platform).is_none() => Some(0),
                _ => None,
            };
            if let Some(place) = place {
                student.file_name = namesakes.remove(place).file_name.clone();
            }
        }
    }

    let key = |name: &str| name.to_uppercase().to_lowercase();
    let mut counts: HashMap<String, usize> = HashMap::new();
    for student in students.iter().chain(unseen.into_values().flatten()) {
        *counts.entry(key(&portable(&student.name))).or_default() += 1;
    }
    let mut taken: HashSet<String> = earlier.iter().map(|known| key(&known.file_name)).collect();
    for student in students
        .iter_mut()
        .filter(|student| student.file_name.is_empty())
    {
        let mut name = portable(&student.name);
        if counts[&key(&name)] > 1 && student.id != student.name {
            name = portable(&format!("{name} ({})", student.id));
        }
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut names = std::iter::once(name.clone()).chain(numbered);
        student.file_name = names
            .find(|name| taken.insert(key(name)))
            .unwrap_or_default();
    }
}
