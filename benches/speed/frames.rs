//! The cost of a frame, and a day of the demo, on a fake clock.

use std::time::{Duration, Instant};

use jeux::simulation::Simulation;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::{Block, Widget};

use crate::{median, memory, seconds};

const PROJECTOR: (u16, u16) = (200, 55);

pub fn run() {
    let area = Rect::new(0, 0, PROJECTOR.0, PROJECTOR.1);
    let (mut shown, mut next, mut shade) = (Buffer::empty(area), Buffer::empty(area), 0u8);
    let fill = seconds(201, || {
        shade = shade.wrapping_add(1);
        std::mem::swap(&mut shown, &mut next);
        next.reset();
        Block::new()
            .style(Style::new().bg(Color::Rgb(shade, 0, 0)))
            .render(area, &mut next);
        shown.diff(&next).len()
    });
    println!(
        "ratatui fills and compares the screen in {:.2} ms; a quarter of a frame is 4.17 ms",
        fill * 1e3
    );
    let scenes = [
        (
            "chocolate",
            "[chocolate]\nbars = '12x6'",
            "Down Enter Enter x Left*9 Enter",
        ),
        (
            "matches",
            "[matches]\nrows = '12,12'",
            "Down*2 Enter Enter x Right Enter",
        ),
        ("5 dice", "", "Down*3 Enter Enter x Enter Enter"),
        (
            "100 dice",
            "[dice]\ndice = 100",
            "Down*3 Enter Enter x Enter Enter",
        ),
        ("number", "", "Enter Enter x 50 Enter"),
        (
            "victory",
            "[chocolate]\nbars = '9x1'",
            "Down Enter Enter Right Enter",
        ),
    ];
    for (name, settings, keys) in scenes {
        let runs: Vec<Vec<f64>> = (0..5).map(|_| frame_times(settings, keys)).collect();
        let heaviest = (0..runs[0].len())
            .map(|frame| median(runs.iter().map(|run| run[frame]).collect()))
            .fold(0.0, f64::max);
        println!(
            "{name:>9}: heaviest of {} frames {:.2} ms, {:.1} x the fill",
            runs[0].len(),
            heaviest * 1e3,
            heaviest / fill
        );
    }
}

/// Each frame is built, compared with the last and encoded for the terminal.
fn frame_times(settings: &str, keys: &str) -> Vec<f64> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("config.toml"), settings).unwrap();
    let (mut app, mut times) = (
        Simulation::open(folder.path(), false, PROJECTOR),
        Vec::new(),
    );
    app.press(keys).render();
    app.wait(Duration::from_millis(1400), |app| {
        times.push(seconds(1, || app.render()))
    });
    times
}

/// Eight hours of the kiosk with every frame drawn, and a careless visitor every few minutes.
pub fn demo() {
    let (folder, start) = (tempfile::tempdir().unwrap(), Instant::now());
    let (mut app, mut frames, mut visitors) =
        (Simulation::open(folder.path(), true, PROJECTOR), 0, 0u32);
    for hour in 1..=8 {
        while app.elapsed() < Duration::from_secs(3600 * hour) {
            frames += app.wait(
                Duration::from_secs(90 + u64::from(visitors * 37 % 120)),
                |app| drop(app.render()),
            );
            app.meddle(visitors.into(), 300 + visitors * 53 % 900, false);
            visitors += 1;
        }
        println!(
            "hour {hour}: {visitors} visitors, {frames} frames, {:.1} MiB",
            memory("self", "VmRSS").unwrap_or(f64::NAN)
        );
    }
    println!("no panic, in {:.0} s", start.elapsed().as_secs_f64());
}
