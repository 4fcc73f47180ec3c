//! The copies of a student's files that the compiler gets. Their lines keep their numbers.
//!
//! Every name that the student defines gets a prefix, so that it clashes with nothing of the C
//! library's or ours. The library functions that we supply get another.

use std::collections::BTreeSet;
use std::ffi::c_long;

use super::program::Program;
use super::project::Source;
use super::tokens::{Kind, Token, tokens};

const COMMON: &str = include_str!("../../../assets/harness/common.h");
const WINDOWS: &str = include_str!("../../../assets/harness/windows.h");
const WINDOWS_HEADERS: [&str; 8] = [
    "conio.h",
    "direct.h",
    "dos.h",
    "io.h",
    "process.h",
    "synchapi.h",
    "tchar.h",
    "windows.h",
];
const HEADERS_THAT_ADD_NOTHING: [&str; 7] = [
    "crtdbg.h",
    "framework.h",
    "malloc.h",
    "pch.h",
    "sdkddkver.h",
    "stdafx.h",
    "targetver.h",
];
/// What C23 or Microsoft's library has, for those who use it without defining it.
const STAND_INS: [(&str, &str); 14] = [
    ("nullptr", " ((void *)0)"),
    ("alignof", " _Alignof"),
    ("alignas", " _Alignas"),
    ("typeof_unqual", " __typeof__"),
    ("_countof", "(array) (sizeof(array) / sizeof *(array))"),
    ("errno_t", " int"),
    ("printf_s", " jeux__printf"),
    ("sprintf_s", " snprintf"),
    ("sscanf_s", " sscanf"),
    ("strcpy_s", "(to, size, from) strcpy(to, from)"),
    ("strcat_s", "(to, size, from) strcat(to, from)"),
    ("memcpy_s", "(to, room, from, size) memcpy(to, from, size)"),
    ("min", "(a, b) ((a) < (b) ? (a) : (b))"),
    ("max", "(a, b) ((a) > (b) ? (a) : (b))"),
];
/// Headers that take long to read or define common words, and the names that call for them.
const FORGOTTEN_HEADERS: [(&str, &[&str]); 3] = [
    ("assert.h", &["assert", "static_assert"]),
    (
        "ctype.h",
        &["isalpha", "isdigit", "isspace", "tolower", "toupper"],
    ),
    (
        "math.h",
        &[
            "INFINITY", "M_PI", "ceil", "exp", "fabs", "floor", "log", "pow", "round", "sqrt",
        ],
    ),
];

const KEY_READERS: [&str; 4] = ["getchar", "getch", "_getch", "getche"];

pub(super) const OWN: &str = "jeux_own_";
pub(super) const SUPPLIED: &str = "jeux_";
/// What the compiler calls a student's file, before its number.
pub(super) const FILE_MARK: &str = "jeux-file-";
/// The same for what a recipe appends, before the name that it uses.
pub(super) const GLUE_MARK: &str = "jeux-glue-";

/// What goes around a student's sources.
pub(crate) struct Recipe<'a> {
    /// Comes first. Each `jeux_NAME` in it replaces the student's `NAME`.
    pub supplied: &'a str,
    /// A name and the code that uses it, put where even a `static` one is seen.
    pub glue: Vec<(&'a str, String)>,
    /// Compiled code of ours.
    pub harness: Option<&'a [u8]>,
    /// Otherwise the harness has a `main` that replaces the student's.
    pub runs_main: bool,
}

impl Recipe<'_> {
    pub(crate) const BOT: Self = Self {
        supplied: include_str!("../../../assets/harness/bot.h"),
        glue: Vec::new(),
        harness: None,
        runs_main: true,
    };
}

/// What glue must call a student's function.
pub(crate) fn own_name(name: &str) -> String {
    format!("{OWN}{name}")
}

/// Names and contents: those that end in `.c` are to be compiled.
pub(super) fn copies(program: &Program, recipe: &Recipe) -> Vec<(String, String)> {
    let sources = program.sources();
    let own = sources.values().flat_map(|source| &source.outline.names);
    let mut own: BTreeSet<&str> = own.copied().collect();
    if recipe.runs_main {
        own.remove("main");
    }
    let supplied = tokens(recipe.supplied);
    let supplied: BTreeSet<&str> = supplied
        .iter()
        .filter_map(|token| token.text.strip_prefix(SUPPLIED))
        .collect();
    let prefix_of = |name: &str| match name {
        _ if own.contains(name) => OWN,
        _ if supplied.contains(name) => SUPPLIED,
        _ => "",
    };
    let is_harnessed = !recipe.runs_main;
    let copy_of = |number, source| rewritten(program, number, source, prefix_of, is_harnessed);

    let mut copies = Vec::new();
    let mut defined: BTreeSet<&str> = BTreeSet::new();
    let mut glue: Vec<&(&str, String)> = recipe.glue.iter().collect();
    for (place, unit) in program.units.iter().enumerate() {
        let outlines = || program.project.outlines(unit);
        let mut text = format!("{COMMON}{}", recipe.supplied);
        text += &forgotten_headers(
            program.project.sources_of(unit).map(|(_, source)| source),
            &own,
        );
        // Two exercises, each a whole program, may both have a main or the same helper.
        let unique: BTreeSet<&str> = outlines()
            .flat_map(|outline| &outline.unique)
            .copied()
            .collect();
        for name in unique.into_iter().filter(|name| !defined.insert(name)) {
            text += &format!(
                "#define {}{name} jeux_again{place}_{name}\n",
                prefix_of(name)
            );
        }
        for (position, (number, source)) in program.project.sources_of(unit).enumerate() {
            let copy = copy_of(number, source);
            if position == 0 {
                text += &copy;
            }
            copies.push((format!("{number}.h"), copy));
        }
        let is_last = place + 1 == program.units.len();
        let belongs_here = |glue: &mut &(&str, String)| {
            is_last || outlines().any(|outline| outline.names.contains(glue.0))
        };
        for (name, code) in glue.extract_if(.., belongs_here) {
            text += &format!("\n#line 1 \"{GLUE_MARK}{name}\"\n{code}\n");
        }
        copies.push((format!("unit{place}.c"), text));
    }
    copies
}

