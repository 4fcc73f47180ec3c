//! The cost of a frame, the cells that a cursor redraws, and a day of the demo, on a fake clock.

use std::time::{Duration, Instant};

use jeux::simulation::Simulation;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::{Block, Widget};
use tempfile::TempDir;

use crate::measure::{as_milliseconds, largest, median, own_memory, seconds};

/// Columns and rows.
const PROJECTOR: (u16, u16) = (200, 55);
const ANIMATION_TIME: Duration = Duration::from_millis(1400);
const CURSOR_KEYS: [&str; 4] = ["Left", "Right", "Up", "Down"];
const RUNS: usize = 5;
const MOST_MENU_ENTRIES: usize = 40;

/// An animation, and how to set it off.
struct Scene {
    name: &'static str,
    settings: &'static str,
    menu_entry: &'static str,
    /// Pressed once the game has started. `x` opens the lens.
    keys: &'static str,
}

const SCENES: [Scene; 6] = [
    Scene {
        name: "chocolate",
        settings: "[chocolate]\nbars = '12x6'",
        menu_entry: "Chocolate",
        keys: "x Left*9 Enter",
    },
    Scene {
        name: "matches",
        settings: "[matches]\nrows = '12,12'",
        menu_entry: "Matches",
        keys: "x Right Enter",
    },
    Scene {
        name: "5 dice",
        settings: "",
        menu_entry: "Dice",
        keys: "x Space Right Space Enter",
    },
    Scene {
        name: "100 dice",
        settings: "[dice]\ndice = 100",
        menu_entry: "Dice",
        keys: "x Space Right Space Enter",
    },
    Scene {
        name: "number",
        settings: "",
        menu_entry: "Secret number",
        keys: "x 50 Enter",
    },
    Scene {
        name: "victory",
        settings: "[chocolate]\nbars = '9x1'",
        menu_entry: "Chocolate",
        keys: "Left*7 Enter",
    },
];

pub fn run() {
    let plain_screen = plain_screen_time();
    println!(
        "ratatui fills and compares a plain screen in {:.2} ms",
        as_milliseconds(plain_screen)
    );
    for scene in SCENES {
        let runs: Vec<Vec<f64>> = (0..RUNS).map(|_| frame_times(&scene)).collect();
        let frames = runs[0].len();
        assert!(frames > 0, "the keys of {} set nothing off", scene.name);
        let slowest = largest((0..frames).map(|frame| median(runs.iter().map(|run| run[frame]))));
        println!(
            "{:>9}: the slowest of {frames} frames takes {:.2} ms, as long as {:.1} plain screens",
            scene.name,
            as_milliseconds(slowest),
            slowest / plain_screen
        );
    }
    let cells = u32::from(PROJECTOR.0) * u32::from(PROJECTOR.1);
    for game in ["Secret number", "Chocolate", "Matches", "Dice"] {
        let (mut app, _folder) = open_entry("animation = false", game);
        app.press("Enter Enter").render();
        let most = CURSOR_KEYS
            .map(|key| app.press(key).render().len())
            .into_iter()
            .max()
            .unwrap();
        assert!(most > 0, "no arrow moves the cursor of {game}");
        println!("{game}: a move of the cursor redraws at most {most} cells of {cells}");
    }
}

/// The time that ratatui takes to fill the screen with a new colour and compare it with the last.
pub fn plain_screen_time() -> f64 {
    let area = Rect::new(0, 0, PROJECTOR.0, PROJECTOR.1);
    let (mut shown, mut next) = (Buffer::empty(area), Buffer::empty(area));
    let mut red = 0u8;
    seconds(201, || {
        red = red.wrapping_add(1);
        std::mem::swap(&mut shown, &mut next);
        next.reset();
        Block::new()
            .style(Style::new().bg(Color::Rgb(red, 0, 0)))
            .render(area, &mut next);
        shown.diff(&next).len()
    })
}

/// Each frame is built and compared with the last.
fn frame_times(scene: &Scene) -> Vec<f64> {
    let (mut app, _folder) = open_entry(scene.settings, scene.menu_entry);
    app.press("Enter Enter").press(scene.keys).render();
    let mut times = Vec::new();
    app.wait(ANIMATION_TIME, |app| {
        times.push(seconds(1, || app.render()))
    });
    times
}

/// The menu on a projector, with an entry selected, and the folder that must outlive it.
pub fn open_entry(settings: &str, label: &str) -> (Simulation, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let settings = format!("language = 'en'\n{settings}");
    std::fs::write(folder.path().join("config.toml"), settings).unwrap();
    let mut app = Simulation::open(folder.path(), false, PROJECTOR);
    select(&mut app, label);
    (app, folder)
}

fn select(app: &mut Simulation, label: &str) {
    let title = format!("▶ {label}");
    for _ in 0..MOST_MENU_ENTRIES {
        if app.screen().contains(&title) {
            return;
        }
        app.press("Tab");
    }
    panic!("no {label:?} in the menu\n{}", app.screen());
}

/// Eight hours of the kiosk with every frame drawn, and a visitor every few minutes.
pub fn demo() {
    let start = Instant::now();
    let folder = tempfile::tempdir().unwrap();
    let mut app = Simulation::open(folder.path(), true, PROJECTOR);
    app.expect_an_expert();
    let (mut frames, mut visitors) = (0, 0u32);
    for hour in 1..=8 {
        while app.elapsed() < Duration::from_hours(hour) {
            // The multipliers only scatter the visits: 30 to 149 s apart, of 300 to 1,199 events.
            let pause = Duration::from_secs(30 + u64::from(visitors * 37 % 120));
            let events = 300 + visitors * 53 % 900;
            frames += app.wait(pause, |app| drop(app.render()));
            app.host_visitor(visitors, events);
            visitors += 1;
        }
        let memory = own_memory().unwrap_or(f64::NAN);
        println!(
            "hour {hour}: {visitors} visitors, {frames} frames between visits, {memory:.1} MiB"
        );
    }
    assert_eq!(app.screens_missed(), [""; 0]);
    println!(
        "every screen of the stand reached and no panic, in {:.0} s",
        start.elapsed().as_secs_f64()
    );
}
