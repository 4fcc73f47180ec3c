//! The files of `tests/data/v1`.

use std::path::Path;

use crate::home::Home;

pub fn sample(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/v1");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

/// A home whose data folder is `stand/`.
pub fn stand() -> Home {
    let home = Home::new();
    for file in [
        "history.jsonl",
        "players.json",
        "finished/wqzskssz.json",
        "unfinished/qkf8x3sz.json",
    ] {
        home.write(&format!("data/{file}"), &sample(&format!("stand/{file}")));
    }
    home
}
