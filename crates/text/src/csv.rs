//! Comma-separated values, as in RFC 4180.

/// One row, with its line ending.
pub fn line<T: AsRef<str>>(cells: impl IntoIterator<Item = T>) -> String {
    cells.into_iter().map(|text| cell(text.as_ref())).collect::<Vec<_>>().join(",") + "\r\n"
}

fn cell(text: &str) -> String {
    // A spreadsheet reads the symbol @ as a formula and drops a leading ', unless an apostrophe comes first.
    let needs_guard =
        text.starts_with(['=', '+', '-', '@', '\'', '\t', '\r']) && text.parse::<i64>().is_err();
    let text = if needs_guard { format!("'{text}") } else { text.into() };
    if text.contains([',', ';', '"', '\n', '\r']) || text.trim() != text {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_stays_text_and_numbers_stay_numbers() {
        let line = super::line(["@", "-5", "=1+1", "a, \"b\"", " ", ";"]);
        assert_eq!(line, "'@,-5,'=1+1,\"a, \"\"b\"\"\",\" \",\";\"\r\n");
    }
}
