//! What in a source shows that it plays by the bots' protocol.

use super::tokens::{Kind, Token};

const READERS: [&str; 7] = [
    "scanf", "scanf_s", "fscanf", "sscanf", "fgets", "gets", "getline",
];
const WRITERS: [&str; 4] = ["printf", "fprintf", "puts", "fputs"];
const FLUSHERS: [&str; 5] = ["fflush", "setvbuf", "setbuf", "setlinebuf", "write"];

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Signs {
    /// It has a line that every starter has had, and that nobody has a reason to change.
    pub is_starter: bool,
    /// It looks for the game's name in what it reads, or skips it.
    pub names_the_game: bool,
    pub loops_on_input: bool,
    /// No bot works without that.
    pub flushes: bool,
}

impl Signs {
    /// `game` is the first word of each question.
    pub(super) fn of<'a>(files: impl Iterator<Item = &'a [Token<'a>]>, game: &str) -> Self {
        let mut signs = Self::default();
        let (mut reads, mut is_seeded) = (false, false);
        let question = format!("{game} %");
        for tokens in files {
            let mut callee = "";
            for three in tokens.windows(3) {
                let [one, two, last] = [three[0], three[1], three[2]];
                if two.text == "(" && one.kind == Kind::Word {
                    callee = one.text;
                    reads |= READERS.contains(&callee);
                    signs.flushes |= FLUSHERS.contains(&callee);
                    signs.loops_on_input |= callee == "while" && READERS.contains(&last.text);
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
        signs.is_starter |= is_seeded && reads;
        signs
    }
}
