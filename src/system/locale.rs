//! The locale, as POSIX and gettext read it from the environment.

/// Gives the value of an environment variable, and `None` for one that is unset or empty.
pub(crate) type Variables<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The [`Variables`] of this process.
pub(crate) fn environment(name: &str) -> Option<String> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

/// The name of the locale for a category such as `LC_CTYPE`: `language_COUNTRY.encoding@variant`.
fn name(category: &str, variables: Variables) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variables)
}

/// Whether the locale names an encoding other than UTF-8. It is believed by its name, since over
/// ssh it is often not installed.
pub(crate) fn has_old_encoding(variables: Variables) -> bool {
    let name = name("LC_CTYPE", variables).unwrap_or_default();
    let name = name.to_ascii_lowercase().replace('-', "");
    name.contains(['.', '@']) && !name.contains("utf8")
}

/// The user's languages, best first, as codes such as `fr`.
pub(crate) fn languages() -> Vec<String> {
    read_languages(&environment, desktop_locales)
}

/// `desktop` gives the locales of a system that has a setting outside the environment.
pub(super) fn read_languages(variables: Variables, desktop: fn() -> Vec<String>) -> Vec<String> {
    let locales = name("LC_MESSAGES", variables).map_or_else(desktop, |name| vec![name]);
    // With no locale, or the standard one, nothing is translated whatever LANGUAGE says.
    if locales.iter().all(|name| is_standard(name)) {
        return Vec::new();
    }
    let list = variables("LANGUAGE").map(|list| list.split(':').map(str::to_owned).collect());
    let names = list.unwrap_or(locales);
    let translated = names.iter().take_while(|name| !is_standard(name));
    translated.map(|name| language_of(name)).collect()
}

fn is_standard(name: &str) -> bool {
    matches!(name, "C" | "POSIX")
}

fn language_of(name: &str) -> String {
    let language = name.split(['_', '-', '.', '@']).next().unwrap_or_default();
    match language.to_ascii_lowercase() {
        // As in glibc's aliases, and Windows's `French_France`.
        language if language == "french" => "fr".to_owned(),
        language => language,
    }
}

#[cfg(any(windows, target_vendor = "apple"))]
fn desktop_locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

#[cfg(not(any(windows, target_vendor = "apple")))]
fn desktop_locales() -> Vec<String> {
    Vec::new()
}

/// [`Variables`] written as `NAME=value NAME=value`.
#[cfg(test)]
pub(crate) fn written(assignments: &str) -> impl Fn(&str) -> Option<String> {
    move |name| {
        let mut pairs = assignments
            .split(' ')
            .filter_map(|pair| pair.split_once('='));
        let (_, value) = pairs.find(|&(key, value)| key == name && !value.is_empty())?;
        Some(value.to_owned())
    }
}
