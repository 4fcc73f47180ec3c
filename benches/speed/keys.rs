//! How soon a key is answered under the lens and in each view of the Explorer.

use jeux::simulation::Simulation;

use crate::frames::{open_entry, plain_screen_time};
use crate::measure::{as_milliseconds, largest, median, seconds};

const RUNS: usize = 9;
/// More than any game has.
const VIEWS: usize = 6;
/// Reaching the next view, changing a number both ways there, and some steps.
const KEYS_IN_A_VIEW: &str = "v Down Up f f f b";
const CURSOR_KEYS: &str = "Left Left Up Right Space Right Space Right Space Right Space Down";

/// A name, the presses of Tab that reach its game, and the position.
const EXPLORED: [(&str, usize, &str); 9] = [
    ("1 3 5 7", 0, "1,3,5,7"),
    ("ten rows of 50", 0, "50,50,50,50,50,50,50,50,50,50"),
    ("5 dice", 1, "3,3,6,1,2/3,5,4,4,5"),
    ("7 dice", 1, "1,2,3,4,5,6,1/1,2,3,4,5,6,4"),
    (
        "12 dice",
        1,
        "1,2,3,4,5,6,1,2,3,4,5,6/1,2,3,4,5,6,1,2,3,4,5,6",
    ),
    ("up to 100", 2, "100"),
    ("up to 2 billion", 2, "2000000000"),
    ("8x5", 3, "8x5"),
    (
        "six bars of 30x30",
        3,
        "30x30,30x30,30x30,30x30,30x30,30x30",
    ),
];

/// A name, the settings, and the menu's entry.
const PLAYED: [(&str, &str, &str); 6] = [
    ("chocolate", "[chocolate]\nbars = '12x6'", "Chocolate"),
    (
        "three bars",
        "[chocolate]\nbars = '8x5,6x6,4x3'",
        "Chocolate",
    ),
    ("matches", "", "Matches"),
    ("5 dice", "", "Dice"),
    ("100 dice", "[dice]\ndice = 100", "Dice"),
    ("number", "", "Secret number"),
];

pub fn run() {
    let plain_screen = plain_screen_time();
    let report = |name: &str, times: &dyn Fn() -> Vec<[f64; 2]>| {
        let runs: Vec<Vec<[f64; 2]>> = (0..RUNS).map(|_| times()).collect();
        let keys = runs[0].len();
        let [answer, frame] = [0, 1].map(|part| {
            largest((0..keys).map(|key| median(runs.iter().map(|run| run[key][part]))))
        });
        println!(
            "{name:>19}: the slowest of {keys} keys takes {:.2} ms, and the slowest frame {:.1} plain screens",
            as_milliseconds(answer),
            frame / plain_screen
        );
    };
    println!("in the Explorer");
    for (name, tabs, position) in EXPLORED {
        report(name, &|| explorer_times(tabs, position));
    }
    println!("under the lens");
    for (name, settings, entry) in PLAYED {
        report(name, &|| lens_times(settings, entry));
    }
}

fn explorer_times(tabs: usize, position: &str) -> Vec<[f64; 2]> {
    let mut times = Vec::new();
    for view in 0..VIEWS {
        // A step may leave the view, so each is reached afresh.
        let (mut app, _folder) = open_entry("animation = false", "Explorer");
        app.press(&format!("Enter Tab*{tabs} {position} Enter v*{view}"));
        times.extend(time_keys(&mut app, KEYS_IN_A_VIEW));
    }
    times
}

fn lens_times(settings: &str, entry: &str) -> Vec<[f64; 2]> {
    let (mut app, _folder) = open_entry(&format!("animation = false\n{settings}"), entry);
    app.press("Enter Enter");
    let mut times = time_keys(&mut app, "x");
    times.extend(time_keys(&mut app, CURSOR_KEYS));
    times
}

/// From each key to the cells that it changes, and the frame alone. Work on another thread is left out.
fn time_keys(app: &mut Simulation, keys: &str) -> Vec<[f64; 2]> {
    let time = |key| {
        app.render();
        app.hold_jobs();
        let update = seconds(1, || {
            app.press(key);
        });
        let frame = seconds(1, || app.render());
        app.release_jobs();
        [update + frame, frame]
    };
    keys.split(' ').map(time).collect()
}
