//! A sentence of the quest, in both languages.

use serde::Deserialize;

use crate::text::Text;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Words {
    en: String,
    fr: String,
}

impl Words {
    pub(crate) fn get(&self, text: &Text) -> &str {
        if text.code() == "fr" {
            &self.fr
        } else {
            &self.en
        }
    }
}
