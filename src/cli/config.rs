//! The commands that describe the program itself: `config`, `completions` and `man`.

use clap_complete::Shell;

use super::command::{self, SHELLS};
use super::{Flags, Invocation, Outcome};
use crate::games::Expected;
use crate::store::StoreError;

pub(super) fn run(invocation: &Invocation, flags: Flags) -> Outcome {
    if flags.matches.subcommand().is_none() {
        invocation.require_sound_file()?;
        return Ok(invocation
            .output()
            .raw(invocation.settings.to_toml().as_bytes())?);
    }
    // This works whatever the file holds, since it is how one finds the file to mend.
    let store = &invocation.store;
    let paths = store
        .config_file
        .as_ref()
        .zip(store.data_folder.as_ref())
        .ok_or_else(|| invocation.failure(&StoreError::NoHome))?;
    Ok(invocation
        .output()
        .raw(format!("{}\n{}\n", paths.0.display(), paths.1.display()).as_bytes())?)
}

pub(super) fn completions(invocation: &Invocation, flags: Flags) -> Outcome {
    let name = flags.value("shell").unwrap_or_default();
    let shell: Shell = flags.check(
        "SHELL",
        name.parse()
            .map_err(|_| Expected::OneOf(SHELLS.into()).but_got(name)),
    )?;
    // Into memory first: the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut command::build(&invocation.text),
        "jeux",
        &mut script,
    );
    Ok(invocation.output().raw(&script)?)
}

/// One page for the whole program: the usual sections, then each command's help.
pub(super) fn man(invocation: &Invocation) -> Outcome {
    let mut root = command::build(&invocation.text);
    let (manual, mut page) = (clap_mangen::Man::new(root.clone()), Vec::new());
    manual.render_title(&mut page)?;
    manual.render_name_section(&mut page)?;
    manual.render_synopsis_section(&mut page)?;
    manual.render_options_section(&mut page)?;
    root.build();
    let commands = root
        .get_subcommands()
        .flat_map(|command| std::iter::once(command).chain(command.get_subcommands()));
    for command in commands {
        let mut own = command.clone().term_width(72).mut_args(|arg| {
            if arg.is_global_set() {
                arg.hide(true)
            } else {
                arg
            }
        });
        let help = own
            .render_help()
            .to_string()
            .replace('\\', "\\e")
            .replace('-', "\\-")
            .replace('\n', "\n\\&");
        page.extend(
            format!(
                ".SH \"{}\"\n.nf\n{help}\n.fi\n",
                command.get_bin_name().unwrap_or_default().to_uppercase()
            )
            .bytes(),
        );
    }
    Ok(invocation.output().raw(&page)?)
}
