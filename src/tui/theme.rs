//! Colours by role.

use std::sync::LazyLock;

use ratatui::style::{Color, Style};

use crate::text::Tone;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rgb(pub u8, pub u8, pub u8);

pub(crate) const fn hex(code: u32) -> Rgb {
    Rgb((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

impl Rgb {
    /// `None` for a colour that is not given by its red, green and blue.
    pub(crate) fn of(colour: Color) -> Option<Self> {
        match colour {
            Color::Rgb(red, green, blue) => Some(Self(red, green, blue)),
            _ => None,
        }
    }

    /// For text in this colour, over whatever lies behind it.
    pub(crate) fn style(self) -> Style {
        Style::new().fg(self.into())
    }

    /// How much light it gives, from 0 to 1.
    pub(crate) fn luminance(self) -> f32 {
        // Every letter of a frame asks, and a power is slow.
        static LINEAR: LazyLock<[f32; 256]> =
            LazyLock::new(|| std::array::from_fn(|level| (level as f32 / 255.0).powf(2.2)));
        let [red, green, blue] = [self.0, self.1, self.2].map(|it| LINEAR[usize::from(it)]);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// The colour that lies `share` of the way, from 0 to 1, to `other`.
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let channel = |from: u8, to: u8| {
            let (from, to) = (f32::from(from), f32::from(to));
            (from + (to - from) * share + 0.5) as u8
        };
        Self(
            channel(self.0, other.0),
            channel(self.1, other.1),
            channel(self.2, other.2),
        )
    }
}

impl From<Rgb> for Color {
    fn from(Rgb(red, green, blue): Rgb) -> Self {
        Self::Rgb(red, green, blue)
    }
}

/// A raised surface: its lit edge, its face and its shaded edge.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Bevel {
    pub light: Rgb,
    pub face: Rgb,
    pub shade: Rgb,
}

const fn bevel(light: u32, face: u32, shade: u32) -> Bevel {
    Bevel {
        light: hex(light),
        face: hex(face),
        shade: hex(shade),
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Theme {
    /// Whether colours in between these can be shown.
    pub mixes: bool,
    /// Whether the terminal has no more than the sixteen colours of a console.
    pub has_only_16: bool,
    /// Whether places and glows are drawn. They are made for a dark screen with every colour.
    pub has_scenery: bool,
    pub background: Rgb,
    /// A panel, a card or a button.
    pub bar: Rgb,
    pub border: Rgb,
    pub text: Rgb,
    pub muted: Rgb,
    pub accent: Rgb,
    pub on_accent: Rgb,
    /// Where large letters fade to from the accent.
    pub glow: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
    pub info: Rgb,
    /// What is over and done with, such as an earlier guess.
    pub past: Rgb,
    /// What is about to be discarded. Text can be read on it.
    pub discarded: Rgb,
    pub chocolate: Bevel,
    /// The piece that the chosen break would take.
    pub lifted_chocolate: Bevel,
    /// Under the lens, what sticks out of a square.
    pub dimmed_chocolate: Bevel,
    /// `None` where it would hide the chocolate.
    pub foil: Option<Bevel>,
    pub green_square: Bevel,
    pub wood: Bevel,
    pub match_head: Bevel,
    pub flame: Bevel,
    pub felt: Rgb,
    pub on_felt: Rgb,
    pub felt_accent: Rgb,
    /// The die of each seat.
    pub die_of_seat: [Bevel; 2],
    pub lifted_die: Bevel,
    /// Pips, and the mark on the green square.
    pub pip: Rgb,
    /// The single pip of a one.
    pub ace: Rgb,
    /// For beads, entrants and confetti.
    pub series: [Rgb; 6],
}

impl Theme {
    pub(crate) const DARK: Self = Self {
        mixes: true,
        has_only_16: false,
        has_scenery: true,
        background: hex(0x16141f),
        bar: hex(0x221f30),
        border: hex(0x4a4664),
        text: hex(0xece7dc),
        muted: hex(0x9c98b0),
        accent: hex(0xffc552),
        on_accent: hex(0x16141f),
        glow: hex(0xf47458),
        good: hex(0x70d47c),
        bad: hex(0xf87870),
        info: hex(0x78b4ff),
        past: hex(0x486490),
        discarded: hex(0x344464),
        chocolate: bevel(0xa46a42, 0x764428, 0x422416),
        lifted_chocolate: bevel(0xe2a668, 0xb0743e, 0x643a1c),
        dimmed_chocolate: bevel(0x604234, 0x482e26, 0x2c1e1c),
        foil: Some(bevel(0xf8e49c, 0xd8ac48, 0x7c5c24)),
        green_square: bevel(0x8ee088, 0x4cb058, 0x246832),
        wood: bevel(0xf4dca4, 0xe6c284, 0xbc9458),
        match_head: bevel(0xff8470, 0xe23c30, 0xa02420),
        flame: bevel(0xfff4a0, 0xffc040, 0xff8020),
        felt: hex(0x1a4e3a),
        on_felt: hex(0xe4ece0),
        felt_accent: hex(0xffd070),
        die_of_seat: [
            bevel(0xfffcf4, 0xf4eee0, 0x8c8678),
            bevel(0xeef4ff, 0xd6e0f4, 0x747c8c),
        ],
        lifted_die: bevel(0xffe8a8, 0xffd070, 0x9c7830),
        pip: hex(0x1c1a24),
        ace: hex(0xc02028),
        series: [
            hex(0x78b4ff),
            hex(0xffc552),
            hex(0xf08cd0),
            hex(0x5cd8c0),
            hex(0xff9468),
            hex(0xb8a0ff),
        ],
    };

    pub(crate) const LIGHT: Self = Self {
        has_scenery: false,
        background: hex(0xfaf6ec),
        bar: hex(0xece4d2),
        border: hex(0xb4aa94),
        text: hex(0x28222e),
        muted: hex(0x625a6c),
        accent: hex(0xa04400),
        on_accent: hex(0xffffff),
        glow: hex(0xb01c50),
        good: hex(0x146c2c),
        bad: hex(0xb81c1c),
        info: hex(0x1858b8),
        past: hex(0x9cb4d8),
        discarded: hex(0xc4cee0),
        dimmed_chocolate: bevel(0xe0c8b4, 0xccac94, 0xb0907c),
        wood: bevel(0xdcb470, 0xc89c54, 0x9c7034),
        flame: bevel(0xffe060, 0xffa010, 0xf06000),
        series: [
            hex(0x1858b8),
            hex(0xa04400),
            hex(0xa82888),
            hex(0x086c64),
            hex(0x686000),
            hex(0x6038c0),
        ],
        ..Self::DARK
    };

    /// For a projector in a bright room, which turns every dark tone into the same grey.
    pub(crate) const CONTRAST: Self = Self {
        has_scenery: false,
        background: hex(0x000000),
        bar: hex(0x000000),
        border: hex(0xc8c8c8),
        text: hex(0xffffff),
        muted: hex(0xe0e0e0),
        accent: hex(0xffe600),
        on_accent: hex(0x000000),
        glow: hex(0xffb000),
        good: hex(0x60ff90),
        bad: hex(0xff9c9c),
        info: hex(0x70d8ff),
        past: hex(0x5888c8),
        discarded: hex(0x35527a),
        chocolate: bevel(0xffc890, 0xc87c3c, 0x502808),
        lifted_chocolate: bevel(0xffffff, 0xffe0a8, 0x805020),
        dimmed_chocolate: bevel(0xb0b0b0, 0x505050, 0x181818),
        foil: None,
        green_square: bevel(0xc8ffc8, 0x40f060, 0x108028),
        wood: bevel(0xfff8e0, 0xffe8b0, 0xe0c080),
        match_head: bevel(0xffa898, 0xff4838, 0xd02818),
        felt: hex(0x003018),
        on_felt: hex(0xffffff),
        felt_accent: hex(0xffe600),
        die_of_seat: [
            bevel(0xffffff, 0xffffff, 0x909090),
            bevel(0xe0f4ff, 0xc0e8ff, 0x7890a0),
        ],
        lifted_die: bevel(0xfff480, 0xffe600, 0x988800),
        pip: hex(0x000000),
        ..Self::DARK
    };

    /// In the sixteen colours of a console, so that none has to be approximated.
    pub(crate) const CONSOLE: Self = Self {
        mixes: false,
        has_only_16: true,
        has_scenery: false,
        background: hex(0x000000),
        bar: hex(0x000000),
        border: hex(0x555555),
        text: hex(0xffffff),
        muted: hex(0xaaaaaa),
        accent: hex(0xffff55),
        on_accent: hex(0x000000),
        glow: hex(0xff5555),
        good: hex(0x55ff55),
        bad: hex(0xff5555),
        info: hex(0x55ffff),
        past: hex(0x00aaaa),
        discarded: hex(0x555555),
        chocolate: bevel(0xaa5500, 0xaa5500, 0x000000),
        lifted_chocolate: bevel(0xaaaaaa, 0xaa5500, 0x000000),
        dimmed_chocolate: bevel(0x555555, 0x555555, 0x000000),
        foil: None,
        green_square: bevel(0x55ff55, 0x00aa00, 0x000000),
        wood: bevel(0xaa5500, 0xaa5500, 0xaa5500),
        match_head: bevel(0xff5555, 0xff5555, 0xaa0000),
        flame: bevel(0xffffff, 0xffff55, 0xffff55),
        felt: hex(0x000000),
        on_felt: hex(0xffffff),
        felt_accent: hex(0xffff55),
        die_of_seat: [
            bevel(0xffffff, 0xffffff, 0x555555),
            bevel(0xaaaaaa, 0xaaaaaa, 0x555555),
        ],
        lifted_die: bevel(0xffff55, 0xffff55, 0xaa5500),
        pip: hex(0x000000),
        ace: hex(0xaa0000),
        series: [
            hex(0x55ffff),
            hex(0xffff55),
            hex(0xff55ff),
            hex(0x55ff55),
            hex(0xff5555),
            hex(0xffffff),
        ],
    };

    /// White stands for the terminal's ink, black for its paper, and grey for a stipple.
    pub(crate) const MONOCHROME: Self = {
        const INK: Rgb = hex(0xffffff);
        const SOLID: Bevel = bevel(0xffffff, 0xffffff, 0xffffff);
        const BLOCK: Bevel = bevel(0xffffff, 0xffffff, 0x000000);
        Self {
            border: INK,
            muted: INK,
            accent: INK,
            glow: INK,
            good: INK,
            bad: INK,
            info: INK,
            past: hex(0x808080),
            discarded: hex(0x808080),
            chocolate: bevel(0x808080, 0x808080, 0x000000),
            lifted_chocolate: bevel(0xffffff, 0x808080, 0x000000),
            dimmed_chocolate: bevel(0x808080, 0x808080, 0x000000),
            green_square: BLOCK,
            wood: bevel(0x808080, 0x808080, 0x808080),
            match_head: SOLID,
            flame: bevel(0x000000, 0xffffff, 0xffffff),
            felt_accent: INK,
            die_of_seat: [BLOCK; 2],
            lifted_die: BLOCK,
            ace: hex(0x000000),
            series: [INK, hex(0x808080), INK, hex(0x808080), INK, hex(0x808080)],
            ..Self::CONSOLE
        }
    };

    /// The palette of 256 has few browns and dark greens, and the nearest ones are olive or grey.
    pub(crate) fn in_256_colours(self) -> Self {
        // The nearest greys to the dark theme's plates can hardly be told from its background.
        let is_dark = self.background == Self::DARK.background;
        Self {
            mixes: false,
            has_scenery: false,
            bar: if is_dark { hex(0x303030) } else { self.bar },
            border: if is_dark { hex(0x6c6c6c) } else { self.border },
            chocolate: bevel(0xd7875f, 0xaf5f00, 0x5f0000),
            lifted_chocolate: bevel(0xffd7af, 0xd7875f, 0x875f00),
            foil: None,
            felt: hex(0x005f00),
            ..self
        }
    }

    /// A colour on the way from `from` to `to`, or the nearer of the two if colours cannot mix.
    pub(crate) fn between(&self, from: Rgb, to: Rgb, share: f32) -> Rgb {
        from.mix(to, if self.mixes { share } else { share.round() })
    }

    pub(crate) fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => self.text.style(),
            Tone::Muted => self.muted.style(),
            Tone::Info => self.info.style(),
            Tone::Accent => self.accent.style().bold(),
            Tone::Good => self.good.style().bold(),
            Tone::Bad => self.bad.style().bold(),
        }
    }

    /// Whether every role has the same ink.
    pub(crate) fn is_monochrome(&self) -> bool {
        self.accent == self.text
    }

    pub(crate) fn series(&self, index: usize) -> Rgb {
        self.series[index % self.series.len()]
    }
}
