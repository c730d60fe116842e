//! Plain text from bytes, however a terminal, an editor or a forum has dressed them.

use std::str::Chars;

const ESCAPE: char = '\u{1b}';
/// A terminal's wider jumps only leave more space.
const WIDEST_JUMP: usize = 8;

/// The text with `\n` between its lines, and without escapes, stray bytes, odd spaces or a post's quoting.
pub fn decode(bytes: &[u8]) -> String {
    let text = clean(&characters(bytes).replace("\r\n", "\n").replace("^[[", "\u{1b}["));
    text.split('\n').map(unquote).collect::<Vec<_>>().join("\n")
}

fn characters(bytes: &[u8]) -> String {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|byte| **byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let unit = match bytes {
        // A mark with no zeros after it is two stray bytes.
        [0xFF, 0xFE, ..] if odd > 0 => u16::from_le_bytes,
        [0xFE, 0xFF, ..] if even > 0 => u16::from_be_bytes,
        _ if odd > even + bytes.len() / 8 => u16::from_le_bytes,
        _ if even > odd + bytes.len() / 8 => u16::from_be_bytes,
        _ => return from_utf8(bytes),
    };
    char::decode_utf16(bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]))).flatten().collect()
}

fn from_utf8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    let has_ibm_lines = bytes.windows(4).any(|run| run == [0xC4; 4]);
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        match chunk.invalid() {
            // The non-breaking space of Latin-1, and the upright line of code page 437.
            [0xA0] => text.push(' '),
            [0xB3] if has_ibm_lines => text.push('│'),
            _ => {}
        }
    }
    text
}

fn clean(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    let mut rest = text.chars();
    while let Some(letter) = rest.next() {
        match letter {
            ESCAPE => escape(&mut rest, &mut clean),
            '\n' | '\r' => clean.push('\n'),
            '\t' => clean.push('\t'),
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fffd}' => {}
            _ if letter.is_control() => {}
            _ if letter.is_whitespace() => clean.push(' '),
            _ => clean.push(letter),
        }
    }
    clean
}

/// Skips what follows an escape. A move of the cursor leaves a gap, so that words do not run together.
fn escape(rest: &mut Chars, clean: &mut String) {
    let text = rest.as_str();
    let length = match text.as_bytes() {
        [b'[', sequence @ ..] => {
            let figures = sequence.iter().take_while(|byte| (b'0'..=b'?').contains(byte)).count();
            match sequence.get(figures) {
                Some(b'C') => {
                    let jump = text[1..=figures].parse().unwrap_or(1);
                    clean.extend(std::iter::repeat_n(' ', WIDEST_JUMP.min(jump)));
                }
                Some(b'H' | b'f' | b'd' | b'B' | b'E') if !clean.is_empty() => clean.push('\n'),
                _ => {}
            }
            1 + figures + usize::from(sequence.get(figures).is_some_and(u8::is_ascii_alphabetic))
        }
        // A window's title or a link, up to the control character that ends it.
        [b']', ..] => text.find(char::is_control).unwrap_or(text.len()),
        [b'(' | b')', b'0'..=b'Z', ..] => 2,
        [b'\\' | b'=' | b'>', ..] => 1,
        _ => 0,
    };
    *rest = text[length..].chars();
}

fn unquote(mut line: &str) -> &str {
    const OPENINGS: [&str; 6] = [">", "&gt;", "[code]", "[quote]", "```json", "```"];
    const CLOSINGS: [&str; 3] = ["[/code]", "[/quote]", "```"];
    let is = |part: Option<&str>, mark: &str| part.is_some_and(|part| part.eq_ignore_ascii_case(mark));
    loop {
        let inside = line.trim_matches([' ', '\t']);
        let end_for = |mark: &str| inside.len().saturating_sub(mark.len());
        if let Some(mark) = OPENINGS.into_iter().find(|mark| is(inside.get(..mark.len()), mark)) {
            line = inside[mark.len()..].trim_start();
        } else if let Some(mark) = CLOSINGS.into_iter().find(|mark| is(inside.get(end_for(mark)..), mark)) {
            line = &inside[..end_for(mark)];
        } else {
            return line;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "┌─┐\nHP:5(9) é\n";

    #[test]
    fn utf16_is_known_with_or_without_its_mark() {
        for mark in ["", "\u{feff}"] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = format!("{mark}{TEXT}").encode_utf16().flat_map(order).collect();
                assert_eq!(decode(&bytes), TEXT);
            }
        }
    }

    #[test]
    fn dressing_is_taken_off() {
        let cases: [&[u8]; 7] = [
            b"\xEF\xBB\xBFa b\r\nc",
            b"a\xC2\xA0b\rc\x1A",
            b"a\xA0b\xFF\x00\nc\xE2",
            b"\xFF\xFEa b\nc",
            b"\x1B]0;title\x07\x1B[1;31ma\x1B[Cb\x1B(B\x1B[m\x1B[2;1Hc",
            b"> > a b\n  >> c",
            b"[CODE]a b\n&gt; c[/code] [/quote]",
        ];
        for bytes in cases {
            assert_eq!(decode(bytes), "a b\nc", "{}", bytes.escape_ascii());
        }
    }
}
