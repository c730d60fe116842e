//! Text that stays text, and tables.

/// HTML and wikitext both read a character reference as plain text.
pub fn as_text(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    let is_letter = |at: usize| letters.get(at).is_some_and(|it| it.is_alphanumeric());
    let escape = |(at, &letter): (usize, &char)| match letter {
        '&' => "&amp;".into(),
        '.' | ',' | '(' | ')' | '%' | '+' | '/' | '?' => letter.to_string(),
        // Only a run of these is markup.
        '-' | '\'' if is_letter(at.wrapping_sub(1)) && is_letter(at + 1) => letter.to_string(),
        _ if letter.is_control() => " ".into(),
        _ if letter.is_ascii_punctuation() || (at == 0 && letter == ' ') => {
            format!("&#{};", u32::from(letter))
        }
        _ => letter.to_string(),
    };
    letters.iter().enumerate().map(escape).collect()
}

/// A wiki obeys `__NOINDEX__` even inside a link. An address escapes all its other markup.
pub fn without_magic_words(link: &str) -> String {
    link.replace("__", "%5F%5F")
}

/// All of it is wikitext already. The first cell of each row is that row's heading.
pub(crate) fn table(caption: &str, columns: &[String], rows: &[Vec<String>]) -> String {
    let mut text = format!("{{| class=\"wikitable\" style=\"text-align: right\"\n|+ {caption}\n|-\n");
    text.extend(columns.iter().map(|column| format!("! scope=\"col\" | {column}\n")));
    text.extend(
        rows.iter().map(|row| format!("|-\n! scope=\"row\" | {}\n| {}\n", row[0], row[1..].join(" || "))),
    );
    text + "|}"
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn plain_names_stay_readable() {
        for name in ["Uruk-hai", "Death's touch (level+1)d8", "poison (20%), sleep", "é"] {
            assert_eq!(as_text(name), name);
        }
    }

    #[test]
    fn no_markup_is_left() {
        let text = as_text(" ''a'' [[b]] {{c|d=e}} <f> __TOC__ ~~~~ http://g -{h}- \"\n* !! ----");
        for markup in ["'", "[", "]", "{", "}", "|", "=", "<", ">", "_", "~", ":", "-", "\"", "\n", "*", "!"]
        {
            assert!(!text.contains(markup), "{markup} in {text}");
        }
        assert!(text.starts_with("&#32;"));
    }
}
