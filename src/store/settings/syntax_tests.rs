//! Settings files as people who do not know TOML write them.

use super::read::read;
use super::{Mistake, ProblemKind};
use crate::store::tests::Scratch;

#[test]
fn a_line_at_fault_is_mended_into_one_that_is_accepted() {
    use Mistake::*;
    const BOTS: &str = "[bots.dice]";
    for (section, written, mistake, mended) in [
        ("", "language = fr # mine", Quotes, r#"language = "fr""#),
        ("", "theme = “dark”", Quotes, r#"theme = "dark""#),
        ("", "theme = « sombre »", Quotes, r#"theme = "sombre""#),
        ("", "theme = \"dark", Quotes, r#"theme = "dark""#),
        ("", "thème = 'dark'", KeySpelling, "theme = 'dark'"),
        ("", "mouse = True", Switch, "mouse = true"),
        ("", "mouse = non", Switch, "mouse = false"),
        ("", "slip = 10;", NotAlone, "slip = 10"),
        ("", "pace: fast", NoEqualsSign, r#"pace = "fast""#),
        ("", "slip 10", NoEqualsSign, "slip = 10"),
        ("", "[dés]", Header, "[dice]"),
        ("[chocolate]", "bars = 8x5", Quotes, r#"bars = "8x5""#),
        ("[matches]", "rows = 1,3,5", Quotes, r#"rows = "1,3,5""#),
        (BOTS, "léa = './bot'", BareKey, r#""léa" = './bot'"#),
        (BOTS, "max = ./bot", Quotes, r#"max = "./bot""#),
        (BOTS, r#"a = "C:\Users""#, Backslash, r"a = 'C:\Users'"),
    ] {
        let (_, problems) = read(&format!("{section}\n{written}\n"));
        assert_eq!(read(&format!("{section}\n{mended}\n")).1, []);
        let mended = mended.to_owned();
        let found: Vec<_> = problems.into_iter().map(|it| (it.line, it.kind)).collect();
        assert_eq!(found, [(2, ProblemKind::Mendable { mistake, mended })]);
    }
}

#[test]
fn every_line_at_fault_is_reported_and_no_other() {
    let source = "mouse = oui\n[matches]\nrows = [\n  1,\n  3,\n]\nlevel = easy\n";
    let lines: Vec<usize> = read(source).1.iter().map(|it| it.line).collect();
    assert_eq!(lines, [1, 7]);
    assert_eq!(read("slip = 1\nslip = 2").1[0].kind, ProblemKind::Repeated);
}

#[test]
fn a_number_is_read_in_groups_of_three_and_never_taken_for_another() {
    let file = |max: &str| Scratch::new().with("config.toml", format!("[number]\nmax = {max}"));
    let expected = file("1000").store.settings();
    for max in ["1 000", "1,000 # mine", "1\u{202f}000", "1'000", "'1 000'"] {
        assert_eq!(file(max).store.settings(), expected, "{max}");
    }
    for max in ["1,5", "12 34", "1.5", "1.000", "[1, 100]"] {
        let (_, problems) = file(max).store.settings();
        assert!(
            matches!(problems[0].kind, ProblemKind::Value { .. }),
            "{max}"
        );
    }
}

#[test]
fn a_bot_s_command_keeps_the_backslashes_of_a_path() {
    for (written, expected) in [
        (r#""C:\bots\new.exe""#, &[r"C:\bots\new.exe"][..]),
        (r#""C:\\bots\\new.exe""#, &[r"C:\bots\new.exe"]),
        (r"'py ..\bots\léa.py'", &["py", r"..\bots\léa.py"]),
        (r#""sh -c 'a\nb'""#, &["sh", "-c", "a\nb"]),
        ("'py\u{a0}a.py'", &["py", "a.py"]),
        #[cfg(unix)]
        (r"'./my\ bot'", &["./my bot"]),
    ] {
        let (settings, _) = read(&format!("[bots.dice]\nlea = {written}"));
        let native = |word: &&str| word.replace('\\', if cfg!(windows) { "/" } else { "\\" });
        let expected: Vec<String> = expected.iter().map(native).collect();
        assert_eq!(settings.bots[0].1.words, expected);
        assert_eq!(read(&settings.to_toml()).0, settings);
    }
}
