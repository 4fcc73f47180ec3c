//! Chocolate as the rest of the program knows it: its notation, its stored form and its challenges.

use serde::{Deserialize, Serialize};

use super::{Bar, Bars, Break, Chocolate, Cut, OptionKey, Options, read_bars};
use crate::games;
use crate::games::heaps::scheme::{Conversions, Flaw, MarkScheme};
use crate::games::keyword::{Keyword, keywords};
use crate::games::notation::{index_of_place, joined, words};
use crate::games::{
    Coachable, Editable, Gradable, Grade, Invalid, Level, Mind, Playable, Random, Seat, Seating,
    Situation, Solution, Stop, Teachable, Ungradable,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    /// Columns, then rows.
    bars: Vec<[u8; 2]>,
}

impl Playable for Chocolate {
    type Options = Options;
    type OptionKey = OptionKey;
    type Strategy = Level;
    type Memory = ();
    type Stored = Stored;

    const MODES: &[(Seating, &[&str])] = &[(Seating::Duel, &["chocolate", "chocolat"])];

    fn option(options: &mut Options, key: OptionKey) -> Editable<'_> {
        match key {
            OptionKey::Bars => Editable::list(&mut options.bars, Bars::SUGGESTIONS),
        }
    }

    fn start(options: &Options, first: Seat, random: &mut Random) -> Self {
        options.bars.start(first, random)
    }

    fn options(&self) -> Options {
        Options {
            bars: Bars::Chosen(self.bars()),
        }
    }

    fn starter(&self) -> Seat {
        self.heaps.mover
    }

    fn written(&self) -> String {
        joined(self.bars(), " ")
    }

    #[inline(always)]
    fn choose(&self, mind: &Mind<Self>, random: &mut Random) -> Option<Break> {
        self.heaps
            .choose(mind.strategy, mind.slip, random)
            .map(Break::of)
    }

    fn question(&self) -> String {
        let sides = self.heaps.sizes().iter().map(|lines| lines + 1);
        format!("chocolate {} {}", sides.len() / 2, joined(sides, " "))
    }

    fn read_move(&self, notation: &str) -> Option<Break> {
        let [bar, cut, count] = words(notation)?;
        Some(Break {
            bar: index_of_place(bar)?,
            cut: Cut::parse(cut).ok()?,
            count: count.parse().ok()?,
        })
    }

    fn store(&self) -> Stored {
        Stored {
            bars: self
                .bars()
                .iter()
                .map(|bar| [bar.columns, bar.rows])
                .collect(),
        }
    }

    fn restore(stored: &Stored, _: Seating, first: Seat) -> Option<Self> {
        let bars: Vec<Bar> = stored
            .bars
            .iter()
            .map(|&[columns, rows]| Bar { columns, rows })
            .collect();
        Self::new(&bars, first).ok()
    }
}

impl Coachable for Chocolate {
    type Advice = ();

    fn read_position(written: &str, _: &Options, _: Situation) -> Result<Self, Invalid> {
        // `8 5` is how a bar is called out.
        let sides: Vec<&str> = written.split_whitespace().collect();
        let paired = joined(sides.chunks(2).map(|sides| sides.join("x")), " ");
        read_bars(written).or_else(|refusal| read_bars(&paired).map_err(|_| refusal))
    }

    fn solve(&self, _: &Stop) -> Option<Solution<Self>> {
        self.heaps.solve_as(*self, Break::of)
    }

    fn grade(solution: &Solution<Self>, chosen: &Break) -> Grade {
        solution.position.heaps.grade(chosen.removal())
    }
}

impl Teachable for Chocolate {
    type Lesson = Lesson;

    fn try_puzzle(lesson: Lesson, random: &mut Random) -> Option<Self> {
        let bars = match lesson {
            Lesson::Strip => vec![strip(random)],
            Lesson::OneBar => vec![bar(random)],
            Lesson::BarAndStrip => vec![bar(random), strip(random)],
            Lesson::TwoBars => vec![bar(random), bar(random)],
            Lesson::ThreeBars => vec![bar(random), bar(random), bar(random)],
        };
        let game = Self::new(&bars, Seat::First).ok()?;
        game.heaps.mover_wins().then_some(game)
    }
}

impl Gradable for Chocolate {
    type MarkScheme = MarkScheme;
    type Flaw = Flaw;

    fn scheme(options: &Options) -> Result<MarkScheme, Ungradable> {
        let start = options.bars.largest_start();
        let conversions = Conversions {
            position: |heaps| Self { heaps }.into(),
            chosen: |removal| games::Move::Chocolate(Break::of(removal)),
            removal: |chosen| Some(chosen.of::<Self>()?.removal()),
            flaw: games::Flaw::Chocolate,
        };
        Ok(MarkScheme::new(start.heaps, conversions))
    }
}

keywords! {
    pub(crate) enum Lesson {
        Strip = "strip",
        OneBar = "one-bar",
        BarAndStrip = "bar-and-strip",
        TwoBars = "two-bars",
        ThreeBars = "three-bars",
    }
}

fn bar(random: &mut Random) -> Bar {
    Bar {
        columns: random.between(2, 8) as u8,
        rows: random.between(2, 6) as u8,
    }
}

fn strip(random: &mut Random) -> Bar {
    Bar {
        columns: random.between(3, 8) as u8,
        rows: 1,
    }
}
