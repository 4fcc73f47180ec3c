//! The values of the general settings.

use crate::games::keyword::keywords;

keywords! {
    pub(crate) enum LanguageChoice {
        Auto = "auto",
        French = "fr" | "francais" | "french",
        English = "en" | "english" | "anglais",
    }
}

keywords! {
    pub(crate) enum ThemeChoice {
        Auto = "auto",
        Dark = "dark" | "sombre",
        Light = "light" | "clair",
        Contrast = "contrast" | "high-contrast" | "contraste" | "projector" | "projecteur",
    }
}

keywords! {
    pub(crate) enum Colours {
        Auto = "auto",
        True = "true" | "truecolor" | "24-bit",
        Indexed = "256",
        Basic = "16",
        None = "none" | "false" | "aucune",
    }
}

keywords! {
    pub(crate) enum Characters {
        Auto = "auto",
        Unicode = "unicode",
        Console = "console" | "cp437",
        Ascii = "ascii",
    }
}

keywords! {
    pub(crate) enum Pace {
        Slow = "slow" | "lent",
        Normal = "normal",
        Fast = "fast" | "rapide",
    }
}
