//! What a look at a file tells of why it cannot be run. The system's own errors mislead: a script
//! with Windows line ends is "not found".

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::locate;

/// How much of a file is looked at.
const HEAD_BYTES: u64 = 1024;
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
const ELF: &[u8] = b"\x7fELF";
const WINDOWS: &[u8] = b"MZ";
const MACOS: [&[u8]; 2] = [b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
/// Where an ELF file has the low bytes of its type and of its processor's number.
const ELF_TYPE: usize = 16;
const ELF_PROCESSOR: usize = 18;
const ELF_OBJECT_FILE: u8 = 1;
const ELF_PROCESSORS: [(&str, u8); 2] = [("x86_64", 62), ("aarch64", 183)];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Defect {
    Folder,
    CSource,
    /// Compiled, but not linked.
    ObjectFile,
    /// Its `#!` line ends in CRLF.
    WindowsLineEnds,
    ByteOrderMark,
    Utf16,
    /// Something comes before its `#!` line.
    LateShebang,
    NoShebang,
    NoInterpreter(String),
    /// On Windows, none that works is on the `PATH`.
    NoPython,
    /// On Windows, a script that is neither Python nor a batch file, or a library.
    UnknownExtension,
    OtherSystem,
    NotAProgram,
}

/// A defect that was seen before any attempt to start.
#[derive(Debug, Clone)]
pub(super) enum Diagnosis {
    /// It is not even tried, or the C library would hand the file to `sh`.
    Certain(Defect),
    /// It is the cause if the program then fails to start.
    Likely(Defect),
}

/// `None` also where the system's own error will say it all.
pub(super) fn diagnose(program: &Path) -> Option<Diagnosis> {
    if program.is_dir() {
        return Some(Diagnosis::Certain(Defect::Folder));
    }
    let head = head_of(program)?;
    if cfg!(windows) {
        return diagnose_for_windows(program, &head);
    }
    if is_for_this_system(&head) {
        return flaw_of_elf(&head).map(Diagnosis::Likely);
    }
    if let Some(script) = head.strip_prefix(b"#!") {
        let defect = flaw_of_shebang(script).filter(|_| is_executable(program));
        return defect.map(Diagnosis::Likely);
    }
    let defect = match flaw_of_other_file(program, &head) {
        defect @ (Defect::CSource | Defect::OtherSystem) => defect,
        defect if is_executable(program) => defect,
        _ => return None,
    };
    Some(if has_a_handler(program, &head) {
        Diagnosis::Likely(defect)
    } else {
        Diagnosis::Certain(defect)
    })
}

/// Windows goes by the extension, and knows nothing of `#!`.
fn diagnose_for_windows(program: &Path, head: &[u8]) -> Option<Diagnosis> {
    let has_any = |extensions: [&str; 2]| extensions.iter().any(|it| has_extension(program, it));
    if has_any(["bat", "cmd"]) {
        return is_utf16(head).then_some(Diagnosis::Certain(Defect::Utf16));
    }
    if head.starts_with(WINDOWS) && !has_extension(program, "dll") {
        return None;
    }
    Some(Diagnosis::Certain(
        match flaw_of_other_file(program, head) {
            _ if has_any(["o", "obj"]) => Defect::ObjectFile,
            _ if has_extension(program, "dll") => Defect::UnknownExtension,
            defect @ (Defect::CSource | Defect::OtherSystem | Defect::NotAProgram) => defect,
            _ if locate::is_program(program) => Defect::NotAProgram,
            _ => Defect::UnknownExtension,
        },
    ))
}

/// Whether it is Python that the system would not start by itself.
pub(super) fn needs_python(program: &Path) -> bool {
    let starts_alone = |head: Vec<u8>| {
        is_executable(program) && (head.starts_with(b"#!") || is_for_this_system(&head))
    };
    has_extension(program, "py") && head_of(program).is_some_and(|head| !starts_alone(head))
}

/// No interpreter reads such a script.
pub(super) fn is_in_utf16(script: &Path) -> bool {
    head_of(script).is_some_and(|head| is_utf16(&head))
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

#[cfg(unix)]
pub(super) fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;

    const EXECUTE_BITS: u32 = 0o111;
    fs::metadata(path).is_ok_and(|file| file.permissions().mode() & EXECUTE_BITS != 0)
}

#[cfg(not(unix))]
pub(super) fn is_executable(path: &Path) -> bool {
    locate::is_program(path)
}

/// Only of a regular file: opening a FIFO would never end.
fn head_of(path: &Path) -> Option<Vec<u8>> {
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    let mut head = Vec::new();
    file.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
    Some(head)
}

fn is_for_macos(head: &[u8]) -> bool {
    MACOS.iter().any(|magic| head.starts_with(magic))
}

fn is_for_this_system(head: &[u8]) -> bool {
    if cfg!(windows) {
        head.starts_with(WINDOWS)
    } else if cfg!(target_vendor = "apple") {
        is_for_macos(head)
    } else {
        head.starts_with(ELF)
    }
}

fn flaw_of_elf(head: &[u8]) -> Option<Defect> {
    if !head.starts_with(ELF) {
        return None;
    }
    if head.get(ELF_TYPE) == Some(&ELF_OBJECT_FILE) {
        return Some(Defect::ObjectFile);
    }
    let is_ours = |(name, _): &&(&str, u8)| *name == std::env::consts::ARCH;
    let (_, ours) = ELF_PROCESSORS.iter().find(is_ours)?;
    (head.get(ELF_PROCESSOR) != Some(ours)).then_some(Defect::OtherSystem)
}

/// `script` is what follows `#!`.
fn flaw_of_shebang(script: &[u8]) -> Option<Defect> {
    let line = script.split(|&byte| byte == b'\n').next()?;
    if line.contains(&b'\r') {
        return Some(Defect::WindowsLineEnds);
    }
    let interpreters = programs_named_by(line);
    if interpreters.is_empty() {
        return Some(Defect::NoShebang);
    }
    let is_missing = |name: &String| which::which(name).is_err();
    let missing = interpreters.into_iter().find(is_missing);
    missing.map(Defect::NoInterpreter)
}

/// The program that a script's `#!` line names and, if that is `env`, the one that it starts.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(in crate::arena) fn interpreters_of(script: &Path) -> Vec<String> {
    let head = head_of(script).unwrap_or_default();
    let line = head.split(|&byte| byte == b'\n').next();
    let line = line.and_then(|line| line.strip_prefix(b"#!"));
    line.map_or_else(Vec::new, programs_named_by)
}

