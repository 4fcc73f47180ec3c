//! Where a CSI or SS3 sequence ends, and the numbers that it holds.

/// Far more than any key or mouse report needs. A longer sequence is read to its end and ignored.
const LONGEST: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Introducer {
    /// `ESC [`
    Csi,
    /// `ESC O`
    Ss3,
}

#[derive(Debug)]
pub(super) struct Sequence {
    pub introducer: Introducer,
    /// Another ESC came just before it.
    pub follows_escape: bool,
    /// What follows the introducer.
    bytes: Vec<u8>,
}

impl Sequence {
    pub(super) fn new(introducer: Introducer, follows_escape: bool) -> Self {
        Self {
            introducer,
            follows_escape,
            bytes: Vec::new(),
        }
    }

    pub(super) fn admits(&self, byte: u8) -> bool {
        match self.csi() {
            // An X10 mouse report has raw coordinates, and NUL for one that is too large.
            Some([b'M', ..]) => byte >= b' ' || byte == 0,
            _ => (b' '..=b'~').contains(&byte),
        }
    }

    /// Adds a byte that it admits, and says whether that was the last.
    pub(super) fn ends_with(&mut self, byte: u8) -> bool {
        let is_last = match (self.csi(), byte) {
            (Some([b'M', report @ ..]), _) => report.len() == 2,
            // The X10 mouse and the Linux console's function keys go on after a final byte.
            (Some([]), b'M' | b'[') => false,
            // rxvt ends a shifted key with what is elsewhere an intermediate byte.
            (Some(number @ [_, ..]), b'$') => number.iter().all(u8::is_ascii_digit),
            (None, b' ') => true,
            _ => byte >= b'@',
        };
        if self.bytes.len() < LONGEST {
            self.bytes.push(byte);
        }
        is_last
    }

    /// What follows `ESC [`, if that is how it began.
    pub(super) fn csi(&self) -> Option<&[u8]> {
        (self.introducer == Introducer::Csi).then_some(&self.bytes)
    }

    pub(super) fn opens_paste(&self) -> bool {
        self.csi() == Some(b"200~")
    }

    /// Whether it comes from the mouse or from the terminal itself, and so never with Alt.
    pub(super) fn is_report(&self) -> bool {
        let is_marked = matches!(
            self.csi(),
            Some([b'<'..=b'?' | b'M', ..] | [.., b'M' | b'I' | b'O' | b'R' | b'n' | b't' | b'y'])
        );
        is_marked || self.opens_paste()
    }

    /// Its numbers and its final byte, if it has nothing else.
    pub(super) fn parts(&self) -> Option<(Numbers, u8)> {
        let (&last, numbers) = self.bytes.split_last()?;
        let numbers = Numbers::parse(numbers).filter(|_| self.bytes.len() < LONGEST)?;
        Some((numbers, last))
    }
}

/// Fields parted by `;`, each with parts parted by `:`. Any may be left out.
pub(super) struct Numbers(Vec<Vec<Option<u32>>>);

impl Numbers {
    pub(super) fn parse(bytes: &[u8]) -> Option<Self> {
        let number = |digits: &str| match digits {
            "" => Some(None),
            _ if digits.starts_with('+') => None,
            _ => digits.parse().ok().map(Some),
        };
        let fields = str::from_utf8(bytes).ok()?.split(';');
        let fields = fields.map(|field| field.split(':').map(number).collect());
        fields.collect::<Option<_>>().map(Self)
    }

    pub(super) fn field(&self, field: usize) -> Option<u32> {
        self.part(field, 0)
    }

    pub(super) fn part(&self, field: usize, part: usize) -> Option<u32> {
        *self.0.get(field)?.get(part)?
    }
}
