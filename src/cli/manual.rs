//! `jeux completions` and `jeux man`, both made from the parser.

use clap_complete::Shell;

use super::parser::{self, SHELLS};
use super::{Arguments, CommandResult, Flag, Invocation, manual_page};
use crate::games::Expected;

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
    let page = manual_page::write(&invocation.text);
    Ok(invocation.output().raw(page.as_bytes())?)
}
