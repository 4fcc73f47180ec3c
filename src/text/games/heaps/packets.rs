//! Packets in words, for any game made of heaps.

use crate::games::Grade;
use crate::games::heaps::{Column, Heaps, PacketPlace, Packets, Removal, Telling};
use crate::text::{Reading, Text};

impl Text {
    /// `written` names the position, `chosen` is a legal move, and `advice` words a move as
    /// `Wording::advice` does.
    pub(crate) fn packets_reading(
        &self,
        heaps: &Heaps,
        written: &str,
        chosen: Option<Removal>,
        advice: &dyn Fn(Removal) -> String,
    ) -> Reading {
        let packets = Packets::of(heaps);
        let (verdict, short_verdict) = if packets.says_lost() {
            let verdict = self.packets_verdict_lost(written);
            (verdict, self.packets_verdict_lost_short())
        } else {
            let verdict = self.packets_verdict_won(written);
            (verdict, self.packets_verdict_won_short())
        };
        let effect = match chosen {
            Some(removal) => (heaps.after(removal))
                .map(|after| (heaps.grade(removal), self.packets_effect(&packets, &after))),
            None => Some(self.what_to_play(heaps, packets.form, advice)),
        };
        Reading {
            verdicts: vec![verdict.to_string(), short_verdict.to_string()],
            position: self.packets_position(&packets),
            effect,
            theory: Some(self.nim_theory(heaps)),
        }
    }

    /// One sentence on the position as it is.
    pub(crate) fn packets_position(&self, packets: &Packets) -> String {
        let singles = packets.column(1).count();
        let lone = packets.lone_sizes();
        let sentence = match packets.form {
            Telling::Bundles => return self.bundles_position(packets),
            Telling::Pairs if lone.is_empty() => self.packets_paired(),
            Telling::Pairs => self.packets_lone(lone.len(), self.list_of_sizes(&lone)),
            Telling::Singles if packets.rest() > 0 => self.packets_one_large(),
            Telling::Singles if singles == 0 => return self.bundles_position(packets),
            Telling::Singles if packets.says_lost() => self.packets_singles_odd(singles),
            Telling::Singles => self.packets_singles_even(singles),
        };
        self.bundles_aside(packets, &sentence)
    }

    /// A sentence that takes no account of the bundles, with a warning if there are any.
    fn bundles_aside(&self, packets: &Packets, sentence: &str) -> String {
        if packets.bundle_count() == 0 {
            return sentence.to_owned();
        }
        let mut letters = sentence.chars();
        let first = letters.next().into_iter().flat_map(char::to_lowercase);
        self.packets_aside(first.chain(letters).collect::<String>())
            .to_string()
    }

    /// What a move should leave.
    pub(crate) fn packets_goal(&self, packets: &Packets) -> String {
        match packets.form {
            _ if packets.says_lost() => self.packets_no_move(),
            Telling::Pairs => self.packets_goal_pairs(self.list_of_sizes(&packets.column_sizes())),
            Telling::Singles if packets.bundle_count() > 0 => self.packets_goal_odd_aside(),
            Telling::Singles => self.packets_goal_odd(),
            Telling::Bundles if packets.last_loses && packets.bundle_count() > 0 => {
                self.packets_leave_bundles_and_one(packets.bundle.unwrap_or(0))
            }
            Telling::Bundles => return self.bundles_position(packets),
        }
        .to_string()
    }

    fn bundles_position(&self, packets: &Packets) -> String {
        let size = packets.bundle.unwrap_or(0);
        let has_bundles = packets.bundle_count() > 0;
        match (has_bundles, packets.last_loses, packets.rest()) {
            (true, false, 0) => self.packets_whole_bundles(size),
            (true, false, _) => self.packets_leave_bundles(size),
            (true, true, 0) => self.packets_open_a_bundle(size),
            (true, true, 1) => self.packets_bundles_and_one(size),
            (true, true, _) => self.packets_leave_bundles_and_one(size),
            (false, false, _) => self.packets_take_all(),
            (false, true, 1) => self.packets_singles_odd(1),
            (false, true, _) => self.packets_take_all_but_one(),
        }
        .to_string()
    }

