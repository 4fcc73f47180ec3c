//! A first visit to the stand, by someone who reads the screen and has only the arrows and Enter.

use std::time::Duration;

use super::Arcade;
use crate::store::tests::Scratch;
use crate::tui::Opening;

const KEY_TIME: Duration = Duration::from_millis(350);
/// Spent on each new page or position, once it has stopped moving.
const READING_TIME: Duration = Duration::from_millis(1500);
const GLANCE: Duration = Duration::from_millis(100);
const LONGEST_VISIT: Duration = Duration::from_secs(180);

struct Visitor(Arcade);

impl Visitor {
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.0.press(key).wait(KEY_TIME, |_| {});
        }
        self
    }

    /// Never hurries an animation. Returns the one of `signs` that came.
    #[track_caller]
    fn wait_for<'a>(&mut self, signs: &[&'a str]) -> &'a str {
        loop {
            let screen = self.0.screen();
            if let Some(sign) = signs.iter().find(|sign| screen.contains(**sign)) {
                self.0.wait(READING_TIME, |_| {});
                return sign;
            }
            assert!(
                self.0.elapsed() < LONGEST_VISIT,
                "no {signs:?} in\n{screen}"
            );
            self.0.wait(GLANCE, |_| {});
        }
    }

    /// The sides that the label under the bar gives.
    fn sides(&mut self) -> (u32, u32) {
        let screen = self.0.screen().replace('▄', " ");
        let (before, after) = screen.split_once(" × ").unwrap();
        let columns = before.rsplit(' ').next().unwrap().parse().unwrap();
        (
            columns,
            after.split_whitespace().next().unwrap().parse().unwrap(),
        )
    }

    /// Moves the line until the label says that a square is left. Where none can be, any move does.
    fn leave_a_square(&mut self) {
        loop {
            match self.sides() {
                (columns, rows) if columns == rows => break,
                (columns, rows) if columns > rows => self.press("Left"),
                _ if self.0.screen().contains("it will win") => break,
                _ => self.press("Up"),
            };
        }
        self.press("Enter");
    }

    fn pick_the_square(&mut self) {
        let squares = ["▶ 3 × 3", "▶ 4 × 4", "▶ 5 × 5"];
        while !squares
            .iter()
            .any(|square| self.0.screen().contains(square))
        {
            self.press("Right");
        }
        self.press("Enter");
    }

    fn say_who_starts(&mut self) {
        let (columns, rows) = self.sides();
        self.press(if columns == rows {
            "Right Enter"
        } else {
            "Left Enter"
        });
    }
}

#[test]
fn a_visitor_loses_finds_the_secret_beats_the_robot_and_is_in_the_show_within_three_minutes() {
    let stand = Opening::Demo {
        is_kiosk: true,
        explains: false,
    };
    let mut visitor = Visitor(Arcade::in_folder(Scratch::new(), "animation = true", stand));
    visitor.0.shows("Chocolate bar");
    visitor.press("Enter");
    // Eating all that can be eaten is a loss even against the Fox, which never misses the last move.
    visitor.wait_for(&["▶ Visitor"]);
    while visitor.sides().0 > 1 {
        visitor.press("Left");
    }
    visitor.press("Enter").wait_for(&["▶ How did he do it?"]);
    while visitor
        .press("Enter")
        .wait_for(&["▶ And then?", "▶ Find the secret"])
        == "▶ And then?"
    {}
    visitor.press("Enter");

    let signs = [
        "▶ Go on",
        "▶ Take your star",
        "▶ Step",
        "▶ Open the secret",
        "Which of these",
        "Who should start",
        "▶ Visitor",
    ];
    let mut has_beaten_the_robot = false;
    loop {
        let is_on_last_step = visitor.0.screen().contains("Step 5");
        match visitor.wait_for(&signs) {
            "▶ Visitor" => visitor.leave_a_square(),
            "Which of these" => visitor.pick_the_square(),
            "Who should start" => visitor.say_who_starts(),
            "▶ Open the secret" => break,
            _ => {
                has_beaten_the_robot |=
                    is_on_last_step && visitor.0.screen().contains("▶ Take your star");
                visitor.press("Enter");
            }
        }
    }
    assert!(has_beaten_the_robot);
    visitor.press("Enter").wait_for(&["▶ Give my name"]);
    visitor.0.shows("Always leave a square");
    visitor.press("Enter").wait_for(&["Type your first name"]);
    visitor.press(&format!("{}Enter", "Right ".repeat(11)));
    visitor.press(&format!("{}Enter", "Left ".repeat(7)));
    visitor.press("Left Left Left Left Enter");
    visitor.press("Down Down Down Enter").wait_for(&["Lea"]);
    visitor.0.shows("Today's best").shows("5 stars");

    let elapsed = visitor.0.elapsed();
    println!("the visit took {elapsed:?}");
    assert!(elapsed < LONGEST_VISIT, "{elapsed:?}");
    // The name stays in the show once its owner has gone.
    let mut is_in_the_show = false;
    visitor.0.seconds(61).wait(Duration::from_secs(200), |app| {
        is_in_the_show = is_in_the_show || app.screen().contains("Lea");
    });
    assert!(is_in_the_show);
}
