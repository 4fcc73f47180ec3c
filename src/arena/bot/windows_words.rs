//! The words of a bot's command on Windows, where a backslash is part of a path and never an escape.

/// Double quotes group anywhere. Single ones, which PowerShell passes on more readily, do so only
/// at the start of a word or after other quotes, since `l'été` is a name. `None` if one is left open.
pub(super) fn split(command: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut rest = command.trim_ascii_start();
    while !rest.is_empty() {
        let mut word = String::new();
        while rest.starts_with(|c: char| !c.is_ascii_whitespace()) {
            let (piece, after) = first_piece(rest)?;
            word.push_str(piece);
            rest = after;
        }
        words.push(word);
        rest = rest.trim_ascii_start();
    }
    Some(words)
}

/// What is in the first quotes, or else what comes before a space or a double quote; and the rest.
fn first_piece(text: &str) -> Option<(&str, &str)> {
    for quote in ['"', '\''] {
        if let Some(quoted) = text.strip_prefix(quote) {
            return quoted.split_once(quote);
        }
    }
    let end = text.find(|c: char| c.is_ascii_whitespace() || c == '"');
    Some(text.split_at(end.unwrap_or(text.len())))
}

/// The reverse of [`split`].
pub(super) fn join(words: &[String]) -> String {
    let quoted = |word: &String| {
        if word.is_empty() || word.contains(|c: char| c.is_whitespace() || "\"'".contains(c)) {
            format!("\"{}\"", word.replace('"', r#""'"'""#))
        } else {
            word.clone()
        }
    };
    words.iter().map(quoted).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn backslashes_and_apostrophes_are_part_of_a_path() {
        let cases: [(&str, &[&str]); 6] = [
            (r"python .\new\bot.py", &["python", r".\new\bot.py"]),
            (r"\\server\a\bot.exe  #1", &[r"\\server\a\bot.exe", "#1"]),
            (r#""C:\a b\bot" "C:\d\""#, &[r"C:\a b\bot", r"C:\d\"]),
            (r"py l'été\bot.py", &["py", r"l'été\bot.py"]),
            (r"py 'a b\bot.py' ''", &["py", r"a b\bot.py", ""]),
            (r#"bot --in="a b""#, &["bot", "--in=a b"]),
        ];
        for (command, words) in cases {
            assert_eq!(split(command).unwrap(), words);
        }
        assert_eq!(split(r#"py "a b"#), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn what_is_joined_splits_back(words in prop::collection::vec(r#"[aé "'\\]{0,6}"#, 0..4)) {
            prop_assert_eq!(split(&join(&words)), Some(words));
        }
    }
}
