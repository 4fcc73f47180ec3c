//! The files of `tests/data/v1`.

use std::path::Path;

pub fn sample(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/v1");
    std::fs::read_to_string(folder.join(name)).unwrap()
}
