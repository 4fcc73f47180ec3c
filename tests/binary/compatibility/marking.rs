//! What `bot grade` and `class` print and write, since 0.1.1.

use serde_json::json;

use super::expect::{assert_headings, assert_includes, types_of};
use super::samples::sample;
use crate::home::Home;

/// It keeps every die, and takes every hand for nothing.
const KEEPER: &str = "int identifie(int main[5]) { return 0; }
    int *rejoue(int *main, int n) { static int flags[5]; return flags; }";

#[test]
fn a_grade_keeps_its_keys_and_statuses() {
    let home = Home::new();
    home.write("des.c", KEEPER);
    let report = home.json("bot grade dice des.c --timeout 5000 --ties none");
    assert_includes(&report, &json!({"status": "graded", "form": "exercise"}));
    assert_includes(
        &types_of(&report),
        &json!({
            "score": "real", "low": "real", "high": "real", "exact": "boolean", "mark": "real",
            "mistakes": [{
                "kind": "string", "title": "string", "position": "string", "played": "string",
                "better": "string", "why": "string", "cost": "real",
            }],
            "identifie": {
                "wrong": "integer", "of": "integer", "mark": "real", "failure": "null",
                "examples": [{"hand": ["integer"], "got": "integer", "expected": "integer"}],
            },
            "remarks": [], "problems": [], "files": ["string"], "failure": "null",
        }),
    );

    home.write("des.c", "not C");
    let run = home.run("bot grade dice des.c --json").exits(1);
    let nothing = json!({"status": "no-compile", "score": null, "mark": null, "mistakes": []});
    assert_includes(&run.json(), &nothing);
}

#[test]
fn a_class_keeps_its_keys_and_its_files() {
    let home = Home::new();
    home.write("class/Léa Roy_12_assignsubmission_file_/des.c", KEEPER);
    home.write("class/sam/notes.txt", "No program.");
    let marking = "class dice class --out out --unconfined --threads 1 --timeout 5000 --ties none";
    assert_includes(
        &home.json(marking),
        &json!({"students": [
            {"id": "12", "name": "Léa Roy", "status": "graded", "files": ["des.c"], "problems": []},
            {"id": "sam", "name": "sam", "status": "no-source", "form": null},
        ]}),
    );
    assert_headings(
        &home.read("out/marks.csv"),
        "Id,Name,Status,Score,Mark /20,identifie /20,Exact score,Problem",
    );
    for file in ["feedback/Léa Roy.txt", "feedback/sam.txt", "bots/Léa Roy"] {
        assert!(home.path("out").join(file).is_file(), "{file}");
    }
}

#[test]
fn the_results_of_an_earlier_release_are_left_as_they_are() {
    let home = Home::new();
    for file in [".jeux-class", "marks.csv", "feedback/sam.txt"] {
        home.write(&format!("out/{file}"), &sample(&format!("marked/{file}")));
    }
    home.write("class/zoe/notes.txt", "No program.");
    (home.run("class dice class --out out --unconfined").exits(1)).complains("were not recorded");
    for file in [".jeux-class", "marks.csv", "feedback/sam.txt"] {
        assert_eq!(
            home.read(&format!("out/{file}")),
            sample(&format!("marked/{file}"))
        );
    }
    assert!(!home.path("out/feedback/zoe.txt").exists());
}
