//! Which C compiler is used, and what it is told.

use std::fs;
use std::path::PathBuf;
use std::sync::OnceLock;

use super::compiler::PROGRAM;
use crate::arena::confinement::Confinement;
use crate::games::Stop;
use crate::grading::Trouble;
use crate::grading::run::{Ended, Limits, run};
use crate::system::locale::{Variables, environment};

const LIMITS: Limits = Limits::seconds(30);
const STANDARD: &str = "-std=gnu11";
/// Recent compilers refuse what these allow. Each ignores the `-Wno-` flags that it does not know.
const LENIENCE: [&str; 13] = [
    "-fcommon",
    "-fgnu89-inline",
    "-fdiagnostics-color=never",
    "-Wno-error",
    "-Wno-declaration-missing-parameter-type",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-incompatible-function-pointer-types",
    "-Wno-incompatible-pointer-types",
    "-Wno-int-conversion",
    "-Wno-parentheses",
    "-Wno-return-mismatch",
    "-Wno-return-type",
];
/// A mark must not depend on the processor, or on how a distribution hardens its compiler.
const SAMENESS: [&str; 4] = [
    "-fno-stack-protector",
    "-U_FORTIFY_SOURCE",
    "-fsigned-char",
    "-fwrapv",
];
/// The ways to have unset local variables hold 0: gcc 12 and clang 16, then older clangs.
const ZEROING: [&[&str]; 2] = [
    &["-ftrivial-auto-var-init=zero"],
    &[
        "-ftrivial-auto-var-init=zero",
        "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang",
    ],
];
/// With these, the linker drops the functions that nothing calls, and what they need.
pub(super) const PRUNING: [&str; 4] = [
    "-ffunction-sections",
    "-fdata-sections",
    // On Windows these tables hold on to every function.
    "-fno-asynchronous-unwind-tables",
    if cfg!(target_vendor = "apple") {
        "-Wl,-dead_strip"
    } else {
        "-Wl,--gc-sections"
    },
];
/// On Windows, a program gets the stack that it has elsewhere, and needs none of MinGW's DLLs.
pub(super) const LINKING: &[&str] = if cfg!(windows) {
    &["-lm", "-static", "-Wl,--stack,8388608"]
} else {
    &["-lm"]
};

/// Where Windows installers put gcc without adding it to `PATH`: a variable, and a path under it.
const INSTALLED: [(&str, &str); 7] = [
    ("SystemDrive", r"msys64\ucrt64"),
    ("SystemDrive", r"msys64\mingw64"),
    ("SystemDrive", "mingw64"),
    ("ProgramFiles", r"CodeBlocks\MinGW"),
    ("ProgramFiles(x86)", r"CodeBlocks\MinGW"),
    ("ProgramFiles(x86)", r"Dev-Cpp\MinGW64"),
    ("SystemDrive", "MinGW"),
];

pub(super) struct Toolchain {
    /// As the user gave it.
    pub name: String,
    /// The program and its flags.
    words: Vec<String>,
    zeroing: OnceLock<&'static [&'static str]>,
}

impl Toolchain {
    /// The user's, whether or not it is there, then whichever of gcc and clang are others.
    pub(super) fn all() -> Vec<Self> {
        let is_there = |name: &str| which::which(name).is_ok();
        let real = |name: &str| fs::canonicalize(which::which(name).ok()?).ok();
        let usual = compiler(&environment, &is_there, cfg!(windows));
        let own = usual.1.first().and_then(|program| real(program));
        let others = ["gcc", "clang"].into_iter();
        let others = others.filter(|name| is_there(name) && real(name) != own);
        let all = [usual].into_iter();
        all.chain(others.map(|name| (name.to_owned(), vec![name.to_owned()])))
            .map(|(name, words)| Self {
                name,
                words,
                zeroing: OnceLock::new(),
            })
            .collect()
    }

    /// The flags that make unset local variables hold 0. An old gcc has none.
    pub(super) fn zeroing(&self, stop: &Stop) -> Result<&'static [&'static str], Trouble> {
        if let Some(known) = self.zeroing.get() {
            return Ok(known);
        }
        let mut found: &[&str] = &[];
        for flags in ZEROING {
            if self
                .compile_ours("int x;", &[flags, &["-c"]].concat(), stop)?
                .is_some()
            {
                found = flags;
                break;
            }
        }
        Ok(self.zeroing.get_or_init(|| found))
    }

    /// What a source of our own gives. `None` if it is refused.
    pub(super) fn compile_ours(
        &self,
        source: &str,
        flags: &[&str],
        stop: &Stop,
    ) -> Result<Option<Vec<u8>>, Trouble> {
        let bench = Confinement::new()?;
        fs::write(bench.folder().join("ours.c"), source)?;
        let ended = self.run(&bench, &[flags, &["ours.c"]].concat(), stop)?;
        let built = has_built(&ended, &bench).then(|| fs::read(bench.folder().join(PROGRAM)));
        Ok(built.transpose()?)
    }

    pub(super) fn missing(&self) -> Trouble {
        Trouble::NoCompiler(self.name.clone())
    }

    pub(super) fn run(
        &self,
        bench: &Confinement,
        arguments: &[&str],
        stop: &Stop,
    ) -> Result<Ended, Trouble> {
        let missing = || self.missing();
        let (program, flags) = self.words.split_first().ok_or_else(missing)?;
        let program = which::which(program).map_err(|_| missing())?;
        let has_standard = flags.iter().any(|flag| flag.starts_with("-std="));
        let ours = LENIENCE
            .into_iter()
            .chain(SAMENESS)
            .chain((!has_standard).then_some(STANDARD));
        let words = (flags.iter().map(String::as_str))
            .chain(ours)
            .chain(["-o", PROGRAM])
            .chain(arguments.iter().copied());
        let mut confinement = bench.for_compiler(&program);
        // A wrapper, such as ccache, is followed by the real compiler.
        let wrapped: Option<PathBuf> = flags.first().and_then(|word| which::which(word).ok());
        if let Some(wrapped) = wrapped {
            confinement = confinement.for_compiler(&wrapped);
        }
        let mut command = confinement.command(&[&program])?;
        command.args(words);
        // MinGW may forget to quote the path of this file. It can do with an empty one from here.
        if cfg!(windows) && program.to_string_lossy().contains(' ') {
            fs::write(bench.folder().join("default-manifest.o"), "")?;
            command.arg("-B./");
        }
        run(command, "", LIMITS, stop)
    }
}

