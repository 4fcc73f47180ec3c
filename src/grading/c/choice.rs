//! Which C compiler is used.

use crate::system::locale::Variables;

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

type IsThere<'a> = &'a dyn Fn(&str) -> bool;

/// Its name in messages, and its words: the program, then any flags.
pub(super) fn compiler(
    variables: Variables,
    is_there: IsThere,
    is_windows: bool,
) -> (String, Vec<String>) {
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
