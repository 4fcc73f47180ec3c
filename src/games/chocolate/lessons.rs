//! The challenges of chocolate, from one strip to three bars.

use super::Bar;
use crate::games::Random;
use crate::games::keyword::keywords;

keywords! {
    pub(crate) enum Lesson {
        Strip = "strip",
        OneBar = "one-bar",
        BarAndStrip = "bar-and-strip",
        TwoBars = "two-bars",
        ThreeBars = "three-bars",
    }
}

impl Lesson {
    pub(super) fn bars(self, random: &mut Random) -> Vec<Bar> {
        match self {
            Self::Strip => vec![strip(random)],
            Self::OneBar => vec![bar(random)],
            Self::BarAndStrip => vec![bar(random), strip(random)],
            Self::TwoBars => vec![bar(random), bar(random)],
            Self::ThreeBars => vec![bar(random), bar(random), bar(random)],
        }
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
