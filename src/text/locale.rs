//! The locale, as POSIX and gettext read it from the environment.

/// Gives the value of an environment variable, and `None` for one that is unset or empty.
pub(crate) type Variables<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The [`Variables`] of this process.
pub(crate) fn environment(name: &str) -> Option<String> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

/// The name of the locale for a category such as `LC_CTYPE`: `language_COUNTRY.encoding@variant`.
pub(super) fn name(category: &str, variables: Variables) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variables)
}
