//! Heaps split into packets: all that the lens's picture claims.

use super::Heaps;
use super::theory::count_large;

/// How a position is told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Telling {
    /// Packets of 1, 2, 4 and so on. The mover is lost when they all pair up.
    Pairs,
    /// The last one loses and at most one heap exceeds 1. The mover is lost before an odd number
    /// of singles and nothing else.
    Singles,
    /// One heap with a limit. The mover is lost before whole bundles or, if the last one loses,
    /// before whole bundles and one more.
    Bundles,
}

/// Where a packet lies in its row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PacketPlace {
    /// Set aside, with its index among the row's bundles.
    Bundle(u8),
    /// What the bundles leave, where the form does not split it.
    Rest,
    /// In the column of the packets of this size.
    Column(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Packet {
    pub place: PacketPlace,
    pub size: u8,
}

/// The packets of one size, by the heaps that hold them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Column {
    pub size: u8,
    pub pairs: Vec<[usize; 2]>,
    pub lone: Option<usize>,
}

impl Column {
    pub(crate) fn count(&self) -> usize {
        2 * self.pairs.len() + usize::from(self.lone.is_some())
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Packets {
    pub form: Telling,
    /// The size of a bundle, if moves are limited: one more than a move may take.
    pub bundle: Option<u8>,
    pub last_loses: bool,
    /// The packets of each heap, from left to right.
    pub rows: Vec<Vec<Packet>>,
}

impl Packets {
    pub(crate) fn of(heaps: &Heaps) -> Self {
        let form = if heaps.sizes().len() == 1 && heaps.max_take().is_some() {
            Telling::Bundles
        } else if heaps.last_loses && count_large(&heaps.remainders()) <= 1 {
            Telling::Singles
        } else {
            Telling::Pairs
        };
        Self::in_form(heaps, form)
    }

    /// The position one move later. Pairs stay pairs, so that the columns can be compared: a heap
    /// above 1 is still there, so they still tell the truth.
    pub(crate) fn followed_by(&self, after: &Heaps) -> Self {
        match self.form {
            Telling::Pairs => Self::in_form(after, Telling::Pairs),
            Telling::Singles | Telling::Bundles => Self::of(after),
        }
    }

    fn in_form(heaps: &Heaps, form: Telling) -> Self {
        let bundle = heaps.max_take().map(|most| most + 1);
        let rows = heaps.sizes().iter();
        Self {
            form,
            bundle,
            last_loses: heaps.last_loses,
            rows: rows.map(|&size| split(size, bundle, form)).collect(),
        }
    }

    /// Whether the picture, read by the rule of its form, says that the player to move is lost.
    pub(crate) fn says_lost(&self) -> bool {
        match self.form {
            Telling::Pairs => self.lone_sizes().is_empty(),
            Telling::Singles => self.rest() == 0 && self.column(1).lone.is_some(),
            Telling::Bundles => self.rest() == u8::from(self.last_loses),
        }
    }

    pub(crate) fn column(&self, size: u8) -> Column {
        let holds = |&heap: &usize| {
            let mut packets = self.rows[heap].iter();
            packets.any(|packet| packet.place == PacketPlace::Column(size))
        };
        let holders: Vec<usize> = (0..self.rows.len()).filter(holds).collect();
        // With the lone one first, no tie has to pass it.
        let (lone, paired) = holders.split_at(holders.len() % 2);
        Column {
            size,
            pairs: paired.chunks(2).map(|pair| [pair[0], pair[1]]).collect(),
            lone: lone.first().copied(),
        }
    }

    /// The sizes of the columns, greatest first, with any that one move could start.
    pub(crate) fn column_sizes(&self) -> Vec<u8> {
        match self.form {
            Telling::Pairs => {
                let highest_bit = self.largest_within_reach().max(1).ilog2();
                (0..=highest_bit).rev().map(|bit| 1 << bit).collect()
            }
            Telling::Singles => vec![1],
            Telling::Bundles => Vec::new(),
        }
    }

    /// The sizes whose packets do not all pair up, greatest first.
    pub(crate) fn lone_sizes(&self) -> Vec<u8> {
        let mut sizes = self.column_sizes();
        sizes.retain(|&size| self.column(size).lone.is_some());
        sizes
    }

    /// The size of the largest unsplit rest; 0 if there is none.
    pub(crate) fn rest(&self) -> u8 {
        let rests = self
            .all()
            .filter(|packet| packet.place == PacketPlace::Rest);
        rests.map(|packet| packet.size).max().unwrap_or(0)
    }

    pub(crate) fn bundles_in(&self, heap: usize) -> usize {
        let packets = self.rows[heap].iter();
        packets.filter(|packet| packet.is_bundle()).count()
    }

    pub(crate) fn bundle_count(&self) -> usize {
        self.all().filter(|packet| packet.is_bundle()).count()
    }

    /// The most that a heap can hold outside its bundles, now or after one move.
    pub(crate) fn largest_within_reach(&self) -> u8 {
        match self.bundle {
            Some(bundle) if self.bundle_count() > 0 => bundle - 1,
            _ => self.rows.iter().map(|row| total(row)).max().unwrap_or(0),
        }
    }

    fn all(&self) -> impl Iterator<Item = &Packet> {
        self.rows.iter().flatten()
    }
}

impl Packet {
    pub(crate) fn is_bundle(self) -> bool {
        matches!(self.place, PacketPlace::Bundle(_))
    }
}

fn total(packets: &[Packet]) -> u8 {
    packets.iter().map(|packet| packet.size).sum()
}

fn split(heap: u8, bundle: Option<u8>, form: Telling) -> Vec<Packet> {
    let mut packets = Vec::new();
    let mut add = |place, size| packets.push(Packet { place, size });
    let mut rest = heap;
    if let Some(size) = bundle {
        (0..heap / size).for_each(|index| add(PacketPlace::Bundle(index), size));
        rest %= size;
    }
    match (form, rest) {
        (_, 0) => {}
        (Telling::Bundles, _) | (Telling::Singles, 2..) => add(PacketPlace::Rest, rest),
        (Telling::Pairs | Telling::Singles, _) => {
            let sizes = (0..u8::BITS).rev().map(|bit| 1 << bit);
            for size in sizes.filter(|size| rest & size != 0) {
                add(PacketPlace::Column(size), size);
            }
        }
    }
    packets
}
