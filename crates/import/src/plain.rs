//! Plain text from what an editor, a forum or a chat has made of it.

use crate::ImportError;

/// What a decoder leaves for bytes that are not UTF-8.
const LOST: char = char::REPLACEMENT_CHARACTER;
/// One of these is in every mark of quoting.
const QUOTE_SIGNS: [char; 4] = ['>', '&', '[', '`'];

/// The text with `\n` between its lines, and without control characters, odd spaces or a post's quoting.
pub fn tidy(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut last = '\n';
    for letter in text.chars().filter(|letter| *letter != '\0') {
        match letter {
            '\n' if last == '\r' => {}
            '\n' | '\r' => plain.push('\n'),
            '\t' | ' '..='~' => plain.push(letter),
            _ if letter.is_control() || is_invisible(letter) => {}
            _ if letter.is_whitespace() => plain.push(' '),
            _ => plain.push(letter),
        }
        last = letter;
    }
    if QUOTE_SIGNS.iter().any(|sign| plain.contains(*sign)) { unquote(&plain) } else { plain }
}

pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub(crate) fn unquote(text: &str) -> String {
    let mut unquoted = String::with_capacity(text.len() + 1);
    text.split('\n').for_each(|line| unquoted.extend([unquote_line(line), "\n"]));
    unquoted.pop();
    unquoted
}

fn unquote_line(mut line: &str) -> &str {
    const OPENINGS: [&str; 6] = [">", "&gt;", "[code]", "[quote]", "```json", "```"];
    const CLOSINGS: [&str; 3] = ["[/code]", "[/quote]", "```"];
    let is = |part: Option<&str>, mark: &str| part.is_some_and(|part| part.eq_ignore_ascii_case(mark));
    let mut inside = line.trim_matches([' ', '\t']);
    while inside.starts_with(QUOTE_SIGNS) || inside.ends_with([']', '`']) {
        let end_for = |mark: &str| inside.len().saturating_sub(mark.len());
        if let Some(mark) = OPENINGS.into_iter().find(|mark| is(inside.get(..mark.len()), mark)) {
            line = inside[mark.len()..].trim_start();
        } else if let Some(mark) = CLOSINGS.into_iter().find(|mark| is(inside.get(end_for(mark)..), mark)) {
            line = &inside[..end_for(mark)];
        } else {
            break;
        }
        inside = line.trim_matches([' ', '\t']);
    }
    line
}

/// The JSON in a file or a post, which may be quoted or fenced.
pub fn json_text(text: &str) -> Result<String, ImportError> {
    refuse_utf16(text)?;
    // JSON writes an escape in a string as `\u001b`, so this one is not part of the data.
    if text.contains('\u{1b}') {
        return Err(ImportError::EscapesInJson);
    }
    Ok(tidy(text))
}

/// UTF-16 with no byte-order mark has been read as UTF-8, which leaves a zero beside each letter of ASCII and
/// garbles all the others.
pub(crate) fn refuse_utf16(text: &str) -> Result<(), ImportError> {
    if !text.contains('\0') {
        return Ok(());
    }
    let gaps = || text.as_bytes().split(|byte| *byte == 0);
    let is_utf16 = gaps().filter(|gap| gap.len() == 1).count() > text.len() / 8;
    if is_utf16 && gaps().any(|gap| gap.len() > 1) {
        return Err(ImportError::Utf16WithoutMark);
    }
    Ok(())
}

/// Says so if the text was saved in an older encoding, such as Windows-1252 or code page 437.
pub fn encoding_fault(text: &str) -> Option<ImportError> {
    text.contains(LOST).then_some(ImportError::NotUtf8)
}

/// A lost character in a word stays, and shows. Any other was a window's border, a space or a minus sign, so it
/// becomes a border, across which no figure is read.
pub(crate) fn fence_off_losses(text: String) -> String {
    if !text.contains(LOST) {
        return text;
    }
    let has_windows = text.contains(&String::from_iter([LOST; 4]));
    let fenced = |(at, letter): (usize, char)| {
        let follows = text[..at].ends_with(char::is_lowercase);
        let leads = text[at + letter.len_utf8()..].starts_with(char::is_lowercase);
        let is_in_a_word = if has_windows { follows && leads } else { follows || leads };
        if letter == LOST && !is_in_a_word { '│' } else { letter }
    };
    text.char_indices().map(fenced).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_endings_odd_spaces_and_quoting_are_evened_out() {
        for text in [
            "\u{feff}é b\r\nc",
            "é\u{a0}b\rc\u{1a}",
            "é\u{202f}\u{200b}b\0\nc",
            "> > é b\n  >> c",
            "[CODE]é b\n&gt; c[/code] [/quote]",
            "```json é b\nc```",
        ] {
            assert_eq!(tidy(text), "é b\nc", "{text:?}");
        }
    }

    #[test]
    fn json_keeps_what_its_strings_say_of_escapes() {
        let json = r#"{"text": "Renée ^[[2;1H \u001b[2;1H > ```"}"#;
        assert_eq!(json_text(json).unwrap(), json);
        assert_eq!(json_text("\u{1b}[32m{}"), Err(ImportError::EscapesInJson));
    }
}