fn rewritten(
    program: &Program,
    number: usize,
    source: &Source,
    prefix_of: impl Fn(&str) -> &'static str,
    is_harnessed: bool,
) -> String {
    let mut copy = format!("#line 1 \"{FILE_MARK}{number}\"\n");
    let mut copied = 0;
    let changed = program.changed.and_then(|(name, value)| {
        let mut globals = source.outline.globals.iter();
        let written = globals.find(|global| global.name == name)?.value.first()?;
        Some((written.start, value))
    });
    let tokens = tokens(source.text);
    for (place, &token) in tokens.iter().enumerate() {
        let replacement = match token.kind {
            _ if let Some((_, value)) = changed.filter(|&(start, _)| start == token.start) => {
                value.to_string()
            }
            Kind::Word if is_harnessed && prefix_of(token.text) == SUPPLIED => {
                let is_a_pause = KEY_READERS.contains(&token.text) && is_a_pause(&tokens, place);
                format!(
                    "{SUPPLIED}{}",
                    if is_a_pause { "_pause" } else { token.text }
                )
            }
            // Windows gives it 32 bits, and a mark must not depend on the system.
            Kind::Word if is_harnessed && c_long::BITS < 64 && is_a_lone_long(&tokens, place) => {
                "long long".to_owned()
            }
            Kind::Word if !prefix_of(token.text).is_empty() => {
                format!("{}{}", prefix_of(token.text), token.text)
            }
            Kind::Included => match program.project.resolve(number, token.inside()) {
                Some(included) => format!("\"{included}.h\""),
                None => system_header(&token),
            },
            _ => continue,
        };
        copy += &source.text[copied..token.start];
        copy += &replacement;
        copied = token.start + token.text.len();
    }
    copy + &source.text[copied..] + "\n"
}

/// Whether the call at this place reads a key only to drop it, or to see that it is Enter.
fn is_a_pause(tokens: &[Token], place: usize) -> bool {
    let after: Vec<&str> = (tokens[place + 1..].iter().take(6).map(|token| token.text)).collect();
    let before = place.checked_sub(1).map_or("", |place| tokens[place].text);
    match after[..] {
        ["(", ")", ";", ..] => [";", "{", "}", ")", ":", "else"].contains(&before),
        ["(", ")", "!", "=", key, ..] | ["(", ")", ")", "!", "=", key] => key == r"'\n'",
        _ => false,
    }
}

fn is_a_lone_long(tokens: &[Token], place: usize) -> bool {
    let around = &tokens[place.saturating_sub(1)..tokens.len().min(place + 2)];
    let is_wide = |token: &&Token| ["long", "double"].contains(&token.text);
    tokens[place].text == "long" && around.iter().filter(is_wide).count() == 1
}

fn is_for_windows(include: &Token) -> bool {
    let name = include.inside().to_lowercase();
    include.kind == Kind::Included && WINDOWS_HEADERS.contains(&name.as_str())
}

fn system_header(include: &Token) -> String {
    let adds_nothing = HEADERS_THAT_ADD_NOTHING.contains(&&*include.inside().to_lowercase());
    if is_for_windows(include) && !cfg!(windows) || adds_nothing {
        "<stdlib.h>".to_owned()
    } else if include.text.starts_with('<') && !include.text.contains('/') {
        include.text.to_lowercase()
    } else {
        include.text.to_owned()
    }
}

/// Those that the student's own system brought in unasked.
fn forgotten_headers<'a>(
    sources: impl Iterator<Item = &'a Source<'a>>,
    own: &BTreeSet<&str>,
) -> String {
    let all: Vec<Token> = sources.flat_map(|source| tokens(source.text)).collect();
    let uses = |names: &[&str]| {
        (all.iter()).any(|token| names.contains(&token.text) && !own.contains(token.text))
    };
    let truths = ["bool", "true", "false"];
    let names_one = |pair: &[Token]| {
        ["int", "define"].contains(&pair[0].text) && truths.contains(&pair[1].text)
    };
    let wants_truths = uses(&truths) && !all.windows(2).any(names_one);
    let headers = FORGOTTEN_HEADERS.iter().filter(|(_, names)| uses(names));
    let headers = headers
        .map(|(header, _)| *header)
        .chain(wants_truths.then_some("stdbool.h"));
    let mut text: String = headers
        .map(|header| format!("#include <{header}>\n"))
        .collect();
    for (name, meaning) in STAND_INS {
        // The student's own macro comes first.
        let is_own = |pair: &[Token]| {
            pair[1].text == name && (pair[0].text == "define" || pair[0].text == "ifndef")
        };
        if uses(&[name]) && !all.windows(2).any(is_own) {
            text += &format!("#ifndef {name}\n#define {name}{meaning}\n#endif\n");
        }
    }
    let for_windows: Vec<&Token> = all.iter().filter(|token| is_for_windows(token)).collect();
    if cfg!(windows) {
        // The real ones come first, or our stand-ins would spoil their declarations.
        for include in &for_windows {
            text += &format!("#include <{}>\n", include.inside());
        }
    }
    if !for_windows.is_empty() {
        text += WINDOWS;
    }
    text
}
