//! A map in a link. It has only letters and digits, which no chat or wiki takes for markup.
//!
//! `5x2fYf3a5` is 5 columns by 2 rows, read row by row. Each letter is a square, and a number after it repeats it.

use farlook_engine::map::Map;

/// The symbols of a scenario's map, and the letter of each. Links are stored, so these never change.
const SYMBOLS: &str = " -|.,#:'+X}LIFT0<>_{K\\G^pbw?@";
const LETTERS: &str = "rhvfdcyosXWLIFTBUDANKRGtpbwuY";
/// The same as the square above.
const ABOVE: char = 'a';

fn translate(character: char, from: &str, to: &str) -> Option<char> {
    from.find(character).map(|index| to.as_bytes()[index].into())
}

/// The symbol that one letter stands for.
pub(super) fn read_square(text: &str) -> Option<String> {
    translate(text.parse().ok()?, LETTERS, SYMBOLS).map(String::from)
}

pub(super) fn write_square(symbol: &str) -> Option<String> {
    translate(symbol.parse().ok()?, SYMBOLS, LETTERS).map(String::from)
}

/// The rows, between line breaks. None if the text is no map, or is cut short.
pub(super) fn read(text: &str) -> Option<String> {
    let (columns, rest) = leading_number(text);
    let (rows, mut rest) = leading_number(rest.strip_prefix('x')?);
    let columns = columns.filter(|it| (1..=Map::MOST_COLUMNS).contains(it))?;
    let area = columns * rows.filter(|it| (1..=Map::MOST_ROWS).contains(it))?;
    let (mut squares, mut picture) = (Vec::new(), String::new());
    while let Some(letter) = rest.chars().next() {
        let run;
        (run, rest) = leading_number(&rest[letter.len_utf8()..]);
        for _ in 0..run.unwrap_or(1) {
            let symbol = match letter {
                _ if squares.len() == area => return None,
                ABOVE => squares[squares.len().checked_sub(columns)?],
                _ => translate(letter, LETTERS, SYMBOLS)?,
            };
            picture.extend((!squares.is_empty() && squares.len() % columns == 0).then_some('\n'));
            picture.push(symbol);
            squares.push(symbol);
        }
    }
    (squares.len() == area).then_some(picture)
}

/// None if these are not the rows of a map.
pub(super) fn write(rows: &str) -> Option<String> {
    let (columns, squares) = (rows.split('\n').next()?.len().max(1), rows.replace('\n', "").into_bytes());
    let (mut text, mut at) = (format!("{columns}x{}", squares.len() / columns), 0);
    while let Some(&symbol) = squares.get(at) {
        let rest = at..squares.len();
        let alike = rest.clone().take_while(|it| squares[*it] == symbol).count();
        let as_above = rest.take_while(|it| *it >= columns && squares[*it] == squares[*it - columns]).count();
        let run = alike.max(as_above);
        text.push(if as_above > alike { ABOVE } else { translate(symbol.into(), SYMBOLS, LETTERS)? });
        text.extend((run > 1).then(|| run.to_string()));
        at += run;
    }
    Some(text)
}

/// With the rest of the text. One that is too great for any map is read as the greatest.
fn leading_number(text: &str) -> (Option<usize>, &str) {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    ((!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX)), rest)
}
