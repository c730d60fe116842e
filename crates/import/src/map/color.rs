//! The game's colors, from a terminal's and a web page's.

use farlook_engine::tables::Color::{self, *};

/// In the terminal's order, which is the game's but for the ninth.
const PALETTE: [Color; 16] = [
    Black,
    Red,
    Green,
    Brown,
    Blue,
    Magenta,
    Cyan,
    Gray,
    Black,
    Orange,
    BrightGreen,
    Yellow,
    BrightBlue,
    BrightMagenta,
    BrightCyan,
    White,
];
const NAMES: [(&str, Color); 18] = [
    ("black", Black),
    ("maroon", Red),
    ("red", Red),
    ("green", Green),
    ("olive", Brown),
    ("brown", Brown),
    ("navy", Blue),
    ("blue", Blue),
    ("purple", Magenta),
    ("magenta", Magenta),
    ("teal", Cyan),
    ("cyan", Cyan),
    ("gray", Gray),
    ("silver", Gray),
    ("orange", Orange),
    ("lime", BrightGreen),
    ("yellow", Yellow),
    ("white", White),
];

/// Bold makes one of the first eight bright.
pub fn numbered(number: u8, is_bold: bool) -> Option<Color> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match number {
        ..8 => Some(PALETTE[usize::from(number) + if is_bold { 8 } else { 0 }]),
        8..16 => Some(PALETTE[usize::from(number)]),
        16..232 => Some(mixed([(number - 16) / 36, (number - 16) / 6 % 6, (number - 16) % 6].map(level))),
        _ => Some(mixed([8 + 10 * (number - 232); 3])),
    }
}

/// Palettes differ, so this gives the hue, and only a guess at the brightness.
pub fn mixed(parts: [u8; 3]) -> Color {
    let (most, least) = parts.iter().fold((0, 255), |(most, least), it| (most.max(*it), least.min(*it)));
    if most - least < 40 {
        return if most < 128 {
            Black
        } else if most < 232 {
            Gray
        } else {
            White
        };
    }
    let is_strong = |part: u8| u32::from(part - least) * 5 >= u32::from(most - least) * 2;
    let hue: usize = parts.iter().zip([1, 2, 4]).filter(|it| is_strong(*it.0)).map(|it| it.1).sum();
    PALETTE[hue + if most >= 232 { 8 } else { 0 }]
}

/// As CSS or a `font` tag writes one.
pub fn written(text: &str) -> Option<Color> {
    let text = text.trim();
    let parts: Vec<u8> = if let Some(digits) = text.strip_prefix('#') {
        let size = if digits.len() < 6 { 1 } else { 2 };
        let part = |at: usize| u8::from_str_radix(digits.get(at * size..(at + 1) * size)?, 16).ok();
        (0..3).filter_map(part).map(|it| if size == 1 { it * 17 } else { it }).collect()
    } else {
        text.split(['(', ',', ' ', ')']).filter_map(|it| it.parse().ok()).take(3).collect()
    };
    let named = || NAMES.iter().find(|it| it.0.eq_ignore_ascii_case(text)).map(|it| it.1);
    parts.try_into().ok().map(mixed).or_else(named)
}

/// How well a color that was seen fits a monster's own, from 0 to 1.
pub fn fit(seen: Color, own: Color) -> f32 {
    let hue = |color| PALETTE.iter().position(|it| *it == color).unwrap_or(0) % 8;
    match (seen, own) {
        _ if seen == own => 1.0,
        // Many terminals cannot show black on black.
        (Blue, Black) => 0.25,
        (Gray, Black) => 0.1,
        _ if hue(seen) == hue(own) => 0.04,
        _ => 0.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colors_are_read_in_every_common_notation() {
        for (text, color) in
            [("#a50", Brown), ("#FFFF55", Yellow), ("rgb(0, 0, 170)", Blue), (" White", White)]
        {
            assert_eq!(written(text), Some(color), "{text}");
        }
        assert_eq!((written("inherit"), written("#é")), (None, None));
        let numbers = [(3, false), (3, true), (0, true), (226, false), (250, false)];
        assert_eq!(
            numbers.map(|(it, is_bold)| numbered(it, is_bold).unwrap()),
            [Brown, Yellow, Black, Yellow, Gray]
        );
    }
}