pub(super) fn has_built(ended: &Ended, bench: &Confinement) -> bool {
    ended.status.is_some_and(|status| status.success()) && bench.folder().join(PROGRAM).is_file()
}

type IsThere<'a> = &'a dyn Fn(&str) -> bool;

/// Its name in messages, and its words: the program, then any flags.
fn compiler(variables: Variables, is_there: IsThere, is_windows: bool) -> (String, Vec<String>) {
    let name = match variables("CC").filter(|given| !given.trim().is_empty()) {
        Some(given) => given,
        None if is_windows => usual_on_windows(variables, is_there),
        None => "cc".to_owned(),
    };
    let words = match &name {
        name if is_there(name) => None,
        name if is_windows => split_on_windows(name, is_there),
        name => shlex::split(name),
    };
    let words = words.filter(|words| !words.is_empty());
    (name.clone(), words.unwrap_or_else(|| vec![name]))
}

/// Not every MinGW has a `cc`.
fn usual_on_windows(variables: Variables, is_there: IsThere) -> String {
    let installed = INSTALLED.iter().filter_map(|(variable, folder)| {
        Some(format!(r"{}\{folder}\bin\gcc.exe", variables(variable)?))
    });
    let mut names = ["cc", "gcc"].map(String::from).into_iter().chain(installed);
    names
        .find(|name| is_there(name))
        .unwrap_or_else(|| "gcc".to_owned())
}

/// A backslash or an apostrophe is part of a path there, and so may a space be, even unquoted.
fn split_on_windows(command: &str, is_there: IsThere) -> Option<Vec<String>> {
    let command = command.trim();
    let mut ends = (command.match_indices(' ').map(|(end, _)| end)).chain([command.len()]);
    let end = ends.rfind(|&end| is_there(&command[..end])).unwrap_or(0);
    let (program, rest) = command.split_at(end);
    let mut words = Vec::from_iter((end > 0).then(|| program.trim_end().to_owned()));
    let mut is_quoted = false;
    let parts = rest.split(|c| {
        is_quoted ^= c == '"';
        c == ' ' && !is_quoted
    });
    words.extend((parts.filter(|part| !part.is_empty())).map(|part| part.replace('"', "")));
    (!is_quoted).then_some(words)
}

#[cfg(test)]
mod tests {
    use super::compiler;
    use crate::system::locale::written;

    const GCC: &str = r"C:\Outils d'été\bin\gcc.exe";

    fn words(given: &str, is_windows: bool) -> Vec<String> {
        let variables = |name: &str| (name == "CC").then(|| given.to_owned());
        compiler(&variables, &|name| name == GCC, is_windows).1
    }

    #[test]
    fn on_windows_a_path_keeps_its_spaces_and_backslashes() {
        for program in [GCC.to_owned(), format!("\"{GCC}\"")] {
            assert_eq!(words(&program, true), [GCC]);
            assert_eq!(words(&format!("{program} "), true), [GCC]);
            let flagged = words(&format!(r#"{program}  -O2 -I"C:\a b""#), true);
            assert_eq!(flagged, [GCC, "-O2", r"-IC:\a b"]);
        }
        assert_eq!(words("\"gcc", true), ["\"gcc"]);
        assert_eq!(words(r"my\ cc '-D A'", false), ["my cc", "-D A"]);
    }

    #[test]
    fn on_windows_gcc_is_also_looked_for_where_it_gets_installed() {
        let bundled = r"C:\Programs\CodeBlocks\MinGW\bin\gcc.exe";
        let name = |present: &[&str], is_windows| {
            let variables = written(r"ProgramFiles=C:\Programs");
            compiler(&variables, &|name| present.contains(&name), is_windows).0
        };
        assert_eq!(name(&[bundled], true), bundled);
        assert_eq!(name(&[bundled, "gcc"], true), "gcc");
        assert_eq!(name(&[], true), "gcc");
        assert_eq!(name(&[bundled, "gcc"], false), "cc");
    }
}
