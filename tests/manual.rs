//! The manual's links lead somewhere, in the repository and in the packaged crate.

use std::fs;
use std::path::{Component, Path, PathBuf};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

fn read(page: &Path) -> String {
    fs::read_to_string(Path::new(PROJECT).join(page)).unwrap()
}

/// From the top of the project.
fn pages() -> Vec<PathBuf> {
    let in_folder = |folder: &'static str| {
        let entries = fs::read_dir(Path::new(PROJECT).join(folder)).unwrap();
        entries.map(move |entry| Path::new(folder).join(entry.unwrap().file_name()))
    };
    let files = ["", "docs"].into_iter().flat_map(in_folder);
    files
        .filter(|file| file.extension().is_some_and(|extension| extension == "md"))
        .collect()
}

fn links(text: &str) -> impl Iterator<Item = &str> {
    let targets = text.split("](").skip(1);
    targets
        .filter_map(|rest| Some(rest.split_once(')')?.0))
        .filter(|target| !target.contains("://"))
}

fn followed(page: &Path, link: &str) -> PathBuf {
    let mut path = page.to_owned();
    if !link.is_empty() {
        path.pop();
    }
    for step in Path::new(link).components() {
        if step == Component::ParentDir {
            path.pop();
        } else {
            path.push(step);
        }
    }
    path
}

fn anchors(text: &str) -> Vec<String> {
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase();
        let is_dropped = |c: char| !c.is_alphanumeric() && c != ' ' && c != '-';
        words.replace(is_dropped, "").replace(' ', "-")
    };
    headings.map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_packaged_file_and_to_its_heading() {
    let manifest: toml::Table = read(Path::new("Cargo.toml")).parse().unwrap();
    let excluded = manifest["package"]["exclude"].as_array().unwrap();
    let excluded: Vec<&str> = excluded.iter().map(|path| path.as_str().unwrap()).collect();
    assert!(
        !excluded.iter().any(|path| path.contains('*')),
        "this test reads no patterns"
    );

    let mut followed_links = 0;
    for page in pages() {
        for link in links(&read(&page)) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = followed(&page, file);
            let is_packaged = Path::new(PROJECT).join(&target).exists()
                && !excluded.iter().any(|path| target.starts_with(path));
            assert!(is_packaged, "{page:?} links to {link}");
            let has_heading = || anchors(&read(&target)).iter().any(|known| known == anchor);
            assert!(
                anchor.is_empty() || has_heading(),
                "{page:?} links to {link}"
            );
            followed_links += 1;
        }
    }
    assert!(followed_links > 0);
}
