//! Finding monsters by what the map shows: "h", "purple h".

use farlook_engine::{
    tables::{Class, Color, Species},
    words::Word,
};

use super::spelling::{plain, without_preamble};

/// A map symbol, and perhaps its color.
#[derive(Clone, Copy)]
pub struct Glyph {
    class: Class,
    colors: Option<[Color; 2]>,
}

impl Glyph {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let (color, symbol) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
        let class = Class::all().find(|class| is_symbol(symbol, class.symbol()))?;
        let colors = if color.is_empty() { None } else { Some(colors(without_preamble(&plain(color)))?) };
        Some(Self { class, colors })
    }

    pub fn shows(self, species: &Species) -> bool {
        species.class == self.class && self.colors.is_none_or(|colors| colors.contains(&species.color))
    }
}

fn is_symbol(text: &str, symbol: char) -> bool {
    // A phone's keyboard curls the golem's apostrophe.
    let mut letters = text.chars().map(|letter| if matches!(letter, '‘' | '’') { '\'' } else { letter });
    letters.next() == Some(symbol) && letters.next().is_none()
}

/// A plain color takes in its bright form, since terminals differ.
fn colors(words: &str) -> Option<[Color; 2]> {
    use Color::*;
    let words = words.replace("purple", "magenta").replace("violet", "magenta").replace("light", "bright");
    Some(match words.as_str() {
        "pink" => [BrightMagenta; 2],
        "dark gray" => [Black; 2],
        "bright red" => [Orange; 2],
        "magenta" => [Magenta, BrightMagenta],
        "green" => [Green, BrightGreen],
        "blue" => [Blue, BrightBlue],
        "cyan" => [Cyan, BrightCyan],
        other => [Color::from_word(other.trim_start_matches("dark "))?; 2],
    })
}
