//! `jeux config` and `jeux config path`.

use std::io::{self, IsTerminal};

use super::{Arguments, CommandResult, Invocation};
use crate::store::StoreError;
use crate::text::shown_path;

/// A terminal gets text for a person. Anything else gets the exact bytes, for a file or a script.
pub(super) fn run(invocation: &Invocation, arguments: Arguments) -> CommandResult {
    let is_terminal = io::stdout().is_terminal();
    let mut output = invocation.output();
    match arguments.parsed.subcommand() {
        None => {
            invocation.require_sound_settings()?;
            let settings = invocation.settings.to_toml();
            if is_terminal {
                output.say(&settings)?;
            } else {
                output.raw(settings.as_bytes())?;
            }
        }
        // This works whatever the file holds, since it is how one finds the file to mend.
        Some(_path) => {
            let store = &invocation.store;
            let (Some(file), Some(folder)) = (&store.config_file, &store.data_folder) else {
                return Err(invocation.store_failure(&StoreError::NoHome));
            };
            for path in [file, folder] {
                if is_terminal {
                    output.line(&shown_path(path))?;
                } else {
                    output.raw(&[path.as_os_str().as_encoded_bytes(), b"\n"].concat())?;
                }
            }
        }
    }
    Ok(())
}
