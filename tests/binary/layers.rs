use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 7] = ["cli", "tui", "text", "store", "arena", "session", "games"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn imports_run_down_the_layers_and_the_lowest_two_are_pure() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        let mut banned: Vec<String> = LAYERS[..depth]
            .iter()
            .map(|above| format!("crate::{above}"))
            .collect();
        if depth >= 5 {
            banned.extend(
                [
                    "ratatui",
                    "crossterm",
                    "std::fs",
                    "std::thread",
                    "std::time",
                    "std::env",
                    "jiff",
                ]
                .map(String::from),
            );
        }
        for path in sources(
            &Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("src")
                .join(layer),
        ) {
            let source = fs::read_to_string(&path).unwrap();
            assert_eq!(
                banned.iter().find(|name| source.contains(*name)),
                None,
                "in {}",
                path.display()
            );
        }
    }
}
