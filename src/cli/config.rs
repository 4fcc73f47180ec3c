//! `jeux config` and `jeux config path`.

use super::command::ConfigCommand;
use super::{Arguments, CommandResult, Invocation};
use crate::store::StoreError;

pub(super) fn run(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    let printed = match arguments.subcommand()? {
        None => {
            invocation.require_sound_settings()?;
            invocation.settings.to_toml()
        }
        // This works whatever the file holds, since it is how one finds the file to mend.
        Some((ConfigCommand::Path, _)) => {
            match (&invocation.store.config_file, &invocation.store.data_folder) {
                (Some(file), Some(folder)) => format!("{}\n{}\n", file.display(), folder.display()),
                _ => return Err(invocation.store_failure(&StoreError::NoHome)),
            }
        }
    };
    Ok(invocation.output().raw(printed.as_bytes())?)
}