fn programs_named_by(shebang: &[u8]) -> Vec<String> {
    let line = String::from_utf8_lossy(shebang);
    let count = |first: &str| if first.ends_with("/env") { 2 } else { 1 };
    let words = line.split_whitespace();
    let count = words.clone().next().map_or(0, count);
    let names = words.filter(|word| !word.starts_with('-') && !word.contains('='));
    names.take(count).map(str::to_owned).collect()
}

/// For a file that is neither a script nor a program of this system.
fn flaw_of_other_file(path: &Path, head: &[u8]) -> Defect {
    let starts_a_line = |start: &[u8]| {
        let mut lines = head.split(|&byte| byte == b'\n');
        lines.any(|line| line.trim_ascii_start().starts_with(start))
    };
    if head.starts_with(ELF) || head.starts_with(WINDOWS) || is_for_macos(head) {
        Defect::OtherSystem
    } else if has_extension(path, "c") || starts_a_line(b"#include") {
        Defect::CSource
    } else if is_utf16(head) {
        Defect::Utf16
    } else if head.starts_with(BYTE_ORDER_MARK) {
        Defect::ByteOrderMark
    } else if head.contains(&0) {
        Defect::NotAProgram
    } else if starts_a_line(b"#!") {
        Defect::LateShebang
    } else {
        Defect::NoShebang
    }
}

fn is_utf16(head: &[u8]) -> bool {
    matches!(
        head,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [b'#', 0, _, 0, ..] | [0, b'#', 0, ..]
    )
}

/// Whether Linux may have been taught to run such files, as it is for Windows programs under WSL.
fn has_a_handler(path: &Path, head: &[u8]) -> bool {
    let start: String = head
        .iter()
        .take(2)
        .map(|byte| format!("{byte:02x}"))
        .collect();
    let claims_it = |line: &str| match line.split_once(' ') {
        Some(("magic", magic)) => !start.is_empty() && magic.starts_with(&start),
        Some(("extension", extension)) => has_extension(path, extension.trim_start_matches('.')),
        _ => false,
    };
    let handlers = fs::read_dir("/proc/sys/fs/binfmt_misc")
        .into_iter()
        .flatten();
    handlers
        .filter_map(|handler| fs::read_to_string(handler.ok()?.path()).ok())
        .any(|handler| handler.lines().any(claims_it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_is_never_told_of_a_first_line() {
        let defect = |name: &str, head: &[u8]| {
            diagnose_for_windows(Path::new(name), head)
                .map(|(Diagnosis::Certain(defect) | Diagnosis::Likely(defect))| defect)
        };
        assert_eq!(defect("SAM.EXE", WINDOWS), None);
        assert_eq!(defect("bot.cmd", b"@echo off\r\n"), None);
        assert_eq!(
            defect("bot.sh", b"#!sh\r\n"),
            Some(Defect::UnknownExtension)
        );
        assert_eq!(defect("bot.dll", WINDOWS), Some(Defect::UnknownExtension));
        assert_eq!(defect("bot.o", b"d\x86\0"), Some(Defect::ObjectFile));
        assert_eq!(defect("bot.c", b"int x;"), Some(Defect::CSource));
        assert_eq!(defect("bot", ELF), Some(Defect::OtherSystem));
        assert_eq!(defect("bot.exe", b""), Some(Defect::NotAProgram));
    }
}
