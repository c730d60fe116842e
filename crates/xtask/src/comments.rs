//! Takes the comments and the indentation out of scripts and styles, where they are a third of the download.

/// Only a comment that opens a line is found, so no string can be taken for one unless it spans lines. None of ours does.
pub fn strip(source: &str) -> String {
    let (mut stripped, mut rest) = (String::new(), source.trim_start());
    while !rest.is_empty() {
        let is_block = rest.starts_with("/*");
        let (first, after) = rest.split_once(if is_block { "*/" } else { "\n" }).unwrap_or((rest, ""));
        if !is_block && !first.starts_with("//") {
            stripped.extend([first, "\n"]);
        }
        rest = after.trim_start();
    }
    stripped
}

#[cfg(test)]
mod tests {
    #[test]
    fn code_is_kept_beside_a_comment_and_inside_a_string() {
        let source = "// One.\n/**\n * Two.\n */\nif (a) {\n  /** @type {B} */ (b).go(\"http://c/*\");\n\n}";
        assert_eq!(super::strip(source), "if (a) {\n(b).go(\"http://c/*\");\n}\n");
    }
}