    /// One sentence on what a move leaves.
    pub(crate) fn packets_effect(&self, before: &Packets, after: &Heaps) -> String {
        let left = before.followed_by(after);
        let singles = left.column(1).count();
        let lone = left.lone_sizes();
        match left.form {
            _ if after.total() == 0 && after.last_loses => self.packets_move_ends_lost(),
            _ if after.total() == 0 => self.packets_move_ends_won(),
            Telling::Pairs if lone.is_empty() => self.packets_move_pairs(),
            Telling::Pairs => self.packets_move_lone(lone.len(), self.list_of_sizes(&lone)),
            Telling::Singles if left.rest() > 0 => self.packets_move_large(),
            Telling::Singles if singles == 0 => self.packets_move_only_bundles(),
            Telling::Singles if left.says_lost() => {
                return self.bundles_aside(&left, &self.packets_move_odd(singles));
            }
            Telling::Singles => return self.bundles_aside(&left, &self.packets_move_even(singles)),
            Telling::Bundles => self.packets_move_leaves(self.bundles_and_rest(&left)),
        }
        .to_string()
    }

    fn bundles_and_rest(&self, packets: &Packets) -> String {
        let (bundles, rest) = (packets.bundle_count(), packets.rest());
        let things = [
            (bundles > 0).then(|| self.packets_some_bundles(bundles).to_string()),
            (rest > 0).then(|| self.packets_some_loose(rest).to_string()),
        ];
        self.list(&things.into_iter().flatten().collect::<Vec<_>>())
    }

    fn what_to_play(
        &self,
        heaps: &Heaps,
        form: Telling,
        advice: &dyn Fn(Removal) -> String,
    ) -> (Grade, String) {
        let winning = heaps.winning_moves();
        let (grade, sentence) = match (winning.first(), form) {
            (Some(&first), _) => (Grade::Best, self.packets_play(winning.len(), advice(first))),
            (None, Telling::Pairs) => (Grade::AlreadyLost, self.packets_no_pairing()),
            (None, _) => (Grade::AlreadyLost, self.packets_no_move()),
        };
        (grade, sentence.to_string())
    }

    /// What a lane holds, in words and in figures.
    pub(crate) fn packets_titles(&self, packets: &Packets, place: PacketPlace) -> [String; 2] {
        let rest = packets.rest();
        let (words, figures) = match (place, packets.form) {
            (PacketPlace::Bundle(_), _) => {
                let (count, size) = (packets.bundle_count(), packets.bundle.unwrap_or(0));
                (
                    self.packets_count_bundles(count, size),
                    format!("{count} × {size}"),
                )
            }
            (PacketPlace::Rest, Telling::Bundles) => {
                (self.packets_count_rest(rest), format!("+{rest}"))
            }
            (PacketPlace::Rest, _) if rest == 0 => return Default::default(),
            (PacketPlace::Rest, _) => (self.packets_large_row(), rest.to_string()),
            (PacketPlace::Column(size), form) => {
                let count = packets.column(size).count();
                match form {
                    Telling::Singles => (self.packets_count_singles(count), format!("{count} × 1")),
                    _ => (
                        self.packets_count(count, size),
                        self.packets_of(size).to_string(),
                    ),
                }
            }
        };
        [words.to_string(), figures]
    }

    pub(crate) fn packets_column_note(&self, column: &Column) -> String {
        match column.lone {
            Some(_) => self.packets_mark_lone(),
            None if column.pairs.is_empty() => self.packets_mark_none(),
            None => self.packets_mark_paired(),
        }
        .to_string()
    }

    /// Why a position that is not told in pairs, of `total` pieces, is a good or a bad one to leave.
    pub(crate) fn packets_note(&self, packets: &Packets, total: u32, tells_why: bool) -> String {
        match (packets.form, packets.says_lost()) {
            // A count would mislead: 1 1 1 is a trap, and 1 2 is not.
            (Telling::Singles, _) if packets.rest() > 0 => self.packets_mark_large(),
            // Pairs no longer win here, and a count would not say why.
            (Telling::Singles, true) if !tells_why => self.packets_mark_last_is_theirs(),
            (Telling::Singles, false) if !tells_why => self.packets_mark_last_is_ours(),
            _ if !tells_why => self.packets_mark_left(total),
            (Telling::Singles, true) => self.packets_note_odd(),
            (Telling::Singles, false) => self.packets_note_even(),
            (_, true) => self.packets_note_just_right(),
            (_, false) => self.packets_note_aim(u8::from(packets.last_loses)),
        }
        .to_string()
    }

    fn list_of_sizes(&self, sizes: &[u8]) -> String {
        self.list(&sizes.iter().map(u8::to_string).collect::<Vec<_>>())
    }
}
