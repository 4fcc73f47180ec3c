//! What in a source shows that it plays by the bots' protocol, or with a person.

use super::tokens::{Kind, Token, WRITERS};

const READERS: [&str; 8] = [
    "scanf", "scanf_s", "fscanf", "sscanf", "fgets", "gets", "getline", "getchar",
];
const FLUSHERS: [&str; 5] = ["fflush", "setvbuf", "setbuf", "setlinebuf", "write"];
/// As in `%lld`.
const LONGEST_CONVERSION: usize = 3;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Signs {
    /// It has a line that every starter has had, and that nobody has a reason to change.
    pub is_starter: bool,
    /// It looks for the game's name in what it reads, or skips it.
    pub names_the_game: bool,
    pub loops_on_input: bool,
    /// No bot works without that.
    pub flushes: bool,
    pub reads: bool,
    /// It prints words, and not numbers alone.
    pub talks: bool,
    /// It calls `rand`, or the like.
    pub draws: bool,
}

impl Signs {
    /// `game` is the first word of each question.
    pub(super) fn of<'a>(files: impl Iterator<Item = &'a [Token<'a>]>, game: &str) -> Self {
        let mut signs = Self::default();
        let mut is_seeded = false;
        let question = format!("{game} %");
        for tokens in files {
            let mut callee = "";
            for three in tokens.windows(3) {
                let [one, two, last] = [three[0], three[1], three[2]];
                if two.text == "(" && one.kind == Kind::Word {
                    callee = one.text;
                    signs.reads |= READERS.contains(&callee);
                    signs.draws |= callee.contains("rand");
                    signs.flushes |= FLUSHERS.contains(&callee);
                    signs.loops_on_input |= callee == "while" && READERS.contains(&last.text);
                }
                if last.kind == Kind::Text && ["printf", "printf_s", "puts"].contains(&callee) {
                    let mut words = last.inside().split(|c: char| !c.is_alphabetic());
                    signs.talks |= words.any(|word| word.len() > LONGEST_CONVERSION);
                }
                if last.kind == Kind::Text && !WRITERS.contains(&callee) {
                    let text = last.inside().trim();
                    is_seeded |= text == "JEUX_SEED";
                    signs.is_starter |= callee == "scanf" && text.starts_with(&question);
                    signs.names_the_game |=
                        text == game || text.starts_with(&question) || text.starts_with("%*s %d");
                }
            }
        }
        signs.is_starter |= is_seeded && signs.reads;
        signs
    }

    pub(crate) fn may_be_a_bot(self) -> bool {
        self.is_surely_a_bot() || self.loops_on_input || self.flushes
    }

    pub(crate) fn is_surely_a_bot(self) -> bool {
        self.is_starter || self.names_the_game
    }
}
