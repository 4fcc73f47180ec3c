//! Which sizes are in sight along one side of the map.

use std::ops::Range;

/// The fewest places that can hold a focus, a target and a fold between them.
const FEWEST_PLACES: u8 = 5;

/// The sizes in sight: one run of them, or two with a fold between, which takes a place.
pub(super) struct Axis {
    /// Empty if there is no fold.
    before_fold: Range<u8>,
    run: Range<u8>,
    count: u8,
}

impl Axis {
    /// Of `count` sizes, as many as there is `room` for. `focus` and `target` are among them.
    pub(super) fn showing(focus: u8, target: Option<u8>, count: u8, room: i32) -> Self {
        let places = room.max(FEWEST_PLACES.into()).min(count.into()) as u8;
        // Moves lead towards 0, so it scrolls no further than to show the focus and one more.
        let end = (focus + 2).clamp(places, count);
        let (mut before_fold, mut run) = (0..0, end - places..end);
        if let Some(target) = target.filter(|&target| target < run.start) {
            let length = (places - 1) / 2;
            let start = target.saturating_sub(length / 2);
            before_fold = start..start + length;
            run.start += length + 1;
        }
        Self {
            before_fold,
            run,
            count,
        }
    }

    pub(super) fn sizes(&self) -> impl Iterator<Item = u8> {
        self.before_fold.clone().chain(self.run.clone())
    }

    pub(super) fn places(&self) -> i32 {
        self.place_of(self.run.end)
    }

    /// For a size that is in sight.
    pub(super) fn place_of(&self, size: u8) -> i32 {
        if self.before_fold.contains(&size) {
            return (size - self.before_fold.start).into();
        }
        self.fold().map_or(0, |fold| fold + 1) + i32::from(size) - i32::from(self.run.start)
    }

    pub(super) fn fold(&self) -> Option<i32> {
        (!self.before_fold.is_empty()).then_some(self.before_fold.len() as i32)
    }

    pub(super) fn has_more_before(&self) -> bool {
        self.sizes().next() != Some(0)
    }

    pub(super) fn has_more_after(&self) -> bool {
        self.run.end < self.count
    }
}

#[test]
fn the_focus_and_its_target_are_always_in_sight() {
    for room in FEWEST_PLACES.into()..30 {
        for (focus, target) in (0..51).flat_map(|focus| (0..focus).map(move |to| (focus, to))) {
            let axis = Axis::showing(focus, Some(target), 51, room);
            let sizes: Vec<u8> = axis.sizes().collect();
            assert!(
                sizes.contains(&focus) && sizes.contains(&target),
                "{sizes:?}"
            );
            assert!(sizes.is_sorted_by(|&a, &b| axis.place_of(a) < axis.place_of(b)));
            assert_eq!(axis.places(), room);
        }
    }
}
