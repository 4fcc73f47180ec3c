use crossterm::event::Event;
use proptest::prelude::*;

use super::Arcade;
use super::demo::KIOSK;
use crate::games::{GameKind, Options};
use crate::store::settings::Settings;
use crate::store::tests::{Scratch, seeded};
use crate::tui::Opening;

const EVENTS: u32 = 2000;
const SETTINGS: [&str; 6] = [
    "animation = true",
    "language = 'fr'\ncharacters = 'ascii'\n[dice]\ndice = 7\nrounds = 2\n[chocolate]\nbars = 'random:6'",
    "colours = 'none'\n[number]\nmax = 2\n[matches]\nrows = '1'\n[chocolate]\nbars = '1x2'\n[dice]\ndice = 1\nreroll = false",
    "animation = true\ncolours = '16'\n[matches]\nrows = '50,1,50,9,9,9,9,9,9,9'\n[chocolate]\nbars = '30x30,1x30,30x1'",
    "[number]\nmax = 2147483646\n[matches]\nrows = '20'\nmax_take = 3\n[dice]\ndice = 100\nrounds = 1",
    "language = 'fr'\nanimation = true\ntheme = 'light'",
];

fn has_slow_jobs(settings: &Settings) -> bool {
    let options = |game: GameKind| settings.options(game.usual_mode());
    matches!(options(GameKind::Dice), Options::Dice(rules) if rules.dice > 9)
        || matches!(options(GameKind::Number), Options::Number(options) if options.max > 10_000)
}

proptest! {
    // Ten million events: PROPTEST_CASES=5000 cargo test --lib careless
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(24) })]

    #[test]
    fn careless_use_breaks_nothing(seed: u64, settings in prop::sample::select(&SETTINGS[..]), is_kiosk in prop::bool::weighted(0.2)) {
        let opening = if is_kiosk { Opening::Demo { is_kiosk, explains: seed.is_multiple_of(2) } } else { Opening::Menu };
        let mut arcade = Arcade::in_folder(Scratch::with_history(), settings, opening);
        arcade.sleeps_per_job = 1;
        for batch in 0..EVENTS / 100 {
            // Jobs end late, or never. Those that could take seconds are the ones that never do.
            arcade.held_jobs = Some(Vec::new());
            arcade.use_at_random(seed.wrapping_add(batch.into()), 100, true);
            arcade.send(Event::Resize(80, 24));
            let is_slow = has_slow_jobs(&arcade.app.cx.settings);
            for job in arcade.held_jobs.replace(Vec::new()).into_iter().flatten().filter(|_| !is_slow) {
                arcade.run(job);
            }
        }
        prop_assert!(!(is_kiosk && arcade.has_quit));
        let store = &arcade.scratch.store;
        prop_assert!(store.history().unwrap().skipped.is_none() && store.unfinished().1.is_empty() && store.settings().1.is_empty());
    }
}

/// The benchmarks' eight hours, in short.
#[test]
fn a_morning_at_the_stand_reaches_every_screen_and_each_visit_ends_cleanly() {
    let mut arcade = Arcade::in_folder(Scratch::new(), "", KIOSK);
    arcade.expect_an_expert();
    for visitor in 0..12 {
        arcade.seconds(60).host_visitor(visitor, 100);
    }
    assert_eq!(arcade.screens_missed(), [""; 0]);
    assert!(arcade.scratch.store.roster().visitors().count() >= 5);
    assert!(!arcade.has_quit && arcade.scratch.store.unfinished().0.is_empty());
}
