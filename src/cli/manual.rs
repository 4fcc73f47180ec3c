//! `jeux completions` and `jeux man`, both made from the parser.

use clap_complete::Shell;

use super::parser::{self, SHELLS};
use super::{Arguments, CommandResult, Flag, Invocation};
use crate::games::Expected;

const MANUAL_COLUMNS: usize = 72;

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

/// One page for the whole program: the usual sections, then each command's help.
pub(super) fn man(invocation: &Invocation) -> CommandResult {
    let mut root = parser::build(&invocation.text);
    let manual = clap_mangen::Man::new(root.clone());
    let mut page = Vec::new();
    manual.render_title(&mut page)?;
    manual.render_name_section(&mut page)?;
    manual.render_synopsis_section(&mut page)?;
    manual.render_options_section(&mut page)?;
    root.build();
    for command in root.get_subcommands() {
        page.extend(section(command).bytes());
        for subcommand in command.get_subcommands() {
            page.extend(section(subcommand).bytes());
        }
    }
    Ok(invocation.output().raw(&page)?)
}

/// A command's help as it is printed, without the flags that every command takes.
fn section(command: &clap::Command) -> String {
    let hide_if_global = |arg: clap::Arg| {
        if arg.is_global_set() {
            arg.hide(true)
        } else {
            arg
        }
    };
    let help = command
        .clone()
        .term_width(MANUAL_COLUMNS)
        .mut_args(hide_if_global)
        .render_help()
        .to_string();
    // In roff, `\&` keeps a line that starts with a dot from being read as a request.
    let escaped = help
        .replace('\\', "\\e")
        .replace('-', "\\-")
        .replace('\n', "\n\\&");
    let title = command.get_bin_name().unwrap_or_default().to_uppercase();
    format!(".SH \"{title}\"\n.nf\n{escaped}\n.fi\n")
}
