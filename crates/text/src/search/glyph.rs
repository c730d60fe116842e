//! Finding monsters by what the map shows: "h", "pink h", "D dark gray", "brown dog", "teal".

use farlook_engine::{
    Version,
    tables::{
        Class,
        Color::{self, *},
        Species,
    },
};

use super::spelling::{has_words, plain, without_preamble};

/// The game's colors that some words may mean, the likeliest first.
type Shades = &'static [Color];

/// What players call a hue, and what that may mean alone, after "light" and after "dark". Terminals differ: some show
/// black as blue or dark gray, brown as dark yellow, and orange as bright red.
const HUES: [(&str, [Shades; 3]); 14] = [
    ("black charcoal", [&[Black], &[Black], &[Black]]),
    ("gray", [&[Gray, Black], &[Gray, White], &[Black, Gray]]),
    ("white", [&[White, Gray], &[White], &[Gray]]),
    ("silver", [&[Gray, BrightCyan, White]; 3]),
    ("red crimson scarlet maroon", [&[Red, Orange], &[Orange, Red], &[Red]]),
    ("orange amber", [&[Orange, Brown], &[Orange], &[Brown, Orange]]),
    ("brown tan olive", [&[Brown]; 3]),
    ("yellow gold golden", [&[Yellow, Brown], &[Yellow], &[Brown, Yellow]]),
    ("green", [&[Green, BrightGreen], &[BrightGreen, Green], &[Green]]),
    ("lime", [&[BrightGreen, Green]; 3]),
    ("cyan teal aqua turquoise", [&[Cyan, BrightCyan], &[BrightCyan, Cyan], &[Cyan]]),
    (
        "blue navy",
        [&[Blue, BrightBlue, Cyan, BrightCyan, Black], &[BrightBlue, BrightCyan, Cyan, Blue], &[Blue, Black]],
    ),
    ("magenta purple violet", [&[Magenta, BrightMagenta], &[BrightMagenta, Magenta], &[Magenta]]),
    ("pink fuchsia", [&[BrightMagenta, Magenta], &[BrightMagenta, Magenta], &[Magenta]]),
];

const LIGHT: &str = "light bright pale bold neon hot sky";
const DARK: &str = "dark deep dim dull navy";

#[derive(Clone, Copy)]
enum Shape<'a> {
    Any,
    /// Variants give some to another class.
    Symbol(char),
    /// A word of a class's name, such as "dog".
    Word(&'a str),
}

/// A map symbol, a color, or both.
#[derive(Clone, Copy)]
pub struct Glyph<'a> {
    version: Version,
    shape: Shape<'a>,
    /// None for any color.
    shades: Shades,
}

impl<'a> Glyph<'a> {
    pub fn parse(version: Version, text: &'a str) -> Option<Self> {
        let text = text.trim();
        let shape = |word| shape(version, word);
        let colored = |shape, color| Some(Self { version, shape, shades: shades(color)? });
        let last = || text.rsplit_once(' ').and_then(|(color, word)| colored(shape(word)?, color));
        let first = || text.split_once(' ').and_then(|(word, color)| colored(shape(word)?, color));
        let bare = Some(Self { version, shape: shape(text).unwrap_or(Shape::Any), shades: &[] });
        bare.filter(|it| it.has_symbol()).or_else(last).or_else(|| {
            // "a red" is a red a, but "light blue" is no blue light.
            first().filter(|it| it.has_symbol()).or_else(|| colored(Shape::Any, text)).or_else(first)
        })
    }

    pub fn has_symbol(self) -> bool {
        matches!(self.shape, Shape::Symbol(_))
    }

    /// Whether it gives the class by name, and so may be a monster's name instead.
    pub fn is_in_words(self) -> bool {
        matches!(self.shape, Shape::Word(_))
    }

    /// If the monster looks like this, the place of its color among those that may be meant.
    pub fn shade_of(self, species: &Species) -> Option<usize> {
        let fits = match self.shape {
            Shape::Any => true,
            Shape::Symbol(symbol) => species.class.symbol() == symbol,
            Shape::Word(word) => is_called(self.version.class_name(species.class), word),
        };
        let shade = self.shades.iter().position(|color| *color == species.color);
        shade.or(self.shades.is_empty().then_some(0)).filter(|_| fits)
    }
}

fn shape(version: Version, word: &str) -> Option<Shape<'_>> {
    let mut classes = version.words::<Class>().iter();
    // A phone's keyboard curls the golem's apostrophe.
    let is_quote = |letter| matches!(letter, '\'' | '‘' | '’');
    let mut bare = word.chars().filter(|letter| !is_quote(*letter) && !"\"“”`?,".contains(*letter));
    let symbol = match (bare.next(), bare.next()) {
        (Some(symbol), None) => symbol,
        (None, _) if word.starts_with(is_quote) => '\'',
        (None, _) if word.contains('`') => '`',
        _ if word == "blank" => ' ',
        _ => return classes.any(|it| is_called(version.class_name(it), word)).then_some(Shape::Word(word)),
    };
    classes.any(|class| class.symbol() == symbol).then_some(Shape::Symbol(symbol))
}

fn is_called(class: &str, word: &str) -> bool {
    let has = |word: &str| word.len() > 2 && class.split([' ', ',']).any(|it| it.eq_ignore_ascii_case(word));
    has(word) || word.strip_suffix('s').is_some_and(has)
}

fn shades(text: &str) -> Option<Shades> {
    let spelt = plain(text);
    let words = without_preamble(&spelt);
    let (tone, hue) = match words.split_once(' ') {
        None => (0, words),
        Some((tone, hue)) if has_words(LIGHT, tone) => (1, hue),
        Some((tone, hue)) if has_words(DARK, tone) => (2, hue),
        Some(_) => return None,
    };
    let (_, tones) = HUES.iter().find(|(names, _)| names.split(' ').any(|name| name == hue))?;
    Some(tones[tone])
}
