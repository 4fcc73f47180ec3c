//! Mouse reports, in the X10, urxvt and SGR forms.

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::sequence::{Numbers, Sequence};

/// What the older forms add to a number, to make it a printable byte.
const OFFSET: u32 = 32;
/// The bits for Shift, Alt and Ctrl.
const MODIFIERS: u32 = 4 | 8 | 16;

/// Only what the arcade uses: moves, the left button going down, and the wheel.
pub(super) fn of_sequence(sequence: &Sequence) -> Option<Event> {
    let three = |numbers: Numbers| Some([numbers.field(0)?, numbers.field(1)?, numbers.field(2)?]);
    let [button, column, row] = match sequence.csi()? {
        &[b'M', button, column, row] => {
            let [button, column, row] =
                [button, column, row].map(|byte| u32::from(byte).checked_sub(OFFSET));
            [button?, column?, row?]
        }
        [b'<', numbers @ .., b'M'] => three(Numbers::parse(numbers)?)?,
        [numbers @ .., b'M'] => {
            let [button, column, row] = three(Numbers::parse(numbers)?)?;
            [button.checked_sub(OFFSET)?, column, row]
        }
        _ => return None,
    };
    let kind = match button & !MODIFIERS {
        0 => MouseEventKind::Down(MouseButton::Left),
        35 => MouseEventKind::Moved,
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let from_zero = |place: u32| u16::try_from(place.checked_sub(1)?).ok();
    Some(Event::Mouse(MouseEvent {
        kind,
        column: from_zero(column)?,
        row: from_zero(row)?,
        modifiers: KeyModifiers::NONE,
    }))
}
