//! The nearest colour in a terminal's palette of 256, or of 16.

use ratatui::style::Color;

/// Among the 16 colours, those from this one on are the bright ones.
pub(super) const FIRST_BRIGHT: u8 = 8;
/// Among the 256, a cube with six levels of red, green and blue begins here.
const FIRST_OF_CUBE: i32 = 16;
/// After the cube come 24 greys.
const FIRST_GREY: i32 = 232;

/// The red, green and blue of the 16 colours, as a console shows them.
const CONSOLE_COLOURS: [[i32; 3]; 16] = [
    [0, 0, 0],
    [170, 0, 0],
    [0, 170, 0],
    [170, 85, 0],
    [0, 0, 170],
    [170, 0, 170],
    [0, 170, 170],
    [170, 170, 170],
    [85, 85, 85],
    [255, 85, 85],
    [85, 255, 85],
    [255, 255, 85],
    [85, 85, 255],
    [255, 85, 255],
    [85, 255, 255],
    [255, 255, 255],
];

/// Red, green and blue. A colour that is not given by them counts as black.
pub(super) fn channels(colour: Color) -> [i32; 3] {
    if let Color::Rgb(red, green, blue) = colour {
        [red, green, blue].map(i32::from)
    } else {
        [0; 3]
    }
}

/// Each channel is weighted by how well the eye tells its shades apart.
fn distance(a: [i32; 3], b: [i32; 3]) -> i32 {
    2 * (a[0] - b[0]).pow(2) + 4 * (a[1] - b[1]).pow(2) + 3 * (a[2] - b[2]).pow(2)
}

/// Never one of the first sixteen, which users redefine.
pub(super) fn nearest_of_256(colour: Color) -> Color {
    let wanted = channels(colour);
    let levels = wanted.map(nearest_cube_level);
    let grey = nearest_grey_level(wanted.iter().sum::<i32>() / 3);
    let to_cube = distance(wanted, levels.map(cube_value));
    let to_grey = distance(wanted, [grey_value(grey); 3]);
    let [red, green, blue] = levels;
    let index = if to_grey < to_cube {
        FIRST_GREY + grey
    } else {
        FIRST_OF_CUBE + 36 * red + 6 * green + blue
    };
    Color::Indexed(index as u8)
}

/// 0, then 95 to 255 in steps of 40.
fn cube_value(level: i32) -> i32 {
    if level == 0 { 0 } else { 55 + 40 * level }
}

fn nearest_cube_level(value: i32) -> i32 {
    if value < 48 {
        0
    } else {
        ((value - 35) / 40).max(1)
    }
}

/// 8 to 238 in steps of 10.
fn grey_value(level: i32) -> i32 {
    8 + 10 * level
}

fn nearest_grey_level(value: i32) -> i32 {
    ((value - 3) / 10).clamp(0, 23)
}

pub(super) fn nearest_of_16(colour: Color) -> u8 {
    let wanted = channels(colour);
    (0..16)
        .min_by_key(|&index| distance(wanted, CONSOLE_COLOURS[usize::from(index)]))
        .unwrap_or(0)
}
