//! What drawing reports: where the mouse can act, and where the terminal's cursor stands.

use ratatui::layout::{Position, Rect, Size};

use super::keys::Action;

/// A place that the mouse can use. A click does both actions.
#[derive(Debug, Clone)]
pub(crate) struct Hotspot {
    pub area: Rect,
    pub hover: Option<Action>,
    pub click: Option<Action>,
}

/// The state of every `StatefulWidget` here. Unlike a `ListState` it is only written: each frame
/// starts with an empty one, and the app reads it afterwards.
#[derive(Debug, Clone, Default)]
pub(crate) struct Targets {
    /// The later ones lie on top.
    pub hotspots: Vec<Hotspot>,
    /// On the selected item, even hidden, since screen readers and magnifiers follow it.
    pub cursor: Option<Position>,
    /// Under the hotspots, since it may have thousands of tiles.
    pub tiling: Option<Tiling>,
}

/// Equal tiles, a click on which is an `Action::Show`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Tiling {
    pub area: Rect,
    pub pitch: Size,
    /// The column and the row of the top left one.
    pub first: (u8, u8),
}

impl Tiling {
    fn click_at(self, Position { x, y }: Position) -> Action {
        let (across, down) = (
            (x - self.area.x) / self.pitch.width,
            (y - self.area.y) / self.pitch.height,
        );
        Action::Show(self.first.0 + across as u8, self.first.1 + down as u8)
    }
}

impl Targets {
    pub(crate) fn add(&mut self, area: Rect, hover: Option<Action>, click: Option<Action>) {
        self.hotspots.push(Hotspot { area, hover, click });
    }

    /// Something to choose: hovering does `select`, and a click confirms it.
    pub(crate) fn item(&mut self, area: Rect, select: Action, is_selected: bool) {
        self.add(area, Some(select), Some(Action::Confirm));
        if is_selected {
            self.cursor = Some(Position::new(area.x, area.y + area.height / 2));
        }
    }

    /// Puts all that is drawn so far out of reach, as a panel over it does. A click there is Esc.
    pub(crate) fn cover(&mut self, area: Rect) {
        self.hotspots.clear();
        self.add(area, None, Some(Action::Back));
    }

    pub(crate) fn actions_at(&self, position: Position, is_click: bool) -> Vec<Action> {
        let mut hotspots = self.hotspots.iter();
        let Some(spot) = hotspots.rfind(|spot| spot.area.contains(position)) else {
            let tiling = self
                .tiling
                .filter(|it| is_click && it.area.contains(position));
            return Vec::from_iter(tiling.map(|it| it.click_at(position)));
        };
        let click = spot.click.iter().filter(|_| is_click);
        spot.hover.iter().chain(click).cloned().collect()
    }
}
