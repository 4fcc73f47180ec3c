//! How fast things happen on screen.

use std::time::Duration;

use super::Context;
use crate::store::settings::Pace;

const ANIMATION_TIME: Duration = Duration::from_millis(550);
const REACTION_TIME: Duration = Duration::from_millis(500);

impl Context {
    /// How long a move takes to arrive on the board.
    pub(crate) fn animation_time(&self) -> Duration {
        if self.settings.animation {
            ANIMATION_TIME
        } else {
            Duration::ZERO
        }
    }

    /// For so long after a result appears, a key was still meant for what came before. With no
    /// animation there is nothing to hurry, and keys can be typed as fast as anyone likes.
    pub(crate) fn reaction_time(&self) -> Duration {
        if self.settings.animation {
            REACTION_TIME
        } else {
            Duration::ZERO
        }
    }

    /// How long the computer shows its move before making it.
    pub(crate) fn computer_pause(&self) -> Duration {
        if !self.settings.animation {
            return Duration::ZERO;
        }
        Duration::from_millis(match self.settings.pace {
            Pace::Slow => 1800,
            Pace::Normal => 900,
            Pace::Fast => 300,
        })
    }

    /// The same for the demo, which leaves time to read and pauses even with no animation.
    pub(crate) fn demo_pause(&self) -> Duration {
        Duration::from_millis(match self.settings.pace {
            Pace::Slow => 4000,
            Pace::Normal => 2500,
            Pace::Fast => 1200,
        })
    }
}
