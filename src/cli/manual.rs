//! `jeux completions` and `jeux man`, both made from the parser.

use clap::{Arg, Command};
use clap_complete::Shell;

use super::parser::{self, SHELLS};
use super::{Arguments, CommandResult, Flag, Invocation};
use crate::games::Expected;
use crate::text::Text;

pub(super) fn completions(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    let name = arguments.value(Flag::Shell).unwrap_or_default();
    let shell = name
        .parse::<Shell>()
        .map_err(|_| Expected::OneOf(SHELLS.into()).but_got(name));
    let shell = arguments.check("SHELL", shell)?;
    // Into memory first: the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut parser::build(&invocation.text),
        "jeux",
        &mut script,
    );
    Ok(invocation.output().raw(&script)?)
}

pub(super) fn man(invocation: &Invocation) -> CommandResult {
    let page = manual_page(&invocation.text);
    Ok(invocation.output().raw(page.as_bytes())?)
}

/// In roff.
fn manual_page(text: &Text) -> String {
    let mut root = parser::build(text);
    root.build();
    let mut page = ManPage {
        roff: preamble(text),
        rules_heading: text.heading_rules().to_string(),
    };

    page.section(&text.manual_name());
    page.line(&format!("jeux - {}", text.command_help_jeux()));
    page.section(&text.manual_synopsis());
    page.usage(&root);
    page.section(&text.manual_description());
    page.line(&text.manual_about());
    page.paragraph(&text.manual_about_menu());

    page.section(&text.heading_commands());
    root.get_subcommands().for_each(|each| page.command(each));

    page.section(&text.heading_rules());
    page.line(&text.manual_about_rules());
    let mut flags_of_each = root.get_subcommands().map(|each| page.rule_flags(each));
    let rule_flags = flags_of_each.find(|flags| !flags.is_empty());
    page.arguments(rule_flags.unwrap_or_default());
    page.section(&text.heading_options());
    page.line(&text.manual_about_options());
    page.arguments(root.get_arguments());

    page.section(&text.manual_exit_status());
    page.item("0", &text.manual_status_done());
    page.item("1", &text.manual_status_failure());
    page.item("2", &text.manual_status_usage());
    page.section(&text.manual_files());
    page.line(&text.manual_about_files());
    page.section(&text.manual_examples());
    for example in text.manual_example_list().lines() {
        let (command, purpose) = example.split_once(" # ").unwrap_or((example, ""));
        page.item(command, purpose);
    }
    page.roff
}

/// The first line gives `man` the encoding. Hyphenation would cut flags, by the rules of English.
fn preamble(text: &Text) -> String {
    let (version, title) = (env!("CARGO_PKG_VERSION"), text.manual_title());
    format!(
        ".\\\" -*- coding: UTF-8 -*-\n.TH jeux 1 \"\" \"jeux {version}\" \"{title}\"\n.nh\n.ad l\n"
    )
}

struct ManPage {
    roff: String,
    rules_heading: String,
}

impl ManPage {
    /// The rule flags are the same for all the commands that take them, so they are listed once.
    fn command(&mut self, command: &Command) {
        self.request("SS", command.get_bin_name().unwrap_or_default());
        self.line(&format!(
            "{}.",
            command.get_about().cloned().unwrap_or_default()
        ));
        self.roff += ".PP\n";
        self.usage(command);
        let rule_flags = self.rule_flags(command);
        let is_own = |arg: &&Arg| !arg.is_global_set() && !rule_flags.contains(arg);
        self.arguments(command.get_arguments().filter(is_own));
        command
            .get_subcommands()
            .for_each(|each| self.command(each));
    }

    fn rule_flags<'a>(&self, command: &'a Command) -> Vec<&'a Arg> {
        let is_rule = |arg: &&Arg| arg.get_help_heading() == Some(&self.rules_heading);
        command.get_arguments().filter(is_rule).collect()
    }

    fn usage(&mut self, command: &Command) {
        let mut alone = command.clone().help_template("{usage}");
        let mut usage = alone.render_help().to_string().trim().to_owned();
        if !self.rule_flags(command).is_empty() {
            usage += &format!(" [{}]", self.rules_heading.to_uppercase());
        }
        self.request("B", &usage);
    }

    fn arguments<'a>(&mut self, arguments: impl IntoIterator<Item = &'a Arg>) {
        for arg in arguments {
            let short = arg.get_short().map(|letter| format!("-{letter}, "));
            self.item(
                &format!("{}{arg}", short.unwrap_or_default()),
                &arg.get_help().cloned().unwrap_or_default().to_string(),
            );
        }
    }

    fn section(&mut self, title: &str) {
        self.request("SH", &title.to_uppercase());
    }

    fn item(&mut self, term: &str, meaning: &str) {
        self.roff += ".TP\n";
        self.request("B", term);
        self.line(meaning);
    }

    fn paragraph(&mut self, text: &str) {
        self.roff += ".PP\n";
        self.line(text);
    }

    fn request(&mut self, name: &str, argument: &str) {
        self.roff += &format!(".{name} \"{}\"\n", escaped(argument));
    }

    fn line(&mut self, text: &str) {
        // `\&` keeps a leading dot from being read as a request.
        let guard = if text.starts_with('.') { "\\&" } else { "" };
        self.roff += &format!("{guard}{}\n", escaped(text));
    }
}

/// One line, whose signs roff prints as they are typed, so that they can be copied into a shell.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\e")
        .replace('-', "\\-")
        .replace('"', "\\(dq")
        .replace('\'', "\\(aq")
        .replace('~', "\\(ti")
        .replace('\n', " ")
}
