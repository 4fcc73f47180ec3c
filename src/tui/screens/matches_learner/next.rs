//! What can be done once a game against the machine is over.

use crate::text::Text;
use crate::tui::keys::Action;

#[derive(Debug, Clone, Copy, Default)]
pub(super) enum Next {
    #[default]
    Play,
    Train,
    Reset,
}

impl Next {
    pub(super) const ALL: [Self; 3] = [Self::Play, Self::Train, Self::Reset];

    /// The button that an action moves the selection to.
    pub(super) fn after(self, action: &Action) -> Self {
        let index = action.as_vertical().in_list(self as usize, Self::ALL.len());
        index.map_or(self, |index| Self::ALL[index])
    }

    /// What pressing it does.
    pub(super) fn action(self) -> Action {
        match self {
            Self::Play => Action::Confirm,
            Self::Train => Action::Train,
            Self::Reset => Action::Reset,
        }
    }

    pub(super) fn label(self, text: &Text) -> String {
        match self {
            Self::Play => text.end_again(),
            Self::Train => text.learner_train(),
            Self::Reset => text.learner_reset(),
        }
        .to_string()
    }
}
