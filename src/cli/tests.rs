use std::collections::BTreeSet;

use super::flags::{BotCommand, Command, RuleFlag};
use super::{Flag, parser};
use crate::games::keyword::Keyword;
use crate::store::settings::LanguageChoice;
use crate::text::Text;

fn helps(text: &Text) -> Vec<String> {
    let mut helps: Vec<String> = Flag::ALL.iter().map(|flag| flag.help(text)).collect();
    helps.extend(Command::ALL.iter().map(|command| command.help(text)));
    helps.extend(BotCommand::ALL.iter().map(|command| command.help(text)));
    helps.push(text.command_help_path().to_string());
    helps
}

#[test]
fn every_command_and_flag_has_a_help_of_its_own_in_both_languages() {
    let mut all = Vec::new();
    for language in [LanguageChoice::English, LanguageChoice::French] {
        let text = Text::new(language);
        parser::build(&text).debug_assert();
        all.extend(helps(&text));
    }
    assert_eq!(all.iter().collect::<BTreeSet<_>>().len(), all.len());
}

#[test]
fn games_that_share_a_flag_agree_on_whether_it_takes_a_value() {
    let flags = RuleFlag::all();
    for flag in &flags {
        for twin in flags.iter().filter(|twin| twin.name == flag.name) {
            assert_eq!(twin.switches_to, flag.switches_to, "--{}", flag.name);
        }
    }
}
